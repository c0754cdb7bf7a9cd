//! Makes an image layer of a level's background image.

use std::rc::Rc;

use super::json;
use super::schema::{Level, Placement};
use crate::project::formats::map::{Layer, LayerContent};
use crate::project::formats::picture::{Picture, SubImage};
use crate::project::geometry::points;
use crate::project::paths::resolve;
use crate::project::{Context, Diagnostic, Place, Properties, Rect, limits};

pub(super) fn read(
    cx: &Context,
    place: &Place,
    level: &Level,
) -> Result<Option<Layer>, Diagnostic> {
    let Some(path) = &level.bg_rel_path else {
        return Ok(None);
    };
    let place = place.part("background image".into());
    let picture = cx.picture(&resolve(&place.file, path), &place)?;
    let stale = || {
        Diagnostic::error(
            place.clone(),
            format!("`{path}` is not the size that it was when the level was saved"),
        )
        .help("open the project in LDtk, and save it again")
    };
    let placement = level.bg_placement.as_deref().ok_or_else(stale)?;
    let [x, y] = placement.top_left_px.map(|at| at.round() as i32);
    let [x, y] = json::near(&place, [x, y], "its position")?;
    let [left, top, w, h] =
        (placement.crop_rect).map(|at| at.clamp(-1.0, limits::DISTANCE.into()) as i32);
    let area = Rect {
        x: left,
        y: top,
        w,
        h,
    };
    if w < 1 || h < 1 || !picture.bounds().holds(area) {
        return Err(stale());
    }
    let (picture, area) = match placement.scale {
        [1.0, 1.0] => (picture, area),
        _ => {
            let scaled = scaled(&picture, placement, level);
            let area = scaled.bounds();
            (Rc::new(scaled), area)
        }
    };
    let image = SubImage {
        picture,
        area,
        clear: None,
    };
    let repeats = level.bg_mode.as_deref() == Some("Repeat");
    Ok(Some(Layer {
        name: "background image".into(),
        properties: Properties::empty(place.clone()),
        place,
        offset: (x, y),
        parallax: [1.0; 2],
        content: LayerContent::Image(image, (repeats, repeats)),
    }))
}

/// Scales the part of a picture that is shown. Each pixel is the nearest one, so no colour is added.
fn scaled(picture: &Picture, placement: &Placement, level: &Level) -> Picture {
    let (crop, scale) = (placement.crop_rect, placement.scale);
    let side = |axis: usize, most| ((crop[2 + axis] * scale[axis]).round() as i32).clamp(1, most);
    let (w, h) = (side(0, level.px_wid), side(1, level.px_hei));
    let source = |axis: usize, at: i32, side: i32| {
        ((crop[axis] + (f64::from(at) + 0.5) / scale[axis]) as i32).clamp(0, side - 1)
    };
    let mut samples = Vec::with_capacity((w * h) as usize * picture.channels);
    for (x, y) in points(Rect { x: 0, y: 0, w, h }) {
        let pixel = source(1, y, picture.height) * picture.width + source(0, x, picture.width);
        let rest = &picture.samples[pixel as usize * picture.channels..];
        samples.extend_from_slice(&rest[..picture.channels]);
    }
    Picture {
        palette: picture.palette.clone(),
        ..made_of(picture.place.clone(), [w, h], samples, picture.channels)
    }
}

/// Makes a picture that no file holds.
pub(super) fn made_of(
    place: Place,
    [width, height]: [i32; 2],
    samples: Vec<u8>,
    channels: usize,
) -> Picture {
    Picture {
        place,
        width,
        height,
        samples,
        channels,
        timeline: None,
        palette: Vec::new(),
        warnings: Vec::new(),
    }
}
