//! The assembly sources that describe one game.
//!
//! They hold only numbers and names of our own. A maker's text reaches the ROM as a binary file.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::{Display, Write};

use crate::{asm, engine};

/// Lines of assembly.
#[derive(Default)]
pub(super) struct Text(String);

impl Text {
    pub fn line(&mut self, line: impl Display) {
        writeln!(self.0, "{line}").expect("a String takes any text");
    }

    /// Sets a variable, which can be set anew for the next level or kind.
    pub fn set(&mut self, name: impl Display, value: impl Number) {
        self.line(format_args!("DEF {name} = {}", value.widen()));
    }

    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        let numbers: Vec<String> = bytes.into_iter().map(|byte| byte.to_string()).collect();
        self.line(format_args!("\tdb {}", numbers.join(", ")));
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Text> for Vec<u8> {
    fn from(text: Text) -> Self {
        text.0.into_bytes()
    }
}

/// What a variable can be set to.
pub(super) trait Number {
    fn widen(self) -> i64;
}

macro_rules! numbers {
    ($($kind:ty),*) => {
        $(impl Number for $kind {
            fn widen(self) -> i64 {
                self as i64
            }
        })*
    };
}

numbers!(bool, u8, u16, i32, usize);

#[derive(Default)]
pub(super) struct Program {
    /// Read before the engine.
    pub constants: Text,
    /// Read after the engine.
    pub data: Text,
    files: asm::Files,
    blobs: HashMap<Vec<u8>, String>,
}

impl Program {
    /// Adds a file under `game/`.
    pub fn file(&mut self, name: impl Display, bytes: impl Into<Vec<u8>>) {
        self.files
            .insert(format!("game/{name}"), Cow::Owned(bytes.into()));
    }

    /// Puts bytes in whatever bank has room, once however often they are asked for, and gives
    /// their label.
    pub fn blob(&mut self, bytes: &[u8]) -> String {
        if let Some(label) = self.blobs.get(bytes) {
            return label.clone();
        }
        let label = format!("Data{}", self.blobs.len());
        self.section(&label, bytes);
        self.blobs.insert(bytes.to_vec(), label.clone());
        label
    }

    /// Puts bytes under a label, in whatever bank has room.
    pub fn section(&mut self, label: &str, bytes: impl Into<Vec<u8>>) {
        self.data.line(format_args!(
            "SECTION \"{label}\", ROMX\n{label}: INCBIN \"game/{label}.bin\""
        ));
        self.file(format_args!("{label}.bin"), bytes);
    }

    /// A list for `LoadGraphics`, from addresses in video memory and what goes there.
    pub fn graphics(&mut self, blocks: impl IntoIterator<Item = (usize, Vec<u8>)>) -> Text {
        let mut text = Text::default();
        for (address, bytes) in blocks.into_iter().filter(|(_, bytes)| !bytes.is_empty()) {
            let label = self.blob(&bytes);
            text.line(format_args!(
                "\tdb BANK({label})\n\tdw {label}, {address}, {}",
                bytes.len()
            ));
        }
        text.line("\tdb 0");
        text
    }

    pub fn finish(mut self) -> asm::Files {
        for (name, text) in [("constants", self.constants), ("data", self.data)] {
            self.files
                .insert(format!("game/{name}.inc"), Cow::Owned(text.into()));
        }
        self.files.extend(engine::sources());
        self.files
    }
}
