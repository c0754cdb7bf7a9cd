//! The machine's memories as a host may map them. Each keeps its address for as long as the size
//! of the cartridge's RAM stays the same.

use super::memory::DMG_WORK_RAM;
use super::{Machine, Model};

impl Machine {
    /// Returns the ROM's first two banks, which are at $0000 and $4000 after a reset.
    pub(crate) fn first_rom_banks(&self) -> &[u8] {
        self.board.memory.first_rom_banks()
    }

    /// Returns the first bank of video RAM, at $8000.
    pub(crate) fn video_ram(&self) -> &[u8] {
        self.board.ppu.video_ram()
    }

    /// Returns every bank of the cartridge's RAM, with or without a battery, and then its clock.
    pub(crate) fn cartridge_ram_mut(&mut self) -> &mut [u8] {
        self.board.memory.cartridge_ram_mut()
    }

    /// Returns the 8 KiB of work RAM at $C000, and then a Color's six further banks.
    pub(crate) fn work_ram_mut(&mut self) -> &mut [u8] {
        let all = self.board.memory.work_ram_mut();
        match self.model {
            Model::Dmg => &mut all[..DMG_WORK_RAM],
            Model::Cgb => all,
        }
    }

    /// Returns the 160 bytes of OAM at $FE00.
    pub(crate) fn oam(&self) -> &[u8] {
        self.board.ppu.oam()
    }

    /// Reads the 128 bytes at $FF00. The I/O registers are worked out when they are read, so they
    /// have no memory to point to.
    pub(crate) fn io_registers(&self) -> [u8; 0x80] {
        let mut registers = [0xFF; _];
        for (register, address) in registers.iter_mut().zip(0xFF00..) {
            *register = self.board.peek(address);
        }
        registers
    }

    /// Returns the 127 bytes of high RAM at $FF80, followed by IE.
    pub(crate) fn high_ram_mut(&mut self) -> &mut [u8] {
        &mut self.board.high_ram
    }
}
