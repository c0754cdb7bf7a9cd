//! Finds what a map's tile and image layers use, then draws them.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::canvas::{Canvas, Ink, Stamp, cells_under};
use super::data::{self, Chunk};
use super::gid::{Flips, Gid};
use super::kind;
use super::layers::{Grid, Layer, check_size};
use super::objects::Classes;
use super::shading::{Sheet, palettes};
use super::tileset::{Cutout, Tilesets};
use super::tree::Node;
use crate::project::art::points;
use crate::project::palette::Palette;
use crate::project::{CELL, Context, Diagnostic, Rect, TileKind, limits};

/// A map, as far as it can be read without looking into its layers.
pub(super) struct Map<'a> {
    pub cx: &'a Context<'a>,
    pub node: &'a Node,
    pub grid: Grid,
    pub layers: Vec<Layer<'a>>,
    pub tilesets: Tilesets,
    pub classes: &'a Classes<'a>,
}

/// A tile that some layer uses.
struct Source {
    cutout: Cutout,
    /// Its tileset, as an index into the palettes.
    sheet: usize,
    offset: (i32, i32),
    kind: Option<TileKind>,
    /// False while only collision layers use it: then its colours do not count.
    drawn: bool,
}

impl Source {
    /// The pixels that it covers: Tiled stands a tile on the bottom left corner of its slot.
    fn covers(&self, slot: Rect, flips: Flips) -> Rect {
        let (w, h) = flips.size(self.cutout.area.w, self.cutout.area.h);
        Rect {
            x: slot.x + self.offset.0,
            y: slot.y + slot.h - h + self.offset.1,
            w,
            h,
        }
    }
}

enum Content {
    Tiles(Vec<Chunk>),
    Image {
        cutout: Cutout,
        sheet: usize,
        repeat: (bool, bool),
    },
}

struct Scenery<'a> {
    map: &'a Map<'a>,
    /// By their number in the map; `None` for one whose fault has been reported.
    sources: BTreeMap<u32, Option<Source>>,
    /// The tilesets in the map's order, then one for each image layer.
    sheets: Vec<Sheet<'a>>,
    /// The pixels that the layers cover.
    extent: Option<Rect>,
    tiles_left: usize,
    work_left: usize,
}

/// Draws the map. Gives the canvas and its cells, counted from Tiled's origin.
pub(super) fn draw(map: &Map) -> Option<(Canvas, Rect)> {
    let cx = map.cx;
    let mut scenery = Scenery {
        map,
        sources: BTreeMap::new(),
        sheets: map
            .tilesets
            .0
            .iter()
            .map(|(_, tileset)| Sheet {
                tileset: Some(tileset),
                drawn: Vec::new(),
            })
            .collect(),
        extent: None,
        tiles_left: limits::MAP_TILES,
        work_left: limits::DRAWN_CELLS,
    };
    let mut contents = Vec::new();
    let mut sound = true;
    for layer in map
        .layers
        .iter()
        .filter(|layer| layer.visible || layer.is_collision())
    {
        match cx.ok(scenery.survey(layer)) {
            Some(content) => contents.extend(content.map(|content| (layer, content))),
            None if scenery.work_left == 0 => return None,
            None => sound = false,
        }
    }
    let palettes = palettes(cx, &scenery.sheets)?;
    if !sound || scenery.sources.values().any(Option::is_none) {
        return None;
    }
    let area = cx.ok(scenery.area())?;
    let mut canvas = Canvas::new(area);
    contents.sort_by_key(|(layer, _)| layer.is_collision());
    for (layer, content) in &contents {
        cx.ok(match content {
            Content::Tiles(chunks) => scenery.draw_tiles(&mut canvas, layer, chunks, &palettes),
            Content::Image {
                cutout,
                sheet,
                repeat,
            } => {
                let ink = Ink {
                    palette: Some(&palettes[*sheet]),
                    kind: None,
                };
                scenery.draw_image(&mut canvas, layer, cutout, &ink, *repeat, area)
            }
        })?;
    }
    Some((canvas, area))
}

/// Counts some cells' worth of drawing against the limit.
fn spend(work_left: &mut usize, layer: &Layer, cells: usize) -> Result<(), Diagnostic> {
    *work_left = work_left.saturating_sub(cells);
    if *work_left > 0 {
        return Ok(());
    }
    let message = format!(
        "with layer `{}` the map has too much to draw",
        layer.node.name()
    );
    Err(layer
        .node
        .error(message)
        .help("use fewer layers, or fewer large tiles that overlap"))
}

fn cell_count(pixels: Rect) -> usize {
    let cells = cells_under(pixels);
    cells.w as usize * cells.h as usize
}

/// Going through a cell pixel by pixel costs about as much as stamping it this often.
const PIXEL_WORK: usize = 32;

impl Scenery<'_> {
    /// Decodes a layer, and notes its tiles and its extent.
    fn survey(&mut self, layer: &Layer) -> Result<Option<Content>, Diagnostic> {
        match layer.node.tag.as_str() {
            "layer" => self.survey_tiles(layer).map(Some),
            "imagelayer" => self.survey_image(layer),
            _ => Ok(None),
        }
    }

    fn survey_tiles(&mut self, layer: &Layer) -> Result<Content, Diagnostic> {
        let Map { cx, grid, .. } = self.map;
        let chunks = data::chunks(
            layer.node,
            grid.bounds.is_none(),
            grid.reach(),
            &mut self.tiles_left,
        )?;
        let drawn = !layer.is_collision();
        let mut faults = 0;
        for (column, row, gid) in chunks.iter().flat_map(Chunk::tiles) {
            let source = self.sources.entry(gid.id()).or_insert_with(|| {
                let source = cx.ok(source(self.map, layer, gid, (column, row)));
                faults += usize::from(source.is_none());
                source
            });
            if let Some(source) = source {
                if drawn && !source.drawn {
                    spend(
                        &mut self.work_left,
                        layer,
                        PIXEL_WORK * cell_count(source.cutout.area),
                    )?;
                    source.drawn = true;
                    self.sheets[source.sheet].drawn.push(source.cutout.clone());
                }
                let slot = grid.slot(layer, column, row);
                let covered = slot.union(source.covers(slot, gid.flips()));
                self.extent = Some(covered.union(self.extent.unwrap_or(covered)));
            } else if faults == MAX_TILE_FAULTS {
                break;
            }
        }
        Ok(Content::Tiles(chunks))
    }

    fn survey_image(&mut self, layer: &Layer) -> Result<Option<Content>, Diagnostic> {
        let node = layer.node;
        let Some(image) = node
            .child("image")
            .filter(|image| image.get("source").is_some() || image.child("data").is_some())
        else {
            return Ok(None);
        };
        let cutout = Cutout::read(self.map.cx, image)?;
        spend(
            &mut self.work_left,
            layer,
            PIXEL_WORK * cell_count(cutout.area),
        )?;
        let (x, y) = layer.shift();
        let covered = Rect {
            x,
            y,
            ..cutout.area
        };
        self.extent = Some(covered.union(self.extent.unwrap_or(covered)));
        self.sheets.push(Sheet {
            tileset: None,
            drawn: vec![cutout.clone()],
        });
        let repeat = (
            node.flag("repeatx")? == Some(true),
            node.flag("repeaty")? == Some(true),
        );
        Ok(Some(Content::Image {
            cutout,
            sheet: self.sheets.len() - 1,
            repeat,
        }))
    }

    /// The map's cells.
    fn area(&self) -> Result<Rect, Diagnostic> {
        let node = self.map.node;
        let pixels = self.map.grid.bounds.or(self.extent);
        let area = cells_under(pixels.ok_or_else(|| {
            node.error("the infinite map has no tiles")
                .help("paint some on a visible tile layer")
        })?);
        check_size(node, (area.w * CELL).into(), (area.h * CELL).into())?;
        Ok(area)
    }

    fn draw_tiles(
        &mut self,
        canvas: &mut Canvas,
        layer: &Layer,
        chunks: &[Chunk],
        palettes: &[Palette],
    ) -> Result<(), Diagnostic> {
        let Map { cx, grid, .. } = self.map;
        let mut tiles: Vec<_> = chunks.iter().flat_map(Chunk::tiles).collect();
        tiles.sort_by_key(|&(column, row, _)| {
            (
                if grid.upward { -row } else { row },
                if grid.leftward { -column } else { column },
            )
        });
        let mut stamps = HashMap::new();
        let mut lost = None;
        for (column, row, gid) in tiles {
            let Some(source) = &self.sources[&gid.id()] else {
                continue;
            };
            let at = source.covers(grid.slot(layer, column, row), gid.flips());
            let stamp = match stamps.entry(gid) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    spend(&mut self.work_left, layer, PIXEL_WORK * cell_count(at))?;
                    let kind = placed_kind(cx, layer, source, gid.flips(), at, (column, row));
                    let palette = (!layer.is_collision()).then(|| &palettes[source.sheet]);
                    new.insert(Stamp::new(
                        &source.cutout,
                        gid.flips(),
                        at,
                        &Ink { palette, kind },
                    ))
                }
            };
            spend(&mut self.work_left, layer, cell_count(at))?;
            if !canvas.draw(stamp, at) {
                lost.get_or_insert((column, row));
            }
        }
        if let Some((column, row)) = lost {
            let message = format!(
                "layer `{}` has tiles outside the map, which are left out",
                layer.node.name()
            );
            cx.report(
                Diagnostic::warning(layer.node.place.cell(column, row), message)
                    .help("reset the layer's offset, or enlarge the map"),
            );
        }
        Ok(())
    }

    fn draw_image(
        &mut self,
        canvas: &mut Canvas,
        layer: &Layer,
        cutout: &Cutout,
        ink: &Ink,
        repeat: (bool, bool),
        area: Rect,
    ) -> Result<(), Diagnostic> {
        let (x, y) = layer.shift();
        let Rect { w, h, .. } = cutout.area;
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
            spend(&mut self.work_left, layer, work * cell_count(at))?;
            canvas.draw(
                stamps
                    .entry(phase)
                    .or_insert_with(|| Stamp::new(cutout, Flips::empty(), at, ink)),
                at,
            );
        }
        Ok(())
    }
}

/// How many bad tiles of one layer are worth naming.
const MAX_TILE_FAULTS: usize = 5;

/// Looks up a tile where it is first used.
fn source(
    map: &Map,
    layer: &Layer,
    gid: Gid,
    (column, row): (i32, i32),
) -> Result<Source, Diagnostic> {
    let unknown = || {
        let message = format!(
            "layer `{}` has tile {}, which is in none of the map's tilesets",
            layer.node.name(),
            gid.id()
        );
        Diagnostic::error(layer.node.place.cell(column, row), message)
            .help("paint over it, or restore the tileset that had it")
    };
    let (sheet, tileset, id) = map.tilesets.find(gid).ok_or_else(unknown)?;
    let cutout = tileset.cutout(map.cx, id)?.ok_or_else(unknown)?;
    let Rect { w, h, .. } = cutout.area;
    if tileset.node.get("tilerendersize") == Some("grid")
        && (w, h) != (map.grid.tile_width, map.grid.tile_height)
    {
        let message =
            "the tileset's tiles are scaled to the map's grid, which a Game Boy cannot do";
        return Err(tileset
            .node
            .error(message)
            .help("set its Tile Render Size to Tile Size"));
    }
    let mut kind = None;
    if let Some(tile) = tileset.tile(id) {
        kind = kind::of_tile(map.cx, tile, |class| map.classes.find(class).is_some());
        if kind.is_some_and(kind::is_slope) && w != h {
            let message = format!("tile {id} is a slope of {w}x{h}, but slopes rise at 45 degrees");
            return Err(tile.error(message).help("use a square tile"));
        }
        if tile.child("animation").is_some() && !layer.is_collision() {
            let message = format!("tile {id} is animated, but the background is drawn still");
            map.cx.report(
                tile.warning(message)
                    .help("remove the animation, or make it an actor"),
            );
        }
    }
    Ok(Source {
        cutout,
        sheet,
        offset: tileset.offset,
        kind,
        drawn: false,
    })
}

/// The kind of a tile as it lies on a layer.
fn placed_kind(
    cx: &Context,
    layer: &Layer,
    source: &Source,
    flips: Flips,
    at: Rect,
    (column, row): (i32, i32),
) -> Option<TileKind> {
    let kind = source
        .kind
        .or(layer.is_collision().then_some(TileKind::Solid))?;
    let name = layer.node.name();
    if [at.x, at.y, at.w, at.h]
        .iter()
        .any(|pixels| pixels % CELL != 0)
    {
        let message = format!(
            "layer `{name}` has tiles with a kind that lie off the 8x8 grid, so they act in the nearest cells"
        );
        cx.report(
            layer
                .node
                .warning(message)
                .help("make offsets and tile sizes multiples of 8"),
        );
    }
    kind::flipped(kind, flips).or_else(|| {
        let message =
            format!("layer `{name}` has a slope that is upside down, so it counts as solid");
        let place = layer.node.place.cell(column, row);
        cx.report(
            Diagnostic::warning(place, message).help("use a `solid` tile for a sloping ceiling"),
        );
        Some(TileKind::Solid)
    })
}
