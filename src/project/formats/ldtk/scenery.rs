//! Reads a level's tile, auto and IntGrid layers.

use std::collections::HashMap;
use std::collections::hash_map::Entry as Slot;
use std::sync::Arc;

use super::project::Project;
use super::schema::Level;
use super::terrain::{self, TerrainOf};
use super::tiles::Tiles;
use super::{Layer, background, json};
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{
    self, LayerContent, LooseTiles, Metadata, Scenery, TileRef, names_collision_layer,
};
use crate::project::properties::{Entry, Origin, Value};
use crate::project::{Context, Diagnostic, Place, Properties, Rect, fold, limits};

/// LDtk has no fields on layers, so a tag stands for this property.
const FRONT: &str = "front";

/// Returns the scenery, and the metadata of its tilesets.
pub(super) fn read(
    cx: &Context,
    project: &Project,
    place: &Place,
    level: &Level,
    layers: &[Layer],
    terrain_of: TerrainOf,
) -> Result<(Scenery, Vec<Metadata>), Diagnostic> {
    let count = (layers.iter().map(|layer| layer.instance))
        .map(|it| it.int_grid_csv.len() + it.auto_layer_tiles.len() + it.grid_tiles.len())
        .sum();
    json::at_most(place, count, limits::LOOSE_TILES, "tiles and IntGrid cells")?;
    let mut reader = Reader {
        cx,
        project,
        bounds: Rect {
            x: 0,
            y: 0,
            w: level.px_wid,
            h: level.px_hei,
        },
        tiles: Tiles::default(),
    };
    let mut terrain = terrain::Reader {
        cx,
        project,
        level: place,
        terrain_of,
        count,
    };
    let mut read = Vec::from_iter(background::read(cx, place, level)?);
    for layer in layers {
        read.extend(reader.drawn(layer)?);
        read.extend(reader.values(layer)?);
        read.extend(terrain.read(layer, &mut reader.tiles)?);
    }
    if !read.is_empty() && read.iter().all(map::Layer::is_collision) {
        let message = "the level is blank, as the colours of IntGrid values are not drawn";
        let help = "give the layer a tileset and rules, or paint a layer of tiles";
        cx.report(Diagnostic::warning(place.clone(), message).help(help));
    }
    let scenery = Scenery {
        layers: read,
        ..reader.tiles.scenery
    };
    Ok((scenery, reader.tiles.tileset_metadata))
}

struct Reader<'a> {
    cx: &'a Context<'a>,
    project: &'a Project,
    bounds: Rect,
    tiles: Tiles,
}

impl Reader<'_> {
    /// Reads the tiles that were painted on a layer, or that its rules have placed.
    fn drawn(&mut self, layer: &Layer) -> Result<Option<map::Layer>, Diagnostic> {
        let (it, def) = (layer.instance, layer.def);
        let is_collision = names_collision_layer(&it.identifier) && !it.grid_tiles.is_empty();
        if it.auto_layer_tiles.is_empty() && it.grid_tiles.is_empty()
            || !layer.is_shown() && !is_collision
        {
            return Ok(None);
        }
        let tileset = self.tiles.tileset(self.cx, self.project, layer)?;
        // The pivot places a tile that is larger or smaller than the layer's grid.
        let [left, top] = [def.tile_pivot_x, def.tile_pivot_y]
            .map(|pivot| (pivot.clamp(0.0, 1.0) * f64::from(it.side - tileset.side)) as i32);
        let (mut tiles, mut is_translucent) = (Vec::new(), false);
        for tile in it.auto_layer_tiles.iter().chain(&it.grid_tiles) {
            let [x, y] = json::near(&layer.place, tile.px, "the position of a tile")?;
            let cell = || (layer.place).cell(x.div_euclid(it.side), y.div_euclid(it.side));
            let mut flips = Flips::empty();
            flips.set(Flips::HORIZONTAL, tile.flips & 1 != 0);
            flips.set(Flips::VERTICAL, tile.flips & 2 != 0);
            let alpha = match is_collision {
                true => 1.0,
                false => it.opacity * tile.alpha.unwrap_or(1.0),
            };
            is_translucent |= alpha < 1.0;
            let covered = Rect {
                x: it.offset_x + x + left,
                y: it.offset_y + y + top,
                w: tileset.side,
                h: tileset.side,
            };
            // LDtk too shows nothing beyond the level's edge, where rules often put tiles.
            if alpha >= 0.5 && self.bounds.intersection(covered).is_some() {
                let index = self.tiles.tile(&tileset, tile, cell)?;
                tiles.push((x + left, y + top + covered.h, TileRef::new(index, flips)));
            }
        }
        let warn = |message: &str, help: &str| {
            let place = json::named(&self.project.place, "layer", &it.identifier);
            place.map(|place| (self.cx).report(Diagnostic::warning(place, message).help(help)))
        };
        if is_translucent {
            warn(
                "a Game Boy cannot show partly transparent tiles: those under half opaque are left out, the others drawn in full",
                "set the opacity of the layer and of its rules to 100%, or hide it",
            )?;
        }
        if def.parallax_scaling && def.parallax_factor_x != 0.0 {
            warn(
                "the layer is drawn at its full size, although its parallax scales it",
                "turn its parallax scaling off, so that LDtk shows what the game does",
            )?;
        }
        Ok(neutral(layer, tiles, is_collision))
    }

    /// Reads the values of an IntGrid layer, which count even while it is hidden.
    fn values(&mut self, layer: &Layer) -> Result<Option<map::Layer>, Diagnostic> {
        let (it, count) = (layer.instance, layer.instance.int_grid_csv.len() as u64);
        if count == 0 {
            return Ok(None);
        }
        let (columns, rows) = (it.columns, it.rows);
        let reach = u64::from(columns.max(rows)) * it.side as u64;
        if count != u64::from(columns) * u64::from(rows) || reach > limits::DISTANCE as u64 {
            let cause = format!("the layer has {count} values for {columns}x{rows} cells");
            return Err(json::damaged(&layer.place, cause));
        }
        let (mut tiles, mut known) = (Vec::new(), HashMap::new());
        for (at, &value) in (0..).zip(&it.int_grid_csv).filter(|&(_, &it)| it != 0) {
            let (column, row) = ((at % columns) as i32, (at / columns) as i32);
            let index = match known.entry(value) {
                Slot::Occupied(known) => *known.get(),
                Slot::Vacant(new) => {
                    let cell = layer.place.cell(column, row);
                    *new.insert(self.tiles.value(self.project, layer, value, &cell)?)
                }
            };
            let tile = TileRef::new(index, Flips::empty());
            tiles.push((column * it.side, (row + 1) * it.side, tile));
        }
        Ok(neutral(layer, tiles, true))
    }
}

/// Makes the neutral layer, unless it would be empty.
pub(super) fn neutral(
    layer: &Layer,
    tiles: Vec<(i32, i32, TileRef)>,
    is_collision: bool,
) -> Option<map::Layer> {
    let (it, def) = (layer.instance, layer.def);
    let mut properties = Properties::empty(layer.place.clone());
    if !is_collision && def.ui_filter_tags.iter().any(|tag| fold(tag) == FRONT) {
        properties.entries.push(Arc::new(Entry {
            key: FRONT.into(),
            place: layer.place.clone(),
            value: Value::Bool(true),
            origin: Origin::Map,
        }));
    }
    (!tiles.is_empty()).then(|| map::Layer {
        place: layer.place.clone(),
        name: it.identifier.clone(),
        properties,
        offset: (it.offset_x, it.offset_y),
        // LDtk's factor says how much a layer lags behind the level.
        parallax: [1.0 - def.parallax_factor_x, 1.0 - def.parallax_factor_y],
        content: LayerContent::Loose(LooseTiles {
            side: it.side,
            is_collision,
            tiles,
        }),
    })
}
