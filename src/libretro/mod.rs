//! The libretro C interface.
//!
//! `exports` is what a frontend calls, and `declare`, `frontend` and `logger` call it back. Those
//! four hold all of the project's unsafe code.

mod battery;
mod builds;
mod cheats;
mod core;
#[expect(unsafe_code, reason = "the C boundary")]
mod declare;
#[expect(unsafe_code, reason = "the C boundary")]
mod exports;
#[expect(unsafe_code, reason = "the C boundary")]
mod frontend;
#[expect(unsafe_code, reason = "the C boundary")]
mod logger;
mod options;
mod session;
mod state;
mod storage;
mod video;
