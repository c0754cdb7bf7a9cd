//! The sprites' tiles in video memory, and the three ways to keep a figure there.
//!
//! `macros/sprites.inc` says how each is drawn.

use std::collections::HashMap;

use super::pieces::{CutFigure, Piece};
use crate::pack::emit::ByConsole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Method {
    /// Only the picture that shows, and the next, are in video memory. This is for the hero.
    Streamed,
    /// Each picture's pieces lie in a row. This is the fastest to draw.
    Grid,
    /// Equal and mirrored pieces share their tiles, and blank ones have none.
    Listed,
}

/// A piece of a listed picture.
#[derive(Clone, Copy)]
pub(super) struct SharedPiece {
    /// Its index in the figure's grid.
    pub place: usize,
    pub tile: usize,
    pub flips: u8,
}

/// Where each of a figure's pictures lies.
#[derive(Clone)]
pub(in crate::pack) enum Placement {
    /// Each picture has its own tiles, and a list that counts from the start of those.
    Streamed(Vec<(ByConsole, PieceList)>),
    /// Each picture has a first tile.
    Grid(Vec<usize>),
    Listed(Vec<PieceList>),
}

#[derive(Clone)]
pub(in crate::pack) struct PieceList(pub(super) Vec<SharedPiece>);

#[derive(Clone, Default)]
pub(in crate::pack) struct SpriteTiles {
    /// The streamed hero's two buffers take this many pieces, before all others.
    reserved: usize,
    pieces: Vec<Piece>,
    /// The first tile of each piece.
    tiles: HashMap<Piece, usize>,
}

impl SpriteTiles {
    pub fn count(&self) -> usize {
        self.tile_of(self.pieces.len())
    }

    /// The first tile that is not streamed, and the bytes from there on.
    pub fn block(&self) -> (usize, ByConsole) {
        let bytes = |console: usize| {
            self.pieces
                .iter()
                .flat_map(|piece| piece.0[console])
                .collect()
        };
        (self.tile_of(0), [0, 1].map(bytes))
    }

    /// Adds a figure. A streamed one must be the first.
    pub(super) fn add(&mut self, figure: &CutFigure, method: Method) -> Placement {
        let pictures = figure.pictures.iter();
        match method {
            Method::Grid => Placement::Grid(pictures.map(|row| self.add_row(row)).collect()),
            Method::Listed => Placement::Listed(pictures.map(|grid| self.add_list(grid)).collect()),
            Method::Streamed => {
                self.reserved = 2 * figure.most_drawn();
                Placement::Streamed(pictures.map(|grid| Self::alone(grid)).collect())
            }
        }
    }

    /// The tiles that one picture needs, which are at least those of one piece.
    fn alone(picture: &[Piece]) -> (ByConsole, PieceList) {
        let mut tiles = Self::default();
        let list = tiles.add_list(picture);
        if tiles.pieces.is_empty() {
            tiles.push(Piece::BLANK);
        }
        (tiles.block().1, list)
    }

    /// The first tile of a row of pieces, which is added unless it is there already.
    fn add_row(&mut self, row: &[Piece]) -> usize {
        let known = self.pieces.windows(row.len()).position(|own| own == row);
        let first = self.tile_of(known.unwrap_or(self.pieces.len()));
        if known.is_none() {
            for &piece in row {
                self.push(piece);
            }
        }
        first
    }

    fn add_list(&mut self, picture: &[Piece]) -> PieceList {
        let share = |(place, &piece): (usize, &Piece)| {
            let known = (piece.mirrorings().into_iter())
                .find_map(|(mirrored, flips)| Some((*self.tiles.get(&mirrored)?, flips)));
            let (tile, flips) = known.unwrap_or_else(|| (self.push(piece), 0));
            SharedPiece { place, tile, flips }
        };
        let drawn = (picture.iter().enumerate()).filter(|&(_, &piece)| piece != Piece::BLANK);
        PieceList(drawn.map(share).collect())
    }

    fn push(&mut self, piece: Piece) -> usize {
        let tile = self.count();
        self.pieces.push(piece);
        self.tiles.entry(piece).or_insert(tile);
        tile
    }

    fn tile_of(&self, piece: usize) -> usize {
        2 * (self.reserved + piece)
    }
}
