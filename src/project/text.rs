//! Decodes every text file that a maker writes, and finds places in the text.

use std::ops::Range;

use super::{Diagnostic, Place};

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. Malformed bytes become U+FFFD, and
/// the error names the line of the first.
pub(crate) fn decode(path: &str, bytes: &[u8]) -> (String, Option<Diagnostic>) {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // Classic Mac OS ends a line with a carriage return alone.
    let text = match text.contains('\n') {
        true => text.into_owned(),
        false => text.replace('\r', "\n"),
    };
    let error = is_malformed.then(|| {
        let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        let place = LineIndex::new(path, &text).place(start..start + 1);
        Diagnostic::error(place, format!("this is not {} text", encoding.name()))
            .help("save the file as UTF-8")
    });
    (text, error)
}

/// Turns byte offsets in a file's text into places.
pub(super) struct LineIndex<'a> {
    file: Place,
    text: &'a str,
    /// Each line starts at one of these offsets.
    starts: Vec<u32>,
}

impl<'a> LineIndex<'a> {
    pub fn new(path: &str, text: &'a str) -> Self {
        let starts = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        Self {
            file: Place::file(path),
            text,
            starts: [0].into_iter().chain(starts).collect(),
        }
    }

    /// Returns the line in which `span` starts, quoted with the span marked.
    pub fn place(&self, span: Range<usize>) -> Place {
        let number = (self.starts).partition_point(|&start| start as usize <= span.start);
        let line = self.line(number);
        let mark = span.start - line.start..span.end - line.start;
        self.file.quoting_line(number, &self.text[line], mark)
    }

    /// Returns the place of the character at `offset`, with its column.
    pub fn place_with_column(&self, offset: usize) -> Place {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        self.place(before.len()..before.len() + 1)
            .column(before[start..].chars().count() + 1)
    }

    /// Returns the bytes of a line, with its line end. Lines count from 1.
    pub fn line(&self, number: usize) -> Range<usize> {
        let start = |index: usize| {
            self.starts
                .get(index)
                .map_or(self.text.len(), |&at| at as usize)
        };
        start(number.saturating_sub(1))..start(number)
    }
}
