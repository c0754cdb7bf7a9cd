//! Lays an object's properties over the keys of its actor.

use crate::project::{ActorKind, Context, Object, ObjectClass};

/// Reads an object's `facing`. An actor's other properties override its kind's keys, which makes a
/// further kind; objects that override alike share one.
pub(in crate::project) fn apply_properties(
    cx: &Context,
    object: &mut Object,
    actors: &mut Vec<ActorKind>,
) {
    let (facing, overrides) = object.properties.split_off("facing");
    let left = facing.read(cx, |table| {
        table.choice("facing", &[("right", false), ("left", true)])
    });
    object.flipped = left.unwrap_or(object.flipped);
    object.properties = overrides.clone();
    let ObjectClass::Actor(index) = &mut object.class else {
        return;
    };
    if overrides.is_empty() {
        return;
    }
    let name = actors[*index].name.clone();
    let keys = actors[*index].keys.overlaid(&overrides);
    if let Some(same) = actors
        .iter()
        .position(|kind| kind.name == name && kind.keys == keys)
    {
        *index = same;
    } else if let Some(kind) = keys.read(cx, |table| ActorKind::read(&name, table)) {
        *index = actors.len();
        actors.push(kind);
    }
}
