//! What only a Color does. The other tests compare its shortcuts with reference mode.

use super::{rom_with, set};
use crate::machine::ppu::Ppu;
use crate::machine::{CYCLES_PER_FRAME, Machine, Model, WIDTH};

fn color(code: &[u8]) -> Machine {
    let mut rom = rom_with(code);
    rom[0x143] = 0xC0;
    Machine::new(rom).unwrap()
}

fn write(machine: &mut Machine, start: u16, bytes: &[u8]) {
    (start..)
        .zip(bytes)
        .for_each(|(address, &byte)| machine.poke(address, byte));
}

#[test]
fn double_speed_doubles_a_frames_cycles_but_not_its_sound() {
    let mut machine = color(&[&set(0x00, 0x30)[..], &set(0x4D, 1), &[0x10, 0x00]].concat());
    (0..3).for_each(|_| machine.run_frame());
    let start = machine.cycles();
    let samples: usize = (0..64)
        .map(|_| {
            machine.run_frame();
            machine.samples().len() / 2
        })
        .sum();
    assert_eq!(
        (machine.peek(0xFF4D), samples),
        (0xFE, 2 * CYCLES_PER_FRAME as usize)
    );
    assert_eq!(machine.cycles() - start, 128 * u64::from(CYCLES_PER_FRAME));
}

#[test]
fn work_ram_has_seven_banks_at_d000_and_in_its_echo_unless_the_color_is_locked() {
    let read_back = |mut machine: Machine| {
        for bank in 0..8 {
            machine.poke(0xFF70, bank);
            machine.poke(0xD123, bank);
        }
        [0, 1, 2, 7].map(|bank| {
            machine.poke(0xFF70, bank);
            machine.peek(0xF123)
        })
    };
    assert_eq!(read_back(color(&[])), [1, 1, 2, 7]);
    assert_eq!(
        read_back(Machine::of_model(Model::Cgb, &rom_with(&[])).unwrap()),
        [7; 4]
    );
}

#[test]
fn dma_moves_a_block_in_each_hblank_or_all_at_once() {
    let mut machine = color(&[]);
    machine.step_until(|it| it.peek(0xFF44) == 10 && it.peek(0xFF41) & 3 == 3);
    write(&mut machine, 0xC000, &[7; 0x60]);
    write(&mut machine, 0xFF4F, &[1, 0, 0xC0, 0x00, 0x90, 0x00, 0x82]);
    let moved = |it: &Machine| (0x9000..0x9100).filter(|&at| it.peek(at) == 7).count();
    for (line, bytes, status) in [(11, 16, 1), (12, 32, 0), (14, 48, 0xFF)] {
        machine.step_until(|it| it.peek(0xFF44) == line);
        assert_eq!((moved(&machine), machine.peek(0xFF55)), (bytes, status));
    }
    machine.poke(0xFF55, 2);
    assert_eq!(machine.step_until(|it| it.peek(0xFF55) == 0xFF), 3 * 8 + 1);
    assert_eq!(moved(&machine), 0x60);
    machine.poke(0xFF4F, 0);
    assert_eq!(moved(&machine), 0);
}

/// Returns a Color in VBlank, on which each colour is its own number among the 64.
fn with_numbered_colours() -> Machine {
    let mut machine = color(&[]);
    machine.run_frame();
    for (register, first) in [(0xFF68, 0), (0xFF6A, 32)] {
        machine.poke(register, 0x80);
        (first..first + 32)
            .flat_map(|it| [it, 0])
            .for_each(|byte| machine.poke(register + 1, byte));
    }
    machine
}

#[test]
fn further_objects_are_drawn_as_those_in_oam_are_and_past_ten_on_a_line() {
    let mut machine = with_numbered_colours();
    for bank in [0, 1] {
        machine.poke(0xFF4F, bank);
        let rows: Vec<_> = (0..32_u8)
            .map(|at| at.wrapping_mul(37 + 50 * bank))
            .collect();
        write(&mut machine, 0x8020, &rows);
    }
    machine.poke(0xFF40, 0x97);
    let flagged = [
        [16, 24, 2, 0x01],
        [18, 20, 2, 0x2A],
        [9, 3, 3, 0x4F],
        [150, 165, 2, 0x64],
    ];
    let crowd = (1..=12).map(|place| [60, 8 * place, 2, 0]);
    let objects: Vec<_> = flagged.into_iter().chain(crowd).collect();
    let mut hardware = machine.clone();
    write(&mut hardware, 0xFE00, objects.as_flattened());
    hardware.run_frame();
    write(&mut machine, 0xFE00, &objects[0]);
    machine.run_frame();
    let mut picture = *machine.colour_frame().unwrap();
    machine.draw_every_object(&objects[1..], &mut picture);

    let mut expected = *hardware.colour_frame().unwrap();
    assert!(picture != expected);
    for row in expected.chunks_mut(WIDTH).skip(44).take(16) {
        row.copy_within(..16, 80);
    }
    assert!(picture == expected);
}

#[test]
fn attributes_choose_palette_bank_flip_and_priority_and_the_first_object_is_on_top() {
    let mut machine = with_numbered_colours();
    write(&mut machine, 0x8010, &[0xFF; 2]);
    machine.poke(0xFF4F, 1);
    write(&mut machine, 0x8000, &[0xC0, 0x00]);
    write(&mut machine, 0x9800, &[0x09, 0x2A, 0x8B]);
    write(&mut machine, 0xFE00, &[16, 28, 1, 1, 16, 24, 1, 2]);
    machine.poke(0xFF40, 0x93);
    machine.run_frame();
    let expected = [
        [5, 5, 4, 4, 4, 4, 4, 4],
        [8, 8, 8, 8, 8, 8, 9, 9],
        [13, 13, 43, 43, 39, 39, 39, 39],
        [39, 39, 39, 39, 0, 0, 0, 0],
    ];
    let frame = machine.colour_frame().unwrap();
    assert_eq!(&frame[..32], expected.as_flattened());
    assert_eq!(
        frame[WIDTH..][..24],
        *[[4; 8], [8; 8], [12; 8]].as_flattened()
    );
}

#[test]
fn the_boot_rom_ends_in_vblank_and_later_if_it_locks_the_color() {
    let locked = Machine::of_model(Model::Cgb, &rom_with(&[])).unwrap();
    let place = |machine: &Machine| [0xFF44, 0xFF41, 0xFF04].map(|at| machine.peek(at));
    assert_eq!(place(&color(&[])), [144, 0x81, 0x1E]);
    assert_eq!(place(&locked), [148, 0x81, 0x26]);
}

/// Returns each run of values that `read` gives over two frames, with its length in dots.
fn runs(machine: &Machine, read: impl Fn(&Ppu, u64) -> u8) -> Vec<(u8, usize)> {
    let (mut ppu, start) = (machine.board.ppu.clone(), machine.board.dot());
    let values: Vec<_> = (start..start + 8 * u64::from(CYCLES_PER_FRAME))
        .map(|dot| {
            ppu.catch_up(dot);
            read(&ppu, dot)
        })
        .collect();
    let runs = values.chunk_by(u8::eq);
    runs.map(|run| (run[0], run.len())).collect()
}

#[test]
fn the_last_line_shows_in_ly_for_longer_and_mode_2_follows_mode_1_at_once() {
    let machine = color(&[]);
    assert_eq!(runs(&machine, |ppu, _| ppu.read(0xFF44))[9], (153, 5));
    let modes = runs(&machine, |ppu, _| ppu.read(0xFF41) & 3);
    assert_eq!(modes[1..4], [(2, 80), (3, 172), (0, 204)]);
}

#[test]
fn the_palettes_are_held_past_mode_3_which_is_a_dot_longer_at_double_speed() {
    let mut machine = with_numbered_colours();
    for (drawing, held) in [(172, 174), (173, 172)] {
        assert_eq!(
            runs(&machine, |ppu, _| ppu.read(0xFF41) & 3)[2],
            (3, drawing)
        );
        assert_eq!(
            runs(&machine, |ppu, dot| ppu.read_colour(0xFF69, dot))[1],
            (0xFF, held)
        );
        machine.board.switch_speed();
    }
}

#[test]
fn an_interrupt_ends_the_pause_after_a_switch_of_speed() {
    let pause = |enabled| {
        let setup = [
            set(0x0F, 0),
            set(0xFF, enabled),
            set(0x07, 5),
            set(0x00, 0x30),
            set(0x4D, 1),
        ];
        let mut machine = color(&[setup.as_flattened(), &[0x10, 0x00, 0x04]].concat());
        machine.step_until(|it| it.registers().b == 1) / 1024
    };
    assert_eq!([pause(0), pause(4)], [32, 1]);
}

/// Starts a channel from its first register on, and returns what `read` gives in each M-cycle after.
fn listen(first: u16, registers: [u8; 5], read: u16, cycles: usize) -> Vec<u8> {
    let mut machine = color(&[]);
    machine.discard_output();
    write(&mut machine, first, &registers);
    let each = |_| {
        machine.board.now += 1;
        (machine.board.apu).catch_up(machine.board.now, machine.board.divider);
        machine.peek(read)
    };
    (0..cycles).map(each).collect()
}

#[test]
fn the_fastest_noise_can_be_read_bit_by_bit() {
    let heard = listen(0xFF1F, [0, 0, 0x10, 0x08, 0x80], 0xFF77, 600);
    let bits: Vec<_> = heard[20..].iter().step_by(2).map(|pcm| pcm >> 4).collect();
    // Each bit of the short register is the inverse of the sum of those six and seven before it.
    assert!(bits.windows(8).all(|it| it[7] == 1 ^ it[0] ^ it[1]));
    assert_eq!(bits[..127].iter().sum::<u8>(), 63);
}

#[test]
fn an_envelope_moves_64_times_a_second_and_stays_at_its_end() {
    let heard = listen(0xFF15, [0, 0x80, 0xC9, 0xFF, 0x87], 0xFF76, 6 << 14);
    let peaks: Vec<_> = heard
        .chunks(8)
        .map(|wave| wave.iter().max().unwrap() >> 4)
        .collect();
    let steps: Vec<_> = peaks
        .chunk_by(u8::eq)
        .map(|run| (run[0], run.len() * 8))
        .collect();
    assert_eq!(
        steps[steps.len() - 3..][..2],
        [(13, 1 << 14), (14, 1 << 14)]
    );
    assert_eq!(peaks.last(), Some(&15));
}

#[test]
fn the_sweep_takes_a_cycle_for_each_bit_of_its_shift_to_overflow() {
    let cycles_on = |shift| {
        let status = listen(0xFF10, [shift, 0, 0xF0, 0xFF, 0x87], 0xFF26, 20);
        status.iter().filter(|&nr52| nr52 & 1 != 0).count()
    };
    assert_eq!([1, 2, 7].map(cycles_on), [2, 3, 8]);
}
