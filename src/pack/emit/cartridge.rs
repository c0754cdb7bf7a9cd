//! The cartridge: its header, and whether the game fits in it.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;

use super::Purpose;
use crate::engine::{self, abi::BANK_BYTES};
use crate::project::{Consoles, Diagnostic, Place, Project};

/// The engine names a bank in one byte.
pub(in crate::pack) const BANKS: usize = 256;
pub(in crate::pack) const ROM_BYTES: usize = BANKS * BANK_BYTES;

/// The boot ROM starts only a cartridge that holds these bytes.
const LOGO: [u8; 48] = [
    0xCE, 0xED, 0x66, 0x66, 0xCC, 0x0D, 0x00, 0x0B, 0x03, 0x73, 0x00, 0x83, 0x00, 0x0C, 0x00, 0x0D,
    0x00, 0x08, 0x11, 0x1F, 0x88, 0x89, 0x00, 0x0E, 0xDC, 0xCC, 0x6E, 0xE6, 0xDD, 0xDD, 0xD9, 0x99,
    0xBB, 0xBB, 0x67, 0x63, 0x6E, 0x0E, 0xEC, 0xCC, 0xDD, 0xDC, 0x99, 0x9F, 0xBB, 0xB9, 0x33, 0x3E,
];
const TITLE_CHARS: usize = 15;
const MBC5_WITH_BATTERY_RAM: u8 = 0x1B;
const ONE_RAM_BANK: u8 = 0x02;
const OVERSEAS: u8 = 0x01;

/// An outline is what is still needed of a project once it has been written as assembly.
pub(in crate::pack) struct Outline {
    pub place: Place,
    pub levels: Vec<Place>,
    title: String,
    consoles: Consoles,
}

impl Outline {
    pub fn of(project: &Project) -> Self {
        Self {
            place: project.place.clone(),
            levels: project.levels.iter().map(|it| it.place.clone()).collect(),
            title: project.title.clone(),
            consoles: project.consoles,
        }
    }
}

pub(in crate::pack) fn write_header(rom: &mut [u8], outline: &Outline) {
    rom[0x104..0x134].copy_from_slice(&LOGO);
    // Letters lose their accents, and every kind of space becomes a plain one.
    let plain: String = outline.title.nfkd().collect();
    let title = (plain.bytes().map(|byte| byte.to_ascii_uppercase()))
        .filter(|byte| (b' '..=b'_').contains(byte));
    for (place, byte) in rom[0x134..][..TITLE_CHARS].iter_mut().zip(title) {
        *place = byte;
    }
    rom[0x143] = match outline.consoles {
        Consoles::Dmg => 0,
        Consoles::Both => 0x80,
        Consoles::Cgb => 0xC0,
    };
    rom[0x147] = MBC5_WITH_BATTERY_RAM;
    rom[0x148] = (rom.len() / 0x8000).ilog2() as u8;
    rom[0x149] = ONE_RAM_BANK;
    rom[0x14A] = OVERSEAS;
    engine::write_checksums(rom);
}

/// The error for a game of `bytes` bytes, of which `bytes_for` gives each purpose's share.
pub(in crate::pack) fn too_large(
    outline: &Outline,
    bytes: usize,
    bytes_for: impl Fn(Purpose) -> usize,
) -> Diagnostic {
    let kib = |bytes: usize| bytes.div_ceil(1024);
    let mut shares = Purpose::NAMES.map(|(purpose, name)| (bytes_for(purpose), name));
    shares.sort_by_key(|&(bytes, _)| Reverse(bytes));
    let shares: Vec<String> = (shares.iter().filter(|&&(bytes, _)| bytes > 0))
        .map(|&(bytes, name)| format!("{} KiB for {name}", kib(bytes)))
        .collect();
    let message = format!(
        "the game is at least {} KiB too large for a cartridge of {} KiB: it takes {}",
        kib(bytes - ROM_BYTES),
        kib(ROM_BYTES),
        shares.join(", ")
    );
    Diagnostic::error(outline.place.clone(), message)
        .help("use fewer or smaller levels, or fewer kinds of actor in each; what levels have in common is stored once")
}
