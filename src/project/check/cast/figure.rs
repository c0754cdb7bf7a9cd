//! Reads a figure's sprite, hit box and animations.

use std::collections::BTreeMap;

use crate::project::check::table::Table;
use crate::project::{Figure, Pose, Rect, Sprite};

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
            Some(frames) if (1..=Figure::MAX_STEPS).contains(&frames.len()) => {
                animations.insert(pose, frames);
            }
            Some(frames) => {
                let message = format!("`{key}` lists {} frames", frames.len());
                table.refuse(
                    key,
                    message,
                    format!("list from 1 to {}", Figure::MAX_STEPS),
                );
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
    let every_frame: Vec<usize> = (0..=last).take(Figure::MAX_STEPS).collect();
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
