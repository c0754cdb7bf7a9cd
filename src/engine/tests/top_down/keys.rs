//! What `build` says of keys, tiles and objects that belong to the other view.

use super::super::bench::RIGHT;
use super::super::world::{Map, World};
use super::{field, from_middle, put_foe, world};

#[test]
fn keys_of_the_other_view_get_a_warning() {
    for (keys, key) in [
        ("jump_height = 20", "`jump_height`"),
        ("[hero.glide]", "`glide`"),
        ("[hero.dash]\nair = 2", "`air`"),
    ] {
        world(field(), keys).warns_once(&[key, "seen from above"]);
    }
    let with_foe =
        |keys: &str| world(put_foe(field(), [40, 0], &[]), "").with("actors.foe", [12, 12], keys);
    let side = |keys: &str| {
        World::new(
            &Map::floor(20, 18).put("hero", 20, 136).put("foe", 90, 136),
            "",
        )
        .with("actors.foe", [12, 12], keys)
    };
    with_foe("turn_at_ledges = true").warns_once(&["`turn_at_ledges`", "`foe`"]);
    with_foe("keep_apart = true").warns_once(&["`keep_apart`"]);
    with_foe("range = 20").warns_of_nothing();
    side("range = 20").warns_once(&["`range`", "seen from the side"]);
    side("keep_distance = 20").warns_once(&["`keep_distance`"]);
    side("behaviour = 'chaser'\nkeep_apart = true").warns_of_nothing();
}

#[test]
fn a_key_that_counts_in_one_level_of_a_game_gets_none() {
    let side = Map::floor(20, 18)
        .put("hero", 20, 136)
        .put("foe", 90, 136)
        .property("view", "Side");
    let world = world(
        put_foe(field(), [40, 0], &[]),
        "jump_height = 20\nnudge = 3",
    )
    .level("two", &side);
    world
        .with("actors.foe", [12, 12], "gravity = 1\nkeep_distance = 20")
        .warns_of_nothing();
}

#[test]
fn tiles_of_the_side_view_become_floor_or_wall() {
    for (tile, name, reach) in [
        ("=", "a ladder", 60),
        ("*", "ice", 60),
        (":", "crumbling", 60),
        ("+", "water", 60),
        ("<", "a slope is a wall", 10),
    ] {
        let world = world(field().draw(22, 18, &[tile; 4]), "");
        world.warns_once(&[name]);
        assert_eq!(from_middle(world.play().hold(40, RIGHT).hero()), [reach, 0]);
    }
}

#[test]
fn objects_of_the_other_view_get_a_warning() {
    let raft = world(put_foe(field(), [40, 0], &[]), "").with(
        "actors.foe",
        [12, 12],
        "behaviour = 'platform'",
    );
    raft.warns_once(&["`foe` is left out"]);
    assert_eq!(raft.play().scene().actors, []);
    let floor = Map::floor(20, 18).put_with("hero", 20, 136, &[("facing", "up")]);
    World::new(&floor, "").warns_once(&["cannot face up or down", "from the side"]);
    world(field().property("view", "isometric"), "").warns_once(&["`view` cannot be", "top-down"]);
    world(field(), "")
        .with("hero.special", [12, 4], "")
        .warns_once(&["12x4", "square"]);
}

#[test]
fn a_shot_that_could_pass_through_an_enemy_up_or_down_is_refused() {
    let world = world(put_foe(field(), [40, 0], &[]), "").with("actors.foe", [16, 2], "");
    assert!(
        world
            .with("hero.special", [2, 2], "speed = 7")
            .refusal()
            .contains("pass through each other")
    );
}
