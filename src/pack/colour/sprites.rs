//! The palettes of each level's sprites. Those of the hero's side are the same in all levels.

use std::collections::BTreeSet;

use super::{Colours, listed, search};
use crate::engine::abi::PALETTES;
use crate::pack::graphics::Grid;
use crate::pack::limits::Limits;
use crate::project::{Colour, Diagnostic, Level, Sprite};

/// A sprite's palette has this many colours, after the transparent one.
const SIZE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::pack) struct SpriteColours(pub(super) Vec<Vec<Colour>>);

impl SpriteColours {
    /// Gives the number of the palette for a piece, and its colours.
    pub fn find(&self, colours: &Colours) -> Option<(u8, &[Colour])> {
        let shows = |palette: &Vec<Colour>| colours.iter().all(|it| palette.contains(it));
        let number = self.0.iter().position(shows)?;
        Some((number as u8, &self.0[number]))
    }

    /// Gives a light, a middle and a dark colour that one palette has, in every level.
    pub fn for_drawings(&self) -> [Colour; SIZE] {
        let mut colours = self
            .0
            .iter()
            .rev()
            .max_by_key(|it| it.len())
            .cloned()
            .unwrap_or(vec![Colour::BLACK]);
        colours.sort_by_key(|colour| std::cmp::Reverse(colour.brightness()));
        [0, colours.len() / 2, colours.len() - 1].map(|at| colours[at])
    }
}

/// Gives the palettes of the hero's side, and then those of each level, which start with them.
pub(in crate::pack) fn choose(
    hero_side: &[&Sprite],
    levels: &[(&Level, Vec<&Sprite>)],
    limits: &mut Limits,
) -> Option<(SpriteColours, Vec<SpriteColours>)> {
    let own = needs(hero_side, limits);
    let others = Vec::from_iter(levels.iter().map(|(_, sprites)| needs(sprites, limits)));
    limits.check().ok()?;
    let sets = |needs: &[(Colours, &Sprite)]| Vec::from_iter(needs.iter().map(|it| it.0.clone()));
    let (own_sets, other_sets) = (sets(&own), Vec::from_iter(others.iter().map(|it| sets(it))));
    // How the hero's colours are best grouped depends on the others, so each level has its say.
    let mut tried = BTreeSet::new();
    let mut fault = 0;
    for (index, sets) in other_sets.iter().enumerate() {
        let Some(free) = search::palettes(&[&own_sets[..], sets].concat(), &[], SIZE, PALETTES)
        else {
            fault = index;
            break;
        };
        let mut pinned = vec![Colours::new(); free.len()];
        for set in &own_sets {
            pinned[free.iter().position(|it| set.is_subset(it))?].extend(set);
        }
        pinned.retain(|it| !it.is_empty());
        if !tried.insert(pinned.clone()) {
            continue;
        }
        let found = Vec::from_iter(
            other_sets
                .iter()
                .map_while(|sets| search::palettes(sets, &pinned, SIZE, PALETTES)),
        );
        if found.len() == levels.len() {
            for (found, (level, _)) in found.iter().zip(levels) {
                limits.note("sprite palettes", &level.place, found.len(), PALETTES);
            }
            return Some((
                after(&pinned, &pinned),
                found.iter().map(|it| after(&pinned, it)).collect(),
            ));
        }
        fault = found.len();
    }
    limits.report(too_many(
        levels[fault].0,
        &[&own[..], &others[fault]].concat(),
    ));
    None
}

/// The pinned colours keep their places in each palette.
fn after(pinned: &[Colours], palettes: &[Colours]) -> SpriteColours {
    let none = Colours::new();
    let palette = |(index, all): (usize, &Colours)| {
        let first = pinned.get(index).unwrap_or(&none);
        first.iter().chain(all.difference(first)).copied().collect()
    };
    SpriteColours(palettes.iter().enumerate().map(palette).collect())
}

/// Gives each set of colours that some piece needs, with its sprite.
fn needs<'a>(sprites: &[&'a Sprite], limits: &mut Limits) -> Vec<(Colours, &'a Sprite)> {
    let mut needs = Vec::new();
    for &sprite in sprites {
        let (grid, mut sets) = (Grid::of(sprite), BTreeSet::new());
        for (frame, piece) in
            (0..sprite.frames.len()).flat_map(|frame| grid.pieces().map(move |it| (frame, it)))
        {
            let colours = grid.colours(frame, piece);
            if colours.len() > SIZE {
                let message = format!(
                    "8x16 pixels of a sprite have three colours, and those at ({}, {}) in frame {} have {}: {}",
                    piece.x,
                    piece.y,
                    sprite.frame_number(frame),
                    colours.len(),
                    listed(&colours)
                );
                let help = "paint them with fewer; if a colour is meant to be transparent, erase it or paint it #65ff00";
                limits.report(Diagnostic::error(sprite.place.clone(), message).help(help));
                break;
            }
            sets.insert(colours);
        }
        needs.extend(
            sets.into_iter()
                .filter(|it| !it.is_empty())
                .map(|it| (it, sprite)),
        );
    }
    needs
}

fn too_many(level: &Level, needs: &[(Colours, &Sprite)]) -> Diagnostic {
    let sets = Vec::from_iter(needs.iter().map(|it| it.0.clone()));
    let left = search::left_over(&sets, SIZE, PALETTES);
    let files = BTreeSet::from_iter(left.iter().map(|&index| &*needs[index].1.place.file));
    let cause = match files.is_empty() {
        true => "those of the hero and the weapons are the same in every level".to_owned(),
        false => format!("none has room for `{}`", Vec::from_iter(files).join("`, `")),
    };
    let message =
        format!("the level's sprites need more than {PALETTES} palettes of three colours: {cause}");
    Diagnostic::error(level.place.clone(), message).help("give some of them the same colours")
}
