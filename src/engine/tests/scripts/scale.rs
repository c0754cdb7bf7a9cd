//! What scripts cost, and how many fit.

use std::fmt::Write;

use super::{Bench, scripted};
use crate::engine::tests::bench::{A, LEFT, NONE, RIGHT, START, UP};
use crate::engine::tests::world::{Map, World, noise};
use crate::inspect::Profile;

const CHASE: &str = "function chase()
  move(hero.x < self.x and -0.5 or 0.5, hero.y < self.y and -0.5 or 0.5)
end";
const WALK: &str = "function chase()
  if hero.x < self.x then move(-0.5, 0) else move(0.5, 0) end
end";

/// The profile of 1,200 frames among 16x16 enemies, with the built-in game's busiest tune.
fn horde(count: usize, lua: &str, keys: &str) -> (String, usize) {
    let mut map = Map::floor(24, 18)
        .draw(6, 13, &["------"])
        .put("hero", 96, 136);
    for index in 0..count as i32 {
        map = map.put("foe", 16 + index * 37 % 160, 40 + index * 23 % 50);
    }
    let tune = include_str!("../../../../content/built-in/music/horde.mml");
    let keys = format!(
        "behaviour = 'script'\ndamage = 0\nstompable = false\non_frame = 'chase()'\n{keys}"
    );
    let mut world = scripted(&map, "", lua)
        .with("actors.foe", [16, 16], &keys)
        .file("tune.mml", tune);
    world.top += "music.level = 'tune.mml'\n";
    let Bench {
        mut machine,
        layout,
        ..
    } = world.play();
    let mut profile = Profile::new(&layout);
    for frame in 0..1200 {
        let way = [RIGHT, LEFT][frame / 70 % 2];
        profile.step(&mut machine, if frame % 50 < 20 { way | A } else { way });
    }
    assert_eq!(profile.awake.worst, count as u64);
    (profile.to_string(), profile.lagged.len())
}

#[test]
fn scripted_chasers_do_not_lag() {
    for (name, count, lua, keys) in [
        ("flying", 24, CHASE, ""),
        ("gliding", 36, WALK, ""),
        ("walking", 30, WALK, "gravity = 0.25"),
    ] {
        let (profile, lagged) = horde(count, lua, keys);
        assert_eq!(lagged, 0, "{profile}");
        insta::assert_snapshot!(format!("scripted_{name}"), profile);
    }
}

/// A game with 512 booleans, 256 numbers, 1,000 objects with `once`, and over 64 KB of dialogue.
fn large_game() -> World {
    let mut lua = String::new();
    (0..512).for_each(|index| writeln!(lua, "flag{index} = false").unwrap());
    (0..256).for_each(|index| writeln!(lua, "count{index} = {index}").unwrap());
    let map = |level: usize| {
        (0..250).fold(Map::floor(512, 18).put("hero", 20, 136), |map, index| {
            let number = 250 * level + index;
            let word = |at| format!("w{:04}", noise(number as u64, at, 0) % 10_000);
            let text = Vec::from_iter((0..11).map(word)).join(" ");
            let script = format!(
                "flag{} = true count{} = -1 say('{number} {text}') save()",
                number % 512,
                number % 256
            );
            map.put_with(
                "owl",
                20 + 16 * index as i32,
                136,
                &[("once", "true"), ("on_use", &script)],
            )
        })
    };
    let world = (1..4).fold(scripted(&map(0), "", &lua), |world, level| {
        world.level(&format!("l{level}"), &map(level))
    });
    world
        .with("actors.owl", [8, 8], "behaviour = 'npc'")
        .screen("title", 1)
}

#[test]
fn a_large_game_builds_plays_and_saves_without_lag() {
    let build = large_game()
        .build()
        .unwrap_or_else(|errors| panic!("{errors}"));
    let off = Bench::power_on(build);
    let mut bench = off.clone();
    bench.hold(40, NONE).tap(START).await_level();
    assert!(bench.hold(20, NONE).tap(UP).read_on().starts_with("0 w"));
    while bench.words().is_some() {
        bench.hold(50, NONE).tap(A).hold(4, NONE);
    }
    let mut again = off;
    (again.machine.save_ram_mut()).copy_from_slice(bench.hold(120, NONE).machine.save_ram());
    again.hold(120, NONE).tap(A).await_level();
    assert_eq!([again.var("count0"), again.var("count255")], [-1, 255]);
    assert_eq!([again.var("flag0"), again.var("flag511")], [true, false]);
    assert!(again.actor(0).is_none() && again.actor(1).is_some());
}
