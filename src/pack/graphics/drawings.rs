//! The sprites that a project gets if it brings none of its own.

use super::Palette;
use crate::project::{Figure, Place, Sprite};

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
    pub fn new(palette: Palette) -> Self {
        Self {
            pellet: figure(PELLET, 1, &Place::file("the built-in shot"), palette),
            puff: figure(PUFF, 4, &Place::file("the built-in puff"), palette),
        }
    }
}

/// Square frames side by side, in the palette's three shades.
fn figure(rows: &[&str], frame_time: u8, place: &Place, palette: Palette) -> Figure {
    let side = rows.len();
    let shade = |pixel: char| ".+#".find(pixel).map(|colour| palette.shades()[colour]);
    let frame = |left: usize| {
        rows.iter()
            .flat_map(|row| row[left..left + side].chars())
            .map(shade)
            .collect()
    };
    let frames = (0..rows[0].len()).step_by(side).map(frame).collect();
    Figure::looping(
        Sprite {
            place: place.clone(),
            width: side,
            height: side,
            frames,
        },
        frame_time,
    )
}
