//! What a project may hold. All but the Game Boy's own limits lie well above real use; they bound
//! the time and memory that a damaged file can take.

pub(super) const FILE_BYTES: u64 = 32 << 20;
pub(super) const MANIFEST_BYTES: usize = 1 << 20;
pub(super) const SCRIPT_BYTES: usize = 1 << 20;
pub(super) const CONDITIONAL_LAYERS: usize = 16;
pub(super) const LEVELS: usize = 255;
/// A maker may name this many tables under `[actors]`, and as many portraits, pictures and effects.
pub(super) const NAMED_TABLES: usize = 255;
/// This counts the kinds of actor that objects' properties make, too.
pub(super) const ACTOR_KINDS: usize = 1024;

/// A sprite's frame may be this many pixels each way.
pub(super) const FRAME_SIDE: usize = 64;
pub(super) const FRAMES: usize = 256;
pub(super) const PICTURE_PIXELS: usize = 4096 * 4096;
pub(super) const PROJECT_PIXELS: usize = 4 * PICTURE_PIXELS;

/// An Aseprite file may have this many tags, and as many tilesets.
pub(super) const ASEPRITE_PARTS: usize = 255;
pub(super) const ASEPRITE_SLICES: usize = 4096;
pub(super) const ASEPRITE_NAME_BYTES: usize = 1024;
/// This counts the pixels of its visible cels, groups and tilesets, in all the frames that are read.
pub(super) const ASEPRITE_DRAWN_PIXELS: usize = 4 * PICTURE_PIXELS;

/// A level may be this many cells each way.
pub(super) const LEVEL_SIDE: i32 = 512;
/// A tile of a map or a tileset may be this many pixels each way.
pub(super) const TILE_SIDE: i32 = 4096;
pub(super) const TILESET_TILES: u32 = 1 << 18;
pub(super) const TILESETS: usize = 256;
pub(super) const LAYERS: usize = 1024;
pub(super) const OBJECTS: usize = 10_000;
pub(super) const PROPERTIES: usize = 100;
/// Once decompressed, a map's layers may hold as many tiles as 64 full layers of the largest map.
pub(super) const MAP_TILES: usize = 64 * 512 * 512;
/// This many cells may be drawn for one map, counting each time that one is drawn over.
pub(super) const DRAWN_CELLS: usize = 4 * MAP_TILES;
/// They may make this many different pictures of a cell.
pub(super) const LOOKS: usize = 600_000;
/// An animated tile may have this many frames, each of so many milliseconds.
pub(super) const ANIMATION_STEPS: usize = 64;
pub(super) const STEP_MILLISECONDS: u32 = 60_000;
/// Anything in a map may lie this many pixels from its origin.
pub(super) const DISTANCE: i32 = 1 << 24;

/// A hUGETracker song may have this many orders, and this many patterns.
pub(super) const SONG_ORDERS: usize = 256;
pub(super) const SONG_PATTERNS: usize = 4 * SONG_ORDERS;

/// A game's `.ldtk` files may have this many bytes in all, since they are held at once.
pub(super) const LDTK_BYTES: usize = 64 << 20;
/// An LDtk level may have this many tiles and IntGrid cells.
pub(super) const LOOSE_TILES: usize = 8 * 512 * 512;
/// An LDtk project may define this many IntGrid values.
pub(super) const GRID_VALUES: usize = 4096;
/// The name of anything in an LDtk project may be this long.
pub(super) const IDENTIFIER_BYTES: usize = 256;

/// Elements may be nested this deep in a map's files.
pub(super) const NESTING: usize = 32;
/// One of a map's files may have this many elements, besides those that stand for one cell.
pub(super) const ELEMENTS: usize = 300_000;
/// A name, class or path in a map's files may be this long.
pub(super) const ATTRIBUTE_BYTES: usize = 4096;
/// This counts the elements of an XML file and the text between them.
pub(super) const XML_NODES: u32 = 2_200_000;
