//! Levels that doors join are rooms of one place: each keeps its keys, locks and lives while the hero
//! is in another. This gives each its part of the RAM for that.

use super::limits::Limits;
use super::program::Text;
use crate::project::{Action, Level, ObjectClass, Project, Stock, TileKind};

const ROOMS: usize = 12;

/// Each level's `LEVEL_ROOM`.
pub(super) fn number(project: &Project, constants: &mut Text, limits: &mut Limits) -> Vec<usize> {
    constants.set("ROOMS", ROOMS);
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
        counts[group]
    };
    project.levels.iter().zip(groups).map(room).collect()
}

/// Whether the level has keys, locks or lives.
fn needs_a_room(level: &Level, project: &Project) -> bool {
    let actors = &project.actors;
    let is_remembered = |index: usize| {
        let actor = &actors[index];
        actor.gives(Stock::Key) || actor.gives(Stock::Life) && project.hero.lives.is_some()
    };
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
