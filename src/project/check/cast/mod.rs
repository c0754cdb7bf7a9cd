//! Reads the hero and the kinds of actor from their keys in game.toml.

mod actor;
mod behaviour;
mod figure;
mod hero;
mod motion;
mod overrides;
mod weapons;

pub(super) use actor::warn_of_needless_lives;
pub(super) use overrides::apply_properties;
