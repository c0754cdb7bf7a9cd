//! An enemy's own defeat figure, and the hero's `die` animation.

use super::bench::{B, Bench, NONE, UP};
use super::world::{Map, World, png, speckled};
use crate::machine::WIDTH;

/// How many pixels above the floor and below the HUD have a shade.
fn count(bench: &Bench, shade: u8) -> usize {
    let pixels = &bench.machine.frame()[8 * WIDTH..136 * WIDTH];
    pixels.iter().filter(|&&own| own == shade).count()
}

/// The hero, at a door, can hit an enemy that drops a coin. Its own figure has a light left column.
fn arena(facing: &str) -> World {
    let map = (Map::floor(40, 18).put("hero", 40, 136))
        .put_with("foe", 54, 136, &[("facing", facing)])
        .put("other", 300, 136)
        .object(r#"type="door" name="a" x="40" y="136""#, &[("to", "b")])
        .object(r#"type="door" name="b" x="100" y="136""#, &[("to", "a")]);
    let ghost = png(12, 20, |x, _| Some(if x == 0 { 1 } else { 3 }));
    World::new(&map, "")
        .with("hero.weapon", [12, 8], "")
        .with("actors.coin", [8, 8], "behaviour = 'pickup'")
        .with("actors.other", [8, 8], "speed = 0")
        .with("actors.foe", [8, 8], "speed = 0\ndrop = 'coin'")
        .with_sprite(
            "actors.foe.defeat",
            ghost,
            "size = [12, 20]\nframe_time = 60",
        )
}

fn kinds(bench: &Bench) -> Vec<String> {
    bench
        .scene()
        .actors
        .into_iter()
        .map(|actor| actor.kind)
        .collect()
}

#[test]
fn an_enemy_turns_into_its_own_figure_facing_as_it_did_and_then_into_its_drop() {
    for (facing, column) in [("right", 48), ("left", 59)] {
        let mut bench = arena(facing).play();
        bench.hold(16, NONE).tap(B).hold(30, NONE);
        assert_eq!((count(&bench, 1), kinds(&bench).len()), (20, 0));
        assert_eq!(bench.machine.frame()[120 * WIDTH + column], 1);
        bench.hold(40, NONE);
        assert_eq!((count(&bench, 1), kinds(&bench)), (0, vec!["coin".into()]));
    }
}

#[test]
fn a_door_does_not_lose_the_drop_of_an_own_figure() {
    let mut bench = arena("right").play();
    bench.hold(16, NONE).tap(B).hold(14, NONE).await_change(UP);
    assert_eq!(kinds(&bench), ["coin"]);
}

#[test]
fn only_an_enemy_takes_a_defeat_figure() {
    let world = arena("right").with("actors.coin.defeat", [8, 8], "");
    assert!(world.refusal().contains("it is for an enemy"));
}

#[test]
fn the_hero_plays_die_once_and_does_not_blink() {
    let map = Map::floor(20, 18).put("hero", 80, 136);
    // Each frame is a pixel narrower than the one before.
    let sheet = png(32, 16, |x, _| (x % 8 < 8 - x / 8).then_some(3));
    let keys = "size = [8, 16]\nframe_time = 5\nanimations.die = [1, 2, 3]";
    let mut bench = World::new(&map, keys).file("hero.png", sheet).play();
    let health = bench.address("wHealth");
    bench.hold(16, NONE).write(health, &[0]);
    let mut widths = Vec::from_iter((0..40).map(|_| count(bench.hold(1, NONE), 3) / 16));
    assert_eq!(widths.iter().filter(|&&width| width == 6).count(), 5);
    widths.dedup();
    assert_eq!(widths, [8, 7, 6, 5]);
    bench.await_change(NONE);
    assert_eq!(count(bench.hold(16, NONE), 3), 8 * 16);
}

#[test]
fn a_streamed_hero_plays_die_too() {
    let map = Map::floor(20, 18).put("hero", 80, 136);
    let all = Vec::from_iter(0..19);
    let keys = format!("size = [32, 32]\nanimations = {{ walk = {all:?}, die = [19] }}");
    let world = World::new(&map, &keys).file("hero.png", speckled(1, [32, 32], 20));
    let mut dying = world.play();
    assert_eq!(dying.constant("HERO_IS_STREAMED"), 1);
    let health = dying.address("wHealth");
    dying.hold(16, NONE).write(health, &[0]);
    let keys = "size = [32, 32]\nanimations.idle = [19]";
    let mut resting = World::new(&map, keys)
        .file("hero.png", speckled(1, [32, 32], 20))
        .play();
    assert!(dying.hold(10, NONE).machine.frame() == resting.hold(16, NONE).machine.frame());
}
