//! Cuts sprites into the hardware's 8x16 pieces, and gives them palettes.

use std::collections::BTreeMap;

use super::program::Text;
use super::tiles::{TILE_BYTES, encode};
use crate::project::{Figure, Pose, Rect, Sprite};

const PIECE_W: i32 = 8;
const PIECE_H: i32 = 16;
const OAM_SECOND_PALETTE: u8 = 0x10;

/// One of the two sprite palettes. It shows three of the four shades, so it is named by the one
/// that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette {
    lacks: u8,
}

impl Palette {
    pub const ALL: [Self; 4] = [
        Self { lacks: 2 },
        Self { lacks: 1 },
        Self { lacks: 0 },
        Self { lacks: 3 },
    ];

    pub fn shows(self, sprite: &Sprite) -> bool {
        !sprite
            .frames
            .iter()
            .flatten()
            .any(|&shade| shade == Some(self.lacks))
    }

    /// Light to dark.
    pub fn shades(self) -> [u8; 3] {
        [0, 1, 2].map(|shade| shade + u8::from(shade >= self.lacks))
    }

    /// Its value in OBP0 or OBP1.
    pub fn register(self) -> u8 {
        let [light, middle, dark] = self.shades();
        light << 2 | middle << 4 | dark << 6
    }

    fn colour(self, shade: Option<u8>) -> u8 {
        shade.map_or(0, |shade| shade + u8::from(shade < self.lacks))
    }
}

/// Sprite tiles as they lie in video memory.
#[derive(Clone, Default)]
pub(super) struct SpriteTiles {
    pub bytes: Vec<u8>,
}

impl SpriteTiles {
    pub fn count(&self) -> usize {
        self.bytes.len() / TILE_BYTES
    }

    /// Adds the frames that a figure's animations use, in the first of `palettes` that shows them.
    pub fn add(&mut self, figure: &Figure, palettes: [Palette; 2]) -> Sheet {
        let sprite = &figure.sprite;
        let second = !palettes[0].shows(sprite);
        let palette = palettes[usize::from(second)];
        let drawing = sprite.trimmed();
        let columns = (drawing.w + PIECE_W - 1) / PIECE_W;
        let rows = (drawing.h + PIECE_H - 1) / PIECE_H;
        let mut tiles = BTreeMap::new();
        for frame in figure.frames_used() {
            let mut colours = Vec::new();
            for piece in 0..columns * rows {
                let (left, top) = (
                    drawing.x + piece % columns * PIECE_W,
                    drawing.y + piece / columns * PIECE_H,
                );
                let shades = (0..PIECE_W * PIECE_H)
                    .map(|at| sprite.shade(frame, left + at % PIECE_W, top + at / PIECE_W));
                colours.extend(shades.map(|shade| palette.colour(shade)));
            }
            tiles.insert(frame, self.place(&encode(&colours).collect::<Vec<u8>>()));
        }
        Sheet {
            figure: figure.clone(),
            drawing,
            columns,
            rows,
            second,
            tiles,
        }
    }

    /// The first tile of a frame, which is added unless the same pieces are there already.
    fn place(&mut self, frame: &[u8]) -> u8 {
        let mut starts = (0..self.count()).step_by(2);
        let known = starts.find(|start| self.bytes[start * TILE_BYTES..].starts_with(frame));
        known.unwrap_or_else(|| {
            let start = self.count();
            self.bytes.extend(frame);
            start
        }) as u8
    }
}

/// A figure as it lies in video memory.
#[derive(Clone)]
pub(super) struct Sheet {
    pub figure: Figure,
    drawing: Rect,
    columns: i32,
    rows: i32,
    second: bool,
    tiles: BTreeMap<usize, u8>,
}

impl Sheet {
    /// The first tile of each picture of an animation.
    pub fn animation(&self, pose: Pose) -> Vec<u8> {
        self.figure
            .frames(pose)
            .iter()
            .map(|frame| self.tiles[frame])
            .collect()
    }

    /// Each frame that is used, and its first tile.
    pub fn pictures(&self) -> impl Iterator<Item = (usize, u8)> {
        self.tiles.iter().map(|(&frame, &tile)| (frame, tile))
    }

    /// Of the hit box.
    pub fn size(&self) -> [u8; 2] {
        [self.figure.hitbox.w as u8, self.figure.hitbox.h as u8]
    }

    pub fn pieces(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// Sets the variables that `macros/sprites.inc` draws by.
    pub fn describe(&self, name: &str, text: &mut Text) {
        text.set(format_args!("{name}_W"), self.figure.hitbox.w);
        text.set(format_args!("{name}_H"), self.figure.hitbox.h);
        text.set(
            format_args!("{name}_DX"),
            self.drawing.x - self.figure.hitbox.x,
        );
        text.set(
            format_args!("{name}_DY"),
            self.drawing.y - self.figure.hitbox.y,
        );
        text.set(format_args!("{name}_COLUMNS"), self.columns);
        text.set(format_args!("{name}_ROWS"), self.rows);
        text.set(
            format_args!("{name}_PALETTE"),
            u8::from(self.second) * OAM_SECOND_PALETTE,
        );
    }
}
