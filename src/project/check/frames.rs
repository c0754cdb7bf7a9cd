//! Tells from a sprite sheet's drawings whether its frames have the default size.

use std::ops::Range;

use crate::project::formats::picture::{KEY_COLOURS, Picture, Rgb};
use crate::project::geometry::points;
use crate::project::{CELL, Rect, limits};

/// Returns the size of the frames that the picture seems to have, unless squares as high as the
/// picture suit it. Those squares must fill it evenly.
pub(super) fn likelier_size(picture: &Picture) -> Option<[i32; 2]> {
    let sheet = SpriteSheet(picture);
    let width = sheet.width_by_gaps().or_else(|| sheet.width_by_likeness());
    (width.map(|width| [sheet.single_frame(width), picture.height]))
        .or_else(|| sheet.size_within([picture.height; 2]))
        .or_else(|| Some([sheet.width_of_bobbing()?, picture.height]))
}

/// Returns the size of the frames on a canvas that holds several drawings that stand apart.
pub(super) fn size_within_canvas(picture: &Picture) -> Option<[i32; 2]> {
    SpriteSheet(picture).size_within([picture.width, picture.height])
}

struct SpriteSheet<'a>(&'a Picture);

/// Yields the sides of a frame that fill `length` evenly, from the smallest on.
fn sides(length: i32, least: i32) -> impl Iterator<Item = i32> {
    (least..=limits::FRAME_SIDE as i32).filter(move |side| length % side == 0)
}

/// Yields the places where frames with this side meet.
fn cuts(length: i32, side: i32) -> impl Iterator<Item = i32> {
    (side..length).step_by(side as usize)
}

impl SpriteSheet<'_> {
    fn at(&self, x: i32, y: i32) -> Option<Rgb> {
        self.0.colour(x, y, &KEY_COLOURS)
    }

    /// Counts the rows in which a drawing lies on both sides of a cut.
    fn rows_across(&self, x: i32) -> i32 {
        (0..self.0.height)
            .filter(|&y| self.at(x - 1, y).and(self.at(x, y)).is_some())
            .count() as i32
    }

    /// Returns the box that holds all that is drawn in an area.
    fn drawing_in(&self, area: Rect) -> Option<Rect> {
        let drawn = points(area).filter(|&(x, y)| self.at(x, y).is_some());
        drawn
            .map(|(x, y)| Rect { x, y, w: 1, h: 1 })
            .reduce(Rect::union)
    }

    /// Returns the share of the drawn pixels that differ from the pixel `width` to their right.
    /// The frames of an animation resemble each other, so it is low for their width.
    fn unlikeness(&self, width: i32) -> f64 {
        self.unlikeness_in(0..self.0.width - width, [width, 0])
    }

    /// As [`Self::unlikeness`], for some columns and the pixels that lie so far across and down.
    fn unlikeness_in(&self, columns: Range<i32>, [across, down]: [i32; 2]) -> f64 {
        let area = Rect {
            x: columns.start,
            w: columns.end - columns.start,
            ..self.0.bounds()
        };
        let inside = |x, y| (0..self.0.height).contains(&y).then(|| self.at(x, y))?;
        let pairs = points(area).map(|(x, y)| (self.at(x, y), inside(x + across, y + down)));
        let (drawn, differing) = pairs.fold((0, 0), |(drawn, differing), (left, right)| {
            (
                drawn + u32::from(left.or(right).is_some()),
                differing + u32::from(left != right),
            )
        });
        f64::from(differing) / f64::from(drawn.max(1))
    }

    /// Finds a width that cuts through no drawing, where the squares cut through most.
    fn width_by_gaps(&self) -> Option<i32> {
        let Picture { width, height, .. } = *self.0;
        // Frames that are drawn right up to their edges touch, but they resemble each other.
        let keeps_its_shape = |(x, y)| self.at(x, y).is_some() == self.at(x % height, y).is_some();
        if points(self.0.bounds()).all(keeps_its_shape) || self.unlikeness(height) < 0.5 {
            return None;
        }
        sides(width, 4).find(|&side| {
            let others: Vec<i32> = cuts(width, height).filter(|x| x % side != 0).collect();
            let through = others
                .iter()
                .filter(|&&x| 3 * self.rows_across(x) >= height)
                .count();
            let is_drawn = |x| {
                self.drawing_in(Rect {
                    x,
                    y: 0,
                    w: side,
                    h: height,
                })
                .is_some()
            };
            2 * through > others.len()
                && cuts(width, side).all(|x| self.rows_across(x) == 0 && is_drawn(x))
        })
    }

    /// Finds a width at which the frames resemble each other far more than the squares do.
    fn width_by_likeness(&self) -> Option<i32> {
        let Picture { width, height, .. } = *self.0;
        let most = self.unlikeness(height) / 2.0;
        let is_skew = |&side: &i32| side < width && side % height != 0 && height % side != 0;
        let likely = (sides(width, CELL).filter(is_skew)).map(|side| (side, self.unlikeness(side)));
        let best = likely.min_by(|one, other| one.1.total_cmp(&other.1));
        best.filter(|&(_, unlikeness)| unlikeness < most)
            .map(|(side, _)| side)
    }

    /// Narrows a width that may hold several frames, as an animation that repeats is most alike at
    /// a multiple of its width.
    fn single_frame(&self, width: i32) -> i32 {
        let most = 0.8 * self.unlikeness(self.0.height);
        let is_frame = |&side: &i32| {
            side < self.0.width && self.0.height % side != 0 && self.unlikeness(side) < most
        };
        sides(width, CELL).find(is_frame).unwrap_or(width)
    }

    /// Finds narrower frames that barely touch, in which one drawing moves up and down.
    fn width_of_bobbing(&self) -> Option<i32> {
        let Picture { width, height, .. } = *self.0;
        let has_waists = |side| cuts(width, side).all(|x| 4 * self.rows_across(x) <= height);
        let bobs = |side| {
            let likest = |x| {
                [0, -1, 1, -2, 2]
                    .map(|down| (down, self.unlikeness_in(x - side..x, [side, down])))
                    .into_iter()
                    .min_by(|one, other| one.1.total_cmp(&other.1))
                    .filter(|&(_, unlikeness)| unlikeness < 0.25)
            };
            let moves: Option<Vec<_>> = cuts(width, side).map(likest).collect();
            // Within a square, a pattern that only repeats is no animation.
            moves.is_some_and(|moves| {
                (cuts(width, side).zip(moves)).any(|(x, (down, _))| x % height != 0 && down != 0)
            })
        };
        sides(height, CELL).find(|&side| side < height && has_waists(side) && bobs(side))
    }

    /// Finds smaller frames, where each of the usual size holds several drawings that stand apart.
    fn size_within(&self, usual: [i32; 2]) -> Option<[i32; 2]> {
        let Picture { width, height, .. } = *self.0;
        let sizes = sides(usual[1], CELL).flat_map(|h| sides(usual[0], CELL).map(move |w| [w, h]));
        sizes.filter(|&size| size != usual).find(|&[w, h]| {
            let grid = Rect {
                x: 0,
                y: 0,
                w: width / w,
                h: height / h,
            };
            let drawing = |(column, row)| {
                self.drawing_in(Rect {
                    x: column * w,
                    y: row * h,
                    w,
                    h,
                })
            };
            let fills_its_frame = |drawing: Option<Rect>| {
                drawing.is_some_and(|drawing| 3 * drawing.w >= w && 2 * drawing.h > h)
            };
            let is_parted = |y| (0..width).all(|x| self.at(x, y - 1).and(self.at(x, y)).is_none());
            cuts(width, w).all(|x| self.rows_across(x) == 0)
                && cuts(height, h).all(is_parted)
                && points(grid).map(drawing).all(fills_its_frame)
        })
    }
}
