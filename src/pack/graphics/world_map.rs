//! Draws the map of the world that a pause shows, for `flow/world_map.asm`.
//!
//! The rooms lie on a grid, on which the smallest is at least a cell. Each is a frame with a gap
//! wherever a passage leaves it.

use super::text::Typesetter;
use super::{encode, low_tile_address};
use crate::engine::Word;
use crate::engine::abi::{HIGH_TILES, MAP_COLUMNS, MAP_ROWS, MapRoom, MapSpan, TILE_TEXT};
use crate::pack::emit::{Program, Source};
use crate::pack::index_in;
use crate::pack::limits::Limits;
use crate::project::{CELL, Edge, Glyph, Passage, Project, Rect, Room};

/// The engine counts the cells of the grid in a byte, with the view's added.
const MOST_CELLS_ACROSS: usize = 224;
/// The cells of all rooms share a bank with the code that draws them.
const MOST_CELLS: usize = 12_000;
/// The smallest room is drawn at most this many cells each way.
const LARGEST_SCALE: i32 = 3;
const MARKER_SIDE: i32 = 4;

/// How one axis of the world lies on the grid.
struct Axis {
    first_pixel: i32,
    /// So many pixels of the world make `scale` cells.
    unit: i32,
    scale: i32,
    /// The grid has this many cells before the first room, which centres a small world.
    margin: i32,
    cells: i32,
}

impl Axis {
    /// Each span is a room's first pixel and its size.
    fn new(spans: &[(i32, i32)], scale: i32, view: i32) -> Self {
        let mut axis = Self {
            first_pixel: spans.iter().map(|span| span.0).min().unwrap_or(0),
            unit: spans.iter().map(|span| span.1).min().unwrap_or(1),
            scale,
            margin: 0,
            cells: 0,
        };
        let ends = spans.iter().map(|(first, size)| axis.cell(first + size));
        axis.cells = ends.max().unwrap_or(0);
        axis.margin = (view - axis.cells).max(0) / 2;
        axis
    }

    /// The line of the grid that is nearest to a pixel.
    fn cell(&self, pixel: i32) -> i32 {
        self.margin + ((pixel - self.first_pixel) * self.scale + self.unit / 2) / self.unit
    }

    fn span(&self, first: i32, size: i32) -> MapSpan {
        let cells = self.cell(first + size) - self.cell(first);
        let travel = cells * CELL - MARKER_SIDE - 1;
        MapSpan {
            first: self.cell(first) as u8,
            cells: cells as u8,
            step: -((size + travel - 1) / travel) as u16,
        }
    }
}

pub(in crate::pack) fn pack(
    project: &Project,
    typesetter: &Typesetter,
    program: &mut Program,
    limits: &mut Limits,
) {
    let rooms = Vec::from_iter(project.levels.iter().map(|level| level.room.as_ref()));
    let bounds = rooms.iter().flatten().map(|room| room.bounds);
    let (columns, rows): (Vec<_>, Vec<_>) = bounds.map(|it| ((it.x, it.w), (it.y, it.h))).unzip();
    let at_scale = |scale| {
        [
            Axis::new(&columns, scale, MAP_COLUMNS),
            Axis::new(&rows, scale, MAP_ROWS),
        ]
    };
    let fits = |[across, down]: &[Axis; 2]| across.cells <= MAP_COLUMNS && down.cells <= MAP_ROWS;
    let axes = (1..=LARGEST_SCALE).rev().map(at_scale).find(fits);
    let [across, down] = &axes.unwrap_or_else(|| at_scale(1));
    let what = "cells in the width or height of the world's map, where the smallest room is one";
    let (longest, help) = (
        across.cells.max(down.cells),
        "move the rooms nearer together",
    );
    if !limits.refuse_past(
        what,
        &project.place,
        longest as usize,
        MOST_CELLS_ACROSS,
        help,
    ) {
        return;
    }

    let crate::project::Word(heading, place) = &project.front.words.pause;
    let mut tiles = typesetter.draw(heading.trim(), place, limits);
    program.constants.set("MAP_HEADING_CELLS", tiles.len());
    (program.constants).set("MAP_LAST_COLUMN", (across.cells - MAP_COLUMNS).max(0));
    (program.constants).set("MAP_LAST_ROW", (down.cells - MAP_ROWS).max(0));
    let (mut records, mut cells, mut count) = (Source::default(), Source::default(), 0);
    for (index, room) in rooms.iter().enumerate() {
        let none = || MapSpan {
            first: 0,
            cells: 0,
            step: 0,
        };
        let record = MapRoom {
            across: room.map_or_else(none, |it| across.span(it.bounds.x, it.bounds.w)),
            down: room.map_or_else(none, |it| down.span(it.bounds.y, it.bounds.h)),
            tiles: Word(format!(".room{index}")),
        };
        records.record(&record);
        cells.line(format_args!(".room{index}"));
        if let Some(room) = room {
            let drawn = draw(room, [across, down], project.hero.figure.hitbox);
            count += drawn.len();
            cells.bytes(
                drawn
                    .into_iter()
                    .map(|tile| index_in(&mut tiles, tile) as u8),
            );
        }
    }
    let what = "cells of rooms on the world's map, where the smallest is one";
    let help = "make the smallest room larger";
    limits.refuse_past(what, &project.place, count, MOST_CELLS, help);

    let is_marker = |at: usize| (at as i32 % CELL).max(at as i32 / CELL) < MARKER_SIDE;
    let marker: [u8; 128] = std::array::from_fn(|at| 3 * u8::from(is_marker(at)));
    let mut source = Source::default();
    source.line("MapGraphics:");
    source.append(&program.transfers([
        (HIGH_TILES, encode(tiles.as_flattened()).collect()),
        (low_tile_address(TILE_TEXT), encode(&marker).collect()),
    ]));
    source.line("MapRooms:");
    source.append(&records);
    source.append(&cells);
    program.file("world_map.inc", source);
}

/// Draws each of a room's cells, row by row.
fn draw(room: &Room, axes: [&Axis; 2], hero: Rect) -> Vec<Glyph> {
    let Rect { x, y, w, h } = room.bounds;
    let [columns, rows] = [(axes[0], x, w), (axes[1], y, h)]
        .map(|(axis, first, size)| axis.cell(first)..axis.cell(first + size));
    let has_gap = |edge: Edge, cell: i32| {
        let (axis, first, side, cells) = match edge.is_side() {
            true => (axes[1], y, hero.h, &rows),
            false => (axes[0], x, hero.w, &columns),
        };
        let is_in_sight = |it: &&Passage| it.edge == edge && *it.from.end() >= 0;
        let mut passages = room.passages.iter().filter(is_in_sight);
        // A side's gap is drawn at its floor, and that of a top or a bottom at its middle.
        passages.any(|passage| {
            let middle = (passage.from.start() + passage.from.end()) / 2;
            let along = if edge.is_side() {
                *passage.from.end()
            } else {
                middle
            };
            let pixel = first + along + side / 2 - axis.unit / axis.scale / 2;
            axis.cell(pixel).clamp(cells.start, cells.end - 1) == cell
        })
    };
    let cell = |column: i32, row: i32| {
        let wall = |edge, is_there: bool, along| is_there.then(|| has_gap(edge, along));
        let left = wall(Edge::Left, column == columns.start, row);
        let right = wall(Edge::Right, column == columns.end - 1, row);
        let top = wall(Edge::Above, row == rows.start, column);
        let bottom = wall(Edge::Below, row == rows.end - 1, column);
        std::array::from_fn(|at| {
            let (x, y) = (at % 8, at / 8);
            let lines = [
                (left, x == 0, y),
                (right, x == 7, y),
                (top, y == 0, x),
                (bottom, y == 7, x),
            ];
            let is_drawn = |(wall, is_on, along): (Option<bool>, bool, usize)| {
                is_on && wall.is_some_and(|has_gap| !has_gap || !(2..6).contains(&along))
            };
            if lines.into_iter().any(is_drawn) {
                3
            } else {
                1
            }
        })
    };
    let places = rows
        .clone()
        .flat_map(|row| columns.clone().map(move |column| (column, row)));
    places.map(|(column, row)| cell(column, row)).collect()
}
