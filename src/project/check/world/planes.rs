//! The game has one world, and its files may have several planes of rooms, which never touch.

use crate::project::{CELL, Rect};

/// Planes lie this many pixels apart.
const GAP: i32 = 8 * CELL;

/// Moves the rooms of each plane below those of the one before. The first stays where it is.
pub(in crate::project::check) fn stack<P: PartialEq + Copy>(rooms: &mut [(P, &mut Rect)]) {
    let (mut done, mut above) = (Vec::new(), None::<Rect>);
    while let Some(plane) = rooms.iter().map(|it| it.0).find(|it| !done.contains(it)) {
        let own = rooms.iter().filter(|it| it.0 == plane).map(|it| *it.1);
        let all = own.reduce(Rect::union).expect("the plane has a room");
        let (x, y) = above.map_or((all.x, all.y), |it| (it.x, it.y + it.h + GAP));
        for (_, bounds) in rooms.iter_mut().filter(|it| it.0 == plane) {
            (bounds.x, bounds.y) = (bounds.x - all.x + x, bounds.y - all.y + y);
        }
        // Far from any real world's size, planes are no longer moved on, so that no sum overflows.
        above = Some(Rect {
            x,
            y: y.min(1 << 29),
            ..all
        });
        done.push(plane);
    }
}
