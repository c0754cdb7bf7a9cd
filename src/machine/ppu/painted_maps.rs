//! A Color's two maps as pictures, so that a line of the background is only copied.
//!
//! A cell's pixel row is painted when a line first needs it, and again only after its cell, tile or
//! palette has changed. No state holds any of this.

use super::objects::Attributes;
use super::palettes::{Eight, OBJECTS, Palettes, mask};
use super::registers::DrawRegisters;
use super::video_ram::{BANK, VideoRam};

/// Where in a bank of video RAM the maps start, and how many rows of 32 cells they have together.
const MAPS: usize = 0x1800;
const ROWS: usize = 64;

/// A pixel row of a map. A mask has a byte for each cell, with the leftmost pixel in the top bit.
#[derive(Clone, Copy)]
pub(super) struct PixelRow {
    pub(super) pixels: [Eight; 32],
    /// The masks of the pixels that hide an object which is in front of the background, and one
    /// which is behind it.
    hides: [[u8; 32]; 2],
}

impl PixelRow {
    /// Returns which of the eight pixels from `x` on hide an object.
    #[inline]
    pub(super) fn hides(&self, x: u8, is_behind: bool) -> u8 {
        let (masks, cell) = (&self.hides[usize::from(is_behind)], usize::from(x / 8));
        (u16::from_be_bytes([masks[cell], masks[(cell + 1) % 32]]) << (x % 8) >> 8) as u8
    }
}

/// What is known of a row of cells.
#[derive(Clone, Copy, Default)]
struct CellRow {
    /// Each pixel row has a bit for each cell that is painted.
    painted: [u32; 8],
    /// The last change that `painted` takes account of.
    checked: u64,
    first_tile: u8,
}

/// A machine that draws no colours has empty ones.
#[derive(Clone, Default)]
pub(in crate::machine) struct PaintedMaps {
    pixel_rows: Vec<PixelRow>,
    cell_rows: Vec<CellRow>,
    /// Changes to tiles and palettes are numbered. Each has the number of its last.
    changes: u64,
    tile_changes: Vec<u64>,
    palette_changes: [u64; OBJECTS],
}

impl PaintedMaps {
    pub(super) fn new() -> Self {
        let blank = PixelRow {
            pixels: [[0; _]; _],
            hides: [[0; _]; _],
        };
        Self {
            pixel_rows: vec![blank; 8 * ROWS],
            cell_rows: vec![CellRow::default(); ROWS],
            tile_changes: vec![0; 2 * BANK / 16],
            ..Self::default()
        }
    }

    pub(in crate::machine) fn forget(&mut self) {
        self.cell_rows.fill(CellRow::default());
    }

    /// Takes note that `length` bytes of video RAM, all in one block of 16, have changed.
    #[inline]
    pub(super) fn note_write(&mut self, index: usize, length: usize) {
        if let Some(cell) = (index % BANK).checked_sub(MAPS) {
            if let Some(row) = self.cell_rows.get_mut(cell / 32) {
                row.forget(((1 << length) - 1) << (cell % 32));
            }
        } else if let Some(change) = self.tile_changes.get_mut(index / 16) {
            self.changes += 1;
            *change = self.changes;
        }
    }

    pub(super) fn note_palette(&mut self, palette: usize) {
        if let Some(change) = self.palette_changes.get_mut(palette) {
            self.changes += 1;
            *change = self.changes;
        }
    }

    #[inline]
    pub(super) fn row(&self, number: usize) -> &PixelRow {
        &self.pixel_rows[number]
    }

    /// Brings the cells that have a bit in `cells` up to date, in a pixel row of the two maps.
    #[inline(always)]
    pub(super) fn update(&mut self, number: usize, cells: u32, sources: &Sources) {
        let row = &self.cell_rows[number / 8];
        if row.checked != self.changes || row.first_tile != sources.registers.first_tile() {
            self.check(number / 8, sources);
        }
        let painted = &mut self.cell_rows[number / 8].painted[number % 8];
        let missing = cells & !*painted;
        if missing != 0 {
            *painted |= missing;
            self.paint(number, missing, sources);
        }
    }

    /// Forgets the cells of a row whose tile or palette has changed.
    #[inline(never)]
    fn check(&mut self, number: usize, sources: &Sources) {
        let (row, first_tile) = (&mut self.cell_rows[number], sources.registers.first_tile());
        let mut stale = u32::MAX;
        if row.first_tile == first_tile {
            for cell in (0..32).rev() {
                let (address, attributes) = sources.cell(number, cell, 0);
                let change =
                    self.tile_changes[address / 16].max(self.palette_changes[attributes.palette()]);
                stale = stale << 1 | u32::from(change > row.checked);
            }
        }
        row.forget(stale);
        (row.checked, row.first_tile) = (self.changes, first_tile);
    }

    #[inline(never)]
    fn paint(&mut self, number: usize, mut cells: u32, sources: &Sources) {
        let row = &mut self.pixel_rows[number];
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            let (address, attributes) = sources.cell(number / 8, cell, number as u8);
            let [low, high] = sources.vram.planes(address, attributes);
            row.pixels[cell] =
                sources.palettes.paints[attributes.palette()].apply(mask(low), mask(high));
            row.hides[0][cell] = (low | high) * u8::from(attributes.contains(Attributes::PRIORITY));
            row.hides[1][cell] = low | high;
        }
    }
}

impl CellRow {
    #[inline]
    fn forget(&mut self, cells: u32) {
        self.painted = self.painted.map(|painted| painted & !cells);
    }
}

/// Returns the number, among those of both maps, of pixel row `y` of the background or the window.
#[inline]
pub(super) fn row_number(registers: &DrawRegisters, window: bool, y: u8) -> usize {
    (registers.map_row(window, 0) - MAPS) / 4 + usize::from(y)
}

/// What the maps are painted from.
pub(super) struct Sources<'a> {
    pub(super) vram: &'a VideoRam,
    pub(super) palettes: &'a Palettes,
    pub(super) registers: &'a DrawRegisters,
}

impl Sources<'_> {
    /// Returns where in video RAM pixel row `y` of a cell is, and the cell's attributes.
    #[inline(always)]
    fn cell(&self, row: usize, cell: usize, y: u8) -> (usize, Attributes) {
        let at = MAPS + row % ROWS * 32 + cell;
        let attributes = Attributes::from_bits_retain(self.vram.bytes[BANK + at]);
        let address = (self.registers).tile_address(self.vram.bytes[at], y ^ attributes.row_flip());
        (attributes.bank() + usize::from(address), attributes)
    }
}
