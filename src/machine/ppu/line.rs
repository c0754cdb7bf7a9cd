//! Mode 3 all at once, for a line during which nothing changes: its length and its pixels.
//!
//! Both are what the pipeline would give. Positions are as in OAM, and a `u64` is eight pixels.

use super::Ppu;
use super::objects::{Attributes, MOST_ON_A_LINE, Object};
use super::pipeline::{FETCH_DOTS, LAST_READ, LEFT, RIGHT, WX_AT_LINE_END, opaque};
use super::registers::{Control, Settings};
use super::screen::Row;
use super::video_ram::{ONES, VideoRam};

/// The palette that changes nothing.
const IDENTITY: u8 = 0xE4;

/// The tiles that a line can touch.
const TILES_ON_A_LINE: usize = 21;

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
    #[inline(always)]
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
        let row = self.screen.row(self.line);
        let neighbours = [0, RIGHT].map(|x| (x, eight(row, x)));
        self.draw_background();
        if self.settings.has(Control::OBJECTS) && !self.objects.picked().is_empty() {
            self.draw_objects();
        } else {
            self.shade_background();
        }
        for (x, pixels) in neighbours {
            set_eight(self.screen.row(self.line), x, pixels);
        }
    }

    /// Draws the colours of the background and the window.
    #[inline(always)]
    fn draw_background(&mut self) {
        let line_break = self.line_break();
        let (row, settings) = (self.screen.row(self.line), &self.settings);
        if let Break::Window(_) = line_break {
            self.window_row = self.window_row.wrapping_add(1);
        }
        if !settings.has(Control::BACKGROUND) {
            return row.fill(0);
        }
        if !matches!(line_break, Break::Window(..=LEFT)) {
            let y = settings.scy.wrapping_add(self.line);
            let map = &self.vram.bytes[settings.map_row(false, y)..][..32];
            let mut twice = [0; 64];
            twice[..32].copy_from_slice(map);
            twice[32..].copy_from_slice(map);
            let tiles = &twice[usize::from(settings.scx / 8)..][..TILES_ON_A_LINE];
            let pixels = &mut row[usize::from(LEFT - (settings.scx & 7))..][..8 * TILES_ON_A_LINE];
            draw_tiles(pixels, tiles, y, settings, &self.vram);
        }
        match line_break {
            Break::None => {}
            Break::Window(x) => {
                let tiles = &self.vram.bytes[settings.map_row(true, self.window_row)..];
                draw_tiles(
                    &mut row[x.into()..],
                    tiles,
                    self.window_row,
                    settings,
                    &self.vram,
                );
            }
            Break::Gap(x) => {
                row.copy_within(usize::from(x)..RIGHT.into(), usize::from(x) + 1);
                row[usize::from(x)] = 0;
            }
        }
    }

    /// Turns the line's colours into shades. Comparisons, unlike a table, compile to vector code.
    #[inline(always)]
    fn shade_background(&mut self) {
        let palette = self.settings.palettes[0];
        if palette != IDENTITY {
            let [a, b, c, d] = [0, 2, 4, 6].map(|shift| palette >> shift & 3);
            for pixel in &mut self.screen.row(self.line)[LEFT.into()..RIGHT.into()] {
                let when = |colour, shade| if *pixel == colour { shade } else { 0 };
                *pixel = when(0, a) | when(1, b) | when(2, c) | when(3, d);
            }
        }
    }

    /// Shades the background and lays the objects over it.
    #[inline(always)]
    fn draw_objects(&mut self) {
        // Which pixels show depends on the background's colours, so it is settled first.
        let mut layers = [(0, 0); MOST_ON_A_LINE];
        // Pixels that objects of higher priority have taken, from the last one's position on.
        let (mut taken, mut last_x) = (0_u64, 0);
        for (layer, &object) in layers.iter_mut().zip(self.objects.picked()) {
            let (pixels, attributes) = self.object_pixels(object);
            taken = taken.unbounded_shr(8 * u32::from(object.x - last_x));
            last_x = object.x;
            let mut shown = opaque(pixels) & !taken;
            taken |= shown;
            if attributes.contains(Attributes::BEHIND) {
                shown &= !opaque(eight(self.screen.row(self.line), object.x));
            }
            let second = attributes.contains(Attributes::SECOND_PALETTE);
            let shades = shade_object(pixels, self.settings.palettes[1 + usize::from(second)]);
            *layer = (shown, shades & shown);
        }
        self.shade_background();
        let row = self.screen.row(self.line);
        for (&(shown, shades), object) in layers.iter().zip(self.objects.picked()) {
            set_eight(row, object.x, eight(row, object.x) & !shown | shades);
        }
    }

    #[inline(always)]
    fn object_pixels(&self, object: Object) -> (u64, Attributes) {
        let (tile, attributes) = self.objects.tile_and_attributes(object);
        let row = object.tile_row(tile, attributes, self.line, self.settings.object_height());
        let pixels = self.vram.rows[row % 8][row / 8];
        match attributes.contains(Attributes::FLIP_X) {
            true => (pixels.swap_bytes(), attributes),
            false => (pixels, attributes),
        }
    }
}

/// Draws pixel row `y` of as many of `tiles` as fit.
#[inline(always)]
fn draw_tiles(pixels: &mut [u8], tiles: &[u8], y: u8, settings: &Settings, vram: &VideoRam) {
    let first = settings.first_tile();
    let rows = &vram.rows[usize::from(y & 7)][first.into()..][..256];
    for (pixels, tile) in pixels.as_chunks_mut().0.iter_mut().zip(tiles) {
        *pixels = rows[usize::from(tile ^ first)].to_le_bytes();
    }
}

/// The pixels from `x` on: none, past the row's end.
#[inline(always)]
fn eight(row: &Row, x: u8) -> u64 {
    let bytes = row.get(x.into()..).and_then(<[u8]>::first_chunk);
    bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

#[inline(always)]
fn set_eight(row: &mut Row, x: u8, pixels: u64) {
    if let Some(bytes) = row.get_mut(x.into()..).and_then(<[u8]>::first_chunk_mut) {
        *bytes = pixels.to_le_bytes();
    }
}

/// The shades of eight pixels of an object.
#[inline(always)]
fn shade_object(pixels: u64, palette: u8) -> u64 {
    let (low, high) = (pixels & ONES, pixels >> 1 & ONES);
    let shade = |colour: u8| u64::from(palette >> (2 * colour) & 3);
    (low & !high) * shade(1) + (high & !low) * shade(2) + (low & high) * shade(3)
}
