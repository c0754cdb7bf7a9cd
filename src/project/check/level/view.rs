//! Reads a map's `view`, and makes its tiles fit the view from above.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::project::formats::ldtk;
use crate::project::{Context, Diagnostic, Level, Properties, TileKind, View};

pub(in crate::project) const VIEW: &str = "view";
pub(in crate::project) const VIEWS: &[(&str, View)] =
    &[("side", View::Side), ("top-down", View::TopDown)];

/// Another tool may use the property's name, so a value that it cannot take is only a warning.
pub(super) fn of_map(cx: &Context, properties: &Properties) -> Option<View> {
    let entry = properties.get(VIEW).filter(|it| !it.value.is_blank())?;
    let word = ldtk::hyphenated(entry.value.text().unwrap_or_default().trim(), &entry.place);
    let found = VIEWS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(&word));
    if found.is_none() {
        let message = format!("`view` cannot be {}, and is ignored", entry.value.shown());
        cx.report(
            Diagnostic::warning(entry.place.clone(), message).help("make it `side` or `top-down`"),
        );
    }
    found.map(|&(_, view)| view)
}

/// Gives the name of a kind of tile that needs the view from the side, and what it is from above.
fn seen_from_above(kind: TileKind) -> Option<(&'static str, TileKind)> {
    Some(match kind {
        TileKind::Slope(_) => ("a slope", TileKind::Solid),
        TileKind::Water => ("water", TileKind::Open),
        TileKind::OneWay => ("a one-way tile", TileKind::Open),
        TileKind::Ladder => ("a ladder", TileKind::Open),
        TileKind::Ice => ("ice", TileKind::Open),
        TileKind::ConveyorLeft | TileKind::ConveyorRight => ("a conveyor", TileKind::Open),
        TileKind::Crumbling => ("a crumbling tile", TileKind::Open),
        TileKind::Open
        | TileKind::Solid
        | TileKind::Hazard
        | TileKind::Breakable
        | TileKind::Lock => return None,
    })
}

/// Turns each kind of tile that needs the view from the side into floor or wall, with a warning at
/// its first cell.
pub(super) fn flatten(cx: &Context, level: &mut Level) {
    let mut seen = HashSet::new();
    let layers = level
        .conditional_layers
        .iter()
        .flat_map(|it| it.cells.iter().copied());
    for (cell, tile) in level.cells.iter().copied().enumerate().chain(layers) {
        let kind = level.tiles[tile as usize].kind;
        if let Some((name, becomes)) =
            seen_from_above(kind).filter(|_| seen.insert(discriminant(&kind)))
        {
            let what = if becomes == TileKind::Solid {
                "a wall"
            } else {
                "plain floor"
            };
            let place = level.place_of((cell % level.width) as i32, (cell / level.width) as i32);
            let warning = Diagnostic::warning(place, format!("seen from above, {name} is {what}"));
            cx.report(
                warning
                    .help("use tiles with no class, or `solid`, `hazard`, `breakable` or `lock`"),
            );
        }
    }
    for tile in &mut level.tiles {
        tile.kind = seen_from_above(tile.kind).map_or(tile.kind, |(_, kind)| kind);
    }
    let (tiles, cells) = (&level.tiles, &level.cells);
    level
        .blocks
        .retain(|&cell, _| tiles[cells[cell] as usize].kind.is_block());
}
