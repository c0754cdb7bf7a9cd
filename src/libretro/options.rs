//! The core options, and what the player has chosen for them.

use std::ffi::CStr;

use crate::machine::Model;
use crate::play::{Colour, PALETTES};

pub(super) struct Definition {
    pub(super) key: &'static CStr,
    pub(super) name: &'static CStr,
    pub(super) help: &'static CStr,
    /// The first value is the default.
    pub(super) values: &'static [&'static CStr],
}

const ON: &CStr = c"enabled";
const SWITCH: &[&CStr] = &[c"disabled", ON];

const PALETTE_NAMES: [&CStr; PALETTES.len()] = {
    let (mut names, mut index) = ([c""; PALETTES.len()], 0);
    while index < names.len() {
        names[index] = PALETTES[index].0;
        index += 1;
    }
    names
};

pub(super) const DEFINITIONS: [Definition; 6] = [
    Definition {
        key: c"toehold_palette",
        name: c"Palette",
        help: c"The colours of the four shades.",
        values: &PALETTE_NAMES,
    },
    Definition {
        key: c"toehold_ghosting",
        name: c"LCD ghosting",
        help: c"Mixes each frame with the last, as a Game Boy's slow screen does, so that sprites that flicker look steady.",
        values: SWITCH,
    },
    Definition {
        key: c"toehold_overlay",
        name: c"Collision overlay",
        help: c"Draws positions in purple, boxes in orange, combined areas and leading edges in blue, solid tiles in red, and a bar of the frame's cycles.",
        values: SWITCH,
    },
    Definition {
        key: c"toehold_all_sprites",
        name: c"All sprites",
        help: c"Draws the sprites that a Game Boy has no room for, so that a crowd does not flicker. It works in games that Toehold has built.",
        values: SWITCH,
    },
    Definition {
        key: c"toehold_model",
        name: c"Console (restart)",
        help: c"Auto is a Game Boy Color if the game knows one. A change applies when a game is next loaded.",
        values: &[c"Auto", c"Game Boy", c"Game Boy Color"],
    },
    Definition {
        key: c"toehold_colour_correction",
        name: c"Colour correction",
        help: c"Makes a Game Boy Color's colours paler, as its own screen does.",
        values: SWITCH,
    },
];

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub(super) palette: [Colour; 4],
    pub(super) ghosting: bool,
    pub(super) overlay: bool,
    pub(super) all_sprites: bool,
    pub(super) model: Option<Model>,
    pub(super) corrects_colours: bool,
}

impl Options {
    /// `chosen` gives the index of an option's value, if the frontend has a known one.
    pub(super) fn read(chosen: impl Fn(&Definition) -> Option<usize>) -> Self {
        let [palette, ghosting, overlay, all_sprites, model, correction] =
            DEFINITIONS.map(|option| chosen(&option).unwrap_or(0));
        Self {
            palette: PALETTES[palette].1,
            ghosting: SWITCH[ghosting] == ON,
            overlay: SWITCH[overlay] == ON,
            all_sprites: SWITCH[all_sprites] == ON,
            model: [None, Some(Model::Dmg), Some(Model::Cgb)][model],
            corrects_colours: SWITCH[correction] == ON,
        }
    }
}
