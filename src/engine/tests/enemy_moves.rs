//! How each behaviour moves.

use proptest::prelude::*;

use super::bench::{A, Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World, mashing, noise, png, seeded};
use crate::engine::HitBox;

/// The hero stands on a shelf, out of the way, and `foe` starts on a platform from 48 to 112.
fn stage(keys: &str) -> Bench {
    let map = Map::floor(20, 18)
        .draw(0, 3, &["###"])
        .draw(6, 12, &["########"]);
    World::new(&map.put("hero", 12, 24).put("foe", 80, 96), "")
        .with("actors.foe", [8, 8], keys)
        .play()
}

fn track(bench: &mut Bench, frames: usize) -> Vec<HitBox> {
    (0..frames)
        .map(|_| bench.hold(1, NONE).actor(0).unwrap().at)
        .collect()
}

/// The least and the most of x, and of y.
fn extent(path: &[HitBox]) -> [(i32, i32); 2] {
    let span = |of: fn(&HitBox) -> i32| {
        (
            path.iter().map(of).min().unwrap(),
            path.iter().map(of).max().unwrap(),
        )
    };
    [span(|at| at.x), span(|at| at.y)]
}

#[test]
fn a_walker_drops_off_ledges_and_turns_at_the_maps_sides() {
    let path = track(&mut stage("speed = 1"), 400);
    assert_eq!(extent(&path), [(0, 152), (88, 128)]);
    assert_eq!(
        path.iter().find(|at| at.y > 88).map(|at| at.x / 8),
        Some(14)
    );
}

#[test]
fn a_walker_can_turn_at_ledges() {
    for speed in [0.3, 1.0, 2.5, 4.0] {
        let path = track(
            &mut stage(&format!("speed = {speed}\nturn_at_ledges = true")),
            400,
        );
        assert_eq!(extent(&path), [(48, 104), (88, 88)], "at {speed}");
    }
}

#[test]
fn a_fractional_speed_is_kept() {
    let path = track(&mut stage("speed = 0.375"), 65);
    assert_eq!(path[64].x - path[0].x, 24);
}

#[test]
fn a_hopper_rises_its_height_and_rests_its_pause() {
    for (height, pause) in [(5, 0), (18, 20), (40, 3)] {
        let keys =
            format!("behaviour = 'hopper'\nspeed = 0\njump_height = {height}\npause = {pause}");
        let path = track(&mut stage(&keys), 300);
        assert_eq!(extent(&path)[1], (88 - height, 88));
        let rest = path.split(|at| at.y < 88).map(<[_]>::len).max().unwrap();
        assert!(
            (pause + 1..=pause + 2).contains(&rest),
            "{rest} frames on the ground"
        );
    }
}

#[test]
fn a_flyer_waves_to_and_fro_within_its_range() {
    let map = Map::floor(20, 18).put("hero", 12, 136).put("foe", 44, 64);
    let world = World::new(&map, "").with(
        "actors.foe",
        [8, 8],
        "behaviour = 'flyer'\nspeed = 1\nrange = 50\nwave = 12",
    );
    assert_eq!(
        extent(&track(&mut world.play(), 400)),
        [(40, 90), (56 - 12, 56 + 12)]
    );
}

#[test]
fn a_chaser_follows_the_hero_over_a_wall() {
    let map = Map::floor(20, 18)
        .draw(10, 15, &["#", "#"])
        .put("hero", 20, 136)
        .put("foe", 140, 136);
    let mut bench = World::new(&map, "stomp = 0")
        .with("actors.foe", [8, 8], "behaviour = 'chaser'\ndamage = 0")
        .play();
    let distance =
        |bench: &mut Bench| (bench.hold(300, NONE).actor(0).unwrap().at.x - bench.hero().x).abs();
    assert!(distance(&mut bench) <= 10);
    bench.hold(25, RIGHT).hold(30, RIGHT | A).hold(30, RIGHT);
    assert!(bench.hero().x > 110 && distance(&mut bench) <= 10);
}

#[test]
fn a_shooter_faces_the_hero_and_its_shots_hurt_or_end_at_walls() {
    for (wall, health) in [(" ", 1), ("#", 3)] {
        let map = Map::floor(20, 18)
            .draw(10, 16, &[wall])
            .put("hero", 40, 136)
            .put("foe", 140, 136);
        let keys = "behaviour = 'shooter'\nreload = 100\n[actors.foe.shot]\ndamage = 2\nspeed = 2";
        let mut bench = World::new(&map, "").with("actors.foe", [8, 8], keys).play();
        let shots = |bench: &mut Bench, frames| bench.hold(frames, NONE).scene().enemy_shots;
        assert_eq!(shots(&mut bench, 90), []);
        let (first, later) = (shots(&mut bench, 12)[0], shots(&mut bench, 5)[0]);
        assert_eq!((later.x - first.x, later.y), (-10, 129));
        assert_eq!(shots(&mut bench, 60), []);
        assert_eq!(bench.stock().health, health);
    }
}

#[test]
fn an_objects_properties_turn_it_and_override_its_keys() {
    let map = Map::floor(20, 18)
        .put("hero", 12, 24)
        .draw(0, 3, &["###"])
        .put("foe", 80, 136);
    let map = map.object(
        r#"type="foe" x="80" y="136""#,
        &[("facing", "left"), ("speed", "2")],
    );
    let mut bench = World::new(&map, "")
        .with("actors.foe", [8, 8], "speed = 1")
        .play();
    let xs = |bench: &Bench| [0, 1].map(|id| bench.actor(id).unwrap().at.x);
    let [before, after] = [xs(&bench), xs(bench.hold(10, NONE))];
    assert_eq!([after[0] - before[0], after[1] - before[1]], [10, -20]);
}

#[test]
fn sprites_of_every_size_are_animated_and_mirrored() {
    for (w, h) in [(8, 8), (12, 20), (32, 32)] {
        let shade =
            move |frame: usize, x: usize, y: usize| 1 + (noise(frame as u64, x, y) % 3) as u8;
        let sheet = png(2 * w, h, |x, y| Some(shade(x / w, x % w, y)));
        let map = Map::floor(20, 18)
            .draw(0, 3, &["###"])
            .put("hero", 12, 24)
            .put("foe", 120, 136);
        let keys = format!("size = [{w}, {h}]\nspeed = 1\nframe_time = 5");
        let mut bench = World::new(&map, "")
            .with_sprite("actors.foe", sheet, &keys)
            .play();
        bench.hold(19, NONE);
        let mut seen = Vec::new();
        for _ in 0..60 {
            let at = bench.hold(1, NONE).shown.actors[0].at;
            let [left, top] = bench.shown.camera.unwrap();
            let shows = |&(frame, mirrored): &(usize, bool)| {
                let pixel = |x: usize, y: usize| {
                    bench.machine.frame()
                        [((at.y - top) as usize + y) * 160 + (at.x - left) as usize + x]
                };
                (0..w * h).all(|n| {
                    pixel(n % w, n / w)
                        == shade(frame, if mirrored { w - 1 - n % w } else { n % w }, n / w)
                })
            };
            seen.push(
                [(0, false), (1, false), (0, true), (1, true)]
                    .into_iter()
                    .find(shows)
                    .expect("it shows a frame"),
            );
        }
        let runs: Vec<usize> = seen.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
        assert!(
            runs[1..runs.len() - 1].iter().all(|&run| run == 5) && runs.len() > 10,
            "{runs:?}"
        );
        assert!(!seen[0].1 && seen[59].1);
    }
}

#[test]
fn no_actor_enters_or_passes_through_a_solid_tile() {
    const KINDS: [&str; 5] = [
        "",
        "turn_at_ledges = true",
        "behaviour = 'hopper'\njump_height = 40\nfall_speed = 7",
        "behaviour = 'flyer'\nwave = 24\nwave_time = 32",
        "behaviour = 'chaser'",
    ];
    let property = |(seed, w, h, sixteenths): (u64, usize, usize, u32)| {
        let homes: Vec<(usize, usize)> = (0..30)
            .map(|n| {
                (
                    3 + noise(seed, n, 0) as usize % 74,
                    5 + noise(seed, n, 1) as usize % 50,
                )
            })
            .collect();
        let clear = |x: usize, y: usize| {
            homes
                .iter()
                .any(|&(hx, hy)| x.abs_diff(hx) <= 2 && (hy - 4..hy).contains(&y))
        };
        let mut map = Map::new(80, 60, |x, y| {
            if y == 59 || !clear(x, y) && noise(seed, x, y) % 100 < 6 {
                '#'
            } else {
                ' '
            }
        });
        for (n, &(x, y)) in homes.iter().enumerate() {
            map = map.put(
                &if n == 0 {
                    "hero".into()
                } else {
                    format!("k{}", n % 5)
                },
                x as i32 * 8,
                y as i32 * 8,
            );
        }
        let mut world = World::new(&map, "speed = 4\nfall_speed = 7\njump_height = 70").with(
            "hero.weapon",
            [24, 24],
            "",
        );
        for (n, keys) in KINDS.iter().enumerate() {
            let speed = f64::from(sixteenths) / 16.0;
            world = world.with(
                &format!("actors.k{n}"),
                [w, h],
                &format!("speed = {speed}\ndamage = 0\nhealth = 99\n{keys}"),
            );
        }
        let mut bench = world.play();
        for buttons in mashing(seed, A | super::bench::B | LEFT | RIGHT).take(700) {
            for actor in bench.hold(1, buttons).scene().actors {
                let HitBox { x, y, w, h } = actor.at;
                let from = bench
                    .shown
                    .actors
                    .iter()
                    .find(|was| was.id == actor.id)
                    .map_or(actor.at, |was| was.at);
                prop_assert!(
                    !map.blocks(x.min(from.x), from.y, w + (x - from.x).abs(), h),
                    "{actor:?}"
                );
                prop_assert!(
                    !map.blocks(x, y.min(from.y), w, h + (y - from.y).abs()),
                    "{actor:?}"
                );
            }
        }
        Ok(())
    };
    let sides = prop_oneof![Just(32usize), 1..=32usize];
    seeded(16)
        .run(
            &(
                any::<u64>(),
                sides.clone(),
                sides,
                prop_oneof![Just(16), Just(64), 1..=64u32],
            ),
            property,
        )
        .unwrap();
}

#[test]
fn a_still_actor_reads_no_tile_and_a_small_walker_one_for_each_edge() {
    for (keys, expected) in [
        ("speed = 0", 0),
        ("behaviour = 'pickup'", 0),
        ("speed = 1", 4),
    ] {
        let mut bench = stage(keys);
        let (reads_tile, mut reads) = (bench.tile_reader(), 0);
        bench.step(NONE);
        for _ in 0..16 {
            bench.watch(
                NONE,
                Some(|machine: &_| reads += usize::from(reads_tile(machine))),
            );
        }
        assert_eq!(reads, expected, "{keys}");
    }
}

#[test]
fn a_hopper_that_jumps_out_of_sight_comes_down_again() {
    let mut bench = stage("behaviour = 'hopper'\nspeed = 0\njump_height = 160\ngravity = 0.125");
    let path = track(&mut bench, 400);
    assert!(extent(&path)[1].0 < -16 && extent(&path[250..])[1].1 == 88);
}

#[test]
fn a_flyer_of_any_speed_keeps_to_its_range() {
    for (speed, range) in [(1.5, 64), (1.25, 32), (3.0, 10), (0.7, 1)] {
        let mut bench = stage(&format!(
            "behaviour = 'flyer'\nwave = 0\nspeed = {speed}\nrange = {range}"
        ));
        let [(left, right), _] = extent(&track(&mut bench, 2000));
        assert!(
            (73..=76).contains(&left) && (0..=3).contains(&(right - 76 - range)),
            "{left} to {right}"
        );
    }
}

#[test]
fn a_chaser_jumps_a_wall_that_it_meets_on_a_slope() {
    let map = Map::floor(20, 18)
        .draw(9, 14, &["  #", " <#", "<##"])
        .put("hero", 140, 136)
        .put("foe", 30, 136);
    let mut bench = World::new(&map, "")
        .with("actors.foe", [8, 8], "behaviour = 'chaser'\ndamage = 0")
        .play();
    assert!(bench.hold(300, NONE).actor(0).unwrap().at.x > 120);
}

#[test]
fn a_key_of_another_behaviour_is_named_as_such_unless_an_object_changed_the_behaviour() {
    let map = Map::floor(20, 18).put("hero", 20, 136);
    let world = |map: &Map, keys| World::new(map, "").with("actors.foe", [8, 8], keys);
    let refusal = world(&map, "jump_height = 9").refusal();
    assert!(refusal.contains("`jump_height` does nothing here: it is for a hopper"));
    let changed = map.put_with("foe", 90, 136, &[("behaviour", "flyer")]);
    let project = world(&changed, "turn_at_ledges = true").project().unwrap();
    assert!(project.warnings.is_empty());
}

#[test]
fn a_name_that_says_what_a_pickup_gives_is_heeded_or_warned_of() {
    let world = |name: &str, keys| {
        let map = Map::floor(20, 18).put("hero", 20, 136).put(name, 20, 136);
        World::new(&map, "").with(&format!("actors.{name}"), [8, 8], keys)
    };
    for (name, keys_and_coins) in [("gold_key", (1, 0)), ("key2", (1, 0)), ("turkey", (0, 1))] {
        let stock = world(name, "behaviour = 'pickup'")
            .play()
            .hold(5, NONE)
            .stock();
        assert_eq!((stock.keys, stock.coins), keys_and_coins, "{name}");
    }
    for (name, keys, words) in [
        ("coin", "", "an enemy"),
        ("life", "behaviour = 'pickup'", "unlimited"),
    ] {
        let warnings = world(name, keys).project().unwrap().warnings;
        assert!(warnings[0].to_string().contains(words));
    }
}
