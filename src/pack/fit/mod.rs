//! `fit = true`: changes a level's art until it is within the hardware's limits.

mod likeness;
mod merging;
mod palettes;

use std::collections::{HashMap, HashSet};

use super::level::{count_tiles, tile_limits};
use crate::project::{Bitmap, Diagnostic, Diagnostics, Level, Project, Tile};

/// A level gives up this many more tiles at a time, while its sprites have no room.
const STEP: usize = 12;

/// Packs a changed copy of the project. The warnings say what has been changed.
pub(super) fn pack<T>(
    project: &Project,
    pack: impl Fn(&Project) -> Result<T, Diagnostics>,
) -> Result<(T, Vec<Diagnostic>), Diagnostics> {
    let (mut project, consoles) = (project.clone(), project.consoles);
    let (unshared, most) = tile_limits(consoles).into_inner();
    let mut changes = Vec::from_iter(project.levels.iter_mut().map(|level| {
        let drawn = Vec::from_iter(level.tiles.iter().map(|tile| tile.dots));
        let (cells, colours) = (level.cells.clone(), count_colours(level));
        if count_tiles(level, consoles).is_none() {
            palettes::reduce(level);
            replace_tiles(level, &Vec::from_iter(0..level.tiles.len()));
        }
        let tiles = count_tiles(level, consoles).expect("its colours fit now");
        Changes {
            drawn,
            cells,
            colours,
            tiles,
            tiles_left: tiles,
        }
    }));
    let mut budgets = vec![most; changes.len()];
    loop {
        for ((level, changes), &budget) in project.levels.iter_mut().zip(&mut changes).zip(&budgets)
        {
            let count = |it: &Level| count_tiles(it, consoles).expect("it has no new colours");
            let excess = |it: &Level| count(it).saturating_sub(budget);
            while changes.tiles_left > budget && merging::merge(level, consoles, excess) {
                changes.tiles_left = count(level);
            }
        }
        let errors = match pack(&project) {
            Ok(packed) => {
                let reports = (project.levels.iter().zip(&changes))
                    .filter_map(|(level, it)| it.report(level));
                return Ok((packed, reports.collect()));
            }
            Err(errors) => errors,
        };
        // The last of a level's tiles take the room of sprites and of text, which may be what is lacking.
        let is_named = |level: &Level| {
            errors
                .iter()
                .any(|it| it.is_error() && it.place.to_string() == level.place.to_string())
        };
        let names_none = !project.levels.iter().any(is_named);
        let earlier = budgets.clone();
        for ((level, changes), budget) in project.levels.iter().zip(&changes).zip(&mut budgets) {
            if (names_none || is_named(level)) && changes.tiles_left > unshared {
                *budget = unshared.max(changes.tiles_left.min(*budget) - STEP);
            }
        }
        if budgets == earlier {
            return Err(errors);
        }
    }
}

/// This keeps what a level had at first.
struct Changes {
    drawn: Vec<Bitmap>,
    cells: Vec<u32>,
    colours: usize,
    /// It had this many tiles once its colours fitted, and has so many now.
    tiles: usize,
    tiles_left: usize,
}

impl Changes {
    fn report(&self, level: &Level) -> Option<Diagnostic> {
        let is_changed = |&cell: &usize| {
            self.drawn[self.cells[cell] as usize] != level.tiles[level.cells[cell] as usize].dots
        };
        let changed = Vec::from_iter((0..self.cells.len()).filter(is_changed));
        let counts = [
            (self.colours, count_colours(level), "colours"),
            (self.tiles, self.tiles_left, "tiles"),
        ];
        let mut parts = Vec::from_iter(
            (counts.iter().filter(|(before, after, _)| before != after))
                .map(|(before, after, what)| format!("{before} {what} became {after}")),
        );
        let place = changed.first().map(|&cell| {
            parts.push(format!(
                "{} of its {} cells look different, first this one",
                changed.len(),
                self.cells.len()
            ));
            level.place_of((cell % level.width) as i32, (cell / level.width) as i32)
        });
        (!parts.is_empty()).then(|| {
            Diagnostic::warning(
                place.unwrap_or(level.place.clone()),
                format!(
                    "`fit` has changed level `{}`: {}",
                    level.name,
                    parts.join(", ")
                ),
            )
        })
    }
}

fn count_colours(level: &Level) -> usize {
    HashSet::<_>::from_iter(
        level
            .tiles
            .iter()
            .flat_map(|tile| tile.dots.map(|dot| dot.colour)),
    )
    .len()
}

/// Counts the cells that show each tile, or may come to show it.
fn uses(level: &Level) -> Vec<u64> {
    let mut uses = vec![0; level.tiles.len()];
    let covered = level.blocks.values().filter_map(|block| block.covers);
    let layers =
        (level.conditional_layers.iter()).flat_map(|layer| layer.cells.iter().map(|it| it.1));
    (level.cells.iter().copied().chain(covered).chain(layers))
        .for_each(|tile| uses[tile as usize] += 1);
    uses
}

/// Gives each tile's cells the tile that `by` has at its index, and lists the distinct ones anew.
fn replace_tiles(level: &mut Level, by: &[usize]) {
    let (old, mut numbers) = (
        std::mem::take(&mut level.tiles),
        HashMap::<Tile, u32>::new(),
    );
    let mut known = vec![None; old.len()];
    let new = Vec::from_iter(by.iter().map(|&index| {
        *known[index].get_or_insert_with(|| {
            *numbers.entry(old[index]).or_insert_with(|| {
                level.tiles.push(old[index]);
                level.tiles.len() as u32 - 1
            })
        })
    }));
    let covered = level
        .blocks
        .values_mut()
        .filter_map(|block| block.covers.as_mut());
    let layers = (level.conditional_layers.iter_mut())
        .flat_map(|layer| layer.cells.iter_mut().map(|it| &mut it.1));
    (level.cells.iter_mut().chain(covered).chain(layers))
        .for_each(|tile| *tile = new[*tile as usize]);
}
