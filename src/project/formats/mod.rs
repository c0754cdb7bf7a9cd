//! Reads each kind of file that a maker brings into a neutral form: a [`map`], a [`picture`], a
//! score or a table of properties. A reader knows its format, and none of the game's rules.

mod context;
pub(super) mod flips;
pub(super) mod foreign;
pub(super) mod ldtk;
pub(super) mod map;
pub(super) mod mml;
pub(super) mod picture;
mod png;
mod tiled;
pub(super) mod toml;
pub(super) mod uge;

pub(crate) use context::Context;
pub(super) use context::all_or_none;
pub(super) use tiled::{MapReader, WorldMap, read_world};
