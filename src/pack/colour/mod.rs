//! Finds a Color's palettes for the art that a maker has drawn.

mod background;
mod search;
mod sprites;
mod tables;

pub(super) use background::{ArtPalettes, Need};
pub(super) use sprites::{SpriteColours, choose as choose_for_sprites};
pub(super) use tables::{IconColours, Scheme};

use std::collections::BTreeSet;

use crate::project::Colour;

pub(super) type Colours = BTreeSet<Colour>;

/// Lists colours for a message.
fn listed(colours: &Colours) -> String {
    const MOST: usize = 8;
    let names = Vec::from_iter(colours.iter().take(MOST).map(Colour::to_string)).join(", ");
    if colours.len() > MOST {
        names + " and more"
    } else {
        names
    }
}
