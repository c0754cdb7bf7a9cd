//! What the playtester says and draws.

use super::{PLENTY, image, search};
use crate::engine::Layout;
use crate::engine::tests::world::{Map, World};
use crate::inspect::Profile;
use crate::play::{COLOURS, Game, Ink, Script};

/// One coin lies under the hero's feet, one on the way, and one, with a door, behind a wall.
fn walled_off() -> World {
    let map = Map::floor(30, 18)
        .draw(22, 0, &["#"; 17])
        .draw(0, 0, &[&"#".repeat(30)])
        .put("hero", 12, 136)
        .put("coin", 12, 136)
        .put("coin", 70, 110)
        .put("coin", 210, 136)
        .put_with("door", 220, 136, &[("level", "two")])
        .put("exit", 150, 136);
    (World::new(&map, "").level("two", &Map::floor(20, 18).put("hero", 12, 136))).with(
        "actors.coin",
        [8, 8],
        "behaviour = 'pickup'",
    )
}

#[test]
fn what_was_not_reached_is_named_and_crossed_out_and_never_called_impossible() {
    let found = search(&walled_off(), 60_000);
    let report = found.to_string();
    let missed = Vec::from_iter(report.lines().filter(|line| line.contains("not reached")));
    assert_eq!(missed.len(), 2, "{report}");
    assert!(missed[0].contains("one.tmx") && missed[0].ends_with("object 5: door at (220, 128)"));
    assert!(missed[1].ends_with("object 4: `coin` at (210, 132)"));
    assert!(report.starts_with("Found no way") && report.contains("may still be one"));

    let mut file = Vec::new();
    found.draw(&mut file).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().width, 240);
    // The map lies below a heading of 14 rows.
    let at = |x: usize, y: usize| pixels.as_chunks::<3>().0[(14 + y) * 240 + x];
    assert_eq!(at(210, 132), COLOURS[Ink::Red as usize]);
    assert_eq!(at(190, 130), COLOURS[0]);
    assert!(!COLOURS.contains(&at(100, 130)), "it is not tinted");
}

#[test]
fn lag_in_a_corner_off_the_route_is_found_with_a_script_that_shows_it() {
    // The exit is near, on the right. The crowd is far to the left, in a pen.
    let mut map = Map::floor(80, 18)
        .draw(19, 14, &["#"; 3])
        .put("hero", 560, 136)
        .put("exit", 620, 136);
    for index in 0..100 {
        map = map.put("mite", 8 + index * 13 % 136, 136);
    }
    let keys = "behaviour = 'chaser'\nspeed = 1\njump_height = 4\nhealth = 2";
    let world = World::new(&map, "").with("actors.mite", [16, 16], keys);
    let found = search(&world, PLENTY);
    let lagged_frames = |script: &str| {
        let (script, image) = (Script::parse("", script).unwrap(), image(&world, None));
        let layout = Layout::find(&image.rom).unwrap();
        let (mut game, mut profile) = (Game::new(image).unwrap(), Profile::new(&layout));
        let buttons = script.buttons().take(script.frames() as usize);
        buttons.for_each(|buttons| profile.step(&mut game.machine, buttons));
        profile.lagged
    };
    assert!(lagged_frames(&found.route().unwrap()).is_empty());
    let lag = found.lag().next().unwrap_or_else(|| panic!("{found}"));
    assert_eq!(lagged_frames(&lag.script).last(), Some(&lag.frame));
}
