//! A trigger is an exit, a door, a checkpoint, a sign or a zone.

use crate::project::{Edge, Place, Rect, Scripting};

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub place: Place,
    pub area: Rect,
    pub action: Action,
    /// Only a zone has more than a condition.
    pub scripting: Scripting,
}

impl Trigger {
    /// Of two triggers that the hero overlaps equally, the lesser acts: an exit before a door before
    /// a sign, then the smaller, then the one that is higher or farther left.
    pub fn rank(&self) -> (u8, i64, i32, i32) {
        let class = match self.action {
            Action::Exit(_) => 0,
            Action::Door { .. } => 1,
            Action::Sign(_) => 2,
            Action::Checkpoint { .. } => 3,
            Action::Zone => 4,
        };
        let Rect { x, y, w, h } = self.area;
        (class, i64::from(w) * i64::from(h), y, x)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// An exit with no arrival leads to the ending.
    Exit(Option<Arrival>),
    Door {
        to: Arrival,
        locked: bool,
        /// Whether it needs no Up.
        on_touch: bool,
    },
    Checkpoint {
        at: Arrival,
        saves: bool,
    },
    Sign(String),
    Zone,
}

/// An arrival is where the hero appears.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub level: usize,
    /// The hero's hit box starts here.
    pub at: Rect,
    pub facing: Edge,
}
