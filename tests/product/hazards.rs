//! The core against frontends that are minimal, careless or odd.

use std::cell::Cell;
use std::ffi::{c_char, c_uint, c_void};
use std::path::Path;
use std::ptr;
use std::rc::Rc;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Event, Host, our_core, text};
use crate::support::input::buttons;
use crate::support::scratch::Scratch;
use crate::support::{WALK, assert_names, copy_sample, probe, probe_rom, saving_in, start};

/// Checks that the probe runs, sees the buttons and is drawn.
#[track_caller]
fn assert_plays(core: &Core) {
    for (script, shade) in [("3 a", 1), ("3", 0), ("3 a+b", 3), ("3 b", 2)] {
        assert_eq!(core.play(&buttons(script)).shades()[0], shade, "{script}");
    }
}

fn set_device(core: &Core, port: c_uint, device: c_uint) {
    core.export::<extern "C" fn(c_uint, c_uint)>("retro_set_controller_port_device")(port, device);
}

/// Calls every export that needs no content, and checks that it reports no game.
fn call_everything(core: &mut Core) {
    for name in [
        "retro_run",
        "retro_reset",
        "retro_cheat_reset",
        "retro_unload_game",
    ] {
        core.call(name);
    }
    set_device(core, 0, RETRO_DEVICE_JOYPAD);
    core.export::<extern "C" fn(c_uint, bool, *const c_char)>("retro_cheat_set")(
        0,
        true,
        ptr::null(),
    );
    for name in ["retro_get_system_info", "retro_get_system_av_info"] {
        core.set(name, ptr::null());
    }
    for name in ["retro_serialize", "retro_unserialize"] {
        assert!(!core
            .export::<extern "C" fn(*mut c_void, usize) -> bool>(name)(
            ptr::null_mut(),
            0
        ));
    }
    let load_special: extern "C" fn(c_uint, *const c_void, usize) -> bool =
        core.export("retro_load_game_special");
    assert!(!load_special(0, ptr::null(), 0));
    assert_eq!(
        core.export::<extern "C" fn() -> usize>("retro_serialize_size")(),
        0
    );
    assert_eq!(
        core.export::<extern "C" fn() -> c_uint>("retro_api_version")(),
        1
    );
    assert_eq!(
        core.export::<extern "C" fn() -> c_uint>("retro_get_region")(),
        RETRO_REGION_NTSC
    );
    assert_eq!(core.av_info().geometry.base_width, 160);
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM), None);
}

#[test]
fn system_info_strings_end_and_outlive_later_calls() {
    let core = Core::open(&our_core(), Host::default());
    let first = core.system_info();
    core.system_info();
    core.call("retro_init");
    core.call("retro_deinit");
    assert_eq!(text(first.library_name), "Toehold");
    assert_eq!(text(first.library_version), env!("CARGO_PKG_VERSION"));
    assert_eq!(text(first.valid_extensions), "gb|gbc|toml");
}

#[test]
fn the_info_file_agrees_with_the_core() {
    let mut core = probe(Host::default());
    let system = core.system_info();
    let has_states = core.export::<extern "C" fn() -> usize>("retro_serialize_size")() > 0;
    let has_saves = core.memory(RETRO_MEMORY_SAVE_RAM).is_some();
    let host = core.host();
    let info: toml::Table = include_str!("../../retroarch/toehold_libretro.info")
        .parse()
        .unwrap();
    for (key, value) in [
        ("corename", text(system.library_name)),
        ("display_version", text(system.library_version)),
        ("supported_extensions", text(system.valid_extensions)),
        ("needs_fullpath", system.need_fullpath.to_string()),
        ("supports_no_game", host.supports_no_game.to_string()),
        ("savestate", has_states.to_string()),
        ("libretro_saves", has_saves.to_string()),
        ("core_options", (!host.declared.is_empty()).to_string()),
        ("input_descriptors", (!host.buttons.is_empty()).to_string()),
        ("memory_descriptors", (!host.regions.is_empty()).to_string()),
    ] {
        assert_eq!(info[key].as_str(), Some(&*value), "{key}");
    }
}

#[test]
fn meta_is_never_read() {
    let mut core = start(Host::default());
    assert!(core.load_with_meta(None, Some(&probe_rom()), ptr::without_provenance(1)));
    assert_plays(&core);
}

#[test]
#[cfg(target_os = "linux")]
fn a_path_that_is_not_utf8_is_opened() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = Scratch::new();
    let folder = Path::new(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    let mut core = start(Host::default());
    assert!(core.load(
        Some(&scratch.write(folder.join("probe.gb"), probe_rom())),
        None
    ));
    assert_plays(&core);

    scratch.copy(&crate::support::content(), folder);
    assert!(core.load_file(&scratch.path(folder.join("game.toml"))));
}

#[test]
fn data_wins_over_a_path_that_cannot_be_opened() {
    let mut core = start(Host::default());
    assert!(core.load(Some(Path::new("games.zip#probe.gb")), Some(&probe_rom())));
    assert_plays(&core);
}

#[test]
fn any_device_is_read_as_a_joypad() {
    let core = probe(Host::default());
    for (port, device) in [(0, 257), (0, 99), (7, RETRO_DEVICE_NONE)] {
        set_device(&core, port, device);
        assert_plays(&core);
    }
    assert_eq!(core.host().messages, []);
}

#[test]
fn calls_before_init_are_harmless() {
    let mut core = Core::open(&our_core(), Host::default());
    call_everything(&mut core);
    assert!(core.load(None, Some(&probe_rom())));
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 7;
    core.call("retro_run");
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0], 8);
}

#[test]
fn calls_before_load_and_after_deinit_are_harmless() {
    let mut core = start(Host::default());
    for _ in 0..3 {
        call_everything(&mut core);
        assert!(core.load(None, Some(&probe_rom())));
        assert_plays(&core);
        core.call("retro_deinit");
        call_everything(&mut core);
        core.call("retro_deinit");
        core.call("retro_init");
    }
    assert_eq!(core.host().messages, []);
    assert_eq!(
        core.host()
            .log
            .iter()
            .filter(|(_, line)| line.contains("starting"))
            .count(),
        3
    );
}

#[test]
fn null_callbacks_are_skipped() {
    let mut core = probe(Host::default());
    for name in [
        "retro_set_environment",
        "retro_set_video_refresh",
        "retro_set_audio_sample",
        "retro_set_audio_sample_batch",
        "retro_set_input_poll",
        "retro_set_input_state",
    ] {
        core.set(name, ptr::null());
    }
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 7;
    core.call("retro_run");
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0], 8);
    assert_eq!(core.host().pictures, 0);
    assert_eq!(core.host().log.len(), 1, "only the start is logged");
}

#[test]
fn a_call_from_within_a_callback_does_not_hang() {
    let core = probe(Host::default());
    let run: extern "C" fn() = core.export("retro_run");
    let returned = Rc::new(Cell::new(false));
    let flag = returned.clone();
    core.host().on_video = Some(Box::new(move || {
        run();
        flag.set(true);
    }));
    assert_plays(&core);
    assert!(returned.get());
}

/// MinUI and NextUI do this when the power button or a shortcut is pressed.
#[test]
fn saves_states_and_reset_work_from_within_the_poll() {
    let mut core = probe(Host::default());
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 7;
    let (expected, core) = (core.save_state(), Rc::new(core));
    let inner = core.clone();
    core.host().on_poll = Some(Box::new(move || {
        let size: extern "C" fn(c_uint) -> usize = inner.export("retro_get_memory_size");
        assert_eq!(size(RETRO_MEMORY_SAVE_RAM), 0x2000);
        assert!(inner.save_state() == expected);
        inner.step(0);
        let later = inner.save_state();
        inner.call("retro_reset");
        assert!(inner.save_state() != later);
        assert!(inner.load_state(&later) && inner.save_state() == later);
    }));
    core.step(0);
    assert!(core.host().on_poll.is_none());
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_is_reported_and_stops_the_game_until_reset() {
    let mut core = probe(Host::default());
    let before = core.play(&buttons("3 a"));
    let save = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap().as_ptr();
    set_device(&core, c_uint::MAX, RETRO_DEVICE_JOYPAD);
    assert_names(
        &core.host().messages[0].1,
        &["internal error", "no frontend has port"],
    );
    core.play(&buttons("3 b")).assert_same(&before);
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM).unwrap().as_ptr(), save);
    core.call("retro_reset");
    assert_plays(&core);
}

#[test]
fn pixels_are_rgb565_unless_the_frontend_refuses() {
    let willing = probe(Host::default());
    assert_plays(&willing);
    assert_eq!(
        willing.host().pixel_format,
        retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565
    );

    let unwilling = probe(Host::refusing(|call| {
        call == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT
    }));
    assert_plays(&unwilling);
    let [wide, narrow] = [willing, unwilling].map(|core| core.host().picture.0[0]);
    assert!(
        wide.iter()
            .zip(narrow)
            .all(|(wide, narrow)| wide.abs_diff(narrow) <= 4)
    );
}

#[test]
fn each_button_arrives_with_or_without_bitmasks() {
    let no_bitmasks = Host::refusing(|call| call == RETRO_ENVIRONMENT_GET_INPUT_BITMASKS);
    for (host, calls_a_frame) in [(Host::default(), 1), (no_bitmasks, 8)] {
        let mut core = probe(host);
        let names = [
            "a", "b", "select", "start", "right", "left", "up", "down", "y",
        ];
        for (bit, name) in names.into_iter().enumerate() {
            core.play(&buttons(&format!("1 {name}")));
            assert_eq!(
                core.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap()[0],
                (1_u16 << bit) as u8,
                "{name}"
            );
        }
        assert_eq!(core.host().polls, names.len());
        assert_eq!(core.host().input_calls, names.len() * calls_a_frame);
    }
}

/// What libretro.h lets a core call from an export. The core's other calls have no such rule.
fn is_allowed(export: &str, event: Event) -> bool {
    match event {
        Event::Environment(
            RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME | RETRO_ENVIRONMENT_SET_VARIABLES,
        ) => export == "retro_set_environment",
        Event::Environment(
            RETRO_ENVIRONMENT_SET_PIXEL_FORMAT
            | RETRO_ENVIRONMENT_SET_MEMORY_MAPS
            | RETRO_ENVIRONMENT_SET_SUPPORT_ACHIEVEMENTS
            | RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS,
        ) => export == "retro_load_game",
        // A frontend must first say that it knows these.
        Event::Environment(
            RETRO_ENVIRONMENT_SET_CORE_OPTIONS
            | RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2
            | RETRO_ENVIRONMENT_SET_MESSAGE_EXT,
        ) => false,
        Event::Environment(_) => true,
        Event::Poll | Event::Input | Event::Video | Event::Audio => export == "retro_run",
    }
}

#[test]
fn a_strict_frontend_that_refuses_every_call_gets_a_whole_core() {
    let scratch = Scratch::new();
    let mut core = probe(Host::refusing(|_| true));
    assert_plays(&core);
    assert!(!core.load(None, Some(&[])));
    core.step(0);
    assert!(core.load_file(&copy_sample(&scratch, |_| {})));
    let state = core.save_state();
    let first = core.play(&buttons(WALK));
    core.call("retro_reset");
    assert!(!core.load_state(&state[1..]) && core.load_state(&state));
    core.play(&buttons(WALK)).assert_same(&first);
    assert_eq!(core.state_size(), state.len());
    core.call("retro_unload_game");
    core.call("retro_deinit");
    assert_eq!(scratch.list(""), ["game"]);

    let host = core.host();
    for &(export, event) in &host.events {
        assert!(is_allowed(export, event), "{event:?} in {export}");
    }
    let mut frames: Vec<_> = (host.events.iter().map(|&(_, event)| event))
        .filter(|event| !matches!(event, Event::Environment(_)))
        .collect();
    frames.dedup_by(|a, b| a == b && *a == Event::Input);
    for frame in frames.split_inclusive(|&event| event == Event::Audio) {
        use Event::*;
        assert!(matches!(
            frame,
            [Poll, Input, Video, Audio] | [Poll, Video, Audio]
        ));
    }
}

#[test]
fn sound_keeps_pace_with_the_picture_however_it_is_taken() {
    for limit in [None, Some(100)] {
        let core = probe(Host::default());
        core.host().only_counts = true;
        core.step(0);
        (core.host().audio_limit, core.host().sample_pairs) = (limit, 0);
        core.play(&buttons("120"));
        let timing = core.av_info().timing;
        assert!((timing.fps - 59.7275).abs() < 0.0001);
        let (expected, got) = (
            120.0 * timing.sample_rate / timing.fps,
            core.host().sample_pairs,
        );
        assert!(
            (got as f64 - expected).abs() < 2.0,
            "{got} pairs, not {expected}"
        );
    }
    let deaf = probe(Host::default());
    deaf.host().audio_limit = Some(0);
    assert_plays(&deaf);
}

#[test]
fn a_frontend_without_extended_messages_gets_plain_ones() {
    for (host, call) in [
        (Host::default(), RETRO_ENVIRONMENT_SET_MESSAGE_EXT),
        (
            Host::refusing(|call| call == RETRO_ENVIRONMENT_SET_MESSAGE_EXT),
            RETRO_ENVIRONMENT_SET_MESSAGE,
        ),
        (
            Host::refusing(|call| call == RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION),
            RETRO_ENVIRONMENT_SET_MESSAGE,
        ),
    ] {
        let mut core = start(host);
        assert!(!core.load(None, Some(&[0; 10])));
        assert_eq!(
            core.host()
                .messages
                .iter()
                .map(|message| message.0)
                .collect::<Vec<_>>(),
            [call]
        );
    }
}

#[test]
fn a_frontend_that_goes_on_after_a_failed_load_gets_the_cause_on_screen_and_sound() {
    let mut core = probe(Host::default());
    assert_plays(&core);
    assert!(!core.load(None, Some(&[0; 10])));
    core.host().sample_pairs = 0;
    let too_short = core.play(&buttons("1 a"));
    assert!(!core.load(Some(Path::new("missing.gb")), None));
    assert!(core.play(&buttons("1")) != too_short);
    assert!(core.host().sample_pairs > 0);
    assert_eq!(
        core.host().pixel_format,
        retro_pixel_format_RETRO_PIXEL_FORMAT_RGB565
    );
}

#[test]
fn a_file_name_is_not_taken_for_a_log_format() {
    let mut core = start(Host::default());
    assert!(!core.load(Some(Path::new("100%s%n.gb")), None));
    let (level, line) = core.host().log.pop().unwrap();
    assert_eq!(level, retro_log_level_RETRO_LOG_ERROR);
    assert_names(&line, &["100%%s%%n.gb", "\n"]);
    assert_names(&core.host().messages[0].1, &["100%s%n.gb"]);
}

/// A thread-local destructor in the library would crash here, as its code is gone by then.
#[test]
fn a_thread_on_which_the_core_wrote_files_can_end_after_the_core_is_unloaded() {
    let play = || {
        let scratch = Scratch::new();
        let mut core = start(saving_in(&scratch));
        assert!(core.load_file(&copy_sample(&scratch, |_| {})));
        core.step(0);
        core.save_state();
        core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 7;
        drop(core);
        scratch.list("saves/toehold")
    };
    let written = std::thread::spawn(play).join().unwrap();
    assert_eq!(written, ["sample", "sample.srm"]);
}
