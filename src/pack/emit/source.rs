//! Lines of assembly source.
//!
//! They hold only numbers and names of our own. A maker's text reaches the ROM as a binary file.

use std::fmt::{self, Display, Write};

use crate::engine::{Data, Field};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(in crate::pack) struct Source(String);

impl Source {
    pub fn line(&mut self, line: impl Display) {
        writeln!(self.0, "{line}").expect("a String takes any text");
    }

    pub fn append(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        let numbers: Vec<String> = bytes.into_iter().map(|byte| byte.to_string()).collect();
        self.line(format_args!("\tdb {}", numbers.join(", ")));
    }

    pub fn record(&mut self, record: &impl Field) {
        self.line(Data::of(record));
    }

    /// Includes one of the engine's files, with constants that hold only within it. So a constant
    /// that is not given is an error, and never has the value that it last had.
    pub fn include_with(&mut self, file: &str, constants: &Constants) {
        self.append(&constants.definitions());
        self.line(format_args!("INCLUDE \"{file}\""));
        let names: Vec<&str> = constants.0.iter().map(|(name, _)| &**name).collect();
        self.line(format_args!("PURGE {}", names.join(", ")));
    }
}

impl From<Source> for Vec<u8> {
    fn from(source: Source) -> Self {
        source.0.into_bytes()
    }
}

/// Named values for the engine. The assembler refuses a name that is set twice.
#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::pack) struct Constants(Vec<(String, Value)>);

#[derive(Clone, PartialEq, Eq)]
enum Value {
    Number(i64),
    Text(String),
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "EQU {number}"),
            Self::Text(text) => write!(f, "EQUS \"{text}\""),
        }
    }
}

impl Constants {
    pub fn set(&mut self, name: impl Display, value: impl TryInto<i64>) {
        let number = value.try_into().ok().expect("limits keep numbers small");
        self.0.push((name.to_string(), Value::Number(number)));
    }

    /// Sets a name that stands for a label or a file of our own.
    pub fn set_text(&mut self, name: impl Display, text: impl Display) {
        self.0
            .push((name.to_string(), Value::Text(text.to_string())));
    }

    pub fn extend(&mut self, others: &Self) {
        self.0.extend_from_slice(&others.0);
    }

    pub fn definitions(&self) -> Source {
        let mut source = Source::default();
        for (name, value) in &self.0 {
            source.line(format_args!("DEF {name} {value}"));
        }
        source
    }
}
