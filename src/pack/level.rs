//! Packs one level: its tiles, its map and its own bank.

use super::hero::Common;
use super::limits::Limits;
use super::map::Chunks;
use super::program::{Program, Text};
use super::tiles::{LEVEL_TILES, SPRITE_TILES_ADDRESS, Tileset};
use crate::engine::MAP_ORIGIN;
use crate::project::{CELL, Level, TileKind};

pub(super) fn pack(
    index: usize,
    level: &Level,
    common: &Common,
    chunks: &mut Chunks,
    program: &mut Program,
    limits: &mut Limits,
) {
    let tileset = Tileset::sort(level);
    let mend = "use fewer different tiles; one that is flipped, or used as two kinds, counts twice";
    if !limits.count(
        "background tiles",
        &level.place,
        tileset.count(),
        LEVEL_TILES,
        mend,
    ) {
        return;
    }
    let mend =
        "use fewer or smaller frames, or fewer than 200 background tiles, which leaves more room";
    limits.count(
        "sprite tiles",
        &level.place,
        common.tiles.count(),
        tileset.sprite_room(),
        mend,
    );

    let blocks = tileset
        .blocks()
        .into_iter()
        .chain([(SPRITE_TILES_ADDRESS, common.tiles.bytes.clone())]);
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
    text.set("THIS_WIDTH", level.width as i32 * CELL);
    text.set("THIS_HEIGHT", level.height as i32 * CELL);
    text.set("THIS_SHADES", common.palette.register());
    text.set("THIS_FIRST_SOLID", tileset.first(TileKind::Solid));
    text.line("INCLUDE \"level_bank.asm\"");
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
