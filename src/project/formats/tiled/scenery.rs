//! Reads a map's tile and image layers, and looks up the tiles that they use.

use std::collections::BTreeMap;

use super::data;
use super::gid::Gid;
use super::layers::FlatLayer;
use super::tileset::{Tilesets, whole_image};
use super::types::Types;
use crate::project::formats::all_or_none;
use crate::project::formats::map::{
    Chunk, Grid, Layer, LayerContent, Metadata, Scenery, TileRef, TilesetTile,
};
use crate::project::geometry::points;
use crate::project::{Context, Diagnostic, Place, limits};

/// This many bad tiles of one layer are worth naming.
const MAX_TILE_FAULTS: usize = 5;

struct SceneryReader<'a> {
    cx: &'a Context<'a>,
    grid: &'a Grid,
    tilesets: &'a Tilesets,
    types: &'a Types,
    tiles: Vec<TilesetTile>,
    /// Maps a tile's global ID to its index in `tiles`, or to `None` once its fault is reported.
    indices: BTreeMap<u32, Option<usize>>,
    /// The map's layers may hold this many more tiles.
    room: usize,
}

/// Returns `None` if there are faults, which are reported.
pub(super) fn read(
    cx: &Context,
    grid: &Grid,
    layers: &[FlatLayer],
    tilesets: &Tilesets,
    types: &Types,
) -> Option<Scenery> {
    let mut reader = SceneryReader {
        cx,
        grid,
        tilesets,
        types,
        tiles: Vec::new(),
        indices: BTreeMap::new(),
        room: limits::MAP_TILES,
    };
    let used = layers
        .iter()
        .filter(|layer| layer.visible || layer.is_collision());
    let layers = all_or_none(
        used.filter_map(|layer| reader.layer(layer).transpose().map(|layer| cx.ok(layer))),
    )?;
    reader
        .indices
        .values()
        .all(Option::is_some)
        .then(|| Scenery {
            tilesets: (tilesets.0.iter())
                .map(|(_, tileset)| tileset.slicing())
                .collect(),
            tiles: reader.tiles,
            layers,
        })
}

impl SceneryReader<'_> {
    /// Returns `None` for a layer that has nothing to draw.
    fn layer(&mut self, layer: &FlatLayer) -> Result<Option<Layer>, Diagnostic> {
        let element = layer.element;
        let image = element
            .child("image")
            .filter(|image| image.get("source").is_some() || image.child("data").is_some());
        let repeats = |name| element.flag(name).map(|flag| flag == Some(true));
        let content = match (element.tag.as_str(), image) {
            ("layer", _) => LayerContent::Tiles(self.chunks(layer)?),
            ("imagelayer", Some(image)) => LayerContent::Image(
                whole_image(self.cx, image)?,
                (repeats("repeatx")?, repeats("repeaty")?),
            ),
            _ => return Ok(None),
        };
        Ok(Some(Layer {
            place: element.place.clone(),
            name: element.name().into(),
            properties: element.metadata(self.types, "layer").properties,
            offset: layer.shift(),
            parallax: layer.parallax,
            content,
        }))
    }

    fn chunks(&mut self, layer: &FlatLayer) -> Result<Vec<Chunk>, Diagnostic> {
        let element = layer.element;
        let is_infinite = self.grid.bounds.is_none();
        let (mut chunks, mut faults) = (Vec::new(), 0);
        for (area, gids) in data::chunks(element, is_infinite, self.grid.reach(), &mut self.room)? {
            let slot = |((column, row), gid): ((i32, i32), Gid)| {
                if gid.id() == 0 || faults == MAX_TILE_FAULTS {
                    return TileRef::default();
                }
                let index = self.indices.get(&gid.id()).copied().unwrap_or_else(|| {
                    let tile = self.tile(gid, element.name(), element.place.cell(column, row));
                    let index = self.cx.ok(tile).map(|tile| {
                        self.tiles.push(tile);
                        self.tiles.len() - 1
                    });
                    faults += usize::from(index.is_none());
                    self.indices.insert(gid.id(), index);
                    index
                });
                index.map_or_else(TileRef::default, |index| TileRef::new(index, gid.flips()))
            };
            chunks.push(Chunk {
                area,
                slots: points(area).zip(gids).map(slot).collect(),
            });
        }
        Ok(chunks)
    }

    /// Looks up a tile where it is first used.
    fn tile(&self, gid: Gid, layer: &str, used_at: Place) -> Result<TilesetTile, Diagnostic> {
        let unknown = || {
            let message = format!(
                "layer `{layer}` has tile {}, which is in none of the map's tilesets",
                gid.id()
            );
            Diagnostic::error(used_at.clone(), message)
                .help("paint over it, or restore the tileset that had it")
        };
        let (index, tileset, id) = self.tilesets.find(gid).ok_or_else(unknown)?;
        let image = tileset.image(self.cx, id)?.ok_or_else(unknown)?;
        if tileset.element.get("tilerendersize") == Some("grid")
            && (image.area.w, image.area.h) != (self.grid.tile_width, self.grid.tile_height)
        {
            let message = "the tileset's tiles are scaled to the map's grid, and Toehold does not scale pictures";
            return Err(tileset
                .element
                .error(message)
                .help("set its Tile Render Size to Tile Size"));
        }
        let described = tileset.tile(id);
        let child = |tag| described.and_then(|tile| tile.child(tag));
        let animation = tileset.animation(self.cx, id, &image)?;
        Ok(TilesetTile {
            metadata: Metadata {
                name: id.to_string(),
                ..described
                    .map(|tile| tile.metadata(self.types, "tile"))
                    .unwrap_or_default()
            },
            tileset: index,
            is_value: false,
            image,
            offset: tileset.offset,
            animation,
            has_collision_shapes: child("objectgroup")
                .is_some_and(|shapes| shapes.child("object").is_some()),
        })
    }
}
