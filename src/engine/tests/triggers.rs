//! Which trigger acts, and when.

use super::bench::{A, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::world::{Map, World};

/// Adds a rectangle that stands on the floor of a room of 18 rows.
fn post(map: Map, class: &str, [x, w]: [i32; 2], properties: &[(&str, &str)]) -> Map {
    let attributes = format!(r#"type="{class}" x="{x}" y="104" width="{w}" height="32""#);
    map.object(&attributes, properties)
}

fn room(hero_x: i32) -> Map {
    Map::floor(20, 18).put("hero", hero_x, 136)
}

/// A game whose first level is `map`, with the levels `a` and `b` to be led to.
fn game(map: &Map, hero: &str) -> World {
    World::new(map, hero)
        .level("a", &room(20))
        .level("b", &room(20))
}

fn settled(bench: &mut Bench) -> Option<String> {
    bench.hold(100, NONE).level()
}

#[test]
fn an_exit_that_the_hero_arrives_in_acts_once_it_has_been_left() {
    let map = post(
        post(room(80), "exit", [70, 20], &[("level", "a")]),
        "exit",
        [60, 14],
        &[("level", "b")],
    );
    let mut bench = game(&map, "").play();
    assert_eq!(settled(&mut bench).unwrap(), "one");
    // Its neighbour acts while the hero is still in it.
    assert_eq!(settled(bench.clone().hold(12, LEFT)).unwrap(), "b");
    assert_eq!(settled(bench.hold(20, RIGHT)).unwrap(), "one");
    assert_eq!(settled(bench.hold(24, LEFT)).unwrap(), "a");
}

#[test]
fn of_two_doors_the_one_that_the_hero_overlaps_more_acts_in_either_order() {
    let doors = [([60, 20], "a"), ([80, 30], "b")];
    for order in [[0, 1], [1, 0]] {
        // The hero is 8 wide. At 80 the two tie, and the smaller acts.
        for (x, expected) in [(77, "a"), (79, "a"), (80, "a"), (81, "b"), (83, "b")] {
            let map = order.iter().fold(room(x), |map, &door| {
                post(map, "door", doors[door].0, &[("level", doors[door].1)])
            });
            assert_eq!(
                settled(game(&map, "").play().tap(UP)).unwrap(),
                expected,
                "{order:?} at {x}"
            );
        }
    }
}

#[test]
fn the_overlap_counts_rows_as_well_as_columns() {
    let low = r#"type="door" x="60" y="133" width="40" height="3""#;
    let map = post(
        room(80).object(low, &[("level", "a")]),
        "door",
        [82, 70],
        &[("level", "b")],
    );
    assert_eq!(settled(game(&map, "").play().tap(UP)).unwrap(), "b");
}

#[test]
fn an_exit_comes_before_a_sign_that_the_hero_overlaps_more() {
    let map = post(
        post(room(80), "exit", [86, 8], &[("level", "b")]),
        "sign",
        [0, 160],
        &[("text", "Hello")],
    );
    let mut bench = game(&map, "acceleration = 4\nspeed = 4").play();
    assert_eq!(settled(bench.hold(1, RIGHT | UP)).unwrap(), "b");
}

#[test]
fn two_checkpoints_under_the_hero_do_not_take_turns() {
    let map = post(
        post(room(82), "checkpoint", [80, 20], &[]),
        "checkpoint",
        [60, 20],
        &[],
    );
    let mut bench = game(&map, "").play();
    let (set, mut times) = (bench.address("SetRespawn"), 0);
    for _ in 0..10 {
        let count =
            |machine: &crate::machine::Machine| times += usize::from(machine.registers().pc == set);
        bench.watch(NONE, Some(count));
    }
    assert_eq!(times, 0);
    let x = [0, 1].map(|byte| bench.machine.peek(bench.address("wRespawn") + byte));
    assert_eq!(u16::from_le_bytes(x), 256 + 86);
}

#[test]
fn a_small_fast_hero_cannot_pass_through_a_thin_exit() {
    let fast = "speed = 4\nacceleration = 4\ngravity = 2\nfall_speed = 7\njump_height = 8\nbounce_height = 8";
    for offset in 0..8 {
        let across = |x: i32, buttons| {
            let map = post(room(80), "exit", [x + offset, 1], &[("level", "b")]);
            (map, buttons)
        };
        let shelf = format!(
            r#"type="exit" x="0" y="{}" width="160" height="1""#,
            90 + offset
        );
        let falling = Map::floor(20, 18)
            .put("hero", 80, 10)
            .object(&shelf, &[("level", "b")]);
        for (map, buttons) in [across(110, RIGHT), across(40, LEFT), (falling, NONE)] {
            let mut bench = game(&map, fast).hero(1, 1).play();
            assert_eq!(
                settled(bench.hold(20, buttons)).unwrap(),
                "b",
                "{buttons:?} {offset}"
            );
        }
    }
}

#[test]
fn a_small_hero_who_stops_short_of_an_exit_does_not_take_it() {
    let map = post(
        room(80).draw(12, 16, &["#"]),
        "exit",
        [96, 1],
        &[("level", "b")],
    );
    let mut bench = game(&map, "speed = 4\nacceleration = 4").hero(1, 1).play();
    assert_eq!(settled(bench.hold(20, RIGHT)).unwrap(), "one");
    assert_eq!(bench.hero().x, 95);
}

#[test]
fn a_trigger_of_any_width_acts_in_just_the_pixels_that_it_is_drawn_in() {
    for w in 1..=4 {
        let map = post(room(140), "exit", [160 - w, w], &[("level", "b")]);
        let world = game(&map, "");
        let area = world.project().unwrap().levels[0].triggers[0].area;
        assert_eq!((area.x, area.w), (160 - w, w));
        assert_eq!(settled(world.play().hold(30, RIGHT)).unwrap(), "b", "{w}");
    }
    let overhanging = post(room(20), "exit", [157, 20], &[("level", "b")]);
    let area = game(&overhanging, "").project().unwrap().levels[0].triggers[0].area;
    assert_eq!((area.x, area.w), (157, 3));
}

#[test]
fn a_sign_or_a_locked_door_at_a_ladder_speaks_once_in_a_climb() {
    let locked: &[_] = &[("level", "a"), ("locked", "true")];
    for (class, properties) in [("sign", &[("text", "Hi")][..]), ("door", locked)] {
        let map = post(room(20).draw(2, 5, &["="; 12]), class, [4, 32], properties).put_with(
            "sign",
            20,
            72,
            &[("text", "High")],
        );
        let mut bench = game(&map, "").play();
        let foot = bench.hold(20, NONE).hero().y;
        assert_eq!(bench.hold(60, UP).hero().y, foot - 1, "{class}");
        bench.tap(A).hold(20, NONE);
        assert_eq!(bench.hold(60, UP).hero().y, foot - 61, "{class}");
        // A sign farther up can still be read.
        assert_eq!(bench.hold(2, NONE).hold(60, UP).hero().y, foot - 62);
        // So can the first, once the hero is off the ladder.
        bench.tap(A).hold(20, NONE).hold(90, DOWN);
        assert_eq!(bench.hold(60, UP).hero().y, foot - 1, "{class}");
    }
}
