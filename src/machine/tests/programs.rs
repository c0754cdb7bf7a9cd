//! Seeded random programs, for the tests that need many different machines.

use super::{rom_with, set};
use crate::machine::scramble::Random;
use crate::machine::{Machine, Model};

/// Returns the seeds that each test tries. `TOEHOLD_SEEDS` asks for a longer run.
pub(super) fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TOEHOLD_SEEDS").map_or(150, |count| count.parse().unwrap())
}

/// This arms KEY1, selects no buttons, and stops.
const SWITCH_SPEED: [u8; 10] = [0x3E, 0x31, 0xE0, 0x4D, 0xE0, 0x00, 0x10, 0x00, 0x00, 0x00];

/// Writes programs that use the hardware at random times, and keep what they read in work RAM.
struct Writer {
    random: Random,
    code: Vec<u8>,
    is_colour: bool,
}

impl Writer {
    fn pick(&mut self, choices: &[u8]) -> u8 {
        choices[self.random.below(choices.len())]
    }

    fn register(&mut self) -> u8 {
        match self.random.below(if self.is_colour { 13 } else { 9 }) {
            9.. => self.pick(&[
                0x4D, 0x4F, 0x51, 0x52, 0x53, 0x54, 0x55, 0x55, 0x68, 0x69, 0x69, 0x6A, 0x6B, 0x70,
                0x76, 0x77,
            ]),
            0 => self.pick(&[0x00, 0x01, 0x02, 0x04, 0x05, 0x06, 0x07, 0x0F]),
            1 | 2 => 0x10 + self.random.below(0x30) as u8,
            _ => self.pick(&[
                0x40, 0x41, 0x42, 0x43, 0x44, 0x45, 0x47, 0x48, 0x49, 0x4A, 0x4B,
            ]),
        }
    }

    fn write_register(&mut self, register: u8) {
        let any = self.random.byte();
        let value = match register {
            0x26 if any > 16 => 0x80,
            0x40 => any | 0x80,
            0x45 => self.pick(&[0, 143, 144, 153, any, any / 2]),
            0x4A => self.pick(&[0, any / 4, any]),
            0x4B => self.pick(&[0, 7, 165, 166, any % 16, any, any]),
            0x55 => self.pick(&[any, any | 0x80, any & 0x87]),
            0xFF => any | 1,
            _ => any,
        };
        self.code.extend(set(register, value));
    }

    /// Writes a loop that waits, in one of the ways that games do.
    fn wait(&mut self) {
        let (any, line) = (self.random.byte(), self.random.below(153) as u8);
        let (jump, counter) = (
            self.pick(&[0x20, 0x28]),
            self.pick(&[0x04, 0x05, 0x0F, 0x41]),
        );
        let body = match self.random.below(9) {
            0 => vec![0xF0, 0x44, 0xFE, line, 0x38],
            1 => vec![0xF0, 0x44, 0xFE, line, 0x20],
            2 | 3 => vec![0xF0, 0x41, 0xE6, self.pick(&[1, 2, 3]), jump],
            4 => vec![0xF0, counter, 0xAA, 0x57, 0x28],
            5 => vec![0xFA, 0xFF, 0xDF, 0xAA, 0x57, 0x20],
            6 => {
                // This loop lasts until a handler counts up the byte at $FF90.
                self.code.extend([0xFB, 0xF0, 0x90, 0x57]);
                vec![0xF0, 0x90, 0xBA, 0x28]
            }
            _ => {
                self.code.extend([0x3E, any]);
                vec![0x3D, 0x20]
            }
        };
        let back = !(body.len() as u8);
        self.code.extend(body.into_iter().chain([back]));
    }

    fn action(&mut self, pace: usize) {
        let (any, register) = (self.random.byte(), self.register());
        let page = self.pick(&[0x80, 0x90, 0x98, 0x9C, 0xFE, 0xFE]);
        let code: &[u8] = match self.random.below(40 + pace) {
            0..12 => return self.write_register(register),
            12 => return self.write_register(0xFF),
            13..18 => &[0xF0, register, 0x22, 0xCB, 0xA4],
            18..22 => &[0xF0, 0x41, 0x22, 0xF0, 0x0F, 0x22, 0xCB, 0xA4],
            22..25 => &[0xEA, any, page],
            25..28 => &[0xFA, any, page, 0x22, 0xCB, 0xA4],
            28..34 => &[0; 7][..usize::from(any % 8)],
            34 => &[0xFB],
            35 => &[0xF3],
            36 if any < 64 => &[0xFB, 0x76, 0x00],
            36 if any < 96 => &[0x76, 0x00],
            37 if any < 128 => &[0xF3, 0x3E, page & 0xDF, 0xCD, 0x80, 0xFF],
            39 if any < 8 && self.is_colour => &SWITCH_SPEED,
            38 if any < 8 => &[set(0x40, any), set(0x40, 0x80 | (any * 15))].concat(),
            _ => return self.wait(),
        };
        self.code.extend(code);
    }
}

pub(super) fn random_program(seed: u64) -> Machine {
    program_for(Model::Dmg, 0, seed)
}

/// One in four finds its Color locked, and half of the others start at double speed.
pub(super) fn colour_program(seed: u64) -> Machine {
    program_for(
        Model::Cgb,
        if seed.is_multiple_of(4) { 0 } else { 0x80 },
        seed,
    )
}

fn program_for(model: Model, colour_flag: u8, seed: u64) -> Machine {
    let mut writer = Writer {
        random: Random(seed),
        code: vec![0x21, 0x00, 0xC0],
        is_colour: colour_flag != 0,
    };
    for register in [
        0x40, 0x41, 0x43, 0x45, 0x47, 0x48, 0x49, 0x4A, 0x4B, 0x07, 0xFF,
    ] {
        writer.write_register(register);
    }
    (0x10..0x26).for_each(|register| writer.write_register(register));
    for first in [0x10, 0x15, 0x1A, 0x1F] {
        let high = writer.random.byte() | 0x80;
        writer.code.extend(set(first + 4, high));
    }
    let pace = [0, 4, 40][writer.random.below(3)];
    while writer.code.len() < 3000 {
        writer.action(pace);
    }
    writer.code.extend([0xC3, 0x53, 0x01]);
    let mut rom = rom_with(&writer.code);
    // Each handler adds the time to e and counts itself at $FF90.
    let handler = [
        0xF5, 0xF0, 0x05, 0x83, 0x07, 0x5F, 0xF0, 0x90, 0x3C, 0xE0, 0x90, 0xF1, 0xD9,
    ];
    rom[0x68..][..handler.len()].copy_from_slice(&handler);
    rom[0x143] = colour_flag;
    let mut machine = Machine::of_model(model, &rom).unwrap();
    if writer.is_colour {
        for (address, value) in [(0xFF4F, 1), (0xFF70, 2), (0xFF68, 0x80), (0xFF6A, 0x80)] {
            machine.poke(address, value);
        }
        machine.scramble_ram(!seed);
        for address in [0xFF69, 0xFF6B].repeat(64) {
            machine.poke(address, writer.random.byte());
        }
        machine.poke(0xFF4F, 0);
        if seed % 2 == 1 {
            machine.board.switch_speed();
            machine.board.frame_start = machine.board.dot();
        }
    }
    machine.scramble_ram(seed);
    let start_dma = [0xE0, 0x46, 0x3E, 40, 0x3D, 0x20, 0xFD, 0xC9];
    for (address, byte) in (0xFF80..).zip(start_dma) {
        machine.poke(address, byte);
    }
    // Crowd the objects into a band, so that some lines have more than ten.
    let band = 16 + writer.random.below(160);
    for address in (0xFE00..0xFEA0).step_by(4) {
        machine.poke(address, writer.random.below(band) as u8);
        machine.poke(address + 1, writer.random.below(176) as u8);
    }
    machine
}

/// Returns a machine whose ROM is noise under a valid header. Most seeds leave out the opcodes that
/// would soon end the run.
pub(super) fn noise(seed: u64) -> Machine {
    let mut random = Random(seed);
    let ending = [
        0x10, 0x76, 0xD3, 0xDB, 0xDD, 0xE3, 0xE4, 0xEB, 0xEC, 0xED, 0xF4, 0xFC, 0xFD,
    ];
    let mut rom: Vec<_> = (0..0x8000 + random.below(0x10000))
        .map(|_| random.byte())
        .collect();
    if !seed.is_multiple_of(8) {
        for byte in rom.iter_mut().filter(|byte| ending.contains(byte)) {
            *byte = 0xE0;
        }
    }
    let kind = [0x00, 0x03, 0x09, 0x1B, 0x1E, 0x06, 0x10][random.below(7)];
    rom[0x143] = if seed % 4 == 2 { 0x80 } else { 0 };
    rom[0x147..0x14A].copy_from_slice(&[kind, 0, random.below(6) as u8]);
    Machine::new(rom).unwrap()
}

#[test]
fn most_random_programs_make_sound() {
    let sounds = |&seed: &u64| {
        let mut machine = random_program(seed);
        machine.run_frame();
        machine.run_frame();
        let loud_changes = machine
            .samples()
            .windows(3)
            .filter(|w| w[0].abs_diff(w[2]) > 200);
        loud_changes.count() > 4
    };
    let count = (0..40).filter(sounds).count();
    assert!(count > 30, "{count}");
}
