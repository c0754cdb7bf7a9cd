//! The small frontend's answers to environment calls.

#![expect(unsafe_code, reason = "the frontend's side of the C boundary")]

use std::ffi::{CStr, c_char, c_uint, c_void};
use std::{mem, ptr, slice};

use libretro_rs::sys::*;

use super::frontend::{Event, Host, text, with_host};

pub const GET_SAVESTATE_CONTEXT: c_uint = 72 | RETRO_ENVIRONMENT_EXPERIMENTAL;

/// What makes each core a plain DMG with no boot ROM, border or ghosting.
const OPTIONS: [(&CStr, &CStr); 13] = [
    (c"toehold_model", c"Game Boy"),
    (c"gambatte_gbc_color_correction", c"disabled"),
    (c"gambatte_gb_hwmode", c"GB"),
    (c"gambatte_gb_bootloader", c"disabled"),
    (c"gambatte_gb_colorization", c"disabled"),
    (c"mgba_gb_model", c"Game Boy"),
    (c"mgba_gb_colors", c"Grayscale"),
    (c"mgba_sgb_borders", c"OFF"),
    (c"mgba_use_bios", c"OFF"),
    (c"sameboy_model", c"Game Boy"),
    (c"sameboy_border", c"never"),
    (c"gearboy_model", c"Game Boy DMG"),
    (c"gearboy_bootrom_dmg", c"Disabled"),
];

/// A core option as declared: its key, its name and its values, the default first.
pub type Declared = (String, String, Vec<String>);

pub unsafe extern "C" fn environment(call: c_uint, data: *mut c_void) -> bool {
    with_host(|host| {
        host.note(Event::Environment(call));
        // SAFETY: each call's data has the type that libretro.h gives it.
        !host.refuses.is_some_and(|refuses| refuses(call)) && unsafe { answer(host, call, data) }
    })
}

unsafe fn answer(host: &mut Host, call: c_uint, data: *mut c_void) -> bool {
    // SAFETY: as in `environment`.
    unsafe {
        match call {
            RETRO_ENVIRONMENT_GET_INPUT_BITMASKS => {}
            RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME => host.supports_no_game = *data.cast(),
            RETRO_ENVIRONMENT_SET_PIXEL_FORMAT => host.pixel_format = *data.cast(),
            RETRO_ENVIRONMENT_GET_CAN_DUPE => *data.cast() = true,
            RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE => *data.cast() = 0b11,
            RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION => *data.cast() = 1,
            RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY | RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY => {
                *data.cast() = host.folder.as_ptr();
            }
            GET_SAVESTATE_CONTEXT => *data.cast() = c_uint::from(host.runs_ahead),
            // Both kinds of message start with their text.
            RETRO_ENVIRONMENT_SET_MESSAGE | RETRO_ENVIRONMENT_SET_MESSAGE_EXT => {
                host.messages.push((call, text(*data.cast())));
            }
            // Rust cannot define a variadic function, but `log` reads only the fixed arguments.
            RETRO_ENVIRONMENT_GET_LOG_INTERFACE => {
                *data.cast() = mem::transmute::<extern "C" fn(_, _), retro_log_printf_t>(log);
            }
            RETRO_ENVIRONMENT_GET_VARIABLE => {
                let variable = &mut *data.cast::<retro_variable>();
                let mut options = host.options.iter().rev().chain(&OPTIONS);
                let option = options.find(|(key, _)| *key == CStr::from_ptr(variable.key));
                variable.value = option.map_or(ptr::null(), |(_, value)| value.as_ptr());
                return option.is_some();
            }
            RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE => {
                *data.cast() = mem::take(&mut host.options_changed);
            }
            RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION => *data.cast() = host.options_version,
            RETRO_ENVIRONMENT_SET_VARIABLES => {
                let read = |variable: &retro_variable| {
                    let line = text(variable.value);
                    let (name, values) = line.split_once("; ").unwrap_or_default();
                    let values = values.split('|').map(Into::into).collect();
                    (text(variable.key), name.into(), values)
                };
                host.declared = list(data.cast(), |each: &retro_variable| each.key)
                    .map(read)
                    .collect();
            }
            RETRO_ENVIRONMENT_SET_CORE_OPTIONS => {
                host.declared = list(data.cast(), |each: &retro_core_option_definition| each.key)
                    .map(|each| declared(each.key, each.desc, each.default_value, &each.values))
                    .collect();
            }
            RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2 => {
                host.declared = list(
                    (*data.cast::<retro_core_options_v2>()).definitions,
                    |each| each.key,
                )
                .map(|each| declared(each.key, each.desc, each.default_value, &each.values))
                .collect();
                // It means that this frontend has no categories.
                return false;
            }
            RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS => {
                host.buttons = list(data.cast(), |each: &retro_input_descriptor| {
                    each.description
                })
                .map(|each| (each.id, text(each.description)))
                .collect();
            }
            RETRO_ENVIRONMENT_SET_MEMORY_MAPS => {
                let map = &*data.cast::<retro_memory_map>();
                host.regions =
                    slice::from_raw_parts(map.descriptors, map.num_descriptors as usize).to_vec();
            }
            _ => return false,
        }
    }
    true
}

/// The entries of a C array up to the one whose `mark` is null.
unsafe fn list<'a, T: 'a>(
    first: *const T,
    mark: fn(&T) -> *const c_char,
) -> impl Iterator<Item = &'a T> {
    // SAFETY: the array has such an entry.
    (0..)
        .map(move |index| unsafe { &*first.add(index) })
        .take_while(move |each| !mark(each).is_null())
}

fn declared(
    key: *const c_char,
    name: *const c_char,
    default: *const c_char,
    values: &[retro_core_option_value],
) -> Declared {
    let values = values.iter().take_while(|each| !each.value.is_null());
    let mut values: Vec<_> = values.map(|each| text(each.value)).collect();
    if !default.is_null() {
        values.sort_by_key(|value| *value != text(default));
    }
    (text(key), text(name), values)
}

extern "C" fn log(level: retro_log_level, format: *const c_char) {
    with_host(|host| {
        if !host.only_counts {
            host.log.push((level, text(format)));
        }
    });
}
