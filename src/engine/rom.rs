//! Offsets and checksums in a cartridge image.

use super::abi::BANK_BYTES;

/// Where in the ROM an address of a bank lies.
pub(crate) fn rom_offset(bank: u16, address: u16) -> usize {
    usize::from(bank) * BANK_BYTES + usize::from(address) % BANK_BYTES
}

/// Writes the cartridge header's two checksums.
pub(crate) fn write_checksums(rom: &mut [u8]) {
    rom[0x14D] =
        (rom[0x134..0x14D].iter()).fold(0u8, |sum, &byte| sum.wrapping_sub(byte).wrapping_sub(1));
    rom[0x14E..0x150].fill(0);
    let sum = (rom.iter()).fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
    rom[0x14E..0x150].copy_from_slice(&sum.to_be_bytes());
}
