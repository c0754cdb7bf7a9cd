//! The hero and the kinds of actor, and their keys in game.toml.

use super::{Context, Object, ObjectClass, Place, Properties, Rect, Sprite, Table};

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    pub place: Place,
    pub sprite: Sprite,
    /// Within the frame, facing right.
    pub hitbox: Rect,
    pub weapon: Option<Weapon>,
    pub special: Option<Weapon>,
}

#[derive(Clone, Debug)]
pub(crate) struct Weapon {
    pub sprite: Sprite,
    pub hitbox: Rect,
}

#[derive(Clone, Debug)]
pub(crate) struct ActorKind {
    /// Kinds made by an object's properties share the name of the kind that they vary.
    pub name: String,
    pub place: Place,
    pub sprite: Sprite,
    pub hitbox: Rect,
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

pub(super) fn hero(table: &mut Table) -> Option<Hero> {
    let body = body(table);
    let weapon = table.table("weapon", self::weapon);
    let special = table.table("special", self::weapon);
    let (sprite, hitbox) = body?;
    Some(Hero {
        place: table.place(),
        sprite,
        hitbox,
        weapon,
        special,
    })
}

fn weapon(table: &mut Table) -> Option<Weapon> {
    let (sprite, hitbox) = body(table)?;
    Some(Weapon { sprite, hitbox })
}

pub(super) fn actor(name: &str, table: &mut Table) -> Option<ActorKind> {
    let body = body(table);
    let behaviour = table
        .alias("behaviour", "behavior")
        .choice("behaviour", BEHAVIOURS)
        .unwrap_or(Behaviour::Walker);
    let speed = table.number("speed", 0.0..=4.0).unwrap_or(0.5);
    let (sprite, hitbox) = body?;
    let keys = table.properties().clone();
    Some(ActorKind {
        name: name.into(),
        place: table.place(),
        sprite,
        hitbox,
        behaviour,
        speed,
        keys,
    })
}

/// Reads a placed object's properties. Those of an actor override its kind's keys, which makes a
/// further kind; objects that override alike share one.
pub(super) fn apply_properties(cx: &Context, object: &mut Object, actors: &mut Vec<ActorKind>) {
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
    } else if let Some(kind) = keys.read(cx, |table| actor(&name, table)) {
        *index = actors.len();
        actors.push(kind);
    }
}

/// The keys of everything that is drawn and can hit: `sprite`, `size` and `hitbox`.
fn body(table: &mut Table) -> Option<(Sprite, Rect)> {
    let sprite = table
        .require("sprite", "\"art/name.png\"")
        .sprite("sprite", "size");
    let hitbox = table.rect("hitbox");
    let sprite = sprite?;
    let hitbox = hitbox.unwrap_or_else(|| sprite.trimmed());
    if !sprite.bounds().holds(hitbox) {
        let message = format!(
            "`hitbox` reaches outside the frame of {}x{}",
            sprite.width, sprite.height
        );
        table.refuse(
            "hitbox",
            message,
            "write it as [x, y, width, height], from the frame's top left",
        );
        return None;
    }
    Some((sprite, hitbox))
}
