//! Turns a route that wanders into one that looks like play.
//!
//! A route cannot be cut, since all that follows a cut would meet the enemies at other times. So
//! the level is searched again, with the rough route as a guide, for one with fewer frames, button
//! presses and wounds.

use super::archive::{Changes, Moment};
use super::guide::Guide;
use super::search::{Crew, ROUND, Search, Start, least};
use super::senses::Destination;

/// A frame nearer to the goal is worth this many frames of cost, which keeps the search at the front.
const HASTE: i64 = 3;
/// What each try from a moment adds to its cost, so that the search leaves a dead end in time.
const COST_OF_A_TRY: i64 = 20;
/// The search gives up after a round for every so many frames of the rough route, and some more.
const FRAMES_PER_ROUND: u64 = 10;
const LEAST_ROUNDS: u64 = 20;
/// The rounds for which it looks for a better route than its first.
const LAST_ROUNDS: usize = 3;

/// Returns the best departure for `to` that it finds. `goes_on` is asked before each round.
pub(super) fn tidy(
    rough: Moment,
    start: &Start,
    to: Destination,
    crew: &mut Crew,
    goes_on: impl Fn(&Crew) -> bool,
) -> Moment {
    let mut search = Search::new(start, crew);
    let player = &mut crew.players[0];
    player.load(&start.state, &Changes::default());
    search.archive.guide = Guide::along(&rough.route, &mut player.machine, &crew.senses);

    let most_rounds = LEAST_ROUNDS + rough.route.frames() / FRAMES_PER_ROUND;
    let mut rounds_left = LAST_ROUNDS;
    while rounds_left > 0 && search.rounds < most_rounds && goes_on(crew) {
        let scored = search.archive.cells.iter().zip(0..).map(|(cell, index)| {
            let ahead = HASTE * i64::from(cell.moment.frames_left);
            let tried = COST_OF_A_TRY * i64::from(cell.tries_of_moment);
            (i64::from(cell.moment.cost()) + ahead + tried, index)
        });
        search.play(&least(scored, ROUND / 2).repeat(2), crew);
        rounds_left -= usize::from(search.departures.contains_key(&to));
    }
    let tidied = search.departures.remove(&to);
    tidied
        .filter(|it| it.cost() < rough.cost())
        .unwrap_or(rough)
}
