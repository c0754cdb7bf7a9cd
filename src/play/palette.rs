//! The colours of the four shades, of a Color's pixels and of the host's inks.

use std::ffi::CStr;

use crate::machine::{ColourFrame, Frame, HEIGHT, WIDTH, eight_bit};

/// A colour has red, green and blue, in that order.
pub(crate) type Colour = [u8; 3];

/// The default palette runs from lightest to darkest. Each colour survives RGB565, so a frontend's
/// screenshot equals our PNG.
pub(crate) const PALETTE: [Colour; 4] = [
    [0xe7, 0xf7, 0xd6],
    [0x8c, 0xbe, 0x73],
    [0x31, 0x69, 0x52],
    [0x08, 0x18, 0x21],
];

/// A player can choose among these. The first is the default.
pub(crate) const PALETTES: [(&CStr, [Colour; 4]); 5] = [
    (c"Green", PALETTE),
    (c"Grey", colours([0xffffff, 0xadaaad, 0x525552, 0x000000])),
    (
        c"Pea soup",
        colours([0x9cba10, 0x739629, 0x396531, 0x103810]),
    ),
    (c"Pocket", colours([0xc6cba5, 0x8c926b, 0x4a5139, 0x181c18])),
    (c"Amber", colours([0xffefce, 0xdea25a, 0x944921, 0x291010])),
];

const fn colours(words: [u32; 4]) -> [Colour; 4] {
    const fn colour(word: u32) -> Colour {
        [(word >> 16) as u8, (word >> 8) as u8, word as u8]
    }
    let [lightest, light, dark, darkest] = words;
    [
        colour(lightest),
        colour(light),
        colour(dark),
        colour(darkest),
    ]
}

/// The host draws over the game in these inks. A picture's pixel is a shade or an ink.
#[derive(Clone, Copy)]
pub(crate) enum Ink {
    Purple = 4,
    Orange,
    Blue,
    Red,
    Black,
    White,
}

/// This table gives the colour for each value of a pixel.
pub(crate) type Colours = [Colour; Ink::White as usize + 1];

/// These are the colours with the default palette.
pub(crate) const COLOURS: Colours = with_inks(PALETTE);

pub(crate) const fn with_inks([lightest, light, dark, darkest]: [Colour; 4]) -> Colours {
    [
        lightest,
        light,
        dark,
        darkest,
        [0xa5, 0x20, 0xf7],
        [0xff, 0x8a, 0x00],
        [0x00, 0x61, 0xff],
        [0xe7, 0x10, 0x21],
        [0x00; 3],
        [0xff; 3],
    ]
}

/// Gives a Color's pixel as its own screen shows it: paler, as its three parts bleed into each other.
#[inline]
pub(crate) fn corrected(pixel: u16) -> Colour {
    let [red, green, blue] = eight_bit(pixel).map(u16::from);
    [
        13 * red + 2 * green + blue,
        12 * green + 4 * blue,
        3 * red + 2 * green + 11 * blue,
    ]
    .map(|sum| (sum / 16) as u8)
}

/// Colours a picture. If the console is a Color, its frame shows wherever the picture has no ink.
pub(crate) fn paint(picture: &Frame, colours: Option<&ColourFrame>) -> [Colour; WIDTH * HEIGHT] {
    std::array::from_fn(|at| match (picture[at], colours) {
        (..4, Some(colours)) => eight_bit(colours[at]),
        (pixel, _) => COLOURS[usize::from(pixel)],
    })
}
