//! Counts what would go wrong on hardware, so that tests can show that a ROM is safe there.

use super::Machine;

/// How often since power-on the program has done each thing that it should not.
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
}
