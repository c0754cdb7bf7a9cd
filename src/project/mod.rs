//! Reads a maker's files into one checked model.

mod art;
mod cast;
mod context;
mod diagnostic;
mod files;
mod front;
mod limits;
mod manifest;
mod model;
mod palette;
mod picture;
mod properties;
pub(crate) mod sound;
mod table;
#[cfg(test)]
mod tests;
mod tiled;
mod triggers;

pub(crate) use art::{Background, Sprite};
pub(crate) use cast::*;
pub(crate) use context::Context;
pub(crate) use diagnostic::{Diagnostic, Diagnostics, Place, suggest};
pub(crate) use files::Files;
pub(crate) use front::{Font, Front, Glyph, Word};
pub(crate) use manifest::{is_id, load};
pub(crate) use model::{Block, CELL, Level, Object, ObjectClass, Project, Rect, Tile, TileKind};
pub(crate) use properties::Properties;
pub(crate) use table::Table;
pub(crate) use tiled::fold;
pub(crate) use triggers::{Action, Arrival, Trigger};
