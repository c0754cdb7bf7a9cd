//! Cuts a map into chunks of 32x32 cells. The ROM holds each different chunk once, followed by its
//! attributes in a game with colour.

use super::tileset::{Entry, Tileset};
use crate::engine::Byte;
use crate::engine::abi::{CHUNK_SIDE, DIRECTORY_ROW_BYTES};
use crate::pack::emit::{Program, Purpose, Source};
use crate::project::{Level, TileKind};

const CHUNK_BYTES: usize = CHUNK_SIDE * CHUNK_SIDE;
/// How far the ring can reach past the map's last cell.
const OVERHANG: usize = 8;
const PAGE: usize = 256;

/// Packs a level's map with what surrounds it, and gives the label of its directory.
pub(super) fn pack(level: &Level, tileset: &Tileset, program: &mut Program) -> String {
    // The map starts at the second chunk each way.
    let tile = |x: usize, y: usize| {
        let (column, row) = (x.wrapping_sub(CHUNK_SIDE), y.wrapping_sub(CHUNK_SIDE));
        match (column < level.width, row < level.height) {
            (false, _) => Entry::WALL,
            (true, false) => match level.kind_at(column as i32, y as i32 - CHUNK_SIDE as i32) {
                TileKind::Open => tileset.air(),
                _ => Entry::WALL,
            },
            (true, true) => tileset.entry(row * level.width + column),
        }
    };
    let entries = directory(level, |[x, y], entry| {
        let cells: [Entry; CHUNK_BYTES] = std::array::from_fn(|at| {
            tile(
                x * CHUNK_SIDE + at % CHUNK_SIDE,
                y * CHUNK_SIDE + at / CHUNK_SIDE,
            )
        });
        let mut chunk = cells.map(|it| it.number).to_vec();
        if program.consoles.has_colour() {
            chunk.extend(cells.map(|it| it.attributes));
        }
        let label = program.aligned_blob(Purpose::Map, chunk.len(), &chunk);
        entry.record(&[Byte::bank_of(&label), Byte::page_of(&label)]);
    });
    place_directory(entries, program)
}

/// A directory in which `write_entry` writes the two bytes for the chunk at each column and row.
pub(super) fn directory(
    level: &Level,
    mut write_entry: impl FnMut([usize; 2], &mut Source),
) -> Source {
    let [across, down] = [level.width, level.height].map(chunks_for);
    let mut directory = Source::default();
    for y in 0..down {
        (0..across).for_each(|x| write_entry([x, y], &mut directory));
        directory.line(format_args!("\tds {}, 0", DIRECTORY_ROW_BYTES - 2 * across));
    }
    directory
}

/// Puts a directory, with whatever follows it, at the start of a page, and gives its label.
pub(super) fn place_directory(directory: Source, program: &mut Program) -> String {
    program.table(Purpose::Map, PAGE, directory)
}

/// The size of a level's directory.
pub(super) fn directory_bytes(level: &Level) -> usize {
    chunks_for(level.height) * DIRECTORY_ROW_BYTES
}

/// How many chunks hold a side of a map, with what surrounds it.
fn chunks_for(cells: usize) -> usize {
    1 + (cells + OVERHANG).div_ceil(CHUNK_SIDE)
}
