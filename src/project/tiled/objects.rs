//! Reads a map's objects: their class, place and properties, through templates and tiles.

use std::collections::HashMap;
use std::rc::Rc;

use super::gid::{Flips, Gid};
use super::layers::{Layer, round};
use super::scenery::Map;
use super::tileset::{Tileset, Tilesets};
use super::tree::Node;
use super::{Library, fold, kind};
use crate::project::properties::Entry;
use crate::project::{Diagnostic, Object, ObjectClass, Place, Properties, limits, suggest};

const BUILT_IN: [(&str, ObjectClass); 5] = [
    ("hero", ObjectClass::Hero),
    ("exit", ObjectClass::Exit),
    ("checkpoint", ObjectClass::Checkpoint),
    ("sign", ObjectClass::Sign),
    ("door", ObjectClass::Door),
];

/// The classes that an object may have.
pub(super) struct Classes<'a> {
    names: Vec<&'a str>,
    by_name: HashMap<String, ObjectClass>,
}

impl<'a> Classes<'a> {
    pub fn new(actors: &'a [String]) -> Self {
        let actors = actors
            .iter()
            .enumerate()
            .map(|(index, name)| (name.as_str(), ObjectClass::Actor(index)));
        let all: Vec<_> = BUILT_IN.into_iter().chain(actors).collect();
        let mut by_name: HashMap<_, _> = all
            .iter()
            .map(|&(name, class)| (fold(name), class))
            .collect();
        by_name.insert("hero".into(), ObjectClass::Hero);
        Self {
            names: all.iter().map(|&(name, _)| name).collect(),
            by_name,
        }
    }

    pub fn find(&self, name: &str) -> Option<ObjectClass> {
        self.by_name.get(&fold(name)).copied()
    }

    fn get(&self, name: Option<&str>, place: &Place) -> Result<ObjectClass, Diagnostic> {
        let Some(name) = name else {
            let help = format!(
                "delete it, or set its class to one of `{}`",
                self.names.join("`, `")
            );
            return Err(Diagnostic::error(place.clone(), "the object has no class").help(help));
        };
        self.find(name).ok_or_else(|| match kind::named(name) {
            Some(_) => Diagnostic::error(
                place.clone(),
                format!("`{name}` is a class of tiles, not of objects"),
            )
            .help("paint such a tile on a tile layer; one named `collision` is not drawn"),
            None => Diagnostic::error(
                place.clone(),
                format!("the class `{name}` is neither built in nor under [actors]"),
            )
            .help(suggest(name, &self.names)),
        })
    }
}

pub(super) struct Template {
    pub object: Node,
    pub tilesets: Tilesets,
}

/// The map's objects in Tiled's coordinates; `None` for each that has a fault.
pub(super) fn read(map: &Map, library: &mut Library) -> Vec<Option<Object>> {
    let groups = map
        .layers
        .iter()
        .filter(|layer| layer.node.tag == "objectgroup");
    let nodes: Vec<_> = groups
        .flat_map(|layer| layer.node.all("object").map(move |node| (layer, node)))
        .collect();
    if nodes.len() > limits::OBJECTS {
        let message = format!(
            "the map has {} objects, and the limit is {}",
            nodes.len(),
            limits::OBJECTS
        );
        map.cx
            .report(map.node.error(message).help("split it into levels"));
        return vec![None];
    }
    let read = |(layer, node): (&Layer, &Node)| {
        if !layer.visible {
            let message = format!(
                "layer `{}` is hidden, so its objects are left out",
                layer.node.name()
            );
            map.cx.report(
                layer
                    .node
                    .warning(message)
                    .help("show the layer, or delete it"),
            );
            return None;
        }
        let template = match node.path("template") {
            None => None,
            Some(path) => match library.template(&path, &node.place) {
                None => return Some(None),
                found => found,
            },
        };
        Instance { node, template }
            .object(map, layer)
            .transpose()
            .map(|object| map.cx.ok(object))
    };
    nodes.into_iter().filter_map(read).collect()
}

/// An object, with the template that fills in what it does not say.
struct Instance<'a> {
    node: &'a Node,
    template: Option<Rc<Template>>,
}

/// The tile that a tile object shows.
struct Shown<'a> {
    tileset: &'a Tileset,
    node: Option<&'a Node>,
    size: (i32, i32),
    flips: Flips,
}

impl Instance<'_> {
    fn nodes(&self) -> impl Iterator<Item = &Node> {
        std::iter::once(self.node).chain(self.template.as_ref().map(|template| &template.object))
    }

    /// The node that gives an attribute.
    fn with(&self, attribute: &str) -> &Node {
        self.nodes()
            .find(|node| node.get(attribute).is_some())
            .unwrap_or(self.node)
    }

    fn number(&self, attribute: &str) -> Result<f64, Diagnostic> {
        self.with(attribute)
            .number(attribute)
            .map(Option::unwrap_or_default)
    }

    fn is(&self, shape: &str) -> bool {
        self.nodes().any(|node| node.child(shape).is_some())
    }

    /// `None` if it is left out.
    fn object(&self, map: &Map, layer: &Layer) -> Result<Option<Object>, Diagnostic> {
        let id = self.node.integer("id", 0..=u32::MAX)?;
        let place = id.map_or_else(|| self.node.place.clone(), |id| self.node.place.object(id));
        let warn = |message: &str, help: &str| {
            map.cx
                .report(Diagnostic::warning(place.clone(), message).help(help))
        };
        if self.with("visible").flag("visible")? == Some(false) {
            warn(
                "the object is hidden, so it is left out",
                "show it, or delete it",
            );
            return Ok(None);
        }
        let tile = self.tile(map, &place)?;
        let tile_node = tile.as_ref().and_then(|tile| tile.node);
        let name = self.with("name").get("name");
        let class = self.nodes().chain(tile_node).find_map(Node::class);
        if self.is("text")
            && class
                .or(name)
                .and_then(|class| map.classes.find(class))
                .is_none()
        {
            warn(
                "a text object is not shown in the game",
                "for text that the player reads, use a `sign`",
            );
            return Ok(None);
        }
        let class = map.classes.get(class.or(name), &place)?;

        let flips = tile.as_ref().map_or(Flips::empty(), |tile| tile.flips);
        let rotation = self.number("rotation")? % 360.0;
        if rotation != 0.0 || flips.intersects(Flips::VERTICAL | Flips::DIAGONAL) {
            warn(
                "the object is turned or upside down, but stands upright in the game",
                "reset its rotation and vertical flip",
            );
        }
        if self.is("polygon") || self.is("polyline") {
            warn(
                "only the position of a polygon or polyline counts",
                "use a point or a rectangle",
            );
        }
        let [left, top, right, bottom] = turned(self.outline(tile.as_ref())?, rotation);
        let x = self.number("x")? + layer.offset.0 + (left + right) / 2.0;
        let y = self.number("y")? + layer.offset.1 + bottom;
        Ok(Some(Object {
            class,
            name: name.unwrap_or_default().into(),
            x: round(x),
            y: round(y),
            width: round(right - left),
            height: round(bottom - top),
            flipped: flips.contains(Flips::HORIZONTAL),
            properties: self.properties(tile_node, &place),
            place,
        }))
    }

    fn tile<'a>(&'a self, map: &'a Map, place: &Place) -> Result<Option<Shown<'a>>, Diagnostic> {
        let Some(gid) = self
            .with("gid")
            .integer("gid", 0..=u32::MAX)?
            .map(Gid)
            .filter(|gid| gid.id() != 0)
        else {
            return Ok(None);
        };
        // A template numbers its tile by tilesets of its own.
        let tilesets = match &self.template {
            Some(template) if self.node.get("gid").is_none() => &template.tilesets,
            _ => &map.tilesets,
        };
        let unknown = || {
            Diagnostic::error(
                place.clone(),
                format!("the object shows tile {}, which is in no tileset", gid.id()),
            )
            .help("place it anew, or restore the tileset that had the tile")
        };
        let (_, tileset, id) = tilesets.find(gid).ok_or_else(unknown)?;
        let size = tileset.stated_size(id)?.ok_or_else(unknown)?;
        Ok(Some(Shown {
            tileset,
            node: tileset.tile(id),
            size,
            flips: gid.flips(),
        }))
    }

    /// Its left, top, right and bottom, from its position and before it is turned.
    fn outline(&self, tile: Option<&Shown>) -> Result<[f64; 4], Diagnostic> {
        let (width, height) = (self.number("width")?, self.number("height")?);
        let Some(Shown { tileset, size, .. }) = tile else {
            return Ok(if self.is("point") {
                [0.0; 4]
            } else {
                [0.0, 0.0, width, height]
            });
        };
        let alignment = tileset
            .node
            .get("objectalignment")
            .filter(|&alignment| alignment != "unspecified");
        let alignment = alignment.unwrap_or("bottomleft");
        let span = |length: f64, natural: i32, offset: i32, sides: [&str; 2]| {
            let natural = f64::from(natural.max(1));
            let length = if length == 0.0 { natural } else { length };
            let anchor = sides
                .iter()
                .position(|side| alignment.contains(side))
                .map_or(0.5, |side| side as f64);
            let start = (f64::from(offset) * length / natural).clamp(-1e8, 1e8) - anchor * length;
            (start, start + length)
        };
        let (left, right) = span(width, size.0, tileset.offset.0, ["left", "right"]);
        let (top, bottom) = span(height, size.1, tileset.offset.1, ["top", "bottom"]);
        Ok([left, top, right, bottom])
    }

    fn properties(&self, tile: Option<&Node>, place: &Place) -> Properties {
        let inherited = tile
            .into_iter()
            .chain(self.template.as_ref().map(|template| &template.object));
        let inherited = inherited.fold(Properties::default(), |under, node| {
            under.overlaid(&node.properties)
        });
        let own = self.node.properties.entries.iter().map(|entry| {
            Entry {
                place: Place {
                    spot: place.spot,
                    ..entry.place.clone()
                },
                ..Entry::clone(entry)
            }
            .into()
        });
        inherited.overlaid(&Properties {
            place: place.clone(),
            entries: own.collect(),
        })
    }
}

/// The bounds of an outline that is turned clockwise about the origin.
fn turned([left, top, right, bottom]: [f64; 4], degrees: f64) -> [f64; 4] {
    // Sines differ in their last bits from one maths library to the next, and the ROM must not.
    let steady = |value: f64| (value * 65536.0).round() / 65536.0;
    let (sin, cos) = (
        steady(degrees.to_radians().sin()),
        steady(degrees.to_radians().cos()),
    );
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    corners
        .into_iter()
        .map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
        .fold(
            [f64::MAX, f64::MAX, f64::MIN, f64::MIN],
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            },
        )
}
