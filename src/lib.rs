//! Toehold: a Game Boy platformer engine, shipped as a libretro core.
//!
//! The one thing to call from Rust is [`snapshot`], for testing a game under `cargo insta`.
//!
//! Imports point one way: `libretro`, `cli` -> `runner` -> `pack` -> `project`, `engine`, `asm`,
//! and `runner` -> `machine`.

mod asm;
mod cli;
mod engine;
mod libretro;
mod machine;
mod pack;
mod project;
mod runner;
#[cfg(test)]
mod tests;

#[doc(hidden)]
pub use cli::command_line;
pub use runner::snapshot::{SnapshotError, snapshot};
