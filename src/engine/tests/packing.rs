//! What the packer makes of a project, and what it refuses.

use super::world::{Map, World, folder, png};
use crate::pack;

fn with_tiles(count: usize) -> Map {
    let tile = |x, y| {
        if y == 17 {
            '#'
        } else {
            char::from_u32(64 + ((y * 20 + x) % (count - 1)) as u32).unwrap()
        }
    };
    Map::new(20, 18, tile).put("hero", 80, 136)
}

#[test]
fn the_header_is_that_of_a_real_cartridge() {
    let rom = World::new(&with_tiles(2), "").build().unwrap().rom;
    assert_eq!(&rom[0x134..0x139], b"TEST\0");
    assert_eq!(
        (rom[0x147], 0x8000 << rom[0x148], rom[0x149]),
        (0x1B, rom.len(), 2)
    );
    let sum = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    assert_eq!((sum(&rom[0x134..=0x14D]) + 25) % 256, 0);
    assert_eq!(
        (sum(&rom) - sum(&rom[0x14E..0x150])) as u16,
        u16::from_be_bytes([rom[0x14E], rom[0x14F]])
    );
}

#[test]
fn too_many_tiles_are_refused_with_the_level_and_the_excess() {
    let usage = World::new(&with_tiles(200), "").build().unwrap().usage;
    assert_eq!(
        usage[0].to_string(),
        "background tiles: 200 of 200 (one.tmx)"
    );
    let message = World::new(&with_tiles(203), "").refusal();
    assert!(
        message.contains("one.tmx") && message.contains("background tiles: 203, which is 3 over"),
        "{message}"
    );
}

#[test]
fn too_many_sprite_frames_are_refused() {
    let sheet = png(32 * 13, 32, |x, y| Some(if y == x / 32 { 3 } else { 1 }));
    let message = World::new(&with_tiles(2), "size = [32, 32]")
        .file("hero.png", sheet)
        .refusal();
    assert!(
        message.contains("sprite tiles") && message.contains("over the limit of 200"),
        "{message}"
    );
}

#[test]
fn equal_chunks_are_stored_once() {
    let rom = World::new(&Map::floor(512, 512).put("hero", 80, 80), "")
        .build()
        .unwrap()
        .rom;
    assert!(rom.len() <= 0x10000);
}

#[test]
fn a_makers_text_never_becomes_assembly() {
    let map = with_tiles(2);
    let name = "{two}' ; FAIL";
    let build = World::new(&map, "").level(name, &map).build().unwrap();
    assert_eq!(
        crate::engine::Layout::find(&build.rom).unwrap().levels(),
        ["one", name]
    );
}

#[test]
#[ignore = "needs RGBDS in $TOEHOLD_RGBDS"]
fn by_hand_rgbds_builds_the_engine_to_the_same_bytes() {
    for path in [
        "tests/samples/hero-only",
        "tests/samples/crowd",
        "content/built-in",
    ] {
        let files = pack::sources_of(&folder(path));
        let ours = crate::asm::assemble(crate::engine::ENTRY, &files)
            .unwrap()
            .rom;
        assert!(
            ours == crate::asm::rgbds::build(crate::engine::ENTRY, &files),
            "{path}"
        );
    }
}
