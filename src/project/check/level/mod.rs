//! Builds a level from a neutral map.

mod canvas;
mod classes;
mod compositor;
mod kinds;
mod ladders;
mod looks;
mod objects;
mod parallax;
mod pattern;
mod scenery;
mod shading;
mod stamp;
mod unused;
mod view;
mod vocabulary;

use super::scripting::ON_START;
use crate::project::formats::all_or_none;
use crate::project::formats::map::Map;
use crate::project::{CELL, Code, Context, Depth, Diagnostic, Level, ObjectClass, Rect, View};
use canvas::Tilemap;
pub(in crate::project) use classes::Classes;
pub(super) use objects::ADD_HERO_ENTITY;
use scenery::Composite;
pub(super) use view::{VIEW, VIEWS};
pub(super) use vocabulary::Vocabulary;

/// The screen has this many columns and rows of cells.
const SCREEN: (i32, i32) = (20, 18);

/// Returns `None` if the map has faults, which are reported. The level has no triggers yet, since
/// they lead to other levels. It has the game's `view` unless the map names its own.
pub(in crate::project) fn build(
    cx: &Context,
    mut map: Map,
    classes: &Classes,
    (view, needs_hero): (View, bool),
) -> Option<Level> {
    unused::warn(cx, &map, classes);
    let composite = scenery::composite(cx, &map, classes);
    let classify = |object: Option<_>| match object {
        Some(object) => {
            (objects::classify(cx, object, classes).transpose()).map(|object| cx.ok(object))
        }
        None => Some(None),
    };
    let objects: Vec<_> = map.objects.drain(..).filter_map(classify).collect();
    let place = map.metadata.place.whole();
    objects::check_heroes(cx, &objects, &place, needs_hero);

    let Composite {
        mut canvas,
        looks,
        parallax,
    } = composite?;
    let used = canvas.area;
    let area = padded(cx, &map, used);
    // Padding above an infinite map is sky that objects may use.
    let room = Rect {
        y: area.y,
        h: used.y + used.h - area.y,
        ..used
    };
    let placed = |object: Option<_>| cx.ok(objects::moved_into(room, object?, &map.grid));
    let (mut heroes, objects): (Vec<_>, _) = all_or_none(objects.into_iter().map(placed))?
        .into_iter()
        .partition(|object| object.class == ObjectClass::Hero);
    let covered_ladders = std::mem::take(&mut canvas.covered_ladders);
    let Tilemap {
        tiles,
        cells,
        blocks,
        conditional_layers,
        animations,
    } = canvas.finish(area, &looks);
    let (bands, pattern) = parallax.within(area, map.parallax_origin);
    let has_own_hero = !heroes.is_empty();
    let stand_in = || (!needs_hero).then(|| objects::stand_in_hero(&place));
    let hero = heroes.pop().or_else(stand_in)?;
    let mut level = Level {
        view: view::of_map(cx, &map.metadata.properties).unwrap_or(view),
        spawners: Vec::new(),
        name: map.name,
        place,
        width: area.w as usize,
        height: area.h as usize,
        tiles,
        cells,
        blocks,
        conditional_layers,
        depth: Depth {
            animations,
            bands,
            pattern,
        },
        on_start: Code::among(cx, &map.metadata.properties, ON_START),
        grid: [map.grid.tile_width, map.grid.tile_height].map(|side| (side / CELL) as usize),
        origin: [area.x, area.y],
        hero,
        has_own_hero,
        room: None,
        objects,
        triggers: Vec::new(),
    };
    match level.view {
        View::Side => ladders::warn(cx, &level, &covered_ladders),
        View::TopDown => view::flatten(cx, &mut level),
    }
    Some(level)
}

/// Returns the map's cells, grown to fill the screen. A finite map keeps its coordinates, so it
/// grows at the bottom; an infinite one grows at the top, where its unpainted sky is.
fn padded(cx: &Context, map: &Map, used: Rect) -> Rect {
    let (w, h) = (used.w.max(SCREEN.0), used.h.max(SCREEN.1));
    if (w, h) != (used.w, used.h) {
        let message = format!(
            "the map is {}x{} pixels, so blank cells fill the rest of the screen",
            used.w * CELL,
            used.h * CELL
        );
        cx.report(
            Diagnostic::warning(map.metadata.place.clone(), message)
                .help("make it at least 160x144 pixels"),
        );
    }
    let y = if map.grid.bounds.is_some() {
        used.y
    } else {
        used.y + used.h - h
    };
    Rect { x: used.x, y, w, h }
}
