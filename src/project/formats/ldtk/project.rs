//! Opens an LDtk project: its definitions, and the list of its levels.

use std::cell::Cell;
use std::collections::HashMap;

use super::json::{self, at_most};
use super::schema::{FieldDef, Header, LayerDef, Layout, Level, Root, TilesetDef, World};
use crate::project::{Context, Diagnostic, Place, Rect, fold, limits};

pub(super) struct Project {
    pub place: Place,
    pub layers: Vec<LayerDef>,
    pub tilesets: Vec<TilesetDef>,
    /// The fields of all entities, and of levels, go by their `uid`.
    pub fields: HashMap<i64, FieldDef>,
    pub levels: Vec<Member>,
    /// So many entities, fields and items of arrays have been read.
    elements: Cell<usize>,
}

/// A member is a level as its project lists it.
pub(super) struct Member {
    /// The game knows the level by this name.
    pub name: String,
    pub place: Place,
    pub level: Level,
    /// A level of a linear layout has none.
    pub position: Option<Position>,
}

#[derive(Clone, Copy)]
pub(in crate::project) struct Position {
    /// Only levels of the same world and depth can touch.
    pub plane: (usize, i32),
    pub bounds: Rect,
}

impl Project {
    /// `bytes` counts the text of all the projects that have been opened.
    pub fn open(
        cx: &Context,
        path: &str,
        from: &Place,
        bytes: &mut usize,
    ) -> Result<Self, Diagnostic> {
        let (place, text) = (Place::file(path), cx.files.text(path, from)?);
        *bytes += text.len();
        let what = "bytes in the game's `.ldtk` files";
        at_most(&place, *bytes, limits::LDTK_BYTES, what)?;
        check_version(&place, json::parse(path, &text)?)?;
        let root: Root = json::parse(path, &text)?;
        let defs = root.defs;
        check_definitions(&place, &defs.layers, &defs.tilesets)?;
        let of_entities = defs.entities.into_iter().flat_map(|it| it.field_defs);
        let fields = Vec::from_iter(of_entities.chain(defs.level_fields));
        at_most(&place, fields.len(), limits::ELEMENTS, "fields")?;
        let own = World {
            identifier: String::new(),
            world_layout: root.world_layout,
            levels: root.levels,
        };
        let mut worlds = root.worlds;
        worlds.insert(0, own);
        Ok(Self {
            levels: members(&place, worlds)?,
            place,
            layers: defs.layers,
            tilesets: defs.tilesets,
            fields: fields.into_iter().map(|it| (it.uid, it)).collect(),
            elements: Cell::new(0),
        })
    }

    /// Counts entities, fields or items of an array toward the project's limit.
    pub fn count(&self, more: usize) -> Result<(), Diagnostic> {
        let count = self.elements.get() + more;
        self.elements.set(count);
        if count <= limits::ELEMENTS {
            return Ok(());
        }
        let message = format!(
            "the project has more than {} entities, fields and items of arrays",
            limits::ELEMENTS
        );
        Err(Diagnostic::error(self.place.clone(), message).help("use fewer"))
    }
}

fn check_version(place: &Place, header: Header) -> Result<(), Diagnostic> {
    let (message, help) = match header.json_version {
        Some(version) if version.starts_with("1.") => return Ok(()),
        Some(version) => (
            format!("the project is from LDtk {version}, and Toehold reads those of LDtk 1"),
            "save it from LDtk 1.5",
        ),
        None => (
            "this is not an LDtk project, as it has no `jsonVersion`".into(),
            "name the `.ldtk` file that LDtk saved",
        ),
    };
    Err(Diagnostic::error(place.clone(), message).help(help))
}

fn check_definitions(
    place: &Place,
    layers: &[LayerDef],
    tilesets: &[TilesetDef],
) -> Result<(), Diagnostic> {
    at_most(place, layers.len(), limits::LAYERS, "layers")?;
    at_most(place, tilesets.len(), limits::TILESETS, "tilesets")?;
    let count = |of: fn(&LayerDef) -> usize| layers.iter().map(of).sum();
    let values = count(|it| it.int_grid_values.len() + it.int_grid_values_groups.len());
    let what = "IntGrid values and groups";
    at_most(place, values, limits::GRID_VALUES, what)?;
    let tags = count(|it| it.ui_filter_tags.len());
    at_most(place, tags, limits::GRID_VALUES, "tags on layers")?;
    let tags = tilesets.iter().flat_map(|it| &it.enum_tags);
    let tagged = tags.map(|tag| tag.tile_ids.len().max(1)).sum();
    let most = limits::TILESET_TILES as usize;
    at_most(place, tagged, most, "enum tags on tiles")
}

/// Lists the levels of all worlds. One whose name another world has too gets its world's in front.
fn members(file: &Place, worlds: Vec<World>) -> Result<Vec<Member>, Diagnostic> {
    let levels = || worlds.iter().flat_map(|world| &world.levels);
    at_most(file, levels().count(), limits::LEVELS, "levels")?;
    let names = Vec::from_iter(levels().map(|level| fold(&level.identifier)));
    if names.is_empty() {
        let error = Diagnostic::error(file.clone(), "the project has no levels");
        return Err(error.help("add one in LDtk's world view"));
    }
    let mut members = Vec::new();
    for (index, world) in worlds.into_iter().enumerate() {
        let within = match &*world.identifier {
            "" => file.clone(),
            name => json::named(file, "world", name)?,
        };
        let is_spatial = matches!(world.world_layout, Some(Layout::Free | Layout::GridVania));
        for level in world.levels {
            let place = json::named(&within, "level", &level.identifier)?;
            let folded = fold(&level.identifier);
            let is_shared = names.iter().filter(|&name| *name == folded).count() > 1;
            let [x, y] = json::near(&place, [level.world_x, level.world_y], "its position")?;
            let side = |side| json::in_range(&place, side, 1..=limits::DISTANCE, "its size");
            let (w, h) = (side(level.px_wid)?, side(level.px_hei)?);
            members.push(Member {
                name: match is_shared && !world.identifier.is_empty() {
                    true => format!("{}_{}", world.identifier, level.identifier),
                    false => level.identifier.clone(),
                },
                position: is_spatial.then_some(Position {
                    plane: (index, level.world_depth),
                    bounds: Rect { x, y, w, h },
                }),
                place,
                level,
            });
        }
    }
    Ok(members)
}
