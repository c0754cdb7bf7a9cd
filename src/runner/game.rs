//! A machine with a game in it.

use super::trace::TraceLine;
use super::{Error, Image};
use crate::engine::Layout;
use crate::machine::{Buttons, Machine};

pub(crate) struct Game {
    pub(crate) machine: Machine,
    /// Where the engine keeps things; `None` for a ROM that Toehold did not build.
    layout: Option<Layout>,
    /// The frames played since power-on.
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

    /// Plays one frame with `buttons` held.
    pub(crate) fn step(&mut self, buttons: Buttons) {
        self.machine.set_buttons(buttons);
        self.machine.run_frame();
        self.frames += 1;
    }

    /// Plays one frame and describes it.
    pub(crate) fn step_traced(&mut self, buttons: Buttons) -> TraceLine {
        // The engine works out in one frame what the next one shows, so this is the scene of the
        // picture about to be drawn.
        let scene =
            (self.layout.as_ref()).map(|layout| layout.scene(|address| self.machine.peek(address)));
        let busy_before = self.machine.busy_cycles();
        self.step(buttons);
        let lagged = |layout: &Layout| layout.lagged(|address| self.machine.peek(address));
        TraceLine {
            frame: self.frames,
            cycles: self.machine.busy_cycles() - busy_before,
            lag: self.layout.as_ref().is_some_and(lagged),
            scene: scene.unwrap_or_default(),
        }
    }
}
