//! Sends what the `log` macros are given to the frontend's log, and errors to standard error too.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use libretro_rs::RetroEnvironment;
use libretro_rs::sys::*;
use log::{Level, LevelFilter, Log, Metadata, Record};

use super::frontend;

struct Logger(Mutex<retro_log_printf_t>);

static LOGGER: Logger = Logger(Mutex::new(None));

pub(super) fn connect(env: &RetroEnvironment) {
    // SAFETY: this call fills in a `retro_log_callback`.
    let callback = unsafe {
        frontend::query(
            env,
            RETRO_ENVIRONMENT_GET_LOG_INTERFACE,
            retro_log_callback { log: None },
        )
    };
    LOGGER.send_to(callback.and_then(|callback| callback.log));
    // This fails when the core is started a second time, and then the logger is already in place.
    if log::set_logger(&LOGGER).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
}

pub(super) fn disconnect() {
    LOGGER.send_to(None);
}

impl Logger {
    fn send_to(&self, printf: retro_log_printf_t) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = printf;
    }
}

impl Log for Logger {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let printf = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // RetroArch drops a core's log unless it is verbose, and would quit without a word.
        let printed = if printf.is_some() {
            Level::Error
        } else {
            Level::Warn
        };
        if record.level() <= printed {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "[Toehold] {}", record.args());
        }
        let Some(printf) = printf else { return };
        let level = match record.level() {
            Level::Error => retro_log_level_RETRO_LOG_ERROR,
            Level::Warn => retro_log_level_RETRO_LOG_WARN,
            Level::Info => retro_log_level_RETRO_LOG_INFO,
            Level::Debug | Level::Trace => retro_log_level_RETRO_LOG_DEBUG,
        };
        // Frontends put a prefix on each call and may cut a long one, so each line gets its own.
        for line in record.args().to_string().lines() {
            let format = frontend::c_string(&format!("[Toehold] {}\n", line.replace('%', "%%")));
            // SAFETY: with each `%` doubled, the format asks for no arguments.
            unsafe { printf(level, format.as_ptr()) };
        }
    }

    fn flush(&self) {}
}
