//! Makers' own behaviours, and each call that they can make.

use super::bench::{Bench, LEFT, NONE, RIGHT};
use super::world::{Map, World, png};
use crate::engine::HitBox;

/// The hero is on a shelf, and `foe` starts at (76, 88) in a box that is 64 wide and 56 high.
fn stage(keys: &str, source: &str) -> World {
    let side = "#        #";
    let map = Map::floor(40, 18).draw(0, 3, &["###"]).draw(
        5,
        7,
        &[
            "##########",
            side,
            side,
            side,
            side,
            side,
            side,
            side,
            "##########",
        ],
    );
    let world =
        World::new(&map.put("hero", 12, 24).put("foe", 80, 96), "").file("my foe's.asm", source);
    world.with(
        "actors.foe",
        [8, 8],
        &format!("behaviour = \"my foe's.asm\"\n{keys}"),
    )
}

fn foe(bench: &Bench) -> HitBox {
    bench.actor(0).unwrap().at
}

/// What the behaviour last left in `hState` and `hTimer`.
fn memory(bench: &Bench) -> [i8; 2] {
    ["hState", "hTimer"].map(|name| bench.machine.peek(bench.constant(name) as u16) as i8)
}

#[test]
fn it_moves_against_tiles_and_is_told_when_it_is_stopped() {
    for (call, pixels, end) in [
        ("MoveAcross", 2, (104, 88)),
        ("MoveAcross", -1, (48, 88)),
        ("MoveDown", 3, (76, 112)),
        ("MoveDown", -4, (76, 64)),
    ] {
        let mut bench = stage(
            "",
            &format!(" ld a, {pixels}\n call {call}\n sbc a\n ldh [hState], a"),
        )
        .play();
        assert_eq!(
            (foe(&bench).x + foe(&bench).y - 76 - 88, memory(&bench)[0]),
            (pixels, 0)
        );
        let at = foe(bench.hold(40, NONE));
        assert_eq!(
            ((at.x, at.y), memory(&bench)[0]),
            (end, -1),
            "{call} {pixels}"
        );
    }
}

#[test]
fn it_moves_no_faster_than_its_keys_allow() {
    let source = "REPT 3\n ld a, 2\n call MoveAcross\n ld a, -128\n call MoveDown\nENDR";
    let at = foe(&stage("speed = 3\nfall_speed = 5", source).play());
    assert_eq!((at.x, at.y), (79, 83));
}

#[test]
fn it_finds_the_hero_and_turns() {
    let source = " call LocateHero\n ld a, d\n ldh [hTimer], a\n ld a, e\n ldh [hState], a\n call Face\n call Facing\n jp MoveAcross";
    let mut bench = stage("speed = 0", source).play();
    for buttons in [RIGHT; 30].into_iter().chain([LEFT; 60]) {
        let hero = bench.hold(1, buttons).hero();
        assert_eq!(
            memory(&bench).map(i32::from),
            [hero.x + 4 - 80, hero.y + 8 - 92]
        );
    }
    assert_eq!(foe(stage("", source).play().hold(9, NONE)).x, 66);
}

#[test]
fn its_memory_is_its_own_and_outlasts_sleep() {
    let source =
        " ldh a, [hTimer]\n cp 10\n ret z\n inc a\n ldh [hTimer], a\n ld a, 1\n jp MoveAcross";
    let map = Map::floor(200, 18)
        .put("hero", 12, 136)
        .put("foe", 80, 40)
        .put("foe", 900, 40);
    let world = World::new(&map, "speed = 4").file("foe.asm", source);
    let mut bench = world
        .with("actors.foe", [8, 8], "behaviour = 'foe.asm'")
        .play();
    assert_eq!(bench.hold(240, RIGHT).actor(1).unwrap().at.x, 906);
    assert_eq!(foe(bench.hold(260, LEFT)).x, 86);
}

#[test]
fn it_spawns_fires_sounds_and_poses() {
    let source = " ldh a, [hTimer]\n inc a\n ldh [hTimer], a\n ldh [hPose], a\n cp 20\n ret nz
        ld a, 1\n call Spawn\n ld a, 2\n call Spawn\n call Fire\n ld a, SOUND_SPRING\n jp PlaySound";
    let keys =
        "spawns = ['foe', 'coin']\nanimations = { idle = [0], jump = [1] }\nshot = { speed = 1 }";
    let world =
        stage(keys, source).file("actors.foe.png", png(16, 8, |x, _| Some(1 + x as u8 / 8)));
    let mut bench = world
        .with("actors.coin", [4, 4], "behaviour = 'pickup'")
        .play();
    let is_silent = |bench: &Bench| {
        bench
            .machine
            .samples()
            .iter()
            .all(|sample| sample.abs() < 200)
    };
    assert!(is_silent(bench.hold(17, NONE)));
    let scene = bench.hold(2, NONE).scene();
    assert_eq!(
        Vec::from_iter(
            scene
                .actors
                .iter()
                .map(|actor| (&*actor.kind, actor.at.x, actor.at.y))
        ),
        [("foe", 76, 88), ("coin", 78, 92)]
    );
    assert!(scene.actors[1].id >= 256 && scene.enemy_shots.len() == 1);
    assert!(!is_silent(bench.hold(2, NONE)));
    assert_eq!(bench.machine.frame()[88 * 160 + 76], 2);
}

#[test]
fn random_numbers_are_spread_and_the_same_in_every_run() {
    let draw = || {
        let mut bench = stage("", " call Random\n ldh [hState], a").play();
        Vec::from_iter((0..400).map(|_| memory(bench.hold(1, NONE))[0]))
    };
    let numbers = draw();
    assert_eq!(numbers, draw());
    assert!(std::collections::HashSet::<&i8>::from_iter(&numbers).len() > 180);
}

#[test]
fn a_fault_is_refused_with_its_file_and_line() {
    for (source, words) in [
        (" nop\n ld q, 1", "my foe's.asm:2"),
        (" nop\n nop\n ldh a, [hHeroX]", "my foe's.asm:3"),
        ("SECTION \"mine\", ROM0", "cannot have a `SECTION`"),
        (" ds 20000", "my foe's.asm"),
    ] {
        let message = stage("", source).refusal();
        assert!(message.contains(words), "{message}");
    }
    assert!(
        stage("spawns = ['fo']", "")
            .refusal()
            .contains("did you mean `foe`")
    );
}

#[test]
fn the_built_in_bat_swoops_at_a_hero_who_comes_near_and_climbs_back() {
    let map = Map::floor(40, 18).put("hero", 12, 136).put("bat", 140, 104);
    let world = World::new(&map, "").file(
        "bat.asm",
        include_str!("../../../content/built-in/behaviours/bat.asm"),
    );
    let mut bench = world
        .with("actors.bat", [10, 9], "behaviour = 'bat.asm'\ndamage = 0")
        .play();
    let home = foe(&bench);
    assert!((0..300).all(|_| (foe(bench.hold(1, NONE)).y - home.y).abs() <= 1));
    bench.hold(55, RIGHT);
    let path = Vec::from_iter((0..140).map(|_| foe(bench.hold(1, NONE))));
    assert!(path.iter().any(|at| at.overlaps(bench.hero())));
    assert!(
        (path[139].y - home.y).abs() <= 3 && path[139].x < bench.hero().x,
        "{:?}",
        path[139]
    );
}

#[test]
fn a_local_label_needs_no_other_above_it() {
    let source = "\tjr .skip\n\tret\n.skip\n\tld a, 7\n\tldh [hState], a";
    assert_eq!(memory(stage("", source).play().hold(2, NONE))[0], 7);
}
