//! Decodes any PNG to plain colours.

use std::fmt;
use std::io::Cursor;

use super::{Diagnostic, Place, Rect, limits};

/// The least alpha of a pixel that is drawn.
const OPAQUE: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `rrggbb` or `#rrggbb`; an alpha in front is ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let rgb = u32::from_str_radix(digits, 16).ok()?;
        matches!(digits.len(), 6 | 8).then_some(rgb.into())
    }

    /// Luma by Rec. 601, from 0 to 255,000.
    pub fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue
    }
}

impl From<u32> for Colour {
    fn from(rgb: u32) -> Self {
        let [_, rgb @ ..] = rgb.to_be_bytes();
        Self(rgb)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Debug)]
pub(super) struct Picture {
    pub place: Place,
    pub width: i32,
    pub height: i32,
    /// Grey or RGB, then alpha, for each pixel.
    samples: Vec<u8>,
    channels: usize,
}

impl Picture {
    /// `room` is how many more pixels the project may hold.
    pub fn decode(path: &str, bytes: &[u8], room: usize) -> Result<Self, Diagnostic> {
        let place = Place::file(path);
        let refuse = |message: String| Diagnostic::error(place.clone(), message);
        if !bytes.starts_with(b"\x89PNG") {
            return Err(refuse("this is not a PNG".into()).help("export the picture as a PNG"));
        }
        let damaged = |error: png::DecodingError| {
            refuse(format!("the PNG is damaged or cut short: {error}")).help("export it again")
        };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(
            png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
        );
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > limits::PICTURE_PIXELS as u64 {
            let most = limits::PICTURE_PIXELS;
            return Err(refuse(format!(
                "the picture is {width}x{height}, and the limit is {most} pixels"
            ))
            .help("crop it or split it"));
        }
        if pixels > room as u64 {
            let most = limits::PROJECT_PIXELS;
            return Err(refuse(format!(
                "with this one, the project's pictures pass the limit of {most} pixels"
            ))
            .help("crop the largest ones"));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let channels = reader.output_color_type().0.samples();
        let mut samples = vec![0; pixels as usize * channels];
        reader.next_frame(&mut samples).map_err(damaged)?;
        Ok(Self {
            place,
            width: width as i32,
            height: height as i32,
            samples,
            channels,
        })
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

    /// A pixel's colour, unless it is transparent or has one of the colours in `clear`.
    pub fn colour(&self, x: i32, y: i32, clear: &[Colour]) -> Option<Colour> {
        let start = (y * self.width + x) as usize * self.channels;
        match self.samples[start..start + self.channels] {
            [grey, OPAQUE..=255] => Some(Colour([grey; 3])),
            [red, green, blue, OPAQUE..=255] => Some(Colour([red, green, blue])),
            _ => None,
        }
        .filter(|colour| !clear.contains(colour))
    }

    /// A warning about the first pixel that is only partly transparent.
    pub fn translucency(&self) -> Option<Diagnostic> {
        let mut alphas = self
            .samples
            .chunks(self.channels)
            .map(|pixel| pixel[self.channels - 1]);
        let index = alphas.position(|alpha| alpha != 0 && alpha != 255)? as i32;
        let place = self.place.pixel(index % self.width, index / self.width);
        let message = "a Game Boy cannot show partly transparent pixels: those under half opaque are left out, the others drawn in full";
        Some(
            Diagnostic::warning(place, message)
                .help("draw with a hard pencil, without anti-aliasing"),
        )
    }
}
