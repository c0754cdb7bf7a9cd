//! Sorts a level's tiles by kind, solid ones last, so that one comparison tells a tile's kind.

use crate::engine::abi::{HIGH_TILES, LEVEL_TILES};
use crate::pack::graphics::{encode, low_tile_address};
use crate::pack::limits::Limits;
use crate::project::{CELL, Diagnostic, Half, Level, Slope, TileKind};

/// Tiles below this are the background's alone. Those above share their memory with sprites.
const OWN_TILES: usize = 128;
/// What lies above and below the map: the first tile, which is always open.
pub(super) const AIR: u8 = 0;
/// How many of the rarest tiles an error points out.
const RAREST_SHOWN: usize = 8;

/// The ranges of the sorted tileset, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Range {
    Open,
    Water,
    Hazard,
    Ladder,
    /// The top cell of a ladder is in a range of its own, since it can be stood on.
    Floor,
    OneWay,
    SlopeUp,
    HighUp,
    LowUp,
    SlopeDown,
    HighDown,
    LowDown,
    Solid,
    Ice,
    ConveyorLeft,
    ConveyorRight,
    Crumbling,
    Breakable,
    Lock,
}

impl Range {
    pub const ALL: [Self; 19] = [
        Self::Open,
        Self::Water,
        Self::Hazard,
        Self::Ladder,
        Self::Floor,
        Self::OneWay,
        Self::SlopeUp,
        Self::HighUp,
        Self::LowUp,
        Self::SlopeDown,
        Self::HighDown,
        Self::LowDown,
        Self::Solid,
        Self::Ice,
        Self::ConveyorLeft,
        Self::ConveyorRight,
        Self::Crumbling,
        Self::Breakable,
        Self::Lock,
    ];

    /// `tile_in` gives each cell's index in the level's tiles.
    fn of(level: &Level, cell: usize, tile_in: impl Fn(usize) -> u32) -> Self {
        let kind_of = |cell| level.tiles[tile_in(cell) as usize].kind;
        let above = || Some(kind_of(cell.checked_sub(level.width)?));
        let covers = |above: TileKind| above == TileKind::Ladder || above.is_solid();
        match kind_of(cell) {
            TileKind::Open => Self::Open,
            TileKind::Hazard => Self::Hazard,
            TileKind::Ladder if above().is_some_and(covers) => Self::Ladder,
            TileKind::Ladder => Self::Floor,
            TileKind::OneWay => Self::OneWay,
            TileKind::Slope(Slope { rises, half }) => match (rises, half) {
                (true, None) => Self::SlopeUp,
                (true, Some(Half::High)) => Self::HighUp,
                (true, Some(Half::Low)) => Self::LowUp,
                (false, None) => Self::SlopeDown,
                (false, Some(Half::High)) => Self::HighDown,
                (false, Some(Half::Low)) => Self::LowDown,
            },
            TileKind::Water => Self::Water,
            TileKind::Ice => Self::Ice,
            TileKind::ConveyorLeft => Self::ConveyorLeft,
            TileKind::ConveyorRight => Self::ConveyorRight,
            TileKind::Crumbling => Self::Crumbling,
            TileKind::Solid => Self::Solid,
            TileKind::Breakable => Self::Breakable,
            TileKind::Lock => Self::Lock,
        }
    }
}

/// Orders the cells' tiles by range, and then as the level lists them.
fn key(level: &Level, cell: usize, tile_in: impl Fn(usize) -> u32) -> usize {
    Range::of(level, cell, &tile_in) as usize * level.tiles.len() + tile_in(cell) as usize
}

pub(super) struct Tileset {
    /// Each tile's range and picture. They are sorted by range, and then by first appearance.
    tiles: Vec<(Range, [u8; 64])>,
    /// For each cell, its tile's place in `tiles`.
    places: Vec<u32>,
    /// The same for the cells of each conditional layer.
    layer_places: Vec<Vec<u32>>,
    /// The same for each of the level's tiles that is open or water.
    backdrop_places: Vec<Option<u32>>,
}

impl Tileset {
    /// Gives `None` if there are too many.
    pub fn sort(level: &Level, limits: &mut Limits) -> Option<Self> {
        // The level's tiles are in order of first appearance already.
        let usual = |cell: usize| level.cells[cell];
        let keys = Vec::from_iter((0..level.cells.len()).map(|cell| key(level, cell, usual)));
        let layer_keys = Vec::from_iter(level.conditional_layers.iter().map(|layer| {
            let tile_in = |cell| match layer.cells.binary_search_by_key(&cell, |&(own, _)| own) {
                Ok(index) => layer.cells[index].1,
                Err(_) => usual(cell),
            };
            Vec::from_iter(
                layer
                    .cells
                    .iter()
                    .map(|&(cell, _)| key(level, cell, tile_in)),
            )
        }));
        let mut place_of = vec![None; Range::ALL.len() * level.tiles.len()];
        let covered = level.blocks.values().filter_map(|block| block.covers);
        for key in keys
            .iter()
            .chain(layer_keys.iter().flatten())
            .copied()
            .chain(covered.map(|tile| key(level, 0, |_| tile)))
        {
            place_of[key] = Some(0);
        }
        let mut tiles =
            Vec::from_iter((!level.has(TileKind::Open)).then_some((Range::Open, [0; 64])));
        for (key, place) in place_of
            .iter_mut()
            .enumerate()
            .filter(|(_, place)| place.is_some())
        {
            *place = Some(tiles.len() as u32);
            tiles.push((
                Range::ALL[key / level.tiles.len()],
                level.tiles[key % level.tiles.len()].pixels,
            ));
        }
        let places = |keys: Vec<usize>| keys.into_iter().filter_map(|key| place_of[key]).collect();
        let tileset = Self {
            tiles,
            places: places(keys),
            layer_places: layer_keys.into_iter().map(places).collect(),
            backdrop_places: (0..level.tiles.len() as u32)
                .map(|tile| place_of[key(level, 0, |_| tile)])
                .collect(),
        };
        limits.note(
            "background tiles",
            &level.place,
            tileset.count(),
            LEVEL_TILES,
        );
        if tileset.count() > LEVEL_TILES {
            limits.report(tileset.too_many(level));
            return None;
        }
        Some(tileset)
    }

    /// Says where the tiles are that the fewest cells show, since those are the easiest to give up.
    fn too_many(&self, level: &Level) -> Diagnostic {
        let mut uses = vec![(0, usize::MAX); self.count()];
        for (cell, &place) in self.places.iter().enumerate() {
            let (count, first) = &mut uses[place as usize];
            (*count, *first) = (*count + 1, cell.min(*first));
        }
        uses.retain(|&(count, _)| count > 0);
        uses.sort_unstable();
        uses.truncate(RAREST_SHOWN);
        let pixel = |&(_, cell): &(usize, usize)| {
            let [x, y] = [cell % level.width, cell / level.width].map(|cell| cell as i32 * CELL);
            format!("({x}, {y})")
        };
        let describe = |tiles: &[(usize, usize)]| {
            let pixels = Vec::from_iter(tiles.iter().map(pixel)).join(", ");
            match tiles[0].0 {
                1 => format!("used once, at the pixels {pixels}"),
                times => format!("used {times} times, first at the pixels {pixels}"),
            }
        };
        let rarest: Vec<String> = uses.chunk_by(|a, b| a.0 == b.0).map(describe).collect();
        let message = format!(
            "too many background tiles: {}, which is {} over the limit of {LEVEL_TILES}; the rarest are {}",
            self.count(),
            self.count() - LEVEL_TILES,
            rarest.join("; or ")
        );
        Diagnostic::error(level.place.clone(), message).help(
            "use fewer different tiles; one that is flipped, or used as two kinds, counts twice",
        )
    }

    fn count(&self) -> usize {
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

    /// The same for each cell of a conditional layer.
    pub fn layer_numbers(&self, layer: usize) -> impl Iterator<Item = u8> {
        (self.layer_places[layer].iter()).map(|&place| self.number_at(place as usize))
    }

    /// The number in video memory of a tile that a block covers.
    pub fn backdrop_number(&self, tile: u32) -> u8 {
        self.number_at(self.backdrop_places[tile as usize].expect("it is covered") as usize)
    }

    /// The number from which tiles are in a range or a later one.
    pub fn first(&self, range: Range) -> u8 {
        self.number_at(self.tiles.partition_point(|&(own, _)| own < range))
    }

    /// The pictures, and where in video memory each run of them goes.
    pub fn runs(&self) -> [(u16, Vec<u8>); 2] {
        let (own, shared) = self.tiles.split_at(self.count().min(OWN_TILES));
        let encoded = |tiles: &[(Range, [u8; 64])]| {
            tiles
                .iter()
                .flat_map(|(_, pixels)| encode(pixels))
                .collect()
        };
        let shared_address = low_tile_address(self.sprite_room());
        [
            (HIGH_TILES, encoded(own)),
            (shared_address, encoded(shared)),
        ]
    }
}
