//! Says what is wrong in an Aseprite file, and where, as Aseprite's timeline shows it.

use crate::project::{Diagnostic, Place};

#[derive(Debug)]
pub(super) struct Fault {
    /// These lead from the outside in, as "frame 2" and then "layer `ink`".
    parts: Vec<String>,
    message: String,
    help: &'static str,
}

impl Fault {
    pub fn new(message: impl Into<String>, help: &'static str) -> Self {
        Self {
            parts: Vec::new(),
            message: message.into(),
            help,
        }
    }

    pub fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::new(
            format!("the Aseprite file is damaged: {cause}"),
            "save it again from Aseprite, or go back to an earlier copy",
        )
    }

    /// Refuses a value that the format does not define, though a later version may.
    pub fn unknown(what: &str, value: impl std::fmt::Display) -> Self {
        Self::new(
            format!("{what} {value} is unknown, so the file is damaged or from a newer Aseprite"),
            "export the picture as a PNG",
        )
    }

    /// Refuses more than `limit` of something.
    pub fn check_count(count: usize, limit: usize, what: &str) -> Result<(), Self> {
        if count <= limit {
            return Ok(());
        }
        let message = format!("the file has more {what} than the limit of {limit}");
        Err(Self::new(message, "remove some, or split the file"))
    }

    /// Aseprite counts frames from 1, and `index` counts from 0.
    pub fn in_frame(mut self, index: usize) -> Self {
        self.parts.insert(0, format!("frame {}", index + 1));
        self
    }

    /// Places it in a layer, a tag, a slice or a tileset.
    pub fn within(mut self, kind: &str, name: &str) -> Self {
        self.parts.insert(0, format!("{kind} `{name}`"));
        self
    }

    pub fn error(self, file: &Place) -> Diagnostic {
        Diagnostic::error(file.clone(), self.text()).help(self.help)
    }

    pub fn warning(self, file: &Place) -> Diagnostic {
        Diagnostic::warning(file.clone(), self.text()).help(self.help)
    }

    fn text(&self) -> String {
        match self.parts.is_empty() {
            true => self.message.clone(),
            false => format!("{}: {}", self.parts.join(", "), self.message),
        }
    }
}
