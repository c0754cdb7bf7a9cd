//! Levels that doors join are rooms of one place: each keeps its keys, locks and lives while the hero
//! is in another. This gives each its part of the RAM for that.

use super::Scenery;
use crate::pack::actors::Cast;
use crate::pack::emit::Constants;
use crate::pack::limits::Limits;
use crate::project::{Action, ActorKind, Level, ObjectClass, Project, Stock, TileKind};

const ROOMS: usize = 12;

/// Sizes the RAM for rooms and blocks, and gives each level's `LEVEL_ROOM`.
pub(in crate::pack) fn describe(
    project: &Project,
    sceneries: &[Scenery],
    casts: &[Cast],
    constants: &mut Constants,
    limits: &mut Limits,
) -> Vec<u8> {
    let rooms = number(project, limits);
    let most_rooms = rooms.iter().copied().max().unwrap_or(0);
    let has_rooms = most_rooms > 0
        || project
            .actors
            .iter()
            .any(|actor| is_remembered(actor, project));
    let bits = || sceneries.iter().map(|scenery| &scenery.bits);
    let bytes_for = |most: Option<usize>| most.unwrap_or(0).div_ceil(8);
    // The first bit stands for the actors that have no entry in the level's list.
    let key_bytes = bytes_for(casts.iter().map(|cast| 1 + cast.placed.len()).max());
    let lock_bytes = bytes_for(bits().map(|bits| bits.locks.max(1)).max());
    constants.set("HAS_ROOMS", has_rooms);
    constants.set("ROOMS", most_rooms);
    constants.set("KEY_BYTES", usize::from(has_rooms) * key_bytes);
    constants.set("LOCK_BYTES", usize::from(has_rooms) * lock_bytes);
    constants.set(
        "BREAKABLE_BYTES",
        bytes_for(bits().map(|bits| bits.breakables).max()),
    );
    rooms
}

fn number(project: &Project, limits: &mut Limits) -> Vec<u8> {
    let mut groups: Vec<usize> = (0..project.levels.len()).collect();
    for (index, level) in project.levels.iter().enumerate() {
        for trigger in &level.triggers {
            if let Action::Door { to, .. } = trigger.action {
                let (own, other) = (groups[index], groups[to.level]);
                groups
                    .iter_mut()
                    .filter(|group| **group == other)
                    .for_each(|group| *group = own);
            }
        }
    }
    let mut counts = vec![0; groups.len()];
    let room = |(level, group): (&Level, usize)| {
        if !needs_a_room(level, project) {
            return 0;
        }
        counts[group] += 1;
        let what = "levels with keys, locks or lives that doors join";
        limits.refuse_past(
            what,
            &level.place,
            counts[group],
            ROOMS,
            "join some of them by exits instead",
        );
        counts[group] as u8
    };
    project.levels.iter().zip(groups).map(room).collect()
}

/// Whether the level has keys, locks or lives.
fn needs_a_room(level: &Level, project: &Project) -> bool {
    let actors = &project.actors;
    let is_remembered = |index: usize| is_remembered(&actors[index], project);
    let yields_one = |index: usize| {
        is_remembered(index)
            || actors[index]
                .drop(actors)
                .is_ok_and(|drop| drop.is_some_and(is_remembered))
    };
    level.has(TileKind::Lock)
        || (level.triggers.iter())
            .any(|trigger| matches!(trigger.action, Action::Door { locked: true, .. }))
        || (level.objects.iter())
            .any(|object| matches!(object.class, ObjectClass::Actor(index) if yields_one(index)))
}

/// Whether a checkpoint remembers that the actor has been taken.
fn is_remembered(actor: &ActorKind, project: &Project) -> bool {
    actor.gives(Stock::Key) || actor.gives(Stock::Life) && project.hero.lives.is_some()
}
