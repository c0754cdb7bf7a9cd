//! Gives each colour of a picture a shade of its own, by brightness.

use std::cmp::Reverse;

use crate::project::formats::picture::{KEY_COLOURS, Palette, Picture, Rgb};
use crate::project::{Context, Diagnostic, Place, Rect};

/// The shades stand for the brightnesses of even greys.
const SHADES: [u32; 4] = [255_000, 170_000, 85_000, 0];
/// The colours of GB Studio's palette, and even greys, always keep their shades.
const STANDARD: [[u32; 4]; 2] = [
    [0xe0f8cf, 0x86c06c, 0x306850, 0x071821],
    [0xffffff, 0xaaaaaa, 0x555555, 0x000000],
];
/// How many colours a histogram tells apart.
const MAX_COUNTED: usize = 32;

/// A histogram counts the colours in some parts of some pictures.
#[derive(Default)]
pub(super) struct Histogram {
    bins: Vec<Bin>,
}

struct Bin {
    colour: Rgb,
    pixels: usize,
    first: Place,
}

impl Histogram {
    pub fn add(&mut self, picture: &Picture, area: Rect, clear: &[Rgb]) {
        for y in area.y..area.y + area.h {
            for x in area.x..area.x + area.w {
                let Some(colour) = picture.colour(x, y, clear) else {
                    continue;
                };
                if let Some(bin) = self.bins.iter_mut().find(|bin| bin.colour == colour) {
                    bin.pixels += 1;
                } else if self.bins.len() == MAX_COUNTED {
                    return;
                } else {
                    self.bins.push(Bin {
                        colour,
                        pixels: 1,
                        first: picture.place_of(x, y),
                    });
                }
            }
        }
    }

    /// Returns the first pixel of each colour that passes a test.
    pub fn find(&self, test: impl Fn(Rgb) -> bool) -> impl Iterator<Item = (Rgb, &Place)> {
        let bins = self.bins.iter().filter(move |bin| test(bin.colour));
        bins.map(|bin| (bin.colour, &bin.first))
    }

    /// Warns of a colour that makes a sprite transparent, in a picture where it is drawn.
    pub fn warn_of_key_colours(&self, cx: &Context, help: &str) {
        for (colour, first) in self.find(|colour| KEY_COLOURS.contains(&colour)) {
            let message = format!("{colour} is transparent only in a sprite, and here it is drawn");
            cx.report(Diagnostic::warning(first.clone(), message).help(help));
        }
    }

    fn warn_of_near_colours(&self, cx: &Context) {
        for (index, first) in self.bins.iter().enumerate() {
            for second in self.bins[index + 1..]
                .iter()
                .filter(|bin| bin.colour.is_nearly(first.colour))
            {
                let (common, rare) = if first.pixels < second.pixels {
                    (second, first)
                } else {
                    (first, second)
                };
                let message = format!(
                    "{}, first seen here, looks the same as {}, but each gets a shade of its own",
                    rare.colour, common.colour
                );
                cx.report(
                    Diagnostic::warning(rare.first.clone(), message).help(format!(
                        "replace it with {}, or with a colour that differs more",
                        common.colour
                    )),
                );
            }
        }
    }

    pub fn background_palette(self, cx: &Context) -> Result<Palette, Diagnostic> {
        self.palette(cx, 4, "a background has four shades", "")
    }

    pub fn sprite_palette(self, cx: &Context) -> Result<Palette, Diagnostic> {
        let hint = "; if a colour is meant to be transparent, erase it or paint it #65ff00";
        self.palette(cx, 3, "a sprite has three shades", hint)
    }

    fn palette(
        mut self,
        cx: &Context,
        most: usize,
        rule: &str,
        hint: &str,
    ) -> Result<Palette, Diagnostic> {
        if self.bins.len() <= most {
            self.warn_of_near_colours(cx);
            return Ok(palette_for(
                cx,
                self.bins.iter().map(|bin| bin.colour).collect(),
            ));
        }
        // The rarest colour is the likeliest to be a slip.
        self.bins.sort_by_key(|bin| Reverse(bin.pixels));
        let stray = &self.bins[self.bins.len() - 1];
        let count = match self.bins.len() {
            MAX_COUNTED => format!("at least {MAX_COUNTED}"),
            count => count.to_string(),
        };
        let common: Vec<String> = self.bins[..most]
            .iter()
            .map(|bin| bin.colour.to_string())
            .collect();
        let message = format!(
            "{rule}, but there are {count} colours; the rarest is {}, first seen here",
            stray.colour
        );
        let or_colour = if cx.has_colour() {
            ""
        } else {
            "; or for a game in colour, set `colour = \"both\"`"
        };
        let help = format!("paint only with {}{hint}{or_colour}", common.join(", "));
        Err(Diagnostic::error(stray.first.clone(), message).help(help))
    }
}

/// Returns a known palette that has all of the colours, or else makes one. Brightness alone cannot
/// tell which shade a picture with fewer than four colours leaves out, but a known palette can.
fn palette_for(cx: &Context, colours: Vec<Rgb>) -> Palette {
    let mut seen = cx.palettes.borrow_mut();
    let standard = STANDARD.map(|colours| Palette(colours.map(|rgb| Some(rgb.into()))));
    let has_all = |palette: &&Palette| {
        colours
            .iter()
            .all(|&colour| palette.0.contains(&Some(colour)))
    };
    if let Some(palette) = standard.iter().chain(&*seen).find(has_all) {
        return palette.clone();
    }
    let palette = Palette::new(colours);
    if !palette.0.contains(&None) {
        seen.push(palette.clone());
    }
    palette
}

impl Palette {
    /// Of all ways to hand out shades in order of brightness, takes the closest to even greys.
    fn new(mut colours: Vec<Rgb>) -> Self {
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

    /// Returns a pixel's shade, unless it is transparent.
    pub fn shade(&self, colour: Option<Rgb>) -> Option<u8> {
        colour?;
        self.0
            .iter()
            .position(|&own| own == colour)
            .map(|shade| shade as u8)
    }
}
