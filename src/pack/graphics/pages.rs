//! Lays a text out in the pages of the dialogue box, for `dialogue/pages.asm`.

use super::text::Typesetter;
use super::wrap::{Break, Line, Mark, transcript};
use crate::engine::abi::{BoxPage, CODE_END, CODE_NUMBER, CODE_SPACE, SCREEN_COLUMNS, TEXT_LINES};
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Place};

/// Lines have a blank row between them.
const LINE_ROWS: usize = 2;
/// The box is at least as high as a sign's.
pub(in crate::pack) const LEAST_ROWS: usize = LINE_ROWS * TEXT_LINES - 1;
/// Choices close up if the box would have more lines than this.
const MOST_SPACED_LINES: usize = 4;
const MARGIN: usize = 1;
const MAP_COLUMNS: usize = 32;

/// A portrait's number, and its size in cells. All are 0 if there is none.
#[derive(Clone, Copy, Default)]
pub(in crate::pack) struct Face {
    pub number: u8,
    pub columns: usize,
    pub rows: usize,
}

#[derive(Default)]
pub(in crate::pack) struct BoxText {
    pub words: Vec<Mark>,
    pub choices: Vec<Vec<Mark>>,
    pub face: Face,
    pub is_centred: bool,
}

pub(in crate::pack) struct SetText {
    pub bytes: Vec<u8>,
    /// The tiles that its fullest page takes, with the portrait.
    pub tiles: usize,
}

/// A line, with its row in the box and its x on the screen.
type Placed<'a> = (usize, usize, &'a Line);

impl BoxText {
    pub fn set(&self, typesetter: &mut Typesetter, place: &Place, limits: &mut Limits) -> SetText {
        let mut lines = typesetter.wrap(&self.words, room_from(self.column()), place, limits);
        let choices = self.set_choices(typesetter, place, limits);
        if !choices.is_empty() {
            fill_last_page(&mut lines);
        }
        let count = lines.len().div_ceil(TEXT_LINES);
        let mut set = SetText {
            bytes: vec![count as u8, self.face.number],
            tiles: 0,
        };
        for (index, lines) in lines.chunks(TEXT_LINES).enumerate() {
            let choices = if index + 1 == count {
                &choices[..]
            } else {
                &[]
            };
            let (page, placed) = self.lay_out(lines, choices);
            (set.bytes).extend(transcript(placed.iter().map(|&(.., line)| line)));
            set.bytes.extend(page.to_bytes());
            let mut tiles = self.face.columns * self.face.rows;
            for (row, x, line) in placed {
                set.bytes.extend([row as u8, x as u8]);
                for &mark in &line.marks {
                    match mark {
                        Mark::Number(index) => set.bytes.extend([0, CODE_NUMBER + index]),
                        Mark::Character(each) => {
                            match typesetter.sort(each, place, limits).number {
                                0 => set.bytes.extend([0, CODE_SPACE]),
                                glyph => set.bytes.push(glyph),
                            }
                        }
                    }
                }
                set.bytes.extend([0, CODE_END]);
                tiles += (x % 8 + line.width).div_ceil(8);
            }
            set.tiles = set.tiles.max(tiles);
        }
        set
    }

    /// The column at which lines start.
    fn column(&self) -> usize {
        match self.face.columns {
            0 => MARGIN,
            columns => MARGIN + columns + 1,
        }
    }

    /// Gives a line for each choice, and reports those that are not one.
    fn set_choices(
        &self,
        typesetter: &mut Typesetter,
        place: &Place,
        limits: &mut Limits,
    ) -> Vec<Line> {
        let room = room_from(MARGIN + 1);
        let set_one = |(index, choice): (usize, &Vec<Mark>)| {
            let mut lines = typesetter.wrap(choice, room, place, limits);
            let number = index + 1;
            if lines.len() > 1 {
                let message = format!("choice {number} does not fit one line of {room} pixels");
                let help = "shorten it; a number that is worked out in play counts as 6 characters";
                limits.report(Diagnostic::error(place.clone(), message).help(help));
            } else if lines[0].marks.is_empty() {
                let message = format!("choice {number} is blank");
                limits.report(Diagnostic::error(place.clone(), message).help("give it a word"));
            }
            lines.swap_remove(0)
        };
        self.choices.iter().enumerate().map(set_one).collect()
    }

    fn lay_out<'a>(&self, lines: &'a [Line], choices: &'a [Line]) -> (BoxPage, Vec<Placed<'a>>) {
        let mut column = self.column();
        let indent =
            |line: &Line| usize::from(self.is_centred) * (room_from(column) - line.width) / 2;
        let mut placed: Vec<Placed> = (lines.iter().filter(|line| !line.marks.is_empty()))
            .enumerate()
            .map(|(index, line)| (LINE_ROWS * index, 8 * column + indent(line), line))
            .collect();
        let lines = placed.len();
        let mut row = LINE_ROWS * lines;
        let widest = choices.iter().map(|line| line.width).max().unwrap_or(0);
        if widest > room_from(column + 1) {
            // They go under the portrait, where they have the whole width.
            (column, row) = (MARGIN, row.max(self.face.rows + 1));
        }
        let step = match lines + choices.len() <= MOST_SPACED_LINES {
            true => LINE_ROWS,
            false => 1,
        };
        let gap = usize::from(widest <= room_from(column + 2));
        let rows = (row..).step_by(step);
        placed.extend(
            rows.zip(choices)
                .map(|(row, line)| (row, 8 * (column + 1 + gap), line)),
        );
        let rows_used = placed.last().map_or(0, |&(row, ..)| row + 1);
        let page = BoxPage {
            rows: rows_used.max(LEAST_ROWS).max(self.face.rows) as u8,
            lines: lines as u8,
            choices: choices.len() as u8,
            cursor: (MAP_COLUMNS * row + column) as u16,
            cursor_step: (MAP_COLUMNS * step) as u8,
        };
        (page, placed)
    }
}

/// The pixels from a column to the right margin.
fn room_from(column: usize) -> usize {
    8 * (SCREEN_COLUMNS - MARGIN - column)
}

/// Moves a line onto a question's last page if that has only the tail of a sentence, since the last
/// page is all that stays with the choices.
fn fill_last_page(lines: &mut Vec<Line>) {
    const { assert!(TEXT_LINES == 2) };
    if let [.., before, _] = &lines[..]
        && before.end != Break::AsWritten
        && !lines.len().is_multiple_of(TEXT_LINES)
    {
        lines.insert(lines.len() - 2, Line::default());
    }
}
