//! What walls stop, apart from moves: shots, and the swings of a weapon that says so.

use super::bench::{B, NONE, RIGHT};
use super::world::{Map, World};

const STILL: &str =
    "behaviour = 'flyer'\nspeed = 0\nwave = 0\nhealth = 9\nknockback = 0\ndamage = 0";
const WALL: &[&str] = &["#", "#", "#"];

/// The hero stands against column 10, with `foe` on its other side. It faces away if `turned`.
fn across(wall: &[&str], turned: bool) -> Map {
    let facing = [("facing", if turned { "left" } else { "right" })];
    let map = Map::floor(20, 18).draw(10, 14, wall);
    map.put_with("hero", 76, 136, &facing).put("foe", 92, 136)
}

fn is_hit(world: World) -> bool {
    let mut bench = world.with("actors.foe", [8, 16], STILL).play();
    bench.tap(B).hold(20, NONE).actor(0).unwrap().health < 9
}

#[test]
fn a_swing_passes_walls_unless_its_key_says_not() {
    let swing = |wall, keys| {
        is_hit(World::new(&across(wall, false), "").with("hero.weapon", [24, 8], keys))
    };
    assert!(swing(WALL, ""));
    assert!(!swing(WALL, "through_walls = false"));
    assert!(swing(&[], "through_walls = false"));
    // The hero and the enemy see each other over a step.
    assert!(swing(&[" ", " ", "#"], "through_walls = false"));
}

#[test]
fn a_swing_that_walls_stop_breaks_nothing_behind_one() {
    for (keys, before, broken) in [
        ("", "#", true),
        ("through_walls = false", "#", false),
        ("through_walls = false", " ", true),
    ] {
        let row = format!("{before}%");
        let map = Map::floor(20, 18)
            .draw(10, 15, &[&row, &row])
            .put("hero", 76, 136);
        let mut bench = World::new(&map, "")
            .with("hero.weapon", [24, 16], keys)
            .play();
        let cell = bench.address("wRing") + 16 * 32 + 11;
        let was = bench.machine.peek(cell);
        assert_eq!(
            bench.tap(B).hold(20, NONE).machine.peek(cell) != was,
            broken,
            "{keys} {before}"
        );
    }
}

#[test]
fn the_tail_of_a_wide_shot_hits_nothing_behind_a_wall() {
    let throw =
        |wall| is_hit(World::new(&across(wall, true), "").with("hero.special", [28, 4], ""));
    assert!(!throw(WALL));
    assert!(throw(&[]));
}

#[test]
fn the_top_of_a_tall_shot_hits_nothing_above_a_ceiling() {
    let throw = |ceiling: &str| {
        let map = Map::floor(20, 18)
            .draw(7, 15, &[ceiling])
            .put("hero", 76, 136)
            .put("foe", 76, 120);
        is_hit(
            World::new(&map, "")
                .hero(8, 8)
                .with("hero.special", [8, 28], ""),
        )
    };
    assert!(!throw("######"));
    assert!(throw(""));
}

#[test]
fn the_tail_of_an_enemys_shot_does_not_hurt_behind_a_wall() {
    let health = |wall| {
        let keys = "behaviour = 'shooter'\nfollow = false\nreload = 10\ndamage = 0";
        let world = World::new(&across(wall, false), "").with("actors.foe", [8, 16], keys);
        world
            .with("actors.foe.shot", [28, 4], "")
            .play()
            .hold(30, NONE)
            .stock()
            .health
    };
    assert_eq!((health(WALL), health(&[])), (3, 2));
}

#[test]
fn a_hit_never_pushes_an_own_behaviour_into_a_slope() {
    for (start, size) in
        (84..100).flat_map(|start| [[8, 8], [13, 21], [50, 33]].map(|size| (start, size)))
    {
        let hill = ["   <#####", "  <######", " <#######", "<########"];
        let map = Map::floor(30, 18)
            .draw(15, 13, &hill)
            .put("hero", 30, 136)
            .put("foe", start, 136);
        let keys = "behaviour = 'e.asm'\nspeed = 1\nhealth = 99\ndamage = 0\nstompable = false";
        let mut bench = World::new(&map, "speed = 1")
            .file(
                "e.asm",
                " ld a, 1\n call MoveAcross\n ld a, 2\n jp MoveDown",
            )
            .with("hero.weapon", [32, 32], "")
            .with("actors.foe", size, keys)
            .play();
        for frame in 0..200 {
            let at = bench
                .hold(1, RIGHT | [B, NONE][frame % 2])
                .actor(0)
                .unwrap()
                .at;
            assert!(
                !map.blocks(at.x, at.y, at.w, at.h),
                "{size:?} from {start}: {at:?}"
            );
        }
        assert!(bench.actor(0).unwrap().health < 99);
    }
}

#[test]
fn a_hopper_that_is_placed_on_a_slope_stands_on_its_cell() {
    let map = Map::floor(20, 18)
        .draw(10, 16, &["<#"])
        .put("hero", 20, 136)
        .put("foe", 80, 135);
    let mut bench = World::new(&map, "")
        .with("actors.foe", [6, 8], "behaviour = 'hopper'\npause = 99")
        .play();
    assert_eq!(bench.hold(20, NONE).actor(0).unwrap().at.y, 120);
}

#[test]
fn a_walker_that_turns_at_ledges_never_overhangs_the_end_of_a_slope() {
    // Each lies between x = 64 and 128, high above the floor.
    let grounds: [&[&str]; 5] = [
        &["        ", "       <", "########"],
        &["        ", "<######>", "        "],
        &[" <####> ", "<######>", "        "],
        &[">      <", "#>    <#", "########"],
        &["   <>   ", "  <##>  ", "########"],
    ];
    for (ground, width, speed) in (0..5).flat_map(|ground| {
        [(5, 0.5), (8, 1.0), (16, 0.75), (21, 3.0)].map(|(w, speed)| (ground, w, speed))
    }) {
        let map = Map::floor(24, 18)
            .draw(8, 8, grounds[ground])
            .put("hero", 20, 136)
            .put("foe", 96, [80, 72, 64, 80, 64][ground]);
        let keys = format!("turn_at_ledges = true\nspeed = {speed}");
        let mut bench = World::new(&map, "")
            .with("actors.foe", [width, 8], &keys)
            .play();
        let [mut least, mut most] = [i32::MAX, 0];
        for _ in 0..500 {
            let at = bench.hold(1, NONE).actor(0).unwrap().at;
            [least, most] = [least.min(at.x), most.max(at.x + at.w)];
        }
        let case = format!("ground {ground}, {width} wide: from {least} to {most}");
        assert!(
            (64..68).contains(&least) && (125..=128).contains(&most),
            "{case}"
        );
    }
}
