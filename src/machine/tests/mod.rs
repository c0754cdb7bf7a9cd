//! The machine's tests, and what they share.

mod allocation;
mod by_hand;
mod cartridge;
mod colour;
mod devices;
mod noise;
mod picture;
mod programs;
mod shortcuts;
mod single_step;
mod sound;
mod state;

use super::Machine;

/// Where [`rom_with`] puts its code.
const START: u16 = 0x150;
/// This is a `jr` to itself.
const SPIN: [u8; 2] = [0x18, 0xFE];

/// Returns a ROM-only cartridge that runs `code` and then spins.
fn rom_with(code: &[u8]) -> Vec<u8> {
    let mut rom = vec![0; 0x8000];
    rom[0x100..0x103].copy_from_slice(&[0xC3, START as u8, (START >> 8) as u8]);
    let code = [code, &SPIN].concat();
    rom[START.into()..][..code.len()].copy_from_slice(&code);
    rom
}

/// Returns a machine that is about to run `code`.
fn running(code: &[u8]) -> Machine {
    let mut machine = Machine::new(rom_with(code)).unwrap();
    machine.step();
    machine
}

/// Returns the code of `ld a, value` and `ldh [register], a`.
fn set(register: u8, value: u8) -> [u8; 4] {
    [0x3E, value, 0xE0, register]
}

impl Machine {
    /// Turns every shortcut off: devices catch up at each step, waits go cycle by cycle, and every
    /// line is drawn dot by dot.
    fn set_reference_mode(&mut self, is_on: bool) {
        self.board.ppu.reference_mode = is_on;
        self.board.memory.guard(is_on);
    }

    fn state(&self) -> Vec<u8> {
        let mut state = vec![0; self.state_size()];
        self.save_state(&mut state);
        state
    }

    /// Steps until `done`, and returns the M-cycles that took. Steps never take the fast path.
    fn step_until(&mut self, done: impl Fn(&Self) -> bool) -> u64 {
        let start = self.cycles();
        while !done(self) {
            self.step();
            assert!(self.cycles() - start < 30 << 20, "it never happened");
        }
        self.cycles() - start
    }
}
