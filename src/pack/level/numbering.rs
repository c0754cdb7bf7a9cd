//! Gives each of a level's sorted tiles its place in video memory.
//!
//! Numbers below 128 are the background's alone, and those above share their memory with sprites. A
//! game only for the Color has a second bank, so each number can name two tiles of one range.

use std::ops::RangeInclusive;

use super::range::Range;
use crate::engine::abi::{HIGH_TILES, LEVEL_TILES, TILE_BYTES, WALL_TILE};
use crate::pack::graphics::low_tile_address;
use crate::project::Consoles;

const OWN_TILES: usize = 128;
const SHARED_TILES: usize = LEVEL_TILES - OWN_TILES;
/// Each range may leave half of a number unused.
const TILES_IN_TWO_BANKS: usize = 432;
const _: () = assert!(TILES_IN_TWO_BANKS + Range::ALL.len() <= LEVEL_TILES + WALL_TILE as usize);

/// Goes from the tiles that take nothing from the sprites to the most that a level can have.
pub(in crate::pack) fn tile_limits(consoles: Consoles) -> RangeInclusive<usize> {
    match consoles {
        Consoles::Cgb => TILES_IN_TWO_BANKS - SHARED_TILES..=TILES_IN_TWO_BANKS,
        _ => OWN_TILES..=LEVEL_TILES,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Address {
    pub number: u8,
    pub is_in_second_bank: bool,
}

impl Address {
    pub fn in_bank(self) -> u16 {
        match usize::from(self.number) {
            own @ ..OWN_TILES => HIGH_TILES + (own * TILE_BYTES) as u16,
            shared => low_tile_address(shared),
        }
    }

    /// Gives it as `CopyTile` takes it.
    pub fn target(self) -> u16 {
        self.in_bank() | u16::from(self.is_in_second_bank)
    }
}

pub(super) struct Numbering {
    pub addresses: Vec<Address>,
    /// No tile has this number or a later one.
    pub end: u8,
    /// This many tiles are left to sprites. The shared tiles that the background takes are the last
    /// ones, so that the sprites' room is in one piece.
    pub sprite_room: usize,
}

impl Numbering {
    /// `ranges` has the range of each tile, and is within the limit.
    pub fn new(ranges: &[Range], has_two_banks: bool) -> Self {
        let fitting = (0..=SHARED_TILES)
            .find_map(|shared| Self::with(ranges, LEVEL_TILES - shared, has_two_banks));
        fitting.expect("the tiles are within the limit")
    }

    fn with(ranges: &[Range], sprite_room: usize, has_two_banks: bool) -> Option<Self> {
        let exists = |it: &Address| match usize::from(it.number) {
            _ if it.is_in_second_bank => has_two_banks,
            number => number < OWN_TILES || (sprite_room..LEVEL_TILES).contains(&number),
        };
        let all = (0..WALL_TILE).flat_map(|number| {
            [false, true].map(|is_in_second_bank| Address {
                number,
                is_in_second_bank,
            })
        });
        let (mut free, mut addresses) = (all.filter(exists), Vec::<Address>::new());
        for (index, range) in ranges.iter().enumerate() {
            let of_other = addresses
                .last()
                .filter(|_| ranges[index - 1] != *range)
                .map(|it| it.number);
            addresses.push(free.find(|it| Some(it.number) != of_other)?);
        }
        let end = addresses.last().map_or(0, |last| last.number + 1);
        Some(Self {
            addresses,
            end,
            sprite_room,
        })
    }
}
