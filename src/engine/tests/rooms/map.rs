//! The map that a pause shows.

use super::super::frame_snapshot::assert_frame;
use super::*;

#[test]
fn a_pause_shows_the_rooms_that_have_been_visited_and_then_the_game_as_it_was() {
    let walled = Map::floor(40, 36)
        .draw(0, 0, &["#"; 15])
        .draw(0, 17, &["######"]);
    let world = World::new(&room().put("hero", 80, 136), "").rooms(&[
        ("two", &walled, [160, 0]),
        ("three", &room(), [480, 144]),
        ("four", &room(), [480, 0]),
    ]);
    let mut bench = world.with("actors.foe", [8, 8], "").play();
    cross(&mut bench, RIGHT);
    cross(&mut bench, RIGHT);
    let before = *bench.hold(40, RIGHT).hold(30, NONE).machine.frame();
    bench.tap(START).hold(10, NONE);
    assert_frame("world_map", bench.machine.frame());
    assert!(
        bench
            .hold(50, RIGHT)
            .tap(START)
            .hold(14, NONE)
            .machine
            .frame()
            == &before
    );
}

#[test]
fn a_world_that_is_wider_than_the_screen_is_shown_around_the_hero() {
    let names = Vec::from_iter((1..30).map(|index| format!("room{index}")));
    let map = room();
    let rooms = Vec::from_iter(
        names
            .iter()
            .zip(1..)
            .map(|(name, x)| (&**name, &map, [160 * x, 0])),
    );
    let mut bench = World::new(&room().put("hero", 80, 136), "speed = 4")
        .rooms(&rooms)
        .play();
    (0..14).for_each(|_| _ = cross(&mut bench, RIGHT));
    assert_frame(
        "wide_world_map",
        bench.tap(START).hold(10, NONE).machine.frame(),
    );
}
