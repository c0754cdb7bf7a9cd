//! What the host reads through the layout table: the overlay, and the places free for the hero.

use super::bench::{LEFT, NONE, RIGHT};
use super::world::{Map, World, noise};
use crate::engine::{HitBox, Layout};
use crate::inspect::{Overlay, TraceLine, Tracer};
use crate::machine::{Buttons, Frame, WIDTH};
use crate::play::{Game, Image, Ink};

const STILL: &str = "behaviour = 'flyer'\nspeed = 0\nwave = 0";

fn play(world: &World) -> Game {
    let mut game = Game::new(Image {
        name: String::new(),
        id: None,
        sources: Vec::new(),
        rom: world.build().unwrap().rom,
        landmarks: None,
        warnings: Vec::new(),
    })
    .unwrap();
    (0..60).for_each(|_| game.step(NONE));
    game
}

fn overlaid(game: &mut Game, held: Buttons) -> (TraceLine, Frame) {
    Overlay::default().over(game, |game| {
        (Tracer::default().step(game, held), *game.machine.frame())
    })
}

/// Whether a pixel of the map has an ink, and the hero's box, in the next frame.
fn next(game: &mut Game, held: Buttons) -> (impl Fn(Ink, i32, i32) -> bool + use<>, HitBox) {
    let (line, picture) = overlaid(game, held);
    let [left, top] = line.scene.camera.unwrap();
    let has = move |ink, x: i32, y: i32| {
        picture[(y - top) as usize * WIDTH + (x - left) as usize] == ink as u8
    };
    (has, line.scene.hero.unwrap().at)
}

/// Rubble of every kind of cell, above a clear corridor.
fn rubble() -> Map {
    let tile = |x, y| match y {
        39 => '#',
        35.. => ' ',
        _ => b"##%<>-=!            "[noise(1, x, y) as usize % 20].into(),
    };
    Map::new(70, 40, tile).put("hero", 300, 312)
}

#[test]
fn red_outlines_exactly_what_is_solid() {
    let map = rubble();
    let mut game = play(&World::new(&map, ""));
    let [left, top] = Tracer::default()
        .step(&mut game, NONE)
        .scene
        .camera
        .unwrap();
    let (has, _) = next(&mut game, NONE);
    for (x, y) in (top + 8..280).flat_map(|y| (left..left + 160).map(move |x| (x, y))) {
        let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        if !map.is_solid(x, y) {
            let is_floor = y % 8 == 0 && "-=".contains(map.at(x, y));
            assert!(is_floor || !has(Ink::Red, x, y), "({x}, {y})");
        } else if beside.iter().any(|&(x, y)| !map.is_solid(x, y)) {
            assert!(has(Ink::Red, x, y), "({x}, {y})");
        }
    }
}

#[test]
fn boxes_positions_and_the_combined_area_lie_where_the_engine_has_them() {
    let map =
        Map::floor(20, 18)
            .put("hero", 40, 136)
            .put_with("foe", 100, 60, &[("facing", "left")]);
    let keys = format!("{STILL}\nboxes = [[0, 0, 24, 4], [2, 4, 6, 12]]");
    let mut game = play(&World::new(&map, "").with("actors.foe", [24, 16], &keys));
    let (has, hero) = next(&mut game, NONE);
    assert!(has(Ink::Purple, hero.x, hero.y) && has(Ink::Purple, 88, 44));
    assert!(
        has(Ink::Orange, hero.x + 7, hero.y + 15) && !has(Ink::Orange, hero.x + 8, hero.y + 15)
    );
    assert!(has(Ink::Blue, hero.x - 23, hero.y - 15) && !has(Ink::Blue, hero.x - 24, hero.y - 15));
    // It faces left, so its second box is mirrored.
    assert!((48..60).all(|y| has(Ink::Orange, 104, y) && has(Ink::Orange, 109, y)));
    assert!(!has(Ink::Orange, 90, 53));
}

#[test]
fn the_leading_edge_shows_only_while_the_hero_moves() {
    let mut game = play(&World::new(&Map::floor(20, 18).put("hero", 20, 136), ""));
    let is_marked = |game: &mut Game, held| {
        let (has, hero) = next(game, held);
        let is_blue = |x| has(Ink::Blue, x, hero.y + 7);
        (hero.x + 8..hero.x + 20).any(is_blue)
    };
    assert!(!is_marked(&mut game, NONE));
    (0..20).for_each(|_| game.step(RIGHT));
    assert!((0..30).all(|_| is_marked(&mut game, RIGHT)));
}

#[test]
fn the_bar_is_as_long_as_the_frames_cycles() {
    let mut game = play(&World::new(&rubble(), ""));
    let (line, picture) = overlaid(&mut game, RIGHT);
    let last_row = picture.iter().rev().take(WIDTH);
    let length = last_row.filter(|&&pixel| pixel == Ink::White as u8).count();
    assert_eq!(length as u64, (line.cycles * 160).div_ceil(17_556));
}

#[test]
fn the_hero_is_put_back_exactly_where_there_is_room() {
    let (map, empty) = (rubble(), Map::floor(80, 40).put("hero", 20, 20));
    let rom = World::new(&map, "").build().unwrap().rom;
    let layout = Layout::find(&rom).unwrap();
    let mut was = play(&World::new(&empty, "")).whereabouts().unwrap();
    let mut free = 0;
    for case in 0..3000 {
        let [x, y] = [(0, 580), (1, 300)].map(|(axis, span)| (noise(2, case, axis) % span) as i32);
        (was.at.x, was.at.y) = (x - 8, y);
        let is_put_back = layout.start_near(&rom, &was).unwrap().0[1..] != [0; 5];
        assert_eq!(is_put_back, !map.blocks(x - 8, y, 8, 16), "({x}, {y})");
        free += usize::from(is_put_back);
    }
    assert!(free > 300);
}

#[test]
fn a_trace_says_what_each_picture_shows_while_play_lags() {
    let map = (0..60).fold(Map::floor(20, 18).put("hero", 80, 30), |map, n| {
        map.put("foe", 20 + 2 * n, 136)
    });
    let source = " ldh a, [hTimer]\n inc a\n ldh [hTimer], a\n and 8\n sub 4\n jp MoveAcross";
    let world = World::new(&map.draw(0, 4, &[&"#".repeat(20)]), "").file("e.asm", source);
    let mut game = play(&world.with("actors.foe", [8, 8], "behaviour = 'e.asm'"));
    let (mut tracer, mut lagged) = (Tracer::default(), 0);
    while tracer.step(&mut game, NONE).lag {}
    for frame in 0..200 {
        let line = tracer.step(&mut game, [RIGHT, LEFT][frame / 50 % 2]);
        lagged += usize::from(line.lag);
        // All sixty move as one, and the hero is a black block.
        let (actors, hero) = (&line.scene.actors, line.scene.hero.unwrap().at);
        assert!(
            actors
                .iter()
                .zip(0..)
                .all(|(actor, n)| actor.at.x == actors[0].at.x + 2 * n)
        );
        let row = &game.machine.frame()[(hero.y + 8) as usize * WIDTH..][..WIDTH];
        assert_eq!(
            row.iter().position(|&shade| shade == 3),
            Some(hero.x as usize)
        );
    }
    assert!(lagged > 50);
}
