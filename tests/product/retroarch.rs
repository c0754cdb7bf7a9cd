//! The core in real RetroArch, with no screen.

use std::path::Path;

use crate::support::frontend::our_core;
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::{Scratch, expect_status};
use crate::support::{WALK, assert_names, probe_rom, shared_sample};

/// Checks that RetroArch, replaying `script`, ends on the picture that `toehold run` ends on.
fn assert_replay_matches(scratch: &Scratch, game: Option<&Path>, script: &str) {
    // A header, and then the answer to each call for input. The core makes one a frame.
    let input = buttons(script);
    let mut replay = b"1VSB".to_vec();
    replay.extend(
        [0; 12]
            .into_iter()
            .chain(input.iter().flat_map(|held| held.to_le_bytes())),
    );
    scratch.write("replay.bsv", replay);
    scratch.write(
        "retroarch.cfg",
        include_str!("../../retroarch/no-screen.cfg"),
    );

    let mut retroarch = scratch.command("retroarch");
    retroarch.args([
        "--verbose",
        "--config",
        "retroarch.cfg",
        "--bsvplay",
        "replay.bsv",
    ]);
    retroarch.args(["--max-frames-ss", "--max-frames-ss-path", "screenshot.png"]);
    retroarch
        .arg(format!("--max-frames={}", input.len()))
        .arg("--libretro")
        .arg(our_core());
    assert_names(
        &expect_status(0, retroarch.args(game)).err,
        &["[Toehold] starting", "RGB565"],
    );

    let ours = scratch.frame(game, script);
    ours.assert_same(&Picture::read(&scratch.path("screenshot.png")));
    assert!(
        ours != scratch.frame(game, &input.len().to_string()),
        "the input changes nothing"
    );
    assert!(
        ours != scratch.frame(game, &format!("{script}1")),
        "a frame too many would pass"
    );
}

#[test]
#[ignore = "needs RetroArch"]
fn the_built_in_game_replays_to_our_frame() {
    assert_replay_matches(&Scratch::new(), None, WALK);
}

#[test]
#[ignore = "needs RetroArch and the shared samples"]
fn a_project_replays_to_our_frame() {
    assert_replay_matches(
        &Scratch::new(),
        Some(&shared_sample("hero-only").join("game.toml")),
        WALK,
    );
}

#[test]
#[ignore = "needs RetroArch and the shared samples"]
fn a_built_rom_replays_to_our_frame() {
    let scratch = Scratch::new();
    assert_replay_matches(
        &scratch,
        Some(&scratch.build(&shared_sample("hero-only"))),
        WALK,
    );
}

#[test]
#[ignore = "needs RetroArch"]
fn play_with_no_display_takes_a_screenshot_and_writes_only_in_its_own_folder() {
    let scratch = Scratch::new();
    let printed = scratch.expect(0, &["play"]);
    let screenshot = Picture::read(Path::new(printed.out.lines().last().unwrap()));
    scratch.frame(None, "120").assert_same(&screenshot);
    assert_eq!(scratch.list("home"), [".local"]);
    assert_eq!(scratch.list("home/.local/share"), ["toehold"]);
}

#[test]
#[ignore = "needs RetroArch"]
fn play_keeps_a_battery_save_between_runs_whatever_the_paths_are_called() {
    let scratch = Scratch::new();
    let (rom, home) = ("-my \"probe\" #1 é.gb", "a \"home\" #2");
    scratch.write(rom, probe_rom());
    let boots = [(); 2].map(|()| {
        let printed = expect_status(
            0,
            scratch
                .toehold(&["play", "--", rom])
                .env("TOEHOLD_HOME", home),
        );
        let screenshot = Path::new(printed.out.lines().last().unwrap());
        scratch.read(screenshot.with_file_name(rom).with_extension("srm"))[0]
    });
    assert_eq!(boots[1], boots[0].wrapping_add(1));
    assert_eq!(scratch.list(""), [rom, home]);
}
