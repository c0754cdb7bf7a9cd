//! What the playtester has to cope with on its way.

use super::{PLENTY, image, levels_of, search, search_with, way_through};
use crate::engine::tests::world::{Map, World};
use crate::inspect::explore::MEMORY;

const KEY: &str = "behaviour = 'pickup'";

fn room() -> Map {
    Map::floor(20, 18).put("hero", 12, 136)
}

fn door(map: Map, name: &str, x: i32, properties: &[(&str, &str)]) -> Map {
    let attributes = format!(r#"type="door" name="{name}" x="{x}" y="136""#);
    map.object(&attributes, properties)
}

/// The exit is behind a lock, and the key in a cellar that a door leads to.
fn cellar() -> World {
    let hall = room()
        .draw(14, 0, &["&"; 17])
        .put_with("exit", 144, 136, &[("level", "last")]);
    let hall = door(hall, "down", 60, &[("level", "cellar"), ("to", "up")]);
    let cellar = door(
        room().put("key", 140, 136),
        "up",
        40,
        &[("level", "one"), ("to", "down")],
    );
    (World::new(&hall, "").level("cellar", &cellar))
        .level("last", &room().put("exit", 100, 136))
        .with("actors.key", [8, 8], KEY)
}

#[test]
fn it_passes_the_title_and_fetches_a_key_through_a_door() {
    let world = cellar().screen("title", 2).screen("ending", 3);
    assert_eq!(way_through(&world), ["one", "cellar", "one", "last", "end"]);
}

#[test]
fn a_door_is_the_way_out_only_of_a_level_that_has_no_exit() {
    let world = cellar();
    let way_out = |level| {
        let found = search_with(image(&world, Some(level)), 1, MEMORY, PLENTY);
        levels_of(&world, &found.route().unwrap())
    };
    assert_eq!(way_out("one"), ["one", "cellar", "one", "last"]);
    assert_eq!(way_out("cellar"), ["cellar", "one"]);
}

#[test]
fn it_goes_back_from_a_dead_end_to_take_another_exit() {
    let fork = room()
        .put_with("exit", 60, 136, &[("level", "trap")])
        .put_with("exit", 140, 136, &[("level", "last")]);
    let world =
        (World::new(&fork, "").level("trap", &room())).level("last", &room().put("exit", 60, 136));
    assert_eq!(way_through(&world), ["one", "last", "end"]);
}

#[test]
fn it_waits_for_a_slow_platform() {
    let map = Map::new(36, 18, |x, y| {
        if y == 17 && !(4..31).contains(&x) {
            '#'
        } else {
            ' '
        }
    })
    .put("hero", 12, 136)
    .put("raft", 230, 140)
    .put("exit", 276, 136);
    let keys = "behaviour = 'platform'\nspeed = 0.75\ntravel = [-180, 0]";
    let world = World::new(&map, "").with("actors.raft", [16, 4], keys);
    assert_eq!(way_through(&world), ["one", "end"]);
}

#[test]
fn it_defeats_a_boss_for_its_key() {
    let map = room()
        .draw(16, 0, &["&"; 17])
        .put("boss", 100, 136)
        .put("exit", 150, 136);
    let boss = "behaviour = 'chaser'\nhealth = 12\nstompable = false\ndrop = 'key'";
    let world = World::new(&map, "health = 1")
        .with("hero.weapon", [12, 8], "")
        .with("actors.key", [8, 8], KEY)
        .with("actors.boss", [16, 24], boss);
    assert_eq!(way_through(&world), ["one", "end"]);
}

#[test]
fn it_digs_through_a_thick_wall_with_little_memory() {
    let map = room().draw(8, 0, &["%%%%%%"; 17]).put("exit", 150, 136);
    let world = World::new(&map, "").with("hero.weapon", [12, 16], "");
    let found = search_with(image(&world, None), 1, 1_000_000, PLENTY);
    assert_eq!(levels_of(&world, &found.route().unwrap()), ["one", "end"]);
}

#[test]
fn the_threads_decide_nothing() {
    let [one, three] = [1, 3].map(|threads| {
        let found = search_with(image(&cellar(), None), threads, MEMORY, PLENTY);
        (found.route().unwrap(), found.to_string())
    });
    assert_eq!(one, three);
}

#[test]
fn on_open_ground_the_route_just_walks() {
    let map = Map::floor(60, 18)
        .put("hero", 12, 136)
        .put("exit", 460, 136);
    let route = super::search(&World::new(&map, ""), PLENTY)
        .route()
        .unwrap();
    let presses = route
        .lines()
        .filter(|line| line.contains(' ') && !line.starts_with('#'));
    let buttons = Vec::from_iter(presses.map(|line| line.split_once(' ').unwrap().1));
    assert_eq!(buttons, ["right"], "{route}");
}

#[test]
fn it_earns_a_price_makes_the_right_choice_and_sits_out_a_cutscene() {
    let lua = "gems = 0 has_pass = false
        function trade()
          say('Well met.\\n\\nA long way.\\n\\nTo go.')
          if ask('A pass?', 'No', 'Later', 'Yes') == 3 and gems >= 2 then
            lock_controls() wait(200) has_pass = true
          end
        end";
    let map = room()
        .put("gem", 60, 100)
        .put("gem", 150, 136)
        .put("owl", 40, 136)
        .object(
            r#"type="zone" x="100" y="104" width="8" height="32""#,
            &[("if", "has_pass"), ("on_touch", "go('last')")],
        );
    let mut world = (World::new(&map, "").file("game.lua", lua))
        .level("last", &room().put("exit", 60, 136))
        .with(
            "actors.gem",
            [8, 8],
            "behaviour = 'pickup'\non_touch = 'gems = gems + 1'",
        )
        .with(
            "actors.owl",
            [8, 8],
            "behaviour = 'npc'\non_use = 'trade()'",
        );
    world.top += "scripts = ['game.lua']\n";
    assert_eq!(way_through(&world), ["one", "last", "end"]);
}

#[test]
fn it_fetches_an_ability_from_one_room_to_get_on_in_another() {
    let start = Map::floor(30, 18)
        .draw(12, 17, &["         "])
        .put("hero", 40, 136)
        .put("exit", 220, 136);
    let world = |shelf: &Map| {
        World::new(
            &start,
            "jump_height = 12\n[hero.dash]\nif = 'has_cloak'\ndistance = 56",
        )
        .rooms(&[("side", shelf, [-160, 0])])
        .with(
            "actors.cloak",
            [8, 8],
            "behaviour = 'pickup'\non_touch = 'has_cloak = true'",
        )
        .script("has_cloak = false")
    };
    let found = way_through(&world(&Map::floor(20, 18).put("cloak", 40, 136)));
    assert_eq!(found, ["one", "side", "one", "end"]);
    assert_eq!(search(&world(&Map::floor(20, 18)), 100_000).route(), None);
}
