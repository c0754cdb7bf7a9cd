//! Turns heights in pixels into the engine's speeds, by its own arithmetic.

use super::limits::Limits;
use crate::project::{Diagnostic, Place};

/// One pixel in the engine's 8.8 fixed point.
pub(super) const PIXEL: i32 = 256;

/// The longest step in a frame: it cannot cross more than one edge of a tile.
pub(super) const TOP_SPEED: i32 = 7 * PIXEL;

pub(super) fn fixed(pixels: f64) -> i32 {
    (pixels * f64::from(PIXEL)).round() as i32
}

/// How high a launch at `speed` carries, in whole pixels.
fn rise(speed: i32, gravity: i32) -> i32 {
    let travelled: i32 = (1..=speed).rev().step_by(gravity as usize).sum();
    longest_step(travelled)
}

/// The gentlest launch that rises `height` pixels, if the top speed allows one.
pub(super) fn launch_speed(height: i32, gravity: i32) -> Option<i32> {
    let speeds: Vec<i32> = (0..=TOP_SPEED).collect();
    let first = speeds.partition_point(|&speed| rise(speed, gravity) < height);
    speeds.get(first).copied()
}

/// As [`launch_speed`], for the value of a key. What cannot be reached is reported.
pub(super) fn launch_for(
    key: &str,
    height: i32,
    gravity: i32,
    place: &Place,
    limits: &mut Limits,
) -> i32 {
    launch_speed(height, gravity).unwrap_or_else(|| {
        let most = rise(TOP_SPEED, gravity);
        let message = format!(
            "`{key}` is {height}, which is {} more than the top speed reaches with this `gravity`",
            height - most
        );
        let help = format!("lower `{key}` to {most}, or lower `gravity`");
        limits.report(Diagnostic::error(place.clone(), message).help(help));
        TOP_SPEED
    })
}

/// The most whole pixels that a speed covers in one frame.
pub(super) fn longest_step(speed: i32) -> i32 {
    (speed + PIXEL - 1) / PIXEL
}

/// The whole pixels that an actor moves in each frame: first upward, then downward.
#[derive(Default)]
pub(super) struct Arc {
    pub steps: Vec<u8>,
    /// How many of them go up.
    pub rising: usize,
    /// The first at which a fall has reached its top speed.
    pub top_speed: usize,
}

impl Arc {
    /// A jump, and the fall after it.
    pub fn jump(launch: i32, gravity: i32, fall_speed: i32) -> Self {
        let mut steps = whole_steps((1..=launch).rev().step_by(gravity as usize));
        let rising = steps.len();
        steps.extend(whole_steps(
            (gravity..fall_speed * PIXEL).step_by(gravity as usize),
        ));
        let top_speed = steps.len();
        // Enough to reach the next tile, where the engine goes back to the first of them.
        steps.extend([fall_speed as u8; 9]);
        Self {
            steps,
            rising,
            top_speed,
        }
    }

    /// A smooth wave that goes `height` pixels each way from its middle.
    pub fn wave(height: i32, frames: usize) -> Self {
        let half = frames as i32 / 2;
        // Two parabolas, in whole numbers so that every machine packs the same steps.
        let eased = |frame: i32| (4 * height * frame * frame + half * half / 2) / (half * half);
        let risen = |frame: i32| {
            if 2 * frame <= half {
                eased(frame)
            } else {
                2 * height - eased(half - frame)
            }
        };
        let rise: Vec<u8> = (0..half)
            .map(|frame| (risen(frame + 1) - risen(frame)) as u8)
            .collect();
        Self {
            rising: rise.len(),
            steps: rise.repeat(2),
            top_speed: 0,
        }
    }

    pub fn fastest_rise(&self) -> i32 {
        self.steps[..self.rising]
            .iter()
            .max()
            .map_or(0, |&step| step.into())
    }

    pub fn fastest_fall(&self) -> i32 {
        self.steps[self.rising..]
            .iter()
            .max()
            .map_or(0, |&step| step.into())
    }
}

fn whole_steps(speeds: impl Iterator<Item = i32>) -> Vec<u8> {
    let mut travelled = 0;
    let step = |speed: i32| {
        let before = longest_step(travelled);
        travelled += speed;
        (longest_step(travelled) - before) as u8
    };
    speeds.map(step).collect()
}
