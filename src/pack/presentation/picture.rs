//! Packs a script's full-screen picture, for `picture.asm`.

use crate::engine::abi::{
    FarPointer, HIGH_TILES, LEVEL_TILES, LOW_TILES, PICTURE_UPPER_ROWS, SCREEN_COLUMNS,
    SCREEN_ROWS, TILE_BYTES, TILE_TEXT, WINDOW_MAP,
};

use crate::pack::emit::{Program, Purpose, Source};
use crate::pack::graphics::ScreenArt;
use crate::project::Project;

const CELLS: usize = SCREEN_COLUMNS * SCREEN_ROWS;
const MAP_COLUMNS: usize = 32;
/// Tiles are counted through all of video memory here. These are the background's first.
const HIGH: usize = (HIGH_TILES - LOW_TILES) as usize / TILE_BYTES;
const TILES: usize = HIGH + 128;
/// A picture leaves the tiles from the HUD's first up to this one, which the box's frame needs.
const FIRST_FREE: usize = LEVEL_TILES + TILES - CELLS;
const _: () = assert!(FIRST_FREE > TILE_TEXT);

/// The tile of each cell. The last cell has the first, so a box at the bottom hides the tiles that
/// it takes, and the upper rows get none of those that only sprites' addresses reach.
fn tiles_of_cells() -> Vec<usize> {
    const { assert!(CELLS - PICTURE_UPPER_ROWS * SCREEN_COLUMNS >= 128) };
    const { assert!(CELLS - PICTURE_UPPER_ROWS * SCREEN_COLUMNS <= LEVEL_TILES) };
    (0..LEVEL_TILES).chain(FIRST_FREE..TILES).rev().collect()
}

/// Gives the label of what `ShowPicture` takes. `text` is that of a text to show over the picture.
pub(super) fn pack(
    art: &ScreenArt,
    text: Option<&str>,
    project: &Project,
    program: &mut Program,
) -> String {
    let (mut tiles, mut map) = (
        vec![[[0; 64]; 2]; TILES],
        vec![0; SCREEN_ROWS * MAP_COLUMNS],
    );
    for (cell, (tile, pixels)) in tiles_of_cells()
        .into_iter()
        .zip(art.cells.iter().copied())
        .enumerate()
    {
        tiles[tile] = pixels;
        map[cell / SCREEN_COLUMNS * MAP_COLUMNS + cell % SCREEN_COLUMNS] = tile as u8;
    }
    let mut list = art.start_list("WINDOW_MAP", project, program);
    for run in [0..LEVEL_TILES, FIRST_FREE..TILES] {
        let address = LOW_TILES + (run.start * TILE_BYTES) as u16;
        list.add_by_console(address, &ScreenArt::bytes(&tiles[run]), program);
    }
    list.add(WINDOW_MAP, &map, program);
    let mut table = Source::default();
    table.record(&text.map_or_else(FarPointer::none, FarPointer::to));
    table.append(&list.finish());
    program.table(Purpose::Graphics, 1, table)
}
