//! The engine's collision routines against plain models.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::bench::{A, B, Bench, LEFT, RIGHT, UP};
use super::world::{Map, World, mashing, noise, png, seeded};
use crate::engine::HitBox;
use crate::machine::{Machine, Registers};

/// Positions in the ring from which the other box lies across the wrap-around, and one from which
/// it does not.
const ORIGINS: [i32; 3] = [0, 100, 250];

fn at(x: i32, y: i32, [w, h]: [usize; 2]) -> HitBox {
    HitBox {
        x,
        y,
        w: w as i32,
        h: h as i32,
    }
}

/// Every place of a box of `size` from well before another of `other`, at 0, to well past it.
fn around(size: [usize; 2], other: [usize; 2]) -> impl Iterator<Item = (i32, i32)> {
    let range = move |axis: usize| -(size[axis] as i32) - 2..other[axis] as i32 + 3;
    range(1).flat_map(move |y| range(0).map(move |x| (x, y)))
}

/// A hero, a weapon and shots of one size, and one enemy far from them.
fn arena(size: [usize; 2], enemy: impl FnOnce(World) -> World) -> World {
    let map = Map::floor(20, 18).put("hero", 20, 136).put("foe", 140, 136);
    let world = World::new(
        &map,
        "speed = 1\nknockback = 0\nfall_speed = 1\njump_height = 1\nbounce_height = 1",
    )
    .hero(size[0], size[1]);
    enemy(world.with("hero.weapon", size, "").with(
        "hero.special",
        size.map(|side| side.min(16)),
        "speed = 1",
    ))
}

impl Bench {
    /// Makes one area, by its place after the hero's, the only one that is there.
    fn only_area(&mut self, first: u16, index: u16, area: HitBox, look: u8) {
        let bytes = self.address("hHeroMotionEnd") - first;
        self.write(first, &vec![0; bytes.into()]);
        self.write(
            first + 4 * index,
            &[
                (area.x + area.w - 1) as u8,
                (area.y + area.h - 1) as u8,
                look,
                1,
            ],
        );
    }
}

#[test]
fn the_combined_area_agrees_with_box_against_box() {
    let sizes = [[1, 1], [2, 7], [8, 8], [13, 16], [32, 32]];
    for (own, foe) in sizes
        .into_iter()
        .flat_map(|own| sizes.map(|foe| (own, foe)))
    {
        let mut bench = arena(own, |world| {
            world.with(
                "actors.foe",
                foe,
                "behaviour = 'flyer'\nspeed = 0\nwave = 0",
            )
        })
        .play();
        let kind = bench.kind("foe");
        let (first, areas) = (
            bench.address("hHeroArea"),
            bench.address(&format!("{kind}.areas")),
        );
        for (index, name) in (0..).zip(["HERO", "WEAPON", "SHOT", "SHOT", "SHOT", "SHOT"]) {
            let size = if name == "SHOT" {
                own.map(|side| side.min(16))
            } else {
                own
            };
            let hit = bench.address(&format!("{kind}.hit{name}"));
            for ((x, y), origin) in
                around(size, foe).flat_map(|place| ORIGINS.map(|origin| (place, origin)))
            {
                let (area, actor) = (at(origin + x, origin + y, size), at(origin, origin, foe));
                bench.only_area(first, index, area, 0);
                let position = Registers {
                    b: origin as u8,
                    c: origin as u8,
                    ..Registers::default()
                };
                let found = bench.run(areas, position, |machine| machine.registers().pc == hit);
                assert_eq!(found, area.overlaps(actor), "{name} {area:?} and {actor:?}");
            }
        }
    }
}

#[test]
fn box_against_box_agrees_with_its_model() {
    let map = Map::floor(20, 18)
        .put("hero", 20, 136)
        .put("checkpoint", 100, 136);
    let mut bench = World::new(&map, "").play();
    let (routine, second, first) = (
        bench.address("BoxHitsBox"),
        bench.address("wBox"),
        bench.address("wOam"),
    );
    let words = |edges: [i32; 4]| {
        edges
            .into_iter()
            .flat_map(|edge| (edge as u16).to_le_bytes())
            .collect::<Vec<u8>>()
    };
    let sizes = [[1, 1], [3, 10], [16, 5], [300, 2], [2, 270]];
    for (one, other) in sizes
        .into_iter()
        .flat_map(|one| sizes[..3].iter().map(move |&other| (one, other)))
    {
        // Across a byte's carry, and at the far corner of the largest map.
        for ((x, y), origin) in
            around(other, one).flat_map(|place| [250, 4340].map(|origin| (place, origin)))
        {
            let (a, b) = (at(origin, origin, one), at(origin + x, origin + y, other));
            bench.write(first, &words([a.x, a.x + a.w - 1, a.y, a.y + a.h - 1]));
            bench.write(second, &words([b.x + b.w - 1, b.x, b.y + b.h - 1, b.y]));
            let [h, l] = first.to_be_bytes();
            bench.run(
                routine,
                Registers {
                    h,
                    l,
                    ..Registers::default()
                },
                |_| false,
            );
            assert_eq!(
                bench.machine.registers().f & 0x10 != 0,
                a.overlaps(b),
                "{a:?} and {b:?}"
            );
        }
    }
}

/// Checks the finer test of the kind `foe` against the hero, at every distance and for each way
/// that the two can face. The model takes the hero's box, and whether each faces left.
fn assert_shape(
    bench: &mut Bench,
    hero: [usize; 2],
    foe: [usize; 2],
    tiles: [u8; 2],
    model: impl Fn(HitBox, bool, bool) -> bool,
) {
    let kind = bench.kind("foe");
    let [areas, touched] =
        ["areas", "touched"].map(|label| bench.address(&format!("{kind}.{label}")));
    let (first, slot) = (bench.address("hHeroArea"), bench.address("wSlots") + 1);
    let mut hits = 0;
    for (hero_left, foe_left) in [(false, false), (false, true), (true, false), (true, true)] {
        bench.write(slot + 0x102, &[u8::from(foe_left)]);
        for ((x, y), origin) in
            around(hero, foe).flat_map(|place| ORIGINS.map(|origin| (place, origin)))
        {
            bench.only_area(
                first,
                0,
                at(origin + x, origin + y, hero),
                tiles[0] | u8::from(hero_left),
            );
            let [h, l] = slot.to_be_bytes();
            let registers = Registers {
                b: origin as u8,
                c: origin as u8,
                d: tiles[1],
                h,
                l,
                ..Registers::default()
            };
            let found = bench.run(areas, registers, |machine| {
                machine.registers().pc == touched
            });
            assert_eq!(
                found,
                model(at(x, y, hero), hero_left, foe_left),
                "at ({x}, {y}), facing left: {hero_left}, {foe_left}"
            );
            hits += usize::from(found);
        }
    }
    assert!(hits > 0);
}

#[test]
fn several_boxes_agree_with_their_model() {
    let boxes = [(0, 9, [12, 6]), (9, 0, [5, 32]), (20, 4, [12, 1])];
    let keys = "behaviour = 'flyer'\nspeed = 0\nwave = 0\nboxes = [[0, 9, 12, 6], [9, 0, 5, 32], [20, 4, 12, 1]]";
    for hero in [[1, 1], [6, 14], [32, 32]] {
        let mut bench = arena(hero, |world| world.with("actors.foe", [32, 32], keys)).play();
        assert_shape(&mut bench, hero, [32, 32], [0, 0], |hero, _, left| {
            (boxes.iter()).any(|&(x, y, size)| {
                hero.overlaps(at(if left { 32 - x - size[0] as i32 } else { x }, y, size))
            })
        });
    }
}

#[test]
fn the_mask_agrees_with_overlapping_the_drawn_pixels() {
    for (seed, hero, foe) in [
        (1, [8, 16], [16, 16]),
        (2, [5, 3], [32, 32]),
        (3, [32, 20], [11, 7]),
    ] {
        // Sparse dots, with two corners set so that trimming leaves the whole frame.
        let drawn = |who: u64, [w, h]: [usize; 2], frame: usize, x: usize, y: usize| {
            (x, y) == (0, 0)
                || (x, y) == (w - 1, h - 1)
                || noise(seed + 10 * who, frame * w + x, y).is_multiple_of(9)
        };
        let sheet = |who, size: [usize; 2]| {
            png(2 * size[0], size[1], |x, y| {
                drawn(who, size, x / size[0], x % size[0], y).then_some(3)
            })
        };
        let map = Map::floor(20, 18).put("hero", 20, 136).put("foe", 140, 136);
        let keys = format!("size = {foe:?}\nbehaviour = 'flyer'\nspeed = 0\nwave = 0\nmask = true");
        let world = World::new(
            &map,
            &format!("size = {hero:?}\nfall_speed = 1\njump_height = 1\nbounce_height = 1"),
        );
        let mut bench = world
            .file("hero.png", sheet(0, hero))
            .with_sprite("actors.foe", sheet(1, foe), &keys)
            .play();
        let walk = bench.address("HeroAnimations.walk") + 1;
        let poses = bench.address(&format!("{}Home.groundPoses", bench.kind("foe")));
        for (hero_frame, foe_frame) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let tiles =
                [walk + hero_frame, poses + foe_frame].map(|address| bench.machine.peek(address));
            assert_shape(
                &mut bench,
                hero,
                foe,
                tiles,
                |place, hero_left, foe_left| {
                    let pixel = |who, size: [usize; 2], frame: u16, left: bool, x: i32, y: i32| {
                        let x = if left { size[0] as i32 - 1 - x } else { x };
                        at(0, 0, size).overlaps(at(x, y, [1, 1]))
                            && drawn(who, size, frame.into(), x as usize, y as usize)
                    };
                    let both = |x, y| {
                        pixel(0, hero, hero_frame, hero_left, x, y)
                            && pixel(1, foe, foe_frame, foe_left, place.x + x, place.y + y)
                    };
                    (0..place.h).any(|y| (0..place.w).any(|x| both(x, y)))
                },
            );
        }
    }
}

/// In play the band, the camera and the map's edges all take part.
#[test]
fn in_play_exactly_the_overlapping_boxes_hit() {
    let total = std::cell::Cell::new(0);
    let size = (6..=32usize, 8..=32usize).prop_map(|(w, h)| [w, h]);
    let property = |(seed, hero, foe): (u64, [usize; 2], [usize; 2])| {
        let ledge =
            |x: usize, y: usize| y == 27 || y % 6 == 3 && noise(seed, x / 5, y).is_multiple_of(3);
        let mut map =
            Map::new(36, 28, |x, y| if ledge(x, y) { '#' } else { ' ' }).put("hero", 144, 16);
        for foe in 0..40 {
            map = map.put(
                "foe",
                16 + noise(seed, foe, 50) as i32 % 256,
                24 + 48 * (foe as i32 % 5),
            );
        }
        let world =
            World::new(&map, "knockback = 0\nstomp = 0\njump_height = 56").hero(hero[0], hero[1]);
        let world = world
            .with("hero.weapon", [32, 20], "")
            .with("hero.special", [9, 5], "");
        let mut bench = world
            .with(
                "actors.foe",
                foe,
                "behaviour = 'hopper'\nspeed = 1.5\ndamage = 0\nhealth = 99",
            )
            .play();
        let kind = bench.kind("foe");
        let labels =
            ["inHero", "inWeapon", "hitSHOT"].map(|name| bench.address(&format!("{kind}.{name}")));
        for buttons in mashing(seed, A | B | UP | LEFT | RIGHT).take(500) {
            let mut hit = labels.map(|_| BTreeSet::new());
            let note = |machine: &Machine| {
                let Registers { pc, h, l, .. } = machine.registers();
                if let Some(area) = labels.iter().position(|&label| label == pc && pc >= 0x4000) {
                    hit[area]
                        .insert(u16::from(machine.peek(u16::from_be_bytes([h + 1, l + 4]))) - 1);
                }
            };
            bench.watch(buttons, Some(note));
            let scene = bench.scene();
            let touching = |areas: &[HitBox]| -> BTreeSet<u16> {
                let touches = |at: HitBox| areas.iter().any(|area| area.overlaps(at));
                scene
                    .actors
                    .iter()
                    .filter(|actor| touches(actor.at))
                    .map(|actor| actor.id)
                    .collect()
            };
            // One that falls asleep in the frame of a hit is not in the scene.
            let [hero, weapon, shots] =
                hit.map(|ids| &ids & &scene.actors.iter().map(|actor| actor.id).collect());
            if bench.hero().y > -44 {
                prop_assert_eq!(&hero, &touching(&[bench.hero()]));
                prop_assert_eq!(&weapon, &touching(scene.weapon.as_slice()));
            }
            // A shot is spent on the first that it meets.
            let in_the_way = touching(&scene.shots);
            prop_assert!(shots.is_subset(&in_the_way) && shots.is_empty() == in_the_way.is_empty());
            total.set(total.get() + hero.len() + weapon.len() + shots.len());
        }
        Ok(())
    };
    seeded(10)
        .run(&(any::<u64>(), size.clone(), size), property)
        .unwrap();
    assert!(total.get() > 1000);
}
