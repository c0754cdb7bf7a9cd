//! Breaks text into lines, and writes a page's words down for the host.

use unicode_normalization::UnicodeNormalization;

use crate::engine::abi::{TEXT_LINES, TRANSCRIPT_NUMBER};

/// The least part of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pack) enum Mark {
    Character(char),
    /// The number at this index of `wTextNumbers`.
    Number(u8),
}

const SPACE: Mark = Mark::Character(' ');

impl Mark {
    pub fn all_of(text: &str) -> Vec<Self> {
        let text = text.replace("\r\n", "\n");
        text.nfc().map(Self::Character).collect()
    }

    fn is_one_of(&self, characters: [char; 2]) -> bool {
        characters.map(Self::Character).contains(self)
    }

    fn is_blank(&self) -> bool {
        matches!(self, Self::Character(character) if character.is_whitespace())
    }
}

/// Why a line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Break {
    #[default]
    AsWritten,
    AtSpace,
    WithinWord,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub marks: Vec<Mark>,
    /// It is at most this many pixels wide, whatever its numbers are.
    pub width: usize,
    pub end: Break,
}

/// Breaks text at spaces, and within a word that is too long for a line of `room` pixels. There is
/// at least one line.
pub(super) fn wrap(
    text: &[Mark],
    room: usize,
    mut width_of: impl FnMut(Mark) -> usize,
) -> Vec<Line> {
    let first = text.iter().position(|mark| !mark.is_blank());
    let last = text.iter().rposition(|mark| !mark.is_blank());
    let text = first.zip(last).map_or(&[][..], |(a, b)| &text[a..=b]);
    let space = width_of(SPACE);
    let mut lines: Vec<Line> = Vec::new();
    for paragraph in text.split(|mark| mark.is_one_of(['\n', '\r'])) {
        let mut line = Line::default();
        for word in paragraph.split(|mark| mark.is_one_of([' ', '\t'])) {
            let mut end = Break::AtSpace;
            for part in cut(word, room, &mut width_of) {
                if !line.marks.is_empty() && line.width + space + part.width > room {
                    lines.push(Line {
                        end,
                        ..std::mem::take(&mut line)
                    });
                } else if !line.marks.is_empty() {
                    line.marks.push(SPACE);
                    line.width += space;
                }
                line.marks.extend(part.marks);
                line.width += part.width;
                end = Break::WithinWord;
            }
        }
        // A blank line only ends a page.
        if !line.marks.is_empty() || lines.is_empty() || !lines.len().is_multiple_of(TEXT_LINES) {
            lines.push(line);
        }
    }
    lines
}

/// Cuts a word into parts that each fit a line.
fn cut(word: &[Mark], room: usize, mut width_of: impl FnMut(Mark) -> usize) -> Vec<Line> {
    let mut parts: Vec<Line> = Vec::new();
    for &mark in word {
        let width = width_of(mark);
        if parts.last().is_none_or(|part| part.width + width > room) {
            parts.push(Line::default());
        }
        let part = parts.last_mut().expect("there is one now");
        part.marks.push(mark);
        part.width += width;
    }
    parts
}

/// The start of a page, as `TRANSCRIPT_NUMBER` describes it. Lines are joined as they were written.
pub(super) fn transcript<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<u8> {
    let (mut bytes, mut joint) = (vec![0; 2], "");
    for line in lines.into_iter().filter(|line| !line.marks.is_empty()) {
        bytes.extend(joint.bytes());
        for &mark in &line.marks {
            match mark {
                Mark::Character(letter) => bytes.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
                Mark::Number(index) => bytes.extend([TRANSCRIPT_NUMBER, index]),
            }
        }
        joint = match line.end {
            Break::AsWritten => "\n",
            Break::AtSpace => " ",
            Break::WithinWord => "",
        };
    }
    let length = bytes.len() as u16 - 2;
    bytes[..2].copy_from_slice(&length.to_le_bytes());
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str) -> Vec<Line> {
        wrap(&Mark::all_of(text), 5, |_| 1)
    }

    fn words(lines: &[Line]) -> String {
        String::from_utf8(transcript(lines)[2..].to_vec()).unwrap()
    }

    #[test]
    fn a_blank_line_ends_a_page_and_starts_none() {
        let lines = |text| Vec::from_iter(wrapped(text).chunks(1).map(words));
        assert_eq!(lines("a\n\nb\nc\n\n\nd"), ["a", "", "b", "c", "d"]);
        assert_eq!(lines(""), [""]);
    }

    #[test]
    fn a_transcript_undoes_the_wrapping() {
        let text = "an unbroken wörd\nends it";
        assert_eq!(wrapped(text).len(), 6);
        assert_eq!(words(&wrapped(text)), text);
    }
}
