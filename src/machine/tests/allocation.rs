//! A frame allocates nothing.

use allocation_counter::measure;

use super::programs::{colour_program, random_program};
use crate::machine::Buttons;

#[test]
fn a_frame_and_its_state_allocate_nothing() {
    for seed in 0..20 {
        let mut machine = if seed < 10 {
            random_program(seed)
        } else {
            colour_program(seed)
        };
        assert!(measure(|| drop(machine.clone())).count_total > 0);
        let mut state = machine.state();
        let frames = measure(|| {
            for frame in 0..10 {
                machine.set_buttons(Buttons::from_bits_retain(frame));
                machine.run_frame();
                machine.save_state(&mut state);
                machine.load_state(&state).unwrap();
            }
        });
        assert_eq!(frames.count_total, 0, "seed {seed}");
    }
}
