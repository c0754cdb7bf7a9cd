//! The pixels of a Color's line during which nothing changes. They are what the FIFO would give.
//!
//! Positions are as in OAM. A byte that is a mask of eight pixels has the leftmost in its top bit.

use super::Ppu;
use super::fifo::{LEFT, RIGHT};
use super::line::Break;
use super::objects::Attributes;
use super::painted_maps::{Sources, row_number};
use super::palettes::{OBJECTS, Paint, mask};
use super::registers::Lcdc;
use crate::machine::model::Hardware;

/// The part of a line that the background or the window covers.
#[derive(Clone, Copy)]
struct Span {
    /// The pixel row of the maps that it shows, and what to add to a position to find its place there.
    row: usize,
    scroll: u8,
    start: u8,
    end: u8,
}

/// Returns the mask of those of the eight pixels from `x` on that lie at `start` or after it.
#[inline]
fn from(start: u8, x: u8) -> u8 {
    (0xFF_u32 >> start.saturating_sub(x).min(8)) as u8
}

impl Ppu {
    #[inline(never)]
    pub(super) fn draw_colour_line(&mut self) {
        let mut window_x = RIGHT;
        if let Break::Window(x) = self.line_break() {
            (window_x, self.window_line) = (x, self.window_line.wrapping_add(1));
        }
        let registers = &self.registers;
        let background = Span {
            row: row_number(registers, false, registers.scy.wrapping_add(self.line)),
            scroll: registers.scx.wrapping_sub(LEFT),
            start: LEFT,
            end: window_x.max(LEFT),
        };
        let window = Span {
            row: row_number(registers, true, self.window_line),
            scroll: window_x.wrapping_neg(),
            start: background.end,
            end: RIGHT,
        };
        let is_locked = self.hardware == Hardware::LockedCgb;
        if is_locked {
            self.mix_locked_palettes();
        }
        // Unless the Color is locked, BG_ENABLE only lets the background hide objects.
        if is_locked && !self.registers.has(Lcdc::BG_ENABLE) {
            let colour = self.colour(0, 0);
            self.colour_screen.row(self.line)[LEFT.into()..RIGHT.into()].fill(colour);
        } else {
            self.copy_span(background);
            self.copy_span(window);
        }
        if self.registers.has(Lcdc::OBJ_ENABLE) && !self.objects.selected().is_empty() {
            self.paint_objects(background, window);
        }
    }

    #[inline(never)]
    fn mix_locked_palettes(&mut self) {
        for palette in [0, OBJECTS, OBJECTS + 1] {
            let paint = Paint::new([0, 1, 2, 3].map(|it| self.colour(palette, it)));
            if std::mem::replace(&mut self.palettes.paints[palette], paint) != paint {
                self.painted_maps.note_palette(palette);
            }
        }
    }

    #[inline(always)]
    fn copy_span(&mut self, span: Span) {
        if span.start >= span.end {
            return;
        }
        let (x, length) = (span.start.wrapping_add(span.scroll), span.end - span.start);
        let cells = (1_u32 << (x % 8 + length).div_ceil(8)) - 1;
        let sources = Sources {
            vram: &self.vram,
            palettes: &self.palettes,
            registers: &self.registers,
        };
        (self.painted_maps).update(span.row, cells.rotate_left((x / 8).into()), &sources);
        let pixels = self.painted_maps.row(span.row).pixels.as_flattened();
        let line = &mut self.colour_screen.row(self.line)[span.start.into()..span.end.into()];
        let (first, wrapped) = line.split_at_mut(line.len().min(256 - usize::from(x)));
        first.copy_from_slice(&pixels[x.into()..][..first.len()]);
        if !wrapped.is_empty() {
            wrapped.copy_from_slice(&pixels[..wrapped.len()]);
        }
    }

    /// Paints from the object on top. Each hides those under it, even where the background hides it.
    #[inline(never)]
    fn paint_objects(&mut self, background: Span, window: Span) {
        let (height, line) = (
            self.registers.object_height(),
            self.colour_screen.row(self.line),
        );
        let may_hide = 0xFF * u8::from(self.registers.has(Lcdc::BG_ENABLE));
        let rows = [background, window].map(|span| self.painted_maps.row(span.row));
        // The pixels off the screen count as taken.
        let mut taken = [0_u32; RIGHT as usize / 8 + 1];
        (taken[0], taken[usize::from(RIGHT / 8)]) = (0xFF, 0xFF);
        for object in self.objects.by_rank(self.hardware == Hardware::Cgb) {
            let x = object.x;
            if x >= RIGHT {
                continue;
            }
            let (tile, attributes) = self.objects.tile_and_attributes(object);
            let attributes = attributes.on(self.hardware);
            let address = 2 * object.tile_row(tile, attributes, self.line, height);
            let [low, high] = self.vram.planes(attributes.bank() + address, attributes);
            let (at, shift) = (usize::from(x / 8), 8 - x % 8);
            let mut hidden = ((taken[at] << 8 | taken[at + 1]) >> shift) as u8;
            let opaque = u32::from(low | high) << shift;
            (taken[at], taken[at + 1]) = (taken[at] | opaque >> 8, taken[at + 1] | opaque & 0xFF);

            let is_behind = attributes.contains(Attributes::PRIORITY);
            let mut hides = rows[0].hides(x.wrapping_add(background.scroll), is_behind);
            if window.start < RIGHT {
                let in_window = from(window.start, x);
                hides &= !in_window;
                hides |= rows[1].hides(x.wrapping_add(window.scroll), is_behind) & in_window;
            }
            hidden |= hides & may_hide;

            let shown = mask((low | high) & !hidden);
            let paint = &self.palettes.paints[OBJECTS + attributes.palette()];
            let colours = paint.apply(mask(low), mask(high));
            let pixels: &mut [u16; 8] = line[x.into()..]
                .first_chunk_mut()
                .expect("a row has a margin");
            *pixels = std::array::from_fn(|x| pixels[x] & !shown[x] | colours[x] & shown[x]);
        }
    }
}
