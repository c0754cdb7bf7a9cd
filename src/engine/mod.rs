//! The engine's SM83 sources, and what the host knows of a ROM that was built from them.

pub(crate) mod abi;
mod hit_box;
mod layout;
mod layout_v1;
mod rom;
mod scripts_layout;
mod sources;
mod start;
mod statement;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use abi::ActorRole;
pub(crate) use hit_box::HitBox;
pub(crate) use layout::{FramePart, KindLayout, Layout, LevelLayout};
pub(crate) use rom::{rom_offset, write_checksums};
pub(crate) use scripts_layout::{FunctionLayout, ScriptsLayout, VariableLayout};
pub(crate) use sources::{ENTRY, sources};
pub(crate) use start::{Start, Whereabouts};
pub(crate) use statement::{Byte, Data, Field, Padded, Word};
pub(crate) use terrain::{CELL, Ground, SIDE, Terrain};
