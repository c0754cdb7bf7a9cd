//! Describes the hero's moves beyond walking and jumping. Speeds are in pixels a frame, heights and
//! distances in pixels, and times in frames.

use super::Code;
use crate::project::Place;

/// A move that the game has, with its keys.
#[derive(Clone, Debug)]
pub(crate) struct Move<Keys> {
    pub place: Place,
    /// The hero can make it only while this holds.
    pub condition: Option<Code>,
    pub keys: Keys,
}

#[derive(Clone, Debug)]
pub(crate) struct Moves {
    pub double_jump: Option<Move<DoubleJump>>,
    pub dash: Option<Move<Dash>>,
    pub wall_jump: Option<Move<WallJump>>,
    pub run: Option<Move<Run>>,
    pub crouch: Option<Move<Crouch>>,
    pub glide: Option<Move<Glide>>,
    /// Any hero who meets water swims.
    pub swim: Move<Swim>,
    pub ladder: Option<Move<LadderTurn>>,
    pub swing_up: Option<Move<()>>,
    pub swing_down: Option<Move<SwingDown>>,
}

impl Moves {
    /// Whether the hero swings upward or downward when seen from the side.
    pub fn has_thrust(&self) -> bool {
        self.swing_up.is_some() || self.swing_down.is_some()
    }

    /// Returns each move's key under `[hero]`, and its condition.
    pub fn conditions(&self) -> [(&'static str, Option<&Code>); 10] {
        fn of<Keys>(known: &Option<Move<Keys>>) -> Option<&Code> {
            known.as_ref()?.condition.as_ref()
        }
        [
            ("double_jump", of(&self.double_jump)),
            ("dash", of(&self.dash)),
            ("wall_jump", of(&self.wall_jump)),
            ("run", of(&self.run)),
            ("crouch", of(&self.crouch)),
            ("glide", of(&self.glide)),
            ("swim", self.swim.condition.as_ref()),
            ("ladder", of(&self.ladder)),
            ("swing_up", of(&self.swing_up)),
            ("swing_down", of(&self.swing_down)),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    B,
    Select,
}

#[derive(Clone, Debug)]
pub(crate) struct DoubleJump {
    /// The hero can jump this often between one hold and the next.
    pub count: u8,
    pub height: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct Dash {
    pub button: Button,
    pub distance: u8,
    pub speed: f64,
    /// This is the wait from the end of one dash to the next.
    pub cooldown: u8,
    /// The hero can dash this often between one hold and the next.
    pub in_air: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct WallJump {
    pub slide_speed: f64,
    pub height: i32,
    /// The jump leaves the wall at this speed, and cannot be steered for `push_time`.
    pub push: f64,
    pub push_time: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub button: Button,
    pub speed: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Crouch {
    /// The hit box is then this high.
    pub height: i32,
    pub speed: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Glide {
    pub fall_speed: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Swim {
    pub speed: f64,
    pub sink_speed: f64,
    pub stroke_speed: f64,
    /// A jump from the surface goes this high.
    pub jump_height: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct LadderTurn {
    /// Left or Right lets go of the ladder once it has been held for this long.
    pub let_go_time: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct SwingDown {
    pub bounce_height: i32,
    pub bounces_off_hazards: bool,
}
