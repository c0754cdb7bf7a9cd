//! A tile is a cell's look, with all layers drawn, and its kind.

use super::Bitmap;
use crate::project::CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    /// An animated tile starts with these. A tile of a pattern is all of its commonest colour.
    pub dots: Bitmap,
    pub kind: TileKind,
    /// This has a bit for each dot that stands in front of actors.
    pub front: u64,
    pub motion: TileMotion,
}

impl Tile {
    pub fn shades(&self) -> [u8; 64] {
        self.dots.map(|dot| dot.shade)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TileMotion {
    Still,
    /// This is an index into the level's animations.
    Animated(usize),
    /// It shows the level's pattern from this column and row of cells on.
    Pattern([u8; 2]),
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
