//! Seeded noise for tests.

use super::Machine;

impl Machine {
    /// Fills work RAM, high RAM, video RAM and OAM with noise, as at power-on.
    pub(crate) fn scramble_ram(&mut self, seed: u64) {
        let mut random = Random(seed);
        let ranges = [
            0x8000..0xA000,
            0xC000..0xE000,
            0xFE00..0xFEA0,
            0xFF80..0xFFFF,
        ];
        for address in ranges.into_iter().flatten() {
            self.poke(address, random.byte());
        }
    }
}

/// A seeded linear congruential generator.
pub(super) struct Random(pub(super) u64);

impl Random {
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let mixed = (self.0 ^ self.0 >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> 33) as usize % bound
    }

    pub(super) fn byte(&mut self) -> u8 {
        self.below(256) as u8
    }
}
