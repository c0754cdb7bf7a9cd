//! Cuts maps into chunks of 32x32 cells, keeps each different one once, and fills banks with them.

use std::collections::HashMap;

use super::program::Program;
use super::tiles::{AIR, Tileset, WALL};
use crate::project::Level;

pub(super) const SIDE: usize = 32;
const CHUNK_BYTES: usize = SIDE * SIDE;
const CHUNKS_PER_BANK: usize = 16;
const FIRST_BANK: usize = 1;
pub(super) const DIRECTORY_ROW_BYTES: usize = 64;
/// How far the ring can reach past the map's last cell.
const OVERHANG: usize = 8;

type Chunk = [u8; CHUNK_BYTES];

/// How many chunks hold a side of a map, with what surrounds it.
pub(super) fn chunks_for(cells: usize) -> usize {
    1 + (cells + OVERHANG).div_ceil(SIDE)
}

/// The chunks of all levels.
#[derive(Default)]
pub(super) struct Chunks {
    bytes: Vec<u8>,
    known: HashMap<Chunk, usize>,
}

impl Chunks {
    /// Adds a level with what surrounds it, and gives its directory: a bank and a high address for
    /// each chunk.
    pub fn add(&mut self, level: &Level, tileset: &Tileset) -> Vec<u8> {
        // The map starts at the second chunk each way.
        let tile = |x: usize, y: usize| {
            let (column, row) = (x.wrapping_sub(SIDE), y.wrapping_sub(SIDE));
            match (column < level.width, row < level.height) {
                (false, _) => WALL,
                (true, false) => AIR,
                (true, true) => tileset.number(row * level.width + column),
            }
        };
        let [across, down] = [level.width, level.height].map(chunks_for);
        let mut directory = Vec::new();
        for y in 0..down {
            directory.resize(y * DIRECTORY_ROW_BYTES, 0);
            for x in 0..across {
                let chunk =
                    std::array::from_fn(|at| tile(x * SIDE + at % SIDE, y * SIDE + at / SIDE));
                directory.extend(self.place(chunk));
            }
        }
        directory
    }

    fn place(&mut self, chunk: Chunk) -> [u8; 2] {
        let index = *self.known.entry(chunk).or_insert_with(|| {
            self.bytes.extend(chunk);
            self.bytes.len() / CHUNK_BYTES - 1
        });
        let address = 0x4000 + index % CHUNKS_PER_BANK * CHUNK_BYTES;
        [
            (FIRST_BANK + index / CHUNKS_PER_BANK) as u8,
            (address >> 8) as u8,
        ]
    }

    pub fn banks(&self) -> usize {
        self.known.len().div_ceil(CHUNKS_PER_BANK)
    }

    pub fn write(self, program: &mut Program) {
        for (bank, bytes) in (FIRST_BANK..).zip(self.bytes.chunks(CHUNKS_PER_BANK * CHUNK_BYTES)) {
            program.data.line(format_args!(
                "SECTION \"Chunks {bank}\", ROMX[$4000], BANK[{bank}]"
            ));
            program
                .data
                .line(format_args!("\tINCBIN \"game/chunks{bank}.bin\""));
            program.file(format_args!("chunks{bank}.bin"), bytes);
        }
    }
}
