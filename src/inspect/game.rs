//! What can be asked of a game while it plays.

use crate::engine::{Layout, Whereabouts};
use crate::play::Game;

impl Game {
    /// `None` outside a level.
    pub(crate) fn whereabouts(&self) -> Option<Whereabouts> {
        self.layout()?
            .whereabouts(|address| self.machine.peek(address))
    }

    /// Whether play missed the frame that has just ended. The engine's RAM then holds a frame that is
    /// half worked out, and the next picture is the same as the last.
    pub(super) fn lagged(&self) -> bool {
        let lagged = |layout: &Layout| layout.lagged(|address| self.machine.peek(address));
        self.layout().is_some_and(lagged)
    }
}
