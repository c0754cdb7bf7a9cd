//! Music and effects, from MML text and tracker songs to the machine's samples.

mod bends;
mod cost;
mod effects;
mod listening;
mod reading;
mod register_log;
mod songs;

use super::bench::{Bench, NONE};
use super::world::{Map, World};
use crate::machine::{Registers, SAMPLE_RATE};

const RATE: f64 = SAMPLE_RATE as f64;
/// A quiet room's samples stay below this, and the softest note in these tests does not.
const QUIET: f64 = 100.0;

/// A room whose game.toml ends in `toml`.
fn room(toml: &str) -> World {
    World::new(&Map::floor(20, 18).put("hero", 80, 136), toml)
}

/// A room with a tune, and `toml` after the key that names it.
fn with_tune(mml: &str, toml: &str) -> World {
    room(&format!("[music]\nlevel = 'tune.mml'\n{toml}")).file("tune.mml", mml)
}

/// Calls a routine between two frames, and leaves the game as it was otherwise.
fn call(bench: &mut Bench, routine: &str, a: i32) {
    let mut aside = bench.clone();
    let registers = Registers {
        a: a as u8,
        ..aside.machine.registers()
    };
    aside.call(routine, registers, |_| {});
    let request = bench.address(if routine == "PlayEffect" {
        "hEffect"
    } else {
        "hTune"
    });
    bench.machine.poke(request, aside.machine.peek(request));
}

fn play_effect(bench: &mut Bench, name: &str) {
    call(
        bench,
        "PlayEffect",
        bench.constant(&format!("SOUND_{}", name.to_uppercase())),
    );
}

/// The left and the right side's samples for some frames.
fn record(bench: &mut Bench, frames: usize) -> [Vec<f64>; 2] {
    let mut sides = [Vec::new(), Vec::new()];
    for _ in 0..frames {
        bench.step(NONE);
        for (index, &sample) in bench.machine.samples().iter().enumerate() {
            sides[index % 2].push(f64::from(sample));
        }
    }
    sides
}

/// Half the distance between the highest and the lowest sample.
fn swing(samples: &[f64]) -> f64 {
    let ends = |pick: fn(f64, f64) -> f64| samples.iter().copied().reduce(pick).unwrap();
    (ends(f64::max) - ends(f64::min)) / 2.0
}

/// A steady tone's frequency, from the times at which it rises through its middle.
fn hertz(samples: &[f64]) -> f64 {
    let middle = samples.iter().copied().fold(f64::MAX, f64::min) + swing(samples);
    let (low, mut armed, mut rises) = (middle - swing(samples) / 3.0, false, Vec::new());
    for (index, pair) in samples.windows(2).enumerate() {
        armed |= pair[0] < low;
        if armed && pair[1] >= middle {
            rises.push(index as f64 + (middle - pair[0]) / (pair[1] - pair[0]));
            armed = false;
        }
    }
    RATE * (rises.len() - 1) as f64 / (rises[rises.len() - 1] - rises[0])
}

/// The nearest key to what sounds 4 to 6 frames from now, with 69 for 440 Hz.
fn heard(bench: &mut Bench) -> Option<i32> {
    record(bench, 4);
    let [left, _] = record(bench, 2);
    (swing(&left) > QUIET).then(|| 69 + (12.0 * (hertz(&left) / 440.0).log2()).round() as i32)
}
