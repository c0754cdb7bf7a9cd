//! The ways in which a tile can be mirrored and turned.

bitflags::bitflags! {
    /// The diagonal flip is applied first. The bits leave room for a tile's number in the same word.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(in crate::project) struct Flips: u32 {
        const HORIZONTAL = 1 << 31;
        const VERTICAL = 1 << 30;
        const DIAGONAL = 1 << 29;
    }
}

impl Flips {
    /// Returns the size of a `width` by `height` tile once flipped.
    pub fn size(self, width: i32, height: i32) -> (i32, i32) {
        if self.contains(Self::DIAGONAL) {
            (height, width)
        } else {
            (width, height)
        }
    }

    /// Returns the pixel of a tile that shows at (x, y) when the tile is flipped to `size`.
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
