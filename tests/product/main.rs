//! The product as its users meet it: the command as a process, and the core through dlopen.
//!
//! These are modules of one program, so that they share their support code and link once.

mod colour;
mod commands;
mod content;
mod editing;
mod explore;
mod features;
mod hazards;
#[cfg(target_os = "linux")]
mod install;
mod making;
mod peers;
mod progress;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod release;
mod retroarch;
mod retroarch_states;
mod saves;
mod scripts;
#[cfg(target_os = "linux")]
mod set_up;
mod sound;
mod states;
mod support;
mod web;
