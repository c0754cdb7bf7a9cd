//! A tile's number in a map, and the flips that share its word.

bitflags::bitflags! {
    /// Tiled applies the diagonal flip first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Flips: u32 {
        const HORIZONTAL = 1 << 31;
        const VERTICAL = 1 << 30;
        const DIAGONAL = 1 << 29;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gid(pub u32);

impl Gid {
    /// The bit above the number turns hexagonal tiles, and may linger in other maps.
    pub const MAX_ID: u32 = (1 << 28) - 1;

    /// Zero for an empty cell.
    pub fn id(self) -> u32 {
        self.0 & Self::MAX_ID
    }

    pub fn flips(self) -> Flips {
        Flips::from_bits_truncate(self.0)
    }
}

impl Flips {
    /// The size of a `width` by `height` tile once flipped.
    pub fn size(self, width: i32, height: i32) -> (i32, i32) {
        if self.contains(Self::DIAGONAL) {
            (height, width)
        } else {
            (width, height)
        }
    }

    /// Which pixel of a tile shows at (x, y) when it is flipped to `size`.
    pub fn source(self, x: i32, y: i32, size: (i32, i32)) -> (i32, i32) {
        let x = if self.contains(Self::HORIZONTAL) {
            size.0 - 1 - x
        } else {
            x
        };
        let y = if self.contains(Self::VERTICAL) {
            size.1 - 1 - y
        } else {
            y
        };
        self.size(x, y)
    }
}
