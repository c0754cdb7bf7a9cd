//! Turns pictures into sprites and backgrounds.

use super::shades::Histogram;
use super::table::Table;
use crate::project::formats::picture::{Picture, Rgb};
use crate::project::geometry::points;
use crate::project::{Background, Context, Diagnostic, Place, Rect, Sprite, limits};

/// These colours stand for transparency in a sprite.
const KEY_COLOURS: [Rgb; 2] = [Rgb([0x65, 0xff, 0x00]), Rgb([0xff, 0x00, 0xff])];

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
        let palette = histogram.sprite_palette(cx)?;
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
        let picture = cx.picture(path, from)?;
        let mut histogram = Histogram::default();
        histogram.add(&picture, picture.bounds(), &[]);
        let palette = histogram.background_palette(cx)?;
        let shade = |(x, y)| palette.shade(picture.colour(x, y, &[])).unwrap_or(0);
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
