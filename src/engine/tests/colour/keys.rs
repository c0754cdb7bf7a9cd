//! A project of four shades is coloured by keys.

use crate::engine::tests::world::{Map, World, png, tile_shade};
use crate::machine::Model;
use crate::project::Colour;

const PALETTES: &str = "palettes.sea = ['#e0f8f8', '#60c0e0', '#2060a0', '#001030']
palettes.sand = ['#f8f0c0', '#e0b060', '#a06020', '#301000']";
const SEA: [u32; 4] = [0xe0f8f8, 0x60c0e0, 0x2060a0, 0x001030];
const SAND: [u32; 4] = [0xf8f0c0, 0xe0b060, 0xa06020, 0x301000];

fn property(value: &str) -> String {
    format!("<properties><property name='palette' value='{value}'/></properties>")
}

fn beach(map: Map, hero_keys: &str) -> World {
    let hero = png(8, 16, |x, y| (x + y > 0).then_some([0, 1, 3][x % 3]));
    World::new(&map.draw(1, 1, &["ab"]).put("hero", 84, 136), hero_keys)
        .file("hero.png", hero)
        .top_key(PALETTES)
}

#[test]
fn the_nearest_palette_colours_each_shade_and_the_game_boy_shows_what_it_did() {
    let map = || {
        Map::floor(20, 18)
            .tile('a', &property("SAND"))
            .tile('b', &property("#ffffff, #ff0000, #00ff00, #0000ff"))
    };
    let world = beach(map(), "palette = ['#ffff00', '#ff8000', '#800000']")
        .top_key("palette = 'sea'")
        .in_colour("both");
    world.warns_of_nothing();
    let bench = world.play_on(Model::Cgb);
    for (tile, left, top, colours) in [
        ('a', 8, 8, SAND),
        ('b', 16, 8, [0xffffff, 0xff0000, 0x00ff00, 0x0000ff]),
        ('#', 0, 136, SEA),
        (' ', 0, 0, SEA),
    ] {
        assert!(
            (0..64).all(|at| bench.shows(
                left + at % 8,
                top + at / 8,
                colours[usize::from(tile_shade(tile, at % 8, at / 8))]
            )),
            "{tile}"
        );
    }
    assert_eq!(
        [80, 81, 82].map(|x| bench.colour_at(x, 130)),
        [0xffff00, 0xff8000, 0x800000].map(Colour::of_hex)
    );
    let plain = beach(Map::floor(20, 18), "").play_on(Model::Dmg);
    assert!(world.play_on(Model::Dmg).machine.frame() == plain.machine.frame());
}

#[test]
fn a_map_overrides_the_game_and_own_keeps_a_pictures_colours() {
    let world = beach(
        Map::floor(20, 18).property("palette", "sand"),
        "palette = 'own'",
    );
    let bench = world
        .top_key("palette = 'sea'\ncolor = 'only'")
        .play_on(Model::Cgb);
    assert!(bench.shows(0, 0, SAND[0]) && bench.shows(81, 130, 0xaaaaaa));
}

#[test]
fn a_palette_that_cannot_be_used_is_named() {
    let plain = || World::new(&Map::floor(20, 18).put("hero", 20, 136), "");
    plain()
        .top_key("palette = 'sea'")
        .warns_once(&["`palette` does nothing", "colour = "]);
    for (line, words) in [
        ("palette = 'see'", "did you mean `sea`"),
        ("palette = ['#ffffff', '#000000']", "this has 2"),
        (
            "palette = ['#ffffff', 'red', '#000000', '#000000']",
            "`red` is no colour",
        ),
        (
            "palette = ['#ffffff', '#808080', '#000000']",
            "only a sprite's",
        ),
        ("text_palette = 5", "a palette has four colours"),
    ] {
        let refusal = plain()
            .in_colour("both")
            .top_key(PALETTES)
            .top_key(line)
            .refusal();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(
        plain()
            .in_colour("yes")
            .refusal()
            .contains("`colour` cannot be `yes`")
    );
}
