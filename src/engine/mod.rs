//! The engine's SM83 sources, and what the host knows of a ROM that was built from them.

mod hit_box;
mod layout;
mod sources;
mod start;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use hit_box::HitBox;
pub(crate) use layout::{KindNames, Layout, LevelNames, Names, Part, Role, seal};
pub(crate) use sources::{ENTRY, sources};
pub(crate) use start::{Start, Whereabouts};
pub(crate) use terrain::{CELL, Ground, SIDE, Terrain};

/// What the engine adds to a map position, each way; `MAP_ORIGIN` in its sources.
pub(crate) const MAP_ORIGIN: i32 = 256;

/// How many actors can be awake.
pub(crate) const ACTOR_SLOTS: usize = 112;
/// How far from the screen an actor's centre is sure to be awake.
pub(crate) const ZONE_MARGIN: i32 = 24;
/// The size of the zone in which actors are awake.
pub(crate) const ZONE: [i32; 2] = [160 + 2 * ZONE_MARGIN + 2, 144 + 2 * ZONE_MARGIN + 2];
