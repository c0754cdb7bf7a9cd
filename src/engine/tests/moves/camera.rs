//! The keys under `[camera]`.

use super::*;

fn with_camera(keys: &str) -> World {
    let map = Map::new(120, 60, |_, y| if y == 39 { '#' } else { ' ' });
    let mut world = World::new(&map.put("hero", 480, FLOOR), "");
    world.top += &format!("camera = {{ {keys} }}");
    world
}

/// How far the hero's centre is to the right of the screen's.
fn off_centre(bench: &Bench) -> i32 {
    bench.hero().x + 4 - bench.scene().camera.unwrap()[0] - 80
}

#[test]
fn the_view_lies_ahead_of_the_hero_by_the_keys_either_way() {
    for (ahead, width) in [(0, 16), (24, 0), (40, 30), (0, 100)] {
        let mut bench =
            with_camera(&format!("look_ahead = {ahead}, dead_zone = [{width}, 48]")).play();
        assert_eq!(off_centre(&bench), -ahead);
        assert_eq!(off_centre(bench.hold(150, LEFT)), ahead - width / 2);
        assert_eq!(off_centre(bench.hold(150, RIGHT)), width / 2 - ahead);
    }
}

#[test]
fn a_jump_moves_the_camera_by_what_the_dead_zone_leaves() {
    for (height, moved) in [(48, 0), (30, 6), (0, 36)] {
        let mut bench = with_camera(&format!("dead_zone = [16, {height}]")).play();
        let top = |bench: &Bench| bench.scene().camera.unwrap()[1];
        let start = top(&bench);
        assert_eq!(
            (0..40).map(|_| start - top(bench.hold(1, A))).max(),
            Some(moved)
        );
    }
}

#[test]
fn keys_that_would_let_the_hero_leave_the_screen_are_refused() {
    let refusal = with_camera("look_ahead = 40, dead_zone = [80, 48]").refusal();
    assert!(refusal.contains("within [56, 72]"), "{refusal}");
}
