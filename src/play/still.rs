//! One frame of either console, as tests keep and compare it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Colour, PALETTE};
use crate::machine::{ColourFrame, Frame, Machine, WIDTH, eight_bit};
use crate::project;

/// These characters stand for the shades, from lightest to darkest.
const SHADES: [char; 4] = ['.', '+', '*', '#'];
/// These stand for a Color's colours in the same way. A frame that has more goes on with U+0100.
const COLOURS: &str = ".,:;+=*abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Still {
    Shades(Box<Frame>),
    Colours(Box<ColourFrame>),
}

impl Still {
    pub(crate) fn of(machine: &Machine) -> Self {
        match machine.colour_frame() {
            Some(colours) => Self::Colours(Box::new(*colours)),
            None => Self::Shades(Box::new(*machine.frame())),
        }
    }

    pub(crate) fn pixels(&self) -> Vec<Colour> {
        match self {
            Self::Shades(shades) => shades.iter().map(|&it| PALETTE[usize::from(it)]).collect(),
            Self::Colours(colours) => colours.iter().map(|&it| eight_bit(it)).collect(),
        }
    }

    /// Writes it with a character for each pixel. A Color's is followed by a blank line, and then by
    /// a line for each character that gives its colour.
    pub(crate) fn text(&self) -> String {
        let lines = |pixels: Vec<char>| {
            Vec::from_iter(pixels.chunks(WIDTH).map(String::from_iter)).join("\n")
        };
        let pixels = match self {
            Self::Shades(shades) => {
                return lines(shades.iter().map(|&it| SHADES[usize::from(it)]).collect());
            }
            Self::Colours(pixels) => pixels.map(project::Colour),
        };
        let rank = |colour: &project::Colour| (Reverse(colour.brightness()), *colour);
        let ranks = Vec::from_iter(BTreeSet::from_iter(pixels.iter().map(rank)));
        let letters = Vec::from_iter(COLOURS.chars().chain('\u{100}'..).take(ranks.len()));
        let letter = |colour| letters[ranks.binary_search(&rank(colour)).expect("it is listed")];
        let key = letters
            .iter()
            .zip(&ranks)
            .map(|(letter, (_, colour))| format!("\n{letter} {colour}"));
        lines(pixels.iter().map(letter).collect()) + "\n" + &String::from_iter(key)
    }
}
