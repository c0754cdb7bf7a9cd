//! Works out where a level's actors start, and checks their numbers.

use super::cast::{Cast, Kind, Part};
use crate::engine::abi::{MAP_ORIGIN, MOST_SLOTS, PlacedActor, ZONE_H, ZONE_W};
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Gait, Level, ObjectClass, Project, Role};

/// An actor is named in a byte, and 0 stands for none.
const ACTORS: usize = 255;
/// Platforms never sleep, and large actors are looked at in every frame while they do.
const PLATFORMS: usize = 24;
const LARGE_ACTORS: usize = 24;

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
        let at = if matches!(actor.motion.gait, Gait::Fall(_) | Gait::Own(_)) {
            level.standing(&actor.figure, object)
        } else {
            actor.figure.placed(object)
        };
        let is_platform = matches!(actor.role, Role::Platform { .. });
        if actor.motion.speed > 0.0 && !is_platform && level.wall_in(at).is_some() {
            let warning = Diagnostic::warning(
                object.place.clone(),
                format!("`{}` starts inside a wall", actor.name),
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
    let help = "remove some, or split the level";
    if limits.count("actors in a level", place, cast.placed.len(), ACTORS, help) {
        let centre = |actor: &PlacedActor| [actor.x, actor.y].map(|at| i32::from(at) - MAP_ORIGIN);
        let centres: Vec<[i32; 2]> = cast.placed.iter().map(centre).collect();
        warn_of_crowd(cast.level, &centres, limits);
    }
}

fn warn_of_crowd(level: &Level, centres: &[[i32; 2]], limits: &mut Limits) {
    let (count, [x, y]) = densest(centres);
    limits.note("actors awake at once", &level.place, count, MOST_SLOTS);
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
