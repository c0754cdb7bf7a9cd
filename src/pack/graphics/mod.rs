//! Turns pictures into the hardware's tiles, palettes and sprites.

pub(super) mod drawings;
mod grid;
pub(super) mod pages;
pub(super) mod palettes;
mod pieces;
mod screen_art;
pub(super) mod screens;
mod sheet;
pub(super) mod sprite_room;
mod sprite_tiles;
pub(super) mod text;
pub(super) mod world_map;
pub(super) mod wrap;

pub(super) use grid::Grid;
pub(super) use palettes::{Palette, SpritePalettes};
pub(super) use pieces::{CutFigure, Cutter};
pub(super) use screen_art::ScreenArt;
pub(super) use sheet::SpriteSheet;
pub(super) use sprite_tiles::SpriteTiles;

use crate::engine::abi::{LOW_TILES, TILE_BYTES};

/// Rows of eight colour numbers as the hardware's two bit planes.
pub(super) fn encode(pixels: &[u8]) -> impl Iterator<Item = u8> {
    pixels.chunks(8).flat_map(|row| {
        [0, 1].map(|plane| {
            row.iter()
                .fold(0, |byte, colour| byte << 1 | colour >> plane & 1)
        })
    })
}

/// The address of a sprite's tile, or of one of the background's from 128 on.
pub(super) fn low_tile_address(tile: usize) -> u16 {
    LOW_TILES + (tile * TILE_BYTES) as u16
}
