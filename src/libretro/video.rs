//! Turns the machine's shades into the frontend's pixels.

use crate::machine::{Frame, HEIGHT, WIDTH};
use crate::play::{Colour, Colours, with_inks};

/// A row of pixels takes this many bytes.
pub(super) const PITCH: usize = WIDTH * 2;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Rgb565,
    /// A frontend shows this format unless it agrees to another.
    Rgb1555,
}

impl Format {
    fn pixel(self, colour: Colour) -> [u8; 2] {
        let [red, green, blue] = colour.map(u16::from);
        match self {
            Self::Rgb565 => (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3,
            Self::Rgb1555 => (red >> 3) << 10 | (green >> 3) << 5 | blue >> 3,
        }
        .to_ne_bytes()
    }
}

/// A quad is four pixels. Frontends read pixels as 16-bit words or wider, so the buffer is aligned.
type Quad = [u8; 8];

#[repr(align(64))]
pub(super) struct Screen {
    pixels: [Quad; WIDTH * HEIGHT / 4],
    /// These are the shades that `pixels` shows, so that rows which stay the same are left alone.
    shades: [[u8; WIDTH]; HEIGHT],
    /// This table has the pixels for every run of four shades. One look-up then serves four pixels,
    /// with no need of vector instructions, which armv7 builds lack.
    quads: [Quad; 256],
    /// This table gives the mix of a shade of the last frame and a pixel of this one, or the ink.
    mixes: [[u8; 2]; 4 * 16],
}

impl Screen {
    pub(super) fn new(palette: &[Colour; 4], format: Format) -> Box<Self> {
        let mut quads = [Quad::default(); 256];
        for (run, quad) in quads.iter_mut().enumerate() {
            let pixels = [0, 2, 4, 6].map(|shift| format.pixel(palette[run >> shift & 3]));
            quad.copy_from_slice(pixels.as_flattened());
        }
        let colours = with_inks(*palette);
        Box::new(Self {
            pixels: [quads[0]; _],
            shades: [[0; _]; _],
            quads,
            mixes: std::array::from_fn(|pair| format.pixel(mix(&colours, pair / 16, pair % 16))),
        })
    }

    pub(super) fn draw(&mut self, frame: &Frame) {
        /// Moves the low two bits of four bytes into the last of them. No two partial products
        /// overlap, so it serves both halves of a 64-bit word at once.
        const GATHER: u64 = 1 << 24 | 1 << 18 | 1 << 12 | 1 << 6;
        let rows = self.pixels.as_chunks_mut::<{ WIDTH / 4 }>().0.iter_mut();
        for ((row, shown), shades) in rows.zip(&mut self.shades).zip(frame.as_chunks().0) {
            if shown == shades {
                continue;
            }
            *shown = *shades;
            for (pair, eight) in row.as_chunks_mut().0.iter_mut().zip(shades.as_chunks().0) {
                let runs = u64::from_le_bytes(*eight).wrapping_mul(GATHER);
                *pair = [24, 56].map(|shift| self.quads[usize::from((runs >> shift) as u8)]);
            }
        }
    }

    /// Draws a picture that may hold inks, with its shades mixed with those of `ghost` if given.
    pub(super) fn draw_mixed(&mut self, picture: &Frame, ghost: Option<&Frame>) {
        // No shade is this, so `draw` will draw each row.
        self.shades.iter_mut().for_each(|row| row[0] = u8::MAX);
        let pixels = self.pixels.as_flattened_mut().as_chunks_mut().0;
        for ((pixel, now), before) in pixels.iter_mut().zip(picture).zip(ghost.unwrap_or(picture)) {
            *pixel = self.mixes[usize::from((before & 3) << 4 | now & 15)];
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}

fn mix(colours: &Colours, before: usize, now: usize) -> Colour {
    match colours.get(now) {
        Some(shade) if now < 4 => [0, 1, 2].map(|at| shade[at].midpoint(colours[before][at])),
        ink => ink.copied().unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_that_was_drawn_before_a_mixed_one_is_drawn_again() {
        let mut screen = Screen::new(&crate::play::PALETTE, Format::Rgb565);
        screen.draw(&[1; _]);
        let expected = screen.bytes().to_vec();
        screen.draw_mixed(&[2; _], None);
        assert!(screen.bytes() != expected);
        screen.draw(&[1; _]);
        assert!(screen.bytes() == expected);
    }

    #[test]
    fn every_run_of_eight_shades_gets_its_colours_in_both_formats() {
        let palette = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [8, 8, 8]];
        let runs = (0..=u16::MAX).flat_map(|run| (0..8).map(move |at| (run >> (2 * at) & 3) as u8));
        let shades: Vec<_> = runs.chain([0; WIDTH * HEIGHT]).collect();
        for (format, words) in [
            (Format::Rgb565, [0xf800_u16, 0x07e0, 0x001f, 0x0841]),
            (Format::Rgb1555, [0x7c00, 0x03e0, 0x001f, 0x0421]),
        ] {
            let mut screen = Screen::new(&palette, format);
            for frame in shades.as_chunks().0 {
                screen.draw(frame);
                let expected = frame.map(|shade| words[usize::from(shade)].to_ne_bytes());
                assert!(screen.bytes() == expected.as_flattened());
            }
        }
    }
}
