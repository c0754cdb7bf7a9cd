//! What can be asked of a game while it plays.

use super::collisions::Collisions;
use super::overlay;
use super::trace::TraceLine;
use crate::engine::{Layout, Whereabouts};
use crate::machine::{Buttons, Frame};
use crate::play::Game;

impl Game {
    /// `None` outside a level.
    pub(crate) fn whereabouts(&self) -> Option<Whereabouts> {
        self.layout()?
            .whereabouts(|address| self.machine.peek(address))
    }

    /// Plays one frame and describes it.
    pub(crate) fn step_traced(&mut self, buttons: Buttons) -> TraceLine {
        // The engine works out in one frame what the next one shows, so this is the scene of the
        // picture about to be drawn.
        let scene = self
            .layout()
            .map(|layout| layout.scene(|address| self.machine.peek(address)));
        let busy_before = self.machine.busy_cycles();
        self.step(buttons);
        TraceLine {
            frame: self.frames(),
            cycles: self.machine.busy_cycles() - busy_before,
            lag: self.lagged(),
            scene: scene.unwrap_or_default(),
        }
    }

    /// Lets `step` play one frame, and gives its picture with the overlay beside what it returns.
    pub(crate) fn overlaid<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> (T, Frame) {
        let (shown, busy_before) = (self.collisions(), self.machine.busy_cycles());
        let result = step(self);
        let mut picture = *self.machine.frame();
        if let (Some(shown), Some(next)) = (shown, self.collisions()) {
            overlay::draw_collisions(&mut picture, &shown, &next);
        }
        let cycles = self.machine.busy_cycles() - busy_before;
        overlay::draw_cycles(&mut picture, cycles, self.lagged());
        (result, picture)
    }

    fn collisions(&self) -> Option<Collisions> {
        let machine = &self.machine;
        self.layout()?
            .collisions(machine.rom(), |address| machine.peek(address))
    }

    fn lagged(&self) -> bool {
        let lagged = |layout: &Layout| layout.lagged(|address| self.machine.peek(address));
        self.layout().is_some_and(lagged)
    }
}
