//! Makes the figure of the swings that go upward and downward.

use std::collections::BTreeMap;

use crate::project::geometry::points;
use crate::project::{Figure, Pose, Rect, Sprite};

impl Figure {
    /// Turns a figure that points right so that it points up.
    pub(super) fn turned_up(&self) -> Self {
        let (sprite, Rect { x, y, w, h }) = (&self.sprite, self.hitbox);
        let last = sprite.width as i32 - 1;
        let size = [sprite.height, sprite.width];
        Self {
            sprite: sprite.redrawn(size, sprite.frames.len(), |frame, x, y| {
                sprite.shade(frame, last - y, x)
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

    /// Gives a figure that points up the poses that the hero has. The one for downward is upside
    /// down about the hit box, so the frame may grow.
    pub(super) fn as_thrust(&self, [up, down]: [bool; 2]) -> Self {
        let (sprite, hitbox) = (&self.sprite, self.hitbox);
        let below = sprite.height as i32 - hitbox.y - hitbox.h;
        let margin = hitbox.y.max(below);
        let (count, height) = (sprite.frames.len(), hitbox.h + 2 * margin);
        let size = [sprite.width, height as usize];
        let shade = |frame: usize, x, y: i32| {
            let y = if frame < count { y } else { height - 1 - y };
            sprite.shade(frame % count, x, y - margin + hitbox.y)
        };
        let frames = |is_down: bool| {
            let own = self.frames(Pose::Idle).iter();
            Vec::from_iter(own.map(|frame| frame + count * usize::from(is_down)))
        };
        Self {
            sprite: sprite.redrawn(size, 2 * count, shade),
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
        shade: impl Fn(usize, i32, i32) -> Option<u8>,
    ) -> Self {
        let mut sprite = Self {
            place: self.place.clone(),
            width,
            height,
            frames: Vec::new(),
        };
        let frame = |frame| (points(sprite.bounds()).map(|(x, y)| shade(frame, x, y))).collect();
        sprite.frames = (0..frames).map(frame).collect();
        sprite
    }
}
