//! The product as its users meet it: the command as a process, and the core through dlopen.
//!
//! These are modules of one program, so that they share their support code and link once.

mod commands;
mod content;
mod hazards;
mod making;
mod peers;
mod retroarch;
#[cfg(target_os = "linux")]
mod set_up;
mod sound;
mod support;
