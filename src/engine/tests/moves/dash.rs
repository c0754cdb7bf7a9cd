//! The dash.

use super::*;

#[test]
fn a_dash_covers_its_distance_either_way_on_the_ground_and_level_in_the_air() {
    for (distance, speed) in [(40, 4.0), (53, 7.0), (9, 1.3), (200, 5.5)] {
        let keys = format!("[hero.dash]\ndistance = {distance}\nspeed = {speed}");
        let start = World::new(&hall(), &keys).play();
        let frames = (f64::from(distance) / speed).ceil() as usize;
        for (way, sign) in [(RIGHT, 1), (LEFT, -1)] {
            for jump in [0, 12] {
                let mut bench = start.clone();
                let from = bench.hold(jump, A).hero();
                let to = bench.hold(1, SELECT | way).hold(frames - 1, NONE).hero();
                assert_eq!((to.x - from.x, to.y), (sign * distance, from.y));
                assert_eq!(travel(&mut bench, 40, NONE)[0], 0);
            }
        }
    }
}

#[test]
fn the_next_dash_waits_for_the_cooldown_and_in_the_air_for_the_ground() {
    let keys = "[hero.dash]\ndistance = 8\ncooldown = 5\nair = 2";
    let mut bench = World::new(&hall(), keys).play();
    let dashes_after = |bench: &Bench, frames| {
        bench
            .clone()
            .hold(frames, NONE)
            .hold(1, SELECT)
            .is_in("DASH")
    };
    bench.tap(SELECT);
    assert!(!dashes_after(&bench, 3) && dashes_after(&bench, 4));
    bench.hold(10, NONE).hold(18, A);
    for _ in 0..2 {
        assert!(dashes_after(&bench, 0));
        bench.tap(SELECT).hold(5, NONE);
    }
    assert!(!dashes_after(&bench, 0) && dashes_after(&bench, 40));
}

#[test]
fn a_dash_stops_flush_with_a_wall_and_follows_slopes() {
    let keys = "[hero.dash]\nspeed = 7\ndistance = 100";
    let mut bench = World::new(&hall().draw(35, 37, &["#"]), keys).play();
    assert_eq!(bench.tap(SELECT).hold(20, NONE).hero().x, 272);
    let hill = hall().draw(32, 37, &["  12##>", "12#####>"]);
    let mut bench = World::new(&hill, keys).play();
    bench.step(SELECT);
    let path = bench.path(14, NONE);
    assert!(path.iter().all(|at| hill.blocks(at.x, feet(*at), at.w, 1)));
    assert_eq!((bench.hero().x, feet(bench.hero())), (336, FLOOR));
}

#[test]
fn a_dash_from_a_moving_platform_covers_its_distance_in_steps_of_seven_at_most() {
    let map = Map::floor(60, 40)
        .put("hero", 240, 200)
        .put("raft", 240, 208);
    let world = World::new(&map, "[hero.dash]\nspeed = 7\ndistance = 49");
    let keys = "behaviour = 'platform'\nspeed = 3\ntravel = [200, 0]";
    let mut bench = world.with("actors.raft", [32, 8], keys).play();
    bench.hold(10, NONE);
    assert_eq!(travel(&mut bench, 1, SELECT), [3, 0]);
    assert!((0..7).all(|_| travel(&mut bench, 1, NONE) == [7, 0]));
}

#[test]
fn a_dash_that_could_pass_through_an_actor_is_refused() {
    let world = |keys| {
        World::new(&hall().put("mite", 40, FLOOR), keys)
            .hero(3, 16)
            .with("actors.mite", [3, 8], "")
    };
    world("").play();
    assert!(
        world("[hero.dash]\nspeed = 7")
            .refusal()
            .contains("pass through each other")
    );
}
