//! Reads Tiled's maps into levels.

mod canvas;
mod data;
mod gid;
mod json;
mod kind;
mod layers;
mod library;
mod objects;
mod scenery;
mod shading;
mod tileset;
mod tree;
mod xml;

use unicode_normalization::UnicodeNormalization;

use super::files::stem;
use super::{CELL, Context, Diagnostic, Level, Object, ObjectClass, Place, Rect};
use layers::Grid;
use library::Library;
use objects::Classes;
use scenery::Map;
use tree::Node;

pub(super) use canvas::cells_under;

/// The screen, in cells.
const SCREEN: (i32, i32) = (20, 18);

/// A class, a property's name or a layer's name as it is compared.
pub(crate) fn fold(name: &str) -> String {
    name.trim().to_lowercase().nfc().collect()
}

/// All the items, or `None` if one is missing. Goes on to the end, so that each reports its faults.
fn all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    let items: Vec<_> = items.collect();
    items.into_iter().collect()
}

pub(super) struct Reader<'a> {
    cx: &'a Context<'a>,
    classes: Classes<'a>,
    library: Library<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(cx: &'a Context<'a>, actors: &'a [String]) -> Self {
        Self {
            cx,
            classes: Classes::new(actors),
            library: Library::new(cx),
        }
    }

    /// The map that `from` names; `None` if it has faults, which are reported.
    pub fn level(&mut self, path: &str, from: &Place) -> Option<Level> {
        let cx = self.cx;
        let node = &cx.ok(Node::read(cx.files, path, "map", from))?;
        let (grid, layers) = (cx.ok(Grid::read(node)), cx.ok(layers::flatten(cx, node)));
        let tilesets = self.library.tilesets(node)?;
        let map = Map {
            cx,
            node,
            grid: grid?,
            layers: layers?,
            tilesets,
            classes: &self.classes,
        };
        let drawn = scenery::draw(&map);
        let objects = objects::read(&map, &mut self.library);
        let place = Place::file(path);
        check_heroes(cx, &objects, &place);

        let (canvas, used) = drawn?;
        let area = padded(&map, used);
        // Padding above an infinite map is sky that objects may use.
        let room = Rect {
            y: area.y,
            h: used.y + used.h - area.y,
            ..used
        };
        let objects = all(objects
            .into_iter()
            .map(|object| cx.ok(moved_into(room, object?, &map.grid))))?;
        let (mut heroes, objects): (Vec<_>, _) = objects
            .into_iter()
            .partition(|object| object.class == ObjectClass::Hero);
        let canvas::Drawing {
            tiles,
            cells,
            blocks,
        } = canvas.finish(area);
        let (width, height) = (area.w as usize, area.h as usize);
        Some(Level {
            name: stem(path).into(),
            place,
            width,
            height,
            tiles,
            cells,
            blocks,
            grid: [map.grid.tile_width, map.grid.tile_height].map(|side| (side / CELL) as usize),
            hero: heroes.pop()?,
            objects,
            triggers: Vec::new(),
        })
    }
}

fn check_heroes(cx: &Context, objects: &[Option<Object>], map: &Place) {
    let mut heroes = objects
        .iter()
        .flatten()
        .filter(|object| object.class == ObjectClass::Hero);
    if let Some(first) = heroes.next() {
        for other in heroes {
            let message = format!("this is a second `hero`; the first is at {}", first.place);
            cx.report(Diagnostic::error(other.place.clone(), message).help("delete one of them"));
        }
    } else if objects.iter().all(Option::is_some) {
        // Otherwise the object with a fault may be the hero.
        let help = "on a visible object layer, add a point where the hero starts, and set its class to `hero`";
        cx.report(Diagnostic::error(map.clone(), "the map has no `hero`").help(help));
    }
}

/// The map's cells, grown to fill the screen. A finite map keeps its coordinates, so it grows at
/// the bottom; an infinite one grows at the top, where its unpainted sky is.
fn padded(map: &Map, used: Rect) -> Rect {
    let (w, h) = (used.w.max(SCREEN.0), used.h.max(SCREEN.1));
    if (w, h) != (used.w, used.h) {
        let message = format!(
            "the map is {}x{} pixels, so blank cells fill the rest of the screen",
            used.w * CELL,
            used.h * CELL
        );
        map.cx.report(
            map.node
                .warning(message)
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

/// Measures an object's place from the top left of the cells `room`, and checks that it is in them.
fn moved_into(room: Rect, object: Object, grid: &Grid) -> Result<Object, Diagnostic> {
    let (left, top) = (room.x * CELL, room.y * CELL);
    let (right, bottom) = (left + room.w * CELL, top + room.h * CELL);
    let Object { x, y, .. } = object;
    if (left..=right).contains(&x) && (top..=bottom).contains(&y) {
        return Ok(Object {
            x: x - left,
            y: y - top,
            ..object
        });
    }
    let message = format!(
        "the object stands at ({x}, {y}), outside the map, which reaches from ({left}, {top}) to ({right}, {bottom})"
    );
    let help = match grid.bounds {
        Some(_) => "move it inside, or enlarge the map",
        None => {
            "move it inside, or paint a tile beyond it: an infinite map ends at its outermost tiles"
        }
    };
    Err(Diagnostic::error(object.place, message).help(help))
}
