//! Errors, their places, and the search for a name that was probably meant.

use super::Location;

/// No more errors than this are reported at once.
pub(super) const MAX_ERRORS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Error {
    pub at: Location,
    /// It counts characters, from 1.
    pub column: usize,
    pub message: String,
    pub help: String,
}

/// A character of one of the chunks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub location: Location,
    pub column: usize,
}

impl Position {
    pub fn new(chunk: usize, line: usize, column: usize) -> Self {
        let location = Location { chunk, line };
        Self { location, column }
    }

    pub fn error(self, message: impl Into<String>, help: impl Into<String>) -> Error {
        Error {
            at: self.location,
            column: self.column,
            message: message.into(),
            help: help.into(),
        }
    }

    /// Refuses a part of Lua by name.
    pub fn outside(self, what: &str, help: &str) -> Error {
        self.error(format!("{what} is outside Toehold's subset of Lua"), help)
    }
}

/// Sorts errors by their place, and keeps the first few.
pub(super) fn in_order(mut errors: Vec<Error>) -> Vec<Error> {
    errors.sort_by_key(|error| (error.at.chunk, error.at.line, error.column));
    errors.dedup();
    errors.truncate(MAX_ERRORS);
    errors
}

/// Finds the name that is most like `word`, if any is like it.
pub(super) fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let limit = (word.len() / 3).max(1);
    names
        .filter(|name| name.len().abs_diff(word.len()) <= limit)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= limit && distance < word.len())
        .min()
        .map(|(_, name)| name)
}

/// Writes a count with its noun, such as "1 value" or "2 values".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
