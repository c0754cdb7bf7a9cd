//! Packs the finer shapes of an actor, for `actors/shapes.asm`.

use std::collections::HashMap;

use super::Cast;
use crate::engine::Word;
use crate::engine::abi::{
    BOXES_BIAS, Edges, FarPointer, LEFT, RIGHT, SHAPE_BOX, SHAPE_BOXES, SHAPE_MASK,
};
use crate::pack::emit::{Constants, Program, Purpose, Source};
use crate::pack::graphics::SpriteSheet;
use crate::pack::hero::Areas;
use crate::pack::limits::Limits;
use crate::project::{Figure, Rect, Shape};

/// Each pair of pictures takes 8 bytes beside its kind's code, which has one bank.
const PAIRS: usize = 2048;
const MASK_BYTES: usize = 1 << 20;

/// The pixels drawn within a hit box: a number for each row, with its left pixel in bit 0.
type Rows = Vec<u128>;

pub(super) fn code(shape: &Shape) -> u8 {
    match shape {
        Shape::Box => SHAPE_BOX,
        Shape::Boxes(_) => SHAPE_BOXES,
        Shape::Mask => SHAPE_MASK,
    }
}

pub(super) fn pack(
    shape: &Shape,
    sheet: &SpriteSheet,
    masks: &mut Masks,
    program: &mut Program,
    data: &mut Source,
) {
    match shape {
        Shape::Box => {}
        Shape::Boxes(boxes) => {
            let outer = sheet.cut.figure.hitbox;
            data.line(".boxes");
            data.bytes([boxes.len() as u8]);
            for &Rect { x, y, w, h } in boxes {
                let (left, top) = (BOXES_BIAS + x - outer.x, BOXES_BIAS + y - outer.y);
                data.record(&Edges {
                    left: left as u16,
                    right: (left + w - 1) as u16,
                    top: top as u16,
                    bottom: (top + h - 1) as u16,
                });
            }
        }
        Shape::Mask => {
            for area in 0..masks.areas.len() {
                masks.write_tables(sheet, area, program, data);
            }
        }
    }
}

/// The combined areas of pictures, as bitmaps.
pub(in crate::pack) struct Masks<'a> {
    areas: &'a Areas<'a>,
    /// The bytes in each row of a bitmap.
    row_bytes: usize,
    /// The label of each bitmap, by the actor's pixels, the area's index and its look and facing.
    labels: HashMap<(Rows, usize, u8), String>,
}

impl<'a> Masks<'a> {
    /// Checks that the masks of every level's kinds are few enough to work out.
    pub fn new(
        areas: &'a Areas,
        casts: &[Cast],
        constants: &mut Constants,
        limits: &mut Limits,
    ) -> Self {
        let kinds = (casts.iter().flat_map(|cast| &cast.kinds))
            .filter(|kind| matches!(kind.shape, Shape::Mask));
        let widest_area = areas.iter().map(|(_, area)| area.cut.size()[0]).max();
        let widest_kind = kinds.clone().map(|kind| kind.cut.size()[0]).max();
        let columns = usize::from(widest_area.unwrap_or(0) + widest_kind.unwrap_or(0));
        let row_bytes: usize = if columns - 1 <= 64 { 8 } else { 16 };
        constants.set("MASK_ROW_SHIFT", row_bytes.ilog2());
        for kind in kinds {
            let (mut pairs, mut bytes) = (0, 0);
            for (_, area) in areas {
                let rows = usize::from(kind.cut.size()[1] + area.cut.size()[1] - 1);
                let more = kind.cut.picture_count() * area.cut.picture_count();
                (pairs, bytes) = (pairs + more, bytes + 2 * more * rows * row_bytes);
            }
            let help = "give it or the hero fewer frames, or give it `boxes` instead of a mask";
            let name = kind.name;
            let what = format!(
                "pairs of a frame of `{name}` and one of the hero's or a weapon's, for a mask"
            );
            limits.refuse_past(&what, kind.place, pairs, PAIRS, help);
            limits.refuse_past(
                &format!("bytes for the masks of `{name}`"),
                kind.place,
                bytes,
                MASK_BYTES,
                help,
            );
        }
        Self {
            areas,
            row_bytes,
            labels: HashMap::new(),
        }
    }

    /// Writes the tables that lead from two pictures to their combined area.
    fn write_tables(
        &mut self,
        actor: &SpriteSheet,
        area_index: usize,
        program: &mut Program,
        data: &mut Source,
    ) {
        let (name, area) = &self.areas[area_index];
        let (own_frames, area_frames) = (actor.frames_by_look(), area.frames_by_look());
        data.line(format_args!(".masks{name}"));
        for &look in own_frames.keys() {
            data.bytes([look]);
            data.record(&Word(format!(".masks{name}{look}")));
        }
        for (look, frame) in own_frames {
            data.line(format_args!(".masks{name}{look}"));
            let rows = drawn(actor.cut.figure, frame);
            for (&area_look, &area_frame) in &area_frames {
                for facing in [RIGHT, LEFT] {
                    let key = (rows.clone(), area_index, area_look | facing);
                    let label = self.labels.entry(key).or_insert_with(|| {
                        let combined = combine(&rows, area.cut.figure, area_frame, facing == LEFT);
                        let bytes = |row: u128| row.to_le_bytes().into_iter().take(self.row_bytes);
                        let bitmap: Vec<u8> = combined.into_iter().flat_map(bytes).collect();
                        program.blob(Purpose::Mask, &bitmap)
                    });
                    data.bytes([area_look | facing]);
                    data.record(&FarPointer::to(label));
                }
            }
        }
    }
}

fn drawn(figure: &Figure, frame: usize) -> Rows {
    let Rect { x, y, w, h } = figure.hitbox;
    let bit = |column: i32, row: i32| {
        u128::from(figure.sprite.shade(frame, x + column, y + row).is_some()) << column
    };
    (0..h)
        .map(|row| (0..w).map(|column| bit(column, row)).sum())
        .collect()
}

/// For each place of the area's far corner, counted from the actor's position, whether a pixel of
/// one lies on a pixel of the other.
fn combine(actor: &[u128], area: &Figure, frame: usize, mirrored: bool) -> Rows {
    let (rows, width) = (drawn(area, frame), area.hitbox.w);
    let mut combined = vec![0; actor.len() + rows.len() - 1];
    for (from_bottom, row) in rows.iter().rev().enumerate() {
        for column in (0..width).filter(|column| row >> column & 1 != 0) {
            let from_right = if mirrored { column } else { width - 1 - column };
            for (target, pixels) in combined[from_bottom..].iter_mut().zip(actor) {
                *target |= pixels << from_right;
            }
        }
    }
    combined
}
