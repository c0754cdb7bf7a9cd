//! Holds the cells of a level while its layers are drawn over each other.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::kinds;
use crate::project::formats::flips::Flips;
use crate::project::formats::picture::{Palette, SubImage};
use crate::project::geometry::{cells_under, points};
use crate::project::{Block, CELL, Code, ConditionalLayer, Rect, Tile, TileKind};

/// A cell keeps its pixels as two bitplanes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cell {
    planes: [u64; 2],
    kind: TileKind,
}

type Change = ((i32, i32), Cell);

/// A stamp is a tile that has been flipped, and cut along the cells that it covers.
pub(super) struct Stamp {
    pieces: Vec<Piece>,
    /// A stamp on a collision layer is not drawn.
    is_drawn: bool,
}

#[derive(Default)]
struct Piece {
    column: i32,
    row: i32,
    opaque: u64,
    planes: [u64; 2],
    kind: Option<TileKind>,
}

impl Piece {
    /// Whether the piece is transparent, or all of the lightest shade.
    fn is_blank(&self) -> bool {
        self.planes == [0; 2] && matches!(self.opaque, 0 | u64::MAX)
    }
}

/// A brush says what a stamp leaves in the cells.
pub(super) struct Brush<'a> {
    /// A collision layer has no palette. It is not drawn, and decides the kind of every cell that
    /// it covers.
    pub palette: Option<&'a Palette>,
    /// This is the tile's kind after flipping.
    pub kind: Option<TileKind>,
}

impl Stamp {
    /// Makes a stamp for `at`, and for any place that is a whole number of cells away from it.
    pub fn new(image: &SubImage, flips: Flips, at: Rect, brush: &Brush) -> Self {
        let (left, top) = (at.x.rem_euclid(CELL), at.y.rem_euclid(CELL));
        let inside = |x, y| (0..at.w).contains(&x) && (0..at.h).contains(&y);
        let piece = |(column, row)| {
            let mut piece = Piece {
                column,
                row,
                ..Piece::default()
            };
            let cell = Rect {
                x: column * CELL - left,
                y: row * CELL - top,
                w: CELL,
                h: CELL,
            };
            let Some(palette) = brush.palette else {
                return piece;
            };
            for (bit, (x, y)) in points(cell).enumerate().filter(|&(_, (x, y))| inside(x, y)) {
                let (x, y) = flips.source(x, y, (at.w, at.h));
                let colour = image.picture.colour(
                    image.area.x + x,
                    image.area.y + y,
                    image.clear.as_slice(),
                );
                if let Some(shade) = palette.shade(colour) {
                    piece.opaque |= 1 << bit;
                    piece.planes[0] |= u64::from(shade & 1) << bit;
                    piece.planes[1] |= u64::from(shade >> 1) << bit;
                }
            }
            piece
        };
        let cells = cells_under(Rect {
            x: left,
            y: top,
            ..at
        });
        let mut pieces: Vec<Piece> = points(cells).map(piece).collect();
        // Spikes and planks often fill only a part of a large tile.
        let first_drawn = pieces.iter().find(|piece| !piece.is_blank());
        let first_row = first_drawn.map(|piece| piece.row);
        for piece in &mut pieces {
            let x = piece.column * CELL - left + CELL / 2;
            let y = piece.row * CELL - top + CELL / 2;
            if !inside(x, y) {
                continue;
            }
            piece.kind = match (brush.kind, first_row) {
                (Some(TileKind::Hazard), Some(_)) if piece.is_blank() => None,
                (Some(TileKind::OneWay), Some(row)) if top == 0 => {
                    brush.kind.filter(|_| piece.row == row)
                }
                (kind, _) => kind.and_then(|kind| kinds::of_cell(kind, x, y, at)),
            }
            .or(brush.palette.is_none().then_some(TileKind::Open));
        }
        let is_drawn = brush.palette.is_some();
        Self { pieces, is_drawn }
    }
}

#[derive(Clone)]
pub(super) struct Canvas {
    /// The canvas covers these cells, counted from the editor's origin.
    pub area: Rect,
    cells: Vec<Cell>,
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
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            cells: vec![Cell::default(); (area.w * area.h) as usize],
            painted: vec![false; (area.w * area.h) as usize],
            blocks: HashMap::new(),
            stamps: 0,
            variants: Vec::new(),
            covered_ladders: BTreeSet::new(),
            has_shapes: false,
        }
    }

    /// Draws a stamp at the pixels `at`. False if all of it falls outside.
    pub fn draw(&mut self, stamp: &Stamp, at: Rect) -> bool {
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
            self.has_shapes |= !matches!(piece.opaque, 0 | u64::MAX);
            self.painted[index] |= piece.opaque != 0;
            cell.planes =
                [0, 1].map(|plane| cell.planes[plane] & !piece.opaque | piece.planes[plane]);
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
    pub fn is_white_on_transparent(&self) -> bool {
        self.has_shapes && self.cells.iter().all(|cell| cell.planes == [0; 2])
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let (x, y) = (column - self.area.x, row - self.area.y);
        ((0..self.area.w).contains(&x) && (0..self.area.h).contains(&y))
            .then(|| (y * self.area.w + x) as usize)
    }

    /// Returns the distinct tiles in `area`, and which of them each cell has. Cells outside the
    /// canvas are blank, and solid beside it, so that the map's side is still a wall.
    pub fn finish(self, area: Rect) -> Tilemap {
        let mut tiles = Vec::new();
        let mut numbers = HashMap::new();
        let mut number = |cell: Cell| {
            *numbers.entry(cell).or_insert_with(|| {
                let [low, high] = cell.planes;
                let pixels =
                    std::array::from_fn(|bit| (low >> bit & 1 | (high >> bit & 1) << 1) as u8);
                tiles.push(Tile {
                    pixels,
                    kind: cell.kind,
                });
                tiles.len() as u32 - 1
            })
        };
        let cell_at = |(column, row)| match self.index(column, row) {
            Some(index) => self.cells[index],
            None if column >= self.area.x + self.area.w => Cell {
                kind: TileKind::Solid,
                ..Cell::default()
            },
            None => Cell::default(),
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
        }
    }
}
