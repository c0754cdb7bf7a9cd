//! Reads Tiled's maps, with their tilesets and templates, into neutral maps.

mod cache;
mod data;
mod element;
mod gid;
mod json;
mod layers;
mod near_collision;
mod objects;
mod project;
mod scenery;
mod tileset;
mod types;
mod world;
mod xml;

use std::rc::Rc;

use super::map::{Grid, Map};
use super::picture::Rgb;
use crate::project::paths::stem;
use crate::project::{Context, Diagnostic, Place, Properties, limits};
use cache::Cache;
use element::Element;
use tileset::Tileset;
pub(in crate::project) use world::{WorldMap, read_world};

pub(in crate::project) struct MapReader<'a> {
    cx: &'a Context<'a>,
    cache: Cache<'a>,
}

impl<'a> MapReader<'a> {
    /// Makes a reader for the maps at `paths`, which share the classes of one Tiled project.
    pub fn new(cx: &'a Context<'a>, paths: &[String]) -> Self {
        Self {
            cx,
            cache: Cache::new(cx, project::types(cx, paths)),
        }
    }

    /// Returns the properties that the editor gives to every object of a class.
    pub fn class_defaults(&self, class: &str) -> Option<&Properties> {
        self.cache.types.defaults(class, "object")
    }

    /// Reads the map that `from` names. Its faults are reported.
    pub fn read(&mut self, path: &str, from: &Place) -> Option<Map> {
        let cx = self.cx;
        let root = &cx.ok(self.cache.document(path, "map", from))?;
        let (grid, layers) = (cx.ok(grid(root)), cx.ok(layers::flatten(cx, root)));
        let tilesets = self.cache.tilesets(root)?;
        let (grid, layers) = (grid?, layers?);
        near_collision::warn(cx, &layers);
        let types = self.cache.types.clone();
        let used = layers
            .iter()
            .filter(|layer| layer.visible || layer.is_collision());
        let tileset = |(_, tileset): &(_, Rc<Tileset>)| tileset.element.metadata(&types, "tileset");
        let origin = |name| cx.ok(root.number(name)).map(Option::unwrap_or_default);
        Some(Map {
            name: stem(path).into(),
            metadata: root.metadata(&types, "map"),
            backdrop: root.get("backgroundcolor").and_then(Rgb::parse),
            parallax_origin: [origin("parallaxoriginx")?, origin("parallaxoriginy")?],
            scenery: scenery::read(cx, &grid, &layers, &tilesets, &types),
            layer_metadata: used
                .map(|layer| layer.element.metadata(&types, "layer"))
                .collect(),
            tileset_metadata: tilesets.0.iter().map(tileset).collect(),
            objects: objects::read(cx, root, &layers, &tilesets, &mut self.cache),
            grid,
        })
    }
}

fn grid(map: &Element) -> Result<Grid, Diagnostic> {
    if let Some(other) = map
        .get("orientation")
        .filter(|&orientation| orientation != "orthogonal")
    {
        return Err(map
            .error(format!("the map is {other}"))
            .help("set its Orientation to Orthogonal in Map Properties"));
    }
    let side = |name| map.required(name, 1..=limits::TILE_SIDE);
    let count = |name| map.required(name, 1..=i32::MAX);
    let tile_size = [side("tilewidth")?, side("tileheight")?];
    let size = match map.flag("infinite")? {
        Some(true) => None,
        _ => Some([count("width")?, count("height")?]),
    };
    let order = map.get("renderorder").unwrap_or_default();
    Ok(Grid {
        leftward: order.starts_with("left"),
        upward: order.ends_with("up"),
        ..Grid::new(&map.place, tile_size, size)?
    })
}
