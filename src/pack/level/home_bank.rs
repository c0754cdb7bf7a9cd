//! A level's header, and the bank that is mapped while it is played.
//!
//! That bank holds the level's tables and the code of its kinds. What is too much for it lies in
//! other banks, where it costs a little more to run.

use super::Scenery;
use super::range::Range;
use super::{blocks, passages};
use crate::engine::abi::{
    B_HAS_BREAKABLES, B_HAS_HAZARDS, B_HAS_LADDERS, B_HAS_LARGE_BLOCKS, B_HAS_LOCKS,
    B_HAS_SURFACES, B_HAS_WATER, B_IS_IN_WORLD, HeroPlace, LevelHeader, MAP_ORIGIN, OP_JP,
    SCREEN_H, SCREEN_W, WALL_TILE,
};
use crate::engine::{Byte, Word};
use crate::pack::actors::{Cast, Codes};
use crate::pack::emit::{Purpose, Source, Transfers};
use crate::pack::graphics::Palette;
use crate::project::{CELL, Project, TileKind, View};

pub(in crate::pack) struct HomeBank {
    /// This is also the name of its section.
    pub label: String,
    pub codes: Codes,
    /// The lists that the level's header points to.
    lists: Source,
}

impl HomeBank {
    pub fn label_of(index: usize) -> String {
        format!("{:?}{index}", Purpose::Level)
    }

    /// `graphics` loads all that the level needs in video memory.
    pub fn new(
        project: &Project,
        index: usize,
        (scenery, cast): (&Scenery, &Cast),
        graphics: Transfers,
        codes: Codes,
    ) -> Self {
        let mut lists = Source::default();
        lists.line(".graphics");
        lists.append(&graphics.finish());
        lists.line(".triggers");
        lists.append(&scenery.triggers);
        lists.line(".passages");
        if project.has_world() {
            lists.append(&passages::pack(cast.level, &project.hero));
        }
        lists.line(".actors");
        lists.bytes([cast.on_map().len() as u8]);
        cast.on_map().iter().for_each(|actor| lists.record(actor));
        Self {
            label: Self::label_of(index),
            codes,
            lists,
        }
    }

    pub fn header(
        &self,
        project: &Project,
        index: usize,
        (scenery, cast): (&Scenery, &Cast),
        palette: Palette,
        room: u8,
    ) -> LevelHeader {
        let level = cast.level;
        let list = |name: &str| Word(format!("{}.{name}", self.label));
        let [right, bottom] =
            [level.width, level.height].map(|cells| MAP_ORIGIN + cells as i32 * CELL);
        let features = [
            (B_HAS_HAZARDS, level.has(TileKind::Hazard)),
            (B_HAS_LADDERS, level.has(TileKind::Ladder)),
            (B_HAS_BREAKABLES, level.has(TileKind::Breakable)),
            (B_HAS_LOCKS, level.has(TileKind::Lock)),
            (B_HAS_LARGE_BLOCKS, blocks::has_large(level)),
            (B_HAS_WATER, level.has(TileKind::Water)),
            (
                B_HAS_SURFACES,
                scenery.first(Range::Ice) < scenery.first(Range::Breakable),
            ),
            (B_IS_IN_WORLD, level.room.is_some()),
        ];
        let of_blocks =
            |byte: fn(&str) -> Byte| scenery.blocks.as_deref().map_or(Byte("0".into()), byte);
        let heights = cast.kinds.iter().map(|kind| kind.cut.size()[1]);
        let start = level.standing(&project.hero.figure, &level.hero);
        LevelHeader {
            bank: Byte::bank_of(&self.label),
            graphics: list("graphics"),
            start: HeroPlace::new([start.x, start.y], level.hero.facing() as u8),
            camera_max_x: (right - SCREEN_W) as u16,
            camera_max_y: (bottom - SCREEN_H) as u16,
            bottom: bottom as u16,
            music: project.sound.levels[index] as u8,
            palette: palette.register(),
            first_hazard: scenery.first(Range::Hazard),
            first_ladder: scenery.first(Range::Ladder),
            first_floor: scenery.first(Range::Floor),
            first_one_way: scenery.first(Range::OneWay),
            first_slope: scenery.first(Range::SlopeUp),
            first_slope_down: scenery.first(Range::SlopeDown),
            first_solid: scenery.first(Range::Solid),
            first_breakable: scenery.first(Range::Breakable),
            first_lock: scenery.first(Range::Lock),
            last_tile: WALL_TILE,
            features: features
                .iter()
                .map(|&(bit, has)| u8::from(has) << bit)
                .sum(),
            directory_bank: Byte::bank_of(&scenery.directory),
            directory_page: Byte::page_of(&scenery.directory),
            block_bank: of_blocks(Byte::bank_of),
            block_page: of_blocks(Byte::page_of),
            room,
            kinds_page: Byte::page_of(&self.label),
            effect: cast.effect_kind(),
            tallest: heights.max().unwrap_or(1),
            triggers: list("triggers"),
            actors: list("actors"),
            tick: OP_JP,
            tick_address: list("tick"),
            first_water: scenery.first(Range::Water),
            first_high_up: scenery.first(Range::HighUp),
            first_low_up: scenery.first(Range::LowUp),
            first_high_down: scenery.first(Range::HighDown),
            first_low_down: scenery.first(Range::LowDown),
            first_ice: scenery.first(Range::Ice),
            first_conveyor_left: scenery.first(Range::ConveyorLeft),
            first_conveyor_right: scenery.first(Range::ConveyorRight),
            first_crumbling: scenery.first(Range::Crumbling),
            passages: list("passages"),
            blank: level.commonest(|dot| dot.shade) * 0b01_01_01_01,
            is_top_down: level.view == View::TopDown,
        }
    }

    /// Writes the bank's section, and one for each far kind, which has the name of its code.
    pub fn write(&self, source: &mut Source) {
        let start_section = |name: &str, label: &str, source: &mut Source| {
            source.line(format_args!("SECTION \"{name}\", ROMX, ALIGN[8]\n{label}:"));
        };
        let codes = &self.codes.codes;
        start_section(&self.label, &self.label, source);
        self.codes.write_records(source);
        source.append(&self.lists);
        source.line(".tick");
        self.codes.write_tick(source);
        codes.iter().for_each(|code| code.write_home(source));
        for code in codes.iter().filter(|code| !code.is_far) {
            code.write_handlers(&self.label, source);
        }
        for code in codes.iter().filter(|code| code.is_far) {
            let page_label = format!("{}Page", code.label);
            start_section(&code.label, &page_label, source);
            code.write_handlers(&page_label, source);
        }
    }
}
