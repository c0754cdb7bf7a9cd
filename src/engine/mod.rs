//! The engine's SM83 sources, and the host's view of its RAM.

mod collisions;
mod layout;
mod scene;
mod sources;
mod start;
mod terrain;

pub(crate) use collisions::{Body, Collisions, Who};
pub(crate) use layout::{KindNames, Layout, LevelNames, Names, Part, Role, seal};
#[cfg(test)]
pub(crate) use scene::{Actor, Hero};
pub(crate) use scene::{HitBox, Scene};
pub(crate) use sources::{ENTRY, sources};
pub(crate) use start::{Start, Whereabouts};
pub(crate) use terrain::{CELL, Ground};

/// What the engine adds to a map position, each way; `MAP_ORIGIN` in its sources.
pub(crate) const MAP_ORIGIN: i32 = 256;

/// How many actors can be awake.
pub(crate) const ACTOR_SLOTS: usize = 112;
/// How far from the screen an actor's centre is sure to be awake.
pub(crate) const ZONE_MARGIN: i32 = 24;
/// The size of the zone in which actors are awake.
pub(crate) const ZONE: [i32; 2] = [160 + 2 * ZONE_MARGIN + 2, 144 + 2 * ZONE_MARGIN + 2];
