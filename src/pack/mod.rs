//! Packs a project and the engine into a cartridge image.
//!
//! Whatever can be worked out here, is: the packer writes the game's constants and data as
//! assembly source, and the engine is assembled around them.

mod actors;
mod behaviours;
mod blocks;
mod cartridge;
mod cast;
mod drawings;
mod front;
mod hero;
mod kind;
mod level;
mod limits;
mod map;
mod palettes;
mod physics;
mod program;
mod rooms;
mod shapes;
mod sound;
mod sprites;
mod text;
mod tiles;
mod triggers;
mod tunnelling;

pub(crate) use limits::Usage;

use crate::asm::{self, Symbols};
use crate::engine::{self, LevelNames, Names};
use crate::project::{Diagnostic, Diagnostics, Project};
use limits::Limits;
use program::Program;

/// A packed game.
pub(crate) struct Build {
    pub rom: Vec<u8>,
    pub symbols: Symbols,
    pub usage: Vec<Usage>,
    pub warnings: Vec<Diagnostic>,
}

pub(crate) fn build(project: &Project) -> Result<Build, Diagnostics> {
    let mut limits = Limits::default();
    let files = sources(project, &mut limits)?;
    let linked = asm::assemble(engine::ENTRY, &files)
        .map_err(|errors| cartridge::explain(errors, project))?;
    cartridge::measure(&linked, project, &mut limits);
    limits.check()?;
    let mut rom = linked.rom;
    cartridge::write_header(&mut rom, project);
    let (usage, warnings) = limits.finish();
    Ok(Build {
        rom,
        symbols: linked.symbols,
        usage,
        warnings,
    })
}

/// The engine's sources, with those that describe this game.
fn sources(project: &Project, limits: &mut Limits) -> Result<asm::Files, Diagnostics> {
    let mut program = Program::default();
    actors::describe(&mut program.constants);
    let palettes = palettes::choose(project, limits);
    limits.check()?;
    let common = hero::pack(project, palettes[0], &mut program, limits);
    let mut typesetter = text::Typesetter::new(&project.front.font);
    let panel = front::pack(project, &mut typesetter, &mut program, limits);
    let mut levels = level::Levels {
        common: &common,
        typesetter,
        panel,
        rooms: rooms::number(project, &mut program.constants, limits),
        chunks: map::Chunks::default(),
    };
    let pack_level = |(index, &palettes)| levels.pack(index, palettes, &mut program, limits);
    let packed = palettes.iter().enumerate().filter_map(pack_level).collect();
    levels.finish(&mut program, limits);
    behaviours::pack(project, &mut program, limits);
    sound::pack(project, &mut program, limits);
    limits.check()?;
    program.file("names.json", names(&common, packed));
    Ok(program.finish())
}

fn names(common: &hero::Common, levels: Vec<LevelNames>) -> Vec<u8> {
    let [weapon, shot] = [&common.weapon, &common.shot]
        .map(|sheet| sheet.as_ref().map_or([0; 2], sprites::Sheet::size));
    let names = Names {
        id: common.project.id.clone(),
        hero: common.hero.size(),
        weapon,
        shot,
        levels,
    };
    serde_json::to_vec(&names).expect("names are plain data")
}

#[cfg(test)]
pub(crate) fn sources_of(project: &Project) -> asm::Files {
    sources(project, &mut Limits::default()).unwrap()
}
