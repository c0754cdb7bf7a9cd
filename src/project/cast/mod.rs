//! The hero and the kinds of actor, and their keys in game.toml.

mod actor;
mod figure;
mod hero;

pub(crate) use actor::ActorKind;
pub(super) use actor::apply_properties;
pub(crate) use figure::{Figure, Pose};
pub(crate) use hero::Hero;
