//! The best moment that the search has met for each situation.

use std::collections::HashMap;

use super::guide::Guide;
use super::senses::{Key, Place, Situation};
use crate::play::Script;

/// States are compared in blocks of this many bytes.
const BLOCK: usize = 16;
/// What the tables take for a cell, at their emptiest.
const CELL_BYTES: usize = 2 * size_of::<Cell>() + 128;

/// A save state, as the blocks in which it differs from the search's first.
#[derive(Clone, Default)]
pub(super) struct Changes(Box<[(u16, [u8; BLOCK])]>);

impl Changes {
    /// The length of a buffer that can hold a state, in whole blocks.
    pub fn room_for(state_size: usize) -> usize {
        state_size.next_multiple_of(BLOCK)
    }

    pub fn between(first: &[u8], state: &[u8]) -> Self {
        let pairs = first.as_chunks().0.iter().zip(state.as_chunks().0);
        let changed = pairs.zip(0..).filter(|((old, new), _)| old != new);
        Self(changed.map(|((_, new), index)| (index, *new)).collect())
    }

    pub fn apply(&self, first: &[u8], state: &mut [u8]) {
        state.copy_from_slice(first);
        let blocks = state.as_chunks_mut().0;
        for &(index, block) in &self.0 {
            blocks[usize::from(index)] = block;
        }
    }
}

/// A moment of play, and how to get there from the search's start.
#[derive(Clone)]
pub(super) struct Moment {
    pub state: Changes,
    pub route: Script,
    pub situation: Situation,
    /// The route's frames, and the effort of its button presses.
    pub effort: i32,
    /// How far the guide says that the goal is, in frames.
    pub frames_left: u32,
}

impl Moment {
    pub fn cost(&self) -> i32 {
        self.effort - self.situation.worth
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.state.0) + 2 * size_of_val(self.route.steps())
    }
}

pub(super) struct Cell {
    pub moment: Moment,
    /// How often the search has gone on from this situation, and from this very moment.
    pub tries: u32,
    pub tries_of_moment: u32,
}

pub(super) struct Archive {
    /// The state from which the search starts.
    pub first: Vec<u8>,
    pub guide: Guide,
    /// The cells are in the order in which they were found.
    pub cells: Vec<Cell>,
    index: HashMap<Key, usize>,
    tries_of_place: HashMap<Place, u32>,
    bytes: usize,
    most_bytes: usize,
}

impl Archive {
    pub fn new(first: Vec<u8>, most_bytes: usize) -> Self {
        Self {
            first,
            guide: Guide::default(),
            cells: Vec::new(),
            index: HashMap::new(),
            tries_of_place: HashMap::new(),
            bytes: 0,
            most_bytes,
        }
    }

    /// Whether a moment with this key and cost would be kept.
    pub fn wants(&self, key: Key, cost: i32) -> bool {
        (self.index.get(&key)).is_none_or(|&known| cost < self.cells[known].moment.cost())
    }

    /// Keeps a moment that it [wants](Self::wants).
    pub fn keep(&mut self, moment: Moment) {
        self.bytes += moment.bytes();
        let index = *(self.index.entry(moment.situation.key)).or_insert(self.cells.len());
        if let Some(cell) = self.cells.get_mut(index) {
            self.bytes -= cell.moment.bytes();
            (cell.moment, cell.tries_of_moment) = (moment, 0);
        } else {
            self.cells.push(Cell {
                moment,
                tries: 0,
                tries_of_moment: 0,
            });
        }
    }

    pub fn count_try(&mut self, index: usize) {
        let cell = &mut self.cells[index];
        cell.tries += 1;
        cell.tries_of_moment += 1;
        *(self.tries_of_place.entry(cell.moment.situation.place)).or_default() += 1;
    }

    pub fn tries_of(&self, place: Place) -> u32 {
        self.tries_of_place.get(&place).copied().unwrap_or(0)
    }

    fn bytes(&self) -> usize {
        self.bytes + self.cells.len() * CELL_BYTES
    }

    /// Forgets every second cell if they take too much memory. Those that are left are spread over
    /// the level as before, so what was lost is soon found again.
    pub fn make_room(&mut self) {
        while self.bytes() > self.most_bytes && self.cells.len() > 1 {
            let mut is_kept = false;
            self.cells.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            let keys = self.cells.iter().map(|cell| cell.moment.situation.key);
            self.index = keys.zip(0..).collect();
            self.bytes = self.cells.iter().map(|cell| cell.moment.bytes()).sum();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_memory_stays_within_the_limit_and_what_is_left_can_be_found() {
        let (first, limit) = (vec![0; 4096], 100_000);
        let mut archive = Archive::new(first.clone(), limit);
        for key in 0..500 {
            let situation = Situation {
                key,
                holdings: 0,
                foothold: None,
                place: Place {
                    level: 0,
                    square: [0, 0],
                },
                rank: 0,
                blows: 0,
                worth: 0,
            };
            archive.keep(Moment {
                state: Changes::between(&first, &[1; 4096]),
                route: Script::default(),
                situation,
                effort: 5,
                frames_left: 0,
            });
            archive.make_room();
            assert!(archive.cells.len() * first.len() <= limit);
        }
        let kept = (0..500).filter(|&key| !archive.wants(key, 5));
        assert!(kept.eq(archive.cells.iter().map(|cell| cell.moment.situation.key)));
        assert!(archive.cells.len() >= 8);
    }
}
