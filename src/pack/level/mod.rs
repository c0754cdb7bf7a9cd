//! Packs a level: its tiles, its map, its blocks and triggers, and the bank that holds its tables.

mod blocks;
pub(super) mod features;
mod home_bank;
mod map;
mod passages;
pub(super) mod rooms;
mod scenery;
mod tileset;
mod triggers;

pub(super) use home_bank::HomeBank;
pub(super) use scenery::Scenery;
pub(super) use triggers::edges;
