//! What the core asks of the frontend beyond what `RetroEnvironment` offers. Any of it may be
//! refused.

use std::ffi::{CString, c_uint};

use libretro_rs::RetroEnvironment;
use libretro_rs::sys::*;

use crate::machine::Buttons;

const MESSAGE_SECONDS: c_uint = 10;

const JOYPAD: [(c_uint, Buttons); 8] = [
    (RETRO_DEVICE_ID_JOYPAD_B, Buttons::B),
    (RETRO_DEVICE_ID_JOYPAD_SELECT, Buttons::SELECT),
    (RETRO_DEVICE_ID_JOYPAD_START, Buttons::START),
    (RETRO_DEVICE_ID_JOYPAD_UP, Buttons::UP),
    (RETRO_DEVICE_ID_JOYPAD_DOWN, Buttons::DOWN),
    (RETRO_DEVICE_ID_JOYPAD_LEFT, Buttons::LEFT),
    (RETRO_DEVICE_ID_JOYPAD_RIGHT, Buttons::RIGHT),
    (RETRO_DEVICE_ID_JOYPAD_A, Buttons::A),
];

pub(super) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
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
    /// Whether the frontend gives all buttons in one call.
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
        JOYPAD
            .into_iter()
            .filter(|&(id, _)| is_held(id))
            .map(|(_, button)| button)
            .collect()
    }
}
