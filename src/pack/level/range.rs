//! The ranges into which a level's tiles are sorted, so that one comparison tells a tile's kind.

use crate::project::{Half, Level, Slope, TileKind};

/// The ranges of the sorted tileset, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Range {
    Open,
    Water,
    Hazard,
    Ladder,
    /// The top cell of a ladder is in a range of its own, since it can be stood on.
    Floor,
    OneWay,
    SlopeUp,
    HighUp,
    LowUp,
    SlopeDown,
    HighDown,
    LowDown,
    Solid,
    Ice,
    ConveyorLeft,
    ConveyorRight,
    Crumbling,
    Breakable,
    Lock,
}

impl Range {
    pub const ALL: [Self; 19] = [
        Self::Open,
        Self::Water,
        Self::Hazard,
        Self::Ladder,
        Self::Floor,
        Self::OneWay,
        Self::SlopeUp,
        Self::HighUp,
        Self::LowUp,
        Self::SlopeDown,
        Self::HighDown,
        Self::LowDown,
        Self::Solid,
        Self::Ice,
        Self::ConveyorLeft,
        Self::ConveyorRight,
        Self::Crumbling,
        Self::Breakable,
        Self::Lock,
    ];

    /// `tile_in` gives each cell's index in the level's tiles.
    pub fn of(level: &Level, cell: usize, tile_in: impl Fn(usize) -> u32) -> Self {
        let kind_of = |cell| level.tiles[tile_in(cell) as usize].kind;
        let above = || Some(kind_of(cell.checked_sub(level.width)?));
        let covers = |above: TileKind| above == TileKind::Ladder || above.is_solid();
        match kind_of(cell) {
            TileKind::Open => Self::Open,
            TileKind::Hazard => Self::Hazard,
            TileKind::Ladder if above().is_some_and(covers) => Self::Ladder,
            TileKind::Ladder => Self::Floor,
            TileKind::OneWay => Self::OneWay,
            TileKind::Slope(Slope { rises, half }) => match (rises, half) {
                (true, None) => Self::SlopeUp,
                (true, Some(Half::High)) => Self::HighUp,
                (true, Some(Half::Low)) => Self::LowUp,
                (false, None) => Self::SlopeDown,
                (false, Some(Half::High)) => Self::HighDown,
                (false, Some(Half::Low)) => Self::LowDown,
            },
            TileKind::Water => Self::Water,
            TileKind::Ice => Self::Ice,
            TileKind::ConveyorLeft => Self::ConveyorLeft,
            TileKind::ConveyorRight => Self::ConveyorRight,
            TileKind::Crumbling => Self::Crumbling,
            TileKind::Solid => Self::Solid,
            TileKind::Breakable => Self::Breakable,
            TileKind::Lock => Self::Lock,
        }
    }
}
