//! Reads a level's entities as objects.

use std::collections::HashSet;

use super::project::Project;
use super::schema::Entity;
use super::terrain::TerrainOf;
use super::{Layer, fields, json};
use crate::project::formats::map::{MapObject, Metadata, Outline};
use crate::project::{Context, Diagnostic, Place, limits};

/// A field of this name gives an entity its own.
const NAME: &str = "name";

/// Makes an object's ID of an entity's `iid`, which LDtk keeps for as long as the entity exists.
pub(super) fn id(iid: &str) -> u32 {
    crc32fast::hash(iid.as_bytes())
}

/// An entity that has a fault, which is reported, is `None`. Terrain is not among them.
pub(super) fn read(
    cx: &Context,
    project: &Project,
    level: &Place,
    layers: &[Layer],
    terrain_of: TerrainOf,
) -> Result<Vec<Option<MapObject>>, Diagnostic> {
    let count = (layers.iter().map(|it| it.instance.entity_instances.len())).sum();
    json::at_most(level, count, limits::OBJECTS, "entities")?;
    project.count(count)?;
    let (mut objects, mut ids) = (Vec::new(), HashSet::new());
    for layer in layers {
        let entities = &layer.instance.entity_instances;
        let warn = |message: &str, help: &str| {
            if !entities.is_empty() {
                cx.report(Diagnostic::warning(layer.place.clone(), message).help(help));
            }
        };
        if !layer.is_shown() {
            warn(
                "the layer is hidden, so its entities are left out",
                "show it, or delete them",
            );
            continue;
        }
        if layer.has_parallax() {
            warn(
                "the layer's parallax is ignored: entities move with the level",
                "set it to 0, so that LDtk shows what the game does",
            );
        }
        for entity in (entities.iter()).filter(|it| terrain_of(&it.identifier).is_none()) {
            objects.push(cx.ok(object(cx, project, (level, layer), entity, &mut ids)));
        }
    }
    Ok(objects)
}

pub(super) fn place(level: &Place, entity: &Entity) -> Result<Place, Diagnostic> {
    let ([x, y], class) = (entity.px, &entity.identifier);
    json::named(level, "entity", class)?;
    Ok((level.part(format!("entity `{class}` at ({x}, {y})"))).object(id(&entity.iid)))
}

/// Counts the pixels from a pivot to another share of a side. Halves go up, as for Tiled's objects.
pub(super) fn from_pivot(to: f64, pivot: f64, side: i32) -> i32 {
    ((to - pivot.clamp(0.0, 1.0)) * f64::from(side) + 0.5).floor() as i32
}

fn object(
    cx: &Context,
    project: &Project,
    (level, layer): (&Place, &Layer),
    entity: &Entity,
    ids: &mut HashSet<u32>,
) -> Result<MapObject, Diagnostic> {
    let ([x, y], class, id) = (entity.px, &entity.identifier, id(&entity.iid));
    let place = place(level, entity)?;
    if !ids.insert(id) {
        let message = "a save could not tell this entity from another of the level";
        return Err(Diagnostic::error(place, message).help("delete it, and place it again"));
    }
    json::near(&place, entity.px, "its position")?;
    let side = |side| json::in_range(&place, side, 0..=limits::DISTANCE, "its size");
    let (width, height) = (side(entity.width)?, side(entity.height)?);
    let reader = fields::Reader::of_entity(cx, project, entity, layer.instance.side);
    let fields = reader.read(&place, &entity.field_instances)?;
    let (name, properties) =
        (fields.properties).partition(|it| it.key == NAME && it.value.text().is_some());
    let name = name.get(NAME).and_then(|entry| entry.value.text());
    Ok(MapObject {
        metadata: Metadata {
            place,
            name: name.unwrap_or_default().into(),
            class: Some(class.clone()),
            properties,
        },
        outline: fields.path.map_or(Outline::Box, Outline::Path),
        x: layer.instance.offset_x + x + from_pivot(0.5, entity.pivot[0], width),
        y: layer.instance.offset_y + y + from_pivot(1.0, entity.pivot[1], height),
        width,
        height,
        is_mirrored: false,
        is_turned: false,
        is_translucent: false,
    })
}
