//! The palettes of a level's tiles, or of a screen's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Colours, listed, search};
use crate::engine::abi::PALETTES;
use crate::pack::limits::Limits;
use crate::project::{Colour, Diagnostic, Place, Tint};

/// An error points at this many cells.
const CELLS_SHOWN: usize = 8;

/// What a picture of a cell needs.
pub(in crate::pack) struct Need {
    pub colours: Colours,
    /// This many cells show it, and the first is here.
    pub uses: usize,
    pub place: Place,
    /// If it stands in front of actors, each of its dots has its colour and whether that one does.
    pub front: Vec<(Colour, bool)>,
}

/// Each palette goes from light to dark, unless scenery in front needs another colour first.
#[derive(Clone, Default)]
pub(in crate::pack) struct ArtPalettes(pub(super) Vec<Tint>);

impl ArtPalettes {
    /// Gives `None` if the cells do not fit, which it reports.
    pub fn find(needs: &[Need], limits: &mut Limits) -> Option<Self> {
        let crowded = Vec::from_iter(needs.iter().filter(|need| need.colours.len() > 4));
        for need in crowded.iter().take(CELLS_SHOWN) {
            let message = format!(
                "a cell of 8x8 has four colours, and this one has {}, which at 5 bits a channel are {}",
                need.colours.len(),
                listed(&need.colours)
            );
            let help = "paint it with fewer; in a level, all layers and all frames of an animated tile count, and `fit = true` repaints it for you";
            limits.report(Diagnostic::error(need.place.clone(), message).help(help));
        }
        if !crowded.is_empty() {
            return None;
        }
        let sets = Vec::from_iter(needs.iter().map(|need| need.colours.clone()));
        let Some(found) = search::palettes(&sets, &[], 4, PALETTES) else {
            report_left_over(needs, limits);
            return None;
        };
        let mut palettes = Self(found.iter().map(in_order).collect());
        palettes.put_backdrops_first(needs);
        Some(palettes)
    }

    pub fn of(palette: Tint) -> Self {
        Self(vec![palette])
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Sprites show through a palette's first colour even where its cell is in front. So that is to
    /// be the colour which such cells have most behind the actors, and least before them.
    fn put_backdrops_first(&mut self, needs: &[Need]) {
        let mut votes = BTreeMap::<_, BTreeMap<Colour, i64>>::new();
        for need in needs {
            for &(colour, is_in_front) in &need.front {
                let vote = votes
                    .entry(self.number_for(&need.colours))
                    .or_default()
                    .entry(colour)
                    .or_default();
                *vote += need.uses as i64 * if is_in_front { -1 } else { 1 };
            }
        }
        for (number, votes) in votes {
            let palette = &mut self.0[usize::from(number)];
            let best = (0..4).min_by_key(|&at| Reverse(votes.get(&palette[at]).unwrap_or(&0)));
            palette[..=best.unwrap_or(0)].rotate_right(1);
        }
    }

    /// Gives the palette of a cell whose colours were among the needs.
    pub fn number_for(&self, colours: &Colours) -> u8 {
        let shows = |palette: &Tint| colours.iter().all(|it| palette.contains(it));
        self.0.iter().position(shows).expect("it was packed") as u8
    }

    pub fn get(&self, number: u8) -> Tint {
        self.0[usize::from(number)]
    }

    /// Gives a colour's place in a palette that has it.
    pub fn index(&self, number: u8, colour: Colour) -> u8 {
        self.get(number)
            .iter()
            .position(|&it| it == colour)
            .expect("it was packed") as u8
    }
}

/// Free places get black and white, in which words can be written over any cell.
fn in_order(colours: &Colours) -> Tint {
    let spare = [Colour::BLACK, Colour::WHITE]
        .into_iter()
        .filter(|it| !colours.contains(it));
    let mut all = colours
        .iter()
        .copied()
        .chain(spare)
        .chain(std::iter::repeat(Colour::BLACK));
    let mut palette: Tint = std::array::from_fn(|_| all.next().unwrap_or_default());
    palette.sort_by_key(|colour| Reverse(colour.brightness()));
    palette
}

/// Points at the cells that find no palette if those which are used most choose first.
fn report_left_over(needs: &[Need], limits: &mut Limits) {
    let mut sets = BTreeMap::<&Colours, (usize, &Place)>::new();
    for need in needs {
        sets.entry(&need.colours).or_insert((0, &need.place)).0 += need.uses;
    }
    let mut sets = Vec::from_iter(sets);
    sets.sort_by_key(|&(colours, (uses, _))| Reverse((uses, colours.len())));
    let left = search::left_over(
        &Vec::from_iter(sets.iter().map(|it| it.0.clone())),
        4,
        PALETTES,
    );
    for &index in left.iter().take(CELLS_SHOWN) {
        let (colours, (uses, place)) = sets[index];
        let message = format!(
            "the background needs more than {PALETTES} palettes of four colours: none has room for {}, which {uses} of its cells have, first this one",
            listed(colours)
        );
        let help = "paint those cells in the colours of a commoner one; in a level, `fit = true` does that for you";
        limits.report(Diagnostic::error(place.clone(), message).help(help));
    }
}
