//! Reads PNGs as sprites and as backgrounds.

use super::palette::Census;
use super::picture::{Colour, Picture};
use super::{Context, Diagnostic, Place, Rect, limits};

/// Colours that stand for transparency in a sprite.
const KEY_COLOURS: [Colour; 2] = [Colour([0x65, 0xff, 0x00]), Colour([0xff, 0x00, 0xff])];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    /// The PNG.
    pub place: Place,
    /// Of a frame, from 1 to 64.
    pub width: usize,
    pub height: usize,
    /// At least one. Row-major shades from 0 (lightest) to 3, of which at most three occur; `None`
    /// is transparent.
    pub frames: Vec<Vec<Option<u8>>>,
}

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
        let mut census = Census::default();
        census.add(&picture, picture.bounds(), &KEY_COLOURS);
        let palette = census.sprite_palette(&cx.palettes)?;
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

    /// A whole frame.
    pub fn bounds(&self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            w: self.width as i32,
            h: self.height as i32,
        }
    }

    /// A pixel of a frame. All around the frame is transparent.
    pub fn shade(&self, frame: usize, x: i32, y: i32) -> Option<u8> {
        let inside = self.bounds().holds(Rect { x, y, w: 1, h: 1 });
        inside.then(|| self.frames[frame][y as usize * self.width + x as usize])?
    }

    /// The smallest box that holds the drawing in every frame.
    pub fn trimmed(&self) -> Rect {
        let pixels = self
            .frames
            .iter()
            .flat_map(|frame| points(self.bounds()).zip(frame));
        let drawn = pixels.filter(|(_, shade)| shade.is_some());
        drawn
            .map(|((x, y), _)| Rect { x, y, w: 1, h: 1 })
            .reduce(Rect::union)
            .unwrap_or(self.bounds())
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

/// Every point of an area, row by row.
pub(super) fn points(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.y + area.h).flat_map(move |y| (area.x..area.x + area.w).map(move |x| (x, y)))
}

/// A whole PNG in the background's shades, such as a title screen or a font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Background {
    /// The PNG.
    pub place: Place,
    pub width: usize,
    pub height: usize,
    /// Row-major shades. A transparent pixel is 0, the lightest.
    pub pixels: Vec<u8>,
}

impl Background {
    /// Its cells of 8x8, row by row.
    pub fn cells(&self) -> Vec<[u8; 64]> {
        let columns = self.width / 8;
        let cell = |index: usize| {
            std::array::from_fn(|at| {
                self.pixels
                    [(index / columns * 8 + at / 8) * self.width + index % columns * 8 + at % 8]
            })
        };
        (0..columns * (self.height / 8)).map(cell).collect()
    }

    /// Reads the PNG that `from` names.
    pub fn read(cx: &Context, path: &str, from: &Place) -> Result<Self, Diagnostic> {
        let picture = cx.picture(path, from)?;
        let mut census = Census::default();
        census.add(&picture, picture.bounds(), &[]);
        let palette = census.background_palette(&cx.palettes)?;
        let shade = |(x, y)| palette.shade(picture.colour(x, y, &[])).unwrap_or(0);
        Ok(Self {
            place: picture.place.clone(),
            width: picture.width as usize,
            height: picture.height as usize,
            pixels: points(picture.bounds()).map(shade).collect(),
        })
    }
}
