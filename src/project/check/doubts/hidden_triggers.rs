//! Warns of a trigger that never acts, since another always acts in its stead.

use std::cmp::Reverse;

use crate::project::geometry::{cells_under, points};
use crate::project::{
    Action, CELL, Context, Diagnostic, Hero, Level, Rect, TileKind, Trigger, View,
};

/// Every position of the hero is tried, so larger triggers and longer lists are not searched.
const MOST_PIXELS: i32 = 256 * 256;
const MOST_TRIGGERS: usize = 64;

/// Checks a level, in which exits and doors put the hero at `arrivals`.
pub(super) fn warn(cx: &Context, level: &Level, hero: &Hero, arrivals: &[Rect]) {
    if level.triggers.len() > MOST_TRIGGERS {
        return;
    }
    let start = level.standing(&hero.figure, &level.hero);
    // An exit that the hero arrives in does not act at first.
    let is_arrived_in = |exit: &Trigger| {
        (arrivals.iter().chain([&start])).any(|at| at.intersection(exit.area).is_some())
    };
    for (index, trigger) in level.triggers.iter().enumerate() {
        let mut others = level.triggers.iter().enumerate();
        let exit = others
            .find(|&(other, exit)| encloses(exit, trigger, other < index) && !is_arrived_in(exit));
        let rival =
            (exit.map(|(_, exit)| exit)).or_else(|| rival_for_up(level, index, hero.figure.hitbox));
        if let Some(rival) = rival.filter(|rival| rival.scripting.condition.is_none()) {
            let message = format!(
                "this {} never acts, since the {} at {} acts in its stead",
                noun(trigger),
                noun(rival),
                rival.place
            );
            cx.report(
                Diagnostic::warning(trigger.place.clone(), message)
                    .help("move or resize one of them, so that they lie side by side"),
            );
        }
    }
}

fn noun(trigger: &Trigger) -> &'static str {
    match trigger.action {
        Action::Exit(_) => "exit",
        Action::Door { .. } => "door",
        Action::Sign(_) => "sign",
        Action::Checkpoint { .. } => "checkpoint",
        Action::Zone => "zone",
    }
}

fn waits_for_up(trigger: &Trigger) -> bool {
    matches!(
        trigger.action,
        Action::Door {
            on_touch: false,
            ..
        } | Action::Sign(_)
    )
}

/// Whether `outer` is an exit that is taken before the hero gets to `inner`.
fn encloses(outer: &Trigger, inner: &Trigger, is_earlier: bool) -> bool {
    let (Action::Exit(_), Rect { x, y, w, h }) = (&outer.action, inner.area) else {
        return false;
    };
    let with_margin = Rect {
        x: x - 1,
        y: y - 1,
        w: w + 2,
        h: h + 1,
    };
    match inner.action {
        Action::Exit(_) => outer.area.holds(with_margin) || is_earlier && outer.area == inner.area,
        _ => outer.area.holds(inner.area),
    }
}

/// Returns a door or a sign that takes Up from the one at `index`, if one does so wherever the hero
/// can stand or climb in it.
fn rival_for_up(level: &Level, index: usize, hitbox: Rect) -> Option<&Trigger> {
    let own = &level.triggers[index];
    let Rect { x, y, w, h } = own.area;
    let corners = Rect {
        x: x - hitbox.w + 1,
        y: y - hitbox.h + 1,
        w: w + hitbox.w - 1,
        h: h + hitbox.h - 1,
    };
    if !waits_for_up(own) || corners.w.saturating_mul(corners.h) > MOST_PIXELS {
        return None;
    }
    let winner = |at: Rect| {
        let claim = |(index, trigger): (usize, &Trigger)| {
            let shared = at
                .intersection(trigger.area)
                .filter(|_| waits_for_up(trigger))?;
            Some((Reverse(shared.w * shared.h), trigger.rank(), index))
        };
        let claims = level.triggers.iter().enumerate().filter_map(claim);
        claims.min().map(|(.., index)| index)
    };
    let boxes = points(corners).map(|(x, y)| Rect { x, y, ..hitbox });
    let mut rival = None;
    for winner in boxes.filter(|&at| can_rest(level, at)).filter_map(winner) {
        if winner == index {
            return None;
        }
        rival = Some(&level.triggers[winner]);
    }
    rival
}

/// Whether tiles may hold the hero at a place.
fn can_rest(level: &Level, at: Rect) -> bool {
    let below = Rect {
        y: at.y + at.h,
        h: 1,
        ..at
    };
    let is_floor =
        |(column, row)| level.kind_at(column, row).is_solid() || level.is_ledge(column, row);
    let is_ladder = |(column, row)| level.kind_at(column, row) == TileKind::Ladder;
    let is_held = level.view == View::TopDown
        || below.y % CELL == 0 && points(cells_under(below)).any(is_floor)
        || level.has_slope_in(below)
        || points(cells_under(at)).any(is_ladder);
    is_held && !points(cells_under(at)).any(|(x, y)| level.kind_at(x, y).is_wall())
}
