//! Errors, and the record of macro calls and includes that says where each one arose.

use std::fmt;
use std::rc::Rc;

use super::Region;

/// Past this many errors the rest are mostly echoes, so the work stops.
const MAX_ERRORS: usize = 20;

/// A fault in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    pub(crate) file: String,
    /// Counted from 1; 0 when the fault is with the file as a whole.
    pub(crate) line: u32,
    pub(crate) message: String,
    /// The file and line of each macro call and `INCLUDE` that led here, innermost first.
    pub(crate) callers: Vec<(String, u32)>,
    pub(crate) kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    Source,
    /// `section` found no room in `region`, which is `over` bytes short.
    DoesNotFit {
        section: String,
        region: Region,
        over: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}: {}", self.file, self.message)?,
            line => write!(f, "{}:{line}: {}", self.file, self.message)?,
        }
        self.callers
            .iter()
            .try_for_each(|(file, line)| write!(f, "\n    from {file}:{line}"))
    }
}

impl std::error::Error for Error {}

/// A line within one run of a file or macro.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    run: u32,
    pub(super) line: u32,
}

struct Run {
    file: Rc<str>,
    caller: Option<Place>,
}

/// Collects errors, and knows the call chain behind every `Place`.
#[derive(Default)]
pub(super) struct Report {
    runs: Vec<Run>,
    errors: Vec<Error>,
}

impl Report {
    /// Starts a run of lines from `file`. The first run has no caller.
    pub(super) fn enter(&mut self, file: Rc<str>, caller: Place) -> Place {
        let run = self.runs.len() as u32;
        let caller = (run > 0).then_some(caller);
        self.runs.push(Run { file, caller });
        Place { run, line: 0 }
    }

    pub(super) fn error(&mut self, place: Place, message: String) {
        self.error_of_kind(place, message, ErrorKind::Source);
    }

    pub(super) fn error_of_kind(&mut self, place: Place, message: String, kind: ErrorKind) {
        if self.is_full() {
            return;
        }
        let run = |place: Place| &self.runs[place.run as usize];
        let mut callers: Vec<_> = std::iter::successors(run(place).caller, |&at| run(at).caller)
            .map(|at| (run(at).file.to_string(), at.line))
            .collect();
        callers.dedup();
        self.errors.push(Error {
            file: run(place).file.to_string(),
            line: place.line,
            message,
            callers,
            kind,
        });
    }

    pub(super) fn is_full(&self) -> bool {
        self.errors.len() >= MAX_ERRORS
    }

    /// Hands over the errors so far, if there are any.
    pub(super) fn check(&mut self) -> Result<(), Vec<Error>> {
        if self.errors.is_empty() {
            return Ok(());
        }
        self.errors.dedup();
        Err(std::mem::take(&mut self.errors))
    }
}
