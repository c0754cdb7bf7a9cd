//! Going over an edge.

use super::super::random_terrain::assert_background;
use super::super::world::speckled;
use super::*;

fn pair(keys: &str, next: &Map, at: [i32; 2]) -> World {
    World::new(&room().put("hero", 80, 136), keys).rooms(&[("two", next, at)])
}

#[test]
fn walking_off_a_side_enters_the_next_room_at_the_same_height_and_speed() {
    let tall = Map::new(30, 30, |_, y| if y == 22 { '#' } else { ' ' });
    for (way, x, arrival) in [(RIGHT, 160, 1), (LEFT, -240, 231)] {
        let world = pair("speed = 1", &tall, [x, -40]);
        world.warns_of_nothing();
        let mut bench = world.play();
        cross(&mut bench, way);
        assert_eq!(place(&bench), ("two".into(), arrival, 160));
        cross(&mut bench, way ^ (LEFT | RIGHT));
        assert_eq!(bench.hero().y, 120);
    }
}

#[test]
fn a_side_stays_a_wall_where_the_next_room_has_one_or_is_not_there() {
    let mut bench = pair("", &room().draw(0, 16, &["#"]), [160, 0]).play();
    assert_eq!(place(bench.hold(120, RIGHT)), ("one".into(), 152, 120));
    assert_eq!(place(bench.clone().hold(150, LEFT)), ("one".into(), 0, 120));
    cross(&mut bench, RIGHT | A);
    assert!(bench.hero().y <= 112);
}

#[test]
fn a_crawl_a_dash_and_a_slope_go_on_in_the_next_room() {
    let low = room().draw(0, 15, &["###"]);
    let mut bench = pair("[hero.crouch]", &low, [160, 0]).play();
    assert_eq!(bench.hold(100, RIGHT).level().unwrap(), "one");
    cross(&mut bench, RIGHT | DOWN);
    assert_eq!(bench.hold(20, NONE).hero().h, 8);

    let mut bench = pair("[hero.dash]\ndistance = 120", &room(), [160, 0]).play();
    cross(bench.hold(1, SELECT), NONE);
    assert_eq!(bench.hold(30, NONE).hero().x, 40);

    let foot = room().draw(18, 15, &[" <", "<#"]).put("hero", 80, 136);
    let top = room().draw(0, 13, &[" <###", "<####", "#####", "#####"]);
    let mut bench = World::new(&foot, "")
        .rooms(&[("two", &top, [160, 0])])
        .play();
    cross(&mut bench, RIGHT);
    assert_eq!(bench.hold(12, RIGHT).hero().y, 88);
    cross(&mut bench, LEFT);
    assert_eq!(bench.hold(40, LEFT).hero().y, 120);
}

/// `one` has a ledge under its open top. `two` lies above it, with these rows at its bottom.
fn stacked(bottom: &[&str], x: i32) -> World {
    let above = Map::new(20, 18, |_, _| ' ').draw(0, 18 - bottom.len(), bottom);
    let below = room().draw(0, 6, &[&"-".repeat(20)]).put("hero", x, 48);
    World::new(&below, "").rooms(&[("two", &above, [0, -144])])
}

#[test]
fn a_jump_up_into_a_room_lands_there_with_no_button_held() {
    let hole = "########    ########";
    let wide = "######       #######";
    for (bottom, floor) in [
        (&[hole][..], 136),
        (&[hole; 5], 104),
        (&[wide; 2], 128),
        (&["########----########", hole, hole], 120),
    ] {
        for x in [68, 75, 80, 92] {
            let mut bench = stacked(bottom, x).play();
            // The jump only just gets there.
            assert!((0..30).any(|_| bench.hold(1, A).level().is_none()));
            bench.await_level();
            assert!(
                (0..120).all(|_| bench.hold(1, NONE).level().is_some()),
                "{bottom:?} from {x}"
            );
            assert_eq!(bench.hero().y + 16, floor);
        }
    }
}

#[test]
fn a_jump_up_into_a_room_ends_on_a_narrow_ledge_and_not_among_hazards() {
    let (pillar, hole) = ("!!!!!!!!    #!!!!!!!", "########    ########");
    for bottom in [[pillar, hole], ["            !!!!!!!!", hole]] {
        for x in [68, 75, 80, 92] {
            let mut bench = stacked(&bottom, x).play();
            cross(&mut bench, A);
            assert!((0..120).all(|_| bench.hold(1, NONE).level().is_some()));
            let (hero, health) = (bench.hero(), bench.stock().health);
            assert!(health == 3 && (56..104).contains(&hero.x), "{hero:?}");
        }
    }
}

#[test]
fn what_can_break_or_crumble_is_cleared_where_the_hero_arrives() {
    let walled = room().draw(0, 13, &["%%"; 4]);
    let mut bench = pair("", &walled, [160, 0]).play();
    cross(&mut bench, RIGHT);
    assert_eq!(place(bench.hold(30, RIGHT)), ("two".into(), 0, 120));
    assert_background(&bench, &walled.draw(0, 15, &[" "; 2]));
    cross(&mut bench, LEFT);

    let mut bench = stacked(&["#########::#########"; 2], 80).play();
    cross(&mut bench, A);
    assert!((0..120).all(|_| bench.hold(1, NONE).level().is_some()));
    assert_eq!(bench.hero().y + 16, 128);
}

#[test]
fn the_floor_above_is_a_ceiling_and_a_fall_through_its_hole_is_no_death() {
    let mut bench = stacked(&["########    ########"], 20).play();
    assert_eq!(bench.path(40, A).iter().map(|at| at.y).min(), Some(0));
    bench.hold(36, RIGHT).hold(10, NONE);
    cross(&mut bench, A);
    let side = if bench.hold(60, NONE).hero().x < 80 {
        RIGHT
    } else {
        LEFT
    };
    assert!((0..60).any(|_| bench.hold(1, side).level().is_none()));
    bench.await_level();
    assert_eq!(
        (bench.hold(30, NONE).hero().y, bench.stock().health),
        (32, 3)
    );
}

#[test]
fn a_slide_down_a_wall_goes_on_in_the_room_below() {
    let shaft = |map: Map| map.draw(11, 0, &["#"; 18]);
    let above = shaft(Map::new(20, 18, |_, _| ' ')).put("hero", 84, 100);
    let mut bench = World::new(&above, "[hero.wall_jump]")
        .rooms(&[("two", &shaft(room()), [0, 144])])
        .play();
    assert!(bench.hold(20, RIGHT).is_in("WALL"));
    cross(&mut bench, RIGHT);
    let top = bench.hero().y;
    assert!(bench.is_in("WALL"));
    assert_eq!(place(bench.hold(30, RIGHT)), ("two".into(), 80, top + 30));
}

#[test]
fn a_ladder_leads_through_an_edge_both_ways() {
    let ladder = |map: Map, rows| map.draw(10, 0, &["="; 18][..rows]);
    let below = ladder(room(), 17).put("hero", 84, 136);
    let mut bench = World::new(&below, "")
        .rooms(&[("two", &ladder(room(), 18), [0, -144])])
        .play();
    cross(&mut bench, UP);
    assert_eq!(place(bench.hold(30, NONE)), ("two".into(), 80, 127));
    cross(&mut bench, DOWN);
    assert_eq!(place(bench.hold(30, NONE)), ("one".into(), 80, 1));
}

/// Two rooms that share no tile. Each has as many tiles and actors as a level can have, with 60 of
/// them awake at the seam, and a key, a lock and scripts.
fn fullest() -> World {
    let maps = [0, 1].map(|index| {
        let map = Map::new(200, 18, |x, y| match (x % 20, y) {
            (_, 17 | 3) => '#',
            (10, 8) => '&',
            _ => char::from_u32(64 + 200 * index + (noise(3, x, y) % 126) as u32).unwrap(),
        });
        let foe = |map: Map, n: i32| {
            let far = if n < 60 { 10 + 2 * n } else { 6 * n };
            let x = if index == 0 { 1600 - far } else { far };
            let keys = [
                ("once", "true"),
                ("if", &*format!("score > -{}", 1 + n % 16)),
            ];
            map.put_with(&format!("foe{}", n % 6), x, 24, &keys)
        };
        (0..254).fold(map, foe).put("key", 800, 60)
    });
    let start = maps[0].clone().put("hero", 1560, 136);
    let world = World::new(&start, "[music]\nlevel = 'tune.mml'").script("score = 0");
    let foe = |world: World, n| {
        let keys = "size = [8, 16]\nspeed = 0";
        world.with_sprite(&format!("actors.foe{n}"), speckled(n, [8, 16], 15), keys)
    };
    ((0..6).fold(world, foe))
        .with("actors.key", [8, 8], "behaviour = 'pickup'")
        .file("tune.mml", "t224 pulse2: $ l16 c d e f g a b")
        .rooms(&[("two", &maps[1], [1600, 0])])
}

#[test]
fn the_fullest_rooms_are_crossed_within_16_frames_and_the_tune_misses_no_beat() {
    let start = fullest().play();
    let mut bench = start.clone();
    let frames = [RIGHT, LEFT].map(|way| cross(&mut bench, way));
    assert!(frames.iter().all(|&frames| frames <= 16), "{frames:?}");
    let beats = |buttons| {
        let mut bench = start.clone();
        let timer = bench.address("wTuneTimer");
        let beat = |_| {
            [0, 1, 2, 3].map(|at| {
                bench
                    .hold(usize::from(at == 0), buttons)
                    .machine
                    .peek(timer + at)
            })
        };
        (Vec::from_iter((0..120).map(beat)), bench.level().unwrap())
    };
    let ((crossing, level), (still, _)) = (beats(RIGHT), beats(NONE));
    assert!(crossing == still && still[0] != still[1] && level == "two");
}

#[test]
fn every_picture_is_wholly_of_one_room_or_blank() {
    let maps = [64, 264].map(|first| {
        Map::new(40, 30, |x, y| match y {
            29 => '#',
            _ => char::from_u32(first + (noise(5, x, y) % 190) as u32).unwrap(),
        })
    });
    let world = World::new(&maps[0].clone().put("hero", 280, 232), "");
    let mut bench = world.rooms(&[("two", &maps[1], [320, 0])]).play();
    bench.hold(20, NONE);
    let mut blanks = 0;
    for buttons in [[RIGHT; 70], [LEFT; 70], [LEFT | A; 70]].concat() {
        bench.step(buttons);
        let frame = bench.machine.frame();
        match bench.shown.level.as_deref() {
            Some(level) => assert_background(&bench, &maps[usize::from(level == "two")]),
            None => {
                assert!(frame.iter().all(|&shade| shade == frame[0]));
                blanks += 1;
            }
        }
    }
    assert!((2..32).contains(&blanks));
}
