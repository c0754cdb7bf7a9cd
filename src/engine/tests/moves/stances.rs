//! Running, crouching, crawling, and turning on a ladder.

use super::*;

#[test]
fn a_run_reaches_its_speed_and_slows_to_a_walk_when_its_button_is_let_go() {
    for (way, sign) in [(RIGHT, 1), (LEFT, -1)] {
        let mut bench = World::new(&hall(), "[hero.run]\nspeed = 2.75").play();
        bench.hold(24, way | B);
        assert_eq!(travel(&mut bench, 20, way | B)[0], 55 * sign);
        assert!(travel(&mut bench, 2, way)[0].abs() >= 4);
        bench.hold(8, way);
        assert_eq!(travel(&mut bench, 20, way)[0], 30 * sign);
    }
}

/// A tunnel that is a cell high, from x = 256 to 304.
fn tunnel() -> Map {
    hall().draw(32, 36, &["######", "######"])
}

#[test]
fn a_crouch_lowers_the_box_and_a_crawl_passes_under_what_stops_a_walk() {
    let mut bench = World::new(&tunnel(), "[hero.crouch]\nheight = 7\nspeed = 0.75").play();
    assert_eq!(bench.hold(40, RIGHT).hero().x, 248);
    assert_eq!(
        bench.hold(1, DOWN).hero(),
        HitBox::new([248, FLOOR - 7], [8, 7])
    );
    bench.hold(10, DOWN | RIGHT);
    assert_eq!(travel(&mut bench, 20, DOWN | RIGHT), [15, 0]);
    // There is no room to stand or to jump until the whole box is out.
    assert_eq!(rise(&mut bench, A), 0);
    until(&mut bench, RIGHT, |it| it.hero().h == 16);
    assert!((304..=305).contains(&bench.hero().x));
}

#[test]
fn a_hero_under_a_low_ceiling_gets_out_with_no_crawl_and_against_a_conveyor() {
    let map = tunnel().draw(29, 39, &[")))))))))"]).draw(38, 38, &["#"]);
    let mut bench = World::new(&map, "[hero.crouch]\nspeed = 0").play();
    assert_eq!(bench.hold(120, DOWN).hero().x, 296);
    until(&mut bench, LEFT, |it| it.hero().h == 16);
}

#[test]
fn what_passes_over_a_crouching_hero_does_not_touch() {
    let hurts = |bottom, buttons, shape| {
        let map = hall().put_with("bat", 200, bottom, &[]);
        let keys = format!("behaviour = 'flyer'\nwave = 0\nspeed = 1\n{shape}");
        let world = World::new(&map, "[hero.crouch]").with("actors.bat", [8, 8], &keys);
        world.play().hold(60, buttons).stock().health < 3
    };
    for shape in ["", "boxes = [[0, 0, 8, 4], [0, 4, 8, 4]]", "mask = true"] {
        assert!(hurts(FLOOR - 8, NONE, shape) && !hurts(FLOOR - 8, DOWN, shape));
        assert!(hurts(FLOOR - 7, DOWN, shape));
    }
    let thin_foot = "hitbox = [0, 0, 8, 8]\nboxes = [[0, 0, 8, 4]]";
    assert!(hurts(FLOOR - 4, NONE, thin_foot) && !hurts(FLOOR - 4, DOWN, thin_foot));
}

#[test]
fn hazards_zones_and_scripts_see_the_lower_box() {
    let zone = format!(
        r#"type="zone" x="280" y="{}" width="8" height="8""#,
        FLOOR - 16
    );
    let map = (hall().draw(32, 37, &["!"]))
        .object(&zone, &[("on_touch", "hero.coins = 1")])
        .put_with(
            "zone",
            320,
            FLOOR,
            &[("on_touch", "hero.ammo = hero.y - 300")],
        );
    let mut bench = World::new(&map, "[hero.crouch]\nspeed = 1.5").play();
    let stock = bench.hold(70, DOWN | RIGHT).stock();
    assert_eq!((stock.health, stock.coins, stock.ammo), (3, 0, 4));
}

#[test]
fn a_crouching_hero_swings_and_throws_low() {
    let world = World::new(&tunnel(), "[hero.crouch]").with("hero.weapon", [8, 4], "");
    let mut bench = world
        .with("hero.special", [4, 4], "button = 'select'")
        .play();
    let scene = bench
        .hold(1, DOWN | B)
        .hold(1, DOWN | SELECT)
        .hold(8, DOWN)
        .scene();
    assert_eq!(scene.weapon.unwrap().y, FLOOR - 6);
    assert_eq!(
        (scene.shots[0].y, scene.shots[0].x > 256),
        (FLOOR - 6, true)
    );
}

#[test]
fn left_and_right_turn_on_a_ladder_and_let_go_only_when_held() {
    let map = hall().draw(29, 27, &["=="; 12]);
    let world = World::new(&map, "[hero.ladder]\nlet_go_time = 9");
    let mut bench = world.with("hero.weapon", [8, 4], "").play();
    let hero = bench.hold(40, UP).hero();
    for (way, x) in [(LEFT, hero.x - 8), (RIGHT, hero.x + 8)] {
        bench.hold(9, way).hold(1, B);
        assert_eq!((bench.scene().weapon.unwrap().x, bench.hero()), (x, hero));
        assert!(bench.hold(20, NONE).is_in("LADDER"));
    }
    assert!(!bench.hold(10, LEFT).is_in("LADDER"));
}
