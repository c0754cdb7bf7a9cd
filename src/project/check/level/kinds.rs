//! Decides what kind a tile is, and how that carries over to its cells when it is flipped or large.

use std::cmp::Ordering;

use crate::project::formats::flips::Flips;
use crate::project::formats::map::{Layer, Metadata, TilesetTile};
use crate::project::names::nearest;
use crate::project::{CELL, Context, Diagnostic, Rect, TileKind, fold, suggest};

const KINDS: [(&str, TileKind); 8] = [
    ("solid", TileKind::Solid),
    ("one-way", TileKind::OneWay),
    ("ladder", TileKind::Ladder),
    ("hazard", TileKind::Hazard),
    ("breakable", TileKind::Breakable),
    ("lock", TileKind::Lock),
    ("slope-up", TileKind::SlopeUp),
    ("slope-down", TileKind::SlopeDown),
];

pub(super) fn named(name: &str) -> Option<TileKind> {
    let name = fold(name);
    KINDS
        .iter()
        .find(|(own, _)| *own == name)
        .map(|&(_, kind)| kind)
}

/// Returns the kind's name that a word is most likely a slip for.
pub(super) fn nearest_name(word: &str) -> Option<&'static str> {
    nearest(word, KINDS.map(|(name, _)| name))
}

pub(super) fn is_slope(kind: TileKind) -> bool {
    matches!(kind, TileKind::SlopeUp | TileKind::SlopeDown)
}

/// Returns the kind of a tile that is painted on a layer. `is_object` knows the classes of objects.
pub(super) fn of_tile(
    cx: &Context,
    tile: &TilesetTile,
    is_object: impl Fn(&str) -> bool,
) -> Option<TileKind> {
    let Metadata {
        place,
        name: id,
        class,
        properties,
    } = &tile.metadata;
    let names = KINDS.map(|(name, _)| name);
    let warn = |message: String, help: String| {
        cx.report(Diagnostic::warning(place.clone(), format!("tile {id} {message}")).help(help))
    };
    let mut found = Vec::new();
    match class.as_deref().map(|class| (class, named(class))) {
        Some((class, Some(kind))) => found.push((class, kind)),
        Some((class, None)) if is_object(class) => warn(
            format!("has the class `{class}`, but on a tile layer it is only a picture"),
            "place it on an object layer, with Insert Tile".into(),
        ),
        // A maker's own class may stand for a kind, by the default of a member.
        Some(_)
            if (properties.entries.iter())
                .any(|entry| entry.is_default() && named(&entry.key).is_some()) => {}
        Some((class, None)) => warn(
            format!("has the unknown class `{class}`, which does nothing"),
            suggest(class, &names),
        ),
        None => {}
    }
    for entry in &properties.entries {
        let key = entry.key.as_str();
        match (named(key), entry.value.bool()) {
            (Some(kind), Some(true)) if found.iter().all(|&(_, own)| own != kind) => {
                found.push((key, kind))
            }
            (Some(_), None) => warn(
                format!(
                    "has the property `{key}` set to {}, which counts as false",
                    entry.value.shown()
                ),
                "make it a bool property".into(),
            ),
            _ => {}
        }
    }
    if found
        .iter()
        .any(|&(_, kind)| matches!(kind, TileKind::Breakable | TileKind::Lock))
    {
        found.retain(|&(_, kind)| kind != TileKind::Solid);
    }
    if let [(first, _), (second, _), ..] = found[..] {
        warn(
            format!("is both `{first}` and `{second}`, and counts as `{first}`"),
            "give it one kind".into(),
        );
    }
    if found.is_empty() && tile.has_collision_shapes {
        warn(
            "has collision shapes, which are not read".into(),
            "give it a class such as `solid`".into(),
        );
    }
    found.first().map(|&(_, kind)| kind)
}

/// Returns the kind of a flipped tile, or `None` for a slope that ends up on the ceiling.
fn flipped(kind: TileKind, flips: Flips) -> Option<TileKind> {
    // Follow the corner in which the slope is thickest.
    let corner = match kind {
        TileKind::SlopeUp => (1, 1),
        TileKind::SlopeDown => (0, 1),
        _ => return Some(kind),
    };
    [(1, TileKind::SlopeUp), (0, TileKind::SlopeDown)]
        .into_iter()
        .find(|&(x, _)| flips.source(x, 1, (2, 2)) == corner)
        .map(|(_, kind)| kind)
}

/// Returns the kind of the cell whose centre is at (x, y) in a tile of this kind and width.
pub(super) fn of_cell(kind: TileKind, x: i32, y: i32, width: i32) -> Option<TileKind> {
    let depth = match kind {
        TileKind::OneWay => return (y < CELL).then_some(kind),
        TileKind::SlopeUp => y - (width - x),
        TileKind::SlopeDown => y - x,
        _ => return Some(kind),
    };
    match (depth + CELL / 2).div_euclid(CELL).cmp(&0) {
        Ordering::Less => None,
        Ordering::Equal => Some(kind),
        Ordering::Greater => Some(TileKind::Solid),
    }
}

/// Returns the kind of a tile as it lies on a layer.
pub(super) fn on_layer(
    cx: &Context,
    layer: &Layer,
    kind: Option<TileKind>,
    flips: Flips,
    at: Rect,
    (column, row): (i32, i32),
) -> Option<TileKind> {
    let kind = kind.or(layer.is_collision().then_some(TileKind::Solid))?;
    let name = &layer.name;
    if [at.x, at.y, at.w, at.h]
        .iter()
        .any(|pixels| pixels % CELL != 0)
    {
        let message = format!(
            "layer `{name}` has tiles with a kind that lie off the 8x8 grid, so they act in the nearest cells"
        );
        cx.report(
            Diagnostic::warning(layer.place.clone(), message)
                .help("make offsets and tile sizes multiples of 8"),
        );
    }
    flipped(kind, flips).or_else(|| {
        let message =
            format!("layer `{name}` has a slope that is upside down, so it counts as solid");
        let place = layer.place.cell(column, row);
        cx.report(
            Diagnostic::warning(place, message).help("use a `solid` tile for a sloping ceiling"),
        );
        Some(TileKind::Solid)
    })
}
