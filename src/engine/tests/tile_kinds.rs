//! Slopes, one-way tiles, ladders, hazards, breakable cells and locks.

use proptest::prelude::*;

use super::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::random_terrain::assert_background;
use super::world::{Map, World, mashing, noise, seeded};
use crate::engine::HitBox;

const FAST: &str = "speed = 4\nacceleration = 1\nfall_speed = 7\n";

/// A floor, and above it a scatter of the given tiles with a clearing for the hero at the top.
pub fn scatter(seed: u64, tiles: &str, percent: u64) -> Map {
    let tiles: Vec<char> = tiles.chars().collect();
    let tile = |x: usize, y: usize| match noise(seed, x, y) {
        _ if y == 29 => '#',
        roll if y > 5 && roll % 100 < percent => tiles[(roll / 100) as usize % tiles.len()],
        _ => ' ',
    };
    Map::new(36, 30, tile).put("hero", 144, 40)
}

pub fn is_free(map: &Map, HitBox { x, y, w, h }: HitBox) -> bool {
    !map.blocks(x, y, w, h)
}

pub fn is_supported(map: &Map, HitBox { x, y, w, h }: HitBox) -> bool {
    let on_ledge = |x| {
        (y + h) % 8 == 0
            && (map.at(x, y + h) == '-' || map.at(x, y + h) == '=' && map.at(x, y + h - 1) != '=')
    };
    map.blocks(x, y + 1, w, h) || (x..x + w).any(on_ledge)
}

fn hill() -> Map {
    Map::floor(40, 18).draw(10, 14, &["  <##>  ", " <####> ", "<######>"])
}

fn sizes() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![(1..=32usize, 1..=32usize), (4..=12usize, 6..=16usize)]
}

#[test]
fn jumping_into_a_slope_from_any_side_never_clips() {
    let property = |(seed, (w, h), fast): (u64, (usize, usize), bool)| {
        let map = scatter(seed, "<<>>#-", 14);
        let mut bench = World::new(&map, if fast { FAST } else { "" })
            .hero(w, h)
            .play();
        for (frame, buttons) in mashing(seed, A | LEFT | RIGHT | DOWN).take(900).enumerate() {
            prop_assert!(
                is_free(&map, bench.hold(1, buttons).hero()),
                "{:?} in frame {frame}",
                bench.hero()
            );
            if frame % 150 == 149 {
                prop_assert!(
                    is_supported(&map, bench.hold(130, NONE).hero()),
                    "{:?} hangs in the air",
                    bench.hero()
                );
            }
        }
        Ok(())
    };
    seeded(40)
        .run(&(any::<u64>(), sizes(), any::<bool>()), property)
        .unwrap();
}

#[test]
fn the_hero_keeps_to_a_hill_at_full_speed_both_ways() {
    for (keys, width) in [("", 8), ("", 11), (FAST, 5), (FAST, 20)] {
        for (start, buttons) in [(30, RIGHT), (200, LEFT)] {
            let map = hill().put("hero", start, 136);
            let flat = Map::floor(40, 18).put("hero", start, 136);
            let [over, along] = [&map, &flat].map(|map| {
                World::new(map, keys)
                    .hero(width, 16)
                    .play()
                    .path(130, buttons)
            });
            assert!(
                over.iter()
                    .zip(&along)
                    .all(|(over, along)| over.x == along.x)
            );
            assert!(
                over.iter()
                    .all(|&at| is_free(&map, at) && is_supported(&map, at)),
                "{keys} {width}"
            );
            assert_eq!(over.iter().map(|at| at.y).min(), Some(96));
        }
    }
}

#[test]
fn walkers_keep_to_a_hill_and_a_point_on_a_slope_stands_on_it() {
    for (speed, width) in [(1.0, 8), (0.4, 13), (3.0, 16)] {
        let map = hill()
            .draw(0, 3, &["##"])
            .draw(4, 16, &["#"])
            .draw(21, 16, &["#"])
            .put("hero", 8, 24)
            .put("foe", 92, 124);
        let mut bench = World::new(&map, "")
            .with(
                "actors.foe",
                [width, 8],
                &format!("speed = {speed}\nturn_at_ledges = true"),
            )
            .play();
        let path: Vec<HitBox> = (0..800)
            .map(|_| bench.hold(1, NONE).actor(0).unwrap().at)
            .collect();
        let astray = path
            .iter()
            .find(|&&at| !is_free(&map, at) || !is_supported(&map, at));
        assert_eq!(astray, None, "at {speed}");
        assert!(
            path.iter().any(|at| at.x == 40) && path.iter().any(|at| at.x + at.w == 168),
            "at {speed}"
        );
    }
}

#[test]
fn walkers_never_clip_a_slope_even_when_knocked_back() {
    let property = |(seed, (w, h), sixteenths): (u64, (usize, usize), u32)| {
        let map = (0..6).fold(scatter(seed, "<<>>#-", 12), |map, n| {
            map.put(["walker", "chaser"][n % 2], 70 + 30 * n as i32, 40)
        });
        let keys = format!(
            "speed = {}\ndamage = 0\nhealth = 99\n",
            f64::from(sixteenths) / 16.0
        );
        let world = World::new(&map, "").with("hero.weapon", [32, 32], "").with(
            "actors.walker",
            [w, h],
            &keys,
        );
        let mut bench = world
            .with(
                "actors.chaser",
                [w, h],
                &format!("{keys}behaviour = 'chaser'"),
            )
            .play();
        for buttons in mashing(seed, A | B | LEFT | RIGHT).take(700) {
            for actor in bench.hold(1, buttons).scene().actors {
                prop_assert!(is_free(&map, actor.at), "{actor:?}");
            }
        }
        Ok(())
    };
    seeded(24)
        .run(&(any::<u64>(), sizes(), 0..=40u32), property)
        .unwrap();
}

#[test]
fn a_rare_kind_moves_as_a_common_one_does() {
    let behaviours = [
        "walker'\nturn_at_ledges = true",
        "walker'",
        "hopper'",
        "chaser'",
        "flyer'",
    ];
    let property = |(seed, (w, h), sixteenths, behaviour): (u64, (usize, usize), u32, usize)| {
        let speed = f64::from(sixteenths) / 16.0;
        let keys = format!(
            "speed = {speed}\ndamage = 0\nhealth = 99\nstompable = false\nbehaviour = '{}",
            behaviours[behaviour]
        );
        let [mut rare, mut common] = [1, 8].map(|count| {
            let map = (0..count).fold(scatter(seed, "<>###-", 9), |map, _| map.put("foe", 150, 40));
            let world = World::new(&map, "").with("hero.weapon", [32, 32], "");
            world.with("actors.foe", [w, h], &keys).play()
        });
        let size = |bench: &Bench| bench.address("Level0Kind0End") - bench.address("Level0Kind0");
        prop_assert!(size(&rare) < size(&common));
        for buttons in mashing(seed, A | B | LEFT | RIGHT).take(500) {
            prop_assert_eq!(
                rare.hold(1, buttons).actor(0),
                common.hold(1, buttons).actor(0)
            );
        }
        Ok(())
    };
    seeded(30)
        .run(
            &(any::<u64>(), sizes(), 1..=40u32, 0..behaviours.len()),
            property,
        )
        .unwrap();
}

#[test]
fn a_one_way_tile_is_jumped_through_stood_on_and_dropped_through() {
    let mut bench = World::new(
        &Map::floor(20, 18)
            .draw(8, 13, &["----"])
            .put("hero", 80, 136),
        "",
    )
    .play();
    assert_eq!(bench.hold(60, A).hold(20, DOWN).hero().y, 88);
    assert_eq!(bench.hold(1, DOWN | A).hold(40, NONE).hero().y, 120);
    assert!(
        bench.hold(5, DOWN | A).hero().y < 120,
        "on solid ground it is a jump"
    );
}

#[test]
fn dropping_through_never_passes_a_solid_tile_on_either_side() {
    for width in [1, 7, 8, 15] {
        let map = Map::floor(20, 18).draw(7, 10, &["##--##"]);
        for centre in 66..=94 {
            let mut bench = World::new(&map.clone().put("hero", centre, 80), "")
                .hero(width, 12)
                .play();
            let from = bench.hero();
            let fits = from.x >= 72 && from.x + from.w <= 88;
            assert_eq!(
                bench.hold(1, DOWN | A).hold(60, NONE).hero().y,
                if fits { 124 } else { 68 },
                "{from:?}"
            );
        }
    }
}

#[test]
fn a_ladder_is_climbed_stood_on_and_climbed_down_between_other_tiles() {
    for (top, width) in [("##=##", 8), ("--=--", 14), ("  =  ", 5)] {
        for centre in 77..=90 {
            let map = Map::floor(20, 18)
                .draw(10, 10, &["="; 7])
                .draw(8, 10, &[top])
                .put("hero", centre, 136);
            let mut bench = World::new(&map, "").hero(width, 16).play();
            assert_eq!(
                bench.hold(20, UP).hold(20, NONE).hero().y,
                100,
                "{top} from {centre}"
            );
            assert_eq!(bench.hold(60, UP).hold(20, NONE).hero().y, 64);
            assert_eq!(bench.hold(70, DOWN).hero().y, 120);
            assert!(bench.hold(20, LEFT).hero().x < 70);
        }
    }
}

#[test]
fn a_wide_ladder_leads_through_a_hole_that_the_hero_just_fits() {
    for (cells, width) in [(2, 9), (2, 12), (2, 16), (3, 24), (4, 12), (4, 31)] {
        let ladder = "=".repeat(cells);
        let (left, right) = (80, 80 + 8 * cells as i32);
        for centre in [left - 3, left + 1, left + 8, right - 2, right + 2] {
            let map =
                Map::floor(20, 18)
                    .draw(0, 10, &[&"#".repeat(20)])
                    .draw(10, 10, &[&ladder[..]; 7]);
            let below = map.clone().put("hero", centre, 136);
            let mut bench = World::new(&below, "").hero(width, 16).play();
            let top = bench.hold(90, UP).hero();
            assert_eq!(top.y, 64, "{width} wide, from {centre}");
            if cells == 2 {
                assert_eq!(top.x + top.w / 2, 88);
            }
            let mut bench = World::new(&map.put("hero", centre, 80), "")
                .hero(width, 16)
                .play();
            assert_eq!(
                bench.hold(100, DOWN).hero().y,
                120,
                "{width} wide, from {centre}"
            );
        }
    }
}

#[test]
fn a_ladder_that_narrows_beside_a_wall_is_climbed_down() {
    let rows = ["==", "==", "==", "=#", "=#", "=#", "=#"];
    let map = Map::floor(20, 18).draw(4, 10, &rows).put("hero", 40, 80);
    assert_eq!(World::new(&map, "").play().hold(90, DOWN).hero().y, 120);
}

#[test]
fn an_own_behaviour_and_what_it_spawns_get_clear_of_a_slope() {
    let source = "ldh a, [hState]\nand a\nret nz\ninc a\nldh [hState], a\nxor a\njp Spawn";
    let map = hill().put("hero", 20, 136).put("nest", 92, 124);
    let world = World::new(&map, "").file("nest.asm", source);
    let world = world.with(
        "actors.nest",
        [8, 8],
        "behaviour = 'nest.asm'\nspawns = ['foe']",
    );
    let mut bench = world.with("actors.foe", [16, 16], "").play();
    let [early, late] = [20, 40].map(|frames| bench.hold(frames, NONE).scene().actors);
    assert!(late.len() == 2 && late != early);
    assert!(late.iter().all(|actor| is_free(&map, actor.at)), "{late:?}");
}

#[test]
fn a_wall_of_ladders_is_climbed_straight_up() {
    let map = Map::floor(20, 18).draw(4, 10, &["=========="; 7]);
    let mut bench = World::new(&map.put("hero", 53, 136), "").play();
    assert!(bench.path(50, UP).iter().all(|at| at.x == 49));
    assert_eq!(bench.hero().y, 70);
}

#[test]
fn no_input_leaves_the_hero_stuck_on_or_at_the_end_of_a_ladder() {
    let held = std::cell::Cell::new(0);
    let property = |(seed, (w, h), speed): (u64, (usize, usize), f64)| {
        let mut map = scatter(seed, "##--<>", 7);
        for ladder in 0..30 {
            let [x, y, length] = [36, 18, 6].map(|most| noise(seed, ladder, most) as usize % most);
            map = map.draw(x, 6 + y, &vec!["="; 1 + length]);
        }
        let mut bench = World::new(&map, &format!("climb_speed = {speed}"))
            .hero(w, h)
            .play();
        let climbing = |bench: &Bench| bench.is_in("LADDER");
        for (frame, buttons) in mashing(seed, A | LEFT | RIGHT | UP | DOWN)
            .take(1200)
            .enumerate()
        {
            prop_assert!(is_free(&map, bench.hold(1, buttons).hero()));
            if frame % 10 == 0 && climbing(&bench) {
                held.set(held.get() + 1);
                for way_off in [LEFT, RIGHT, A] {
                    let mut off = bench.clone();
                    prop_assert!(!climbing(off.hold(1, NONE).hold(1, way_off)));
                    prop_assert!(
                        is_supported(&map, off.hold(130, NONE).hero()),
                        "{:?} hangs in the air",
                        off.hero()
                    );
                }
            }
        }
        Ok(())
    };
    seeded(14)
        .run(&(any::<u64>(), sizes(), 0.3..2.0), property)
        .unwrap();
    assert!(held.get() > 50);
}

#[test]
fn a_hazard_hurts_again_after_the_grace_time() {
    let map = Map::floor(20, 18)
        .draw(8, 16, &["!!!!"])
        .put("hero", 44, 136);
    let mut bench = World::new(
        &map,
        "health = 9\nhazard_damage = 2\ngrace_time = 30\nknockback = 0",
    )
    .play();
    while bench.hold(1, RIGHT).hero().x + 8 <= 64 {
        assert_eq!(bench.stock().health, 9);
    }
    assert_eq!(
        [0, 29, 1].map(|frames| bench.hold(frames, NONE).stock().health),
        [7, 7, 5]
    );
}

#[test]
fn the_weapon_a_shot_and_the_head_break_cells_and_what_stood_on_them_falls() {
    let map = Map::floor(20, 18)
        .draw(6, 15, &["%", "%"])
        .draw(12, 15, &["%", "%"])
        .draw(1, 12, &["#   #"])
        .draw(2, 13, &["%%%"]);
    let world = World::new(&map.put("hero", 44, 136).put("foe", 28, 104), "").with(
        "hero.weapon",
        [8, 16],
        "",
    );
    let mut bench = world
        .with("hero.special", [4, 4], "offset_y = 4")
        .with("actors.foe", [4, 4], "speed = 0\ndamage = 0")
        .play();
    bench.tap(B).hold(15, NONE).tap(UP | B).hold(30, NONE);
    assert_eq!(
        bench.hold(60, RIGHT).hero().x,
        88,
        "the upper cell still stands"
    );
    while bench.hero().x > 34 {
        bench.step(LEFT);
    }
    assert_eq!(bench.hold(20, NONE).actor(0).unwrap().at.y, 100);
    assert_eq!(bench.tap(A).hold(60, NONE).actor(0).unwrap().at.y, 132);
}

#[test]
fn broken_cells_stay_broken_when_scrolled_away_and_back() {
    let property = |seed: u64| {
        let tile = |x: usize, y: usize| {
            if y == 79 {
                '#'
            } else if y > 6 && noise(seed, x, y) % 100 < 7 {
                '%'
            } else {
                ' '
            }
        };
        let mut map = Map::new(110, 80, tile).put("hero", 440, 40);
        let keys = format!("{FAST}jump_height = 120");
        let mut bench = World::new(&map, &keys)
            .with("hero.weapon", [24, 24], "time = 6")
            .play();
        let (ring, mut broken) = (bench.address("wRing"), 0);
        for (frame, buttons) in mashing(seed, A | LEFT | RIGHT).take(1500).enumerate() {
            bench.step(if frame % 8 == 0 { buttons | B } else { buttons });
            // Cells break only near the hero, and nothing that broke ever comes back.
            let ([left, top], hero) = (bench.scene().camera.unwrap(), bench.hero());
            for (x, y) in (0..19)
                .flat_map(|y| (0..21).map(move |x| (left / 8 + x, top / 8 + y)))
                .filter(|&(x, y)| x < 110 && y < 79)
            {
                let whole = bench.machine.peek(ring + (y % 32 * 32 + x % 32) as u16) != 0;
                let cell = &mut map.rows[y as usize][x as usize];
                if *cell == '%' && !whole {
                    prop_assert!((8 * x - hero.x).abs() < 64 && (8 * y - hero.y).abs() < 64);
                    (*cell, broken) = (' ', broken + 1);
                }
                prop_assert_eq!(whole, *cell == '%');
            }
        }
        prop_assert!(broken > 10);
        assert_background(bench.hold(200, NONE), &map);
        Ok(())
    };
    seeded(5).run(&any::<u64>(), property).unwrap();
}

#[test]
fn one_key_opens_one_whole_lock() {
    let gates = Map::floor(60, 18)
        .draw(10, 10, &["&&"; 7])
        .draw(45, 10, &["&"; 7]);
    let map = gates.put("hero", 44, 136).put("key", 12, 136);
    let mut bench = World::new(&map, "")
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .play();
    assert_eq!(bench.hold(60, RIGHT).hero().x, 72);
    assert_eq!(bench.hold(60, LEFT).stock().keys, 1);
    assert_eq!(
        (bench.hold(300, RIGHT).hero().x, bench.stock().keys),
        (352, 0)
    );
    assert_eq!(bench.hold(300, LEFT).hero().x, 0);
    assert_background(&bench, &map.draw(10, 10, &["  "; 7]));
}

#[test]
fn the_largest_lock_opens_whole() {
    let map = Map::floor(20, 18).put("hero", 20, 136).put("key", 40, 136);
    let gate = |lines: &[&str]| {
        let map = map.clone().draw(10, 11, lines);
        World::new(&map, "").with("actors.key", [8, 8], "behaviour = 'pickup'")
    };
    let mut lines = ["&&&&&&"; 6];
    lines[0] = "&&";
    assert_background(gate(&lines).play().hold(200, RIGHT), &map);
    lines[0] = "&&&";
    assert!(gate(&lines).refusal().contains("cells in one lock: 33"));
}

#[test]
fn the_part_of_a_lock_that_the_opening_did_not_reach_opens_at_a_touch() {
    // Its two arms are joined beyond the ring's edge.
    let arm = "&".repeat(15);
    let map = Map::floor(60, 18).draw(22, 14, &[&arm, &format!("{:>15}", "&"), &arm]);
    let map = map.put("hero", 150, 136).put("key", 150, 136);
    let world = World::new(&map, "").with("actors.key", [8, 8], "behaviour = 'pickup'");
    let mut bench = world.hero(8, 8).play();
    while bench.hold(1, RIGHT).stock().keys != 1 {}
    while bench.hold(1, RIGHT).stock().keys != 0 {}
    let tip = bench.address("wRing") + 14 * 32 + 22;
    assert_ne!(bench.hold(60, NONE).machine.peek(tip), 0);
    assert_eq!(bench.hold(6, RIGHT).hold(30, A).machine.peek(tip), 0);
}

#[test]
fn even_the_shortest_swing_breaks_all_in_its_reach() {
    let map = Map::floor(20, 18)
        .draw(6, 14, &["%%%%"; 3])
        .put("hero", 44, 136);
    let mut bench = World::new(&map, "")
        .with("hero.weapon", [32, 32], "time = 1")
        .play();
    assert_background(bench.tap(B).hold(60, NONE), &map.draw(6, 14, &["    "; 3]));
}
