//! The colours of the four shades and of the host's inks, and frames as PNG files.

use std::io::{self, Write};

use crate::machine::{Frame, WIDTH};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// Lightest first. Each colour survives RGB565, so a frontend's screenshot equals our PNG.
pub(crate) const PALETTE: [Colour; 4] = [
    [0xe7, 0xf7, 0xd6],
    [0x8c, 0xbe, 0x73],
    [0x31, 0x69, 0x52],
    [0x08, 0x18, 0x21],
];

/// What the host draws in. A picture's pixel is a shade or one of these.
#[derive(Clone, Copy)]
pub(crate) enum Ink {
    Purple = 4,
    Orange,
    Blue,
    Red,
    Black,
    White,
}

/// The colour of each value of a pixel.
pub(crate) type Colours = [Colour; Ink::White as usize + 1];

/// With the default palette.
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

pub(crate) fn write_png(frame: &Frame, out: impl Write) -> io::Result<()> {
    let pixels = frame.map(|pixel| COLOURS[usize::from(pixel)]);
    write_colours(&pixels, WIDTH, out)
}

pub(crate) fn write_colours(pixels: &[Colour], width: usize, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}
