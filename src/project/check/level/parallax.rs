//! Decides how the layers that have parallax are shown: as bands, as a pattern, or not at all.
//!
//! The hardware has one background, and can scroll each line of it by another amount. So a layer can
//! be a band only in rows where all others are plain stripes, which look the same however they slide.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::canvas::Canvas;
use super::looks::{Look, Looks};
use super::pattern;
use super::stamp::Stamp;
use crate::project::formats::ldtk;
use crate::project::formats::map::Layer;
use crate::project::{Band, CELL, Context, Diagnostic, Dot, Parallax, Pattern, Rect};

const MOST_BANDS: usize = 6;
/// The bands lie in the rows of the window's map that the text box leaves.
const MOST_ROWS: usize = 16;
const HALF_SCREEN: [i32; 2] = [80, 72];
const TO_ONE: &str = "set its Parallax Factor to 1, so that Tiled shows what the game does";
const TO_ZERO: &str = "set its parallax to 0, so that LDtk shows what the game does";

/// This counts how often one layer draws each overlay in each row.
pub(super) struct Rows {
    area: Rect,
    counts: BTreeMap<i32, HashMap<u32, i32>>,
}

impl Rows {
    pub fn note(&mut self, stamp: &Stamp, at: Rect) {
        for piece in &stamp.pieces {
            let (x, y) = (
                at.x.div_euclid(CELL) + piece.column,
                at.y.div_euclid(CELL) + piece.row,
            );
            if let Some(overlay) = piece
                .overlay
                .filter(|_| self.area.holds(Rect { x, y, w: 1, h: 1 }))
            {
                *self
                    .counts
                    .entry(y)
                    .or_default()
                    .entry(overlay)
                    .or_default() += 1;
            }
        }
    }
}

/// The plan has rows and pixels as the map's editor counts them.
#[derive(Default)]
pub(super) struct Plan {
    bands: Vec<(Range<i32>, u8)>,
    pattern: Option<([usize; 2], Vec<Dot>, [u8; 2])>,
}

impl Plan {
    /// Returns what it means for a level of the cells `area`.
    pub fn within(self, area: Rect, origin: [f64; 2]) -> (Vec<Band>, Option<Pattern>) {
        let parallax = |factor: u8, axis: usize| {
            let centre = [area.x, area.y][axis] * CELL + HALF_SCREEN[axis];
            let lag = 1.0 - f64::from(factor) / f64::from(Parallax::ONE);
            Parallax {
                factor,
                offset: (lag * (origin[axis] - f64::from(centre))).round() as i32,
            }
        };
        let band = |(rows, factor): (Range<i32>, u8)| Band {
            rows: (rows.start - area.y) as usize..(rows.end - area.y) as usize,
            across: parallax(factor, 0),
        };
        let pattern = |(size, dots, [across, down]): (_, _, [u8; 2])| Pattern {
            size,
            dots,
            parallax: [parallax(across, 0), parallax(down, 1)],
        };
        (
            self.bands.into_iter().map(band).collect(),
            self.pattern.map(pattern),
        )
    }
}

/// A planner follows the layers as they are drawn, from the bottom one up.
pub(super) struct Planner<'a> {
    cx: &'a Context<'a>,
    is_needed: bool,
    /// Each layer so far has its factor across.
    layers: Vec<(&'a Layer, u8)>,
    /// These of them show something in a row that is no plain stripe.
    details: BTreeMap<i32, Vec<usize>>,
    plan: Plan,
}

impl<'a> Planner<'a> {
    pub fn new(cx: &'a Context<'a>, layers: &[Layer]) -> Self {
        let has_parallax = layers
            .iter()
            .any(|it| !it.is_collision() && it.parallax != [1.0; 2]);
        Self {
            cx,
            is_needed: has_parallax && cx.takes_depth(),
            layers: Vec::new(),
            details: BTreeMap::new(),
            plan: Plan::default(),
        }
    }

    /// Returns what a layer must be noted in while it is drawn, if anything.
    pub fn rows_for(&self, layer: &Layer, area: Rect) -> Option<Rows> {
        (self.is_needed && !layer.is_collision()).then(|| Rows {
            area,
            counts: BTreeMap::new(),
        })
    }

    /// Takes a layer that has just been drawn on the canvas.
    pub fn add(
        &mut self,
        layer: &'a Layer,
        rows: Option<Rows>,
        has_kinds: bool,
        canvas: &mut Canvas,
        looks: &mut Looks,
    ) {
        let Some(rows) = rows else { return };
        let factors = self.factors(layer, has_kinds.then_some("its tiles have kinds"));
        let is_lowest = self.details.values().all(Vec::is_empty) && self.plan.pattern.is_none();
        let mut has_details = false;
        for (row, counts) in rows.counts {
            let overlays = || {
                counts
                    .iter()
                    .map(|(&overlay, &count)| (looks.overlays.get(overlay), count))
            };
            let details = self.details.entry(row).or_default();
            let opaque = overlays().filter(|(overlay, _)| overlay.is_opaque());
            if opaque.map(|(_, count)| count).sum::<i32>() >= rows.area.w {
                details.clear();
            }
            if !overlays().all(|(overlay, count)| overlay.is_striped() && count >= rows.area.w) {
                details.push(self.layers.len());
                has_details = true;
            }
        }
        if is_lowest
            && has_details
            && factors != [Parallax::ONE; 2]
            && let Some((size, dots)) = pattern::take(canvas, looks)
        {
            self.plan.pattern = Some((size, dots, factors));
            self.details.clear();
        } else if factors[1] != Parallax::ONE {
            let message = format!(
                "the vertical parallax of layer `{}` is ignored: only a pattern can have that",
                layer.name
            );
            let help = "set the Y of its Parallax Factor to 1, or make it the lowest layer and fill every cell of the map with one picture of up to 32x16";
            self.warn(layer, message, help);
        }
        self.layers.push((layer, factors[0]));
    }

    /// Takes a layer that has `if`. No band can lie in its rows.
    pub fn add_conditional(&mut self, layer: &'a Layer, rows: Option<Rows>) {
        let Some(rows) = rows else { return };
        for row in rows.counts.into_keys() {
            self.details.entry(row).or_default().push(self.layers.len());
        }
        self.layers
            .push((layer, self.factors(layer, Some("it has `if`"))[0]));
    }

    /// Returns a layer's factors, or ones if there is a reason why it can have no others.
    fn factors(&self, layer: &Layer, reason: Option<&str>) -> [u8; 2] {
        let is_in_range = layer
            .parallax
            .iter()
            .all(|factor| (0.0..=2.0).contains(factor));
        match reason.or((!is_in_range).then_some("a factor goes from 0 to 2")) {
            Some(reason) if layer.parallax != [1.0; 2] => {
                let is_ldtk = ldtk::is_project(&layer.place.file);
                self.ignore(layer, reason, if is_ldtk { TO_ZERO } else { TO_ONE });
                [Parallax::ONE; 2]
            }
            _ => layer
                .parallax
                .map(|factor| (factor * f64::from(Parallax::ONE)).round() as u8),
        }
    }

    fn ignore(&self, layer: &Layer, reason: &str, help: &str) {
        self.warn(
            layer,
            format!(
                "the parallax of layer `{}` is ignored: {reason}",
                layer.name
            ),
            help,
        );
    }

    fn warn(&self, layer: &Layer, message: String, help: &str) {
        self.cx
            .report(Diagnostic::warning(layer.place.clone(), message).help(help));
    }

    /// Chooses the bands. The pattern does not show in their rows.
    pub fn finish(mut self, canvas: &mut Canvas, looks: &mut Looks) -> Plan {
        self.settle_shared_rows();
        let mut bands = self.bands();
        while bands.len() > MOST_BANDS
            || bands.iter().map(|(rows, _)| rows.len()).sum::<usize>() > MOST_ROWS
        {
            let lowest = bands
                .iter()
                .map(|(rows, _)| self.details[&rows.start][0])
                .min()
                .expect("there are bands");
            let reason = format!(
                "a level has up to {MOST_BANDS} bands, of {MOST_ROWS} rows of cells in all"
            );
            self.ignore(
                self.layers[lowest].0,
                &reason,
                "draw it in fewer rows, or make it a pattern of up to 32x16 pixels that repeats",
            );
            self.layers[lowest].1 = Parallax::ONE;
            self.settle_shared_rows();
            bands = self.bands();
        }
        if self.plan.pattern.is_some() {
            canvas.change_looks(|(_, row), look| match looks.looks.get(look) {
                own if own.pattern.is_some()
                    && bands.iter().any(|(rows, _)| rows.contains(&row)) =>
                {
                    looks.looks.add(Look {
                        pattern: None,
                        ..own.clone()
                    })
                }
                _ => look,
            });
        }
        Plan { bands, ..self.plan }
    }

    /// Gives layers that share a row one factor: that of the level if one has it, and else that of
    /// the uppermost.
    fn settle_shared_rows(&mut self) {
        // Each layer follows another, at first itself. Those that move with the level rank highest.
        let mut leaders = Vec::from_iter(
            (0..self.layers.len()).map(|it| (self.layers[it].1 == Parallax::ONE, it)),
        );
        while let Some((layers, best)) = self.details.values().find_map(|layers| {
            let best = layers.iter().copied().max_by_key(|&it| leaders[it])?;
            layers
                .iter()
                .any(|&it| leaders[it] != leaders[best])
                .then_some((layers, best))
        }) {
            let (leader, followers) = (
                leaders[best],
                Vec::from_iter(layers.iter().map(|&it| leaders[it])),
            );
            for own in leaders.iter_mut().filter(|it| followers.contains(it)) {
                *own = leader;
            }
        }
        for (index, &(layer, own)) in self.layers.iter().enumerate() {
            let factor = self.layers[leaders[index].1].1;
            if own != factor
                && let Some((row, other)) = self.neighbour(index, factor)
            {
                let reason = format!(
                    "it shares the row at y = {} with layer `{}`, and a row scrolls as one",
                    row * CELL,
                    other.name
                );
                self.ignore(
                    layer,
                    &reason,
                    "keep it to rows in which the other layers are empty or plain stripes",
                );
            }
        }
        self.layers = Vec::from_iter(
            (self.layers.iter().zip(&leaders))
                .map(|(&(layer, _), &(_, leader))| (layer, self.layers[leader].1)),
        );
    }

    /// Returns a row that a layer shares with another, if it can with one that has `factor`.
    fn neighbour(&self, layer: usize, factor: u8) -> Option<(i32, &Layer)> {
        let rows = self
            .details
            .iter()
            .filter(|(_, layers)| layers.contains(&layer));
        let others = rows.flat_map(|(&row, layers)| {
            layers
                .iter()
                .filter(|&&it| it != layer)
                .map(move |&it| (row, self.layers[it]))
        });
        let (row, (other, _)) = others.min_by_key(|&(_, (_, own))| own != factor)?;
        Some((row, other))
    }

    fn bands(&self) -> Vec<(Range<i32>, u8)> {
        let mut bands: Vec<(Range<i32>, u8)> = Vec::new();
        for (&row, layers) in &self.details {
            let factor = layers
                .first()
                .map_or(Parallax::ONE, |&layer| self.layers[layer].1);
            match bands.last_mut() {
                _ if factor == Parallax::ONE => {}
                Some((rows, last)) if rows.end == row && *last == factor => rows.end += 1,
                _ => bands.push((row..row + 1, factor)),
            }
        }
        bands
    }
}
