//! The hero moves as game.toml says.

use super::bench::{A, Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World, png};
use crate::machine::WIDTH;

fn on_the_floor(keys: &str) -> Bench {
    World::new(&Map::floor(200, 40).put("hero", 100, 312), keys).play()
}

/// How high the hero gets when A is held for some frames.
fn jump(bench: &mut Bench, held: usize) -> i32 {
    let ground = bench.hero().y;
    let path = [bench.path(held, A), bench.path(200, NONE)].concat();
    assert_eq!(bench.hero().y, ground);
    ground - path.iter().map(|hero| hero.y).min().unwrap()
}

#[test]
fn a_game_starts_within_thirty_frames() {
    let bench = on_the_floor("");
    assert!(bench.machine.cycles() < 28 * 17556);
    assert_eq!((bench.hero().x, bench.hero().y), (96, 296));
}

#[test]
fn a_full_jump_rises_exactly_its_height() {
    assert_eq!(jump(&mut on_the_floor(""), 60), 36);
    for (height, gravity) in [(1, 0.25), (8, 2.0), (25, 0.05), (64, 0.3), (160, 0.15)] {
        let keys = format!("jump_height = {height}\ngravity = {gravity}");
        assert_eq!(jump(&mut on_the_floor(&keys), 100), height, "{keys}");
    }
}

#[test]
fn the_longer_a_is_held_the_higher_the_jump() {
    let mut bench = on_the_floor("");
    let heights = [1, 3, 6, 9, 20].map(|held| jump(&mut bench, held));
    assert_eq!(heights, [9, 16, 24, 31, 36]);
}

#[test]
fn a_jump_that_the_top_speed_cannot_make_is_refused() {
    let world = World::new(
        &Map::floor(20, 18).put("hero", 80, 136),
        "jump_height = 100\ngravity = 1",
    );
    let message = world.refusal();
    assert!(
        message.contains("`jump_height` is 100, which is 72 more"),
        "{message}"
    );
}

#[test]
fn the_hero_speeds_up_by_parts_of_a_pixel_and_slides_to_a_stop() {
    let mut bench = on_the_floor("speed = 1.25\nacceleration = 0.0625\nfriction = 0.125");
    let start = bench.hero().x;
    // The sum of 20 speeds that grow by a sixteenth.
    assert_eq!(bench.hold(20, RIGHT).hero().x - start, 13);
    assert_eq!(bench.hold(400, RIGHT).hero().x - start, 13 + 500);
    assert_eq!(bench.hold(40, NONE).hero().x - start, 13 + 500 + 5);
}

#[test]
fn without_air_control_a_jump_keeps_its_course() {
    let mut bench = on_the_floor("air_control = 0\nspeed = 1");
    let start = bench.hold(30, RIGHT).hold(1, RIGHT | A).hero().x;
    assert_eq!(bench.hold(20, LEFT | A).hero().x - start, 20);
}

#[test]
fn opposite_directions_cancel() {
    let mut bench = on_the_floor("");
    let start = bench.hero();
    assert_eq!(bench.hold(30, LEFT | RIGHT).hero(), start);
}

#[test]
fn a_jump_works_for_the_coyote_time_after_a_ledge() {
    for coyote in [0, 6] {
        let map = Map::floor(40, 40)
            .draw(0, 10, &["#####"])
            .put("hero", 20, 80);
        let mut bench = World::new(&map, &format!("coyote_time = {coyote}")).play();
        // The frame that takes the hero off the ledge is the first without ground.
        while bench.hero().x < 38 {
            bench.step(RIGHT);
        }
        while bench.clone().hold(1, RIGHT).hero().x < 40 {
            bench.step(RIGHT);
        }
        for late in 0..10 {
            let mut bench = bench.clone();
            let before = bench.hold(late, RIGHT).hero().y;
            assert_eq!(
                bench.hold(2, RIGHT | A).hero().y < before,
                late < coyote,
                "{late} frames late"
            );
        }
    }
}

#[test]
fn a_press_just_before_landing_jumps() {
    let map = Map::floor(20, 18).put("hero", 80, 63);
    let start = World::new(&map, "jump_buffer = 4").play();
    let landing = start
        .clone()
        .path(60, NONE)
        .iter()
        .position(|hero| hero.y == 120)
        .unwrap()
        + 1;
    for early in 1..8 {
        let mut bench = start.clone();
        bench.hold(landing - early, NONE).hold(early + 3, A);
        assert_eq!(bench.hero().y < 120, early <= 4, "{early} frames early");
    }
}

#[test]
fn the_top_is_open_the_sides_are_walls_and_the_bottom_restarts() {
    let map = Map::new(20, 18, |x, y| if y == 1 && x < 5 { '#' } else { ' ' }).put("hero", 20, 8);
    let mut bench = World::new(&map, "jump_height = 120").play();
    let start = bench.hero();
    let path = bench.path(80, LEFT | A);
    assert_eq!(path.iter().map(|hero| hero.y).min(), Some(start.y - 120));
    assert_eq!((bench.hero().x, bench.hero().y), (0, start.y));
    bench.await_change(RIGHT);
    assert_eq!(bench.hero(), start);
}

#[test]
fn animations_play_their_frames_in_time_and_face_the_way_of_travel() {
    // Frame n has a dark pixel in its left column, at row n.
    let sheet = png(8 * 5, 16, |x, y| {
        Some(if x % 8 == 0 && y == x / 8 { 3 } else { 1 })
    });
    let keys = "size = [8, 16]\nframe_time = 3\n[hero.animations]\nidle = [0]\nwalk = [2, 1]\njump = [3]\nfall = [4]";
    let mut bench = World::new(&Map::floor(20, 18).put("hero", 80, 136), keys)
        .file("hero.png", sheet)
        .play();
    bench.hold(30, NONE);
    let mut seen = |frames: usize, buttons| -> Vec<(i32, i32)> {
        bench.step(buttons);
        let mark = |_| {
            bench.step(buttons);
            let hero = bench.shown.hero.unwrap().at;
            let dark = |&(x, y): &(i32, i32)| {
                bench.machine.frame()[(hero.y + y) as usize * WIDTH + (hero.x + x) as usize] == 3
            };
            (0..16).flat_map(|y| [(0, y), (7, y)]).find(dark).unwrap()
        };
        (0..frames).map(mark).collect()
    };
    assert_eq!(seen(2, NONE), [(0, 0); 2]);
    assert_eq!(
        seen(7, RIGHT),
        [2, 2, 2, 1, 1, 1, 2].map(|frame| (0, frame))
    );
    assert_eq!(seen(1, LEFT)[0].0, 7);
    let flight = seen(30, A);
    assert_eq!((flight[0], flight[29]), ((7, 3), (7, 4)));
}
