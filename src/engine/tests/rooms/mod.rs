//! Worlds of joined rooms.

mod crossing;
mod map;
mod progress;
mod reading;

use super::bench::{A, Bench, DOWN, LEFT, NONE, RIGHT, SELECT, START, UP};
use super::world::{Map, World, noise};
use crate::machine::Buttons;

/// A room of one screen with a floor.
fn room() -> Map {
    Map::floor(20, 18)
}

/// Holds buttons until another room is in play, and gives the frames from the last of play in one to
/// the first in the other.
#[track_caller]
fn cross(bench: &mut Bench, buttons: Buttons) -> usize {
    assert!(
        (0..900).any(|_| bench.hold(1, buttons).level().is_none()),
        "no edge is crossed"
    );
    let away = (0..200).position(|_| bench.hold(1, buttons).level().is_some());
    2 + away.unwrap()
}

/// The room in play, and the hero's place in it.
fn place(bench: &Bench) -> (String, i32, i32) {
    (bench.level().unwrap(), bench.hero().x, bench.hero().y)
}
