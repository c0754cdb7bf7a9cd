//! Packs the actors: which kinds each level needs, where they stand, and the code of each kind.

pub(super) mod behaviours;
mod cast;
mod code;
pub(super) mod crowds;
mod kind;
mod paths;
mod placement;
mod shapes;
mod spawners;
pub(super) mod tables;
mod tunnelling;

pub(super) use cast::{Cast, Wardrobe};
pub(super) use code::{Code, Codes};
pub(super) use shapes::Masks;
