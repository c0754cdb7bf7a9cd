//! Reads a maker's files into one checked model.
//!
//! [`formats`] turns each file into a neutral map, picture, score or table. [`check`] builds the
//! [`model`] from those, and reports what is wrong. Imports point that way: `check` -> `formats` ->
//! `model` -> the other modules here, which all three share.

#[cfg(test)]
pub(crate) mod capped;
mod check;
mod diagnostic;
mod files;
mod formats;
mod geometry;
mod limits;
mod model;
mod names;
mod paths;
mod properties;
#[cfg(test)]
mod tests;
mod text;

#[cfg(test)]
pub(crate) use check::load;
pub(crate) use check::{Scenery, is_id, load_with};
pub(crate) use diagnostic::{Diagnostic, Diagnostics, Place};
pub(crate) use files::Files;
pub(crate) use formats::Context;
pub(crate) use geometry::{CELL, Rect};
pub(crate) use model::*;
pub(crate) use names::{fold, suggest};
pub(crate) use properties::Properties;
pub(crate) use text::decode;

/// The part of the model that describes tunes and effects.
pub(crate) mod sound {
    pub(crate) use super::check::EFFECTS;
    pub(crate) use super::model::score::*;
    pub(crate) use super::model::stream::*;
}
