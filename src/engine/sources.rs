//! The engine's assembly sources, embedded.

use std::borrow::Cow;

/// The file that includes all the others.
pub(crate) const ENTRY: &str = "main.asm";

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("sm83/", $name))),)*]
    };
}

const SOURCES: &[(&str, &str)] = embed![
    "boot.asm",
    "camera.asm",
    "constants.inc",
    "hardware.inc",
    "header.asm",
    "hero/control.asm",
    "hero/draw.asm",
    "hero/terrain.asm",
    "input.asm",
    "level.asm",
    "level_bank.asm",
    "macros/common.inc",
    "macros/edges.inc",
    "macros/sprites.inc",
    "main.asm",
    "map.asm",
    "memory.asm",
    "play.asm",
    "ram.asm",
    "video.asm",
];

/// Each source under the name by which it is included.
pub(crate) fn sources() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    SOURCES
        .iter()
        .map(|&(name, text)| (name.to_owned(), Cow::Borrowed(text.as_bytes())))
}
