//! What the packer writes: assembly source for the engine, and then the cartridge around it.

pub(super) mod cartridge;
mod program;
mod source;
mod transfers;

pub(super) use program::{Program, Purpose};
pub(super) use source::{Constants, Source};
pub(super) use transfers::{ByConsole, Transfers};
