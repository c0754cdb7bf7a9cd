//! Many chasers at once: they keep apart, and no frame lags.

use super::super::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::super::world::{Map, World, mashing, noise};
use super::is_free;
use crate::engine::HitBox;

/// Chasers of 16x16 among pillars and short walls, to music.
fn horde(seed: u64, count: usize, size: usize, hero: &str) -> World {
    let is_wall = |x: usize, y: usize| {
        let (block, is_clearing) = (
            noise(seed, x / 6, y / 6),
            (10..16).contains(&x) && (9..15).contains(&y),
        );
        let width = 2 + 2 * usize::from(block.is_multiple_of(4));
        !is_clearing
            && (2..2 + width).contains(&(x % 6))
            && (2..4).contains(&(y % 6))
            && !block.is_multiple_of(3)
    };
    let map = Map::new(24, 22, |x, y| if is_wall(x, y) { '#' } else { ' ' });
    let place =
        |n| [(0, 176), (1, 160)].map(|(axis, span)| noise(seed, n, 100 + axis) as i32 % span);
    let places = (0..)
        .map(place)
        .filter(|&[x, y]| is_free(&map, HitBox { x, y, w: 16, h: 16 }));
    let map = places
        .take(count)
        .fold(map.clone(), |map, [x, y]| map.put("foe", x + 8, y + 16));
    let margin = (16 - size) / 2;
    let keys = format!(
        "behaviour = 'chaser'\nhealth = 99\nhitbox = [{margin}, {margin}, {size}, {size}]\n[music]\nlevel = 'tune.mml'"
    );
    (World::new(&map.put("hero", 104, 102), &format!("health = 99\n{hero}"))
        .hero(12, 12)
        .top_down()
        .with("hero.weapon", [16, 16], "")
        .with("hero.special", [8, 8], ""))
    .with("actors.foe", [16, 16], &keys)
    .file(
        "tune.mml",
        include_str!("../../../../content/built-in/music/horde.mml"),
    )
}

/// Counts the actors whose centre is 6 pixels or more from every other's.
fn apart(bench: &Bench) -> usize {
    let centres = Vec::from_iter(bench.scene().actors.iter().map(|it| it.at.centre()));
    let near = |[x, y]: [i32; 2]| {
        centres
            .iter()
            .filter(|it| (it[0] - x).pow(2) + (it[1] - y).pow(2) < 36)
            .count()
    };
    centres.iter().filter(|&&it| near(it) == 1).count()
}

#[test]
fn sixty_four_chasers_lag_no_frame_while_the_hero_fights_and_the_map_scrolls() {
    for (seed, size) in (0..6).zip([16, 12].into_iter().cycle()) {
        let mut bench = horde(seed, 64, size, "").play();
        let (mut awake, mut cameras) = (0, std::collections::HashSet::new());
        for (frame, held) in mashing(seed, LEFT | RIGHT | UP | DOWN)
            .take(1800)
            .enumerate()
        {
            let scene = bench
                .hold(1, held | [A, NONE, B, NONE][frame / 3 % 4])
                .scene();
            awake += scene.actors.len();
            cameras.insert(scene.camera);
        }
        assert!(
            awake > 1800 * 62 && cameras.len() > 30,
            "{awake} {}",
            cameras.len()
        );
    }
}

#[test]
fn chasers_that_surround_a_still_hero_keep_apart() {
    for (seed, count) in (0..6).zip([40, 64].into_iter().cycle()) {
        let mut bench = horde(seed, count, 12, "knockback = 0").play();
        bench.hold(300, NONE);
        let fewest = (0..600).map(|_| apart(bench.hold(1, NONE))).min().unwrap();
        assert!(4 * fewest >= 3 * count, "{fewest} of {count}");

        let hero = bench.hero().centre();
        let sides = bench
            .scene()
            .actors
            .into_iter()
            .map(|it| [0, 1].map(|axis| (it.at.centre()[axis] - hero[axis]).signum()));
        assert!(
            std::collections::HashSet::<_>::from_iter(sides).len() >= 4
                && bench.stock().health < 99
        );
    }
}
