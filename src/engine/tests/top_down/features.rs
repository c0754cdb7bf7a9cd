//! Locks, doors, signs, scripts, rooms and `explore`, seen from above.

use super::super::bench::{A, Bench, DOWN, LEFT, NONE, RIGHT, UP};
use super::super::world::{Map, World};
use super::{DIRECTIONS, MIDDLE, field, from_middle, put_foe, world};

fn variable(bench: &Bench, name: &str) -> serde_json::Value {
    bench
        .layout
        .variables(|address| bench.machine.peek(address))[name]
        .clone()
}

/// The attributes of an object of 8x8, by its centre from the field's middle.
fn square(class: &str, [x, y]: [i32; 2]) -> String {
    format!(
        r#"type="{class}" x="{}" y="{}" width="8" height="8""#,
        MIDDLE + x - 4,
        MIDDLE + y - 4
    )
}

#[test]
fn a_key_opens_a_lock_on_any_side() {
    let cage = Map::new(40, 40, |x, y| match [x, y].map(|it| it.max(39 - it) - 20) {
        [3, 0] | [0, 3] => '&',
        [3, ..3] | [..=3, 3] => '#',
        _ => ' ',
    });
    for (held, step, _) in DIRECTIONS {
        let goes = |map: Map| {
            from_middle(
                world(map, "")
                    .with("actors.key", [8, 8], "behaviour = 'pickup'")
                    .play()
                    .hold(60, held)
                    .hero(),
            )
        };
        assert_eq!(goes(cage.clone()), step.map(|it| it * 18));
        assert!(
            goes(cage.clone().put("key", MIDDLE, MIDDLE))
                .iter()
                .any(|it| it.abs() > 60)
        );
    }
}

#[test]
fn a_uses_the_actor_or_the_zone_that_the_hero_faces_and_else_throws() {
    for (held, step, _) in DIRECTIONS {
        let scripts = [("on_use", "uses = uses + 1"), ("on_touch", "uses = 100")];
        for map in [
            put_foe(field(), step.map(|it| it * 20), &scripts),
            field().object(&square("zone", step.map(|it| it * 18)), &scripts),
        ] {
            let world = world(map, "speed = 0.5")
                .with("hero.special", [6, 6], "")
                .with("actors.foe", [12, 12], "behaviour = 'npc'")
                .script("uses = 0");
            for (other, ..) in DIRECTIONS {
                let mut bench = world.play();
                bench.tap(other).tap(A);
                let is_faced = other == held;
                assert_eq!(
                    (variable(&bench, "uses"), bench.scene().shots.is_empty()),
                    (i32::from(is_faced).into(), is_faced)
                );
            }
        }
    }
}

#[test]
fn a_sign_on_a_wall_is_read_with_a_and_not_with_up() {
    let map = field()
        .draw(19, 17, &["##"])
        .object(&square("sign", [0, -20]), &[("text", "Hello")]);
    let world = world(map, "");
    world.warns_of_nothing();
    let mut bench = world.play();
    let text = |bench: &Bench| {
        bench
            .layout
            .text(bench.machine.rom(), |address| bench.machine.peek(address))
    };
    assert_eq!(
        text(bench.hold(20, UP).tap(NONE).tap(UP).hold(20, NONE)),
        None
    );
    assert_eq!(text(bench.tap(A).hold(20, NONE)).as_deref(), Some("Hello"));
}

#[test]
fn doors_lead_between_the_two_views() {
    let cellar = Map::floor(20, 18)
        .put("hero", 80, 100)
        .put_with("door", 80, 136, &[("level", "one")])
        .property("view", "side");
    let map = field().object(&square("door", [0, 0]), &[("level", "cellar")]);
    let mut bench = world(map, "").level("cellar", &cellar).play();
    bench.tap(UP).hold(1, A).await_change(NONE);
    assert_eq!(bench.hold(60, NONE).hero().y, 124);
    assert!(bench.hold(10, A).hero().y < 110);
    bench.hold(60, NONE).hold(1, UP).await_change(NONE);
    assert_eq!(
        from_middle(bench.hold(60, NONE).hold(10, UP).hero()),
        [0, -15]
    );
}

#[test]
fn rooms_are_joined_on_all_four_sides_and_only_for_the_hero() {
    let room = || Map::new(20, 18, |_, _| ' ');
    for (held, [x, y], facing) in DIRECTIONS {
        let first = room()
            .put("hero", 80, 78)
            .put_with("foe", 40, 40, &[("facing", facing)]);
        let world = World::new(&first, "").hero(12, 12).top_down().with(
            "actors.foe",
            [12, 12],
            "speed = 2",
        );
        let mut bench = world.rooms(&[("two", &room(), [160 * x, 144 * y])]).play();
        assert!((0..200).all(|_| {
            bench
                .hold(1, NONE)
                .actor(0)
                .is_some_and(|it| super::is_free(&first, it.at))
        }));
        bench.await_change(held);
        assert_eq!(
            (bench.level().unwrap(), bench.hero().centre()),
            ("two".into(), [80 - 74 * x, 72 - 66 * y])
        );
        bench.await_change(DIRECTIONS.iter().find(|it| it.1 == [-x, -y]).unwrap().0);
        assert_eq!(
            (bench.level().unwrap(), bench.hero().centre()),
            ("one".into(), [80 + 74 * x, 72 + 66 * y])
        );
    }
}

#[test]
fn a_hero_is_stopped_at_an_edge_where_the_next_room_has_a_wall() {
    let first = Map::new(20, 18, |_, _| ' ').put("hero", 40, 78);
    let above = Map::new(20, 18, |x, y| if y == 17 && x < 10 { '#' } else { ' ' });
    let mut bench = World::new(&first, "")
        .hero(12, 12)
        .top_down()
        .rooms(&[("two", &above, [0, -144])])
        .play();
    assert_eq!(
        (bench.hold(100, UP).hero().y, bench.level().unwrap()),
        (0, "one".into())
    );
    bench.await_change(UP | RIGHT);
    assert!(super::is_free(&above, bench.hero()));
}

#[test]
fn an_edge_leads_from_one_view_to_the_other_and_back() {
    let first = Map::new(20, 18, |_, _| ' ').put("hero", 80, 78);
    let side = Map::floor(20, 18).property("view", "side");
    let world = World::new(&first, "[hero.crouch]")
        .hero(12, 12)
        .top_down()
        .rooms(&[("two", &side, [160, 0])]);
    let mut bench = world.play();
    bench.await_change(RIGHT);
    assert_eq!(bench.hold(60, NONE).hero().y, 124);
    bench.await_change(LEFT | DOWN);
    let hero = bench.hold(10, UP).hero();
    assert_eq!(
        (bench.level().unwrap(), hero.y, hero.h),
        ("one".into(), 109, 12)
    );
}

#[test]
fn scripts_walk_and_turn_the_hero_and_a_character_up_and_down() {
    let lua = "walk_hero_down(-30) up = hero.faces_up hero.faces_down = true down = hero.faces_down and not hero.faces_left walk_down(20)";
    let map = put_foe(field(), [0, 0], &[("on_touch", lua)]);
    let mut bench = world(map, "")
        .with("actors.foe", [12, 12], "behaviour = 'npc'")
        .script("up = false down = false")
        .play();
    assert_eq!(from_middle(bench.hold(90, NONE).hero()), [0, -30]);
    assert_eq!(from_middle(bench.actor(0).unwrap().at), [0, 20]);
    assert_eq!(["up", "down"].map(|name| variable(&bench, name)), [true; 2]);
}

#[test]
fn a_locked_camera_keeps_the_hero_on_the_screen_every_way() {
    let world = world(field().on_start("lock_camera()"), "").script("");
    for (held, [x, y], _) in DIRECTIONS {
        assert_eq!(
            from_middle(world.play().hold(5, NONE).hold(100, held).hero()),
            [74 * x, 66 * y]
        );
    }
}

#[test]
fn the_hero_starts_facing_as_the_object_says() {
    for (_, step, facing) in DIRECTIONS {
        let map = field().put_with("hero", MIDDLE, MIDDLE + 6, &[("facing", facing)]);
        let mut bench = World::new(&map, "")
            .hero(12, 12)
            .top_down()
            .with("hero.special", [6, 6], "")
            .play();
        assert_eq!(
            from_middle(bench.tap(A).scene().shots[0]),
            step.map(|it| it * 6)
        );
    }
}

#[test]
fn a_character_faces_as_it_is_placed_moved_or_turned() {
    let sheet = super::super::world::png(36, 12, |x, _| Some(1 + x as u8 / 12));
    for (facing, lua, shade) in [
        ("down", "", 3),
        ("up", "", 2),
        ("right", "move(0, -1)", 2),
        ("up", "move(1, 0)", 1),
        ("up", "walk_down(2)", 3),
        ("right", "self.faces_down = true", 3),
        ("up", "self.faces_left = self.faces_up", 1),
        ("up", "self.faces_down = false", 2),
    ] {
        let script = format!("{lua} wait(999)");
        let map = put_foe(
            field(),
            [40, 0],
            &[("facing", facing), ("on_frame", &script)],
        );
        let keys = "behaviour = 'npc'\nanimations = { idle = [0], idle_up = [1], walk_down = [2] }";
        let mut bench = world(map, "")
            .with_sprite("actors.foe", sheet.clone(), keys)
            .play();
        assert_eq!(
            bench.hold(40, NONE).machine.frame()[74 * 160 + 120],
            shade,
            "{facing}: {lua}"
        );
    }
}

#[test]
fn the_hero_comes_out_beside_a_door_that_lies_in_a_wall() {
    let door = r#"type="door" name="out" x="80" y="0" width="16" height="16""#;
    let hall = Map::new(20, 18, |_, y| if y < 2 { '#' } else { ' ' })
        .put("hero", 40, 99)
        .object(door, &[("level", "one")]);
    let map = field().object(&square("door", [0, 0]), &[("level", "hall"), ("to", "out")]);
    let world = world(map, "").level("hall", &hall);
    world.warns_of_nothing();
    let mut bench = world.play();
    bench.hold(1, A).await_change(NONE);
    assert_eq!(bench.hero().centre(), [88, 22]);
    bench.tap(UP).hold(1, A).await_change(NONE);
    assert_eq!(bench.level().unwrap(), "one");
}
