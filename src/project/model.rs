//! The checked model of a project, which no longer shows how its files were saved.

use super::art::points;
use super::tiled::cells_under;
use super::{ActorKind, Diagnostic, Figure, Hero, Place, Properties};

/// The side of a cell, in pixels.
pub(crate) const CELL: i32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Project {
    pub title: String,
    /// Letters, digits, `-` and `_` only, so it is safe in a file's name.
    pub id: String,
    pub place: Place,
    pub hero: Hero,
    pub actors: Vec<ActorKind>,
    /// What a defeated enemy turns into; `None` for the built-in puff.
    pub defeat: Option<Figure>,
    /// In playing order; at least one.
    pub levels: Vec<Level>,
    pub sound: super::sound::Sound,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let w = (self.x + self.w).max(other.x + other.w) - x;
        let h = (self.y + self.h).max(other.y + other.h) - y;
        Self { x, y, w, h }
    }

    pub fn holds(self, inner: Self) -> bool {
        self.union(inner) == self
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub name: String,
    pub place: Place,
    /// In cells, from 20 to 512: a map smaller than the screen is padded.
    pub width: usize,
    /// In cells, from 18 to 512.
    pub height: usize,
    /// Distinct, in order of first appearance.
    pub tiles: Vec<Tile>,
    /// Row-major indices into `tiles`.
    pub cells: Vec<u32>,
    pub hero: Object,
    /// All but the hero, in the map's order.
    pub objects: Vec<Object>,
}

impl Level {
    pub fn tile_at(&self, column: usize, row: usize) -> &Tile {
        &self.tiles[self.cells[row * self.width + column] as usize]
    }

    /// The column and row of a solid cell that a box overlaps.
    pub fn wall_in(&self, area: Rect) -> Option<(i32, i32)> {
        points(cells_under(area)).find(|&(column, row)| {
            (0..self.width as i32).contains(&column)
                && (0..self.height as i32).contains(&row)
                && matches!(
                    self.tile_at(column as usize, row as usize).kind,
                    TileKind::Solid | TileKind::Breakable
                )
        })
    }
}

/// A cell's look, with all layers drawn, and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    /// Row-major shades, from 0 (lightest) to 3.
    pub pixels: [u8; 64],
    pub kind: TileKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum TileKind {
    #[default]
    Open,
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Breakable,
    /// Rises going right.
    SlopeUp,
    SlopeDown,
}

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub place: Place,
    pub class: ObjectClass,
    pub name: String,
    /// The bottom centre, in map pixels. It may lie on the map's right or bottom edge.
    pub x: i32,
    pub y: i32,
    /// Zero for a point.
    pub width: i32,
    pub height: i32,
    /// Whether it is a tile object that is mirrored left to right.
    pub flipped: bool,
    /// Its own over its template's over its tile's, with names in lower case.
    pub properties: Properties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ObjectClass {
    Hero,
    Exit,
    Checkpoint,
    Sign,
    Door,
    /// An index into [`Project::actors`].
    Actor(usize),
}
