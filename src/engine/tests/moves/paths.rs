//! Platforms that follow a polyline or a polygon.

use super::*;

fn raft(shape: &str, points: &str, speed: f64) -> World {
    let map = Map::floor(120, 60).put("hero", 300, 292);
    let keys = format!("behaviour = 'platform'\nspeed = {speed}");
    World::new(&map.path("raft", [300, 300], shape, points), "").with("actors.raft", [32, 8], &keys)
}

/// The pixels from its start at which the raft's bottom centre is, frame by frame. The hero must
/// stay on it.
fn ride(world: &World, frames: usize) -> Vec<[i32; 2]> {
    let mut bench = world.play();
    let grip = |it: &Bench| it.hero().x - it.actor(0).unwrap().at.x;
    let first = grip(bench.hold(8, NONE));
    let place = |_| {
        let raft = bench.hold(1, NONE).actor(0).unwrap().at;
        assert_eq!((grip(&bench), feet(bench.hero())), (first, raft.y));
        [raft.x + 16 - 300, feet(raft) - 300]
    };
    (0..frames).map(place).collect()
}

fn corners_met(places: &[[i32; 2]], corners: &[[i32; 2]]) -> Vec<usize> {
    let index = |place| corners.iter().position(|corner| corner == place);
    let mut met = Vec::from_iter(places.iter().filter_map(index));
    met.dedup();
    met
}

#[test]
fn a_platform_carries_the_hero_along_a_polyline_and_back() {
    let corners = [[0, 0], [400, 0], [450, -130], [-200, 90]];
    let world = raft("polyline", "0,0 400,0 450.2,-130 -200,90", 1.0);
    world.warns_of_nothing();
    assert_eq!(
        corners_met(&ride(&world, 2800), &corners),
        [1, 2, 3, 2, 1, 0, 1]
    );
}

#[test]
fn a_polygon_goes_round_at_the_platforms_speed() {
    let corners = [[0, 0], [60, 0], [60, 60]];
    let places = ride(&raft("polygon", "0,0 60,0 60,60", 3.0), 140);
    assert_eq!(corners_met(&places, &corners), [1, 2, 0, 1, 2, 0, 1]);
    assert_eq!(places[0], places[60]);
}

#[test]
fn a_path_that_cannot_be_followed_is_a_point_with_a_warning() {
    raft("polyline", "0,0", 1.0).warns_once(&["no length"]);
    raft("polyline", "0,0 0,-900", 1.0).warns_once(&["out of the map"]);
    raft("polyline", &"0,0 600,0 ".repeat(20), 1.0).warns_once(&["16,000"]);
    let map = hall().path("foe", [40, FLOOR], "polyline", "0,0 40,0");
    (World::new(&map, "").with("actors.foe", [8, 8], "")).warns_once(&["only a platform"]);
}
