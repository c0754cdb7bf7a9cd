//! Packs a level's actors: the list of them, and the code of their kinds.

use super::cast::{Cast, Part};
use super::hero::Common;
use super::limits::Limits;
use super::program::{Program, Text};
use super::tunnelling;
use crate::engine::{ACTOR_SLOTS, MAP_ORIGIN, ZONE, ZONE_MARGIN};
use crate::project::{Diagnostic, Gait, Level, ObjectClass, Role};

/// An actor is named in a byte, and 0 stands for none.
const ACTORS_PER_LEVEL: usize = 255;
const KINDS_PER_LEVEL: usize = 48;
/// They are never asleep.
const PLATFORMS_PER_LEVEL: usize = 24;
const NO_KIND: usize = 0xFF;

/// Sets the constants that size the engine's tables.
pub(super) fn describe(text: &mut Text) {
    // Steps of the golden ratio leave the smallest gaps, however many are taken.
    let shares_factor = |stride: &usize| {
        (2..=*stride)
            .any(|factor| stride.is_multiple_of(factor) && ACTOR_SLOTS.is_multiple_of(factor))
    };
    let stride = (ACTOR_SLOTS * 382 / 1000..).find(|stride| !shares_factor(stride));
    text.set("SLOT_STRIDE", stride.expect("some number is coprime"));
    text.set("ACTOR_SLOTS", ACTOR_SLOTS);
    text.set("KINDS_PER_LEVEL", KINDS_PER_LEVEL);
    text.set("ZONE_MARGIN", ZONE_MARGIN);
    text.set("ZONE_W", ZONE[0]);
    text.set("ZONE_H", ZONE[1]);
}

/// Adds the level's actors to `cast`, and gives the list that `PlaceActors` reads.
pub(super) fn place(
    level: &Level,
    common: &Common,
    cast: &mut Cast,
    limits: &mut Limits,
) -> Vec<u8> {
    let mut list = vec![0];
    let (mut centres, mut platforms) = (Vec::new(), 0);
    for object in &level.objects {
        let ObjectClass::Actor(index) = object.class else {
            continue;
        };
        let actor = &common.project.actors[index];
        let at = if matches!(actor.motion.gait, Gait::Fall(_) | Gait::Own(_)) {
            level.standing(&actor.figure, object)
        } else {
            actor.figure.placed(object)
        };
        let is_platform = matches!(actor.role, Role::Platform { .. });
        platforms += usize::from(is_platform);
        if actor.motion.speed > 0.0 && !is_platform && level.wall_in(at).is_some() {
            let warning = Diagnostic::warning(
                object.place.clone(),
                format!("`{}` starts inside a wall", actor.name),
            );
            limits.report(warning.help("move the object, which marks where its feet are"));
        }
        let centre = [at.x + at.w / 2, at.y + at.h / 2];
        list.extend(
            centre
                .iter()
                .flat_map(|axis| ((MAP_ORIGIN + axis) as u16).to_le_bytes()),
        );
        list.push((2 * cast.place(index)) as u8 | u8::from(object.flipped));
        centres.push(centre);
    }
    limits.refuse_past(
        "platforms in a level",
        &level.place,
        platforms,
        PLATFORMS_PER_LEVEL,
        "use fewer",
    );
    list[0] = centres.len() as u8;
    if limits.count(
        "actors in a level",
        &level.place,
        centres.len(),
        ACTORS_PER_LEVEL,
        "remove some, or split the level",
    ) {
        warn_of_crowd(level, &centres, limits);
    }
    list
}

fn warn_of_crowd(level: &Level, centres: &[[i32; 2]], limits: &mut Limits) {
    let (count, [x, y]) = densest(centres);
    limits.note("actors awake at once", &level.place, count, ACTOR_SLOTS);
    if count > ACTOR_SLOTS {
        let message = format!(
            "{count} actors start around one screen here, and {ACTOR_SLOTS} can be awake: the others wait for a slot"
        );
        limits
            .report(Diagnostic::warning(level.place.pixel(x, y), message).help("spread them out"));
    }
}

/// The most points that one zone can hold, and their mean.
fn densest(points: &[[i32; 2]]) -> (usize, [i32; 2]) {
    let mut by_row = points.to_vec();
    by_row.sort_by_key(|&[_, y]| y);
    let mut most: Vec<[i32; 2]> = Vec::new();
    for &[left, _] in points {
        let strip: Vec<[i32; 2]> = by_row
            .iter()
            .copied()
            .filter(|[x, _]| (left..left + ZONE[0]).contains(x))
            .collect();
        for (first, &[_, top]) in strip.iter().enumerate() {
            let held = &strip[first..strip.partition_point(|&[_, y]| y < top + ZONE[1])];
            if held.len() > most.len() {
                most = held.to_vec();
            }
        }
    }
    let mean =
        |axis: usize| most.iter().map(|point| point[axis]).sum::<i32>() / most.len().max(1) as i32;
    (most.len(), [0, 1].map(mean))
}

/// Writes the code of the level's kinds.
pub(super) fn pack(
    index: usize,
    level: &Level,
    cast: &Cast,
    common: &Common,
    program: &mut Program,
    limits: &mut Limits,
) {
    let help = "use fewer; an object whose properties differ from all others counts as a kind";
    if !limits.count(
        "kinds of actor in a level",
        &level.place,
        cast.kinds.len(),
        KINDS_PER_LEVEL,
        help,
    ) {
        return;
    }
    let (mut text, commonest) = (Text::default(), cast.commonest());
    for (number, kind) in cast.kinds.iter().enumerate() {
        tunnelling::check(kind, common, limits);
        text.set("KIND", number);
        text.set("KIND_IS_COMMON", commonest.contains(&number));
        kind.describe(&cast.kinds, common, &mut text);
        text.line("INCLUDE \"actors/kind.asm\"");
        if let Part::Enemy { spawns, .. } = &kind.part {
            let kinds = spawns.iter().map(|&kind| 2 * kind as u8);
            program.file(
                format_args!("level{index}/spawns{number}.bin"),
                Vec::from_iter([spawns.len() as u8].into_iter().chain(kinds)),
            );
        }
        let data = kind.data(common, program);
        program.file(format_args!("level{index}/kind{number}.inc"), data);
    }
    program.file(format_args!("level{index}/kinds.inc"), text);
    let tallest = cast
        .kinds
        .iter()
        .map(|kind| kind.sheet.figure.hitbox.h)
        .max();
    program.data.set(
        "THIS_EFFECT",
        cast.effect().map_or(NO_KIND, |effect| 2 * effect),
    );
    program.data.set("THIS_KINDS", cast.kinds.len());
    program.data.set("THIS_TALLEST", tallest.unwrap_or(1));
}
