//! Reads the screens, the font, the icons and the engine's own words.

use std::borrow::Cow;
use std::iter::repeat;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::colour::{PALETTE, Recolouring, tint_of};
use super::presentation::{self, SCREEN};
use super::table::Table;
use crate::project::{
    Background, Colour, Context, Dialogue, Emblem, Files, Font, Front, Glyph, Letter, Place,
    Properties, Tint, Word, Words,
};

const FONT: &[u8] = include_bytes!("assets/font.png");
const FONT_CHARACTERS: &str = include_str!("assets/font.txt");
const ICONS: &[u8] = include_bytes!("assets/icons.png");
const ICON_COUNT: usize = 8;
/// The built-in icons are drawn for these colours: paper, gold, red and ink.
const TEXT_PALETTE: Tint = [
    Colour::of_hex(0xfff7e7),
    Colour::of_hex(0xf7b529),
    Colour::of_hex(0xde3142),
    Colour::of_hex(0x211831),
];

impl Font {
    pub fn built_in() -> Self {
        let characters = FONT_CHARACTERS.trim_end_matches(['\r', '\n']).chars();
        Self {
            place: Place::default(),
            letters: letters(characters, built_in(FONT), repeat(0..8)),
        }
    }

    /// Spells one of the engine's own words in capitals and with no full stop, if the font needs
    /// that.
    fn spell(&self, word: &str) -> String {
        match word
            .chars()
            .all(|letter| letter == ' ' || self.glyph(letter).is_some())
        {
            true if !self.draws_only_in_capitals(word) => word.to_owned(),
            _ => word.trim_end_matches('.').to_uppercase(),
        }
    }
}

impl Words {
    fn read(table: &mut Table, font: &Font) -> Self {
        table.alias("needs_colour", "needs_color");
        let mut word = |key: &'static str, usual: &str| {
            Word(
                table.string(key).unwrap_or_else(|| font.spell(usual)),
                table.place_of(key),
            )
        };
        Self {
            start: word("start", "Press Start"),
            resume: word("continue", "Continue"),
            new_game: word("new_game", "New game"),
            pause: word("pause", "Pause"),
            locked: word("locked", "It is locked."),
            game_over: word("game_over", "Game over"),
            ending: word("ending", "The end"),
            needs_colour: word("needs_colour", "Needs a GB Color"),
        }
    }
}

impl Front {
    pub(super) fn read(table: &mut Table) -> Self {
        let screens = table.table("screens", |table| {
            let palette = table.recolouring(PALETTE);
            Some(["title", "game_over", "ending"].map(|key| screen(table, key, palette.as_ref())))
        });
        let [title, game_over, ending] = screens.unwrap_or_default();
        let font = font(table);
        let read_words = |table: &mut Table| Words::read(table, &font);
        let words = table.table("words", |table| Some(read_words(table)));
        let usual_words = || Properties::empty(table.place()).read(table.cx, read_words);
        let words = words.unwrap_or_else(usual_words);
        let (hud, counters) = presentation::hud(table);
        let palette = table.recolouring("text_palette");
        Self {
            title,
            game_over,
            ending,
            hud,
            counters,
            dialogue: Dialogue::read(table),
            pictures: presentation::pictures(table),
            font,
            icons: icons(table, palette.as_ref()),
            text_palette: tint_of(table.cx, palette.as_ref()).unwrap_or(TEXT_PALETTE),
            words,
        }
    }
}

fn screen(
    table: &mut Table,
    key: &'static str,
    palette: Option<&Recolouring>,
) -> Option<Background> {
    let picture = table.background(key, palette)?;
    if [picture.width, picture.height] != SCREEN {
        let message = format!(
            "`{}` is {}x{}, and a screen is 160x144",
            picture.place.file, picture.width, picture.height
        );
        table.refuse(key, message, "resize its canvas");
        return None;
    }
    Some(picture)
}

fn font(table: &mut Table) -> Font {
    let given = table.string("font_characters");
    let path = table.path("font");
    let picture = path.and_then(|path| {
        table.cx.ok(Background::read_font(
            table.cx,
            &path,
            &table.place_of("font"),
        ))
    });
    let cut = |(picture, columns): (Background, _)| {
        is_whole_cells(table, "font", &picture).then(|| (picture.cells(), picture.place, columns))
    };
    let Some((cells, place, columns)) = picture.and_then(cut) else {
        if given.is_some() && !table.has("font") {
            table.refuse(
                "font_characters",
                "`font_characters` describes a `font`, and there is none",
                "add `font`",
            );
        }
        return Font {
            place: table.place(),
            ..Font::built_in()
        };
    };
    if cells.as_flattened().iter().all(|&shade| shade == 0) {
        let message = format!(
            "every letter of `{}` is blank, as white and transparent are both the lightest shade",
            place.file
        );
        table.refuse("font", message, "draw the letters in a dark colour");
    }
    let listed: Option<Vec<char>> = given.map(|text| {
        text.nfc()
            .filter(|character| !character.is_control())
            .collect()
    });
    if let Some(listed) = listed.as_ref().filter(|listed| listed.len() > cells.len()) {
        let message = format!(
            "`font_characters` has {} characters, and `{}` only {} cells",
            listed.len(),
            place.file,
            cells.len()
        );
        table.refuse(
            "font_characters",
            message,
            "list one character for each 8x8 cell, row by row",
        );
    }
    let characters = listed.unwrap_or_else(|| (' '..='~').collect());
    Font {
        place,
        letters: letters(characters, cells, columns),
    }
}

fn letters(
    characters: impl IntoIterator<Item = char>,
    cells: Vec<Glyph>,
    columns: impl IntoIterator<Item = Range<usize>>,
) -> Vec<Letter> {
    (characters.into_iter().zip(cells).zip(columns))
        .map(|((character, glyph), columns)| Letter {
            character,
            glyph,
            columns,
        })
        .collect()
}

/// Icons in four shades take the text's `palette`, and those in more colours keep their own.
fn icons(table: &mut Table, palette: Option<&Recolouring>) -> Vec<Emblem<Glyph>> {
    let picture = table.background("icons", palette.map(Recolouring::inherited).as_ref());
    if let Some(picture) = picture.filter(|it| is_whole_cells(table, "icons", it)) {
        let icons = picture.icons(table.cx);
        if icons.len() == ICON_COUNT {
            return icons;
        }
        let message = format!(
            "`{}` has {} cells of 8x8, and there are {ICON_COUNT} icons",
            picture.place.file,
            icons.len()
        );
        table.refuse("icons", message, "make it 64x8");
    }
    let plain = |shades| Emblem {
        shades,
        colours: [None; 4],
    };
    built_in(ICONS).into_iter().map(plain).collect()
}

/// Refuses the picture that `key` names unless cells fill it.
fn is_whole_cells(table: &Table, key: &str, picture: &Background) -> bool {
    let is_whole = picture.width.is_multiple_of(8) && picture.height.is_multiple_of(8);
    if !is_whole {
        let message = format!(
            "`{}` is {}x{}, which cells of 8x8 do not fill",
            picture.place.file, picture.width, picture.height
        );
        table.refuse(key, message, "resize its canvas");
    }
    is_whole
}

fn built_in(png: &'static [u8]) -> Vec<Glyph> {
    let files = Files::memory([("built-in.png".to_owned(), Cow::Borrowed(png))]);
    let picture = Background::read(&Context::new(&files), "built-in.png", &Place::default());
    picture.expect("the built-in pictures are sound").cells()
}
