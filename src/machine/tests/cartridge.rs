//! Headers, mappers and battery RAM.

use super::rom_with;
use crate::machine::{Machine, Model, Registers};

/// A cartridge whose every bank ends with its own number.
fn image(kind: u8, rom_size: u8, ram_size: u8) -> Vec<u8> {
    let mut rom = rom_with(&[]);
    rom[0x147..0x14A].copy_from_slice(&[kind, rom_size, ram_size]);
    rom.resize(0x8000 << rom_size, 0);
    for (number, bank) in rom.chunks_mut(0x4000).enumerate() {
        bank[0x3FFE..].copy_from_slice(&(number as u16).to_le_bytes());
    }
    rom
}

fn banks_in_view(machine: &Machine) -> [u16; 2] {
    [0x3FFE, 0x7FFE].map(|at| u16::from_le_bytes([machine.peek(at), machine.peek(at + 1)]))
}

#[test]
fn a_rom_that_cannot_run_is_refused_with_the_cause() {
    let patched = |at: usize, value| {
        let mut rom = image(0, 0, 0);
        rom[at] = value;
        rom
    };
    let cases = [
        (Vec::new(), "cut short"),
        (vec![0; 9 << 20], "8 MiB"),
        (patched(0x147, 0x22), "MBC7"),
        (patched(0x147, 0x77), "cartridge type $77"),
        (patched(0x143, 0xC0), "colour-only"),
    ];
    for (rom, cause) in cases {
        let message = Machine::of_model(Model::Dmg, &rom)
            .err()
            .unwrap()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_files_size_counts_whatever_the_header_says() {
    for code in [0, 1, 3, 8, 9, 0x52, 0xFF] {
        let mut rom = image(0x19, 2, 0);
        rom[0x148] = code;
        let mut machine = Machine::new(rom).unwrap();
        for (selected, bank) in [(7, 7), (9, 1)] {
            machine.poke(0x2000, selected);
            assert_eq!(banks_in_view(&machine), [0, bank], "size code {code}");
        }
    }
}

#[test]
fn a_file_that_ends_within_a_bank_is_padded() {
    for (length, banks) in [
        (0x150, [0xFFFF; 2]),
        (0x4000, [0, 0xFFFF]),
        (0x8001, [0, 1]),
    ] {
        let machine = Machine::new(image(0x19, 2, 0)[..length].to_vec()).unwrap();
        assert_eq!(banks_in_view(&machine), banks);
    }
}

#[test]
fn an_unknown_size_of_ram_is_one_bank() {
    let machine = Machine::new(image(0x1B, 0, 0x40)).unwrap();
    assert_eq!(machine.save_ram().len(), 0x2000);
}

#[test]
fn mbc1_skips_bank_zero_and_can_move_the_low_bank() {
    let mut machine = Machine::new(image(1, 6, 0)).unwrap();
    let writes = [
        (0x2000, 5, [0, 5]),
        (0x2000, 0x20, [0, 1]),
        (0x4000, 2, [0, 65]),
        (0x6000, 1, [64, 65]),
    ];
    for (address, value, banks) in writes {
        machine.poke(address, value);
        assert_eq!(banks_in_view(&machine), banks);
    }
}

#[test]
fn mbc5_reaches_every_bank_of_32_and_64_mbit_and_wraps_past_the_last() {
    for (size, banks) in [(7, 256), (8, 512)] {
        let mut machine = Machine::new(image(0x19, size, 0)).unwrap();
        for bank in 0..512_u16 {
            // ld [$2000], a and ld [$3000], a, and a load of the bank's number into de.
            let [low, high] = bank.to_le_bytes();
            let select = [
                0x3E,
                low,
                0xEA,
                0x00,
                0x20,
                0x3E,
                high | 0xFE,
                0xEA,
                0x00,
                0x30,
            ];
            let load = [0x21, 0xFE, 0x7F, 0x5E, 0x23, 0x56, 0x76];
            for (address, &byte) in (0xC000..).zip(select.iter().chain(&load)) {
                machine.poke(address, byte);
            }
            machine.set_registers(Registers {
                pc: 0xC000,
                ..Registers::default()
            });
            machine.run_frame();
            let (end, bank) = (machine.registers(), bank % banks);
            assert_eq!(u16::from_le_bytes([end.e, end.d]), bank);
            assert_eq!(
                (banks_in_view(&machine), machine.rom_bank()),
                ([0, bank], bank)
            );
        }
    }
}

#[test]
fn battery_ram_is_banked_guarded_and_kept_through_a_reset() {
    let rom = image(0x1B, 1, 3);
    let mut machine = Machine::new(rom.clone()).unwrap();
    machine.save_ram_mut().fill(0);
    for (address, value) in [
        (0xA000, 9),
        (0x0000, 0x0A),
        (0x4000, 2),
        (0xA001, 7),
        (0xC000, 1),
    ] {
        machine.poke(address, value);
    }
    let place = machine.save_ram().as_ptr();
    machine.reset();
    let save = machine.save_ram();
    assert_eq!((save.as_ptr(), save.len()), (place, 0x8000));
    assert_eq!((save[0], save[0x4001]), (0, 7));
    assert_eq!((machine.peek(0xA001), machine.work_ram_mut()[0]), (0xFF, 0));
    assert_eq!(machine.rom(), rom);
}

#[test]
fn ram_without_a_battery_is_not_a_save() {
    assert!(
        Machine::new(image(0x1A, 0, 2))
            .unwrap()
            .save_ram()
            .is_empty()
    );
}

#[test]
fn another_rom_leaves_every_ram_in_place_and_keeps_a_save_of_the_same_size() {
    let places = |machine: &mut Machine| {
        let (work, high) = (
            machine.work_ram_mut().as_ptr(),
            machine.high_ram_mut().as_ptr(),
        );
        [work, high, machine.save_ram().as_ptr()]
    };
    let mut machine = Machine::new(image(0x1B, 0, 2)).unwrap();
    let before = places(&mut machine);
    machine.save_ram_mut()[5] = 7;
    machine.run_frame();
    let state = machine.state();
    assert!(machine.insert(&[0; 100]).is_err() && machine.state() == state);
    for (rom, kept) in [
        (image(0x1B, 8, 2), 7),
        (image(0x03, 1, 2), 7),
        (image(0x1B, 8, 4), 0xFF),
    ] {
        machine.insert(&rom).unwrap();
        assert_eq!((machine.save_ram()[5], machine.cycles()), (kept, 0));
        machine.load_state(&machine.state()).unwrap();
        assert!(machine.rom() == rom && places(&mut machine) == before);
    }
}

#[test]
fn patches_change_the_banks_that_match_until_they_are_cleared() {
    let rom = image(0x19, 1, 0);
    let mut machine = Machine::new(rom.clone()).unwrap();
    let state = machine.state();
    machine.patch_rom(0x7FFE, 50, Some(2));
    machine.patch_rom(0x3FFE, 60, None);
    machine.patch_rom(0x3FFE, 70, None);
    machine.patch_rom(0xC000, 80, None);
    machine.reset();
    assert!(machine.state() == state);
    for (bank, seen) in [(1, 1), (2, 50), (3, 3)] {
        machine.poke(0x2000, bank);
        assert_eq!(banks_in_view(&machine), [70, seen]);
    }
    machine.clear_patches();
    assert!(machine.rom() == rom);
}

#[test]
fn an_mbc2_has_512_cells_of_four_bits_and_tells_its_registers_apart_by_one_address_bit() {
    let mut machine = Machine::new(image(0x06, 3, 0)).unwrap();
    for (address, value) in [(0x2000, 0x0A), (0x0100, 0x15), (0xA003, 0x26)] {
        machine.poke(address, value);
    }
    assert_eq!(
        (banks_in_view(&machine), machine.peek(0xB203)),
        ([0, 5], 0xF6)
    );
    assert_eq!(machine.save_ram().len(), 512);
}

/// Latches an MBC3's clock, and returns its seconds, minutes, hours, days and flags.
fn clock(machine: &mut Machine) -> [u8; 5] {
    machine.poke(0x0000, 0x0A);
    machine.poke(0x6000, 1);
    [8, 9, 10, 11, 12].map(|register| {
        machine.poke(0x4000, register);
        machine.peek(0xA000)
    })
}

#[test]
fn an_mbc3s_clock_counts_played_time_and_then_the_time_since_its_save() {
    const NOW: u64 = 1_800_000_000;
    let mut machine = Machine::new(image(0x10, 0, 2)).unwrap();
    machine.set_time(NOW);
    (0..125).for_each(|_| machine.run_frame());
    assert_eq!(clock(&mut machine), [2, 0, 0, 0, 0]);
    let words = [2_u32, 0, 0, 0, 0, 2, 0, 0, 0, 0, NOW as u32 + 2, 0].map(u32::to_le_bytes);
    assert_eq!(&machine.save_ram()[0x2000..], words.as_flattened());

    let mut later = Machine::new(image(0x10, 0, 2)).unwrap();
    later.save_ram_mut().copy_from_slice(machine.save_ram());
    later.set_time(NOW + 300 * 86_400 + 3_725);
    assert_eq!(clock(&mut later), [5, 2, 1, 44, 1]);
    later.set_time(NOW + 513 * 86_400);
    assert_eq!(clock(&mut later), [0, 0, 0, 1, 0x80]);
}
