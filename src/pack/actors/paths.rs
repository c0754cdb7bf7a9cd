//! Turns a platform's path into the steps that `actors/paths.asm` follows.

use crate::engine::abi::END_OF_PATH;

/// The corners count from the start, and the last is the start again.
pub(super) fn steps_along(corners: &[[i32; 2]]) -> Vec<u8> {
    let (mut steps, mut from) = (Vec::new(), [0, 0]);
    for &to in corners {
        let leg = [0, 1].map(|axis| to[axis] - from[axis]);
        let length = leg[0].abs().max(leg[1].abs());
        // It rounds away from zero, so that a mirrored path gives mirrored steps.
        let gone =
            |side: i32, step: i32| side.signum() * ((side.abs() * step + length / 2) / length);
        for step in 0..length {
            let [x, y] = leg.map(|side| (gone(side, step + 1) - gone(side, step) + 1) as u8);
            steps.push(y << 4 | x);
        }
        from = to;
    }
    steps.push(END_OF_PATH);
    steps
}
