//! Holds the cells of a level while its layers are drawn over each other.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::looks::{Look, Looks};
use super::stamp::Stamp;
use crate::project::geometry::points;
use crate::project::{Block, CELL, Code, ConditionalLayer, Rect, Step, Tile, TileKind, TileMotion};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    /// This is its number among the map's looks.
    look: u32,
    kind: TileKind,
}

type Change = ((i32, i32), Cell);

#[derive(Clone)]
pub(super) struct Canvas {
    /// The canvas covers these cells, counted from the editor's origin.
    pub area: Rect,
    cells: Vec<Cell>,
    /// A cell starts so.
    empty: Cell,
    /// Whether a layer has drawn in each.
    painted: Vec<bool>,
    /// Each cell that a breakable or a lock was drawn in keeps that stamp's number and what it
    /// covered.
    blocks: HashMap<usize, (usize, Option<Cell>)>,
    stamps: usize,
    /// Each conditional layer has the cells that it changes, by column and row.
    variants: Vec<(Code, Vec<Change>)>,
    /// A visible tile of another kind was drawn over a ladder in these columns and rows.
    pub covered_ladders: BTreeSet<(i32, i32)>,
    /// Whether a tile has been drawn whose shape shows in its transparent pixels.
    has_shapes: bool,
}

/// A tilemap holds a level's finished cells.
pub(super) struct Tilemap {
    pub tiles: Vec<Tile>,
    pub cells: Vec<u32>,
    pub blocks: BTreeMap<usize, Block>,
    pub conditional_layers: Vec<ConditionalLayer>,
    pub animations: Vec<Vec<Step>>,
}

impl Canvas {
    pub fn new(area: Rect, backdrop: u32) -> Self {
        let empty = Cell {
            look: backdrop,
            kind: TileKind::Open,
        };
        Self {
            area,
            empty,
            cells: vec![empty; (area.w * area.h) as usize],
            painted: vec![false; (area.w * area.h) as usize],
            blocks: HashMap::new(),
            stamps: 0,
            variants: Vec::new(),
            covered_ladders: BTreeSet::new(),
            has_shapes: false,
        }
    }

    /// Draws a stamp at the pixels `at`. False if all of it falls outside.
    pub fn draw(&mut self, stamp: &Stamp, at: Rect, looks: &mut Looks) -> bool {
        let mut landed = false;
        self.stamps += 1;
        for piece in &stamp.pieces {
            let column = at.x.div_euclid(CELL) + piece.column;
            let row = at.y.div_euclid(CELL) + piece.row;
            let Some(index) = self.index(column, row) else {
                continue;
            };
            let cell = &mut self.cells[index];
            // Water is often drawn over the ground, and then changes only its look.
            let is_overlay = piece.kind == Some(TileKind::Water) && stamp.is_drawn;
            let kind = (piece.kind).filter(|_| !is_overlay || cell.kind == TileKind::Open);
            if kind.is_some_and(TileKind::is_block) {
                let is_backdrop = self.painted[index] && !cell.kind.is_solid();
                // A collision layer covers nothing: there, what is drawn is the block itself.
                let covered = (is_backdrop && stamp.is_drawn).then_some(*cell);
                let earlier = self.blocks.get(&index).and_then(|&(_, covered)| covered);
                self.blocks
                    .insert(index, (self.stamps, covered.or(earlier)));
            }
            if !stamp.is_drawn && kind.is_some() || kind == Some(TileKind::Ladder) {
                self.covered_ladders.remove(&(column, row));
            } else if cell.kind == TileKind::Ladder && kind.is_some() {
                self.covered_ladders.insert((column, row));
            }
            self.has_shapes |= piece.has_shape;
            self.painted[index] |= piece.overlay.is_some();
            cell.look = piece.over(cell.look, looks);
            cell.kind = kind.unwrap_or(cell.kind);
            landed = true;
        }
        landed
    }

    /// Notes how a copy of the canvas differs that has a conditional layer too. Blocks stay as they
    /// are, and the first that the layer lies on is returned.
    pub fn add_variant(&mut self, with: &Self, condition: Code) -> Option<(i32, i32)> {
        let pairs = points(self.area).zip(self.cells.iter().zip(&with.cells));
        let (blocks, others): (Vec<_>, Vec<_>) = (pairs.filter(|(_, (old, new))| old != new))
            .partition(|(_, (old, _))| old.kind.is_block());
        let changes = others
            .into_iter()
            .map(|(at, (_, &new))| (at, new))
            .collect();
        let first_block = blocks.first().map(|&(at, _)| at);
        self.variants.push((condition, changes));
        first_block
    }

    /// Whether there is a cell that no layer has drawn in.
    pub fn has_gaps(&self) -> bool {
        self.painted.contains(&false)
    }

    /// Whether shapes were drawn, and yet every pixel is of the lightest shade.
    pub fn is_white_on_transparent(&self, looks: &Looks) -> bool {
        let is_white = |cell: &Cell| {
            looks
                .looks
                .get(cell.look)
                .dots()
                .iter()
                .all(|dot| dot.shade == 0)
        };
        self.has_shapes && self.cells.iter().all(is_white)
    }

    /// Yields each cell's column and row, and its look.
    pub fn looks(&self) -> impl Iterator<Item = ((i32, i32), u32)> {
        points(self.area).zip(self.cells.iter().map(|cell| cell.look))
    }

    /// Gives each cell the look that `change` makes of its own, at its column and row.
    pub fn change_looks(&mut self, mut change: impl FnMut((i32, i32), u32) -> u32) {
        for (at, cell) in points(self.area).zip(&mut self.cells) {
            cell.look = change(at, cell.look);
        }
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (x, y) = (column - self.area.x, row - self.area.y);
        ((0..self.area.w).contains(&x) && (0..self.area.h).contains(&y))
            .then(|| (y * self.area.w + x) as usize)
    }

    /// Returns the distinct tiles in `area`, and which of them each cell has. Cells outside the
    /// canvas are blank, and solid beside it, so that the map's side is still a wall.
    pub fn finish(self, area: Rect, looks: &Looks) -> Tilemap {
        let (mut tiles, mut animations) = (Vec::new(), Vec::new());
        let mut numbers = HashMap::new();
        let mut number = |cell: Cell| {
            *numbers.entry(cell).or_insert_with(|| {
                tiles.push(tile(looks.looks.get(cell.look), cell.kind, &mut animations));
                tiles.len() as u32 - 1
            })
        };
        let cell_at = |(column, row)| match self.index(column, row) {
            Some(index) => self.cells[index],
            None if column >= self.area.x + self.area.w => Cell {
                kind: TileKind::Solid,
                ..self.empty
            },
            None => self.empty,
        };
        let cells = points(area).map(cell_at).map(&mut number).collect();
        let block_at = |(cell, (column, row))| {
            let index = self.index(column, row)?;
            let &(tile, covered) = self.cells[index]
                .kind
                .is_block()
                .then(|| &self.blocks[&index])?;
            let scenery = covered.filter(|cell| cell.kind.is_backdrop());
            let block = Block {
                tile,
                covers: scenery.map(&mut number),
                hides_a_kind: covered != scenery,
            };
            Some((cell, block))
        };
        let blocks = points(area).enumerate().filter_map(block_at).collect();
        let cell_of = |(column, row)| ((row - area.y) * area.w + column - area.x) as usize;
        let layer = |(condition, changes): &(Code, Vec<Change>)| ConditionalLayer {
            condition: condition.clone(),
            cells: Vec::from_iter(changes.iter().map(|&(at, new)| (cell_of(at), number(new)))),
        };
        let conditional_layers = self.variants.iter().map(layer).collect();
        Tilemap {
            tiles,
            cells,
            blocks,
            conditional_layers,
            animations,
        }
    }
}

/// Only open cells show the pattern, as it is redrawn for each kind that has it.
fn tile(look: &Look, kind: TileKind, animations: &mut Vec<Vec<Step>>) -> Tile {
    let motion = match look.pattern {
        Some(at) if kind == TileKind::Open => TileMotion::Pattern(at),
        _ if look.steps.len() == 1 => TileMotion::Still,
        _ => {
            animations.push(look.steps.clone());
            TileMotion::Animated(animations.len() - 1)
        }
    };
    Tile {
        dots: *look.dots(),
        kind,
        front: look.front,
        motion,
    }
}
