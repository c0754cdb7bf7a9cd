//! Packs the finer shapes of an actor, for `actors/shapes.asm`.

use super::hero::Common;
use super::program::{Program, Text};
use super::sprites::Sheet;
use crate::project::{Figure, Rect, Shape};

/// The engine's `SHAPE_*` constant.
pub(super) fn code(shape: &Shape) -> u8 {
    match shape {
        Shape::Box => 0,
        Shape::Boxes(_) => 1,
        Shape::Mask => 2,
    }
}

pub(super) fn pack(
    shape: &Shape,
    sheet: &Sheet,
    common: &Common,
    program: &mut Program,
    text: &mut Text,
) {
    match shape {
        Shape::Box => {}
        Shape::Boxes(boxes) => {
            let outer = sheet.figure.hitbox;
            text.line(format_args!(".boxes\n\tdb {}", boxes.len()));
            for &Rect { x, y, w, h } in boxes {
                let (left, top) = (x - outer.x, y - outer.y);
                for edge in [left, left + w - 1, top, top + h - 1] {
                    text.line(format_args!("\tdw BOXES_BIAS + {edge}"));
                }
            }
        }
        Shape::Mask => common
            .areas()
            .for_each(|(name, area)| masks(sheet, name, area, program, text)),
    }
}

/// The tables that lead from two pictures to their combined area.
fn masks(actor: &Sheet, name: &str, area: &Sheet, program: &mut Program, text: &mut Text) {
    text.line(format_args!(".masks{name}"));
    for (frame, tile) in actor.pictures() {
        text.line(format_args!("\tdb {tile}\n\tdw .masks{name}{frame}"));
    }
    for (frame, _) in actor.pictures() {
        text.line(format_args!(".masks{name}{frame}"));
        let rows = drawn(&actor.figure, frame);
        for (area_frame, tile) in area.pictures() {
            for opposed in [false, true] {
                let label = program.blob(&combine(&rows, &area.figure, area_frame, opposed));
                text.line(format_args!(
                    "\tdb {}, BANK({label})\n\tdw {label}",
                    tile | u8::from(opposed)
                ));
            }
        }
    }
}

/// The pixels drawn within the hit box: a number for each row, with its left pixel in bit 0.
fn drawn(figure: &Figure, frame: usize) -> Vec<u64> {
    let Rect { x, y, w, h } = figure.hitbox;
    let bit = |column: i32, row: i32| {
        u64::from(figure.sprite.shade(frame, x + column, y + row).is_some()) << column
    };
    (0..h)
        .map(|row| (0..w).map(|column| bit(column, row)).sum())
        .collect()
}

/// For each place of the area's far corner, counted from the actor's position, whether a pixel of
/// one lies on a pixel of the other.
fn combine(actor: &[u64], area: &Figure, frame: usize, mirrored: bool) -> Vec<u8> {
    let (rows, width) = (drawn(area, frame), area.hitbox.w);
    let mut combined = vec![0_u64; actor.len() + rows.len() - 1];
    for (from_bottom, row) in rows.iter().rev().enumerate() {
        for column in (0..width).filter(|column| row >> column & 1 != 0) {
            let from_right = if mirrored { column } else { width - 1 - column };
            for (target, pixels) in combined[from_bottom..].iter_mut().zip(actor) {
                *target |= pixels << from_right;
            }
        }
    }
    combined.into_iter().flat_map(u64::to_le_bytes).collect()
}
