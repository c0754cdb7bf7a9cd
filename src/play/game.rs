//! A machine with a game in it.

use super::{Error, Image};
use crate::engine::Layout;
use crate::machine::{Buttons, CartridgeError, Machine};

pub(crate) struct Game {
    pub(crate) machine: Machine,
    /// The layout says where the engine keeps things. A ROM that Toehold did not build has none.
    layout: Option<Layout>,
    /// This counts the frames played since power-on.
    frames: u64,
}

impl Game {
    /// Switches a cartridge on.
    pub(crate) fn new(image: Image) -> Result<Self, Error> {
        let Image { name, rom, .. } = image;
        let machine = Machine::new(rom).map_err(|cause| Error::Cartridge { name, cause })?;
        Ok(Self {
            layout: Layout::find(machine.rom()),
            machine,
            frames: 0,
        })
    }

    /// Switches the machine off and on. Battery RAM is kept.
    pub(crate) fn reset(&mut self) {
        self.machine.reset();
        self.frames = 0;
    }

    /// Switches on with another ROM. Battery RAM is kept, and all RAM stays at its address.
    pub(crate) fn insert(&mut self, rom: &[u8]) -> Result<(), CartridgeError> {
        self.machine.insert(rom)?;
        self.layout = Layout::find(rom);
        self.frames = 0;
        Ok(())
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub(crate) fn frames(&self) -> u64 {
        self.frames
    }

    /// Plays one frame with `buttons` held.
    pub(crate) fn step(&mut self, buttons: Buttons) {
        self.machine.set_buttons(buttons);
        self.machine.run_frame();
        self.frames += 1;
    }

    /// Does the same, and shows the machine after each mark in its code.
    pub(crate) fn step_past_marks(&mut self, buttons: Buttons, observe: impl FnMut(&Machine)) {
        self.machine.set_buttons(buttons);
        self.machine.run_frame_past_marks(observe);
        self.frames += 1;
    }
}
