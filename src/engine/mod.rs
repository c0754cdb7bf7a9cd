//! The engine's SM83 sources, and the host's view of its RAM.

mod layout;
mod scene;
mod sources;

pub(crate) use layout::{Layout, LevelNames, Names, seal};
#[cfg(test)]
pub(crate) use scene::HitBox;
pub(crate) use scene::Scene;
pub(crate) use sources::{ENTRY, sources};

/// What the engine adds to a map position, each way; `MAP_ORIGIN` in its sources.
pub(crate) const MAP_ORIGIN: i32 = 256;
