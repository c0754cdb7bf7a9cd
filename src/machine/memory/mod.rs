//! Work RAM, cartridge RAM and ROM in one block, and the page tables that lead into it.

mod direct;

pub(super) use direct::{DirectMemory, PAGE, Page};

use super::cartridge::rtc::{self, CLOCK_BYTES};
use super::cartridge::{Cartridge, LARGEST_ROM, RAM_BANK, ROM_BANK};
use direct::{DirectPages, PageTable, UNMAPPED, locate};

/// A Color has this much work RAM, and a DMG uses the start of it.
const WORK_RAM: usize = 0x8000;
pub(super) const DMG_WORK_RAM: usize = 0x2000;

#[derive(Clone, Default)]
pub(super) struct Memory {
    /// The block holds work RAM, then cartridge RAM, then the ROM padded to a power of two.
    bytes: Vec<u8>,
    rom_length: usize,
    /// Where the ROM has been patched, and what was there.
    patched: Vec<(usize, u8)>,
    pub(super) cartridge: Cartridge,
    /// SVBK, in which 0 means bank 1.
    pub(super) work_bank: u8,
    /// What each page holds, whether or not the memory is guarded.
    pages: PageTable,
    direct: DirectPages,
    /// Whether every access goes through the board, as it must during OAM DMA.
    guarded: bool,
}

impl Memory {
    /// Changes the cartridge. Battery RAM of the same size keeps its contents.
    pub(super) fn insert(&mut self, cartridge: Cartridge, rom: &[u8]) {
        let keeps_ram =
            self.cartridge.has_battery && self.cartridge.ram_bytes() == cartridge.ram_bytes();
        self.bytes
            .truncate(if keeps_ram { self.rom_start() } else { 0 });
        // With room for any cartridge, the block never moves. What is not used costs nothing.
        self.bytes
            .reserve_exact(WORK_RAM + 16 * RAM_BANK + CLOCK_BYTES + LARGEST_ROM - self.bytes.len());
        (self.cartridge, self.rom_length) = (cartridge, rom.len());
        let start = self.rom_start();
        self.bytes
            .resize(start + self.cartridge.rom_banks * ROM_BANK, 0xFF);
        self.bytes[start..][..rom.len()].copy_from_slice(rom);
        if self.cartridge.has_clock && !keeps_ram {
            self.bytes[start - CLOCK_BYTES..start].fill(0);
        }
        self.patched.clear();
        self.reset();
    }

    pub(super) fn patch_rom(&mut self, address: u16, value: u8, compare: Option<u8>) {
        let banks = match address {
            ..0x4000 => 0..1,
            0x4000..0x8000 => 1..self.cartridge.rom_banks,
            _ => return,
        };
        for bank in banks {
            let index = self.rom_start() + bank * ROM_BANK + usize::from(address) % ROM_BANK;
            if compare.is_none_or(|old| old == self.bytes[index]) {
                self.patched
                    .push((index, std::mem::replace(&mut self.bytes[index], value)));
            }
        }
    }

    pub(super) fn clear_patches(&mut self) {
        for (index, old) in self.patched.drain(..).rev() {
            self.bytes[index] = old;
        }
    }

    /// Returns all eight banks.
    pub(super) fn work_ram(&self) -> &[u8] {
        &self.bytes[..WORK_RAM]
    }

    pub(super) fn cartridge_ram(&self) -> &[u8] {
        &self.bytes[WORK_RAM..self.rom_start()]
    }

    /// Takes the mapper's registers and SVBK from a state, whose RAMs are already in place.
    pub(super) fn restore(&mut self, cartridge: Cartridge, work_bank: u8) {
        self.cartridge = cartridge;
        self.select_work_bank(work_bank);
    }

    pub(super) fn select_work_bank(&mut self, value: u8) {
        self.work_bank = value & 7;
        self.map();
    }

    /// Brings the cartridge's clock, if it has one, up to `dot`.
    #[inline]
    pub(super) fn catch_up_clock(&mut self, dot: u64) {
        let end = self.rom_start();
        if let (true, Some(clock)) = (self.cartridge.has_clock, self.bytes[..end].last_chunk_mut())
        {
            self.cartridge.rtc.catch_up(dot, clock);
        }
    }

    pub(super) fn set_time(&mut self, unix_time: u64) {
        if let (true, Some(clock)) = (
            self.cartridge.has_clock,
            self.cartridge_ram_mut().last_chunk_mut(),
        ) {
            rtc::pass_to(unix_time, clock);
        }
    }

    pub(super) fn reset(&mut self) {
        self.work_ram_mut().fill(0);
        if !self.cartridge.has_battery {
            self.cartridge_ram_mut().fill(0xFF);
        }
        self.cartridge.reset();
        self.work_bank = 0;
        self.guard(false);
    }

    fn rom_start(&self) -> usize {
        WORK_RAM + self.cartridge.ram_bytes()
    }

    /// Sends every access of the CPU through the board, or stops doing so.
    pub(super) fn guard(&mut self, guarded: bool) {
        self.guarded = guarded;
        self.map();
    }

    /// Fills the page tables from the banks that are in view.
    fn map(&mut self) {
        let offset = |index: usize, address| (index as u32).wrapping_sub(address);
        let [low, high] = self.cartridge.rom_banks_in_view();
        let low = offset(self.rom_start() + low * ROM_BANK, 0);
        let high = offset(self.rom_start() + high * ROM_BANK, 0x4000);
        let ram = self.cartridge.ram_bank_in_view();
        let ram = ram.map_or(UNMAPPED, |bank| offset(WORK_RAM + bank * RAM_BANK, 0xA000));
        let mut pages = [UNMAPPED; 16];
        pages[0xA..0xC].fill(ram);
        pages[0xC] = offset(0, 0xC000);
        pages[0xD] = offset(PAGE * usize::from(self.work_bank.max(1)), 0xD000);
        pages[0xE] = offset(0, 0xE000);
        self.direct.writes = pages;
        pages[0..4].fill(low);
        pages[4..8].fill(high);
        (self.pages, self.direct.reads) = (pages, pages);
        if self.guarded {
            (self.direct.reads, self.direct.writes) = ([UNMAPPED; 16], [UNMAPPED; 16]);
        }
    }

    #[inline(always)]
    pub(super) fn direct(&self, address: u16) -> Option<u8> {
        self.bytes.get(locate(&self.direct.reads, address)).copied()
    }

    #[inline(always)]
    pub(super) fn direct_view<'a>(&'a mut self, high_ram: &'a mut [u8; 0x80]) -> DirectMemory<'a> {
        DirectMemory::new(&mut self.bytes, &self.direct, high_ram)
    }

    #[inline(always)]
    pub(super) fn direct_mut(&mut self, address: u16) -> Option<&mut u8> {
        self.bytes.get_mut(locate(&self.direct.writes, address))
    }

    /// The last page is shared with the devices, so its echo of work RAM has no entry.
    fn index(&self, address: u16) -> usize {
        match address {
            0xF000.. => locate(&self.pages, address - 0x2000),
            _ => locate(&self.pages, address),
        }
    }

    /// Reads below $FE00, outside video RAM.
    pub(super) fn read(&self, address: u16) -> u8 {
        let byte = self.bytes.get(self.index(address)).copied();
        byte.unwrap_or_else(|| self.cartridge.read(address, self.cartridge_ram()))
    }

    /// Returns bytes that lie within one page, if it is mapped.
    pub(super) fn slice(&self, address: u16, length: usize) -> Option<&[u8]> {
        self.bytes.get(self.index(address)..)?.get(..length)
    }

    /// Writes below $FE00, outside video RAM.
    pub(super) fn write(&mut self, address: u16, value: u8, dot: u64) {
        let index = self.index(address);
        if let (0x8000.., Some(byte)) = (address, self.bytes.get_mut(index)) {
            *byte = value;
            return;
        }
        self.catch_up_clock(dot);
        let end = self.rom_start();
        self.cartridge
            .write(address, value, &mut self.bytes[WORK_RAM..end]);
        self.map();
    }

    pub(super) fn rom(&self) -> &[u8] {
        &self.bytes[self.rom_start()..][..self.rom_length]
    }

    pub(super) fn first_rom_banks(&self) -> &[u8] {
        &self.bytes[self.rom_start()..][..2 * ROM_BANK]
    }

    #[cfg(test)]
    pub(super) fn rom_bank(&self) -> u16 {
        self.cartridge.rom_banks_in_view()[1] as u16
    }

    fn save_range(&self) -> std::ops::Range<usize> {
        match self.cartridge.has_battery {
            true => WORK_RAM..self.rom_start(),
            false => 0..0,
        }
    }

    pub(super) fn save_ram(&self) -> &[u8] {
        &self.bytes[self.save_range()]
    }

    pub(super) fn save_ram_mut(&mut self) -> &mut [u8] {
        let range = self.save_range();
        &mut self.bytes[range]
    }

    pub(super) fn cartridge_ram_mut(&mut self) -> &mut [u8] {
        let end = self.rom_start();
        &mut self.bytes[WORK_RAM..end]
    }

    pub(super) fn work_ram_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..WORK_RAM]
    }
}
