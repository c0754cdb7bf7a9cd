//! Sprites and backgrounds are pictures in the consoles' shades and colours.

use super::{Colour, Dot};
use crate::project::geometry::points;
use crate::project::{Place, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    /// This names the picture's file.
    pub place: Place,
    /// A frame is from 1 to 64 pixels each way.
    pub width: usize,
    pub height: usize,
    /// There is at least one frame. Each is row-major, with `None` where it is transparent. At most
    /// three shades occur.
    pub frames: Vec<Vec<Option<Dot>>>,
    /// Whether the frames are those of its file's timeline, and were not cut from a sheet.
    pub has_timeline: bool,
}

impl Sprite {
    /// Returns the number that a message gives a frame. An editor's timeline counts from 1.
    pub fn frame_number(&self, frame: usize) -> usize {
        frame + usize::from(self.has_timeline)
    }

    /// Returns a whole frame.
    pub fn bounds(&self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            w: self.width as i32,
            h: self.height as i32,
        }
    }

    /// Returns a pixel of a frame. All around the frame is transparent.
    pub fn dot(&self, frame: usize, x: i32, y: i32) -> Option<Dot> {
        let inside = self.bounds().holds(Rect { x, y, w: 1, h: 1 });
        inside.then(|| self.frames[frame][y as usize * self.width + x as usize])?
    }

    pub fn shade(&self, frame: usize, x: i32, y: i32) -> Option<u8> {
        Some(self.dot(frame, x, y)?.shade)
    }

    /// Yields all that is drawn in any frame.
    pub fn dots(&self) -> impl Iterator<Item = Dot> {
        self.frames.iter().flatten().flatten().copied()
    }

    /// Returns the smallest box that holds the drawing in every frame.
    pub fn trimmed(&self) -> Rect {
        let pixels = self
            .frames
            .iter()
            .flat_map(|frame| points(self.bounds()).zip(frame));
        let drawn = pixels.filter(|(_, shade)| shade.is_some());
        drawn
            .map(|((x, y), _)| Rect { x, y, w: 1, h: 1 })
            .reduce(Rect::union)
            .unwrap_or(self.bounds())
    }
}

/// A background is a whole picture, such as a title screen or a font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Background {
    /// This names the picture's file.
    pub place: Place,
    pub width: usize,
    pub height: usize,
    /// The shades are row-major. A transparent pixel is 0, the lightest.
    pub pixels: Vec<u8>,
    /// These are the colours of the same pixels, and `None` where they are transparent.
    pub colours: Vec<Option<Colour>>,
}

impl Background {
    /// Cuts the picture's shades into cells of 8x8, row by row.
    pub fn cells(&self) -> Vec<[u8; 64]> {
        self.cut(&self.pixels)
    }

    /// Does the same for its colours.
    pub fn colour_cells(&self) -> Vec<[Option<Colour>; 64]> {
        self.cut(&self.colours)
    }

    fn cut<T: Copy>(&self, pixels: &[T]) -> Vec<[T; 64]> {
        let columns = self.width / 8;
        let cell = |index: usize| {
            std::array::from_fn(|at| {
                pixels[(index / columns * 8 + at / 8) * self.width + index % columns * 8 + at % 8]
            })
        };
        (0..columns * (self.height / 8)).map(cell).collect()
    }
}
