//! Packs a level's exits, doors, checkpoints, signs and zones, for `flow/triggers.asm`.

use super::blocks::Bits;
use crate::engine::abi::{
    AT_ONCE, Bit, Door, Edges, Exit, FarPointer, HeroPlace, IS_ZONE, MAP_ORIGIN, NO_LEVEL, RIGHT,
    TriggerEntry, USE_REACH, WHEN_ENTERED, WHEN_UP_IS_PRESSED,
};
use crate::engine::{Padded, Word};
use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::graphics::text::Typesetter;
use crate::pack::limits::Limits;
use crate::pack::saves::saved_name;
use crate::pack::scripts::LevelScripts;
use crate::project::{Action, Arrival, Level, Project, Rect, Trigger, View};

/// Each is tested in every frame.
const TRIGGERS: usize = 32;
/// The most pixels across that a small hero can skip in a frame, and still has touched.
const SKIPPED: u16 = 6;

pub(super) fn pack(
    level: &Level,
    project: &Project,
    bits: &mut Bits,
    typesetter: &mut Typesetter,
    scripts: &mut LevelScripts,
    program: &mut Program,
    limits: &mut Limits,
) -> Source {
    if !level.triggers.is_empty() {
        let what = "exits, doors, checkpoints, signs and zones in a level";
        limits.count(
            what,
            &level.place,
            level.triggers.len(),
            TRIGGERS,
            "use fewer",
        );
    }
    let margin = match level.view {
        View::Side => SKIPPED,
        View::TopDown => SKIPPED + USE_REACH,
    };
    let mut list = Source::default();
    list.bytes([level.triggers.len() as u8]);
    let arrive = |at: &Arrival| HeroPlace::new([at.at.x, at.at.y], at.facing as u8);
    let mut triggers: Vec<&Trigger> = level.triggers.iter().collect();
    triggers.sort_by_key(|trigger| trigger.rank());
    for (index, trigger) in triggers.into_iter().enumerate() {
        let (when, routine, data) = match &trigger.action {
            Action::Exit(to) => {
                let exit = Exit {
                    level: to.map_or(NO_LEVEL, |to| to.level as u8),
                    place: to.as_ref().map_or(HeroPlace::new([0, 0], RIGHT), arrive),
                };
                (WHEN_ENTERED, "TakeExit", Padded::new(&exit))
            }
            Action::Checkpoint { at, saves } => {
                let routine = match *saves && project.has_saving_checkpoints() {
                    true => "ReachSavingCheckpoint",
                    false => "ReachCheckpoint",
                };
                (AT_ONCE, routine, Padded::new(&arrive(at)))
            }
            Action::Door {
                to,
                locked,
                on_touch,
            } => {
                let lock = || bits.lock(saved_name("door", &trigger.place, trigger.area));
                let door = Door {
                    lock: locked.then(lock).unwrap_or_else(Bit::none),
                    level: to.level as u8,
                    place: arrive(to),
                };
                let when = if *on_touch {
                    WHEN_ENTERED
                } else {
                    WHEN_UP_IS_PRESSED
                };
                (when, "OpenDoor", Padded::new(&door))
            }
            Action::Sign(words) => {
                let text = typesetter.set(words, &trigger.place, limits);
                let text = FarPointer::to(&program.blob(Purpose::Text, &text));
                (WHEN_UP_IS_PRESSED, "ReadSign", Padded::new(&text))
            }
            Action::Zone => (IS_ZONE, "0", Padded::new(&scripts.hooks_of(&trigger.place))),
        };
        let edges = edges(trigger.area);
        let Edges { left, right, .. } = edges;
        list.record(&TriggerEntry {
            left: left.wrapping_sub(margin) as u8,
            reach: (i32::from(right - left + 2 * margin) + project.hero.figure.hitbox.w - 1)
                .min(255) as u8,
            edges,
            when,
            bit: Bit::at(
                if when == IS_ZONE {
                    "EXIT_BIT_BYTES"
                } else {
                    "0"
                },
                index,
            ),
            action: Word(routine.into()),
            data,
            condition: scripts.condition(trigger.scripting.condition.as_ref()),
        });
    }
    list
}

pub(in crate::pack) fn edges(Rect { x, y, w, h }: Rect) -> Edges {
    let [left, right, top, bottom] = [x, x + w - 1, y, y + h - 1].map(world);
    Edges {
        left,
        right,
        top,
        bottom,
    }
}

/// A position of the map as one of the world. A rectangle may reach past the world's edge.
pub(super) fn world(position: i32) -> u16 {
    (MAP_ORIGIN + position).clamp(0, 0x7FFF) as u16
}
