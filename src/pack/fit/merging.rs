//! Replaces tiles with others of their kind that look most like them.

use std::collections::HashMap;

use super::{replace_tiles, uses};
use crate::project::{Level, Tile, TileMotion};

/// A round compares about this many pairs. Where there are more, a tile is compared only with those
/// that are nearest in brightness, and with at least so many on each side.
const PAIRS: usize = 2_000_000;
const FEWEST_NEIGHBOURS: usize = 16;
/// A round makes only this share of the merges that are left, so that the others see its results.
const SHARE: usize = 3;

/// These are each dot's red, green, blue and darkness, from 0 to 31.
type Features = [[u8; 4]; 64];

fn features(tile: &Tile) -> Features {
    tile.dots.map(|dot| {
        let [red, green, blue] = dot.colour.parts();
        [red, green, blue, 10 * dot.shade]
    })
}

fn distance(one: &Features, other: &Features) -> u32 {
    let pairs = one.as_flattened().iter().zip(other.as_flattened());
    pairs
        .map(|(&one, &other)| u32::from(one.abs_diff(other)).pow(2))
        .fold(0, u32::wrapping_add)
}

/// Takes `count` tiles away, or as many as it can, and returns whether it took any.
pub(super) fn merge(level: &mut Level, count: usize) -> bool {
    let before = level.tiles.len();
    let goal = before.saturating_sub(count);
    while level.tiles.len() > goal
        && merge_cheapest(level, (level.tiles.len() - goal).div_ceil(SHARE))
    {}
    level.tiles.len() < before
}

/// Makes up to `count` of the merges that change the level least, and returns whether there was one.
fn merge_cheapest(level: &mut Level, count: usize) -> bool {
    let mut offers = offers(level);
    offers.sort_unstable();
    let mut by = Vec::from_iter(0..level.tiles.len());
    let (mut is_kept, mut left) = (vec![false; by.len()], count);
    for (_, tile, other) in offers {
        if left > 0 && !is_kept[tile] && by[other] == other {
            (by[tile], is_kept[other]) = (other, true);
            left -= 1;
        }
    }
    replace_tiles(level, &by);
    left < count
}

/// Gives the cost of replacing a tile with the most alike, the tile, and that other one. A tile that
/// moves is kept, and one in front of the actors is only like another such.
fn offers(level: &Level) -> Vec<(u64, usize, usize)> {
    let (uses, features) = (
        uses(level),
        Vec::from_iter(level.tiles.iter().map(features)),
    );
    let mut groups = HashMap::<_, Vec<usize>>::new();
    for (index, tile) in level.tiles.iter().enumerate() {
        if tile.motion == TileMotion::Still {
            groups
                .entry((tile.kind, tile.front != 0))
                .or_default()
                .push(index);
        }
    }
    let reach = (PAIRS / 2 / level.tiles.len()).max(FEWEST_NEIGHBOURS);
    let mut offers = Vec::new();
    for group in groups.values_mut() {
        group.sort_by_cached_key(|&tile| {
            let light = |&[red, green, blue, dark]: &[u8; 4]| {
                i32::from(red + green + blue) - i32::from(dark)
            };
            features[tile].iter().map(light).sum::<i32>()
        });
        for (at, &tile) in group.iter().enumerate() {
            let near = &group[at.saturating_sub(reach)..group.len().min(at + reach + 1)];
            let offer = |&other: &usize| {
                (
                    uses[tile] * u64::from(distance(&features[tile], &features[other])),
                    tile,
                    other,
                )
            };
            offers.extend(near.iter().filter(|&&other| other != tile).map(offer).min());
        }
    }
    offers
}
