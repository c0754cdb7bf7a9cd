//! Works out where a level's actors start, and checks their numbers.

use super::cast::{Cast, Kind, Part};
use super::crowds;
use crate::engine::abi::{LARGE_MARGIN, MAP_ORIGIN, PlacedActor, ZONE_MARGIN};
use crate::pack::limits::Limits;
use crate::project::{
    ActorKind, CELL, Diagnostic, Edge, Falling, Gait, Level, Object, Project, Rect, Role,
};

/// An actor is named in a byte, and 0 stands for none.
const ACTORS: usize = 255;
/// Platforms never sleep, and large actors are looked at in every frame while they do.
const PLATFORMS: usize = 24;
const LARGE_ACTORS: usize = 24;
/// Each has code in the level's bank, which runs in every frame.
const SPAWNERS: usize = 16;
/// This many pixels of a picture can appear at once and not be noticed, as they do when it scrolls in.
const UNNOTICED: i32 = 4;

/// Lists the level's actors, and then a wave of each spawner. `kind_of` gives the index in the level
/// of one of the project's kinds, and takes whether it faces up or down.
pub(super) fn place(
    level: &Level,
    project: &Project,
    mut kind_of: impl FnMut(usize, bool) -> usize,
    limits: &mut Limits,
) -> Vec<PlacedActor> {
    let on_map = level.actors().map(|(object, actor)| (object, actor, 1));
    let waves = (level.spawners.iter()).map(|it| (&level.objects[it.object], it.actor, it.wave));
    let mut placed = Vec::new();
    for (object, index, count) in on_map.chain(waves) {
        let actor = &project.actors[index];
        let gait = actor.motion.in_view(level.view).gait;
        let at = match gait {
            Gait::Fall(Falling { pause: Some(_), .. }) => level.above_slopes(&actor.figure, object),
            Gait::Fall(_) | Gait::Own(_) | Gait::Script(_) => level.standing(&actor.figure, object),
            _ => actor.figure.placed(object),
        };
        warn_of_wall(level, object, actor, at, limits);
        let is_upright = object.upright.is_some();
        let goes_back = object.flipped || is_upright && object.facing() == Edge::Above;
        let kind = (2 * kind_of(index, is_upright)) as u8 | u8::from(goes_back);
        placed.extend((0..count).map(|_| PlacedActor {
            x: (MAP_ORIGIN + at.x + at.w / 2) as u16,
            y: (MAP_ORIGIN + at.y + at.h / 2) as u16,
            kind,
        }));
    }
    placed
}

fn warn_of_wall(level: &Level, object: &Object, actor: &ActorKind, at: Rect, limits: &mut Limits) {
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
    limits.refuse_past(
        "spawners in a level",
        place,
        cast.level.spawners.len(),
        SPAWNERS,
        "use fewer",
    );
    let help = match cast.level.spawners[..] {
        [] => "remove some, or split the level",
        _ => "remove some, or lower a spawner's `wave`: each of a wave counts",
    };
    if limits.count("actors in a level", place, cast.placed.len(), ACTORS, help) {
        crowds::warn_of_slots(cast, limits);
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
