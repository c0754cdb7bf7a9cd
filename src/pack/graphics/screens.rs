//! Packs what surrounds the levels: the screens and the HUD's tiles.

use super::text::{BLANK, Typesetter, fits_a_line};
use super::{encode, low_tile_address};
use crate::engine::abi::{
    HIGH_TILES, LEVEL_TILES, LOW_TILES, MENU_COLUMN, MENU_ROW, SCREEN_COLUMNS, SCREEN_ROWS,
    SECOND_MENU_ROW, TILE_ARROW, TILE_BYTES, TILE_HEART, TILE_HINT, UPPER_ROWS,
};
use crate::pack::emit::{Constants, Program, Source};
use crate::pack::limits::Limits;
use crate::project::{Action, Background, Glyph, Project, Stock, TileKind, View, Word};

const UPPER_CELLS: usize = UPPER_ROWS * SCREEN_COLUMNS;
const MENU_LETTERS: usize = 11;
const ARROW: usize = TILE_ARROW - TILE_HEART;

/// What a game's scripts do that needs a screen, or a place on the HUD.
#[derive(Clone, Copy, Default)]
pub(in crate::pack) struct ScriptedNeeds {
    pub ending: bool,
    pub health: bool,
    pub coins: bool,
    pub keys: bool,
}

/// Gives the tiles that every level has after its own, and their address.
pub(in crate::pack) fn pack(
    project: &Project,
    needs: ScriptedNeeds,
    typesetter: &mut Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) -> (u16, Vec<u8>) {
    let front = &project.front;
    let mut lists = Source::default();
    let has_ending = needs.ending
        || (project.levels.iter().flat_map(|level| &level.triggers))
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
                [(LOW_TILES, bytes(upper)), (HIGH_TILES, bytes(lower))],
                &mut lists,
                program,
            );
        }
    }
    if let Some(title) = &front.title {
        menu(project, title, typesetter, &mut lists, program, limits);
    }
    program.file("screens.inc", lists);
    typesetter.label("PauseText", &front.words.pause, program, limits);
    typesetter.label("LockedText", &front.words.locked, program, limits);

    let has_hud = hud(project, needs, &mut program.constants);
    let digits = if has_hud {
        typesetter.draw_apart("0123456789", &front.font.place, limits)
    } else {
        vec![BLANK; 10]
    };
    let hint = std::array::from_fn(|at| front.icons[ARROW][at % 8 * 8 + 7 - at / 8]);
    let tiles = [&digits, &front.icons, &[hint, BLANK][..]].concat();
    (low_tile_address(LEVEL_TILES), bytes(&tiles))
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
fn hud(project: &Project, needs: ScriptedNeeds, constants: &mut Constants) -> bool {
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
    let is_scripted = needs.health || needs.coins || needs.keys;
    let has_hud = project
        .front
        .hud
        .unwrap_or(counts || is_scripted || has_hazards || !project.actors.is_empty());
    constants.set("HAS_HUD", has_hud);
    constants.set("HAS_COINS", needs.coins || gives(project, Stock::Coin));
    constants.set("HAS_KEYS", needs.keys || gives(project, Stock::Key));
    has_hud
}

fn gives(project: &Project, stock: Stock) -> bool {
    project.actors.iter().any(|actor| actor.gives(stock))
}

/// The counts that `DrawHud` puts at the HUD's right end: each one's name, and the columns that it
/// takes with the gap before it.
pub(in crate::pack) fn hud_counts(
    project: &Project,
    needs: ScriptedNeeds,
) -> impl Iterator<Item = (&str, usize)> {
    let ammo = (project.hero.special.as_ref()).and_then(|special| special.ammo);
    let counts = [
        project.hero.lives.map(|_| ("lives", 4)),
        (needs.coins || gives(project, Stock::Coin)).then_some(("coins", 4)),
        ammo.map(|_| ("ammunition", 4)),
        (needs.keys || gives(project, Stock::Key)).then_some(("keys", 3)),
    ];
    counts.into_iter().flatten()
}

/// The title's words, each drawn over the picture's own cells.
fn menu(
    project: &Project,
    title: &Background,
    typesetter: &Typesetter,
    lists: &mut Source,
    program: &mut Program,
    limits: &mut Limits,
) {
    let (words, cells) = (&project.front.words, title.cells());
    let address = |cell: usize| HIGH_TILES + ((cell - UPPER_CELLS) * TILE_BYTES) as u16;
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
    let start = [line(&words.start, MENU_ROW + 1, true)];
    let cursor = over(
        &project.front.icons[ARROW],
        &cells[MENU_ROW * SCREEN_COLUMNS + MENU_COLUMN],
    );
    let choice = [
        line(&words.resume, MENU_ROW, false),
        line(&words.new_game, SECOND_MENU_ROW, false),
        (address(cells.len()), bytes(&[cursor])),
    ];
    list("StartWords", start, lists, program);
    list("MenuWords", choice, lists, program);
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

fn list(
    label: &str,
    blocks: impl IntoIterator<Item = (u16, Vec<u8>)>,
    lists: &mut Source,
    program: &mut Program,
) {
    lists.line(format_args!("{label}:"));
    lists.append(&program.transfers(blocks));
}

/// Gives the tiles that a level has after its own. Seen from above, the hint shows the A button.
pub(in crate::pack) fn panel_for(panel: &(u16, Vec<u8>), view: View) -> (u16, Vec<u8>) {
    const BUTTON: [u8; 8] = [0x3C, 0x66, 0xDB, 0xDB, 0xC3, 0xDB, 0x5A, 0x3C];
    let mut panel = panel.clone();
    if view == View::TopDown {
        let hint = &mut panel.1[(TILE_HINT - LEVEL_TILES) * TILE_BYTES..][..TILE_BYTES];
        hint.copy_from_slice(BUTTON.map(|row| [row; 2]).as_flattened());
    }
    panel
}
