//! Cuts figures into pieces, which are the hardware's 8x16 sprites.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::grid::{PIECE_H, PIECE_W};
use super::{Grid, Palette, SpritePalettes, encode};
use crate::engine::abi::{OAM_FLIP_X, OAM_FLIP_Y, OAM_SECOND_PALETTE, PIECE_BYTES};
use crate::pack::emit::ByConsole;
use crate::pack::limits::Limits;
use crate::project::{Dot, Figure, Rect};

/// A figure that is wider or taller than this is large. It can lie far off the screen and still
/// show, so it is drawn piece by piece and has a wider zone.
const SMALL_SIDE: i32 = 32;
/// A picture is named by an even byte.
const PICTURES: usize = 120;

/// A piece as it lies in video memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piece(pub ByConsole<[u8; PIECE_BYTES]>);

impl Piece {
    pub const BLANK: Self = Self([[0; PIECE_BYTES]; 2]);

    /// The piece as each setting of OAM's two flips shows it.
    pub fn mirrorings(self) -> [(Self, u8); 4] {
        let across = |piece: Self| Self(piece.0.map(|bytes| bytes.map(u8::reverse_bits)));
        let down = Self(
            self.0
                .map(|bytes| std::array::from_fn(|at| bytes[at ^ (PIECE_BYTES - 2)])),
        );
        [
            (self, 0),
            (across(self), OAM_FLIP_X),
            (down, OAM_FLIP_Y),
            (across(down), OAM_FLIP_X | OAM_FLIP_Y),
        ]
    }
}

/// A figure whose pictures have been cut along one grid.
pub(in crate::pack) struct CutFigure<'a> {
    pub figure: &'a Figure,
    /// The part of a frame that holds all that is drawn. The grid starts at its top left.
    drawing: Rect,
    pub(super) columns: i32,
    pub(super) rows: i32,
    /// Each piece of each picture has the bits of its palettes in OAM.
    pub(super) palettes: Vec<Vec<u8>>,
    /// Whether those are the same for all.
    pub(super) has_one_palette: bool,
    /// The pieces of each different picture, row by row.
    pub(super) pictures: Vec<Vec<Piece>>,
    /// For each frame that an animation uses, its index in `pictures`.
    pub(super) picture_of: BTreeMap<usize, usize>,
}

impl<'a> CutFigure<'a> {
    /// Cuts the frames that a figure's animations use, in the first of `palettes` that shows them.
    fn new(figure: &'a Figure, palettes: &SpritePalettes) -> Self {
        let (sprite, grid) = (&figure.sprite, Grid::of(&figure.sprite));
        let second = !palettes.shades[0].shows(sprite);
        // In a game with colour, a third set of shades is shown in those of the second palette.
        let shades = (palettes.shades.into_iter().chain(Palette::ALL)).find(|it| it.shows(sprite));
        let shades = shades.expect("a sprite has three shades at most");
        let cut = |frame: usize, piece: Rect| {
            let found = palettes.colours.find(&grid.colours(frame, piece));
            let by_shade = |dot: Option<Dot>| shades.colour(dot.map(|it| it.shade));
            let by_colour = |dot: Option<Dot>| match (dot, found) {
                (Some(dot), Some((_, colours))) => colours
                    .iter()
                    .position(|&it| it == dot.colour)
                    .map_or(0, |at| at as u8 + 1),
                _ => by_shade(dot),
            };
            let bytes = |index: &dyn Fn(Option<Dot>) -> u8| {
                let bytes =
                    Vec::from_iter(encode(&Vec::from_iter(grid.dots(frame, piece).map(index))));
                bytes.try_into().expect("a piece is two tiles")
            };
            let piece = Piece([
                bytes(if palettes.has_shades {
                    &by_shade
                } else {
                    &by_colour
                }),
                bytes(&by_colour),
            ]);
            (
                piece,
                (u8::from(second) * OAM_SECOND_PALETTE) | found.map_or(0, |it| it.0),
            )
        };
        let (mut pictures, mut picture_of) = (Vec::new(), BTreeMap::new());
        for frame in figure.frames_used() {
            let picture: (Vec<Piece>, Vec<u8>) =
                grid.pieces().map(|piece| cut(frame, piece)).unzip();
            picture_of.insert(frame, crate::pack::index_in(&mut pictures, picture));
        }
        let (pictures, palettes) = pictures.into_iter().unzip();
        Self {
            figure,
            drawing: grid.drawing,
            columns: grid.columns,
            rows: grid.rows,
            palettes,
            has_one_palette: grid.shared.is_some(),
            pictures,
            picture_of,
        }
    }

    pub fn is_large(&self) -> bool {
        let whole = self.drawing.union(self.figure.hitbox);
        whole.w.max(whole.h) > SMALL_SIDE
    }

    /// How messages name it.
    pub fn name(&self) -> String {
        format!("`{}`", self.figure.sprite.place.file)
    }

    /// How far its picture reaches from the middle of its hit box, in the direction in which that
    /// is the farthest.
    pub fn reach(&self) -> i32 {
        let (drawing, hitbox) = (self.drawing, self.figure.hitbox);
        let left = hitbox.x + hitbox.w / 2 - drawing.x;
        let top = hitbox.y + hitbox.h / 2 - drawing.y;
        left.max(top).max(drawing.w - left).max(drawing.h - top)
    }

    pub fn picture_count(&self) -> usize {
        self.pictures.len()
    }

    /// The width and height of the hit box.
    pub fn size(&self) -> [u8; 2] {
        [self.figure.hitbox.w as u8, self.figure.hitbox.h as u8]
    }

    /// Where a piece of the grid lies, from the hit box's top left.
    pub(super) fn offset(&self, piece: usize) -> [i32; 2] {
        let (piece, hitbox) = (piece as i32, self.figure.hitbox);
        [
            self.drawing.x - hitbox.x + piece % self.columns * PIECE_W,
            self.drawing.y - hitbox.y + piece / self.columns * PIECE_H,
        ]
    }

    /// The most pieces that one picture draws if blank ones are left out, and at least one.
    pub(super) fn most_drawn(&self) -> usize {
        let drawn = |picture: &Vec<Piece>| picture.iter().filter(|&&p| p != Piece::BLANK).count();
        self.pictures.iter().map(drawn).fold(1, usize::max)
    }
}

/// Cuts each figure once, however many levels have it.
#[derive(Default)]
pub(in crate::pack) struct Cutter<'a>(HashMap<(*const Figure, SpritePalettes), Rc<CutFigure<'a>>>);

impl<'a> Cutter<'a> {
    pub fn cut(
        &mut self,
        figure: &'a Figure,
        palettes: &SpritePalettes,
        limits: &mut Limits,
    ) -> Rc<CutFigure<'a>> {
        let cut = self.0.entry((figure, palettes.clone())).or_insert_with(|| {
            let cut = CutFigure::new(figure, palettes);
            limits.refuse_past(
                "different frames in a sprite's animations",
                &figure.sprite.place,
                cut.pictures.len(),
                PICTURES,
                "use fewer",
            );
            Rc::new(cut)
        });
        Rc::clone(cut)
    }
}
