//! Packs one level: its tiles, its map and its own bank.

use super::actors;
use super::cast::{Cast, Kind};
use super::hero::Common;
use super::limits::Limits;
use super::map::Chunks;
use super::program::{Program, Text};
use super::sprites::Palette;
use super::tiles::{LEVEL_TILES, SPRITE_TILES_ADDRESS, Tileset};
use crate::engine::{LevelNames, MAP_ORIGIN};
use crate::project::{CELL, TileKind};

/// Gives what the host needs to know of it, unless it is past a limit.
pub(super) fn pack(
    index: usize,
    palettes: [Palette; 2],
    common: &Common,
    chunks: &mut Chunks,
    program: &mut Program,
    limits: &mut Limits,
) -> Option<LevelNames> {
    let level = &common.project.levels[index];
    let tileset = Tileset::sort(level);
    let mend = "use fewer different tiles; one that is flipped, or used as two kinds, counts twice";
    if !limits.count(
        "background tiles",
        &level.place,
        tileset.count(),
        LEVEL_TILES,
        mend,
    ) {
        return None;
    }
    let mut cast = Cast::new(common.project, palettes, common.tiles.clone());
    let list = actors::place(level, common, &mut cast, limits);
    program.file(format_args!("level{index}/actors.bin"), list);
    actors::pack(index, level, &cast, common, program, limits);
    let mend = "use fewer or smaller frames, or fewer background tiles: each past 128 takes the room of one";
    limits.count(
        "sprite tiles",
        &level.place,
        cast.tiles.count(),
        tileset.sprite_room(),
        mend,
    );

    let blocks = tileset
        .blocks()
        .into_iter()
        .chain([(SPRITE_TILES_ADDRESS, cast.tiles.bytes)]);
    let graphics = graphics(blocks, program);
    program.file(format_args!("level{index}/graphics.inc"), graphics);
    program.file(
        format_args!("level{index}/directory.bin"),
        chunks.add(level, &tileset),
    );

    let start = common.project.hero.figure.placed(&level.hero);
    let text = &mut program.data;
    text.set("THIS_LEVEL", index);
    text.set("THIS_START_X", MAP_ORIGIN + start.x);
    text.set("THIS_START_Y", MAP_ORIGIN + start.y);
    text.set("THIS_START_FACING", level.hero.flipped);
    text.set("THIS_WIDTH", level.width as i32 * CELL);
    text.set("THIS_HEIGHT", level.height as i32 * CELL);
    text.set("THIS_MUSIC", common.project.sound.levels[index]);
    text.set("THIS_SHADES", palettes[1].register());
    text.set("THIS_FIRST_SOLID", tileset.first(TileKind::Solid));
    text.line("INCLUDE \"level_bank.asm\"");
    Some(LevelNames {
        name: level.name.clone(),
        kinds: cast.kinds.iter().map(Kind::names).collect(),
    })
}

/// A list for `LoadGraphics`, from addresses in video memory and what goes there.
fn graphics(blocks: impl Iterator<Item = (usize, Vec<u8>)>, program: &mut Program) -> Text {
    let mut text = Text::default();
    for (address, bytes) in blocks.filter(|(_, bytes)| !bytes.is_empty()) {
        let label = program.blob(&bytes);
        text.line(format_args!(
            "\tdb BANK({label})\n\tdw {label}, {address}, {}",
            bytes.len()
        ));
    }
    text
}

/// Writes the table that finds each level's bank.
pub(super) fn list(levels: usize, program: &mut Program) {
    program
        .data
        .line("SECTION \"Level banks\", ROM0\nLevelBanks:");
    for index in 0..levels {
        program.data.line(format_args!("\tdb BANK(Level{index})"));
    }
}
