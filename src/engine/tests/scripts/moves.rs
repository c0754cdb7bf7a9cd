//! What scripts move, fire and spawn.

use super::{Bench, room, scripted};
use crate::engine::tests::bench::{B, NONE};
use crate::engine::tests::world::{Map, World, noise, png};

fn mover(map: &Map, size: [usize; 2], keys: &str, lua: &str) -> World {
    let keys =
        format!("behaviour = 'script'\ndamage = 0\nstompable = false\non_frame = 'act()'\n{keys}");
    scripted(map, "", lua).with("actors.foe", size, &keys)
}

fn place(bench: &Bench) -> [i32; 2] {
    let at = bench.actor(0).unwrap().at;
    [at.x, at.y]
}

#[test]
fn fractions_add_up_alike_each_way_and_speed_caps_a_frame() {
    for (step, moved) in [
        ("0.25, 0.5", [8, 16]),
        ("-0.25, -0.5", [-8, -16]),
        ("0, 1", [0, 32]),
        ("-9", [-64, 0]),
    ] {
        let lua = format!("function act() move({step}) end");
        let mut bench = mover(&room().put("foe", 100, 70), [8, 8], "speed = 2", &lua).play();
        let from = place(bench.hold(2, NONE));
        let to = place(bench.hold(32, NONE));
        assert_eq!([to[0] - from[0], to[1] - from[1]], moved, "{step}");
    }
}

#[test]
fn random_moves_never_end_in_a_tile_and_self_says_where_they_end() {
    let lua = "x = 0 y = 0 blocked = 0 function act() local dx, dy = random(-4, 4), random(-4, 4)
        for _ = 1, 9 do if not move(dx, dy) then blocked = blocked + 1 end x = self.x y = self.y wait(1) end end";
    for (seed, size, keys) in [
        (1, [8, 8], ""),
        (2, [13, 7], ""),
        (3, [5, 17], "gravity = 0.25"),
        (4, [11, 9], ""),
        (6, [16, 16], "gravity = 0.125"),
    ] {
        let tiles = if seed < 4 { "###-" } else { "##<>" }.as_bytes();
        let tile = |x: usize, y: usize| match noise(seed, x, y) % 28 {
            _ if y == 0 || y == 17 => '#',
            pick @ ..4 if !(8..13).contains(&x) && x > 3 => tiles[pick as usize] as char,
            _ => ' ',
        };
        let map = Map::new(20, 18, tile)
            .put("hero", 12, 136)
            .put("foe", 84, 80);
        let mut bench = mover(&map, size, keys, lua).play();
        for frame in 0..900 {
            let [x, y] = place(bench.hold(1, NONE));
            assert!(
                !map.blocks(x, y, size[0] as i32, size[1] as i32),
                "seed {seed}, frame {frame}"
            );
            assert!(
                !keys.is_empty() || [bench.var("x"), bench.var("y")] == [x, y],
                "seed {seed}"
            );
        }
        assert!(bench.var("blocked").as_i64().unwrap() > 20);
    }
}

#[test]
fn a_jump_is_as_high_as_its_key_says() {
    let lua = "function act() wait(20) jump() wait(200) end";
    let mut bench = mover(
        &room().put("foe", 100, 136),
        [16, 16],
        "jump_height = 30",
        lua,
    )
    .play();
    let heights = Vec::from_iter((0..100).map(|_| 120 - place(bench.hold(1, NONE))[1]));
    assert_eq!((heights.iter().max(), heights[99]), (Some(&30), 0));
}

#[test]
fn an_aimed_shot_hits_the_hero_from_any_side_and_a_falling_one_comes_down() {
    let room = Map::floor(20, 18).draw(9, 10, &["--"]).put("hero", 80, 80);
    for [x, y] in [
        [10, 20],
        [150, 30],
        [20, 130],
        [140, 120],
        [80, 10],
        [150, 76],
    ] {
        let lua = "function act() fire_at_hero() wait(999) end";
        let mut bench = mover(&room.clone().put("foe", x, y), [8, 8], "", lua).play();
        assert_eq!(bench.hold(70, NONE).stock().health, 2, "from {x}, {y}");
    }
    let lua = "function act() fire(-0.5, -2, 0.125) wait(999) end";
    let mut bench = mover(&room.put("foe", 140, 132), [8, 8], "", lua).play();
    let shots = (0..60).filter_map(|_| bench.hold(1, NONE).scene().enemy_shots.pop());
    let path = Vec::from_iter(shots);
    let (first, last) = (path[0], path[path.len() - 1]);
    let top = path.iter().map(|at| at.y).min().unwrap();
    assert!(
        (13..=18).contains(&(first.y - top)) && last.y >= first.y,
        "{path:?}"
    );
    assert!((first.x - last.x - path.len() as i32 / 2).abs() <= 1 && path.len() < 45);
}

#[test]
fn a_spawned_actor_has_its_kinds_scripts_and_one_far_off_is_not_made() {
    let lua = "far = true x = 0 function act() spawn('bat') spawn('Bat', 40, 50) far = spawn('bat', 400, 50) remove() end";
    let world = mover(&room().put("foe", 100, 90), [16, 16], "", lua);
    let mut bench = world
        .with(
            "actors.bat",
            [6, 10],
            "behaviour = 'script'\non_frame = 'x = max(x, self.x)'",
        )
        .play();
    let mut places = Vec::from_iter(
        bench
            .hold(5, NONE)
            .scene()
            .actors
            .iter()
            .map(|it| [it.at.x, it.at.y]),
    );
    places.sort();
    assert_eq!(
        (places, bench.var("far"), bench.var("x")),
        (vec![[37, 40], [97, 80]], false.into(), 97.into())
    );
}

#[test]
fn an_animation_is_chosen_by_name_and_plays_from_its_start() {
    let sheet = png(32, 8, |x, y| {
        (x % 8 + y > 0)
            .then_some([0, 1, 3, 3][x / 8])
            .filter(|_| x < 28)
    });
    let keys = "size = [8, 8]\nhitbox = [0, 0, 8, 8]\nbehaviour = 'npc'\nframe_time = 2\nanimations = { idle = [0], Cry = [1, 2] }
        on_frame = \"wait(30) animate('cry') wait(8) animate('idle') wait(99)\"";
    let map = Map::new(20, 18, |_, y| if y == 17 { '#' } else { ' ' })
        .put("hero", 20, 136)
        .put("owl", 100, 100);
    let mut bench = scripted(&map, "", "")
        .with_sprite("actors.owl", sheet, keys)
        .play();
    bench.hold(20, NONE);
    let mut shades =
        Vec::from_iter((0..40).map(|_| bench.hold(1, NONE).machine.frame()[96 * 160 + 100]));
    shades.dedup();
    assert!(
        shades.starts_with(&[0, 1, 3, 1, 3]) && shades.ends_with(&[0]),
        "{shades:?}"
    );
}

#[test]
fn a_stun_rests_on_frame_and_setting_health_heals() {
    let lua =
        "ticks = 0 function act() ticks = ticks + 1 if ticks == 60 then self.health = 9 end end";
    let world = mover(&room().put("foe", 34, 136), [8, 16], "health = 2", lua);
    let mut bench = world.with("hero.weapon", [12, 12], "").play();
    assert_eq!(bench.tap(B).hold(38, NONE).var("ticks"), 40 - 16);
    assert_eq!(bench.actor(0).unwrap().health, 1);
    assert_eq!(bench.hold(40, NONE).actor(0).unwrap().health, 9);
}
