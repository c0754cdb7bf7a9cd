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
    Attack,
    Hurt,
    Climb,
}

impl Pose {
    pub const HERO: &[Self] = &[
        Self::Idle,
        Self::Walk,
        Self::Jump,
        Self::Fall,
        Self::Attack,
        Self::Hurt,
        Self::Climb,
    ];
    /// An actor has one animation for the air, and one for all else, under either name.
    pub const ACTOR: &[Self] = &[Self::Idle, Self::Jump];

    /// Its key under `animations`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Walk => "walk",
            Self::Jump => "jump",
            Self::Fall => "fall",
            Self::Attack => "attack",
            Self::Hurt => "hurt",
            Self::Climb => "climb",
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
    /// Reads a figure that can take `poses`.
    pub(in crate::project) fn read(table: &mut Table, poses: &[Pose]) -> Option<Self> {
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

    /// A figure that shows all of a sprite's frames in turn.
    pub fn looping(sprite: Sprite, frame_time: u8) -> Self {
        let animations = complete(BTreeMap::new(), &[Pose::Idle], sprite.frames.len() - 1);
        Self {
            hitbox: sprite.trimmed(),
            sprite,
            frame_time,
            animations,
        }
    }

    /// The sprite's frames that show a pose, in order; those at rest if the figure has no such pose.
    pub fn frames(&self, pose: Pose) -> &[usize] {
        self.animations
            .get(&pose)
            .unwrap_or(&self.animations[&Pose::Idle])
    }

    pub fn frames_used(&self) -> BTreeSet<usize> {
        self.animations.values().flatten().copied().collect()
    }

    pub fn has(&self, pose: Pose) -> bool {
        self.animations.contains_key(&pose)
    }

    /// The hit box on the map when the frame's bottom centre stands on an object.
    pub fn placed(&self, object: &Object) -> Rect {
        let (frame, hitbox) = (self.sprite.bounds(), self.hitbox);
        let left = if object.flipped {
            frame.w - hitbox.x - hitbox.w
        } else {
            hitbox.x
        };
        Rect {
            x: object.x - frame.w / 2 + left,
            y: object.y - frame.h + hitbox.y,
            ..hitbox
        }
    }
}

fn hitbox(table: &mut Table, sprite: Option<&Sprite>) -> Option<Rect> {
    let given = table.rect("hitbox");
    let inset = table.integer("inset", 0..=31).unwrap_or(0);
    let sprite = sprite?;
    let Rect { x, y, w, h } = given.unwrap_or_else(|| sprite.trimmed());
    // The feet stay where they are, or the drawing would sink into the ground.
    let hitbox = Rect {
        x: x + inset,
        y: y + inset,
        w: w - 2 * inset,
        h: h - inset,
    };
    if hitbox.w < 1 || hitbox.h < 1 {
        let message = format!("an `inset` of {inset} leaves nothing of a box of {w}x{h}");
        table.refuse("inset", message, "make it smaller");
        return None;
    }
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
    if !poses.contains(&Pose::Walk) {
        table.alias(Pose::Idle.name(), Pose::Walk.name());
    }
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

/// Fills in the poses that the maker left out and that do not look like rest.
fn complete(
    mut animations: BTreeMap<Pose, Vec<usize>>,
    poses: &[Pose],
    last: usize,
) -> BTreeMap<Pose, Vec<usize>> {
    let every_frame: Vec<usize> = (0..=last).take(MAX_STEPS).collect();
    if !poses.contains(&Pose::Walk) {
        animations.entry(Pose::Idle).or_insert(every_frame);
        return animations;
    }
    if animations.is_empty() {
        animations.insert(Pose::Walk, every_frame);
    }
    let idle = animations.entry(Pose::Idle).or_insert(vec![0]).clone();
    let stride = animations.get(&Pose::Walk).unwrap_or(&idle).last().copied();
    let jump = animations
        .entry(Pose::Jump)
        .or_insert(Vec::from_iter(stride))
        .clone();
    animations.entry(Pose::Fall).or_insert(jump);
    animations
}
