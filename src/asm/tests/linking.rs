//! Where sections go, and what the linker reports.

use super::build;
use crate::asm::{ErrorKind, Region, Symbol};

/// A source with a section for each of `(options, size)`, named by its index.
fn sections(list: &[(&str, usize)]) -> String {
    let section = |(index, (options, size))| format!("SECTION \"{index}\", {options}\nds {size}\n");
    list.iter().copied().enumerate().map(section).collect()
}

fn places(list: &[(&str, usize)]) -> Vec<(u16, u16)> {
    let placed = build(&sections(list)).unwrap().sections;
    placed.iter().map(|at| (at.bank, at.address)).collect()
}

#[test]
fn fixed_then_aligned_then_large_sections_take_the_first_room() {
    let list = [
        ("ROM0", 2),
        ("ROM0", 2),
        ("ROM0", 9),
        ("ROM0, ALIGN[4, 1]", 1),
        ("ROM0[1]", 5),
    ];
    assert_eq!(places(&list), [(0, 18), (0, 15), (0, 6), (0, 17), (0, 1)]);
}

#[test]
fn floating_sections_spill_into_the_next_bank() {
    let list = [
        ("ROMX", 0x3000),
        ("ROMX", 0x1000),
        ("ROMX, BANK[1]", 0x2000),
    ];
    assert_eq!(places(&list), [(2, 0x4000), (1, 0x6000), (1, 0x4000)]);
}

#[test]
fn the_rom_is_padded_with_ff_to_a_power_of_two() {
    for (options, banks) in [("ROM0", 2), ("ROMX, BANK[2]", 4), ("ROMX, BANK[511]", 512)] {
        let rom = build(&sections(&[(options, 1)])).unwrap().rom;
        assert_eq!(rom.len(), banks * 0x4000);
        assert_eq!(rom.iter().filter(|&&byte| byte != 0xFF).count(), 1);
    }
}

#[test]
fn a_section_that_does_not_fit_says_where_and_by_how_much() {
    let cases: [(&[_], _, _); 5] = [
        (&[("ROMX", 0x4005)], Region::Romx, 5),
        (&[("HRAM[$FFFE]", 3)], Region::Hram, 2),
        (
            &[("WRAM0", 0x1000), ("WRAM0", 0x1800), ("WRAM0", 4)],
            Region::Wram0,
            0x804,
        ),
        (
            &[("ROM0", 0x3F00), ("ROM0[$100]", 0x50)],
            Region::Rom0,
            0x50,
        ),
        (
            &[
                ("ROMX, BANK[3]", 9),
                ("ROMX, BANK[3]", 0x3FFF),
                ("ROMX", 50),
            ],
            Region::Romx,
            8,
        ),
    ];
    for (list, region, over) in cases {
        let errors = build(&sections(list)).unwrap_err();
        let section = "0".to_owned();
        assert_eq!(
            errors[0].kind,
            ErrorKind::DoesNotFit {
                section,
                region,
                over
            }
        );
        assert_eq!((errors.len(), errors[0].line), (1, 1));
    }
}

#[test]
fn overlapping_sections_are_both_named() {
    let errors = build(&sections(&[("ROM0[4]", 2), ("ROM0[0]", 5)])).unwrap_err();
    assert_eq!(
        errors[0].to_string(),
        r#"main.asm:1: section "0" overlaps "1""#
    );
}

#[test]
fn loaded_code_lies_in_rom_and_has_its_labels_in_ram() {
    let source = "SECTION \"Rom\", ROMX, BANK[2]\nSource:\nLOAD \"Ram\", HRAM\nhCode: nop\n\
                  .spin jr .spin\njp .spin\nENDL\n.end\n:";
    let linked = build(source).unwrap();
    assert_eq!(
        linked.rom[0x8000..0x8006],
        [0, 0x18, 0xFE, 0xC3, 0x81, 0xFF]
    );
    let end = Symbol {
        bank: 2,
        address: 0x4006,
    };
    assert_eq!(linked.symbols.get("Source.end"), Some(end));
    assert_eq!(
        linked.symbols.to_sym(),
        "00:ff80 hCode\n00:ff81 hCode.spin\n02:4000 Source\n02:4006 Source.end\n"
    );
}

#[test]
fn a_generated_program_loses_the_sections_that_nothing_names() {
    let source = r#"
SECTION "Start", ROM0[0]
	call Used
SECTION "Used", ROM0
Used:
	ld a, [wUsed]
SECTION "Unused", ROM0
Unused:
	ld a, [wUnused]
	ASSERT Unused == 1
SECTION "Used RAM", WRAM0
wUsed: ds 1
SECTION "Unused RAM", WRAM0
wUnused: ds 9
"#;
    let unlinked = crate::asm::Unlinked::assemble("main.asm", &super::one_file(source)).unwrap();
    let names: Vec<&str> = unlinked.sections().map(|(name, ..)| name).collect();
    assert_eq!(names, ["Start", "Used", "Used RAM"]);
    let linked = unlinked.place().unwrap().link().unwrap();
    assert_eq!(linked.rom[..7], [0xCD, 3, 0, 0xFA, 0, 0xC0, 0xFF]);
    assert_eq!(linked.symbols.get("Unused"), None);
}
