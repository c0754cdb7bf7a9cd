//! Searches for a few palettes, so that each of many sets of colours lies within one of them.
//!
//! It takes the hardest set that is left, and tries each way to fill a palette around it, the most
//! promising first. A set of colours is a mask here, as no answer has more than 32.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Colours;
use crate::project::Colour;

/// This many palettes are weighed before a search gives up, and before it gives up on doing better.
const PATIENCE: usize = 3_000_000;
const PATIENCE_FOR_FEWER: usize = 20_000;

/// Returns few palettes, and at most `most`, of up to `size` colours each. The first of them hold
/// `pinned`, in order.
pub(super) fn palettes(
    sets: &[Colours],
    pinned: &[Colours],
    size: usize,
    most: usize,
) -> Option<Vec<Colours>> {
    let colours = Vec::from_iter(BTreeSet::from_iter(
        sets.iter().chain(pinned).flatten().copied(),
    ));
    if colours.len() > size * most || pinned.len() > most {
        return None;
    }
    let bit = |colour: &Colour| 1 << colours.binary_search(colour).expect("it is listed");
    let mask = |set: &Colours| set.iter().map(bit).sum::<u32>();
    let all = BTreeSet::from_iter(sets.iter().map(mask).filter(|&set| set != 0));
    let is_largest = |&set: &u32| !all.iter().any(|&other| other != set && holds(other, set));
    let open = Vec::from_iter(all.iter().copied().filter(is_largest));
    let pinned = Vec::from_iter(pinned.iter().map(mask));
    let search = |most: usize, patience| {
        Search {
            size: size as u32,
            patience,
        }
        .run(&open, &pinned, most)
    };
    let mut best = search(most, PATIENCE)?;
    while let Some(fewer) = (best.len() > pinned.len())
        .then(|| search(best.len() - 1, PATIENCE_FOR_FEWER))
        .flatten()
    {
        best = fewer;
    }
    let unmask = |mask: u32| {
        colours
            .iter()
            .copied()
            .filter(|it| mask & bit(it) != 0)
            .collect()
    };
    Some(best.into_iter().map(unmask).collect())
}

/// Returns the indices of the sets that are left over if they take palettes in turn.
pub(super) fn left_over(sets: &[Colours], size: usize, most: usize) -> Vec<usize> {
    let (mut palettes, mut left) = (vec![Colours::new(); most], Vec::new());
    for (index, set) in sets.iter().enumerate() {
        let fitting = palettes
            .iter_mut()
            .filter(|it| it.union(set).count() <= size);
        match fitting.min_by_key(|it| (set.difference(it).count(), it.is_empty())) {
            Some(palette) => palette.extend(set),
            None => left.push(index),
        }
    }
    left
}

fn holds(palette: u32, set: u32) -> bool {
    palette & set == set
}

struct Search {
    size: u32,
    patience: usize,
}

impl Search {
    /// A first choice that is wrong can hide a long search, so it strays from the most promising
    /// palettes only a little at first, and then more.
    fn run(&mut self, open: &[u32], pinned: &[u32], most: usize) -> Option<Vec<u32>> {
        let mut strays = 0;
        loop {
            let mut was_cut_short = false;
            if let Some(mut found) = self.extend(open, pinned, most, strays, &mut was_cut_short) {
                found.reverse();
                return Some(found);
            } else if !was_cut_short || self.patience == 0 {
                return None;
            }
            strays += 1 + strays / 2;
        }
    }

    /// Returns the palettes for the sets that are still `open`, the last first.
    fn extend(
        &mut self,
        open: &[u32],
        pinned: &[u32],
        most: usize,
        strays: usize,
        was_cut_short: &mut bool,
    ) -> Option<Vec<u32>> {
        if open.is_empty() {
            return (pinned.len() <= most).then(|| pinned.iter().rev().copied().collect());
        }
        let partners = |set: u32| {
            open.iter()
                .filter(|&&it| (it | set).count_ones() <= self.size)
                .count()
        };
        let hardest = || {
            open.iter()
                .copied()
                .min_by_key(|&set| (Reverse(set.count_ones()), partners(set)))
        };
        let (seed, later) = (
            pinned.first().copied().or_else(hardest)?,
            most.checked_sub(1)?,
        );
        let mut tries = Vec::new();
        for palette in self.fillings(seed, open) {
            self.patience = self.patience.checked_sub(1)?;
            let rest = Vec::from_iter(open.iter().copied().filter(|&set| !holds(palette, set)));
            let places = self.places_needed(&rest);
            if places <= later as u32 * self.size {
                tries.push((places, rest.len(), palette, rest));
            }
        }
        tries.sort_unstable();
        *was_cut_short |= tries.len() > strays + 1;
        let pinned = pinned.get(1..).unwrap_or_default();
        tries
            .iter()
            .zip((0..=strays).rev())
            .find_map(|((.., palette, rest), strays)| {
                let mut found = self.extend(rest, pinned, later, strays, was_cut_short)?;
                found.push(*palette);
                Some(found)
            })
    }

    /// Returns each palette that is `seed` with some open sets, and has room for no other.
    fn fillings(&self, seed: u32, open: &[u32]) -> Vec<u32> {
        let (mut seen, mut pending, mut full) = (BTreeSet::from([seed]), vec![seed], Vec::new());
        while let Some(palette) = pending.pop() {
            let larger = open.iter().map(|set| set | palette);
            let larger =
                Vec::from_iter(larger.filter(|&it| it != palette && it.count_ones() <= self.size));
            if larger.is_empty() {
                full.push(palette);
            }
            pending.extend(larger.into_iter().filter(|&it| seen.insert(it)));
        }
        full
    }

    /// A colour needs a place in enough palettes to meet each colour that it shares a set with.
    fn places_needed(&self, sets: &[u32]) -> u32 {
        let mut company = [0_u32; 32];
        for &set in sets {
            let mut rest = set;
            while rest != 0 {
                company[rest.trailing_zeros() as usize] |= set;
                rest &= rest - 1;
            }
        }
        let places = |company: &u32| (company.count_ones() - 1).div_ceil(self.size - 1).max(1);
        company.iter().filter(|&&it| it != 0).map(places).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sets of `sizes` colours from eight palettes, which draw on `colours` colours in all.
    fn planted(
        seed: u64,
        size: usize,
        colours: u64,
        sizes: &[usize],
        count: usize,
    ) -> Vec<Colours> {
        let mut state = seed;
        let mut below = |limit: u64| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) % limit
        };
        let mut palettes = vec![Colours::new(); 8];
        for palette in &mut palettes {
            while palette.len() < size {
                palette.insert(Colour(below(colours) as u16));
            }
        }
        let set = |_| {
            let mut own = Vec::from_iter(palettes[below(8) as usize].iter().copied());
            let keep = sizes[below(sizes.len() as u64) as usize];
            while own.len() > keep {
                own.swap_remove(below(own.len() as u64) as usize);
            }
            Colours::from_iter(own)
        };
        (0..count).map(set).collect()
    }

    #[test]
    fn sets_that_come_from_eight_palettes_always_fit_eight() {
        let mixes: [(usize, &[usize]); 7] = [
            (4, &[2]),
            (4, &[3]),
            (4, &[1, 2]),
            (4, &[2, 3]),
            (4, &[1, 2, 3, 4]),
            (3, &[2]),
            (3, &[1, 2, 3]),
        ];
        for (size, sizes) in mixes {
            for (colours, count) in [8, 12, 16, 24, 1000]
                .into_iter()
                .flat_map(|it| [20, 40, 200].map(|count| (it, count)))
            {
                for seed in 0..8 {
                    let sets = planted(seed, size, colours, sizes, count);
                    let found = palettes(&sets, &[], size, 8);
                    let found = found
                        .unwrap_or_else(|| panic!("{size} {sizes:?} {colours} {count} {seed}"));
                    assert!(found.len() <= 8 && found.iter().all(|it| it.len() <= size));
                    assert!(
                        sets.iter()
                            .all(|set| found.iter().any(|it| set.is_subset(it)))
                    );
                }
            }
        }
    }

    #[test]
    fn a_ninth_full_palette_does_not_fit_and_is_what_is_left_over() {
        let sets = Vec::from_iter((0..9).map(|it| Colours::from([0, 1, 2, 3 + it].map(Colour))));
        assert_eq!(palettes(&sets, &[], 4, 8), None);
        assert_eq!(left_over(&sets, 4, 8), [8]);
    }
}
