//! The colours of the four shades and of the host's inks.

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
