//! Describes a figure in video memory to the engine, which draws it by `macros/sprites.inc`.

use std::collections::BTreeMap;

use super::CutFigure;
use super::sprite_tiles::{PieceList, Placement};
use crate::engine::abi::{END_OF_PIECES, ListedPiece, PIECE_BYTES, StreamedFrame};
use crate::engine::{Byte, Word};
use crate::pack::emit::{ByConsole, Constants, Program, Purpose, Source};
use crate::project::Pose;

/// The hardware shows ten pieces on a line. A figure this wide takes so many of them that its
/// pieces take turns to come first.
const WIDE_COLUMNS: i32 = 5;

pub(in crate::pack) struct SpriteSheet<'a> {
    pub cut: &'a CutFigure<'a>,
    pub is_streamed: bool,
    /// The look of each picture.
    looks: Vec<u8>,
    /// The labels of its tables of lists. It has two if it alternates, and none if it is a grid.
    tables: Vec<String>,
}

impl<'a> SpriteSheet<'a> {
    /// A sheet for the hero's side, which is drawn first and so is never left out.
    pub fn steady(cut: &'a CutFigure, placement: &Placement, program: &mut Program) -> Self {
        Self::new(cut, placement, false, program)
    }

    pub fn of_actor(cut: &'a CutFigure, placement: &Placement, program: &mut Program) -> Self {
        Self::new(cut, placement, cut.columns >= WIDE_COLUMNS, program)
    }

    fn new(
        cut: &'a CutFigure,
        placement: &Placement,
        takes_turns: bool,
        program: &mut Program,
    ) -> Self {
        let mut looks: Vec<u8> = (0..cut.pictures.len()).map(|at| 2 * at as u8).collect();
        let mut tables = Vec::new();
        match placement {
            Placement::Grid(tiles) => looks = tiles.iter().map(|&tile| tile as u8).collect(),
            Placement::Listed(lists) => {
                tables.push(table(cut, lists, 0, program));
                if takes_turns {
                    let mut lists = lists.clone();
                    lists.iter_mut().for_each(|list| list.0.reverse());
                    tables.push(table(cut, &lists, 0, program));
                }
            }
            Placement::Streamed(pictures) => {
                let (tiles, lists): (Vec<_>, Vec<_>) = pictures.iter().cloned().unzip();
                write_frames(&tiles, program);
                let buffers = [0, 2 * cut.most_drawn()];
                tables.extend(buffers.map(|first| table(cut, &lists, first, program)));
            }
        }
        Self {
            cut,
            is_streamed: matches!(placement, Placement::Streamed(_)),
            looks,
            tables,
        }
    }

    /// The look of each picture of an animation.
    pub fn animation(&self, pose: Pose) -> Vec<u8> {
        self.looks_of(self.cut.figure.frames(pose))
    }

    pub fn looks_of(&self, frames: &[usize]) -> Vec<u8> {
        frames.iter().map(|&frame| self.look(frame)).collect()
    }

    /// Each look, and a frame of the sprite that has it.
    pub fn frames_by_look(&self) -> BTreeMap<u8, usize> {
        let frames = self.cut.picture_of.keys();
        frames.map(|&frame| (self.look(frame), frame)).collect()
    }

    fn look(&self, frame: usize) -> u8 {
        self.looks[self.cut.picture_of[&frame]]
    }

    /// The most places in OAM that it takes.
    pub fn pieces(&self) -> usize {
        if self.tables.is_empty() {
            (self.cut.columns * self.cut.rows) as usize
        } else {
            self.cut.most_drawn()
        }
    }

    /// Sets the constants that start with `name`.
    pub fn describe(&self, name: &str, constants: &mut Constants) {
        let cut = self.cut;
        let [dx, dy] = cut.offset(0);
        for (field, value) in [
            ("W", cut.figure.hitbox.w),
            ("H", cut.figure.hitbox.h),
            ("DX", dx),
            ("DY", dy),
            ("COLUMNS", cut.columns),
            ("ROWS", cut.rows),
            ("PALETTE", cut.palettes[0][0].into()),
            ("PIECES", self.pieces() as i32),
            ("IS_LISTED", (!self.tables.is_empty()).into()),
            ("ALTERNATES", (self.tables.len() == 2).into()),
        ] {
            constants.set(format_args!("{name}_{field}"), value);
        }
        for (field, label) in ["LIST", "OTHER_LIST"].iter().zip(&self.tables) {
            constants.set_text(format_args!("{name}_{field}"), label);
        }
    }
}

/// Writes a word for each picture that points to its pieces, and gives the table's label.
fn table(cut: &CutFigure, lists: &[PieceList], first_tile: usize, program: &mut Program) -> String {
    let mut table = Source::default();
    for picture in 0..lists.len() {
        table.record(&Word(format!(".picture{picture}")));
    }
    for (picture, list) in lists.iter().enumerate() {
        table.line(format_args!(".picture{picture}"));
        for piece in &list.0 {
            let [x, y] = cut.offset(piece.place).map(|offset| offset as i8);
            table.record(&ListedPiece {
                x,
                y,
                tile: (first_tile + piece.tile) as u8,
                attributes: cut.palettes[picture][piece.place] | piece.flips,
            });
        }
        table.bytes([END_OF_PIECES]);
    }
    // A table of 120 pictures of 32 pieces fits in a bank.
    program.table(Purpose::Graphics, 1, table)
}

/// Writes `HeroFrames`, from which `hero/stream.asm` loads a picture's tiles.
fn write_frames(pictures: &[ByConsole], program: &mut Program) {
    let mut frames = Source::default();
    for (index, &console) in program.for_consoles(&[0, 1]).iter().enumerate() {
        if index > 0 {
            frames.line(".inColour");
        }
        for tiles in pictures.iter().map(|it| &it[console]) {
            let label = program.aligned_blob(Purpose::Graphics, PIECE_BYTES, tiles);
            frames.record(&StreamedFrame {
                bank: Byte::bank_of(&label),
                address: Word(label),
                pieces: (tiles.len() / PIECE_BYTES) as u8,
            });
        }
    }
    program
        .data
        .line("SECTION \"Hero frames\", ROMX\nHeroFrames:");
    program.data.append(&frames);
}
