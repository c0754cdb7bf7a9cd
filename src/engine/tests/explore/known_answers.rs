//! Seeded levels that are just possible to finish, each beside a twin that is not.

use super::{levels_of, search};
use crate::engine::tests::bench::{A, NONE, RIGHT};
use crate::engine::tests::world::{Map, World, noise};

/// The floor's row, and the pixel on which things stand.
const ROW: usize = 17;
const FLOOR: i32 = 8 * ROW as i32;

/// A hero whose speed and jump depend on the seed.
fn world(map: &Map, seed: u64) -> World {
    let speed = 1.0 + (noise(seed, 0, 0) % 9) as f64 / 8.0;
    let height = 24 + noise(seed, 1, 0) % 20;
    World::new(map, &format!("speed = {speed}\njump_height = {height}"))
}

/// The widest gap, in cells, that a running jump at the last moment clears. The pit starts at `edge`.
fn widest_gap(seed: u64, edge: usize) -> [usize; 2] {
    let map = Map::new(60, 22, |x, y| if y == ROW && x < edge { '#' } else { ' ' });
    let mut bench = world(&map.put("hero", 12, FLOOR), seed).play();
    bench.hold(2, NONE);
    let is_up = |y: i32| y + 16 <= FLOOR;
    let mut farthest = 0;
    while bench.hero().y < FLOOR {
        if bench.hero().x > 8 * edge as i32 - 8 {
            let path = bench.clone().path(20, RIGHT | A);
            if path[10].y < path[0].y {
                let mut jumper = bench.clone();
                jumper.hold(20, RIGHT | A);
                while is_up(jumper.hero().y) {
                    farthest = farthest.max(jumper.hero().x + 8);
                    jumper.step(RIGHT | A);
                }
            }
        }
        bench.step(RIGHT);
    }
    // Another run-up may end two pixels farther on, and the last frame in the air moves too.
    [farthest - 1, farthest + 12].map(|reach| reach as usize / 8 - edge)
}

fn gap(seed: u64, is_possible: bool) -> World {
    let edge = 8 + noise(seed, 2, 0) as usize % 8;
    let far = edge + widest_gap(seed, edge)[usize::from(!is_possible)];
    let tile = |x, y| {
        if y == ROW && !(edge..far).contains(&x) {
            '#'
        } else {
            ' '
        }
    };
    let map = Map::new(far + 8, 22, tile).put("hero", 12, FLOOR);
    world(&map.put("exit", 8 * far as i32 + 48, FLOOR), seed)
}

/// The key lies on a shelf, which is before the lock or behind it.
fn lock(seed: u64, is_possible: bool) -> World {
    let wall = 18 + noise(seed, 2, 0) as usize % 6;
    let shelf = 1 + noise(seed, 3, 0) as usize % 6 + if is_possible { 0 } else { wall };
    let tile = |x, y| match y {
        ROW | 0 => '#',
        15 | 16 if x == wall => '&',
        _ if x == wall => '#',
        15 | 13 | 11 if (shelf..shelf + 2).contains(&x) => '-',
        _ => ' ',
    };
    let map = Map::new(wall + 12, 18, tile)
        .put("hero", 8 * wall as i32 - 30, FLOOR)
        .put("key", 8 * shelf as i32 + 8, 60)
        .put("exit", 8 * wall as i32 + 84, FLOOR);
    world(&map, seed).with("actors.key", [8, 8], "behaviour = 'pickup'")
}

/// The exit is on a ledge that is too high for any jump, and the spring is just strong enough or not.
fn spring(seed: u64, is_possible: bool) -> World {
    let cells = 8 + noise(seed, 2, 0) as usize % 4;
    let tile = |x, y| {
        if y == ROW || x >= 16 && y >= ROW - cells {
            '#'
        } else {
            ' '
        }
    };
    let map = Map::new(24, 18, tile)
        .put("hero", 12, FLOOR)
        .put("spring", 116 - noise(seed, 3, 0) as i32 % 12, FLOOR)
        .put("exit", 176, FLOOR - 8 * cells as i32);
    // The feet may meet the spring anywhere in its 8 pixels.
    let height = 8 * cells - if is_possible { 2 } else { 10 };
    let keys = format!("behaviour = 'spring'\nheight = {height}");
    world(&map, seed).with("actors.spring", [8, 8], &keys)
}

/// Returns how many of the levels of some seeds were finished.
fn count_finished(seeds: u64, is_possible: bool, most_frames: u64) -> u64 {
    let levels = (0..seeds).flat_map(|seed| [gap, lock, spring].map(|it| it(seed, is_possible)));
    let finish = |world: World| {
        let route = search(&world, most_frames).route()?;
        assert_eq!(levels_of(&world, &route), ["one", "end"]);
        Some(())
    };
    levels.filter_map(finish).count() as u64
}

#[test]
fn it_finishes_levels_that_are_just_possible() {
    assert_eq!(count_finished(1, true, 200_000), 3);
}

#[test]
fn it_finishes_no_level_that_is_just_impossible() {
    assert_eq!(count_finished(1, false, 30_000), 0);
}

#[test]
#[ignore = "takes minutes"]
fn by_hand_it_finishes_nearly_all_possible_levels_and_no_others() {
    let found = [true, false].map(|is_possible| count_finished(20, is_possible, 200_000));
    println!("finished {found:?} of 60 each");
    assert!(found[0] >= 57 && found[1] == 0, "{found:?}");
}
