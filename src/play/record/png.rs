//! Writes frames as PNG files, and reads them back.

use std::io::{self, Write};
use std::path::Path;

use crate::machine::{ColourFrame, Frame, HEIGHT, WIDTH};
use crate::play::{Colour, Error, Still, paint};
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

pub(crate) fn write_still(still: &Still, out: impl Write) -> io::Result<()> {
    write_colours(&still.pixels(), WIDTH, out)
}

fn write_colours(pixels: &[Colour], width: usize, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// Reads a frame to compare with `like`. It is read as any picture is, so it may have been through a
/// PNG optimiser.
pub(crate) fn read_png(path: &Path, like: &Still) -> Result<Still, Error> {
    let files = Files::folder(path.parent().unwrap_or(Path::new("")));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let refuse = |fault: Diagnostic| Error::Files(fault.into());
    let place = Place::file(&name);
    let cx = match like {
        Still::Shades(_) => Context::new(&files),
        Still::Colours(_) => Context::in_colour(&files),
    };
    let Background {
        width,
        height,
        pixels,
        colours,
        ..
    } = Background::read(&cx, &name, &place).map_err(refuse)?;
    let colours = Vec::from_iter(colours.iter().map(|it| it.unwrap_or_default().0));
    let still = match like {
        Still::Shades(_) => pixels.try_into().ok().map(Still::Shades),
        Still::Colours(_) => colours.try_into().ok().map(Still::Colours),
    };
    (still.filter(|_| width == WIDTH)).ok_or_else(|| {
        let message = format!("the picture is {width}x{height}, and a frame is {WIDTH}x{HEIGHT}");
        refuse(Diagnostic::error(place, message))
    })
}

/// Writes a PNG, enlarged, of the old frame, the new one, and the new one faded with the changed
/// pixels in red.
pub(crate) fn write_difference(old: &Still, new: &Still, out: impl Write) -> io::Result<()> {
    let (old, new) = (old.pixels(), new.pixels());
    let pixel = |x: usize, y: usize| {
        let (panel, x) = (x / (WIDTH + GAP), x % (WIDTH + GAP));
        let at = y * WIDTH + x;
        match panel {
            _ if x >= WIDTH => [0xff; 3],
            0 => old[at],
            1 => new[at],
            _ if old[at] != new[at] => CHANGED,
            _ => new[at].map(|part| 0xc0 + part / 4),
        }
    };
    let width = (3 * WIDTH + 2 * GAP) * DIFFERENCE_SCALE;
    let pixels: Vec<_> = (0..width * HEIGHT * DIFFERENCE_SCALE)
        .map(|at| pixel(at % width / DIFFERENCE_SCALE, at / width / DIFFERENCE_SCALE))
        .collect();
    write_colours(&pixels, width, out)
}
