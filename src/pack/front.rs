//! Packs what surrounds the levels: the screens, the HUD's tiles and the names that saves go by.

use std::collections::HashMap;

use super::limits::Limits;
use super::program::{Program, Text};
use super::text::{BLANK, Typesetter, fits_a_line};
use super::tiles::{LEVEL_TILES, OWN_TILES_ADDRESS, SPRITE_TILES_ADDRESS, TILE_BYTES, encode};
use crate::project::{Action, Background, Diagnostic, Glyph, Project, Stock, TileKind, Word};

const SCREEN_COLUMNS: usize = 20;
const SCREEN_ROWS: usize = 18;
/// A screen's first rows take the sprites' tiles, and the others the background's own.
const UPPER_CELLS: usize = 12 * SCREEN_COLUMNS;
const MENU_ROWS: [usize; 2] = [13, 15];
/// The cursor's column, which the words follow.
const MENU_COLUMN: usize = 4;
const MENU_LETTERS: usize = 11;
const ARROW: usize = 6;

/// Gives the tiles that every level has after its own, and their address.
pub(super) fn pack(
    project: &Project,
    typesetter: &mut Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) -> (usize, Vec<u8>) {
    let front = &project.front;
    let has_ending = (project.levels.iter().flat_map(|level| &level.triggers))
        .any(|trigger| matches!(trigger.action, Action::Exit(None)));
    let has_game_over = project.hero.lives.is_some();
    for (label, name, picture, word) in [
        ("Title", "TITLE", &front.title, None),
        (
            "GameOver",
            "GAME_OVER",
            &front.game_over,
            has_game_over.then_some(&front.words.game_over),
        ),
        (
            "Ending",
            "ENDING",
            &front.ending,
            has_ending.then_some(&front.words.ending),
        ),
    ] {
        let cells = (picture.as_ref().map(Background::cells))
            .or_else(|| word.map(|word| card(word, typesetter, limits)));
        program
            .constants
            .set(format_args!("HAS_{name}"), cells.is_some());
        if let Some(cells) = cells {
            let (upper, lower) = cells.split_at(UPPER_CELLS);
            list(
                &format!("{label}Screen"),
                [
                    (SPRITE_TILES_ADDRESS, bytes(upper)),
                    (OWN_TILES_ADDRESS, bytes(lower)),
                ],
                program,
            );
        }
    }
    if let Some(title) = &front.title {
        menu(project, title, typesetter, program, limits);
    }
    typesetter.label("PauseText", &front.words.pause, program, limits);
    typesetter.label("LockedText", &front.words.locked, program, limits);
    identities(project, program, limits);

    let has_hud = hud(project, &mut program.constants);
    let digits = if has_hud {
        typesetter.draw("0123456789", &front.font.place, limits)
    } else {
        vec![BLANK; 10]
    };
    let hint = std::array::from_fn(|at| front.icons[ARROW][at % 8 * 8 + 7 - at / 8]);
    let tiles = [&digits, &front.icons, &[hint, BLANK][..]].concat();
    (
        SPRITE_TILES_ADDRESS + LEVEL_TILES * TILE_BYTES,
        bytes(&tiles),
    )
}

/// A dark screen with a word in its middle, for a game that has no picture for it.
fn card(word: &Word, typesetter: &Typesetter, limits: &mut Limits) -> Vec<Glyph> {
    let mut cells = vec![[3; 64]; SCREEN_ROWS * SCREEN_COLUMNS];
    let Word(text, place) = word;
    let glyphs = typesetter.draw(text.trim(), place, limits);
    if fits_a_line(glyphs.len(), place, limits) {
        let first = (SCREEN_ROWS / 2 - 1) * SCREEN_COLUMNS + (SCREEN_COLUMNS - glyphs.len()) / 2;
        for (cell, glyph) in cells[first..].iter_mut().zip(&glyphs) {
            *cell = over(glyph, cell);
        }
    }
    cells
}

/// Sets what the HUD shows, and gives whether there is one.
fn hud(project: &Project, text: &mut Text) -> bool {
    let has = |stock: Stock| project.actors.iter().any(|actor| actor.gives(stock));
    let has_hazards = project
        .levels
        .iter()
        .flat_map(|level| &level.tiles)
        .any(|tile| tile.kind == TileKind::Hazard);
    let hero = &project.hero;
    let counts = hero.lives.is_some()
        || hero
            .special
            .as_ref()
            .is_some_and(|special| special.ammo.is_some());
    let has_hud = project
        .front
        .hud
        .unwrap_or(counts || has_hazards || !project.actors.is_empty());
    text.set("HAS_HUD", has_hud);
    text.set("HAS_COINS", has(Stock::Coin));
    text.set("HAS_KEYS", has(Stock::Key));
    has_hud
}

/// The title's words, each drawn over the picture's own cells.
fn menu(
    project: &Project,
    title: &Background,
    typesetter: &Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) {
    let (words, cells) = (&project.front.words, title.cells());
    let address = |cell: usize| OWN_TILES_ADDRESS + (cell - UPPER_CELLS) * TILE_BYTES;
    let mut line = |Word(text, place): &Word, row: usize, centred: bool| {
        let mut glyphs = typesetter.draw(text.trim(), place, limits);
        limits.refuse_past(
            "characters in a word of the title's menu",
            place,
            glyphs.len(),
            MENU_LETTERS,
            "shorten it",
        );
        glyphs.truncate(MENU_LETTERS);
        let column = if centred {
            (SCREEN_COLUMNS - glyphs.len()).div_ceil(2)
        } else {
            MENU_COLUMN + 1 + usize::from(glyphs.len() < MENU_LETTERS)
        };
        let first = row * SCREEN_COLUMNS + column;
        let drawn: Vec<Glyph> = glyphs
            .iter()
            .zip(&cells[first..])
            .map(|(glyph, cell)| over(glyph, cell))
            .collect();
        (address(first), bytes(&drawn))
    };
    let start = [line(&words.start, MENU_ROWS[0] + 1, true)];
    let cursor = over(
        &project.front.icons[ARROW],
        &cells[MENU_ROWS[0] * SCREEN_COLUMNS + MENU_COLUMN],
    );
    let choice = [
        line(&words.resume, MENU_ROWS[0], false),
        line(&words.new_game, MENU_ROWS[1], false),
        (address(cells.len()), bytes(&[cursor])),
    ];
    list("StartWords", start, program);
    list("MenuWords", choice, program);
}

/// A glyph on a cell of a picture: light on a dark one, so that it can be read on any.
fn over(glyph: &Glyph, cell: &Glyph) -> Glyph {
    let dark = cell.iter().map(|&shade| usize::from(shade)).sum::<usize>() > 3 * cell.len() / 2;
    std::array::from_fn(|at| match glyph[at] {
        0 => cell[at],
        ink if dark => 3 - ink,
        ink => ink,
    })
}

fn bytes(tiles: &[Glyph]) -> Vec<u8> {
    tiles.iter().flat_map(|tile| encode(tile)).collect()
}

fn list(label: &str, blocks: impl IntoIterator<Item = (usize, Vec<u8>)>, program: &mut Program) {
    let entries = program.graphics(blocks);
    program.data.line(format_args!(
        "SECTION \"{label}\", ROM0\n{label}:\n{entries}"
    ));
}

/// A save names its game and its level by these hashes, so that it outlasts a rebuild.
fn identities(project: &Project, program: &mut Program, limits: &mut Limits) {
    let mut known = HashMap::new();
    for level in &project.levels {
        if let Some(other) = known.insert(hash(&level.name), &level.name) {
            let message = format!("a save could not tell this level's name from `{other}`");
            limits
                .report(Diagnostic::error(level.place.clone(), message).help("rename one of them"));
        }
    }
    program.file("id.bin", hash(&project.id));
    program.file(
        "levels.bin",
        Vec::from_iter(project.levels.iter().flat_map(|level| hash(&level.name))),
    );
}

/// FNV-1a of a name in lower case and composed form. It is part of the save format.
fn hash(name: &str) -> [u8; 4] {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    crate::project::fold(name)
        .bytes()
        .fold(0x811C_9DC5, step)
        .to_le_bytes()
}
