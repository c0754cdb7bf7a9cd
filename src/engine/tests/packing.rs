//! What the packer makes of a project.

use super::world::{Map, World, folder};
use crate::pack;

fn room() -> Map {
    Map::floor(20, 18).put("hero", 80, 136)
}

#[test]
fn the_header_is_that_of_a_real_cartridge() {
    let rom = World::new(&room(), "").build().unwrap().rom;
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
fn equal_chunks_are_stored_once() {
    let rom = World::new(&Map::floor(512, 512).put("hero", 80, 80), "")
        .build()
        .unwrap()
        .rom;
    assert!(rom.len() <= 0x10000);
}

#[test]
fn a_makers_text_never_becomes_assembly() {
    let map = room();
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
    // Sections are dropped only from a game that is packed, so both keep them all here.
    let files = pack::sources_of(&folder("content/built-in"));
    let ours = crate::asm::assemble(crate::engine::ENTRY, &files).unwrap();
    assert!(ours.rom == crate::asm::rgbds::build(crate::engine::ENTRY, &files));
}

#[test]
fn a_constant_that_a_kind_is_not_given_is_an_error() {
    let map = room().put("one", 20, 136).put("two", 140, 136);
    let world = World::new(&map, "")
        .with("actors.one", [8, 8], "")
        .with("actors.two", [8, 9], "");
    let mut files = pack::sources_of(&world.project().unwrap());
    let levels = files.get_mut("game/levels.inc").unwrap();
    let text = String::from_utf8(levels.to_vec()).unwrap();
    // The first kind keeps its height, and the second loses its own.
    *levels = text.replace("DEF KIND_H EQU 9\n", "").into_bytes().into();
    let errors = crate::asm::Unlinked::assemble(crate::engine::ENTRY, &files).err();
    assert!(errors.unwrap()[0].message.contains("KIND_H"));
}
