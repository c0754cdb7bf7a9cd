//! The hero against tiles, beside a plain model.

use proptest::prelude::*;

use super::super::bench::{B, DOWN, LEFT, NONE, RIGHT, SELECT, UP};
use super::super::world::{Map, World, mashing, seeded};
use super::{
    DIRECTIONS, MIDDLE, field, from_middle, has_free_way, is_free, thicket, tiles_read, world,
};
use crate::engine::HitBox;
use crate::machine::Buttons;

const PAD: Buttons = LEFT.union(RIGHT).union(UP).union(DOWN);
const NUDGE: i32 = 6;

struct Model<'a> {
    map: &'a Map,
    at: HitBox,
    /// In 256ths of a pixel.
    speed: i32,
    part: i32,
    axis: usize,
}

fn moved(at: HitBox, axis: usize, pixels: i32) -> HitBox {
    let mut place = [at.x, at.y];
    place[axis] += pixels;
    HitBox {
        x: place[0],
        y: place[1],
        ..at
    }
}

fn steps_of(held: Buttons) -> [i32; 2] {
    let step = |forward, back| i32::from(held.contains(forward)) - i32::from(held.contains(back));
    [step(RIGHT, LEFT), step(DOWN, UP)]
}

impl Model<'_> {
    fn go(&mut self, axis: usize, sign: i32, pixels: i32) {
        for _ in 0..pixels {
            if is_free(self.map, moved(self.at, axis, sign)) {
                self.at = moved(self.at, axis, sign);
            }
        }
    }

    fn step(&mut self, held: Buttons) {
        let steps = steps_of(held);
        if steps == [0, 0] {
            self.part = 0;
            return;
        }
        self.axis ^= usize::from(steps[self.axis] == 0);
        let (axis, other, before) = (self.axis, 1 - self.axis, self.at);
        self.part += if steps[other] == 0 {
            self.speed
        } else {
            (self.speed * 181 + 128) / 256
        };
        let pixels = self.part / 256;
        self.part %= 256;
        self.go(axis, steps[axis], pixels);
        self.go(other, steps[other], pixels);
        if steps[other] == 0 && self.at == before {
            // Only the pixels just ahead count.
            let HitBox { x, y, w, h } = before;
            let ahead = match (axis, steps[axis]) {
                (0, sign) => HitBox {
                    x: if sign > 0 { x + w } else { x - 1 },
                    w: 1,
                    ..before
                },
                (_, sign) => HitBox {
                    y: if sign > 0 { y + h } else { y - 1 },
                    h: 1,
                    ..before
                },
            };
            let needed = |sign: i32| {
                (1..=NUDGE)
                    .find(|far| is_free(self.map, moved(ahead, other, sign * far)))
                    .unwrap_or(99)
            };
            let (forward, back) = (needed(1), needed(-1));
            self.go(
                other,
                (back - forward).signum(),
                pixels.min(forward).min(back),
            );
        }
    }
}

#[test]
fn the_hero_moves_as_the_model_and_never_through_a_wall_or_a_diagonal_gap() {
    let cases = (any::<u64>(), [1..=24_usize, 1..=24], 26..=1024, 5..14_u64);
    let test = |(seed, [w, h], speed, one_in): (u64, [usize; 2], i32, u64)| {
        let map = thicket(seed, one_in);
        let keys = format!("speed = {}", f64::from(speed) / 256.0);
        let mut bench = world(map.clone(), &keys).hero(w, h).play();
        let mut model = Model {
            map: &map,
            at: bench.hero(),
            speed,
            part: 0,
            axis: 0,
        };
        for held in mashing(seed, PAD).take(900) {
            let before = bench.hero();
            bench.step(held);
            model.step(held);
            prop_assert_eq!(bench.hero(), model.at);
            prop_assert!(has_free_way(&map, before, bench.hero()));
        }
        Ok(())
    };
    seeded(30).run(&cases, test).unwrap();
}

#[test]
fn a_mirrored_or_turned_map_gives_the_mirrored_or_turned_path() {
    let test = |seed: u64| {
        let map = thicket(seed, 9);
        // It swaps the axes if bit 0 is set, and then mirrors them by bits 1 and 2.
        let path = |change: usize| {
            let apply = move |[x, y]: [i32; 2]| {
                let swapped = if change & 1 == 0 { [x, y] } else { [y, x] };
                [0, 1].map(|axis| {
                    if change >> (1 + axis) & 1 == 0 {
                        swapped[axis]
                    } else {
                        -swapped[axis]
                    }
                })
            };
            let mut changed = field();
            for (x, y) in (0..40).flat_map(|x| (0..40).map(move |y| (x, y))) {
                let [column, row] =
                    apply([2 * x - 39, 2 * y - 39]).map(|it| (it + 39) as usize / 2);
                changed.rows[row][column] = map.rows[y as usize][x as usize];
            }
            let mut bench = world(changed, "").play();
            let step = |held: Buttons| {
                let is_held = |&&(button, ..): &&(Buttons, [i32; 2], &str)| held.contains(button);
                let turned = |&(_, step, _): &(Buttons, [i32; 2], &str)| {
                    DIRECTIONS.iter().find(|it| it.1 == apply(step)).unwrap().0
                };
                from_middle(
                    bench
                        .hold(1, DIRECTIONS.iter().filter(is_held).map(turned).collect())
                        .hero(),
                )
            };
            let path = Vec::from_iter(
                [RIGHT]
                    .into_iter()
                    .chain(mashing(seed, PAD))
                    .take(600)
                    .map(step),
            );
            (path, apply)
        };
        let (plain, _) = path(0);
        for change in 1..8 {
            let (changed, apply) = path(change);
            prop_assert_eq!(changed, Vec::from_iter(plain.iter().map(|&at| apply(at))));
        }
        Ok(())
    };
    seeded(3).run(&any::<u64>(), test).unwrap();
}

#[test]
fn all_eight_ways_are_equally_fast() {
    let world = world(field(), "");
    for held in [
        RIGHT,
        LEFT,
        UP,
        DOWN,
        RIGHT | UP,
        RIGHT | DOWN,
        LEFT | UP,
        LEFT | DOWN,
    ] {
        let [x, y] = from_middle(world.play().hold(80, held).hero()).map(f64::from);
        assert!((x.hypot(y) - 120.0).abs() < 1.5, "{held:?}: {x}, {y}");
    }
}

#[test]
fn a_corner_within_the_nudge_leads_into_a_gap_of_the_heros_own_size() {
    let wall = Map::new(40, 40, |x, y| {
        if x == 24 && !(19..21).contains(&y) {
            '#'
        } else {
            ' '
        }
    });
    for (keys, most) in [("", 6), ("nudge = 2", 2), ("nudge = 0", 0)] {
        for aside in -7..=7_i32 {
            let map = wall.clone().put("hero", MIDDLE, MIDDLE + 8 + aside);
            let mut bench = World::new(&map, keys).hero(16, 16).top_down().play();
            assert_eq!(
                bench.hold(60, RIGHT).hero().x > 200,
                aside.abs() <= most,
                "{keys}: {aside}"
            );
        }
    }
}

#[test]
fn a_still_hero_reads_no_tile_and_an_edge_only_those_that_it_enters() {
    for (aside, cells) in [(0, 2), (3, 3)] {
        let map = Map::new(20, 18, |_, _| ' ').put("hero", 80 + aside, 80 + aside);
        let world = World::new(&map, "speed = 1").hero(16, 16).top_down();
        for (held, ..) in DIRECTIONS {
            let mut bench = world.play();
            assert_eq!(tiles_read(bench.hold(5, NONE), NONE), 0);
            let reads = Vec::from_iter(
                (0..24)
                    .map(|_| tiles_read(&mut bench, held))
                    .filter(|&it| it > 0),
            );
            assert_eq!(reads, [cells; 3]);
        }
    }
}

#[test]
fn the_hero_runs_and_dashes_every_way() {
    let world = world(field(), "[hero.run]\nspeed = 2\n[hero.dash]\ndistance = 40");
    for (held, [x, y], _) in DIRECTIONS {
        assert_eq!(
            from_middle(world.play().hold(20, held | B).hero()),
            [40 * x, 40 * y]
        );
        assert_eq!(
            from_middle(world.play().hold(1, held | SELECT).hold(30, NONE).hero()),
            [40 * x, 40 * y]
        );
    }
    assert_eq!(
        from_middle(
            world
                .play()
                .hold(1, UP | LEFT | SELECT)
                .hold(30, NONE)
                .hero()
        ),
        [-28, -28]
    );
}

#[test]
fn all_four_edges_of_a_map_are_walls_and_the_camera_keeps_the_hero_near_the_middle() {
    for (held, [x, y], _) in DIRECTIONS {
        let mut bench = world(field(), "").play();
        let hero = bench.hold(40, held).hero().centre();
        let camera = bench.scene().camera.unwrap();
        assert_eq!(
            [hero[0] - camera[0], hero[1] - camera[1]],
            [80 + 8 * x, 72 + 8 * y]
        );
        assert_eq!(
            from_middle(bench.hold(200, held).hero()),
            [154 * x, 154 * y]
        );
    }
}
