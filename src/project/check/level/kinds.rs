//! Decides what kind a tile is, and how that carries over to its cells when it is flipped or large.

use std::cmp::Ordering;

use super::classes::or_classes;
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{Layer, Metadata, TilesetTile};
use crate::project::names::nearest;
use crate::project::{CELL, Context, Diagnostic, Half, Rect, Slope, TileKind, fold, suggest};

const fn slope(rises: bool, half: Option<Half>) -> TileKind {
    TileKind::Slope(Slope { rises, half })
}

/// Of two kinds that a tile has, one of this many first ones wins over any other.
const STRONG_KINDS: usize = 8;
const KINDS: [(&str, TileKind); 17] = [
    ("solid", TileKind::Solid),
    ("one-way", TileKind::OneWay),
    ("ladder", TileKind::Ladder),
    ("hazard", TileKind::Hazard),
    ("breakable", TileKind::Breakable),
    ("lock", TileKind::Lock),
    ("slope-up", slope(true, None)),
    ("slope-down", slope(false, None)),
    ("slope-up-low", slope(true, Some(Half::Low))),
    ("slope-up-high", slope(true, Some(Half::High))),
    ("slope-down-high", slope(false, Some(Half::High))),
    ("slope-down-low", slope(false, Some(Half::Low))),
    ("water", TileKind::Water),
    ("ice", TileKind::Ice),
    ("conveyor-left", TileKind::ConveyorLeft),
    ("conveyor-right", TileKind::ConveyorRight),
    ("crumbling", TileKind::Crumbling),
];

pub(super) fn named(name: &str) -> Option<TileKind> {
    let name = fold(name);
    KINDS
        .iter()
        .find(|(own, _)| *own == name)
        .map(|&(_, kind)| kind)
}

pub(super) fn names() -> [&'static str; KINDS.len()] {
    KINDS.map(|(name, _)| name)
}

/// Returns the kind's name that a word is most likely a slip for.
pub(super) fn nearest_name(word: &str) -> Option<&'static str> {
    nearest(word, names())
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
    let names = names();
    let noun = if tile.is_value { "value" } else { "tile" };
    let warn = |message: String, help: String| {
        cx.report(Diagnostic::warning(place.clone(), format!("{noun} {id} {message}")).help(help))
    };
    let mut found = Vec::new();
    match class.as_deref().map(|class| (class, named(class))) {
        Some((class, Some(kind))) => found.push((class, kind)),
        Some((class, None)) if tile.is_value && is_object(class) => warn(
            format!("goes by `{class}`, which is a class of object and does nothing here"),
            "give the value a kind of tile, or place entities instead".into(),
        ),
        Some((class, None)) if tile.is_value => warn(
            format!("goes by `{class}`, which is no kind of tile and does nothing"),
            match nearest_name(class) {
                Some(_) => or_classes(suggest(class, &names)),
                None => format!(
                    "under [classes] in game.toml, add `{class} = \"solid\"` or another kind, or `{class} = false`"
                ),
            },
        ),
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
            or_classes(suggest(class, &names)),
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
    let is_strong = |kind| KINDS[..STRONG_KINDS].iter().any(|&(_, own)| own == kind);
    found.sort_by_key(|&(_, kind)| !is_strong(kind));
    // A kind that is solid anyway says more than `solid` does.
    let mut others = found.iter().filter(|&&(_, kind)| kind != TileKind::Solid);
    if others
        .clone()
        .any(|&(_, kind)| kind.is_block() && is_strong(kind))
        || others.next().is_some_and(|&(_, kind)| kind.is_solid())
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

/// Returns the kind of a flipped tile, or `None` for a slope that is no longer a floor.
fn flipped(kind: TileKind, flips: Flips, size: Rect) -> Option<TileKind> {
    let is_mirrored = flips.contains(Flips::HORIZONTAL) && !flips.contains(Flips::DIAGONAL);
    let Slope { rises, half } = match kind {
        TileKind::Slope(slope) => slope,
        TileKind::ConveyorLeft if is_mirrored => return Some(TileKind::ConveyorRight),
        TileKind::ConveyorRight if is_mirrored => return Some(TileKind::ConveyorLeft),
        _ => return Some(kind),
    };
    if flips.contains(Flips::DIAGONAL) && (half.is_some() || size.w != size.h) {
        return None;
    }
    // Follow the corner in which the slope is thickest.
    let has_corner = |&own: &bool| flips.source(own.into(), 1, (2, 2)) == (rises.into(), 1);
    let rises = [true, false].into_iter().find(has_corner)?;
    Some(slope(rises, half))
}

/// Returns the kind of the cell whose centre is at (x, y) in a tile of this kind and size.
pub(super) fn of_cell(kind: TileKind, x: i32, y: i32, size: Rect) -> Option<TileKind> {
    let Slope { rises, half } = match kind {
        TileKind::OneWay => return (y < CELL).then_some(kind),
        TileKind::Slope(slope) => slope,
        _ => return Some(kind),
    };
    let from_high_side = if rises { size.w - x } else { x };
    let top = match half {
        None if size.w == size.h => {
            return match (y - from_high_side + CELL / 2).div_euclid(CELL).cmp(&0) {
                Ordering::Less => None,
                Ordering::Equal => Some(kind),
                Ordering::Greater => Some(TileKind::Solid),
            };
        }
        Some(Half::Low) => (size.h + from_high_side) / 2,
        _ => from_high_side / 2,
    };
    // The surface passes through the upper half of the cell, or through its lower half.
    match (top - y).div_euclid(CELL / 2) {
        -1 => Some(slope(rises, Some(Half::High))),
        0 => Some(slope(rises, Some(Half::Low))),
        ..-1 => Some(TileKind::Solid),
        _ => None,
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
    flipped(kind, flips, at).or_else(|| {
        let message = format!(
            "layer `{name}` has a slope that is upside down or on end, so it counts as solid"
        );
        let place = layer.place.cell(column, row);
        cx.report(
            Diagnostic::warning(place, message).help("use a `solid` tile for a sloping ceiling"),
        );
        Some(TileKind::Solid)
    })
}
