//! Sorts a level's tiles by kind, solid ones last, so that one comparison tells a tile's kind.

use std::collections::HashMap;

use super::numbering::{Address, Numbering, tile_limits};
use super::range::Range;
use super::stored::{Painter, Stored};
use crate::engine::abi::{SECOND_VIDEO_BANK, WALL_TILE};
use crate::pack::emit::{ByConsole, Program, Transfers};
use crate::pack::limits::Limits;
use crate::project::{CELL, Consoles, Diagnostic, Dot, Level, Tile, TileKind, TileMotion};

/// How many of the rarest tiles an error points out.
const RAREST_SHOWN: usize = 8;
const TILES: &str = "background tiles";

/// An entry is what a cell holds in the background map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub number: u8,
    pub attributes: u8,
}

impl Entry {
    pub const WALL: Self = Self {
        number: WALL_TILE,
        attributes: 0,
    };
}

/// A tile's index among the sorted ones, and a cell's attributes but for the bank.
type Use = (u32, u8);

/// Orders the cells' tiles by range, and then as the level lists them.
fn key(level: &Level, cell: usize, tile_in: impl Fn(usize) -> u32) -> usize {
    Range::of(level, cell, &tile_in) as usize * level.tiles.len() + tile_in(cell) as usize
}

pub(super) struct Tileset {
    /// The tiles are sorted by range, and then by first appearance.
    tiles: Vec<(Range, Stored)>,
    numbering: Numbering,
    cells: Vec<Use>,
    /// The same for the cells of each conditional layer.
    layers: Vec<Vec<Use>>,
    /// The same for each of the level's tiles that is open or water.
    backdrops: Vec<Option<Use>>,
    air: Use,
}

impl Tileset {
    /// Gives `None` if there are too many.
    pub fn sort(
        level: &Level,
        painter: &Painter,
        consoles: Consoles,
        limits: &mut Limits,
    ) -> Option<Self> {
        // The level's tiles are in order of first appearance already.
        let usual = |cell: usize| level.cells[cell];
        let keys = Vec::from_iter((0..level.cells.len()).map(|cell| key(level, cell, usual)));
        let layer_keys = Vec::from_iter(level.conditional_layers.iter().map(|layer| {
            let tile_in = |cell| match layer.cells.binary_search_by_key(&cell, |&(own, _)| own) {
                Ok(index) => layer.cells[index].1,
                Err(_) => usual(cell),
            };
            Vec::from_iter(
                layer
                    .cells
                    .iter()
                    .map(|&(cell, _)| key(level, cell, tile_in)),
            )
        }));
        let covered = level.blocks.values().filter_map(|block| block.covers);
        let all_keys = keys.iter().chain(layer_keys.iter().flatten()).copied();
        let mut is_used = vec![false; Range::ALL.len() * level.tiles.len()];
        all_keys
            .chain(covered.map(|tile| key(level, 0, |_| tile)))
            .for_each(|key| is_used[key] = true);

        let has_two_banks = consoles == Consoles::Cgb;
        let (mut tiles, mut known) = (Vec::new(), HashMap::new());
        let mut add = |range: Range, tile: &Tile| {
            let (stored, attributes) = painter.store(tile);
            let ways = if has_two_banks && stored.pattern.is_none() {
                4
            } else {
                1
            };
            let found = (stored.mirrorings().take(ways))
                .find_map(|(own, flips)| Some((*known.get(&(range, own))?, attributes | flips)));
            found.unwrap_or_else(|| {
                known.insert((range, stored.clone()), tiles.len() as u32);
                tiles.push((range, stored));
                (tiles.len() as u32 - 1, attributes)
            })
        };
        // What lies above and below the map must be open.
        let blank = Tile {
            dots: [Dot {
                shade: 0,
                ..level.tiles[0].dots[0]
            }; 64],
            kind: TileKind::Open,
            front: 0,
            motion: TileMotion::Still,
        };
        let air = add(
            Range::Open,
            level
                .tiles
                .iter()
                .find(|it| it.kind == TileKind::Open)
                .unwrap_or(&blank),
        );
        let count = level.tiles.len();
        let uses = Vec::from_iter((is_used.iter().enumerate()).map(|(key, is_used)| {
            is_used.then(|| add(Range::ALL[key / count], &level.tiles[key % count]))
        }));
        let uses_of =
            |keys: Vec<usize>| Vec::from_iter(keys.into_iter().filter_map(|key| uses[key]));
        let cells = uses_of(keys);

        let limit = *tile_limits(consoles).end();
        limits.note(TILES, &level.place, tiles.len(), limit);
        if tiles.len() > limit {
            limits.report(too_many(level, &cells, tiles.len(), consoles));
            return None;
        }
        Some(Self {
            numbering: Numbering::new(&Vec::from_iter(tiles.iter().map(|it| it.0)), has_two_banks),
            tiles,
            cells,
            layers: layer_keys.into_iter().map(uses_of).collect(),
            backdrops: (0..count as u32)
                .map(|tile| uses[key(level, 0, |_| tile)])
                .collect(),
            air,
        })
    }

    pub fn sprite_room(&self) -> usize {
        self.numbering.sprite_room
    }

    fn entry_for(&self, (index, attributes): Use) -> Entry {
        let Address {
            number,
            is_in_second_bank,
        } = self.numbering.addresses[index as usize];
        Entry {
            number,
            attributes: attributes | (u8::from(is_in_second_bank) * SECOND_VIDEO_BANK),
        }
    }

    pub fn entry(&self, cell: usize) -> Entry {
        self.entry_for(self.cells[cell])
    }

    /// This is what lies above and below the map.
    pub fn air(&self) -> Entry {
        self.entry_for(self.air)
    }

    /// Gives the entry for each cell of a conditional layer.
    pub fn layer_entries(&self, layer: usize) -> impl Iterator<Item = Entry> {
        self.layers[layer].iter().map(|&it| self.entry_for(it))
    }

    /// Gives the entry for one of the level's tiles that a block covers.
    pub fn backdrop(&self, tile: u32) -> Entry {
        self.entry_for(self.backdrops[tile as usize].expect("it is covered"))
    }

    /// The number from which tiles are in a range or a later one.
    pub fn first(&self, range: Range) -> u8 {
        let index = self.tiles.partition_point(|&(own, _)| own < range);
        (self.numbering.addresses.get(index)).map_or(self.numbering.end, |it| it.number)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (&Stored, Address)> {
        (self.tiles.iter().map(|it| &it.1)).zip(self.numbering.addresses.iter().copied())
    }

    /// Has a list load the tiles.
    pub fn load(&self, list: &mut Transfers, program: &mut Program) {
        let mut runs: [Vec<(u16, ByConsole)>; 2] = Default::default();
        for (tile, address) in self.tiles() {
            let (runs, at) = (
                &mut runs[usize::from(address.is_in_second_bank)],
                address.in_bank(),
            );
            if runs
                .last()
                .is_none_or(|(first, bytes)| first + bytes[0].len() as u16 != at)
            {
                runs.push((at, Default::default()));
            }
            let run = &mut runs.last_mut().expect("there is one now").1;
            run.iter_mut()
                .zip(tile.steps[0].0)
                .for_each(|(run, bytes)| run.extend(bytes));
        }
        let [first, second] = runs;
        first
            .iter()
            .for_each(|(at, bytes)| list.add_by_console(*at, bytes, program));
        list.add_to_second_bank(
            &Vec::from_iter(second.into_iter().map(|(at, [_, bytes])| (at, bytes))),
            program,
        );
    }
}

/// Counts a level's tiles as video memory would hold them, unless its colours do not fit.
pub(in crate::pack) fn count_tiles(level: &Level, consoles: Consoles) -> Option<usize> {
    let mut limits = Limits::default();
    Tileset::sort(
        level,
        &Painter::new(level, consoles, &mut limits)?,
        consoles,
        &mut limits,
    );
    limits.finish().0.iter().find_map(|usage| usage.of(TILES))
}

/// Says where the tiles are that the fewest cells show, since those are the easiest to give up.
fn too_many(level: &Level, cells: &[Use], count: usize, consoles: Consoles) -> Diagnostic {
    let mut uses = vec![(0, usize::MAX); count];
    for (cell, &(place, _)) in cells.iter().enumerate() {
        let (count, first) = &mut uses[place as usize];
        (*count, *first) = (*count + 1, cell.min(*first));
    }
    uses.retain(|&(count, _)| count > 0);
    uses.sort_unstable();
    uses.truncate(RAREST_SHOWN);
    let pixel = |&(_, cell): &(usize, usize)| {
        let [x, y] = [cell % level.width, cell / level.width].map(|cell| cell as i32 * CELL);
        format!("({x}, {y})")
    };
    let describe = |tiles: &[(usize, usize)]| {
        let pixels = Vec::from_iter(tiles.iter().map(pixel)).join(", ");
        match tiles[0].0 {
            1 => format!("used once, at the pixels {pixels}"),
            times => format!("used {times} times, first at the pixels {pixels}"),
        }
    };
    let rarest: Vec<String> = uses.chunk_by(|a, b| a.0 == b.0).map(describe).collect();
    let flipped = if consoles == Consoles::Cgb {
        ""
    } else {
        "flipped, or "
    };
    let help = format!(
        "use fewer different tiles, or set `fit = true`; one that is {flipped}used as two kinds counts twice"
    );
    let limit = *tile_limits(consoles).end();
    let message = format!(
        "too many background tiles: {count}, which is {} over the limit of {limit}; the rarest are {}",
        count - limit,
        rarest.join("; or ")
    );
    Diagnostic::error(level.place.clone(), message).help(help)
}
