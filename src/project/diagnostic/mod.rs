//! Errors and warnings about a maker's files say where the fault is, why, and what to do.

mod place;
mod snippet;

use std::fmt;

pub(crate) use place::Place;
use place::printable;

/// A list keeps this many errors, and this many warnings.
const MAX_KEPT: usize = 50;
const CUT_SHORT: &str = "there are more: mend these first";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub place: Place,
    pub message: Box<str>,
    pub help: Option<Box<str>>,
    /// Whether one remedy serves every place of its file, so that only the first is kept.
    pub is_file_wide: bool,
}

impl Diagnostic {
    pub fn error(place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            place,
            message: printable(&message.into()),
            help: None,
            is_file_wide: false,
        }
    }

    pub fn warning(place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(place, message)
        }
    }

    /// Adds what the maker should do about it.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(printable(&help.into())),
            ..self
        }
    }

    fn repeats(&self, other: &Self) -> bool {
        self == other
            || self.is_file_wide
                && (&self.place.file, &self.message) == (&other.place.file, &other.message)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = if self.is_error() { "error" } else { "warning" };
        write!(f, "{label}: {}: {}", self.place, self.message)?;
        self.help
            .iter()
            .try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

/// This list holds no diagnostic twice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnostics {
    list: Vec<Diagnostic>,
    cut_short: bool,
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        if self.iter().any(|kept| diagnostic.repeats(kept)) {
            return;
        }
        if self
            .iter()
            .filter(|kept| kept.severity == diagnostic.severity)
            .count()
            < MAX_KEPT
        {
            self.list.push(diagnostic);
        } else {
            self.cut_short = true;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }

    /// Moves those about `file` to the front: a slip in game.toml may be the cause of the others.
    pub(super) fn put_first(&mut self, file: &str) {
        self.list
            .sort_by_key(|diagnostic| &*diagnostic.place.file != file);
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(Diagnostic::is_error)
    }

    /// Returns the first error on one line, for a frontend's message.
    pub fn summary(&self) -> String {
        let mut errors = self.iter().filter(|diagnostic| diagnostic.is_error());
        let Some(first) = errors.next().or(self.list.first()) else {
            return String::new();
        };
        let mut line = format!("{}: {}", first.place, first.message);
        if let Some(help) = &first.help {
            line += &format!("; {help}");
        }
        match errors.count() {
            0 => line,
            more => format!("{line} (and {more} more)"),
        }
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<String> = self.iter().map(Diagnostic::to_string).collect();
        if self.cut_short {
            lines.push(CUT_SHORT.into());
        }
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Diagnostics {}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::from_iter([diagnostic])
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        diagnostics
            .into_iter()
            .for_each(|diagnostic| self.push(diagnostic));
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        let mut all = Self::default();
        all.extend(diagnostics);
        all
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter()
    }
}
