//! The hero's further moves, the kinds of ground that go with them, and the camera's keys.

mod air;
mod camera;
mod dash;
mod gentle_slopes;
mod keys;
mod mixtures;
mod paths;
mod random;
mod stances;
mod surfaces;
mod swings;
mod water;

use super::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, SELECT, UP};
use super::world::{Map, World};
use crate::engine::HitBox;
use crate::machine::Buttons;

/// The y of the floor of [`hall`].
const FLOOR: i32 = 312;

/// A wide and high room. The hero's box is at x = 236.
fn hall() -> Map {
    Map::floor(60, 40).put("hero", 240, FLOOR)
}

fn feet(at: HitBox) -> i32 {
    at.y + at.h
}

/// How far above its place the hero gets while some buttons are held.
fn rise(bench: &mut Bench, buttons: Buttons) -> i32 {
    let start = feet(bench.hero());
    let path = bench.path(50, buttons);
    start - path.into_iter().map(feet).min().unwrap()
}

/// How far right and down the hero gets in some frames.
fn travel(bench: &mut Bench, frames: usize, buttons: Buttons) -> [i32; 2] {
    let (from, to) = (bench.hero(), bench.hold(frames, buttons).hero());
    [to.x - from.x, feet(to) - feet(from)]
}

/// Holds buttons until something is so.
#[track_caller]
fn until(bench: &mut Bench, buttons: Buttons, is_so: impl Fn(&Bench) -> bool) {
    assert!(
        (0..600).any(|_| is_so(bench.hold(1, buttons))),
        "it never is"
    );
}

/// Whether the hero shows the animation of a name.
fn shows(bench: &Bench, name: &str) -> bool {
    let label = bench.address(&format!("HeroAnimations.{name}"));
    bench.machine.peek(bench.address("hHeroAnimation")) == label as u8
}
