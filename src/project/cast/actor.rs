//! The keys under `[actors.NAME]`.

use super::{Figure, Pose};
use crate::project::{Context, Object, ObjectClass, Place, Properties, Table};

#[derive(Clone, Debug)]
pub(crate) struct ActorKind {
    /// Kinds made by an object's properties share the name of the kind that they vary.
    pub name: String,
    pub place: Place,
    pub figure: Figure,
    pub behaviour: Behaviour,
    /// Pixels a frame.
    pub speed: f64,
    /// What it was read from.
    keys: Properties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Behaviour {
    Walker,
    Hopper,
}

const BEHAVIOURS: &[(&str, Behaviour)] =
    &[("walker", Behaviour::Walker), ("hopper", Behaviour::Hopper)];

impl ActorKind {
    pub(in crate::project) fn read(name: &str, table: &mut Table) -> Option<Self> {
        let figure = Figure::read(table, &[Pose::Walk]);
        let behaviour = table
            .alias("behaviour", "behavior")
            .choice("behaviour", BEHAVIOURS)
            .unwrap_or(Behaviour::Walker);
        let speed = table.number("speed", 0.0..=4.0).unwrap_or(0.5);
        let keys = table.properties().clone();
        Some(Self {
            name: name.into(),
            place: table.place(),
            figure: figure?,
            behaviour,
            speed,
            keys,
        })
    }
}

/// Reads a placed object's properties. Those of an actor override its kind's keys, which makes a
/// further kind; objects that override alike share one.
pub(in crate::project) fn apply_properties(
    cx: &Context,
    object: &mut Object,
    actors: &mut Vec<ActorKind>,
) {
    let ObjectClass::Actor(index) = &mut object.class else {
        return;
    };
    if object.properties.is_empty() {
        return;
    }
    let name = actors[*index].name.clone();
    let keys = actors[*index].keys.overlaid(&object.properties);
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
