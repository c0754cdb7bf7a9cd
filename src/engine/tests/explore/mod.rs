//! The playtester. Its searches here end by a count of frames, and never by the clock.

mod known_answers;
mod reports;
mod starter;
mod ways;

use std::num::NonZero;
use std::time::Duration;

use super::world::World;
use crate::inspect::explore::{self, Exploration, Progress, Settings};
use crate::inspect::{Scene, Tracer};
use crate::play::{Game, Image, Script};

/// Enough frames for any level of these tests that can be finished.
const PLENTY: u64 = 600_000;

fn image(world: &World, level: Option<&str>) -> Image {
    let mut image = image_of(world.build().unwrap_or_else(|errors| panic!("{errors}")));
    level.inspect(|level| image.start_at(level).unwrap());
    image
}

pub fn image_of(build: crate::pack::Build) -> Image {
    Image {
        name: String::new(),
        id: None,
        sources: Vec::new(),
        rom: build.rom,
        landmarks: Some(build.landmarks),
        warnings: Vec::new(),
    }
}

fn search_with(image: Image, threads: usize, memory: usize, most_frames: u64) -> Exploration {
    let goes_on = |progress: Progress| progress.frames < most_frames;
    let settings = Settings {
        model: None,
        time: Duration::from_secs(1_000_000),
        threads: NonZero::new(threads).unwrap(),
        memory,
        goes_on: &goes_on,
    };
    explore::explore(image, &settings).unwrap()
}

fn search(world: &World, most_frames: u64) -> Exploration {
    search_with(image(world, None), 1, explore::MEMORY, most_frames)
}

/// Plays a script as `toehold run` does, and gives each frame's scene.
fn replay(world: &World, script: &str) -> Vec<Scene> {
    let script = Script::parse("route.input", script).unwrap();
    let mut game = Game::new(image(world, script.level())).unwrap();
    let mut tracer = Tracer::default();
    let buttons = script.buttons().take(script.frames() as usize);
    (buttons.map(|buttons| tracer.step(&mut game, buttons).scene)).collect()
}

/// The levels that a script goes through. It ends in `end` if it ends outside a level.
fn levels_of(world: &World, script: &str) -> Vec<String> {
    let scenes = replay(world, script);
    let mut levels = Vec::from_iter(scenes.iter().filter_map(|scene| scene.level.clone()));
    levels.dedup();
    levels.extend(scenes.last().unwrap().level.is_none().then(|| "end".into()));
    levels
}

/// Searches, and gives the levels that the route goes through when it is replayed.
fn way_through(world: &World) -> Vec<String> {
    let found = search(world, PLENTY);
    levels_of(world, &found.route().unwrap_or_else(|| panic!("{found}")))
}
