//! Chooses the shades and the colours of a map's tilesets and image layers.

use crate::project::check::colour::{Recolouring, tint_of};
use crate::project::check::inks::{Census, Inks};
use crate::project::check::shades::Histogram;
use crate::project::formats::map::{LayerContent, Map, Scenery, Slicing, TilesetTile};
use crate::project::formats::picture::{Palette, Rgb, SubImage};
use crate::project::formats::{all_or_none, ldtk};
use crate::project::geometry::points;
use crate::project::{Colour, Context, Diagnostic, Dot, Place, Tint};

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

/// The paints say how each of a map's tiles and images is coloured.
pub(super) struct Paints {
    /// Each artwork has its inks.
    inks: Vec<Inks>,
    /// Each layer has its own `palette`, and the index of its artwork if it is an image.
    layers: Vec<(Option<Recolouring>, usize)>,
    tilesets: Vec<Option<Recolouring>>,
    /// This is the map's, or else the game's.
    tint: Option<Tint>,
    /// This shows where nothing is drawn.
    pub backdrop: Dot,
    /// The editor shows this dark colour there, and the game does not.
    pub lost_backdrop: Option<Rgb>,
}

impl Paints {
    /// Returns `None` if an artwork has too many colours, which is reported.
    pub fn choose(
        cx: &Context,
        map: &Map,
        scenery: &Scenery,
        artworks: &[Artwork],
    ) -> Option<Self> {
        let own = |properties| Recolouring::among(cx, properties);
        let tint = tint_of(cx, own(&map.metadata.properties).as_ref());
        let tilesets = Vec::from_iter(map.tileset_metadata.iter().map(|it| own(&it.properties)));
        let mut artwork = tilesets.len();
        let layers = Vec::from_iter(scenery.layers.iter().map(|layer| {
            artwork += usize::from(matches!(layer.content, LayerContent::Image(..)));
            (own(&layer.properties), artwork.saturating_sub(1))
        }));
        let has_palettes = tint.is_some()
            || tilesets
                .iter()
                .chain(layers.iter().map(|it| &it.0))
                .any(Option::is_some)
            || scenery
                .tiles
                .iter()
                .any(|tile| own(&tile.metadata.properties).is_some());
        let few = few_inks(cx, artworks, has_palettes)?;
        if !cx.has_colour() && few.iter().any(Option::is_none) {
            let own = &map.metadata.place;
            let (place, owner) = match ldtk::is_project(&own.file) {
                true => (Place::file(&own.file), "project"),
                false => (own.clone(), "map"),
            };
            let message =
                format!("`fit` has reduced the colours of this {owner}'s art to four shades");
            cx.report(Diagnostic::warning(place, message));
        }
        let lightest = few.iter().flatten().find_map(|palette| palette.0[0]);
        let backdrop = map.backdrop.or(lightest).unwrap_or(Rgb([0xff; 3]));
        let mut census = Census::over(map.backdrop.map(Into::into));
        for (artwork, _) in artworks.iter().zip(&few).filter(|(_, few)| few.is_none()) {
            (artwork.drawn.iter())
                .for_each(|it| census.add(&it.picture, it.area, it.clear.as_slice()));
        }
        let many = census.inks(&[0, 1, 2, 3]).in_game(cx);
        let inks = Vec::from_iter(
            few.into_iter()
                .map(|few| few.map_or(many.clone(), |it| Inks::few(cx, it))),
        );
        let by_brightness = (3 - backdrop.brightness() / 64_000) as u8;
        let shade = inks
            .iter()
            .find_map(|it| it.dot(Some(backdrop)))
            .map(|dot| dot.shade);
        let is_drawn = tint.is_none() && (cx.has_colour() || !inks.iter().all(Inks::are_few));
        let is_dark = shade.map_or(by_brightness > 1, |shade| shade > 0);
        Some(Self {
            backdrop: match is_drawn {
                true => Dot {
                    shade: shade.unwrap_or(by_brightness),
                    colour: if cx.has_colour() {
                        backdrop.into()
                    } else {
                        Colour::BLACK
                    },
                },
                false => Dot::default().tinted(tint),
            },
            lost_backdrop: map.backdrop.filter(|_| is_dark && !is_drawn),
            inks,
            layers,
            tilesets,
            tint,
        })
    }

    /// A tile's own `palette` comes before its layer's, and that before its tileset's.
    pub fn of_tile(&self, cx: &Context, layer: usize, tile: &TilesetTile) -> (&Inks, Option<Tint>) {
        let own = Recolouring::among(cx, &tile.metadata.properties);
        let given = own
            .as_ref()
            .or(self.layers[layer].0.as_ref())
            .or(self.tilesets[tile.tileset].as_ref());
        self.paint(cx, tile.tileset, given, &tile.image)
    }

    pub fn of_image(&self, cx: &Context, layer: usize, image: &SubImage) -> (&Inks, Option<Tint>) {
        let (given, artwork) = &self.layers[layer];
        self.paint(cx, *artwork, given.as_ref(), image)
    }

    fn paint(
        &self,
        cx: &Context,
        artwork: usize,
        given: Option<&Recolouring>,
        image: &SubImage,
    ) -> (&Inks, Option<Tint>) {
        let inks = &self.inks[artwork];
        if !inks.are_few() {
            given.inspect(|it| it.warn_of_excess(cx, &image.picture.place, 4));
            return (inks, None);
        }
        (inks, given.map_or(self.tint, |it| it.tint(cx)))
    }
}

/// Returns a palette for each artwork that is drawn in four shades. In a game with no colour and no
/// `fit`, all must be.
///
/// The more of the maker's four colours are seen together, the surer their shades are. So this tries
/// all artworks at once, then each whole one, and last only the tiles that are drawn, which lets a
/// tileset also hold brightly coloured markers.
fn few_inks(
    cx: &Context,
    artworks: &[Artwork],
    has_palettes: bool,
) -> Option<Vec<Option<Palette>>> {
    let palette = |count: &dyn Fn(&mut Histogram)| {
        let mut histogram = Histogram::default();
        count(&mut histogram);
        histogram.background_palette(cx)
    };
    let shared = palette(&|histogram| {
        artworks
            .iter()
            .for_each(|artwork| artwork.count_all(histogram))
    });
    let own = |artwork: &Artwork| {
        let mut drawn = Histogram::default();
        artwork.count_drawn(&mut drawn);
        drawn.warn_of_key_colours(
            cx,
            "erase it, or make it the image's Transparent Color in Tiled",
        );
        // Art in colour gets its shades all together, so that one colour has one shade.
        if shared.is_err() && cx.has_colour() && !has_palettes {
            return Some(None);
        }
        let own = (shared.clone())
            .or_else(|_| palette(&|histogram| artwork.count_all(histogram)))
            .or_else(|_| drawn.background_palette(cx));
        match own {
            Err(_) if cx.has_colour() || cx.fits_art() => Some(None),
            own => cx.ok(own.map_err(or_fit)).map(Some),
        }
    };
    all_or_none(artworks.iter().map(own))
}

fn or_fit(error: Diagnostic) -> Diagnostic {
    let help = format!(
        "{}; or set `fit = true`",
        error.help.as_deref().unwrap_or_default()
    );
    error.help(help)
}
