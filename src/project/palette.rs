//! Gives each colour of a picture a shade of its own, by brightness.

use std::cell::RefCell;
use std::cmp::Reverse;

use super::picture::{Colour, Picture};
use super::{Diagnostic, Place, Rect};

/// The brightness that each shade stands for: even greys.
const SHADES: [u32; 4] = [255_000, 170_000, 85_000, 0];
/// Palettes whose colours always keep their shades: GB Studio's, and even greys.
const STANDARD: [[u32; 4]; 2] = [
    [0xe0f8cf, 0x86c06c, 0x306850, 0x071821],
    [0xffffff, 0xaaaaaa, 0x555555, 0x000000],
];
/// How many colours a census tells apart.
const MAX_COUNTED: usize = 32;

/// The colours in some parts of some pictures.
#[derive(Default)]
pub(super) struct Census {
    found: Vec<Found>,
}

struct Found {
    colour: Colour,
    pixels: usize,
    first: Place,
}

impl Census {
    pub fn add(&mut self, picture: &Picture, area: Rect, clear: &[Colour]) {
        for y in area.y..area.y + area.h {
            for x in area.x..area.x + area.w {
                let Some(colour) = picture.colour(x, y, clear) else {
                    continue;
                };
                if let Some(found) = self.found.iter_mut().find(|found| found.colour == colour) {
                    found.pixels += 1;
                } else if self.found.len() == MAX_COUNTED {
                    return;
                } else {
                    self.found.push(Found {
                        colour,
                        pixels: 1,
                        first: picture.place.pixel(x, y),
                    });
                }
            }
        }
    }

    pub fn background_palette(self, known: &KnownPalettes) -> Result<Palette, Diagnostic> {
        self.palette(known, 4, "a background has four shades", "")
    }

    pub fn sprite_palette(self, known: &KnownPalettes) -> Result<Palette, Diagnostic> {
        let hint = "; if a colour is meant to be transparent, erase it or paint it #65ff00";
        self.palette(known, 3, "a sprite has three shades", hint)
    }

    fn palette(
        mut self,
        known: &KnownPalettes,
        most: usize,
        rule: &str,
        hint: &str,
    ) -> Result<Palette, Diagnostic> {
        if self.found.len() <= most {
            return Ok(known.palette_for(self.found.iter().map(|found| found.colour).collect()));
        }
        // The rarest colour is the likeliest to be a slip.
        self.found.sort_by_key(|found| Reverse(found.pixels));
        let stray = &self.found[self.found.len() - 1];
        let count = match self.found.len() {
            MAX_COUNTED => format!("at least {MAX_COUNTED}"),
            count => count.to_string(),
        };
        let common: Vec<String> = self.found[..most]
            .iter()
            .map(|found| found.colour.to_string())
            .collect();
        let message = format!(
            "{rule}, but there are {count} colours; the rarest is {}, first seen here",
            stray.colour
        );
        Err(Diagnostic::error(stray.first.clone(), message)
            .help(format!("paint only with {}{hint}", common.join(", "))))
    }
}

/// The four-colour palettes seen so far. Brightness alone cannot tell which shade a picture with
/// fewer colours leaves out, but a palette that has all of its colours can.
pub(super) struct KnownPalettes(RefCell<Vec<Palette>>);

impl Default for KnownPalettes {
    fn default() -> Self {
        let palette = |colours: [u32; 4]| Palette(colours.map(|rgb| Some(Colour::from(rgb))));
        Self(RefCell::new(STANDARD.map(palette).into()))
    }
}

impl KnownPalettes {
    fn palette_for(&self, colours: Vec<Colour>) -> Palette {
        let mut known = self.0.borrow_mut();
        let has_all = |palette: &&Palette| {
            colours
                .iter()
                .all(|&colour| palette.0.contains(&Some(colour)))
        };
        if let Some(palette) = known.iter().find(has_all) {
            return palette.clone();
        }
        let palette = Palette::new(colours);
        if !palette.0.contains(&None) {
            known.push(palette.clone());
        }
        palette
    }
}

/// Up to four colours, each with a different shade.
#[derive(Clone, Debug, Default)]
pub(super) struct Palette([Option<Colour>; 4]);

impl Palette {
    /// Of all ways to hand out shades in order of brightness, takes the closest to even greys.
    fn new(mut colours: Vec<Colour>) -> Self {
        colours.sort_by_key(|&colour| Reverse((colour.brightness(), colour)));
        let hand_out = |shades: u8| {
            let mut next = colours.iter().copied();
            Self(std::array::from_fn(|shade| {
                if shades >> shade & 1 == 1 {
                    next.next()
                } else {
                    None
                }
            }))
        };
        (0..16u8)
            .filter(|shades| shades.count_ones() as usize == colours.len())
            .map(hand_out)
            .min_by_key(Self::error)
            .unwrap_or_default()
    }

    fn error(&self) -> u64 {
        let pairs = self.0.iter().zip(SHADES);
        pairs
            .filter_map(|(colour, ideal)| {
                Some(u64::from((*colour)?.brightness().abs_diff(ideal)).pow(2))
            })
            .sum()
    }

    /// A pixel's shade, unless it is transparent.
    pub fn shade(&self, colour: Option<Colour>) -> Option<u8> {
        colour?;
        self.0
            .iter()
            .position(|&own| own == colour)
            .map(|shade| shade as u8)
    }
}
