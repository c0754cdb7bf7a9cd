//! Reads the entities whose class is a kind of tile, such as a ladder that is stretched to its height.

use std::collections::HashMap;
use std::rc::Rc;

use super::project::Project;
use super::scenery::neutral;
use super::schema::Entity;
use super::tiles::Tiles;
use super::{Layer, entities, json, once};
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{self, Metadata, TileRef};
use crate::project::formats::picture::{Picture, SubImage};
use crate::project::geometry::points;
use crate::project::{Context, Diagnostic, Place, Rect, limits};

/// This is what game.toml makes of such a class.
pub(in crate::project) struct Terrain {
    /// Whether it can break or open, and so show the scenery behind it.
    pub is_block: bool,
    /// This is drawn in place of the entity's own tile.
    pub picture: Option<Rc<Picture>>,
}

/// Says whether a class of entity is terrain.
pub(in crate::project) type TerrainOf<'a> = &'a dyn Fn(&str) -> Option<Terrain>;

pub(super) struct Reader<'a> {
    pub cx: &'a Context<'a>,
    pub project: &'a Project,
    pub level: &'a Place,
    pub terrain_of: TerrainOf<'a>,
    /// The level has this many tiles so far.
    pub count: usize,
}

impl Reader<'_> {
    /// Returns a layer that draws the terrain of an entity layer, and one that has its kinds.
    pub fn read(
        &mut self,
        layer: &Layer,
        tiles: &mut Tiles,
    ) -> Result<Vec<map::Layer>, Diagnostic> {
        let (mut drawn, mut kinds, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        let loose = |at: Rect, tile| (at.x, at.y + at.h, TileRef::new(tile, Flips::empty()));
        for entity in (layer.instance.entity_instances.iter()).filter(|_| layer.is_shown()) {
            let class = &entity.identifier;
            let Some(terrain) = (self.terrain_of)(class) else {
                continue;
            };
            let place = entities::place(self.level, entity)?;
            let bounds = bounds(&place, entity)?;
            self.warn_of_fields(&place, entity);
            let metadata = |has_kind: bool| Metadata {
                place: place.clone(),
                name: format!("`{class}`"),
                class: has_kind.then(|| class.clone()),
                ..Metadata::default()
            };
            let size = [bounds.w, bounds.h];
            kinds.push(loose(bounds, tiles.add_value(metadata(true), size)?));
            let Some((tileset, image)) = self.look(&place, entity, &terrain, tiles)? else {
                continue;
            };
            for at in self.repeats(&place, image.area, bounds)? {
                let area = Rect {
                    w: at.w,
                    h: at.h,
                    ..image.area
                };
                let key = (class, tileset, [area.x, area.y, area.w, area.h]);
                let tile = *known.entry(key).or_insert_with(|| {
                    let image = SubImage {
                        area,
                        ..image.clone()
                    };
                    tiles.add_tile(metadata(terrain.is_block), tileset, image, false)
                });
                drawn.push(loose(at, tile));
            }
        }
        let layers = [neutral(layer, drawn, false), neutral(layer, kinds, true)];
        let with_the_level = |layer| map::Layer {
            parallax: [1.0; 2],
            ..layer
        };
        Ok(layers.into_iter().flatten().map(with_the_level).collect())
    }

    fn warn_of_fields(&self, place: &Place, entity: &Entity) {
        let mut values = entity.field_instances.iter().map(|it| it.value.get());
        if values.any(|value| !matches!(value, "null" | "[]")) {
            let class = &entity.identifier;
            let message = format!("`{class}` is a kind of tile, so its fields do nothing");
            let warning = Diagnostic::warning(place.clone(), message).help("remove them");
            self.cx.report(once(warning));
        }
    }

    /// Returns the picture that fills an entity, and the index of its tileset.
    fn look(
        &self,
        place: &Place,
        entity: &Entity,
        terrain: &Terrain,
        tiles: &mut Tiles,
    ) -> Result<Option<(usize, SubImage)>, Diagnostic> {
        if let Some(picture) = &terrain.picture {
            return Ok(Some(tiles.whole(picture)));
        }
        let Some(tile) = &entity.tile else {
            return Ok(None);
        };
        let mut defs = self.project.tilesets.iter();
        let def = (defs.find(|def| def.uid == tile.tileset_uid))
            .ok_or_else(|| json::damaged(place, "the project does not define its tileset"))?;
        if def.rel_path.is_none() {
            let class = &entity.identifier;
            let message =
                format!("`{class}` is invisible, as LDtk's built-in icons cannot be drawn");
            let help = format!(
                "give it a tile of your own, or under [classes] write `{class} = {{ kind = \"...\", picture = \"...\" }}`"
            );
            let warning = Diagnostic::warning(place.clone(), message).help(help);
            self.cx.report(once(warning));
            return Ok(None);
        }
        let tileset = tiles.open(self.cx, self.project, def)?;
        let (x, y, w, h) = (tile.x, tile.y, tile.w, tile.h);
        let image = tileset.part(Rect { x, y, w, h }, || place.clone())?;
        Ok(Some((tileset.index, image)))
    }

    /// Covers `bounds` with copies of a tile, of which the last are cut off.
    fn repeats(
        &mut self,
        place: &Place,
        tile: Rect,
        bounds: Rect,
    ) -> Result<impl Iterator<Item = Rect> + use<>, Diagnostic> {
        let (w, h) = ((bounds.w - 1) / tile.w + 1, (bounds.h - 1) / tile.h + 1);
        self.count += w as usize * h as usize;
        let what = "tiles and IntGrid cells";
        json::at_most(place, self.count, limits::LOOSE_TILES, what)?;
        let copy = move |(column, row)| Rect {
            x: bounds.x + column * tile.w,
            y: bounds.y + row * tile.h,
            ..tile
        };
        Ok(points(Rect { x: 0, y: 0, w, h }).filter_map(move |at| bounds.intersection(copy(at))))
    }
}

/// Returns an entity's box, in the pixels of its layer.
fn bounds(place: &Place, entity: &Entity) -> Result<Rect, Diagnostic> {
    let [x, y] = json::near(place, entity.px, "its position")?;
    let side = |side| json::in_range(place, side, 1..=limits::TILE_SIDE, "its size");
    let (w, h) = (side(entity.width)?, side(entity.height)?);
    Ok(Rect {
        x: x + entities::from_pivot(0.0, entity.pivot[0], w),
        y: y + entities::from_pivot(0.0, entity.pivot[1], h),
        w,
        h,
    })
}
