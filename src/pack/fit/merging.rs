//! Replaces tiles with others of their kind that look most like them.

use std::collections::HashMap;

use super::likeness::{Likeness, Match};
use super::{replace_tiles, uses};
use crate::project::{Consoles, Level, TileMotion};

/// A round makes only this share of the merges that are left, so that the others see its results.
const SHARE: usize = 3;

/// Takes tiles away until `excess` finds none too many, or none can go. Returns whether it took any.
/// Tiles of other colours may share their place in video memory, so it is not known how many must go.
pub(super) fn merge(
    level: &mut Level,
    consoles: Consoles,
    excess: impl Fn(&Level) -> usize,
) -> bool {
    let (mut merger, mut trial) = (Merger::new(level, consoles), level.clone());
    while merger.merge(excess(&trial)) {
        trial = level.clone();
        let ends = (0..level.tiles.len()).map(|tile| merger.end_of(tile));
        replace_tiles(&mut trial, &Vec::from_iter(ends));
    }
    let has_merged = trial.tiles.len() < level.tiles.len();
    replace_tiles(level, &merger.replacements());
    has_merged
}

struct Merger {
    likeness: Likeness,
    /// These tiles are left, and those of a group may replace each other. Each is sorted by brightness.
    groups: Vec<Vec<usize>>,
    /// Each tile has been merged into this one, or else has its own index.
    by: Vec<usize>,
    /// So many cells show each tile, or one that has been merged into it.
    uses: Vec<u64>,
    /// What has been found for a tile holds for as long as that other one is left.
    matches: Vec<Option<Match>>,
}

impl Merger {
    /// A tile that moves is kept, and one in front of the actors is only like another such.
    fn new(level: &Level, consoles: Consoles) -> Self {
        let likeness = Likeness::of(&level.tiles, consoles);
        let mut groups = HashMap::<_, Vec<usize>>::new();
        for (index, tile) in level.tiles.iter().enumerate() {
            if tile.motion == TileMotion::Still {
                let group = groups.entry((tile.kind, tile.front != 0));
                group.or_default().push(index);
            }
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.iter_mut().for_each(|group| likeness.sort(group));
        Self {
            likeness,
            groups,
            by: Vec::from_iter(0..level.tiles.len()),
            uses: uses(level),
            matches: vec![None; level.tiles.len()],
        }
    }

    /// Takes `count` tiles away, or as many as it can, and returns whether it took any.
    fn merge(&mut self, count: usize) -> bool {
        let mut left = count;
        while left > 0 {
            match self.merge_cheapest(left.div_ceil(SHARE)) {
                0 => break,
                merged => left -= merged,
            }
        }
        left < count
    }

    /// Follows a tile's merges to one that is left.
    fn end_of(&self, mut tile: usize) -> usize {
        while self.by[tile] != tile {
            tile = self.by[tile];
        }
        tile
    }

    /// Makes up to `count` of the merges that change the level least, and returns how many.
    fn merge_cheapest(&mut self, count: usize) -> usize {
        let mut offers = Vec::new();
        for group in &self.groups {
            for &tile in group {
                let known = self.matches[tile].filter(|it| self.by[it.tile] == it.tile);
                self.matches[tile] = known.or_else(|| self.likeness.nearest(tile, group, None));
                let offer = |it: Match| (self.uses[tile] * u64::from(it.distance), tile, it.tile);
                offers.extend(self.matches[tile].map(offer));
            }
        }
        offers.sort_unstable();
        let (mut is_kept, mut merged) = (vec![false; self.by.len()], 0);
        for (_, tile, other) in offers {
            if merged < count && !is_kept[tile] && self.by[other] == other {
                (self.by[tile], is_kept[other]) = (other, true);
                self.uses[other] += self.uses[tile];
                merged += 1;
            }
        }
        for group in &mut self.groups {
            group.retain(|&tile| self.by[tile] == tile);
        }
        merged
    }

    /// Gives each tile the one that is left in its stead. A chain of merges may have led far from it,
    /// so it chooses again among those that are left.
    fn replacements(&self) -> Vec<usize> {
        let mut group_of = vec![&[][..]; self.by.len()];
        for group in &self.groups {
            group.iter().for_each(|&tile| group_of[tile] = group);
        }
        let replacement = |tile: usize| {
            let last = self.end_of(tile);
            let nearest = || self.likeness.nearest(tile, group_of[last], Some(last));
            let found = (last != tile).then(nearest).flatten();
            found.map_or(last, |it| it.tile)
        };
        Vec::from_iter((0..self.by.len()).map(replacement))
    }
}
