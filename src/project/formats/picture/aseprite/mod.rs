//! Decodes an Aseprite file into a neutral picture with a timeline.
//!
//! [`parse`] gives a [`document`] that only borrows the file's pixels. [`plan`] works out what each
//! frame draws and holds that against the limits. Only then does [`paint`] inflate anything.

mod blend;
mod document;
mod fault;
mod fields;
mod paint;
mod parse;
mod plan;
#[cfg(test)]
pub(super) mod tests;

use self::fault::Fault;
use super::{Frames, Picture, check_size};
use crate::project::{Diagnostic, Place, fold};

pub(in crate::project::formats) fn has_extension(path: &str) -> bool {
    matches!(fold(path).rsplit_once('.'), Some((_, "ase" | "aseprite")))
}

/// Decodes the `wanted` frames, if they fit in the `room` pixels that the project may still hold.
pub(in crate::project::formats) fn decode(
    path: &str,
    bytes: &[u8],
    wanted: Frames,
    room: usize,
) -> Result<Picture, Diagnostic> {
    let place = Place::file(path);
    let refuse = |fault: Fault| fault.error(&place);
    let mut document = parse::document(bytes).map_err(refuse)?;
    let mut doubts = std::mem::take(&mut document.doubts);
    let (width, height, saved) = (document.width, document.height, document.frames.len());
    let count = if wanted == Frames::All { saved } else { 1 };
    if count < saved {
        doubts.push(Fault::new(
            format!("the file has {saved} frames, and as a still picture only frame 1 is read"),
            "delete the other frames, or save that one as a file of its own",
        ));
    }
    let size = match count {
        1 => format!("{width}x{height}"),
        _ => format!("{count} frames of {width}x{height}"),
    };
    let pixels = width as u64 * height as u64 * count as u64;
    check_size(&place, &size, pixels, room)?;
    let plan = plan::plan(&document, count).map_err(refuse)?;
    let (samples, stray_index) = paint::paint(&document, &plan).map_err(refuse)?;
    let mut picture = Picture {
        place: place.clone(),
        width,
        height: height * count as i32,
        timeline: (wanted == Frames::All).then_some(document.timeline),
        samples,
        channels: 4,
        palette: Vec::new(),
        warnings: Vec::new(),
    };
    let doubts = doubts.into_iter().chain(stray_index);
    picture.warnings = (doubts.map(|doubt| doubt.warning(&place)))
        .chain(picture.translucency())
        .collect();
    Ok(picture)
}
