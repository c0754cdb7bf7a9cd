//! What everything that is drawn and can hit has: a sprite, a hit box and animations.

use std::collections::{BTreeMap, BTreeSet};

use crate::project::{Object, Rect, Sprite, Table};

/// The most pictures in one animation.
const MAX_STEPS: usize = 32;

/// Something that a figure can be seen doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pose {
    Idle,
    Walk,
    Jump,
    Fall,
}

impl Pose {
    pub const HERO: &[Self] = &[Self::Idle, Self::Walk, Self::Jump, Self::Fall];

    /// Its key under `animations`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Walk => "walk",
            Self::Jump => "jump",
            Self::Fall => "fall",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub sprite: Sprite,
    /// Within the frame, facing right.
    pub hitbox: Rect,
    /// For how many frames each picture of an animation shows.
    pub frame_time: u8,
    animations: BTreeMap<Pose, Vec<usize>>,
}

impl Figure {
    /// Reads a figure that can take `poses`. The first is what it does at rest.
    pub(super) fn read(table: &mut Table, poses: &[Pose]) -> Option<Self> {
        let sprite = table
            .require("sprite", "\"art/name.png\"")
            .sprite("sprite", "size");
        let hitbox = hitbox(table, sprite.as_ref());
        let frame_time = table.integer("frame_time", 1..=255).unwrap_or(8);
        let last = sprite
            .as_ref()
            .map_or(usize::from(u8::MAX), |sprite| sprite.frames.len() - 1);
        let given = table.table("animations", |table| Some(animations(table, poses, last)));
        let animations = complete(given.unwrap_or_default(), poses, last);
        Some(Self {
            sprite: sprite?,
            hitbox: hitbox?,
            frame_time,
            animations,
        })
    }

    /// The sprite's frames that show one of the figure's poses, in order.
    pub fn frames(&self, pose: Pose) -> &[usize] {
        &self.animations[&pose]
    }

    pub fn frames_used(&self) -> BTreeSet<usize> {
        self.animations.values().flatten().copied().collect()
    }

    /// The hit box on the map when the frame's bottom centre stands on an object.
    pub fn placed(&self, object: &Object) -> Rect {
        let (frame, hitbox) = (self.sprite.bounds(), self.hitbox);
        Rect {
            x: object.x - frame.w / 2 + hitbox.x,
            y: object.y - frame.h + hitbox.y,
            ..hitbox
        }
    }
}

fn hitbox(table: &mut Table, sprite: Option<&Sprite>) -> Option<Rect> {
    let given = table.rect("hitbox");
    let sprite = sprite?;
    let hitbox = given.unwrap_or_else(|| sprite.trimmed());
    if !sprite.bounds().holds(hitbox) {
        let message = format!(
            "`hitbox` reaches outside the frame of {}x{}",
            sprite.width, sprite.height
        );
        table.refuse(
            "hitbox",
            message,
            "write it as [x, y, width, height], from the frame's top left",
        );
        return None;
    }
    Some(hitbox)
}

fn animations(table: &mut Table, poses: &[Pose], last: usize) -> BTreeMap<Pose, Vec<usize>> {
    let mut animations = BTreeMap::new();
    for &pose in poses {
        let key = pose.name();
        match table.integers(key, 0..=last) {
            Some(frames) if (1..=MAX_STEPS).contains(&frames.len()) => {
                animations.insert(pose, frames);
            }
            Some(frames) => {
                let message = format!("`{key}` lists {} frames", frames.len());
                table.refuse(key, message, format!("list from 1 to {MAX_STEPS}"));
            }
            None => {}
        }
    }
    animations
}

/// Gives each pose that the maker left out the frames of a related one.
fn complete(
    mut animations: BTreeMap<Pose, Vec<usize>>,
    poses: &[Pose],
    last: usize,
) -> BTreeMap<Pose, Vec<usize>> {
    let every_frame: Vec<usize> = (0..=last).take(MAX_STEPS).collect();
    let unnamed = animations.is_empty();
    for &pose in poses {
        let like = |other: Pose| animations.get(&other).cloned();
        let frames = like(pose).or_else(|| match pose {
            Pose::Idle if poses.contains(&Pose::Walk) => None,
            _ if pose == poses[0] => Some(every_frame.clone()),
            Pose::Walk if unnamed => Some(every_frame.clone()),
            Pose::Jump => like(Pose::Walk)
                .map(|walk| walk[walk.len() - 1..].to_vec())
                .or(like(poses[0])),
            Pose::Fall => like(Pose::Jump),
            _ => like(poses[0]),
        });
        animations.insert(pose, frames.unwrap_or(vec![0]));
    }
    animations
}
