//! The hero and the actors move as they did in the first release.
//!
//! `tests/fixtures/project-1/paths/` holds what that release made of each run: a line for each
//! frame of a level, with the buttons and everything that moves. Frames outside a level are left
//! out, because a later release may take more or fewer of them to load one.

use std::fmt::Write as _;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use super::bench::{NONE, START};
use super::world::folder;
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
    pack::build(&folder(project)).unwrap().rom
}

fn fixture(name: &str) -> PathBuf {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/project-1/paths");
    paths.join(format!("{name}.txt.gz"))
}

/// Replays the buttons of a fixture, and compares each frame with it.
fn assert_same_paths(name: &str, mut run: Run) {
    let released = io::read_to_string(GzDecoder::new(File::open(fixture(name)).unwrap())).unwrap();
    assert!(released.lines().count() >= 600, "{name} is cut short");
    for (frame, released) in released.lines().enumerate() {
        let buttons = Buttons::from_bits_retain(u8::from_str_radix(&released[..2], 16).unwrap());
        assert_eq!(run.step(buttons), released, "{name}, frame {frame}");
    }
}

#[test]
fn the_built_in_game_plays_through_as_released() {
    assert_same_paths("playthrough", Run::new(&rom(BUILT_IN), None));
}

#[test]
fn each_built_in_level_plays_as_released_under_seeded_input() {
    let rom = rom(BUILT_IN);
    for level in 0..6 {
        assert_same_paths(&format!("built-in-{level}"), Run::new(&rom, Some(level)));
    }
}

#[test]
fn the_starter_plays_as_released_under_seeded_input() {
    let rom = rom(STARTER);
    for seed in 0..2 {
        assert_same_paths(&format!("starter-{seed}"), Run::new(&rom, None));
    }
}

#[test]
fn the_crowds_play_as_released_under_seeded_input() {
    for crowd in CROWDS {
        let rom = rom(&format!("tests/samples/crowds/{crowd}"));
        assert_same_paths(crowd, Run::new(&rom, None));
    }
}
