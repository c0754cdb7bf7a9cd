//! The table in a built ROM that says where the engine keeps things. `header.asm` writes it.

use serde::{Deserialize, Serialize};

const START: usize = 0x150;
/// A name, and the table's version.
const MAGIC: &[u8] = b"TOEHOLD\x01";
const FIRST_LEVEL: usize = START + MAGIC.len();
const BANK_BYTES: usize = 0x4000;

/// What the host knows of a game beyond its RAM. The ROM holds it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Names {
    /// The size of the hero's box.
    pub hero: [u8; 2],
    pub levels: Vec<LevelNames>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LevelNames {
    pub name: String,
}

/// Addresses in RAM, in the table's order.
#[derive(Clone, Debug)]
pub(super) struct Addresses {
    pub ready: u16,
    pub in_level: u16,
    pub camera: u16,
    pub hero: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) names: Names,
    pub(super) at: Addresses,
    levels: Vec<String>,
}

impl Layout {
    /// The table of a ROM that Toehold built, or `None` for any other.
    pub(crate) fn find(rom: &[u8]) -> Option<Self> {
        let [_first_level, bank, words @ ..] = rom.get(START..)?.strip_prefix(MAGIC)? else {
            return None;
        };
        let mut words = words
            .as_chunks()
            .0
            .iter()
            .map(|&pair| u16::from_le_bytes(pair));
        let start = usize::from(*bank) * BANK_BYTES + usize::from(words.next()?) % BANK_BYTES;
        let json = rom.get(start..start + usize::from(words.next()?))?;
        let names: Names = serde_json::from_slice(json).ok()?;
        let at = Addresses {
            ready: words.next()?,
            in_level: words.next()?,
            camera: words.next()?,
            hero: words.next()?,
        };
        let levels = names
            .levels
            .iter()
            .map(|level| level.name.clone())
            .collect();
        Some(Self { names, at, levels })
    }

    /// The levels' names, in playing order.
    pub(crate) fn levels(&self) -> &[String] {
        &self.levels
    }

    /// Changes a ROM so that it starts in a level, by its index in [`Self::levels`].
    pub(crate) fn start_at(&self, rom: &mut [u8], level: usize) {
        rom[FIRST_LEVEL] = level as u8;
        seal(rom);
    }

    /// Whether play missed the frame that has just ended.
    pub(crate) fn lagged(&self, peek: impl Fn(u16) -> u8) -> bool {
        peek(self.at.in_level) != 0 && peek(self.at.ready) == 0
    }
}

/// Writes the cartridge header's two checksums.
pub(crate) fn seal(rom: &mut [u8]) {
    rom[0x14D] =
        (rom[0x134..0x14D].iter()).fold(0u8, |sum, &byte| sum.wrapping_sub(byte).wrapping_sub(1));
    rom[0x14E..0x150].fill(0);
    let sum = (rom.iter()).fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
    rom[0x14E..0x150].copy_from_slice(&sum.to_be_bytes());
}
