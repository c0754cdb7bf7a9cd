//! Chooses the shades for the colours of a map's tilesets and image layers.

use crate::project::Context;
use crate::project::check::shades::Histogram;
use crate::project::formats::all_or_none;
use crate::project::formats::map::Slicing;
use crate::project::formats::picture::{KEY_COLOURS, Palette, SubImage};
use crate::project::geometry::points;

/// An artwork is a tileset or an image layer, whose colours get one palette.
pub(super) struct Artwork<'a> {
    /// A tileset that is one picture is cut up so.
    pub slicing: Option<Slicing>,
    /// The map draws these parts.
    pub drawn: Vec<&'a SubImage>,
}

impl Artwork<'_> {
    fn count_drawn(&self, histogram: &mut Histogram) {
        for image in &self.drawn {
            histogram.add(&image.picture, image.area, image.clear.as_slice());
        }
    }

    fn count_all(&self, histogram: &mut Histogram) {
        let (Some(slicing), Some(SubImage { picture, clear, .. })) =
            (self.slicing, self.drawn.first())
        else {
            return self.count_drawn(histogram);
        };
        for (column, row) in points(slicing.grid(picture.width, picture.height)) {
            histogram.add(picture, slicing.area(column, row), clear.as_slice());
        }
    }
}

/// Returns a palette for each artwork.
///
/// The more of the maker's four colours are seen together, the surer their shades are. So this tries
/// all artworks at once, then each whole one, and last only the tiles that are drawn, which lets a
/// tileset also hold brightly coloured markers.
pub(super) fn palettes(cx: &Context, artworks: &[Artwork]) -> Option<Vec<Palette>> {
    let palette = |count: &dyn Fn(&mut Histogram)| {
        let mut histogram = Histogram::default();
        count(&mut histogram);
        histogram.background_palette(cx)
    };
    let checked = |artwork: &Artwork, palette: Palette| {
        if KEY_COLOURS
            .iter()
            .any(|&key| palette.shade(Some(key)).is_some())
        {
            let mut drawn = Histogram::default();
            artwork.count_drawn(&mut drawn);
            drawn.warn_of_key_colours(
                cx,
                "erase it, or make it the image's Transparent Color in Tiled",
            );
        }
        palette
    };
    if let Ok(shared) = palette(&|histogram| {
        artworks
            .iter()
            .for_each(|artwork| artwork.count_all(histogram))
    }) {
        return Some(
            artworks
                .iter()
                .map(|artwork| checked(artwork, shared.clone()))
                .collect(),
        );
    }
    let own = |artwork: &Artwork| {
        cx.ok(palette(&|histogram| artwork.count_all(histogram))
            .or_else(|_| palette(&|histogram| artwork.count_drawn(histogram))))
    };
    all_or_none(
        artworks
            .iter()
            .map(|artwork| Some(checked(artwork, own(artwork)?))),
    )
}
