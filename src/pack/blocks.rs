//! Packs the cells that can be broken or unlocked, for `terrain/blocks.asm`.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::limits::Limits;
use super::map::{DIRECTORY_ROW_BYTES, SIDE, chunks_for};
use super::tiles::{AIR, Tileset};
use crate::project::{Block, CELL, Diagnostic, Level, TileKind};

const LOCKS: usize = 64;
const BREAKABLES: usize = 960;
/// A cell is cleared in each frame, so the largest lock takes half a second to open.
const LOCK_CELLS: usize = 32;
const BANK: std::ops::Range<usize> = 0x4000..0x8000;
const END_OF_LIST: u8 = 1;

/// Hands out the bits of `wOpened`: first the locks', then the breakables'.
#[derive(Default)]
pub(super) struct Bits {
    locks: usize,
    breakables: usize,
}

impl Bits {
    /// A byte's index and a mask.
    pub fn lock(&mut self) -> [u8; 2] {
        self.locks += 1;
        bit(self.locks - 1)
    }

    fn breakable(&mut self) -> [u8; 2] {
        self.breakables += 1;
        bit(LOCKS + self.breakables - 1)
    }

    pub fn check(&self, level: &Level, limits: &mut Limits) {
        for (what, used, limit) in [
            ("locks in a level", self.locks, LOCKS),
            ("breakable tiles in a level", self.breakables, BREAKABLES),
        ] {
            if used > 0 {
                limits.count(what, &level.place, used, limit, "use fewer");
            }
        }
    }
}

fn bit(index: usize) -> [u8; 2] {
    [(index / 8) as u8, 1 << (index % 8)]
}

/// The level's bank of blocks.
pub(super) fn pack(
    level: &Level,
    tileset: &Tileset,
    bits: &mut Bits,
    limits: &mut Limits,
) -> Vec<u8> {
    // By chunk, and then by row or, from SIDE on, by column.
    let mut lists: BTreeMap<[usize; 2], BTreeMap<usize, Vec<u8>>> = BTreeMap::new();
    let mut seen = HashSet::new();
    let mut bits_by_tile = HashMap::new();
    for &start in level.blocks.keys() {
        if seen.contains(&start) {
            continue;
        }
        let (kind, group) = (level.kind_of(start), group(level, start, &mut seen));
        let backdrop = backdrop(level, &group, tileset);
        let shared = (kind == TileKind::Lock).then(|| {
            let place = level
                .place
                .cell((start % level.width) as i32, (start / level.width) as i32);
            limits.refuse_past(
                "cells in one lock",
                &place,
                group.len(),
                LOCK_CELLS,
                "make it smaller, with solid tiles around it",
            );
            bits.lock()
        });
        for cell in group {
            let [x, y] = [cell % level.width, cell / level.width];
            let Block {
                tile,
                covers,
                hides_a_kind,
            } = level.blocks[&cell];
            if hides_a_kind {
                let message = "this block covers a tile with a kind, and will leave an open cell in its place";
                let warning = Diagnostic::warning(
                    level.place.pixel(x as i32 * CELL, y as i32 * CELL),
                    message,
                );
                limits.report(warning.help("put the block beside that tile"));
            }
            let own = || *bits_by_tile.entry(tile).or_insert_with(|| bits.breakable());
            let [byte, mask] = shared.unwrap_or_else(own);
            let around = || backdrop.get(&phase(level, cell)).copied().unwrap_or(AIR);
            let leaves = covers.map_or_else(around, |tile| tileset.open_number(tile));
            let chunk = lists.entry([y / SIDE + 1, x / SIDE + 1]).or_default();
            for (line, along) in [(y % SIDE, x), (SIDE + x % SIDE, y)] {
                chunk
                    .entry(line)
                    .or_default()
                    .extend([(along * 8) as u8, byte, mask, leaves]);
            }
        }
    }

    let mut bank = vec![0; chunks_for(level.height) * DIRECTORY_ROW_BYTES];
    for ([y, x], lines) in lists {
        let table = append(&mut bank, y * DIRECTORY_ROW_BYTES + 2 * x, &[0; 4 * SIDE]);
        for (line, entries) in lines {
            append(
                &mut bank,
                table + 2 * line,
                &[&entries[..], &[END_OF_LIST]].concat(),
            );
        }
    }
    let help = "use fewer breakable and lock cells, or keep them closer together";
    limits.refuse_past(
        "bytes for breakable and lock cells",
        &level.place,
        bank.len(),
        BANK.len(),
        help,
    );
    bank
}

/// Adds bytes, writes their address at `pointer`, and gives where they start.
fn append(bank: &mut Vec<u8>, pointer: usize, bytes: &[u8]) -> usize {
    let start = bank.len();
    bank[pointer..pointer + 2].copy_from_slice(&((BANK.start + start) as u16).to_le_bytes());
    bank.extend(bytes);
    start
}

/// Whether the opening of a cell can spread to its neighbours.
pub(super) fn has_large(level: &Level) -> bool {
    let mut tiles = HashSet::new();
    level.has(TileKind::Lock) || !level.blocks.values().all(|block| tiles.insert(block.tile))
}

/// The cells that lie some way across or down from one.
fn neighbours(
    level: &Level,
    cell: usize,
    [across, down]: [usize; 2],
) -> impl Iterator<Item = usize> {
    let (x, y) = (cell % level.width, cell / level.width);
    let places = [
        (x.wrapping_sub(across), y),
        (x + across, y),
        (x, y.wrapping_sub(down)),
        (x, y + down),
    ];
    (places.into_iter())
        .filter(|&(x, y)| x < level.width && y < level.height)
        .map(|(x, y)| y * level.width + x)
}

/// The connected cells of one kind.
fn group(level: &Level, start: usize, seen: &mut HashSet<usize>) -> Vec<usize> {
    let (mut cells, mut next) = (vec![start], 0);
    seen.insert(start);
    while let Some(&cell) = cells.get(next) {
        let is_new =
            |&other: &usize| level.kind_of(other) == level.kind_of(start) && seen.insert(other);
        cells.extend(neighbours(level, cell, [1, 1]).filter(is_new));
        next += 1;
    }
    cells
}

/// Numbers the places that a cell can have within one of the map's tiles.
fn phase(level: &Level, cell: usize) -> usize {
    let [across, down] = level.grid;
    cell / level.width % down * across + cell % level.width % across
}

/// For each phase, the open tile that is most common around a group.
fn backdrop(level: &Level, group: &[usize], tileset: &Tileset) -> BTreeMap<usize, u8> {
    let mut counts = BTreeMap::<(usize, u8), usize>::new();
    let around = group
        .iter()
        .flat_map(|&cell| neighbours(level, cell, level.grid));
    for cell in around.filter(|&cell| level.kind_of(cell) == TileKind::Open) {
        *counts
            .entry((phase(level, cell), tileset.number(cell)))
            .or_default() += 1;
    }
    // The last for a phase wins: the commonest, and of those the first in the tileset.
    let mut ranked = Vec::from_iter(counts.into_iter().rev());
    ranked.sort_by_key(|&(_, count)| count);
    let mut backdrop = BTreeMap::new();
    backdrop.extend(ranked.into_iter().map(|(entry, _)| entry));
    backdrop
}
