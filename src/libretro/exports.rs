//! The 25 functions of libretro.h.
//!
//! They are written out because the `libretro_core!` macro trusts the frontend too far: these
//! take null pointers, calls in any order and calls from within a callback, and let no panic out.

use std::any::Any;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::{ptr, slice};

use libretro_rs::sys::*;
use libretro_rs::{RetroEnvironment, RetroInstance};

use super::core::{Core, EXTENSIONS, FRAME_RATE, NAME, VERSION};
use super::{declare, frontend, logger};
use crate::machine::{HEIGHT, SAMPLE_RATE, WIDTH};

type Instance = RetroInstance<Core>;

// `RetroInstance` panics without its callbacks, so these stand in for any that are missing.
extern "C" fn no_environment(_: c_uint, _: *mut c_void) -> bool {
    false
}
extern "C" fn no_video(_: *const c_void, _: c_uint, _: c_uint, _: usize) {}
extern "C" fn no_sample(_: i16, _: i16) {}
extern "C" fn no_samples(_: *const i16, pairs: usize) -> usize {
    pairs
}
extern "C" fn no_poll() {}
extern "C" fn no_input(_: c_uint, _: c_uint, _: c_uint, _: c_uint) -> i16 {
    0
}

static INSTANCE: Mutex<Instance> = Mutex::new(RetroInstance {
    system: None,
    system_info: None,
    system_av_info: None,
    environment: None,
    video_refresh: Some(no_video),
    audio_sample: Some(no_sample),
    audio_sample_batch: Some(no_samples),
    input_poll: Some(no_poll),
    input_state: Some(no_input),
});

/// The poll callback is kept out of `INSTANCE`, so that it can be called with that unlocked: MinUI
/// and NextUI save, load and reset from within it.
static POLL: Mutex<retro_input_poll_t> = Mutex::new(None);

thread_local! {
    /// This is set while this thread holds `INSTANCE`.
    static INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Runs `call` on the instance. Gives `None` if it panics, or if the frontend has called the core
/// from within one of its callbacks.
fn guarded<T>(call: impl FnOnce(&mut Instance) -> T) -> Option<T> {
    if INSIDE.replace(true) {
        return None;
    }
    let mut instance = INSTANCE.lock().unwrap_or_else(PoisonError::into_inner);
    let result = panic::catch_unwind(AssertUnwindSafe(|| call(&mut instance)))
        .map_err(|cause| report_panic(&mut instance, &*cause));
    INSIDE.set(false);
    result.ok()
}

fn report_panic(instance: &mut Instance, cause: &(dyn Any + Send)) {
    let cause = (cause.downcast_ref::<&str>().copied())
        .or(cause.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("unknown cause");
    let message = format!("Toehold stopped on an internal error: {cause}");
    log::error!("{message}");
    if let Some(env) = &instance.environment {
        frontend::show_error(env, &message);
    }
    if let Some(core) = &mut instance.system {
        core.stop();
    }
}

/// Returns the core, and starts it if the frontend has not done so.
fn started(instance: &mut Instance) -> &mut Core {
    if instance.environment.is_none() {
        instance.on_set_environment(Some(no_environment));
    }
    if instance.system.is_none() {
        instance.on_init();
    }
    instance.system.as_mut().expect("`on_init` makes the core")
}

/// Does as `guarded` does, for calls that need the core.
fn with_core<T>(call: impl FnOnce(&mut Instance) -> T) -> Option<T> {
    guarded(|instance| {
        started(instance);
        call(instance)
    })
}

/// Does as `with_core` does, for calls whose pointers `RetroCore` would leave to safe code.
fn with_environment<T>(call: impl FnOnce(&mut Core, &RetroEnvironment) -> T) -> Option<T> {
    with_core(|instance| {
        Some(call(
            instance.system.as_mut()?,
            instance.environment.as_ref()?,
        ))
    })?
}

fn memory_region(id: c_uint) -> (*mut u8, usize) {
    let region = guarded(|instance| {
        let memory = instance.system.as_mut()?.memory(id);
        (!memory.is_empty()).then_some((memory.as_mut_ptr(), memory.len()))
    });
    region.flatten().unwrap_or((ptr::null_mut(), 0))
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    RETRO_API_VERSION
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(out: *mut retro_system_info) {
    let info = retro_system_info {
        library_name: NAME.as_ptr(),
        library_version: VERSION.as_ptr(),
        valid_extensions: EXTENSIONS.as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    if !out.is_null() {
        // SAFETY: the frontend gives room for the struct, which it need not have initialised.
        unsafe { out.write(info) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(out: *mut retro_system_av_info) {
    let info = retro_system_av_info {
        geometry: retro_game_geometry {
            base_width: WIDTH as c_uint,
            base_height: HEIGHT as c_uint,
            max_width: WIDTH as c_uint,
            max_height: HEIGHT as c_uint,
            aspect_ratio: WIDTH as f32 / HEIGHT as f32,
        },
        timing: retro_system_timing {
            fps: FRAME_RATE,
            sample_rate: SAMPLE_RATE.into(),
        },
    };
    if !out.is_null() {
        // SAFETY: as in `retro_get_system_info`.
        unsafe { out.write(info) };
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: retro_environment_t) {
    guarded(|instance| {
        instance.on_set_environment(callback.or(Some(no_environment)));
        instance.environment.as_ref().map(declare::options);
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(callback: retro_video_refresh_t) {
    guarded(|instance| instance.on_set_video_refresh(callback.or(Some(no_video))));
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(callback: retro_audio_sample_t) {
    guarded(|instance| instance.on_set_audio_sample(callback.or(Some(no_sample))));
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(callback: retro_audio_sample_batch_t) {
    guarded(|instance| instance.on_set_audio_sample_batch(callback.or(Some(no_samples))));
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(callback: retro_input_poll_t) {
    *POLL.lock().unwrap_or_else(PoisonError::into_inner) = callback;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: retro_input_state_t) {
    guarded(|instance| instance.on_set_input_state(callback.or(Some(no_input))));
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {
    guarded(|instance| {
        instance.system = None;
        started(instance);
    });
}

/// Keeps the callbacks, since a frontend may call `retro_init` again without setting them.
#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    guarded(|instance| {
        instance.system = None;
        logger::disconnect();
    });
}

/// Whatever the device, the core reads it as a joypad.
#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, _device: c_uint) {
    // The tests show with this assertion that a panic stays inside the core.
    guarded(|_| debug_assert!(port != c_uint::MAX, "no frontend has port {port}"));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(game: *const retro_game_info) -> bool {
    let mut info = retro_game_info {
        path: ptr::null(),
        data: ptr::null(),
        size: 0,
        meta: ptr::null(),
    };
    let mut path = c"";
    if !game.is_null() {
        // SAFETY: these fields are valid for the call. `meta` is neither read nor borrowed, since
        // MinUI and NextUI leave it uninitialised.
        unsafe {
            if !(*game).path.is_null() {
                path = CStr::from_ptr((*game).path);
            }
            if !(*game).data.is_null() {
                (info.data, info.size) = ((*game).data, (*game).size);
            }
        }
    }
    guarded(|instance| {
        started(instance).content_path = (!path.is_empty()).then(|| frontend::os_path(path));
        instance.on_load_game(&info)
    })
    .unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_: c_uint, _: *const retro_game_info, _: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    with_core(Instance::on_unload_game);
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_core(Instance::on_reset);
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    let poll = *POLL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(poll) = poll.filter(|_| !INSIDE.get()) {
        // SAFETY: the frontend gave this callback for `retro_run` to call.
        unsafe { poll() };
    }
    guarded(|instance| {
        started(instance).input_state = instance.input_state;
        instance.on_run();
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    with_core(|instance| instance.on_serialize_size()).unwrap_or(0)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    let save = |core: &mut Core, env: &RetroEnvironment| {
        // SAFETY: the frontend gives `size` bytes, which it need not have initialised.
        let out = unsafe {
            data.write_bytes(0, size);
            slice::from_raw_parts_mut(data.cast(), size)
        };
        core.save_state(env, out)
    };
    !data.is_null() && with_environment(save).unwrap_or(false)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    let load = |core: &mut Core, env: &RetroEnvironment| {
        // SAFETY: the frontend gives `size` bytes.
        core.load_state(env, unsafe { slice::from_raw_parts(data.cast(), size) })
    };
    !data.is_null() && with_environment(load).unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {
    with_core(Instance::on_cheat_reset);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_cheat_set(index: c_uint, enabled: bool, code: *const c_char) {
    let code = if enabled && !code.is_null() {
        // SAFETY: the frontend gives a C string.
        unsafe { CStr::from_ptr(code) }
    } else {
        c""
    };
    with_environment(|core, env| core.set_cheat(env, index, &code.to_string_lossy()));
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    RETRO_REGION_NTSC
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(id: c_uint) -> *mut c_void {
    memory_region(id).0.cast()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(id: c_uint) -> usize {
    memory_region(id).1
}
