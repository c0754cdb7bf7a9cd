//! Chooses where the hero starts in a room that has no `hero`. That is needed when a game is started
//! there, or continued from a checkpoint that has since been removed.

use super::ledges::under;
use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Hero, Level, ObjectClass, Rect, TileKind, View};

/// Takes the safe place that is nearest to the room's first checkpoint or door, or else to a way in.
pub(super) fn choose(levels: &mut [Level], index: usize, hero: &Hero) {
    let (level, hitbox) = (&levels[index], hero.figure.hitbox);
    let is_start = |class| matches!(class, ObjectClass::Checkpoint | ObjectClass::Door);
    let marked = level.objects.iter().find(|object| is_start(object.class));
    let ways_in = levels.iter().flat_map(Level::passages);
    let way_in = (ways_in.filter(|it| it.level == index)).min_by_key(|it| !it.edge.is_side());
    let near = (marked.map(|object| hero.figure.placed(object)))
        .or(way_in.map(|passage| passage.arrival(*passage.to.end(), hitbox)))
        .unwrap_or_default();
    let cells = Rect {
        x: 0,
        y: 1,
        w: level.width as i32 - (hitbox.w - 1) / CELL,
        h: level.height as i32,
    };
    let standing = |(column, row)| Rect {
        x: column * CELL,
        y: row * CELL - hitbox.h,
        ..hitbox
    };
    let mut places = Vec::from_iter(points(cells).map(standing).filter(|at| at.y >= 0));
    places.sort_by_key(|at| (at.x - near.x).abs() + (at.y - near.y).abs());
    let is_hazard = |(column, row)| level.kind_at(column, row) == TileKind::Hazard;
    let is_safe = |&&at: &&Rect| is_held(level, at) && !points(cells_under(at)).any(is_hazard);
    let mut clear = places.iter().filter(|&&at| is_clear(level, at));
    let chosen = clear.clone().find(is_safe).or(clear.next());
    let (at, now) = (chosen.unwrap_or(&near), hero.figure.placed(&level.hero));
    let start = &mut levels[index].hero;
    (start.x, start.y) = (start.x + at.x - now.x, start.y + at.y - now.y);
}

fn is_clear(level: &Level, area: Rect) -> bool {
    level.wall_in(area).is_none() && !level.has_slope_in(area)
}

/// Whether there is ground right under a box whose feet lie between two rows of cells.
fn is_held(level: &Level, area: Rect) -> bool {
    let below = under(area);
    level.view == View::TopDown
        || !is_clear(level, below)
        || points(cells_under(below)).any(|(x, y)| level.is_ledge(x, y))
}
