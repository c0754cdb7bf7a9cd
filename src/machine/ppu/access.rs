//! When the CPU and OAM DMA may reach video RAM and OAM.

use super::{FIRST_VBLANK_LINE, Ppu, Stage};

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

    /// In the scan's last M-cycle reads of video RAM already fail (Mooneye lcdon_timing).
    #[inline]
    pub(in crate::machine) fn holds_vram(&self, dot: u64, access: Access) -> bool {
        self.mode == 3 || self.mode == 2 && access == Access::Read && dot >= self.due
    }

    /// Reads fail one M-cycle before mode 2, and writes get through in its last one (Mooneye
    /// lcdon_write_timing).
    #[inline]
    pub(in crate::machine) fn holds_oam(&self, dot: u64, access: Access) -> bool {
        let about_to_scan = self.stage == Stage::Compare && self.line < FIRST_VBLANK_LINE;
        match access {
            Access::Read => self.mode >= 2 || about_to_scan,
            Access::Write => self.mode == 3 || self.mode == 2 && dot < self.due,
        }
    }

    pub(in crate::machine) fn video_ram(&self) -> &[u8] {
        &self.vram.bytes
    }

    #[inline]
    pub(in crate::machine) fn read_vram(&self, address: u16) -> u8 {
        self.vram.bytes[usize::from(address & 0x1FFF)]
    }

    #[inline]
    pub(in crate::machine) fn write_vram(&mut self, address: u16, value: u8) {
        self.vram.write(usize::from(address & 0x1FFF), value);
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
