//! Saves and loads a session's states, each with the ROM that it belongs to.

use std::sync::Arc;

use super::Session;
use crate::libretro::rom::{Boot, Rom};
use crate::libretro::state::{self, Envelope, Error};

const OTHER_BUILD: &str =
    "This state is of another build of the game. Reset starts the current one.";

impl Session {
    pub(crate) fn state_size(&self) -> usize {
        state::size(&self.console.game.machine)
    }

    /// Returns whether the state fitted in `out`.
    pub(crate) fn save_state(&mut self, out: &mut [u8]) -> bool {
        let Some(out) = out.get_mut(..self.state_size()) else {
            return false;
        };
        self.with_battery(|battery, ram| {
            battery.restore(ram);
            battery.check(ram)
        });
        let Boot { rom, start } = self.console.running();
        if self.id.is_some() {
            self.messages.report(self.roms.keep(rom));
        }
        let envelope = Envelope {
            game: state::game_checksum(self.id.as_deref()),
            rom: rom.hash(),
            start: *start,
            sound_lead: self.console.pacer.lead(),
        };
        state::write(out, &envelope, &self.console.game.machine);
        true
    }

    /// Returns whether the state was loaded. `is_rollback` is set when run-ahead or netplay loads
    /// it, rather than the player.
    pub(crate) fn load_state(&mut self, state: &[u8], is_rollback: bool) -> bool {
        let before = self.console.running().rom.hash();
        let resumed = self.resume(state, is_rollback);
        if self.messages.report(resumed).is_none() {
            return false;
        }
        let now = self.console.running().rom.hash();
        if now != self.newest.rom.hash() {
            match &mut self.live_edit {
                Some(live_edit) if is_rollback => live_edit.repeat_recent_swap(),
                _ if !is_rollback && now != before => self.messages.0.push(OTHER_BUILD.to_owned()),
                _ => {}
            }
        }
        true
    }

    fn resume(&mut self, state: &[u8], is_rollback: bool) -> Result<(), Error> {
        let (envelope, machine) = state::read(state)?;
        let boot = Boot {
            rom: self.find_rom(&envelope)?,
            start: envelope.start,
        };
        self.with_battery(|battery, ram| {
            battery.restore(ram);
            // The frames that a rollback takes back never happened, and neither did their saves.
            if is_rollback {
                Ok(())
            } else {
                battery.check(ram)
            }
        });
        self.console.resume(boot, machine)?;
        self.console.pacer.set_lead(envelope.sound_lead);
        if let Some(battery) = &mut self.battery {
            battery.after_load(self.console.game.machine.save_ram(), is_rollback);
        }
        Ok(())
    }

    fn find_rom(&self, envelope: &Envelope) -> Result<Arc<Rom>, Error> {
        let mut at_hand = [&self.console.running().rom, &self.newest.rom].into_iter();
        if let Some(rom) = at_hand.find(|rom| rom.hash() == envelope.rom) {
            return Ok(rom.clone());
        }
        if self.id.is_none() || envelope.game != state::game_checksum(self.id.as_deref()) {
            return Err(Error::OtherGame);
        }
        let missing = || (self.roms.path(&envelope.rom)).map_or(Error::NoFolder, Error::NoCopy);
        self.roms.find(&envelope.rom).ok_or_else(missing)
    }
}
