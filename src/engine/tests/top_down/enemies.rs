//! How enemies move and shoot when they are seen from above.

use std::collections::HashSet;

use proptest::prelude::*;

use super::super::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::super::world::{Map, World, mashing, noise, seeded};
use super::{
    DIRECTIONS, MIDDLE, field, from_middle, has_free_way, is_free, put_foe, thicket, tiles_read,
    world,
};
use crate::engine::HitBox;

const HARMLESS_CHASER: &str = "behaviour = 'chaser'\ndamage = 0";

fn alone(map: Map, at: [i32; 2], keys: &str) -> Bench {
    world(put_foe(map, at, &[]), "health = 99")
        .with("actors.foe", [12, 12], keys)
        .play()
}

fn foe(bench: &Bench) -> HitBox {
    bench.actor(0).expect("it is awake").at
}

fn frames_to_reach_hero(bench: &mut Bench, most: usize) -> Option<usize> {
    (0..most).find(|_| foe(bench.hold(1, NONE)).overlaps(bench.hero()))
}

#[test]
fn no_enemy_or_shot_is_ever_in_a_wall_or_through_a_diagonal_gap() {
    const KINDS: [&str; 8] = [
        "behaviour = 'chaser'",
        "behaviour = 'chaser'\nkeep_distance = 30\nreload = 60",
        "behaviour = 'wanderer'\npause = 0",
        "behaviour = 'hopper'\npause = 20",
        "behaviour = 'walker'",
        "behaviour = 'flyer'",
        "behaviour = 'shooter'",
        "behaviour = 'chaser'\nkeep_apart = false\nstuns = false",
    ];
    let cases = (
        any::<u64>(),
        [5..=20_usize, 5..=20],
        20..=1024,
        0..KINDS.len(),
        3..12_usize,
    );
    let test = |(seed, size, speed, kind, count): (u64, [usize; 2], i32, usize, usize)| {
        let (map, [w, h]) = (thicket(seed, 25), size.map(|it| it as i32));
        let place = |n| [0, 1].map(|axis| 90 + noise(seed, n, 100 + axis) as i32 % 130);
        let places = (0..400)
            .map(place)
            .filter(|&[x, y]| is_free(&map, HitBox { x, y, w, h }));
        let put = |map: Map, (n, [x, y]): (usize, [i32; 2])| {
            map.put_with("foe", x + w / 2, y + h, &[("facing", DIRECTIONS[n % 4].2)])
        };
        let keys = format!(
            "{}\nhealth = 99\nspeed = {}",
            KINDS[kind],
            f64::from(speed) / 256.0
        );
        let world = world(
            places.take(count).enumerate().fold(map.clone(), put),
            "health = 99",
        );
        let mut bench = world
            .with("hero.weapon", [12, 12], "")
            .with("hero.special", [6, 6], "")
            .with("actors.foe", size, &keys)
            .play();
        for held in mashing(seed, LEFT | RIGHT | UP | DOWN | A | B).take(700) {
            let scene = bench.hold(1, held).scene();
            for actor in &scene.actors {
                let was = bench
                    .shown
                    .actors
                    .iter()
                    .find(|it| it.id == actor.id)
                    .unwrap_or(actor);
                prop_assert!(
                    has_free_way(&map, was.at, actor.at),
                    "{:?} to {:?}",
                    was.at,
                    actor.at
                );
                prop_assert!(
                    (was.at.x - actor.at.x)
                        .abs()
                        .max((was.at.y - actor.at.y).abs())
                        <= 4
                );
            }
            let mut shots = scene
                .shots
                .iter()
                .chain(&scene.enemy_shots)
                .filter(|_| w.min(h) >= 6);
            prop_assert!(shots.all(|&shot| is_free(&map, shot)) && is_free(&map, bench.hero()));
        }
        Ok(())
    };
    seeded(48).run(&cases, test).unwrap();
}

#[test]
fn a_walker_patrols_between_walls_or_over_its_range_the_way_that_it_faces() {
    let pen = Map::new(40, 40, |x, y| {
        if [x, y].iter().any(|it| [14, 25].contains(it)) {
            '#'
        } else {
            ' '
        }
    });
    for (_, step, facing) in DIRECTIONS {
        for (keys, ends) in [("", [-34, 34]), ("range = 20", [0, 20])] {
            let map = put_foe(pen.clone(), [0, 0], &[("facing", facing)]);
            let mut bench = world(map, "")
                .with(
                    "actors.foe",
                    [12, 12],
                    &format!("damage = 0\nspeed = 1\n{keys}"),
                )
                .play();
            let path =
                HashSet::<_>::from_iter((0..300).map(|_| from_middle(foe(bench.hold(1, NONE)))));
            assert_eq!(
                path,
                HashSet::from_iter((ends[0]..=ends[1]).map(|far| step.map(|it| it * far)))
            );
        }
    }
}

#[test]
fn a_chaser_comes_at_its_speed_from_every_side() {
    for speed in [0.5, 0.75, 1.0, 1.5, 3.0] {
        let keys = format!("{HARMLESS_CHASER}\nspeed = {speed}");
        let time = |at| frames_to_reach_hero(&mut alone(field(), at, &keys), 400).unwrap() as f64;
        let straight = DIRECTIONS.map(|(_, step, _)| time(step.map(|it| it * 64)));
        let diagonal = [[64, 64], [64, -64], [-64, 64], [-64, -64]].map(time);
        assert!(
            straight
                .iter()
                .all(|&it| it == straight[0] && (it - 52.0 / speed).abs() <= 3.0),
            "{straight:?}"
        );
        assert!(
            diagonal
                .iter()
                .all(|&it| it == diagonal[0] && (it - 73.5 / speed).abs() <= 4.0),
            "{diagonal:?}"
        );
    }
}

#[test]
fn a_chaser_finds_its_way_round_a_pillar_a_wall_a_pocket_and_through_a_gap_of_its_size() {
    type Shape = fn(i32, i32) -> bool;
    // These count in cells, toward the chaser and aside.
    let obstacles: [Shape; 4] = [
        |along, aside| (3..5).contains(&along) && (-1..1).contains(&aside),
        |along, aside| along == 3 && (-5..5).contains(&aside),
        |along, aside| {
            along == 2 && (-4..4).contains(&aside)
                || (2..6).contains(&along) && [-4, 3].contains(&aside)
        },
        |along, aside| along == 3 && !(4..6).contains(&aside),
    ];
    for (index, is_wall) in obstacles.into_iter().enumerate() {
        for (_, [x, y], facing) in DIRECTIONS {
            let cell = |column: usize, row: usize| {
                let [column, row] = [column, row].map(|it| it as i32 - 20);
                let (along, aside) = if x != 0 { (column, row) } else { (row, column) };
                if is_wall(if x + y > 0 { along } else { -1 - along }, aside) {
                    '#'
                } else {
                    ' '
                }
            };
            let mut bench = alone(Map::new(40, 40, cell), [64 * x, 64 * y], HARMLESS_CHASER);
            assert!(
                frames_to_reach_hero(&mut bench, 700).is_some(),
                "{index} from {facing}"
            );
        }
    }
}

#[test]
fn a_chaser_reaches_a_thin_hero_in_a_corner() {
    let map = Map::new(20, 18, |_, _| ' ')
        .put("hero", 2, 4)
        .put("foe", 90, 90);
    let mut bench = World::new(&map, "")
        .hero(4, 4)
        .top_down()
        .with("actors.foe", [16, 16], HARMLESS_CHASER)
        .play();
    assert!(frames_to_reach_hero(&mut bench, 300).is_some());
    let resting = foe(bench.hold(60, NONE));
    assert!((0..100).all(|_| foe(bench.hold(1, NONE)) == resting));
}

#[test]
fn one_that_keeps_its_distance_comes_near_and_backs_off() {
    for (_, step, _) in DIRECTIONS {
        for (from, to) in [(72, 48), (16, 40)] {
            let mut bench = alone(
                field(),
                step.map(|it| it * from),
                &format!("{HARMLESS_CHASER}\nkeep_distance = 40"),
            );
            assert_eq!(
                from_middle(foe(bench.hold(200, NONE))),
                step.map(|it| it * to)
            );
        }
    }
}

#[test]
fn a_wanderer_goes_all_four_ways_rests_and_stays_near_the_screen() {
    let mut bench = alone(
        field(),
        [32, 0],
        "behaviour = 'wanderer'\ndamage = 0\nspeed = 1",
    );
    let path = Vec::from_iter((0..3000).map(|_| from_middle(foe(bench.hold(1, NONE)))));
    let steps = Vec::from_iter(
        path.windows(2)
            .map(|it| [0, 1].map(|axis| it[1][axis] - it[0][axis])),
    );
    assert!(DIRECTIONS.iter().all(|(_, step, _)| steps.contains(step)));
    let rests = steps.iter().filter(|&&it| it == [0, 0]).count();
    assert!((1000..2400).contains(&rests), "{rests}");
}

#[test]
fn a_shot_flies_to_where_the_hero_is_at_its_speed() {
    for turn in 0..24 {
        let angle = f64::from(turn) * std::f64::consts::TAU / 24.0;
        let at = [angle.cos(), angle.sin()].map(|it| (60.0 * it).round() as i32);
        let mut bench = alone(field(), at, "behaviour = 'shooter'\nreload = 100");
        let flight = (0..190)
            .filter(|_| !bench.hold(1, NONE).scene().enemy_shots.is_empty())
            .count();
        assert_eq!((bench.stock().health, from_middle(foe(&bench))), (98, at));
        assert!((31..=37).contains(&flight), "{flight} frames from {at:?}");
    }
}

#[test]
fn a_still_enemy_reads_no_tile_and_one_that_moves_only_those_that_it_enters() {
    let reads = |[x, y]: [i32; 2], facing: &str, keys: &str| {
        let map = Map::new(20, 18, |_, _| ' ').put("hero", 80, 80).put_with(
            "foe",
            80 + x,
            80 + y,
            &[("facing", facing)],
        );
        let mut bench = World::new(&map, "")
            .hero(16, 16)
            .top_down()
            .with("actors.foe", [16, 16], keys)
            .play();
        bench.hold(3, NONE);
        Vec::from_iter(
            (0..24)
                .map(|_| tiles_read(&mut bench, NONE))
                .filter(|&it| it > 0),
        )
    };
    for (_, step, facing) in DIRECTIONS {
        let behind = step.map(|it| it * -56);
        assert_eq!(reads(behind, facing, "speed = 1"), [2; 3]);
        assert_eq!(
            reads(behind, facing, "speed = 1\nbehaviour = 'chaser'"),
            [2; 3]
        );
        for still in [
            "speed = 0",
            "behaviour = 'shooter'",
            "behaviour = 'chaser'\nkeep_distance = 56",
        ] {
            assert!(reads(behind, facing, still).is_empty());
        }
    }
    assert_eq!(
        reads([-56, -56], "right", "speed = 1.5\nbehaviour = 'chaser'"),
        [5; 3]
    );
}

#[test]
fn a_drop_stays_where_it_falls_and_a_scripted_enemy_has_no_gravity() {
    let map = put_foe(field(), [20, 0], &[]).put("ghost", MIDDLE - 40, MIDDLE);
    let world = (world(map, "").with("hero.weapon", [12, 12], "").with(
        "actors.foe",
        [12, 12],
        "speed = 0\ndrop = 'coin'",
    ))
    .with("actors.coin", [8, 8], "behaviour = 'pickup'")
    .with("actors.ghost", [8, 8], "behaviour = 'script'\ngravity = 1");
    let mut bench = world.play();
    let places = Vec::from_iter(
        bench
            .tap(B)
            .hold(90, NONE)
            .scene()
            .actors
            .iter()
            .map(|it| from_middle(it.at)),
    );
    assert_eq!(places, [[20, 2], [-40, -4]]);
    assert_eq!(bench.hold(20, RIGHT).stock().coins, 1);
}

#[test]
fn a_large_chaser_stays_out_of_walls_while_the_camera_scrolls() {
    let posts = Map::new(
        80,
        80,
        |x, y| if x % 14 == 0 && y % 14 == 0 { '#' } else { ' ' },
    );
    for size in [[32, 32], [40, 33], [64, 64]] {
        let world = world(posts.clone().put("foe", 170, 200), "speed = 1");
        let mut bench = world
            .with(
                "actors.foe",
                size,
                &format!("{HARMLESS_CHASER}\nspeed = 0.9"),
            )
            .play();
        let mut places = HashSet::new();
        for held in [(RIGHT, 300), (DOWN, 300), (LEFT | UP, 500)]
            .into_iter()
            .flat_map(|(held, frames)| vec![held; frames])
        {
            places.extend(bench.hold(1, held).actor(0).map(|it| it.at));
        }
        assert!(
            places.len() > 200 && places.iter().all(|&at| is_free(&posts, at)),
            "{size:?}"
        );
    }
}
