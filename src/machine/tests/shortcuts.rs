//! The shortcuts give the same results as reference mode.

use super::programs::{colour_program, noise, random_program, seeds};
use super::running;
use crate::machine::scramble::Random;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine, Registers};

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
            machine.colour_frame() == other.colour_frame(),
            "{place}: the colours differ"
        );
        assert!(
            machine.samples() == other.samples(),
            "{place}: the sound differs"
        );
        let (ours, theirs) = (machine.state(), other.state());
        let byte = ours.iter().zip(theirs).position(|(&a, b)| a != b);
        assert_eq!(byte, None, "{place}: the state differs");
    }
}

fn reference_frame(machine: &mut Machine) {
    machine.set_reference_mode(true);
    machine.run_frame();
}

/// The other comparisons mean something only if their two sides do run in different ways.
#[test]
fn a_frame_takes_the_fast_path_but_steps_and_reference_mode_do_not() {
    let fast_path_cycles = |run: fn(&mut Machine)| {
        let mut machine = running(&[]);
        run(&mut machine);
        machine.board.fast_path_cycles
    };
    assert!(fast_path_cycles(Machine::run_frame) > u64::from(CYCLES_PER_FRAME) * 9 / 10);
    assert_eq!(fast_path_cycles(|machine| while !machine.step() {}), 0);
    assert_eq!(fast_path_cycles(reference_frame), 0);
}

#[test]
fn the_cpu_cannot_tell_that_the_output_is_discarded() {
    for seed in seeds() {
        let mut machine = [random_program, colour_program][seed as usize % 3 / 2](seed);
        let mut blind = machine.clone();
        blind.discard_output();
        for frame in 0..6 {
            machine.run_frame();
            blind.run_frame();
            let cpu = |m: &Machine| (m.registers(), m.cycles(), m.busy_cycles());
            assert_eq!(cpu(&machine), cpu(&blind), "seed {seed}, frame {frame}");
            let address = (0x8000..=0xFFFF).find(|&at| machine.peek(at) != blind.peek(at));
            assert_eq!(address, None, "seed {seed}, frame {frame}");
        }
    }
}

#[test]
fn the_shortcuts_equal_reference_mode() {
    for seed in seeds() {
        assert_equal_runs(random_program(seed), seed, reference_frame);
    }
}

#[test]
fn the_shortcuts_equal_reference_mode_on_a_color() {
    for seed in seeds() {
        assert_equal_runs(colour_program(seed), seed, reference_frame);
    }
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
        let mut reference = machine.clone();
        reference.set_reference_mode(true);
        let ends = [machine, reference].map(|mut machine| {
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
fn whole_lines_end_on_the_same_dot_as_the_fifo() {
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
        ppus[1].reference_mode = true;
        let start = 4 * machine.board.now;
        for dot in start..start + 4 * u64::from(CYCLES_PER_FRAME) {
            let [fast, reference] = ppus.each_mut().map(|ppu| {
                if dot == start + 456 * 20 {
                    ppu.write(0xFF40, window_off, dot + 2);
                }
                ppu.catch_up(dot);
                ppu.read(0xFF41)
            });
            assert_eq!(fast, reference, "seed {seed}, dot {}", dot - start);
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
        assert_equal_runs(running(&code), seed, reference_frame);
    }
}

#[test]
fn noise_runs_the_same_with_and_without_the_shortcuts() {
    for seed in seeds().step_by(3) {
        assert_equal_runs(noise(seed), seed, reference_frame);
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
        assert_equal_runs(machine, seed, reference_frame);
    }
}
