//! Ice, conveyors and crumbling tiles.

use super::*;

fn floored(tile: char, top: &str) -> Bench {
    let mut world = World::new(&hall().draw(0, 39, &[&tile.to_string().repeat(60)]), "");
    world.top += top;
    world.play()
}

#[test]
fn ice_leaves_its_share_of_the_grip() {
    for (way, sign) in [(RIGHT, 1), (LEFT, -1)] {
        // The speed of 384 falls by 12 in each frame, in 256ths of a pixel.
        let mut bench = floored('*', "terrain.ice_grip = 0.25");
        bench.hold(48, way);
        let slide = travel(&mut bench, 60, NONE)[0] * sign;
        assert!((23..=24).contains(&slide), "{slide}");
        let mut bench = floored('#', "terrain.ice_grip = 0.25");
        assert!(travel(bench.hold(48, way), 60, NONE)[0] * sign <= 6);
    }
}

#[test]
fn a_conveyor_carries_at_its_speed_only_while_it_is_stood_on() {
    for (tile, sign) in [(')', 1), ('(', -1)] {
        let mut bench = floored(tile, "terrain.conveyor_speed = 1.25");
        assert_eq!(travel(&mut bench, 40, NONE), [50 * sign, 0]);
        assert_eq!(travel(bench.hold(1, A), 20, A)[0], 0);
        bench.hold(30, NONE).hold(20, RIGHT);
        assert_eq!(travel(&mut bench, 20, RIGHT)[0], 30 + 25 * sign);
    }
}

/// A bridge of crumbling tiles from x = 224 to 400, a little above the floor.
fn bridge(time: usize) -> World {
    let map = Map::floor(60, 40).draw(28, 34, &[&":".repeat(22)]);
    let mut world = World::new(&map.put("hero", 228, 272), "");
    world.top += &format!("terrain.crumble_time = {time}");
    world
}

#[test]
fn a_crumbling_tile_holds_for_its_time_and_no_weapon_breaks_it() {
    for time in [1, 30, 200] {
        let mut bench = bridge(time).play();
        let grounded = |it: &Bench| it.machine.peek(it.address("hHeroGrounded")) != 0;
        let held = (0..300).position(|_| !grounded(bench.hold(1, NONE)));
        assert_eq!(held, Some(time - 1));
    }
    let world = bridge(200).with("hero.weapon", [40, 40], "");
    assert_eq!(travel(world.play().tap(B), 60, RIGHT)[1], 0);
}

#[test]
fn a_bridge_crumbles_behind_a_hero_who_keeps_going_and_is_gone_on_the_way_back() {
    let mut bench = bridge(30).play();
    assert_eq!(travel(&mut bench, 100, RIGHT)[1], 0);
    bench.hold(100, RIGHT);
    assert_eq!(feet(bench.hero()), FLOOR);
    for _ in 0..4 {
        assert_eq!(rise(bench.hold(45, LEFT).hold(10, NONE), A), 36);
    }
}

#[test]
fn every_tile_that_is_stepped_on_crumbles_however_long_that_takes() {
    let mut bench = bridge(255).play();
    bench.hold(112, RIGHT).hold(300, NONE);
    let ring = bench.address("wRing");
    let first = bench.level_byte("FIRST_CRUMBLING");
    let crumbling = first..bench.level_byte("FIRST_BREAKABLE");
    let is_left = |cell: &u16| crumbling.contains(&bench.machine.peek(ring + cell));
    assert_eq!((0..1024).filter(is_left).count(), 0);
}
