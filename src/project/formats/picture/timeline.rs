//! A timeline is what an animation editor saves beside a picture's pixels.

use std::iter;

use crate::project::Rect;

#[derive(Debug)]
pub(in crate::project) struct Timeline {
    /// Each frame shows for so many milliseconds. There is at least one.
    pub durations: Vec<u16>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

/// A tag names a run of frames.
#[derive(Debug)]
pub(in crate::project) struct Tag {
    pub name: String,
    /// These count from 0, and `first` is not after `last`.
    pub first: usize,
    pub last: usize,
    pub starts_backward: bool,
    /// Whether it turns round at each end.
    pub bounces: bool,
    /// It goes from end to end this many times, or for ever if this is 0.
    pub passes: usize,
}

impl Tag {
    /// Yields the frames in the order of play. One that plays for ever gives one round of its loop.
    pub fn frames(&self) -> impl Iterator<Item = usize> {
        let span = self.last - self.first;
        let round = if self.bounces {
            (2 * span).max(1)
        } else {
            span + 1
        };
        let count = match self.passes {
            0 => round,
            passes if self.bounces => passes * span + 1,
            passes => passes * round,
        };
        let frame = move |step: usize| {
            let along = if step > span { round - step } else { step };
            match self.starts_backward {
                true => self.last - along,
                false => self.first + along,
            }
        };
        iter::repeat(0..round).flatten().map(frame).take(count)
    }
}

/// A slice names a rectangle, which may change from frame to frame.
#[derive(Debug)]
pub(in crate::project) struct Slice {
    pub name: String,
    /// This is the first frame that shows it, and its rectangle there.
    pub start: Option<(usize, Rect)>,
    /// This is the first frame in which it has another rectangle.
    pub change: Option<usize>,
}
