//! The address map: what the CPU's reads and writes reach.

use super::board::{Board, IE};
use super::cpu::Bus;
use super::interrupts::Interrupts;
use super::model::Hardware;
use super::ppu::Access;

/// Counts a fault, in tests.
macro_rules! fault {
    ($board:ident.$kind:ident) => {{
        #[cfg(test)]
        {
            $board.faults.$kind += 1;
        }
    }};
}

impl Bus for Board {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        let value = match self.memory.direct(address) {
            Some(value) => value,
            None => self.read_indirect(address),
        };
        self.now += 1;
        value
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        match self.memory.direct_mut(address) {
            Some(byte) => *byte = value,
            None => self.write_indirect(address, value),
        }
        self.now += 1;
    }

    #[inline(always)]
    fn idle(&mut self) {
        self.now += 1;
    }

    #[cfg(test)]
    #[inline(always)]
    fn idle_with_idu(&mut self, pointer: u16) {
        if pointer >> 8 == 0xFE && !self.hardware.is_colour() {
            self.catch_up_ppu(self.dot());
            self.faults.oam_corruptions += u32::from(self.ppu.is_scanning());
        }
        self.idle();
    }

    #[inline(always)]
    fn pending_interrupts(&mut self) -> Interrupts {
        self.catch_up(self.dot());
        self.pending()
    }

    #[inline(always)]
    fn ack_interrupt(&mut self, interrupt: Interrupts) {
        self.catch_up(self.clock.dot_just_before(self.now));
        self.interrupt_flags -= interrupt;
    }
}

impl Board {
    /// Reads, for the CPU, anything but direct memory.
    #[cold]
    #[inline(never)]
    fn read_indirect(&mut self, address: u16) -> u8 {
        if address >= 0xFF80 {
            return self.high_ram[usize::from(address - 0xFF80)];
        }
        if let Some(source) = self.dma_conflict(address) {
            return self.stored(source);
        }
        match address {
            0xFF00.. => self.read_register(address),
            _ if self.is_blocked(address, Access::Read) => 0xFF,
            _ => self.stored(address),
        }
    }

    /// Writes, for the CPU, to anything but direct memory.
    #[cold]
    #[inline(never)]
    fn write_indirect(&mut self, address: u16, value: u8) {
        if self.dma_conflict(address).is_none() && !self.is_blocked(address, Access::Write) {
            self.store(address, value);
        }
    }

    /// Returns the address that OAM DMA is reading, if it holds the bus that `address` is on.
    #[inline]
    fn dma_conflict(&mut self, address: u16) -> Option<u16> {
        if !self.dma.is_active() {
            return None;
        }
        self.catch_up_dma(self.dot());
        if address < 0xFF00 && self.dma.holds_oam(self.now) {
            fault!(self.outside_hram_during_dma);
        }
        self.dma
            .conflict(address, self.now, self.hardware.is_colour())
    }

    /// Returns whether the PPU or OAM DMA keeps the CPU from video RAM or OAM at `address`.
    #[inline]
    fn is_blocked(&mut self, address: u16, access: Access) -> bool {
        let dot = self.dot();
        match address {
            0x8000..0xA000 => {
                self.ppu.catch_up(dot);
                let blocked = self.ppu.holds_vram(dot, access);
                if blocked {
                    fault!(self.blocked_vram);
                }
                blocked
            }
            0xFE00..0xFF00 => {
                self.ppu.catch_up(dot);
                let blocked = self.ppu.holds_oam(dot, access);
                if blocked {
                    fault!(self.blocked_oam);
                }
                blocked || self.dma.holds_oam(self.now)
            }
            _ => false,
        }
    }

    /// Returns what lies at an address below $FF00.
    #[inline]
    pub(super) fn stored(&self, address: u16) -> u8 {
        match address {
            0x8000..0xA000 => self.ppu.read_vram(address),
            0xFE00..0xFEA0 => self.ppu.oam()[usize::from(address as u8)],
            0xFEA0.. if self.hardware.is_colour() => (address as u8 >> 4) * 0x11,
            0xFEA0.. => 0,
            _ => self.memory.read(address),
        }
    }

    #[inline]
    fn store(&mut self, address: u16, value: u8) {
        match address {
            0x8000..0xA000 => self.ppu.write_vram(address, value),
            ..0xFE00 => self.memory.write(address, value, self.dot()),
            0xFE00..0xFEA0 => self.ppu.write_oam(address as u8, &[value]),
            0xFEA0..0xFF00 => {}
            0xFF80..=0xFFFE => self.high_ram[usize::from(address - 0xFF80)] = value,
            _ => self.write_register(address, value),
        }
    }

    pub(super) fn peek(&self, address: u16) -> u8 {
        match address {
            ..0xFF00 => self.stored(address),
            0xFF80.. => self.high_ram[usize::from(address - 0xFF80)],
            _ => self.register(address),
        }
    }

    pub(super) fn poke(&mut self, address: u16, value: u8) {
        self.catch_up(self.dot());
        if matches!(address, 0x8000..0xA000 | 0xFE00..0xFEA0) {
            self.ppu.flush_line(self.dot());
        }
        self.store(address, value);
    }

    #[inline]
    fn read_register(&mut self, address: u16) -> u8 {
        match address {
            0xFF01 | 0xFF02 | 0xFF05 => self.catch_up_counters(self.now),
            0xFF0F => self.catch_up(self.dot()),
            0xFF26 | 0xFF30..=0xFF3F | 0xFF76 | 0xFF77 => self.apu.catch_up(self.now, self.divider),
            0xFF41 | 0xFF44 | 0xFF69 | 0xFF6B => self.ppu.catch_up(self.dot()),
            _ => {}
        }
        self.register(address)
    }

    #[inline]
    fn register(&self, address: u16) -> u8 {
        match address {
            0xFF00 => self.joypad.read(),
            0xFF01 | 0xFF02 => self.serial.read(address, self.hardware == Hardware::Cgb),
            0xFF04 => self.divider.read(self.now),
            0xFF05..=0xFF07 => self.timer.read(address),
            0xFF0F => self.interrupt_flags.bits() | 0xE0,
            0xFF10..0xFF40 => self.apu.read(address),
            0xFF46 => self.dma.register,
            0xFF40..=0xFF4B => self.ppu.read(address),
            _ => self.colour_register(address),
        }
    }

    fn write_register(&mut self, address: u16, value: u8) {
        let dot = self.dot();
        match address {
            0xFF00 => {
                let request = self.joypad.write(value);
                if (request - self.interrupt_flags).is_empty() {
                    return;
                }
                self.interrupt_flags |= request;
            }
            0xFF01 | 0xFF02 => {
                self.catch_up_counters(self.now);
                self.serial
                    .write(address, value, self.hardware == Hardware::Cgb);
            }
            0xFF04 => self.reset_divider(),
            0xFF05..=0xFF07 => {
                self.catch_up_counters(self.now);
                self.timer.write(address, value, self.divider);
            }
            0xFF0F => {
                // The CPU wins over a request made in the same dot.
                self.catch_up(dot + 1);
                self.interrupt_flags = Interrupts::from_bits_truncate(value);
            }
            0xFF10..0xFF40 => {
                self.apu.catch_up(self.now, self.divider);
                return self.apu.write(address, value, self.divider);
            }
            0xFF46 => return self.start_dma(value),
            0xFF40..=0xFF4B => {
                if address == 0xFF40 && value < 0x80 && self.ppu.is_mid_frame(dot) {
                    fault!(self.lcd_off_outside_vblank);
                }
                if !self.ppu.write(address, value, dot) && !self.vram_dma.waits_for_hblank {
                    return;
                }
            }
            0xFFFF => self.high_ram[IE] = value,
            _ => return self.write_colour_register(address, value),
        }
        // The write may have requested an interrupt, or moved the next one.
        self.deadline = 0;
    }
}
