//! Swimming and floating.

use super::*;

/// The y of the pool's surface.
const SURFACE: i32 = 160;

/// A pool between two banks that are a cell above it, with the hero falling into it.
fn pool(keys: &str) -> World {
    let map = Map::new(60, 40, |x, y| match (x, y) {
        (_, 39) | (..20 | 40.., 19..) => '#',
        (_, 20..) => '+',
        _ => ' ',
    });
    World::new(&map.put("hero", 240, 100), keys)
}

#[test]
fn a_swimmer_moves_and_sinks_at_the_speeds_of_the_keys() {
    let mut bench = pool("[hero.swim]\nspeed = 1.25\nsink_speed = 0.5").play();
    bench.hold(50, NONE);
    assert_eq!(travel(&mut bench, 20, NONE), [0, 10]);
    for (buttons, moved) in [(DOWN | LEFT, [-25, 25]), (UP | RIGHT, [25, -25])] {
        bench.hold(20, buttons);
        assert_eq!(travel(&mut bench, 20, buttons), moved);
    }
    assert_eq!(feet(bench.hold(400, NONE).hero()), FLOOR);
    assert!(bench.is_in("WATER") && rise(&mut bench, A) > 12);
}

#[test]
fn a_swimmer_stops_at_the_surface_and_jumps_out_from_there() {
    let mut bench = pool("[hero.swim]\njump_height = 30").play();
    bench.hold(80, DOWN).hold(120, UP);
    assert!(bench.path(30, UP).iter().all(|at| at.y + 8 == SURFACE));
    assert_eq!(rise(&mut bench.clone(), A), 30);
    for bank in [LEFT, RIGHT] {
        let mut bench = bench.clone();
        let hero = bench
            .hold(100, UP | bank)
            .hold(40, A | bank)
            .hold(20, NONE)
            .hero();
        assert_eq!(feet(hero), SURFACE - 8);
    }
}

#[test]
fn a_hero_who_may_not_swim_floats_and_can_still_jump_out() {
    let mut bench = pool("[hero.swim]\nif = 'has_fins'")
        .script("has_fins = false")
        .play();
    let deepest = bench.path(200, DOWN).iter().map(|at| at.y + 8).max();
    assert!(deepest.unwrap() < SURFACE + 16);
    assert_eq!(bench.hero().y + 8, SURFACE);
    assert_eq!(rise(&mut bench, A), 36);
}

#[test]
fn a_plank_under_water_does_not_end_the_swim_and_a_broken_block_leaves_water() {
    let map = Map::new(60, 40, |x, y| match (x, y) {
        (_, 39) => '#',
        (_, 30) => '-',
        (32, 31..) => '%',
        _ => '+',
    });
    let world = World::new(&map.put("hero", 240, 200), "");
    let mut bench = world.with("hero.weapon", [24, 16], "").play();
    assert!((0..150).all(|_| bench.hold(1, DOWN).is_in("WATER")));
    bench.tap(B).hold(20, NONE);
    assert!((0..60).all(|_| bench.hold(1, RIGHT).is_in("WATER")));
    assert!(bench.hero().x > 270);
}
