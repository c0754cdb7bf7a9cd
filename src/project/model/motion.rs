//! Describes how an actor moves.

use std::sync::Arc;

use crate::project::Place;

#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    /// The actor moves this many pixels a frame, the way that it faces.
    pub speed: f64,
    /// Whether it turns to the hero, and at nothing else.
    pub follows: bool,
    pub gait: Gait,
}

#[derive(Clone, Debug)]
pub(crate) enum Gait {
    Fly {
        range: u8,
        wave: i32,
        wave_time: usize,
    },
    Fall(Falling),
    Own(Routine),
    /// Scripts move it, by up to its speed on each axis. It may fall too.
    Script(Option<Falling>),
    /// A shot that a script has fired has a speed and a gravity of its own.
    Thrown,
}

impl Default for Gait {
    /// By default an actor flies level, without end.
    fn default() -> Self {
        Self::Fly {
            range: 0,
            wave: 0,
            wave_time: 0,
        }
    }
}

/// A routine is a maker's own behaviour. The actor's speed is the most that it may move across in a
/// frame.
#[derive(Clone, Debug)]
pub(crate) struct Routine {
    /// This names the routine's file.
    pub place: Place,
    pub source: Arc<str>,
    /// The actor may move up or down this many pixels in a frame.
    pub fall_speed: i32,
    /// The routine can make the actors of these names, which are written at this place.
    pub spawns: (Vec<String>, Place),
}

#[derive(Clone, Debug)]
pub(crate) struct Falling {
    pub gravity: f64,
    pub fall_speed: i32,
    pub jump_height: i32,
    /// An actor that moves only by hopping rests for this many frames between hops.
    pub pause: Option<u8>,
    pub turns_at_ledges: bool,
}

impl Default for Falling {
    fn default() -> Self {
        Self {
            gravity: 0.1875,
            fall_speed: 4,
            jump_height: 0,
            pause: None,
            turns_at_ledges: false,
        }
    }
}
