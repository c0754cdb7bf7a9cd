//! Cuts a tile or an image along the cells that it covers.

use std::cell::Cell;

use super::kinds;
use super::looks::{Looks, Overlay};
use crate::project::check::inks::Inks;
use crate::project::formats::flips::Flips;
use crate::project::formats::picture::SubImage;
use crate::project::geometry::{cells_under, points};
use crate::project::{Bitmap, CELL, Dot, Rect, Step, TileKind, Tint};

/// The console shows this many frames in a second.
const FRAME_RATE: f64 = 59.7275;

/// A stamp is a tile that has been flipped, and cut along the cells that it covers.
pub(super) struct Stamp {
    pub pieces: Vec<Piece>,
    /// A stamp on a collision layer is not drawn.
    pub is_drawn: bool,
}

pub(super) struct Piece {
    pub column: i32,
    pub row: i32,
    /// A piece that is wholly transparent has none.
    pub overlay: Option<u32>,
    pub kind: Option<TileKind>,
    /// Whether it is transparent in some places, and not in all.
    pub has_shape: bool,
    /// Whether it is transparent, or all of the lightest shade.
    is_blank: bool,
    /// It was last drawn on the first of these looks, and made the second.
    last: Cell<Option<(u32, u32)>>,
}

impl Piece {
    /// Returns the look that it makes of another.
    pub fn over(&self, look: u32, looks: &mut Looks) -> u32 {
        let result = match (self.overlay, self.last.get()) {
            (None, _) => look,
            (_, Some((under, result))) if under == look => result,
            (Some(overlay), _) => looks.cover(look, overlay),
        };
        self.last.set(Some((look, result)));
        result
    }
}

/// A brush says what a stamp leaves in the cells.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    /// A collision layer has no inks. It is not drawn, and decides the kind of every cell that it
    /// covers.
    pub inks: Option<&'a Inks>,
    pub tint: Option<Tint>,
    pub is_in_front: bool,
    /// This is the tile's kind after flipping.
    pub kind: Option<TileKind>,
}

/// The pictures of a tile or an image.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// This one decides which cells have a kind.
    pub image: &'a SubImage,
    /// If there are any of these, they are drawn in its place, each for so many milliseconds.
    pub animation: &'a [(SubImage, u32)],
    pub flips: Flips,
}

impl Stamp {
    /// Makes a stamp for `at`, and for any place that is a whole number of cells away from it.
    pub fn new(source: Source, at: Rect, brush: &Brush, looks: &mut Looks) -> Self {
        let (left, top) = (at.x.rem_euclid(CELL), at.y.rem_euclid(CELL));
        let inside = |x, y| (0..at.w).contains(&x) && (0..at.h).contains(&y);
        let cut = |image: &SubImage, column: i32, row: i32| -> (Bitmap, u64) {
            let (mut dots, mut drawn) = ([Dot::default(); 64], 0);
            let Some(inks) = brush.inks else {
                return (dots, drawn);
            };
            let cell = Rect {
                x: column * CELL - left,
                y: row * CELL - top,
                w: CELL,
                h: CELL,
            };
            for (bit, (x, y)) in points(cell).enumerate().filter(|&(_, (x, y))| inside(x, y)) {
                let (x, y) = source.flips.source(x, y, (at.w, at.h));
                let pixel = image.picture.colour(
                    image.area.x + x,
                    image.area.y + y,
                    image.clear.as_slice(),
                );
                if let Some(dot) = inks.dot(pixel) {
                    (dots[bit], drawn) = (dot, drawn | 1 << bit);
                }
            }
            (dots, drawn)
        };
        let piece = |(column, row)| {
            let (dots, drawn) = cut(source.image, column, row);
            let step = |(image, milliseconds): &(SubImage, u32)| {
                let (dots, drawn) = cut(image, column, row);
                let frames = (f64::from(*milliseconds) * FRAME_RATE / 1000.0).round() as u32;
                (
                    Step {
                        dots,
                        frames: frames.max(1),
                    },
                    drawn,
                )
            };
            let steps = match source.animation {
                [] => vec![(Step { dots, frames: 0 }, drawn)],
                steps => steps.iter().map(step).collect(),
            };
            let shows = steps.iter().any(|&(_, drawn)| drawn != 0);
            let overlay = Overlay {
                steps,
                tint: brush.tint,
                is_in_front: brush.is_in_front,
            };
            let has_shape = !matches!(drawn, 0 | u64::MAX);
            Piece {
                column,
                row,
                overlay: (shows && !looks.is_full()).then(|| looks.add_overlay(overlay)),
                kind: None,
                has_shape,
                is_blank: !has_shape && dots.iter().all(|dot| dot.shade == 0),
                last: Cell::new(None),
            }
        };
        let cells = cells_under(Rect {
            x: left,
            y: top,
            ..at
        });
        let mut pieces: Vec<Piece> = points(cells).map(piece).collect();
        // Spikes and planks often fill only a part of a large tile.
        let first_drawn = pieces.iter().find(|piece| !piece.is_blank);
        let first_row = first_drawn.map(|piece| piece.row);
        for piece in &mut pieces {
            let x = piece.column * CELL - left + CELL / 2;
            let y = piece.row * CELL - top + CELL / 2;
            if !inside(x, y) {
                continue;
            }
            piece.kind = match (brush.kind, first_row) {
                (Some(TileKind::Hazard), Some(_)) if piece.is_blank => None,
                (Some(TileKind::OneWay), Some(row)) if top == 0 => {
                    brush.kind.filter(|_| piece.row == row)
                }
                (kind, _) => kind.and_then(|kind| kinds::of_cell(kind, x, y, at)),
            }
            .or(brush.inks.is_none().then_some(TileKind::Open));
        }
        Self {
            pieces,
            is_drawn: brush.inks.is_some(),
        }
    }
}
