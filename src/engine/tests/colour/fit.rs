//! `fit = true`, on pictures of many colours and tiles.

use super::{painted, tileset};
use crate::engine::tests::bench::{NONE, RIGHT};
use crate::engine::tests::world::{Map, World, noise, speckled, used};
use crate::machine::Model;
use crate::project::Colour;

/// A smooth picture with some grain, in which nearly every cell differs.
fn photo(x: usize, y: usize) -> u32 {
    let grain = noise(5, x, y) as usize % 12;
    let [red, green, blue] = [x * 240 / 480 + grain, y * 240 / 144 + grain, 128];
    (red << 16 | green << 8 | blue) as u32
}

fn on_photo(map: Map, consoles: &str) -> World {
    let map = map
        .put("hero", 20, 136)
        .under("<imagelayer name='photo'><image source='photo.png'/></imagelayer>");
    World::new(&map, "")
        .file("tiles.png", tileset(|_, _, _| None))
        .file("photo.png", painted(480, 144, |x, y| Some(photo(x, y))))
        .in_colour(consoles)
}

#[test]
fn a_large_picture_is_refused_without_it_and_fits_with_it() {
    for (consoles, model, most) in [
        ("none", Model::Dmg, 200),
        ("both", Model::Cgb, 200),
        ("only", Model::Cgb, 432),
    ] {
        let world = || on_photo(Map::floor(60, 18), consoles);
        assert!(world().refusal().contains("`fit = true`"));
        let world = world().top_key("fit = true");
        let build = world.build().unwrap();
        assert!(
            (most / 3..=most).contains(&used(&build, "background tiles")),
            "{consoles}"
        );
        assert!(world.build().unwrap().rom == build.rom);
        let mut bench = world.play_on(model);
        let machine = &bench.hold(5, NONE).machine;
        if let Some(frame) = machine.colour_frame() {
            let said = &build.warnings[0].message;
            assert!(
                said.contains("colours became")
                    && said.contains("of its 1080 cells look different"),
                "{said}"
            );
            let off = |at: usize| {
                let parts = [Colour(frame[at]), Colour::of_hex(photo(at % 160, at / 160))]
                    .map(Colour::parts);
                (0..3)
                    .map(|it| usize::from(parts[0][it].abs_diff(parts[1][it])))
                    .sum::<usize>()
            };
            // The best 28 flat colours would leave each of red and green 1.5 steps off.
            assert!(
                (0..160 * 100).map(off).sum::<usize>() < 5 * 160 * 100,
                "{consoles}"
            );
        } else {
            assert!(machine.frame()[0] == 3 && machine.frame()[159 + 160 * 130] <= 1);
        }
    }
}

#[test]
fn no_cell_changes_its_kind() {
    let map = Map::floor(60, 18).draw(12, 15, &["#", "#"]);
    let mut bench = on_photo(map, "both").top_key("fit = true").play();
    let hero = bench.hold(120, RIGHT).hero();
    assert_eq!((hero.x + hero.w, hero.y + hero.h), (96, 136));
}

#[test]
fn art_that_fits_is_left_as_it_is() {
    let world = |keys| {
        World::new(&Map::floor(20, 18).put("hero", 20, 136), "")
            .in_colour("both")
            .top_key(keys)
    };
    assert_eq!(world("fit = true").build().unwrap().warnings, []);
    assert!(world("fit = true").build().unwrap().rom == world("fit = false").build().unwrap().rom);
}

#[test]
fn the_rare_tiles_that_are_most_like_others_go_first() {
    // Each of the 210 tiles differs from all others, but the last 20 from one other only by a dot.
    let pixel = |x: usize, y: usize| {
        let (cell, at) = (y / 8 * 20 + x / 8, y % 8 * 8 + x % 8);
        let like = if (190..210).contains(&cell) {
            cell - 190
        } else {
            cell
        };
        let shade = (noise(1, like, at) % 4) ^ u64::from(like != cell && at == 0);
        (cell < 210).then_some(0x55_55_55 * shade as u32)
    };
    let map = Map::floor(20, 18)
        .put("hero", 20, 136)
        .over("<imagelayer name='art'><image source='art.png'/></imagelayer>");
    let world = World::new(&map, "")
        .file("art.png", painted(160, 88, pixel))
        .top_key("fit = true");
    let build = world.build().unwrap();
    assert!(build.warnings[0].message.contains("212 tiles became"));
    let mut bench = world.play();
    bench.hold(30, NONE);
    let is_changed = |&at: &usize| {
        pixel(at % 160, at / 160).is_some_and(|it| !bench.shows(at % 160, at / 160, it))
    };
    let changed = (0..160 * 88).filter(is_changed).count();
    assert_eq!(changed, 212 - used(&build, "background tiles"));
}

#[test]
fn the_background_leaves_the_sprites_their_room() {
    let world = on_photo(Map::floor(60, 18).put("giant", 300, 136), "both").top_key("fit = true");
    let world = world.with_sprite("actors.giant", speckled(1, [32, 32], 10), "behaviour = 'npc'\nsize = [32, 32]\nanimations = { idle = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }");
    let build = world.build().unwrap();
    assert!(
        used(&build, "sprite tiles") >= 160
            && (140..170).contains(&used(&build, "background tiles"))
    );
}
