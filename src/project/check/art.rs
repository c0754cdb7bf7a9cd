//! Turns pictures into sprites and backgrounds.

use std::ops::Range;
use std::rc::Rc;

use super::colour::{PALETTE, Recolouring, tint_of};
use super::frames;
use super::inks::{Census, Inks};
use super::shades::Histogram;
use super::table::Table;
use crate::project::formats::picture::{KEY_COLOURS, MAGENTA, Picture, Rgb};
use crate::project::geometry::points;
use crate::project::{
    Background, CELL, Context, Diagnostic, Dot, Place, Rect, Sprite, Tint, limits,
};

/// A sprite of many colours has these shades, which show on any background.
const SPRITE_SHADES: [u8; 3] = [0, 1, 3];

impl Sprite {
    /// Cuts up the picture that `from` names. Without a `size`, frames are those of its timeline, or
    /// else squares as high as the picture.
    fn cut(
        cx: &Context,
        picture: &Picture,
        size: Option<[usize; 2]>,
        palette: Option<&Recolouring>,
        from: &Place,
    ) -> Result<Self, Diagnostic> {
        let path = &picture.place.file;
        let canvas = picture.canvas().map(|it| it.map(|side| side as usize));
        let is_animated = canvas.is_some_and(|[_, height]| height < picture.height as usize);
        if let Some(canvas) = canvas.filter(|_| is_animated) {
            check_canvas(path, canvas, size, from)?;
        }
        let [width, height] = size.or(canvas).unwrap_or([picture.height as usize; 2]);
        let areas = frame_areas(picture, width, height).map_err(|cause| {
            let whole = format!("{}x{}", picture.width, picture.height);
            Diagnostic::error(
                from.clone(),
                format!("`{path}` is {whole}, cut into frames of {width}x{height}: {cause}"),
            )
            .help("set `size = [width, height]` to the size of one frame")
        })?;
        let mut histogram = Histogram::default();
        histogram.add(picture, picture.bounds(), &KEY_COLOURS);
        warn_of_near_keys(cx, &histogram);
        let inks = match histogram.sprite_palette(cx) {
            Err(_) if cx.has_colour() => {
                palette.inspect(|it| it.warn_of_excess(cx, &picture.place, 3));
                many_inks(picture, &KEY_COLOURS, &SPRITE_SHADES)
            }
            few => Inks::few(cx, few?),
        };
        let likelier = match (size, canvas) {
            (None, None) => frames::likelier_size(picture),
            (None, Some(_)) if !is_animated => frames::size_within_canvas(picture),
            _ => None,
        };
        if let Some([w, h]) = likelier {
            let message = format!(
                "`{path}` has no `size`, so it is cut into frames of {width}x{height}, but its drawings look {w}x{h}"
            );
            let help = format!(
                "add `size = [{w}, {h}]`, or `size = [{width}, {height}]` if that is meant"
            );
            cx.report(Diagnostic::warning(from.clone(), message).help(help));
        }
        let dots = |area| {
            points(area)
                .map(|(x, y)| inks.dot(picture.colour(x, y, &KEY_COLOURS)))
                .collect()
        };
        let mut frames: Vec<Vec<Option<Dot>>> = areas.into_iter().map(dots).collect();
        let Some(last) = frames
            .iter()
            .rposition(|frame| frame.iter().any(Option::is_some))
        else {
            return Err(Diagnostic::error(
                picture.place.clone(),
                "the sprite is wholly transparent",
            )
            .help("draw it, and check that its layer was visible when it was saved"));
        };
        if picture.height as usize > height && !is_animated {
            // The last row of a sheet is seldom full.
            frames.truncate(last + 1);
        }
        let mut sprite = Self {
            place: picture.place.clone(),
            width,
            height,
            frames,
            has_timeline: canvas == Some([width, height]),
        };
        if inks.are_few() {
            sprite.recolour(cx, palette);
        }
        Ok(sprite)
    }

    fn recolour(&mut self, cx: &Context, palette: Option<&Recolouring>) {
        let shades =
            Vec::from_iter((0..4).filter(|&shade| self.dots().any(|dot| dot.shade == shade)));
        let tint = palette.map_or_else(|| tint_of(cx, None), |it| it.tint_for_sprite(&shades));
        (self.frames.iter_mut().flatten().flatten()).for_each(|dot| *dot = dot.tinted(tint));
    }
}

/// Checks that the frames of an animated file can be a sprite's.
fn check_canvas(
    path: &str,
    canvas: [usize; 2],
    size: Option<[usize; 2]>,
    from: &Place,
) -> Result<(), Diagnostic> {
    let ([width, height], side) = (canvas, limits::FRAME_SIDE);
    let (cause, help) = match size {
        _ if width.max(height) > side => (
            format!("a frame is at most {side}x{side}"),
            "crop its canvas",
        ),
        Some([w, h]) if [w, h] != canvas => (format!("`size` says {w}x{h}"), "remove `size`"),
        _ => return Ok(()),
    };
    let message = format!("`{path}` has frames of {width}x{height}, and {cause}");
    Err(Diagnostic::error(from.clone(), message).help(help))
}

fn many_inks(picture: &Picture, clear: &[Rgb], shades: &[u8]) -> Inks {
    let mut census = Census::default();
    census.add(picture, picture.bounds(), clear);
    census.inks(shades)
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
    let is_outline = |(x, y)| sprite.dot(0, x, y) == pixels[0];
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
    /// Reads the picture that `from` names.
    pub fn read(cx: &Context, path: &str, from: &Place) -> Result<Self, Diagnostic> {
        Self::read_recoloured(cx, path, None, from)
    }

    fn read_recoloured(
        cx: &Context,
        path: &str,
        palette: Option<&Recolouring>,
        from: &Place,
    ) -> Result<Self, Diagnostic> {
        let picture = cx.picture(path, from)?;
        let (inks, tint) = match Self::few_inks(cx, &picture, &[]) {
            Err(_) if cx.has_colour() => {
                palette.inspect(|it| it.warn_of_excess(cx, &picture.place, 4));
                (many_inks(&picture, &[], &[0, 1, 2, 3]), None)
            }
            few => (few?, tint_of(cx, palette)),
        };
        Ok(Self::inked(&picture, &[], &inks, tint))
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
        Ok(Self::inked(
            picture,
            clear,
            &Self::few_inks(cx, picture, clear)?,
            None,
        ))
    }

    fn few_inks(cx: &Context, picture: &Picture, clear: &[Rgb]) -> Result<Inks, Diagnostic> {
        let mut histogram = Histogram::default();
        histogram.add(picture, picture.bounds(), clear);
        histogram.warn_of_key_colours(cx, "erase it, or paint it in the colour that is meant");
        Ok(Inks::few(cx, histogram.background_palette(cx)?))
    }

    /// With a tint, a transparent pixel has the colour of the lightest shade.
    fn inked(picture: &Picture, clear: &[Rgb], inks: &Inks, tint: Option<Tint>) -> Self {
        let dot = |(x, y)| {
            let dot = inks
                .dot(picture.colour(x, y, clear))
                .or(tint.map(|_| Dot::default()));
            dot.map_or((0, None), |dot| (dot.shade, Some(dot.tinted(tint).colour)))
        };
        let (pixels, colours) = points(picture.bounds()).map(dot).unzip();
        Self {
            place: picture.place.clone(),
            width: picture.width as usize,
            height: picture.height as usize,
            pixels,
            colours,
        }
    }
}

impl Table<'_> {
    /// Reads the sprite that `key` names, with frames of the size under `size_key`. The picture that
    /// it is cut from comes with it.
    pub(in crate::project) fn sprite(
        &mut self,
        key: &'static str,
        size_key: &'static str,
    ) -> Option<(Sprite, Rc<Picture>)> {
        let path = self.path(key);
        let size = self.pair(size_key, 1..=limits::FRAME_SIDE);
        let palette = self.recolouring(PALETTE);
        if size.is_none() && self.has(size_key) {
            return None;
        }
        let (cx, from) = (self.cx, self.place_of(key));
        let picture = cx.ok(cx.sprite_sheet(&path?, &from))?;
        let sprite = cx.ok(Sprite::cut(cx, &picture, size, palette.as_ref(), &from))?;
        Some((sprite, picture))
    }

    /// Reads the whole picture that `key` names.
    pub(in crate::project) fn background(
        &mut self,
        key: &'static str,
        palette: Option<&Recolouring>,
    ) -> Option<Background> {
        let path = self.path(key)?;
        self.cx.ok(Background::read_recoloured(
            self.cx,
            &path,
            palette,
            &self.place_of(key),
        ))
    }
}
