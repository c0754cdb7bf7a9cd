//! Whoever the hardware leaves out is soon drawn again.

use std::collections::HashMap;

use super::bench::{Bench, NONE};
use super::world::{Map, World, noise};
use crate::machine::Machine;

const FLOORS: usize = 5;

/// Walkers of 16x16 on the floors of one screen, above the hero.
fn crowd(count: usize, floor_of: impl Fn(usize) -> usize) -> Bench {
    let is_wall = |x: usize, y: usize| {
        x == 0 || x == 19 || y == 17 || y.is_multiple_of(3) && (1..=FLOORS).contains(&(y / 3))
    };
    let map = Map::new(20, 18, |x, y| if is_wall(x, y) { '#' } else { ' ' });
    let put = |map: Map, n: usize| {
        let x = 20 + noise(1, n, 0) % 120;
        map.put("foe", x as i32, 24 + 24 * (floor_of(n) % FLOORS) as i32)
    };
    let map = (0..count).fold(map.put("hero", 80, 136), put);
    (World::new(&map, "").hero(16, 8))
        .with("actors.foe", [16, 16], "")
        .play()
}

/// Gives the most frames in a row for which the hardware has not shown the whole of some actor.
fn longest_absence(mut bench: Bench, count: usize) -> usize {
    let label = |side| bench.address(&format!("{}.hasRoom{side}", bench.kind("foe")));
    let (drawers, oam) = (["Right", "Left"].map(label), bench.address("wOam"));
    bench.hold(30, NONE);
    let (mut last_seen, mut longest) = (HashMap::new(), 0);
    for frame in 1..=700 {
        let mut drawn = Vec::new();
        let note = |machine: &Machine| {
            let it = machine.registers();
            drawn.extend(drawers.contains(&it.pc).then_some(([it.h, it.l], it.a / 4)));
        };
        bench.watch(NONE, Some(note));
        let y = |sprite: u8| bench.machine.peek(oam + 4 * u16::from(sprite));
        // An interrupt makes the same instruction come up twice.
        drawn.dedup();
        for (actor, first) in drawn {
            if (0..first + 2)
                .filter(|&it| y(it).abs_diff(y(first)) < 16)
                .count()
                <= 10
            {
                longest = longest.max(frame - 1 - last_seen.insert(actor, frame).unwrap_or(0));
            }
        }
    }
    assert_eq!(last_seen.len(), count);
    longest
}

#[test]
fn of_up_to_92_enemies_on_five_floors_none_is_left_out_for_long() {
    for count in [40, 64, 80, 92] {
        let in_turn = crowd(count, |n| n);
        let floor_by_floor = crowd(count, |n| n * FLOORS / count);
        let at_random = crowd(count, |n| noise(2, n, 0) as usize);
        let longest = [in_turn, floor_by_floor, at_random].map(|it| longest_absence(it, count));
        let most = [7, 7, if count <= 64 { 12 } else { 20 }];
        assert!(
            (0..3).all(|it| longest[it] <= most[it]),
            "{count}: {longest:?}"
        );
    }
}
