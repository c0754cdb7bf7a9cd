//! Spawners send their waves, in both views.

use super::bench::{B, Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World};

/// The hero can reach what the spawner sends without moving, from the side and from above.
fn arenas(properties: &[(&str, &str)], foe: &str) -> [World; 2] {
    let properties = [&[("actor", "foe")], properties].concat();
    let map = Map::floor(80, 18)
        .put("hero", 40, 136)
        .put_with("spawner", 60, 136, &properties);
    let world = World::new(&map, "").with("hero.weapon", [24, 16], "").with(
        "actors.foe",
        [8, 8],
        &format!("speed = 0\n{foe}"),
    );
    let world = world.with("actors.coin", [8, 8], "behaviour = 'pickup'");
    [world.clone(), world.top_down()]
}

fn foes(bench: &Bench) -> usize {
    bench
        .scene()
        .actors
        .iter()
        .filter(|it| it.kind == "foe")
        .count()
}

fn wins(bench: &Bench) -> i64 {
    bench
        .layout
        .variables(|address| bench.machine.peek(address))["wins"]
        .as_i64()
        .unwrap()
}

#[test]
fn each_wave_comes_at_its_interval_once_the_last_has_been_defeated() {
    for world in arenas(
        &[
            ("count", "7"),
            ("wave", "3"),
            ("interval", "10"),
            ("pause", "50"),
        ],
        "drop = 'coin'",
    ) {
        world.warns_of_nothing();
        let mut bench = world.play();
        let arrivals = |bench: &mut Bench| {
            Vec::from_iter((1..=120).filter(|_| {
                let before = foes(bench);
                foes(bench.hold(1, NONE)) > before
            }))
        };
        assert_eq!(foes(bench.hold(120, NONE)), 3);
        for expected in [&[52, 62, 72][..], &[52], &[]] {
            assert_eq!(foes(bench.hold(1, B)), 0);
            assert_eq!(arrivals(&mut bench), expected);
        }
        assert_eq!(bench.scene().actors.len(), 7, "each has left its coin");
    }
}

#[test]
fn the_script_runs_once_when_all_are_defeated_and_those_asleep_count() {
    for world in arenas(
        &[
            ("count", "4"),
            ("wave", "2"),
            ("on_defeat", "wins = wins + 1"),
        ],
        "damage = 0",
    ) {
        let mut bench = world.script("wins = 0").play();
        bench.hold(60, NONE).tap(B).hold(120, NONE).hold(200, RIGHT);
        assert_eq!((foes(bench.hold(200, NONE)), wins(&bench)), (0, 0));
        while bench.hero().x > 40 {
            bench.step(LEFT);
        }
        assert_eq!(foes(bench.hold(20, NONE).tap(RIGHT)), 2);
        assert_eq!(wins(bench.tap(B).hold(300, NONE)), 1);
    }
}

#[test]
fn a_spawner_waits_for_its_condition_and_for_the_screen() {
    let [world, _] = arenas(
        &[
            ("if", "hero.x &gt; 60"),
            ("count", "200"),
            ("interval", "50"),
        ],
        "damage = 0",
    );
    let mut bench = world.play();
    assert_eq!(foes(bench.hold(200, NONE)), 0);
    let sent = foes(bench.hold(60, RIGHT));
    assert_eq!(sent, 1);
    bench.hold(100, RIGHT).hold(1000, NONE).hold(200, LEFT);
    assert!((2..7).contains(&foes(&bench)), "{}", foes(&bench));
}

#[test]
fn one_that_falls_out_or_removes_itself_counts_as_defeated() {
    let properties = [
        ("actor", "foe"),
        ("count", "3"),
        ("wave", "1"),
        ("on_defeat", "wins = wins + 1"),
    ];
    let map = Map::floor(20, 18)
        .draw(10, 17, &["      "])
        .put("hero", 20, 136)
        .put_with("spawner", 100, 100, &properties);
    for keys in [
        "speed = 0",
        "behaviour = 'script'\non_frame = 'wait(5) remove()'",
    ] {
        let mut bench = World::new(&map, "")
            .with("actors.foe", [8, 8], keys)
            .script("wins = 0")
            .play();
        assert_eq!(
            (wins(bench.hold(100, NONE)), wins(bench.hold(400, NONE))),
            (0, 1)
        );
    }
}

#[test]
fn a_death_starts_a_spawner_again_unless_it_has_once_and_is_beaten() {
    for (once, again) in [("false", 1), ("true", 0)] {
        let [world, _] = arenas(
            &[
                ("count", "1"),
                ("once", once),
                ("on_defeat", "hero.health = 0"),
            ],
            "",
        );
        let mut bench = world.play();
        bench.hold(10, NONE).await_change(B);
        assert_eq!(foes(bench.hold(60, NONE)), again);
    }
}

#[test]
fn mistakes_in_a_spawner_are_named() {
    let refusal = |properties: &[(&str, &str)]| {
        let map = Map::floor(20, 18)
            .put("hero", 20, 136)
            .put_with("spawner", 100, 136, properties);
        World::new(&map, "")
            .with("actors.beetle", [8, 8], "")
            .refusal()
    };
    assert!(refusal(&[]).contains("has no `actor`"));
    assert!(refusal(&[("actor", "betle")]).contains("`beetle`"));
    assert!(refusal(&[("actor", "beetle"), ("count", "300")]).contains("from 1 to 255"));
}
