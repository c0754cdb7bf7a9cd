//! What game.toml offers scripts to show: the dialogue box, portraits, pictures and counters.

use super::{Background, Emblem, Glyph};
use crate::project::Place;

/// Something that scripts call by a name of the maker's.
#[derive(Clone, Debug)]
pub(crate) struct Named<T> {
    pub name: String,
    /// This is where the name is given.
    pub place: Place,
    pub value: T,
}

/// Where on the screen the dialogue box opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoxSide {
    AwayFromHero,
    Top,
    Bottom,
}

impl BoxSide {
    pub const NAMES: &[(&str, Self)] = &[
        ("auto", Self::AwayFromHero),
        ("top", Self::Top),
        ("bottom", Self::Bottom),
    ];
}

#[derive(Clone, Debug)]
pub(crate) struct Dialogue {
    pub side: BoxSide,
    /// A letter takes this many frames to type. With 0, a page appears at once.
    pub letter_time: u8,
    /// Each portrait is at most 32x32 pixels.
    pub portraits: Vec<Named<Emblem<Background>>>,
}

/// A variable that the HUD shows.
#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub variable: String,
    /// This is where the variable is named.
    pub place: Place,
    pub icon: Emblem<Glyph>,
    pub digits: Option<usize>,
}
