//! A neutral map is what any map editor's file says, before the game's rules are applied to it.

use super::flips::Flips;
use super::picture::{Rgb, SubImage};
use crate::project::geometry::points;
use crate::project::names::nearest;
use crate::project::{CELL, Diagnostic, Place, Properties, Rect, fold, limits};

pub(in crate::project) struct Map {
    /// The game knows the level by this name.
    pub name: String,
    pub metadata: Metadata,
    pub grid: Grid,
    /// This is `None` if the layers have faults, which have been reported.
    pub scenery: Option<Scenery>,
    /// The editor shows this colour where nothing is drawn.
    pub backdrop: Option<Rgb>,
    /// Parallax layers lie as they are drawn while this pixel is in the middle of the screen.
    pub parallax_origin: [f64; 2],
    /// The visible layers and groups, and the collision layers, have these classes and properties.
    pub layer_metadata: Vec<Metadata>,
    pub tileset_metadata: Vec<Metadata>,
    /// An object that has a fault, which has been reported, is `None`.
    pub objects: Vec<Option<MapObject>>,
}

/// Metadata is what an editor lets a maker write on a map, a layer, a tile or an object.
#[derive(Clone, Default)]
pub(in crate::project) struct Metadata {
    pub place: Place,
    /// A tile's name is its number in its tileset.
    pub name: String,
    pub class: Option<String>,
    pub properties: Properties,
}

/// The grid says how a map's tiles are laid out.
pub(in crate::project) struct Grid {
    /// The map covers these pixels. An infinite map has no bounds.
    pub bounds: Option<Rect>,
    pub tile_width: i32,
    pub tile_height: i32,
    /// Whether a row is drawn from right to left, which shows where large tiles overlap.
    pub leftward: bool,
    /// Whether the rows are drawn from the bottom up.
    pub upward: bool,
}

impl Grid {
    /// Checks that a Game Boy can show a map of so many columns and rows, or an infinite one.
    pub fn new(
        map: &Place,
        [tile_width, tile_height]: [i32; 2],
        size: Option<[i32; 2]>,
    ) -> Result<Self, Diagnostic> {
        if tile_width % CELL != 0 || tile_height % CELL != 0 {
            let message =
                format!("the map's tiles are {tile_width}x{tile_height}, but a Game Boy's are 8x8");
            return Err(Diagnostic::error(map.clone(), message)
                .help("use a tile size that is a multiple of 8"));
        }
        let bounds = size.map(|[columns, rows]| {
            let cells = |tiles: i32, side: i32| i64::from(tiles) * i64::from(side / CELL);
            check_size(map, cells(columns, tile_width), cells(rows, tile_height))?;
            Ok(Rect {
                x: 0,
                y: 0,
                w: columns * tile_width,
                h: rows * tile_height,
            })
        });
        Ok(Self {
            bounds: bounds.transpose()?,
            tile_width,
            tile_height,
            leftward: false,
            upward: false,
        })
    }

    /// Returns the farthest column or row that a tile may have.
    pub fn reach(&self) -> i32 {
        limits::DISTANCE / self.tile_width.max(self.tile_height)
    }

    /// Returns the pixels of a column and row of a layer. A loose tile's slot is a point.
    pub fn slot(&self, layer: &Layer, column: i32, row: i32) -> Rect {
        if let LayerContent::Loose(_) = layer.content {
            let (x, y) = (layer.offset.0 + column, layer.offset.1 + row);
            return Rect { x, y, w: 0, h: 0 };
        }
        let (w, h) = (self.tile_width, self.tile_height);
        Rect {
            x: layer.offset.0 + column * w,
            y: layer.offset.1 + row * h,
            w,
            h,
        }
    }
}

/// Refuses a map of so many cells if it is too large.
pub(in crate::project) fn check_size(
    map: &Place,
    columns: i64,
    rows: i64,
) -> Result<(), Diagnostic> {
    let most = limits::LEVEL_SIDE;
    if columns.max(rows) <= most.into() {
        return Ok(());
    }
    let message = format!(
        "the map is {columns}x{rows} cells of 8x8 pixels, and the limit is {most} each way"
    );
    Err(Diagnostic::error(map.clone(), message)
        .help("resize it, erase stray tiles far from the rest, or split it into levels"))
}

/// The scenery is the tile and image layers that count, and the tiles that they use.
#[derive(Default)]
pub(in crate::project) struct Scenery {
    /// Each tileset is one picture that is cut up so, or else a collection of pictures.
    pub tilesets: Vec<Option<Slicing>>,
    pub tiles: Vec<TilesetTile>,
    /// The visible layers and the collision layers are listed from the bottom one up.
    pub layers: Vec<Layer>,
}

/// A slicing says how a tileset's picture is cut into tiles.
#[derive(Clone, Copy)]
pub(in crate::project) struct Slicing {
    pub tile_size: (i32, i32),
    pub margin: i32,
    pub spacing: i32,
}

impl Slicing {
    /// Counts the columns and rows of a picture. It needs no margin at the right and the bottom.
    pub fn grid(&self, width: i32, height: i32) -> Rect {
        let fit = |length: i32, tile: i32| {
            ((length - self.margin + self.spacing) / (tile + self.spacing)).max(0)
        };
        Rect {
            x: 0,
            y: 0,
            w: fit(width, self.tile_size.0),
            h: fit(height, self.tile_size.1),
        }
    }

    pub fn area(&self, column: i32, row: i32) -> Rect {
        let (w, h) = self.tile_size;
        Rect {
            x: self.margin + column * (w + self.spacing),
            y: self.margin + row * (h + self.spacing),
            w,
            h,
        }
    }
}

/// This is a tile as its tileset describes it.
pub(in crate::project) struct TilesetTile {
    pub metadata: Metadata,
    /// This is an index into [`Scenery::tilesets`].
    pub tileset: usize,
    pub image: SubImage,
    /// The tile is drawn this far from the bottom left corner of its slot.
    pub offset: (i32, i32),
    /// An animated tile shows each of these pictures for so many milliseconds. They have its size.
    pub animation: Vec<(SubImage, u32)>,
    pub has_collision_shapes: bool,
    /// A value is a tile of a collision layer that has only a class and a size. With no kind it does
    /// nothing, where any other tile is solid.
    pub is_value: bool,
}

pub(in crate::project) struct Layer {
    pub place: Place,
    pub name: String,
    pub properties: Properties,
    /// The offset is in pixels, and includes that of the layer's groups.
    pub offset: (i32, i32),
    /// It scrolls this many times as fast as the level, across and down.
    pub parallax: [f64; 2],
    pub content: LayerContent,
}

pub(in crate::project) enum LayerContent {
    Tiles(Vec<Chunk>),
    Loose(LooseTiles),
    /// The image may repeat across, and down.
    Image(SubImage, (bool, bool)),
}

/// Loose tiles may lie at any pixel, and on each other.
pub(in crate::project) struct LooseTiles {
    /// The editor shows a grid of this many pixels.
    pub side: i32,
    pub is_collision: bool,
    /// Each has the pixel of its bottom left corner. They are drawn in this order.
    pub tiles: Vec<(i32, i32, TileRef)>,
}

impl Layer {
    pub fn is_collision(&self) -> bool {
        match &self.content {
            LayerContent::Tiles(_) => names_collision_layer(&self.name),
            LayerContent::Loose(loose) => loose.is_collision,
            LayerContent::Image(..) => false,
        }
    }

    /// Returns the column, row, index and flips of each tile. Loose ones count in pixels.
    pub fn tiles(&self) -> impl Iterator<Item = (i32, i32, usize, Flips)> {
        let (chunks, loose): (&[_], &[_]) = match &self.content {
            LayerContent::Tiles(chunks) => (chunks, &[]),
            LayerContent::Loose(loose) => (&[], &loose.tiles),
            LayerContent::Image(..) => (&[], &[]),
        };
        let loose = (loose.iter()).filter_map(|&(x, y, it)| Some((x, y, it.tile()?, it.flips())));
        chunks.iter().flat_map(Chunk::tiles).chain(loose)
    }

    /// Returns the cell that the editor shows for a column and row of [`Self::tiles`].
    pub fn cell(&self, column: i32, row: i32) -> (i32, i32) {
        match self.content {
            LayerContent::Loose(LooseTiles { side, .. }) => {
                (column.div_euclid(side), (row - 1).div_euclid(side))
            }
            _ => (column, row),
        }
    }
}

/// A tile layer with such a name counts even while it is hidden, so a reader must decode it.
pub(super) fn names_collision_layer(name: &str) -> bool {
    fold(name) == "collision"
}

/// Whether a name is not that of a collision layer, but was likely meant to be.
pub(in crate::project) fn resembles_collision(name: &str) -> bool {
    !names_collision_layer(name)
        && (["collision", "collide"]
            .iter()
            .any(|word| fold(name).contains(word))
            || nearest(name, ["collision", "solid"]).is_some())
}

/// A chunk is a finite tile layer, or a piece of an infinite one.
pub(in crate::project) struct Chunk {
    /// The area is in the map's columns and rows.
    pub area: Rect,
    pub slots: Vec<TileRef>,
}

impl Chunk {
    /// Returns the column, row, tile and flips of each slot that is not empty.
    pub fn tiles(&self) -> impl Iterator<Item = (i32, i32, usize, Flips)> {
        let slots = points(self.area).zip(&self.slots);
        slots.filter_map(|((column, row), slot)| Some((column, row, slot.tile()?, slot.flips())))
    }
}

/// This packs an index into [`Scenery::tiles`] with its flips. The default is an empty slot.
#[derive(Clone, Copy, Default)]
pub(in crate::project) struct TileRef(u32);

impl TileRef {
    pub fn new(tile: usize, flips: Flips) -> Self {
        Self((tile as u32 + 1) | flips.bits())
    }

    fn tile(self) -> Option<usize> {
        ((self.0 & !Flips::all().bits()) as usize).checked_sub(1)
    }

    fn flips(self) -> Flips {
        Flips::from_bits_truncate(self.0)
    }
}

/// This is a visible object, with all that it inherits.
pub(in crate::project) struct MapObject {
    pub metadata: Metadata,
    pub outline: Outline,
    /// The bottom centre of the object's bounds is this far from the editor's origin, in pixels.
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub is_mirrored: bool,
    /// Whether it is rotated or upside down.
    pub is_turned: bool,
    pub is_translucent: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(in crate::project) enum Outline {
    /// The object is a point, a tile, or a shape that fills its bounds.
    Box,
    /// These are the corners of a polyline or a polygon, from its position. A polygon ends where it
    /// starts.
    Path(Vec<[i32; 2]>),
    Text,
}
