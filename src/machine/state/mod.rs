//! Save states. docs/machine.md gives the format.

mod field;
mod format_1;
mod section;

pub(super) use field::{Saved, saved, saved_as};
pub(super) use section::{Section, Sections, Sink, sections};

use super::board::{self, Board};
use super::{IdleCycles, Machine};
use section::{HEADER_SIZE, Measure, SIGNATURE, Writer};

/// Why a state cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateError {
    #[error("the state is damaged: a part of it is missing, cut short or there twice")]
    Malformed,
    #[error("the state is of another model of Game Boy (number {0})")]
    OtherModel(u8),
    #[error("the state has {found} bytes of cartridge RAM, and this cartridge has {expected}")]
    WrongRamSize { found: usize, expected: usize },
    #[error("the state is damaged: no Game Boy could be in it")]
    Impossible,
}

saved!(IdleCycles: halted, stopped);

impl Machine {
    /// Returns the size of a state, which depends only on the size of the cartridge's RAM.
    pub(crate) fn state_size(&self) -> usize {
        let mut size = Measure(HEADER_SIZE);
        self.save_sections(&mut size);
        size.0
    }

    /// Fills the first [`Self::state_size`] bytes of `to`, which must have that many. Partway
    /// through a frame, it gives the state in which that frame will end.
    pub(crate) fn save_state(&self, to: &mut [u8]) {
        if self.board.can_be_saved() {
            return self.save_sections(&mut Writer::new(to));
        }
        let mut ahead = self.clone();
        ahead.run_frame();
        ahead.save_sections(&mut Writer::new(to));
    }

    fn save_sections(&self, to: &mut impl Sink) {
        let board = &*self.board;
        to.put(Section::Cpu, &self.cpu);
        to.put(Section::IdleCycles, &self.idle);
        board.save_sections(to);
        board.ppu.save_sections(to);
        board.apu.save_sections(to);
        to.put(Section::Mapper, &board.memory.cartridge);
        to.put(Section::WorkRam, board.memory.work_ram());
        to.put(Section::CartridgeRam, board.memory.cartridge_ram());
    }

    /// Resumes from a state of any format. Every RAM keeps its address, and on failure nothing
    /// changes.
    pub(crate) fn load_state(&mut self, state: &[u8]) -> Result<(), StateError> {
        let from = match state.strip_prefix(&SIGNATURE) {
            Some(rest) => Sections::read(rest)?,
            None => format_1::read(state)?,
        };
        let cartridge_ram = from.get(Section::CartridgeRam);
        let (found, expected) = (cartridge_ram.len(), self.board.memory.cartridge_ram().len());
        if found != expected {
            return Err(StateError::WrongRamSize { found, expected });
        }
        // The board is copied without its memory, so that the copy allocates nothing.
        let mut memory = std::mem::take(&mut self.board.memory);
        let (mut board, mut cartridge) = (Board::clone(&self.board), memory.cartridge.clone());
        let (mut cpu, mut idle) = (self.cpu, self.idle);
        let mut load = || {
            from.load(Section::Cpu, &mut cpu)?;
            from.load(Section::IdleCycles, &mut idle)?;
            board.load_sections(&from)?;
            board.ppu.load_sections(&from)?;
            board.apu.load_sections(&from)?;
            from.load(Section::Mapper, &mut cartridge)
        };
        let is_possible = load().is_some()
            && board.restore()
            && idle.halted <= board.now - board::POWER_ON
            && idle.stopped < board::LATEST;
        if is_possible {
            memory.restore(cartridge, from.get(Section::WorkRam), cartridge_ram);
            memory.guard(board.dma.is_active() || board.is_reference_mode());
            (self.cpu, self.idle) = (cpu, idle);
            *self.board = board;
        }
        self.board.memory = memory;
        is_possible.then_some(()).ok_or(StateError::Impossible)
    }
}
