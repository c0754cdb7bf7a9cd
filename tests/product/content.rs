//! The core with each kind of content, good and bad.

use std::path::Path;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::scratch::Scratch;
use crate::support::{assert_names, content, probe_rom, probe_rom_with, start, start_and_walk};

#[test]
fn every_way_to_load_the_built_in_game_plays_as_the_command_does() {
    let scratch = Scratch::new();
    let script = start_and_walk();
    let expected = scratch.frame(None, &script);
    assert!(expected != scratch.frame(None, &buttons(&script).len().to_string()));
    let (rom, project) = (scratch.build(&content()), content().join("game.toml"));
    let ways: [&dyn Fn(&mut Core) -> bool; 8] = [
        &|core| core.load_nothing(),
        &|core| core.load(None, None),
        &|core| core.load(Some(Path::new("")), None),
        &|core| core.load_file(&project),
        &|core| core.load(Some(&project), None),
        &|core| core.load(Some(&content()), None),
        &|core| core.load_file(&rom),
        &|core| core.load(Some(&rom), None),
    ];
    let mut core = start(Host::default());
    core.choose(c"toehold_model", c"Auto");
    for load in ways {
        assert!(load(&mut core), "{:?}", core.host().log);
        core.play(&buttons(&script)).assert_same(&expected);
        core.call("retro_unload_game");
    }
}

#[test]
fn reset_starts_the_game_again() {
    let core = start(Host::default());
    assert!(core.load_nothing());
    let script = start_and_walk();
    let first = core.play(&buttons(&script));
    core.call("retro_reset");
    core.play(&buttons(&script)).assert_same(&first);
}

#[test]
fn save_ram_is_the_cartridges_and_stays_put_across_a_reset() {
    let mut core = start(Host::default());
    assert!(core.load(None, Some(&probe_rom())));
    let save = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap();
    save[0] = 40;
    let places = |core: &mut Core| {
        [RETRO_MEMORY_SAVE_RAM, RETRO_MEMORY_SYSTEM_RAM]
            .map(|id| core.memory(id).unwrap().as_ptr_range())
    };
    let before = places(&mut core);
    core.step(0);
    core.call("retro_reset");
    core.step(0);
    assert_eq!(places(&mut core), before);
    let save = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap();
    assert_eq!((save[0], save.len()), (42, 0x2000));
    assert_eq!(core.memory(RETRO_MEMORY_RTC), None);
}

#[test]
fn ram_without_a_battery_is_not_offered_for_saving() {
    let mut core = start(Host::default());
    assert!(core.load(None, Some(&probe_rom_with(&[(0x147, 0x1a)]))));
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM), None);
}

#[test]
fn a_rom_with_a_wrong_size_in_its_header_plays_by_the_files_size() {
    let (scratch, script) = (Scratch::new(), start_and_walk());
    let expected = scratch.frame(None, &script);
    let mut rom = std::fs::read(scratch.build(&content())).unwrap();
    for (code, is_warned_of) in [(0, false), (8, true), (0x52, false)] {
        rom[0x148] = code;
        let mut core = start(Host::default());
        core.choose(c"toehold_model", c"Auto");
        assert!(core.load_file(&scratch.write("wrong.gb", &rom)));
        core.play(&buttons(&script)).assert_same(&expected);
        let logged = core
            .host()
            .log
            .iter()
            .any(|(_, line)| line.contains("cut short"));
        let printed = scratch
            .expect(0, &["run", "wrong.gb"])
            .err
            .contains("cut short");
        assert_eq!([logged, printed], [is_warned_of; 2]);
    }
}

#[test]
fn a_built_rom_that_is_cut_short_anywhere_runs_with_a_warning() {
    let scratch = Scratch::new();
    let rom = std::fs::read(scratch.build(&content())).unwrap();
    scratch.write("walk.input", start_and_walk());
    let run = [
        "run",
        "cut.gb",
        "--input",
        "walk.input",
        "--overlay",
        "--trace",
        "trace",
    ];
    for length in [0x150, 0x15A]
        .into_iter()
        .chain((0x2000..rom.len()).step_by(0x5000))
    {
        scratch.write("cut.gb", &rom[..length]);
        assert_names(
            &scratch.expect(0, &run).err,
            &["warning", "cut.gb", "cut short"],
        );
    }
}

#[test]
fn content_that_cannot_run_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    let mut core = start(Host::default());
    let cases: [(&str, Vec<u8>, &str); 7] = [
        ("empty.gb", Vec::new(), "short"),
        ("stub.gb", probe_rom()[..0x14F].to_vec(), "short"),
        ("tilt.gb", probe_rom_with(&[(0x147, 0x22)]), "MBC7"),
        ("huge.gb", vec![0; 17 << 20], "16 MiB"),
        (
            "game.toml",
            b"format = 1\ntitle = \n".to_vec(),
            "game.toml:2",
        ),
        (
            "game.toml",
            b"format = 1\ntitel = 'x'\n".to_vec(),
            "game.toml",
        ),
        ("other.TOML", vec![0xff, 0, 0xfe], "other.TOML"),
    ];
    for (name, bytes, cause) in cases {
        let path = scratch.write(name, bytes);
        assert!(!core.load_file(&path), "{name}");
        let (_, message) = core.host().messages.pop().unwrap();
        assert_names(&message, &[name, cause]);
        assert!(!message.contains('\n'), "{message}");
        let log = std::mem::take(&mut core.host().log);
        assert!(
            log.iter()
                .any(|(level, line)| *level == retro_log_level_RETRO_LOG_ERROR
                    && line.contains(cause)),
            "{log:?}"
        );
        assert_names(&scratch.expect(1, &["run", name]).err, &[name, cause]);
    }
    assert!(core.load_nothing());
}
