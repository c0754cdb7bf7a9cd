//! A room is a level that has a place in the world. The hero crosses from one to the next.

use std::ops::RangeInclusive;

use crate::project::{Place, Rect};

#[derive(Clone, Debug, Default)]
pub(crate) struct Room {
    /// This is the world's file.
    pub place: Place,
    /// The level covers these pixels of the world.
    pub bounds: Rect,
    /// For each column, whether what lies above it, and below it, leaves the hero no room.
    pub ceiling: Vec<bool>,
    pub floor: Vec<bool>,
    pub passages: Vec<Passage>,
}

/// The edges of a map are in the engine's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Right,
    Left,
    Above,
    Below,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Above, Self::Below];

    pub fn is_side(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }
}

/// A passage is a stretch of an edge that leads to another room. Its positions are those of the top
/// left of the box of a hero who stands, in pixels of a map.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub edge: Edge,
    pub level: usize,
    /// It takes a hero who is here along the edge.
    pub from: RangeInclusive<i32>,
    /// The hero arrives this much farther along, but within `to`, and at `across` on the other axis.
    pub shift: i32,
    pub to: RangeInclusive<i32>,
    pub across: i32,
    /// Whether only a hero who crouches fits.
    pub is_low: bool,
    /// This is the nearest place to stand for a hero who comes from below.
    pub ledge: Option<Ledge>,
}

impl Passage {
    /// Returns the hero's box in the next room, at a position of `to`.
    pub fn arrival(&self, along: i32, hitbox: Rect) -> Rect {
        let (x, y) = match self.edge.is_side() {
            true => (self.across, along),
            false => (along, self.across),
        };
        Rect { x, y, ..hitbox }
    }
}

/// A ledge lies so far up from where the hero arrives, and so far to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ledge {
    pub up: i32,
    pub aside: i32,
    /// The hero is well on it here, unless it lies straight above.
    pub x: i32,
}
