//! Worlds as makers save them, and their mistakes.

use super::*;

fn first() -> World {
    World::new(&room().put("hero", 80, 136), "")
}

fn with_file(text: &str) -> World {
    let world = first().rooms(&[("r1-0", &room(), [160, 0])]);
    world.file("all.world", text)
}

#[test]
fn a_world_gives_the_same_game_however_it_is_written() {
    let rom = first()
        .rooms(&[("r1-0", &room(), [160, 0])])
        .build()
        .unwrap()
        .rom;
    for text in [
        "\u{feff}{\r\n\"maps\": [{\"fileName\": \".\\\\r1-0.tmx\", \"x\": 60.0, \"y\": -7, \"width\": 160, \"height\": 144},\r\n\
         {\"fileName\": \"one.tmx\", \"x\": -100, \"y\": -7}], \"onlyShowAdjacentMaps\": false}",
        r#"{"maps": [{"fileName": "one.tmx", "x": 0, "y": 5}], "type": "world",
            "patterns": [{"regexp": "r(\\d+)-(\\d+)\\.tmx", "multiplierX": 160, "multiplierY": 144, "offsetY": 5}]}"#,
    ] {
        assert!(with_file(text).build().unwrap().rom == rom, "{text}");
    }
}

#[test]
fn a_world_that_cannot_be_read_names_the_cause() {
    for (text, words) in [
        ("{\n\"maps\": [", "all.world:2"),
        ("{}", "has 0 maps"),
        (r#"{"maps": [{"x": 0}]}"#, "fileName"),
        (
            r#"{"maps": [{"fileName": "r1-1.tmx"}]}"#,
            "did you mean `r1-0.tmx`",
        ),
        (
            r#"{"maps": [{"fileName": "one.tmx", "x": 1e30}]}"#,
            "too far out",
        ),
        (
            r#"{"maps": [{"fileName": "one.tmx"}, {"fileName": "one.tmx"}]}"#,
            "list each map once",
        ),
        (r#"{"patterns": [{"regexp": "("}]}"#, "is wrong"),
        (r#"{"patterns": [{"regexp": "r(\\d)"}]}"#, "finds no file"),
    ] {
        let refusal = with_file(text).refusal();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn rooms_that_overlap_are_refused_and_those_that_nearly_touch_get_a_warning() {
    let refusal = first().rooms(&[("two", &room(), [152, 0])]).refusal();
    assert!(
        refusal.contains("`one` and `two` overlap in the world, by 8x144"),
        "{refusal}"
    );
    let beside = |map: Map, at| first().rooms(&[("two", &map.put("hero", 80, 136), at)]);
    beside(room(), [163, 8]).warns_once(&["all.world", "3 pixels apart"]);
    beside(room(), [160, 1]).warns_once(&["all.world", "do not line up"]);
    beside(room().draw(0, 0, &["#"; 18]), [168, 0]).warns_of_nothing();
}

#[test]
fn a_room_that_nothing_leads_into_gets_a_warning() {
    for (map, y) in [(room(), 400), (room().draw(0, 0, &[&"#".repeat(20)]), 144)] {
        let world = first().rooms(&[("two", &map, [0, y])]);
        world.warns_once(&["two.tmx", "nothing leads into"]);
    }
}

#[test]
fn a_lock_right_at_an_edge_gets_a_warning() {
    let locked = |column| room().draw(column, 15, &["&", "&"]);
    first()
        .rooms(&[("two", &locked(0), [160, 0])])
        .warns_once(&["two.tmx", "too near the edge"]);
    first()
        .rooms(&[("two", &locked(1), [160, 0])])
        .warns_of_nothing();
}

#[test]
fn only_a_room_that_is_started_in_or_led_to_needs_a_hero() {
    let refusal = World::new(&room(), "")
        .rooms(&[("two", &room(), [160, 0])])
        .refusal();
    assert!(
        refusal.contains("starts in this map, which has no `hero`"),
        "{refusal}"
    );
    let map = room()
        .put("hero", 20, 136)
        .put_with("door", 80, 136, &[("level", "two")]);
    let refusal = World::new(&map, "")
        .rooms(&[("two", &room(), [160, 0])])
        .refusal();
    assert!(
        refusal.contains("leads to `two`, which has no `hero`"),
        "{refusal}"
    );

    // A game can still be started in such a room, near its way in.
    let mut build = first()
        .rooms(&[("two", &room(), [-160, 0])])
        .build()
        .unwrap();
    crate::engine::Layout::find(&build.rom)
        .unwrap()
        .start_at(&mut build.rom, 1);
    assert_eq!(place(&Bench::start(build)), ("two".into(), 152, 120));
}

#[test]
fn an_exit_leads_out_of_the_world_and_the_first_rooms_tune_goes_on_in_the_others() {
    let world = World::new(
        &room().put("hero", 80, 136),
        "[music.levels]\none = 'tune.mml'",
    )
    .file("tune.mml", "pulse2: c")
    .level("after", &room().put("hero", 20, 136))
    .rooms(&[
        ("two", &room().put("exit", 80, 136), [160, 0]),
        ("three", &room(), [320, 0]),
    ]);
    assert_eq!(world.project().unwrap().sound.levels, [1, 1, 1, 0]);
    let mut bench = world.play();
    cross(&mut bench, RIGHT);
    bench.await_change(RIGHT);
    assert_eq!(bench.level().unwrap(), "after");
}
