//! Reads the engine's RAM, for traces, the overlay, the profile and the playtester. It never changes play.

mod collisions;
pub(crate) mod explore;
mod game;
mod overlay;
mod profile;
mod scene;
mod scripts;
mod text;
mod trace;

pub(crate) use overlay::Overlay;
pub(crate) use profile::Profile;
#[cfg(test)]
pub(crate) use scene::{Actor, Hero, Scene};
pub(crate) use scripts::{FaultWatch, VariableChanges};
#[cfg(test)]
pub(crate) use trace::TraceLine;
pub(crate) use trace::Tracer;
