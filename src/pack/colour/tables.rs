//! Shares the palettes that the art leaves among the text, the portrait and the HUD's icons, and
//! writes all of them for each step of a fade, for `colour/palettes.asm`.

use std::collections::BTreeSet;

use super::{ArtPalettes, SpriteColours};
use crate::engine::abi::{
    BLANK_TABLE, ColourTables, FIRST_BAND_ROW, FarPointer, ONLY_TEXT_TABLE, PALETTES, WINDOW_MAP,
};
use crate::pack::emit::{Program, Purpose, Transfers};
use crate::pack::limits::Limits;
use crate::project::{Colour, Diagnostic, Front, Place, Tint};

/// A column of the HUD, and the colours of the icon that it shows.
pub(in crate::pack) type IconColours = (usize, [Option<Colour>; 4]);

/// A scheme is all the palettes of a level, a screen or a picture.
pub(in crate::pack) struct Scheme {
    background: Vec<Tint>,
    /// The first so many of those are the art's.
    art: usize,
    text: u8,
    portrait: u8,
    sprites: SpriteColours,
    /// This fills the screen while a room is loaded.
    blank: Colour,
    /// No palette was left for these.
    unserved: BTreeSet<&'static str>,
}

impl Scheme {
    /// If the art leaves the text no palette, it borrows the one in which it is best read.
    pub fn new(art: &ArtPalettes, front: &Front) -> Self {
        let mut scheme = Self {
            background: art.0.clone(),
            art: art.count(),
            text: 0,
            portrait: 0,
            sprites: SpriteColours::default(),
            blank: Colour::WHITE,
            unserved: BTreeSet::new(),
        };
        let contrast = |&number: &u8| {
            art.get(number)[0]
                .brightness()
                .abs_diff(art.get(number)[3].brightness())
        };
        let borrowed = || (0..PALETTES as u8).max_by_key(contrast);
        scheme.text = scheme
            .add(front.text_palette, "text")
            .or_else(borrowed)
            .unwrap_or(0);
        scheme.portrait = scheme.text;
        scheme
    }

    /// Adds what only a level has, and loads the window's attributes. `blank` is its commonest colour.
    pub fn complete_level(
        &mut self,
        front: &Front,
        (sprites, blank): (&SpriteColours, Colour),
        icons: &[IconColours],
        list: &mut Transfers,
        program: &mut Program,
    ) {
        (self.sprites, self.blank) = (sprites.clone(), blank);
        if !front.dialogue.portraits.is_empty() {
            self.portrait = self
                .add(front.text_palette, "portraits")
                .unwrap_or(self.text);
        }
        let mut attributes = vec![self.text; 32 * FIRST_BAND_ROW];
        for (column, colours) in icons {
            let own: Tint =
                std::array::from_fn(|shade| colours[shade].unwrap_or(front.text_palette[shade]));
            let is_known = |&number: &u8| {
                self.background[usize::from(number)] == own
                    && (number != self.portrait || number == self.text)
            };
            let known = (self.art as u8..self.background.len() as u8).find(is_known);
            attributes[*column] = known
                .or_else(|| self.add(own, "icons"))
                .unwrap_or(self.text);
        }
        list.add_to_second_bank(&[(WINDOW_MAP, attributes)], program);
    }

    fn add(&mut self, palette: Tint, what: &'static str) -> Option<u8> {
        let number = self.background.len();
        self.unserved.extend((number == PALETTES).then_some(what));
        (number < PALETTES).then(|| {
            self.background.push(palette);
            number as u8
        })
    }

    /// Tells the maker what a level leaves no palette for.
    pub fn check(&self, level: &Place, has_held_fade: bool, limits: &mut Limits) {
        let (art, help) = (self.art, "paint the level with fewer colours");
        if art == PALETTES && has_held_fade {
            let message = format!(
                "the level takes all {PALETTES} background palettes, and `fade_out` needs one for the text"
            );
            limits.report(Diagnostic::error(level.clone(), message).help(help));
        } else if !self.unserved.is_empty() {
            let what = Vec::from_iter(self.unserved.iter().copied()).join(" and ");
            let message = format!(
                "the level takes {art} of the {PALETTES} background palettes, so {what} will be shown in borrowed colours"
            );
            limits.report(Diagnostic::warning(level.clone(), message).help(help));
        }
    }

    /// Has a list load the scheme.
    pub fn load(&self, list: &mut Transfers, program: &mut Program) {
        let sprites = self.sprites.0.iter().map(|own| {
            std::array::from_fn(|at| own.get(at.wrapping_sub(1)).copied().unwrap_or_default())
        });
        let mut all = [Tint::default(); 2 * PALETTES];
        all[..self.background.len()].copy_from_slice(&self.background);
        (all[PALETTES..].iter_mut().zip(sprites)).for_each(|(palette, own)| *palette = own);
        let shown = |table: usize, number: usize, colour: Colour| match table {
            BLANK_TABLE => self.blank,
            ONLY_TEXT_TABLE if (self.art..PALETTES).contains(&number) => colour,
            ONLY_TEXT_TABLE => Colour::WHITE,
            step => Colour::of_parts(
                colour
                    .parts()
                    .map(|part| part + (31 - part) * step as u8 / 3),
            ),
        };
        let mut bytes = Vec::new();
        for table in 0..=ONLY_TEXT_TABLE {
            for (at, &colour) in all.as_flattened().iter().enumerate() {
                bytes.extend(shown(table, at / 4, colour).0.to_le_bytes());
            }
        }
        let tables = FarPointer::to(&program.blob(Purpose::Graphics, &bytes));
        list.add_records(
            "wColours",
            &[ColourTables {
                tables,
                text: self.text,
                portrait: self.portrait,
            }],
            program,
        );
    }
}
