//! No ROM can make the machine panic or hang.

use super::programs::{noise, seeds};
use crate::machine::scramble::Random;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine};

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
