//! The routines that move a box among slopes, against models that look at every pixel.

use super::tile_kinds::{is_free, is_supported, scatter};
use super::world::{Map, World};
use crate::engine::{HitBox, abi::MAP_ORIGIN};
use crate::machine::Registers;

/// Where a move ends, and whether something stopped it.
type Outcome = (HitBox, bool);

fn moved(at: HitBox, across: i32, down: i32) -> HitBox {
    HitBox {
        x: at.x + across,
        y: at.y + down,
        ..at
    }
}

/// Takes steps until `step` gives none.
fn walk(mut at: HitBox, pixels: u8, mut step: impl FnMut(HitBox) -> Option<HitBox>) -> Outcome {
    for _ in 0..pixels {
        match step(at) {
            Some(next) => at = next,
            None => return (at, true),
        }
    }
    (at, false)
}

fn step_across(map: &Map, at: HitBox, way: i32, grounded: &mut bool) -> Option<HitBox> {
    let [up, level, down] = [-1, 0, 1].map(|down| moved(at, way, down));
    if !is_free(map, level) {
        return is_free(map, up).then_some(up);
    }
    if !*grounded || is_supported(map, level) {
        return Some(level);
    }
    *grounded = is_supported(map, down);
    Some(if *grounded { down } else { level })
}

#[test]
fn creeping_agrees_with_its_model_from_every_place() {
    let map = scatter(1, "<<>>#-", 16);
    let mut bench = World::new(&map, "").play();
    let [ring_x, ring_y, body, flag] =
        ["hRingX", "hRingY", "hBodyW", "hBodyGrounded"].map(|label| bench.address(label));
    let [left, top] = [ring_x, ring_y].map(|at| {
        i32::from(u16::from_le_bytes(
            [at, at + 1].map(|at| bench.machine.peek(at)),
        )) - MAP_ORIGIN
    });
    let mut climbs = 0;
    for [w, h] in [[1, 1], [3, 12], [8, 8], [9, 7], [13, 16], [20, 3]] {
        bench.write(body, &[w as u8 - 1, h as u8 - 1]);
        let rows = (top + 8).max(32)..top + 224;
        let places = rows.flat_map(|y| (left + 8..left + 224).map(move |x| HitBox { x, y, w, h }));
        for at in places.filter(|&at| is_free(&map, at)) {
            let mut check = |routine, way: i32, pixels, grounded: bool, (end, stopped): Outcome| {
                bench.write(flag, &[grounded.into()]);
                let from = Registers {
                    b: at.y as u8,
                    c: at.x as u8,
                    d: way as u8,
                    e: pixels,
                    ..Registers::default()
                };
                let Registers { b, c, f, .. } = bench.call(routine, from, |_| ());
                assert_eq!(
                    (c, b, f & 0x10 != 0),
                    (end.x as u8, end.y as u8, stopped),
                    "{routine} by {way} * {pixels} from {at:?}"
                );
                bench.machine.peek(flag) != 0
            };
            let pixels = 1 + (3 * at.x + at.y).rem_euclid(7) as u8;
            let fall = |at| (!is_supported(&map, at)).then(|| moved(at, 0, 1));
            let rise = |at| Some(moved(at, 0, -1)).filter(|&up| is_free(&map, up));
            let rests = is_supported(&map, at);
            check("IsSupported", 0, 0, false, (at, rests));
            check("CreepDown", 0, pixels, false, walk(at, pixels, fall));
            check("CreepUp", 0, pixels, false, walk(at, pixels, rise));
            for (way, pixels) in [(1, 1), (-1, 1), (1, pixels), (-1, pixels)] {
                let mut grounded = rests;
                let outcome = walk(at, pixels, |at| step_across(&map, at, way, &mut grounded));
                assert_eq!(check("CreepAcross", way, pixels, rests, outcome), grounded);
                climbs += usize::from(outcome.0.y != at.y);
            }
        }
    }
    assert!(climbs > 3000, "{climbs}");
}
