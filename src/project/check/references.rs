//! Lets a door of LDtk lead where its entity reference points, whatever that field is named.

use std::collections::HashSet;
use std::sync::Arc;

use crate::project::properties::Value;
use crate::project::{Level, ObjectClass};

/// On a door that has no `to` or `level`, the first reference to a door or a hero becomes its `to`.
pub(super) fn take_for_destinations(levels: &mut [Level]) {
    let mut targets = HashSet::new();
    for level in &*levels {
        let doors = (level.objects.iter()).filter(|it| it.class == ObjectClass::Door);
        let ids = (doors.chain([&level.hero])).filter_map(|it| it.place.object_id());
        targets.extend(ids.map(|id| (level.name.clone(), id)));
    }
    let is_target = |value: &Value| match value {
        Value::Entity { level, id } => targets.contains(&(level.clone(), *id)),
        _ => false,
    };
    let objects = levels.iter_mut().flat_map(|level| &mut level.objects);
    for door in objects.filter(|it| it.class == ObjectClass::Door) {
        let fields = &mut door.properties;
        if fields.get("to").or(fields.get("level")).is_none()
            && let Some(entry) = fields.entries.iter_mut().find(|it| is_target(&it.value))
        {
            Arc::make_mut(entry).key = "to".into();
        }
    }
}
