//! The libretro C interface.
//!
//! `exports` is what a frontend calls, and `declare`, `frontend` and `logger` call it back. Those
//! four hold all of the project's unsafe code.

mod battery;
mod cheats;
mod console;
mod core;
#[expect(unsafe_code, reason = "the C boundary")]
mod declare;
#[expect(unsafe_code, reason = "the C boundary")]
mod exports;
#[expect(unsafe_code, reason = "the C boundary")]
mod frontend;
mod live_edit;
#[expect(unsafe_code, reason = "the C boundary")]
mod logger;
mod memory_map;
mod options;
mod rom;
mod rom_store;
mod session;
mod state;
mod storage;
mod video;
