//! What `if` does to actors, triggers and tile layers.

use super::{room, scripted};
use crate::engine::tests::bench::{LEFT, NONE, RIGHT, UP};
use crate::engine::tests::world::Map;

const FLIP: [(&str, &str); 1] = [("on_use", "on = not on")];

fn blank(width: usize, height: usize) -> Map {
    Map::new(width, height, |_, _| ' ')
}

#[test]
fn every_sort_of_actor_comes_and_goes_and_does_nothing_while_away() {
    let on = [("if", "on")];
    let map = room()
        .zone(10, &FLIP)
        .put_with("foe", 20, 136, &on)
        .put_with("coin", 100, 136, &[("if", "not on")])
        .put_with("raft", 100, 60, &on)
        .put_with("owl", 130, 136, &on);
    let mut bench = scripted(&map, "knockback = 0", "on = false")
        .with("actors.foe", [8, 8], "speed = 0")
        .with("actors.coin", [8, 8], "behaviour = 'pickup'")
        .with("actors.raft", [16, 4], "behaviour = 'platform'")
        .with("actors.owl", [48, 48], "behaviour = 'npc'")
        .play();
    let there = |bench: &super::Bench| Vec::from_iter(bench.scene().actors.iter().map(|it| it.id));
    assert_eq!(
        (there(bench.hold(20, NONE)), bench.stock().health),
        (vec![1], 3)
    );
    assert_eq!(
        (there(bench.tap(UP).hold(2, NONE)), bench.stock().health),
        (vec![0, 2, 3], 2)
    );
    assert_eq!(there(bench.tap(UP).hold(2, NONE)), [1]);
}

#[test]
fn an_exit_acts_once_its_condition_holds_even_on_a_hero_who_stands_in_it() {
    let map = room()
        .put_with("exit", 152, 136, &[("if", "on")])
        .zone(144, &FLIP);
    let mut bench = scripted(&map, "", "on = false")
        .level("two", &room())
        .play();
    assert_eq!(bench.hold(200, RIGHT).level().unwrap(), "one");
    bench.tap(UP).await_change(NONE);
    assert_eq!(bench.level().unwrap(), "two");
}

#[test]
fn a_layer_is_a_gate_near_or_far_and_looks_like_the_same_tiles_in_the_map() {
    let gate = |map: Map| map.draw(8, 5, &["##"; 12]).draw(50, 5, &["#"; 12]);
    let base = Map::floor(60, 18).put("hero", 20, 136);
    let map = base
        .clone()
        .zone(10, &FLIP)
        .layer_if("not on", &gate(blank(60, 18)));
    let mut bench = scripted(&map, "", "on = false").play();
    let picture = |map: &Map| {
        *scripted(&map.clone().zone(10, &FLIP), "", "on = false")
            .play()
            .hold(30, NONE)
            .machine
            .frame()
    };
    assert!(*bench.hold(30, NONE).machine.frame() == picture(&gate(base.clone())));
    assert_eq!(bench.clone().hold(60, RIGHT).hero().x, 56);
    assert!(*bench.tap(UP).hold(14, NONE).machine.frame() == picture(&base));
    assert_eq!(bench.hold(330, RIGHT).hero().x, 472);
    bench
        .hold(330, LEFT)
        .hold(8, RIGHT)
        .hold(9, NONE)
        .tap(UP)
        .hold(14, NONE);
    assert_eq!(bench.hold(60, RIGHT).hero().x, 56);
}

#[test]
fn the_hero_and_a_walker_fall_when_their_bridge_goes() {
    let map = Map::floor(20, 18)
        .put("hero", 20, 120)
        .put("foe", 100, 120)
        .zone(10, &FLIP);
    let map = map.layer_if("not on", &blank(20, 18).draw(0, 15, &[&"-".repeat(20)]));
    let mut bench = scripted(&map, "", "on = false")
        .with("actors.foe", [8, 8], "speed = 0")
        .play();
    let feet = |bench: &super::Bench| [bench.hero().y + 16, bench.actor(0).unwrap().at.y + 8];
    assert_eq!(feet(bench.hold(20, NONE)), [120, 120]);
    assert_eq!(feet(bench.tap(UP).hold(30, NONE)), [136, 136]);
}

#[test]
fn on_start_runs_whenever_the_level_is_loaded() {
    let map = Map::new(20, 18, |_, _| 'x')
        .put("hero", 20, 100)
        .on_start("starts = starts + 1");
    let mut bench = scripted(&map, "", "starts = 0").play();
    assert_eq!(bench.hold(2, NONE).var("starts"), 1);
    bench.await_change(NONE);
    assert_eq!(bench.hold(2, NONE).var("starts"), 2);
}
