//! Fits the sprites of every level into the room that its background leaves.
//!
//! A figure is kept the fastest way that fits. The hero's side, which is the hero, the weapon and
//! the shot, is kept one way for the whole game.

use std::cmp::Reverse;

use super::sprite_tiles::{Method, Placement};
use super::{CutFigure, SpriteTiles};
use crate::engine::abi::LEVEL_TILES;
use crate::pack::limits::Limits;
use crate::project::{Diagnostic, Place};

/// The sprites that one level needs beside those of the hero's side.
pub(in crate::pack) struct Demand<'a> {
    pub place: &'a Place,
    /// How many tiles are free for sprites.
    pub room: usize,
    /// This many more would be, but for what scripts show.
    pub spare: usize,
    /// Each figure, and how many actors of it the map places.
    pub figures: Vec<(&'a CutFigure<'a>, usize)>,
}

/// Figures in video memory, in the order in which they were asked for.
pub(in crate::pack) struct Arrangement {
    pub tiles: SpriteTiles,
    pub placements: Vec<Placement>,
}

/// Arranges the hero's side, with the hero first, and then each level's figures after it.
/// Gives `None` if a level has too little room.
pub(in crate::pack) fn arrange(
    hero_side: &[&CutFigure],
    levels: &[Demand],
    limits: &mut Limits,
) -> Option<(Arrangement, Vec<Arrangement>)> {
    let ways = [Method::Grid, Method::Listed, Method::Streamed].map(|method| {
        let methods = |(index, &figure): (usize, &&CutFigure)| match method {
            Method::Grid => fastest(figure),
            Method::Streamed if index == 0 => Method::Streamed,
            _ => Method::Listed,
        };
        let methods: Vec<Method> = hero_side.iter().enumerate().map(methods).collect();
        lay_out(&SpriteTiles::default(), hero_side, &methods)
    });
    let tightest = (ways.iter().map(|way| &way.tiles))
        .min_by_key(|tiles| tiles.count())
        .expect("there are three ways");
    let fitting = |level: &&Demand| level.count(hero_side, tightest, limits);
    if levels.iter().filter(fitting).count() < levels.len() {
        return None;
    }
    ways.into_iter().find_map(|way| {
        let levels = levels.iter().map(|level| level.arrange(&way.tiles));
        let levels = levels.collect::<Option<_>>()?;
        Some((way, levels))
    })
}

fn fastest(figure: &CutFigure) -> Method {
    if figure.is_large() || !figure.has_one_palette {
        Method::Listed
    } else {
        Method::Grid
    }
}

/// Listed figures come last, so that they can share the pieces of all others.
fn lay_out(base: &SpriteTiles, figures: &[&CutFigure], methods: &[Method]) -> Arrangement {
    let mut tiles = base.clone();
    let mut order: Vec<usize> = (0..figures.len()).collect();
    order.sort_by_key(|&index| methods[index]);
    let mut placed: Vec<(usize, Placement)> = (order.into_iter())
        .map(|index| (index, tiles.add(figures[index], methods[index])))
        .collect();
    placed.sort_by_key(|&(index, _)| index);
    let placements = placed.into_iter().map(|(_, placement)| placement).collect();
    Arrangement { tiles, placements }
}

impl Demand<'_> {
    /// Counts the fewest tiles that the level can do with, and gives whether they fit.
    fn count(&self, hero_side: &[&CutFigure], base: &SpriteTiles, limits: &mut Limits) -> bool {
        let mut tiles = base.clone();
        let names: Vec<String> = hero_side.iter().map(|figure| figure.name()).collect();
        let mut shares = vec![(base.count(), names.join(" with "))];
        for (figure, _) in &self.figures {
            let before = tiles.count();
            tiles.add(figure, Method::Listed);
            shares.push((tiles.count() - before, figure.name()));
        }
        let (used, room) = (tiles.count(), self.room);
        limits.note("sprite tiles", self.place, used, room);
        if used > room {
            shares.sort_by_key(|&(tiles, _)| Reverse(tiles));
            let shares: Vec<String> = (shares.iter().filter(|&&(tiles, _)| tiles > 0))
                .map(|(tiles, name)| format!("{name} takes {tiles}"))
                .collect();
            let message = format!(
                "too many sprite tiles: {used}, which is {} over the limit of {room}; {}",
                used - room,
                shares.join(", ")
            );
            let help = match room + self.spare {
                LEVEL_TILES => "use fewer or smaller frames",
                _ => {
                    "use fewer or smaller frames, or fewer background tiles: each past 128 takes the room of one"
                }
            };
            let help = match self.spare {
                0 => help.into(),
                spare => format!(
                    "{help}; the HUD's counters, the health bar and the fullest page of dialogue take the room of {spare}"
                ),
            };
            limits.report(Diagnostic::error(self.place.clone(), message).help(help));
        }
        used <= room
    }

    /// Keeps as many figures as fit the fastest way, those of the most actors first.
    fn arrange(&self, base: &SpriteTiles) -> Option<Arrangement> {
        let figures: Vec<&CutFigure> = self.figures.iter().map(|&(figure, _)| figure).collect();
        let attempt = |methods: &[Method]| {
            Some(lay_out(base, &figures, methods)).filter(|way| way.tiles.count() <= self.room)
        };
        let fastest: Vec<Method> = figures.iter().map(|figure| fastest(figure)).collect();
        attempt(&fastest).or_else(|| {
            let mut methods = vec![Method::Listed; figures.len()];
            let mut best = attempt(&methods)?;
            let mut order: Vec<usize> = (0..figures.len()).collect();
            order.sort_by_key(|&index| Reverse(self.figures[index].1));
            for index in order {
                methods[index] = fastest[index];
                match attempt(&methods) {
                    Some(faster) => best = faster,
                    None => methods[index] = Method::Listed,
                }
            }
            Some(best)
        })
    }
}
