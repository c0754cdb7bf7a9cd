//! Seeded random programs: the shortcuts equal plain steps, and no ROM can panic or hang.

use super::{rom_with, running, set};
use crate::machine::faults::Random;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine, Registers};

/// How many programs each test tries. `TOEHOLD_SEEDS` asks for a longer run.
pub(super) fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("TOEHOLD_SEEDS").map_or(150, |count| count.parse().unwrap())
}

/// Writes programs that use the hardware at random times, and keep what they read in work RAM.
struct Writer {
    random: Random,
    code: Vec<u8>,
}

impl Writer {
    fn pick(&mut self, choices: &[u8]) -> u8 {
        choices[self.random.below(choices.len())]
    }

    fn register(&mut self) -> u8 {
        match self.random.below(9) {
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
            0xFF => any | 1,
            _ => any,
        };
        self.code.extend(set(register, value));
    }

    /// A loop that waits, in one of the ways that games do.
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
                // Until a handler counts up the byte at $FF90.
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
            38 if any < 8 => &[set(0x40, any), set(0x40, 0x80 | (any * 15))].concat(),
            _ => return self.wait(),
        };
        self.code.extend(code);
    }
}

pub(super) fn random_program(seed: u64) -> Machine {
    let mut writer = Writer {
        random: Random(seed),
        code: vec![0x21, 0x00, 0xC0],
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
    let mut machine = Machine::new(rom).unwrap();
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

/// Runs a few frames with `run_frame`, and beside it with `other_way`.
fn assert_equal_runs(mut machine: Machine, seed: u64, other_way: impl Fn(&mut Machine)) {
    let mut other = machine.clone();
    let mut random = Random(seed);
    for frame in 0..6 {
        let buttons = Buttons::from_bits_retain(random.byte());
        machine.set_buttons(buttons);
        other.set_buttons(buttons);
        machine.run_frame();
        other_way(&mut other);

        let place = format!("seed {seed}, frame {frame}");
        let cpu = |m: &Machine| (m.registers(), m.cycles(), m.busy_cycles(), m.faults());
        assert_eq!(cpu(&machine), cpu(&other), "{place}");
        let address = (0x8000..=0xFFFF).find(|&at| machine.peek(at) != other.peek(at));
        assert_eq!(address, None, "{place}: memory differs");
        let pixel = machine
            .frame()
            .iter()
            .zip(other.frame())
            .position(|(a, b)| a != b);
        assert_eq!(pixel, None, "{place}: the picture differs");
        assert!(
            machine.samples() == other.samples(),
            "{place}: the sound differs"
        );
        let (ours, theirs) = (machine.state(), other.state());
        let byte = ours.iter().zip(theirs).position(|(&a, b)| a != b);
        assert_eq!(byte, None, "{place}: the state differs");
    }
}

fn plain_frame(machine: &mut Machine) {
    machine.set_plain(true);
    machine.run_frame();
}

#[test]
fn the_shortcuts_equal_plain_steps() {
    for seed in seeds() {
        assert_equal_runs(random_program(seed), seed, plain_frame);
    }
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

/// The fast path must give way cleanly where an instruction or its stack meets the end of a page,
/// a device, or itself.
#[test]
fn each_opcode_runs_the_same_at_the_edges_of_memory() {
    let edges: [u16; 12] = [
        0x4000, 0x8000, 0xA000, 0xC000, 0xC080, 0xD000, 0xE000, 0xF000, 0xFE00, 0xFF00, 0xFF80, 0,
    ];
    let start = noise(1);
    let mut random = Random(1);
    for case in 0..512 * 12 {
        let mut near = || edges[random.below(12)].wrapping_add_signed(random.below(7) as i16 - 4);
        let [pc, sp, operand, bc, de, hl] = [(); 6].map(|()| near());
        let pc = if case / 512 % 2 == 0 {
            pc
        } else {
            0xC002 + pc % 4
        };
        let ([b, c], [d, e], [h, l]) = (bc.to_be_bytes(), de.to_be_bytes(), hl.to_be_bytes());
        let (a, f) = (random.byte(), random.byte());
        let code = match case % 512 {
            ..256 => [0, case as u8, operand as u8, (operand >> 8) as u8],
            _ => [0, 0xCB, case as u8, 0],
        };
        let mut machine = start.clone();
        for (offset, byte) in (0..).zip(code) {
            machine.poke(pc.wrapping_add(offset), byte);
        }
        machine.set_registers(Registers {
            a,
            f,
            b,
            c,
            d,
            e,
            h,
            l,
            sp,
            pc,
        });
        let mut plain = machine.clone();
        plain.set_plain(true);
        let ends = [machine, plain].map(|mut machine| {
            let end = machine.board.now + 8;
            while machine.board.now < end && !machine.is_halted() {
                machine.advance(end);
            }
            let around = |edge: u16| (-8..8).map(move |offset| edge.wrapping_add_signed(offset));
            let places = edges.into_iter().flat_map(around);
            let bytes: Vec<_> = places.map(|at| machine.peek(at)).collect();
            (machine.registers(), machine.cycles(), bytes)
        });
        assert_eq!(ends[0], ends[1], "case {case}");
    }
}

#[test]
fn a_loop_of_steps_equals_a_frame() {
    for seed in seeds().step_by(4) {
        assert_equal_runs(
            random_program(seed),
            seed,
            |machine| while !machine.step() {},
        );
    }
}

#[test]
fn whole_lines_end_on_the_same_dot_as_the_pipeline() {
    for seed in seeds() {
        let mut machine = random_program(seed);
        let mut random = Random(seed);
        let (wx, scx) = (random.below(170) as u8, random.byte());
        // Half of the time the window's edge falls on a tile's.
        let scx = [scx, scx & 0xF8 | !wx & 7][random.below(2)];
        for (address, value) in [(0xFF40, random.byte() | 0xA2), (0xFF43, scx), (0xFF4B, wx)] {
            machine.poke(address, value);
        }
        let window_off = machine.peek(0xFF40) & !0x20;
        let mut ppus = [machine.board.ppu.clone(), machine.board.ppu.clone()];
        ppus[1].plain = true;
        let start = 4 * machine.board.now;
        for dot in start..start + 4 * u64::from(CYCLES_PER_FRAME) {
            let [fast, plain] = ppus.each_mut().map(|ppu| {
                if dot == start + 456 * 20 {
                    ppu.write(0xFF40, window_off, dot + 2);
                }
                ppu.catch_up(dot);
                ppu.read(0xFF41)
            });
            assert_eq!(fast, plain, "seed {seed}, dot {}", dot - start);
        }
        assert!(ppus[0].frame() == ppus[1].frame(), "seed {seed}");
    }
}

#[test]
fn a_polling_loop_ends_on_the_same_cycle_skipped_or_not() {
    for seed in seeds() {
        let mut random = Random(seed);
        let any = random.byte();
        let loads = [
            &[0xF0, 0x41][..],
            &[0xF0, 0x44],
            &[0xFA, 0x44, 0xFF],
            &[0xF0, 0x04],
        ];
        let tests = [
            &[0xFE, any % 154][..],
            &[0xCB, any | 0x07],
            &[0xC6 + any % 8 * 8, random.byte()],
            &[0x07 + any % 8 * 8],
            &[0x80 + any % 64],
        ];
        let jump = 0x20 + 8 * random.below(4) as u8;
        let body = [loads[random.below(4)], tests[random.below(5)], &[jump]].concat();
        // The illegal opcode ends the count of busy cycles.
        let code = [
            &vec![0; random.below(400)][..],
            &body,
            &[!(body.len() as u8), 0xD3],
        ]
        .concat();
        assert_equal_runs(running(&code), seed, plain_frame);
    }
}

/// Noise under a header that loads. Most of it has no opcode that would soon end the run.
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
    let kind = [0x00, 0x03, 0x09, 0x1B, 0x1E][random.below(5)];
    rom[0x143] = 0;
    rom[0x147..0x14A].copy_from_slice(&[kind, 0, random.below(6) as u8]);
    Machine::new(rom).unwrap()
}

#[test]
fn noise_runs_the_same_with_and_without_the_shortcuts() {
    for seed in seeds().step_by(3) {
        assert_equal_runs(noise(seed), seed, plain_frame);
    }
}

#[test]
fn code_and_stacks_at_the_edges_of_pages_run_the_same_with_and_without_the_shortcuts() {
    let edges = [
        0x0000_u16, 0x4000, 0x5000, 0x8000, 0xA000, 0xC000, 0xD000, 0xE000, 0xF000, 0xFE00, 0xFF80,
    ];
    for seed in seeds() {
        let (mut machine, mut random) = (noise(8 * seed + 1), Random(seed));
        machine.scramble_ram(seed);
        let mut near_edge = || {
            let edge = edges[random.below(edges.len())];
            edge.wrapping_add(random.below(8) as u16).wrapping_sub(5)
        };
        let (pc, sp) = (near_edge(), near_edge());
        machine.set_registers(Registers {
            pc,
            sp,
            ..machine.registers()
        });
        assert_equal_runs(machine, seed, plain_frame);
    }
}

#[test]
fn noise_runs_for_600_frames_none_of_which_is_overlong() {
    for seed in seeds().step_by(15) {
        let mut machine = noise(seed);
        for frame in 0..600_u32 {
            let start = machine.cycles();
            machine.set_buttons(Buttons::from_bits_retain(frame as u8));
            machine.run_frame();
            assert!(
                machine.cycles() - start <= 2 * u64::from(CYCLES_PER_FRAME),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn any_header_is_refused_or_runs() {
    let (mut random, mut loaded) = (Random(1), 0);
    let noise: Vec<_> = (0..0x21000).map(|_| random.byte()).collect();
    for case in 0..1024 {
        let length = [random.below(0x200), random.below(noise.len()), 0x20000][random.below(3)];
        let mut rom = noise[random.below(noise.len() - length)..][..length].to_vec();
        if let Some(header) = rom.get_mut(0x147..0x14A) {
            let kind = if case < 256 { case } else { case % 32 };
            header.copy_from_slice(&[kind as u8, random.below(4) as u8, random.below(7) as u8]);
        }
        if let Ok(mut machine) = Machine::new(rom) {
            machine.run_frame();
            loaded += 1;
        }
    }
    assert!((50..500).contains(&loaded), "{loaded}");
}
