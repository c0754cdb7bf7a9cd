//! Chooses the shades for the colours of a map's tilesets and image layers.

use super::tileset::{Cutout, Tileset};
use crate::project::Context;
use crate::project::palette::{Census, Palette};

/// A tileset or an image layer, and the parts of it that a map draws.
pub(super) struct Sheet<'a> {
    pub tileset: Option<&'a Tileset>,
    pub drawn: Vec<Cutout>,
}

impl Sheet<'_> {
    fn count_drawn(&self, census: &mut Census) {
        self.drawn
            .iter()
            .for_each(|cutout| census.add(&cutout.picture, cutout.area, cutout.clear.as_slice()));
    }

    fn count_all(&self, census: &mut Census) {
        let Some(Cutout { picture, clear, .. }) = self.drawn.first() else {
            return;
        };
        match self
            .tileset
            .and_then(|tileset| tileset.sheet_areas(picture))
        {
            Some(areas) => areas.for_each(|area| census.add(picture, area, clear.as_slice())),
            None => self.count_drawn(census),
        }
    }
}

/// A palette for each sheet.
///
/// The more of the maker's four colours are seen together, the surer their shades are. So this tries
/// all sheets at once, then each whole sheet, and last only the tiles that are drawn, which lets a
/// sheet also hold brightly coloured markers.
pub(super) fn palettes(cx: &Context, sheets: &[Sheet]) -> Option<Vec<Palette>> {
    let palette = |count: &dyn Fn(&mut Census)| {
        let mut census = Census::default();
        count(&mut census);
        census.background_palette(&cx.palettes)
    };
    if let Ok(shared) = palette(&|census| sheets.iter().for_each(|sheet| sheet.count_all(census))) {
        return Some(vec![shared; sheets.len()]);
    }
    let own = |sheet: &Sheet| {
        cx.ok(palette(&|census| sheet.count_all(census))
            .or_else(|_| palette(&|census| sheet.count_drawn(census))))
    };
    super::all(sheets.iter().map(own))
}
