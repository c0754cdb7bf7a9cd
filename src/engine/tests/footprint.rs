//! A feature that a game does not use takes none of its memory.

use super::world::{Map, World, folder, used};
use crate::pack;

#[test]
fn a_game_with_only_a_hero_takes_little_of_bank_0() {
    let build = pack::build(folder("tests/samples/hero-only")).unwrap();
    assert!(used(&build, "bytes of bank 0") < 6000);
}

#[test]
fn the_built_in_game_leaves_room_in_ram() {
    let build = pack::build(folder("content/built-in")).unwrap();
    assert!(8192 - used(&build, "bytes of work RAM") >= 1000);
    assert!(127 - used(&build, "bytes of high RAM") >= 40);
}

#[test]
fn a_feature_is_in_the_rom_only_if_a_level_has_it() {
    let room = || Map::floor(20, 18).put("hero", 20, 136);
    let with_actors = |map: &Map| {
        World::new(map, "")
            .file("own.asm", " ret")
            .with("actors.own", [8, 8], "behaviour = 'own.asm'")
            .with("actors.lift", [16, 8], "behaviour = 'platform'")
            .with("actors.gun", [8, 8], "behaviour = 'shooter'")
            .with("actors.giant", [40, 40], "")
    };
    let bare = with_actors(&room()).build().unwrap();
    for (label, map) in [
        ("Climb", room().draw(9, 15, &["=", "="])),
        ("CreepAcross", room().draw(9, 16, &["<>"])),
        ("ClearNextBlock", room().draw(9, 16, &["%"])),
        ("UnlockCell", room().draw(9, 16, &["&"])),
        ("RunTriggers", room().put("checkpoint", 90, 136)),
        ("RunOwn", room().put("own", 90, 136)),
        ("BoardPlatform", room().put("lift", 90, 100)),
        ("RequestSpawn", room().put("gun", 90, 136)),
        ("FileLargeSleeper", room().put("giant", 90, 136)),
    ] {
        let build = with_actors(&map).build().unwrap();
        assert!(build.symbols.get(label).is_some(), "{label} is missing");
        assert!(bare.symbols.get(label).is_none(), "{label} is there unused");
        assert!(used(&build, "bytes of bank 0") > used(&bare, "bytes of bank 0"));
    }
}
