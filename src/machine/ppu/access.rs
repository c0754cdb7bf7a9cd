//! When the CPU and OAM DMA may reach video RAM and OAM.

use super::video_ram::BANK;
use super::{FIRST_VBLANK_LINE, Ppu, Stage};

/// The dots from the start of HBlank until the Color's DMA asks for the bus.
pub(super) const DMA_DELAY: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::machine) enum Access {
    Read,
    Write,
}

impl Ppu {
    #[cfg(test)]
    pub(in crate::machine) fn is_scanning(&self) -> bool {
        self.holds_oam(0, Access::Read) && self.mode != 3
    }

    /// In the scan's last M-cycle a DMG's reads of video RAM already fail (Mooneye lcdon_timing).
    #[inline]
    pub(in crate::machine) fn holds_vram(&self, dot: u64, access: Access) -> bool {
        let is_early = access == Access::Read && !self.hardware.is_colour();
        self.mode == 3 || self.mode == 2 && is_early && dot >= self.due
    }

    /// The palettes are taken a little after mode 3 starts, and given back a little after it ends.
    pub(super) fn holds_palettes(&self, dot: u64) -> bool {
        match self.mode {
            3 => dot + 2 > self.draw_start,
            _ if self.is_double_speed => dot <= self.hblank_start + 2,
            _ => self.stage == Stage::HBlank || dot <= self.hblank_start + 4,
        }
    }

    /// Reads fail one M-cycle before mode 2, and a DMG's writes get through in its last one (Mooneye
    /// lcdon_write_timing).
    #[inline]
    pub(in crate::machine) fn holds_oam(&self, dot: u64, access: Access) -> bool {
        let about_to_scan = self.stage == Stage::Compare && self.line < FIRST_VBLANK_LINE;
        match access {
            Access::Write if !self.hardware.is_colour() => {
                self.mode == 3 || self.mode == 2 && dot < self.due
            }
            _ => self.mode >= 2 || about_to_scan,
        }
    }

    pub(in crate::machine) fn video_ram(&self) -> &[u8] {
        &self.vram.bytes[..BANK]
    }

    #[inline]
    pub(in crate::machine) fn read_vram(&self, address: u16) -> u8 {
        self.vram.bytes[self.vram.index(address)]
    }

    #[inline]
    pub(in crate::machine) fn write_vram(&mut self, address: u16, value: u8) {
        let index = self.vram.index(address);
        if !self.hardware.is_colour() {
            self.vram.write(index, value);
        } else if std::mem::replace(&mut self.vram.bytes[index], value) != value {
            self.painted_maps.note_write(index, 1);
        }
    }

    /// The Color's DMA writes even in mode 3.
    pub(in crate::machine) fn write_vram_block(&mut self, address: u16, bytes: [u8; 16], dot: u64) {
        self.flush_line(dot);
        let index = self.vram.index(address);
        if std::mem::replace(&mut self.vram.bytes.as_chunks_mut().0[index / 16], bytes) != bytes {
            self.painted_maps.note_write(index & !15, 16);
        }
    }

    /// Returns the dot at which the line started, if at `dot` it is far enough into its HBlank for DMA.
    #[inline]
    pub(in crate::machine) fn line_in_hblank(&self, dot: u64) -> Option<u64> {
        let is_drawn = self.stage == Stage::NextLine && self.line < FIRST_VBLANK_LINE;
        (is_drawn && self.is_on() && dot > self.hblank_start + DMA_DELAY).then_some(self.line_start)
    }

    pub(in crate::machine) fn oam(&self) -> &[u8] {
        self.objects.oam()
    }

    pub(in crate::machine) fn write_oam(&mut self, offset: u8, bytes: &[u8]) {
        if self.stage == Stage::Draw && !self.objects.in_dma {
            self.flush_line(self.due);
        }
        self.objects.write(offset, bytes);
    }

    /// Gives OAM to the DMA from `dot` on, or takes it back.
    pub(in crate::machine) fn set_oam_dma(&mut self, dot: u64, in_dma: bool) {
        self.catch_up(dot);
        self.flush_line(dot);
        self.objects.in_dma = in_dma;
    }
}
