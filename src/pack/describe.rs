//! Describes a whole game to the engine, part by part, and stops once a limit has been passed.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::actors::{self, Cast, Codes, Masks, Wardrobe, crowds};
use super::colour::Scheme;
use super::emit::{Program, Purpose, Source, cartridge};
use super::graphics::drawings::Drawings;
use super::graphics::sprite_room::{self, Demand};
use super::graphics::{
    CutFigure, Cutter, SpriteSheet, low_tile_address, palettes, screens, world_map,
};
use super::hero::HeroSide;
use super::level::{self, Depth, HomeBank, Scenery};
use super::limits::Limits;
use super::presentation::Presentation;
use super::scripts::{self, LevelScripts, Scripts, Unplaced};
use super::{index_in, saves, sound};
use crate::asm;
use crate::engine::{Layout, LevelLayout};
use crate::project::{Action, Button, CELL, Diagnostics, Hero, Level, Project, ThrowButton, View};

/// A game that is ready to be assembled.
pub(super) struct Game {
    /// These are all of its files but `game/levels.inc`, which [`Self::write_levels`] adds.
    pub files: asm::Files,
    pub banks: Vec<HomeBank>,
    /// The layout lacks the addresses, which only the linker knows.
    pub layout: Layout,
    /// The label of each level's directory.
    pub directories: Vec<String>,
    pub scripts: Unplaced,
}

impl Game {
    /// Writes the levels' banks, with their kinds as near or as far as they now are.
    pub fn write_levels(&mut self) {
        let mut source = Source::default();
        self.banks.iter().for_each(|bank| bank.write(&mut source));
        self.files
            .insert("game/levels.inc".into(), Cow::Owned(source.into()));
    }
}

pub(super) fn game(project: &Project, limits: &mut Limits) -> Result<Game, Diagnostics> {
    let mut program = Program::new(project.consoles);
    let mut presentation = Presentation::new(project);
    let scripts = Scripts::compile(project, &mut presentation, &mut program, limits)?;
    let spawned = Vec::from_iter(project.levels.iter().map(|level| scripts.spawned_in(level)));
    let palettes = palettes::choose(project, &spawned, limits);
    limits.check()?;
    let (hero_palettes, palettes) = palettes.expect("what does not fit has been reported");
    let drawings = Drawings::new(&hero_palettes);
    let mut cutter = Cutter::default();
    let constants = &mut program.constants;
    let hero_side = HeroSide::new(
        project,
        &drawings,
        &hero_palettes,
        &mut cutter,
        constants,
        limits,
    );
    let level_indices = 0..project.levels.len();
    let mut level_scripts = Vec::from_iter(level_indices.map(|it| LevelScripts::new(&scripts, it)));
    let (panel, sceneries) = pack_backgrounds(
        project,
        &mut presentation,
        &mut level_scripts,
        &mut program,
        limits,
    );
    let mut wardrobe = Wardrobe {
        project,
        drawings: &drawings,
        cutter,
        has_thrown_shots: scripts.use_any(&["fire"]),
    };
    let mut casts = Vec::new();
    for (index, level) in project.levels.iter().enumerate() {
        let needs = (&palettes[index], &spawned[index]);
        let mut cast = Cast::gather(level, needs, &hero_side, &mut wardrobe, limits);
        level_scripts[index].mark_kinds(&mut cast);
        casts.push(cast);
    }
    let slots = actors::tables::describe(&casts, &mut program);
    let rooms = level::rooms::describe(project, &sceneries, &casts, &mut program.constants, limits);
    actors::behaviours::pack(project, &casts, &mut program, limits);
    check_size(project, &program, limits)?;
    let levels: Vec<(&Scenery, &Cast)> = sceneries.iter().zip(&casts).collect();
    let unplaced = scripts::describe(
        &scripts,
        &mut level_scripts,
        &levels,
        &level::rooms::saved_bits(project, &sceneries, &rooms),
        &mut presentation,
        &mut program,
        limits,
    );
    #[cfg(test)]
    super::rehearsal::emit(&mut presentation, &mut program, limits);
    let sprite_rooms = sceneries.iter().map(|scenery| scenery.sprite_room);
    let spare = presentation.finish(sprite_rooms, &mut program, limits);
    saves::pack(project, &scripts.names.arrivals, &mut program, limits);
    sound::pack(project, &mut program, limits);
    check_size(project, &program, limits)?;

    let figures: Vec<&CutFigure> = hero_side.figures().map(|(_, figure)| figure).collect();
    let demands: Vec<Demand> = levels
        .iter()
        .map(|&level| demand(level, spare.count))
        .collect();
    let arranged = sprite_room::arrange(&figures, &demands, limits);
    limits.check()?;
    let (hero_arrangement, arrangements) = arranged.expect("what does not fit has been reported");
    let areas = hero_side.pack_pictures(&hero_arrangement, &mut program, limits);
    let mut masks = Masks::new(&areas, &casts, &mut program.constants, limits);
    limits.check()?;

    let has_depth = Depth::describe(sceneries.iter().map(|it| &it.depth), &mut program.constants);
    let (mut banks, mut headers) = (Vec::new(), Source::default());
    for (index, (&level, arrangement)) in levels.iter().zip(&arrangements).enumerate() {
        let (scenery, cast) = level;
        let sheets: Vec<SpriteSheet> = (cast.kinds.iter().zip(&arrangement.placements))
            .map(|(kind, placement)| SpriteSheet::of_actor(&kind.cut, placement, &mut program))
            .collect();
        let names = (&*HomeBank::label_of(index), &scenery.constants());
        let mut codes = Codes::new(
            cast,
            project,
            names,
            &sheets,
            &mut masks,
            &mut program,
            limits,
        );
        codes.add_spawners(cast, names.0, |it| level_scripts[index].hooks_of(&it.place));
        crowds::warn_of_lag(cast, project.consoles, limits);
        let mut graphics = scenery.tiles.clone();
        let (first_tile, tiles) = arrangement.tiles.block();
        graphics.add_by_console(low_tile_address(first_tile), &tiles, &mut program);
        for (address, bytes) in [
            screens::panel_for(&panel, cast.level.view),
            spare.graphics(scenery.sprite_room),
        ] {
            graphics.add(address, &bytes, &mut program);
        }
        if has_depth {
            scenery.depth.load(&mut graphics, &mut program);
        }
        if project.consoles.has_colour() {
            let mut scheme = Scheme::new(&scenery.palettes, &project.front);
            let colours = (
                &palettes[index].colours,
                cast.level.commonest(|dot| dot.colour),
            );
            scheme.complete_level(
                &project.front,
                colours,
                &spare.icons,
                &mut graphics,
                &mut program,
            );
            scheme.check(&cast.level.place, spare.has_held_fade, limits);
            scheme.load(&mut graphics, &mut program);
        }
        let bank = HomeBank::new(project, index, level, graphics, codes);
        headers.record(&bank.header(
            project,
            index,
            level,
            palettes[index].shades[1],
            rooms[index],
        ));
        banks.push(bank);
    }
    check_size(project, &program, limits)?;
    let shared_bytes = banks.iter().map(|bank| bank.codes.shared_bytes).max();
    program
        .constants
        .set("KINDS_BYTES", shared_bytes.unwrap_or(0));
    program
        .data
        .line("SECTION \"Level headers\", ROMX\nLevelHeaders:");
    program.data.append(&headers);
    Ok(Game {
        files: program.finish(),
        banks,
        layout: layout(project, &hero_side, slots, &levels, &level_scripts),
        scripts: unplaced,
        directories: sceneries
            .iter()
            .map(|scenery| scenery.directory.clone())
            .collect(),
    })
}

/// Packs the screens, and the scenery of each level that is within its limits. The first result is
/// the tiles that every level has after its own, with their address.
fn pack_backgrounds(
    project: &Project,
    presentation: &mut Presentation,
    scripts: &mut [LevelScripts],
    program: &mut Program,
    limits: &mut Limits,
) -> ((u16, Vec<u8>), Vec<Scenery>) {
    let typesetter = &mut presentation.typesetter;
    let panel = screens::pack(project, presentation.needs, typesetter, program, limits);
    if project.has_world() {
        world_map::pack(project, typesetter, program, limits);
    }
    let sceneries = (project.levels.iter().zip(scripts))
        .filter_map(|(level, scripts)| {
            Scenery::pack(level, project, typesetter, scripts, program, limits)
        })
        .collect();
    level::features::describe(project, &mut program.constants);
    (panel, sceneries)
}

/// Fails if there has been an error, or if the game's data alone is too much for a cartridge.
fn check_size(
    project: &Project,
    program: &Program,
    limits: &mut Limits,
) -> Result<(), Diagnostics> {
    let bytes_for = |purpose| program.blob_bytes(purpose);
    let bytes: usize = Purpose::NAMES
        .iter()
        .map(|&(purpose, _)| bytes_for(purpose))
        .sum();
    if bytes > cartridge::ROM_BYTES {
        limits.report(cartridge::too_large(
            &cartridge::Outline::of(project),
            bytes,
            bytes_for,
        ));
    }
    limits.check()
}

fn demand<'a>((scenery, cast): (&Scenery, &'a Cast<'a>), spare: usize) -> Demand<'a> {
    let kinds = cast.kinds.iter().enumerate();
    Demand {
        place: &cast.level.place,
        room: scenery.sprite_room - spare,
        spare,
        figures: kinds
            .map(|(index, kind)| (&*kind.cut, cast.count(index)))
            .collect(),
    }
}

fn layout(
    project: &Project,
    hero_side: &HeroSide,
    slots: usize,
    levels: &[(&Scenery, &Cast)],
    scripts: &[LevelScripts],
) -> Layout {
    let mut kinds = Vec::new();
    let count = |level: &Level, is_one: fn(&Action) -> bool| {
        (level.triggers.iter().filter(|it| is_one(&it.action))).count() as u8
    };
    let level_layout =
        |(&(scenery, cast), scripts): (&(&Scenery, &Cast), &LevelScripts)| LevelLayout {
            kinds: (cast.kinds.iter())
                .map(|kind| index_in(&mut kinds, kind.layout(&cast.kinds)))
                .collect(),
            size: [cast.level.width, cast.level.height].map(|cells| (cells as i32 * CELL) as u16),
            thresholds: scenery.grounds(),
            gentle: scenery.gentle(cast.level),
            neighbours: Vec::from_iter(BTreeSet::from_iter(
                cast.level.passages().iter().map(|it| it.level),
            )),
            directory: 0,
            is_top_down: cast.level.view == View::TopDown,
            exits: count(cast.level, |action| matches!(action, Action::Exit(_)))
                + u8::from(scripts.has_way_out(cast)),
            doors: count(cast.level, |action| matches!(action, Action::Door { .. })),
        };
    let level_layouts = levels.iter().zip(scripts).map(level_layout).collect();
    let Hero { moves, special, .. } = &project.hero;
    let [dash, run] = [
        moves.dash.as_ref().map(|it| it.keys.button),
        moves.run.as_ref().map(|it| it.keys.button),
    ];
    let throws_on_select = special
        .as_ref()
        .is_some_and(|it| it.button == ThrowButton::Select);
    Layout {
        thrust: hero_side.thrust.as_ref().map_or([0; 2], |cut| cut.size()),
        uses_select: [dash, run].contains(&Some(Button::Select)) || throws_on_select,
        runs_on_b: run == Some(Button::B),
        id: project.id.clone(),
        title: project.title.clone(),
        never_saves: project.front.title.is_none(),
        hero: hero_side.hero.size(),
        weapon: hero_side.weapon.as_ref().map_or([0; 2], |cut| cut.size()),
        shot: hero_side.shot.as_ref().map_or([0; 2], |cut| cut.size()),
        shots: project
            .hero
            .special
            .as_ref()
            .map_or(0, |special| special.count),
        slots: slots as u8,
        at: Default::default(),
        progress: Vec::new(),
        parts: Vec::new(),
        kinds,
        level_names: project
            .levels
            .iter()
            .map(|level| level.name.clone())
            .collect(),
        level_layouts,
        scripts: Default::default(),
    }
}
