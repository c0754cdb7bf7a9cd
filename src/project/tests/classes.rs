//! `[classes]` gives a map's own words their meanings.

use super::*;

fn with_classes(draft: Draft, lines: &str) -> Draft {
    draft.edit(
        "game.toml",
        "[hero]",
        &format!("[classes]\n{lines}\n[hero]"),
    )
}

fn objects(list: &str) -> String {
    format!("<objectgroup>{list}</objectgroup>")
}

#[test]
fn words_stand_for_kinds_and_classes() {
    let bat = objects(r#"<object id="2" type="bat" x="40" y="40"/>"#);
    let plain = Draft::new(8, &(layer("", &[2, 4, 5]) + &bat));
    let property = r#"<tile id="4"><properties><property name="Vine" type="bool" value="true"/></properties></tile>"#;
    let own = (plain.clone())
        .edit("tiles.tsx", "\"solid\"", "\"Dirt\"")
        .edit("tiles.tsx", r#"<tile id="4" type="ladder"/>"#, property)
        .edit("one.tmx", "\"hero\"", "\"Player\"")
        .edit("one.tmx", "type=\"bat\"", "name=\"imp\"");
    let own = with_classes(
        own,
        "dirt = 'solid'\nvine = 'Ladder'\nPLAYER = 'hero'\nimp = 'bat'",
    );
    assert_eq!(essence(&own.project()), essence(&plain.project()));
    assert_eq!(own.warnings(), NONE);
}

#[test]
fn an_underscore_stands_for_the_hyphen_in_a_kind() {
    let with = |line| with_classes(Draft::new(8, &layer("", &[2])), line).project();
    assert_eq!(
        essence(&with("solid = 'One_way'")),
        essence(&with("solid = 'one-way'"))
    );
}

#[test]
fn false_leaves_an_object_out_and_a_tile_with_no_kind() {
    let note = objects(r#"<object id="2" type="note" x="-400" y="40"/>"#);
    let draft = Draft::new(8, &(layer("", &[2]) + &note));
    let draft = with_classes(draft, "note = false\nsolid = false");
    let level = draft.level();
    assert_eq!(
        (level.objects.len(), level.kind_at(0, 0)),
        (0, TileKind::Open)
    );
    assert_eq!(level.tile_at(0, 0).dots[0].shade, 1);
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn a_bad_meaning_is_the_only_error() {
    let draft = Draft::new(8, "").edit("one.tmx", "\"hero\"", "\"player\"");
    for (line, words) in [
        ("player = 'heor'", "did you mean `hero`?"),
        ("player = 'oneway'", "did you mean `one-way`?"),
        ("player = 'false'", "no quotes"),
        ("player = true", "`player` cannot be true"),
    ] {
        let errors = with_classes(draft.clone(), line).load().unwrap_err();
        assert_names(&errors, &["game.toml:4", words]);
        assert_eq!(errors.iter().count(), 1, "{errors}");
    }
}

#[test]
fn a_word_that_no_map_uses_gets_a_warning() {
    with_classes(Draft::new(8, ""), "dirt = 'solid'")
        .warned_once(&["game.toml:4", "no map uses `dirt`"]);
}

#[test]
fn an_unknown_class_points_to_the_table() {
    Draft::new(8, &objects(r#"<object id="2" type="note"/>"#)).refused(&["`note`", "[classes]"]);
    Draft::new(8, &layer("", &[2]))
        .edit("tiles.tsx", "\"solid\"", "\"dirt\"")
        .warned_once(&["`dirt`", "[classes]"]);
}

#[test]
fn an_actor_has_the_defaults_of_a_word_for_it() {
    let class = |name: &str, health: u8| {
        format!(
            r#"{{"type": "class", "name": "{name}", "useAs": ["object"],
            "members": [{{"name": "health", "type": "int", "value": {health}}}]}}"#
        )
    };
    let both = objects(
        r#"<object id="2" type="imp" x="8" y="8"/><object id="3" type="elf" x="8" y="8"/>"#,
    );
    let types = format!(
        r#"{{"propertyTypes": [{}, {}]}}"#,
        class("imp", 3),
        class("elf", 4)
    );
    let draft = Draft::new(8, &both).with("game.tiled-project", types);
    let draft = with_classes(draft, "imp = 'bat'\nelf = 'bat'");
    let project = draft.project();
    assert_eq!(
        project.actors[0]
            .keys
            .get("health")
            .unwrap()
            .value
            .integer(),
        Some(3)
    );
    draft.warned(&["the defaults of the class `elf` are ignored"]);
}
