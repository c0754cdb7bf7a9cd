//! The grid along which a sprite is cut into pieces of 8x16 pixels.

use crate::pack::colour::Colours;
use crate::project::{Dot, Rect, Sprite};

pub(super) const PIECE_W: i32 = 8;
pub(super) const PIECE_H: i32 = 16;

pub(in crate::pack) struct Grid<'a> {
    sprite: &'a Sprite,
    /// This part of a frame holds all that is drawn. The grid starts at its top left.
    pub(super) drawing: Rect,
    pub(super) columns: i32,
    pub(super) rows: i32,
    /// These are the sprite's colours, if one palette holds them.
    pub(super) shared: Option<Colours>,
}

impl<'a> Grid<'a> {
    /// A sprite of more than three colours is cut from its frame's corner, as its maker can see that.
    pub fn of(sprite: &'a Sprite) -> Self {
        let shared = Some(Colours::from_iter(sprite.dots().map(|dot| dot.colour)))
            .filter(|it| it.len() <= 3);
        let mut drawing = sprite.trimmed();
        if shared.is_none() {
            let (x, y) = (
                drawing.x - drawing.x % PIECE_W,
                drawing.y - drawing.y % PIECE_H,
            );
            drawing = drawing.union(Rect { x, y, w: 1, h: 1 });
        }
        let (columns, rows) = (
            (drawing.w + PIECE_W - 1) / PIECE_W,
            (drawing.h + PIECE_H - 1) / PIECE_H,
        );
        Self {
            sprite,
            drawing,
            columns,
            rows,
            shared,
        }
    }

    /// Yields the part of a frame that each piece shows, row by row.
    pub fn pieces(&self) -> impl Iterator<Item = Rect> {
        (0..self.columns * self.rows).map(|piece| Rect {
            x: self.drawing.x + piece % self.columns * PIECE_W,
            y: self.drawing.y + piece / self.columns * PIECE_H,
            w: PIECE_W,
            h: PIECE_H,
        })
    }

    pub(super) fn dots(&self, frame: usize, piece: Rect) -> impl Iterator<Item = Option<Dot>> {
        (0..PIECE_W * PIECE_H).map(move |at| {
            self.sprite
                .dot(frame, piece.x + at % PIECE_W, piece.y + at / PIECE_W)
        })
    }

    /// Gives the colours that a piece's palette must have.
    pub fn colours(&self, frame: usize, piece: Rect) -> Colours {
        (self.shared.clone()).unwrap_or_else(|| {
            self.dots(frame, piece)
                .flatten()
                .map(|dot| dot.colour)
                .collect()
        })
    }
}
