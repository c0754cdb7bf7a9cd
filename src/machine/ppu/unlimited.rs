//! Draws objects past the hardware's limits of 40, and of 10 on a line, once a frame has ended.
//!
//! It takes the tiles, palettes and OAM as they are by then, and puts no object behind the background
//! that the hardware has left out.

use super::Ppu;
use super::fifo::{LEFT, RIGHT, opaque};
use super::line::shade;
use super::objects::{Attributes, tile_row};
use super::palettes::OBJECTS;
use super::registers::Lcdc;
use super::video_ram::unpack;
use crate::machine::model::Hardware;
use crate::machine::{ColourFrame, Frame, HEIGHT, Machine, WIDTH};

/// The first line is at this y in OAM.
const TOP: usize = 16;

/// An object as in OAM, and a bit for each of its rows that the hardware has drawn.
pub(crate) type Object = ([u8; 4], u16);
/// The hardware draws the first so many objects of a line.
const ON_A_LINE: u8 = 10;

/// A pixel of a [`Frame`] or of a [`ColourFrame`].
pub(crate) trait Pixel: Sized {
    fn draw_object(machine: &Machine, object: Object, picture: &mut [Self; WIDTH * HEIGHT]);
}

impl Pixel for u8 {
    fn draw_object(machine: &Machine, object: Object, picture: &mut Frame) {
        machine.board.ppu.draw_object(object, picture);
    }
}

impl Pixel for u16 {
    fn draw_object(machine: &Machine, object: Object, picture: &mut ColourFrame) {
        machine.board.ppu.draw_colour_object(object, picture);
    }
}

impl Ppu {
    #[inline(always)]
    pub(super) fn note_object_line(&mut self) {
        if let Some(line) = self.object_lines.get_mut(usize::from(self.line)) {
            *line = self.registers.has(Lcdc::OBJ_ENABLE);
        }
    }

    /// Returns the objects of OAM and `more` that may show, from the one at the bottom.
    pub(in crate::machine) fn every_object(&self, more: &[[u8; 4]]) -> Vec<Object> {
        let (mut counts, height) = ([0; 256 + TOP], usize::from(self.registers.object_height()));
        let in_oam = self
            .objects
            .oam()
            .as_chunks()
            .0
            .iter()
            .map(|&object: &[u8; 4]| {
                let mut shown = 0;
                for (row, count) in counts[usize::from(object[0])..][..height]
                    .iter_mut()
                    .enumerate()
                {
                    shown |= u16::from(*count < ON_A_LINE) << row;
                    *count += 1;
                }
                (object, shown)
            });
        let mut objects = Vec::from_iter(in_oam.chain(more.iter().map(|&object| (object, 0))));
        objects.retain(|&([_, x, ..], _)| x < RIGHT);
        // The object on top is the first, and on a DMG the first of the leftmost.
        if self.hardware != Hardware::Cgb {
            objects.sort_by_key(|&([_, x, ..], _)| x);
        }
        objects.reverse();
        objects
    }

    /// Returns each line on which an object shows, its row there, and the number of its tile row.
    fn object_rows(
        &self,
        y: u8,
        tile: u8,
        attributes: Attributes,
    ) -> impl Iterator<Item = (usize, u8, usize)> {
        let height = self.registers.object_height();
        (0..height).filter_map(move |row| {
            let line = (usize::from(y) + usize::from(row)).wrapping_sub(TOP);
            (line < HEIGHT && self.object_lines[line])
                .then(|| (line, row, tile_row(tile, attributes, row, height)))
        })
    }

    fn draw_colour_object(
        &self,
        ([y, x, tile, attributes], shown): Object,
        picture: &mut ColourFrame,
    ) {
        let attributes = Attributes::from_bits_retain(attributes).on(self.hardware);
        let colours = [0, 1, 2, 3].map(|it| self.colour(OBJECTS + attributes.palette(), it));
        for (line, row, at) in self.object_rows(y, tile, attributes) {
            let planes = &self.vram.bytes[attributes.bank() + 2 * at..];
            let pixels = match attributes.contains(Attributes::X_FLIP) {
                true => unpack(planes[0], planes[1]).to_be_bytes(),
                false => unpack(planes[0], planes[1]).to_le_bytes(),
            };
            for (x, colour) in (x..).zip(pixels) {
                if colour != 0 && (LEFT..RIGHT).contains(&x) {
                    let at = line * WIDTH + usize::from(x - LEFT);
                    picture[at] = match self.colour_frame().filter(|_| shown >> row & 1 == 1) {
                        Some(own) => own[at],
                        None => colours[usize::from(colour)],
                    };
                }
            }
        }
    }

    fn draw_object(&self, ([y, x, tile, attributes], shown): Object, picture: &mut Frame) {
        let attributes = Attributes::from_bits_retain(attributes);
        let palette =
            self.registers.palettes[1 + usize::from(attributes.contains(Attributes::OBP1))];
        // Eight pixels are written at once, so an object that hangs over a side is shifted in.
        let inside = x.clamp(LEFT, WIDTH as u8);
        let shifted = |pixels: u64| match x < inside {
            true => pixels.checked_shr(8 * u32::from(inside - x)).unwrap_or(0),
            false => pixels << (8 * (x - inside)),
        };
        for (line, row, at) in self.object_rows(y, tile, attributes) {
            let pixels = shifted(match attributes.contains(Attributes::X_FLIP) {
                true => self.vram.rows[at % 8][at / 8].swap_bytes(),
                false => self.vram.rows[at % 8][at / 8],
            });
            let first = line * WIDTH + usize::from(inside - LEFT);
            let over = match self.frame()[first..]
                .first_chunk()
                .filter(|_| shown >> row & 1 == 1)
            {
                Some(&own) => u64::from_le_bytes(own) & opaque(pixels),
                None => shade(pixels, palette),
            };
            let place = picture[first..]
                .first_chunk_mut()
                .expect("it is inside the line");
            let under = u64::from_le_bytes(*place) & !opaque(pixels);
            *place = (under | over).to_le_bytes();
        }
    }
}
