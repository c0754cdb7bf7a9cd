//! Warns of ladders that are cut by a tile on a higher layer.

use std::collections::BTreeSet;

use crate::project::{Context, Diagnostic, Level, TileKind};

/// Checks the cells in which a ladder lies behind another kind of tile. They count from the origin
/// of the map's editor.
pub(super) fn warn(cx: &Context, level: &Level, covered: &BTreeSet<(i32, i32)>) {
    let [left, top] = level.origin;
    let kind_at = |column, row| level.kind_at(column - left, row - top);
    for &(column, row) in covered {
        let kind = kind_at(column, row);
        // A block has a warning of its own, and a ladder's foot may well be sunk into the floor.
        if kind.is_block() || kind_at(column, row + 1) != TileKind::Ladder {
            continue;
        }
        let mut above = row - 1;
        while covered.contains(&(column, above)) {
            above -= 1;
        }
        let ends_in_ceiling = kind.is_wall() && (above < top || kind_at(column, above).is_wall());
        if !ends_in_ceiling {
            let message = "a tile on a higher layer takes this cell from the ladder behind it, so the ladder does not lead through";
            cx.report(
                Diagnostic::warning(level.place_of(column - left, row - top), message)
                    .help("put the ladder on the higher layer, or erase the tile in front of it"),
            );
        }
    }
}
