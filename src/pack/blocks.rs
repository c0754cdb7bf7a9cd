//! Packs the cells that can be broken or unlocked, for `terrain/blocks.asm`.

use std::collections::{BTreeMap, HashSet};

use super::limits::Limits;
use super::map::{DIRECTORY_ROW_BYTES, SIDE, chunks_for};
use super::tiles::{AIR, Tileset};
use crate::project::{Level, TileKind};

const LOCKS: usize = 64;
const BREAKABLES: usize = 960;
/// The engine's queue of cells to clear holds 63. A lock adds one, and one for each side that its
/// cells share, which is 52 at most.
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
            ("breakable cells in a level", self.breakables, BREAKABLES),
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
    for start in 0..level.cells.len() {
        let kind = level.kind_of(start);
        if !matches!(kind, TileKind::Breakable | TileKind::Lock) || seen.contains(&start) {
            continue;
        }
        let (group, leaves) = group(level, start, tileset, &mut seen);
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
            let [byte, mask] = shared.unwrap_or_else(|| bits.breakable());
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
    let mend = "use fewer breakable and lock cells, or keep them closer together";
    limits.refuse_past(
        "bytes for breakable and lock cells",
        &level.place,
        bank.len(),
        BANK.len(),
        mend,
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

/// The connected cells of one kind, and the open tile that is most common around them.
fn group(
    level: &Level,
    start: usize,
    tileset: &Tileset,
    seen: &mut HashSet<usize>,
) -> (Vec<usize>, u8) {
    let (mut cells, mut around) = (vec![start], BTreeMap::<u8, usize>::new());
    seen.insert(start);
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        let (x, y) = (cell % level.width, cell / level.width);
        let neighbours = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        for (x, y) in neighbours
            .into_iter()
            .filter(|&(x, y)| x < level.width && y < level.height)
        {
            let other = y * level.width + x;
            match level.kind_of(other) {
                TileKind::Open => *around.entry(tileset.number(other)).or_default() += 1,
                kind if kind == level.kind_of(start) && seen.insert(other) => cells.push(other),
                _ => {}
            }
        }
        next += 1;
    }
    let commonest = around.into_iter().rev().max_by_key(|&(_, count)| count);
    (cells, commonest.map_or(AIR, |(tile, _)| tile))
}
