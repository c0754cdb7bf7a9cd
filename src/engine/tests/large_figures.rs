//! Figures of up to 64x64, pieces that share their tiles, and a hero whose frames are streamed.

use std::collections::BTreeSet;

use super::bench::{A, B, Bench, LEFT, NONE, RIGHT, UP};
use super::world::{Map, World, folder, mashing, noise, png, speckled, used};
use crate::engine::HitBox;
use crate::machine::{HEIGHT, WIDTH};
use crate::pack;
use crate::project::{Figure, Project};

/// How long a level takes to fade in.
const FADE: usize = 20;

/// The frames of a figure, facing either way, that match the screen in every pixel of theirs that
/// is on it and that `is_seen`.
fn frames_shown(
    bench: &Bench,
    figure: &Figure,
    at: HitBox,
    is_seen: impl Fn(i32, i32) -> bool,
) -> BTreeSet<usize> {
    let ([left, top], sprite) = (bench.shown.camera.unwrap(), &figure.sprite);
    let matches = |frame: usize, mirrored: bool| {
        let pixels =
            (0..sprite.height as i32).flat_map(|y| (0..sprite.width as i32).map(move |x| (x, y)));
        pixels.into_iter().all(|(x, y)| {
            let across = x - figure.hitbox.x;
            let map_x = at.x + if mirrored { at.w - 1 - across } else { across };
            let map_y = at.y + y - figure.hitbox.y;
            let (column, row) = (map_x - left, map_y - top);
            let is_on_screen =
                (0..WIDTH as i32).contains(&column) && (0..HEIGHT as i32).contains(&row);
            let shade = sprite
                .shade(frame, x, y)
                .filter(|_| is_on_screen && is_seen(map_x, map_y));
            shade.is_none_or(|shade| {
                bench.machine.frame()[row as usize * WIDTH + column as usize] == shade
            })
        })
    };
    (0..sprite.frames.len())
        .filter(|&frame| matches(frame, false) || matches(frame, true))
        .collect()
}

fn holds(at: HitBox, x: i32, y: i32) -> bool {
    at.overlaps(HitBox { x, y, w: 1, h: 1 })
}

/// Plays at random, and checks that each picture shows one whole frame of the hero and of the
/// first actor. Gives the hero's frames that were seen.
fn assert_whole_frames(project: &Project, seed: u64, frames: usize) -> BTreeSet<usize> {
    let mut bench = Bench::of(project);
    bench.hold(FADE, NONE);
    let mut seen = BTreeSet::new();
    for (frame, buttons) in mashing(seed, A | LEFT | RIGHT).take(frames).enumerate() {
        bench.step(buttons);
        let hero = bench.shown.hero.unwrap().at;
        let actor = bench.shown.actors.first().map(|actor| actor.at);
        // Where two sprites overlap, the hardware shows the one that is farther left.
        let is_clear = |x, y| actor.is_none_or(|actor| !holds(actor, x, y));
        let shown = frames_shown(&bench, &project.hero.figure, hero, is_clear);
        assert!(!shown.is_empty(), "the hero is torn in frame {frame}");
        seen.extend(shown.first().filter(|_| shown.len() == 1));
        if let Some(actor) = actor {
            // On the hero's lines the hardware may run out of sprites.
            let has_room = |x, y| match (hero.w + 7) / 8 + (actor.w + 7) / 8 {
                ..=10 => !holds(hero, x, y),
                _ => !(hero.y..hero.y + (hero.h + 15) / 16 * 16).contains(&y),
            };
            let shown = frames_shown(&bench, &project.actors[0].figure, actor, has_room);
            assert!(!shown.is_empty(), "the actor is torn in frame {frame}");
        }
    }
    seen
}

#[test]
fn a_hero_of_32_frames_and_a_large_boss_play_untorn_among_190_tiles() {
    let project = folder("tests/samples/large-figures");
    let build = pack::build(&project).unwrap();
    assert_eq!(used(&build, "background tiles"), 190);
    assert!(build.symbols.get("StreamHero").is_some());
    assert_eq!(assert_whole_frames(&project, 1, 2000).len(), 32);
}

#[test]
fn figures_of_any_size_are_drawn_whole_at_every_edge_of_the_screen() {
    for seed in 0..16 {
        let side =
            |which: usize, least: u64| (least + noise(seed, which, 9) % (65 - least)) as usize;
        let (hero, actor) = (
            [side(0, 8), side(1, 12).min(48)],
            [side(2, 33), side(3, 12)],
        );
        let frames = [1, 40][seed as usize % 2];
        let behaviour = ["walker", "hopper", "flyer", "chaser"][seed as usize / 2 % 4];
        let map =
            Map::floor(50, 30)
                .put("hero", 100, 232)
                .put("foe", 200, 232 - 30 * (seed as i32 % 3));
        let walk = Vec::from_iter(0..frames.min(32));
        let hero_keys = format!(
            "size = {hero:?}\njump_height = 90\ngravity = 0.25\nanimations.walk = {walk:?}"
        );
        let keys =
            format!("size = {actor:?}\nbehaviour = '{behaviour}'\ndamage = 0\nstompable = false");
        let mut world = World::new(&map, &hero_keys)
            .file("hero.png", speckled(seed, hero, frames))
            .with_sprite("actors.foe", speckled(!seed, actor, 1), &keys);
        world.top += "hud = false";
        let project = world.project().unwrap();
        let pieces = |[w, h]: [usize; 2]| w.div_ceil(8) * h.div_ceil(16);
        if pieces(hero) + pieces(actor) <= 40 {
            assert!(
                !assert_whole_frames(&project, seed, 400).is_empty(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn equal_mirrored_and_blank_pieces_take_no_more_tiles() {
    // A ring of 32x48 in each frame: four mirrored corners, and sides that repeat.
    let ring = png(32 * 20, 48, |x, y| {
        let (frame, x, y) = (x / 32, (x % 32).min(31 - x % 32), y.min(47 - y));
        let is_corner = x < 8 && y < 16;
        (x < 8 || y < 16).then(|| {
            if is_corner {
                [0, 1, 3][noise(0, 32 * frame + x, y) as usize % 3]
            } else {
                3
            }
        })
    });
    let map = Map::floor(30, 18).put("hero", 20, 136).put("foe", 120, 136);
    let keys = "size = [32, 48]\ndamage = 0\nstompable = false\nframe_time = 2";
    let mut world = World::new(&map, "").with_sprite("actors.foe", ring, keys);
    world.top += "hud = false";
    // The hero and the sides are one solid piece, each frame has one corner, and the puff has three.
    assert_eq!(
        used(&world.build().unwrap(), "sprite tiles"),
        2 * (1 + 20 + 3)
    );
    assert_whole_frames(&world.project().unwrap(), 2, 300);
}

#[test]
fn a_large_actor_is_hit_by_its_mask_and_defeated() {
    // Only its right half is drawn, above a thin base.
    let sprite = png(64, 64, |x, y| (x >= 32 || y == 63).then_some(3));
    let map = Map::floor(40, 18).put("hero", 20, 136).put("foe", 120, 126);
    let keys = "size = [64, 64]\nbehaviour = 'flyer'\nspeed = 0\nwave = 0\nmask = true\nhealth = 2\nknockback = 0";
    let world = World::new(&map, "")
        .with("hero.weapon", [16, 4], "offset = [0, -8]")
        .with("hero.special", [8, 8], "offset_y = -8")
        .with_sprite("actors.foe", sprite, keys);
    let mut bench = world.play();
    bench.tap(UP | B);
    let mut last_shot = None;
    while bench.actor(0).unwrap().health == 2 {
        last_shot = bench.hold(1, NONE).scene().shots.first().copied();
        assert!(last_shot.is_some(), "the shot has missed");
    }
    let front = last_shot.unwrap().x + 8;
    assert!((121..126).contains(&front), "it hit at {front}");
    bench.hold(30, NONE).tap(UP | B).hold(60, NONE);
    assert_eq!(bench.actor(0), None);
}

#[test]
fn a_large_walker_never_enters_a_wall_however_the_camera_comes_and_goes() {
    for seed in 0..6 {
        let pillar = |x: usize, y: usize| x % 23 == 11 && y > 33 || y == 39 || y == 12 && x % 9 < 7;
        let map = Map::new(120, 40, |x, y| if pillar(x, y) { '#' } else { ' ' });
        let map = (0..4).fold(map.put("hero", 400, 200), |map, n| {
            map.put("foe", 190 + 184 * n, 312)
        });
        let behaviour = ["walker", "hopper", "chaser"][seed as usize % 3];
        let keys = format!("behaviour = '{behaviour}'\nspeed = 2\ndamage = 0\nstompable = false");
        let hero = "speed = 4\nacceleration = 1\njump_height = 80\ngravity = 0.25";
        let mut bench = World::new(&map, hero)
            .with("actors.foe", [64, 56], &keys)
            .play();
        let mut met = BTreeSet::new();
        for buttons in mashing(seed, A | LEFT | RIGHT).take(2500) {
            for actor in bench.hold(1, buttons).scene().actors {
                let HitBox { x, y, w, h } = actor.at;
                assert!(!map.blocks(x, y, w, h), "seed {seed}: {actor:?}");
                met.insert(actor.id);
            }
        }
        assert!(met.len() > 1, "seed {seed}");
    }
}
