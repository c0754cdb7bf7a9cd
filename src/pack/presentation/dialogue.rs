//! Packs the scripts' texts and portraits.

use super::catalogue::Catalogue;
use crate::engine::abi::{
    BOX_AT_BOTTOM, BOX_AT_TOP, BOX_AWAY, CODE_NUMBER, FarPointer, Portrait, TEXT_COLUMNS,
    TEXT_LINES, TILE_BORDER, TILE_HEART,
};
use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::graphics::encode;
use crate::pack::graphics::pages::{BoxText, Face, LEAST_ROWS};
use crate::pack::graphics::text::Typesetter;
use crate::pack::graphics::wrap::Mark;
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::project::{Background, BoxSide, Emblem, Front, Place, fold, suggest};
use crate::script::{Refusal, TextPart};

/// A line names a number in the same byte as its other codes.
const NUMBERS: usize = (u8::MAX - CODE_NUMBER) as usize + 1;
/// A sign's tiles, less the one for the border of a box at the bottom.
const OWN_TILES: usize = TEXT_LINES * TEXT_COLUMNS - 1;

pub(super) struct Dialogue<'a> {
    front: &'a Front,
    portraits: Catalogue<'a, Emblem<Background>>,
    /// The portraits that are in use. Each one's number is its place here, from 1.
    faces: Vec<usize>,
    /// The tiles that the fullest page takes, once there is any text.
    fullest: Option<usize>,
    pub is_moved: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(front: &'a Front) -> Self {
        Self {
            front,
            portraits: Catalogue::new("portrait", "portraits", &front.dialogue.portraits),
            faces: Vec::new(),
            fullest: None,
            is_moved: false,
        }
    }

    pub fn face(&mut self, name: &str) -> Result<Face, Refusal> {
        let (index, picture) = self.portraits.find(name, &[])?;
        let [columns, rows] = cells_of(&picture.shades);
        Ok(Face {
            number: index_in(&mut self.faces, index) as u8 + 1,
            columns,
            rows,
        })
    }

    /// Packs a text, and gives its label.
    pub fn pack(
        &mut self,
        text: &BoxText,
        typesetter: &mut Typesetter,
        place: &Place,
        program: &mut Program,
        limits: &mut Limits,
    ) -> String {
        let set = text.set(typesetter, place, limits);
        self.fullest = self.fullest.max(Some(set.tiles));
        program.blob(Purpose::Text, &set.bytes)
    }

    /// Gives how many spare tiles the fullest page needs.
    pub fn finish(self, program: &mut Program, limits: &mut Limits) -> usize {
        self.portraits.warn_of_unused(limits);
        let (keys, constants) = (&self.front.dialogue, &mut program.constants);
        constants.set("HAS_DIALOGUE", self.fullest.is_some() || self.is_moved);
        constants.set("HAS_PORTRAITS", !self.faces.is_empty());
        constants.set("DIALOGUE_SIDE", side_code(keys.side));
        constants.set("LETTER_TIME", keys.letter_time);
        let border = self.front.icons[TILE_BORDER - TILE_HEART]
            .shades
            .chunks(8)
            .rev();
        program.named_text("TopBorder", border.flat_map(encode).collect());
        let mut records = Source::default();
        for &index in &self.faces {
            records.record(&portrait(&keys.portraits[index].value, self.front, program));
        }
        program.data.line("SECTION \"Portraits\", ROMX\nPortraits:");
        program.data.append(&records);
        self.fullest.unwrap_or(0).saturating_sub(OWN_TILES)
    }
}

pub(super) fn marks(parts: &[TextPart]) -> Result<Vec<Mark>, Refusal> {
    let mut marks = Vec::new();
    for part in parts {
        match *part {
            TextPart::Words(ref words) => marks.extend(Mark::all_of(words)),
            TextPart::Number(index) if index < NUMBERS => marks.push(Mark::Number(index as u8)),
            TextPart::Number(_) => {
                return Err(Refusal {
                    message: format!("the text has more than {NUMBERS} numbers"),
                    help: "say it in several calls".into(),
                });
            }
        }
    }
    Ok(marks)
}

/// The `BOX_*` constant for a position that a script names.
pub(super) fn side_named(name: &str) -> Result<u8, Refusal> {
    let found = BoxSide::NAMES.iter().find(|(own, _)| *own == fold(name));
    let names: Vec<&str> = BoxSide::NAMES.iter().map(|&(name, _)| name).collect();
    found.map(|&(_, side)| side_code(side)).ok_or(Refusal {
        message: format!("the box's position cannot be `{name}`"),
        help: suggest(name, &names),
    })
}

fn side_code(side: BoxSide) -> u8 {
    match side {
        BoxSide::AwayFromHero => BOX_AWAY,
        BoxSide::Top => BOX_AT_TOP,
        BoxSide::Bottom => BOX_AT_BOTTOM,
    }
}

/// The columns and rows that a portrait takes. A low one lies in the middle of the text's rows.
fn cells_of(picture: &Background) -> [usize; 2] {
    let rows = picture.height.div_ceil(8).max(LEAST_ROWS);
    [picture.width.div_ceil(8), rows]
}

/// In a game with colour, its palette follows its tiles.
fn portrait(face: &Emblem<Background>, front: &Front, program: &mut Program) -> Portrait {
    let picture = &face.shades;
    let [columns, rows] = cells_of(picture);
    let (width, height) = (8 * columns, 8 * rows);
    let first = (height - picture.height) / 2 * width + (width - picture.width) / 2;
    let mut pixels = vec![0; width * height];
    for (row, source) in
        (pixels[first..].chunks_mut(width)).zip(picture.pixels.chunks(picture.width))
    {
        row[..picture.width].copy_from_slice(source);
    }
    let padded = Background {
        place: picture.place.clone(),
        width,
        height,
        pixels,
        colours: Vec::new(),
    };
    let mut tiles: Vec<u8> = encode(padded.cells().as_flattened()).collect();
    if program.consoles.has_colour() {
        let colours = face.colours.iter().zip(front.text_palette);
        tiles.extend(colours.flat_map(|(own, text)| own.unwrap_or(text).0.to_le_bytes()));
    }
    Portrait {
        columns: columns as u8,
        rows: rows as u8,
        count: (columns * rows) as u8,
        tiles: FarPointer::to(&program.blob(Purpose::Graphics, &tiles)),
    }
}
