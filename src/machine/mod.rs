//! The Game Boy (DMG). It does no I/O and knows no game.
//!
//! There is one clock. The CPU runs until the next moment at which a device could interrupt it,
//! and a device works out what it has missed only when it is touched or due.

mod apu;
mod board;
mod bus;
mod cartridge;
mod cpu;
mod dma;
#[cfg(test)]
mod faults;
mod interrupts;
mod joypad;
mod memory;
mod polling;
mod ppu;
mod serial;
mod state;
#[cfg(test)]
mod tests;
mod threading;
mod timer;

pub(crate) use apu::SAMPLE_RATE;
pub(crate) use cartridge::CartridgeError;
pub(crate) use cpu::Registers;
#[cfg(test)]
pub(crate) use faults::Faults;
pub use joypad::Buttons;
pub(crate) use state::StateError;

use board::Board;
use cartridge::Cartridge;
use cpu::{Cpu, Mode};
use memory::Memory;
use state::Saved;

/// The screen's width in pixels.
pub const WIDTH: usize = 160;
/// The screen's height in pixels.
pub const HEIGHT: usize = 144;
/// M-cycles from one VBlank to the next.
pub const CYCLES_PER_FRAME: u32 = 17_556;
/// M-cycles in a second.
pub(crate) const CYCLES_PER_SECOND: u32 = 1 << 20;

/// A picture, row by row, in shades from 0 (lightest) to 3 (darkest).
pub type Frame = [u8; WIDTH * HEIGHT];

/// A time that never comes, and that can be scaled and added to without overflow.
const NEVER: u64 = u64::MAX / 8;

/// A Game Boy with a cartridge in it.
#[derive(Clone)]
pub(crate) struct Machine {
    cpu: Cpu,
    board: Box<Board>,
    /// M-cycles spent in HALT, or locked up.
    halted_cycles: u64,
    /// M-cycles spent in STOP, which the board's clock does not count.
    stopped_cycles: u64,
}

impl Machine {
    /// Starts `rom` from the state in which the boot ROM leaves the machine.
    pub(crate) fn new(rom: Vec<u8>) -> Result<Self, CartridgeError> {
        let mut memory = Memory::default();
        memory.insert(Cartridge::from_header(&rom)?, &rom);
        Ok(Self {
            cpu: Cpu::after_boot(),
            board: Box::new(Board::after_boot(memory)),
            halted_cycles: 0,
            stopped_cycles: 0,
        })
    }

    /// Switches off and on. Battery RAM keeps its contents, and every RAM its address.
    pub(crate) fn reset(&mut self) {
        let mut memory = std::mem::take(&mut self.board.memory);
        memory.reset();
        *self.board = Board::after_boot(memory);
        (self.cpu, self.halted_cycles, self.stopped_cycles) = (Cpu::after_boot(), 0, 0);
    }

    /// Like [`Self::reset`], with another ROM and no patches. Battery RAM keeps its contents only if
    /// its size stays the same. On failure nothing changes.
    pub(crate) fn insert(&mut self, rom: &[u8]) -> Result<(), CartridgeError> {
        self.board.memory.insert(Cartridge::from_header(rom)?, rom);
        self.reset();
        Ok(())
    }

    /// Changes a byte of ROM as a Game Genie does: in each bank that can appear at `address` and
    /// holds `compare` there. Patches show in [`Self::rom`], outlast a reset and are in no state.
    pub(crate) fn patch_rom(&mut self, address: u16, value: u8, compare: Option<u8>) {
        self.board.memory.patch_rom(address, value, compare);
    }

    /// Takes back every [`Self::patch_rom`].
    pub(crate) fn clear_patches(&mut self) {
        self.board.memory.clear_patches();
    }

    fn save(&self, put: &mut impl FnMut(&[u8])) {
        self.cpu.save(put);
        self.halted_cycles.save(put);
        self.stopped_cycles.save(put);
        self.board.save(put);
        self.board.memory.cartridge.save(put);
        put(self.board.memory.ram());
    }

    /// The bytes in a state, which depend only on the size of the cartridge's RAM.
    pub(crate) fn state_size(&self) -> usize {
        state::SIZE_WITHOUT_RAM + self.board.memory.ram().len()
    }

    /// Fills the first [`Self::state_size`] bytes of `to`, which must have that many. Partway
    /// through a frame, it gives the state in which that frame will end.
    pub(crate) fn save_state(&self, mut to: &mut [u8]) {
        let mut put = |bytes: &[u8]| {
            let place = to
                .split_off_mut(..bytes.len())
                .expect("there is room for a state");
            place.copy_from_slice(bytes);
        };
        if self.board.can_be_saved() {
            return self.save(&mut put);
        }
        let mut ahead = self.clone();
        ahead.run_frame();
        ahead.save(&mut put);
    }

    /// Resumes from a state. Every RAM keeps its address, and on failure nothing changes.
    pub(crate) fn load_state(&mut self, mut from: &[u8]) -> Result<(), StateError> {
        let (found, expected) = (from.len(), self.state_size());
        if found != expected {
            return Err(StateError::WrongSize { found, expected });
        }
        // The copy that is loaded into has no memory, so that it is cheap.
        let mut memory = std::mem::take(&mut self.board.memory);
        let (mut board, mut cartridge) = (Board::clone(&self.board), memory.cartridge.clone());
        let (mut cpu, mut halted, mut stopped) = (self.cpu, 0_u64, 0_u64);
        let mut load = || {
            cpu.load(&mut from)?;
            halted.load(&mut from)?;
            stopped.load(&mut from)?;
            board.load(&mut from)?;
            cartridge.load(&mut from)
        };
        let is_possible = load().is_some()
            && board.restore()
            && halted <= board.now - board::POWER_ON
            && stopped < board::LATEST;
        if is_possible {
            memory.restore(cartridge, from, board.dma.is_active() || board.is_plain());
            (self.cpu, self.halted_cycles, self.stopped_cycles) = (cpu, halted, stopped);
            *self.board = board;
        }
        self.board.memory = memory;
        is_possible.then_some(()).ok_or(StateError::Impossible)
    }

    /// Sets which buttons are held from now on.
    pub(crate) fn set_buttons(&mut self, buttons: Buttons) {
        self.board.requested |= self.board.joypad.hold(buttons);
    }

    /// Runs to the start of the next VBlank, or for a frame's time while the LCD is off.
    pub(crate) fn run_frame(&mut self) {
        while !self.advance(NEVER) {}
    }

    /// Runs one instruction, one interrupt dispatch or one stretch of HALT.
    /// Returns whether that ended a frame.
    pub(crate) fn step(&mut self) -> bool {
        self.advance(0)
    }

    /// Takes one step, and more until `limit` or until a device needs attention.
    fn advance(&mut self, limit: u64) -> bool {
        let board = &mut *self.board;
        match self.cpu.mode {
            Mode::Running => {
                board.run(&mut self.cpu, limit);
                if self.cpu.mode == Mode::Stopped {
                    board.enter_stop(&mut self.cpu);
                }
            }
            Mode::Stopped if board.joypad.any_line_low() => self.cpu.mode = Mode::Running,
            Mode::Stopped => {
                self.stopped_cycles += u64::from(CYCLES_PER_FRAME);
                board.pass_stopped_frame();
                return true;
            }
            Mode::Halting | Mode::Halted | Mode::Locked => {
                let start = board.now;
                board.sleep(&mut self.cpu);
                self.halted_cycles += board.now - start;
            }
        }
        board.finish_frame_if_due()
    }

    /// The picture, which is whole once a frame has ended.
    pub(crate) fn frame(&self) -> &Frame {
        self.board.ppu.frame()
    }

    /// The last frame's sound: left and right in turn, at [`SAMPLE_RATE`].
    pub(crate) fn samples(&self) -> &[i16] {
        self.board.apu.samples()
    }

    /// Reads without side effects, whatever the PPU and DMA are doing.
    pub(crate) fn peek(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    /// Writes as the CPU would, but in no time and whatever the PPU and DMA are doing.
    pub(crate) fn poke(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    /// The cartridge image.
    pub(crate) fn rom(&self) -> &[u8] {
        self.board.memory.rom()
    }

    /// The cartridge's RAM if it has a battery, and otherwise nothing.
    pub(crate) fn save_ram(&self) -> &[u8] {
        self.board.memory.save_ram()
    }

    /// See [`Self::save_ram`].
    pub(crate) fn save_ram_mut(&mut self) -> &mut [u8] {
        self.board.memory.save_ram_mut()
    }

    /// The 8 KiB at $C000.
    pub(crate) fn work_ram_mut(&mut self) -> &mut [u8] {
        self.board.memory.work_ram_mut()
    }

    /// The 127 bytes at $FF80.
    pub(crate) fn high_ram_mut(&mut self) -> &mut [u8] {
        &mut self.board.high_ram[..board::IE]
    }

    /// M-cycles since power-on.
    pub(crate) fn cycles(&self) -> u64 {
        self.board.now - board::POWER_ON + self.stopped_cycles
    }

    /// M-cycles since power-on in which the CPU was not halted.
    pub(crate) fn busy_cycles(&self) -> u64 {
        self.cycles() - self.halted_cycles - self.stopped_cycles
    }

    /// The CPU's registers.
    pub(crate) fn registers(&self) -> Registers {
        self.cpu.registers()
    }

    /// Sets the CPU's registers, and wakes it so that it goes on from the new `pc`.
    #[cfg(test)]
    pub(crate) fn set_registers(&mut self, registers: Registers) {
        self.cpu.set_registers(registers);
    }

    /// The bank at $4000.
    #[cfg(test)]
    pub(crate) fn rom_bank(&self) -> u16 {
        self.board.memory.rom_bank()
    }

    /// Whether the CPU is in HALT or STOP, or locked up by an illegal opcode.
    #[cfg(test)]
    pub(crate) fn is_halted(&self) -> bool {
        self.cpu.mode != Mode::Running
    }
}
