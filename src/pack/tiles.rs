//! Sorts a level's tiles by kind, solid ones last, so that one comparison tells a tile's kind.

use crate::project::{Level, TileKind};

/// The background can name 256 tiles, and the rest are kept for the HUD and text.
pub(super) const LEVEL_TILES: usize = 200;
/// Tiles below this are the background's alone. Those above share their memory with sprites.
const OWN_TILES: usize = 128;
/// What lies beside the map. It is never on the screen.
pub(super) const WALL: u8 = 0xFF;
/// What lies above and below the map: the first tile, which is always open.
pub(super) const AIR: u8 = 0;

pub(super) const TILE_BYTES: usize = 16;
pub(super) const OWN_TILES_ADDRESS: usize = 0x9000;
pub(super) const SPRITE_TILES_ADDRESS: usize = 0x8000;

/// The ranges of the sorted tileset, each with its name in the engine. The top cell of a ladder
/// is a range of its own, since it can be stood on.
const RANGES: [(&str, TileKind); 10] = [
    ("OPEN", TileKind::Open),
    ("HAZARD", TileKind::Hazard),
    ("LADDER", TileKind::Ladder),
    ("FLOOR", TileKind::Ladder),
    ("ONE_WAY", TileKind::OneWay),
    ("SLOPE", TileKind::SlopeUp),
    ("SLOPE_DOWN", TileKind::SlopeDown),
    ("SOLID", TileKind::Solid),
    ("BREAKABLE", TileKind::Breakable),
    ("LOCK", TileKind::Lock),
];

/// The index in [`RANGES`] of a cell's tile.
fn range_of(level: &Level, cell: usize) -> usize {
    let kind = level.kind_of(cell);
    let above = cell
        .checked_sub(level.width)
        .map(|above| level.kind_of(above));
    let is_top =
        kind == TileKind::Ladder && !above.is_some_and(|above| above == kind || above.is_solid());
    RANGES
        .iter()
        .take_while(|&&(_, other)| other != kind)
        .count()
        + usize::from(is_top)
}

pub(super) struct Tileset {
    /// Ranges and pictures: by range, and within one by first appearance.
    tiles: Vec<(usize, [u8; 64])>,
    /// For each cell, its tile's place in `tiles`.
    places: Vec<u32>,
    /// The same for each of the level's tiles that is open.
    open_places: Vec<Option<u32>>,
}

impl Tileset {
    pub fn sort(level: &Level) -> Self {
        // The level's tiles are in order of first appearance already.
        let key =
            |cell: usize| range_of(level, cell) * level.tiles.len() + level.cells[cell] as usize;
        let keys: Vec<usize> = (0..level.cells.len()).map(key).collect();
        let mut place_of = vec![None; RANGES.len() * level.tiles.len()];
        let covered = level.blocks.values().filter_map(|block| block.covers);
        for key in keys
            .iter()
            .copied()
            .chain(covered.map(|tile| tile as usize))
        {
            place_of[key] = Some(0);
        }
        let mut tiles = Vec::from_iter((!level.has(TileKind::Open)).then_some((0, [0; 64])));
        for (key, place) in place_of
            .iter_mut()
            .enumerate()
            .filter(|(_, place)| place.is_some())
        {
            *place = Some(tiles.len() as u32);
            tiles.push((
                key / level.tiles.len(),
                level.tiles[key % level.tiles.len()].pixels,
            ));
        }
        Self {
            tiles,
            places: keys.into_iter().filter_map(|key| place_of[key]).collect(),
            open_places: place_of[..level.tiles.len()].to_vec(),
        }
    }

    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// How many tiles this leaves to sprites. The shared tiles that the background needs are the
    /// last ones, so that the sprites' room is in one piece.
    pub fn sprite_room(&self) -> usize {
        LEVEL_TILES - self.count().saturating_sub(OWN_TILES)
    }

    fn number_at(&self, place: usize) -> u8 {
        place
            .checked_sub(OWN_TILES)
            .map_or(place, |shared| self.sprite_room() + shared) as u8
    }

    /// The number in video memory of a cell's tile.
    pub fn number(&self, cell: usize) -> u8 {
        self.number_at(self.places[cell] as usize)
    }

    /// The number in video memory of one of the level's open tiles.
    pub fn open_number(&self, tile: u32) -> u8 {
        self.number_at(self.open_places[tile as usize].expect("it is open") as usize)
    }

    /// Each range's name, and the number from which tiles are in it or a later one.
    pub fn thresholds(&self) -> impl Iterator<Item = (&'static str, u8)> {
        let first =
            |range: usize| self.number_at(self.tiles.partition_point(|&(own, _)| own < range));
        RANGES
            .iter()
            .enumerate()
            .map(move |(range, &(name, _))| (name, first(range)))
    }

    /// The pictures, and where in video memory each run of them goes.
    pub fn blocks(&self) -> [(usize, Vec<u8>); 2] {
        let (own, shared) = self.tiles.split_at(self.count().min(OWN_TILES));
        let encoded = |tiles: &[(usize, [u8; 64])]| {
            tiles
                .iter()
                .flat_map(|(_, pixels)| encode(pixels))
                .collect()
        };
        let shared_address = SPRITE_TILES_ADDRESS + self.sprite_room() * TILE_BYTES;
        [
            (OWN_TILES_ADDRESS, encoded(own)),
            (shared_address, encoded(shared)),
        ]
    }
}

/// Rows of eight colour numbers as the hardware's two bit planes.
pub(super) fn encode(pixels: &[u8]) -> impl Iterator<Item = u8> {
    pixels.chunks(8).flat_map(|row| {
        [0, 1].map(|plane| {
            row.iter()
                .fold(0, |byte, colour| byte << 1 | colour >> plane & 1)
        })
    })
}
