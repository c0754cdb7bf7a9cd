//! Slopes that rise a pixel in two.

use super::super::world::png;
use super::*;

/// A hill, a steep one with a gentle side, and a bump of two low halves.
fn hills() -> Map {
    let lines = ["      12##34      <34", "    12######34   <###34  14  14"];
    Map::floor(40, 18).draw(2, 15, &lines)
}

fn rests(map: &Map, at: HitBox) -> bool {
    !map.blocks(at.x, at.y, at.w, at.h) && map.blocks(at.x, feet(at), at.w, 1)
}

#[test]
fn the_hero_keeps_to_the_ground_over_them_at_any_size_and_speed() {
    for (w, h, speed) in [
        (8, 16, 1.5),
        (1, 1, 4.0),
        (5, 7, 0.7),
        (21, 24, 3.0),
        (32, 9, 4.0),
    ] {
        let map = hills().put("hero", 17, 136);
        let mut bench = World::new(&map, &format!("speed = {speed}"))
            .hero(w, h)
            .play();
        for (way, end) in [(RIGHT, 320 - w as i32), (LEFT, 0)] {
            let path = bench.path(500, way);
            assert_eq!(path.iter().find(|&&at| !rests(&map, at)), None);
            assert_eq!(bench.hero().x, end);
        }
    }
}

#[test]
fn a_jump_lands_on_them_wherever_it_comes_down() {
    let map = hills().put("hero", 17, 136);
    for w in [6, 24] {
        let mut bench = World::new(&map, "").hero(w, 12).play();
        for _ in 0..130 {
            let hero = bench.hold(5, RIGHT).hold(3, A).hold(40, NONE).hero();
            assert!(rests(&map, hero), "{hero:?}");
        }
    }
}

#[test]
fn walkers_cross_them_and_do_not_take_them_for_ledges() {
    for (w, keys) in [
        (8, "speed = 1"),
        (20, "speed = 0.7\nturn_at_ledges = true"),
        (5, "speed = 2\nturn_at_ledges = true"),
    ] {
        let lines = ["    12#34", "  12#####34 14"];
        let map = Map::floor(20, 18).draw(2, 15, &lines).draw(0, 4, &["##"]);
        let map = map.put("hero", 8, 32).put("foe", 16, 136);
        let mut bench = World::new(&map, "").with("actors.foe", [w, 8], keys).play();
        let path = Vec::from_iter((0..450).map(|_| bench.hold(1, NONE).actor(0).unwrap().at));
        assert_eq!(path.iter().find(|&&at| !rests(&map, at)), None);
        assert!(path.iter().any(|at| at.x + at.w == 160) && path.iter().any(|at| at.x == 0));
    }
}

#[test]
fn a_tile_that_is_twice_as_wide_as_high_is_a_whole_gentle_slope() {
    let map = |[w, h]: [usize; 2], class: &str, gid: u32| {
        let tmx = format!(
            r#"<map orientation="orthogonal" width="20" height="18" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="{w}" tileheight="{h}"><image source="ramp.png"/><tile id="0" type="{class}"/></tileset>
            <layer width="20" height="18"><data encoding="csv">{}{gid}{}</data></layer>
            <objectgroup><object type="hero" x="4" y="100"/></objectgroup></map>"#,
            "0,".repeat(340),
            ",0".repeat(19)
        );
        let world = World::new(&hall(), "").file("one.tmx", tmx);
        let level = world
            .file("ramp.png", png(w, h, |_, _| Some(2)))
            .project()
            .unwrap()
            .levels
            .remove(0);
        let pixel = |x, y| crate::project::Rect { x, y, w: 1, h: 1 };
        let is_filled = |at| level.overlaps_slope(at) || level.wall_in(at).is_some();
        Vec::from_iter((0..w as i32).map(|x| (0..144).filter(|&y| is_filled(pixel(x, y))).count()))
    };
    let rising = |width: usize, base: usize| Vec::from_iter((0..width).map(|x| base + 1 + x / 2));
    let mirrored = |heights: Vec<usize>| Vec::from_iter(heights.into_iter().rev());
    assert_eq!(map([16, 8], "slope-up", 1), rising(16, 0));
    assert_eq!(map([32, 16], "slope-down", 1), mirrored(rising(32, 0)));
    assert_eq!(map([32, 16], "slope-down", 1 | 1 << 31), rising(32, 0));
    assert_eq!(map([16, 16], "slope-up-low", 1), rising(16, 0));
    assert_eq!(map([16, 16], "slope-down-high", 1), mirrored(rising(16, 8)));
}
