//! The picture, in shades or in colours.

use super::fifo::{LEFT, RIGHT};
use super::palettes::WHITE;
use crate::machine::model::Hardware;
use crate::machine::state::Saved;
use crate::machine::{ColourFrame, Frame, HEIGHT, WIDTH};

const MARGIN: usize = LEFT as usize;

/// A line by position as in OAM. Its first and last eight pixels belong to its neighbours.
pub(super) type Row<Pixel = u8> = [Pixel; RIGHT as usize + MARGIN];

/// A DMG's picture has margins, so that eight pixels at a time may hang over a line's ends.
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

/// A Color's picture has the same margins. A machine that was not made as a Color has an empty one.
#[derive(Clone, Default)]
pub(in crate::machine) struct ColourScreen(Vec<u16>);

impl Saved for ColourScreen {
    fn size(&self) -> usize {
        2 * self.pixels().len()
    }

    fn save(&self, to: &mut &mut [u8]) {
        let place = to
            .split_off_mut(..self.size())
            .expect("there is room for a state");
        for (bytes, pixel) in place.as_chunks_mut().0.iter_mut().zip(self.pixels()) {
            *bytes = pixel.to_le_bytes();
        }
    }

    /// Any bytes are a picture, and pixels that they lack stay as they are.
    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        for (pixel, &bytes) in self.0.iter_mut().skip(MARGIN).zip(from.as_chunks().0) {
            *pixel = u16::from_le_bytes(bytes) & WHITE;
        }
        Some(())
    }
}

impl ColourScreen {
    pub(super) fn new(hardware: Hardware) -> Self {
        Self(vec![
            WHITE;
            (WIDTH * HEIGHT + 2 * MARGIN)
                * usize::from(hardware.is_colour())
        ])
    }

    pub(super) fn frame(&self) -> Option<&ColourFrame> {
        self.0.get(MARGIN..)?.first_chunk()
    }

    fn pixels(&self) -> &[u16] {
        self.frame().map_or(&[], |frame| frame)
    }

    pub(super) fn fill(&mut self, colour: u16) {
        self.0.fill(colour);
    }

    #[inline]
    pub(super) fn row(&mut self, line: u8) -> &mut Row<u16> {
        self.0[usize::from(line) * WIDTH..]
            .first_chunk_mut()
            .expect("only visible lines are drawn")
    }
}
