//! Builds the model from what [`formats`](super::formats) reads, and reports what is wrong with it.

mod art;
mod cast;
mod doubts;
mod effects;
mod frames;
mod front;
mod game;
mod id;
pub(super) mod level;
mod level_list;
mod links;
mod passages;
mod presentation;
mod scripting;
mod settings;
mod shades;
mod sound;
mod spawners;
pub(super) mod table;
mod views;
mod world;

pub(crate) use effects::EFFECTS;
pub(crate) use game::load;
pub(crate) use id::is_id;
