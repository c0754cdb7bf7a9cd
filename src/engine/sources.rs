//! The engine's assembly sources, embedded.

use std::borrow::Cow;

use super::abi;

/// The file that includes all the others.
pub(crate) const ENTRY: &str = "main.asm";

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("sm83/", $name))),)*]
    };
}

const SOURCES: &[(&str, &str)] = embed![
    "actors/arrival.asm",
    "actors/hits.asm",
    "actors/kind.asm",
    "actors/kind/air.asm",
    "actors/kind/effect.asm",
    "actors/kind/entries.asm",
    "actors/kind/fire.asm",
    "actors/kind/flight.asm",
    "actors/kind/footing.asm",
    "actors/kind/ground.asm",
    "actors/kind/held.asm",
    "actors/kind/hits.asm",
    "actors/kind/own.asm",
    "actors/kind/platform.asm",
    "actors/kind/scripted.asm",
    "actors/kind/show.asm",
    "actors/kind/slope.asm",
    "actors/kind/stun.asm",
    "actors/kind/thrown.asm",
    "actors/kind/tick.asm",
    "actors/kind/travel.asm",
    "actors/kinds.asm",
    "actors/own.asm",
    "actors/shapes.asm",
    "actors/sleep.asm",
    "actors/slots.asm",
    "actors/spawn.asm",
    "banks.asm",
    "boot.asm",
    "calls.inc",
    "camera.asm",
    "constants.inc",
    "dialogue/box.asm",
    "dialogue/choices.asm",
    "dialogue/letters.asm",
    "dialogue/pages.asm",
    "digits.asm",
    "fade.asm",
    "flow/game.asm",
    "flow/level.asm",
    "flow/play.asm",
    "flow/rooms.asm",
    "flow/save.asm",
    "flow/screens.asm",
    "flow/triggers.asm",
    "hardware.inc",
    "header.asm",
    "hero/areas.asm",
    "hero/control.asm",
    "hero/draw.asm",
    "hero/health.asm",
    "hero/ladders.asm",
    "hero/riding.asm",
    "hero/stream.asm",
    "hero/terrain.asm",
    "hero/touch.asm",
    "hero/weapons.asm",
    "hud.asm",
    "hud/bar.asm",
    "hud/counters.asm",
    "input.asm",
    "macros/actors.inc",
    "macros/common.inc",
    "macros/edges.inc",
    "macros/kinds.inc",
    "macros/sprites.inc",
    "main.asm",
    "memory.asm",
    "picture.asm",
    "ram.asm",
    "scripts/conditions.asm",
    "scripts/cutscenes.asm",
    "scripts/events.asm",
    "scripts/hooks.asm",
    "scripts/moves.asm",
    "scripts/saving.asm",
    "scripts/scripts.asm",
    "scripts/self.asm",
    "scripts/tasks.asm",
    "scripts/world.asm",
    "scripts/zones.asm",
    "shake.asm",
    "sound/effects.asm",
    "sound/music.asm",
    "sound/sound.asm",
    "sprites.asm",
    "terrain/blocks.asm",
    "terrain/bodies.asm",
    "terrain/creep.asm",
    "terrain/ledges.asm",
    "terrain/map.asm",
    "terrain/scans.asm",
    "terrain/sight.asm",
    "text.asm",
    "video.asm",
];

/// Each source under the name by which it is included.
pub(crate) fn sources() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    SOURCES
        .iter()
        .map(|&(name, text)| (name.to_owned(), Cow::Borrowed(text.as_bytes())))
        .chain([(
            "abi.inc".to_owned(),
            abi::include_file().into_bytes().into(),
        )])
}
