//! Sets text in the game's font, for `text.asm`.

use unicode_normalization::UnicodeNormalization;

use super::encode;
use crate::engine::abi::{TEXT_COLUMNS as COLUMNS, TEXT_LINES as LINES};
use crate::pack::emit::Program;
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Font, Glyph, Place, Word};

const PAGES: usize = 64;
/// A glyph is named in a byte, and 0 is a space.
const GLYPHS: usize = 255;
pub(super) const BLANK: Glyph = [0; 64];

pub(in crate::pack) struct Typesetter<'a> {
    font: &'a Font,
    /// The glyphs that are in use.
    glyphs: Vec<Glyph>,
}

impl<'a> Typesetter<'a> {
    pub fn new(font: &'a Font) -> Self {
        Self {
            font,
            glyphs: Vec::new(),
        }
    }

    /// The picture of each character of a line.
    pub fn draw(&self, line: &str, place: &Place, limits: &mut Limits) -> Vec<Glyph> {
        let draw_one = |character: char| match self.font.glyph(character) {
            _ if character.is_whitespace() => BLANK,
            Some(&glyph) => glyph,
            None => {
                let message = format!(
                    "the font has no `{character}` (U+{:04X})",
                    u32::from(character)
                );
                let help = "write it another way, under [words] if it is the engine's, or name a `font` in game.toml that has it among its `font_characters`";
                limits.report(Diagnostic::error(place.clone(), message).help(help));
                BLANK
            }
        };
        line.nfc().map(draw_one).collect()
    }

    /// A text, wrapped and cut into pages.
    pub fn set(&mut self, text: &str, place: &Place, limits: &mut Limits) -> Vec<u8> {
        let lines = wrap(text);
        let pages = lines.len().div_ceil(LINES);
        if !limits.refuse_past("pages of text", place, pages, PAGES, "shorten it") {
            return vec![0];
        }
        let mut bytes = vec![pages as u8];
        for line in lines {
            let end = bytes.len() + COLUMNS;
            bytes.extend(
                self.draw(&line, place, limits)
                    .into_iter()
                    .map(|glyph| self.number(glyph)),
            );
            bytes.resize(end, 0);
        }
        bytes.resize(1 + pages * LINES * COLUMNS, 0);
        bytes
    }

    fn number(&mut self, glyph: Glyph) -> u8 {
        if glyph == BLANK {
            return 0;
        }
        let index = crate::pack::index_in(&mut self.glyphs, glyph);
        (index + 1) as u8
    }

    /// Writes one of the engine's own words under a label, in the middle of its line.
    pub fn label(
        &mut self,
        label: &str,
        Word(text, place): &Word,
        program: &mut Program,
        limits: &mut Limits,
    ) {
        let length = text.trim().nfc().count();
        fits_a_line(length, place, limits);
        let mut bytes = self.set(text, place, limits);
        bytes[1..].rotate_right(COLUMNS.saturating_sub(length) / 2);
        program.named_text(label, bytes);
    }

    pub fn finish(self, program: &mut Program, limits: &mut Limits) {
        limits.refuse_past(
            "different characters",
            &self.font.place,
            self.glyphs.len(),
            GLYPHS,
            "use fewer",
        );
        program.named_text(
            "Glyphs",
            Vec::from_iter(
                self.glyphs
                    .iter()
                    .chain([&BLANK])
                    .flat_map(|glyph| encode(glyph)),
            ),
        );
    }
}

/// Refuses one of the engine's words if it has too many characters.
pub(super) fn fits_a_line(length: usize, place: &Place, limits: &mut Limits) -> bool {
    limits.refuse_past("characters in a word", place, length, COLUMNS, "shorten it")
}

/// Breaks text at spaces, and within a word that is too long for a line. There is at least one line.
fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for paragraph in text.trim().replace("\r\n", "\n").split(['\n', '\r']) {
        let mut line: Vec<char> = Vec::new();
        for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
            for part in Vec::from_iter(word.nfc()).chunks(COLUMNS) {
                if !line.is_empty() && line.len() + 1 + part.len() > COLUMNS {
                    lines.push(std::mem::take(&mut line));
                } else if !line.is_empty() {
                    line.push(' ');
                }
                line.extend(part);
            }
        }
        // A blank line only ends a page.
        if !line.is_empty() || lines.is_empty() || !lines.len().is_multiple_of(LINES) {
            lines.push(line);
        }
    }
    lines.into_iter().map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_line_ends_a_page_and_starts_none() {
        assert_eq!(wrap("a\n\nb\nc\n\n\nd"), ["a", "", "b", "c", "d"]);
        assert_eq!(wrap(""), [""]);
    }
}
