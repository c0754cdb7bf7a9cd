//! An object that cannot work where it is placed gets a warning, and one that can gets none.

use super::bench::NONE;
use super::world::{Map, World, block};

fn room() -> Map {
    Map::floor(20, 18).put("hero", 20, 136)
}

/// A room with no floor from x = 64 on.
fn pit() -> Map {
    room().draw(8, 17, &["            "])
}

fn with_pickups(map: &Map) -> World {
    World::new(map, "")
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .with("actors.coin", [8, 8], "behaviour = 'pickup'")
}

fn boxed(map: Map, class: &str, [x, y, w, h]: [i32; 4]) -> Map {
    let attributes = format!(r#"type="{class}" x="{x}" y="{y}" width="{w}" height="{h}""#);
    match class {
        "sign" => map.object(&attributes, &[("text", "Hi")]),
        "door" => map.object(&attributes, &[("level", "one")]),
        _ => map.object(&attributes, &[]),
    }
}

#[test]
fn feet_just_inside_a_ledge_are_named() {
    for ledge in ["-", "="] {
        for class in ["checkpoint", "foe"] {
            let world = |y| {
                let map = pit().draw(12, 12, &[ledge]).put(class, 100, y);
                World::new(&map, "").with("actors.foe", [8, 8], "")
            };
            world(96).warns_of_nothing();
            world(97).warns_once(&["object 2", "falls through", "up by 1 pixel"]);
        }
    }
}

#[test]
fn only_what_holds_a_restarting_hero_is_ground() {
    let over = |lines: &[&str], y| pit().draw(12, 12, lines).put("checkpoint", 100, y);
    with_pickups(&over(&["-"], 104)).warns_once(&["object 2", "no ground"]);
    with_pickups(&over(&["="; 5], 120)).warns_once(&["no ground"]);
    with_pickups(&over(&["&"], 96)).warns_once(&["no ground", "once the lock is open"]);
    World::new(&over(&["&"], 96), "").warns_of_nothing();
    with_pickups(&over(&["%"], 96)).warns_of_nothing();
}

#[test]
fn a_platform_is_ground_just_if_the_hero_lands_on_it() {
    for (x, y, speed, lands) in [
        (100, 112, 3.0, true),
        (100, 88, 0.5, true),
        (100, 88, 3.0, false),
        (70, 88, 2.0, true),
        (70, 88, 0.5, false),
        (100, 130, 0.5, false),
    ] {
        let map = Map::new(20, 18, |_, _| ' ')
            .put("hero", 100, y)
            .put("raft", x, 120);
        let keys = format!("behaviour = 'platform'\nspeed = {speed}\ntravel = [48, 0]");
        let world = World::new(&map, "").with("actors.raft", [24, 8], &keys);
        let feet = world
            .play()
            .path(24, NONE)
            .iter()
            .map(|at| at.y + at.h)
            .max();
        assert_eq!(feet == Some(112), lands, "{x} {y} {speed}");
        match lands {
            true => world.warns_of_nothing(),
            false => world.warns_once(&["no ground"]),
        }
    }
}

#[test]
fn what_is_walled_in_is_named() {
    let wall = || room().draw(18, 12, &["##"; 5]);
    with_pickups(&boxed(wall(), "exit", [144, 104, 8, 32]))
        .warns_once(&["object 2", "inside solid"]);
    with_pickups(&boxed(wall(), "exit", [143, 104, 8, 32])).warns_of_nothing();
    with_pickups(&wall().put("coin", 152, 120)).warns_once(&["inside solid"]);
    let vault = |side| room().draw(10, 13, &["#####", "#   #", side, side]);
    with_pickups(&vault("#   #").put("key", 100, 136)).warns_once(&["close it off"]);
    with_pickups(&vault("#   #").put("coin", 100, 136)).warns_of_nothing();
    with_pickups(&vault("%   #").put("key", 100, 136)).warns_of_nothing();
}

#[test]
fn a_trigger_that_another_hides_is_named() {
    let large = [60, 104, 32, 32];
    let world = |outer, inner, at| World::new(&boxed(boxed(room(), outer, large), inner, at), "");
    world("sign", "door", [72, 128, 8, 8]).warns_once(&["object 3: this door never", "object 2"]);
    world("sign", "door", large).warns_once(&["object 2: this sign never", "the door at"]);
    world("exit", "door", [72, 120, 8, 16]).warns_once(&["this door never", "the exit at"]);
    world("exit", "exit", large).warns_once(&["object 3: this exit never"]);
    // A door that holds the whole hero ties with the sign, and comes first.
    world("sign", "door", [68, 120, 16, 16]).warns_of_nothing();
    world("sign", "door", [88, 128, 8, 8]).warns_of_nothing();
    world("sign", "exit", [72, 128, 8, 8]).warns_of_nothing();
    world("checkpoint", "sign", large).warns_of_nothing();
}

#[test]
fn a_level_that_is_another_file_of_the_same_name_is_named() {
    let world = |path| {
        let map = room().put_with("exit", 100, 136, &[("level", path)]);
        World::new(&map, "")
            .level("maps/two", &room())
            .file("maps/tiles.png", block(8, 4096))
    };
    world("old/two.tmx").warns_once(&["`old/two.tmx`", "not in `levels`", "`maps/two.tmx`"]);
    world("two.tmx")
        .file("two.tmx", "")
        .warns_once(&["not in `levels`"]);
    for path in ["two", "two.tmx", "maps/two.tmx", "./maps/Two.tmx"] {
        world(path).warns_of_nothing();
    }
}
