//! Says which of the engine's code the game's terrain needs.

use crate::pack::emit::Constants;
use crate::project::{Action, Level, Project, TileKind, View};

pub(in crate::pack) fn describe(project: &Project, constants: &mut Constants) {
    let levels = &project.levels;
    constants.set("LEVELS", levels.len());
    constants.set("HAS_SIDE_VIEW", project.has_view(View::Side));
    constants.set("HAS_TOP_DOWN", project.has_view(View::TopDown));
    constants.set(
        "HAS_SPAWNERS",
        levels.iter().any(|it| !it.spawners.is_empty()),
    );
    constants.set("HAS_WORLD", project.has_world());
    constants.set("HAS_SAVING_CHECKPOINTS", project.has_saving_checkpoints());
    constants.set("SAVES_ROOMS", project.saves_rooms());
    constants.set("HAS_SLOPES", levels.iter().any(Level::has_slopes));
    constants.set("HAS_GENTLE_SLOPES", levels.iter().any(has_gentle_slopes));
    for (name, kinds) in [
        (
            "HAS_CONVEYORS",
            &[TileKind::ConveyorLeft, TileKind::ConveyorRight][..],
        ),
        ("HAS_ICE", &[TileKind::Ice]),
        ("HAS_CRUMBLING", &[TileKind::Crumbling]),
        ("HAS_WATER", &[TileKind::Water]),
        ("HAS_LADDERS", &[TileKind::Ladder]),
        ("HAS_ONE_WAY_TILES", &[TileKind::OneWay]),
        ("HAS_HAZARDS", &[TileKind::Hazard]),
        ("HAS_BREAKABLES", &[TileKind::Breakable]),
        ("HAS_LOCKS", &[TileKind::Lock]),
    ] {
        let has_one = |level: &Level| kinds.iter().any(|&kind| level.has(kind));
        constants.set(name, levels.iter().any(has_one));
    }
    constants.set("HAS_BLOCKS", levels.iter().any(Level::has_changing_cells));
    let has_layers = levels.iter().any(|it| !it.conditional_layers.is_empty());
    constants.set("HAS_LAYERS", has_layers);
    let mut triggers = levels.iter().flat_map(|level| &level.triggers);
    let has_zones = triggers.any(|trigger| matches!(trigger.action, Action::Zone));
    constants.set("HAS_ZONES", has_zones);
    let most_triggers = (levels.iter().map(|level| level.triggers.len())).fold(0, usize::max);
    constants.set("HAS_TRIGGERS", most_triggers > 0);
    let bit_bytes = most_triggers.div_ceil(8);
    constants.set("EXIT_BIT_BYTES", bit_bytes);
    constants.set(
        "TRIGGER_BIT_BYTES",
        bit_bytes * (1 + usize::from(has_zones)),
    );
}

pub(super) fn has_gentle_slopes(level: &Level) -> bool {
    (level.tiles.iter()).any(|tile| matches!(tile.kind, TileKind::Slope(it) if it.half.is_some()))
}
