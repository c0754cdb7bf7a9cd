//! Gives a map's objects their classes, and their places in the level.

use super::classes::Classes;
use crate::project::formats::ldtk;
use crate::project::formats::map::{Grid, MapObject, Metadata, Outline};
use crate::project::{
    CELL, Context, Diagnostic, Object, ObjectClass, Place, Properties, Rect, Scripting,
};

pub(in crate::project::check) const ADD_HERO_ENTITY: &str =
    "place an entity named `Hero`, or one that [classes] makes the hero";

/// Returns `None` for an object that is left out.
pub(super) fn classify(
    cx: &Context,
    object: MapObject,
    classes: &Classes,
) -> Result<Option<Object>, Diagnostic> {
    let Metadata {
        place,
        name,
        class,
        properties,
    } = object.metadata;
    let warn = |message: &str, help: &str| {
        cx.report(Diagnostic::warning(place.clone(), message).help(help))
    };
    let class = class
        .as_deref()
        .or(Some(&*name).filter(|name| !name.is_empty()));
    if object.outline == Outline::Text && class.and_then(|class| classes.find(class)).is_none() {
        warn(
            "a text object is not shown in the game",
            "for text that the player reads, use a `sign`",
        );
        return Ok(None);
    }
    let class = classes.get(class, &place)?;
    if object.is_turned {
        warn(
            "the object is turned or upside down, but stands upright in the game",
            "reset its rotation and vertical flip",
        );
    }
    if object.is_translucent && matches!(class, ObjectClass::Hero | ObjectClass::Actor(_)) {
        warn(
            "the object's opacity is ignored, and its sprite is drawn in full",
            "reset its opacity, or hide the object",
        );
    }
    Ok(Some(Object {
        place,
        class,
        name,
        x: object.x,
        y: object.y,
        width: object.width,
        height: object.height,
        flipped: object.is_mirrored,
        upright: None,
        path: match object.outline {
            Outline::Path(corners) => Some(corners),
            _ => None,
        },
        properties,
        scripting: Scripting::default(),
    }))
}

pub(super) fn check_heroes(cx: &Context, objects: &[Option<Object>], map: &Place, needs_one: bool) {
    let mut heroes = objects
        .iter()
        .flatten()
        .filter(|object| object.class == ObjectClass::Hero);
    if let Some(first) = heroes.next() {
        for other in heroes {
            let message = format!("this is a second `hero`; the first is at {}", first.place);
            cx.report(Diagnostic::error(other.place.clone(), message).help("delete one of them"));
        }
    } else if needs_one && objects.iter().all(Option::is_some) {
        // Otherwise the object with a fault may be the hero.
        let help = match ldtk::is_project(&map.file) {
            true => ADD_HERO_ENTITY,
            false => {
                "on a visible object layer, add a point where the hero starts, and set its class to `hero`"
            }
        };
        cx.report(Diagnostic::error(map.clone(), "the map has no `hero`").help(help));
    }
}

/// Makes the `hero` of a room that has none. It has no place yet.
pub(super) fn stand_in_hero(map: &Place) -> Object {
    Object {
        place: map.clone(),
        class: ObjectClass::Hero,
        name: String::new(),
        x: 0,
        y: 0,
        width: 0,
        height: 0,
        flipped: false,
        upright: None,
        path: None,
        properties: Properties::default(),
        scripting: Scripting::default(),
    }
}

/// Measures an object's place from the top left of the cells `room`, and checks that it is in them.
/// A trigger that hangs over their edge is clipped.
pub(super) fn moved_into(
    room: Rect,
    mut object: Object,
    grid: &Grid,
) -> Result<Object, Diagnostic> {
    let (left, top) = (room.x * CELL, room.y * CELL);
    let (right, bottom) = (left + room.w * CELL, top + room.h * CELL);
    let is_inside =
        |object: &Object| (left..=right).contains(&object.x) && (top..=bottom).contains(&object.y);
    // The map's top is open, so a trigger keeps what it has above that.
    let above = object.area().y.min(top);
    let map = Rect {
        x: left,
        y: above,
        w: right - left,
        h: bottom - above,
    };
    if object.is_trigger()
        && !is_inside(&object)
        && let Some(Rect { x, y, w, h }) = object.area().intersection(map)
    {
        (object.x, object.y, object.width, object.height) = (x + (w + 1) / 2, y + h, w, h);
    }
    let Object { x, y, .. } = object;
    if is_inside(&object) {
        return Ok(Object {
            x: x - left,
            y: y - top,
            ..object
        });
    }
    let message = format!(
        "the object stands at ({x}, {y}), outside the map, which reaches from ({left}, {top}) to ({right}, {bottom})"
    );
    let help = match grid.bounds {
        Some(_) => "move it inside, or enlarge the map",
        None => {
            "move it inside, or paint a tile beyond it: an infinite map ends at its outermost tiles"
        }
    };
    Err(Diagnostic::error(object.place, message).help(help))
}
