//! The sprites that a project gets if it brings none of its own.

use super::sprites::Palette;
use crate::project::{Figure, Place, Sprite};

const PELLET: &[&str] = &[" #### ", "#..++#", "#.+++#", "#++++#", "#++++#", " #### "];

/// Three frames.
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

pub(super) fn pellet(place: &Place, palette: Palette) -> Figure {
    figure(PELLET, 1, place, palette)
}

pub(super) fn puff(place: &Place, palette: Palette) -> Figure {
    figure(PUFF, 4, place, palette)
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
