//! A level is a grid of cells with objects on it.

use std::collections::BTreeMap;

use super::{
    Code, ConditionalLayer, Depth, Dot, Edge, Figure, Room, Scripting, Spawner, Tile, TileKind,
    Trigger, View,
};
use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Place, Properties, Rect};

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub name: String,
    pub place: Place,
    pub view: View,
    /// A level is from 20 to 512 cells wide, since a map smaller than the screen is padded.
    pub width: usize,
    /// A level is from 18 to 512 cells high.
    pub height: usize,
    /// The tiles are distinct, and in order of first appearance. Those that only blocks cover, or
    /// only conditional layers show, come last.
    pub tiles: Vec<Tile>,
    /// The cells are row-major indices into `tiles`.
    pub cells: Vec<u32>,
    /// The breakable, crumbling and lock cells go by their index in `cells`.
    pub blocks: BTreeMap<usize, Block>,
    /// Of two of these that are there in one cell, the later counts.
    pub conditional_layers: Vec<ConditionalLayer>,
    pub depth: Depth,
    pub on_start: Option<Code>,
    /// One of the map's tiles is this many cells across and down.
    pub grid: [usize; 2],
    /// The top left cell is this many cells across and down from the origin of the map's editor.
    pub origin: [i32; 2],
    /// A room need not have a `hero`. It is then given one, for a game that is started in it.
    pub hero: Object,
    pub has_own_hero: bool,
    pub room: Option<Room>,
    /// These are all the objects but the hero, in the map's order.
    pub objects: Vec<Object>,
    /// The triggers say what those objects do that are not actors.
    pub triggers: Vec<Trigger>,
    pub spawners: Vec<Spawner>,
}

impl Level {
    pub fn tile_at(&self, column: usize, row: usize) -> &Tile {
        &self.tiles[self.cells[row * self.width + column] as usize]
    }

    /// Returns the place of a cell, by the column and row that the map's editor shows for it.
    pub fn place_of(&self, column: i32, row: i32) -> Place {
        let shown =
            |cell: i32, axis: usize| (cell + self.origin[axis]).div_euclid(self.grid[axis] as i32);
        self.place.cell(shown(column, 0), shown(row, 1))
    }

    /// Returns the kind of a cell, by its index in `cells`.
    pub fn kind_of(&self, cell: usize) -> TileKind {
        self.tiles[self.cells[cell] as usize].kind
    }

    pub fn has(&self, kind: TileKind) -> bool {
        self.tiles.iter().any(|tile| tile.kind == kind)
    }

    pub fn has_slopes(&self) -> bool {
        self.tiles.iter().any(|tile| tile.kind.is_slope())
    }

    /// Returns the shade or the colour that most of its dots have.
    pub fn commonest<T: Ord + Default>(&self, of: impl Fn(&Dot) -> T) -> T {
        let mut uses = vec![0_usize; self.tiles.len()];
        self.cells.iter().for_each(|&tile| uses[tile as usize] += 1);
        let mut counts = BTreeMap::<T, usize>::new();
        for (tile, uses) in self.tiles.iter().zip(uses) {
            tile.dots
                .iter()
                .for_each(|dot| *counts.entry(of(dot)).or_default() += uses);
        }
        counts
            .into_iter()
            .max_by_key(|&(_, count)| count)
            .map(|(it, _)| it)
            .unwrap_or_default()
    }

    /// Returns the ways from this level to other rooms.
    pub fn passages(&self) -> &[super::Passage] {
        self.room.as_ref().map_or(&[], |room| &room.passages)
    }

    /// Whether any of its cells can change during play.
    pub fn has_changing_cells(&self) -> bool {
        !self.blocks.is_empty() || !self.conditional_layers.is_empty()
    }

    /// Returns each actor that the map places, with the index of its kind.
    pub fn actors(&self) -> impl Iterator<Item = (&Object, usize)> {
        self.objects.iter().filter_map(|object| match object.class {
            ObjectClass::Actor(kind) => Some((object, kind)),
            _ => None,
        })
    }

    /// Beyond the map all is open, but where another room closes its top or its bottom. Seen from
    /// above, all is solid there.
    pub fn kind_at(&self, column: i32, row: i32) -> TileKind {
        let is_closed = |room: &Room| {
            let edge = if row < 0 { &room.ceiling } else { &room.floor };
            edge.get(column as usize) == Some(&true)
        };
        if (0..self.width as i32).contains(&column) && (0..self.height as i32).contains(&row) {
            self.tile_at(column as usize, row as usize).kind
        } else if self.view == View::TopDown || self.room.as_ref().is_some_and(is_closed) {
            TileKind::Solid
        } else {
            TileKind::Open
        }
    }

    /// Returns the column and row of a solid cell that a box overlaps.
    pub fn wall_in(&self, area: Rect) -> Option<(i32, i32)> {
        points(cells_under(area)).find(|&(column, row)| self.kind_at(column, row).is_solid())
    }

    /// Whether a figure that comes from above stands on a cell which it can also pass through.
    pub fn is_ledge(&self, column: i32, row: i32) -> bool {
        match self.kind_at(column, row) {
            TileKind::Ladder => self.kind_at(column, row - 1) != TileKind::Ladder,
            kind => kind == TileKind::OneWay,
        }
    }

    pub fn overlaps_slope(&self, area: Rect) -> bool {
        self.has_slope_in(area)
            && points(area).any(|(x, y)| {
                let kind = self.kind_at(x.div_euclid(CELL), y.div_euclid(CELL));
                matches!(kind, TileKind::Slope(slope) if slope.fills(x, y))
            })
    }

    pub fn has_slope_in(&self, area: Rect) -> bool {
        points(cells_under(area)).any(|(column, row)| self.kind_at(column, row).is_slope())
    }

    /// Returns a figure's box at an object. On a slope it is lifted until it rests on its corner.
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

    /// As [`Self::standing`], for a figure to which a slope is a square step.
    pub fn above_slopes(&self, figure: &Figure, object: &Object) -> Rect {
        let standing = self.standing(figure, object);
        let mut lifted = (0..CELL).map(|lift| Rect {
            y: standing.y - lift,
            ..standing
        });
        let is_free = |area: &Rect| !self.has_slope_in(*area) && self.wall_in(*area).is_none();
        lifted.find(is_free).unwrap_or(standing)
    }
}

/// A block is a cell that can crumble, be broken or be unlocked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    /// The cells of one tile on a layer share this number.
    pub tile: usize,
    /// The block covers this scenery, which is an index into the level's tiles.
    pub covers: Option<u32>,
    /// Whether it is drawn over a ladder, a hazard, a one-way tile or a slope.
    pub hides_a_kind: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub place: Place,
    pub class: ObjectClass,
    pub name: String,
    /// The object's bottom centre is here, in map pixels. It may lie on the map's right or bottom
    /// edge.
    pub x: i32,
    pub y: i32,
    /// A point has no width and no height.
    pub width: i32,
    pub height: i32,
    /// Whether it is a tile object that is mirrored left to right.
    pub flipped: bool,
    /// This is `Edge::Above` or `Edge::Below` if it faces that way, which needs the view from above.
    pub upright: Option<Edge>,
    /// These are the corners of a polyline or a polygon, from its position. A polygon ends where it
    /// starts.
    pub path: Option<Vec<[i32; 2]>>,
    /// The properties include those that the object inherits. Their names are in lower case.
    pub properties: Properties,
    /// An actor's scripts include those of its kind.
    pub scripting: Scripting,
}

impl Object {
    pub fn is_trigger(&self) -> bool {
        !matches!(
            self.class,
            ObjectClass::Hero | ObjectClass::Spawner | ObjectClass::Actor(_)
        )
    }

    pub fn facing(&self) -> Edge {
        self.upright.unwrap_or(if self.flipped {
            Edge::Left
        } else {
            Edge::Right
        })
    }

    /// Returns the pixels in which the object acts, if it is a trigger.
    pub fn area(&self) -> Rect {
        // A trigger that is a point stands for a box this many pixels each way.
        const POINT_SIDE: i32 = 16;

        let [w, h] =
            [self.width, self.height].map(|side| if side == 0 { POINT_SIDE } else { side });
        Rect {
            // The centre of an odd width has been rounded up.
            x: self.x - (w + 1) / 2,
            y: self.y - h,
            w,
            h,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ObjectClass {
    Hero,
    Exit,
    Checkpoint,
    Sign,
    Door,
    Zone,
    Spawner,
    /// An index into the project's actors.
    Actor(usize),
}
