//! Lets a platform follow the polyline or the polygon that places it.

use crate::project::formats::ldtk;
use crate::project::{ActorKind, CELL, Context, Diagnostic, Object, ObjectClass, Role};

/// The way there and back has a byte for each pixel, in one bank of the ROM.
const LONGEST_ROUND: i32 = 16_000;
/// A path may lead this many pixels out of the map.
const OVERHANG: i32 = 160;

/// Gives an object that is a path a kind of platform that follows it. Any other gets a warning.
pub(in crate::project) fn follow_path(
    cx: &Context,
    object: &mut Object,
    size: [usize; 2],
    actors: &mut Vec<ActorKind>,
) {
    let Some(corners) = object.path.take() else {
        return;
    };
    let platform = match object.class {
        ObjectClass::Actor(index) => Some(&actors[index]),
        _ => None,
    };
    let platform = platform.filter(|kind| matches!(kind.role, Role::Platform { .. }));
    let (lead, help) = match ldtk::is_project(&object.place.file) {
        true => (
            "the entity's points do nothing",
            "clear them; only a platform follows a path",
        ),
        false => (
            "only the position of a polygon or polyline counts",
            "use a point or a rectangle; only a platform follows a path",
        ),
    };
    let found = (platform.ok_or(("", help))).and_then(|_| round(object, &corners, size));
    let (kind, path) = match (platform, found) {
        (Some(kind), Ok(path)) => (kind, path),
        (_, found) => {
            let (cause, help) = found.err().unwrap_or_default();
            let message = format!("{lead}{cause}");
            let warning = Diagnostic::warning(object.place.clone(), message).help(help);
            return cx.report(if platform.is_none() {
                ldtk::once(warning)
            } else {
                warning
            });
        }
    };
    (object.x, object.y) = (object.x + corners[0][0], object.y + corners[0][1]);
    let is_same = |other: &ActorKind| {
        matches!(&other.role, Role::Platform { path: own, .. } if *own == path)
            && other.name == kind.name
            && other.keys == kind.keys
    };
    let index = actors.iter().position(is_same).unwrap_or(actors.len());
    if index == actors.len() {
        let travel = path[0];
        let role = Role::Platform { travel, path };
        actors.push(ActorKind {
            role,
            ..kind.clone()
        });
    }
    object.class = ObjectClass::Actor(index);
}

/// Returns the corners of a whole round, from the first. The error is a cause and its help.
fn round(
    object: &Object,
    corners: &[[i32; 2]],
    size: [usize; 2],
) -> Result<Vec<[i32; 2]>, (&'static str, &'static str)> {
    if (object.properties.get("travel")).is_some_and(|it| !it.is_default() && !it.value.is_blank())
    {
        return Err((", since it has `travel`", "remove that property"));
    }
    let [w, h] = size.map(|cells| cells as i32 * CELL + 2 * OVERHANG);
    let (x, y) = (-OVERHANG - object.x, -OVERHANG - object.y);
    let is_near =
        |&[left, top]: &[i32; 2]| (x..=x + w).contains(&left) && (y..=y + h).contains(&top);
    if !corners.iter().all(is_near) {
        let cause = ", since it leads more than 160 pixels out of the map";
        return Err((cause, "move its corners nearer"));
    }
    let mut round = corners.to_vec();
    if round.first() != round.last() {
        round.extend(corners.iter().rev());
    }
    round.dedup();
    let length = |leg: &[[i32; 2]]| {
        (leg[0][0] - leg[1][0])
            .abs()
            .max((leg[0][1] - leg[1][1]).abs())
    };
    match round.windows(2).map(length).map(i64::from).sum::<i64>() {
        0 => Err((", since it has no length", "give it another corner")),
        pixels if pixels > LONGEST_ROUND.into() => Err((
            ", since the way there and back is longer than 16,000 pixels",
            "shorten it",
        )),
        _ => {
            let from_first = |corner: &[i32; 2]| [0, 1].map(|axis| corner[axis] - round[0][axis]);
            Ok(round[1..].iter().map(from_first).collect())
        }
    }
}
