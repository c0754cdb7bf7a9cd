//! Levels that doors or edges join are rooms of one place: each keeps its keys, locks and lives while
//! the hero is in another. This gives each its part of the RAM for that.

use super::Scenery;
use crate::engine::abi::Bit;
use crate::pack::actors::Cast;
use crate::pack::emit::Constants;
use crate::pack::limits::Limits;
use crate::pack::saves::{SavedBit, saved_name};
use crate::project::{Action, ActorKind, Level, Project, Stock, TileKind, fold};

const ROOMS: usize = 64;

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
    let lock_bytes = bytes_for(bits().map(|bits| bits.locks.len().max(1)).max());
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
    // Levels of different groups share their RAM, unless a save needs to tell their bits apart.
    let is_one_group = project.has_world() || project.saves_rooms();
    let mut groups =
        Vec::from_iter((0..project.levels.len()).map(|it| it * usize::from(!is_one_group)));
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
    let (what, help) = match is_one_group {
        true => (
            "levels with keys, locks or lives",
            "open some of their ways with a variable and `if` instead",
        ),
        false => (
            "levels with keys, locks or lives that doors join",
            "join some of them by exits instead",
        ),
    };
    let mut counts = vec![0; groups.len()];
    let room = |(level, group): (&Level, usize)| {
        if !needs_a_room(level, project) {
            return 0;
        }
        counts[group] += 1;
        limits.refuse_past(what, &level.place, counts[group], ROOMS, help);
        counts[group] as u8
    };
    project.levels.iter().zip(groups).map(room).collect()
}

/// Whether the level has keys, locks or lives.
fn needs_a_room(level: &Level, project: &Project) -> bool {
    level.has(TileKind::Lock)
        || (level.triggers.iter())
            .any(|trigger| matches!(trigger.action, Action::Door { locked: true, .. }))
        || level.actors().any(|(_, kind)| yields_one(kind, project))
}

/// Whether a kind of actor is remembered, or drops something that is.
fn yields_one(kind: usize, project: &Project) -> bool {
    let (actors, actor) = (&project.actors, &project.actors[kind]);
    let drop = actor.drop(actors).ok().flatten();
    is_remembered(actor, project) || drop.is_some_and(|it| is_remembered(&actors[it], project))
}

/// Lists what a save holds of the levels: their visits, and the bits of their keys, lives and locks.
pub(in crate::pack) fn saved_bits(
    project: &Project,
    sceneries: &[Scenery],
    rooms: &[u8],
) -> Vec<SavedBit> {
    let mut saved = Vec::new();
    if !project.saves_rooms() {
        return saved;
    }
    for (index, level) in project.levels.iter().enumerate() {
        let mut add = |name: &str, bit| {
            let (name, place) = (format!("{}/{name}", fold(&level.name)), level.place.clone());
            saved.push(SavedBit { name, place, bit });
        };
        if level.room.is_some() {
            add("visited", Bit::at(&format!("wVisited + {index}"), 0));
        }
        let room = format!("wRooms + {} * ROOM_BYTES", rooms[index]);
        for ((object, kind), entry) in level.actors().zip(1..) {
            if yields_one(kind, project) {
                let name = saved_name("actor", &object.place, object.area());
                add(&name, Bit::at(&room, entry));
            }
        }
        for (lock, name) in sceneries[index].bits.locks.iter().enumerate() {
            add(name, Bit::at(&format!("{room} + KEY_BYTES"), lock));
        }
    }
    saved
}

/// Whether a checkpoint remembers that the actor has been taken.
fn is_remembered(actor: &ActorKind, project: &Project) -> bool {
    actor.gives(Stock::Key) || actor.gives(Stock::Life) && project.hero.lives.is_some()
}
