//! Mode 3 all at once, for a line during which nothing changes: its length, and a DMG's pixels.
//!
//! Both are what the FIFO would give. Positions are as in OAM, and a `u64` is eight pixels.

use super::Ppu;
use super::fifo::{FETCH_DOTS, LAST_READ, LEFT, RIGHT, WX_AT_LINE_END, opaque};
use super::objects::Attributes;
use super::registers::{DrawRegisters, Lcdc};
use super::screen::Row;
use super::video_ram::{ONES, VideoRam};

/// The palette that changes nothing.
const IDENTITY: u8 = 0xE4;

/// The tiles that a line can touch.
const TILES_ON_A_LINE: usize = 21;

/// What breaks the background's run of tiles, and at which position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Break {
    None,
    Window(u8),
    /// One pixel has colour 0, where a DMG's window that is off would have started with a tile.
    Gap(u8),
}

impl Ppu {
    #[inline]
    pub(super) fn line_break(&self) -> Break {
        let registers = &self.registers;
        if !registers.wy_condition || registers.wx > WX_AT_LINE_END {
            return Break::None;
        }
        let x = registers.wx + 1;
        if registers.has(Lcdc::WINDOW_ENABLE) {
            Break::Window(x)
        } else if x.wrapping_add(registers.scx).is_multiple_of(8) && !self.hardware.is_colour() {
            Break::Gap(x)
        } else {
            Break::None
        }
    }

    /// Returns whether the window is at one of the edges that only the FIFO gets right.
    #[inline]
    pub(super) fn needs_fifo(&self) -> bool {
        match self.line_break() {
            _ if self.window_carried || self.is_reference_mode() => true,
            Break::Window(1) => self.registers.scx & 7 != 0,
            Break::Window(x) => x > WX_AT_LINE_END,
            _ => false,
        }
    }

    /// Returns the dots by which scrolling, the window and objects lengthen mode 3.
    pub(super) fn predict_delay(&self) -> u64 {
        let fine = self.registers.scx & 7;
        let line_break = self.line_break();
        let mut delay = fine;
        if let Break::Window(_) = line_break {
            delay += FETCH_DOTS;
        }
        if !self.fetches_objects() {
            return delay.into();
        }
        // The first object in each tile waits for that tile's fetch to reach its last read.
        let mut last_tile = u16::MAX;
        for object in self
            .objects
            .selected()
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
        delay.into()
    }

    /// Moves the window's line counter over lines that are not drawn.
    pub(super) fn count_window_lines(&mut self, lines: u8) {
        if let Break::Window(_) = self.line_break() {
            self.window_line = self.window_line.wrapping_add(lines);
        }
    }

    #[inline]
    pub(super) fn draw_line(&mut self) {
        self.note_object_line();
        match self.hardware.is_colour() {
            true => self.draw_colour_line(),
            false => self.draw_shaded_line(),
        }
    }

    #[inline(never)]
    fn draw_shaded_line(&mut self) {
        let row = self.screen.row(self.line);
        let neighbours = [0, RIGHT].map(|x| (x, eight(row, x)));
        self.draw_background();
        if self.registers.has(Lcdc::OBJ_ENABLE) && !self.objects.selected().is_empty() {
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
        let (row, registers) = (self.screen.row(self.line), &self.registers);
        if let Break::Window(_) = line_break {
            self.window_line = self.window_line.wrapping_add(1);
        }
        if !registers.has(Lcdc::BG_ENABLE) {
            return row.fill(0);
        }
        if !matches!(line_break, Break::Window(..=LEFT)) {
            let y = registers.scy.wrapping_add(self.line);
            let map = tile_numbers(registers, &self.vram, false, y);
            let twice = [map, map];
            let tiles = &twice.as_flattened()[usize::from(registers.scx / 8)..][..TILES_ON_A_LINE];
            let pixels = &mut row[usize::from(LEFT - (registers.scx & 7))..][..8 * TILES_ON_A_LINE];
            draw_tiles(pixels, tiles, y, registers, &self.vram);
        }
        match line_break {
            Break::None => {}
            Break::Window(x) => {
                let y = self.window_line;
                let tiles = tile_numbers(registers, &self.vram, true, y);
                draw_tiles(&mut row[x.into()..], &tiles, y, registers, &self.vram);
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
        let palette = self.registers.palettes[0];
        if palette != IDENTITY {
            let [a, b, c, d] = [0, 2, 4, 6].map(|shift| palette >> shift & 3);
            for pixel in &mut self.screen.row(self.line)[LEFT.into()..RIGHT.into()] {
                let when = |colour, shade| if *pixel == colour { shade } else { 0 };
                *pixel = when(0, a) | when(1, b) | when(2, c) | when(3, d);
            }
        }
    }

    /// Shades the background and lays the objects over it, from the one of lowest priority.
    #[inline(never)]
    fn draw_objects(&mut self) {
        let colours = *self.screen.row(self.line);
        self.shade_background();
        let (row, palettes) = (self.screen.row(self.line), self.registers.palettes);
        let height = self.registers.object_height();
        for &object in self.objects.selected().iter().rev() {
            let (tile, attributes) = self.objects.tile_and_attributes(object);
            let at = object.tile_row(tile, attributes, self.line, height);
            let mut pixels = self.vram.rows[at % 8][at / 8];
            if attributes.contains(Attributes::X_FLIP) {
                pixels = pixels.swap_bytes();
            }
            let second = attributes.contains(Attributes::OBP1);
            let mut shades = shade(pixels, palettes[1 + usize::from(second)]);
            let shown = opaque(pixels);
            // Where the background hides an object, it also hides those under that one.
            if attributes.contains(Attributes::PRIORITY) {
                let front = eight(&colours, object.x) & shown;
                shades = shades & !opaque(front) | shade(front, palettes[0]);
            }
            set_eight(row, object.x, eight(row, object.x) & !shown | shades);
        }
    }
}

/// Returns the map's row that holds pixel row `y`, counted from the first tile that it can name.
#[inline(always)]
fn tile_numbers(registers: &DrawRegisters, vram: &VideoRam, window: bool, y: u8) -> [u8; 32] {
    let map = vram.bytes.as_chunks::<32>().0[registers.map_row(window, y) / 32];
    map.map(|tile| tile ^ registers.first_tile())
}

/// Draws pixel row `y` of as many of `tiles` as fit.
#[inline(always)]
fn draw_tiles(pixels: &mut [u8], tiles: &[u8], y: u8, registers: &DrawRegisters, vram: &VideoRam) {
    let rows = &vram.rows[usize::from(y & 7)][registers.first_tile().into()..][..256];
    for (pixels, tile) in pixels.as_chunks_mut().0.iter_mut().zip(tiles) {
        *pixels = rows[usize::from(*tile)].to_le_bytes();
    }
}

/// Returns the eight pixels from `x` on, or zeros past the row's end.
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

/// Returns the shades of eight pixels. Colour 0 stays 0.
#[inline(always)]
pub(super) fn shade(pixels: u64, palette: u8) -> u64 {
    if palette | 3 == IDENTITY | 3 {
        return pixels;
    }
    let (low, high) = (pixels & ONES, pixels >> 1 & ONES);
    let shade = |colour: u8| u64::from(palette >> (2 * colour) & 3);
    (low & !high) * shade(1) + (high & !low) * shade(2) + (low & high) * shade(3)
}
