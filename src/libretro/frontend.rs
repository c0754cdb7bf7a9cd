//! What the core asks of the frontend beyond what `RetroEnvironment` offers. Any of it may be
//! refused.

use std::ffi::{CStr, CString, c_char, c_int, c_uint};
use std::path::PathBuf;
use std::ptr;

use libretro_rs::RetroEnvironment;
use libretro_rs::sys::*;

use super::options::{Definition, Options};
use crate::machine::Buttons;

const MESSAGE_SECONDS: c_uint = 10;

/// This call is newer than libretro-rs.
const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;

pub(super) const JOYPAD: [(c_uint, Buttons, &CStr); 8] = [
    (RETRO_DEVICE_ID_JOYPAD_B, Buttons::B, c"B"),
    (RETRO_DEVICE_ID_JOYPAD_SELECT, Buttons::SELECT, c"Select"),
    (RETRO_DEVICE_ID_JOYPAD_START, Buttons::START, c"Start"),
    (RETRO_DEVICE_ID_JOYPAD_UP, Buttons::UP, c"Up"),
    (RETRO_DEVICE_ID_JOYPAD_DOWN, Buttons::DOWN, c"Down"),
    (RETRO_DEVICE_ID_JOYPAD_LEFT, Buttons::LEFT, c"Left"),
    (RETRO_DEVICE_ID_JOYPAD_RIGHT, Buttons::RIGHT, c"Right"),
    (RETRO_DEVICE_ID_JOYPAD_A, Buttons::A, c"A"),
];

pub(super) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}

pub(super) fn os_path(path: &CStr) -> PathBuf {
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path.to_bytes());
    #[cfg(not(unix))]
    let path = path.to_string_lossy().into_owned();
    path.into()
}

/// Makes an environment call with `value`, and returns what the frontend made of it.
///
/// # Safety
///
/// `T` must be the type that libretro.h gives for `call`.
pub(super) unsafe fn query<T>(env: &RetroEnvironment, call: c_uint, mut value: T) -> Option<T> {
    // SAFETY: the pointer is valid for reads and writes of a `T`.
    unsafe { env.set_raw(call, &raw mut value) }.then_some(value)
}

pub(super) fn save_folder(env: &RetroEnvironment) -> Option<PathBuf> {
    // SAFETY: this call gives a C string or null.
    let path = unsafe {
        let path = query::<*const c_char>(env, RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, ptr::null())?;
        (!path.is_null()).then(|| CStr::from_ptr(path))?
    };
    (!path.is_empty()).then(|| os_path(path))
}

pub(super) fn options(env: &RetroEnvironment) -> Options {
    Options::read(|option: &Definition| {
        let variable = retro_variable {
            key: option.key.as_ptr(),
            value: ptr::null(),
        };
        // SAFETY: this call sets `value` to a C string or null.
        let value = unsafe {
            let value = query(env, RETRO_ENVIRONMENT_GET_VARIABLE, variable)?.value;
            (!value.is_null()).then(|| CStr::from_ptr(value))?
        };
        option.values.iter().position(|&known| known == value)
    })
}

pub(super) fn options_changed(env: &RetroEnvironment) -> bool {
    // SAFETY: this call takes a `bool`.
    unsafe { query(env, RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, false) == Some(true) }
}

/// Returns whether the frontend says that the state in hand is for run-ahead or netplay.
pub(super) fn is_rolling_back(env: &RetroEnvironment) -> bool {
    const FAST_STATES: c_int = 4;
    // SAFETY: both calls take an `int`.
    unsafe {
        match query::<c_int>(env, GET_SAVESTATE_CONTEXT, 0) {
            Some(context) => (1..=3).contains(&context),
            None => query::<c_int>(env, RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, 0)
                .is_some_and(|bits| bits & FAST_STATES != 0),
        }
    }
}

/// Shows an error on the frontend's screen.
pub(super) fn show_error(env: &RetroEnvironment, text: &str) {
    let text = c_string(text);
    let extended = retro_message_ext {
        msg: text.as_ptr(),
        duration: MESSAGE_SECONDS * 1000,
        priority: 3,
        level: retro_log_level_RETRO_LOG_ERROR,
        target: retro_message_target_RETRO_MESSAGE_TARGET_OSD,
        type_: retro_message_type_RETRO_MESSAGE_TYPE_NOTIFICATION,
        progress: -1,
    };
    let plain = retro_message {
        msg: text.as_ptr(),
        frames: MESSAGE_SECONDS * 60,
    };
    // SAFETY: each call gets its own type, and `text` outlives them.
    unsafe {
        let version = query::<c_uint>(env, RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION, 0);
        if version < Some(1) || query(env, RETRO_ENVIRONMENT_SET_MESSAGE_EXT, extended).is_none() {
            query(env, RETRO_ENVIRONMENT_SET_MESSAGE, plain);
        }
    }
}

/// The first player's joypad.
pub(super) struct Joypad {
    /// Some frontends give all buttons in one call.
    has_bitmask: bool,
}

impl Joypad {
    pub(super) fn new(env: &RetroEnvironment) -> Self {
        // SAFETY: this call takes a `bool`. The answer is in the return value: RetroArch leaves
        // the `bool` alone, and other frontends write to it without a check for null.
        let answer = unsafe { query(env, RETRO_ENVIRONMENT_GET_INPUT_BITMASKS, true) };
        Self {
            has_bitmask: answer == Some(true),
        }
    }

    pub(super) fn read(&self, input_state: retro_input_state_t) -> Buttons {
        // SAFETY: the frontend gave this callback for the core to call during `retro_run`.
        let state =
            |id| input_state.map_or(0, |call| unsafe { call(0, RETRO_DEVICE_JOYPAD, 0, id) });
        let mask = self.has_bitmask.then(|| state(RETRO_DEVICE_ID_JOYPAD_MASK));
        let is_held = |id| mask.map_or_else(|| state(id), |mask| mask >> id & 1) != 0;
        let mut held: Buttons = (JOYPAD.into_iter())
            .filter_map(|(id, button, _)| is_held(id).then_some(button))
            .collect();
        // A Game Boy's pad cannot press both, and some games go wrong if it does.
        for opposite in [Buttons::LEFT | Buttons::RIGHT, Buttons::UP | Buttons::DOWN] {
            if held.contains(opposite) {
                held.remove(opposite);
            }
        }
        held
    }
}
