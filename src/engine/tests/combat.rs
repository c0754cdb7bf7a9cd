//! What hits do, with a frame of each of the six collisions.

use super::bench::{A, B, Bench, LEFT, NONE, RIGHT, UP};
use super::frame_snapshot::assert_frame;
use super::world::{Map, World, art, png};

fn room() -> Map {
    Map::floor(20, 18).put("hero", 44, 136)
}

fn healths(bench: &Bench) -> Vec<u8> {
    bench
        .scene()
        .actors
        .iter()
        .map(|actor| actor.health)
        .collect()
}

#[test]
fn a_touch_hurts_once_knocks_back_and_starts_a_blinking_grace_time() {
    let world = World::new(&room().put("foe", 70, 136), "health = 9\ngrace_time = 40");
    let mut bench = world
        .with("actors.foe", [8, 8], "speed = 0\ndamage = 2")
        .play();
    while bench.stock().health == 9 {
        bench.step(RIGHT);
    }
    let hit = bench.hero();
    let mut shown = Vec::new();
    for _ in 0..39 {
        let at = bench.hold(1, RIGHT).shown.hero.unwrap().at;
        shown.push(
            bench.machine.frame()
                [(at.y - bench.shown.camera.unwrap()[1]) as usize * 160 + at.x as usize]
                == 3,
        );
        assert_eq!(bench.stock().health, 7);
        assert!(shown.len() != 12 || bench.hero().x < hit.x - 10);
    }
    assert!((18..=22).contains(&shown.iter().filter(|&&shown| shown).count()));
    assert_eq!(bench.hold(20, RIGHT).stock().health, 5);
}

#[test]
fn the_hero_dies_and_the_level_starts_afresh() {
    let map = room().put("coin", 60, 136).put("foe", 100, 136);
    let world = World::new(&map, "health = 1").with("actors.coin", [8, 8], "behaviour = 'pickup'");
    let mut bench = world.with("actors.foe", [8, 8], "speed = 0").play();
    let start = bench.scene();
    assert_eq!(bench.hold(20, RIGHT).scene().actors.len(), 1);
    bench.await_change(RIGHT);
    assert_eq!(
        (bench.scene().actors, bench.hero(), bench.stock().health),
        (start.actors, start.hero.unwrap().at, 1)
    );
}

#[test]
fn a_stomp_defeats_and_bounces_unless_the_enemy_is_spiky() {
    for (stompable, foes, health) in [(true, 0, 3), (false, 1, 2)] {
        let map = Map::floor(20, 18).put("hero", 44, 60).put("foe", 46, 136);
        let keys = format!("speed = 0\nstompable = {stompable}");
        let mut bench = World::new(&map, "")
            .with("actors.foe", [8, 8], &keys)
            .play();
        let path = bench.path(50, NONE);
        assert_eq!(
            (bench.scene().actors.len(), bench.stock().health),
            (foes, health)
        );
        let hit = path.iter().position(|at| at.y + at.h > 128).unwrap();
        let rise = path[hit].y - path[hit..].iter().map(|at| at.y).min().unwrap();
        assert_eq!(rise, if stompable { 16 } else { 6 });
    }
}

#[test]
fn any_part_of_a_finer_shape_is_stomped_from_above_and_hurts_from_the_side() {
    // A tall head, and a low back to its right.
    let beast = png(24, 24, |x, y| (x < 6 || y >= 18).then_some(3));
    for shape in ["mask = true", "boxes = [[0, 0, 6, 24], [0, 18, 24, 6]]"] {
        let meet = |x: i32, y: i32, buttons| {
            let map = Map::floor(20, 18).put("hero", x, y).put("foe", 60, 136);
            let keys = format!("speed = 0\n{shape}");
            let world = World::new(&map, "speed = 0.25\nfall_speed = 4");
            let mut bench = world.with_sprite("actors.foe", beast.clone(), &keys).play();
            bench.hold(60, buttons);
            (bench.scene().actors.len(), bench.stock().health)
        };
        for x in [45, 52, 58, 66, 75] {
            assert_eq!(meet(x, 60, NONE), (0, 3), "{shape} at {x}");
        }
        assert_eq!(meet(80, 136, LEFT), (1, 2), "{shape}");
    }
}

#[test]
fn an_enemy_that_rises_fast_into_the_falling_hero_is_stomped() {
    for height in (30..100).step_by(3) {
        let map = Map::floor(20, 18)
            .put("hero", 60, height - 14)
            .put("foe", 60, 128);
        let keys = "behaviour = 'flyer'\nspeed = 0\nwave = 24\nwave_time = 32";
        let mut bench = World::new(&map, "").with("actors.foe", [8, 8], keys).play();
        if bench.hero().y + 16 < bench.actor(0).unwrap().at.y {
            assert_eq!(bench.hold(60, NONE).stock().health, 3, "from {height}");
        }
    }
}

#[test]
fn the_fall_after_a_hit_is_no_stomp() {
    for (hero, x, speed) in [
        ("", 4, 0.5),
        ("", 60, 1.5),
        ("knockback = 0.5", 60, 0.5),
        ("gravity = 0.05", 4, 0.5),
    ] {
        let map = Map::floor(20, 18).put("hero", x, 136).put_with(
            "foe",
            x + 20,
            136,
            &[("facing", "left")],
        );
        let world = World::new(&map, hero).with("actors.foe", [8, 8], &format!("speed = {speed}"));
        let mut bench = world.play();
        assert_eq!(bench.hold(80, NONE).stock().health, 2);
        assert_eq!(bench.scene().actors.len(), 1, "{hero} {x} {speed}");
    }
}

#[test]
fn one_swing_hits_every_enemy_in_its_reach_once() {
    let map = (0..12)
        .fold(room(), |map, n| map.put("foe", 54 + 2 * n, 136))
        .put("foe", 90, 136)
        .put("foe", 30, 136);
    let world = World::new(&map, "").with("hero.weapon", [32, 16], "time = 40\ndamage = 2");
    let mut bench = world
        .with("actors.foe", [8, 8], "speed = 0\nhealth = 9\nknockback = 0")
        .play();
    for health in [7, 5] {
        bench.hold(1, B).hold(45, NONE);
        assert_eq!(healths(&bench), [vec![health; 12], vec![9; 2]].concat());
    }
}

#[test]
fn a_swing_hits_however_many_went_before() {
    let world =
        World::new(&room().put("foe", 58, 136), "").with("hero.weapon", [8, 16], "time = 1");
    let mut bench = world
        .with("actors.foe", [8, 8], "speed = 0\nhealth = 9\nknockback = 0")
        .play();
    // The engine numbers 255 swings, then starts again.
    bench.hold(1, B).hold(1, LEFT);
    (0..254).for_each(|_| _ = bench.tap(B));
    assert_eq!(healths(&bench), [8]);
    assert_eq!(healths(bench.hold(1, RIGHT).hold(1, B)), [7]);
}

#[test]
fn a_press_near_the_end_of_a_swing_starts_the_next() {
    let world =
        World::new(&room().put("foe", 58, 136), "").with("hero.weapon", [8, 16], "time = 12");
    let mut bench = world
        .with("actors.foe", [8, 8], "speed = 0\nhealth = 9\nknockback = 0")
        .play();
    assert_eq!(healths(bench.tap(B).tap(B).hold(20, NONE)), [8]);
    assert_eq!(
        healths(bench.tap(B).hold(7, NONE).tap(B).hold(20, NONE)),
        [6]
    );
}

#[test]
fn an_enemy_that_does_not_stun_walks_on_through_hits() {
    let world =
        World::new(&room().put("foe", 58, 136), "").with("hero.weapon", [32, 16], "time = 4");
    let mut bench = world
        .with("actors.foe", [8, 8], "speed = 1\nhealth = 9\nstuns = false")
        .play();
    let start = bench.actor(0).unwrap().at.x;
    let foe = bench.tap(B).hold(4, NONE).tap(B).actor(0).unwrap();
    assert_eq!((foe.at.x - start, foe.health), (8, 7));
}

#[test]
fn a_hit_knocks_an_enemy_back_as_far_as_the_wall() {
    for (wall, x) in [(" ", 66), ("#", 64)] {
        let world = World::new(&room().draw(9, 16, &[wall]).put("foe", 58, 136), "").with(
            "hero.weapon",
            [8, 16],
            "",
        );
        let mut bench = world
            .with(
                "actors.foe",
                [8, 8],
                "speed = 0\nhealth = 2\nknockback = 12",
            )
            .play();
        assert_eq!(bench.hold(1, B).hold(30, NONE).actor(0).unwrap().at.x, x);
    }
}

#[test]
fn a_defeated_enemy_leaves_its_drop_which_falls() {
    let world = World::new(&room().put("foe", 58, 124), "").with("hero.weapon", [8, 16], "");
    let world = world.with(
        "actors.foe",
        [8, 8],
        "behaviour = 'flyer'\nspeed = 0\nwave = 0\ndrop = 'Key'",
    );
    let mut bench = world
        .with("actors.key", [6, 6], "behaviour = 'pickup'")
        .play();
    assert_eq!(bench.hold(3, B).scene().actors, []);
    let drop = bench.hold(40, NONE).actor(0).unwrap();
    assert_eq!((&*drop.kind, drop.at.x, drop.at.y), ("key", 55, 130));
    assert_eq!(bench.hold(30, RIGHT).stock().keys, 1);
}

#[test]
fn pickups_fill_their_stock_up_to_its_limit() {
    let names = ["heart", "coin", "ammo", "key", "purse", "purse"];
    let map = (0..)
        .zip(names)
        .fold(room(), |map, (n, name)| map.put(name, 60 + 12 * n, 136));
    let mut world = World::new(&map, "").with("hero.special", [6, 6], "ammo = 2");
    for name in &names[..4] {
        world = world.with(
            &format!("actors.{name}"),
            [8, 8],
            "behaviour = 'pickup'\namount = 3",
        );
    }
    let mut bench = world
        .with("actors.purse", [8, 8], "behaviour = 'pickup'\namount = 60")
        .play();
    let stock = bench.hold(40, RIGHT).stock();
    assert_eq!(
        [stock.health, stock.coins, stock.ammo, stock.keys],
        [3, 3, 5, 3]
    );
    assert_eq!(bench.hold(40, RIGHT).stock().coins, 99);
    assert_eq!(bench.scene().actors, []);
}

#[test]
fn four_shots_fly_at_once_walls_stop_them_and_ammunition_runs_out() {
    let world = World::new(&room().draw(16, 15, &["#", "#"]), "").with(
        "hero.special",
        [6, 6],
        "ammo = 5\nspeed = 2.5",
    );
    let mut bench = world.play();
    (0..6).for_each(|_| _ = bench.tap(UP | B));
    assert_eq!((bench.scene().shots.len(), bench.stock().ammo), (4, 1));
    let farthest = (0..60)
        .flat_map(|_| bench.hold(1, NONE).scene().shots)
        .map(|shot| shot.x + shot.w)
        .max();
    assert_eq!((farthest, bench.scene().shots.len()), (Some(128), 0));
    (0..2).for_each(|_| _ = bench.tap(UP | B));
    assert_eq!((bench.scene().shots.len(), bench.stock().ammo), (1, 0));
}

fn duel(gap: i32, left: bool, width: usize, speeds: [f64; 2]) -> World {
    let (side, [own, other]) = if left {
        (-1, ["left", "right"])
    } else {
        (1, ["right", "left"])
    };
    let map = Map::floor(20, 18).object(
        &format!(r#"type="hero" x="{}" y="136""#, 80 - 70 * side),
        &[("facing", own)],
    );
    let map = map.object(
        &format!(r#"type="foe" x="{}" y="136""#, 80 + (40 + gap) * side),
        &[("facing", other)],
    );
    let world =
        World::new(&map, "").with("hero.special", [4, 6], &format!("speed = {}", speeds[0]));
    world.with("actors.foe", [width, 16], &format!("speed = {}", speeds[1]))
}

#[test]
fn a_shot_and_an_enemy_that_meet_head_on_at_the_highest_speeds_always_hit() {
    for (width, speeds) in [(8, [7.0, 4.0]), (8, [6.5, 3.5]), (2, [4.0, 1.0])] {
        for (gap, left) in (0..12).flat_map(|gap| [(gap, false), (gap, true)]) {
            let mut bench = duel(gap, left, width, speeds).play();
            bench.hold(1, B).hold(28, NONE);
            assert_eq!(
                (bench.scene().actors.len(), bench.stock().health),
                (0, 3),
                "{speeds:?} from {gap}"
            );
        }
    }
}

#[test]
fn speeds_that_could_tunnel_are_refused() {
    for (width, speeds) in [(7, [7.0, 4.0]), (2, [4.0, 1.1])] {
        let message = duel(0, false, width, speeds).refusal();
        assert!(
            message.contains("shot and `foe` can close by") && message.contains("1 more"),
            "{message}"
        );
    }
}

#[test]
fn a_third_set_of_shades_is_refused_by_its_files() {
    let shades = |lacks: u8| {
        png(8, 8, move |x, _| {
            Some(x as u8 % 4).filter(|&shade| shade != lacks)
        })
    };
    let world = |third| {
        let world = World::new(&room().put("a", 80, 136).put("b", 100, 136), "")
            .file("hero.png", shades(0));
        world
            .with_sprite("actors.a", shades(1), "")
            .with_sprite("actors.b", shades(third), "")
    };
    assert!(world(0).build().is_ok() && world(1).build().is_ok());
    let message = world(2).refusal();
    assert!(
        ["one.tmx", "hero.png", "actors.a.png", "actors.b.png"]
            .iter()
            .all(|name| message.contains(name)),
        "{message}"
    );
}

#[test]
fn an_inset_box_keeps_its_feet() {
    let bench = World::new(&room().put("foe", 100, 136), "")
        .with("actors.foe", [16, 16], "speed = 0\ninset = 3")
        .play();
    let at = bench.actor(0).unwrap().at;
    assert_eq!([at.x, at.y, at.w, at.h], [95, 123, 10, 13]);
}

#[test]
fn the_six_collisions_look_as_they_did() {
    let coin = png(8, 8, |x, y| {
        [Some(1), Some(3), None][((2 * x).abs_diff(7).pow(2) + (2 * y).abs_diff(7).pow(2)) / 34]
    });
    let scene = |map: Map| {
        let world = World::new(
            &map.draw(2, 14, &["#", "#", "#"])
                .draw(17, 14, &["#", "#", "#"]),
            "",
        )
        .file("hero.png", art("hero"));
        let world = world
            .with_sprite("hero.weapon", art("blade"), "")
            .with_sprite("hero.special", art("spark"), "");
        let world = world.with_sprite(
            "actors.beetle",
            art("beetle"),
            "size = [8, 16]\nspeed = 0.5",
        );
        let mut bench = world
            .with_sprite("actors.coin", coin.clone(), "behaviour = 'pickup'")
            .play();
        bench.hold(20, NONE);
        bench
    };
    let toward = |x: i32| {
        room().object(
            &format!(r#"type="beetle" x="{x}" y="136""#),
            &[("facing", "left")],
        )
    };
    let look = |name: &str, bench: &mut Bench| assert_frame(name, bench.machine.frame());
    look(
        "hero_with_background",
        scene(room()).hold(30, LEFT).hold(6, LEFT | A),
    );
    look(
        "enemy_with_background",
        scene(room().put("beetle", 116, 136)).hold(14, NONE),
    );
    look(
        "weapon_with_enemy",
        scene(toward(70).put("beetle", 100, 136))
            .hold(1, B)
            .hold(9, NONE),
    );
    look(
        "shot_with_enemy",
        scene(toward(110))
            .hold(1, UP | B)
            .hold(7, NONE)
            .hold(1, UP | B)
            .hold(11, NONE),
    );
    look("hero_with_enemy", scene(toward(70)).hold(25, NONE));
    look(
        "hero_with_pickup",
        scene((0..5).fold(room(), |map, n| map.put("coin", 64 + 12 * n, 132))).hold(24, RIGHT),
    );
}
