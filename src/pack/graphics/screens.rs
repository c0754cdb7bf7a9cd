//! Packs what surrounds the levels: the screens and the HUD's tiles.

use super::text::{BLANK, Typesetter, fits_a_line};
use super::{ScreenArt, encode, low_tile_address};
use crate::engine::abi::{
    HIGH_TILES, LEVEL_TILES, LOW_TILES, MENU_COLUMN, MENU_ROW, SCREEN_COLUMNS, SECOND_MENU_ROW,
    TILE_AMMO, TILE_ARROW, TILE_BYTES, TILE_COIN, TILE_HEART, TILE_HINT, TILE_KEY, TILE_LIFE,
    UPPER_ROWS,
};
use crate::pack::emit::{Constants, Program, Source, Transfers};
use crate::pack::limits::Limits;
use crate::project::{Action, Consoles, Project, Stock, TileKind, View, Word};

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
        (
            "NeedsColour",
            "NEEDS_COLOUR",
            &None,
            (project.consoles == Consoles::Cgb).then_some(&front.words.needs_colour),
        ),
    ] {
        let art = (picture
            .as_ref()
            .map(|it| ScreenArt::new(it, project, limits)))
        .or_else(|| word.map(|word| card(word, project, typesetter, limits)));
        program
            .constants
            .set(format_args!("HAS_{name}"), art.is_some());
        let Some(art) = art else { continue };
        let (upper, lower) = art.cells.split_at(UPPER_CELLS);
        let mut list = art.start_list("BACKGROUND_MAP", project, program);
        list.add_by_console(LOW_TILES, &ScreenArt::bytes(upper), program);
        list.add_by_console(HIGH_TILES, &ScreenArt::bytes(lower), program);
        add_list(&format!("{label}Screen"), list, &mut lists);
        if label == "Title" {
            menu(project, &art, typesetter, &mut lists, program, limits);
        }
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
    let icons = Vec::from_iter(front.icons.iter().map(|icon| icon.shades));
    let hint = std::array::from_fn(|at| icons[ARROW][at % 8 * 8 + 7 - at / 8]);
    let tiles = [&digits, &icons, &[hint, BLANK][..]].concat();
    (
        low_tile_address(LEVEL_TILES),
        encode(tiles.as_flattened()).collect(),
    )
}

/// A screen with only a word, for a game that has no picture for it.
fn card(
    Word(text, place): &Word,
    project: &Project,
    typesetter: &Typesetter,
    limits: &mut Limits,
) -> ScreenArt {
    let glyphs = typesetter.draw(text.trim(), place, limits);
    let fits = fits_a_line(glyphs.len(), place, limits);
    ScreenArt::card(if fits { &glyphs } else { &[] }, project)
}

/// Sets what the HUD shows, and gives whether there is one.
fn hud(project: &Project, needs: ScriptedNeeds, constants: &mut Constants) -> bool {
    constants.set("HAS_HUD", has_hud(project, needs));
    constants.set("HAS_COINS", needs.coins || gives(project, Stock::Coin));
    constants.set("HAS_KEYS", needs.keys || gives(project, Stock::Key));
    has_hud(project, needs)
}

pub(in crate::pack) fn has_hud(project: &Project, needs: ScriptedNeeds) -> bool {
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
    project
        .front
        .hud
        .unwrap_or(counts || is_scripted || has_hazards || !project.actors.is_empty())
}

fn gives(project: &Project, stock: Stock) -> bool {
    project.actors.iter().any(|actor| actor.gives(stock))
}

/// The counts that `DrawHud` puts at the HUD's right end: each one's name, the columns that it
/// takes with the gap before it, and its icon's tile.
pub(in crate::pack) fn hud_counts(
    project: &Project,
    needs: ScriptedNeeds,
) -> impl Iterator<Item = (&str, usize, usize)> {
    let ammo = (project.hero.special.as_ref()).and_then(|special| special.ammo);
    let counts = [
        project.hero.lives.map(|_| ("lives", 4, TILE_LIFE)),
        (needs.coins || gives(project, Stock::Coin)).then_some(("coins", 4, TILE_COIN)),
        ammo.map(|_| ("ammunition", 4, TILE_AMMO)),
        (needs.keys || gives(project, Stock::Key)).then_some(("keys", 3, TILE_KEY)),
    ];
    counts.into_iter().flatten()
}

/// The title's words, each drawn over the picture's own cells.
fn menu(
    project: &Project,
    title: &ScreenArt,
    typesetter: &Typesetter,
    lists: &mut Source,
    program: &mut Program,
    limits: &mut Limits,
) {
    let words = &project.front.words;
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
        let drawn = (first..)
            .zip(&glyphs)
            .map(|(cell, glyph)| title.with_glyph(cell, glyph));
        (address(first), Vec::from_iter(drawn))
    };
    let start = vec![line(&words.start, MENU_ROW + 1, true)];
    let cursor = title.with_glyph(
        MENU_ROW * SCREEN_COLUMNS + MENU_COLUMN,
        &project.front.icons[ARROW].shades,
    );
    let choice = vec![
        line(&words.resume, MENU_ROW, false),
        line(&words.new_game, SECOND_MENU_ROW, false),
        (address(title.cells.len()), vec![cursor]),
    ];
    for (label, blocks) in [("StartWords", start), ("MenuWords", choice)] {
        let mut list = Transfers::default();
        for (address, cells) in blocks {
            list.add_by_console(address, &ScreenArt::bytes(&cells), program);
        }
        add_list(label, list, lists);
    }
}

fn add_list(label: &str, list: Transfers, lists: &mut Source) {
    lists.line(format_args!("{label}:"));
    lists.append(&list.finish());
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
