//! Properties of the hero, the camera and the streamed map, on random maps and input.

use proptest::prelude::*;

use super::bench::{Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World, noise, seeded, tile_shade};
use crate::engine::HitBox;
use crate::machine::{Buttons, HEIGHT, Registers, WIDTH};

/// The lines at the top of the screen that a HUD may cover.
const HUD_LINES: usize = 8;
const FASTEST: &str =
    "speed = 4\nacceleration = 4\nfall_speed = 7\ngravity = 0.5\njump_height = 52";

#[derive(Clone, Debug)]
struct Case {
    seed: u64,
    cells: (usize, usize),
    /// Solid cells in a hundred.
    density: u64,
    hero: (usize, usize),
    fast: bool,
    input: Vec<(usize, u8)>,
}

fn cases() -> impl Strategy<Value = Case> {
    let input = prop::collection::vec((1..40usize, any::<u8>()), 30);
    (
        any::<u64>(),
        (20..120usize, 18..90usize),
        1..14u64,
        (1..=32usize, 1..=32usize),
        any::<bool>(),
        input,
    )
        .prop_map(|(seed, cells, density, hero, fast, input)| Case {
            seed,
            cells,
            density,
            hero,
            fast,
            input,
        })
}

impl Case {
    /// Scattered blocks and decoration over a floor, with a clearing in the middle.
    fn map(&self, mirrored: bool) -> Map {
        let (width, height) = self.cells;
        let map = Map::new(width, height, |x, y| {
            let x = if mirrored { width - 1 - x } else { x };
            let clearing = x.abs_diff(width / 2) <= 3 && (2..8).contains(&y);
            let roll = noise(self.seed, x, y);
            if y == height - 1 || !clearing && roll % 100 < self.density {
                '#'
            } else {
                char::from(b'a' + (roll / 100 % 26) as u8)
            }
        });
        // The middle of a box of odd width lies within a pixel, not between two.
        let odd = i32::from(mirrored) * (self.hero.0 as i32 % 2);
        map.put("hero", width as i32 * 4 - odd, 56)
    }

    fn play(&self, map: &Map) -> Bench {
        World::new(map, if self.fast { FASTEST } else { "" })
            .hero(self.hero.0, self.hero.1)
            .play()
    }

    fn buttons(&self) -> impl Iterator<Item = Buttons> {
        let held = |bits| Buttons::from_bits_retain(bits) & (Buttons::A | LEFT | RIGHT);
        self.input
            .iter()
            .flat_map(move |&(frames, bits)| std::iter::repeat_n(held(bits), frames))
    }
}

/// Checks the picture against the map, wherever no sprite or HUD can be.
pub fn assert_background(bench: &Bench, map: &Map) {
    let ([left, top], hero) = (bench.shown.camera.unwrap(), bench.shown.hero.unwrap().at);
    assert!(
        (0..=map.width() - WIDTH as i32).contains(&left)
            && (0..=map.height() - HEIGHT as i32).contains(&top)
    );
    for (at, &shade) in bench
        .machine
        .frame()
        .iter()
        .enumerate()
        .skip(HUD_LINES * WIDTH)
    {
        let (x, y) = (left + (at % WIDTH) as i32, top + (at / WIDTH) as i32);
        let on_hero =
            (hero.x..hero.x + hero.w).contains(&x) && (hero.y..hero.y + hero.h).contains(&y);
        let expected = if on_hero {
            3
        } else {
            tile_shade(map.at(x, y), x as usize % 8, y as usize % 8)
        };
        assert_eq!(
            shade, expected,
            "at ({x}, {y}) with the camera at ({left}, {top})"
        );
    }
}

#[test]
fn the_hero_never_enters_or_passes_through_a_solid_tile() {
    let property = |case: Case| {
        let map = case.map(false);
        let mut bench = case.play(&map);
        for buttons in case.buttons() {
            let from = bench.hero();
            let HitBox { x, y, w, h } = bench.hold(1, buttons).hero();
            // The hero moves across, then up or down: all that the box swept must be free.
            prop_assert!(!map.blocks(x.min(from.x), from.y, w + (x - from.x).abs(), h));
            prop_assert!(!map.blocks(x, y.min(from.y), w, h + (y - from.y).abs()));
        }
        let HitBox { x, y, w, h } = bench.hold(300, NONE).hero();
        prop_assert!(map.blocks(x, y + h, w, 1), "the hero hangs in the air");
        Ok(())
    };
    seeded(40).run(&cases(), property).unwrap();
}

#[test]
fn left_and_right_behave_alike() {
    let property = |case: Case| {
        let map = case.map(false);
        let (mut bench, mut mirror) = (case.play(&map), case.play(&case.map(true)));
        for buttons in case.buttons() {
            let swapped = if buttons.contains(LEFT) == buttons.contains(RIGHT) {
                buttons
            } else {
                buttons ^ (LEFT | RIGHT)
            };
            let (hero, twin) = (
                bench.hold(1, buttons).hero(),
                mirror.hold(1, swapped).hero(),
            );
            prop_assert_eq!((hero.x, hero.y), (map.width() - twin.x - twin.w, twin.y));
        }
        Ok(())
    };
    seeded(12).run(&cases(), property).unwrap();
}

#[test]
fn the_background_is_the_map_at_the_camera() {
    let property = |case: Case| {
        let map = case.map(false);
        let mut bench = case.play(&map);
        bench.hold(20, NONE);
        for (frame, buttons) in case.buttons().enumerate() {
            bench.step(buttons);
            if frame % 3 == 0 {
                assert_background(&bench, &map);
            }
        }
        Ok(())
    };
    seeded(8).run(&cases(), property).unwrap();
}

#[test]
fn a_diagonal_fall_through_the_largest_map_neither_lags_nor_tears() {
    // 192 different tiles, and no two chunks alike.
    let tile = |x, y| {
        if y == 511 {
            '#'
        } else {
            char::from_u32(64 + (noise(7, x, y) % 191) as u32).unwrap()
        }
    };
    for (start, buttons) in [(20, RIGHT), (4076, LEFT)] {
        let map = Map::new(512, 512, tile).put("hero", start, 24);
        let mut bench = World::new(&map, FASTEST).play();
        bench.hold(20, NONE);
        for frame in 0..1040 {
            bench.step(buttons);
            if frame % 5 == 0 {
                assert_background(&bench, &map);
            }
        }
        assert_eq!(
            bench.shown.camera,
            Some([if buttons == RIGHT { 4096 - 160 } else { 0 }, 4096 - 144])
        );
    }
}

#[test]
fn a_still_hero_reads_no_tile() {
    let mut bench = World::new(&Map::floor(40, 18).put("hero", 84, 136), "").play();
    let reads_tile = bench.tile_reader();
    let mut reads = |frames: usize, buttons| {
        let mut count = 0;
        for _ in 0..frames {
            bench.watch(
                buttons,
                Some(|machine: &_| count += usize::from(reads_tile(machine))),
            );
        }
        count
    };
    assert_eq!(reads(60, NONE), 0);
    assert!(reads(10, LEFT) > 0);
}

#[test]
fn a_move_agrees_with_its_model_and_reads_only_the_tiles_that_its_edge_enters() {
    let map = Map::new(20, 18, |x, y| if (x, y) == (8, 8) { '#' } else { ' ' }).put("hero", 20, 40);
    for (w, h) in [(1, 1), (6, 5), (8, 8), (9, 16), (17, 10), (32, 32)] {
        let mut bench = World::new(&map, "").hero(w as usize, h as usize).play();
        let solid = bench.level_byte("FIRST_SOLID");
        let reads_tile = bench.tile_reader();
        let places = (55 - h..=80).flat_map(|y| (55 - w..=80).map(move |x| (x, y)));
        for (x, y) in places.filter(|&(x, y)| !map.blocks(x, y, w, h)) {
            for (routine, dx, dy) in [
                ("HeroRight", 1, 0),
                ("HeroLeft", -1, 0),
                ("HeroDown", 0, 1),
                ("HeroUp", 0, -1),
            ] {
                let step = 1 + noise(0, x as usize, y as usize) as i32 % 7;
                let free = (1..=step)
                    .take_while(|n| !map.blocks(x + dx * n, y + dy * n, w, h))
                    .count() as i32;
                let given = Registers {
                    b: y as u8,
                    c: x as u8,
                    e: step as u8,
                    l: solid,
                    ..Registers::default()
                };
                let mut reads = 0;
                let got = bench.call(routine, given, |machine| {
                    reads += i32::from(reads_tile(machine))
                });
                let case = format!("{routine} by {step} for {w}x{h} at ({x}, {y})");
                let expected = ((x + dx * free) as u8, (y + dy * free) as u8, free < step);
                assert_eq!((got.c, got.b, got.f & 0x10 != 0), expected, "{case}");

                let (along, size, across, length) =
                    if dx == 0 { (y, h, x, w) } else { (x, w, y, h) };
                let edge = if dx + dy > 0 { along + size - 1 } else { along };
                let entered = edge / 8 != (edge + (dx + dy) * step) / 8;
                let spanned = i32::from(entered) * ((across + length - 1) / 8 - across / 8 + 1);
                assert!(
                    reads == spanned || free < step && reads < spanned,
                    "{case}: {reads} reads"
                );
            }
        }
    }
}
