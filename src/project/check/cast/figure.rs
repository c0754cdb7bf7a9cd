//! Reads a figure's sprite, hit box and animations.

use std::collections::BTreeMap;

use super::marks::Marks;
use super::pace::{Timing, follow_durations};
use crate::project::check::table::Table;
use crate::project::{Diagnostic, Figure, Pose, Rect, Sprite, fold};

/// A figure, and what its warnings need to know of how it was read.
struct Reading {
    figure: Figure,
    /// Its `animations` and tags name these frames.
    listed: Vec<usize>,
}

impl Figure {
    /// Reads a figure that can take `poses`.
    pub(in crate::project) fn read(table: &mut Table, poses: &[Pose]) -> Option<Self> {
        let read = Self::read_with(table, Timing::Own, poses, |table, marks, last| {
            by_pose(table, marks, poses, last)
        })?;
        Some(Self::warn_of_blanks(table, read))
    }

    /// Reads the figure of an actor that scripts move, whose animations may have any names.
    pub(in crate::project) fn read_with_names(table: &mut Table) -> Option<Self> {
        let read = Self::read_with(table, Timing::Own, Pose::ACTOR, by_name)?;
        Some(Self::warn_of_blanks(table, read))
    }

    fn warn_of_blanks(table: &Table, read: Reading) -> Self {
        let Reading { figure, listed } = read;
        let is_blank = |&frame: &usize| figure.sprite.frames[frame].iter().all(Option::is_none);
        let mut unlisted = figure
            .frames_used()
            .into_iter()
            .filter(|frame| !listed.contains(frame));
        if let Some(frame) = unlisted.find(is_blank) {
            let help = match figure.sprite.has_timeline {
                true => "delete the frame, or tag the frames to show",
                false => {
                    "crop the picture, or list the frames to show under `animations`, counting from 0"
                }
            };
            let message = format!(
                "frame {} of `{}` is empty, so the sprite vanishes while that frame shows",
                figure.sprite.frame_number(frame),
                figure.sprite.place.file
            );
            (table.cx).report(Diagnostic::warning(table.place_of("sprite"), message).help(help));
        }
        figure
    }

    /// Reads a figure whose frames show once, so that it may well begin or end with an empty one.
    pub(in crate::project) fn read_shown_once(table: &mut Table) -> Option<Self> {
        Self::read_once(table, Timing::Own)
    }

    /// Reads a figure whose frames show once, and share the time of a swing.
    pub(super) fn read_swung(table: &mut Table) -> Option<Self> {
        let figure = Self::read_once(table, Timing::Shared);
        if table.has("frame_time") {
            let message = "`frame_time` does nothing here: a swing's frames share its `time`";
            let warning = Diagnostic::warning(table.place_of("frame_time"), message);
            table.cx.report(warning.help("remove it, and set `time`"));
        }
        figure
    }

    fn read_once(table: &mut Table, timing: Timing) -> Option<Self> {
        let poses = &[Pose::Idle];
        let read = Self::read_with(table, timing, poses, |table, marks, last| {
            by_pose(table, marks, poses, last)
        });
        read.map(|read| read.figure)
    }

    fn read_with(
        table: &mut Table,
        timing: Timing,
        poses: &[Pose],
        read_animations: impl FnOnce(&mut Table, Marks, usize) -> Animations,
    ) -> Option<Reading> {
        let (sprite, picture) = table
            .require("sprite", "\"art/name.png\"")
            .sprite("sprite", "size")
            .unzip();
        let timeline = picture.as_ref().and_then(|it| it.timeline.as_ref());
        let marks = Marks::new(table.cx, sprite.as_ref(), timeline);
        let hitbox = hitbox(table, sprite.as_ref(), &marks);
        let frame_time = table.integer("frame_time", 1..=255);
        let last = sprite
            .as_ref()
            .map_or(usize::from(u8::MAX), |sprite| sprite.frames.len() - 1);
        let (given, named_animations) = read_animations(table, marks, last);
        let listed: Vec<usize> = (given
            .values()
            .chain(named_animations.values())
            .flatten()
            .copied())
        .collect();
        let animations = complete(given, poses, last);
        let mut figure = Self {
            sprite: sprite?,
            hitbox: hitbox?,
            frame_time: frame_time.unwrap_or(8),
            animations,
            named_animations,
        };
        // A canvas that `size` cuts up has no durations for its frames.
        let timeline = timeline.filter(|_| figure.sprite.has_timeline);
        if timeline.is_some() && listed.is_empty() && last >= Self::MAX_STEPS {
            let message = format!(
                "frame {}: it and those after it never show, as an animation has up to {} frames",
                Self::MAX_STEPS + 1,
                Self::MAX_STEPS
            );
            let warning = Diagnostic::warning(figure.sprite.place.clone(), message);
            table.cx.report(warning.help("tag the frames to show"));
        }
        if let Some(timeline) =
            timeline.filter(|_| frame_time.is_none() || timing == Timing::Shared)
        {
            follow_durations(table.cx, &mut figure, &timeline.durations, timing);
        }
        Some(Reading { figure, listed })
    }
}

fn hitbox(table: &mut Table, sprite: Option<&Sprite>, marks: &Marks) -> Option<Rect> {
    let given = table.rect("hitbox");
    let inset = table.integer("inset", 0..=31).unwrap_or(0);
    let sprite = sprite?;
    let given = match given {
        None => table.cx.ok(marks.hitbox(sprite.bounds()))?,
        given => given,
    };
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
            "`hitbox` reaches outside the frame of {}x{} in `{}`",
            sprite.width, sprite.height, sprite.place.file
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

/// The frames of the poses, and of the animations that scripts choose.
type Animations = (BTreeMap<Pose, Vec<usize>>, BTreeMap<String, Vec<usize>>);

fn by_pose(table: &mut Table, marks: Marks, poses: &[Pose], last: usize) -> Animations {
    let given = table.table("animations", |table| Some(animations(table, poses, last)));
    let mut given = given.unwrap_or_default();
    marks.add_poses(&mut given, poses, &aliases(poses));
    (given, BTreeMap::new())
}

fn by_name(table: &mut Table, marks: Marks, last: usize) -> Animations {
    let read = table.named("animations", |cx, entry| {
        cx.ok(entry.integers(0..=last, Figure::MAX_STEPS))
    });
    let mut named = BTreeMap::from_iter(read.into_iter().map(|it| (fold(&it.name), it.value)));
    marks.add_names(&mut named);
    let of = |pose: Pose| named.get(pose.name()).cloned();
    let mut poses = BTreeMap::from_iter(of(Pose::Jump).map(|frames| (Pose::Jump, frames)));
    let first = (!named.is_empty()).then(|| vec![0]);
    let idle = of(Pose::Idle).or(of(Pose::Walk)).or(first);
    poses.extend(idle.map(|frames| (Pose::Idle, frames)));
    for [idle, walk] in [
        [Pose::IdleUp, Pose::WalkUp],
        [Pose::IdleDown, Pose::WalkDown],
    ] {
        let first_step = of(walk).map(|frames| vec![frames[0]]);
        poses.extend(of(idle).or(first_step).map(|frames| (idle, frames)));
    }
    named.remove(Pose::Idle.name());
    (poses, named)
}

/// Returns each pose at rest that may be named as walking too, since the figure has only one of them.
fn aliases(poses: &[Pose]) -> Vec<[Pose; 2]> {
    let pairs = [
        [Pose::Idle, Pose::Walk],
        [Pose::IdleUp, Pose::WalkUp],
        [Pose::IdleDown, Pose::WalkDown],
    ];
    let is_one = |[idle, walk]: &[Pose; 2]| poses.contains(idle) && !poses.contains(walk);
    pairs.into_iter().filter(is_one).collect()
}

fn animations(table: &mut Table, poses: &[Pose], last: usize) -> BTreeMap<Pose, Vec<usize>> {
    for [idle, walk] in aliases(poses) {
        table.alias(idle.name(), walk.name());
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
        let upright = [Pose::IdleDown, Pose::IdleUp]
            .iter()
            .find_map(|it| animations.get(it).cloned());
        animations
            .entry(Pose::Idle)
            .or_insert(upright.unwrap_or(every_frame));
        return animations;
    }
    if animations.is_empty() {
        animations.insert(Pose::Walk, every_frame);
    }
    // Much art calls its only stride a run.
    if let Some(run) = animations.get(&Pose::Run).cloned() {
        animations.entry(Pose::Walk).or_insert(run);
    }
    let idle = animations.entry(Pose::Idle).or_insert(vec![0]).clone();
    let stride = animations.get(&Pose::Walk).unwrap_or(&idle).last().copied();
    let jump = animations
        .entry(Pose::Jump)
        .or_insert(Vec::from_iter(stride))
        .clone();
    animations.entry(Pose::Fall).or_insert(jump);
    complete_upright(&mut animations, [Pose::IdleUp, Pose::WalkUp, Pose::HurtUp]);
    complete_upright(
        &mut animations,
        [Pose::IdleDown, Pose::WalkDown, Pose::HurtDown],
    );
    animations
}

/// Keeps a hero who has any picture for facing up, or down, from looking sideways meanwhile.
fn complete_upright(animations: &mut BTreeMap<Pose, Vec<usize>>, [idle, walk, hurt]: [Pose; 3]) {
    let first_step = animations.get(&walk).map(|frames| vec![frames[0]]);
    if let Some(still) = animations.get(&idle).cloned().or(first_step) {
        let hurts = (!animations.contains_key(&Pose::Hurt)).then_some(hurt);
        for pose in [idle, walk].into_iter().chain(hurts) {
            animations.entry(pose).or_insert(still.clone());
        }
    }
}
