//! Scripts that take the controls, the camera and other actors, or lead elsewhere.

use super::{room, scripted};
use crate::engine::tests::bench::{A, LEFT, NONE, RIGHT};
use crate::engine::tests::world::Map;

fn street() -> Map {
    Map::floor(80, 40).put("hero", 20, 312)
}

#[test]
fn the_hero_and_a_character_walk_and_the_controls_come_back_at_the_end() {
    let lua = "done = false function scene() lock_controls() walk_hero(30) act_as('Owl') walk(-20) say('Hoo') wait(5) done = true end";
    let map = room()
        .object(r#"type="owl" name="owl" x="120" y="136""#, &[])
        .on_start("scene()");
    let mut bench = scripted(&map, "", lua)
        .with("actors.owl", [8, 8], "behaviour = 'npc'")
        .play();
    bench.hold(40, LEFT | A);
    assert_eq!(bench.read_on(), "Hoo");
    assert!(
        (46..48).contains(&bench.hero().x) && bench.hero().y == 120,
        "{:?}",
        bench.hero()
    );
    assert_eq!(bench.actor(0).unwrap().at.x, 96);
    assert_eq!(bench.hold(9, NONE).var("done"), true);
    assert_eq!(bench.hold(60, LEFT).hero().x, 0);
}

#[test]
fn the_camera_pans_far_away_and_back_while_the_hero_stays_put() {
    let lua = "step = 0 function scene() pan_camera(400, 100) step = 1 wait(20) end";
    // Its place is the hero's, but for a multiple of 256.
    let map = street().put("foe", 276, 312).on_start("wait(20) scene()");
    let mut bench = scripted(&map, "", lua)
        .with("actors.foe", [8, 8], "speed = 0")
        .play();
    let (camera, hero) = (bench.hold(18, NONE).scene().camera, bench.stock());
    let picture = *bench.machine.frame();
    assert!((0..200).any(|_| bench.hold(1, NONE).var("step") == 1));
    assert_eq!(bench.hold(10, RIGHT).scene().camera, Some([320, 28]));
    assert_eq!(
        (bench.hold(120, NONE).scene().camera, bench.stock()),
        (camera, hero)
    );
    assert!(*bench.machine.frame() == picture);
    assert!(bench.hold(10, RIGHT).hero().x > hero.at.x);
}

#[test]
fn a_locked_camera_keeps_the_hero_on_the_screen_until_it_is_unlocked() {
    let map = street().on_start("lock_camera() wait(200) unlock_camera()");
    let mut bench = scripted(&map, "", "").play();
    assert_eq!(
        (
            bench.hold(180, RIGHT).hero().x,
            bench.scene().camera.unwrap()[0]
        ),
        (152, 0)
    );
    assert!(bench.hold(60, RIGHT).scene().camera.unwrap()[0] > 100);
}

#[test]
fn go_leads_to_a_door_of_this_level_or_another_and_ends_the_script() {
    let door =
        |map: Map, x: i32| map.object(&format!(r#"type="door" name="in" x="{x}" y="136""#), &[]);
    let one = door(room(), 100)
        .zone(10, &[("on_touch", "go('one', 'in') n = 9")])
        .zone(140, &[("on_touch", "go('Two', 'in')")]);
    let two = door(room(), 60).zone(100, &[("on_touch", "ending()")]);
    let mut bench = scripted(&one, "", "n = 0")
        .level("two", &two)
        .screen("ending", 2)
        .play();
    bench.await_change(NONE);
    assert_eq!((bench.hero().x, bench.var("n")), (96, 0.into()));
    bench.await_change(RIGHT);
    assert_eq!((bench.level().unwrap(), bench.hero().x), ("two".into(), 56));
    assert_eq!(bench.hold(200, RIGHT).level(), None);
}

#[test]
fn a_lock_outlasts_a_pan_whichever_comes_first() {
    for scene in [
        "lock_camera() pan_camera(500, 100)",
        "pan_camera(500, 100) lock_camera()",
        "lock_camera() pan_camera(500, 100) lock_camera()",
    ] {
        let mut bench = scripted(&street().on_start(scene), "", "").play();
        assert_eq!(bench.hold(500, RIGHT).hero().x, 152, "{scene}");
    }
    let scene = "lock_camera() pan_camera(500, 100) unlock_camera()";
    let mut bench = scripted(&street().on_start(scene), "", "").play();
    assert!(bench.hold(500, RIGHT).hero().x > 200);
}

#[test]
fn a_character_is_self_again_when_the_camera_is_back() {
    let scene = "pan_camera(500, 100) unlock_camera() walk(20) x = self.x";
    let map = street().put_with("owl", 20, 312, &[("on_touch", scene)]);
    let mut bench = scripted(&map, "", "x = 0")
        .with("actors.owl", [8, 8], "behaviour = 'npc'")
        .play();
    assert!((0..400).any(|_| bench.hold(1, NONE).var("x") != 0));
    assert_eq!(
        (bench.actor(0).unwrap().at.x, bench.var("x")),
        (36, 36.into())
    );
}

#[test]
fn a_game_has_the_ending_and_the_counts_that_only_its_scripts_use() {
    let start = |lua: &str| scripted(&room().on_start(lua), "", "").play();
    let mut ended = start("wait(30) ending()");
    assert_eq!(ended.hold(100, NONE).level(), None);
    assert!((0..200).all(|_| ended.hold(1, NONE).level().is_none()));
    for field in ["health", "coins", "keys"] {
        let [one, two] = [1, 2].map(|count| {
            let mut bench = start(&format!("hero.{field} = {count}"));
            *bench.hold(30, NONE).machine.frame()
        });
        assert!(one != two, "{field}");
    }
}

#[test]
fn a_hero_who_is_blinking_shows_during_a_text() {
    let frames = [20, 21, 22, 23].map(|delay| {
        let script = format!("remove() wait({delay}) say('Ow')");
        let map = room().put_with("foe", 20, 136, &[("on_touch", &script)]);
        let mut bench = scripted(&map, "knockback = 0", "")
            .with("actors.foe", [8, 8], "speed = 0")
            .play();
        bench.await_words();
        assert_eq!(bench.stock().health, 2);
        let hero = bench.hero();
        let centre = hero.centre().map(|it| it as usize);
        bench.machine.frame()[160 * centre[1] + centre[0]]
    });
    assert!(frames.iter().all(|&shade| shade != 0), "{frames:?}");
}
