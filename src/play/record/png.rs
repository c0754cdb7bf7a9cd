//! Writes frames as PNG files, and reads them back.

use std::io::{self, Write};
use std::path::Path;

use crate::machine::{ColourFrame, Frame, HEIGHT, WIDTH};
use crate::play::{Colour, Error, PALETTE, paint};
use crate::project::{Background, Context, Diagnostic, Files, Place};

const DIFFERENCE_SCALE: usize = 3;
const GAP: usize = 4;
const CHANGED: Colour = [0xff, 0x20, 0x40];

/// `colours` is the console's own picture if it is a Color.
pub(crate) fn write_png(
    frame: &Frame,
    colours: Option<&ColourFrame>,
    out: impl Write,
) -> io::Result<()> {
    write_colours(&paint(frame, colours), WIDTH, out)
}

fn write_colours(pixels: &[Colour], width: usize, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// Reads a frame as any picture is read, so that it may have been through a PNG optimiser.
pub(crate) fn read_png(path: &Path) -> Result<Frame, Error> {
    let files = Files::folder(path.parent().unwrap_or(Path::new("")));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let refuse = |fault: Diagnostic| Error::Files(fault.into());
    let place = Place::file(&name);
    let Background {
        width,
        height,
        pixels,
        ..
    } = Background::read(&Context::new(&files), &name, &place).map_err(refuse)?;
    (pixels.try_into().ok().filter(|_| width == WIDTH)).ok_or_else(|| {
        let message = format!("the picture is {width}x{height}, and a frame is {WIDTH}x{HEIGHT}");
        refuse(Diagnostic::error(place, message))
    })
}

/// Writes a PNG, enlarged, of the old frame, the new one, and the new one faded with the changed
/// pixels in red.
pub(crate) fn write_difference(old: &Frame, new: &Frame, out: impl Write) -> io::Result<()> {
    let colour = |frame: &Frame, at: usize| PALETTE[usize::from(frame[at])];
    let pixel = |x: usize, y: usize| {
        let (panel, x) = (x / (WIDTH + GAP), x % (WIDTH + GAP));
        let at = y * WIDTH + x;
        match panel {
            _ if x >= WIDTH => [0xff; 3],
            0 => colour(old, at),
            1 => colour(new, at),
            _ if old[at] != new[at] => CHANGED,
            _ => colour(new, at).map(|part| 0xc0 + part / 4),
        }
    };
    let width = (3 * WIDTH + 2 * GAP) * DIFFERENCE_SCALE;
    let pixels: Vec<_> = (0..width * HEIGHT * DIFFERENCE_SCALE)
        .map(|at| pixel(at % width / DIFFERENCE_SCALE, at / width / DIFFERENCE_SCALE))
        .collect();
    write_colours(&pixels, width, out)
}
