//! The game around the levels: screens, the HUD, text, exits, doors, checkpoints and lives.

use proptest::prelude::*;

use super::bench::{A, Bench, LEFT, NONE, RIGHT, START, UP};
use super::frame_snapshot::assert_frame;
use super::random_terrain::assert_background;
use super::world::{Map, World, noise, png, seeded};
use crate::machine::WIDTH;

fn room() -> Map {
    Map::floor(20, 18).put("hero", 20, 136)
}

fn named(class: &str, name: &str, x: i32, y: i32) -> String {
    format!(r#"type="{class}" name="{name}" x="{x}" y="{y}""#)
}

/// The shade of the stripes of the screen that is shown.
fn stripes(bench: &mut Bench) -> u8 {
    assert_eq!(bench.hold(90, NONE).level(), None);
    bench.machine.frame()[0]
}

#[test]
fn a_game_goes_from_its_title_through_its_levels_to_its_ending() {
    let map = room().put("exit", 100, 136);
    let world = World::new(&map, "")
        .level("two", &map)
        .screen("title", 1)
        .screen("ending", 2);
    let mut bench = Bench::power_on(world.build().unwrap());
    assert_eq!(stripes(&mut bench), 1);
    bench.tap(START).await_level();
    assert_eq!(bench.level().unwrap(), "one");
    bench.await_change(RIGHT);
    assert_eq!((bench.level().unwrap(), bench.hero().x), ("two".into(), 16));
    assert_eq!(stripes(bench.hold(120, RIGHT)), 2);
    assert_eq!(stripes(bench.tap(A)), 1);
}

#[test]
fn with_no_picture_the_ending_and_game_over_are_a_word() {
    let mut won = World::new(&room().put("exit", 60, 136), "").play();
    assert_frame("card_ending", won.hold(160, RIGHT).machine.frame());
    let mut lost = World::new(&room().draw(6, 17, &["    "]), "lives = 1").play();
    assert_frame("card_game_over", lost.hold(220, RIGHT).machine.frame());
    for bench in [&mut won, &mut lost] {
        bench.tap(START).await_level();
    }
}

#[test]
fn a_font_of_capitals_serves_the_engines_words_and_a_blank_one_is_refused() {
    let with_font = |ink| {
        let mut world = World::new(&room().put("exit", 60, 136), "");
        world.top += "font = 'font.png'\nfont_characters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'\n";
        world.file("font.png", png(208, 8, |x, y| (x % 8 == y).then_some(ink)))
    };
    assert!(with_font(3).build().is_ok());
    assert!(with_font(0).refusal().contains("every letter"));
}

#[test]
fn a_screen_shows_any_picture_whole() {
    let shade = |x, y| noise(3, x, y) as u8 % 4;
    let world = World::new(&room().put("exit", 40, 136), "").screen("ending", 0);
    let mut bench = world
        .file("ending.png", png(160, 144, |x, y| Some(shade(x, y))))
        .play();
    let frame = bench.hold(20, RIGHT).hold(120, NONE).machine.frame();
    assert!(
        frame
            .iter()
            .enumerate()
            .all(|(at, &shown)| shown == shade(at % WIDTH, at / WIDTH))
    );
}

#[test]
fn the_last_life_ends_the_game_and_a_hundred_coins_give_one() {
    let map = Map::floor(20, 18)
        .draw(10, 17, &["    "])
        .put("hero", 20, 136)
        .put("purse", 50, 136);
    let world = World::new(&map, "lives = 2").with(
        "actors.purse",
        [8, 8],
        "behaviour = 'pickup'\namount = 60",
    );
    let mut bench = world.screen("game_over", 3).play();
    let mut die = || {
        bench.await_change(RIGHT);
        (bench.stock().lives, bench.stock().coins)
    };
    assert_eq!([die(), die()], [(1, 60), (1, 20)]);
    assert_eq!(stripes(bench.hold(160, RIGHT)), 3);
    bench.tap(START).await_level();
    assert_eq!((bench.stock().lives, bench.stock().coins), (2, 0));
}

#[test]
fn a_life_that_was_taken_does_not_come_back_after_a_death_or_a_door() {
    let door = |map: Map, to| map.put_with("door", 20, 136, &[("level", to)]);
    let map = door(room(), "two")
        .draw(10, 17, &["    "])
        .put("life", 40, 136);
    let world = World::new(&map, "lives = 3").level("two", &door(room(), "one"));
    let mut bench = world
        .with("actors.life", [8, 8], "behaviour = 'pickup'")
        .play();
    bench.await_change(RIGHT);
    assert_eq!((bench.stock().lives, bench.actor(0)), (3, None));
    for level in ["two", "one"] {
        bench.hold(20, NONE).await_change(UP);
        assert_eq!(bench.level().unwrap(), level);
    }
    bench.await_change(RIGHT);
    assert_eq!(bench.stock().lives, 2);
}

#[test]
fn an_exit_can_lead_to_the_ending_from_any_level() {
    let exit = |properties| {
        World::new(&room().put_with("exit", 60, 136, properties), "").level("side", &room())
    };
    let mut bench = exit(&[("ending", "true")]).screen("ending", 2).play();
    assert_eq!(stripes(bench.hold(120, RIGHT)), 2);
    let both = exit(&[("ending", "true"), ("level", "side")]);
    assert!(both.refusal().contains("has `level` too"));
}

#[test]
fn a_place_to_start_from_with_nothing_under_it_is_warned_of() {
    let pit = room().draw(8, 17, &["        "]);
    let warnings = |map: &Map| {
        let world = World::new(map, "").with("actors.lift", [16, 8], "behaviour = 'platform'");
        Vec::from_iter(
            world
                .project()
                .unwrap()
                .warnings
                .iter()
                .map(ToString::to_string),
        )
    };
    assert_eq!(warnings(&pit.clone().put("checkpoint", 66, 100)), [""; 0]);
    let over = pit.put("checkpoint", 90, 100);
    let [warning] = &warnings(&over)[..] else {
        panic!("there is not one warning");
    };
    assert!(warning.contains("object 2") && warning.contains("no ground"));
    assert_eq!(warnings(&over.put("lift", 84, 120)), [""; 0]);
}

#[test]
fn a_checkpoint_keeps_keys_and_locks_as_they_were_there() {
    let map = Map::floor(60, 18)
        .draw(8, 12, &["&"; 5])
        .draw(30, 12, &["&"; 5])
        .draw(40, 17, &["    "])
        .put("hero", 12, 136);
    let map = map
        .put("key", 40, 136)
        .put("checkpoint", 120, 136)
        .put("key", 180, 136);
    let mut bench = World::new(&map, "")
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .play();
    bench.await_change(RIGHT);
    assert_eq!((bench.hero().x, bench.stock().keys), (116, 0));
    assert_eq!((bench.actor(0), bench.actor(1).is_some()), (None, true));
    assert_eq!((bench.hold(100, LEFT).hero().x, bench.stock().keys), (0, 0));
    assert_background(&bench, &map.draw(8, 12, &[" "; 5]));
}

#[test]
fn a_door_or_a_respawn_across_the_map_leaves_no_stale_tiles() {
    let cell = || (3..250usize, 4..250usize);
    let property = |(seed, from, to): (u64, (usize, usize), (usize, usize))| {
        prop_assume!(from.0.abs_diff(to.0) > 30 && from.0.abs_diff(to.0) < 240);
        let ledge = |x: usize, y: usize| {
            [from, to]
                .iter()
                .any(|&(column, row)| y == row && x.abs_diff(column) <= 1)
        };
        let map = Map::new(254, 254, |x, y| {
            if ledge(x, y) {
                '#'
            } else {
                char::from(b'a' + (noise(seed, x, y) % 26) as u8)
            }
        });
        let [from, to] = [from, to].map(|(x, y)| (x as i32 * 8 + 4, y as i32 * 8));
        let map =
            map.put("hero", from.0, from.1)
                .put_with("door", from.0, from.1, &[("to", "Far")]);
        let map = map.object(&named("door", "far", to.0, to.1), &[]);
        let mut bench = World::new(&map, "fall_speed = 7").play();
        bench.hold(15, NONE);
        for (buttons, (x, y)) in [(UP, to), (RIGHT, from)] {
            bench.await_change(buttons);
            prop_assert_eq!((bench.hero().x, bench.hero().y), (x - 4, y - 16));
            assert_background(bench.hold(12, NONE), &map);
            assert_background(bench.hold(8, LEFT), &map);
        }
        Ok(())
    };
    seeded(8)
        .run(&(any::<u64>(), cell(), cell()), property)
        .unwrap();
}

#[test]
fn a_door_within_a_level_keeps_its_actors_as_they_are() {
    let map = Map::floor(200, 18)
        .put("hero", 20, 136)
        .put("coin", 40, 136)
        .put("coin", 140, 136)
        .put("coin", 1460, 136);
    let map = map
        .object(&named("door", "a", 70, 136), &[("to", "b")])
        .object(&named("door", "b", 1500, 136), &[("to", "a")]);
    let mut bench = World::new(&map, "")
        .with("actors.coin", [8, 8], "behaviour = 'pickup'")
        .play();
    let before = bench.hold(35, RIGHT).hold(20, NONE).scene().actors;
    assert_eq!(before.len(), 1);
    bench.await_change(UP);
    assert_eq!(
        Vec::from_iter(bench.scene().actors.iter().map(|actor| actor.id)),
        [2]
    );
    bench.hold(15, NONE).await_change(UP);
    assert_eq!(bench.scene().actors, before);
}

#[test]
fn a_locked_door_takes_a_key_and_leads_to_a_named_level() {
    let map = room()
        .put_with("door", 20, 136, &[("level", "Three"), ("locked", "true")])
        .put("key", 60, 136);
    let world = World::new(&map, "")
        .level("two", &room())
        .level("three", &Map::floor(20, 18).put("hero", 100, 136));
    let mut bench = world
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .play();
    assert_eq!(
        bench.hold(15, NONE).tap(UP).hold(60, NONE).level().unwrap(),
        "one"
    );
    bench
        .tap(A)
        .hold(30, RIGHT)
        .hold(20, NONE)
        .hold(30, LEFT)
        .hold(20, NONE)
        .await_change(UP);
    assert_eq!(
        (bench.level().unwrap(), bench.hero().x, bench.stock().keys),
        ("three".into(), 96, 0)
    );
}

#[test]
fn a_way_that_leads_nowhere_is_refused_by_name() {
    for (property, words) in [
        (("level", "tow"), "did you mean `two`"),
        (("to", "back"), "no door of `one`"),
    ] {
        let message = World::new(&room().put_with("door", 60, 136, &[property]), "")
            .level("two", &room())
            .refusal();
        assert!(
            message.contains("one.tmx") && message.contains(words),
            "{message}"
        );
    }
}

#[test]
fn a_sign_is_read_page_by_page_while_play_waits() {
    let text = "Héllo, climber! Mind the gap: it is deeper than it looks.";
    let map = room()
        .put_with("sign", 20, 136, &[("text", text)])
        .put("foe", 80, 136)
        .put("key", 150, 100)
        .put("coin", 140, 100);
    let world = World::new(&map, "lives = 12")
        .with("hero.special", [6, 6], "ammo = 7")
        .with("actors.foe", [8, 8], "");
    let mut bench = world
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .with("actors.coin", [8, 8], "behaviour = 'pickup'")
        .play();
    assert_frame("hud", bench.hold(20, NONE).machine.frame());
    let waiting = bench.tap(UP).scene();
    assert_frame("sign_first_page", bench.hold(50, NONE).machine.frame());
    assert_frame(
        "sign_second_page",
        bench.tap(A).hold(50, NONE).machine.frame(),
    );
    assert_eq!(bench.scene(), waiting);
    assert_ne!(
        bench.tap(START).hold(4, NONE).scene().actors,
        waiting.actors
    );
    assert_eq!(bench.hero(), waiting.hero.unwrap().at);
}

#[test]
fn start_pauses_and_resumes() {
    let mut bench = World::new(&room(), "").play();
    let paused = bench.hold(20, RIGHT).tap(START).scene();
    assert_eq!(bench.hold(60, RIGHT | A).scene(), paused);
    assert_frame("pause", bench.machine.frame());
    assert_ne!(bench.tap(START).hold(5, RIGHT).scene(), paused);
    assert!(
        bench.machine.frame()[..48 * WIDTH]
            .iter()
            .all(|&shade| shade == 0)
    );
}

#[test]
fn a_character_that_the_font_lacks_is_named_and_a_projects_font_can_have_it() {
    let mut world = World::new(&room().put_with("sign", 20, 136, &[("text", "Ж")]), "");
    let message = world.refusal();
    assert!(
        message.contains("one.tmx") && message.contains("`Ж` (U+0416)"),
        "{message}"
    );
    world.top =
        "font = 'font.png'\nfont_characters = 'aЖ'\nwords = { pause = 'a', locked = 'a' }".into();
    let mut bench = world
        .file(
            "font.png",
            png(16, 8, |x, _| Some(if x < 8 { 3 } else { 2 })),
        )
        .play();
    assert_eq!(
        bench.hold(15, NONE).tap(UP).hold(10, NONE).machine.frame()[16 * WIDTH + 8..][..9],
        [2, 2, 2, 2, 2, 2, 2, 2, 0]
    );
}

#[test]
fn a_level_fades_in_and_out() {
    let mut bench = World::new(&room().put("exit", 100, 136), "").play();
    let mut darkest: Vec<u8> = (0..120)
        .map(|_| *bench.hold(1, RIGHT).machine.frame().iter().max().unwrap())
        .collect();
    darkest.dedup();
    assert_eq!(darkest[..7], [0, 1, 2, 3, 2, 1, 0]);
}

#[test]
fn doors_between_levels_keep_each_ones_keys_and_locks() {
    let hall = Map::floor(20, 18)
        .draw(10, 10, &["&"; 7])
        .put("hero", 20, 136)
        .put("key", 40, 136);
    let hall = hall.object(&named("door", "back", 156, 136), &[("level", "side")]);
    let side =
        room()
            .put("key", 20, 136)
            .put_with("door", 20, 136, &[("level", "one"), ("to", "back")]);
    let world = World::new(&hall, "").level("side", &side);
    let mut bench = world
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .play();
    bench.hold(150, RIGHT);
    for level in ["side", "one", "side", "one"] {
        bench.hold(15, NONE).await_change(UP);
        assert_eq!(
            (bench.level().unwrap(), bench.stock().keys),
            (level.into(), 1)
        );
    }
    assert_eq!((bench.hold(150, LEFT).hero().x, bench.stock().keys), (0, 1));
}

#[test]
fn a_checkpoint_that_is_touched_again_keeps_the_key_found_since() {
    let map = Map::floor(20, 18)
        .draw(0, 17, &["    "])
        .put("hero", 70, 136);
    let world = World::new(&map.put("checkpoint", 70, 136).put("key", 120, 136), "");
    let mut bench = world
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .play();
    bench.hold(50, RIGHT).await_change(LEFT);
    assert_eq!((bench.stock().keys, bench.actor(0)), (1, None));
}

#[test]
fn a_door_opens_in_front_of_a_ladder_and_does_not_end_the_grace_time() {
    let map = room()
        .draw(2, 12, &["="; 5])
        .put("foe", 20, 136)
        .put("foe", 120, 136);
    let map = map
        .put_with("door", 20, 136, &[("to", "b")])
        .object(&named("door", "b", 120, 136), &[]);
    let mut bench = World::new(&map, "knockback = 0")
        .with("actors.foe", [8, 8], "speed = 0")
        .play();
    bench.await_change(UP);
    assert_eq!(
        (bench.hold(30, NONE).hero().x, bench.stock().health),
        (116, 2)
    );
}

#[test]
fn start_pauses_a_hero_who_has_just_been_hit() {
    let mut bench = World::new(&room().put("foe", 24, 136), "")
        .with("actors.foe", [8, 8], "")
        .play();
    let paused = bench.hold(2, NONE).tap(START).scene();
    assert_eq!(
        (bench.hold(30, NONE).scene(), bench.stock().health),
        (paused, 2)
    );
}

#[test]
fn no_key_is_ever_destroyed() {
    let keys = |count: i32, amount: u8| {
        let map = (0..count).fold(Map::floor(30, 18).put("hero", 8, 136), |map, n| {
            map.put("key", 30 + 12 * n, 136)
        });
        let keys = format!("behaviour = 'pickup'\namount = {amount}");
        let mut bench = World::new(&map, "")
            .with("actors.key", [8, 8], &keys)
            .play();
        bench.hold(140, RIGHT);
        bench
    };
    let twelve = keys(12, 1);
    assert_eq!(twelve.stock().keys, 12);
    assert_frame("twelve_keys", twelve.machine.frame());
    // The third does not fit, and so stays.
    let full = keys(3, 40).hold(120, LEFT).scene();
    assert_eq!((full.hero.unwrap().keys, full.actors.len()), (80, 1));
}
