//! Finds the small picture that a parallax layer repeats all over a map.

use std::collections::HashMap;

use super::canvas::Canvas;
use super::looks::{Look, Looks};
use crate::project::Dot;

/// A pattern may have these columns and rows of cells. The engine redraws each cell of it whenever
/// the camera moves.
const SIZES: [[i32; 2]; 8] = [
    [1, 1],
    [2, 1],
    [1, 2],
    [2, 2],
    [4, 1],
    [1, 4],
    [4, 2],
    [2, 4],
];

/// If the canvas shows nothing but a pattern, this marks its cells so, and returns the pattern's
/// size and dots. What is drawn over such a cell then has the pattern's commonest colour behind it.
pub(super) fn take(canvas: &mut Canvas, looks: &mut Looks) -> Option<([usize; 2], Vec<Dot>)> {
    let place = |(column, row): (i32, i32), [across, down]: [i32; 2]| {
        [column.rem_euclid(across) as u8, row.rem_euclid(down) as u8]
    };
    let repeats = |size: [i32; 2]| {
        let mut cells = HashMap::new();
        let agrees = canvas
            .looks()
            .all(|(at, look)| *cells.entry(place(at, size)).or_insert(look) == look);
        (agrees && cells.len() == (size[0] * size[1]) as usize).then_some((size, cells))
    };
    let (size, cells) = SIZES.into_iter().find_map(repeats)?;
    let is_simple = |&look: &u32| matches!(looks.looks.get(look), Look { steps, front: 0, .. } if steps.len() == 1);
    if !cells.values().all(is_simple) {
        return None;
    }
    let [width, height] = size.map(|cells| 8 * cells as usize);
    let dot = |at: usize| {
        let (x, y) = (at % width, at / width);
        looks.looks.get(cells[&[x as u8 / 8, y as u8 / 8]]).dots()[y % 8 * 8 + x % 8]
    };
    let dots = Vec::from_iter((0..width * height).map(dot));
    let commonest = *dots
        .iter()
        .max_by_key(|&dot| dots.iter().filter(|&other| other == dot).count())?;
    let marked: HashMap<_, _> = (cells.into_keys())
        .map(|at| {
            (
                at,
                looks.looks.add(Look {
                    pattern: Some(at),
                    ..Look::plain(commonest)
                }),
            )
        })
        .collect();
    canvas.change_looks(|at, _| marked[&place(at, size)]);
    Some(([width, height], dots))
}
