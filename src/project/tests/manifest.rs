//! game.toml, the table reader, paths and diagnostics.

use super::*;
use crate::project::paths::resolve;

fn game(from: &str, to: &str) -> Draft {
    Draft::new(8, "").edit("game.toml", from, to)
}

fn read<T>(toml: &str, reader: impl FnOnce(&mut Table) -> T) -> (T, Diagnostics) {
    let files = Draft::new(8, "").files();
    let cx = Context::new(&files);
    let value = formats::toml::parse("game.toml", toml)
        .unwrap()
        .read(&cx, reader);
    (value, cx.finish())
}

#[test]
fn getters_read_each_type() {
    let toml = "a = 1.5\nb = 0x10\nc = true\nd = 'Up'\ne = [1, 2.0]\nf = [[0, -1, 2, 3]]\n\
                g = 'x\\..\\hero.png'\ncolor = 1_000\n[t]\nh = 2";
    let ((), diagnostics) = read(toml, |table| {
        assert_eq!(table.number("a", 0.0..=2.0), Some(1.5));
        assert_eq!(table.integer("b", 0..=255u8), Some(16));
        assert_eq!(table.bool("c"), Some(true));
        assert_eq!(table.choice("d", &[("down", 0), ("up", 1)]), Some(1));
        assert_eq!(table.integers("e", 0..=9), Some(vec![1, 2]));
        assert_eq!(
            table.rects("f"),
            Some(vec![Rect {
                x: 0,
                y: -1,
                w: 2,
                h: 3
            }])
        );
        assert_eq!(table.background("g", None).unwrap().pixels, [3; 64]);
        assert_eq!(
            table.alias("colour", "color").integer("colour", 0..=1000),
            Some(1000)
        );
        assert_eq!(
            table.table("t", |inner| inner.number("h", 0.0..=2.0)),
            Some(2.0)
        );
        assert_eq!(table.bool("absent"), None);
    });
    assert_eq!(diagnostics.to_string(), "");
}

#[test]
fn bad_values_are_all_reported_with_their_lines() {
    let toml = "a = nan\nb = 1.5\nc = 'true'\nd = 'dwon'\ne = [1]\ncolor = 1\ncolour = 1\nsped = 1";
    let (_, diagnostics) = read(toml, |table| {
        table.number("a", 0.0..=2.0);
        table.integer("b", 0..=9);
        table.bool("c");
        table.choice("d", &[("down", 0), ("up", 1)]);
        table.pair("e", 0..=9);
        table.alias("colour", "color").integer("colour", 0..=9);
        table.require("speed", "1.0").number("speed", 0.0..=2.0);
    });
    assert_eq!(
        diagnostics.to_string(),
        "error: game.toml:1: `a` cannot be NaN
  help: make it a number from 0 to 2
error: game.toml:2: `b` cannot be 1.5
  help: make it a whole number from 0 to 9
error: game.toml:3: `c` cannot be the text \"true\"
  help: make it true or false
error: game.toml:4: `d` cannot be `dwon`
  help: did you mean `down`?
error: game.toml:5: `e` cannot be [1]
  help: make it a list of two whole numbers from 0 to 9
error: game.toml:6: `colour` and `color` are the same key
  help: remove one of them
error: game.toml: `speed` is missing
  help: add a line such as `speed = 1.0`
error: game.toml:8: unknown key `sped`
  help: did you mean `speed`?"
    );
    assert_eq!(
        diagnostics.summary(),
        "game.toml:1: `a` cannot be NaN; make it a number from 0 to 2 (and 7 more)"
    );
}

#[test]
fn independent_faults_come_together_with_game_toml_first() {
    let draft = Draft::new(8, &layer("", &[77]))
        .edit("game.toml", "title", "Title = 1\ntitle")
        .edit("one.tmx", "\"hero\"", "\"bta\"")
        .with("hero.png", "GIF89a");
    draft.refused(&[
        "did you mean `title`",
        "tile 77",
        "did you mean `bat`",
        "hero.png: this is not a PNG",
    ]);
    assert!(
        draft
            .load()
            .unwrap_err()
            .summary()
            .starts_with("game.toml:1")
    );
}

#[test]
fn syntax_errors_name_their_likely_cause() {
    game("\"Test\"", "\u{201c}Test\u{201d}").refused(&["game.toml:1:9", "straight quotes"]);
    game("hero.png", "art\\hero.png").refused(&["game.toml:4", "write paths with `/`"]);
    game("title =", "title\u{a0}=").refused(&["U+00A0"]);
    Draft::new(8, "")
        .with("game.toml", b"\ntitle = \"Caf\xe9\"")
        .refused(&["game.toml:2", "UTF-8"]);
}

#[test]
fn utf_16_is_read() {
    let units = || "\u{feff}".encode_utf16().chain(GAME.encode_utf16());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = units().flat_map(order).collect();
        assert_eq!(
            Draft::new(8, "").with("game.toml", bytes).project().title,
            "Test"
        );
    }
}

#[test]
fn a_later_format_is_the_only_error() {
    let errors = game("title", "format = 2\nnovel = 1\ntitle")
        .load()
        .unwrap_err();
    assert_eq!(errors.iter().count(), 1);
    assert_names(&errors, &["format 2", "newer"]);
}

#[test]
fn the_id_is_safe_in_a_file_name() {
    assert_eq!(
        game("Test", "Zoë's Cave: ../II").project().id,
        "zoës-cave-ii"
    );
    assert_eq!(game("title", "id = 'My_1'\ntitle").project().id, "My_1");
    game("title", "id = '../x'\ntitle").refused(&["`id`"]);
    game("Test", "???").refused(&["`title`", "id = "]);
}

#[test]
fn names_must_differ() {
    game("\"one.tmx\"", "'one.tmx', 'b/One.tmj'").refused(&["both make a level named"]);
    game("\"one.tmx\"", "").refused(&["0 maps"]);
    game("actors.bat", "actors.Hero").refused(&["cannot be named `Hero`"]);
    game("[hero]", "[actors.Bat]").refused(&["letter case", "[hero] is missing"]);
}

#[test]
fn paths_are_relative_to_the_file_that_holds_them() {
    for (within, path, whole) in [
        ("game.toml", ".\\art\\é.png", "art/é.png"),
        ("levels/one.tmx", "../art//a.png", "art/a.png"),
        ("levels/one.tmx", "../../../a.png", "../../a.png"),
        ("levels/one.tmx", "/art/a.png", "/art/a.png"),
        ("levels/one.tmx", "C:\\art\\a.png", "C:/art/a.png"),
    ] {
        assert_eq!(resolve(within, path), whole);
    }
}

#[test]
fn a_missing_or_wrong_file_is_reported_where_it_is_named() {
    game("hero.png", "Hero.PNG").refused(&["game.toml:4", "did you mean `hero.png`"]);
    game("one.tmx", "tiles.tsx").refused(&["game.toml:2", "should be a Tiled map", "`tileset`"]);
    game("one.tmx", "hero.png").refused(&["a picture"]);
    Draft::new(8, "").with("one.tmx", "").refused(&["empty"]);
}

#[test]
fn quoted_text_cannot_steer_a_terminal() {
    game("title", "\"\\u001b[2J\\n\" = 1\ntitle").refused(&["`\\u{1b}[2J\\n`"]);
}

#[test]
fn lines_may_end_in_a_carriage_return_alone() {
    let draft = Draft::new(8, "").with("game.toml", GAME.replace('\n', "\r"));
    assert_eq!(draft.project().title, "Test");
}

#[test]
fn accents_are_the_same_composed_or_not() {
    let project = Draft::new(8, "<objectgroup><object type='Fe\u{301}e'/></objectgroup>")
        .edit("game.toml", "Test", "Zoe\u{308}")
        .edit("game.toml", "actors.bat", "actors.'f\u{e9}e'")
        .project();
    assert_eq!(
        (project.title.as_str(), project.id.as_str()),
        ("Zo\u{eb}", "zo\u{eb}")
    );
    assert_eq!(project.levels[0].objects[0].class, ObjectClass::Actor(0));
}
