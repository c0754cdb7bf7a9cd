//! All that the search has met, level by level.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::player::{Event, Try};
use super::senses::Place;
use crate::engine::{CELL, HitBox};
use crate::pack::Landmark;
use crate::play::Script;

/// A frame, and a script from power-on that ends with it.
#[derive(Clone)]
pub(crate) struct FoundFrame {
    pub cycles: u32,
    pub script: Script,
}

#[derive(Default)]
pub(super) struct LevelFindings {
    /// The cells in which the hero's centre has been.
    pub cells: HashSet<[i32; 2]>,
    places: HashSet<Place>,
    /// The boxes of the exits and doors that were used, and of the hero on arriving.
    pub used: HashSet<HitBox>,
    arrivals: HashSet<HitBox>,
    taken: HashSet<u8>,
    pub worst: Option<FoundFrame>,
    /// The lagged frame with the shortest script.
    pub lag: Option<FoundFrame>,
}

#[derive(Default)]
pub(super) struct Findings {
    pub levels: BTreeMap<usize, LevelFindings>,
    /// The places at which scripts were stopped, each with its cause.
    pub faults: BTreeSet<String>,
    /// How many frames have been played.
    pub frames: u64,
}

impl Findings {
    /// Takes in a try whose route follows `before`. Returns whether it met anything new.
    pub fn add(&mut self, before: &Script, attempt: &Try) -> bool {
        self.frames += u64::from(attempt.played);
        let mut is_new = false;
        for (level, event) in &attempt.events {
            let found = self.levels.entry(*level).or_default();
            is_new |= match *event {
                Event::Visited(hero) => {
                    let cell = hero.centre().map(|at| at.div_euclid(CELL));
                    found.cells.insert(cell) && found.places.insert(Place::of(*level, hero))
                }
                Event::Arrived(hero) => found.arrivals.insert(hero),
                Event::Took(id) => found.taken.insert(id),
                Event::Used(area) => found.used.insert(area),
                Event::Fault(ref fault) => self.faults.insert(fault.clone()),
                Event::Frame {
                    cycles,
                    lagged,
                    number,
                } => {
                    let frame = || {
                        let mut script = before.clone();
                        script.append(&attempt.route.first(number));
                        Some(FoundFrame { cycles, script })
                    };
                    if (found.worst.as_ref()).is_none_or(|worst| cycles > worst.cycles) {
                        found.worst = frame();
                    }
                    let is_sooner = |lag: &FoundFrame| {
                        before.frames() + u64::from(number) < lag.script.frames()
                    };
                    if lagged && found.lag.as_ref().is_none_or(is_sooner) {
                        found.lag = frame();
                    }
                    false
                }
            };
        }
        is_new
    }

    pub fn has_reached(&self, landmark: &Landmark) -> bool {
        let area = landmark.area;
        self.levels.get(&landmark.level).is_some_and(|found| {
            let is_met = match landmark.actor {
                Some(id) => found.taken.contains(&id),
                None => (found.used.iter()).any(|used| within_world(*used) == within_world(area)),
            };
            is_met || found.arrivals.iter().any(|hero| hero.overlaps(area))
        })
    }
}

/// A trigger may hang far over the map's edge, where the engine cuts it off.
fn within_world(area: HitBox) -> [i32; 4] {
    [area.x, area.y, area.x + area.w, area.y + area.h].map(|at| at.clamp(0, 1 << 14))
}
