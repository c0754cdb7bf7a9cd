//! A message blames the right thing: a file of another format is not damaged, and a word that was
//! meant is not a slip.

use super::*;

fn errors(draft: Draft) -> String {
    let errors = draft
        .load()
        .unwrap_err()
        .into_iter()
        .filter(Diagnostic::is_error);
    errors.collect::<Diagnostics>().to_string()
}

#[test]
fn a_valid_file_of_another_format_is_not_called_damaged() {
    const BINARY: &[u8] = b"\x80\x00\x00\x00\xe0\xa5\x01\x00";
    let ldtk = br#"{"__header__": {"app": "LDtk"}, "levels": [], "worlds": []}"#;
    let ogmo = br#"{"ogmoVersion": "3.4.0", "width": 160, "layers": [{"name": "a"}]}"#;
    let named = |old: &str, path: &str, bytes: &[u8]| {
        Draft::new(8, "")
            .edit("game.toml", old, path)
            .with(path, bytes)
    };
    let keyed = |keys: &str, path: &str, bytes: &[u8]| {
        Draft::new(8, "")
            .edit("game.toml", "[actors.bat]", keys)
            .with(path, bytes)
    };
    for (draft, words) in [
        (
            named("one.tmx", "one.ldtkl", ldtk),
            "one level of an LDtk project",
        ),
        (
            named("one.tmx", "one.json", ldtk),
            "the JSON of another program",
        ),
        (
            named("one.tmx", "one.json", ogmo),
            "the JSON of another program",
        ),
        (
            named("one.tmx", "all.world", br#"{"type": "world", "maps": []}"#),
            "a Tiled world",
        ),
        (named("one.tmx", "one.ASE", BINARY), "an Aseprite file"),
        (named("one.tmx", "one.bin", BINARY), "not a text file"),
        (
            named("hero.png", "hero.psd", BINARY),
            "not a PNG but a paint program's own file",
        ),
        (
            keyed("[music]\nlevel = 'a.it'\n[actors.bat]", "a.it", BINARY),
            "a tracker's song",
        ),
        (
            keyed("[actors.bat]\nbehaviour = 'a.lua'", "a.lua", b"x = 1"),
            "is a Lua script",
        ),
    ] {
        let errors = errors(draft);
        assert!(
            errors.contains(words) && !errors.contains("damaged") && !errors.contains("UTF-8"),
            "{errors}"
        );
    }
}

#[test]
fn a_damaged_or_missing_file_is_still_called_so() {
    Draft::new(8, "")
        .with("one.tmx", r#"{"type": "map", "width": 20}"#)
        .refused(&["no `tilewidth`", "damaged"]);
    Draft::new(8, "")
        .edit("game.toml", "one.tmx", "one.ldtk")
        .refused(&["there is no file `one.ldtk`"]);
}

#[test]
fn only_a_likely_slip_gets_a_suggestion() {
    let known = [
        "sprite",
        "speed",
        "height",
        "jump_height",
        "health",
        "to",
        "one.tmx",
        "walker",
    ];
    for word in [
        "price", "script", "weight", "wealth", "id", "two.tmx", "spell",
    ] {
        assert_eq!(names::nearest(word, known), None, "{word}");
    }
    for (word, meant) in [
        ("sprit", "sprite"),
        ("psrite", "sprite"),
        ("prite", "sprite"),
        ("sped", "speed"),
        ("hieght", "height"),
        ("JumpHeight", "jump_height"),
        ("jump-hight", "jump_height"),
        ("\u{ff57}\u{ff41}lker", "walker"),
    ] {
        assert_eq!(names::nearest(word, known), Some(meant), "{word}");
    }
}

#[test]
fn an_empty_behaviour_is_named() {
    let draft = Draft::new(8, "").edit(
        "game.toml",
        "[actors.bat]",
        "[actors.bat]\nbehaviour = 'a.asm'",
    );
    draft.with("a.asm", "\n").warned_once(&["a.asm", "empty"]);
}
