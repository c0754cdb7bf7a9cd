//! Warns of places where the hero or an enemy starts by falling through what seems to hold it.

use crate::project::geometry::{cells_under, points};
use crate::project::{
    ActorKind, CELL, Context, Diagnostic, Edge, Gait, Hero, Level, Object, ObjectClass, Project,
    Rect, Role, Stock, TileKind,
};

/// Feet that are up to this many pixels inside something were meant to stand on it.
const SUNK: i32 = 4;

/// Checks a level, in which exits and doors put the hero at `arrivals`.
pub(super) fn warn(cx: &Context, project: &Project, level: &Level, arrivals: &[Rect]) {
    let Project { hero, actors, .. } = project;
    let has_keys = actors.iter().any(|kind| kind.gives(Stock::Key));
    let placed = (level.objects.iter()).filter_map(|object| match object.class {
        ObjectClass::Actor(index) => Some((object, &actors[index])),
        _ => None,
    });
    let mut catchers = Vec::new();
    for (object, kind) in placed {
        match (&kind.role, &kind.motion.gait) {
            (Role::Platform { .. } | Role::Spring { .. }, _) => catchers.push((object, kind)),
            (Role::Enemy(_), Gait::Fall(_)) => {
                let at = level.standing(&kind.figure, object);
                warn_if_sunk(cx, level, object, at, &format!("`{}`", kind.name));
            }
            _ => {}
        }
    }
    for start in level.objects.iter().chain([&level.hero]) {
        let is_start = match start.class {
            ObjectClass::Hero => level.has_own_hero,
            ObjectClass::Checkpoint => true,
            ObjectClass::Door => {
                let at = hero.figure.placed(start);
                arrivals.iter().any(|to| to.intersection(at).is_some())
            }
            _ => false,
        };
        if !is_start {
            continue;
        }
        let at = level.standing(&hero.figure, start);
        // A lock that was opened before a checkpoint or a door stays open.
        let locks_hold = !has_keys || start.class == ObjectClass::Hero;
        if warn_if_sunk(cx, level, start, at, "the hero")
            || has_ground_under(level, at, locks_hold)
            || (level.passages().iter()).any(|it| it.edge == Edge::Below && it.from.contains(&at.x))
            || (catchers.iter()).any(|&(object, kind)| catches(kind, object, hero, at))
        {
            continue;
        }
        let (aside, help) = if has_ground_under(level, at, true) {
            (" once the lock is open", "move it off the lock")
        } else {
            (
                "",
                "move it over `solid` or `one-way` tiles; a ladder's middle does not hold the hero, nor a platform that has moved on",
            )
        };
        let message = format!(
            "there is no ground under this place{aside}, so a hero who starts here falls out of the map"
        );
        cx.report(Diagnostic::warning(start.place.clone(), message).help(help));
    }
}

/// Warns of a box whose feet are just inside a ledge, and returns whether they are.
fn warn_if_sunk(cx: &Context, level: &Level, object: &Object, at: Rect, who: &str) -> bool {
    let below = Rect {
        y: at.y + at.h,
        h: 1,
        ..at
    };
    let depth = below.y.rem_euclid(CELL);
    let is_sunk = (1..=SUNK).contains(&depth)
        && points(cells_under(below)).any(|(column, row)| level.is_ledge(column, row))
        && !level.has_slope_in(below)
        && level.wall_in(below).is_none();
    if is_sunk {
        let message = format!(
            "{who} starts with its feet inside a one-way tile or a ladder's top, and so falls through"
        );
        let unit = if depth == 1 { "pixel" } else { "pixels" };
        let help = format!("move the object up by {depth} {unit}");
        cx.report(Diagnostic::warning(object.place.clone(), message).help(help));
    }
    is_sunk
}

/// Whether a box that falls straight down meets a tile that holds it.
fn has_ground_under(level: &Level, at: Rect, locks_hold: bool) -> bool {
    let shaft = Rect {
        h: (level.height as i32 * CELL - at.y).max(0) + 1,
        ..at
    };
    points(cells_under(shaft)).any(|(column, row)| match level.kind_at(column, row) {
        TileKind::Open | TileKind::Water | TileKind::Hazard => false,
        TileKind::OneWay | TileKind::Ladder => {
            row * CELL >= at.y + at.h && level.is_ledge(column, row)
        }
        TileKind::Lock => locks_hold,
        _ => true,
    })
}

/// Whether a hero who falls straight down from `at` lands on a spring or a platform. A platform
/// sets out from its object as the hero starts.
fn catches(kind: &ActorKind, object: &Object, hero: &Hero, at: Rect) -> bool {
    let start = kind.figure.placed(object);
    let [across, down] = match kind.role {
        Role::Platform { travel, .. } => travel,
        _ => [0, 0],
    };
    if (start.x - at.x).abs() > across.abs() + start.w + at.w {
        return false;
    }
    let length = f64::from(across.abs().max(down.abs()).max(1));
    let (mut feet, mut fall, mut gone) = (f64::from(at.y + at.h), 0.0, 0.0);
    if feet > f64::from(start.y + SUNK) {
        return false;
    }
    loop {
        let share = 1.0 - (gone / length % 2.0 - 1.0).abs();
        let left = start.x + (share * f64::from(across)) as i32;
        if feet >= f64::from(start.y) + share * f64::from(down) {
            return left < at.x + at.w && at.x < left + start.w;
        }
        feet += fall;
        fall = hero.fall_speed.min(fall + hero.gravity);
        gone += kind.motion.speed;
    }
}
