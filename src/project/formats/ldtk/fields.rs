//! Reads the fields of an entity or a level as properties.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::project::Project;
use super::schema::{Entity, Field, Point, Reference};
use super::{entities, json};
use crate::project::properties::{Entry, Origin, Value};
use crate::project::{Context, Diagnostic, Place, Properties, fold, limits};

pub(super) struct Fields {
    pub properties: Properties,
    /// An entity's first field of points is a path, which starts at the entity.
    pub path: Option<Vec<[i32; 2]>>,
}

pub(super) struct Reader<'a> {
    cx: &'a Context<'a>,
    project: &'a Project,
    entity: Option<&'a Entity>,
    /// Points count in a grid of this many pixels.
    side: i32,
}

impl<'a> Reader<'a> {
    pub fn of_level(cx: &'a Context<'a>, project: &'a Project) -> Self {
        Self {
            cx,
            project,
            entity: None,
            side: 1,
        }
    }

    pub fn of_entity(
        cx: &'a Context<'a>,
        project: &'a Project,
        entity: &'a Entity,
        side: i32,
    ) -> Self {
        Self {
            entity: Some(entity),
            side,
            ..Self::of_level(cx, project)
        }
    }

    pub fn read(&self, owner: &Place, fields: &[Field]) -> Result<Fields, Diagnostic> {
        json::at_most(owner, fields.len(), limits::PROPERTIES, "fields")?;
        self.project.count(fields.len())?;
        let (mut properties, mut path) = (Properties::empty(owner.clone()), None);
        for field in fields {
            let place = json::named(owner, "field", &field.identifier)?;
            let array = (field.kind.strip_prefix("Array<")).and_then(|it| it.strip_suffix('>'));
            let (kind, key) = (array.unwrap_or(&field.kind), fold(&field.identifier));
            let items = self.items(&place, field, array.is_some())?;
            if items.is_empty() || self.is_untouched_zero(field, &items) {
                continue;
            }
            if kind == "Point" && self.entity.is_some() && path.is_none() {
                path = Some(self.path(&place, field, &items)?);
                continue;
            }
            if properties.get(&key).is_some() {
                let message = "another field has the same name, but for its letter case";
                return Err(Diagnostic::error(place, message).help("rename one of them"));
            }
            let value = |item| self.value(&place, kind, item);
            let value = match array {
                Some(_) => Value::List(items.into_iter().map(value).collect::<Result<_, _>>()?),
                None => value(items[0])?,
            };
            properties.entries.push(Arc::new(Entry {
                key,
                place,
                value,
                origin: Origin::Map,
            }));
        }
        Ok(Fields { properties, path })
    }

    /// Returns a field's value, or the items of its array. Null is not set, and is left out.
    fn items<'f>(
        &self,
        place: &Place,
        field: &'f Field,
        is_array: bool,
    ) -> Result<Vec<&'f RawValue>, Diagnostic> {
        let bytes = field.value.get().len();
        json::at_most(place, bytes, limits::SCRIPT_BYTES, "bytes in its value")?;
        let mut items = vec![&*field.value];
        if is_array {
            items = typed::<Option<_>>(place, "an array", &field.value)?.unwrap_or_default();
            self.project.count(items.len())?;
        }
        items.retain(|item| item.get() != "null");
        Ok(items)
    }

    /// LDtk starts every number at 0, which would bring each actor that has a `speed` to a stop.
    fn is_untouched_zero(&self, field: &Field, items: &[&RawValue]) -> bool {
        let edits = field.real_editor_values.as_ref();
        let def = self.project.fields.get(&field.def_uid);
        let is_so = matches!(&*field.kind, "Int" | "Float")
            && items[0].get().parse() == Ok(0.0)
            && edits.is_some_and(|edits| edits.iter().all(Option::is_none))
            && def.is_some_and(|def| def.default_override.is_none());
        if is_so {
            let owner = (self.entity).map_or("levels".into(), |it| format!("`{}`", it.identifier));
            let message = format!(
                "the field `{}` of {owner} counts as not set where it is 0, since LDtk starts every number so",
                field.identifier
            );
            let help = "let the field be null; or if 0 is meant, make that its default";
            (self.cx).report(Diagnostic::warning(self.project.place.clone(), message).help(help));
        }
        is_so
    }

    fn path(
        &self,
        place: &Place,
        field: &Field,
        points: &[&RawValue],
    ) -> Result<Vec<[i32; 2]>, Diagnostic> {
        let mut corners = vec![[0; 2]];
        for point in points {
            corners.push(self.offset(place, point)?);
        }
        let def = self.project.fields.get(&field.def_uid);
        if def.and_then(|def| def.editor_display_mode.as_deref()) == Some("PointPathLoop") {
            corners.push([0; 2]);
        }
        Ok(corners)
    }

    /// Returns how many pixels a point lies from the entity's own cell.
    fn offset(&self, place: &Place, point: &RawValue) -> Result<[i32; 2], Diagnostic> {
        let Point { cx, cy } = typed(place, "a point", point)?;
        let [column, row] = self.entity.map_or([0; 2], |entity| entity.cell);
        let pixels = |to: i32, from| to.saturating_sub(from).saturating_mul(self.side);
        let offset = [pixels(cx, column), pixels(cy, row)];
        json::near(place, offset, "the distance to a point")
    }

    fn value(&self, place: &Place, kind: &str, item: &RawValue) -> Result<Value, Diagnostic> {
        Ok(match kind {
            "Int" | "Float" => Value::Untyped(typed::<f64>(place, "a number", item)?.to_string()),
            "Bool" => Value::Untyped(typed::<bool>(place, "true or false", item)?.to_string()),
            "Point" => {
                let offset = self.offset(place, item)?;
                Value::List(offset.map(|at| Value::Number(at.into())).into())
            }
            "EntityRef" => {
                let to: Reference = typed(place, "an entity reference", item)?;
                let mut levels = self.project.levels.iter();
                let level = levels
                    .find(|it| it.level.iid == to.level_iid)
                    .ok_or_else(|| {
                        let message = "the field refers to an entity of a level that is gone";
                        Diagnostic::error(place.clone(), message).help("pick another, or clear it")
                    })?;
                Value::Entity {
                    level: level.name.clone(),
                    id: entities::id(&to.entity_iid),
                }
            }
            // No key takes a tile, so it only has to be something that a message can name.
            "Tile" => Value::Table(Properties::empty(place.clone())),
            // Enums, colours and paths are all saved as text.
            _ => Value::Untyped(typed(place, "text", item)?),
        })
    }
}

fn typed<'v, T: Deserialize<'v>>(
    place: &Place,
    what: &str,
    value: &'v RawValue,
) -> Result<T, Diagnostic> {
    serde_json::from_str(value.get())
        .map_err(|_| json::damaged(place, format!("its value should be {what}")))
}
