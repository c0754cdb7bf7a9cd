//! The quicker code that some actors get does just what the plain code does.

use proptest::prelude::*;

use super::bench::{A, B, Bench, LEFT, NONE, RIGHT, UP};
use super::world::{Map, World, mashing, noise, seeded};
use crate::engine::HitBox;
use crate::machine::Buttons;

/// A closed screen with pieces of ground, above a cellar that holds the hero.
fn terrain(seed: u64, pieces: &[&[&str]]) -> Map {
    let put = |map: Map, index| {
        let roll = |what| noise(seed, index, what) as usize;
        map.draw(
            roll(0) % 20,
            4 + roll(1) % 10,
            pieces[roll(2) % pieces.len()],
        )
    };
    let (wall, air) = ("#".repeat(20), " ".repeat(20));
    let map = (0..16).fold(Map::floor(20, 18), put);
    (map.draw(0, 14, &[&wall, &air, &air, &wall])).put("hero", 80, 136)
}

fn with_foes(map: Map, seed: u64, y: impl Fn(usize) -> i32) -> Map {
    let x = |n| 20 + (noise(seed, n, 9) % 120) as i32;
    (0..4).fold(map, |map, n| map.put("foe", x(n), y(n)))
}

/// Gives the box and health of the first four actors in each frame.
fn paths(mut bench: Bench, input: &[Buttons]) -> Vec<[Option<(HitBox, u8)>; 4]> {
    let step = |&buttons: &Buttons| {
        bench.step(buttons);
        [0, 1, 2, 3].map(|id| bench.actor(id).map(|it| (it.at, it.health)))
    };
    input.iter().map(step).collect()
}

/// Compares a level's four enemies with the same four among enough others, far off, to be common.
fn assert_alike_when_common(map: &Map, world: impl Fn(&Map) -> World, input: &[Buttons]) {
    let mut wide = map.clone();
    for (y, row) in wide.rows.iter_mut().enumerate() {
        row.extend((20..80).map(|x| if x == 20 || y == 17 { '#' } else { ' ' }));
    }
    let many = (0..8).fold(wide.clone(), |map, n| map.put("foe", 500 + n, 136));
    let [plain, quick] = [wide, many].map(|map| world(&map).play());
    let bytes = |it: &Bench| it.address(&(it.kind("foe") + ".areas")) - it.address(&it.kind("foe"));
    assert!(bytes(&quick) > bytes(&plain) + 100);
    assert!(paths(plain, input) == paths(quick, input));
}

#[test]
fn common_walkers_take_the_same_paths_on_slopes() {
    let pieces: [&[&str]; 7] = [
        &["  <#>", " <###>", "<#####>"],
        &["<>", "##"],
        &[">  <", "#><#"],
        &["  <", " <#", "<##"],
        &["###"],
        &["---"],
        &["#", "#"],
    ];
    let ways = ["", "turn_at_ledges = true", "behaviour = 'chaser'"];
    let case = (any::<u64>(), 9..=16usize, 6..=24usize, 1..=10u8, 0..3usize);
    let property = |(seed, w, h, quarters, way): (u64, usize, usize, u8, usize)| {
        let keys = format!("speed = {}\n{}", f64::from(quarters) / 4.0, ways[way]);
        let map = with_foes(terrain(seed, &pieces), seed, |_| 30);
        let world = |map: &Map| World::new(map, "stomp = 0").with("actors.foe", [w, h], &keys);
        let input = Vec::from_iter(mashing(seed, LEFT | RIGHT).take(400));
        assert_alike_when_common(&map, world, &input);
        Ok(())
    };
    seeded(40).run(&case, property).unwrap();
}

#[test]
fn common_enemies_are_hit_in_the_same_way() {
    for (seed, health) in [(1, 2), (2, 5), (3, 30)] {
        let map = with_foes(Map::floor(20, 18).put("hero", 80, 136), seed, |_| 136);
        let keys = format!("behaviour = 'chaser'\nhealth = {health}");
        let world = |map: &Map| {
            (World::new(map, "health = 99").with("hero.weapon", [16, 16], "damage = 2")).with(
                "actors.foe",
                [12, 12],
                &keys,
            )
        };
        let input = Vec::from_iter(mashing(seed, A | B | UP | LEFT | RIGHT).take(900));
        let last = *paths(world(&map).play(), &input).last().unwrap();
        assert!(last.iter().any(|it| it.is_none_or(|it| it.1 < health)));
        assert_alike_when_common(&map, world, &input);
    }
}

#[test]
fn own_behaviours_take_the_same_paths_in_a_level_with_no_slope() {
    // It keeps a move for a while, and turns where it is stopped, so that both results count.
    let routine = "
        ldh a, [hTimer]\n inc a\n ldh [hTimer], a\n and 15\n jr nz, .moves
        call Random\n ldh [hState], a
.moves\n ldh a, [hState]\n and 7\n sub 3\n call MoveAcross\n call c, .turns
        ldh a, [hState]\n swap a\n and 15\n sub 7\n call MoveDown\n ret nc
.turns\n ldh a, [hState]\n add 83\n ldh [hState], a\n ret";
    let pieces: [&[&str]; 4] = [&["###"], &["---"], &["#", "#"], &["#"]];
    let property = |(seed, w, h): (u64, usize, usize)| {
        let map = with_foes(terrain(seed, &pieces), seed, |n| 30 + 20 * n as i32);
        let [quick, plain] = [map.clone(), map.draw(0, 16, &[">"])].map(|map| {
            let keys = "behaviour = 'own.asm'\nspeed = 3\nfall_speed = 7\ndamage = 0";
            let world = World::new(&map, "stomp = 0").with("actors.foe", [w, h], keys);
            paths(world.file("own.asm", routine).play(), &[NONE; 300])
        });
        prop_assert!(quick == plain && quick[0] != quick[299]);
        Ok(())
    };
    let case = (any::<u64>(), 8..=24usize, 8..=24usize);
    seeded(30).run(&case, property).unwrap();
}
