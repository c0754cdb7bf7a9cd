//! Jumps in the air and off walls, and gliding.

use super::*;

#[test]
fn a_double_jump_rises_its_height_as_often_as_its_count_says() {
    for (count, height) in [(1, 28), (3, 17), (2, 55)] {
        let keys = format!("[hero.double_jump]\ncount = {count}\nheight = {height}");
        let mut bench = World::new(&hall(), &keys).play();
        // Landing gives them all back.
        for _ in 0..2 {
            bench.hold(18, A).hold(1, NONE);
            for _ in 0..count {
                assert_eq!(rise(&mut bench.clone(), A), height);
                bench.hold(14, A).hold(1, NONE);
            }
            bench.hold(12, NONE);
            assert!(travel(&mut bench, 4, A)[1] > 0, "there was one more");
            bench.hold(120, NONE);
        }
    }
}

/// A wall at x = 256 and its mirror image at x = 224, with the hero high up between them.
fn shaft(keys: &str) -> Bench {
    let map = Map::new(60, 40, |x, y| {
        if y == 39 || x == 27 || x == 32 {
            '#'
        } else {
            ' '
        }
    });
    World::new(&map.put("hero", 240, 120), keys).play()
}

#[test]
fn a_hero_slides_down_a_wall_only_while_pushing_against_it() {
    for toward in [LEFT, RIGHT] {
        let mut bench = shaft("[hero.wall_jump]\nslide_speed = 0.75");
        until(&mut bench, toward, |it| it.is_in("WALL"));
        assert_eq!(travel(&mut bench, 40, toward), [0, 30]);
        assert!(shows(&bench, "wall_slide"));
        assert!(travel(&mut bench, 16, NONE)[1] > 30);
    }
}

#[test]
fn a_wall_jump_rises_its_height_and_cannot_be_steered_at_first() {
    for (toward, away) in [(LEFT, 1), (RIGHT, -1)] {
        let mut bench = shaft("[hero.wall_jump]\nheight = 31\npush = 2\npush_time = 6");
        until(&mut bench, toward, |it| it.is_in("WALL"));
        assert_eq!(rise(&mut bench.clone(), A), 31);
        bench.step(toward | A);
        assert_eq!(travel(&mut bench, 6, toward | A)[0], 12 * away);
        assert!(travel(&mut bench, 6, toward | A)[0].abs() < 10);
    }
}

#[test]
fn a_jump_away_from_any_wall_is_the_double_jump() {
    let keys = "[hero.wall_jump]\nheight = 20\n[hero.double_jump]\nheight = 40";
    let mut bench = shaft(keys);
    bench.hold(12, NONE);
    assert_eq!(rise(&mut bench.clone(), A), 40);
    until(&mut bench, RIGHT, |it| it.is_in("WALL"));
    assert_eq!(rise(&mut bench, A), 20);
}

#[test]
fn a_glide_falls_at_its_speed_while_a_is_held_and_leaves_the_jump_as_it_is() {
    let mut bench = World::new(&hall(), "[hero.glide]\nfall_speed = 0.25").play();
    assert_eq!(rise(&mut bench, A), 36);
    assert_eq!(travel(&mut bench, 40, A), [0, 10]);
    assert!(bench.is_in("GLIDE"));
    assert_eq!(feet(bench.hold(20, NONE).hero()), FLOOR);
}
