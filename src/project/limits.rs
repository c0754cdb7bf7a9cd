//! What a project may hold. All but the Game Boy's own limits lie well above real use; they bound
//! the time and memory that a damaged file can take.

pub(super) const FILE_BYTES: u64 = 32 << 20;
pub(super) const MANIFEST_BYTES: usize = 1 << 20;
pub(super) const LEVELS: usize = 255;
/// Tables that the maker names, such as those under `[actors]`.
pub(super) const NAMED_TABLES: usize = 255;
/// Kinds of actor, with those that objects' properties make.
pub(super) const ACTOR_KINDS: usize = 1024;

/// A sprite's frame, each way.
pub(super) const FRAME_SIDE: usize = 64;
pub(super) const FRAMES: usize = 256;
pub(super) const PICTURE_PIXELS: usize = 4096 * 4096;
pub(super) const PROJECT_PIXELS: usize = 4 * PICTURE_PIXELS;

/// A level, each way, in cells.
pub(super) const LEVEL_SIDE: i32 = 512;
/// A tile of a map or a tileset, each way, in pixels.
pub(super) const TILE_SIDE: i32 = 4096;
pub(super) const TILESET_TILES: u32 = 1 << 18;
pub(super) const TILESETS: usize = 256;
pub(super) const LAYERS: usize = 1024;
pub(super) const OBJECTS: usize = 10_000;
pub(super) const PROPERTIES: usize = 100;
/// Tiles in all of a map's layers after decompression: 64 full layers of the largest map.
pub(super) const MAP_TILES: usize = 64 * 512 * 512;
/// Cells drawn for one map, counting each time that one is drawn over.
pub(super) const DRAWN_CELLS: usize = 4 * MAP_TILES;
/// How far from a map's origin anything may lie, in pixels.
pub(super) const DISTANCE: i32 = 1 << 24;

/// Elements within elements in a file of Tiled's.
pub(super) const NESTING: usize = 32;
/// Elements in a file of Tiled's, those that stand for one cell aside.
pub(super) const ELEMENTS: usize = 300_000;
/// A name, class or path in a file of Tiled's.
pub(super) const ATTRIBUTE_BYTES: usize = 4096;
/// Elements and the text between them in an XML file.
pub(super) const XML_NODES: u32 = 2_200_000;
