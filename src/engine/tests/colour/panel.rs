//! Screens, the HUD, text and fades in colour.

use super::{painted, some_colour, tileset};
use crate::engine::tests::bench::{A, Bench, NONE, START};
use crate::engine::tests::world::{Map, World, noise};
use crate::machine::{HEIGHT, Model, WIDTH};
use crate::project::Colour;

const PAPER: u32 = 0xe0_d0_a0;
const TEXT: &str = "text_palette = ['#e0d0a0', '#c09040', '#804020', '#200010']";
const SKY: u32 = 0x40_80_c0;

fn screen(x: usize, y: usize) -> u32 {
    some_colour(6, (x / 8 + y / 8 * 3) % 7, noise(6, x, y) as usize % 4)
}

fn room(on_start: &str) -> World {
    let map = Map::floor(20, 18).put("hero", 80, 136).on_start(on_start);
    let art = tileset(|tile, x, _| {
        Some(if tile == ' ' {
            SKY
        } else {
            some_colour(6, 9, x % 4)
        })
    });
    World::new(&map, "")
        .file("tiles.png", art)
        .script("x = 1")
        .top_key(TEXT)
        .top_key("hud = true")
        .in_colour("both")
}

fn assert_screen(bench: &Bench, lines: std::ops::Range<usize>) {
    assert!(
        lines
            .flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
            .all(|(x, y)| bench.shows(x, y, screen(x, y)))
    );
}

#[test]
fn a_title_fades_in_from_white_to_its_own_colours() {
    let world = room("x = 2").top_key("screens.title = 'title.png'").file(
        "title.png",
        painted(WIDTH, HEIGHT, |x, y| Some(screen(x, y))),
    );
    let mut bench = Bench::power_on(world.build().unwrap());
    let mut seen = Vec::from_iter((0..40).map(|_| bench.hold(1, NONE).colour_at(0, 0)));
    seen.dedup();
    assert!(
        seen.len() == 4
            && seen[0] == Colour::WHITE
            && seen.is_sorted_by_key(|it| std::cmp::Reverse(it.brightness())),
        "{seen:?}"
    );
    assert_screen(&bench, 0..112);
    assert_screen(&bench, 120..HEIGHT);
    assert!(
        (48..112).any(|x| !bench.shows(x, 115, screen(x, 115))),
        "the words are missing"
    );
}

#[test]
fn a_picture_has_its_colours_and_the_level_gets_its_own_back() {
    let world = room("wait(30) picture('view', 'Hello')").top_key("pictures.view = 'view.png'");
    let mut bench = world
        .file(
            "view.png",
            painted(WIDTH, HEIGHT, |x, y| Some(screen(x, y))),
        )
        .play_on(Model::Cgb);
    let before = *bench.machine.colour_frame().unwrap();
    assert_screen(bench.hold(120, NONE), 0..104);
    assert!(bench.shows(0, 130, PAPER) && bench.shows(159, 143, PAPER));
    assert!(*bench.tap(A).hold(60, NONE).machine.colour_frame().unwrap() == before);
}

#[test]
fn text_and_a_portrait_show_in_their_colours_over_a_level_that_has_faded_out() {
    let face = |x: usize, y: usize| (x > 1).then(|| some_colour(7, 0, (x + y) % 3));
    let world = room("wait(20) fade_out() say('Hoo', 'owl') fade_in() say('Bye')")
        .top_key("portraits.owl = 'owl.png'");
    let mut bench = world
        .file("owl.png", painted(24, 24, face))
        .play_on(Model::Cgb);
    bench.hold(80, NONE);
    assert!((0..576).all(|at| bench.shows(
        8 + at % 24,
        16 + at / 24,
        face(at % 24, at / 24).unwrap_or(PAPER)
    )));
    assert_eq!(bench.colour_at(4, 100), Colour::WHITE);
    bench.tap(A).hold(60, NONE);
    assert!(bench.shows(4, 100, SKY) && (8..32).all(|x| bench.shows(x, 36, PAPER)));
}

#[test]
fn each_icon_of_the_hud_has_its_own_colours() {
    let icon = |x: usize, y: usize| (y > 0).then(|| some_colour(8, (x / 8).max(1), x % 8 % 3));
    let world = room("hero.coins = 1")
        .top_key("icons = 'icons.png'")
        .file("icons.png", painted(64, 8, icon));
    let mut bench = world.play_on(Model::Cgb);
    for (left, cell) in [(0, 0), (16, 0), (136, 2)] {
        assert!(
            (0..64).all(|at| bench.shows(
                left + at % 8,
                at / 8,
                icon(8 * cell + at % 8, at / 8).unwrap_or(PAPER)
            )),
            "{left}"
        );
    }
    assert!(bench.tap(START).hold(30, NONE).shows(0, 30, PAPER));
}

#[test]
fn a_level_that_takes_every_palette_lends_one_to_the_text() {
    let map = |lua| {
        Map::floor(20, 18)
            .draw(0, 4, &["abcdef"])
            .put("hero", 80, 136)
            .on_start(lua)
    };
    let art = tileset(|tile, x, _| Some(some_colour(9, tile as usize, x % 4)));
    let world = |lua| {
        World::new(&map(lua), "")
            .file("tiles.png", art.clone())
            .script("x = 1")
            .in_colour("both")
    };
    let warnings = world("x = 2").build().unwrap().warnings;
    assert!(
        warnings.len() == 1
            && warnings[0]
                .message
                .contains("text will be shown in borrowed colours"),
        "{warnings:?}"
    );
    assert!(
        world("fade_out()")
            .refusal()
            .contains("`fade_out` needs one")
    );
}
