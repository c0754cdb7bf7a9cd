//! Turns a picture's pixels into dots. One that has more colours than shades has to share them.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::project::formats::picture::{Palette, Picture, Rgb};
use crate::project::geometry::points;
use crate::project::{Colour, Context, Dot, Rect};

/// Two neighbours that get one shade are as bad as so many pixels that are a shade off.
const LOST_EDGE: f64 = 1.5;
/// It is worse still if the darker of the two gets the lighter shade, which makes a negative.
const REVERSED_EDGE: f64 = 2.0 * LOST_EDGE;
/// The top of a tile may meet the backdrop. The hero may stand there, so each pixel counts as so many edges.
const SKYLINE: u32 = 3;
const ROUNDS: usize = 8;
/// Brightness is stretched only so far, as if all art had one colour this dark and one this light.
/// So a pale sky alone gets no black.
const DARK_AND_LIGHT: [u32; 2] = [10_000, 16_000];
/// No colour is moved further than this many shades to keep an edge.
const FURTHEST: f64 = 1.5;
/// Colours that differ by no more than this in any part are steps of a gradient, and make no edge.
const GRADIENT_STEP: u8 = 2;

#[derive(Clone)]
pub(super) enum Inks {
    /// Each colour has a shade of its own. The game may have no use for the colours.
    Few { palette: Palette, has_colour: bool },
    Many {
        shades: Rc<HashMap<Colour, u8>>,
        has_colour: bool,
    },
}

impl Inks {
    pub fn few(cx: &Context, palette: Palette) -> Self {
        Self::Few {
            palette,
            has_colour: cx.has_colour(),
        }
    }

    /// Keeps only the shades, in a game with no colour.
    pub fn in_game(mut self, cx: &Context) -> Self {
        let (Self::Few { has_colour, .. } | Self::Many { has_colour, .. }) = &mut self;
        *has_colour = cx.has_colour();
        self
    }

    pub fn are_few(&self) -> bool {
        matches!(self, Self::Few { .. })
    }

    /// Returns `None` for a pixel that is transparent, or of a colour that was not counted.
    pub fn dot(&self, pixel: Option<Rgb>) -> Option<Dot> {
        let colour = Colour::from(pixel?);
        Some(match self {
            Self::Few {
                palette,
                has_colour,
            } => Dot {
                shade: palette.shade(pixel)?,
                colour: if *has_colour { colour } else { Colour::BLACK },
            },
            Self::Many { shades, has_colour } => Dot {
                shade: *shades.get(&colour)?,
                colour: if *has_colour { colour } else { Colour::BLACK },
            },
        })
    }
}

/// A census counts the colours of some pictures, and how often two of them are neighbours.
#[derive(Default)]
pub(super) struct Census {
    pixels: BTreeMap<Colour, u32>,
    edges: BTreeMap<Colour, BTreeMap<Colour, u32>>,
    /// This shows where the pictures are transparent.
    backdrop: Option<Colour>,
}

impl Census {
    pub fn over(backdrop: Option<Colour>) -> Self {
        Self {
            pixels: backdrop.map(|it| (it, 1)).into_iter().collect(),
            backdrop,
            ..Self::default()
        }
    }

    pub fn add(&mut self, picture: &Picture, area: Rect, clear: &[Rgb]) {
        let backdrop = self.backdrop;
        let at = |x, y| {
            let is_inside = x < area.x + area.w && y < area.y + area.h;
            is_inside.then(|| picture.colour(x, y, clear).map(Colour::from).or(backdrop))?
        };
        for (x, y) in points(area) {
            let Some(own) = at(x, y) else { continue };
            *self.pixels.entry(own).or_default() += 1;
            let above = backdrop.filter(|_| y == area.y);
            for (other, count) in [(at(x + 1, y), 1), (at(x, y + 1), 1), (above, SKYLINE)] {
                let Some(other) = other.filter(|&it| is_edge(own, it)) else {
                    continue;
                };
                for (from, to) in [(own, other), (other, own)] {
                    *self.edges.entry(from).or_default().entry(to).or_default() += count;
                }
            }
        }
    }

    /// Gives each colour one of `shades`. They follow its brightness, stretched to the full range,
    /// except where that would lose an edge between two colours.
    pub fn inks(&self, shades: &[u8]) -> Inks {
        let brightnesses = || {
            self.pixels
                .keys()
                .map(|colour| colour.brightness())
                .chain(DARK_AND_LIGHT)
        };
        let (darkest, lightest) = (
            brightnesses().min().unwrap_or(0),
            brightnesses().max().unwrap_or(0),
        );
        let ideal = |colour: Colour| {
            3.0 * f64::from(lightest - colour.brightness()) / f64::from(lightest - darkest)
        };
        let mut chosen = HashMap::<Colour, u8>::new();
        let mut by_use = Vec::from_iter(&self.pixels);
        by_use.sort_by_key(|&(_, pixels)| std::cmp::Reverse(pixels));
        for (&colour, &pixels) in std::iter::repeat_n(by_use, ROUNDS).flatten() {
            let (mut lost, mut reversed) = ([0; 4], [0; 4]);
            for (other, edges) in self.edges.get(&colour).into_iter().flatten() {
                let Some(shade) = chosen.get(other).copied().map(usize::from) else {
                    continue;
                };
                lost[shade] += edges;
                let beyond = match colour.brightness() < other.brightness() {
                    true => 0..shade,
                    false => shade + 1..4,
                };
                reversed[beyond].iter_mut().for_each(|it| *it += edges);
            }
            let cost = |shade: u8| {
                f64::from(pixels) * (ideal(colour) - f64::from(shade)).powi(2)
                    + LOST_EDGE * f64::from(lost[usize::from(shade)])
                    + REVERSED_EDGE * f64::from(reversed[usize::from(shade)])
            };
            let best = shades
                .iter()
                .copied()
                .filter(|&shade| (ideal(colour) - f64::from(shade)).abs() <= FURTHEST)
                .min_by(|&one, &other| cost(one).total_cmp(&cost(other)));
            chosen.insert(colour, best.expect("at most one shade is left out"));
        }
        Inks::Many {
            shades: Rc::new(chosen),
            has_colour: true,
        }
    }
}

fn is_edge(one: Colour, other: Colour) -> bool {
    std::iter::zip(one.parts(), other.parts())
        .any(|(one, other)| one.abs_diff(other) > GRADIENT_STEP)
}
