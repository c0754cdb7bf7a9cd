//! A machine with a game in it.

use super::trace::TraceLine;
use super::{Error, Image, overlay};
use crate::engine::{Collisions, Layout, Whereabouts};
use crate::machine::{Buttons, CartridgeError, Frame, Machine};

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

    /// Switches on with another ROM. Battery RAM is kept, and all RAM stays at its address.
    pub(crate) fn insert(&mut self, rom: &[u8]) -> Result<(), CartridgeError> {
        self.machine.insert(rom)?;
        self.layout = Layout::find(rom);
        self.frames = 0;
        Ok(())
    }

    /// `None` outside a level.
    pub(crate) fn whereabouts(&self) -> Option<Whereabouts> {
        (self.layout.as_ref()?).whereabouts(|address| self.machine.peek(address))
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
        TraceLine {
            frame: self.frames,
            cycles: self.machine.busy_cycles() - busy_before,
            lag: self.lagged(),
            scene: scene.unwrap_or_default(),
        }
    }

    /// Lets `step` play one frame, and gives its picture with the overlay beside what it returns.
    pub(crate) fn overlaid<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> (T, Frame) {
        let (shown, busy_before) = (self.collisions(), self.machine.busy_cycles());
        let result = step(self);
        let mut picture = *self.machine.frame();
        if let (Some(shown), Some(next)) = (shown, self.collisions()) {
            overlay::draw_collisions(&mut picture, &shown, &next);
        }
        let cycles = self.machine.busy_cycles() - busy_before;
        overlay::draw_cycles(&mut picture, cycles, self.lagged());
        (result, picture)
    }

    fn collisions(&self) -> Option<Collisions> {
        let machine = &self.machine;
        (self.layout.as_ref()?).collisions(machine.rom(), |address| machine.peek(address))
    }

    fn lagged(&self) -> bool {
        let lagged = |layout: &Layout| layout.lagged(|address| self.machine.peek(address));
        self.layout.as_ref().is_some_and(lagged)
    }
}
