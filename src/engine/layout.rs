//! The table in a built ROM that says where the engine keeps things. `header.asm` writes it.

use serde::{Deserialize, Serialize};

use super::Start;

pub(crate) const TABLE: usize = 0x150;
pub(crate) const NAME: &[u8] = b"TOEHOLD";
const VERSION: u8 = 1;
const BANK_BYTES: usize = 0x4000;

/// What the host knows of a game beyond its RAM. The ROM holds it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Names {
    /// The project's `id`. A ROM from elsewhere may hold any text here.
    #[serde(default)]
    pub id: String,
    /// The sizes of the boxes of the hero, the weapon and a shot.
    pub hero: [u8; 2],
    pub weapon: [u8; 2],
    pub shot: [u8; 2],
    pub levels: Vec<LevelNames>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LevelNames {
    pub name: String,
    pub kinds: Vec<KindNames>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KindNames {
    pub name: String,
    pub size: [u8; 2],
    pub role: Role,
    /// If it has several boxes: each one's x, y, width and height in the whole, facing right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<[i16; 4]>,
    /// Whether it keeps moving at less than a pixel a frame.
    pub creeps: bool,
}

/// What an actor is to the hero, in the order of the engine's `ROLE_*` constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Enemy,
    Shot,
    Pickup,
    Effect,
    Platform,
    Spring,
}

/// A part of a frame's work.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub name: String,
    /// The addresses at which the program turns to it.
    pub starts: Vec<u16>,
}

/// Addresses, in the table's order.
#[derive(Clone, Debug)]
pub(crate) struct Addresses {
    pub ready: u16,
    pub in_level: u16,
    pub camera: u16,
    pub hero: u16,
    pub stock: u16,
    pub slots: u16,
    pub slot_count: u16,
    pub areas: u16,
    pub hero_speed: u16,
    pub split: u16,
    pub ring: u16,
    pub level_banks: u16,
    /// From here on they are in a level's bank.
    pub thresholds: u16,
    pub extent: u16,
    pub directory: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) names: Names,
    pub(crate) at: Addresses,
    levels: Vec<String>,
    parts: Vec<Part>,
}

impl Layout {
    /// The table of a ROM that Toehold built, or `None` for any other.
    pub(crate) fn find(rom: &[u8]) -> Option<Self> {
        let table = rom
            .get(TABLE..)?
            .strip_prefix(NAME)?
            .strip_prefix(&[VERSION])?;
        let (&bank, words) = table.get(size_of::<Start>()..)?.split_first()?;
        let mut words = words
            .as_chunks()
            .0
            .iter()
            .map(|&pair| u16::from_le_bytes(pair));
        let json = in_bank(rom, bank, words.next()?)?.get(..usize::from(words.next()?))?;
        let names: Names = serde_json::from_slice(json).ok()?;
        let at = Addresses {
            ready: words.next()?,
            in_level: words.next()?,
            camera: words.next()?,
            hero: words.next()?,
            stock: words.next()?,
            slots: words.next()?,
            slot_count: words.next()?,
            areas: words.next()?,
            hero_speed: words.next()?,
            split: words.next()?,
            ring: words.next()?,
            level_banks: words.next()?,
            thresholds: words.next()?,
            extent: words.next()?,
            directory: words.next()?,
        };
        let parts = parts(rom.get(usize::from(words.next()?)..)?)?;
        let levels = names
            .levels
            .iter()
            .map(|level| level.name.clone())
            .collect();
        Some(Self {
            names,
            at,
            levels,
            parts,
        })
    }

    pub(crate) fn id(&self) -> &str {
        &self.names.id
    }

    /// The levels' names, in playing order.
    pub(crate) fn levels(&self) -> &[String] {
        &self.levels
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The index in the first level of the first kind of a name.
    #[cfg(test)]
    pub(crate) fn kind_index(&self, name: &str) -> usize {
        self.names.levels[0]
            .kinds
            .iter()
            .position(|kind| kind.name == name)
            .unwrap()
    }

    /// Whether play missed the frame that has just ended.
    pub(crate) fn lagged(&self, peek: impl Fn(u16) -> u8) -> bool {
        peek(self.at.in_level) != 0 && peek(self.at.ready) == 0
    }
}

/// The ROM from an address in a bank onward.
pub(crate) fn in_bank(rom: &[u8], bank: u8, address: u16) -> Option<&[u8]> {
    rom.get(usize::from(bank) * BANK_BYTES + usize::from(address) % BANK_BYTES..)
}

/// Reads addresses, each with a name that ends in a zero, up to the address 0.
fn parts(mut bytes: &[u8]) -> Option<Vec<Part>> {
    let mut parts: Vec<Part> = Vec::new();
    loop {
        let (&address, rest) = bytes.split_first_chunk()?;
        if address == [0, 0] {
            return Some(parts);
        }
        let name = std::ffi::CStr::from_bytes_until_nul(rest)
            .ok()?
            .to_str()
            .ok()?;
        let start = u16::from_le_bytes(address);
        match parts.iter_mut().find(|part| part.name == name) {
            Some(part) => part.starts.push(start),
            None => parts.push(Part {
                name: name.to_owned(),
                starts: vec![start],
            }),
        }
        bytes = &rest[name.len() + 1..];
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
