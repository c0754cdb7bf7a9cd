//! The sprites that a project gets if it brings none of its own.

use super::SpritePalettes;
use crate::project::{Dot, Figure, Place, Sprite};

const PELLET: &[&str] = &[" #### ", "#..++#", "#.+++#", "#++++#", "#++++#", " #### "];

/// The puff has three frames.
const PUFF: &[&str] = &[
    "  ####   ##  ## #      #",
    " #....# #..##..#        ",
    "#......##..##..#  +  +  ",
    "#......# ##  ##         ",
    "#.....+# ##  ##         ",
    "#....++##..##..#  +  +  ",
    " #.+++# #.+##.+#        ",
    "  ####   ##  ## #      #",
];

pub(in crate::pack) struct Drawings {
    pub pellet: Figure,
    pub puff: Figure,
}

impl Drawings {
    /// They are drawn in a palette of the hero's side.
    pub fn new(palette: &SpritePalettes) -> Self {
        Self {
            pellet: figure(PELLET, 1, &Place::file("the built-in shot"), palette),
            puff: figure(PUFF, 4, &Place::file("the built-in puff"), palette),
        }
    }
}

/// Square frames side by side.
fn figure(rows: &[&str], frame_time: u8, place: &Place, palette: &SpritePalettes) -> Figure {
    let side = rows.len();
    let (shades, colours) = (palette.shades[0].shades(), palette.colours.for_drawings());
    let dot = |pixel: char| {
        ".+#".find(pixel).map(|at| Dot {
            shade: shades[at],
            colour: colours[at],
        })
    };
    let frame = |left: usize| {
        rows.iter()
            .flat_map(|row| row[left..left + side].chars())
            .map(dot)
            .collect()
    };
    let frames = (0..rows[0].len()).step_by(side).map(frame).collect();
    Figure::looping(
        Sprite {
            place: place.clone(),
            width: side,
            height: side,
            frames,
            has_timeline: false,
        },
        frame_time,
    )
}
