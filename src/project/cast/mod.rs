//! The hero and the kinds of actor, and their keys in game.toml.

mod actor;
mod figure;
mod hero;
mod motion;
mod weapons;

pub(crate) use actor::{ActorKind, Enemy, Role, Shape, Stock};
pub(super) use actor::{apply_properties, warn_of_needless_lives};
pub(crate) use figure::{Figure, Pose};
pub(crate) use hero::Hero;
pub(crate) use motion::{Falling, Gait, Motion, Routine};
pub(crate) use weapons::{Shot, Special, Weapon};
