//! Collects the tiles and the IntGrid values that a level uses, each once.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::project::Project;
use super::schema::{Tile, TilesetDef};
use super::{Layer, background, json};
use crate::project::formats::map::{
    Metadata, Scenery, Slicing, TilesetTile, names_collision_layer,
};
use crate::project::formats::picture::{Picture, SubImage};
use crate::project::paths::resolve;
use crate::project::properties::{Entry, Origin, Value};
use crate::project::{Context, Diagnostic, Place, Properties, Rect, fold, limits};

#[derive(Default)]
pub(super) struct Tiles {
    /// It has no layers yet.
    pub scenery: Scenery,
    pub tileset_metadata: Vec<Metadata>,
    /// The tilesets that are in use go by their `uid`.
    open: HashMap<i64, Rc<Tileset>>,
    /// A tile's index goes by that of its tileset, and its top left pixel there.
    known: HashMap<(usize, [i32; 2]), usize>,
    /// Each picture that game.toml gives an entity is a tileset, whose index goes by its file.
    wholes: HashMap<Arc<str>, usize>,
}

pub(super) struct Tileset {
    pub index: usize,
    place: Place,
    picture: Rc<Picture>,
    pub side: i32,
    /// Each enum value that a tile is tagged with is a property of it that is true.
    tags: HashMap<u32, Vec<Arc<Entry>>>,
}

impl Tileset {
    /// Returns some of its pixels. `user` gives the place where they are used.
    pub fn part(&self, area: Rect, user: impl Fn() -> Place) -> Result<SubImage, Diagnostic> {
        let (picture, Rect { x, y, w, h }) = (&self.picture, area);
        let fits = |from, length, all| length > 0 && (0..=all - length).contains(&from);
        if !fits(x, w, picture.width) || !fits(y, h, picture.height) {
            let message = format!(
                "the tile comes from ({x}, {y}) in `{}`, which is only {}x{}",
                picture.place.file, picture.width, picture.height
            );
            let help = "erase the tile, or restore the tileset's image";
            return Err(Diagnostic::error(user(), message).help(help));
        }
        Ok(SubImage {
            picture: picture.clone(),
            area,
            clear: None,
        })
    }
}

impl Tiles {
    /// Returns the tileset of a layer that has tiles.
    pub fn tileset(
        &mut self,
        cx: &Context,
        project: &Project,
        layer: &Layer,
    ) -> Result<Rc<Tileset>, Diagnostic> {
        let mut defs = project.tilesets.iter();
        let def = (defs.find(|def| Some(def.uid) == layer.instance.tileset)).ok_or_else(|| {
            Diagnostic::error(layer.place.clone(), "the layer has tiles, and no tileset")
                .help("choose one in the layer's settings")
        })?;
        self.open(cx, project, def)
    }

    pub fn open(
        &mut self,
        cx: &Context,
        project: &Project,
        def: &TilesetDef,
    ) -> Result<Rc<Tileset>, Diagnostic> {
        if let Some(tileset) = self.open.get(&def.uid) {
            return Ok(tileset.clone());
        }
        let place = json::named(&project.place, "tileset", &def.identifier)?;
        let path = def.rel_path.as_ref().ok_or_else(|| {
            let message = "a layer draws with this tileset, which has no image file";
            Diagnostic::error(place.clone(), message)
                .help("pick an image for it; LDtk's built-in icons cannot be used")
        })?;
        let pixels = |n, least, what| json::in_range(&place, n, least..=limits::TILE_SIDE, what);
        let side = pixels(def.tile_grid_size, 1, "its grid size")?;
        let slicing = Slicing {
            tile_size: (side, side),
            margin: pixels(def.padding, 0, "its padding")?,
            spacing: pixels(def.spacing, 0, "its spacing")?,
        };
        if !def.custom_data.is_empty() {
            let message = "the custom data of its tiles does nothing";
            let help = "to give a tile a kind, tag it with an enum value such as `Solid`";
            cx.report(Diagnostic::warning(place.clone(), message).help(help));
        }
        let tileset = Rc::new(Tileset {
            picture: cx.picture(&resolve(&place.file, path), &place)?,
            tags: tags(&place, def)?,
            index: self.add_tileset(&place, &def.identifier, Some(slicing)),
            place,
            side,
        });
        self.open.insert(def.uid, tileset.clone());
        Ok(tileset)
    }

    /// Returns the index of a tileset whose one tile is a picture, and that tile.
    pub fn whole(&mut self, picture: &Rc<Picture>) -> (usize, SubImage) {
        let file = &picture.place.file;
        let known = self.wholes.get(file).copied();
        let index = known.unwrap_or_else(|| self.add_tileset(&picture.place, file, None));
        self.wholes.insert(file.clone(), index);
        let image = SubImage {
            picture: picture.clone(),
            area: picture.bounds(),
            clear: None,
        };
        (index, image)
    }

    fn add_tileset(&mut self, place: &Place, name: &str, slicing: Option<Slicing>) -> usize {
        self.scenery.tilesets.push(slicing);
        self.tileset_metadata.push(Metadata {
            place: place.clone(),
            name: name.into(),
            ..Metadata::default()
        });
        self.scenery.tilesets.len() - 1
    }

    /// Returns its index.
    pub fn add_tile(
        &mut self,
        metadata: Metadata,
        tileset: usize,
        image: SubImage,
        is_value: bool,
    ) -> usize {
        self.scenery.tiles.push(TilesetTile {
            metadata,
            tileset,
            image,
            offset: (0, 0),
            animation: Vec::new(),
            has_collision_shapes: false,
            is_value,
        });
        self.scenery.tiles.len() - 1
    }

    /// Returns the index of a tile. `cell` gives the place where it is used.
    pub fn tile(
        &mut self,
        tileset: &Tileset,
        tile: &Tile,
        cell: impl Fn() -> Place,
    ) -> Result<usize, Diagnostic> {
        if let Some(&index) = self.known.get(&(tileset.index, tile.src)) {
            return Ok(index);
        }
        let index = self.scenery.tiles.len();
        let most = limits::TILESET_TILES as usize;
        json::at_most(&cell(), index + 1, most, "different tiles")?;
        let ([x, y], w, h) = (tile.src, tileset.side, tileset.side);
        let image = tileset.part(Rect { x, y, w, h }, cell)?;
        let metadata = Metadata {
            place: tileset.place.clone(),
            name: tile.id.to_string(),
            class: None,
            properties: Properties {
                place: tileset.place.clone(),
                entries: tileset.tags.get(&tile.id).cloned().unwrap_or_default(),
            },
        };
        self.add_tile(metadata, tileset.index, image, false);
        self.known.insert((tileset.index, tile.src), index);
        Ok(index)
    }

    /// Adds a tile for a value of an IntGrid layer, and returns its index.
    pub fn value(
        &mut self,
        project: &Project,
        layer: &Layer,
        value: u32,
        cell: &Place,
    ) -> Result<usize, Diagnostic> {
        let name = &layer.instance.identifier;
        let mut values = layer.def.int_grid_values.iter();
        let def = values.find(|def| def.value == value).ok_or_else(|| {
            let message =
                format!("the cell has the value {value}, which its layer does not define");
            Diagnostic::error(cell.clone(), message).help("erase it, or add that value")
        })?;
        let mut groups = layer.def.int_grid_values_groups.iter();
        let group = groups.find(|group| Some(group.uid) == def.group_uid);
        let class = (def.identifier.as_deref())
            .or(group.and_then(|group| group.identifier.as_deref()))
            .unwrap_or(match names_collision_layer(name) {
                true => "solid",
                false => name,
            });
        // The place names no level, so that there is one warning for all of them.
        let place = json::named(&project.place, "layer", name)?;
        json::named(&place, "value", class)?;
        let metadata = Metadata {
            place,
            name: value.to_string(),
            class: Some(class.into()),
            properties: Properties::default(),
        };
        self.add_value(metadata, [layer.instance.side; 2])
    }

    /// Adds a tile that is never drawn, whose picture has a size and no pixels, and returns its index.
    pub fn add_value(&mut self, metadata: Metadata, size: [i32; 2]) -> Result<usize, Diagnostic> {
        let (place, most) = (&metadata.place, limits::TILESET_TILES as usize);
        json::at_most(place, self.scenery.tiles.len() + 1, most, "different tiles")?;
        let picture = background::made_of(place.clone(), size, Vec::new(), 2);
        let image = SubImage {
            area: picture.bounds(),
            picture: Rc::new(picture),
            clear: None,
        };
        let tileset = match self.scenery.tilesets.iter().position(Option::is_none) {
            Some(index) => index,
            None => self.add_tileset(place, &metadata.name, None),
        };
        Ok(self.add_tile(metadata, tileset, image, true))
    }
}

fn tags(place: &Place, def: &TilesetDef) -> Result<HashMap<u32, Vec<Arc<Entry>>>, Diagnostic> {
    let mut tags: HashMap<_, Vec<_>> = HashMap::new();
    for tag in &def.enum_tags {
        let entry = Arc::new(Entry {
            place: json::named(place, "enum value", &tag.enum_value_id)?,
            key: fold(&tag.enum_value_id),
            value: Value::Bool(true),
            origin: Origin::Map,
        });
        for &id in &tag.tile_ids {
            let own = tags.entry(id).or_default();
            own.push(entry.clone());
            json::at_most(place, own.len(), limits::PROPERTIES, "tags on one tile")?;
        }
    }
    Ok(tags)
}
