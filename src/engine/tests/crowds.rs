//! Chasers that keep apart when seen from the side, and the warning of a crowd that will lag.

use super::bench::{NONE, RIGHT};
use super::world::{Map, World, folder};
use crate::pack;

#[test]
fn keep_apart_lines_chasers_up_where_they_would_else_merge() {
    let hill = Map::floor(30, 18).draw(4, 16, &["<##>"]);
    let map = (0..8).fold(hill.put("hero", 120, 136), |map, n| {
        map.put("foe", 20 + 200 * (n % 2) + n, 136)
    });
    let places = |keys: &str| {
        let keys = format!("behaviour = 'chaser'\ndamage = 0\nstompable = false\n{keys}");
        let mut bench = World::new(&map, "")
            .with("actors.foe", [12, 12], &keys)
            .play();
        let hero = bench.hold(300, NONE).hold(10, RIGHT).hold(200, NONE).hero();
        let mut places = Vec::from_iter(bench.scene().actors.iter().map(|it| it.at.x - hero.x));
        places.sort_unstable();
        places
    };
    let (merged, apart) = (places(""), places("keep_apart = true"));
    assert!(
        merged.len() == 8 && merged[7] - merged[0] < 24,
        "{merged:?}"
    );
    assert!(
        apart.windows(2).all(|it| it[1] - it[0] >= 6) && apart.iter().any(|it| it.abs() < 12),
        "{apart:?}"
    );
}

#[test]
fn build_warns_of_the_samples_that_lag_and_names_what_is_costly() {
    let warning = |name: &str| {
        let warnings = pack::build(folder(&format!("tests/samples/{name}")))
            .unwrap()
            .warnings;
        warnings
            .into_iter()
            .map(|it| it.message.to_string())
            .find(|it| it.contains("lag"))
    };
    assert_eq!(["crowd", "crowds/flat-mixed"].map(warning), [None, None]);
    assert!(
        warning("crowds/flat-chasers")
            .unwrap()
            .contains("64 of `chaser`")
    );
    assert!(
        warning("crowds/assembly")
            .unwrap()
            .contains("own behaviour")
    );
}

#[test]
fn spawners_count_together_unless_their_conditions_differ() {
    let warnings = |stage: fn(i32) -> i32| {
        let put = |map: Map, n| {
            let condition = format!("stage == {}", stage(n));
            map.put_with(
                "spawner",
                90,
                136,
                &[("actor", "foe"), ("count", "30"), ("if", &condition)],
            )
        };
        let map = (0..4).fold(Map::floor(20, 18).put("hero", 20, 136), put);
        World::new(&map, "")
            .with("actors.foe", [8, 8], "")
            .script("stage = 0")
            .build()
            .unwrap()
            .warnings
            .len()
    };
    assert_eq!([warnings(|n| n), warnings(|_| 0)], [0, 1]);
}
