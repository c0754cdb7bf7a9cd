//! Packs a level's exits, doors, checkpoints and signs, for `flow/triggers.asm`.

use super::blocks::Bits;
use super::limits::Limits;
use super::program::{Program, Text};
use super::text::Typesetter;
use crate::engine::MAP_ORIGIN;
use crate::project::{Action, Arrival, Level, Rect};

/// Each is tested in every frame.
const TRIGGERS: usize = 32;
const DATA_BYTES: usize = 8;
const NO_LEVEL: u8 = 0xFF;

pub(super) fn pack(
    level: &Level,
    hero: Rect,
    bits: &mut Bits,
    typesetter: &mut Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) -> Text {
    let mut text = Text::default();
    if !level.triggers.is_empty() {
        limits.count(
            "exits, doors, checkpoints and signs in a level",
            &level.place,
            level.triggers.len(),
            TRIGGERS,
            "use fewer",
        );
    }
    text.bytes([level.triggers.len() as u8]);
    for trigger in &level.triggers {
        let Rect { x, y, w, h } = trigger.area;
        let edges = [x, x + w - 1, y, y + h - 1].map(world);
        text.bytes([
            edges[0][0],
            (i32::from(u16::from_le_bytes(edges[1]) - u16::from_le_bytes(edges[0])) + hero.w - 1)
                .min(255) as u8,
        ]);
        text.bytes(edges.concat());
        let (when, routine, mut data) = match &trigger.action {
            Action::Exit(None) => ("WHEN_TOUCHED", "TakeExit", vec![NO_LEVEL]),
            Action::Exit(Some(to)) => (
                "WHEN_TOUCHED",
                "TakeExit",
                [vec![to.level as u8], place(to)].concat(),
            ),
            Action::Checkpoint(at) => ("AT_ONCE", "ReachCheckpoint", place(at)),
            Action::Door { to, locked } => {
                let lock = if *locked { bits.lock() } else { [0; 2] };
                (
                    "WHEN_UP_IS_PRESSED",
                    "OpenDoor",
                    [&lock[..], &[to.level as u8], &place(to)].concat(),
                )
            }
            Action::Sign(words) => {
                let label = program.blob(&typesetter.set(words, &trigger.place, limits));
                text.line(format_args!("\tdb WHEN_UP_IS_PRESSED\n\tdw ReadSign\n\tdb BANK({label})\n\tdw {label}\n\tds {} - 3, 0", DATA_BYTES));
                continue;
            }
        };
        text.line(format_args!("\tdb {when}\n\tdw {routine}"));
        data.resize(DATA_BYTES, 0);
        text.bytes(data);
    }
    text
}

/// What `PlaceHero` reads.
pub(super) fn place(arrival: &Arrival) -> Vec<u8> {
    [
        &world(arrival.at.x)[..],
        &world(arrival.at.y),
        &[u8::from(arrival.left)],
    ]
    .concat()
}

/// A map position as a word. A rectangle may reach past the world's edge.
fn world(position: i32) -> [u8; 2] {
    ((MAP_ORIGIN + position).clamp(0, 0x7FFF) as u16).to_le_bytes()
}
