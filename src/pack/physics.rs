//! Turns heights in pixels into the engine's speeds, by its own arithmetic.

/// One pixel in the engine's 8.8 fixed point.
pub(super) const PIXEL: i32 = 256;

/// The longest step in a frame: it cannot cross more than one edge of a tile.
pub(super) const TOP_SPEED: i32 = 7 * PIXEL;

pub(super) fn fixed(pixels: f64) -> i32 {
    (pixels * f64::from(PIXEL)).round() as i32
}

/// How high a launch at `speed` carries, in whole pixels.
pub(super) fn rise(speed: i32, gravity: i32) -> i32 {
    let travelled: i32 = (1..=speed).rev().step_by(gravity as usize).sum();
    (travelled + PIXEL - 1) / PIXEL
}

/// The gentlest launch that rises `height` pixels, if the top speed allows one.
pub(super) fn launch_speed(height: i32, gravity: i32) -> Option<i32> {
    let speeds: Vec<i32> = (0..=TOP_SPEED).collect();
    let first = speeds.partition_point(|&speed| rise(speed, gravity) < height);
    speeds.get(first).copied()
}
