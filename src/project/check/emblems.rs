//! Gives an icon or a portrait the one palette that it is shown in.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::project::{Background, Colour, Context, Diagnostic, Emblem, Glyph, Place};

impl Background {
    pub(super) fn into_emblem(mut self, cx: &Context) -> Emblem<Self> {
        let colours = palette(cx, &self.place, &mut self.pixels, &self.colours);
        Emblem {
            shades: self,
            colours,
        }
    }

    /// Makes an icon of each cell.
    pub(super) fn icons(&self, cx: &Context) -> Vec<Emblem<Glyph>> {
        let icon = |(mut shades, colours): (Glyph, [_; 64])| Emblem {
            colours: palette(cx, &self.place, &mut shades, &colours),
            shades,
        };
        self.cells()
            .into_iter()
            .zip(self.colour_cells())
            .map(icon)
            .collect()
    }
}

/// Returns the colour of each shade. Colours that share a shade are given one each, if there are
/// enough. Transparent pixels have the lightest shade, and show the text's paper.
fn palette(
    cx: &Context,
    place: &Place,
    shades: &mut [u8],
    colours: &[Option<Colour>],
) -> [Option<Colour>; 4] {
    if !cx.has_colour() {
        return [None; 4];
    }
    let mut uses = BTreeMap::<_, usize>::new();
    for dot in shades.iter().copied().zip(colours.iter().copied()) {
        *uses.entry(dot).or_default() += 1;
    }
    let mut dots = Vec::from_iter(uses.keys().copied());
    let are_shared = dots.array_windows().any(|[one, other]| one.0 == other.0);
    if are_shared && dots.len() <= 4 {
        dots.sort_by_key(|&(_, colour)| colour.map(|it| Reverse(it.brightness())));
        // The first is the lightest shade, and the others are the darkest ones.
        let shade_at = |rank: usize| if rank == 0 { 0 } else { rank + 4 - dots.len() };
        for (shade, &colour) in shades.iter_mut().zip(colours) {
            *shade = shade_at(
                dots.iter()
                    .position(|&dot| dot == (*shade, colour))
                    .expect("it was counted"),
            ) as u8;
        }
        let mut palette = [None; 4];
        (dots.iter().enumerate()).for_each(|(rank, dot)| palette[shade_at(rank)] = dot.1);
        return palette;
    }
    if are_shared {
        let message = format!(
            "an icon or a portrait has four colours, and this has {}, counting transparent, so some are merged",
            dots.len()
        );
        cx.report(Diagnostic::warning(place.clone(), message).help("paint it with fewer"));
    }
    [0, 1, 2, 3].map(|shade| {
        let own = uses.iter().filter(|((own, _), _)| *own == shade);
        own.max_by_key(|&(_, count)| count)
            .and_then(|(dot, _)| dot.1)
    })
}
