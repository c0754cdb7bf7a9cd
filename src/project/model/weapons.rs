//! Describes what hits on another's behalf: the hero's weapon, and shots.

use super::Figure;
use crate::project::Place;

/// The hero swings this weapon.
#[derive(Clone, Debug)]
pub(crate) struct Weapon {
    pub place: Place,
    pub figure: Figure,
    pub damage: u8,
    /// A swing lasts this many frames.
    pub time: u8,
    /// The weapon is this far from its usual place, against the middle of the hero's front.
    pub offset: [i32; 2],
    /// Whether it hits what lies behind a wall.
    pub through_walls: bool,
    /// A hero who swings upward or downward has this figure for it. Its `Pose::AttackUp` and
    /// `Pose::AttackDown` share one hit box.
    pub thrust: Option<Figure>,
}

/// An enemy fires a shot, and the hero throws one.
#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub place: Place,
    /// A shot with no figure is the built-in pellet.
    pub figure: Option<Figure>,
    pub damage: u8,
    pub speed: f64,
    /// The shot starts this far below the middle of whoever fires it.
    pub offset_y: i32,
}

/// The special weapon is the one that the hero throws.
#[derive(Clone, Debug)]
pub(crate) struct Special {
    pub shot: Shot,
    /// This many shots can be in the air.
    pub count: u8,
    /// A game starts with this much ammunition. Throwing is free if it is `None`.
    pub ammo: Option<u8>,
    pub button: ThrowButton,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThrowButton {
    UpAndB,
    DownAndB,
    Select,
}
