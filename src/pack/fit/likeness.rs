//! Finds the tile that looks most like another, without comparing every dot of every pair.

use crate::project::{Consoles, Tile};

/// A search for every tile of a level looks at about this many pairs. Where there are more, it keeps
/// to the tiles that are nearest in brightness, but to at least so many on each side.
const PAIRS: usize = 8_000_000;
const FEWEST_NEIGHBOURS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Match {
    /// This is the sum of the squared differences of all parts of all dots.
    pub distance: u32,
    pub tile: usize,
}

/// The square of the difference of two sums of N numbers is at most N times their distance. So the
/// sums rule out most tiles.
struct Features {
    /// These are each dot's red, green, blue and lightness, from 0 to 31.
    dots: [[u8; 4]; 64],
    /// These are the sums of those in each quarter of the tile.
    quarters: [[i16; 4]; 4],
    brightness: i32,
}

impl Features {
    fn of(tile: &Tile, consoles: Consoles) -> Self {
        let shade_step = if consoles == Consoles::Cgb { 0 } else { 10 };
        let dots = tile.dots.map(|dot| {
            let [red, green, blue] = dot.colour.parts();
            [red, green, blue, shade_step * (3 - dot.shade)]
        });
        let (mut quarters, mut brightness) = ([[0; 4]; 4], 0);
        for (at, dot) in dots.iter().enumerate() {
            for (sum, &part) in quarters[at / 32 * 2 + at % 8 / 4].iter_mut().zip(dot) {
                *sum += i16::from(part);
                brightness += i32::from(part);
            }
        }
        Self {
            dots,
            quarters,
            brightness,
        }
    }

    fn distance(&self, other: &Self) -> u32 {
        let pairs = std::iter::zip(self.dots.as_flattened(), other.dots.as_flattened());
        pairs
            .map(|(&one, &other)| u32::from(one.abs_diff(other)))
            .fold(0, |sum, step| sum.wrapping_add(step.wrapping_mul(step)))
    }

    fn least_distance_by_quarters(&self, other: &Self) -> u32 {
        let pairs = std::iter::zip(self.quarters.as_flattened(), other.quarters.as_flattened());
        let steps = pairs.map(|(&one, &other)| u32::from(one.abs_diff(other)));
        steps.map(|step| step * step).sum::<u32>() / 16
    }

    fn least_distance_by_brightness(&self, other: &Self) -> u32 {
        self.brightness.abs_diff(other.brightness).pow(2) / 256
    }
}

pub(super) struct Likeness {
    features: Vec<Features>,
    reach: usize,
}

impl Likeness {
    pub fn of(tiles: &[Tile], consoles: Consoles) -> Self {
        Self {
            features: Vec::from_iter(tiles.iter().map(|tile| Features::of(tile, consoles))),
            reach: (PAIRS / 2 / tiles.len()).max(FEWEST_NEIGHBOURS),
        }
    }

    pub fn sort(&self, tiles: &mut [usize]) {
        tiles.sort_by_key(|&tile| self.features[tile].brightness);
    }

    /// Finds the other tile that is most alike, of `known` and of some that are sorted.
    pub fn nearest(&self, tile: usize, among: &[usize], known: Option<usize>) -> Option<Match> {
        let own = &self.features[tile];
        let compared = |tile: usize| Match {
            distance: own.distance(&self.features[tile]),
            tile,
        };
        let start = among.partition_point(|&it| self.features[it].brightness < own.brightness);
        let (mut best, mut is_open) = (known.map(compared), [true; 2]);
        for step in 0..self.reach {
            let sides = [start.checked_sub(step + 1), Some(start + step)];
            for (at, is_open) in sides.into_iter().zip(&mut is_open) {
                let least = best.map_or(u32::MAX, |it| it.distance);
                let other = at.and_then(|at| among.get(at).copied());
                let other = other
                    .filter(|&it| own.least_distance_by_brightness(&self.features[it]) < least);
                *is_open = other.is_some();
                let may_be_better = |&it: &usize| {
                    it != tile && own.least_distance_by_quarters(&self.features[it]) < least
                };
                let found = other.filter(may_be_better).map(compared);
                best = found.filter(|it| it.distance < least).or(best);
            }
            if is_open == [false; 2] {
                break;
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::{Colour, Dot, TileKind, TileMotion};

    #[test]
    fn the_shortcuts_find_what_comparing_every_pair_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let tile = |_| {
            let (base, spread) = ([0; 3].map(|_| random.u8(..20)), random.u8(1..12));
            Tile {
                dots: std::array::from_fn(|_| Dot {
                    shade: random.u8(..=spread / 3),
                    colour: Colour::of_parts(base.map(|part| part + random.u8(..spread))),
                }),
                kind: TileKind::Open,
                front: 0,
                motion: TileMotion::Still,
            }
        };
        let likeness = Likeness::of(&Vec::from_iter((0..200).map(tile)), Consoles::Both);
        let mut among = Vec::from_iter(0..150);
        likeness.sort(&mut among);
        for (tile, own) in likeness.features.iter().enumerate() {
            let others = among.iter().filter(|&&other| other != tile);
            assert_eq!(
                likeness.nearest(tile, &among, None).map(|it| it.distance),
                others.map(|&it| own.distance(&likeness.features[it])).min()
            );
        }
    }
}
