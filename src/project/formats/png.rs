//! Decodes a PNG of any type into a neutral picture.

use std::io::Cursor;

use super::picture::Picture;
use crate::project::{Diagnostic, Place, limits};

/// Decodes the picture, if it fits in the `room` pixels that the project may still hold.
pub(super) fn decode(path: &str, bytes: &[u8], room: usize) -> Result<Picture, Diagnostic> {
    let place = Place::file(path);
    let refuse = |message: String| Diagnostic::error(place.clone(), message);
    if !bytes.starts_with(b"\x89PNG") {
        return Err(refuse("this is not a PNG".into()).help("export the picture as a PNG"));
    }
    let damaged = |error: png::DecodingError| {
        refuse(format!("the PNG is damaged or cut short: {error}")).help("export it again")
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(
        png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
    );
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > limits::PICTURE_PIXELS as u64 {
        let most = limits::PICTURE_PIXELS;
        return Err(refuse(format!(
            "the picture is {width}x{height}, and the limit is {most} pixels"
        ))
        .help("crop it or split it"));
    }
    if pixels > room as u64 {
        let most = limits::PROJECT_PIXELS;
        return Err(refuse(format!(
            "with this one, the project's pictures pass the limit of {most} pixels"
        ))
        .help("crop the largest ones"));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; pixels as usize * channels];
    reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(Picture {
        place,
        width: width as i32,
        height: height as i32,
        samples,
        channels,
    })
}
