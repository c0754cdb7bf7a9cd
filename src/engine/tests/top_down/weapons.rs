//! The sword and the special weapon in four directions, and what hurts the hero.

use super::super::bench::{A, B, Bench, NONE, RIGHT, UP};
use super::super::world::{Map, World};
use super::{DIRECTIONS, MIDDLE, field, from_middle, put_foe, world};

fn armed(map: Map, foe: &str) -> World {
    (world(map, "speed = 0.5")
        .with("hero.weapon", [14, 6], "")
        .with("hero.special", [6, 6], ""))
    .with("actors.foe", [12, 12], foe)
}

fn healths(bench: &Bench) -> Vec<u8> {
    Vec::from_iter(bench.scene().actors.iter().map(|it| it.health))
}

/// A still enemy in each of the four directions, as many times over.
fn ringed(distance: i32, copies: usize) -> Map {
    let places = DIRECTIONS.iter().cycle().take(4 * copies);
    places.fold(field(), |map, (_, step, _)| {
        put_foe(map, step.map(|it| it * distance), &[])
    })
}

#[test]
fn each_weapon_hits_and_knocks_back_only_the_way_that_the_hero_faces() {
    // Eight or more of a kind have code of their own for a swing.
    for (button, distance, copies) in [(B, 25, 1), (B, 25, 2), (A, 50, 1)] {
        let world = armed(ringed(distance, copies), "speed = 0\nhealth = 5");
        for (index, (held, step, _)) in DIRECTIONS.into_iter().enumerate() {
            let mut bench = world.play();
            bench.tap(held).tap(button).hold(40, NONE);
            let expected = Vec::from_iter((0..4 * copies).map(|it| 5 - u8::from(it % 4 == index)));
            assert_eq!(healths(&bench), expected);
            assert_eq!(
                from_middle(bench.actor(index as u16).unwrap().at),
                step.map(|it| it * (distance + 8))
            );
        }
    }
}

#[test]
fn a_swing_keeps_its_direction_and_the_next_can_have_another() {
    let mut bench = armed(field(), "").play();
    bench.tap(UP).tap(B).hold(5, RIGHT);
    assert!(
        bench
            .scene()
            .weapon
            .is_some_and(|it| it.y + it.h == bench.hero().y)
    );
    bench.tap(B | RIGHT).hold(6, RIGHT);
    assert!(
        bench
            .scene()
            .weapon
            .is_some_and(|it| it.x == bench.hero().x + 12)
    );
}

#[test]
fn shots_stop_at_walls_and_both_weapons_break_cells_every_way() {
    let ring = |tile, far: usize| {
        Map::new(40, 40, move |x, y| {
            let out = |it: usize| it.max(39 - it) - 20;
            if out(x).max(out(y)) == far { tile } else { ' ' }
        })
    };
    for (held, step, _) in DIRECTIONS {
        let mut bench = armed(
            put_foe(ring('#', 4), step.map(|it| it * 46), &[]),
            "speed = 0",
        )
        .play();
        bench.tap(held).hold(1, A);
        let shots = (0..30).flat_map(|_| bench.hold(1, NONE).scene().shots);
        assert_eq!(shots.last().map(from_middle), Some(step.map(|it| it * 29)));
        assert_eq!(healths(&bench), [1]);

        for (button, far) in [(B, 1), (A, 4)] {
            let mut bench = armed(ring('%', far), "").play();
            bench
                .tap(held)
                .tap(button)
                .hold(20, NONE)
                .tap(button)
                .hold(20, NONE);
            assert!(
                from_middle(bench.hold(120, held).hero())
                    .iter()
                    .any(|it| it.abs() > 50),
                "{held:?} {button:?}"
            );
        }
    }
}

#[test]
fn a_touch_throws_the_hero_away_from_the_enemy_and_never_stomps() {
    for (held, step, _) in DIRECTIONS {
        let mut bench = armed(put_foe(field(), step.map(|it| it * 14), &[]), "speed = 0").play();
        bench.hold(6, held).hold(30, NONE);
        assert_eq!((bench.stock().health, healths(&bench)), (2, vec![1]));
        assert_eq!(from_middle(bench.hero()), step.map(|it| it * -14));
    }
}

#[test]
fn a_hazard_throws_the_hero_back() {
    for (held, [x, y], _) in DIRECTIONS {
        let cell = |step: i32| (MIDDLE + 12 * step) as usize / 8;
        let mut bench = world(field().draw(cell(x), cell(y), &["!"]), "speed = 1").play();
        bench.hold(3, held).hold(30, NONE);
        assert_eq!(
            (bench.stock().health, from_middle(bench.hero())),
            (2, [-14 * x, -14 * y])
        );
    }
}
