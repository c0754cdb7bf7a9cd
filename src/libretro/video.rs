//! Turns the machine's shades and colours into the frontend's pixels.

use crate::machine::{ColourFrame, Frame, HEIGHT, WIDTH, eight_bit};
use crate::play::{Colour, Colours, corrected, with_inks};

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

#[repr(C, align(64))]
pub(super) struct Screen {
    pixels: [Quad; WIDTH * HEIGHT / 4],
    /// These are the shades that `pixels` shows, so that rows which stay the same are left alone.
    shades: [[u8; WIDTH]; HEIGHT],
    /// The same for a Color's pixels, and whether they were corrected.
    colours: [[u16; WIDTH]; HEIGHT],
    is_corrected: bool,
    /// This table has the pixels for every run of four shades. One look-up then serves four pixels,
    /// with no need of vector instructions, which armv7 builds lack.
    quads: [Quad; 256],
    /// This table gives the mix of a shade of the last frame and a pixel of this one, or the ink.
    mixes: [[u8; 2]; 4 * 16],
    format: Format,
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
            colours: [[u16::MAX; _]; _],
            is_corrected: false,
            format,
            quads,
            mixes: std::array::from_fn(|pair| format.pixel(mix(&colours, pair / 16, pair % 16))),
        })
    }

    pub(super) fn draw(&mut self, frame: &Frame) {
        /// Moves the low two bits of four bytes into the last of them. No two partial products
        /// overlap, so it serves both halves of a 64-bit word at once.
        const GATHER: u64 = 1 << 24 | 1 << 18 | 1 << 12 | 1 << 6;
        let rows = self.pixels.as_chunks_mut::<{ WIDTH / 4 }>().0.iter_mut();
        let rows = rows.zip(&mut self.colours).zip(&mut self.shades);
        for (((row, colours), shown), shades) in rows.zip(frame.as_chunks().0) {
            if shown == shades {
                continue;
            }
            (*shown, colours[0]) = (*shades, u16::MAX);
            for (pair, eight) in row.as_chunks_mut().0.iter_mut().zip(shades.as_chunks().0) {
                let runs = u64::from_le_bytes(*eight).wrapping_mul(GATHER);
                *pair = [24, 56].map(|shift| self.quads[usize::from((runs >> shift) as u8)]);
            }
        }
    }

    /// Draws a picture that may hold inks, with its shades mixed with those of `ghost` if given.
    pub(super) fn draw_mixed(&mut self, picture: &Frame, ghost: Option<&Frame>) {
        self.forget_colours();
        self.forget_shades();
        let pixels = self.pixels.as_flattened_mut().as_chunks_mut().0;
        for ((pixel, now), before) in pixels.iter_mut().zip(picture).zip(ghost.unwrap_or(picture)) {
            *pixel = self.mixes[usize::from((before & 3) << 4 | now & 15)];
        }
    }

    /// No shade is this value, so `draw` will draw each row.
    fn forget_shades(&mut self) {
        self.shades.iter_mut().for_each(|row| row[0] = u8::MAX);
    }

    /// No colour is this value, so `draw_colours` will draw each row.
    fn forget_colours(&mut self) {
        self.colours.iter_mut().for_each(|row| row[0] = u16::MAX);
    }

    pub(super) fn draw_colours(&mut self, frame: &ColourFrame, is_corrected: bool) {
        self.forget_shades();
        if std::mem::replace(&mut self.is_corrected, is_corrected) != is_corrected {
            self.forget_colours();
        }
        match (self.format, is_corrected) {
            (Format::Rgb565, false) => self.convert(frame, |it| {
                (it << 11 | it << 1 & 0x7C0 | it >> 4 & 0x20 | it >> 10).to_ne_bytes()
            }),
            (format, false) => self.convert(frame, |it| format.pixel(eight_bit(it))),
            (format, true) => self.convert(frame, |it| format.pixel(corrected(it))),
        }
    }

    /// Each use gets a loop of its own, which compiles to vector code.
    #[inline(always)]
    fn convert(&mut self, frame: &ColourFrame, each: impl Fn(u16) -> [u8; 2]) {
        let pixels = self.pixels.as_flattened_mut().as_chunks_mut().0;
        let rows = pixels.as_chunks_mut::<WIDTH>().0.iter_mut();
        for ((row, shown), colours) in rows.zip(&mut self.colours).zip(frame.as_chunks().0) {
            if shown != colours {
                for ((pixel, shown), &colour) in row.iter_mut().zip(shown).zip(colours) {
                    (*pixel, *shown) = (each(colour), colour);
                }
            }
        }
    }

    /// Draws the inks of `picture` over what is there.
    pub(super) fn draw_inks(&mut self, picture: &Frame) {
        self.forget_colours();
        let pixels = self.pixels.as_flattened_mut().as_chunks_mut().0;
        for (pixel, &ink) in pixels.iter_mut().zip(picture).filter(|(_, ink)| **ink >= 4) {
            *pixel = self.mixes[usize::from(ink & 15)];
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}

/// Mixes two of a Color's frames evenly.
pub(super) fn blend(first: &ColourFrame, second: &ColourFrame) -> ColourFrame {
    /// This leaves out the lowest bit of red, green and blue.
    const HIGH_BITS: u16 = 0x7BDE;
    std::array::from_fn(|at| (first[at] & second[at]) + ((first[at] ^ second[at]) & HIGH_BITS) / 2)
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
    fn colours_are_drawn_again_after_anything_else() {
        let others: [fn(&mut Screen); 4] = [
            |screen| screen.draw(&[1; _]),
            |screen| screen.draw_mixed(&[2; _], None),
            |screen| screen.draw_inks(&[4; _]),
            |screen| screen.draw_colours(&[31; _], true),
        ];
        let mut screen = Screen::new(&crate::play::PALETTE, Format::Rgb565);
        screen.draw_colours(&[31; _], false);
        let expected = screen.bytes().to_vec();
        for other in others {
            other(&mut screen);
            assert!(screen.bytes() != expected);
            screen.draw_colours(&[31; _], false);
            assert!(screen.bytes() == expected);
        }
    }

    #[test]
    fn each_of_a_colors_pixels_is_as_in_a_png_and_blends_by_its_parts() {
        for format in [Format::Rgb565, Format::Rgb1555] {
            let mut screen = Screen::new(&crate::play::PALETTE, format);
            for first in [0, 0x8000 - WIDTH * HEIGHT] {
                let frame = std::array::from_fn(|at| (first + at) as u16);
                screen.draw_colours(&frame, false);
                assert!(
                    screen.bytes() == frame.map(|it| format.pixel(eight_bit(it))).as_flattened()
                );
            }
        }
        assert_eq!(
            blend(&[31 | 3 << 10; _], &[1 << 5 | 5 << 10; _])[0],
            15 | 4 << 10
        );
        assert_eq!(
            [0, 0x7FFF, 31].map(corrected),
            [[0; 3], [255; 3], [207, 0, 47]]
        );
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
