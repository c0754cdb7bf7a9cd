//! Describes how an actor moves.

use std::sync::Arc;

use super::View;
use crate::project::Place;

#[derive(Clone, Debug, Default)]
pub(crate) struct Motion {
    /// The actor moves this many pixels a frame, the way that it faces.
    pub speed: f64,
    /// Whether it turns to the hero, and at nothing else.
    pub follows: bool,
    /// Whether it waits for the place ahead to be free of others that do. By default only those that
    /// roam do.
    pub keeps_apart: Option<bool>,
    pub gait: Gait,
    /// An enemy with a built-in behaviour has this gait when it is seen from above.
    pub gait_from_above: Option<Gait>,
}

impl Motion {
    pub fn in_view(&self, view: View) -> Self {
        match view {
            View::Side => self.clone(),
            View::TopDown => self.seen_from_above(),
        }
    }

    /// Returns the motion in a level that is seen from above, where nothing falls.
    pub fn seen_from_above(&self) -> Self {
        let gait = self
            .gait_from_above
            .clone()
            .unwrap_or_else(|| match &self.gait {
                Gait::Script(_) => Gait::Script(None),
                Gait::Fall(_) => Gait::default(),
                other => other.clone(),
            });
        let roams = matches!(gait, Gait::Roam(_));
        Self {
            follows: false,
            keeps_apart: Some(roams && self.keeps_apart != Some(false)),
            gait,
            ..self.clone()
        }
    }
}

/// How an enemy that is seen from above chooses its way.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Roaming {
    /// It comes to within so many pixels of the hero, and backs off if it is nearer.
    Chase { distance: u8 },
    /// It goes a short way at random, and rests for so many frames.
    Wander { pause: u8 },
}

#[derive(Clone, Debug)]
pub(crate) enum Gait {
    Fly {
        range: u8,
        wave: i32,
        wave_time: usize,
    },
    Fall(Falling),
    Roam(Roaming),
    Own(Routine),
    /// Scripts move it, by up to its speed on each axis. It may fall too.
    Script(Option<Falling>),
    /// A shot that a script has fired has a speed and a gravity of its own.
    Thrown,
    /// A shot that is seen from above flies toward where the hero was.
    Aimed,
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
