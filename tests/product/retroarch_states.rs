//! Save states, rewind, run-ahead, battery saves and the memory map in real RetroArch.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::retroarch::write_replay;
use crate::saves::PROGRESS;
use crate::support::frontend::{Host, our_core};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::{Scratch, expect_status};
use crate::support::{assert_names, copy_sample, probe_rom_with, saving_game, start};

/// RetroArch with the core installed beside its .info, to play `frames` and take a screenshot.
fn retroarch(scratch: &Scratch, settings: &str, game: &Path, frames: usize) -> Command {
    let folder = |name| {
        fs::create_dir_all(scratch.path(name)).unwrap();
        scratch.path(name).display().to_string()
    };
    let [cores, saves, states] = ["cores", "saves", "states"].map(folder);
    let core = scratch.write("cores/toehold_libretro.so", fs::read(our_core()).unwrap());
    let info = include_str!("../../retroarch/toehold_libretro.info");
    scratch.write("cores/toehold_libretro.info", info);
    let no_screen = include_str!("../../retroarch/no-screen.cfg");
    let folders = format!(
        "libretro_directory = \"{cores}\"\nlibretro_info_path = \"{cores}\"\n\
         savefile_directory = \"{saves}\"\nsavestate_directory = \"{states}\"\n"
    );
    scratch.write("retroarch.cfg", format!("{no_screen}{folders}{settings}\n"));
    let mut command = scratch.command("retroarch");
    // Run-ahead copies the core to a fixed name here, which would crash another test's RetroArch.
    command.env("TMPDIR", folder("temporary"));
    command
        .args(["--config", "retroarch.cfg", "--libretro"])
        .arg(core);
    command.args(["--max-frames-ss", "--max-frames-ss-path", "screenshot.png"]);
    command.arg(format!("--max-frames={frames}")).arg(game);
    command
}

fn screenshot(scratch: &Scratch, command: &mut Command) -> Picture {
    expect_status(0, command);
    Picture::read(&scratch.path("screenshot.png"))
}

fn replayed(scratch: &Scratch, settings: &str, game: &Path, script: &str) -> Picture {
    let input = buttons(script);
    let mut command = retroarch(scratch, settings, game, input.len());
    screenshot(scratch, command.args(write_replay(scratch, &input)))
}

/// A game that moves with no input.
fn crowd() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/crowd/game.toml")
}

#[test]
#[ignore = "needs RetroArch"]
fn a_state_resumes_after_a_restart_and_an_edit() {
    let scratch = Scratch::new();
    let game = copy_sample(&scratch, |_| {});
    let left = replayed(
        &scratch,
        "savestate_auto_save = true",
        &game,
        "40\n100 right\n60",
    );
    let map = scratch.read_text("game/levels/one.tmx");
    scratch.write("game/levels/one.tmx", map.replace(",8,", ",7,"));
    let [fresh, resumed] = ["false", "true"].map(|load| {
        let settings = format!("savestate_auto_load = {load}\nvrr_runloop_enable = true");
        screenshot(&scratch, &mut retroarch(&scratch, &settings, &game, 90))
    });
    resumed.assert_same(&left);
    assert!(fresh != left);
}

#[test]
#[ignore = "needs RetroArch"]
fn run_ahead_shows_a_later_frame_with_one_copy_of_the_core_or_two() {
    let scratch = Scratch::new();
    let expected = scratch.frame(Some(&crowd()), "102");
    assert!(expected != scratch.frame(Some(&crowd()), "100"));
    for second in ["false", "true"] {
        let settings = format!(
            "run_ahead_enabled = true\nrun_ahead_frames = 2\nrun_ahead_secondary_instance = {second}"
        );
        screenshot(&scratch, &mut retroarch(&scratch, &settings, &crowd(), 100))
            .assert_same(&expected);
    }
}

#[test]
#[ignore = "needs RetroArch"]
fn rewind_ends_on_an_earlier_frame() {
    const FRAMES: usize = 200;
    let scratch = Scratch::new();
    let settings = "rewind_enable = true\nstdin_cmd_enable = true\nvrr_runloop_enable = true";
    let mut child = (retroarch(&scratch, settings, &crowd(), FRAMES))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // Each command holds the rewind key for one frame.
    while child.try_wait().unwrap().is_none() {
        _ = child.stdin.as_ref().unwrap().write_all(b"REWIND\n");
        std::thread::sleep(Duration::from_millis(100));
    }
    assert!(child.wait().unwrap().success());
    let shown = Picture::read(&scratch.path("screenshot.png"));
    let mut core = start(Host::default());
    assert!(core.load_file(&crowd()));
    let frames: Vec<_> = (0..FRAMES).map(|_| core.play(&[0])).collect();
    let frame = frames.iter().rposition(|frame| *frame == shown);
    assert!(matches!(frame, Some(30..190)), "{frame:?}");
}

#[test]
#[ignore = "needs RetroArch"]
fn a_projects_battery_save_outlasts_a_restart_and_another_project() {
    let (scratch, other) = (Scratch::new(), Scratch::new());
    let games = [saving_game(&scratch, "cave"), saving_game(&other, "hill")];
    let title = |game| screenshot(&scratch, &mut retroarch(&scratch, "", game, 60));
    let fresh = title(&games[0]);
    replayed(&scratch, "", &games[0], PROGRESS);
    title(&games[1]).assert_same(&fresh);
    replayed(&scratch, "", &games[1], PROGRESS);
    for game in &games {
        let continued = replayed(&scratch, "", game, "60\n2 start\n60");
        assert!(continued != scratch.frame(Some(game), "60\n2 start\n60"));
        continued.assert_same(&scratch.frame(Some(game), PROGRESS));
    }
}

#[test]
#[ignore = "needs RetroArch"]
fn an_older_state_leaves_the_save_of_a_project_or_a_rom_alone() {
    for is_rom in [false, true] {
        let scratch = Scratch::new();
        let mut game = saving_game(&scratch, "cave");
        if is_rom {
            game = scratch.build(&game);
        }
        let idle =
            |settings: &str| screenshot(&scratch, &mut retroarch(&scratch, settings, &game, 90));
        let fresh = idle("savestate_auto_save = true");
        replayed(&scratch, "", &game, PROGRESS);
        let resume = "savestate_auto_load = true\nvrr_runloop_enable = true";
        idle(resume).assert_same(&fresh);
        let second_instance = "run_ahead_enabled = true\nrun_ahead_secondary_instance = true";
        idle(&format!("{resume}\n{second_instance}")).assert_same(&fresh);
        replayed(&scratch, "", &game, "60\n2 start\n60")
            .assert_same(&scratch.frame(Some(&game), PROGRESS));
    }
}

#[test]
#[ignore = "needs RetroArch"]
fn retroarch_reads_each_kind_of_memory_through_the_map() {
    let scratch = Scratch::new();
    let mut rom = probe_rom_with(&[(0x147, 0x1a), (0x149, 3)]);
    rom[0x7FFF] = 0x77;
    let settings = "stdin_cmd_enable = true\nvrr_runloop_enable = true";
    let mut command = retroarch(&scratch, settings, &scratch.write("probe.gb", rom), 60);
    let child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // These are the header, bank 1, the boot logo's mark, later cartridge RAM, OAM, LCDC and IE.
    let answers = [
        "147 1A", "7fff 77", "9910 19", "1a000 FF", "fe9f 00", "ff40 91", "ffff 00",
    ];
    for (address, _) in answers.map(|answer| answer.split_once(' ').unwrap()) {
        writeln!(
            child.stdin.as_ref().unwrap(),
            "READ_CORE_MEMORY {address} 1"
        )
        .unwrap();
    }
    let printed = child.wait_with_output().unwrap().stdout;
    assert_names(&String::from_utf8_lossy(&printed), &answers);
}
