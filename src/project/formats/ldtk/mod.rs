//! Reads the levels of an LDtk project into neutral maps.
//!
//! A place names the project's file even for a level that has its own, since the project is what a
//! maker opens, and what every path starts from.

mod background;
mod entities;
mod fields;
mod json;
mod project;
mod scenery;
mod schema;
mod terrain;
mod tiles;

use std::rc::Rc;

use super::map::{Grid, Map, Metadata};
use super::picture::Rgb;
use crate::project::paths::resolve;
use crate::project::{CELL, Context, Diagnostic, Place, fold, limits};
pub(in crate::project) use project::Position;
use project::{Member, Project};
use schema::{LayerDef, LayerKind};
pub(in crate::project) use terrain::Terrain;
use terrain::TerrainOf;

pub(in crate::project) fn is_project(path: &str) -> bool {
    fold(path).ends_with(".ldtk")
}

/// Returns a word as Toehold spells it. A name in LDtk cannot hold a hyphen, so there `_` is one.
pub(in crate::project) fn hyphenated(word: &str, place: &Place) -> String {
    match is_project(&place.file) {
        true => word.replace('_', "-"),
        false => word.into(),
    }
}

/// A project defines each entity and field once, so a fault in one is reported only where it is first
/// used. A diagnostic about another file is left as it is.
pub(in crate::project) fn once(diagnostic: Diagnostic) -> Diagnostic {
    Diagnostic {
        is_file_wide: is_project(&diagnostic.place.file),
        ..diagnostic
    }
}

/// This is a level of a project, whose layers have not been read yet.
pub(in crate::project) struct Level {
    project: Rc<Project>,
    index: usize,
}

/// Lists the levels of the project that `from` names. `bytes` counts the text of all projects.
pub(in crate::project) fn levels(
    cx: &Context,
    path: &str,
    from: &Place,
    bytes: &mut usize,
) -> Result<Vec<Level>, Diagnostic> {
    let project = Rc::new(Project::open(cx, path, from, bytes)?);
    let level = |index| Level {
        project: project.clone(),
        index,
    };
    Ok((0..project.levels.len()).map(level).collect())
}

/// This is a layer of a level, whose grid and offset are within the limits.
struct Layer<'a> {
    place: Place,
    def: &'a LayerDef,
    instance: &'a schema::Layer,
}

impl Layer<'_> {
    fn is_shown(&self) -> bool {
        self.instance.visible && self.instance.opacity > 0.0
    }

    fn has_parallax(&self) -> bool {
        self.def.parallax_factor_x != 0.0 || self.def.parallax_factor_y != 0.0
    }
}

impl Level {
    fn member(&self) -> &Member {
        &self.project.levels[self.index]
    }

    pub fn name(&self) -> &str {
        &self.member().name
    }

    pub fn position(&self) -> Option<Position> {
        self.member().position
    }

    /// Whether another level overlaps it, or shares more than a corner with it.
    pub fn touches_another(&self) -> bool {
        let touches = |own: Position, other: Position| {
            let both = own.bounds.union(other.bounds);
            let across = own.bounds.w + other.bounds.w - both.w;
            let down = own.bounds.h + other.bounds.h - both.h;
            own.plane == other.plane && across.min(down) >= 0 && across.max(down) > 0
        };
        let others = self.project.levels.iter().enumerate();
        others
            .filter(|&(index, _)| index != self.index)
            .filter_map(|(_, other)| self.position().zip(other.position))
            .any(|(own, other)| touches(own, other))
    }

    /// Reads the level. Its faults are reported.
    pub fn read(&self, cx: &Context, terrain_of: TerrainOf) -> Option<Map> {
        let (project, member) = (&*self.project, self.member());
        let (place, separate) = (&member.place, cx.ok(self.own_file(cx))?);
        let level = separate.as_ref().unwrap_or(&member.level);
        let layers = cx.ok(layers(project, place, level))?;
        let grid = cx.ok(grid(place, level, &layers))?;
        let backdrop = Rgb::parse(&level.background)
            .ok_or_else(|| json::damaged(place, format!("`{}` is no colour", level.background)));
        let fields = fields::Reader::of_level(cx, project).read(place, &level.field_instances);
        let drawn = cx.ok(scenery::read(
            cx, project, place, level, &layers, terrain_of,
        ));
        let (scenery, tileset_metadata) = drawn.unzip();
        Some(Map {
            name: member.name.clone(),
            objects: cx.ok(entities::read(cx, project, place, &layers, terrain_of))?,
            metadata: Metadata {
                place: place.clone(),
                properties: cx.ok(fields)?.properties,
                ..Metadata::default()
            },
            grid,
            scenery,
            backdrop: Some(cx.ok(backdrop)?),
            parallax_origin: [level.px_wid, level.px_hei].map(|side| f64::from(side) / 2.0),
            layer_metadata: Vec::new(),
            tileset_metadata: tileset_metadata.unwrap_or_default(),
        })
    }

    /// Reads the level's `.ldtkl` file, if the project saves its levels separately.
    fn own_file(&self, cx: &Context) -> Result<Option<schema::Level>, Diagnostic> {
        let Member { place, level, .. } = self.member();
        let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) else {
            return Ok(None);
        };
        let path = resolve(&place.file, path);
        let own: schema::Level = json::parse(&path, &cx.files.text(&path, place)?)?;
        let cause = match own.iid == level.iid {
            false => format!("`{path}` holds another level, `{}`", own.identifier),
            true if (own.px_wid, own.px_hei) == (level.px_wid, level.px_hei) => {
                return Ok(Some(own));
            }
            true => format!("the level has another size in `{path}` than in the project"),
        };
        Err(json::damaged(place, cause))
    }
}

/// Returns a level's layers, from the bottom one up.
fn layers<'a>(
    project: &'a Project,
    place: &Place,
    level: &'a schema::Level,
) -> Result<Vec<Layer<'a>>, Diagnostic> {
    let instances = (level.layer_instances.as_ref()).ok_or_else(|| {
        json::damaged(place, "the level has neither layers nor a file of its own")
    })?;
    json::at_most(place, instances.len(), limits::LAYERS, "layers")?;
    let layer = |instance: &'a schema::Layer| {
        let place = json::named(place, "layer", &instance.identifier)?;
        let (sides, offset) = (
            1..=limits::TILE_SIDE,
            [instance.offset_x, instance.offset_y],
        );
        json::in_range(&place, instance.side, sides, "its grid size")?;
        json::near(&place, offset, "its offset")?;
        let mut defs = project.layers.iter();
        let def = (defs.find(|def| def.uid == instance.layer_def_uid))
            .ok_or_else(|| json::damaged(&place, "the project does not define this layer"))?;
        Ok(Layer {
            place,
            def,
            instance,
        })
    };
    instances.iter().rev().map(layer).collect()
}

/// Each layer has a grid of its own. Messages about the whole level count in that of the top IntGrid
/// layer, or else of the top layer of tiles.
fn grid(place: &Place, level: &schema::Level, layers: &[Layer]) -> Result<Grid, Diagnostic> {
    let (width, height) = (level.px_wid, level.px_hei);
    if width % CELL != 0 || height % CELL != 0 {
        let message =
            format!("the level is {width}x{height} pixels, but a Game Boy's tiles are 8x8");
        return Err(Diagnostic::error(place.clone(), message).help("make both multiples of 8"));
    }
    let side = (layers.iter().map(|layer| layer.instance))
        .filter(|it| it.kind != LayerKind::Entities && it.side % CELL == 0)
        .max_by_key(|it| it.kind == LayerKind::IntGrid)
        .map_or(CELL, |it| it.side);
    Ok(Grid {
        tile_width: side,
        tile_height: side,
        ..Grid::new(place, [CELL; 2], Some([width / CELL, height / CELL]))?
    })
}
