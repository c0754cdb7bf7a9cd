//! Maps of 16x16 tiles.

use super::bench::{A, B, Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World, png};

/// The tiles, from 1 on: a wall, a backdrop with four different quarters, a breakable block, and
/// spikes and a plank that each fill only their lower half.
const TILES: &str = "#.%!-";

/// A level of 10x9 tiles with a floor. Each layer has a tile for all of it, and its last rows.
pub(super) fn level(layers: &[(char, &[&str])], hero: [i32; 2]) -> World {
    let layer = |&(fill, rows): &(char, &[&str])| {
        let blank = fill.to_string().repeat(10);
        let rows = (rows.len()..8).map(|_| &*blank).chain(rows.iter().copied());
        let gid = |tile| TILES.find(tile).map_or(0, |index| index + 1).to_string();
        let gids = Vec::from_iter(rows.chain(["##########"]).flat_map(str::chars).map(gid));
        let csv = gids.join(",");
        format!("<layer width='10' height='9'><data encoding='csv'>{csv}</data></layer>")
    };
    let (layers, [x, y]) = (String::from_iter(layers.iter().map(layer)), hero);
    let map = format!(
        "<map width='10' height='9' tilewidth='16' tileheight='16'>
        <tileset firstgid='1' tilewidth='16' tileheight='16'><image source='large.png'/>
        <tile id='0' type='solid'/><tile id='2' type='breakable'/>
        <tile id='3' type='hazard'/><tile id='4' type='one-way'/></tileset>
        {layers}<objectgroup><object type='hero' x='{x}' y='{y}'/></objectgroup></map>"
    );
    let tiles = png(80, 16, |x, y| match x / 16 {
        1 => Some(backdrop(x, y)),
        0 | 2 => Some(2),
        _ => (y >= 8).then_some(2),
    });
    World::new(&Map::floor(20, 18), "")
        .file("one.tmx", map)
        .file("large.png", tiles)
}

fn backdrop(x: usize, y: usize) -> u8 {
    (x / 8 % 2 + y / 8 % 2 * 2) as u8
}

/// Whether the tile at a column and row shows the backdrop.
fn is_open(bench: &Bench, column: usize, row: usize) -> bool {
    let frame = bench.machine.frame();
    (16 * row..16 * row + 16)
        .all(|y| (16 * column..16 * column + 16).all(|x| frame[160 * y + x] == backdrop(x, y)))
}

#[test]
fn a_block_breaks_whole_and_alone_and_leaves_the_backdrop() {
    let on_its_own_layer = [('.', &[][..]), (' ', &["   %      ", "   %%     "])];
    let in_the_one_layer = [('.', &["...%......", "...%%....."][..])];
    for layers in [&on_its_own_layer[..], &in_the_one_layer] {
        let world = level(layers, [44, 128]).with("hero.weapon", [4, 4], "");
        let mut bench = world.play();
        bench.tap(B).hold(60, NONE);
        let open = [(3, 7), (4, 7), (3, 6)].map(|(column, row)| is_open(&bench, column, row));
        assert_eq!(open, [true, false, false]);
        assert_eq!(bench.hold(30, RIGHT).hero().x, 56);
        assert!(is_open(bench.tap(A).hold(90, NONE), 3, 6));
    }
}

#[test]
fn a_block_among_walls_leaves_what_the_layer_under_it_shows() {
    let layers = [('.', &[][..]), ('#', &["##%#######", "##  ######"])];
    let mut bench = level(&layers, [40, 128]).hero(8, 8).play();
    assert!(is_open(bench.hold(10, A).hold(90, NONE), 2, 6));
}

#[test]
fn quick_wide_swings_leave_no_part_of_a_block() {
    let wall = ["   %%%%%%%"; 8];
    let world = level(&[('.', &[]), (' ', &wall)], [44, 128]);
    let mut bench = world
        .with("hero.weapon", [32, 32], "offset = [4, -8]")
        .play();
    bench
        .hold(20, RIGHT)
        .hold(1, RIGHT | A | B)
        .hold(11, RIGHT | A);
    bench.hold(1, RIGHT | B).hold(11, RIGHT);
    bench.hold(200, LEFT);
    let frame = bench.machine.frame();
    let tiles = (0..8).flat_map(|row| (3..10).map(move |column| (column, row)));
    let (open, whole): (Vec<_>, Vec<_>) =
        tiles.partition(|&(column, row)| is_open(&bench, column, row));
    assert!(open.len() > 6, "{open:?}");
    for (column, row) in whole {
        let quarters = [0, 8, 160 * 8, 160 * 8 + 8].map(|at| frame[16 * (160 * row + column) + at]);
        assert_eq!(quarters, [2; 4], "({column}, {row})");
    }
}

#[test]
fn a_block_over_a_tile_with_a_kind_is_warned_of() {
    let layers = [(' ', &["     !    "][..]), (' ', &["     %    "])];
    let warnings = level(&layers, [40, 128]).build().unwrap().warnings;
    assert!(
        warnings[0].to_string().contains("(80, 120)"),
        "{warnings:?}"
    );
}

#[test]
fn spikes_and_planks_act_only_where_they_are_drawn() {
    let layers = [(' ', &["  !  -    "][..])];
    let mut bench = level(&layers, [40, 40]).play();
    while bench.stock().health == 3 {
        assert!(bench.hero().y + 16 <= 120);
        bench.step(NONE);
    }
    assert!(bench.hero().y + 16 > 120);
    let mut bench = level(&layers, [88, 40]).play();
    assert_eq!(bench.hold(60, NONE).hero().y + 16, 120);
}
