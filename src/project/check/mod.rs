//! Builds the model from what [`formats`](super::formats) reads, and reports what is wrong with it.

mod art;
mod cast;
mod colour;
mod doubts;
mod effects;
mod emblems;
mod frames;
mod front;
mod game;
mod id;
mod inks;
pub(super) mod level;
mod level_list;
mod links;
mod passages;
mod presentation;
mod references;
mod scripting;
mod settings;
mod shades;
mod sound;
mod spawners;
pub(super) mod table;
mod views;
mod world;

pub(crate) use effects::EFFECTS;
#[cfg(test)]
pub(crate) use game::load;
pub(crate) use game::{Scenery, load_with};
pub(crate) use id::is_id;
