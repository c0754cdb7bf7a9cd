//! Packs a level: its tiles, its map, its blocks and triggers, and the bank that holds its tables.

mod blocks;
mod depth;
pub(super) mod features;
mod home_bank;
mod map;
mod numbering;
mod passages;
mod range;
pub(super) mod rooms;
mod scenery;
mod stored;
mod tileset;
mod triggers;

pub(super) use depth::Depth;
pub(super) use home_bank::HomeBank;
pub(super) use numbering::tile_limits;
pub(super) use scenery::Scenery;
pub(super) use tileset::count_tiles;
pub(super) use triggers::edges;
