//! Searches from one state, in rounds. A round's tries run on all threads, but each is seeded by its
//! number and they are taken in by number, so the threads decide nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::archive::{Archive, Changes, Moment};
use super::findings::Findings;
use super::player::{Event, Player, Try};
use super::senses::{Destination, Senses, Watched, key_of};
use crate::play::Script;

/// The tries in a round.
pub(super) const ROUND: usize = 64;

/// What all searches of one game share.
pub(super) struct Crew<'a> {
    pub senses: Senses<'a>,
    /// There is at least one.
    pub players: Vec<Player>,
    pub findings: Findings,
    /// The memory that one search may take.
    pub most_bytes: usize,
}

/// A state in a level, and the script that leads to it from power-on.
pub(super) struct Start {
    pub state: Vec<u8>,
    pub script: Script,
}

pub(super) struct Search<'a> {
    start: &'a Start,
    pub archive: Archive,
    /// The best moment so far of leaving for each destination.
    pub departures: BTreeMap<Destination, Moment>,
    /// The levels that it has been in.
    pub levels: BTreeSet<usize>,
    pub rounds: u64,
    /// The rounds since it last met anything new.
    pub quiet_rounds: u64,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Start, crew: &mut Crew) -> Self {
        let player = &mut crew.players[0];
        player.load(&start.state, &Changes::default());
        let game = (crew.senses.read(&player.machine)).expect("a search starts in a level");
        let arrival = Try {
            events: vec![(game.level(), Event::Arrived(game.hero()))],
            ..Try::default()
        };
        crew.findings.add(&start.script, &arrival);
        let mut archive = Archive::new(start.state.clone(), crew.most_bytes);
        archive.keep(Moment {
            state: Changes::default(),
            route: Script::default(),
            situation: game.look(&mut Watched::default(), 0, |_| {}),
            effort: 0,
            frames_left: u32::MAX,
        });
        Self {
            start,
            archive,
            departures: BTreeMap::new(),
            levels: BTreeSet::from([game.level()]),
            rounds: 0,
            quiet_rounds: 0,
        }
    }

    /// Plays a round that looks for anything new. Half of it goes to the places that have been tried
    /// least. The other half goes to the front: the situations of the highest rank that were found
    /// last.
    pub fn widen(&mut self, crew: &mut Crew) {
        let (archive, cells) = (&self.archive, &self.archive.cells);
        let mut front = Vec::from_iter(0..cells.len());
        front.sort_by_key(|&index| Reverse((cells[index].moment.situation.rank, index)));
        let by_front = front.iter().zip(0..).map(|(&index, behind)| {
            let tries = u64::from(cells[index].tries);
            ((tries + 1).pow(2) * (behind + 64), index)
        });
        let by_place = cells.iter().zip(0..).map(|(cell, index)| {
            let place = cell.moment.situation.place;
            let tries = archive.tries_of(place) + 4 * cell.tries;
            // Ties fall differently in each round.
            (
                (
                    tries,
                    cell.moment.situation.key.wrapping_mul(2 * self.rounds + 1),
                ),
                index,
            )
        });
        let picks = [least(by_front, ROUND / 2), least(by_place, ROUND / 2)].concat();
        self.play(&picks, crew);
    }

    /// Plays a try from each of some cells.
    pub fn play(&mut self, picks: &[usize], crew: &mut Crew) {
        let tries = self.play_on_all_threads(picks, crew);
        picks.iter().for_each(|&pick| self.archive.count_try(pick));
        self.rounds += 1;
        self.quiet_rounds += 1;
        for attempt in tries {
            if crew.findings.add(&self.start.script, &attempt) {
                self.quiet_rounds = 0;
            }
            self.take_in(attempt);
        }
        self.archive.make_room();
    }

    fn play_on_all_threads(&self, picks: &[usize], crew: &mut Crew) -> Vec<Try> {
        let (next, senses) = (AtomicUsize::new(0), &crew.senses);
        let work = |player: &mut Player| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let play = |number: usize| {
                let from = &self.archive.cells[*picks.get(number)?].moment;
                let seed = key_of((self.rounds, number as u64));
                Some((number, player.play(senses, &self.archive, from, seed)))
            };
            Vec::from_iter(numbers.map_while(play))
        };
        let (own, others) = crew.players.split_first_mut().expect("there is a player");
        let mut tries = thread::scope(|scope| {
            let threads = Vec::from_iter(others.iter_mut().map(|it| scope.spawn(|| work(it))));
            let mut tries = work(own);
            for thread in threads {
                tries.extend(thread.join().expect("a try does not panic"));
            }
            tries
        });
        tries.sort_by_key(|&(number, _)| number);
        tries.into_iter().map(|(_, attempt)| attempt).collect()
    }

    fn take_in(&mut self, attempt: Try) {
        for find in attempt.finds {
            let (key, cost) = (find.moment.situation.key, find.moment.cost());
            self.levels.insert(find.moment.situation.place.level);
            let moment = || Moment {
                route: attempt.route.first(find.frames),
                ..find.moment
            };
            match find.leaves_for {
                Some(to) if (self.departures.get(&to)).is_none_or(|it| cost < it.cost()) => {
                    self.departures.insert(to, moment());
                }
                None if self.archive.wants(key, cost) => self.archive.keep(moment()),
                _ => {}
            }
        }
    }
}

/// The cells with the least scores, repeated if there are too few.
pub(super) fn least<Score: Ord>(
    scored: impl Iterator<Item = (Score, usize)>,
    count: usize,
) -> Vec<usize> {
    let mut scored = Vec::from_iter(scored);
    if scored.len() > count {
        scored.select_nth_unstable(count);
        scored.truncate(count);
    }
    scored.sort_unstable();
    Vec::from_iter(scored.iter().map(|&(_, index)| index).cycle().take(count))
}
