//! Parallax, animated tiles and scenery in front, against pictures worked out as Tiled draws them.

use super::{painted, tileset};
use crate::engine::tests::bench::{A, B, Bench, DOWN, LEFT, NONE, RIGHT, START, UP};
use crate::engine::tests::world::{Map, World, mashing, noise};
use crate::inspect::Profile;
use crate::machine::{Faults, HEIGHT, Model};

const GREYS: [u32; 4] = [0xffffff, 0xaaaaaa, 0x555555, 0x000000];
/// Each band has its first row, its rows and its factor.
const BANDS: [(i32, i32, f64); 5] = [
    (1, 2, 0.0),
    (3, 3, 0.25),
    (6, 2, 0.5),
    (9, 3, 0.75),
    (12, 1, 1.5),
];
const GAMES: [(&str, Model); 4] = [
    ("none", Model::Dmg),
    ("both", Model::Dmg),
    ("both", Model::Cgb),
    ("only", Model::Cgb),
];

fn speckle(seed: u64, x: i32, y: i32) -> u32 {
    GREYS[noise(seed, x as usize, y as usize) as usize % 4]
}

/// Gives the pixel of a layer that is the screen's first. `half` is half of the screen.
fn scrolled(camera: i32, factor: f64, half: i32) -> i32 {
    (f64::from(camera) * factor).floor() as i32 - ((1.0 - factor) * f64::from(half)).round() as i32
}

fn image_layer(name: &str, attributes: &str) -> String {
    format!("<imagelayer name='{name}' {attributes}><image source='{name}.png'/></imagelayer>")
}

/// Gives a map the bands, a floor of the darkest shade, and transparent air.
fn with_bands(map: Map, make: impl Fn(&Map) -> World) -> World {
    let layer = |map: Map, (row, _, factor): (i32, i32, f64)| {
        map.under(&image_layer(
            &format!("band{row}"),
            &format!("offsety='{}' parallaxx='{factor}' repeatx='1'", 8 * row),
        ))
    };
    let picture = |world: World, (row, rows, _): (i32, i32, f64)| {
        world.file(
            &format!("band{row}.png"),
            painted(56, 8 * rows as usize, |x, y| {
                Some(speckle(row as u64, x as i32, y as i32))
            }),
        )
    };
    BANDS
        .into_iter()
        .fold(make(&BANDS.into_iter().fold(map, layer)), picture)
        .file("tiles.png", tileset(plain_tile))
}

/// The digits 5 to 8 are each of one shade.
fn plain_tile(tile: char, _: usize, _: usize) -> Option<u32> {
    match tile {
        ' ' => None,
        '5'..='8' => Some(GREYS[tile as usize - '5' as usize]),
        _ => Some(GREYS[3]),
    }
}

fn banded(map: &Map, [x, y]: [i32; 2], camera: [i32; 2]) -> u32 {
    let y = y + camera[1];
    match BANDS
        .iter()
        .find(|(row, rows, _)| (8 * row..8 * (row + rows)).contains(&y))
    {
        Some(&(row, _, factor)) => speckle(
            row as u64,
            (scrolled(camera[0], factor, 80) + x).rem_euclid(56),
            y - 8 * row,
        ),
        None => plain_tile(map.at(x + camera[0], y), 0, 0).unwrap_or(GREYS[0]),
    }
}

#[test]
fn bands_scroll_at_their_own_speeds_wherever_the_camera_goes() {
    let map = Map::new(100, 34, |x, y| {
        if y > 13 && noise(1, x, y).is_multiple_of(5) {
            '7'
        } else {
            ' '
        }
    });
    for ((consoles, model), hud) in GAMES.into_iter().zip([0, 8, 0, 8]) {
        let world = with_bands(map.clone().put("hero", 20, 100), |it| {
            World::new(it, "speed = 4")
        });
        let world = world
            .top_down()
            .in_colour(consoles)
            .top_key(&format!("hud = {}", hud > 0));
        world.warns_of_nothing();
        let mut bench = world.play_on(model);
        let ways = [
            (RIGHT, 110),
            (RIGHT | DOWN, 50),
            (RIGHT, 70),
            (LEFT | UP, 70),
            (LEFT, 60),
        ];
        for (frame, way) in ways
            .into_iter()
            .flat_map(|(way, frames)| std::iter::repeat_n(way, frames))
            .enumerate()
        {
            bench.step(way);
            if frame % 4 == 0 || way.intersects(UP | DOWN) {
                bench.assert_shows(hud..HEIGHT, |at, camera| banded(&map, at, camera));
            }
        }
    }
}

#[test]
fn every_line_can_be_an_edge() {
    let map = Map::new(30, 34, |_, _| ' ');
    for ((consoles, model), hud) in [GAMES[0], GAMES[0], GAMES[2]].into_iter().zip([0, 8, 8]) {
        let world = with_bands(map.clone().put("hero", 20, 90), |it| {
            World::new(it, "speed = 1")
        });
        let mut bench = world
            .top_down()
            .in_colour(consoles)
            .top_key(&format!("hud = {}", hud > 0))
            .play_on(model);
        for _ in 0..50 {
            bench
                .hold(1, DOWN)
                .assert_shows(hud..HEIGHT, |at, camera| banded(&map, at, camera));
        }
        assert!(bench.shown.camera.unwrap()[1] > 24);
    }
}

#[test]
fn bands_give_way_to_text_and_shake_with_the_level() {
    let lua = "wait(20) dialogue_position('top') say('Up') dialogue_position('bottom') say('Down') shake(90, 3)";
    let map = Map::floor(40, 18).put("hero", 100, 136).on_start(lua);
    for (consoles, model) in GAMES {
        let mut bench = with_bands(map.clone(), |it| World::new(it, ""))
            .script("x = 1")
            .top_key("hud = true")
            .in_colour(consoles)
            .play_on(model);
        bench
            .hold(40, NONE)
            .assert_shows(48..HEIGHT, |at, camera| banded(&map, at, camera));
        let paper = bench.machine.colour_frame().map_or(GREYS[0], |_| 0xfff7e7);
        bench
            .tap(A)
            .hold(40, NONE)
            .assert_shows(8..104, |at, camera| banded(&map, at, camera));
        assert!((0..160).all(|x| bench.shows(x, 140, paper)));
        bench.tap(A).hold(4, NONE);
        let drops = [0; 4].map(|_| {
            let drop = i32::from(bench.machine.peek(bench.address("wShakeDrop")));
            bench
                .hold(1, NONE)
                .assert_shows(8..120, |[x, y], camera| banded(&map, [x, y - drop], camera));
            drop
        });
        assert!(drops.contains(&0) && drops.contains(&3), "{drops:?}");
    }
}

#[test]
fn bands_come_back_after_the_worlds_map_and_another_room() {
    let map = Map::floor(24, 18);
    let rooms = |it: &Map| World::new(it, "speed = 3").rooms(&[("two", &map, [192, 0])]);
    for (consoles, model) in GAMES {
        let mut bench = with_bands(map.clone().put("hero", 150, 136), rooms)
            .in_colour(consoles)
            .play_on(model);
        bench
            .tap(START)
            .hold(30, NONE)
            .tap(START)
            .hold(30, NONE)
            .assert_shows(0..HEIGHT, |at, camera| banded(&map, at, camera));
        bench.await_change(RIGHT);
        bench.hold(3, NONE).assert_shows(0..136, |_, _| GREYS[0]);
        bench.await_change(LEFT);
        bench
            .hold(3, NONE)
            .assert_shows(0..HEIGHT, |at, camera| banded(&map, at, camera));
    }
}

#[test]
fn a_pattern_scrolls_both_ways_behind_the_level() {
    let map = Map::new(60, 50, |x, y| {
        if noise(2, x, y).is_multiple_of(4) {
            '7'
        } else {
            ' '
        }
    });
    let layer = image_layer(
        "pattern",
        "parallaxx='0.5' parallaxy='0.25' repeatx='1' repeaty='1'",
    );
    for ((consoles, model), [width, height]) in
        GAMES.into_iter().zip([[16, 16], [8, 8], [32, 16], [8, 32]])
    {
        let world = World::new(
            &map.clone().under(&layer).put("hero", 100, 100),
            "speed = 3",
        )
        .top_down()
        .top_key("hud = true");
        let picture = painted(width as usize, height as usize, |x, y| {
            Some(speckle(3, x as i32, y as i32))
        });
        let world = world
            .file("pattern.png", picture)
            .file("tiles.png", tileset(plain_tile))
            .in_colour(consoles);
        world.warns_of_nothing();
        let mut bench = world.play_on(model);
        for way in [RIGHT, DOWN, RIGHT | DOWN, LEFT | UP]
            .into_iter()
            .flat_map(|way| [way; 12])
        {
            bench
                .hold(3, way)
                .assert_shows(16..HEIGHT, |[x, y], camera| {
                    let [across, down] = [
                        scrolled(camera[0], 0.5, 80) + x,
                        scrolled(camera[1], 0.25, 72) + y,
                    ];
                    plain_tile(map.at(x + camera[0], y + camera[1]), 0, 0).unwrap_or(speckle(
                        3,
                        across.rem_euclid(width),
                        down.rem_euclid(height),
                    ))
                });
        }
    }
}

fn animation(frames: &[(char, u32)]) -> String {
    let frame = |&(tile, time): &(char, u32)| {
        format!("<frame tileid='{}' duration='{time}'/>", tile as u32)
    };
    format!(
        "<animation>{}</animation>",
        String::from_iter(frames.iter().map(frame))
    )
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_time() {
    let map = Map::floor(20, 18)
        .draw(2, 4, &["a"])
        .tile('a', &animation(&[('6', 100), ('7', 250), ('5', 3000)]));
    for (consoles, model) in GAMES {
        let mut bench = World::new(&map.clone().put("hero", 80, 136), "")
            .file("tiles.png", tileset(plain_tile))
            .in_colour(consoles)
            .play_on(model);
        let shades = Vec::from_iter((0..640).map(|_| {
            let bench: &Bench = bench.hold(1, NONE);
            GREYS
                .iter()
                .position(|&grey| bench.shows(20, 36, grey))
                .unwrap()
        }));
        let runs = Vec::from_iter(shades.chunk_by(usize::eq).map(|run| (run[0], run.len())));
        assert_eq!(
            runs[2..8],
            [(1, 6), (2, 15), (0, 179), (1, 6), (2, 15), (0, 179)]
        );
    }
}

#[test]
fn scenery_in_front_hides_an_actor_and_other_scenery_does_not() {
    let front = "<imagelayer name='bush' offsetx='64' offsety='112'><image source='bush.png'/><properties><property name='front' type='bool' value='true'/></properties></imagelayer>";
    let map = Map::floor(20, 18)
        .draw(2, 15, &["66", "66"])
        .over(front)
        .put("hero", 24, 136);
    for (consoles, model) in GAMES {
        let bush = painted(64, 24, |x, _| (x % 2 == 0).then_some(GREYS[2]));
        let world = World::new(&map, "")
            .file("bush.png", bush)
            .file("tiles.png", tileset(plain_tile))
            .in_colour(consoles);
        let mut bench = world.play_on(model);
        assert!((20..28).all(|x| bench.shows(x, 128, GREYS[3])));
        let left = bench.hold(45, RIGHT).hold(20, NONE).hero().x as usize;
        assert!(
            (left..left + 8).all(|x| bench.shows(x, 128, GREYS[2 + x % 2])),
            "{consoles}"
        );
    }
}

#[test]
fn forty_enemies_among_all_of_it_lag_no_frame_on_a_game_boy() {
    let tiles = Vec::from_iter(('a'..='p').enumerate());
    let floor = Map::floor(60, 26)
        .draw(20, 22, &["#", "#", "#"])
        .draw(42, 22, &["#", "#", "#"])
        .draw(22, 20, &["abcdefghijklmnop"]);
    let animate = |map: Map, &(index, tile): &(usize, char)| {
        map.tile(
            tile,
            &animation(&[('6', 100 + 20 * index as u32), ('7', 150)]),
        )
    };
    let put = |map: Map, n: i32| map.put(["walker", "hopper"][n as usize % 2], 180 + 3 * n, 200);
    let map = (0..40)
        .fold(tiles.iter().fold(floor, animate), put)
        .put("hero", 250, 200);
    let map = map.under(&image_layer(
        "pattern",
        "parallaxx='0.5' parallaxy='0.5' repeatx='1' repeaty='1'",
    ));
    let map = map.over("<imagelayer name='bush' offsetx='240' offsety='184'><image source='pattern.png'/><properties><property name='front' value='true'/></properties></imagelayer>");
    let keys = |behaviour| {
        format!(
            "behaviour = '{behaviour}'\nhealth = 99\ndamage = 0\nstompable = false\nhitbox = [2, 4, 12, 12]"
        )
    };
    let cast = |it: &Map| {
        World::new(it, "")
            .with("hero.weapon", [16, 16], "")
            .with("actors.walker", [16, 16], &keys("walker"))
            .with("actors.hopper", [16, 16], &keys("hopper"))
    };
    let world = with_bands(map, cast).file(
        "pattern.png",
        painted(16, 16, |x, y| Some(speckle(3, x as i32, y as i32))),
    );
    world.warns_of_nothing();
    let mut bench = Bench::power_on_in(Model::Dmg, world.in_colour("both").build().unwrap());
    assert_eq!(
        [
            "HAS_HUD",
            "BANDS",
            "PATTERN_TILES",
            "ANIMATED_TILES",
            "HAS_FRONT"
        ]
        .map(|it| bench.constant(it)),
        [1, 5, 4, 16, 1]
    );
    let mut profile = Profile::new(&bench.layout);
    mashing(1, LEFT | RIGHT | A | B)
        .take(1800)
        .for_each(|held| profile.step(&mut bench.machine, held));
    assert_eq!(
        (
            profile.awake.worst,
            profile.lagged.clone(),
            bench.machine.faults()
        ),
        (40, vec![], Faults::default()),
        "{profile}"
    );
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../snapshots"}, {
        insta::assert_snapshot!("cycles_depth", profile.to_string());
    });
}

#[test]
fn parallax_that_cannot_be_shown_is_named() {
    let world = |map: Map, layers: &[(&str, &str)]| {
        let map = layers.iter().fold(map, |map, (name, attributes)| {
            map.under(&image_layer(name, attributes))
        });
        let world =
            World::new(&map.put("hero", 20, 136), "").file("tiles.png", tileset(plain_tile));
        layers.iter().fold(world, |world, (name, _)| {
            world.file(
                &format!("{name}.png"),
                painted(24, 24, |x, y| Some(speckle(1, x as i32, y as i32))),
            )
        })
    };
    let room = || Map::floor(20, 18);
    world(room().draw(9, 2, &["7"]), &[("hills", "parallaxx='0.5'")])
        .warns_once(&["`hills` is ignored", "y = 16 with layer `ground`"]);
    world(
        room().draw(0, 2, &[&"7".repeat(20)]),
        &[("hills", "parallaxx='0.5'")],
    )
    .warns_of_nothing();
    world(room(), &[("hills", "parallaxy='0.5'")]).warns_once(&["vertical parallax", "every cell"]);
    let both = world(
        room(),
        &[
            ("far", "parallaxx='0.25'"),
            ("near", "parallaxx='0.5' offsety='16'"),
        ],
    );
    both.warns_once(&["`far` is ignored", "layer `near`"]);
    let bands = both.project().unwrap().levels.remove(0).depth.bands;
    assert!(bands.len() == 1 && bands[0].rows == (0..5) && bands[0].across.factor == 64);
    world(
        Map::floor(20, 30),
        &[("wall", "parallaxx='0.5' repeatx='1' repeaty='1'")],
    )
    .warns_once(&["up to 6 bands, of 16 rows"]);
}

#[test]
fn a_game_that_has_no_room_for_its_animations_is_built_still() {
    let tiles = Vec::from_iter((0..60).map(|it| char::from_u32(200 + it).unwrap()));
    let map = Map::new(20, 18, |x, y| {
        if y == 17 {
            '#'
        } else {
            tiles[(20 * y + x) % 60]
        }
    });
    let map = tiles.iter().fold(map, |map, &tile| {
        map.tile(tile, &animation(&[(tile, 900), (' ', 900)]))
    });
    let (_, build) = crate::pack::build_files(
        &World::new(&map.put("hero", 20, 136), "").files(),
        "game.toml",
    )
    .unwrap();
    assert!(
        build.warnings.len() == 1
            && build.warnings[0]
                .message
                .contains("left out of the game, since with them: too many animated tiles: 60")
    );
}
