//! Goes from level to level. A leg lasts from one exit to the next, through any doors and rooms.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::player::LONGEST_ABSENCE;
use super::polish::polish;
use super::search::{Crew, Search, Start};
use super::senses::Destination;
use super::tidy::tidy;
use super::{Progress, Settings, Stage};
use crate::machine::Buttons;
use crate::pack::Landmark;
use crate::play::Script;

/// Once there is a way on, a search ends when this many rounds in a row meet nothing new: the first
/// number if it has reached every landmark, and else the second.
const QUIET_ROUNDS: [u64; 2] = [6, 50];
/// It also ends after this many more rounds for each second that a level may take. That is not left
/// to the clock, so that the route is the same on every computer.
const ROUNDS_PER_SECOND: f64 = 5.0;
/// For how many frames a route shows the title and the ending, and the level that it leads into.
const SCREEN_FRAMES: u32 = 100;
const ARRIVAL_FRAMES: u32 = 16;

/// A way from power-on to the goal.
pub(super) struct Route {
    /// Each leg has the level in which it starts. The first has none, and gets past the title.
    pub legs: Vec<(Option<usize>, Script)>,
    /// The level in which it ends, or `None` for the ending.
    pub end: Option<usize>,
}

impl Route {
    pub fn script(&self) -> Script {
        let mut script = Script::default();
        self.legs.iter().for_each(|(_, leg)| script.append(leg));
        script
    }
}

/// How gladly the journey takes a way on, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Goal,
    NewLevel(usize),
    /// It is taken only if the search finds nothing better.
    LastResort,
}

pub(super) struct Journey<'a> {
    pub crew: Crew<'a>,
    pub settings: &'a Settings<'a>,
    pub landmarks: Option<&'a [Landmark]>,
    /// The level to get out of, or `None` to get to the ending.
    pub leaves: Option<usize>,
    /// The destinations that have been gone on from.
    pub tried: BTreeSet<Destination>,
}

impl Journey<'_> {
    pub fn travel(&mut self) -> Option<Route> {
        let mut script = Script::default();
        if !self.wait(true, SCREEN_FRAMES, &mut script) {
            self.crew.players[0].step(Buttons::START);
            script.hold(1, Buttons::START);
            self.wait(true, LONGEST_ABSENCE, &mut script)
                .then_some(())?;
        }
        let mut route = self.go_on(script.clone())?;
        route.legs.insert(0, (None, script));
        Some(route)
    }

    /// Finds the rest of the route from where `script` has led the first player. If one way on leads
    /// nowhere, it takes another.
    fn go_on(&mut self, script: Script) -> Option<Route> {
        let state = self.crew.players[0].save().to_vec();
        let start = Start { state, script };
        let mut time_spent = Duration::ZERO;
        loop {
            let mut search = Search::new(&start, &mut self.crew);
            let level = *search.levels.first()?;
            let to = self.find_way_on(&mut search, level, &mut time_spent)?;
            self.tried.insert(to);
            let has_other_ways = self.best_way(&search).is_some() || !self.has_used_all(&search);
            let settings = self.settings;
            let rough = search.departures.remove(&to)?;
            drop(search);
            let departure = tidy(rough, &start, to, &mut self.crew, |crew| {
                (settings.goes_on)(Progress::of(crew, level, Stage::Tidying))
            });
            let leg = self.leave(&start, &departure.route, to)?;
            let rest = if self.is_goal(to) {
                Some(Route {
                    legs: Vec::new(),
                    end: to.level,
                })
            } else {
                let mut script = start.script.clone();
                script.append(&leg);
                self.go_on(script)
            };
            if let Some(mut route) = rest {
                route.legs.insert(0, (Some(level), leg));
                return Some(route);
            } else if !has_other_ways {
                return None;
            }
        }
    }

    fn find_way_on(
        &mut self,
        search: &mut Search,
        level: usize,
        time_spent: &mut Duration,
    ) -> Option<Destination> {
        let time = self.settings.time;
        let mut rounds_left = (time.as_secs_f64() * ROUNDS_PER_SECOND) as u64;
        loop {
            let best = self.best_way(search);
            let is_quiet =
                search.quiet_rounds >= QUIET_ROUNDS[usize::from(self.has_missed(search))];
            let (stage, is_over) = match best {
                Some((Promise::Goal | Promise::NewLevel(_), _)) => {
                    rounds_left = rounds_left.saturating_sub(1);
                    (Stage::Surveying, is_quiet || rounds_left == 0)
                }
                _ => {
                    let allowed = time.saturating_mul(search.levels.len() as u32);
                    let share = time_spent.div_duration_f64(allowed);
                    let is_exhausted = is_quiet && self.has_used_all(search);
                    (Stage::Searching(share), is_exhausted || share >= 1.0)
                }
            };
            let best = best.map(|(_, to)| to);
            if !(self.settings.goes_on)(Progress::of(&self.crew, level, stage)) {
                return best.filter(|&to| self.is_goal(to));
            } else if is_over {
                return best;
            }
            let began = Instant::now();
            search.widen(&mut self.crew);
            *time_spent += began.elapsed();
        }
    }

    fn is_goal(&self, to: Destination) -> bool {
        to.level.is_none() || self.leaves.is_some_and(|level| to.level != Some(level))
    }

    fn best_way(&self, search: &Search) -> Option<(Promise, Destination)> {
        let layouts = &self.crew.senses.layout.level_layouts;
        let has_exit = self.leaves.is_some_and(|level| layouts[level].exits > 0);
        let promise = |to: Destination| match (self.is_goal(to), to.is_by_door, to.level) {
            // A door may only lead to the room with the key.
            (true, true, _) if has_exit => Some(Promise::LastResort),
            (true, ..) => Some(Promise::Goal),
            (false, true, _) => None,
            (.., Some(level)) if !self.crew.findings.levels.contains_key(&level) => {
                Some(Promise::NewLevel(level))
            }
            _ => Some(Promise::LastResort),
        };
        let untried = (search.departures.iter()).filter(|(to, _)| !self.tried.contains(to));
        let ways = untried.filter_map(|(&to, moment)| Some((promise(to)?, moment.cost(), to)));
        ways.min().map(|(promise, _, to)| (promise, to))
    }

    /// Whether there may be a landmark that has not been reached, in the levels of a search.
    fn has_missed(&self, search: &Search) -> bool {
        let is_missed = |it: &Landmark| {
            search.levels.contains(&it.level) && !self.crew.findings.has_reached(it)
        };
        self.landmarks.is_none_or(|all| all.iter().any(is_missed))
    }

    /// Whether every exit, door and edge of the levels that a search has been in has been used.
    fn has_used_all(&self, search: &Search) -> bool {
        search.levels.iter().all(|level| {
            let layout = &self.crew.senses.layout.level_layouts[*level];
            let ways =
                usize::from(layout.exits) + usize::from(layout.doors) + layout.neighbours.len();
            self.crew.findings.levels[level].used.len() >= ways
        })
    }

    /// Has the first player follow a route and go on to its destination. Returns the whole leg.
    fn leave(&mut self, start: &Start, route: &Script, to: Destination) -> Option<Script> {
        let mut leg = polish(route, start, &mut self.crew.players[0], &self.crew.senses);
        if !to.is_by_door {
            self.wait(false, LONGEST_ABSENCE, &mut leg).then_some(())?;
        }
        if to.level.is_none() {
            // A game with neither an ending nor a title starts again at once.
            let has_started = self.wait(true, SCREEN_FRAMES, &mut leg);
            return Some(leg.first(leg.frames() as u32 - u32::from(has_started)));
        }
        self.wait(true, LONGEST_ABSENCE, &mut leg).then_some(())?;
        if self.is_goal(to) {
            leg.hold(ARRIVAL_FRAMES, Buttons::empty());
        }
        Some(leg)
    }

    /// Has the first player wait until a whole frame of a level is ready, or until none is. Returns
    /// whether that came about.
    fn wait(&mut self, for_level: bool, most_frames: u32, script: &mut Script) -> bool {
        let (senses, player) = (&self.crew.senses, &mut self.crew.players[0]);
        for frame in 0..most_frames {
            let lagged = senses.read(&player.machine).map(|game| game.lagged());
            if lagged == for_level.then_some(false) {
                return true;
            }
            let buttons = senses.press_to_go_on(&player.machine, frame);
            player.step(buttons);
            script.hold(1, buttons);
        }
        false
    }
}
