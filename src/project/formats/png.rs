//! Decodes a PNG of any type into a neutral picture.

use std::io::Cursor;

use super::foreign;
use super::picture::{Picture, check_size};
use crate::project::{Diagnostic, Place};

pub(super) fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// Decodes the picture, if it fits in the `room` pixels that the project may still hold.
pub(super) fn decode(path: &str, bytes: &[u8], room: usize) -> Result<Picture, Diagnostic> {
    let place = Place::file(path);
    let refuse = |message: String| Diagnostic::error(place.clone(), message);
    if !has_signature(bytes) {
        let message = match foreign::by_extension(path).filter(|&format| format != foreign::PICTURE)
        {
            Some(format) => format!("this is not a PNG but {format}, which Toehold does not read"),
            None => "this is not a PNG".into(),
        };
        return Err(refuse(message).help("export the picture as a PNG"));
    }
    let damaged = |error: png::DecodingError| {
        refuse(format!("the PNG is damaged or cut short: {error}")).help("export it again")
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let ((width, height), is_indexed) =
        (header.size(), header.color_type == png::ColorType::Indexed);
    // Indices are kept as they are, in a quarter of the memory that their colours would take.
    if !is_indexed {
        decoder.set_transformations(
            png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
        );
    }
    let pixels = u64::from(width) * u64::from(height);
    check_size(&place, &format!("{width}x{height}"), pixels, room)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; pixels as usize * channels];
    let row_bytes = reader.next_frame(&mut samples).map_err(damaged)?.line_size;
    let info = reader.info();
    let (mut palette, mut stray_index) = (Vec::new(), None);
    if is_indexed {
        unpack(&mut samples, row_bytes, info);
        palette = palette_of(info).ok_or_else(|| {
            refuse("the PNG is damaged: it has no palette".into()).help("export it again")
        })?;
        stray_index = find_stray(&samples, palette.len(), width as usize, &place);
        palette.resize(256, [0, 0, 0, 0xFF]);
    }
    let animation = (info
        .animation_control
        .filter(|animation| animation.num_frames > 1))
    .map(|animation| {
        let message = format!(
            "the PNG is an animation of {} frames, and only its first picture is read",
            animation.num_frames
        );
        Diagnostic::warning(place.clone(), message)
            .help("export it as a sprite sheet, with the frames side by side")
    });
    let mut picture = Picture {
        place,
        width: width as i32,
        height: height as i32,
        timeline: None,
        samples,
        channels,
        palette,
        warnings: Vec::new(),
    };
    picture.warnings = [picture.translucency(), stray_index, animation]
        .into_iter()
        .flatten()
        .collect();
    Ok(picture)
}

/// Gives each index a byte. It works from the end, so that none is overwritten before it is read.
fn unpack(samples: &mut [u8], row_bytes: usize, info: &png::Info) {
    let (bits, width) = (info.bit_depth as usize, info.width as usize);
    if bits < 8 {
        for at in (0..samples.len()).rev() {
            let (row, bit) = (at / width * row_bytes, at % width * bits);
            samples[at] = samples[row + bit / 8] << (bit % 8) >> (8 - bits);
        }
    }
}

fn palette_of(info: &png::Info) -> Option<Vec<[u8; 4]>> {
    let alphas = info.trns.as_deref().unwrap_or_default().iter().copied();
    let colours = info.palette.as_ref()?.as_chunks().0.iter();
    let entry = |(&[red, green, blue], alpha): (&[u8; 3], u8)| [red, green, blue, alpha];
    Some(
        colours
            .zip(alphas.chain(std::iter::repeat(0xFF)))
            .map(entry)
            .collect(),
    )
}

/// Returns a warning about the first pixel whose index is past the end of the palette.
fn find_stray(indices: &[u8], colours: usize, width: usize, file: &Place) -> Option<Diagnostic> {
    let at = (indices.iter()).position(|&index| usize::from(index) >= colours)?;
    let (x, y, index) = (at % width, at / width, indices[at]);
    let message = format!(
        "the pixel has index {index}, and the palette has only {colours} colours, so it is drawn black"
    );
    Some(
        Diagnostic::warning(file.pixel(x as i32, y as i32), message)
            .help("paint over it, or add the colour to the palette"),
    )
}
