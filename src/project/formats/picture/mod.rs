//! A neutral picture is a grid of colours, whatever format it was saved in.

pub(super) mod aseprite;
mod timeline;

#[cfg(test)]
pub(in crate::project) use aseprite::tests::writer as aseprite_writer;

use std::fmt;
use std::rc::Rc;

pub(in crate::project) use self::timeline::{Slice, Tag, Timeline};
use crate::project::{Colour, Diagnostic, Place, Rect, limits};

/// A pixel is drawn if it has at least this alpha.
const OPAQUE: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::project) struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Reads `rrggbb` or `#rrggbb`; an alpha in front is ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let rgb = u32::from_str_radix(digits, 16).ok()?;
        matches!(digits.len(), 6 | 8).then_some(rgb.into())
    }

    /// Whether two colours differ by so little that the eye takes them for one.
    pub fn is_nearly(self, other: Self) -> bool {
        const STEP: u8 = 8;
        self != other
            && (self.0.iter().zip(other.0)).all(|(own, other)| own.abs_diff(other) <= STEP)
    }

    /// Returns the luma by Rec. 601, from 0 to 255,000.
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue
    }
}

/// These colours stand for transparency in a sprite.
pub(in crate::project) const KEY_COLOURS: [Rgb; 2] = [Rgb([0x65, 0xff, 0x00]), MAGENTA];
pub(in crate::project) const MAGENTA: Rgb = Rgb([0xff, 0x00, 0xff]);

impl From<u32> for Rgb {
    fn from(rgb: u32) -> Self {
        let [_, rgb @ ..] = rgb.to_be_bytes();
        Self(rgb)
    }
}

impl From<Rgb> for Colour {
    fn from(rgb: Rgb) -> Self {
        Self::of_parts(rgb.0.map(|part| part >> 3))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// These frames are wanted of a file that may have several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Frames {
    First,
    All,
}

/// Refuses a picture that is too large, or does not fit in the `room` pixels that the project may
/// still hold. `size` describes it.
pub(super) fn check_size(
    file: &Place,
    size: &str,
    pixels: u64,
    room: usize,
) -> Result<(), Diagnostic> {
    let refuse = |message: String, help| Err(Diagnostic::error(file.clone(), message).help(help));
    if pixels > limits::PICTURE_PIXELS as u64 {
        let most = limits::PICTURE_PIXELS;
        let message = format!("the picture is {size}, and the limit is {most} pixels");
        return refuse(message, "crop it or split it");
    }
    if pixels > room as u64 {
        let most = limits::PROJECT_PIXELS;
        let message =
            format!("with this one, the project's pictures pass the limit of {most} pixels");
        return refuse(message, "crop the largest ones");
    }
    Ok(())
}

#[derive(Debug)]
pub(in crate::project) struct Picture {
    pub place: Place,
    pub width: i32,
    pub height: i32,
    /// With a timeline, the picture is its frames, one under another.
    pub timeline: Option<Timeline>,
    /// Each pixel has a grey or three colour samples, and then its alpha; or else one index.
    pub(super) samples: Vec<u8>,
    pub(super) channels: usize,
    /// This has a colour and an alpha for every index, if the pixels are indices.
    pub(super) palette: Vec<[u8; 4]>,
    /// The decoder had these doubts about the file.
    pub(super) warnings: Vec<Diagnostic>,
}

impl Picture {
    /// Returns a warning about the first pixel that is only partly transparent.
    pub(super) fn translucency(&self) -> Option<Diagnostic> {
        let mut alphas = (0..self.pixel_count()).flat_map(|at| self.pixel(at).last().copied());
        let index = alphas.position(|alpha| alpha != 0 && alpha != 255)? as i32;
        let place = self.place_of(index % self.width, index / self.width);
        let message = "a Game Boy cannot show partly transparent pixels: those under half opaque are left out, the others drawn in full";
        Some(
            Diagnostic::warning(place, message)
                .help("draw with a hard pencil, without anti-aliasing"),
        )
    }

    /// Returns the size of a frame, if the file states it.
    pub fn canvas(&self) -> Option<[i32; 2]> {
        let frames = self.timeline.as_ref()?.durations.len() as i32;
        Some([self.width, self.height / frames])
    }

    /// Returns the place of a pixel, as the picture's editor shows it.
    pub fn place_of(&self, x: i32, y: i32) -> Place {
        match self.canvas() {
            Some([_, height]) => self.place.frame_pixel((y / height) as u16, x, y % height),
            None => self.place.pixel(x, y),
        }
    }

    pub fn pixel_count(&self) -> usize {
        self.samples.len() / self.channels
    }

    pub fn bounds(&self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            w: self.width,
            h: self.height,
        }
    }

    /// Returns a pixel's grey or three colour samples, and then its alpha.
    pub(super) fn pixel(&self, at: usize) -> &[u8] {
        match &self.samples[at * self.channels..][..self.channels] {
            &[index] => &self.palette[usize::from(index)],
            samples => samples,
        }
    }

    /// Returns a pixel's colour, unless it is transparent or has one of the colours in `clear`.
    pub fn colour(&self, x: i32, y: i32, clear: &[Rgb]) -> Option<Rgb> {
        match *self.pixel((y * self.width + x) as usize) {
            [grey, OPAQUE..=255] => Some(Rgb([grey; 3])),
            [red, green, blue, OPAQUE..=255] => Some(Rgb([red, green, blue])),
            _ => None,
        }
        .filter(|colour| !clear.contains(colour))
    }
}

/// A sub-image is a rectangle of a picture.
#[derive(Clone)]
pub(in crate::project) struct SubImage {
    pub picture: Rc<Picture>,
    pub area: Rect,
    /// The map's editor is told to treat this colour as transparent.
    pub clear: Option<Rgb>,
}

/// A palette gives each of up to four colours a different shade.
#[derive(Clone, Debug, Default)]
pub(in crate::project) struct Palette(pub [Option<Rgb>; 4]);
