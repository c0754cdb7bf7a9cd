//! Reads the screens, the font, the icons and the engine's own words.

use std::borrow::Cow;
use std::iter::repeat;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::presentation::{self, SCREEN};
use super::table::Table;
use crate::project::{
    Background, Context, Dialogue, Files, Font, Front, Glyph, Letter, Place, Properties, Word,
    Words,
};

const FONT: &[u8] = include_bytes!("assets/font.png");
const FONT_CHARACTERS: &str = include_str!("assets/font.txt");
const ICONS: &[u8] = include_bytes!("assets/icons.png");
const ICON_COUNT: usize = 8;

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
        }
    }
}

impl Front {
    pub(super) fn read(table: &mut Table) -> Self {
        let screens = table.table("screens", |table| {
            Some(["title", "game_over", "ending"].map(|key| screen(table, key)))
        });
        let [title, game_over, ending] = screens.unwrap_or_default();
        let font = font(table);
        let read_words = |table: &mut Table| Words::read(table, &font);
        let words = table.table("words", |table| Some(read_words(table)));
        let usual_words = || Properties::empty(table.place()).read(table.cx, read_words);
        let words = words.unwrap_or_else(usual_words);
        let (hud, counters) = presentation::hud(table);
        Self {
            title,
            game_over,
            ending,
            hud,
            counters,
            dialogue: Dialogue::read(table),
            pictures: presentation::pictures(table),
            font,
            icons: icons(table),
            words,
        }
    }
}

fn screen(table: &mut Table, key: &'static str) -> Option<Background> {
    let picture = table.background(key)?;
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
    let cut = |(picture, columns)| Some((glyphs(table, "font", picture)?, columns));
    let Some(((place, cells), columns)) = picture.and_then(cut) else {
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

fn icons(table: &mut Table) -> Vec<Glyph> {
    match (table.background("icons")).and_then(|picture| glyphs(table, "icons", picture)) {
        Some((_, cells)) if cells.len() == ICON_COUNT => return cells,
        Some((place, cells)) => {
            let message = format!(
                "`{}` has {} cells of 8x8, and there are {ICON_COUNT} icons",
                place.file,
                cells.len()
            );
            table.refuse("icons", message, "make it 64x8");
        }
        None => {}
    }
    built_in(ICONS)
}

/// Cuts the picture that `key` names into cells.
fn glyphs(table: &Table, key: &str, picture: Background) -> Option<(Place, Vec<Glyph>)> {
    if !picture.width.is_multiple_of(8) || !picture.height.is_multiple_of(8) {
        let message = format!(
            "`{}` is {}x{}, which cells of 8x8 do not fill",
            picture.place.file, picture.width, picture.height
        );
        table.refuse(key, message, "resize its canvas");
        return None;
    }
    Some((picture.place.clone(), picture.cells()))
}

fn built_in(png: &'static [u8]) -> Vec<Glyph> {
    let files = Files::memory([("built-in.png".to_owned(), Cow::Borrowed(png))]);
    let picture = Background::read(&Context::new(&files), "built-in.png", &Place::default());
    picture.expect("the built-in pictures are sound").cells()
}
