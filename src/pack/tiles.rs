//! Sorts a level's tiles by kind, solid ones last, so that one comparison tells a tile's kind.

use crate::project::{Level, Tile, TileKind};

/// The background can name 256 tiles, and the rest are kept for the HUD and text.
pub(super) const LEVEL_TILES: usize = 200;
/// Tiles below this are the background's alone. Those above share their memory with sprites.
const OWN_TILES: usize = 128;
/// What lies beside the map. It is never on the screen.
pub(super) const WALL: u8 = 0xFF;
/// What lies above and below the map: the first tile, which is always open.
pub(super) const AIR: u8 = 0;

const TILE_BYTES: usize = 16;
const OWN_TILES_ADDRESS: usize = 0x9000;
pub(super) const SPRITE_TILES_ADDRESS: usize = 0x8000;

/// The kinds, in the order of their ranges.
const ORDER: [TileKind; 8] = [
    TileKind::Open,
    TileKind::Hazard,
    TileKind::Ladder,
    TileKind::OneWay,
    TileKind::SlopeUp,
    TileKind::SlopeDown,
    TileKind::Solid,
    TileKind::Breakable,
];

fn rank(kind: TileKind) -> usize {
    ORDER.iter().take_while(|&&other| other != kind).count()
}

pub(super) struct Tileset {
    /// By kind, and within a kind by first appearance.
    tiles: Vec<Tile>,
    /// For each of the level's tiles, its place in `tiles`.
    places: Vec<usize>,
}

impl Tileset {
    pub fn sort(level: &Level) -> Self {
        let mut tiles = level.tiles.clone();
        if tiles.iter().all(|tile| tile.kind != TileKind::Open) {
            tiles.push(Tile {
                pixels: [0; 64],
                kind: TileKind::Open,
            });
        }
        let mut order: Vec<usize> = (0..tiles.len()).collect();
        order.sort_by_key(|&index| rank(tiles[index].kind));
        let mut places = vec![0; tiles.len()];
        for (place, &index) in order.iter().enumerate() {
            places[index] = place;
        }
        Self {
            tiles: order.iter().map(|&index| tiles[index]).collect(),
            places,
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

    /// The number in video memory of one of the level's tiles.
    pub fn number(&self, tile: u32) -> u8 {
        self.number_at(self.places[tile as usize])
    }

    /// The threshold from which tiles are of this kind or a later one.
    pub fn first(&self, kind: TileKind) -> u8 {
        self.number_at(
            self.tiles
                .partition_point(|tile| rank(tile.kind) < rank(kind)),
        )
    }

    /// The pictures, and where in video memory each run of them goes.
    pub fn blocks(&self) -> [(usize, Vec<u8>); 2] {
        let (own, shared) = self.tiles.split_at(self.count().min(OWN_TILES));
        let encoded = |tiles: &[Tile]| tiles.iter().flat_map(|tile| encode(&tile.pixels)).collect();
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
