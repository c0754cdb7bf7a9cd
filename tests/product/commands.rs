//! `toehold build` and `toehold run`, and `toehold play` against a stand-in for RetroArch.

use serde_json::Value;

use crate::support::picture::Picture;
use crate::support::scratch::{Scratch, expect_status};
use crate::support::{WALK, assert_names, content, copy_sample, probe_rom};

/// A folder holding `game/`: a project with the id `mine` and the levels `one` and `last`.
fn with_project() -> Scratch {
    let scratch = Scratch::new();
    copy_sample(&scratch, |manifest| {
        manifest.insert("id".into(), "mine".into());
        manifest["levels"]
            .as_array_mut()
            .unwrap()
            .push("levels/last.tmx".into());
    });
    scratch.write("game/levels/last.tmx", scratch.read("game/levels/one.tmx"));
    scratch
}

fn trace(scratch: &Scratch, arguments: &[&str]) -> Vec<Value> {
    expect_status(
        0,
        scratch
            .toehold(&["run", "--trace", "trace.jsonl"])
            .args(arguments),
    );
    scratch
        .read_text("trace.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn all_sprites_adds_to_the_picture_of_a_crowd_and_leaves_its_trace_as_it_is() {
    let scratch = Scratch::new();
    let crowd = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/crowds/top-down");
    let [plain, all] = [&[][..], &["--all-sprites"]].map(|flags| {
        let lines = trace(
            &scratch,
            &[&[crowd, "--frames", "90", "--png", "last.png"], flags].concat(),
        );
        (lines, scratch.read("last.png"))
    });
    assert!(plain.0 == all.0 && plain.1 != all.1);
}

#[test]
fn wrong_usage_exits_with_2() {
    let scratch = Scratch::new();
    for arguments in [
        &[][..],
        &["fly"],
        &["run", "--frames", "0"],
        &["run", "--frames", "x"],
        &["build", "a", "b"],
    ] {
        let printed = scratch.expect(2, arguments);
        assert!(printed.out.is_empty() && !printed.err.is_empty());
    }
}

#[test]
fn build_writes_the_rom_and_symbols_under_the_id_and_prints_the_limits() {
    let scratch = with_project();
    assert_names(
        &scratch.expect(0, &["build", "game"]).out,
        &["mine.gb", "mine.sym", "ROM", "tiles"],
    );
    assert_eq!(scratch.list(""), ["game", "mine.gb", "mine.sym"]);
    assert!(
        scratch
            .read_text("mine.sym")
            .lines()
            .any(|line| line.starts_with("00:"))
    );

    scratch.expect(0, &["build", "game/game.toml", "-o", "out/named.gb"]);
    expect_status(
        0,
        scratch
            .toehold(&["build"])
            .current_dir(scratch.path("game")),
    );
    assert_eq!(scratch.list("out"), ["named.gb", "named.sym"]);
    assert!(scratch.read("out/named.gb") == scratch.read("mine.gb"));
    assert!(scratch.read("game/mine.gb") == scratch.read("mine.gb"));
}

#[test]
fn outside_a_project_the_game_is_the_built_in_one() {
    let scratch = Scratch::new();
    scratch.expect(0, &["build", "-o", "default.gb"]);
    assert!(scratch.read("default.gb") == scratch.read(scratch.build(&content())));
}

#[test]
fn a_failed_build_leaves_the_last_good_rom() {
    let scratch = with_project();
    scratch.expect(0, &["build", "game"]);
    let good = ["mine.gb", "mine.sym"].map(|name| scratch.read(name));
    scratch.write(
        "game/game.toml",
        format!("titel = 'x'\n{}", scratch.read_text("game/game.toml")),
    );
    let printed = scratch.expect(1, &["build", "game"]);
    assert_names(&printed.err, &["game.toml", "titel", "title"]);
    assert_eq!(printed.out, "");
    assert!(["mine.gb", "mine.sym"].map(|name| scratch.read(name)) == good);
}

#[test]
fn an_output_that_cannot_be_written_changes_nothing() {
    let scratch = with_project();
    scratch.write("old.gb", "old");
    scratch.write("old.sym/in-the-way", "");
    assert_names(
        &scratch.expect(1, &["build", "game", "-o", "old.gb"]).err,
        &["old.sym"],
    );
    assert_names(
        &scratch
            .expect(1, &["run", "--png", "old.gb", "--trace", "old.sym"])
            .err,
        &["old.sym"],
    );
    assert_eq!(scratch.read_text("old.gb"), "old");
    assert_eq!(scratch.list(""), ["game", "old.gb", "old.sym"]);
}

#[test]
fn an_output_never_replaces_an_input() {
    let scratch = with_project();
    scratch.write("walk.input", WALK);
    for arguments in [
        &["build", "game", "-o", "game/game.toml"][..],
        &["build", "game", "-o", "game/levels/one.tmx"],
        &["run", "game", "--png", "game/art/hero.png"],
        &["run", "--input", "walk.input", "--trace", "./walk.input"],
    ] {
        assert_names(&scratch.expect(1, arguments).err, &["command reads"]);
    }
    assert_eq!(scratch.read_text("walk.input"), WALK);
    let twice = scratch.expect(1, &["build", "game", "-o", "both.sym"]);
    assert_names(&twice.err, &["named twice"]);
}

#[test]
fn an_output_that_ends_in_a_slash_is_a_folder() {
    let scratch = with_project();
    scratch.expect(0, &["build", "game", "-o", "out/"]);
    assert_eq!(scratch.list("out"), ["mine.gb", "mine.sym"]);
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    let scratch = with_project();
    scratch.write("probe.gb", probe_rom());
    scratch.write("empty/notes.txt", "");
    scratch.write("bad.input", "30\n4 rihgt\n");
    for (arguments, words) in [
        (&["run", "nowhere"][..], &["nowhere"][..]),
        (&["build", "nowhere"], &["cannot read nowhere"]),
        (&["play", "nowhere/game.toml"], &["nowhere/game.toml"]),
        (&["run", "empty"], &["empty", "no game.toml"]),
        (&["build", "probe.gb"], &["probe.gb", "already a ROM"]),
        (
            &["run", "probe.gb", "--level", "one"],
            &["probe.gb", "did not build"],
        ),
        (&["play", "game", "--level", "lost"], &["`lost`", "last"]),
        (&["run", "--input", "none.input"], &["none.input"]),
        (
            &["run", "--input", "bad.input"],
            &["bad.input:2", "`right`"],
        ),
    ] {
        assert_names(&scratch.expect(1, arguments).err, words);
    }
}

#[test]
fn run_plays_the_scripts_frames_unless_told_how_many() {
    let scratch = Scratch::new();
    scratch.write("probe.gb", probe_rom());
    scratch.write("a.input", "2\n3 a\n");
    for (more, frames, shade) in [
        (&[][..], 5, 1),
        (&["--frames", "2"], 2, 0),
        (&["--frames", "7"], 7, 0),
    ] {
        let lines = trace(
            &scratch,
            &[
                &["probe.gb", "--input", "a.input", "--png", "last.png"],
                more,
            ]
            .concat(),
        );
        assert_eq!(lines.len(), frames);
        assert_eq!(Picture::read(&scratch.path("last.png")).shades()[0], shade);
    }
    assert_eq!(trace(&scratch, &["probe.gb"]).len(), 300);
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_no_bar_goes_to_a_pipe() {
    let scratch = with_project();
    scratch.write("walk.input", WALK.repeat(12));
    let printed = scratch.expect(
        0,
        &["run", "game", "--input", "walk.input", "--gif", "a.gif"],
    );
    assert_eq!(printed.err, "");
    let file = scratch.read("a.gif");
    let pictures = gif::Decoder::new(&file[..]).unwrap().into_iter();
    let delays: Vec<_> = pictures.map(|picture| picture.unwrap().delay).collect();
    // 3,000 frames at 59.73 a second, in hundredths.
    assert_eq!(delays.iter().sum::<u16>(), 5023);
    assert!(delays.len() > 500);
}

#[test]
fn a_trace_of_another_makers_rom_has_cycles_and_no_level() {
    let scratch = Scratch::new();
    scratch.write("probe.gb", probe_rom());
    let line = &trace(&scratch, &["probe.gb", "--frames", "3"])[2];
    assert_eq!(
        (&line["frame"], line.get("level"), &line["lag"]),
        (&3.into(), Some(&Value::Null), &false.into())
    );
    // The probe never halts, and a frame ends with an instruction.
    assert!(line["cycles"].as_u64().unwrap().abs_diff(17_556) < 6);
}

#[test]
fn a_trace_follows_the_hero_in_the_level_asked_for() {
    let scratch = with_project();
    scratch.write("walk.input", WALK);
    let lines = trace(
        &scratch,
        &["game", "--input", "walk.input", "--level", "Last"],
    );
    let (standing, walked) = (&lines[39], &lines[89]);
    assert_eq!(
        (&walked["frame"], &walked["level"]),
        (&90.into(), &"last".into())
    );
    assert!(walked["hero"]["x"].as_i64().unwrap() > standing["hero"]["x"].as_i64().unwrap());
    assert!(
        walked["camera"].is_array() && walked["actors"].is_array() && walked["shots"].is_array()
    );
    assert!((1..17_556).contains(&walked["cycles"].as_u64().unwrap()));
    assert!(lines.iter().all(|line| line["lag"] == false));

    scratch.expect(0, &["build", "game"]);
    assert!(
        trace(
            &scratch,
            &["mine.gb", "--input", "walk.input", "--level", "last"]
        ) == lines
    );
    assert_eq!(
        trace(&scratch, &["mine.gb", "--input", "walk.input"])[89]["level"],
        "one"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_trace_can_go_to_standard_output() {
    let printed = Scratch::new().expect(0, &["run", "--frames", "4", "--trace", "/dev/stdout"]);
    assert_eq!(printed.out.lines().count(), 4);
}

#[test]
#[cfg(target_os = "linux")]
fn play_keeps_the_users_keys_and_leaves_their_settings_alone() {
    let scratch = with_project();
    let theirs = "input_player1_a = \"k\"\nconfig_save_on_exit = \"true\"\nsavestate_directory = \"~/states\"\n";
    scratch.write("home/.config/retroarch/retroarch.cfg", theirs);
    let mut play = scratch.toehold(&["play", "game"]);
    play.env("DISPLAY", "unused")
        .env("TOEHOLD_RETROARCH", "echo");
    let folder = "home/.local/share/toehold/games/mine";
    let printed = expect_status(0, &mut play);
    assert_names(
        &printed.out,
        &[folder, "cores/toehold_libretro.so", "/game/game.toml"],
    );

    let ours: toml::Table = scratch
        .read_text(format!("{folder}/retroarch.cfg"))
        .parse()
        .unwrap();
    assert_eq!(ours["input_player1_a"].as_str(), Some("k"));
    assert_eq!(ours["config_save_on_exit"].as_str(), Some("false"));
    assert_eq!(ours["savestate_directory"].as_str(), Some("games/mine"));
    assert_eq!(
        scratch.read_text("home/.config/retroarch/retroarch.cfg"),
        theirs
    );

    for (program, cause) in [
        ("false", "RetroArch failed"),
        ("./missing", "cannot start RetroArch"),
    ] {
        assert_names(
            &expect_status(1, play.env("TOEHOLD_RETROARCH", program)).err,
            &[cause],
        );
    }
}
