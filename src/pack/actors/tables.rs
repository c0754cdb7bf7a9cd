//! Sizes the engine's tables of actors for the whole game, and says which of its code they need.

use super::cast::{Cast, Kind, Part};
use crate::engine::Word;
use crate::engine::abi::{MOST_SLOTS, slot_offset};
use crate::pack::emit::{Program, Source};
use crate::project::{Gait, Pose};

/// Steps of about the golden ratio leave the smallest gaps, however many are taken. This one shares
/// no factor with `MOST_SLOTS`, so it reaches every slot.
const SLOT_STRIDE: usize = 43;

/// Gives how many slots the game has.
pub(in crate::pack) fn describe(casts: &[Cast], program: &mut Program) -> usize {
    let any = |is_one: fn(&Kind) -> bool| casts.iter().flat_map(|cast| &cast.kinds).any(is_one);
    let has_blocks = casts.iter().any(|cast| !cast.level.blocks.is_empty());
    let slots = casts.iter().map(most_awake).max().unwrap_or(0);
    let sleepers = casts.iter().map(|cast| cast.placed.len()).max();
    let constants = &mut program.constants;
    constants.set("HAS_ACTORS", slots > 0);
    constants.set("HAS_SPAWNS", has_blocks || any(makes_actors));
    constants.set("HAS_LARGE_ACTORS", any(|kind| kind.cut.is_large()));
    let is_own = |kind: &Kind| matches!(kind.motion.gait, Gait::Own(_));
    constants.set("HAS_OWN_BEHAVIOURS", any(is_own));
    let is_platform = |kind: &Kind| matches!(kind.part, Part::Platform { .. });
    constants.set("HAS_PLATFORMS", any(is_platform));
    let has_own_defeat = |kind: &Kind| {
        matches!(
            kind.part,
            Part::Enemy {
                defeat: Some(_),
                ..
            }
        )
    };
    constants.set("HAS_OWN_DEFEATS", any(has_own_defeat));
    constants.set("SLOTS", slots.max(1));
    constants.set("SLEEPERS", sleepers.unwrap_or(0));
    program.file("slot_order.inc", slot_order(slots.max(1)));
    slots
}

fn makes_actors(kind: &Kind) -> bool {
    matches!(&kind.part, Part::Enemy { shot, spawns, .. } if shot.is_some() || !spawns.is_empty())
}

/// The most actors that can be awake in a level. An enemy's defeat effect and its drop take the
/// enemy's own slot.
fn most_awake(cast: &Cast) -> usize {
    if cast.kinds.iter().any(makes_actors) || !cast.spawned.is_empty() {
        return MOST_SLOTS;
    }
    // One block is cleared in each frame, and leaves an effect.
    let effects = (cast.effect.filter(|_| !cast.level.blocks.is_empty())).map_or(0, |effect| {
        let figure = cast.kinds[effect].cut.figure;
        figure.frames(Pose::Idle).len() * usize::from(figure.frame_time) + 2
    });
    MOST_SLOTS.min(cast.placed.len() + effects)
}

/// The table `SlotOrder`, which `actors/slots.asm` describes.
fn slot_order(slots: usize) -> Source {
    let tour = (0..MOST_SLOTS).map(|turn| turn * SLOT_STRIDE % MOST_SLOTS);
    let mut kept: Vec<usize> = tour.clone().take(slots).collect();
    kept.sort_unstable();
    let mut order = Source::default();
    for slot in tour {
        let next_kept = kept.partition_point(|&other| other < slot) % slots;
        // An actor is named by the address after its slot's first byte.
        order.record(&Word(format!(
            "wSlots + {}",
            slot_offset(next_kept as u16) + 1
        )));
    }
    order
}
