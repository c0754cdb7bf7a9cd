//! Composites a map's tile and image layers on a canvas.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::canvas::{Brush, Canvas, Stamp};
use super::classes::Classes;
use super::kinds;
use super::shading::{Artwork, palettes};
use crate::project::check::scripting::CONDITION;
use crate::project::formats::all_or_none;
use crate::project::formats::flips::Flips;
use crate::project::formats::map::{
    Chunk, Grid, Layer, LayerContent, Map, Scenery, TilesetTile, check_size, resembles_collision,
};
use crate::project::formats::picture::{Palette, Rgb, SubImage};
use crate::project::geometry::{cells_under, points};
use crate::project::{CELL, Code, Context, Diagnostic, Rect, TileKind, limits};

/// Going through a cell pixel by pixel costs about as much as stamping it this often.
const PIXEL_WORK: usize = 32;

/// Draws the map. Returns `None` if it has faults, which are reported.
pub(super) fn composite(cx: &Context, map: &Map, classes: &Classes) -> Option<Canvas> {
    let (grid, scenery) = (&map.grid, map.scenery.as_ref()?);
    let kinds = all_or_none(
        scenery
            .tiles
            .iter()
            .map(|tile| cx.ok(tile_kind(cx, tile, classes))),
    );
    let mut budget = Budget(limits::DRAWN_CELLS);
    let Survey { artworks, extent } = cx.ok(survey(cx, grid, scenery, &mut budget))?;
    let palettes = palettes(cx, &artworks)?;
    let mut compositor = Compositor {
        cx,
        grid,
        tiles: &scenery.tiles,
        kinds: kinds?,
        canvas: Canvas::new(cx.ok(area(map, extent))?),
        budget,
    };
    let mut layers: Vec<&Layer> = scenery.layers.iter().collect();
    layers.sort_by_key(|layer| layer.is_collision());
    let mut image_palettes = palettes[scenery.tilesets.len()..].iter();
    let mut conditional = Vec::new();
    for layer in layers {
        let is_image = matches!(layer.content, LayerContent::Image(..));
        let palette = is_image.then(|| image_palettes.next()).flatten();
        match compositor.condition_of(layer) {
            Some(condition) => conditional.push((layer, palette, condition)),
            None => cx.ok(compositor.draw(layer, palette, &palettes))?,
        }
    }
    if let Some((layer, ..)) = conditional.get(limits::CONDITIONAL_LAYERS) {
        let message = format!("more than {} layers have `if`", limits::CONDITIONAL_LAYERS);
        cx.report(Diagnostic::error(layer.place.clone(), message).help("merge some of them"));
        return None;
    }
    for (layer, palette, condition) in conditional {
        let without = compositor.canvas.clone();
        cx.ok(compositor.draw(layer, palette, &palettes))?;
        let with = std::mem::replace(&mut compositor.canvas, without);
        if let Some((column, row)) = compositor.canvas.add_variant(&with, condition) {
            let message = format!(
                "layer `{}` has `if`, so it is left out where it lies on a breakable tile or a lock",
                layer.name
            );
            let place = layer.place.pixel(column * CELL, row * CELL);
            cx.report(Diagnostic::warning(place, message).help("move one of them"));
        }
    }
    if compositor.canvas.has_gaps() {
        warn_of_backdrop(cx, map, &palettes);
    }
    if compositor.canvas.is_white_on_transparent() {
        let message = "the level is blank, as white and transparent are both the lightest shade";
        cx.report(
            Diagnostic::warning(map.metadata.place.clone(), message)
                .help("draw the tiles in a dark colour, or fill a bottom layer with one"),
        );
    }
    Some(compositor.canvas)
}

/// Warns if the editor shows a dark colour where nothing is drawn, since the game shows a light one.
fn warn_of_backdrop(cx: &Context, map: &Map, palettes: &[Palette]) {
    const MIDDLE_GREY: u32 = 128_000;
    let is_dark = |&colour: &Rgb| match palettes
        .iter()
        .find_map(|palette| palette.shade(Some(colour)))
    {
        Some(shade) => shade > 0,
        None => colour.brightness() < MIDDLE_GREY,
    };
    if let Some(colour) = map.backdrop.filter(is_dark) {
        let message = format!(
            "the map's background colour, {colour}, is not drawn: empty cells are the lightest shade"
        );
        cx.report(
            Diagnostic::warning(map.metadata.place.clone(), message)
                .help("fill a bottom layer with a tile of that colour, or reset the colour"),
        );
    }
}

fn tile_kind(
    cx: &Context,
    tile: &TilesetTile,
    classes: &Classes,
) -> Result<Option<TileKind>, Diagnostic> {
    let kind = kinds::of_tile(cx, tile, |class| classes.find(class).is_some());
    let (Rect { w, h, .. }, id) = (tile.image.area, &tile.metadata.name);
    if let Some(TileKind::Slope(slope)) = kind
        && w != h
        && (w != 2 * h || h % CELL != 0 || slope.half.is_some())
    {
        let (rule, help) = match slope.half {
            None => (
                "slopes rise at 45 degrees, or half as steeply",
                "use a square tile, or one of 16x8, 32x16 and so on",
            ),
            Some(_) => ("half of a gentle slope is square", "use a square tile"),
        };
        let message = format!("tile {id} is a slope of {w}x{h}, but {rule}");
        return Err(Diagnostic::error(tile.metadata.place.clone(), message).help(help));
    }
    Ok(kind)
}

/// Counts down the cells that may still be drawn for one map.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, layer: &Layer, cells: usize) -> Result<(), Diagnostic> {
        self.0 = self.0.saturating_sub(cells);
        if self.0 > 0 {
            return Ok(());
        }
        let message = format!("with layer `{}` the map has too much to draw", layer.name);
        Err(Diagnostic::error(layer.place.clone(), message)
            .help("use fewer layers, or fewer large tiles that overlap"))
    }
}

fn cell_count(pixels: Rect) -> usize {
    let cells = cells_under(pixels);
    cells.w as usize * cells.h as usize
}

/// Returns the pixels that a tile covers. It stands on the bottom left corner of its slot.
fn covered(tile: &TilesetTile, slot: Rect, flips: Flips) -> Rect {
    let (w, h) = flips.size(tile.image.area.w, tile.image.area.h);
    Rect {
        x: slot.x + tile.offset.0,
        y: slot.y + slot.h - h + tile.offset.1,
        w,
        h,
    }
}

/// A survey holds what must be known of the layers before they can be drawn.
struct Survey<'a> {
    /// The tilesets come first, in the map's order, and then the image layers.
    artworks: Vec<Artwork<'a>>,
    /// The layers cover these pixels.
    extent: Option<Rect>,
}

fn survey<'a>(
    cx: &Context,
    grid: &Grid,
    scenery: &'a Scenery,
    budget: &mut Budget,
) -> Result<Survey<'a>, Diagnostic> {
    let artwork = |&slicing| Artwork {
        slicing,
        drawn: Vec::new(),
    };
    let mut artworks: Vec<_> = scenery.tilesets.iter().map(artwork).collect();
    let mut extent: Option<Rect> = None;
    let mut extend = |pixels: Rect| extent = Some(pixels.union(extent.unwrap_or(pixels)));
    // The colours of a tile that only collision layers use do not count.
    let mut is_drawn = vec![false; scenery.tiles.len()];
    for layer in &scenery.layers {
        let chunks = match &layer.content {
            LayerContent::Tiles(chunks) => chunks,
            LayerContent::Image(image, _) => {
                budget.spend(layer, PIXEL_WORK * cell_count(image.area))?;
                let (x, y) = layer.offset;
                extend(Rect { x, y, ..image.area });
                artworks.push(Artwork {
                    slicing: None,
                    drawn: vec![image],
                });
                continue;
            }
        };
        let draws = !layer.is_collision();
        for (column, row, index, flips) in chunks.iter().flat_map(Chunk::tiles) {
            let tile = &scenery.tiles[index];
            if draws && !std::mem::replace(&mut is_drawn[index], true) {
                budget.spend(layer, PIXEL_WORK * cell_count(tile.image.area))?;
                artworks[tile.tileset].drawn.push(&tile.image);
                warn_if_animated(cx, tile);
            }
            let slot = grid.slot(layer, column, row);
            extend(slot.union(covered(tile, slot, flips)));
        }
    }
    Ok(Survey { artworks, extent })
}

fn warn_if_animated(cx: &Context, tile: &TilesetTile) {
    if tile.is_animated {
        let message = format!(
            "tile {} is animated, but the background is drawn still",
            tile.metadata.name
        );
        cx.report(
            Diagnostic::warning(tile.metadata.place.clone(), message)
                .help("remove the animation, or make it an actor"),
        );
    }
}

/// Returns the map's cells. Those of an infinite map are the ones under `extent`.
fn area(map: &Map, extent: Option<Rect>) -> Result<Rect, Diagnostic> {
    let place = &map.metadata.place;
    let area = cells_under(map.grid.bounds.or(extent).ok_or_else(|| {
        Diagnostic::error(place.clone(), "the infinite map has no tiles")
            .help("paint some on a visible tile layer")
    })?);
    check_size(place, area.w.into(), area.h.into())?;
    Ok(area)
}

struct Compositor<'a> {
    cx: &'a Context<'a>,
    grid: &'a Grid,
    tiles: &'a [TilesetTile],
    /// Each of `tiles` has the kind at its index.
    kinds: Vec<Option<TileKind>>,
    canvas: Canvas,
    budget: Budget,
}

impl Compositor<'_> {
    /// Returns a layer's `if`. A layer with blocks cannot have one, since they change by themselves.
    fn condition_of(&self, layer: &Layer) -> Option<Code> {
        let condition = Code::among(self.cx, &layer.properties, CONDITION)?;
        if let LayerContent::Tiles(chunks) = &layer.content
            && (chunks.iter().flat_map(Chunk::tiles))
                .any(|(_, _, index, _)| self.kinds[index].is_some_and(TileKind::is_block))
        {
            let message = "`if` is ignored on a layer with breakable or crumbling tiles, or locks";
            let warning = Diagnostic::warning(condition.place, message);
            self.cx.report(warning.help("move those to another layer"));
            return None;
        }
        Some(condition)
    }

    /// An image has a palette of its own, and tiles have their tileset's among `palettes`.
    fn draw(
        &mut self,
        layer: &Layer,
        palette: Option<&Palette>,
        palettes: &[Palette],
    ) -> Result<(), Diagnostic> {
        match &layer.content {
            LayerContent::Tiles(chunks) => self.draw_tiles(layer, chunks, palettes),
            LayerContent::Image(image, repeat) => {
                let kind = None;
                self.draw_image(layer, image, &Brush { palette, kind }, *repeat)
            }
        }
    }

    fn draw_tiles(
        &mut self,
        layer: &Layer,
        chunks: &[Chunk],
        palettes: &[Palette],
    ) -> Result<(), Diagnostic> {
        let Self { cx, grid, .. } = *self;
        let mut tiles: Vec<_> = chunks.iter().flat_map(Chunk::tiles).collect();
        tiles.sort_by_key(|&(column, row, ..)| {
            (
                if grid.upward { -row } else { row },
                if grid.leftward { -column } else { column },
            )
        });
        let mut stamps = HashMap::new();
        let mut lost = None;
        for (column, row, index, flips) in tiles {
            let tile = &self.tiles[index];
            let at = covered(tile, grid.slot(layer, column, row), flips);
            let stamp = match stamps.entry((index, flips)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    self.budget.spend(layer, PIXEL_WORK * cell_count(at))?;
                    let brush = Brush {
                        palette: (!layer.is_collision()).then(|| &palettes[tile.tileset]),
                        kind: kinds::on_layer(
                            cx,
                            layer,
                            self.kinds[index],
                            flips,
                            at,
                            (column, row),
                        ),
                    };
                    new.insert(Stamp::new(&tile.image, flips, at, &brush))
                }
            };
            self.budget.spend(layer, cell_count(at))?;
            if !self.canvas.draw(stamp, at) {
                lost.get_or_insert((column, row));
            }
        }
        let has_kind = |&(index, _): &(usize, Flips)| self.kinds[index].is_some();
        if resembles_collision(&layer.name) && !stamps.is_empty() && !stamps.keys().any(has_kind) {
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
            self.canvas.draw(
                stamps
                    .entry(phase)
                    .or_insert_with(|| Stamp::new(image, Flips::empty(), at, brush)),
                at,
            );
        }
        Ok(())
    }
}
