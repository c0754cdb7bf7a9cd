//! Says which of the runtime a game needs and how large its tables are, and what the host is told.

use std::collections::HashSet;

use super::variables::Memory;
use super::{LevelScripts, Scripts};
use crate::asm::Placed;
use crate::engine::abi::{FIRST_COMPILED_FAULT, ON_FRAME, STOCK_COIN};
use crate::engine::{FunctionLayout, Layout, ScriptsLayout};
use crate::pack::actors::Cast;
use crate::pack::emit::{Constants, Program, Source};
use crate::pack::level::Scenery;
use crate::pack::limits::Limits;
use crate::pack::presentation::{Presentation, Variable};
use crate::pack::saves::SavedBit;
use crate::project::{Code, Hook, ObjectClass, Scripting, Stock};
use crate::script::{Compiled, Location};

/// The most actors whose `on_frame` runs at once, and the most scripts of events.
const FRAME_TASKS: usize = 48;
const EVENT_TASKS: usize = 24;
/// The hero is taken to come upon no more things than this in one frame.
const TOUCHES_AT_ONCE: usize = 8;
/// What the runtime and its calls add to the stack that a game without scripts has.
const RUNTIME_STACK_BYTES: usize = 24;

/// What the layout needs of the scripts once the linker has placed them.
#[derive(Default)]
pub(in crate::pack) struct Unplaced {
    layout: ScriptsLayout,
    /// The label of each of the layout's functions.
    labels: Vec<String>,
    reads_coins: bool,
}

/// Writes all that the levels' scripts need.
pub(in crate::pack) fn describe(
    scripts: &Scripts,
    levels: &mut [LevelScripts],
    packed: &[(&Scenery, &Cast)],
    saved_bits: &[SavedBit],
    presentation: &mut Presentation,
    program: &mut Program,
    limits: &mut Limits,
) -> Unplaced {
    let memory = Memory::of(scripts);
    memory.write(scripts.project, saved_bits, program, limits);
    if let Some(compiled) = &scripts.compiled {
        let mut headers = Source::default();
        for (level, &packed) in levels.iter_mut().zip(packed) {
            headers.record(&level.write(packed, &memory, program, limits));
        }
        program
            .data
            .line("SECTION \"Scripts' headers\", ROMX\nScriptsHeaders:");
        program.data.append(&headers);
        let numbers = 2 * compiled.text_numbers;
        program.data.line(format_args!(
            "SECTION \"Numbers in text\", WRAM0\nwTextNumbers: ds {numbers}"
        ));
        program.data.line(&compiled.assembly);
        let shown = compiled
            .variables
            .iter()
            .filter(|it| it.is_global && it.length.is_none());
        presentation.show_variables(shown.map(|it| Variable {
            name: it.name.clone(),
            label: it.label.clone(),
            kind: it.kind,
        }));
    }
    if scripts.use_any(&["health_bar"]) {
        presentation.use_health_bar();
    }
    // Every level numbers these first, and so alike.
    for (name, condition) in scripts.project.hero.moves.conditions() {
        let name = format!("{}_CONDITION", name.to_uppercase());
        program.constants.set(name, levels[0].condition(condition));
    }
    set_features(scripts, levels, &mut program.constants);
    set_sizes(scripts, packed, &mut program.constants, limits);
    let compiled = scripts.compiled.as_ref();
    compiled.map_or_else(Unplaced::default, |compiled| {
        unplaced(scripts, compiled, memory)
    })
}

impl Scripts<'_> {
    /// The scripts of all kinds and all objects.
    fn all(&self) -> impl Iterator<Item = &Scripting> {
        let objects = self.project.levels.iter().flat_map(|level| &level.objects);
        (self.project.actors.iter().map(|it| &it.scripting)).chain(objects.map(|it| &it.scripting))
    }

    /// All that any `on_frame` uses.
    pub(super) fn uses_of_frame_scripts(&self) -> HashSet<&str> {
        let entries = self
            .all()
            .filter_map(|it| Some(self.entry(it.on(Hook::Frame)?)));
        entries
            .flat_map(|entry| entry.uses.iter().map(String::as_str))
            .collect()
    }
}

fn set_features(scripts: &Scripts, levels: &[LevelScripts], constants: &mut Constants) {
    let project = scripts.project;
    let mut objects = project.levels.iter().flat_map(|level| &level.objects);
    let most = |count: fn(&LevelScripts) -> usize| levels.iter().map(count).max().unwrap_or(0);
    constants.set("HAS_SCRIPTS", scripts.compiled.is_some());
    constants.set(
        "HAS_ONCE",
        objects.any(|it| it.scripting.once && matches!(it.class, ObjectClass::Actor(_))),
    );
    constants.set(
        "HAS_USE",
        scripts.all().any(|it| it.on(Hook::Use).is_some()),
    );
    constants.set(
        "HAS_EMPTY_PICKUPS",
        project.actors.iter().any(|it| it.gives(Stock::Nothing)),
    );
    constants.set(
        "HAS_CONTROL_LOCK",
        scripts.use_any(&["lock_controls", "unlock_controls", "_hold"]),
    );
    constants.set(
        "HAS_CAMERA_MOVES",
        scripts.use_any(&["lock_camera", "_pan_to", "_unlock_camera"]),
    );
    constants.set("CONDITIONS", most(|level| level.conditions.len()));
    constants.set("TARGETS", most(|level| level.targets().count()));
}

fn set_sizes(
    scripts: &Scripts,
    packed: &[(&Scenery, &Cast)],
    constants: &mut Constants,
    limits: &mut Limits,
) {
    let (mut frame_tasks, mut event_tasks) = (0, 0);
    for (_, cast) in packed {
        let level = cast.level;
        let hooks = || level.objects.iter().flat_map(|it| it.scripting.hooks());
        let placed = hooks().filter(|&(hook, _)| hook == Hook::Frame).count();
        // A script that never waits ends in the frame of its event.
        let count = |wanted: &[Hook], waits: bool| {
            let is_one = |&(hook, code): &(Hook, &Code)| {
                wanted.contains(&hook) && scripts.entry(code).waits == waits
            };
            hooks().filter(is_one).count()
        };
        let mut frames = placed;
        let mut events = 1
            + count(&[Hook::Touch, Hook::Use, Hook::Hit, Hook::Defeat], true)
            + count(&[Hook::Use], false).min(1)
            + count(&[Hook::Touch], false).min(TOUCHES_AT_ONCE)
            + count(&[Hook::Hit, Hook::Defeat], false);
        // Any number of these may be made.
        for kind in cast
            .kinds
            .iter()
            .filter(|kind| kind.is_made && kind.hooks != 0)
        {
            events += usize::from(kind.hooks & !ON_FRAME != 0) * EVENT_TASKS;
            frames += usize::from(kind.hooks & ON_FRAME != 0) * FRAME_TASKS;
        }
        if placed > 0 {
            limits.note(
                "actors with `on_frame`, of which so many run at once",
                &level.place,
                placed,
                FRAME_TASKS,
            );
        }
        frame_tasks = frames.clamp(frame_tasks, FRAME_TASKS);
        event_tasks = events.clamp(event_tasks, EVENT_TASKS);
    }
    let stack = (scripts.compiled.as_ref()).map(|it| it.stack_bytes + RUNTIME_STACK_BYTES);
    constants.set("FRAME_TASKS", frame_tasks);
    constants.set("EVENT_TASKS", event_tasks);
    constants.set(
        "LOCALS_BYTES",
        scripts
            .entries()
            .map(|it| it.frame_bytes)
            .max()
            .unwrap_or(0),
    );
    constants.set("SCRIPT_STACK_BYTES", stack.unwrap_or(0));
}

fn unplaced(scripts: &Scripts, compiled: &Compiled, memory: Memory) -> Unplaced {
    let chunks = &scripts.chunks;
    let entries = compiled
        .entries
        .iter()
        .enumerate()
        .filter_map(|(chunk, entry)| Some((chunks.name(chunk), entry.as_ref()?.label.clone())));
    let (names, labels): (Vec<_>, _) = compiled.functions.iter().cloned().chain(entries).unzip();
    let too_many =
        "too many scripts of events were running at once, so one did not start".to_owned();
    let mut faults = vec![too_many; usize::from(FIRST_COMPILED_FAULT) - 1];
    let describe = |(at, cause): &(Location, String)| {
        format!("{}: the script was stopped: {cause}", chunks.describe(*at))
    };
    faults.extend(compiled.faults.iter().map(describe));
    let function = |name| FunctionLayout {
        name,
        ..FunctionLayout::default()
    };
    Unplaced {
        layout: ScriptsLayout {
            variables: memory.stored.into_iter().map(|it| it.layout).collect(),
            functions: names.into_iter().map(function).collect(),
            faults,
        },
        labels,
        reads_coins: scripts.use_any(&["hero.coins"]),
    }
}

/// Adds the scripts to a layout that has its other addresses.
pub(in crate::pack) fn complete_layout(unplaced: Unplaced, placed: &Placed, layout: &mut Layout) {
    let mut scripts = unplaced.layout;
    let first = placed.label("wVariables").map_or(0, |it| it.address);
    scripts
        .variables
        .iter_mut()
        .for_each(|it| it.address += first);
    // The linker leaves out what no level can run.
    let locate = |(function, label): (FunctionLayout, &String)| {
        let (start, end) = (placed.label(label)?, placed.label(&format!("{label}.end"))?);
        Some(FunctionLayout {
            bank: start.bank,
            addresses: start.address..end.address,
            ..function
        })
    };
    scripts.functions = (scripts.functions.into_iter().zip(&unplaced.labels))
        .filter_map(locate)
        .collect();
    if unplaced.reads_coins {
        let coins = layout.at.stock + u16::from(STOCK_COIN);
        layout.progress.push(coins..coins + 1);
    }
    layout.scripts = scripts;
}
