//! A name, a key or a picture in game.toml that does not do what it seems to gets a warning.

use super::world::{Map, World, block, png};

const PICKUP: &str = "behaviour = 'pickup'";

fn room() -> Map {
    Map::floor(20, 18).put("hero", 20, 136)
}

fn actor(name: &str, keys: &str) -> World {
    World::new(&room(), "lives = 3").with(&format!("actors.{name}"), [8, 8], keys)
}

#[test]
fn a_name_that_suggests_a_missing_behaviour_is_named() {
    for (name, meant) in [
        ("spring", "spring"),
        ("MovingPlatform", "platform"),
        ("flyer2", "flyer"),
        ("gold_key", "pickup"),
        ("coins", "pickup"),
    ] {
        actor(name, "").warns_once(&["an enemy that walks", &format!("= \"{meant}\"")]);
        actor(name, "behaviour = 'walker'").warns_of_nothing();
    }
    for name in ["walker", "monkey", "coin_thief"] {
        actor(name, "").warns_of_nothing();
    }
}

#[test]
fn a_pickup_that_gives_a_coin_against_its_name_is_named() {
    for (name, meant) in [
        ("RedKey", "key"),
        ("keys", "key"),
        ("extraLife", "life"),
        ("1up", "life"),
        ("hearts", "heart"),
        ("health", "heart"),
    ] {
        actor(name, PICKUP).warns_once(&["gives a coin", &format!("= \"{meant}\"")]);
        actor(name, &format!("{PICKUP}\ngives = 'coin'")).warns_of_nothing();
    }
    for name in ["gem", "turkey", "red_key", "BigCoins"] {
        actor(name, PICKUP).warns_of_nothing();
    }
}

#[test]
fn an_actor_that_takes_a_triggers_class_is_named() {
    for name in ["exit", "Door", "checkpoint", "sign"] {
        actor(name, PICKUP).warns_once(&["game.toml", name, "none acts as a built-in"]);
    }
}

#[test]
fn ammunition_that_is_not_counted_is_named() {
    let ammo = || actor("ammo", PICKUP);
    ammo().warns_once(&["nothing to throw"]);
    ammo()
        .with("hero.special", [4, 4], "")
        .warns_once(&["unlimited"]);
    ammo()
        .with("hero.special", [4, 4], "ammo = 0")
        .warns_of_nothing();
}

#[test]
fn a_weapons_frame_time_is_named() {
    let world = World::new(&room(), "").with("hero.weapon", [8, 8], "frame_time = 30");
    world.warns_once(&["`frame_time` does nothing", "`time`"]);
}

#[test]
fn an_empty_frame_that_shows_unasked_is_named() {
    let sheet = png(32, 8, |x, _| (x < 16).then_some(3));
    let world = |table, keys| World::new(&room(), "").with_sprite(table, sheet.clone(), keys);
    world("actors.foe", "").warns_once(&["frame 2 of `actors.foe.png` is empty"]);
    world("actors.foe", "animations = { jump = [0] }").warns_once(&["frame 2"]);
    world("actors.foe", "animations = { idle = [0, 2] }").warns_of_nothing();
    world("defeat", "").warns_of_nothing();
}

#[test]
fn white_on_transparent_is_named() {
    let white = |width, height| png(width, height, |x, y| (x % 8 < 7 && y % 8 < 7).then_some(0));
    let title = World::new(&room(), "").screen("title", 3);
    title.warns_of_nothing();
    title
        .file("title.png", white(160, 144))
        .warns_once(&["title.png", "blank"]);
    World::new(&room(), "")
        .file("tiles.png", white(8, 4096))
        .warns_once(&["one.tmx", "blank"]);
    let ghost =
        World::new(&room().put("foe", 80, 136), "").with_sprite("actors.foe", white(8, 8), "");
    ghost.warns_once(&["actors.foe.png", "cannot be seen"]);
    ghost.file("tiles.png", block(8, 4096)).warns_of_nothing();
}

#[test]
fn a_fonts_empty_letters_and_drawn_space_are_named() {
    let world = |text, is_drawn: fn(u8) -> bool| {
        let mut world = World::new(&room().put_with("sign", 20, 136, &[("text", text)]), "");
        world.top = "font = 'font.png'".into();
        let ink = |x: usize, y: usize| is_drawn((32 + y / 8 * 16 + x / 8) as u8) && x % 8 == y % 8;
        world.file(
            "font.png",
            png(128, 48, |x, y| Some(3 * u8::from(ink(x, y)))),
        )
    };
    let capitals = |text| world(text, |code| code.is_ascii_uppercase());
    capitals("Hello ABC").warns_once(&["object 2", "font.png", "`elo`"]);
    capitals("HELLO ABC").warns_of_nothing();
    assert_eq!(
        capitals("A").project().unwrap().front.words.pause.0,
        "PAUSE"
    );
    capitals("A")
        .with("actors.coin", [8, 8], PICKUP)
        .warns_once(&["`0123456789`"]);
    world("Hello", |_| true).warns_once(&["font.png", "the space has a drawing"]);
}

#[test]
fn a_key_that_an_objects_property_makes_wrong_is_blamed_on_the_object() {
    let map = room().put_with("foe", 80, 136, &[("sprite", "small.png")]);
    let message = World::new(&map, "")
        .with_sprite("actors.foe", block(16, 16), "hitbox = [2, 6, 12, 10]")
        .file("small.png", block(8, 8))
        .refusal();
    assert!(message.starts_with("error: one.tmx"), "{message}");
    for word in [
        "object 2",
        "`sprite`",
        "game.toml:",
        "`hitbox`",
        "small.png",
    ] {
        assert!(message.contains(word), "{message}");
    }
}
