//! A level's cells, read from the ROM. `constants.inc` and `terrain/map.asm` describe them.

use super::layout::in_bank;
use super::{HitBox, Layout, MAP_ORIGIN};

pub(crate) const CELL: i32 = 8;
/// The side of the ring and of a chunk, in cells.
pub(crate) const SIDE: i32 = 32;
const DIRECTORY_ROW_BYTES: i32 = 64;
const SCREEN_W: i32 = 160;

/// What a cell is to a body that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open,
    /// It can be stood on, and passed from below.
    Floor,
    SlopeUp,
    SlopeDown,
    Solid,
}

impl Ground {
    /// Whether no body can be at a pixel of the map that lies in such a cell.
    pub(crate) fn blocks(self, [x, y]: [i32; 2]) -> bool {
        let [x, y] = [x, y].map(|at| at.rem_euclid(CELL));
        match self {
            Self::Open | Self::Floor => false,
            Self::SlopeUp => x + y >= CELL - 1,
            Self::SlopeDown => y >= x,
            Self::Solid => true,
        }
    }
}

/// A level as it starts.
pub(crate) struct Terrain<'a> {
    rom: &'a [u8],
    directory: &'a [u8],
    /// The first tile of each `Ground` after `Open`.
    thresholds: [u8; 4],
    /// In pixels.
    size: [i32; 2],
}

impl<'a> Terrain<'a> {
    pub(crate) fn find(layout: &Layout, rom: &'a [u8], level: usize) -> Option<Self> {
        let at = &layout.at;
        let bank = *rom.get(usize::from(at.level_banks) + level)?;
        let field = |address| in_bank(rom, bank, address);
        let &[floor, _one_way, up, down, solid] = field(at.thresholds)?.first_chunk()?;
        let &[camera_x, _camera_y, bottom] = field(at.extent)?.as_chunks().0.first_chunk()?;
        let [camera_x, bottom] = [camera_x, bottom].map(|word| i32::from(u16::from_le_bytes(word)));
        Some(Self {
            rom,
            directory: field(at.directory)?,
            thresholds: [floor, up, down, solid],
            size: [camera_x + SCREEN_W - MAP_ORIGIN, bottom - MAP_ORIGIN],
        })
    }

    pub(crate) fn ground(&self, tile: u8) -> Ground {
        use Ground::*;
        let passed = self.thresholds.iter().filter(|&&first| tile >= first);
        [Open, Floor, SlopeUp, SlopeDown, Solid][passed.count()]
    }

    /// Whether a box lies in the map and overlaps nothing.
    pub(crate) fn is_free(&self, HitBox { x, y, w, h }: HitBox) -> bool {
        let is_open =
            |pixel| (self.tile(pixel)).is_some_and(|tile| !self.ground(tile).blocks(pixel));
        let [width, height] = self.size;
        (x >= 0 && x + w <= width && y >= 0 && y + h <= height)
            && (y..y + h).all(|y| (x..x + w).all(|x| is_open([x, y])))
    }

    fn tile(&self, pixel: [i32; 2]) -> Option<u8> {
        let [column, row] = pixel.map(|at| (at + MAP_ORIGIN) / CELL);
        let entry = row / SIDE * DIRECTORY_ROW_BYTES + column / SIDE * 2;
        let &[bank, high] = self.directory.get(entry as usize..)?.first_chunk()?;
        let chunk = in_bank(self.rom, bank, u16::from(high) << 8)?;
        chunk
            .get((row % SIDE * SIDE + column % SIDE) as usize)
            .copied()
    }
}
