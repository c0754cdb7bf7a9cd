//! Packs a level's exits, doors, checkpoints and signs, for `flow/triggers.asm`.

use super::blocks::Bits;
use crate::engine::abi::{
    AT_ONCE, Bit, Door, Edges, Exit, FarPointer, HeroPlace, MAP_ORIGIN, NO_LEVEL, TriggerEntry,
    WHEN_ENTERED, WHEN_UP_IS_PRESSED,
};
use crate::engine::{Byte, Padded, Word};
use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::graphics::text::Typesetter;
use crate::pack::limits::Limits;
use crate::project::{Action, Arrival, Level, Rect, Trigger};

/// Each is tested in every frame.
const TRIGGERS: usize = 32;
/// The most pixels across that a small hero can skip in a frame, and still has touched.
const SKIPPED: u16 = 6;

pub(super) fn pack(
    level: &Level,
    hero: Rect,
    bits: &mut Bits,
    typesetter: &mut Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) -> Source {
    if !level.triggers.is_empty() {
        let what = "exits, doors, checkpoints and signs in a level";
        limits.count(
            what,
            &level.place,
            level.triggers.len(),
            TRIGGERS,
            "use fewer",
        );
    }
    let mut list = Source::default();
    list.bytes([level.triggers.len() as u8]);
    let arrive = |at: &Arrival| HeroPlace::new([at.at.x, at.at.y], at.left);
    let mut triggers: Vec<&Trigger> = level.triggers.iter().collect();
    triggers.sort_by_key(|trigger| trigger.rank());
    for (index, trigger) in triggers.into_iter().enumerate() {
        let (when, routine, data) = match &trigger.action {
            Action::Exit(to) => {
                let exit = Exit {
                    level: to.map_or(NO_LEVEL, |to| to.level as u8),
                    place: to.as_ref().map_or(HeroPlace::new([0, 0], false), arrive),
                };
                (WHEN_ENTERED, "TakeExit", Padded::new(&exit))
            }
            Action::Checkpoint(at) => (AT_ONCE, "ReachCheckpoint", Padded::new(&arrive(at))),
            Action::Door { to, locked } => {
                let no_lock = Bit {
                    byte: Byte("0".into()),
                    mask: 0,
                };
                let door = Door {
                    lock: if *locked { bits.lock() } else { no_lock },
                    level: to.level as u8,
                    place: arrive(to),
                };
                (WHEN_UP_IS_PRESSED, "OpenDoor", Padded::new(&door))
            }
            Action::Sign(words) => {
                let text = typesetter.set(words, &trigger.place, limits);
                let text = FarPointer::to(&program.blob(Purpose::Text, &text));
                (WHEN_UP_IS_PRESSED, "ReadSign", Padded::new(&text))
            }
        };
        let Rect { x, y, w, h } = trigger.area;
        let [left, right, top, bottom] = [x, x + w - 1, y, y + h - 1].map(world);
        list.record(&TriggerEntry {
            left: left.wrapping_sub(SKIPPED) as u8,
            reach: (i32::from(right - left + 2 * SKIPPED) + hero.w - 1).min(255) as u8,
            edges: Edges {
                left,
                right,
                top,
                bottom,
            },
            when,
            bit: Bit::at("0", index),
            action: Word(routine.into()),
            data,
        });
    }
    list
}

/// A position of the map as one of the world. A rectangle may reach past the world's edge.
fn world(position: i32) -> u16 {
    (MAP_ORIGIN + position).clamp(0, 0x7FFF) as u16
}
