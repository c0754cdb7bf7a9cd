//! Actors sleep away from the screen, and wake from whichever side the camera comes.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::bench::{A, B, LEFT, NONE, RIGHT};
use super::world::{Map, World, mashing, noise, seeded};
use crate::engine::{HitBox, abi::MOST_SLOTS};

fn is_near(at: HitBox, [left, top]: [i32; 2]) -> bool {
    (-24..=184).contains(&(at.x + at.w / 2 - left))
        && (-24..=168).contains(&(at.y + at.h / 2 - top))
}

#[test]
fn whatever_is_near_the_screen_is_awake_and_what_was_collected_stays_gone() {
    let property = |(seed, width, height): (u64, usize, usize)| {
        let mut map = Map::floor(width, height).put("hero", width as i32 * 4, 24);
        let mut left = BTreeMap::new();
        for id in 0..255 {
            let [x, y] = [(0, width), (1, height - 1)]
                .map(|(axis, cells)| 8 + noise(seed, id, axis) as i32 % (cells as i32 * 8 - 16));
            map = map.put("coin", x, y);
            left.insert(
                id as u16,
                HitBox {
                    x: x - 4,
                    y: y - 8,
                    w: 8,
                    h: 8,
                },
            );
        }
        let world = World::new(
            &map,
            "speed = 4\nacceleration = 1\nfall_speed = 7\njump_height = 150\ngravity = 0.15",
        );
        let mut bench = world
            .with("actors.coin", [8, 8], "behaviour = 'pickup'")
            .play();
        for buttons in mashing(seed, A | LEFT | RIGHT).take(1200) {
            let scene = bench.scene();
            left.retain(|_, at| !at.overlaps(bench.hero()));
            for actor in &scene.actors {
                prop_assert_eq!(Some(&actor.at), left.get(&actor.id));
            }
            for (&id, &at) in left
                .iter()
                .filter(|&(_, &at)| is_near(at, scene.camera.unwrap()))
            {
                prop_assert!(
                    scene.actors.iter().any(|actor| actor.id == id),
                    "{at:?} sleeps at {:?}",
                    scene.camera
                );
            }
            bench.step(buttons);
        }
        Ok(())
    };
    seeded(8)
        .run(&(any::<u64>(), 70..300usize, 60..200usize), property)
        .unwrap();
}

#[test]
fn an_enemy_wakes_as_it_fell_asleep_and_a_defeated_one_does_not() {
    let map = Map::floor(200, 18)
        .put("hero", 44, 136)
        .put("weak", 56, 136)
        .put("strong", 58, 136);
    let world = World::new(&map, "speed = 4")
        .with("hero.weapon", [16, 16], "")
        .with("actors.weak", [8, 8], "speed = 0");
    let mut bench = world
        .with("actors.strong", [8, 8], "speed = 0\nhealth = 5\ndamage = 0")
        .play();
    let before = bench.hold(1, B).hold(30, NONE).scene().actors;
    assert_eq!((before.len(), before[0].health, before[0].at.x), (1, 4, 62));
    assert_eq!(bench.hold(300, RIGHT).scene().actors, []);
    assert_eq!(bench.hold(340, LEFT).scene().actors, before);
}

#[test]
fn walkers_that_leave_the_zone_are_not_lost() {
    let map = (0..40).fold(Map::floor(300, 18).put("hero", 44, 136), |map, n| {
        map.put("foe", 100 + 13 * n, 136)
    });
    let mut bench = World::new(&map, "stomp = 0")
        .with("actors.foe", [8, 8], "speed = 2\ndamage = 0")
        .play();
    let mut last = BTreeMap::new();
    for buttons in [RIGHT; 900]
        .into_iter()
        .chain([LEFT; 300])
        .chain([RIGHT; 1100])
    {
        let scene = bench.hold(1, buttons).scene();
        for actor in &scene.actors {
            let was = last.insert(actor.id, actor.at).unwrap_or(actor.at);
            assert!((actor.at.x - was.x).abs() <= 4, "{actor:?} was at {was:?}");
        }
        // One that has just fallen asleep is a step from where it was last seen.
        let surely_near = |at: &HitBox| {
            [-2, 2].iter().all(|step| {
                is_near(
                    HitBox {
                        x: at.x + step,
                        ..*at
                    },
                    scene.camera.unwrap(),
                )
            })
        };
        assert!(last.values().filter(|at| surely_near(at)).count() <= scene.actors.len());
    }
    assert_eq!(last.len(), 40);
}

#[test]
fn those_that_find_no_slot_wait_for_one_and_the_build_warns() {
    let coins = MOST_SLOTS as i32 + 10;
    let map = (0..coins).fold(Map::floor(20, 18).put("hero", 8, 136), |map, n| {
        map.put("coin", 30 + n, 136)
    });
    let world = World::new(&map, "").with("actors.coin", [4, 4], "behaviour = 'pickup'");
    let warning = world.build().unwrap().warnings[0].to_string();
    assert!(
        warning.contains("one.tmx, pixel (") && warning.contains(&format!("{coins} actors")),
        "{warning}"
    );
    let mut bench = world.play();
    assert_eq!(bench.scene().actors.len(), MOST_SLOTS);
    assert_eq!(bench.hold(120, RIGHT).hold(120, LEFT).scene().actors, []);
    assert_eq!(i32::from(bench.stock().coins), coins.min(99));
}

#[test]
fn past_the_hardwares_limits_sprites_flicker_in_turn_and_the_hero_never() {
    for (rows, columns) in [(1, 16), (5, 14)] {
        let places =
            (0..rows * columns).map(|n| (20 + 9 * (n % columns), 136 - 20 * (n / columns)));
        let map = places.fold(Map::floor(20, 18).put("hero", 8, 136), |map, (x, y)| {
            map.put("coin", x, y)
        });
        let mut bench = World::new(&map, "")
            .with("actors.coin", [8, 8], "behaviour = 'pickup'")
            .play();
        bench.hold(20, NONE);
        let mut unseen = vec![0; (rows * columns) as usize];
        let mut longest = 0;
        for _ in 0..240 {
            bench.step(NONE);
            let top = bench.shown.camera.unwrap()[1];
            let shows =
                |at: HitBox| bench.machine.frame()[((at.y - top) * 160 + at.x) as usize] == 3;
            assert!(shows(bench.hero()));
            for (frames, actor) in unseen.iter_mut().zip(&bench.shown.actors) {
                *frames = if shows(actor.at) { 0 } else { *frames + 1 };
                longest = longest.max(*frames);
            }
        }
        assert!(
            (1..=7).contains(&longest),
            "one was unseen for {longest} frames"
        );
    }
}
