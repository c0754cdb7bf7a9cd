//! Aids for testing that a ROM is safe on hardware.

use super::Machine;

/// Counts, since power-on, of what a program should not do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faults {
    /// Reads and writes of video RAM while the PPU held it.
    pub(crate) blocked_vram: u32,
    /// Reads and writes of OAM while the PPU held it.
    pub(crate) blocked_oam: u32,
    /// Times the LCD was turned off outside VBlank.
    pub(crate) lcd_off_outside_vblank: u32,
    /// Accesses below $FF00 during OAM DMA.
    pub(crate) outside_hram_during_dma: u32,
    /// 16-bit increments and decrements of $FE00 to $FEFF in mode 2, which corrupt OAM.
    pub(crate) oam_corruptions: u32,
}

impl Machine {
    pub(crate) fn faults(&self) -> Faults {
        self.board.faults
    }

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
