//! Loads, plays, watches and records a game, for both the core and the commands.

mod embedded;
mod error;
mod file;
mod game;
mod image;
mod notice;
mod pacer;
mod palette;
pub(crate) mod record;
mod script;
pub(crate) mod snapshot;
mod source;
mod still;
mod watch;

pub(crate) use embedded::Starter;
pub(crate) use error::Error;
pub(crate) use game::Game;
pub(crate) use image::{Image, LEVEL_VARIABLE};
pub(crate) use notice::{Notice, lettering};
pub(crate) use pacer::Pacer;
pub(crate) use palette::{
    COLOURS, Colour, Colours, Ink, PALETTE, PALETTES, corrected, paint, with_inks,
};
pub(crate) use script::Script;
pub(crate) use source::{PROJECT_FILE, ROM_LIMIT, Source};
pub(crate) use still::Still;
pub(crate) use watch::Watcher;
