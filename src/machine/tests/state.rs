//! Save states.

use super::programs::{colour_program, noise, random_program, seeds};
use super::{rom_with, running, set};
use crate::machine::scramble::Random;
use crate::machine::state::StateError;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine, Model};

/// The signature, and the model byte of a DMG.
const HEADER: &[u8; 5] = b"GBST\0";

/// A section's tag and its bytes.
type Section = ([u8; 4], Vec<u8>);

/// Takes a state apart as docs/machine.md describes it.
fn split(state: &[u8]) -> Vec<Section> {
    let (mut rest, mut sections) = (&state.strip_prefix(b"GBST").unwrap()[1..], Vec::new());
    while let Some((&tag, after_tag)) = rest.split_first_chunk() {
        let (&size, after_size) = after_tag.split_first_chunk().unwrap();
        let (bytes, after) = after_size.split_at(u32::from_le_bytes(size) as usize);
        sections.push((tag, bytes.to_vec()));
        rest = after;
    }
    assert!(rest.is_empty());
    sections
}

fn join(sections: &[Section]) -> Vec<u8> {
    let mut state = HEADER.to_vec();
    for (tag, bytes) in sections {
        state.extend([tag, &(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat());
    }
    state
}

/// Returns a machine with cartridge RAM, after a frame of play.
fn played() -> Machine {
    let mut machine = (1..)
        .map(noise)
        .find(|m| m.save_ram().len() == 0x2000 && m.model() == Model::Dmg)
        .unwrap();
    machine.run_frame();
    machine
}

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
        assert_resumes(colour_program(seed), seed);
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
fn a_state_partway_through_a_frame_is_that_of_its_end() {
    let mut machine = running(&[]);
    let early = machine.state();
    machine.run_frame();
    assert!(machine.state() == early);
}

#[test]
fn sections_load_in_any_order_and_what_a_later_release_adds_is_passed_over() {
    let mut machine = played();
    let state = machine.state();
    let mut sections = split(&state);
    sections.reverse();
    for (_, bytes) in sections.iter_mut().filter(|(tag, _)| tag != b"SRAM") {
        bytes.extend([0xA5; 3]);
    }
    sections.insert(3, (*b"NEW ", vec![1, 2, 3]));
    machine.run_frame();
    assert_eq!(machine.load_state(&join(&sections)), Ok(()));
    assert!(machine.state() == state);
}

#[test]
fn a_section_that_is_missing_short_or_doubled_is_refused_and_changes_nothing() {
    let mut machine = played();
    let sections = split(&machine.state());
    machine.run_frame();
    let before = machine.state();
    for (index, (tag, _)) in sections.iter().enumerate() {
        let mut damaged = [(); 3].map(|()| sections.clone());
        damaged[0].remove(index);
        damaged[1][index].1.pop();
        damaged[2].push(sections[index].clone());
        for (way, sections) in damaged.iter().enumerate() {
            let place = format!("{}, way {way}", tag.escape_ascii());
            assert!(machine.load_state(&join(sections)).is_err(), "{place}");
            assert!(machine.state() == before, "{place}");
        }
    }
    for length in (0..400).chain([before.len() - 1]) {
        let refusal = machine.load_state(&before[..length]);
        assert_eq!(refusal, Err(StateError::Malformed), "{length}");
    }
}

#[test]
fn a_state_of_another_model_or_size_of_ram_is_refused_by_name() {
    let mut machine = played();
    let mut state = machine.state();
    let refusal = StateError::WrongRamSize {
        found: machine.save_ram().len(),
        expected: 0,
    };
    assert_eq!(running(&[]).load_state(&state), Err(refusal));
    state[4] = 1;
    assert_eq!(machine.load_state(&state), Err(StateError::NeedsColour));
    state[4] = 2;
    assert_eq!(machine.load_state(&state), Err(StateError::OtherModel(2)));
}

#[test]
fn a_color_resumes_a_dmgs_state_and_is_a_dmg_until_it_is_reset() {
    for seed in 0..20 {
        let mut dmg = random_program(seed);
        dmg.run_frame();
        let mut rom = dmg.rom().to_vec();
        rom[0x143] = 0x80;
        let mut color = Machine::new(rom).unwrap();
        color.board.switch_speed();
        color.run_frame();
        let size = color.state_size();
        assert_eq!(color.load_state(&dmg.state()), Ok(()));
        for _ in 0..3 {
            dmg.run_frame();
            color.run_frame();
            assert!(
                color.colour_frame().is_none()
                    && color.frame() == dmg.frame()
                    && color.samples() == dmg.samples()
            );
            assert_eq!(color.state_size(), size);
            assert_eq!(dmg.load_state(&color.state()), Ok(()));
        }
        color.reset();
        assert!(color.colour_frame().is_some() && color.registers().a == 0x11);
    }
}

/// The fixture was saved by the first release. Its first 64 bytes are the libretro core's header.
#[test]
fn a_state_of_format_1_loses_no_byte() {
    let old = &include_bytes!("../../../tests/fixtures/state-1/game.state")[64..];
    let mut rom = rom_with(&[]);
    (rom[0x147], rom[0x149]) = (0x1B, 2);
    let mut machine = Machine::new(rom).unwrap();
    assert_eq!(machine.load_state(old), Ok(()));
    let sections = split(&machine.state());
    assert!(sections.iter().flat_map(|(_, bytes)| bytes).eq(old));
    assert!(machine.load_state(&old[..old.len() - 1]).is_err());
    assert!(machine.load_state(&[old, &[0]].concat()).is_err());
}

#[test]
fn a_mutated_state_runs_or_is_refused_and_changes_nothing() {
    let (mut refused, mut loaded) = (0, 0);
    for seed in seeds() {
        let program = if seed % 3 == 0 {
            colour_program
        } else {
            random_program
        };
        let (mut machine, mut random) = (program(seed), Random(seed));
        machine.run_frame();
        let good = machine.state();
        let longest = u64::from(CYCLES_PER_FRAME) << u8::from(machine.model() == Model::Cgb);
        for _ in 0..20 {
            let mut sections = split(&good);
            // The large sections are RAM and the picture, in which any value is possible.
            let mut small: Vec<_> = (sections.iter_mut().map(|(_, bytes)| bytes))
                .filter(|bytes| (1..256).contains(&bytes.len()))
                .collect();
            for _ in 0..=random.below(4) {
                let section = random.below(small.len());
                let at = random.below(small[section].len());
                let byte = &mut small[section][at];
                let near = byte.wrapping_add(random.below(9) as u8).wrapping_sub(4);
                *byte = [0, 1, 0xFF, near, random.byte()][random.below(5)];
            }
            let state = [&good[..HEADER.len()], &join(&sections)[HEADER.len()..]].concat();
            machine.load_state(&good).unwrap();
            if machine.load_state(&state).is_err() {
                assert!(machine.state() == good, "seed {seed}");
                refused += 1;
                continue;
            }
            let start = machine.cycles();
            machine.run_frame();
            assert!(machine.busy_cycles() <= machine.cycles());
            assert!(machine.cycles() - start <= 2 * longest);
            loaded += 1;
        }
    }
    assert!(
        refused > loaded / 10 && loaded > refused / 10,
        "{refused}, {loaded}"
    );
}
