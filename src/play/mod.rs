//! A loaded game, as both the core and the commands play it.

mod animation;
mod embedded;
mod error;
mod game;
mod notice;
mod palette;
mod script;
pub(crate) mod snapshot;
mod source;
mod watch;
mod wav;

pub(crate) use crate::project::fold;
pub(crate) use animation::Animation;
pub(crate) use embedded::starter;
pub(crate) use error::Error;
pub(crate) use game::Game;
pub(crate) use notice::Notice;
pub(crate) use palette::{COLOURS, Colour, Colours, Ink, PALETTE, with_inks, write_png};
pub(crate) use script::Script;
pub(crate) use source::{Image, PROJECT_FILE, Source};
pub(crate) use watch::Watcher;
pub(crate) use wav::Recording;

/// CRC-32, as in zip and PNG.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// The environment variable by which `toehold play` tells the core which level to start in.
pub(crate) const LEVEL_VARIABLE: &str = "TOEHOLD_LEVEL";
