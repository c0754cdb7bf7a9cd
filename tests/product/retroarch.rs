//! The core in real RetroArch, with no screen.

use std::path::Path;
use std::process::Command;

use crate::support::frontend::our_core;
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::{Scratch, expect_status};
use crate::support::{WALK, assert_names, copy_sample, probe_rom, shared_sample, start_and_walk};

/// RetroArch with our core and no screen.
fn retroarch(scratch: &Scratch) -> Command {
    scratch.write(
        "retroarch.cfg",
        include_str!("../../retroarch/no-screen.cfg"),
    );
    let mut command = scratch.command("retroarch");
    command
        .args(["--config", "retroarch.cfg", "--libretro"])
        .arg(our_core());
    command
}

/// Writes a replay of `input`, and gives the arguments with which RetroArch plays it.
pub fn write_replay(scratch: &Scratch, input: &[u16]) -> [&'static str; 2] {
    // A header, and then the answer to each call for input. The core makes one a frame.
    let mut replay = b"1VSB".to_vec();
    replay.extend([0; 12]);
    replay.extend(input.iter().flat_map(|held| held.to_le_bytes()));
    scratch.write("replay.bsv", replay);
    ["--bsvplay", "replay.bsv"]
}

/// Checks that RetroArch, replaying `script`, ends on the picture that `toehold run` ends on.
fn assert_replay_matches(scratch: &Scratch, game: Option<&Path>, script: &str) {
    let input = buttons(script);
    let mut retroarch = retroarch(scratch);
    retroarch
        .arg("--verbose")
        .args(write_replay(scratch, &input));
    retroarch.args(["--max-frames-ss", "--max-frames-ss-path", "screenshot.png"]);
    retroarch.arg(format!("--max-frames={}", input.len()));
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
    assert_replay_matches(&Scratch::new(), None, &start_and_walk());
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

#[test]
#[ignore = "needs RetroArch"]
fn play_starts_in_the_level_asked_for() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |manifest| {
        manifest["levels"]
            .as_array_mut()
            .unwrap()
            .push("levels/two.tmx".into())
    });
    let map = scratch.read_text("game/levels/one.tmx");
    scratch.write(
        "game/levels/two.tmx",
        map.replace(r#"type="hero" x="24""#, r#"type="hero" x="40""#),
    );
    let [first, second] = ["one", "two"].map(|level| {
        scratch.expect(
            0,
            &[
                "run", "game", "--level", level, "--frames", "120", "--png", "run.png",
            ],
        );
        let printed = scratch.expect(0, &["play", "game", "--level", level]);
        let screenshot = Picture::read(Path::new(printed.out.lines().last().unwrap()));
        Picture::read(&scratch.path("run.png")).assert_same(&screenshot);
        screenshot
    });
    assert!(first != second);
}

#[test]
#[ignore = "needs RetroArch"]
fn a_failed_load_names_its_cause_at_the_terminal() {
    let scratch = Scratch::new();
    scratch.write("cut.gb", &probe_rom()[..300]);
    assert_names(
        &expect_status(1, retroarch(&scratch).args(["--max-frames=10", "cut.gb"])).err,
        &["cut.gb", "cut short"],
    );
}
