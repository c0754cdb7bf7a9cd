//! Mode 3 all at once, for a line during which nothing changes: its length and its pixels.
//!
//! Both are what the pipeline would give. Positions are as in OAM, and a `u64` is eight pixels.

use super::Ppu;
use super::objects::Attributes;
use super::pipeline::{FETCH_DOTS, LAST_READ, LEFT, RIGHT, WX_AT_LINE_END, opaque};
use super::registers::Control;
use super::video_ram::ONES;
use crate::machine::WIDTH;

/// A line by position, with room on both sides for what hangs over the screen's edges.
type Row = [u8; 192];

/// The palette that changes nothing.
const IDENTITY: u8 = 0xE4;

/// What breaks the background's run of tiles, and at which position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Break {
    None,
    Window(u8),
    /// One pixel of colour 0, where a window that is off would have started with a tile.
    Gap(u8),
}

impl Ppu {
    #[inline]
    fn line_break(&self) -> Break {
        let settings = &self.settings;
        if !settings.window_reached || settings.wx > WX_AT_LINE_END {
            return Break::None;
        }
        let x = settings.wx + 1;
        if settings.has(Control::WINDOW) {
            Break::Window(x)
        } else if x.wrapping_add(settings.scx).is_multiple_of(8) {
            Break::Gap(x)
        } else {
            Break::None
        }
    }

    /// The dots by which scrolling, the window and objects lengthen mode 3, or nothing if only the
    /// pipeline can tell.
    #[inline]
    pub(super) fn predict_delay(&self) -> Option<u64> {
        let fine = self.settings.scx & 7;
        let line_break = self.line_break();
        let mut delay = fine;
        match line_break {
            _ if self.window_carried => return None,
            Break::Window(1) if fine != 0 => return None,
            Break::Window(x) if x > WX_AT_LINE_END => return None,
            Break::Window(_) => delay += FETCH_DOTS,
            _ => {}
        }
        if !self.settings.has(Control::OBJECTS) {
            return Some(delay.into());
        }
        // The first object in each tile waits for that tile's fetch to reach its last read.
        let mut last_tile = u16::MAX;
        for object in self
            .objects
            .picked()
            .iter()
            .take_while(|object| object.x < RIGHT)
        {
            let along = match line_break {
                Break::Window(x) if object.x >= x => 256 + u16::from(object.x - x),
                Break::Gap(x) if object.x >= x => 256 + 7 + u16::from(object.x - x),
                _ if object.x == 0 => 0,
                _ => u16::from(object.x + fine),
            };
            delay += FETCH_DOTS;
            if std::mem::replace(&mut last_tile, along / 8) != along / 8 {
                delay += LAST_READ.saturating_sub(along as u8 & 7);
            }
        }
        Some(delay.into())
    }

    #[inline(never)]
    pub(super) fn draw_line(&mut self) {
        let settings = self.settings;
        let line_break = self.line_break();
        if let Break::Window(_) = line_break {
            self.window_row = self.window_row.wrapping_add(1);
        }
        let mut colours: Row = [0; _];
        if settings.has(Control::BACKGROUND) {
            if !matches!(line_break, Break::Window(..=LEFT)) {
                let y = settings.scy.wrapping_add(self.line);
                self.draw_tiles(
                    &mut colours,
                    LEFT - (settings.scx & 7),
                    false,
                    settings.scx / 8,
                    y,
                );
            }
            match line_break {
                Break::None => {}
                Break::Window(x) => self.draw_tiles(&mut colours, x, true, 0, self.window_row),
                Break::Gap(x) => {
                    colours.copy_within(usize::from(x)..RIGHT.into(), usize::from(x) + 1);
                    colours[usize::from(x)] = 0;
                }
            }
        }
        let mut shades = colours;
        if settings.palettes[0] != IDENTITY {
            let [a, b, c, d] = [0, 2, 4, 6].map(|shift| settings.palettes[0] >> shift & 3);
            for pixel in &mut shades[LEFT.into()..RIGHT.into()] {
                let when = |colour, shade| if *pixel == colour { shade } else { 0 };
                *pixel = when(0, a) | when(1, b) | when(2, c) | when(3, d);
            }
        }
        if settings.has(Control::OBJECTS) {
            self.draw_objects(&colours, &mut shades);
        }
        self.frame[usize::from(self.line) * WIDTH..][..WIDTH]
            .copy_from_slice(&shades[LEFT.into()..RIGHT.into()]);
    }

    /// Draws pixel row `y` of a map, from its tile `column` at position `x` to the right edge.
    #[inline(always)]
    fn draw_tiles(&self, row: &mut Row, x: u8, window: bool, column: u8, y: u8) {
        let map = &self.vram.bytes[self.settings.map_row(window, y)..][..32];
        let tiles = row[x.into()..usize::from(RIGHT) + 7].as_chunks_mut::<8>().0;
        for (index, pixels) in tiles.iter_mut().enumerate() {
            let tile = map[(usize::from(column) + index) % 32];
            *pixels = self.vram.rows[self.settings.tile_row(tile, y)].to_le_bytes();
        }
    }

    #[inline(always)]
    fn draw_objects(&self, colours: &Row, shades: &mut Row) {
        let height = self.settings.object_height();
        // Pixels that objects of higher priority have taken, from the last one's position on.
        let (mut taken, mut last_x) = (0_u64, 0);
        for &object in self
            .objects
            .picked()
            .iter()
            .take_while(|object| object.x < RIGHT)
        {
            let (tile, attributes) = self.objects.tile_and_attributes(object);
            let mut pixels = self.vram.rows[object.tile_row(tile, attributes, self.line, height)];
            if attributes.contains(Attributes::FLIP_X) {
                pixels = pixels.swap_bytes();
            }
            taken = taken.unbounded_shr(8 * u32::from(object.x - last_x));
            last_x = object.x;
            let mut shown = opaque(pixels) & !taken;
            taken |= shown;
            let x = usize::from(object.x);
            if attributes.contains(Attributes::BEHIND) {
                shown &= !opaque(eight(colours, x));
            }
            let second = attributes.contains(Attributes::SECOND_PALETTE);
            let drawn = shade_object(pixels, self.settings.palettes[1 + usize::from(second)]);
            let mixed = eight(shades, x) & !shown | drawn & shown;
            shades[x..x + 8].copy_from_slice(&mixed.to_le_bytes());
        }
    }
}

#[inline(always)]
fn eight(row: &Row, x: usize) -> u64 {
    row[x..]
        .first_chunk()
        .map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// The shades of eight pixels of an object.
#[inline(always)]
fn shade_object(pixels: u64, palette: u8) -> u64 {
    let (low, high) = (pixels & ONES, pixels >> 1 & ONES);
    let shade = |colour: u8| u64::from(palette >> (2 * colour) & 3);
    (low & !high) * shade(1) + (high & !low) * shade(2) + (low & high) * shade(3)
}
