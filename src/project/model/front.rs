//! The front of a game is what it shows around its levels: screens, the HUD, the font and the
//! engine's own words.

use std::ops::Range;

use super::{Background, Colour, Counter, Dialogue, Named, Tint};
use crate::project::Place;

/// A glyph is an 8x8 picture, as row-major shades.
pub(crate) type Glyph = [u8; 64];

/// An emblem is an icon or a portrait. It has one palette, in which its shades pick the colours.
#[derive(Clone, Debug)]
pub(crate) struct Emblem<Shades> {
    pub shades: Shades,
    /// A shade that has no colour here takes that of the text.
    pub colours: [Option<Colour>; 4],
}

#[derive(Clone, Debug)]
pub(crate) struct Front {
    pub title: Option<Background>,
    pub game_over: Option<Background>,
    pub ending: Option<Background>,
    /// Unless this is set, the HUD shows if anything on it can change.
    pub hud: Option<bool>,
    pub counters: Vec<Counter>,
    pub dialogue: Dialogue,
    /// Each of these fills the screen.
    pub pictures: Vec<Named<Background>>,
    pub font: Font,
    /// The icons are a full heart, an empty heart, a coin, ammunition, a key, a life, an arrow, and
    /// the text box's border.
    pub icons: Vec<Emblem<Glyph>>,
    /// These are the colours of the HUD and the text box.
    pub text_palette: Tint,
    pub words: Words,
}

#[derive(Clone, Debug)]
pub(crate) struct Font {
    pub place: Place,
    pub(in crate::project) letters: Vec<Letter>,
}

#[derive(Clone, Debug)]
pub(crate) struct Letter {
    pub character: char,
    pub glyph: Glyph,
    /// The letter takes these columns of its glyph. It is all eight unless the font marks some.
    pub columns: Range<usize>,
}

impl Font {
    pub fn letter(&self, character: char) -> Option<&Letter> {
        self.letters.iter().find(|own| own.character == character)
    }

    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        self.letter(character).map(|letter| &letter.glyph)
    }

    /// Whether any letter is narrower than its cell. A cell that is marked whole holds no letter.
    pub fn is_proportional(&self) -> bool {
        (self.letters.iter()).any(|letter| (1..8).contains(&letter.columns.len()))
    }
}

/// A word is a text and the place where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Word(pub String, pub Place);

#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub start: Word,
    pub resume: Word,
    pub new_game: Word,
    pub pause: Word,
    pub locked: Word,
    pub game_over: Word,
    pub ending: Word,
    pub needs_colour: Word,
}
