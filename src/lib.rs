//! Toehold: a Game Boy engine for platformers and top-down games, shipped as a libretro core.
//!
//! The one thing to call from Rust is [`snapshot`], for testing a game under `cargo insta`.
//!
//! Imports point one way: `libretro`, `cli` -> `inspect` -> `play` -> `pack` -> `project`, `script`,
//! `engine`, `asm`, and `play`, `web` -> `all_sprites` -> `machine`.

mod all_sprites;
#[cfg_attr(target_family = "wasm", expect(dead_code, unused_imports))]
mod machine;
#[cfg(target_family = "wasm")]
mod web;

// The web page's build has none of the tools.
#[cfg(not(target_family = "wasm"))]
mod asm;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod embedded;
#[cfg(not(target_family = "wasm"))]
mod engine;
#[cfg(not(target_family = "wasm"))]
mod inspect;
#[cfg(not(target_family = "wasm"))]
mod libretro;
#[cfg(not(target_family = "wasm"))]
mod pack;
#[cfg(not(target_family = "wasm"))]
mod play;
#[cfg(not(target_family = "wasm"))]
mod project;
#[cfg(not(target_family = "wasm"))]
mod script;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::command_line;
#[cfg(not(target_family = "wasm"))]
pub use play::snapshot::{SnapshotError, snapshot};
