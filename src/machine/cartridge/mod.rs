//! The cartridge's header and its mapper: which banks are in view.

pub(super) mod rtc;

use super::Model;
use rtc::{CLOCK_BYTES, Rtc};

pub(super) const ROM_BANK: usize = 0x4000;
pub(super) const RAM_BANK: usize = 0x2000;
/// An MBC2 has this many cells of four bits, each kept in a byte.
const MBC2_RAM: usize = 512;
const HEADER_END: usize = 0x150;
pub(super) const LARGEST_ROM: usize = 512 * ROM_BANK;

/// Why a file cannot be run as a cartridge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CartridgeError {
    #[error("the ROM is cut short: it has {0} bytes, too few to hold a Game Boy header")]
    NoHeader(usize),
    #[error("the ROM has {0} bytes, and the largest cartridge holds 8 MiB")]
    TooLarge(usize),
    #[error(
        "the ROM needs the {0} mapper; only ROM-only, MBC1, MBC2, MBC3 and MBC5 cartridges can be run"
    )]
    OtherMapper(&'static str),
    #[error("the ROM is colour-only: it needs a Game Boy Color, and is being played on a Game Boy")]
    ColourOnly,
    #[error("this is not a Game Boy ROM: its header has the unknown cartridge type ${0:02X}")]
    UnknownType(u8),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mapper {
    #[default]
    None,
    Mbc1,
    Mbc2,
    Mbc3,
    Mbc5,
    /// An MBC5 whose fourth RAM bank bit drives a motor.
    Mbc5Rumble,
}

impl Mapper {
    fn from_type(value: u8) -> Result<Self, CartridgeError> {
        let other = match value {
            0x00 | 0x08 | 0x09 => return Ok(Self::None),
            0x01..=0x03 => return Ok(Self::Mbc1),
            0x05 | 0x06 => return Ok(Self::Mbc2),
            0x0F..=0x13 => return Ok(Self::Mbc3),
            0x19..=0x1B => return Ok(Self::Mbc5),
            0x1C..=0x1E => return Ok(Self::Mbc5Rumble),

            0x0B..=0x0D => "MMM01",

            0x20 => "MBC6",
            0x22 => "MBC7",
            0xFC => "Pocket Camera",
            0xFD => "TAMA5",
            0xFE => "HuC3",
            0xFF => "HuC1",
            _ => return Err(CartridgeError::UnknownType(value)),
        };
        Err(CartridgeError::OtherMapper(other))
    }
}

/// Returns the size that a ROM's header gives, if it gives one. The machine goes by the real size,
/// because homebrew often has this byte wrong.
pub(crate) fn declared_rom_size(rom: &[u8]) -> Option<usize> {
    let code = *rom.get(0x148).filter(|&&code| code <= 8)?;
    Some((2 * ROM_BANK) << code)
}

#[derive(Clone, Default)]
pub(super) struct Cartridge {
    mapper: Mapper,
    /// The number of ROM banks, which is a power of two.
    pub(super) rom_banks: usize,
    /// The number of RAM banks, which is zero or a power of two.
    ram_banks: usize,
    pub(super) has_clock: bool,
    pub(super) rtc: Rtc,
    pub(super) has_battery: bool,
    ram_enabled: bool,
    rom_select: u16,
    /// The RAM bank. On an MBC1 it is also the ROM bank's top two bits, and on an MBC3 it names
    /// the clock's registers from 8 on.
    ram_select: u8,
    /// On an MBC1, whether `ram_select` applies to RAM and to $0000.
    banking_mode: bool,
}

super::state::saved!(Cartridge: ram_enabled, rom_select, ram_select, banking_mode);

impl Cartridge {
    pub(super) fn from_header(rom: &[u8], model: Model) -> Result<Self, CartridgeError> {
        let found = rom.len();
        if found < HEADER_END {
            return Err(CartridgeError::NoHeader(found));
        }
        if found > LARGEST_ROM {
            return Err(CartridgeError::TooLarge(found));
        }
        let kind = rom[0x147];
        let mapper = Mapper::from_type(kind)?;
        if rom[0x143] == 0xC0 && model == Model::Dmg {
            return Err(CartridgeError::ColourOnly);
        }
        let ram_banks = match rom[0x149] {
            _ if mapper == Mapper::Mbc2 => 0,
            // Homebrew often declares RAM in only one of the header's two places.
            0 => usize::from(matches!(
                kind,
                2 | 3 | 8 | 9 | 0x10 | 0x12 | 0x13 | 0x1A | 0x1B | 0x1D | 0x1E
            )),
            3 => 4,
            4 => 16,
            5 => 8,
            // The codes 1 and 2 mean one bank, and mGBA gives an unknown code the same.
            _ => 1,
        };
        let mut cartridge = Self {
            mapper,
            rom_banks: (found.next_power_of_two() / ROM_BANK).max(2),
            ram_banks,
            has_battery: matches!(kind, 3 | 6 | 9 | 0x0F | 0x10 | 0x13 | 0x1B | 0x1E),
            has_clock: matches!(kind, 0x0F | 0x10),
            ..Self::default()
        };
        cartridge.reset();
        Ok(cartridge)
    }

    /// Returns the size of the RAM, and of the clock's registers after it.
    pub(super) fn ram_bytes(&self) -> usize {
        match self.mapper {
            Mapper::Mbc2 => MBC2_RAM,
            _ => self.ram_banks * RAM_BANK + CLOCK_BYTES * usize::from(self.has_clock),
        }
    }

    pub(super) fn reset(&mut self) {
        self.ram_enabled = self.mapper == Mapper::None;
        (self.rom_select, self.ram_select, self.banking_mode) = (1, 0, false);
    }

    /// Reads at $A000 where no bank is in view.
    pub(super) fn read(&self, address: u16, ram: &[u8]) -> u8 {
        match (self.clock_register(), ram.last_chunk()) {
            (Some(register), Some(clock)) => rtc::read(register, clock),
            _ if self.mapper == Mapper::Mbc2 && self.ram_enabled => {
                ram[usize::from(address) % MBC2_RAM] | 0xF0
            }
            _ => 0xFF,
        }
    }

    fn clock_register(&self) -> Option<usize> {
        let is_in_view = self.has_clock && self.ram_enabled && matches!(self.ram_select, 8..=12);
        is_in_view.then(|| usize::from(self.ram_select - 8))
    }

    /// Writes to the mapper, or at $A000 where no bank is in view. The clock must have caught up.
    pub(super) fn write(&mut self, address: u16, value: u8, ram: &mut [u8]) {
        match (self.mapper, address >> 12) {
            (Mapper::None, _) => {}
            (Mapper::Mbc2, 0..4) if address & 0x100 == 0 => self.ram_enabled = value & 0x0F == 0x0A,
            (Mapper::Mbc2, 0..4) => self.rom_select = u16::from(value & 0x0F).max(1),
            (Mapper::Mbc2, 0xA..) if self.ram_enabled => {
                ram[usize::from(address) % MBC2_RAM] = value | 0xF0
            }
            (_, 0xA..) => {
                if let (Some(register), Some(clock)) = (self.clock_register(), ram.last_chunk_mut())
                {
                    self.rtc.write(register, value, clock);
                }
            }
            // The eighth bit is the MBC30's.
            (Mapper::Mbc3, 2 | 3) if self.rom_banks > 128 => {
                self.rom_select = u16::from(value).max(1)
            }
            (Mapper::Mbc3, 2 | 3) => self.rom_select = u16::from(value & 0x7F).max(1),
            (Mapper::Mbc3, 6 | 7) if self.has_clock => {
                ram.last_chunk_mut().into_iter().for_each(rtc::latch)
            }
            (Mapper::Mbc1 | Mapper::Mbc3, 0 | 1) => self.ram_enabled = value & 0x0F == 0x0A,
            (Mapper::Mbc1, 2 | 3) => self.rom_select = u16::from(value & 0x1F).max(1),
            (Mapper::Mbc1, 4 | 5) => self.ram_select = value & 3,
            (Mapper::Mbc1, _) => self.banking_mode = value & 1 != 0,
            (_, 0 | 1) => self.ram_enabled = value == 0x0A,
            (_, 2) => self.rom_select = self.rom_select & 0x100 | u16::from(value),
            (_, 3) => self.rom_select = self.rom_select & 0xFF | u16::from(value & 1) << 8,
            (Mapper::Mbc3 | Mapper::Mbc5, 4 | 5) => self.ram_select = value & 0x0F,
            (Mapper::Mbc5Rumble, 4 | 5) => self.ram_select = value & 7,
            _ => {}
        }
    }

    /// Returns the ROM banks at $0000 and at $4000.
    pub(super) fn rom_banks_in_view(&self) -> [usize; 2] {
        let top = match self.mapper {
            Mapper::Mbc1 => usize::from(self.ram_select) << 5,
            _ => 0,
        };
        let low = if self.banking_mode { top } else { 0 };
        [low, top | usize::from(self.rom_select)].map(|bank| bank & (self.rom_banks - 1))
    }

    /// Returns the RAM bank at $A000, if RAM is enabled.
    pub(super) fn ram_bank_in_view(&self) -> Option<usize> {
        let bank = match self.mapper {
            Mapper::Mbc1 if !self.banking_mode => 0,
            Mapper::Mbc3 if usize::from(self.ram_select) >= self.ram_banks.clamp(4, 8) => {
                return None;
            }
            _ => usize::from(self.ram_select),
        };
        (self.ram_enabled && self.ram_banks > 0).then(|| bank & (self.ram_banks - 1))
    }
}
