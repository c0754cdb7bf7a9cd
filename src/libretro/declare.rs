//! What the core tells the frontend about itself: options, buttons and memory.

use std::ffi::{CStr, CString, c_uint};
use std::ptr;

use libretro_rs::RetroEnvironment;
use libretro_rs::sys::*;

use super::frontend::{JOYPAD, c_string, query};
use super::options::{DEFINITIONS, Definition};

const NO_VALUE: retro_core_option_value = retro_core_option_value {
    value: ptr::null(),
    label: ptr::null(),
};
const NO_OPTION: retro_core_option_definition = retro_core_option_definition {
    key: ptr::null(),
    desc: ptr::null(),
    info: ptr::null(),
    values: [NO_VALUE; _],
    default_value: ptr::null(),
};

/// Declares the options in the newest form that the frontend knows.
pub(super) fn options(env: &RetroEnvironment) {
    let version_1: Vec<_> = (DEFINITIONS.iter().map(version_1).chain([NO_OPTION])).collect();
    // SAFETY: each call gets its own type, each list ends in an entry of nulls, and all that they
    // point to outlives the call. What these calls return does not tell whether they worked.
    unsafe {
        match query::<c_uint>(env, RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, 0) {
            Some(2..) => {
                let mut definitions: Vec<_> = version_1.iter().map(version_2).collect();
                let mut no_category = retro_core_option_v2_category {
                    key: ptr::null(),
                    desc: ptr::null(),
                    info: ptr::null(),
                };
                let options = retro_core_options_v2 {
                    categories: &raw mut no_category,
                    definitions: definitions.as_mut_ptr(),
                };
                query(env, RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, options);
            }
            Some(1) => _ = env.set_raw(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, version_1.as_ptr()),
            _ => {
                let lines = DEFINITIONS.each_ref().map(one_line);
                let values = lines.iter().map(|line| line.as_ptr()).chain([ptr::null()]);
                let variables: Vec<_> = (version_1.iter().zip(values))
                    .map(|(option, value)| retro_variable {
                        key: option.key,
                        value,
                    })
                    .collect();
                env.set_raw(RETRO_ENVIRONMENT_SET_VARIABLES, variables.as_ptr());
            }
        }
    }
}

fn one_line(option: &Definition) -> CString {
    let text = |words: &'static CStr| words.to_string_lossy();
    let values: Vec<_> = option.values.iter().copied().map(text).collect();
    c_string(&format!("{}; {}", text(option.name), values.join("|")))
}

fn version_1(option: &Definition) -> retro_core_option_definition {
    let mut values = [NO_VALUE; _];
    for (entry, value) in values.iter_mut().zip(option.values) {
        entry.value = value.as_ptr();
    }
    retro_core_option_definition {
        key: option.key.as_ptr(),
        desc: option.name.as_ptr(),
        info: option.help.as_ptr(),
        values,
        default_value: option.values[0].as_ptr(),
    }
}

fn version_2(option: &retro_core_option_definition) -> retro_core_option_v2_definition {
    retro_core_option_v2_definition {
        key: option.key,
        desc: option.desc,
        desc_categorized: ptr::null(),
        info: option.info,
        info_categorized: ptr::null(),
        category_key: ptr::null(),
        values: option.values,
        default_value: option.default_value,
    }
}

pub(super) fn buttons(env: &RetroEnvironment) {
    let named = JOYPAD.iter().map(|&(id, _, name)| (id, name.as_ptr()));
    let descriptors: Vec<_> = (named.chain([(0, ptr::null())]))
        .map(|(id, description)| retro_input_descriptor {
            port: 0,
            device: RETRO_DEVICE_JOYPAD,
            index: 0,
            id,
            description,
        })
        .collect();
    // SAFETY: the list ends in an entry with no description.
    unsafe {
        env.set_raw(
            RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS,
            descriptors.as_ptr(),
        )
    };
}

/// Declares the memory map, whose memory must stay where it is until the game is unloaded.
pub(super) fn memory(env: &RetroEnvironment, descriptors: &[retro_memory_descriptor]) {
    let map = retro_memory_map {
        descriptors: descriptors.as_ptr(),
        num_descriptors: descriptors.len() as c_uint,
    };
    // SAFETY: each call gets its own type. The frontend copies the list, and the memory stays
    // where it is until the game is unloaded.
    unsafe {
        query(env, RETRO_ENVIRONMENT_SET_MEMORY_MAPS, map);
        query(env, RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS, true);
    }
}
