//! Finds where a hero who jumps up into a room can land.

use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Ledge, Level, Rect, TileKind};

/// A ledge counts if it is no more than this many pixels up, and to one side.
const MOST_UP: i32 = 64;
const MOST_ASIDE: i32 = 32;
/// Distances to the side are rounded up to this, so that a hole has only a few passages.
const STEP: i32 = 16;

/// Returns the nearest ledge for a box, and for the same box at each of the next pixels to the right.
pub(super) fn along(level: &Level, first: Rect, count: usize) -> Vec<Option<Ledge>> {
    let width = level.width as i32 * CELL;
    let (left, right) = (first.x - MOST_ASIDE, first.x + count as i32 + MOST_ASIDE);
    let (mut found, mut is_open) = (vec![None; count], vec![true; count]);
    // What can break or crumble is cleared where the hero arrives.
    let kind = |(column, row)| match level.kind_at(column, row) {
        kind if kind.gives_way() && row >= first.y / CELL => TileKind::Open,
        kind => kind,
    };
    let is_ground = |cell| kind(cell).is_solid() || kind(cell).is_slope();
    let is_in_the_way = |cell| is_ground(cell) || kind(cell) == TileKind::Hazard;
    let holds = |cell @ (column, row)| is_ground(cell) || level.is_ledge(column, row);
    for up in (CELL..=MOST_UP).step_by(CELL as usize) {
        let at = |x| Rect {
            x,
            y: first.y - up,
            ..first
        };
        // For each place in this row: `None` if the box does not fit, and else whether it is held.
        let place = |x: i32| {
            let fits = (0..=width - first.w).contains(&x)
                && !points(cells_under(at(x))).any(is_in_the_way);
            fits.then(|| points(cells_under(under(at(x)))).any(holds))
        };
        let row = Vec::from_iter((left..right).map(place));
        for index in 0..count {
            let middle = index as i32 + MOST_ASIDE;
            let distance = |way: i32| {
                let places = (0..=MOST_ASIDE).map_while(|far| row[(middle + way * far) as usize]);
                Some((places.into_iter().position(|is_held| is_held)? as i32, way))
            };
            is_open[index] &= row[middle as usize].is_some();
            // Of two that are equally near, the one toward the room's middle is taken.
            let inward = if 2 * (first.x + index as i32) + first.w < width {
                1
            } else {
                -1
            };
            let nearest = [inward, -inward]
                .into_iter()
                .filter_map(distance)
                .min_by_key(|it| it.0);
            let ledge = |(far, way): (i32, i32)| {
                let brink = first.x + index as i32 + way * far;
                let onward = (0..first.w.max(CELL)).map(|step| place(brink + way * step));
                let depth = onward.take_while(|&it| it == Some(true)).count() as i32;
                Ledge {
                    up,
                    aside: way * ((far + STEP - 1) / STEP * STEP),
                    x: i32::from(far > 0) * (brink + way * (depth / 2)),
                }
            };
            found[index] = found[index].or_else(|| nearest.filter(|_| is_open[index]).map(ledge));
        }
    }
    found
}

/// Returns the row of pixels right under a box.
pub(super) fn under(area: Rect) -> Rect {
    Rect {
        y: area.y + area.h,
        h: 1,
        ..area
    }
}
