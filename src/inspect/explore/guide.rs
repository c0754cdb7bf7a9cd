//! Says how far a situation is from the goal, by a route that is known to get there.

use std::collections::HashMap;

use super::senses::{Key, Senses, Situation, Watched};
use crate::machine::Machine;
use crate::play::Script;

/// The frames that the route has left when it is last at each foothold, and when it first has each
/// set of holdings. An empty guide says nothing.
#[derive(Default)]
pub(super) struct Guide(HashMap<Key, u32>);

impl Guide {
    /// Plays a route on a machine that is at its start.
    pub fn along(route: &Script, machine: &mut Machine, senses: &Senses) -> Self {
        let (mut frames_left, mut watched, mut blows) = (HashMap::new(), Watched::default(), 0);
        for (left, buttons) in (0..route.frames() as u32).rev().zip(route.buttons()) {
            machine.set_buttons(buttons);
            machine.run_frame();
            match senses.read(machine) {
                None => watched = Watched::default(),
                Some(game) if game.lagged() => {}
                Some(game) => {
                    let now = game.look(&mut watched, blows, |_| {});
                    blows = now.blows;
                    frames_left.entry(now.holdings).or_insert(left);
                    frames_left.extend(now.foothold.map(|foothold| (foothold, left)));
                }
            }
        }
        Self(frames_left)
    }

    /// The frames left after coming to a situation from one that had `before` left.
    pub fn frames_left(&self, situation: &Situation, before: u32) -> u32 {
        let of = |key: Key| self.0.get(&key).copied();
        let off_route = || before.min(of(situation.holdings).unwrap_or(before));
        situation.foothold.and_then(of).unwrap_or_else(off_route)
    }
}
