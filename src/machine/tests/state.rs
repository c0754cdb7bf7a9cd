//! Save states.

use super::random::{noise, random_program, seeds};
use super::{running, set};
use crate::machine::faults::Random;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine, StateError};

/// Plays `machine`, and beside it a second one that has wandered off before each frame is loaded.
fn assert_resumes(mut machine: Machine, seed: u64) {
    let (mut second, mut random) = (machine.clone(), Random(seed));
    for frame in 0..8 {
        second.set_buttons(Buttons::from_bits_retain(random.byte()));
        (0..random.below(3)).for_each(|_| second.run_frame());
        (0..random.below(200)).for_each(|_| _ = second.step());
        let (state, place) = (machine.state(), format!("seed {seed}, frame {frame}"));
        assert_eq!(second.load_state(&state), Ok(()), "{place}");
        assert!(
            second.state() == state && second.frame() == machine.frame(),
            "{place}"
        );
        let buttons = Buttons::from_bits_retain(random.byte() * u8::from(frame % 3 == 2));
        for each in [&mut machine, &mut second] {
            each.set_buttons(buttons);
            each.run_frame();
        }
        assert!(machine.board.can_be_saved(), "{place}");
        assert!(second.samples() == machine.samples(), "{place}");
        assert!(second.state() == machine.state(), "{place}");
    }
}

#[test]
fn a_state_from_any_frame_resumes_exactly_in_another_machine() {
    for seed in seeds() {
        assert_resumes(random_program(seed), seed);
        assert_resumes(noise(seed), seed);
    }
}

#[test]
fn a_state_made_in_stop_resumes_exactly_wherever_the_line_had_got_to() {
    for delay in 0..150 {
        let note = [set(0x00, 0), set(0x12, 0xF0), set(0x14, 0x87)].concat();
        let code = [note, vec![0; 100 + delay], vec![0x10, 0x00]].concat();
        let mut machine = running(&code);
        machine.run_frame();
        assert!(machine.is_halted());
        assert_resumes(machine, delay as u64);
    }
}

#[test]
fn a_state_has_a_fixed_size_and_partway_through_a_frame_is_that_of_its_end() {
    let mut machine = running(&[]);
    let mut size = 0;
    machine.save(&mut |bytes| size += bytes.len());
    assert_eq!(machine.state_size(), size);
    let early = machine.state();
    machine.run_frame();
    assert!(machine.state() == early);
    for found in [0, size - 1, size + 1] {
        let refusal = StateError::WrongSize {
            found,
            expected: size,
        };
        assert_eq!(machine.load_state(&vec![0; found]), Err(refusal));
    }
}

#[test]
fn a_mutated_state_runs_or_is_refused_and_changes_nothing() {
    let (mut refused, mut loaded) = (0, 0);
    for seed in seeds() {
        let (mut machine, mut random) = (random_program(seed), Random(seed));
        machine.run_frame();
        let good = machine.state();
        for _ in 0..20 {
            let mut state = good.clone();
            for _ in 0..=random.below(4) {
                // The registers lie before and after OAM, video RAM and the picture.
                let at = match random.below(3) {
                    0 => random.below(280),
                    1 => 160 + random.below(120),
                    _ => crate::machine::state::SIZE_WITHOUT_RAM - 1 - random.below(380),
                };
                let near = state[at]
                    .wrapping_add(random.below(9) as u8)
                    .wrapping_sub(4);
                state[at] = [0, 1, 0xFF, near, random.byte()][random.below(5)];
            }
            machine.load_state(&good).unwrap();
            if machine.load_state(&state).is_err() {
                assert!(machine.state() == good, "seed {seed}");
                refused += 1;
                continue;
            }
            let start = machine.cycles();
            machine.run_frame();
            assert!(machine.busy_cycles() <= machine.cycles());
            assert!(machine.cycles() - start <= 2 * u64::from(CYCLES_PER_FRAME));
            loaded += 1;
        }
    }
    assert!(
        refused > loaded / 10 && loaded > refused / 10,
        "{refused}, {loaded}"
    );
}
