//! Turns pictures into sprites and backgrounds.

use std::ops::Range;

use super::frames;
use super::shades::Histogram;
use super::table::Table;
use crate::project::formats::picture::{KEY_COLOURS, MAGENTA, Picture, Rgb};
use crate::project::geometry::points;
use crate::project::{Background, CELL, Context, Diagnostic, Place, Rect, Sprite, limits};

impl Sprite {
    /// Reads the PNG that `from` names. Without a `size`, frames are squares as high as the picture.
    pub fn read(
        cx: &Context,
        path: &str,
        size: Option<[usize; 2]>,
        from: &Place,
    ) -> Result<Self, Diagnostic> {
        let picture = cx.picture(path, from)?;
        let [width, height] = size.unwrap_or([picture.height as usize; 2]);
        let areas = frame_areas(&picture, width, height).map_err(|cause| {
            let whole = format!("{}x{}", picture.width, picture.height);
            Diagnostic::error(
                from.clone(),
                format!("`{path}` is {whole}, cut into frames of {width}x{height}: {cause}"),
            )
            .help("set `size = [width, height]` to the size of one frame")
        })?;
        let mut histogram = Histogram::default();
        histogram.add(&picture, picture.bounds(), &KEY_COLOURS);
        warn_of_near_keys(cx, &histogram);
        let palette = histogram.sprite_palette(cx)?;
        if size.is_none()
            && let Some([w, h]) = frames::likelier_size(&picture)
        {
            let message = format!(
                "`{path}` has no `size`, so it is cut into frames of {width}x{height}, but its drawings look {w}x{h}"
            );
            let help = format!(
                "add `size = [{w}, {h}]`, or `size = [{width}, {height}]` if that is meant"
            );
            cx.report(Diagnostic::warning(from.clone(), message).help(help));
        }
        let shades = |area| {
            points(area)
                .map(|(x, y)| palette.shade(picture.colour(x, y, &KEY_COLOURS)))
                .collect()
        };
        let mut frames: Vec<Vec<Option<u8>>> = areas.into_iter().map(shades).collect();
        let Some(last) = frames
            .iter()
            .rposition(|frame| frame.iter().any(Option::is_some))
        else {
            return Err(Diagnostic::error(
                picture.place.clone(),
                "the sprite is wholly transparent",
            )
            .help("draw it, and check that its layer was visible when it was exported"));
        };
        if picture.height as usize > height {
            // The last row of a sheet is seldom full.
            frames.truncate(last + 1);
        }
        Ok(Self {
            place: picture.place.clone(),
            width,
            height,
            frames,
        })
    }
}

fn warn_of_near_keys(cx: &Context, histogram: &Histogram) {
    for key in KEY_COLOURS {
        for (colour, first) in histogram.find(|colour| colour.is_nearly(key)) {
            let message = format!(
                "{colour} is drawn, though it looks the same as {key}, which is transparent"
            );
            cx.report(
                Diagnostic::warning(first.clone(), message)
                    .help(format!("erase it, or paint it {key}")),
            );
        }
    }
}

/// Warns of a sprite that still has the background that it was drawn on. A box of one shade, or one
/// with an outline, is taken to be meant.
pub(super) fn warn_if_opaque(cx: &Context, sprite: &Sprite) {
    let pixels = sprite.frames.concat();
    if pixels.contains(&None) || pixels.iter().all(|&shade| shade == pixels[0]) {
        return;
    }
    let Rect { w, h, .. } = sprite.bounds();
    let is_edge = |&(x, y): &(i32, i32)| x == 0 || y == 0 || x == w - 1 || y == h - 1;
    let is_outline = |(x, y)| sprite.shade(0, x, y) == pixels[0];
    let inner_corners = [(1, 1), (w - 2, 1), (1, h - 2), (w - 2, h - 2)];
    if points(sprite.bounds()).filter(is_edge).all(is_outline)
        && !inner_corners.into_iter().any(is_outline)
    {
        return;
    }
    let message =
        "the sprite has no transparent pixel, so it is a rectangle that hides the scenery";
    cx.report(
        Diagnostic::warning(sprite.place.clone(), message).help(
            "erase its background, or paint that #65ff00; if it is meant, give it an outline",
        ),
    );
}

fn frame_areas(picture: &Picture, width: usize, height: usize) -> Result<Vec<Rect>, String> {
    let side = limits::FRAME_SIDE;
    if !(1..=side).contains(&width) || !(1..=side).contains(&height) {
        return Err(format!("a frame is at most {side}x{side}"));
    }
    let (w, h) = (width as i32, height as i32);
    if picture.width % w != 0 || picture.height % h != 0 {
        return Err("they do not fill it evenly".into());
    }
    let grid = Rect {
        x: 0,
        y: 0,
        w: picture.width / w,
        h: picture.height / h,
    };
    if (grid.w * grid.h) as usize > limits::FRAMES {
        return Err(format!(
            "that makes {}, and the limit is {}",
            grid.w * grid.h,
            limits::FRAMES
        ));
    }
    Ok(points(grid)
        .map(|(x, y)| Rect {
            x: x * w,
            y: y * h,
            w,
            h,
        })
        .collect())
}

impl Background {
    /// Reads the PNG that `from` names.
    pub fn read(cx: &Context, path: &str, from: &Place) -> Result<Self, Diagnostic> {
        Self::shaded(cx, &*cx.picture(path, from)?, &[])
    }

    /// Reads a font, whose letters may have their unused columns marked in magenta. The second
    /// result has the columns that are left to each cell.
    pub(super) fn read_font(
        cx: &Context,
        path: &str,
        from: &Place,
    ) -> Result<(Self, Vec<Range<usize>>), Diagnostic> {
        let picture = cx.picture(path, from)?;
        let is_mark = |x, y| picture.colour(x, y, &[]) == Some(MAGENTA);
        // Marks fill whole columns of a cell. Any other magenta is the ink of the letters.
        let has_marks =
            points(picture.bounds()).all(|(x, y)| is_mark(x, y) == is_mark(x, y - y % CELL));
        let marked = has_marks
            .then(|| Self::shaded(cx, &picture, &[MAGENTA]))
            .transpose()?;
        let marked = marked.filter(|font| font.pixels.iter().any(|&shade| shade > 0));
        let cells = Rect {
            w: picture.width / CELL,
            h: picture.height / CELL,
            ..picture.bounds()
        };
        let columns_of = |(x, y)| {
            let is_used =
                |&column: &usize| marked.is_none() || !is_mark(x * CELL + column as i32, y * CELL);
            let ends = (0..8).find(is_used).zip((0..8).rfind(is_used));
            ends.map_or(0..0, |(first, last)| first..last + 1)
        };
        let columns = points(cells).map(columns_of).collect();
        let font = marked.map_or_else(|| Self::shaded(cx, &picture, &[]), Ok)?;
        Ok((font, columns))
    }

    /// Gives a picture its shades, in which the colours `clear` are transparent.
    fn shaded(cx: &Context, picture: &Picture, clear: &[Rgb]) -> Result<Self, Diagnostic> {
        let mut histogram = Histogram::default();
        histogram.add(picture, picture.bounds(), clear);
        histogram.warn_of_key_colours(cx, "erase it, or paint it in the colour that is meant");
        let palette = histogram.background_palette(cx)?;
        let shade = |(x, y)| palette.shade(picture.colour(x, y, clear)).unwrap_or(0);
        Ok(Self {
            place: picture.place.clone(),
            width: picture.width as usize,
            height: picture.height as usize,
            pixels: points(picture.bounds()).map(shade).collect(),
        })
    }
}

impl Table<'_> {
    /// Reads the sprite that `key` names, with frames of the size under `size_key`.
    pub fn sprite(&mut self, key: &'static str, size_key: &'static str) -> Option<Sprite> {
        let path = self.path(key);
        let size = self.pair(size_key, 1..=limits::FRAME_SIDE);
        if size.is_none() && self.has(size_key) {
            return None;
        }
        self.cx
            .ok(Sprite::read(self.cx, &path?, size, &self.place_of(key)))
    }

    /// Reads the whole picture that `key` names.
    pub fn background(&mut self, key: &'static str) -> Option<Background> {
        let path = self.path(key)?;
        self.cx
            .ok(Background::read(self.cx, &path, &self.place_of(key)))
    }
}
