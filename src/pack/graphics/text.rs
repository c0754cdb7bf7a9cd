//! Sets text in the game's font, for `text.asm`.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::encode;
use super::pages::BoxText;
use super::wrap::{Line, Mark, transcript, wrap};
use crate::engine::abi::{TEXT_COLUMNS as COLUMNS, TEXT_LINES as LINES};
use crate::pack::emit::Program;
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Font, Glyph, Letter, Place, Word};

const PAGES: usize = 64;
/// A glyph is named in a byte, and 0 is a space.
const GLYPHS: usize = 255;
pub(super) const BLANK: Glyph = [0; 64];
/// The width of a space in a proportional font that has none.
const NARROW_SPACE: usize = 4;
/// The characters of `NumberGlyphs`, in order.
const NUMERALS: &str = "0123456789-";
/// A number has at most this many digits after its sign.
const DIGITS: usize = 5;

/// A character as it is set: the number of its glyph, which is 0 for a space, and its width.
#[derive(Clone, Copy)]
pub(super) struct Sort {
    pub number: u8,
    width: usize,
}

pub(in crate::pack) struct Typesetter<'a> {
    font: &'a Font,
    is_proportional: bool,
    space: usize,
    /// The glyphs that are in use, with their widths.
    glyphs: Vec<(Glyph, u8)>,
    sorts: HashMap<char, Sort>,
    /// These are the sorts of `NUMERALS`, once a text has a number.
    numerals: Option<Vec<Sort>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(font: &'a Font) -> Self {
        let is_proportional = font.is_proportional();
        let space = match font.letter(' ').map(|space| space.columns.len()) {
            _ if !is_proportional => 8,
            None | Some(0) => NARROW_SPACE,
            Some(width) => width,
        };
        Self {
            font,
            is_proportional,
            space,
            glyphs: Vec::new(),
            sorts: HashMap::new(),
            numerals: None,
        }
    }

    /// Gives `None` for a space, and for a character that the font lacks, which it reports.
    fn letter(&self, character: char, place: &Place, limits: &mut Limits) -> Option<&'a Letter> {
        if character.is_whitespace() {
            return None;
        }
        let letter = self.font.letter(character);
        if letter.is_none() {
            let message = format!(
                "the font has no `{character}` (U+{:04X})",
                u32::from(character)
            );
            let help = "write it another way, under [words] if it is the engine's, or name a `font` in game.toml that has it among its `font_characters`";
            limits.report(Diagnostic::error(place.clone(), message).help(help));
        }
        letter.filter(|letter| letter.glyph != BLANK)
    }

    /// The cell of each character of a line.
    pub fn draw_apart(&self, line: &str, place: &Place, limits: &mut Limits) -> Vec<Glyph> {
        let letters = line.nfc().map(|each| self.letter(each, place, limits));
        (letters.map(|letter| letter.map_or(BLANK, |letter| letter.glyph))).collect()
    }

    /// The cells that a line covers, with the line in their middle.
    pub fn draw(&self, line: &str, place: &Place, limits: &mut Limits) -> Vec<Glyph> {
        let mut columns: Vec<[u8; 8]> = Vec::new();
        for character in line.nfc() {
            match self.letter(character, place, limits) {
                Some(letter) => columns.extend(
                    (letter.columns.clone())
                        .map(|x| std::array::from_fn(|y| letter.glyph[8 * y + x])),
                ),
                None => columns.extend(vec![[0; 8]; self.space]),
            }
        }
        let (drawn, width) = (columns.len(), columns.len().next_multiple_of(8));
        columns.resize(width, [0; 8]);
        columns.rotate_right((width - drawn) / 2);
        let cell = |columns: &[[u8; 8]]| std::array::from_fn(|at| columns[at % 8][at / 8]);
        columns.chunks(8).map(cell).collect()
    }

    pub(super) fn sort(&mut self, character: char, place: &Place, limits: &mut Limits) -> Sort {
        if let Some(&sort) = self.sorts.get(&character) {
            return sort;
        }
        let Some(Letter { glyph, columns, .. }) = self.letter(character, place, limits) else {
            return Sort {
                number: 0,
                width: self.space,
            };
        };
        let width = columns.len();
        let moved_left = std::array::from_fn(|at| match at % 8 < width {
            true => glyph[at + columns.start],
            false => 0,
        });
        let number = (index_in(&mut self.glyphs, (moved_left, width as u8)) + 1) as u8;
        self.sorts.insert(character, Sort { number, width });
        Sort { number, width }
    }

    /// The pixels that the widest number takes.
    fn number_width(&mut self, place: &Place, limits: &mut Limits) -> usize {
        if self.numerals.is_none() {
            let sorts = NUMERALS.chars().map(|each| self.sort(each, place, limits));
            let sorts = Vec::from_iter(sorts);
            if let Some((_, blank)) = (sorts.iter().zip(NUMERALS.chars()))
                .find(|&(sort, each)| sort.number == 0 && self.font.letter(each).is_some())
            {
                let message = format!("the font's `{blank}` is blank, and a number may need it");
                limits.report(Diagnostic::error(place.clone(), message).help("draw it"));
            }
            self.numerals = Some(sorts);
        }
        let (sign, digits) = (self.numerals.as_ref())
            .and_then(|sorts| sorts.split_last())
            .expect("they have been set");
        sign.width + DIGITS * digits.iter().map(|sort| sort.width).max().unwrap_or(0)
    }

    /// A text in lines of at most `room` pixels. If those make too many pages, it gives a blank one.
    pub(super) fn wrap(
        &mut self,
        text: &[Mark],
        room: usize,
        place: &Place,
        limits: &mut Limits,
    ) -> Vec<Line> {
        let lines = wrap(text, room, |mark| match mark {
            Mark::Character(character) => self.sort(character, place, limits).width,
            Mark::Number(_) => self.number_width(place, limits),
        });
        let pages = lines.len().div_ceil(LINES);
        match limits.refuse_past("pages of text", place, pages, PAGES, "shorten it") {
            true => lines,
            false => vec![Line::default()],
        }
    }

    /// A sign's text, wrapped and cut into pages.
    pub fn set(&mut self, text: &str, place: &Place, limits: &mut Limits) -> Vec<u8> {
        self.set_sign(text, false, place, limits)
    }

    fn set_sign(
        &mut self,
        text: &str,
        is_centred: bool,
        place: &Place,
        limits: &mut Limits,
    ) -> Vec<u8> {
        let words = Mark::all_of(text);
        if self.is_proportional {
            let text = BoxText {
                words,
                is_centred,
                ..BoxText::default()
            };
            return text.set(self, place, limits).bytes;
        }
        let lines = self.wrap(&words, 8 * COLUMNS, place, limits);
        let mut bytes = vec![lines.len().div_ceil(LINES) as u8];
        for page in lines.chunks(LINES) {
            bytes.extend(transcript(page));
            let mut places = [[0; COLUMNS]; LINES];
            for (line, places) in page.iter().zip(&mut places) {
                let indent = usize::from(is_centred) * (COLUMNS - line.marks.len()) / 2;
                for (&mark, number) in line.marks.iter().zip(&mut places[indent..]) {
                    if let Mark::Character(character) = mark {
                        *number = self.sort(character, place, limits).number;
                    }
                }
            }
            bytes.extend(places.as_flattened());
        }
        bytes
    }

    /// Writes one of the engine's own words under a label, in the middle of its line.
    pub fn label(
        &mut self,
        label: &str,
        Word(text, place): &Word,
        program: &mut Program,
        limits: &mut Limits,
    ) {
        fits_a_line(self.draw(text.trim(), place, limits).len(), place, limits);
        program.named_text(label, self.set_sign(text, true, place, limits));
    }

    pub fn finish(self, program: &mut Program, limits: &mut Limits) {
        limits.refuse_past(
            "different characters",
            &self.font.place,
            self.glyphs.len(),
            GLYPHS,
            "use fewer",
        );
        let constants = &mut program.constants;
        constants.set("HAS_PROPORTIONAL_FONT", self.is_proportional);
        constants.set("HAS_TEXT_NUMBERS", self.numerals.is_some());
        constants.set("SPACE_WIDTH", self.space);
        let (glyphs, widths): (Vec<Glyph>, Vec<u8>) =
            self.glyphs.into_iter().chain([(BLANK, 0)]).unzip();
        program.named_text("Glyphs", encode(glyphs.as_flattened()).collect());
        program.named_text("GlyphWidths", widths);
        if let Some(sorts) = self.numerals {
            let numbers = sorts.iter().map(|sort| sort.number).collect();
            program.named_text("NumberGlyphs", numbers);
        }
    }
}

/// Refuses one of the engine's words if it covers too many cells.
pub(super) fn fits_a_line(length: usize, place: &Place, limits: &mut Limits) -> bool {
    limits.refuse_past("characters in a word", place, length, COLUMNS, "shorten it")
}
