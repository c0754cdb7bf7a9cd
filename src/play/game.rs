//! A machine with a game in it.

use super::{Error, Image};
use crate::all_sprites::{self, AllSprites, Marks};
use crate::engine::{Layout, abi};
use crate::machine::{Buttons, CartridgeError, Machine, Model};

pub(crate) struct Game {
    pub(crate) machine: Machine,
    /// The layout says where the engine keeps things. A ROM that Toehold did not build has none.
    layout: Option<Layout>,
    /// This counts the frames played since power-on.
    frames: u64,
}

impl Game {
    /// Switches a cartridge on, in the best console that it knows.
    pub(crate) fn new(image: Image) -> Result<Self, Error> {
        Self::of_model(None, image)
    }

    pub(crate) fn of_model(model: Option<Model>, image: Image) -> Result<Self, Error> {
        let Image { name, rom, .. } = image;
        let machine = Machine::of_model(model.unwrap_or(Model::best_for(&rom)), &rom)
            .map_err(|cause| Error::Cartridge { name, cause })?;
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

    /// Does the same, and lets `all` draw every sprite if `is_on` and Toehold built the game.
    pub(crate) fn step_with(&mut self, all: &mut AllSprites, buttons: Buttons, is_on: bool) {
        let marks = self.marks().filter(|_| is_on);
        all.step(&mut self.machine, buttons, marks);
        self.frames += 1;
    }

    pub(crate) fn marks(&self) -> Option<Marks> {
        const _: () = assert!(all_sprites::END_OF_PIECES == abi::END_OF_PIECES);
        const _: () = assert!(all_sprites::OAM_FLIP_X == abi::OAM_FLIP_X);
        let at = &self.layout()?.at;
        Some(Marks {
            in_level: at.in_level,
            ready: at.ready,
            shake_drop: at.shake_drop,
            sprites_begun: at.sprites_begun,
            sprites_cleared: at.sprites_cleared,
            list_cut_right: at.list_cut_right,
            list_cut_left: at.list_cut_left,
        })
    }
}
