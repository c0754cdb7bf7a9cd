//! Joins the rooms of the world wherever they share an edge and the hero fits through.

mod layout;
mod ledges;
pub(super) mod planes;
mod seams;
mod starts;

use crate::project::{Context, Edge, Hero, Level};
use seams::Seam;

/// Gives each room its passages, and a place to start if it has no `hero`.
pub(super) fn join(cx: &Context, levels: &mut [Level], hero: &Hero) {
    let rooms = Vec::from_iter((0..levels.len()).filter(|&index| levels[index].room.is_some()));
    let mut joined = Vec::new();
    for &from in &rooms {
        for &to in rooms.iter().filter(|&&to| to != from) {
            let pair = layout::Pair(&levels[from], &levels[to]);
            joined.extend(pair.shared_edge().map(|edge| (from, edge, to)));
            if from < to {
                pair.check(cx);
            }
        }
    }
    // A hero at a side may be partly above or below the map, so those edges are closed first.
    for &(from, edge, to) in joined.iter().filter(|(_, edge, _)| !edge.is_side()) {
        let closed = Seam::new(levels, (from, edge, to), hero).closed_columns(cx);
        let room = levels[from].room.as_mut().expect("it is a room");
        let columns = match edge {
            Edge::Above => &mut room.ceiling,
            _ => &mut room.floor,
        };
        columns.resize(levels[from].width, false);
        closed.into_iter().for_each(|column| columns[column] = true);
    }
    for &(from, edge, to) in &joined {
        let passages = Seam::new(levels, (from, edge, to), hero).passages(cx);
        let room = levels[from].room.as_mut().expect("it is a room");
        room.passages.extend(passages);
    }
    for &index in &rooms {
        layout::warn_if_cut_off(cx, levels, index);
        if !levels[index].has_own_hero {
            starts::choose(levels, index, hero);
        }
        cx.ok(levels[index].room_for_hero(&levels[index].hero, hero));
    }
}
