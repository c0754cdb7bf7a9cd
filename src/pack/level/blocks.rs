//! Packs the cells that can crumble, be broken or be unlocked, and those of conditional layers, for
//! `terrain/blocks.asm`.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::map;
use super::tileset::{Entry, Tileset};
use crate::engine::abi::{BANK_BYTES, Bit, BlockEntry, CHUNK_SIDE, END_OF_BLOCKS};
use crate::engine::{Field, Word};
use crate::pack::emit::Program;
use crate::pack::limits::Limits;
use crate::pack::scripts::LevelScripts;
use crate::project::{Block, CELL, Diagnostic, Level, TileKind};

const LOCKS: usize = 64;
const BREAKABLES: usize = 960;
/// A cell is cleared in each frame, so the largest lock takes half a second to open.
const LOCK_CELLS: usize = 32;

/// For each chunk's row and column, the lists of its rows and, from `CHUNK_SIDE` on, of its columns.
type Lists = BTreeMap<[usize; 2], BTreeMap<usize, Vec<(BlockEntry, u8)>>>;

/// Hands out the bits of `wOpened`: first the locks', then the breakables'.
#[derive(Default)]
pub(super) struct Bits {
    /// Each lock has a name by which a save knows it within its level.
    pub locks: Vec<String>,
    /// The conditions of layers count among these.
    pub breakables: usize,
    pub layers: HashMap<u8, Bit>,
}

impl Bits {
    pub fn lock(&mut self, name: String) -> Bit {
        self.locks.push(name);
        Bit::at("0", self.locks.len() - 1)
    }

    fn breakable(&mut self) -> Bit {
        self.breakables += 1;
        Bit::at("LOCK_BYTES", self.breakables - 1)
    }

    pub fn check(&self, level: &Level, limits: &mut Limits) {
        for (what, used, limit) in [
            ("locks in a level", self.locks.len(), LOCKS),
            (
                "breakable tiles and layers' conditions in a level",
                self.breakables,
                BREAKABLES,
            ),
        ] {
            if used > 0 {
                limits.count(what, &level.place, used, limit, "use fewer");
            }
        }
    }
}

/// Packs the level's blocks, and gives the label of their directory.
pub(super) fn pack(
    level: &Level,
    tileset: &Tileset,
    bits: &mut Bits,
    scripts: &mut LevelScripts,
    program: &mut Program,
    limits: &mut Limits,
) -> String {
    let mut lists = list_blocks(level, tileset, bits, limits);
    for (index, layer) in level.conditional_layers.iter().enumerate() {
        let condition = scripts.condition(Some(&layer.condition));
        let bit = (bits.layers.get(&condition).cloned()).unwrap_or_else(|| bits.breakable());
        for (&(cell, _), tile) in layer.cells.iter().zip(tileset.layer_entries(index)) {
            list_cell(
                &mut lists,
                [cell % level.width, cell / level.width],
                &bit,
                tile,
            );
        }
        bits.layers.insert(condition, bit);
    }
    let address = |label: String, is_there: bool| Word(if is_there { label } else { "0".into() });
    let mut source = map::directory(level, |[x, y], entry| {
        entry.record(&address(
            format!(".chunk{y}_{x}"),
            lists.contains_key(&[y, x]),
        ));
    });
    let (mut bytes, has_colour) = (map::directory_bytes(level), program.consoles.has_colour());
    for ([y, x], lines) in &lists {
        let label = |line: usize| format!(".line{y}_{x}_{line}");
        let table: [Word; 2 * CHUNK_SIDE] =
            std::array::from_fn(|line| address(label(line), lines.contains_key(&line)));
        source.line(format_args!(".chunk{y}_{x}"));
        source.record(&table);
        bytes += table.len() * Word::BYTES;
        for (&line, entries) in lines {
            source.line(label(line));
            for (entry, attributes) in entries {
                source.record(entry);
                if has_colour {
                    source.record(attributes);
                }
            }
            source.bytes([END_OF_BLOCKS]);
            bytes += entries.len() * (BlockEntry::BYTES + usize::from(has_colour)) + 1;
        }
    }
    let what = "bytes for breakable and lock cells and layers with `if`";
    let help = "use fewer such cells, or keep them closer together";
    limits.refuse_past(what, &level.place, bytes, BANK_BYTES, help);
    map::place_directory(source, program)
}

fn list_blocks(level: &Level, tileset: &Tileset, bits: &mut Bits, limits: &mut Limits) -> Lists {
    let mut lists = Lists::new();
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
            let cell = [start % level.width, start / level.width];
            let [column, row] = [0, 1].map(|axis| cell[axis] as i32 + level.origin[axis]);
            bits.lock(format!("lock {column},{row}"))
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
            let bit = match &shared {
                Some(bit) => bit,
                None => bits_by_tile.entry(tile).or_insert_with(|| bits.breakable()),
            };
            let around = || {
                backdrop
                    .get(&phase(level, cell))
                    .copied()
                    .unwrap_or(tileset.air())
            };
            let leaves = covers.map_or_else(around, |tile| tileset.backdrop(tile));
            list_cell(&mut lists, [x, y], bit, leaves);
        }
    }
    lists
}

/// Lists a cell, which shows `tile` while `bit` is set, with its row and with its column.
fn list_cell(lists: &mut Lists, [x, y]: [usize; 2], bit: &Bit, tile: Entry) {
    let chunk = lists
        .entry([y / CHUNK_SIDE + 1, x / CHUNK_SIDE + 1])
        .or_default();
    for (line, along) in [(y % CHUNK_SIDE, x), (CHUNK_SIDE + x % CHUNK_SIDE, y)] {
        chunk.entry(line).or_default().push((
            BlockEntry {
                place: (along * 8) as u8,
                bit: bit.clone(),
                tile: tile.number,
            },
            tile.attributes,
        ));
    }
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

/// For each phase, the open tile or water that is most common around a group.
fn backdrop(level: &Level, group: &[usize], tileset: &Tileset) -> BTreeMap<usize, Entry> {
    let mut counts = BTreeMap::<(usize, Entry), usize>::new();
    let around = group
        .iter()
        .flat_map(|&cell| neighbours(level, cell, level.grid));
    for cell in around.filter(|&cell| level.kind_of(cell).is_backdrop()) {
        *counts
            .entry((phase(level, cell), tileset.entry(cell)))
            .or_default() += 1;
    }
    // The last for a phase wins: the commonest, and of those the first in the tileset.
    let mut ranked = Vec::from_iter(counts.into_iter().rev());
    ranked.sort_by_key(|&(_, count)| count);
    let mut backdrop = BTreeMap::new();
    backdrop.extend(ranked.into_iter().map(|(entry, _)| entry));
    backdrop
}
