//! Says which of the engine's code the game's terrain needs.

use crate::pack::emit::Constants;
use crate::project::{Level, TileKind};

pub(in crate::pack) fn describe(levels: &[Level], constants: &mut Constants) {
    for (name, kinds) in [
        ("HAS_SLOPES", &[TileKind::SlopeUp, TileKind::SlopeDown][..]),
        ("HAS_LADDERS", &[TileKind::Ladder]),
        ("HAS_ONE_WAY_TILES", &[TileKind::OneWay]),
        ("HAS_HAZARDS", &[TileKind::Hazard]),
        ("HAS_BLOCKS", &[TileKind::Breakable, TileKind::Lock]),
        ("HAS_BREAKABLES", &[TileKind::Breakable]),
        ("HAS_LOCKS", &[TileKind::Lock]),
    ] {
        let has_one = |level: &Level| kinds.iter().any(|&kind| level.has(kind));
        constants.set(name, levels.iter().any(has_one));
    }
    let most_triggers = (levels.iter().map(|level| level.triggers.len())).fold(0, usize::max);
    constants.set("HAS_TRIGGERS", most_triggers > 0);
    constants.set("TRIGGER_BIT_BYTES", most_triggers.div_ceil(8));
}
