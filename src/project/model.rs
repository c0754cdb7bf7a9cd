//! The checked model of a project, which no longer shows how its files were saved.

use std::collections::BTreeMap;

use super::art::points;
use super::sound::Sound;
use super::tiled::cells_under;
use super::{ActorKind, Diagnostic, Figure, Front, Hero, Place, Properties, Trigger};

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
    pub front: Front,
    pub sound: Sound,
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
    /// Distinct, in order of first appearance. Those that only blocks cover come last.
    pub tiles: Vec<Tile>,
    /// Row-major indices into `tiles`.
    pub cells: Vec<u32>,
    /// The breakable and lock cells, by their index in `cells`.
    pub blocks: BTreeMap<usize, Block>,
    /// The cells across and down one of the map's tiles.
    pub grid: [usize; 2],
    pub hero: Object,
    /// All but the hero, in the map's order.
    pub objects: Vec<Object>,
    /// What those objects do that are not actors.
    pub triggers: Vec<Trigger>,
}

impl Level {
    pub fn tile_at(&self, column: usize, row: usize) -> &Tile {
        &self.tiles[self.cells[row * self.width + column] as usize]
    }

    /// The kind of a cell, by its index in `cells`.
    pub fn kind_of(&self, cell: usize) -> TileKind {
        self.tiles[self.cells[cell] as usize].kind
    }

    pub fn has(&self, kind: TileKind) -> bool {
        self.tiles.iter().any(|tile| tile.kind == kind)
    }

    /// Beyond the map all is open.
    fn kind_at(&self, column: i32, row: i32) -> TileKind {
        let inside =
            (0..self.width as i32).contains(&column) && (0..self.height as i32).contains(&row);
        if inside {
            self.tile_at(column as usize, row as usize).kind
        } else {
            TileKind::Open
        }
    }

    /// The column and row of a solid cell that a box overlaps.
    pub fn wall_in(&self, area: Rect) -> Option<(i32, i32)> {
        points(cells_under(area)).find(|&(column, row)| self.kind_at(column, row).is_solid())
    }

    /// Whether a box that falls straight down meets a tile that can hold it.
    pub(super) fn has_ground_under(&self, area: Rect) -> bool {
        let shaft = Rect {
            h: (self.height as i32 * CELL - area.y).max(1),
            ..area
        };
        points(cells_under(shaft)).any(|(column, row)| {
            !matches!(self.kind_at(column, row), TileKind::Open | TileKind::Hazard)
        })
    }

    fn overlaps_slope(&self, area: Rect) -> bool {
        self.has_slope_in(area)
            && points(area).any(|(x, y)| {
                match self.kind_at(x.div_euclid(CELL), y.div_euclid(CELL)) {
                    TileKind::SlopeUp => x % CELL + y % CELL >= CELL - 1,
                    TileKind::SlopeDown => y % CELL >= x % CELL,
                    _ => false,
                }
            })
    }

    fn has_slope_in(&self, area: Rect) -> bool {
        points(cells_under(area)).any(|(column, row)| {
            matches!(
                self.kind_at(column, row),
                TileKind::SlopeUp | TileKind::SlopeDown
            )
        })
    }

    /// A figure's box at an object. On a slope it is lifted until it rests on its corner.
    pub fn standing(&self, figure: &Figure, object: &Object) -> Rect {
        let placed = figure.placed(object);
        let mut lifted = (0..=placed.w + CELL).map(|lift| Rect {
            y: placed.y - lift,
            ..placed
        });
        let free = |area: &Rect| !self.overlaps_slope(*area) && self.wall_in(*area).is_none();
        if self.overlaps_slope(placed) {
            lifted.find(free).unwrap_or(placed)
        } else {
            placed
        }
    }

    /// The hero's box at an object, which must not be in a wall.
    pub(super) fn room_for_hero(&self, object: &Object, hero: &Hero) -> Result<Rect, Diagnostic> {
        let at @ Rect { x, y, w, h } = self.standing(&hero.figure, object);
        let obstacle = if x < 0 || x + w > self.width as i32 * CELL {
            "the map's side".to_owned()
        } else if let Some((column, row)) = self.wall_in(at) {
            format!("the solid cell at ({}, {})", column * CELL, row * CELL)
        } else if self.overlaps_slope(at) {
            "a slope".to_owned()
        } else {
            return Ok(at);
        };
        let message = format!(
            "the hero starts inside a wall: the hit box, {w}x{h} at ({x}, {y}), overlaps {obstacle}"
        );
        Err(Diagnostic::error(object.place.clone(), message)
            .help("move the object, which marks where the hero's feet are"))
    }
}

/// A cell that can be opened.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    /// Equal for the cells of one tile on a layer.
    pub tile: usize,
    /// The scenery under it, if there is any, as an index into the level's tiles.
    pub covers: Option<u32>,
    /// Whether it is drawn over a ladder, a hazard, a one-way tile or a slope.
    pub hides_a_kind: bool,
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
    /// Solid until a key opens it.
    Lock,
}

impl TileKind {
    pub fn is_solid(self) -> bool {
        self == Self::Solid || self.is_block()
    }

    pub fn is_block(self) -> bool {
        matches!(self, Self::Breakable | Self::Lock)
    }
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
