//! The front of a game is what it shows around its levels: screens, the HUD, the font and the
//! engine's own words.

use super::Background;
use crate::project::Place;

/// A glyph is an 8x8 picture, as row-major shades.
pub(crate) type Glyph = [u8; 64];

#[derive(Clone, Debug)]
pub(crate) struct Front {
    pub title: Option<Background>,
    pub game_over: Option<Background>,
    pub ending: Option<Background>,
    /// Unless this is set, the HUD shows if anything on it can change.
    pub hud: Option<bool>,
    pub font: Font,
    /// The icons are a full heart, an empty heart, a coin, ammunition, a key, a life, an arrow, and
    /// the text box's border.
    pub icons: Vec<Glyph>,
    pub words: Words,
}

#[derive(Clone, Debug)]
pub(crate) struct Font {
    pub place: Place,
    pub(in crate::project) glyphs: Vec<(char, Glyph)>,
}

impl Font {
    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        self.glyphs
            .iter()
            .find(|(own, _)| *own == character)
            .map(|(_, glyph)| glyph)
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
}
