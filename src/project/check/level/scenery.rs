//! Composites a map's tile and image layers.

use super::canvas::Canvas;
use super::classes::Classes;
use super::compositor::{Budget, Compositor, PIXEL_WORK, cell_count, covered};
use super::kinds;
use super::looks::{Look, Looks};
use super::parallax::Planner;
use super::shading::{Artwork, Paints};
use crate::project::formats::all_or_none;
use crate::project::formats::map::{Grid, LayerContent, Map, Scenery, TilesetTile, check_size};
use crate::project::geometry::cells_under;
use crate::project::{CELL, Context, Diagnostic, Rect, TileKind, limits};

/// A map with all of its layers drawn.
pub(super) struct Composite {
    pub canvas: Canvas,
    pub looks: Looks,
    pub parallax: super::parallax::Plan,
}

/// Draws the map. Returns `None` if it has faults, which are reported.
pub(super) fn composite(cx: &Context, map: &Map, classes: &Classes) -> Option<Composite> {
    let (grid, scenery) = (&map.grid, map.scenery.as_ref()?);
    let kinds = all_or_none(
        scenery
            .tiles
            .iter()
            .map(|tile| cx.ok(tile_kind(cx, tile, classes))),
    );
    let mut budget = Budget(limits::DRAWN_CELLS);
    let Survey { artworks, extent } = cx.ok(survey(grid, scenery, &mut budget))?;
    let paints = Paints::choose(cx, map, scenery, &artworks)?;
    let mut looks = Looks::default();
    let backdrop = looks.looks.add(Look::plain(paints.backdrop));
    let mut compositor = Compositor {
        cx,
        grid,
        tiles: &scenery.tiles,
        kinds: kinds?,
        paints: &paints,
        canvas: Canvas::new(cx.ok(area(map, extent))?, backdrop),
        looks,
        budget,
        rows: None,
    };
    let mut layers = Vec::from_iter(scenery.layers.iter().enumerate());
    layers.sort_by_key(|(_, layer)| layer.is_collision());
    let (mut planner, mut conditional) = (Planner::new(cx, &scenery.layers), Vec::new());
    for (index, layer) in layers {
        match compositor.condition_of(layer) {
            Some(condition) => conditional.push((index, layer, condition)),
            None => {
                compositor.rows = planner.rows_for(layer, compositor.canvas.area);
                cx.ok(compositor.draw(index, layer))?;
                let (has_kinds, rows) = (compositor.has_kinds(layer), compositor.rows.take());
                planner.add(
                    layer,
                    rows,
                    has_kinds,
                    &mut compositor.canvas,
                    &mut compositor.looks,
                );
            }
        }
    }
    if let Some((_, layer, _)) = conditional.get(limits::CONDITIONAL_LAYERS) {
        let message = format!("more than {} layers have `if`", limits::CONDITIONAL_LAYERS);
        cx.report(Diagnostic::error(layer.place.clone(), message).help("merge some of them"));
        return None;
    }
    for (index, layer, condition) in conditional {
        let without = compositor.canvas.clone();
        compositor.rows = planner.rows_for(layer, without.area);
        cx.ok(compositor.draw(index, layer))?;
        planner.add_conditional(layer, compositor.rows.take());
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
    let Compositor {
        mut canvas,
        mut looks,
        ..
    } = compositor;
    let parallax = planner.finish(&mut canvas, &mut looks);
    warn_of_looks(cx, map, &canvas, &looks, &paints);
    Some(Composite {
        canvas,
        looks,
        parallax,
    })
}

fn warn_of_looks(cx: &Context, map: &Map, canvas: &Canvas, looks: &Looks, paints: &Paints) {
    let warn = |message: &str, help: &str| {
        cx.report(Diagnostic::warning(map.metadata.place.clone(), message).help(help))
    };
    if let Some(colour) = paints.lost_backdrop.filter(|_| canvas.has_gaps()) {
        warn(
            &format!(
                "the map's background colour, {colour}, is not drawn: empty cells are the lightest shade"
            ),
            "fill a bottom layer with a tile of that colour, or reset the colour",
        );
    }
    if canvas.is_white_on_transparent(looks) {
        warn(
            "the level is blank, as white and transparent are both the lightest shade",
            "draw the tiles in a dark colour, or fill a bottom layer with one",
        );
    }
    if looks.has_frozen_one {
        warn(
            "an animated tile is drawn still where another lies on it, as the two never fall into step",
            "give both animations the same length",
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

/// A survey holds what must be known of the layers before they can be drawn.
struct Survey<'a> {
    /// The tilesets come first, in the map's order, and then the image layers.
    artworks: Vec<Artwork<'a>>,
    /// The layers cover these pixels.
    extent: Option<Rect>,
}

fn survey<'a>(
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
        if let LayerContent::Image(image, _) = &layer.content {
            budget.spend(layer, PIXEL_WORK * cell_count(image.area))?;
            let (x, y) = layer.offset;
            extend(Rect { x, y, ..image.area });
            artworks.push(Artwork {
                slicing: None,
                drawn: vec![image],
            });
        }
        let draws = !layer.is_collision();
        for (column, row, index, flips) in layer.tiles() {
            let tile = &scenery.tiles[index];
            if draws && !std::mem::replace(&mut is_drawn[index], true) {
                let frames = tile.animation.iter().map(|(image, _)| image);
                for image in frames.chain([&tile.image]) {
                    budget.spend(layer, PIXEL_WORK * cell_count(image.area))?;
                    artworks[tile.tileset].drawn.push(image);
                }
            }
            let slot = grid.slot(layer, column, row);
            extend(slot.union(covered(tile, slot, flips)));
        }
    }
    Ok(Survey { artworks, extent })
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
