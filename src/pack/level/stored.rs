//! A level's tiles as video memory holds them, and the palettes that they are shown in.

use crate::engine::abi::{OAM_FLIP_X, OAM_FLIP_Y, OAM_PRIORITY, PALETTES, TILE_BYTES};
use crate::pack::colour::{ArtPalettes, Colours, Need};
use crate::pack::emit::ByConsole;
use crate::pack::graphics::encode;
use crate::pack::limits::Limits;
use crate::project::{Consoles, Dot, Level, Tile, TileMotion};

pub(super) type TileBytes = ByConsole<[u8; TILE_BYTES]>;

/// Cells that differ only in their attributes share one of these.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stored {
    /// Each step has its frames. A tile that is not animated has one step.
    pub steps: Vec<(TileBytes, u32)>,
    /// This is its column and row in the pattern.
    pub pattern: Option<[u8; 2]>,
    /// Whether it is in front on a Game Boy, which knows that only by its number.
    pub is_in_front: bool,
}

impl Stored {
    /// Gives it as each setting of a cell's two flips shows it.
    pub fn mirrorings(&self) -> impl Iterator<Item = (Self, u8)> {
        let mirrored = |flips: u8| {
            let (mut own, last_line) = (self.clone(), TILE_BYTES - 2);
            for bytes in own.steps.iter_mut().flat_map(|(bytes, _)| bytes) {
                let old = bytes.map(|it| {
                    if flips & OAM_FLIP_X == 0 {
                        it
                    } else {
                        it.reverse_bits()
                    }
                });
                *bytes = std::array::from_fn(|at| {
                    old[if flips & OAM_FLIP_Y == 0 {
                        at
                    } else {
                        at ^ last_line
                    }]
                });
            }
            (own, flips)
        };
        [0, OAM_FLIP_X, OAM_FLIP_Y, OAM_FLIP_X | OAM_FLIP_Y]
            .into_iter()
            .map(mirrored)
    }
}

/// A painter turns a level's dots into the bytes of each console.
pub(super) struct Painter<'a> {
    level: &'a Level,
    consoles: Consoles,
    /// There are none in a game with no colour.
    pub palettes: ArtPalettes,
}

impl<'a> Painter<'a> {
    /// Gives `None` if the level's colours do not fit, which it reports.
    pub fn new(level: &'a Level, consoles: Consoles, limits: &mut Limits) -> Option<Self> {
        let mut painter = Self {
            level,
            consoles,
            palettes: ArtPalettes::default(),
        };
        if consoles.has_colour() {
            painter.palettes = ArtPalettes::find(&painter.needs(), limits)?;
            limits.note(
                "background palettes",
                &level.place,
                painter.palettes.count(),
                PALETTES,
            );
        }
        Some(painter)
    }

    fn needs(&self) -> Vec<Need> {
        let level = self.level;
        let mut uses = vec![(0, usize::MAX); level.tiles.len()];
        let covered = level
            .blocks
            .iter()
            .filter_map(|(&cell, block)| Some((cell, block.covers?)));
        let layers = level
            .conditional_layers
            .iter()
            .flat_map(|it| it.cells.iter().copied());
        for (cell, tile) in level
            .cells
            .iter()
            .copied()
            .enumerate()
            .chain(covered)
            .chain(layers)
        {
            let (count, first) = &mut uses[tile as usize];
            (*count, *first) = (*count + 1, cell.min(*first));
        }
        let need = |(tile, (uses, cell)): (&Tile, (usize, usize))| {
            let dots = tile.dots.iter().enumerate().filter(|_| tile.front != 0);
            Need {
                colours: self.colours(tile),
                uses,
                place: level.place_of((cell % level.width) as i32, (cell / level.width) as i32),
                front: dots
                    .map(|(at, dot)| (dot.colour, tile.front >> at & 1 == 1))
                    .collect(),
            }
        };
        level.tiles.iter().zip(uses).map(need).collect()
    }

    /// A tile has one palette, whatever it shows.
    fn colours(&self, tile: &Tile) -> Colours {
        let (depth, colour) = (&self.level.depth, |dot: &Dot| dot.colour);
        match tile.motion {
            TileMotion::Still => tile.dots.iter().map(colour).collect(),
            TileMotion::Animated(index) => depth.animations[index]
                .iter()
                .flat_map(|it| &it.dots)
                .map(colour)
                .collect(),
            TileMotion::Pattern(_) => depth
                .pattern
                .iter()
                .flat_map(|it| &it.dots)
                .map(colour)
                .collect(),
        }
    }

    pub fn palette_of(&self, tile: &Tile) -> u8 {
        if self.consoles.has_colour() {
            self.palettes.number_for(&self.colours(tile))
        } else {
            0
        }
    }

    /// Encodes lines of eight dots. What the game has no console for is a copy of the other.
    pub fn bytes(&self, dots: &[Dot], palette: u8) -> ByConsole {
        [self.consoles == Consoles::Cgb, self.consoles.has_colour()].map(|is_colour| {
            let index = |dot: &Dot| {
                if is_colour {
                    self.palettes.index(palette, dot.colour)
                } else {
                    dot.shade
                }
            };
            encode(&Vec::from_iter(dots.iter().map(index))).collect()
        })
    }

    /// Gives a tile, and the attributes of a cell that shows it.
    pub fn store(&self, tile: &Tile) -> (Stored, u8) {
        let palette = self.palette_of(tile);
        let bytes = |dots: &[Dot]| {
            self.bytes(dots, palette)
                .map(|it| it.try_into().expect("it is one tile"))
        };
        let (steps, pattern) = match tile.motion {
            TileMotion::Animated(index) => (
                self.level.depth.animations[index]
                    .iter()
                    .map(|it| (bytes(&it.dots), it.frames))
                    .collect(),
                None,
            ),
            TileMotion::Still => (vec![(bytes(&tile.dots), 0)], None),
            TileMotion::Pattern(at) => (vec![(bytes(&tile.dots), 0)], Some(at)),
        };
        let is_in_front = tile.front != 0;
        let stored = Stored {
            steps,
            pattern,
            is_in_front: is_in_front && self.consoles != Consoles::Cgb,
        };
        (stored, palette | (u8::from(is_in_front) * OAM_PRIORITY))
    }
}
