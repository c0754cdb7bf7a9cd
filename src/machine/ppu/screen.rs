//! The picture, with margins so that eight pixels at a time may hang over a line's ends.

use super::fifo::{LEFT, RIGHT};
use crate::machine::state::Saved;
use crate::machine::{Frame, HEIGHT, WIDTH};

const MARGIN: usize = LEFT as usize;

/// A line by position as in OAM. Its first and last eight pixels belong to its neighbours.
pub(super) type Row = [u8; RIGHT as usize + MARGIN];

#[derive(Clone)]
pub(super) struct Screen([u8; WIDTH * HEIGHT + 2 * MARGIN]);

/// A state holds four pixels to a byte, the leftmost lowest.
impl Saved for Screen {
    fn size(&self) -> usize {
        WIDTH * HEIGHT / 4
    }

    fn save(&self, to: &mut &mut [u8]) {
        let mut packed = [0; WIDTH * HEIGHT / 4];
        for (byte, &pixels) in packed.iter_mut().zip(self.frame().as_chunks().0) {
            let four = u32::from_le_bytes(pixels);
            *byte = (four | four >> 6 | four >> 12 | four >> 18) as u8;
        }
        packed.save(to);
    }

    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        let packed = from.split_off(..WIDTH * HEIGHT / 4)?;
        for (pixels, &byte) in self.0[MARGIN..].as_chunks_mut().0.iter_mut().zip(packed) {
            let byte = u32::from(byte);
            *pixels = ((byte | byte << 6 | byte << 12 | byte << 18) & 0x0303_0303).to_le_bytes();
        }
        Some(())
    }
}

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
