//! What the PPU draws, and how long it takes.

use super::{running, set};
use crate::machine::{Machine, WIDTH};

/// Returns a machine about to run `code`, in which tile `n` is all colour `n`, for 1 to 3.
fn scene(code: &[u8], pokes: &[(u16, u8)]) -> Machine {
    let mut machine = running(code);
    for offset in 0..64 {
        let planes = offset / 16;
        machine.poke(
            0x8000 + offset,
            if planes >> (offset & 1) & 1 == 0 {
                0
            } else {
                0xFF
            },
        );
    }
    let palettes = [(0xFF47, 0xE4), (0xFF48, 0xE4), (0xFF49, 0x1B)];
    for &(address, value) in palettes.iter().chain(pokes) {
        machine.poke(address, value);
    }
    machine
}

fn place_objects(machine: &mut Machine, objects: &[[u8; 4]]) {
    for (address, &byte) in (0xFE00..).zip(objects.as_flattened()) {
        machine.poke(address, byte);
    }
    machine.poke(0xFF40, 0x93);
}

/// Returns the start of a row of the next frame, a digit for each pixel.
fn row(machine: &Machine, y: usize, length: usize) -> String {
    let mut machine = machine.clone();
    machine.run_frame();
    machine.frame()[y * WIDTH..][..length]
        .iter()
        .map(u8::to_string)
        .collect()
}

#[test]
fn the_background_scrolls_and_wraps() {
    let machine = scene(
        &[],
        &[
            (0x9BFF, 1),
            (0x9BE0, 2),
            (0x9800, 3),
            (0xFF42, 255),
            (0xFF43, 253),
        ],
    );
    assert_eq!(row(&machine, 0, 12), "111222222220");
    assert_eq!(row(&machine, 1, 12), "000333333330");
}

#[test]
fn the_window_covers_the_background_from_its_corner() {
    let pokes = [
        (0x9800, 1),
        (0x9C00, 2),
        (0xFF4A, 2),
        (0xFF4B, 10),
        (0xFF40, 0xF1),
    ];
    let machine = scene(&[], &pokes);
    assert_eq!(row(&machine, 1, 12), "111111110000");
    assert_eq!(row(&machine, 2, 12), "111222222220");
}

#[test]
fn the_leftmost_object_wins_even_when_the_background_hides_it() {
    let mut machine = scene(&[], &[(0x9800, 1)]);
    place_objects(
        &mut machine,
        &[[16, 14, 3, 0], [16, 10, 2, 0x80], [16, 24, 1, 0x10]],
    );
    assert_eq!(row(&machine, 0, 25), "1111111122333300222222220");
}

#[test]
fn only_ten_objects_show_on_a_line() {
    let mut machine = scene(&[], &[]);
    let objects: Vec<_> = (1..=12).map(|place| [16, 8 * place, 3, 0]).collect();
    place_objects(&mut machine, &objects);
    assert_eq!(row(&machine, 0, 96), "3".repeat(80) + &"0".repeat(16));
}

#[test]
fn objects_lengthen_mode_3() {
    for (xs, cycles) in [
        (&[][..], 43),
        (&[0], 45),
        (&[8, 8], 47),
        (&[13; 10], 58),
        (&[168], 43),
    ] {
        let mut machine = scene(&[0; 400], &[]);
        place_objects(
            &mut machine,
            &xs.iter().map(|&x| [16, x, 0, 0]).collect::<Vec<_>>(),
        );
        machine.step_until(|machine| machine.peek(0xFF41) & 3 == 3);
        assert_eq!(
            machine.step_until(|machine| machine.peek(0xFF41) & 3 == 0),
            cycles,
            "{xs:?}"
        );
    }
}

#[test]
fn a_palette_written_during_a_line_changes_it_from_there_on() {
    let machine = scene(&[&[0; 33][..], &set(0x47, 1), &set(0x47, 2)].concat(), &[]);
    assert_eq!(row(&machine, 0, 32), "00000000011111111111111111111322");
}

#[test]
fn the_first_frame_after_the_lcd_is_turned_on_is_blank() {
    let mut machine = scene(&[set(0x40, 0x11), set(0x40, 0x91)].concat(), &[(0x9800, 3)]);
    assert_eq!(row(&machine, 0, 1), "0");
    machine.run_frame();
    assert_eq!(row(&machine, 0, 1), "3");
}
