//! Packs the levels: for each its tiles, its map and its own bank.

use super::blocks::{self, Bits};
use super::cast::{Cast, Kind};
use super::hero::Common;
use super::limits::Limits;
use super::map::Chunks;
use super::program::{Program, Text};
use super::sprites::Palette;
use super::text::Typesetter;
use super::tiles::{LEVEL_TILES, SPRITE_TILES_ADDRESS, Tileset};
use super::{actors, cartridge, triggers};
use crate::engine::{LevelNames, MAP_ORIGIN};
use crate::project::{CELL, Level, TileKind};

/// What the levels share.
pub(super) struct Levels<'a> {
    pub common: &'a Common<'a>,
    pub typesetter: Typesetter<'a>,
    /// The HUD's tiles, and their address.
    pub panel: (usize, Vec<u8>),
    /// Each level's `LEVEL_ROOM`.
    pub rooms: Vec<usize>,
    pub chunks: Chunks,
}

impl Levels<'_> {
    /// Gives what the host needs to know of the level, unless it is past a limit.
    pub fn pack(
        &mut self,
        index: usize,
        palettes: [Palette; 2],
        program: &mut Program,
        limits: &mut Limits,
    ) -> Option<LevelNames> {
        let (common, project) = (self.common, self.common.project);
        let level = &project.levels[index];
        let file = |name: &str| format!("level{index}/{name}");
        let tileset = Tileset::sort(level);
        let help =
            "use fewer different tiles; one that is flipped, or used as two kinds, counts twice";
        if !limits.count(
            "background tiles",
            &level.place,
            tileset.count(),
            LEVEL_TILES,
            help,
        ) {
            return None;
        }
        program.file(file("directory.bin"), self.chunks.add(level, &tileset));

        let mut cast = Cast::new(project, palettes, common.tiles.clone());
        program.file(
            file("actors.bin"),
            actors::place(level, common, &mut cast, limits),
        );
        if !level.blocks.is_empty() {
            cast.need_effect();
        }
        cast.complete(limits);
        actors::pack(index, level, &cast, common, program, limits);
        let help = "use fewer or smaller frames, or fewer background tiles: each past 128 takes the room of one";
        limits.count(
            "sprite tiles",
            &level.place,
            cast.tiles.count(),
            tileset.sprite_room(),
            help,
        );
        let sprites = (SPRITE_TILES_ADDRESS, cast.tiles.bytes);
        let graphics = program.graphics(
            tileset
                .blocks()
                .into_iter()
                .chain([sprites, self.panel.clone()]),
        );
        program.file(file("graphics.inc"), graphics);

        let mut bits = Bits::default();
        program.file(
            file("blocks.bin"),
            blocks::pack(level, &tileset, &mut bits, limits),
        );
        let triggers = triggers::pack(
            level,
            project.hero.figure.hitbox,
            &mut bits,
            &mut self.typesetter,
            program,
            limits,
        );
        program.file(file("triggers.inc"), triggers);
        bits.check(level, limits);

        let start = level.standing(&project.hero.figure, &level.hero);
        let text = &mut program.data;
        text.set("THIS_LEVEL", index);
        text.set("THIS_START_X", MAP_ORIGIN + start.x);
        text.set("THIS_START_Y", MAP_ORIGIN + start.y);
        text.set("THIS_START_FACING", level.hero.flipped);
        text.set("THIS_ROOM", self.rooms[index]);
        text.set("THIS_MUSIC", project.sound.levels[index]);
        text.set("THIS_SHADES", palettes[1].register());
        describe_terrain(level, &tileset, text);
        text.line("INCLUDE \"level_bank.asm\"");
        Some(LevelNames {
            name: level.name.clone(),
            kinds: cast.kinds.iter().map(Kind::names).collect(),
        })
    }

    /// Writes what the levels share, and the table that finds each one's bank.
    pub fn finish(self, program: &mut Program, limits: &mut Limits) {
        let project = self.common.project;
        program
            .data
            .line("SECTION \"Level banks\", ROM0\nLevelBanks:");
        for index in 0..project.levels.len() {
            program.data.line(format_args!("\tdb BANK(Level{index})"));
        }
        self.typesetter.finish(program, limits);
        if limits.count(
            "ROM banks for maps",
            &project.place,
            self.chunks.banks(),
            cartridge::BANKS - 2,
            cartridge::HELP,
        ) {
            self.chunks.write(program);
        }
    }
}

fn describe_terrain(level: &Level, tileset: &Tileset, text: &mut Text) {
    text.set("THIS_WIDTH", level.width as i32 * CELL);
    text.set("THIS_HEIGHT", level.height as i32 * CELL);
    for (name, first) in tileset.thresholds() {
        text.set(format_args!("THIS_FIRST_{name}"), first);
    }
    text.set("THIS_HAZARDS", level.has(TileKind::Hazard));
    text.set("THIS_LADDERS", level.has(TileKind::Ladder));
    text.set("THIS_BREAKABLES", level.has(TileKind::Breakable));
    text.set("THIS_LOCKS", level.has(TileKind::Lock));
    text.set("THIS_LARGE_BLOCKS", blocks::has_large(level));
}
