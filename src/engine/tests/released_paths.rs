//! The hero and the actors move as they did in the first release.
//!
//! `tests/fixtures/project-1/paths/` holds what that release made of each run: a line for each
//! frame of a level, with the buttons and everything that moves. Frames outside a level are left
//! out, because a later release may take more or fewer of them to load one. Some
//! crowds lag, so their lines are the frames that play works out, and not those of the screen.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use super::bench::{A, B, NONE, RIGHT, START, UP};
use super::world::{folder, mashing};
use crate::engine::{HitBox, Layout};
use crate::inspect::Scene;
use crate::machine::{Buttons, Machine};
use crate::pack;

const BUILT_IN: &str = "tests/fixtures/project-1/built-in";
const STARTER: &str = "tests/fixtures/project-1/starter";
const CROWDS: [&str; 5] = [
    "assembly",
    "flat-chasers",
    "flat-mixed",
    "hills-chasers",
    "hills-mixed",
];
/// No level takes this many frames to start, with its fades and the screens before it.
const PATIENCE: usize = 600;

/// A game that is played only while it is in a level.
struct Run {
    machine: Machine,
    layout: Layout,
}

impl Run {
    /// Starts at the level with this index, or else at the title.
    fn new(rom: &[u8], level: Option<usize>) -> Self {
        let (mut rom, layout) = (rom.to_vec(), Layout::find(rom).unwrap());
        if let Some(level) = level {
            layout.start_at(&mut rom, level);
        }
        let machine = Machine::new(rom).unwrap();
        Self { machine, layout }
    }

    fn scene(&self) -> Scene {
        self.layout.scene(|address| self.machine.peek(address))
    }

    /// Gets past any screens, plays a frame of a level, and describes it.
    fn step(&mut self, buttons: Buttons) -> String {
        let mut waited = 0;
        while self.scene().level.is_none() {
            waited += 1;
            assert!(waited < PATIENCE, "no level starts");
            let leaves_screen = waited % 100 == 0;
            self.play(if leaves_screen { START } else { NONE });
        }
        let line = describe(buttons, &self.scene());
        self.play(buttons);
        line
    }

    /// Describes the frame that play has worked out, and plays the next, however long that takes.
    fn step_whole(&mut self, buttons: Buttons) -> String {
        let ready = self.layout.at.ready;
        while self.machine.peek(ready) == 0 || self.machine.peek(self.layout.at.in_level) == 0 {
            self.machine.step();
        }
        let line = describe(buttons, &self.scene());
        self.machine.set_buttons(buttons);
        while self.machine.peek(ready) != 0 {
            self.machine.step();
        }
        line
    }

    fn play(&mut self, buttons: Buttons) {
        self.machine.set_buttons(buttons);
        self.machine.run_frame();
    }
}

fn describe(buttons: Buttons, scene: &Scene) -> String {
    let corners = |boxes: &[HitBox]| boxes.iter().map(|at| [at.x, at.y]).collect::<Vec<_>>();
    let hero = scene.hero.unwrap();
    let mut line = format!(
        "{:02x} {} camera {:?} hero {:?} {:?} weapon {:?} shots {:?} {:?}",
        buttons.bits(),
        scene.level.as_deref().unwrap(),
        scene.camera.unwrap(),
        [hero.at.x, hero.at.y],
        [hero.health, hero.coins, hero.ammo, hero.keys, hero.lives],
        corners(scene.weapon.as_slice()),
        corners(&scene.shots),
        corners(&scene.enemy_shots),
    );
    for actor in &scene.actors {
        let HitBox { x, y, .. } = actor.at;
        write!(
            line,
            " {}:{} {x},{y} {}",
            actor.id, actor.kind, actor.health
        )
        .unwrap();
    }
    line
}

fn rom(project: &str) -> Vec<u8> {
    pack::build(folder(project)).unwrap().rom
}

/// The built-in game as the first release built it.
fn released_rom() -> Vec<u8> {
    let file = include_bytes!("../../../tests/fixtures/project-1/built-in.gb.gz");
    let mut rom = Vec::new();
    GzDecoder::new(&file[..]).read_to_end(&mut rom).unwrap();
    rom
}

fn fixture(name: &str) -> PathBuf {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/project-1/paths");
    paths.join(format!("{name}.txt.gz"))
}

/// Replays the buttons of a fixture, and compares each frame with it.
fn assert_same_paths(name: &str, mut run: Run, step: fn(&mut Run, Buttons) -> String) {
    let released = io::read_to_string(GzDecoder::new(File::open(fixture(name)).unwrap())).unwrap();
    assert!(released.lines().count() >= 600, "{name} is cut short");
    for (frame, released) in released.lines().enumerate() {
        let buttons = Buttons::from_bits_retain(u8::from_str_radix(&released[..2], 16).unwrap());
        assert_eq!(step(&mut run, buttons), released, "{name}, frame {frame}");
    }
}

#[test]
fn the_built_in_game_plays_through_as_released() {
    assert_same_paths("playthrough", Run::new(&rom(BUILT_IN), None), Run::step);
}

#[test]
fn each_built_in_level_plays_as_released_under_seeded_input() {
    let rom = rom(BUILT_IN);
    for level in 0..6 {
        assert_same_paths(
            &format!("built-in-{level}"),
            Run::new(&rom, Some(level)),
            Run::step,
        );
    }
}

#[test]
fn a_rom_of_the_released_layout_is_traced_as_it_was() {
    let rom = released_rom();
    for level in 0..6 {
        assert_same_paths(
            &format!("built-in-{level}"),
            Run::new(&rom, Some(level)),
            Run::step,
        );
    }
}

#[test]
fn a_rom_of_the_released_layout_has_the_overlay_and_the_profile_of_todays() {
    let roms = [released_rom(), rom(BUILT_IN)];
    for level in 0..6 {
        let mut runs = roms.each_ref().map(|rom| Run::new(rom, Some(level)));
        for buttons in mashing(level as u64, A | B | RIGHT | UP).take(200) {
            let [released, today] = runs.each_mut().map(|run| {
                run.step(buttons);
                let Run { machine, layout } = run;
                let collisions =
                    layout.collisions(machine.rom(), |address| machine.peek(address))?;
                let grounds = (0..256 * 256 / 64)
                    .map(|cell| collisions.ground([cell % 32 * 8, cell / 32 * 8]));
                let grounds: Vec<_> = grounds.collect();
                // Today's slots are others, so the bodies come in another order.
                let bodies = collisions
                    .bodies
                    .iter()
                    .map(|body| format!("{:?}", (body.at, &body.boxes, body.creep)));
                Some((
                    collisions.camera,
                    collisions.uncovered.clone(),
                    grounds,
                    BTreeSet::from_iter(bodies),
                ))
            });
            assert!(released == today, "level {level}");
        }
        let [released, today] =
            runs.map(|run| Vec::from_iter(run.layout.parts.into_iter().map(|part| part.name)));
        assert_eq!(BTreeSet::from_iter(released), BTreeSet::from_iter(today));
    }
}

#[test]
fn the_starter_plays_as_released_under_seeded_input() {
    let rom = rom(STARTER);
    for seed in 0..2 {
        assert_same_paths(&format!("starter-{seed}"), Run::new(&rom, None), Run::step);
    }
}

#[test]
fn the_crowds_play_as_released_under_seeded_input() {
    for crowd in CROWDS {
        let rom = rom(&format!("tests/samples/crowds/{crowd}"));
        assert_same_paths(crowd, Run::new(&rom, None), Run::step_whole);
    }
}
