//! Makes the figures of the swings and the shots that go upward and downward.

use std::collections::BTreeMap;

use crate::project::geometry::points;
use crate::project::{Dot, Figure, Pose, Rect, Sprite};

impl Figure {
    /// Turns a figure that points right so that it points up.
    pub(super) fn turned_up(&self) -> Self {
        let (sprite, Rect { x, y, w, h }) = (&self.sprite, self.hitbox);
        let last = sprite.width as i32 - 1;
        let size = [sprite.height, sprite.width];
        Self {
            sprite: sprite.redrawn(size, sprite.frames.len(), |frame, x, y| {
                sprite.dot(frame, last - y, x)
            }),
            hitbox: Rect {
                x: y,
                y: last + 1 - x - w,
                w: h,
                h: w,
            },
            ..self.clone()
        }
    }

    /// Adds poses in which a figure that points right is turned up and down, about the centre of its
    /// hit box. One that reaches too far from there for a frame stays as it is.
    pub(super) fn with_turns(&self) -> Self {
        const LARGEST_FRAME: i32 = 64;
        let (sprite, hitbox, count) = (&self.sprite, self.hitbox, self.sprite.frames.len());
        let whole = sprite.trimmed().union(hitbox);
        // These count in half pixels.
        let centre = [2 * hitbox.x + hitbox.w, 2 * hitbox.y + hitbox.h];
        let reach = [
            centre[0] - 2 * whole.x,
            2 * (whole.x + whole.w) - centre[0],
            centre[1] - 2 * whole.y,
            2 * (whole.y + whole.h) - centre[1],
        ];
        let side = reach.into_iter().fold(0, i32::max);
        if side > LARGEST_FRAME {
            return self.clone();
        }
        let [left, top] = centre.map(|at| (at - side).div_euclid(2));
        let dot = |frame: usize, x: i32, y: i32| {
            let (x, y) = [(x, y), (side - 1 - y, x), (y, x)][frame / count];
            sprite.dot(frame % count, left + x, top + y)
        };
        let frames = |(turn, pose): (usize, Pose)| {
            let own = self.frames(Pose::Idle).iter();
            (pose, Vec::from_iter(own.map(|frame| frame + turn * count)))
        };
        let poses = [Pose::Idle, Pose::IdleUp, Pose::IdleDown];
        Self {
            sprite: sprite.redrawn([side as usize; 2], 3 * count, dot),
            hitbox: Rect {
                x: hitbox.x - left,
                y: hitbox.y - top,
                ..hitbox
            },
            animations: poses.into_iter().enumerate().map(frames).collect(),
            ..self.clone()
        }
    }

    /// Gives a figure that points up the poses that the hero has. The one for downward is upside
    /// down about the hit box, so the frame may grow.
    pub(super) fn as_thrust(&self, [up, down]: [bool; 2]) -> Self {
        let (sprite, hitbox) = (&self.sprite, self.hitbox);
        let below = sprite.height as i32 - hitbox.y - hitbox.h;
        let margin = hitbox.y.max(below);
        let (count, height) = (sprite.frames.len(), hitbox.h + 2 * margin);
        let size = [sprite.width, height as usize];
        let dot = |frame: usize, x, y: i32| {
            let y = if frame < count { y } else { height - 1 - y };
            sprite.dot(frame % count, x, y - margin + hitbox.y)
        };
        let frames = |is_down: bool| {
            let own = self.frames(Pose::Idle).iter();
            Vec::from_iter(own.map(|frame| frame + count * usize::from(is_down)))
        };
        Self {
            sprite: sprite.redrawn(size, 2 * count, dot),
            hitbox: Rect {
                y: margin,
                ..hitbox
            },
            animations: BTreeMap::from([
                (Pose::Idle, frames(!up)),
                (Pose::AttackUp, frames(!up)),
                (Pose::AttackDown, frames(down)),
            ]),
            ..self.clone()
        }
    }
}

impl Sprite {
    fn redrawn(
        &self,
        [width, height]: [usize; 2],
        frames: usize,
        dot: impl Fn(usize, i32, i32) -> Option<Dot>,
    ) -> Self {
        let mut sprite = Self {
            place: self.place.clone(),
            width,
            height,
            frames: Vec::new(),
            has_timeline: self.has_timeline,
        };
        let frame = |frame| (points(sprite.bounds()).map(|(x, y)| dot(frame, x, y))).collect();
        sprite.frames = (0..frames).map(frame).collect();
        sprite
    }
}
