//! The compiler's tests, which run its code on the machine.

mod against_lua;
mod bench;
mod errors;
mod generator;
mod host;
mod language;
mod limits;
mod mutation;
mod speed;
mod waits;

use super::{Chunk, ChunkKind};

fn file(text: &str) -> Chunk<'_> {
    let kind = ChunkKind::File;
    Chunk { text, kind }
}

fn prelude(text: &str) -> Chunk<'_> {
    let kind = ChunkKind::Prelude;
    Chunk { text, kind }
}

fn statements(text: &str) -> Chunk<'_> {
    let kind = ChunkKind::Statements;
    Chunk { text, kind }
}

fn condition(text: &str) -> Chunk<'_> {
    let kind = ChunkKind::Condition;
    Chunk { text, kind }
}

/// Seeded numbers, by SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
