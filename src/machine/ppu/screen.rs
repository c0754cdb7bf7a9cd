//! The picture, with margins so that eight pixels at a time may hang over a line's ends.

use super::pipeline::{LEFT, RIGHT};
use crate::machine::{Frame, HEIGHT, WIDTH};

const MARGIN: usize = LEFT as usize;

/// A line by position as in OAM. Its first and last eight pixels belong to its neighbours.
pub(super) type Row = [u8; RIGHT as usize + MARGIN];

#[derive(Clone)]
pub(super) struct Screen([u8; WIDTH * HEIGHT + 2 * MARGIN]);

impl Screen {
    pub(super) const BLANK: Self = Self([0; _]);

    pub(super) fn frame(&self) -> &Frame {
        self.0[MARGIN..]
            .first_chunk()
            .expect("the margins leave room for a frame")
    }

    #[inline]
    pub(super) fn row(&mut self, line: u8) -> &mut Row {
        self.0[usize::from(line) * WIDTH..]
            .first_chunk_mut()
            .expect("only visible lines are drawn")
    }
}
