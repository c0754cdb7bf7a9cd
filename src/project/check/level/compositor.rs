//! Draws one layer after another on a canvas.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::canvas::Canvas;
use super::kinds;
use super::looks::Looks;
use super::parallax::Rows;
use super::shading::Paints;
use super::stamp::{Brush, Source, Stamp};
use crate::project::check::scripting::CONDITION;
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{Grid, Layer, LayerContent, TilesetTile, resembles_collision};
use crate::project::formats::picture::SubImage;
use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Code, Context, Diagnostic, Rect, TileKind};

/// Going through a cell pixel by pixel costs about as much as stamping it this often.
pub(super) const PIXEL_WORK: usize = 32;
/// This property puts a layer in front of the actors.
pub(super) const FRONT: &str = "front";

/// Counts down the cells that may still be drawn for one map.
pub(super) struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, layer: &Layer, cells: usize) -> Result<(), Diagnostic> {
        self.0 = self.0.saturating_sub(cells);
        if self.0 > 0 {
            return Ok(());
        }
        Err(too_much(layer))
    }
}

fn too_much(layer: &Layer) -> Diagnostic {
    let message = format!("with layer `{}` the map has too much to draw", layer.name);
    Diagnostic::error(layer.place.clone(), message)
        .help("use fewer layers, or fewer large tiles that overlap")
}

pub(super) fn cell_count(pixels: Rect) -> usize {
    let cells = cells_under(pixels);
    cells.w as usize * cells.h as usize
}

/// Returns the pixels that a tile covers. It stands on the bottom left corner of its slot.
pub(super) fn covered(tile: &TilesetTile, slot: Rect, flips: Flips) -> Rect {
    let (w, h) = flips.size(tile.image.area.w, tile.image.area.h);
    Rect {
        x: slot.x + tile.offset.0,
        y: slot.y + slot.h - h + tile.offset.1,
        w,
        h,
    }
}

pub(super) struct Compositor<'a> {
    pub cx: &'a Context<'a>,
    pub grid: &'a Grid,
    pub tiles: &'a [TilesetTile],
    /// Each of `tiles` has the kind at its index.
    pub kinds: Vec<Option<TileKind>>,
    pub paints: &'a Paints,
    pub canvas: Canvas,
    pub looks: Looks,
    pub budget: Budget,
    /// In a map with parallax, this notes what the layer that is being drawn leaves in each row.
    pub rows: Option<Rows>,
}

impl Compositor<'_> {
    /// Returns a layer's `if`. A layer with blocks cannot have one, since they change by themselves.
    pub fn condition_of(&self, layer: &Layer) -> Option<Code> {
        let condition = Code::among(self.cx, &layer.properties, CONDITION)?;
        if layer
            .tiles()
            .any(|(_, _, index, _)| self.kinds[index].is_some_and(TileKind::is_block))
        {
            let message = "`if` is ignored on a layer with breakable or crumbling tiles, or locks";
            let warning = Diagnostic::warning(condition.place, message);
            self.cx.report(warning.help("move those to another layer"));
            return None;
        }
        Some(condition)
    }

    /// Whether any tile of a layer has a kind.
    pub fn has_kinds(&self, layer: &Layer) -> bool {
        layer
            .tiles()
            .any(|(_, _, index, _)| self.kinds[index].is_some())
    }

    /// `index` is the layer's among those of the map.
    pub fn draw(&mut self, index: usize, layer: &Layer) -> Result<(), Diagnostic> {
        let is_in_front = self.is_in_front(layer);
        match &layer.content {
            LayerContent::Tiles(_) | LayerContent::Loose(_) => {
                self.draw_tiles((index, layer), is_in_front)
            }
            LayerContent::Image(image, repeat) => {
                let (inks, tint) = self.paints.of_image(self.cx, index, image);
                let brush = Brush {
                    inks: Some(inks),
                    tint,
                    is_in_front,
                    kind: None,
                };
                self.draw_image(layer, image, &brush, *repeat)
            }
        }
    }

    fn is_in_front(&self, layer: &Layer) -> bool {
        let Some(entry) = layer.properties.get(FRONT) else {
            return false;
        };
        if entry.value.bool().is_none() && !entry.value.is_blank() {
            let message = format!(
                "`front` is set to {}, which counts as false",
                entry.value.shown()
            );
            self.cx.report(
                Diagnostic::warning(entry.place.clone(), message).help("make it a bool property"),
            );
        }
        entry.value.bool() == Some(true) && self.cx.takes_depth()
    }

    /// Draws a stamp at some pixels, and returns whether any of it lies in the map.
    fn put(&mut self, layer: &Layer, stamp: &Stamp, at: Rect) -> Result<bool, Diagnostic> {
        if let Some(rows) = &mut self.rows {
            rows.note(stamp, at);
        }
        let has_landed = self.canvas.draw(stamp, at, &mut self.looks);
        if self.looks.is_full() {
            Err(too_much(layer))
        } else {
            Ok(has_landed)
        }
    }

    fn draw_tiles(
        &mut self,
        (layer_index, layer): (usize, &Layer),
        is_in_front: bool,
    ) -> Result<(), Diagnostic> {
        let Self { cx, grid, .. } = *self;
        let counts = |index: usize| !self.tiles[index].is_value || self.kinds[index].is_some();
        let mut tiles = Vec::from_iter(layer.tiles().filter(|&(_, _, index, _)| counts(index)));
        if let LayerContent::Tiles(_) = layer.content {
            tiles.sort_by_key(|&(column, row, ..)| {
                (
                    if grid.upward { -row } else { row },
                    if grid.leftward { -column } else { column },
                )
            });
        } else if layer.is_collision() && layer.parallax != [1.0; 2] && !tiles.is_empty() {
            let message = "the layer has parallax, but its kinds stay in place";
            let warning = Diagnostic::warning(layer.place.clone(), message);
            cx.report(warning.help("set its parallax to 0"));
        }
        let mut stamps = HashMap::new();
        let mut lost = None;
        for (column, row, index, flips) in tiles {
            let tile = &self.tiles[index];
            let at = covered(tile, grid.slot(layer, column, row), flips);
            let (column, row) = layer.cell(column, row);
            let phase = (at.x.rem_euclid(CELL), at.y.rem_euclid(CELL));
            let stamp = match stamps.entry((index, flips, phase)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let pictures = 1 + tile.animation.len();
                    self.budget
                        .spend(layer, PIXEL_WORK * pictures * cell_count(at))?;
                    let paint =
                        (!layer.is_collision()).then(|| self.paints.of_tile(cx, layer_index, tile));
                    let brush = Brush {
                        inks: paint.map(|(inks, _)| inks),
                        tint: paint.and_then(|(_, tint)| tint),
                        is_in_front,
                        kind: kinds::on_layer(
                            cx,
                            layer,
                            self.kinds[index],
                            flips,
                            at,
                            (column, row),
                        ),
                    };
                    let source = Source {
                        image: &tile.image,
                        animation: &tile.animation,
                        flips,
                    };
                    new.insert(Stamp::new(source, at, &brush, &mut self.looks))
                }
            };
            self.budget.spend(layer, cell_count(at))?;
            if !self.put(layer, stamp, at)? {
                lost.get_or_insert((column, row));
            }
        }
        let has_kind = |&(index, ..): &(usize, Flips, _)| self.kinds[index].is_some();
        // A layer of LDtk's that has such a name is most often the picture of its own values.
        if matches!(layer.content, LayerContent::Tiles(_))
            && resembles_collision(&layer.name)
            && !stamps.is_empty()
            && !stamps.keys().any(has_kind)
        {
            let message = format!(
                "no tile of layer `{}` has a kind, so it is only drawn and stops nothing",
                layer.name
            );
            cx.report(
                Diagnostic::warning(layer.place.clone(), message)
                    .help("give its tiles a class such as `solid`, or name it `collision`"),
            );
        }
        if let Some((column, row)) = lost {
            let message = format!(
                "layer `{}` has tiles outside the map, which are left out",
                layer.name
            );
            cx.report(
                Diagnostic::warning(layer.place.cell(column, row), message)
                    .help("reset the layer's offset, or enlarge the map"),
            );
        }
        Ok(())
    }

    fn draw_image(
        &mut self,
        layer: &Layer,
        image: &SubImage,
        brush: &Brush,
        repeat: (bool, bool),
    ) -> Result<(), Diagnostic> {
        let ((x, y), area) = (layer.offset, self.canvas.area);
        let Rect { w, h, .. } = image.area;
        // The first of the copies that cover the map one way, and how many there are.
        let copies = |repeats: bool, start: i32, step: i32, from: i32, cells: i32| match repeats {
            true => (
                (from * CELL - start).div_euclid(step),
                cells * CELL / step + 2,
            ),
            false => (0, 1),
        };
        let (across, down) = (
            copies(repeat.0, x, w, area.x, area.w),
            copies(repeat.1, y, h, area.y, area.h),
        );
        let mut stamps = HashMap::new();
        for (column, row) in points(Rect {
            x: across.0,
            y: down.0,
            w: across.1,
            h: down.1,
        }) {
            let at = Rect {
                x: x + column * w,
                y: y + row * h,
                w,
                h,
            };
            let phase = (at.x.rem_euclid(CELL), at.y.rem_euclid(CELL));
            let work = if stamps.contains_key(&phase) {
                1
            } else {
                PIXEL_WORK
            };
            self.budget.spend(layer, work * cell_count(at))?;
            let source = Source {
                image,
                animation: &[],
                flips: Flips::empty(),
            };
            let stamp = stamps
                .entry(phase)
                .or_insert_with(|| Stamp::new(source, at, brush, &mut self.looks));
            self.put(layer, stamp, at)?;
        }
        Ok(())
    }
}
