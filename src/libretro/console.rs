//! The machine with a ROM and cheats in it. The frontend holds pointers into its memory, so ROMs
//! and states are put into this one machine, which is never replaced.

use super::cheats::{BadCode, Cheats};
use super::rom::Boot;
use super::state;
use crate::machine::{CartridgeError, Machine, StateError};
use crate::play::{Game, Pacer};

pub(super) struct Console {
    pub(super) game: Game,
    pub(super) pacer: Pacer,
    /// The memory map points to this copy of the I/O registers, which is made after each frame.
    pub(super) io_registers: [u8; 0x80],
    running: Boot,
    cheats: Cheats,
}

impl Console {
    /// Takes a game that has been switched on with `running`.
    pub(super) fn new(game: Game, running: Boot) -> Self {
        Self {
            io_registers: game.machine.io_registers(),
            game,
            pacer: Pacer::default(),
            running,
            cheats: Cheats::default(),
        }
    }

    pub(super) fn running(&self) -> &Boot {
        &self.running
    }

    /// Switches the machine off, and on again with `boot`. On failure nothing changes.
    pub(super) fn power_cycle(&mut self, boot: Boot) -> Result<(), CartridgeError> {
        if self.running.is(&boot) {
            self.game.reset();
        } else {
            self.game.insert(&boot.patched())?;
            self.running = boot;
            self.cheats.patch(&mut self.game.machine);
        }
        self.pacer.set_lead(0);
        self.io_registers = self.game.machine.io_registers();
        Ok(())
    }

    /// Ends the frame that has just been played, and returns the sound to send for it.
    pub(super) fn finish_frame(&mut self) -> &[i16] {
        self.io_registers = self.game.machine.io_registers();
        self.pacer.pace(self.game.machine.samples())
    }

    /// Resumes a machine's state that was saved while `boot` ran. On failure nothing changes.
    pub(super) fn resume(&mut self, boot: Boot, state: &[u8]) -> Result<(), state::Error> {
        use state::Error::Damaged;
        let explain = |error| match error {
            StateError::NeedsColour => state::Error::NeedsColour,
            _ => Damaged,
        };
        if !self.running.is(&boot) {
            // A change of ROM cannot be taken back, so the state is first tried on another machine.
            let mut trial = Machine::of_model(self.game.machine.model(), &boot.patched())
                .map_err(|_| Damaged)?;
            let has_same_ram = trial.state_size() == self.game.machine.state_size();
            trial.load_state(state).map_err(explain)?;
            if !has_same_ram {
                return Err(Damaged);
            }
            self.power_cycle(boot).map_err(|_| Damaged)?;
        }
        self.game.machine.load_state(state).map_err(explain)?;
        self.io_registers = self.game.machine.io_registers();
        Ok(())
    }

    /// Sets the cheat with this index. An empty `code` turns it off.
    pub(super) fn set_cheat(&mut self, index: u32, code: &str) -> Result<(), BadCode> {
        let result = self.cheats.set(index, code);
        self.cheats.patch(&mut self.game.machine);
        result
    }

    pub(super) fn clear_cheats(&mut self) {
        self.cheats = Cheats::default();
        self.cheats.patch(&mut self.game.machine);
    }

    /// Applies the cheats that write to RAM before each frame.
    pub(super) fn poke_cheats(&mut self) {
        self.cheats.poke(&mut self.game.machine);
    }
}
