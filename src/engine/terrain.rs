//! A level's cells, read from the ROM. `terrain/map.asm` describes how they lie there.

use super::abi::{CHUNK_SIDE, DIRECTORY_ROW_BYTES, MAP_ORIGIN};
use super::{HitBox, Layout, rom_offset};

pub(crate) const CELL: i32 = 8;
/// The side of the ring and of a chunk, in cells.
pub(crate) const SIDE: i32 = CHUNK_SIDE as i32;

/// What a cell is to a body that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open,
    /// It can be stood on, and passed from below.
    Floor,
    /// A slope's top lies `drop` pixels down at its high side, and a pixel lower every `run` pixels.
    Slope {
        rises: bool,
        drop: i32,
        run: i32,
    },
    Solid,
}

impl Ground {
    /// Whether no body can be at a pixel of the map that lies in such a cell.
    pub(crate) fn blocks(self, [x, y]: [i32; 2]) -> bool {
        let [x, y] = [x, y].map(|at| at.rem_euclid(CELL));
        match self {
            Self::Open | Self::Floor => false,
            Self::Slope { rises, drop, run } => {
                y >= drop + if rises { CELL - 1 - x } else { x } / run
            }
            Self::Solid => true,
        }
    }
}

/// A level as it starts.
pub(crate) struct Terrain<'a> {
    rom: &'a [u8],
    directory: &'a [u8],
    /// These two are as in a [`LevelLayout`](super::LevelLayout).
    thresholds: [u8; 4],
    gentle: Option<[[u8; 2]; 2]>,
    /// The map's width and height in pixels.
    size: [i32; 2],
}

impl<'a> Terrain<'a> {
    pub(crate) fn find(layout: &Layout, rom: &'a [u8], level: usize) -> Option<Self> {
        let level = layout.level_layouts.get(level)?;
        Some(Self {
            rom,
            directory: rom.get(level.directory..)?,
            thresholds: level.thresholds,
            gentle: level.gentle,
            size: level.size.map(i32::from),
        })
    }

    pub(crate) fn ground(&self, tile: u8) -> Ground {
        let passed = |firsts: &[u8]| firsts.iter().filter(|&&first| tile >= first).count();
        let slope = |way: usize| {
            let half = self.gentle.map_or(0, |gentle| passed(&gentle[way]));
            let (drop, run) = [(0, 1), (0, 2), (CELL / 2, 2)][half];
            let rises = way == 0;
            Ground::Slope { rises, drop, run }
        };
        match passed(&self.thresholds) {
            0 => Ground::Open,
            1 => Ground::Floor,
            4 => Ground::Solid,
            range => slope(range - 2),
        }
    }

    /// Whether a box lies in the map and overlaps nothing.
    pub(crate) fn is_free(&self, HitBox { x, y, w, h }: HitBox) -> bool {
        let is_open =
            |pixel| (self.tile(pixel)).is_some_and(|tile| !self.ground(tile).blocks(pixel));
        let [width, height] = self.size;
        (x >= 0 && x + w <= width && y >= 0 && y + h <= height)
            && (y..y + h).all(|y| (x..x + w).all(|x| is_open([x, y])))
    }

    /// The tile at a pixel of the map.
    pub(crate) fn tile(&self, pixel: [i32; 2]) -> Option<u8> {
        self.cell(pixel, 0)
    }

    /// Its attributes, which only a game with colour has.
    pub(crate) fn attributes(&self, pixel: [i32; 2]) -> Option<u8> {
        self.cell(pixel, SIDE * SIDE)
    }

    fn cell(&self, pixel: [i32; 2], offset: i32) -> Option<u8> {
        let [column, row] = pixel.map(|at| (at + MAP_ORIGIN) / CELL);
        let entry = row / SIDE * DIRECTORY_ROW_BYTES as i32 + column / SIDE * 2;
        let &[bank, high] = self.directory.get(entry as usize..)?.first_chunk()?;
        let chunk = (self.rom).get(rom_offset(bank.into(), u16::from(high) << 8)..)?;
        chunk
            .get((offset + row % SIDE * SIDE + column % SIDE) as usize)
            .copied()
    }
}
