//! A playtester: it searches over save states for a way through a game, with buttons only.
//!
//! The method is that of Go-Explore (Ecoffet and others, 2019): keep the best state for each coarse
//! situation, go back to one that has been tried little, and play on from it at random.
//! `journey` goes from level to level, `search` finds a way through one, `tidy` and `polish`
//! make it look like play, and `player` plays a single try.

mod archive;
mod findings;
mod guide;
mod journey;
mod moves;
mod picture;
mod player;
mod polish;
mod report;
mod search;
mod senses;
mod tidy;

use std::num::NonZero;
use std::time::Duration;

use crate::engine::Layout;
use crate::machine::{Machine, Model};
use crate::pack::Landmark;
use crate::play::{Error, Game, Image};
use findings::Findings;
use journey::{Journey, Route};
use player::Player;
use search::{Crew, ROUND};
use senses::Senses;

/// The memory that a search's states may take.
pub(crate) const MEMORY: usize = 400_000_000;

pub(crate) struct Settings<'a> {
    /// With none, the console is the best that the ROM knows.
    pub model: Option<Model>,
    /// How long to search in each level.
    pub time: Duration,
    pub threads: NonZero<usize>,
    pub memory: usize,
    /// This is told of every round, and ends the search by returning false.
    pub goes_on: &'a dyn Fn(Progress) -> bool,
}

pub(crate) struct Progress<'a> {
    pub level: &'a str,
    pub stage: Stage,
    /// The frames that have been played in all.
    pub frames: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Stage {
    /// It has no way on yet, and has used this share of its time.
    Searching(f64),
    Surveying,
    Tidying,
}

impl<'a> Progress<'a> {
    fn of(crew: &Crew<'a>, level: usize, stage: Stage) -> Self {
        Self {
            level: &crew.senses.layout.level_names[level],
            stage,
            frames: crew.findings.frames,
        }
    }
}

/// What a search has found. It is displayed as the report.
pub(crate) struct Exploration {
    /// The game as it is when switched on.
    machine: Machine,
    layout: Layout,
    /// A ROM that came without its project has no landmarks.
    landmarks: Option<Vec<Landmark>>,
    /// The level that it was to get out of.
    leaves: Option<usize>,
    route: Option<Route>,
    findings: Findings,
}

/// Searches for a way to the ending, or out of the level in which the image has been made to start.
pub(crate) fn explore(mut image: Image, settings: &Settings) -> Result<Exploration, Error> {
    let layout = Layout::find(&image.rom).filter(Layout::can_be_explored);
    let layout = layout.ok_or_else(|| Error::NotExplorable {
        name: image.name.clone(),
    })?;
    let leaves = layout.first_level(&image.rom);
    let landmarks = image.landmarks.take();
    let machine = Game::of_model(settings.model, image)?.machine;
    let player = |_| Player::new(machine.clone());
    let mut journey = Journey {
        crew: Crew {
            senses: Senses::new(&layout),
            players: (0..settings.threads.get().min(ROUND)).map(player).collect(),
            findings: Findings::default(),
            most_bytes: settings.memory,
        },
        settings,
        landmarks: landmarks.as_deref(),
        leaves,
        tried: Default::default(),
    };
    let route = journey.travel();
    let findings = journey.crew.findings;
    Ok(Exploration {
        machine,
        layout,
        landmarks,
        leaves,
        route,
        findings,
    })
}
