//! The six collisions as frames, with the starter's art.

use super::super::bench::{A, B, Bench, DOWN, NONE, UP};
use super::super::frame_snapshot::assert_frame;
use super::super::world::{Map, World};

/// A room with a wall above the hero.
fn stage(objects: impl FnOnce(Map) -> Map) -> Bench {
    let art = |name: &str| {
        std::fs::read(format!(
            "{}/content/starters/top-down/art/{name}.png",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    let map = Map::new(20, 18, |x, y| {
        if y == 3 && (6..14).contains(&x) {
            '#'
        } else {
            ' '
        }
    });
    let hero = "size = [16, 16]\nhitbox = [3, 4, 10, 12]\nanimations = { idle_down = [0], idle_up = [3], idle = [6] }";
    let world = World::new(&objects(map.put("hero", 80, 80)), hero)
        .top_down()
        .file("hero.png", art("hero"));
    let world = world
        .with_sprite("hero.weapon", art("sword"), "")
        .with_sprite("hero.special", art("star"), "");
    let world = world.with_sprite(
        "actors.imp",
        art("imp"),
        "health = 3\nspeed = 1\nanimations = { walk_down = [0], walk_up = [2], walk = [4] }",
    );
    let mut bench = world
        .with_sprite("actors.heart", art("heart"), "behaviour = 'pickup'")
        .play();
    bench.hold(20, NONE);
    bench
}

/// Plays until something has happened, and checks the frame that shows it.
fn assert_moment(
    name: &str,
    bench: &mut Bench,
    held: crate::machine::Buttons,
    has_happened: impl Fn(&Bench) -> bool,
) {
    assert!(
        (0..200).any(|_| has_happened(bench.hold(1, held))),
        "{name}"
    );
    assert_frame(
        &format!("top_down_{name}"),
        bench.hold(1, NONE).machine.frame(),
    );
}

#[test]
fn the_six_collisions_look_as_they_did() {
    let imp = |y, facing, speed| {
        move |map: Map| map.put_with("imp", 80, y, &[("facing", facing), ("speed", speed)])
    };
    let is_hit = |bench: &Bench| bench.actor(0).unwrap().health == 2;
    assert_moment("hero_and_tiles", &mut stage(|map| map), UP, |it| {
        it.hero().y == 32
    });
    let mut bench = stage(|map| map.put_with("imp", 56, 100, &[("facing", "up")]));
    assert_moment("enemy_and_tiles", &mut bench, NONE, |it| {
        it.actor(0).unwrap().at.y == 32
    });
    assert_moment(
        "weapon_and_enemy",
        stage(imp(57, "down", "0")).tap(UP),
        B,
        is_hit,
    );
    assert_moment(
        "shot_and_enemy",
        stage(imp(130, "up", "0")).tap(DOWN),
        A,
        is_hit,
    );
    assert_moment(
        "hero_and_enemy",
        stage(imp(130, "up", "1")).tap(DOWN),
        NONE,
        |it| it.stock().health == 2,
    );
    let mut bench = stage(|map| map.put("heart", 80, 110).put("heart", 80, 130));
    assert_moment("hero_and_pickup", &mut bench, DOWN, |it| {
        it.scene().actors.len() == 1
    });
}
