//! Save states. docs/machine.md gives the format.

mod field;
mod format_1;
mod section;

pub(super) use field::{Saved, saved, saved_as};
pub(super) use section::{Section, Sections, Sink, sections};

use super::board::{self, Board};
use super::memory::DMG_WORK_RAM;
use super::model::Hardware;
use super::{IdleCycles, Machine, Model};
use section::{HEADER_SIZE, Measure, SIGNATURE, Writer};

/// Why a state cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateError {
    #[error("the state is damaged: a part of it is missing, cut short or there twice")]
    Malformed,
    #[error("the state is of another model of Game Boy (number {0})")]
    OtherModel(u8),
    #[error("the state is of a Game Boy Color, and the game is being played on a Game Boy")]
    NeedsColour,
    #[error("the state has {found} bytes of cartridge RAM, and this cartridge has {expected}")]
    WrongRamSize { found: usize, expected: usize },
    #[error("the state is damaged: no Game Boy could be in it")]
    Impossible,
}

saved!(IdleCycles: halted, stopped);

impl Machine {
    /// Returns the size of a state, which depends only on the model and the size of the cartridge's RAM.
    pub(crate) fn state_size(&self) -> usize {
        let mut size = Measure(HEADER_SIZE);
        self.save_sections(&mut size);
        size.0
    }

    /// Fills the first [`Self::state_size`] bytes of `to`, which must have that many. Partway
    /// through a frame, it gives the state in which that frame will end.
    pub(crate) fn save_state(&self, to: &mut [u8]) {
        let model = match self.board.hardware.is_colour() {
            true => Model::Cgb,
            false => Model::Dmg,
        };
        if self.board.can_be_saved() {
            return self.save_sections(&mut Writer::new(to, model));
        }
        let mut ahead = self.clone();
        ahead.run_frame();
        ahead.save_sections(&mut Writer::new(to, model));
    }

    fn save_sections(&self, to: &mut impl Sink) {
        let board = &*self.board;
        to.put(Section::Cpu, &self.cpu);
        to.put(Section::IdleCycles, &self.idle);
        board.save_sections(to);
        board.ppu.save_sections(to);
        board.apu.save_sections(to);
        let (work_ram, further_work_ram) = board.memory.work_ram().split_at(DMG_WORK_RAM);
        to.put(Section::Mapper, &board.memory.cartridge);
        to.put(Section::WorkRam, work_ram);
        to.put(Section::CartridgeRam, board.memory.cartridge_ram());
        if board.memory.cartridge.has_clock {
            to.put(Section::Rtc, &board.memory.cartridge.rtc);
        }
        if self.model == Model::Cgb {
            board.save_colour_sections(to);
            board.ppu.save_colour_sections(to);
            board.apu.save_colour_sections(to);
            to.put(Section::WorkBank, &board.memory.work_bank);
            to.put(Section::FurtherWorkRam, further_work_ram);
            to.put(Section::ColourScreen, &board.ppu.colour_screen);
        }
    }

    /// Resumes from a state of any format. Every RAM keeps its address, and on failure nothing
    /// changes.
    pub(crate) fn load_state(&mut self, state: &[u8]) -> Result<(), StateError> {
        let (model, from) = match state.strip_prefix(&SIGNATURE) {
            Some(rest) => Sections::read(rest)?,
            None => (Model::Dmg, format_1::read(state)?),
        };
        let colour = match (model, self.model) {
            (Model::Cgb, Model::Dmg) => return Err(StateError::NeedsColour),
            (Model::Cgb, Model::Cgb) => &from,
            (Model::Dmg, _) => &Sections::default(),
        };
        let cartridge_ram = from.get(Section::CartridgeRam);
        let (found, expected) = (cartridge_ram.len(), self.board.memory.cartridge_ram().len());
        if found != expected {
            return Err(StateError::WrongRamSize { found, expected });
        }
        // The board is copied without its memory and colour pictures, so that the copy allocates nothing.
        let mut memory = std::mem::take(&mut self.board.memory);
        let mut screen = std::mem::take(&mut self.board.ppu.colour_screen);
        let mut painted_maps = std::mem::take(&mut self.board.ppu.painted_maps);
        let (mut board, mut cartridge) = (Board::clone(&self.board), memory.cartridge.clone());
        let (mut cpu, mut idle, mut work_bank) = (self.cpu, self.idle, 0);
        board.hardware = Hardware::new(model, memory.rom());
        let mut load = || {
            from.load(Section::Cpu, &mut cpu)?;
            from.load(Section::IdleCycles, &mut idle)?;
            board.load_sections(&from)?;
            board.ppu.load_sections(&from)?;
            board.apu.load_sections(&from)?;
            if self.model == Model::Cgb {
                board.load_colour_sections(colour)?;
                board.ppu.load_colour_sections(colour)?;
                board.apu.load_colour_sections(colour)?;
                colour.load(Section::WorkBank, &mut work_bank)?;
            }
            from.load(Section::Rtc, &mut cartridge.rtc)?;
            from.load(Section::Mapper, &mut cartridge)
        };
        let is_possible = load().is_some()
            && board.restore()
            && idle.halted <= board.now - board::POWER_ON
            && idle.stopped < board::LATEST;
        if is_possible {
            let (work_ram, further_work_ram) = memory.work_ram_mut().split_at_mut(DMG_WORK_RAM);
            from.load(Section::WorkRam, work_ram);
            if self.model == Model::Cgb {
                colour.load(Section::FurtherWorkRam, further_work_ram);
                from.load(Section::ColourScreen, &mut screen);
            }
            memory.cartridge_ram_mut().copy_from_slice(cartridge_ram);
            cartridge.rtc.time = board.dot();
            memory.restore(cartridge, work_bank);
            memory.guard(board.dma.is_active() || board.is_reference_mode());
            (self.cpu, self.idle) = (cpu, idle);
            *self.board = board;
            painted_maps.forget();
        }
        (self.board.memory, self.board.ppu.colour_screen) = (memory, screen);
        self.board.ppu.painted_maps = painted_maps;
        is_possible.then_some(()).ok_or(StateError::Impossible)
    }
}
