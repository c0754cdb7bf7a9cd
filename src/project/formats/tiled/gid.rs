//! A global tile ID is a tile's number in a map, with its flips in the same word.

use crate::project::formats::flips::Flips;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gid(pub u32);

impl Gid {
    /// The bit above the number turns hexagonal tiles, and may linger in other maps.
    pub const MAX_ID: u32 = (1 << 28) - 1;

    /// Returns the tile's number, which is zero for an empty slot.
    pub fn id(self) -> u32 {
        self.0 & Self::MAX_ID
    }

    pub fn flips(self) -> Flips {
        Flips::from_bits_truncate(self.0)
    }
}
