//! Tests of levels that are seen from above.

mod enemies;
mod features;
mod frames;
mod horde;
mod keys;
mod walking;
mod weapons;

use super::bench::{DOWN, LEFT, RIGHT, UP};
use super::world::{Map, World, noise};
use crate::engine::HitBox;
use crate::machine::Buttons;

/// Each button of the pad, with its step and the value of `facing` for it.
const DIRECTIONS: [(Buttons, [i32; 2], &str); 4] = [
    (RIGHT, [1, 0], "right"),
    (LEFT, [-1, 0], "left"),
    (UP, [0, -1], "up"),
    (DOWN, [0, 1], "down"),
];

/// The middle of [`field`].
const MIDDLE: i32 = 160;

fn field() -> Map {
    Map::new(40, 40, |_, _| ' ')
}

/// A field with walls in about one of so many cells, and a clearing in its middle.
fn thicket(seed: u64, one_in: u64) -> Map {
    let is_clearing = |x: usize, y: usize| (17..23).contains(&x) && (17..23).contains(&y);
    Map::new(40, 40, |x, y| {
        if noise(seed, x, y).is_multiple_of(one_in) && !is_clearing(x, y) {
            '#'
        } else {
            ' '
        }
    })
}

/// A hero of 12x12 whose centre is in the middle of the field.
fn world(map: Map, keys: &str) -> World {
    World::new(&map.put("hero", MIDDLE, MIDDLE + 6), keys)
        .hero(12, 12)
        .top_down()
}

/// Places an actor of 12x12 by its centre, from the field's middle.
fn put_foe(map: Map, [x, y]: [i32; 2], properties: &[(&str, &str)]) -> Map {
    map.put_with("foe", MIDDLE + x, MIDDLE + y + 6, properties)
}

fn from_middle(at: HitBox) -> [i32; 2] {
    at.centre().map(|it| it - MIDDLE)
}

fn is_free(map: &Map, HitBox { x, y, w, h }: HitBox) -> bool {
    y >= 0 && y + h <= map.height() && !map.blocks(x, y, w, h)
}

/// Whether a box can get from one place to the other along one axis and then the other.
fn has_free_way(map: &Map, from: HitBox, to: HitBox) -> bool {
    let sweep = |a: HitBox, b: HitBox| HitBox {
        x: a.x.min(b.x),
        y: a.y.min(b.y),
        w: a.w + (a.x - b.x).abs(),
        h: a.h + (a.y - b.y).abs(),
    };
    let by = |corner| is_free(map, sweep(from, corner)) && is_free(map, sweep(corner, to));
    by(HitBox { x: to.x, ..from }) || by(HitBox { y: to.y, ..from })
}

fn tiles_read(bench: &mut super::bench::Bench, held: Buttons) -> usize {
    let (reads_tile, mut count) = (bench.tile_reader(), 0);
    let camera = bench.scene().camera;
    bench.watch(
        held,
        Some(|machine: &crate::machine::Machine| count += usize::from(reads_tile(machine))),
    );
    assert_eq!(bench.scene().camera, camera, "streaming would count too");
    count
}
