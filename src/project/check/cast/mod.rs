//! Reads the hero and the kinds of actor from their keys in game.toml.

mod actor;
mod behaviour;
mod figure;
mod hero;
mod marks;
mod motion;
mod moves;
mod naming;
mod overrides;
mod pace;
mod paths;
mod thrust;
mod warnings;
mod weapons;

pub(super) use overrides::{apply_properties, check_references, read_with_defaults};
pub(super) use paths::follow_path;
pub(super) use warnings::{warn_of_needless_pickups, warn_of_opaque_sprites};
