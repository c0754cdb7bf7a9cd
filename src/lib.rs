//! Toehold: a Game Boy platformer engine, shipped as a libretro core.
//!
//! The one thing to call from Rust is [`snapshot`], for testing a game under `cargo insta`.
//!
//! Imports point one way: `libretro`, `cli` -> `inspect` -> `play` -> `pack` -> `project`, `engine`,
//! `asm`, and `play` -> `machine`.

mod asm;
mod cli;
mod engine;
mod inspect;
mod libretro;
mod machine;
mod pack;
mod play;
mod project;
mod script;

#[doc(hidden)]
pub use cli::command_line;
pub use play::snapshot::{SnapshotError, snapshot};
