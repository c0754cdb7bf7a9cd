//! A tile is a cell's look, with all layers drawn, and its kind.

use crate::project::CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    /// The shades are row-major, from 0 (lightest) to 3.
    pub pixels: [u8; 64],
    pub kind: TileKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum TileKind {
    #[default]
    Open,
    Water,
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Breakable,
    Slope(Slope),
    /// A lock is solid until a key opens it.
    Lock,
    Ice,
    ConveyorLeft,
    ConveyorRight,
    Crumbling,
}

impl TileKind {
    pub fn is_solid(self) -> bool {
        self.is_wall() || self.is_block()
    }

    /// Whether it is solid for good.
    pub fn is_wall(self) -> bool {
        use TileKind::*;
        matches!(self, Solid | Ice | ConveyorLeft | ConveyorRight)
    }

    pub fn gives_way(self) -> bool {
        matches!(self, Self::Breakable | Self::Crumbling)
    }

    pub fn is_block(self) -> bool {
        matches!(self, Self::Breakable | Self::Lock | Self::Crumbling)
    }

    pub fn is_slope(self) -> bool {
        matches!(self, Self::Slope(_))
    }

    /// Whether it can be what a block leaves.
    pub fn is_backdrop(self) -> bool {
        matches!(self, Self::Open | Self::Water)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slope {
    /// Whether it rises going right.
    pub rises: bool,
    /// A gentle slope takes two cells for each that it rises. One of 45 degrees has no halves.
    pub half: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Half {
    High,
    Low,
}

impl Slope {
    /// Whether it fills a pixel of the map that lies in its cell.
    pub fn fills(self, x: i32, y: i32) -> bool {
        let (x, y) = (x.rem_euclid(CELL), y.rem_euclid(CELL));
        let from_high_side = if self.rises { CELL - 1 - x } else { x };
        y >= match self.half {
            None => from_high_side,
            Some(Half::High) => from_high_side / 2,
            Some(Half::Low) => (CELL + from_high_side) / 2,
        }
    }
}
