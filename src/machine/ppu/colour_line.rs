//! The pixels of a Color's line during which nothing changes. They are what the FIFO would give.
//!
//! Positions are as in OAM. A tile's row is coloured straight from its two bit planes, by steps that
//! compile to vector code.

use super::Ppu;
use super::fifo::{LEFT, RIGHT};
use super::line::Break;
use super::objects::Attributes;
use super::palettes::{Eight, OBJECTS, Paint};
use super::registers::Lcdc;
use super::video_ram::BANK;
use crate::machine::WIDTH;
use crate::machine::model::Hardware;

/// This table has the mask of each bit plane, as it is and mirrored.
static MASKS: [[Eight; 256]; 2] = {
    let mut masks = [[[0; 8]; 256]; 2];
    let mut at = 0;
    while at < 8 * 256 {
        let (plane, bit) = (at / 8, at % 8);
        let mask = u16::MAX * (plane >> bit & 1) as u16;
        (masks[0][plane][7 - bit], masks[1][plane][bit]) = (mask, mask);
        at += 1;
    }
    masks
};

type Row = [u16; RIGHT as usize + 8];

struct Line {
    pixels: Row,
    /// The masks of the pixels that hide an object which is in front of the background, and one
    /// which is behind it.
    hides_front: Row,
    hides_back: Row,
}

#[inline(always)]
fn eight(row: &mut Row, x: usize) -> &mut Eight {
    row[x..].first_chunk_mut().expect("a row has a margin")
}

impl Ppu {
    #[inline(never)]
    pub(super) fn draw_colour_line(&mut self) {
        let line_break = self.line_break();
        if let Break::Window(_) = line_break {
            self.window_line = self.window_line.wrapping_add(1);
        }
        let is_locked = self.hardware == Hardware::LockedCgb;
        if is_locked {
            for palette in [0, OBJECTS, OBJECTS + 1] {
                self.palettes.paints[palette] =
                    Paint::new([0, 1, 2, 3].map(|it| self.colour(palette, it)));
            }
        }
        let has_objects =
            self.registers.has(Lcdc::OBJ_ENABLE) && !self.objects.selected().is_empty();
        let mut line = Line {
            pixels: [0; _],
            hides_front: [0; _],
            hides_back: [0; _],
        };
        // Unless the Color is locked, BG_ENABLE only lets the background hide objects.
        match self.registers.has(Lcdc::BG_ENABLE) {
            false if is_locked => line.pixels.fill(self.colour(0, 0)),
            true if has_objects => self.paint_background::<true>(&mut line, line_break),
            _ => self.paint_background::<false>(&mut line, line_break),
        }
        if has_objects {
            self.paint_objects(&mut line);
        }
        self.colour_screen
            .row(self.line)
            .copy_from_slice(&line.pixels[LEFT.into()..][..WIDTH]);
    }

    #[inline(always)]
    fn paint_background<const HIDES: bool>(&self, line: &mut Line, line_break: Break) {
        let (scx, y) = (
            self.registers.scx,
            self.registers.scy.wrapping_add(self.line),
        );
        let end = match line_break {
            Break::Window(x) => x,
            _ => RIGHT,
        };
        self.paint_tiles::<HIDES>(line, LEFT - (scx & 7)..end, false, scx / 8, y);
        self.paint_tiles::<HIDES>(line, end..RIGHT, true, 0, self.window_line);
    }

    /// Paints pixel row `y` of a map from `column` on, with a tile at every eighth of `places`.
    #[inline(always)]
    fn paint_tiles<const HIDES: bool>(
        &self,
        line: &mut Line,
        places: std::ops::Range<u8>,
        window: bool,
        column: u8,
        y: u8,
    ) {
        if places.is_empty() {
            return;
        }
        let (rows, map) = (
            self.vram.bytes.as_chunks::<32>().0,
            self.registers.map_row(window, y) / 32,
        );
        let (tiles, flags) = (&rows[map], &rows[BANK / 32 + map]);
        // The whole row is worked out first, as that takes only a few vector steps.
        let addresses: [u16; 32] = std::array::from_fn(|cell| {
            let attributes = Attributes::from_bits_retain(flags[cell]);
            self.registers
                .tile_address(tiles[cell], y ^ attributes.row_flip())
                + attributes.bank() as u16
        });
        let (start, count) = (usize::from(places.start), places.len().div_ceil(8));
        let [pixels, hides_front, hides_back] = [
            &mut line.pixels,
            &mut line.hides_front,
            &mut line.hides_back,
        ]
        .map(|row| &mut row[start..].as_chunks_mut().0[..count]);
        for tile in 0..count {
            let cell = (usize::from(column) + tile) % 32;
            let attributes = Attributes::from_bits_retain(flags[cell]);
            let (low, high) = self.planes(addresses[cell].into(), attributes);
            pixels[tile] = self.palettes.paints[attributes.palette()].apply(low, high);
            if HIDES {
                let opaque: Eight = std::array::from_fn(|x| low[x] | high[x]);
                hides_back[tile] = opaque;
                if attributes.contains(Attributes::PRIORITY) {
                    hides_front[tile] = opaque;
                } else if window {
                    hides_front[tile] = [0; 8];
                }
            }
        }
    }

    /// Returns the masks of the two bytes at a place in video RAM.
    #[inline(always)]
    fn planes(&self, address: usize, attributes: Attributes) -> (&'static Eight, &'static Eight) {
        let [low, high] = self.vram.bytes.as_chunks().0[address / 2 % BANK];
        let masks = &MASKS[usize::from(attributes.contains(Attributes::X_FLIP))];
        (&masks[usize::from(low)], &masks[usize::from(high)])
    }

    /// Paints from the object on top. Each hides those under it, even where the background hides it.
    #[inline(never)]
    fn paint_objects(&self, line: &mut Line) {
        let height = self.registers.object_height();
        for object in self.objects.by_rank(self.hardware == Hardware::Cgb) {
            let x = usize::from(object.x);
            if x >= RIGHT.into() {
                continue;
            }
            let (tile, attributes) = self.objects.tile_and_attributes(object);
            let attributes = attributes.on(self.hardware);
            let (low, high) = self.planes(
                attributes.bank() + 2 * object.tile_row(tile, attributes, self.line, height),
                attributes,
            );
            let colours = self.palettes.paints[OBJECTS + attributes.palette()].apply(low, high);
            let opaque: Eight = std::array::from_fn(|x| low[x] | high[x]);
            let hidden = match attributes.contains(Attributes::PRIORITY) {
                true => *eight(&mut line.hides_back, x),
                false => *eight(&mut line.hides_front, x),
            };
            let pixels = eight(&mut line.pixels, x);
            *pixels = std::array::from_fn(|x| {
                pixels[x] ^ (pixels[x] ^ colours[x]) & opaque[x] & !hidden[x]
            });
            for row in [&mut line.hides_front, &mut line.hides_back] {
                let hides = eight(row, x);
                *hides = std::array::from_fn(|x| hides[x] | opaque[x]);
            }
        }
    }
}
