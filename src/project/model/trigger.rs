//! A trigger is an exit, a door, a checkpoint or a sign.

use crate::project::{Place, Rect};

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub place: Place,
    pub area: Rect,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// An exit with no arrival leads to the ending.
    Exit(Option<Arrival>),
    Door {
        to: Arrival,
        locked: bool,
    },
    Checkpoint(Arrival),
    Sign(String),
}

/// An arrival is where the hero appears.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub level: usize,
    /// The hero's hit box starts here.
    pub at: Rect,
    pub left: bool,
}
