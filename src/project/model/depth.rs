//! The scenery of a level that moves: animated tiles, parallax bands and a pattern.

use std::ops::Range;

use super::{Bitmap, Dot};

#[derive(Clone, Debug, Default)]
pub(crate) struct Depth {
    /// Each animation loops, and has at least two steps.
    pub animations: Vec<Vec<Step>>,
    /// The bands are listed from the top down.
    pub bands: Vec<Band>,
    pub pattern: Option<Pattern>,
}

/// A step is one picture of an animation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub dots: Bitmap,
    /// It shows for this many frames.
    pub frames: u32,
}

/// How a layer scrolls along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parallax {
    /// It moves this many 128ths of a pixel for each pixel that the camera moves.
    pub factor: u8,
    /// This pixel of it is the screen's first while the camera is at the map's start.
    pub offset: i32,
}

impl Parallax {
    /// This factor moves with the camera.
    pub const ONE: u8 = 128;
}

/// A band is some rows of a level that scroll across at their own speed.
#[derive(Clone, Debug)]
pub(crate) struct Band {
    pub rows: Range<usize>,
    pub across: Parallax,
}

/// A pattern is a small picture that repeats behind a level.
#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    /// Its width and height are 8, 16 or 32 pixels.
    pub size: [usize; 2],
    /// The dots are row-major.
    pub dots: Vec<Dot>,
    /// It scrolls so across and down.
    pub parallax: [Parallax; 2],
}
