//! `toehold new` and `toehold test`, and the samples through `toehold build`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::assert_names;
use crate::support::scratch::{Scratch, expect_status};

fn with_new_project() -> Scratch {
    let scratch = Scratch::new();
    scratch.expect(0, &["new", "game"]);
    scratch
}

fn edit(scratch: &Scratch, name: &str, from: &str, to: &str) {
    let text = scratch.read_text(name);
    assert!(text.contains(from), "{name} has no {from}");
    scratch.write(name, text.replace(from, to));
}

fn samples(group: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples")
        .join(group);
    let folders: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!folders.is_empty());
    folders
}

#[test]
fn a_new_project_builds_without_a_warning_and_passes_its_test() {
    let scratch = with_new_project();
    assert_eq!(scratch.expect(0, &["build", "game"]).err, "");
    let printed = expect_status(
        0,
        scratch.toehold(&["test"]).current_dir(scratch.path("game")),
    );
    assert_names(&printed.out, &["first-steps.input", "1 of 1 passed"]);

    let script = "game/tests/first-steps.input";
    scratch.expect(0, &["run", "game", "--input", script, "--trace", "trace"]);
    let last: Value =
        serde_json::from_str(scratch.read_text("trace").lines().last().unwrap()).unwrap();
    assert!(last["hero"]["coins"].as_u64().unwrap() > 0 && last["hero"]["health"] == 3);
}

#[test]
fn a_new_projects_level_can_be_finished() {
    let scratch = with_new_project();
    let way = "40,85 right,16 right+a,45 right,14 right+a,66 right,60 up,74 right,24 right+a,12 right,20 right+a,200 right,60,2 start,60";
    scratch.write("way.input", way.replace(',', "\n"));
    scratch.expect(
        0,
        &["run", "game", "--input", "way.input", "--trace", "trace"],
    );
    let x = |line: &str| serde_json::from_str::<Value>(line).unwrap()["hero"]["x"].as_i64();
    let path: Vec<_> = scratch.read_text("trace").lines().filter_map(x).collect();
    // Past the gate, through the ending, and round to the start again.
    assert!(path.iter().any(|&x| x > 590) && path[path.len() - 1] < 200);
}

#[test]
fn respelt_titles_give_one_header_and_an_empty_tune_a_warning() {
    let scratch = with_new_project();
    edit(
        &scratch,
        "game/game.toml",
        "title = \"Game\"",
        "title = 'Été\u{a0}2'\nmusic.level = 'none.mml'",
    );
    scratch.write("game/none.mml", "");
    assert_names(
        &scratch.expect(0, &["build", "game"]).err,
        &["none.mml", "no notes"],
    );
    assert_eq!(&scratch.read("été-2.gb")[0x134..0x13a], b"ETE 2\0");
}

#[test]
fn a_new_project_is_named_after_its_folder() {
    let scratch = Scratch::new();
    for (folder, rom) in [("a/b/l'été à-deux", "lété-à-deux.gb"), ("+", "my-game.gb")] {
        scratch.expect(0, &["new", folder]);
        assert_names(&scratch.expect(0, &["build", folder]).out, &[rom]);
    }
}

#[test]
fn new_never_overwrites_and_leaves_nothing_half_made() {
    let scratch = Scratch::new();
    scratch.write("used/game.toml", "mine");
    for taken in ["used", "used/game.toml"] {
        assert_names(
            &scratch.expect(1, &["new", taken]).err,
            &[taken, "empty folder"],
        );
    }
    scratch.expect(1, &["new", &format!("deep/er/{}", "x".repeat(300))]);
    assert_eq!(scratch.list(""), ["used"]);
    assert_eq!(scratch.list("used"), ["game.toml"]);
    assert_eq!(scratch.read_text("used/game.toml"), "mine");

    scratch.write("clone/.gitignore", "mine");
    expect_status(
        0,
        scratch
            .toehold(&["new", "."])
            .current_dir(scratch.path("clone")),
    );
    assert_eq!(scratch.read_text("clone/.gitignore"), "mine");
    assert_eq!(
        scratch.list("clone"),
        [
            ".gitignore",
            "art",
            "game.tiled-project",
            "game.toml",
            "levels",
            "tests",
            "toehold.d.lua"
        ]
    );
}

#[test]
fn each_starter_builds_with_no_warning_and_offers_its_classes_to_tiled() {
    for (starter, kinds_of_tile) in [("platformer", 17), ("world", 17), ("top-down", 4)] {
        let scratch = Scratch::new();
        scratch.expect(0, &["new", "game", "--from", starter]);
        assert_eq!(scratch.expect(0, &["build", "game"]).err, "");
        scratch.expect(0, &["test", "game"]);
        assert_classes_are_offered(&scratch, kinds_of_tile);
    }
}

fn assert_classes_are_offered(scratch: &Scratch, kinds_of_tile: usize) {
    let project: Value = serde_json::from_slice(&scratch.read("game/game.tiled-project")).unwrap();
    let manifest: toml::Table = scratch.read_text("game/game.toml").parse().unwrap();
    let [tileset, older] =
        ["tiles.tsx", "classes.xml"].map(|name| scratch.read_text(format!("game/levels/{name}")));
    let offered = |used_as: &str| -> Vec<_> {
        let all = project["propertyTypes"].as_array().unwrap().iter();
        all.filter(|class| class["useAs"][0] == used_as)
            .map(|class| class["name"].as_str().unwrap())
            .collect()
    };
    let (tiles, objects) = (offered("tile"), offered("object"));
    assert_eq!(tiles.len(), kinds_of_tile);
    let mut used = tileset.split(" type=\"").skip(1);
    assert!(used.all(|rest| {
        [&tiles, &objects]
            .iter()
            .any(|it| it.contains(&rest.split('"').next().unwrap()))
    }));
    assert!(
        manifest["actors"]
            .as_table()
            .unwrap()
            .keys()
            .all(|name| objects.contains(&name.as_str()))
    );
    assert!(
        tiles
            .iter()
            .chain(&objects)
            .all(|class| older.contains(&format!("<objecttype name=\"{class}\"")))
    );
}

#[test]
fn a_changed_frame_fails_with_a_picture_until_it_is_accepted() {
    let scratch = with_new_project();
    let saved = scratch.read("game/tests/first-steps.png");
    edit(
        &scratch,
        "game/game.toml",
        "jump_height = 36",
        "jump_height = 48",
    );
    let picture = "game/tests/differences/first-steps.png";
    assert_names(
        &scratch.expect(1, &["test", "game"]).out,
        &["FAILED", "pixels differ"],
    );
    assert!(scratch.read(picture).starts_with(b"\x89PNG"));
    assert!(scratch.read("game/tests/first-steps.png") == saved);

    scratch.expect(0, &["test", "game", "--accept"]);
    assert_eq!(
        scratch.list("game/tests"),
        ["first-steps.input", "first-steps.png"]
    );
    scratch.expect(0, &["test", "game"]);
}

#[test]
fn a_test_that_cannot_be_judged_fails_and_the_others_still_run() {
    let scratch = with_new_project();
    for (name, text) in [
        ("a.input", "9 hop"),
        ("b.input", "# nothing"),
        ("c.input", "9"),
        ("d.input", "9"),
        ("d.png", "text"),
        ("e.input", "level lost\n9"),
    ] {
        scratch.write(format!("game/tests/{name}"), text);
    }
    let printed = scratch.expect(1, &["test", "game"]);
    assert_names(&printed.out, &["c.png yet", "ok  "]);
    assert_names(
        &printed.err,
        &["a.input:1", "no frames", "not a PNG", "`lost`", "5 of 6"],
    );
    assert_names(
        &scratch.expect(1, &["test", "game", "--accept"]).err,
        &["3 of 6"],
    );

    fs::remove_dir_all(scratch.path("game/tests")).unwrap();
    assert_names(&scratch.expect(1, &["test", "game"]).err, &["no .input"]);
    assert_names(&scratch.expect(1, &["test"]).err, &["no game.toml"]);
}

#[test]
fn a_script_may_name_its_level_and_accents_may_be_written_either_way() {
    let scratch = with_new_project();
    // As macOS stores the name, while the project spells it with one character.
    scratch.write(
        "game/e\u{301}tages/e\u{301}te\u{301}.tmx",
        scratch
            .read_text("game/levels/one.tmx")
            .replace("tiles.tsx", "../levels/tiles.tsx"),
    );
    edit(
        &scratch,
        "game/game.toml",
        "\"levels/one.tmx\"",
        "\"levels/one.tmx\", 'étages\\été.tmx'",
    );
    scratch.write("a.input", "Level E\u{301}te\u{301}\n40");
    for (more, level) in [(&[][..], "\"été\""), (&["--level", "one"], "\"one\"")] {
        scratch.expect(
            0,
            &[
                &["run", "game", "--input", "a.input", "--trace", "trace"],
                more,
            ]
            .concat(),
        );
        assert_names(&scratch.read_text("trace"), &[level]);
    }
}

#[test]
fn every_way_of_saving_builds_the_same_rom() {
    let scratch = Scratch::new();
    let folders = samples("same");
    let clean = scratch.read(scratch.build(&folders[0].join("../../clean")));
    for folder in folders {
        assert!(
            scratch.read(scratch.build(&folder)) == clean,
            "{folder:?} differs"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn broken_samples_are_refused_by_name_in_a_gibibyte() {
    let scratch = Scratch::new();
    for folder in samples("refused") {
        let mut capped = scratch.command("sh");
        capped.args([
            "-c",
            r#"ulimit -v 1048576 && exec "$0" build "$1""#,
            env!("CARGO_BIN_EXE_toehold"),
        ]);
        let printed = expect_status(1, capped.arg(&folder));
        let words = fs::read_to_string(folder.join("must-name.txt")).unwrap();
        assert_names(&printed.err, &words.split_whitespace().collect::<Vec<_>>());
    }
    assert!(scratch.list("").is_empty());
}
