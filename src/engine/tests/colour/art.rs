//! The screen shows what a maker has drawn.

use super::{painted, some_colour, tileset};
use crate::engine::tests::bench::{A, B, DOWN, LEFT, NONE, RIGHT, UP};
use crate::engine::tests::world::{Map, World, noise, used};
use crate::machine::{HEIGHT, Model};
use crate::project::Colour;

const SIDE: usize = 70;

/// A pixel of a tile that has from one to four colours of one of eight palettes.
fn seeded_pixel(seed: u64, tile: usize, x: usize, y: usize) -> u32 {
    let (palette, count) = (tile % 8, 1 + noise(seed, tile, 99) % 4);
    let index = noise(seed, tile, 100) + noise(seed, tile, 8 * y + x) % count;
    // Neighbouring palettes share a colour.
    some_colour(seed, 0, (3 * palette + index as usize % 4) % 24)
}

/// Walks to each side and each corner of a map of `tiles` open tiles, and checks every fifth frame.
fn tour(seed: u64, consoles: &str, tiles: usize, has_flips: bool) -> usize {
    let tile = |x: usize, y: usize| 100 + noise(seed, x, y) as usize % tiles;
    let flips = |x: usize, y: usize| u32::from(has_flips) * (noise(seed + 1, x, y) as u32 % 4);
    let gid = |at: usize| {
        ((tile(at % SIDE, at / SIDE) as u32 + 1) | flips(at % SIDE, at / SIDE) << 30).to_string()
    };
    let cells = Vec::from_iter((0..SIDE * SIDE).map(gid)).join(",");
    let layer = format!(
        "<layer name='art' width='{SIDE}' height='{SIDE}'><data encoding='csv'>{cells}</data></layer>"
    );
    let map = Map::new(SIDE, SIDE, |_, _| ' ')
        .over(&layer)
        .put("hero", 280, 280);
    let art = tileset(|tile, x, y| Some(seeded_pixel(seed, tile as usize, x, y)));
    let world = World::new(&map, "speed = 4")
        .top_down()
        .in_colour(consoles)
        .file("tiles.png", art);
    let mut bench = world.play_on(Model::Cgb);
    for way in [
        RIGHT,
        DOWN,
        LEFT,
        LEFT | UP,
        UP,
        RIGHT | DOWN,
        RIGHT | UP,
        LEFT | DOWN,
    ] {
        for _ in 0..12 {
            bench
                .hold(5, way)
                .assert_shows(0..HEIGHT, |[x, y], camera| {
                    let [x, y] = [x + camera[0], y + camera[1]].map(|it| it as usize);
                    let flip = |bit: u32| 7 * usize::from(flips(x / 8, y / 8) & bit != 0);
                    seeded_pixel(
                        seed,
                        tile(x / 8, y / 8),
                        (x % 8) ^ flip(2),
                        (y % 8) ^ flip(1),
                    )
                });
        }
    }
    used(&world.build().unwrap(), "background tiles")
}

#[test]
fn seeded_art_of_eight_palettes_shows_as_drawn_while_scrolling() {
    for seed in 0..4 {
        tour(seed, "both", 190, false);
        tour(seed, "only", 60, true);
    }
}

#[test]
fn a_game_only_for_the_color_has_over_400_tiles_and_flips_them_for_free() {
    let speckle = |tile: char, x, y| {
        Some(some_colour(
            1,
            tile as usize % 8,
            noise(tile as u64, x, y) as usize % 4,
        ))
    };
    let map = Map::new(42, 20, |x, y| {
        char::from_u32(100 + (y * 42 + x) as u32 % 410).unwrap()
    });
    let world = World::new(
        &map.clone()
            .draw(0, 19, &[&"#".repeat(42)])
            .put("hero", 20, 152),
        "speed = 3",
    )
    .file("tiles.png", tileset(speckle));
    assert!(
        world
            .clone()
            .in_colour("both")
            .refusal()
            .contains("too many background tiles: 411")
    );
    let world = world.in_colour("only");
    assert_eq!(used(&world.build().unwrap(), "background tiles"), 411);
    let mut bench = world.play_on(Model::Cgb);
    for _ in 0..20 {
        bench.hold(6, RIGHT).assert_shows(0..136, |[x, y], camera| {
            let [x, y] = [x + camera[0], y + camera[1]].map(|it| it as usize);
            speckle(map.rows[y / 8][x / 8], x % 8, y % 8).unwrap()
        });
    }
    assert_eq!((bench.hero().x, bench.hero().y), (328, 136));
    assert!(tour(9, "only", 400, true) <= 400);
}

#[test]
fn a_cell_that_breaks_or_comes_with_a_layer_has_its_own_colours_also_after_scrolling() {
    let pixel = |tile: char, x: usize, y: usize| {
        some_colour(2, " #%g".find(tile).unwrap_or(0), (x + y) % 3)
    };
    let gate = Map::new(90, 60, |_, _| ' ').draw(8, 52, &["gg", "g"]);
    let map = Map::floor(90, 60)
        .draw(5, 57, &["%", "%"])
        .put("hero", 20, 472)
        .put("spring", 700, 472);
    let map = map
        .layer_if("is_shut", &gate)
        .on_start("wait(30) is_shut = true");
    let world = World::new(&map, "speed = 4")
        .with("hero.weapon", [16, 16], "")
        .with(
            "actors.spring",
            [8, 8],
            "behaviour = 'spring'\nheight = 130",
        );
    let world = world
        .script("is_shut = false")
        .top_key("hud = false")
        .file("tiles.png", tileset(|tile, x, y| Some(pixel(tile, x, y))));
    let after = Map::floor(90, 60).draw(8, 52, &["gg", "g"]);
    for consoles in ["both", "only"] {
        let mut bench = world.clone().in_colour(consoles).play_on(Model::Cgb);
        bench.hold(20, RIGHT).tap(B).hold(80, NONE);
        for trip in [NONE, RIGHT | A] {
            bench
                .hold(220, trip)
                .hold(300, LEFT)
                .assert_shows(0..HEIGHT, |[x, y], camera| {
                    let [x, y] = [x + camera[0], y + camera[1]];
                    pixel(after.at(x, y), x as usize % 8, y as usize % 8)
                });
        }
    }
}

/// Two pieces side by side, each in a palette of its own.
fn two_palettes(first: usize, x: usize, y: usize) -> Option<u32> {
    (x > 0).then(|| some_colour(3, first + x / 8, (x * x + y) % 3))
}

fn parade(kinds: usize) -> World {
    let put = |map: Map, kind: usize| map.put(&format!("kind{kind}"), 24 + 32 * kind as i32, 64);
    let world = World::new(
        &(0..kinds)
            .fold(Map::floor(20, 18), put)
            .put("hero", 24, 136),
        "",
    );
    let add = |world: World, kind: usize| {
        let art = painted(16, 16, |x, y| two_palettes(2 + 2 * kind, x, y));
        world.with_sprite(
            &format!("actors.kind{kind}"),
            art,
            "behaviour = 'pickup'\ngives = 'coin'",
        )
    };
    (0..kinds)
        .fold(world, add)
        .file("hero.png", painted(16, 16, |x, y| two_palettes(0, x, y)))
        .in_colour("both")
}

#[test]
fn sprites_have_eight_palettes_and_one_for_each_piece() {
    let bench = parade(3).play_on(Model::Cgb);
    for (first, left, top) in [(0, 16, 120), (2, 16, 48), (4, 48, 48), (6, 80, 48)] {
        for (x, y) in (0..256).map(|at| (at % 16, at / 16)) {
            let expected = two_palettes(first, x, y).map_or(Colour::WHITE, Colour::of_hex);
            assert_eq!(
                bench.colour_at(left + x, top + y),
                expected,
                "{first} {x} {y}"
            );
        }
    }
    let refusal = parade(4).refusal();
    assert!(
        refusal.contains("more than 8 palettes") && refusal.contains("has room for `actors.kind"),
        "{refusal}"
    );
}

#[test]
fn a_hero_whose_frames_are_streamed_has_the_pictures_of_each_console() {
    let pixel =
        |x: usize, y: usize| [0xff_ee_ff, 0x60_c0_aa, 0x40_00_00][noise(4, x, y) as usize % 3];
    let world = World::new(
        &Map::floor(20, 18).put("hero", 80, 136),
        "size = [32, 32]\nanimations.idle = [20]\nanimations.walk = [0,1,2,3,4,5,6,7,8,9,10,11,12,13,14]",
    );
    let world = world
        .file("hero.png", painted(21 * 32, 32, |x, y| Some(pixel(x, y))))
        .in_colour("both");
    for model in [Model::Dmg, Model::Cgb] {
        let bench = world.play_on(model);
        assert_eq!(bench.constant("HERO_IS_STREAMED"), 1);
        assert!((0..1024).all(|at| bench.shows(
            64 + at % 32,
            104 + at / 32,
            pixel(640 + at % 32, at / 32)
        )));
    }
}

#[test]
fn art_that_does_not_fit_is_refused_at_its_cells() {
    let refusal = |map: Map, pixel: fn(char, usize, usize) -> u32| {
        let art = tileset(|tile, x, y| Some(pixel(tile, x, y)));
        World::new(&map.put("hero", 20, 136), "")
            .in_colour("both")
            .file("tiles.png", art)
            .refusal()
    };
    let crowded = refusal(Map::floor(20, 18).draw(7, 3, &["x"]), |tile, x, _| {
        some_colour(5, 0, x % if tile == 'x' { 5 } else { 2 })
    });
    assert!(
        crowded.contains("cell (7, 3)") && crowded.contains("this one has 5"),
        "{crowded}"
    );
    let ninth = refusal(
        Map::floor(20, 18).draw(2, 4, &["abcdef", "abcdefg"]),
        |tile, x, _| some_colour(5, tile as usize, x % 4),
    );
    assert!(
        ninth.contains("cell (8, 5)") && ninth.contains("more than 8 palettes"),
        "{ninth}"
    );
    assert_eq!(ninth.matches("error").count(), 1, "{ninth}");
    let sprite = painted(8, 16, |x, _| Some(some_colour(5, 0, x % 4)));
    let piece = World::new(&Map::floor(20, 18).put("hero", 20, 136), "")
        .in_colour("only")
        .file("hero.png", sprite)
        .refusal();
    assert!(
        piece.contains("hero.png") && piece.contains("(0, 0) in frame 0 have 4"),
        "{piece}"
    );
}

#[test]
fn on_a_game_boy_a_colour_has_one_shade_and_an_edge_stays_visible() {
    // The red and the green are nearly as bright as each other.
    let (sky, red, green) = (0xa0_d0_ff, 0xe0_40_40, 0x30_a0_30);
    let pixel = |tile: char, x: usize, y: usize| match tile {
        '#' => [0x10_10_20, 0x60_40_20][y % 2],
        'x' => [red, green, sky][(x + y) % 3],
        _ => sky,
    };
    let map = Map::floor(20, 18).draw(0, 0, &["x"]).put("hero", 80, 136);
    let bench = World::new(&map, "")
        .in_colour("both")
        .file("tiles.png", tileset(|tile, x, y| Some(pixel(tile, x, y))))
        .play_on(Model::Dmg);
    let frame = bench.machine.frame();
    assert!(frame[0] != frame[1] && frame[0].min(frame[1]) > 0);
    assert_eq!([frame[2], frame[8], frame[136 * 160]], [0, 0, 3]);
}

#[test]
fn on_a_game_boy_grass_stands_out_against_the_maps_background_colour() {
    let (grass, soil) = (0x58_b8_48, [0x10_10_20, 0x60_40_20, 0x80_50_30]);
    let pixel = |tile: char, x: usize, y: usize| match tile {
        '#' => Some(if y < 3 { grass } else { soil[x % 3] }),
        'x' => (y > 3).then_some(0xff_ff_ff),
        _ => None,
    };
    let map = Map::floor(20, 18).draw(0, 0, &["x"]).put("hero", 80, 136);
    let tmx = map.tmx().replace("<map", "<map backgroundcolor='#a0d8f8'");
    let world = World::new(&map, "").in_colour("both").file("one.tmx", tmx);
    let bench = world.file("tiles.png", tileset(pixel)).play_on(Model::Dmg);
    let [cloud, sky, grass] = [5, 135, 136].map(|y| bench.machine.frame()[160 * y]);
    assert!(cloud < sky && sky < grass, "{cloud} {sky} {grass}");
}

#[test]
fn a_pale_gradient_gets_no_stripe_and_no_black_on_a_game_boy() {
    let sky = painted(160, 144, |_, y| {
        Some(0x78_90_f8 + 0x08_08_00 * (y as u32 / 12))
    });
    let map = Map::floor(20, 18).put("hero", 80, 136);
    let bench = World::new(
        &map.over("<imagelayer name='sky'><image source='sky.png'/></imagelayer>"),
        "",
    )
    .in_colour("both")
    .file("tiles.png", tileset(|_, _, _| Some(0xd0_e0_f0)))
    .file("sky.png", sky)
    .play_on(Model::Dmg);
    let mut shades = Vec::from_iter(bench.machine.frame().iter().copied().step_by(160));
    shades.dedup();
    assert_eq!(shades, [2, 1, 0]);
}
