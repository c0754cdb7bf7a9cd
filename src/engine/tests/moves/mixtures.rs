//! The engine is assembled differently for each mixture of moves, tiles and other features, so many
//! are built and played.

use super::super::bench::START;
use super::super::key_mixtures::Dice;
use super::super::world::{mashing, speckled};
use super::*;
use crate::machine::Machine;

const MOVES: [&str; 8] = [
    "double_jump",
    "dash",
    "wall_jump",
    "run",
    "crouch",
    "glide",
    "swim",
    "ladder",
];
const TILES: [&str; 12] = ["+", "*", "(", ":", "14", "<>", "=", "-", "!", "%", "&", ")"];
const CALLS: [&str; 9] = [
    "say('Hello')",
    "shake(9)",
    "lock_camera() wait(9) unlock_camera()",
    "pan_camera(0, 0)",
    "walk_hero(9)",
    "fade_out() fade_in()",
    "picture('view')",
    "spawn('imp')",
    "hero.coins = random(hero.y) * hero.x // hero.health",
];

/// A game that has each feature for which `has` gives true.
fn mixture(size: [usize; 2], mut has: impl FnMut() -> bool) -> World {
    let mut map = Map::floor(40, 30);
    for (index, tile) in TILES.iter().enumerate().filter(|_| has()) {
        map = map.draw(7 + 2 * index, 28, &[tile]);
    }
    let has_scripts = has();
    let mut tables = Vec::from_iter(MOVES.into_iter().filter(|_| has()));
    let has_weapon = has();
    tables.extend(
        ["swing_up", "swing_down"]
            .into_iter()
            .filter(|_| has() && has_weapon),
    );
    let table = |name| {
        let condition = if has_scripts && has() {
            "if = 'can'"
        } else {
            ""
        };
        format!("[hero.{name}]\n{condition}\n")
    };
    let tables = String::from_iter(tables.into_iter().map(table));
    let poses = [
        "attack",
        "attack_up",
        "attack_down",
        "climb_attack",
        "crouch_attack",
        "die",
        "swim",
        "idle_up",
        "walk_down",
    ];
    let poses = String::from_iter(
        (poses.iter().filter(|_| has())).map(|it| format!("animations.{it} = [1]\n")),
    );
    let mut actors = vec![
        (
            "foe",
            "health = 3\nmask = true\nturn_at_ledges = true\nshot = {}\ndrop = 'key'",
        ),
        ("pest", "behaviour = 'own.asm'\nboxes = [[0, 0, 12, 12]]"),
        ("pup", "behaviour = 'chaser'\nkeep_apart = true"),
        ("moth", "behaviour = 'wanderer'"),
        ("raft", "behaviour = 'platform'"),
        ("pad", "behaviour = 'spring'"),
    ];
    actors.retain(|_| has());
    for (&(name, _), x) in actors.iter().zip((90..).step_by(36)) {
        map = map.put(name, x, 200);
    }
    if actors.iter().any(|it| it.0 == "raft") && has() {
        map = map.path("raft", [100, 180], "polygon", "0,0 30,30 0,30");
    }
    if actors.iter().any(|it| it.0 == "foe") && has() {
        let hooks = [
            ("actor", "foe"),
            ("count", "2"),
            ("if", "can"),
            ("on_defeat", "can = true"),
        ];
        map = map.put_with(
            "spawner",
            70,
            200,
            &hooks[..if has_scripts { 4 } else { 2 }],
        );
    }
    if has() {
        map = map
            .put_with("checkpoint", 20, 232, &[("save", "true")])
            .put_with("sign", 50, 232, &[("text", "Hi")]);
    }
    if has_scripts {
        let calls = Vec::from_iter(CALLS.into_iter().filter(|_| has())).join(" ");
        let hooks = [("on_use", &*calls), ("on_hit", "can = true")];
        map = map
            .put_with("zone", 30, 232, &hooks)
            .layer_if("not can", &Map::floor(40, 30).draw(9, 9, &["#"]));
    }
    let keys = format!("size = {size:?}\nhealth = 99\nlives = 9\n{poses}{tables}");
    let mut world = (World::new(&map.clone().put("hero", 24, 232), &keys))
        .file("hero.png", speckled(1, size, 2))
        .file("own.asm", " call Random\n call MoveAcross")
        .with("actors.key", [12, 12], "behaviour = 'pickup'");
    for (name, keys) in actors {
        world = world.with(&format!("actors.{name}"), [12, 12], keys);
    }
    if has_weapon {
        world = world.with(
            "hero.weapon",
            [16, 12],
            &format!("through_walls = {}", !has()),
        );
    }
    if has() {
        world = world.with("hero.special", [12, 12], "ammo = 9");
    }
    if has_scripts {
        let imp = "behaviour = 'script'\njump_height = 9\non_frame = 'health_bar() move(1) jump() fire_at_hero() wait(30)'";
        world = world
            .script("can = true")
            .with("actors.imp", [12, 12], imp)
            .screen("ending", 2);
        world.top += "pictures.view = 'ending.png'\n";
    }
    if has() {
        world.top += "camera.look_ahead = 20\n";
    }
    if has() {
        world = world.screen("title", 1);
    }
    if has() {
        world = world.top_down();
    }
    if has() {
        map = map.property("view", "side");
    }
    match has() {
        true => world.rooms(&[("left", &map, [-320, 0])]),
        false => world,
    }
}

/// Plays at random, and gives the bytes of the stack that were never used.
fn play(world: &World, seed: u64) -> u16 {
    let mut bench = Bench::power_on(
        world
            .build()
            .unwrap_or_else(|errors| panic!("{seed}: {errors}")),
    );
    bench.hold(60, NONE).tap(A).await_level();
    let (floor, mut lowest) = (bench.address("wOam") + 160, u16::MAX);
    let play = mashing(seed, A | B | UP | DOWN | LEFT | RIGHT | SELECT).take(200);
    for buttons in play.chain([[LEFT; 40], [START; 40]].concat()) {
        bench.watch(
            buttons,
            Some(|machine: &Machine| lowest = lowest.min(machine.registers().sp)),
        );
    }
    lowest - floor
}

#[test]
fn every_mixture_builds_and_plays_within_its_stack() {
    for seed in 0..60 {
        let mut dice = Dice { seed, throws: 0 };
        let (size, odds) = (
            dice.pick(&[[12, 16], [24, 31], [15, 17]]),
            dice.pick(&[2, 4, 6]),
        );
        let world = mixture(size, || dice.pick(&[0, 1, 2, 3, 4, 5, 6, 7]) < odds);
        assert!(play(&world, seed) >= 16, "{seed}");
    }
}

#[test]
fn a_game_with_every_feature_fits_in_bank_0() {
    assert!(play(&mixture([24, 31], || true), 1) >= 16);
}
