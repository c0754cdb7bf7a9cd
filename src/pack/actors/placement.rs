//! Works out where a level's actors start, and checks their numbers.

use super::cast::{Cast, Kind, Part};
use crate::engine::abi::{
    LARGE_MARGIN, MAP_ORIGIN, MOST_SLOTS, PlacedActor, ZONE_H, ZONE_MARGIN, ZONE_W,
};
use crate::pack::limits::Limits;
use crate::project::{CELL, Diagnostic, Falling, Gait, Level, ObjectClass, Project, Role};

/// An actor is named in a byte, and 0 stands for none.
const ACTORS: usize = 255;
/// Platforms never sleep, and large actors are looked at in every frame while they do.
const PLATFORMS: usize = 24;
const LARGE_ACTORS: usize = 24;
/// This many pixels of a picture can appear at once and not be noticed, as they do when it scrolls in.
const UNNOTICED: i32 = 4;

/// Lists the level's actors. `kind_of` gives the index in the level of one of the project's kinds.
pub(super) fn place(
    level: &Level,
    project: &Project,
    mut kind_of: impl FnMut(usize) -> usize,
    limits: &mut Limits,
) -> Vec<PlacedActor> {
    let mut placed = Vec::new();
    for object in &level.objects {
        let ObjectClass::Actor(index) = object.class else {
            continue;
        };
        let actor = &project.actors[index];
        let at = match &actor.motion.gait {
            Gait::Fall(Falling { pause: Some(_), .. }) => level.above_slopes(&actor.figure, object),
            Gait::Fall(_) | Gait::Own(_) | Gait::Script(_) => level.standing(&actor.figure, object),
            Gait::Fly { .. } | Gait::Thrown => actor.figure.placed(object),
        };
        let may_be_in_wall = matches!(actor.role, Role::Platform { .. } | Role::Npc);
        let is_beside_map = at.x < 0 || at.x + at.w > level.width as i32 * CELL;
        let is_in_wall = is_beside_map || level.wall_in(at).is_some();
        if actor.motion.speed > 0.0 && !may_be_in_wall && is_in_wall {
            let wall = if is_beside_map {
                "the map's side"
            } else {
                "a wall"
            };
            let warning = Diagnostic::warning(
                object.place.clone(),
                format!("`{}` starts inside {wall}", actor.name),
            );
            limits.report(warning.help("move the object, which marks where its feet are"));
        }
        placed.push(PlacedActor {
            x: (MAP_ORIGIN + at.x + at.w / 2) as u16,
            y: (MAP_ORIGIN + at.y + at.h / 2) as u16,
            kind: (2 * kind_of(index)) as u8 | u8::from(object.flipped),
        });
    }
    placed
}

pub(super) fn check(cast: &Cast, limits: &mut Limits) {
    let place = &cast.level.place;
    let count = |is_one: fn(&Kind) -> bool| {
        let kinds = (cast.placed.iter()).map(|actor| &cast.kinds[usize::from(actor.kind / 2)]);
        kinds.filter(|kind| is_one(kind)).count()
    };
    let platforms = count(|kind| matches!(kind.part, Part::Platform { .. }));
    limits.refuse_past(
        "platforms in a level",
        place,
        platforms,
        PLATFORMS,
        "use fewer",
    );
    let large = count(|kind| kind.cut.is_large());
    let what = "actors of more than 32 pixels in a level";
    limits.refuse_past(what, place, large, LARGE_ACTORS, "use fewer");
    cast.kinds
        .iter()
        .for_each(|kind| warn_of_reach(kind, limits));
    let help = "remove some, or split the level";
    if limits.count("actors in a level", place, cast.placed.len(), ACTORS, help) {
        let centre = |actor: &PlacedActor| [actor.x, actor.y].map(|at| i32::from(at) - MAP_ORIGIN);
        let centres: Vec<[i32; 2]> = cast.placed.iter().map(centre).collect();
        warn_of_crowd(cast.level, &centres, limits);
    }
}

fn warn_of_reach(kind: &Kind, limits: &mut Limits) {
    let (reach, most) = (kind.cut.reach(), ZONE_MARGIN + LARGE_MARGIN);
    if reach > most + UNNOTICED {
        let message = format!(
            "the picture of `{}` reaches {reach} pixels from the middle of its hit box, so up to {} of them appear and vanish suddenly at the screen's edge",
            kind.name,
            reach - most
        );
        let help = "centre its `hitbox` on the picture; `boxes` can say which parts are hit";
        limits.report(Diagnostic::warning(kind.place.clone(), message).help(help));
    }
}

fn warn_of_crowd(level: &Level, centres: &[[i32; 2]], limits: &mut Limits) {
    let (count, [x, y]) = densest(centres);
    limits.note(
        "actors that start around one screen",
        &level.place,
        count,
        MOST_SLOTS,
    );
    if count > MOST_SLOTS {
        let message = format!(
            "{count} actors start around one screen here, and {MOST_SLOTS} can be awake: the others wait for a slot"
        );
        limits
            .report(Diagnostic::warning(level.place.pixel(x, y), message).help("spread them out"));
    }
}

/// The most points that one zone can hold, and their mean.
fn densest(points: &[[i32; 2]]) -> (usize, [i32; 2]) {
    let mut by_row = points.to_vec();
    by_row.sort_by_key(|&[_, y]| y);
    let mut most: Vec<[i32; 2]> = Vec::new();
    for &[left, _] in points {
        let strip: Vec<[i32; 2]> = by_row
            .iter()
            .copied()
            .filter(|[x, _]| (left..left + ZONE_W).contains(x))
            .collect();
        for (first, &[_, top]) in strip.iter().enumerate() {
            let held = &strip[first..strip.partition_point(|&[_, y]| y < top + ZONE_H)];
            if held.len() > most.len() {
                most = held.to_vec();
            }
        }
    }
    let mean =
        |axis: usize| most.iter().map(|point| point[axis]).sum::<i32>() / most.len().max(1) as i32;
    (most.len(), [0, 1].map(mean))
}
