//! What the packer writes: assembly source for the engine, and then the cartridge around it.

pub(super) mod cartridge;
mod program;
mod source;

pub(super) use program::{Program, Purpose};
pub(super) use source::{Constants, Source};
