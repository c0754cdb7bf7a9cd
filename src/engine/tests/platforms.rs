//! Moving platforms and springs.

use proptest::prelude::*;

use super::bench::{A, Bench, DOWN, LEFT, NONE, RIGHT};
use super::world::{Map, World, mashing, noise, seeded};

fn raft(speed: f64, travel: [i32; 2]) -> String {
    format!("behaviour = 'platform'\nspeed = {speed}\ntravel = {travel:?}")
}

#[test]
fn a_rider_keeps_its_place_on_a_platform_of_any_speed() {
    let travel = prop_oneof![
        (-240..=240, -240..=240),
        (-240..=240, Just(0)),
        (Just(0), -240..=240)
    ];
    let property = |(speed, (x, y)): (f64, (i32, i32))| {
        let map = Map::floor(80, 80)
            .put("hero", 320, 312)
            .put("raft", 320, 320);
        let mut bench = World::new(&map, "")
            .with("actors.raft", [32, 8], &raft(speed, [x, y]))
            .play();
        bench.hold(30, NONE);
        let mut offset = || {
            let (hero, raft) = (bench.hold(1, NONE).hero(), bench.actor(0).unwrap().at);
            (
                [hero.x - raft.x, hero.y + hero.h - raft.y],
                [raft.x - 304, raft.y - 312],
            )
        };
        let frames: Vec<_> = (0..(500.0 / speed) as usize).map(|_| offset()).collect();
        prop_assert!(
            frames
                .iter()
                .all(|(offset, _)| *offset == [frames[0].0[0], 0])
        );
        prop_assert!(
            [[0, 0], [x, y]]
                .iter()
                .all(|end| frames.iter().any(|(_, at)| at == end))
        );
        Ok(())
    };
    seeded(20).run(&(0.3..1.5, travel), property).unwrap();
}

#[test]
fn a_platform_never_pushes_the_hero_into_a_wall() {
    let ridden = std::cell::Cell::new(0);
    let property = |(seed, speed): (u64, f64)| {
        let tile = |x, y| {
            if y == 21 {
                '#'
            } else if y > 3 {
                ['#', '#', '<', '>', '-']
                    .get(noise(seed, x, y) as usize % 70)
                    .copied()
                    .unwrap_or(' ')
            } else {
                ' '
            }
        };
        let mut map = Map::new(24, 22, tile).put("hero", 96, 24);
        let mut tables = Vec::new();
        for n in 0..10 {
            let [x, y, dx, dy] =
                [190, 170, 160, 161].map(|most| noise(seed, n, most) as i32 % most as i32);
            map = map.put(&format!("raft{n}"), x, 6 + y);
            tables.push((format!("actors.raft{n}"), raft(speed, [dx - 80, dy - 80])));
        }
        let world = tables
            .iter()
            .fold(World::new(&map, ""), |world, (table, keys)| {
                world.with(table, [32, 8], keys)
            });
        let mut bench = world.play();
        for buttons in mashing(seed, A | LEFT | RIGHT | DOWN).take(1200) {
            let hero = bench.hold(1, buttons).hero();
            prop_assert!(!map.blocks(hero.x, hero.y, hero.w, hero.h), "{hero:?}");
            ridden
                .set(ridden.get() + usize::from(bench.machine.peek(bench.address("hRiding")) != 0));
        }
        Ok(())
    };
    seeded(20).run(&(any::<u64>(), 0.2..3.0), property).unwrap();
    assert!(ridden.get() > 1000);
}

#[test]
fn a_platform_is_jumped_through_walked_off_and_dropped_through() {
    let map = Map::floor(20, 18).put("hero", 80, 136).put("raft", 80, 116);
    let mut bench = World::new(&map, "")
        .with("actors.raft", [24, 8], &raft(1.0, [0, 0]))
        .play();
    assert_eq!(bench.hold(60, A).hold(1, NONE).hero().y, 92);
    assert_eq!(bench.clone().hold(50, RIGHT).hero().y, 120);
    assert_eq!(bench.hold(1, DOWN | A).hold(40, NONE).hero().y, 120);
}

#[test]
fn a_platform_that_leaves_the_screen_comes_back_on_time() {
    let map = Map::floor(80, 18).put("hero", 20, 136).put("raft", 120, 60);
    let mut bench = World::new(&map, "")
        .with("actors.raft", [24, 8], &raft(2.0, [240, 0]))
        .play();
    let start = bench.actor(0);
    assert_eq!(bench.hold(120, NONE).actor(0), None);
    assert_eq!(bench.hold(120, NONE).actor(0), start);
}

#[test]
fn a_spring_throws_the_hero_its_height() {
    let map = Map::floor(20, 40)
        .put("hero", 80, 280)
        .put("spring", 80, 312);
    let mut bench = World::new(&map, "")
        .with(
            "actors.spring",
            [16, 8],
            "behaviour = 'spring'\nheight = 90",
        )
        .play();
    let path = bench.path(70, NONE);
    let contact = path.iter().position(|at| at.y + at.h > 304).unwrap();
    assert_eq!(
        path[contact].y - path.iter().map(|at| at.y).min().unwrap(),
        90
    );
}

#[test]
fn the_hero_can_drop_through_a_platform_that_is_going_down() {
    for (speed, wait) in [0.25, 0.5, 1.0, 1.5, 3.0]
        .into_iter()
        .flat_map(|speed| [50, 51, 52].map(|wait| (speed, wait)))
    {
        let map = Map::floor(20, 60).put("hero", 80, 40).put("raft", 80, 48);
        let mut bench = World::new(&map, "")
            .with("actors.raft", [24, 8], &raft(speed, [0, 240]))
            .play();
        let riding = bench.hold(wait, NONE).hero();
        assert_eq!(riding.y + riding.h, bench.actor(0).unwrap().at.y);
        let hero = bench.hold(1, DOWN | A).hold(15, NONE).hero();
        assert!(
            hero.y + hero.h > bench.actor(0).unwrap().at.y + 4,
            "at {speed}"
        );
    }
}

#[test]
fn a_spring_does_nothing_to_a_head_that_meets_it_from_below() {
    let map = Map::floor(20, 18)
        .put("hero", 80, 136)
        .put("spring", 80, 88);
    let mut bench = World::new(&map, "")
        .with("actors.spring", [16, 8], "behaviour = 'spring'")
        .play();
    assert_eq!(bench.path(90, A).iter().map(|at| at.y).min(), Some(84));
}

#[test]
fn a_ride_goes_on_above_the_map_and_a_jump_there_lands_on_the_platform_again() {
    for (height, travel) in [(14, -120), (32, -240), (8, -60)] {
        let map = Map::floor(20, 18).put("hero", 60, 60).put("lift", 60, 70);
        let keys = format!("behaviour = 'platform'\ntravel = [0, {travel}]\nspeed = 1");
        let mut bench = World::new(&map, "")
            .hero(8, height)
            .with("actors.lift", [24, 8], &keys)
            .play();
        let feet = |bench: &Bench| bench.hero().y + height as i32;
        for (start, jumps) in [(0, false), (1, true)] {
            let mut highest = i32::MAX;
            for frame in 0..-2 * travel {
                let jump = jumps && frame % 50 < 4;
                highest = highest.min(feet(bench.hold(1, if jump { A } else { NONE })));
                assert!(
                    feet(&bench) <= 62,
                    "{travel}, trip {start}: fell off in frame {frame}"
                );
            }
            assert!(
                highest == 62 + travel || jumps && highest < 62 + travel,
                "{highest}"
            );
        }
    }
}
