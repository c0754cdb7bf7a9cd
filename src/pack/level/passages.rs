//! Packs the ways from a room to its neighbours, for `flow/edges.asm`.

use super::triggers::world;
use crate::engine::abi::{ABOVE, B_LEFT, B_RIGHT, BELOW, LEFT, NO_LEVEL, PassageEntry, RIGHT};
use crate::pack::emit::Source;
use crate::pack::physics::{TOP_SPEED, fixed, launch_speed};
use crate::project::{Edge, Hero, Ledge, Level};

/// A hero who comes from below rises this many pixels past the ledge, and half as many more as it
/// lies to one side.
const CLEARANCE: i32 = 8;

pub(super) fn pack(level: &Level, hero: &Hero) -> Source {
    let mut list = Source::default();
    for passage in level.passages() {
        let past = |Ledge { up, aside, .. }| up + CLEARANCE + aside.abs() / 2;
        let height = passage.ledge.map_or(hero.jump_height, past);
        let lift = launch_speed(height, fixed(hero.gravity)).unwrap_or(TOP_SPEED);
        list.record(&PassageEntry {
            level: passage.level as u8,
            edge: match passage.edge {
                Edge::Right => RIGHT,
                Edge::Left => LEFT,
                Edge::Above => ABOVE,
                Edge::Below => BELOW,
            },
            duck: u8::from(passage.is_low) * hero.duck() as u8,
            first: world(*passage.from.start()),
            last: world(*passage.from.end()),
            across: world(passage.across),
            shift: passage.shift as u16,
            least: world(*passage.to.start()),
            most: world(*passage.to.end()),
            lift: -lift as u16,
            drift: match passage.ledge.map_or(0, |ledge| ledge.aside) {
                0 => 0,
                ..0 => 1 << B_LEFT,
                _ => 1 << B_RIGHT,
            },
            goal: passage.ledge.map_or(0, |ledge| world(ledge.x) as u8),
        });
    }
    list.bytes([NO_LEVEL]);
    list
}
