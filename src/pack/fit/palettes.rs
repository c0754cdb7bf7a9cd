//! Repaints a level in a few palettes of its own colours, by k-means over its tiles.

use std::collections::BTreeMap;

use super::uses;
use crate::engine::abi::PALETTES;
use crate::project::{Colour, Dot, Level, TileMotion, Tint};

/// The last palette is left to the text.
const MOST: usize = PALETTES - 1;
/// The palettes are found from at most this many of the tiles.
const SAMPLE: usize = 3000;
const ROUNDS: usize = 4;

/// Each colour of some dots has its weight.
type Weights = Vec<(Colour, f64)>;

fn distance(one: Colour, other: Colour) -> f64 {
    let ([red, green, blue], other) = (one.parts(), other.parts());
    let part = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    f64::from(3 * part(red, other[0]) + 4 * part(green, other[1]) + 2 * part(blue, other[2]))
}

/// Gives the index of the least of some numbers.
fn least(numbers: impl IntoIterator<Item = f64>) -> usize {
    let numbered = numbers.into_iter().enumerate();
    numbered
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map_or(0, |(index, _)| index)
}

fn nearest(palette: &Tint, colour: Colour) -> Colour {
    palette[least(palette.map(|it| distance(it, colour)))]
}

fn error(palette: &Tint, weights: &[(Colour, f64)]) -> f64 {
    (weights.iter())
        .map(|&(colour, weight)| weight * distance(colour, nearest(palette, colour)))
        .sum()
}

fn best(palettes: &[Tint], weights: &Weights) -> usize {
    least(palettes.iter().map(|palette| error(palette, weights)))
}

fn summed(weights: impl Iterator<Item = (Colour, f64)>) -> Weights {
    let mut sums = BTreeMap::new();
    weights.for_each(|(colour, weight)| *sums.entry(colour).or_default() += weight);
    sums.into_iter().collect()
}

/// Chooses four of some colours: the commonest, each time the one that is missed most, and then those
/// at the middle of the colours that each stands for.
fn palette_for(weights: &Weights) -> Tint {
    let mut palette = [weights[least(weights.iter().map(|it| -it.1))].0; 4];
    for place in 1..4 {
        palette[place] = weights[least(weights.iter().map(|&it| -error(&palette, &[it])))].0;
    }
    for _ in 0..ROUNDS {
        palette = palette.map(|own| {
            let members =
                Vec::from_iter(weights.iter().filter(|it| nearest(&palette, it.0) == own));
            let total: f64 = members.iter().map(|it| it.1).sum();
            let mean = [0, 1, 2].map(|part| {
                let sum: f64 = members
                    .iter()
                    .map(|it| f64::from(it.0.parts()[part]) * it.1)
                    .sum();
                (sum / total).round() as u8
            });
            members[least(
                members
                    .iter()
                    .map(|it| distance(it.0, Colour::of_parts(mean))),
            )]
            .0
        });
    }
    palette
}

/// Adds a palette for the tile that is served worst, and lets all of them settle, until there are enough.
fn choose(tiles: &[&Weights]) -> Vec<Tint> {
    let mut palettes = vec![palette_for(&summed(
        tiles.iter().copied().flatten().copied(),
    ))];
    while palettes.len() < MOST {
        let missed = |tile: &&Weights| {
            error(&palette_for(tile), tile) - error(&palettes[best(&palettes, tile)], tile)
        };
        let worst = tiles[least(tiles.iter().map(missed))];
        palettes.push(palette_for(worst));
        for _ in 0..ROUNDS {
            let choices = Vec::from_iter(tiles.iter().map(|tile| best(&palettes, tile)));
            for (number, palette) in palettes.iter_mut().enumerate() {
                let members = tiles.iter().zip(&choices).filter(|&(_, &it)| it == number);
                let weights = summed(members.flat_map(|(tile, _)| tile.iter().copied()));
                let new = (!weights.is_empty()).then(|| palette_for(&weights));
                *palette = new
                    .filter(|new| error(new, &weights) < error(palette, &weights))
                    .unwrap_or(*palette);
            }
        }
    }
    palettes
}

/// An animation has one palette for all its steps, and so has the pattern.
pub(super) fn reduce(level: &mut Level) {
    let (uses, depth) = (uses(level), &mut level.depth);
    let weights = Vec::from_iter(level.tiles.iter().zip(uses).map(|(tile, uses)| {
        let dots: Vec<&Dot> = match tile.motion {
            TileMotion::Still => tile.dots.iter().collect(),
            TileMotion::Animated(index) => depth.animations[index]
                .iter()
                .flat_map(|it| &it.dots)
                .collect(),
            TileMotion::Pattern(_) => depth.pattern.iter().flat_map(|it| &it.dots).collect(),
        };
        // The root lets a rare landmark keep its colours beside a wide sky.
        let weight = (uses as f64).sqrt() / dots.len() as f64;
        summed(dots.iter().map(|dot| (dot.colour, weight)))
    }));
    let palettes = choose(&Vec::from_iter(
        weights.iter().step_by(weights.len().div_ceil(SAMPLE)),
    ));
    for (tile, weights) in level.tiles.iter_mut().zip(&weights) {
        let palette = &palettes[best(&palettes, weights)];
        let repaint = |dots: &mut [Dot]| {
            dots.iter_mut()
                .for_each(|dot| dot.colour = nearest(palette, dot.colour))
        };
        repaint(&mut tile.dots);
        match tile.motion {
            TileMotion::Still => {}
            TileMotion::Animated(index) => depth.animations[index]
                .iter_mut()
                .for_each(|it| repaint(&mut it.dots)),
            TileMotion::Pattern(_) => depth
                .pattern
                .iter_mut()
                .for_each(|it| repaint(&mut it.dots)),
        }
    }
}
