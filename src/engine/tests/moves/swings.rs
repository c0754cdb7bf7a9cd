//! Swings upward and downward.

use super::*;

const BOTH: &str = "[hero.swing_up]\n[hero.swing_down]\nbounce_height = 21";

fn armed(map: &Map, keys: &str) -> World {
    World::new(map, keys).with("hero.weapon", [14, 4], "")
}

#[test]
fn the_weapon_is_turned_to_point_up_and_in_the_air_down() {
    let start = armed(&hall(), BOTH).play();
    let swing = |jump, buttons| {
        let mut bench = start.clone();
        let (hero, weapon) = (
            bench.hold(jump, A).hold(1, buttons | B).hero(),
            bench.scene().weapon.unwrap(),
        );
        (weapon.x - hero.x, weapon.y - hero.y, weapon.w, weapon.h)
    };
    assert_eq!(swing(0, UP), (2, -14, 4, 14));
    assert_eq!(swing(8, DOWN), (2, 16, 4, 14));
    assert_eq!(swing(0, DOWN), (8, 6, 14, 4));
}

#[test]
fn an_upward_swing_hits_what_is_above_and_breaks_cells() {
    let map = hall().draw(29, 35, &["%%"]).put("bat", 240, FLOOR - 20);
    for shape in ["", "mask = true", "boxes = [[0, 0, 8, 8]]"] {
        let keys = format!("behaviour = 'flyer'\nspeed = 0\nwave = 0\n{shape}");
        let mut bench = armed(&map, BOTH).with("actors.bat", [8, 8], &keys).play();
        assert!(bench.tap(B).hold(20, NONE).actor(0).is_some());
        assert!(bench.tap(UP | B).hold(20, NONE).actor(0).is_none());
        assert_eq!(rise(&mut bench, A), 36);
    }
}

#[test]
fn a_downward_swing_bounces_its_height_off_enemies_hazards_and_breakables() {
    let falling = |tile: &str| {
        Map::floor(60, 40)
            .draw(29, 38, &[tile])
            .put("hero", 240, 270)
    };
    let foe = falling("").put("foe", 240, FLOOR);
    for (map, keys, bounces) in [
        (&foe, "", true),
        (&falling("!!"), "", true),
        (&falling("%%"), "", true),
        (&falling("!!"), "hazards = false", false),
        (&falling("##"), "", false),
    ] {
        let world = armed(map, &format!("{BOTH}\n{keys}"));
        let mut bench = world.with("actors.foe", [8, 8], "speed = 0").play();
        bench.hold(6, NONE).hold(1, DOWN | B);
        until(&mut bench, NONE, |it| feet(it.hero()) + 14 > FLOOR - 8);
        assert_eq!(travel(&mut bench.clone(), 3, NONE)[1] < 0, bounces);
        assert!(!bounces || rise(&mut bench, NONE) == 21);
    }
}

#[test]
fn the_throw_takes_the_first_button_that_is_free() {
    for (keys, throw) in [
        ("", UP | B),
        ("[hero.swing_up]", SELECT),
        ("[hero.swing_up]\n[hero.dash]", DOWN | B),
    ] {
        let start = armed(&hall(), keys).with("hero.special", [4, 4], "").play();
        for buttons in [B, UP | B, SELECT, DOWN | B] {
            let shots = start.clone().hold(1, buttons).scene().shots;
            assert_eq!(shots.len(), usize::from(buttons == throw), "{keys}");
        }
    }
}
