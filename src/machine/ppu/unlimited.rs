//! Draws objects past the hardware's limits of 40, and of 10 on a line, once a frame has ended.
//!
//! It takes the tiles, palettes and OAM as they are by then, and puts no object behind the background.

use super::Ppu;
use super::fifo::{LEFT, RIGHT, opaque};
use super::line::shade;
use super::objects::{Attributes, tile_row};
use super::registers::Lcdc;
use crate::machine::{Frame, HEIGHT, WIDTH};

/// The first line is at this y in OAM.
const TOP: usize = 16;

impl Ppu {
    #[inline(always)]
    pub(super) fn note_object_line(&mut self) {
        if let Some(line) = self.object_lines.get_mut(usize::from(self.line)) {
            *line = self.registers.has(Lcdc::OBJ_ENABLE);
        }
    }

    pub(in crate::machine) fn draw_every_object(&self, more: &[[u8; 4]], picture: &mut Frame) {
        let mut objects = [self.objects.oam().as_chunks().0, more].concat();
        // The object on top is the leftmost, and of those the first.
        objects.sort_by_key(|&[_, x, ..]| x);
        for &object in objects.iter().rev().filter(|&&[_, x, ..]| x < RIGHT) {
            self.draw_object(object, picture);
        }
    }

    fn draw_object(&self, [y, x, tile, attributes]: [u8; 4], picture: &mut Frame) {
        let attributes = Attributes::from_bits_retain(attributes);
        let palette =
            self.registers.palettes[1 + usize::from(attributes.contains(Attributes::OBP1))];
        let height = self.registers.object_height();
        // Eight pixels are written at once, so an object that hangs over a side is shifted in.
        let inside = x.clamp(LEFT, WIDTH as u8);
        let shifted = |pixels: u64| match x < inside {
            true => pixels.checked_shr(8 * u32::from(inside - x)).unwrap_or(0),
            false => pixels << (8 * (x - inside)),
        };
        for row in 0..height {
            let line = (usize::from(y) + usize::from(row)).wrapping_sub(TOP);
            if line >= HEIGHT || !self.object_lines[line] {
                continue;
            }
            let at = tile_row(tile, attributes, row, height);
            let pixels = shifted(match attributes.contains(Attributes::X_FLIP) {
                true => self.vram.rows[at % 8][at / 8].swap_bytes(),
                false => self.vram.rows[at % 8][at / 8],
            });
            let place = &mut picture[line * WIDTH + usize::from(inside - LEFT)..];
            let place = place.first_chunk_mut().expect("it is inside the line");
            let under = u64::from_le_bytes(*place) & !opaque(pixels);
            *place = (under | shade(pixels, palette)).to_le_bytes();
        }
    }
}
