//! A document is the structure of an Aseprite file, with its pixels still packed.

use std::collections::BTreeMap;

use super::fault::Fault;
use crate::project::formats::picture::Timeline;

pub(super) type Rgba = [u8; 4];

pub(super) struct Document<'a> {
    pub width: i32,
    pub height: i32,
    pub mode: Mode,
    /// Whether a group is flattened by itself, and then blended as one layer.
    pub blends_groups: bool,
    /// These go from back to front, and a group comes before what it holds.
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    /// These go by their IDs.
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub timeline: Timeline,
    pub doubts: Vec<Fault>,
}

#[derive(Clone, Copy)]
pub(super) enum Mode {
    Rgb,
    Grey,
    /// The index `clear` is transparent, except in the background layer.
    Indexed {
        clear: u8,
    },
}

impl Mode {
    pub fn pixel_bytes(self) -> usize {
        match self {
            Self::Rgb => 4,
            Self::Grey => 2,
            Self::Indexed { .. } => 1,
        }
    }
}

pub(super) struct Layer {
    pub name: String,
    pub kind: LayerKind,
    /// This is the index of its group.
    pub parent: Option<usize>,
    /// Whether it and all its groups are visible, and it is no reference layer.
    pub is_shown: bool,
    pub is_background: bool,
    pub blend_mode: u16,
    pub opacity: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LayerKind {
    Image,
    Group,
    Tilemap { tileset: u32 },
}

#[derive(Default)]
pub(super) struct Frame<'a> {
    /// These go by the indices of their layers.
    pub cels: BTreeMap<usize, Cel<'a>>,
    /// This has only the entries that a pixel's byte can name.
    pub palette: Vec<Rgba>,
}

/// A cel is what one layer holds in one frame.
pub(super) struct Cel<'a> {
    pub x: i32,
    pub y: i32,
    pub opacity: u8,
    /// It is drawn this many layers further to the front.
    pub z_index: i32,
    pub grid: Grid<'a>,
}

/// A grid holds pixels or tiles, row by row.
#[derive(Clone, Copy)]
pub(super) struct Grid<'a> {
    pub columns: u16,
    pub rows: u16,
    pub bytes: &'a [u8],
    pub is_compressed: bool,
    pub tiles: Option<TileBits>,
}

/// These masks take the 32 bits of a tile apart.
#[derive(Clone, Copy)]
pub(super) struct TileBits {
    pub id: u32,
    pub flip_x: u32,
    pub flip_y: u32,
    pub swap_axes: u32,
}

pub(super) struct Tileset<'a> {
    pub name: String,
    pub count: u32,
    /// A tile has at least one pixel.
    pub width: u16,
    pub height: u16,
    /// A tilemap has this value where it has no tile.
    pub empty: u32,
    /// The tiles are compressed one under another, unless they are in another file.
    pub bytes: Option<&'a [u8]>,
}

impl Tileset<'_> {
    pub fn pixel_count(&self) -> u64 {
        u64::from(self.count) * u64::from(self.width) * u64::from(self.height)
    }
}
