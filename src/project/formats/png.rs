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
    let mut decoder = decoder(bytes);
    decoder.set_transformations(
        png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
    );
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let pixels = u64::from(width) * u64::from(height);
    check_size(&place, &format!("{width}x{height}"), pixels, room)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; pixels as usize * channels];
    reader.next_frame(&mut samples).map_err(damaged)?;
    let info = reader.info();
    let stray_index = stray_index(bytes, info, &place);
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
        warnings: Vec::new(),
    };
    picture.warnings = [picture.translucency(), stray_index, animation]
        .into_iter()
        .flatten()
        .collect();
    Ok(picture)
}

/// Returns a warning about the first pixel whose index is past the end of the palette. The decoder
/// makes such a pixel black, so this decodes the indices themselves.
fn stray_index(bytes: &[u8], info: &png::Info, file: &Place) -> Option<Diagnostic> {
    let (colours, bits) = (info.palette.as_ref()?.len() / 3, info.bit_depth as usize);
    if info.color_type != png::ColorType::Indexed || colours >= 1 << bits {
        return None;
    }
    let mut reader = decoder(bytes).read_info().ok()?;
    let mut rows = vec![0; reader.output_buffer_size()?];
    let row_bytes = reader.next_frame(&mut rows).ok()?.line_size;
    let (x, y, index) = rows.chunks(row_bytes).enumerate().find_map(|(y, row)| {
        let index_at = |x: usize| usize::from(row[x * bits / 8] << (x * bits % 8) >> (8 - bits));
        let x = (0..info.width as usize).find(|&x| index_at(x) >= colours)?;
        Some((x, y, index_at(x)))
    })?;
    let message = format!(
        "the pixel has index {index}, and the palette has only {colours} colours, so it is drawn black"
    );
    Some(
        Diagnostic::warning(file.pixel(x as i32, y as i32), message)
            .help("paint over it, or add the colour to the palette"),
    )
}

fn decoder(bytes: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}
