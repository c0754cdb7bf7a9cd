//! The libretro C interface.
//!
//! `exports` is what a frontend calls, and `frontend` and `logger` call it back. Those three hold
//! all of the project's unsafe code.

mod core;
#[expect(unsafe_code, reason = "the C boundary")]
mod exports;
#[expect(unsafe_code, reason = "the C boundary")]
mod frontend;
#[expect(unsafe_code, reason = "the C boundary")]
mod logger;
mod video;
