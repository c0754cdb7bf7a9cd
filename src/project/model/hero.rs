//! Describes the hero. Speeds are in pixels a frame, and times are in frames.

use super::{Figure, Moves, Special, Weapon};
use crate::project::{Place, Rect};

#[derive(Clone, Debug)]
pub(crate) struct Hero {
    pub place: Place,
    pub figure: Figure,
    pub speed: f64,
    pub acceleration: f64,
    pub friction: f64,
    /// This share of acceleration and friction holds in the air.
    pub air_control: f64,
    pub gravity: f64,
    pub fall_speed: f64,
    pub jump_height: i32,
    /// The hero rises this much farther once A is let go.
    pub min_jump_height: i32,
    pub coyote_time: u8,
    pub jump_buffer: u8,
    pub climb_speed: f64,
    /// Seen from above, the hero is led round a corner that is in the way by up to this many pixels.
    pub nudge: u8,
    pub health: u8,
    /// Lives are unlimited if this is `None`.
    pub lives: Option<u8>,
    pub hazard_damage: u8,
    pub grace_time: u8,
    /// A hit throws the hero back at this speed.
    pub knockback: f64,
    /// A stomp does this much damage. With 0, the hero cannot stomp.
    pub stomp: u8,
    pub bounce_height: i32,
    pub weapon: Option<Weapon>,
    pub special: Option<Special>,
    pub moves: Moves,
}

impl Hero {
    /// Returns how many pixels lower the box of a hero who crouches is.
    pub fn duck(&self) -> i32 {
        let crouch = self.moves.crouch.as_ref();
        crouch.map_or(0, |crouch| self.figure.hitbox.h - crouch.keys.height)
    }

    /// Returns the lowest box that the hero has where the box for standing is `at`.
    pub fn crouched(&self, at: Rect) -> Rect {
        Rect {
            y: at.y + self.duck(),
            h: at.h - self.duck(),
            ..at
        }
    }
}
