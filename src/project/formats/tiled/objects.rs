//! Reads a map's objects, with what they inherit from their templates and tiles.

use std::rc::Rc;

use super::cache::{Cache, Template};
use super::element::Element;
use super::gid::Gid;
use super::layers::{FlatLayer, round};
use super::tileset::{Tileset, Tilesets};
use super::types::Types;
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{MapObject, Metadata, Outline};
use crate::project::properties::Entry;
use crate::project::{Context, Diagnostic, Place, Properties, limits};

/// Reads the map's objects. Each one that has a fault is `None`.
pub(super) fn read(
    cx: &Context,
    map: &Element,
    layers: &[FlatLayer],
    tilesets: &Tilesets,
    cache: &mut Cache,
) -> Vec<Option<MapObject>> {
    let groups = layers
        .iter()
        .filter(|layer| layer.element.tag == "objectgroup");
    let elements: Vec<_> = groups
        .flat_map(|layer| {
            layer
                .element
                .all("object")
                .map(move |element| (layer, element))
        })
        .collect();
    if elements.len() > limits::OBJECTS {
        let message = format!(
            "the map has {} objects, and the limit is {}",
            elements.len(),
            limits::OBJECTS
        );
        cx.report(map.error(message).help("split it into levels"));
        return vec![None];
    }
    let read = |(layer, element): (&FlatLayer, &Element)| {
        if !layer.visible {
            let message = format!(
                "layer `{}` is hidden, so its objects are left out",
                layer.element.name()
            );
            cx.report(
                layer
                    .element
                    .warning(message)
                    .help("show the layer, or delete it"),
            );
            return None;
        }
        let template = match element.path("template") {
            None => None,
            Some(path) => match cache.template(&path, &element.place) {
                None => return Some(None),
                found => found,
            },
        };
        Instance { element, template }
            .object(cx, tilesets, layer, &cache.types)
            .transpose()
            .map(|object| cx.ok(object))
    };
    elements.into_iter().filter_map(read).collect()
}

/// An instance is an object with the template that fills in what it does not say.
struct Instance<'a> {
    element: &'a Element,
    template: Option<Rc<Template>>,
}

/// A tile object shows this tile in the editor.
struct ObjectTile<'a> {
    tileset: &'a Tileset,
    element: Option<&'a Element>,
    size: (i32, i32),
    flips: Flips,
}

impl Instance<'_> {
    fn elements(&self) -> impl Iterator<Item = &Element> {
        std::iter::once(self.element).chain(self.template.as_ref().map(|template| &template.object))
    }

    /// The element that gives an attribute.
    fn with(&self, attribute: &str) -> &Element {
        self.elements()
            .find(|element| element.get(attribute).is_some())
            .unwrap_or(self.element)
    }

    fn number(&self, attribute: &str) -> Result<f64, Diagnostic> {
        self.with(attribute)
            .number(attribute)
            .map(Option::unwrap_or_default)
    }

    fn is(&self, shape: &str) -> bool {
        self.elements()
            .any(|element| element.child(shape).is_some())
    }

    /// Returns the corners of a polygon or a polyline. It has none if they cannot be read.
    fn corners(&self) -> Option<Vec<[i32; 2]>> {
        #[derive(serde::Deserialize)]
        struct Corner {
            x: f64,
            y: f64,
        }
        let of_xml = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            let (x, y) = (x.parse().ok()?, y.parse().ok()?);
            Some(Corner { x, y })
        };
        let shape =
            (self.elements()).find_map(|it| it.child("polygon").or(it.child("polyline")))?;
        let corners: Option<Vec<Corner>> = match shape.text.starts_with('[') {
            true => serde_json::from_str(&shape.text).ok(),
            false => shape.text.split_whitespace().map(of_xml).collect(),
        };
        let corners = corners.unwrap_or_default();
        let closing = corners.first().filter(|_| shape.tag == "polygon");
        let whole = |corner: &Corner| [corner.x, corner.y].map(round);
        Some(corners.iter().chain(closing).map(whole).collect())
    }

    /// Returns `None` for a hidden object, which is left out.
    fn object(
        &self,
        cx: &Context,
        tilesets: &Tilesets,
        layer: &FlatLayer,
        types: &Types,
    ) -> Result<Option<MapObject>, Diagnostic> {
        let id = self.element.integer("id", 0..=u32::MAX)?;
        let place = id.map_or_else(
            || self.element.place.clone(),
            |id| self.element.place.object(id),
        );
        if self.with("visible").flag("visible")? == Some(false) {
            cx.report(
                Diagnostic::warning(place, "the object is hidden, so it is left out")
                    .help("show it, or delete it"),
            );
            return Ok(None);
        }
        let tile = self.tile(tilesets, &place)?;
        let tile_element = tile.as_ref().and_then(|tile| tile.element);
        let name = self.with("name").get("name");
        let class = self.elements().chain(tile_element).find_map(Element::class);
        let defaults = class.and_then(|class| types.defaults(class, "object"));
        let flips = tile.as_ref().map_or(Flips::empty(), |tile| tile.flips);
        let rotation = self.number("rotation")? % 360.0;
        let [left, top, right, bottom] = turned(self.bounds(tile.as_ref())?, rotation);
        let x = self.number("x")? + layer.offset.0 + (left + right) / 2.0;
        let y = self.number("y")? + layer.offset.1 + bottom;
        let outline = if self.is("text") {
            Outline::Text
        } else if let Some(corners) = self.corners() {
            Outline::Path(corners)
        } else {
            Outline::Box
        };
        Ok(Some(MapObject {
            metadata: Metadata {
                name: name.unwrap_or_default().into(),
                class: class.map(str::to_owned),
                properties: defaults
                    .cloned()
                    .unwrap_or_default()
                    .overlaid(&self.properties(tile_element, &place)),
                place,
            },
            outline,
            x: round(x),
            y: round(y),
            width: round(right - left),
            height: round(bottom - top),
            is_mirrored: flips.contains(Flips::HORIZONTAL),
            is_translucent: self
                .with("opacity")
                .number("opacity")?
                .is_some_and(|opacity| opacity < 1.0),
            is_turned: rotation != 0.0 || flips.intersects(Flips::VERTICAL | Flips::DIAGONAL),
        }))
    }

    fn tile<'a>(
        &'a self,
        map_tilesets: &'a Tilesets,
        place: &Place,
    ) -> Result<Option<ObjectTile<'a>>, Diagnostic> {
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
            Some(template) if self.element.get("gid").is_none() => &template.tilesets,
            _ => map_tilesets,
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
        Ok(Some(ObjectTile {
            tileset,
            element: tileset.tile(id),
            size,
            flips: gid.flips(),
        }))
    }

    /// Returns the object's left, top, right and bottom, from its position and before it is turned.
    fn bounds(&self, tile: Option<&ObjectTile>) -> Result<[f64; 4], Diagnostic> {
        let (width, height) = (self.number("width")?, self.number("height")?);
        let Some(ObjectTile { tileset, size, .. }) = tile else {
            return Ok(if self.is("point") {
                [0.0; 4]
            } else {
                [0.0, 0.0, width, height]
            });
        };
        let alignment = tileset
            .element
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

    fn properties(&self, tile: Option<&Element>, place: &Place) -> Properties {
        let inherited = tile
            .into_iter()
            .chain(self.template.as_ref().map(|template| &template.object));
        let inherited = inherited.fold(Properties::default(), |under, element| {
            under.overlaid(&element.properties)
        });
        let own = self.element.properties.entries.iter().map(|entry| {
            Entry {
                place: entry.place.within(place),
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

/// Returns the bounds of an outline that is turned clockwise about the origin.
fn turned([left, top, right, bottom]: [f64; 4], degrees: f64) -> [f64; 4] {
    // Sines differ in their last bits from one maths cache to the next, and the ROM must not.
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
