//! When each hook runs, and what `once` does.

use super::{room, scripted};
use crate::engine::tests::bench::{A, B, LEFT, NONE, RIGHT, UP};
use crate::engine::tests::world::Map;

const NPC: &str = "behaviour = 'npc'\n";
const STILL: &str = "behaviour = 'flyer'\nspeed = 0\nwave = 0\ndamage = 0\n";

#[test]
fn on_touch_runs_once_for_each_touch_of_an_actor_or_a_zone() {
    let map = room()
        .put("owl", 60, 136)
        .zone(52, &[("on_touch", "zone = zone + 1")]);
    let world = scripted(&map, "", "owl = 0 zone = 0");
    let mut bench = world
        .with(
            "actors.owl",
            [16, 16],
            &format!("{NPC}on_touch = 'owl = owl + 1'"),
        )
        .play();
    bench.hold(30, RIGHT).hold(60, NONE);
    assert_eq!([bench.var("owl"), bench.var("zone")], [1, 1]);
    bench.hold(40, LEFT).hold(90, RIGHT);
    assert_eq!([bench.var("owl"), bench.var("zone")], [2, 2]);
    assert_eq!(bench.stock().health, 3);
}

#[test]
fn on_use_needs_up_and_an_objects_script_replaces_its_kinds() {
    let map = room()
        .put("owl", 20, 136)
        .put_with("owl", 152, 136, &[("on_use", "n = n + 10")]);
    let map = map.zone(70, &[("on_use", "n = n + 100")]);
    let world = scripted(&map, "", "n = 0");
    let mut bench = world
        .with(
            "actors.owl",
            [16, 16],
            &format!("{NPC}on_use = 'n = n + 1'"),
        )
        .play();
    assert_eq!(bench.hold(9, NONE).var("n"), 0);
    assert_eq!(bench.hold(20, UP).var("n"), 1);
    assert_eq!(bench.hold(40, RIGHT).hold(9, NONE).tap(UP).var("n"), 101);
    assert_eq!(bench.hold(22, RIGHT).hold(9, NONE).tap(UP).var("n"), 101);
    assert_eq!(bench.hold(60, RIGHT).tap(UP).var("n"), 111);
}

#[test]
fn each_swing_and_shot_runs_on_hit_once_and_the_last_on_defeat_with_the_place() {
    let map = room()
        .put("foe", 32, 136)
        .put("lever", 32, 136)
        .zone(28, &[("on_hit", "zone = zone + 1")]);
    let foe = "health = 3\nknockback = 0\non_hit = 'hits = hits + 1 left = self.health'\non_defeat = 'wait(3) x = self.x y = self.y'";
    let mut bench = scripted(&map, "", "hits = 0 left = 9 x = 0 y = 0 lever = 0 zone = 0")
        .with("hero.weapon", [12, 12], "")
        .with("hero.special", [4, 4], "")
        .with("actors.foe", [8, 16], &format!("{STILL}{foe}"))
        .with(
            "actors.lever",
            [8, 16],
            &format!("{NPC}on_hit = 'lever = lever + 1'"),
        )
        .play();
    let counts =
        |bench: &super::Bench| ["hits", "left", "lever", "zone", "x", "y"].map(|it| bench.var(it));
    assert_eq!(counts(bench.tap(B).hold(40, NONE)), [1, 2, 1, 1, 0, 0]);
    assert_eq!(
        counts(bench.tap(B).hold(40, NONE).tap(B).hold(40, NONE)),
        [3, 0, 3, 3, 28, 120]
    );
    assert_eq!(counts(bench.tap(UP | B).hold(40, NONE))[2..4], [4, 4]);
}

#[test]
fn on_frame_runs_in_every_frame_and_each_actor_goes_on_from_its_own_wait() {
    let lua = "ticks = 0 sums = {0, 0}
        function count() local own = self.x // 80 + 1 for i = 1, 3 do sums[own] = sums[own] + i wait(own * 10) end end";
    let map = room()
        .put("foe", 60, 60)
        .put("foe", 120, 60)
        .put("clock", 90, 136);
    let mut bench = scripted(&map, "", lua)
        .with(
            "actors.foe",
            [8, 8],
            "behaviour = 'script'\non_frame = 'count()'",
        )
        .with(
            "actors.clock",
            [8, 8],
            "speed = 0.25\non_frame = 'ticks = ticks + 1'",
        )
        .play();
    bench.hold(25, NONE);
    assert_eq!(bench.var("ticks"), 25);
    assert_eq!(bench.var("sums"), serde_json::json!([6, 3]));
}

#[test]
fn what_has_once_stays_gone_after_a_death_and_a_character_only_leaves_when_it_has_spoken() {
    let once = [("once", "true")];
    let map = Map::floor(30, 18)
        .draw(22, 17, &["        "])
        .put("hero", 20, 136)
        .put_with("gem", 40, 136, &once)
        .put("gem", 52, 136)
        .put_with("owl", 80, 136, &once)
        .zone(100, &[("once", "true"), ("on_touch", "n = n + 100")])
        .put_with("foe", 140, 136, &once);
    let mut bench = scripted(&map, "", "n = 0")
        .with(
            "actors.gem",
            [8, 8],
            "behaviour = 'pickup'\non_touch = 'n = n + 1'",
        )
        .with(
            "actors.owl",
            [8, 8],
            &format!("{NPC}on_touch = 'n = n + 10 wait(20)'"),
        )
        .with(
            "actors.foe",
            [8, 8],
            &format!("{STILL}on_touch = 'self.health = 0'\non_defeat = 'n = n + 1000'"),
        )
        .play();
    assert_eq!(bench.hold(48, RIGHT).var("n"), 12);
    assert!(bench.actor(2).is_some() && bench.hold(20, RIGHT).actor(2).is_none());
    bench.await_change(RIGHT);
    assert_eq!((bench.var("n"), bench.stock().coins), (1112.into(), 0));
    assert_eq!(
        Vec::from_iter(bench.scene().actors.iter().map(|it| it.id)),
        [1]
    );
    bench.await_change(RIGHT);
    assert_eq!(bench.var("n"), 1113);
}

#[test]
fn the_heros_counts_are_kept_in_range() {
    let zone = "hero.coins = 300 hero.keys = -4 hero.lives = 0 hero.ammo = 7 hero.health = 50 x = hero.x y = hero.y";
    let mut bench = scripted(
        &room().zone(10, &[("on_touch", zone)]),
        "lives = 3",
        "x = 0 y = 0",
    )
    .play();
    let hero = bench.hold(2, NONE).stock();
    assert_eq!(
        [hero.coins, hero.keys, hero.lives, hero.ammo, hero.health],
        [99, 0, 1, 7, 3]
    );
    assert_eq!([bench.var("x"), bench.var("y")], [hero.at.x, hero.at.y]);
}

#[test]
fn random_gives_every_number_of_its_range_about_as_often_and_no_other() {
    let lua = "counts = {0, 0, 0, 0, 0, 0} function roll() for _ = 1, 10 do
        local n = random(-2, 3) + 3 counts[n] = counts[n] + 1 n = random(6) counts[n] = counts[n] + 1 end end";
    let world = scripted(&room().put("die", 90, 90), "", lua);
    let mut bench = world
        .with("actors.die", [8, 8], &format!("{NPC}on_frame = 'roll()'"))
        .play();
    let counts = bench.hold(60, NONE).var("counts");
    let is_fair = |count: &serde_json::Value| (160..240).contains(&count.as_i64().unwrap());
    assert!(counts.as_array().unwrap().iter().all(is_fair), "{counts}");
    assert_eq!(bench.fault(), None);
}

#[test]
fn a_fault_stops_only_its_script_and_names_its_line() {
    let lua = "list = {1, 2}\nafter = 0\nn = 0\nfunction past()\n list[n + 3] = 7 after = 1\nend\nfunction spin()\n while true do n = n ~ 1 end\nend";
    let map = Map::floor(40, 18)
        .put("hero", 20, 136)
        .zone(10, &[("on_touch", "past()")])
        .put("foe", 220, 60);
    let world = scripted(&map, "", lua);
    let mut bench = world
        .with(
            "actors.foe",
            [8, 8],
            "behaviour = 'script'\non_frame = 'spin()'",
        )
        .play();
    bench.hold(3, NONE);
    assert!(
        bench.fault().unwrap().starts_with("game.lua:5: "),
        "{:?}",
        bench.fault()
    );
    assert_eq!(
        (bench.var("list"), bench.var("after")),
        (serde_json::json!([1, 2]), 0.into())
    );
    bench.machine.set_buttons(RIGHT);
    bench.run_freely(300);
    assert!(
        bench.fault().unwrap().starts_with("game.lua:8: "),
        "{:?}",
        bench.fault()
    );
    let before = bench.hero().y;
    assert!(bench.hold(8, A).hero().y < before);
}

#[test]
fn an_enemy_that_falls_out_of_the_map_is_defeated() {
    let on_defeat = [("on_defeat", "n = n + 1")];
    for (size, keys) in [
        ([8, 8], ""),
        ([32, 32], "behaviour = 'script'\ngravity = 0.25"),
        ([13, 21], "behaviour = 'hopper'"),
    ] {
        let map = (Map::floor(80, 18).draw(10, 17, &["        "]))
            .put("hero", 20, 136)
            .put_with("foe", 112, 100, &on_defeat)
            .put_with("snail", 50, 136, &on_defeat);
        let mut bench = scripted(&map, "", "n = 0")
            .with("actors.foe", size, &format!("speed = 1\n{keys}"))
            .with("actors.snail", [8, 8], "speed = 0")
            .play();
        assert_eq!(bench.hold(200, NONE).var("n"), 1, "{keys}");
    }
}
