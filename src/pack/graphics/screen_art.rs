//! The cells of a screen or a script's picture, each of which has a tile of its own.

use super::encode;
use crate::engine::abi::{SCREEN_COLUMNS, SCREEN_ROWS};
use crate::pack::colour::{ArtPalettes, Colours, Need, Scheme};
use crate::pack::emit::{ByConsole, Program, Transfers};
use crate::pack::limits::Limits;
use crate::project::{Background, CELL, Colour, Glyph, Project};

/// A cell has its shades, and the places of its colours in its palette.
pub(in crate::pack) type Cell = ByConsole<Glyph>;

pub(in crate::pack) struct ScreenArt {
    pub cells: Vec<Cell>,
    palettes: ArtPalettes,
    /// Each cell has the palette with this number. There are none in a game with no colour.
    numbers: Vec<u8>,
}

impl ScreenArt {
    /// If its colours do not fit, that is reported, and it has only shades.
    pub fn new(picture: &Background, project: &Project, limits: &mut Limits) -> Self {
        let cells = picture
            .cells()
            .into_iter()
            .map(|shades| [shades; 2])
            .collect();
        let mut art = Self {
            cells,
            palettes: ArtPalettes::default(),
            numbers: Vec::new(),
        };
        if !project.consoles.has_colour() {
            return art;
        }
        let colours = Vec::from_iter(
            picture
                .colour_cells()
                .iter()
                .map(|cell| cell.map(|it| it.unwrap_or(Colour::WHITE))),
        );
        let need = |(index, cell): (usize, &[Colour; 64])| {
            let [x, y] =
                [index % SCREEN_COLUMNS, index / SCREEN_COLUMNS].map(|it| it as i32 * CELL);
            Need {
                colours: Colours::from_iter(*cell),
                uses: 1,
                place: picture.place.pixel(x, y),
                front: Vec::new(),
            }
        };
        let needs = Vec::from_iter(colours.iter().enumerate().map(need));
        if let Some(palettes) = ArtPalettes::find(&needs, limits) {
            art.numbers =
                Vec::from_iter(needs.iter().map(|need| palettes.number_for(&need.colours)));
            for ((cell, colours), &number) in art.cells.iter_mut().zip(colours).zip(&art.numbers) {
                cell[1] = colours.map(|colour| palettes.index(number, colour));
            }
            art.palettes = palettes;
        }
        art
    }

    /// A dark screen in the text's colours, with some glyphs in its middle.
    pub fn card(glyphs: &[Glyph], project: &Project) -> Self {
        let mut cells = vec![[[3; 64]; 2]; SCREEN_ROWS * SCREEN_COLUMNS];
        let first = (SCREEN_ROWS / 2 - 1) * SCREEN_COLUMNS + (SCREEN_COLUMNS - glyphs.len()) / 2;
        for (cell, glyph) in cells[first..].iter_mut().zip(glyphs) {
            *cell = [glyph.map(|ink| 3 - ink); 2];
        }
        let numbers = vec![0; cells.len() * usize::from(project.consoles.has_colour())];
        Self {
            cells,
            palettes: ArtPalettes::of(project.front.text_palette),
            numbers,
        }
    }

    /// Gives a cell with a glyph on it: light on a dark one, so that it can be read on any.
    pub fn with_glyph(&self, index: usize, glyph: &Glyph) -> Cell {
        let cell = self.cells[index];
        let has_dark_shades = cell[0]
            .iter()
            .map(|&shade| usize::from(shade))
            .sum::<usize>()
            > 3 * 64 / 2;
        let has_dark_colours = self.numbers.get(index).map_or(has_dark_shades, |&number| {
            let palette = self.palettes.get(number).map(Colour::brightness);
            cell[1]
                .iter()
                .map(|&at| palette[usize::from(at)])
                .sum::<u32>()
                < 32 * (palette[0] + palette[3])
        });
        [(cell[0], has_dark_shades), (cell[1], has_dark_colours)].map(|(under, is_dark)| {
            std::array::from_fn(|at| match glyph[at] {
                0 => under[at],
                ink if is_dark => 3 - ink,
                ink => ink,
            })
        })
    }

    /// Starts a list with its palettes, and with its attributes for the map at `address`.
    pub fn start_list(&self, address: &str, project: &Project, program: &mut Program) -> Transfers {
        let mut list = Transfers::default();
        if !self.numbers.is_empty() {
            let rows = self
                .numbers
                .chunks(SCREEN_COLUMNS)
                .flat_map(|row| [row, &[0; 32 - SCREEN_COLUMNS]].concat());
            list.add_to_second_bank(&[(address, rows.collect())], program);
            Scheme::new(&self.palettes, &project.front).load(&mut list, program);
        }
        list
    }

    pub fn bytes(cells: &[Cell]) -> ByConsole {
        [0, 1].map(|console| {
            cells
                .iter()
                .flat_map(|cell| encode(&cell[console]))
                .collect()
        })
    }
}
