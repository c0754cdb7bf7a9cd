//! The Game Boy and the Game Boy Color. It does no I/O and knows no game.
//!
//! There is one clock. The CPU runs until the next moment at which a device could interrupt it,
//! and a device works out what it has missed only when it is touched or due.

mod apu;
mod board;
mod bus;
mod cartridge;
mod clock;
mod colour_bus;
mod cpu;
mod dma;
mod fast_path;
#[cfg(test)]
mod faults;
mod interrupts;
mod joypad;
mod memory;
mod model;
mod polling;
mod ppu;
mod regions;
mod scheduler;
#[cfg(test)]
mod scramble;
mod serial;
mod state;
mod successors;
#[cfg(test)]
mod tests;
mod timer;
mod vram_dma;

pub(crate) use apu::SAMPLE_RATE;
pub(crate) use cartridge::{CartridgeError, declared_rom_size};
pub(crate) use cpu::Registers;
#[cfg(test)]
pub(crate) use faults::Faults;
pub use joypad::Buttons;
pub(crate) use model::Model;
pub(crate) use state::StateError;

use board::Board;
use cartridge::Cartridge;
use cpu::{Cpu, RunState};
use memory::Memory;
use model::Hardware;

/// The screen's width in pixels.
pub const WIDTH: usize = 160;
/// The screen's height in pixels.
pub const HEIGHT: usize = 144;
/// The M-cycles from one VBlank to the next, at normal speed.
pub const CYCLES_PER_FRAME: u32 = 17_556;
/// The M-cycles in a second.
pub(crate) const CYCLES_PER_SECOND: u32 = 1 << 20;

/// A picture, row by row, in shades from 0 (lightest) to 3 (darkest).
pub type Frame = [u8; WIDTH * HEIGHT];

/// A Color's picture, row by row. A pixel has five bits each of red, green and blue, from the lowest.
pub(crate) type ColourFrame = [u16; WIDTH * HEIGHT];

/// Returns the red, green and blue of a Color's pixel, stretched to eight bits.
#[inline]
pub(crate) fn eight_bit(pixel: u16) -> [u8; 3] {
    [0, 5, 10]
        .map(|shift| (pixel >> shift & 31) as u8)
        .map(|part| part << 3 | part >> 2)
}

/// The opcode of `ld c, c`. It does nothing, so a program can mark a place with it, as debuggers let
/// one do with `ld b, b`.
const MARK: u8 = 0x49;

/// A time that never comes, and that can be scaled and added to without overflow.
const NEVER: u64 = u64::MAX / 8;

/// A Game Boy with a cartridge in it.
#[derive(Clone)]
pub(crate) struct Machine {
    /// The console that it is after a reset. A Color that resumes a DMG's state is a DMG until then.
    model: Model,
    cpu: Cpu,
    board: Box<Board>,
    idle: IdleCycles,
}

/// The M-cycles since power-on in which the CPU ran nothing.
#[derive(Clone, Copy, Default)]
struct IdleCycles {
    /// The CPU was in HALT, or locked up.
    halted: u64,
    /// The CPU was in STOP. The board's clock does not count these.
    stopped: u64,
}

impl Machine {
    /// Starts `rom` on the best console that it knows.
    pub(crate) fn new(rom: Vec<u8>) -> Result<Self, CartridgeError> {
        Self::of_model(Model::best_for(&rom), &rom)
    }

    /// Starts `rom` from the state in which the console's boot ROM leaves the machine.
    pub(crate) fn of_model(model: Model, rom: &[u8]) -> Result<Self, CartridgeError> {
        let (mut memory, hardware) = (Memory::default(), Hardware::new(model, rom));
        memory.insert(Cartridge::from_header(rom, model)?, rom);
        let mut board = Box::new(Board::after_boot(memory, hardware));
        board.draw_logo();
        Ok(Self {
            model,
            cpu: Cpu::after_boot(hardware),
            board,
            idle: IdleCycles::default(),
        })
    }

    pub(crate) fn model(&self) -> Model {
        self.model
    }

    /// Switches off and on. Battery RAM keeps its contents, and every RAM its address.
    pub(crate) fn reset(&mut self) {
        let mut memory = std::mem::take(&mut self.board.memory);
        memory.reset();
        let hardware = Hardware::new(self.model, memory.rom());
        *self.board = Board::after_boot(memory, hardware);
        self.board.draw_logo();
        (self.cpu, self.idle) = (Cpu::after_boot(hardware), IdleCycles::default());
    }

    /// Tells a cartridge's clock the Unix time, so that it counts what has passed since its save.
    pub(crate) fn set_time(&mut self, unix_time: u64) {
        self.board.memory.set_time(unix_time);
    }

    /// Resets the machine with another ROM and no patches. Battery RAM keeps its contents only if
    /// its size stays the same. On failure nothing changes.
    pub(crate) fn insert(&mut self, rom: &[u8]) -> Result<(), CartridgeError> {
        self.board
            .memory
            .insert(Cartridge::from_header(rom, self.model)?, rom);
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

    /// Stops making pictures and sound, for good. Nothing that the CPU can see changes, and frames
    /// take less time.
    pub(crate) fn discard_output(&mut self) {
        self.board.ppu.stop_drawing();
        self.board.apu.mute();
    }

    /// Sets which buttons are held from now on.
    pub(crate) fn set_buttons(&mut self, buttons: Buttons) {
        self.board.interrupt_flags |= self.board.joypad.hold(buttons);
    }

    /// Runs to the start of the next VBlank, or for a frame's time while the LCD is off.
    pub(crate) fn run_frame(&mut self) {
        while !self.advance(NEVER) {}
    }

    /// Does as [`Self::run_frame`], and shows the machine after each `ld c, c`.
    pub(crate) fn run_frame_past_marks(&mut self, mut observe: impl FnMut(&Self)) {
        self.board.pauses_at_marks = true;
        let mut has_ended = false;
        while !has_ended {
            has_ended = self.advance(NEVER);
            if std::mem::take(&mut self.board.is_at_mark) {
                observe(self);
            }
        }
        self.board.pauses_at_marks = false;
    }

    /// Lays the objects of OAM and `more` over the last frame, with no limit to those on a line.
    /// The picture is a [`Frame`] on a DMG, and a [`ColourFrame`] on a Color.
    pub(crate) fn draw_every_object<P: ppu::Pixel>(
        &self,
        more: &[[u8; 4]],
        picture: &mut [P; WIDTH * HEIGHT],
    ) {
        for object in self.board.ppu.every_object(more) {
            P::draw_object(self, object, picture);
        }
    }

    /// Runs one instruction, one interrupt dispatch or one stretch of HALT.
    /// Returns whether that ended a frame.
    pub(crate) fn step(&mut self) -> bool {
        self.advance(0)
    }

    /// Takes one step, and more until `limit` or until a device needs attention.
    fn advance(&mut self, limit: u64) -> bool {
        let board = &mut *self.board;
        match self.cpu.run_state {
            RunState::Running if board.holds_cpu() => board.run_without_cpu(),
            RunState::Running => {
                board.run(&mut self.cpu, limit);
                if self.cpu.run_state == RunState::Stopped {
                    board.enter_stop(&mut self.cpu);
                }
            }
            RunState::Stopped if board.joypad.any_line_low() => {
                self.cpu.run_state = RunState::Running
            }
            RunState::Stopped => {
                self.idle.stopped += u64::from(CYCLES_PER_FRAME);
                board.pass_stopped_frame();
                return true;
            }
            RunState::Halting | RunState::Halted | RunState::Locked => {
                let start = board.now;
                board.sleep(&mut self.cpu);
                self.idle.halted += board.now - start;
            }
        }
        board.finish_frame_if_due()
    }

    /// Returns a DMG's picture, which is whole once a frame has ended.
    pub(crate) fn frame(&self) -> &Frame {
        self.board.ppu.frame()
    }

    /// Returns the picture if the console is a Color.
    pub(crate) fn colour_frame(&self) -> Option<&ColourFrame> {
        self.board.ppu.colour_frame()
    }

    /// Returns the last frame's sound: left and right in turn, at [`SAMPLE_RATE`].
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

    /// Returns the cartridge image.
    pub(crate) fn rom(&self) -> &[u8] {
        self.board.memory.rom()
    }

    /// Returns the cartridge's RAM and clock if it has a battery, and otherwise nothing.
    pub(crate) fn save_ram(&self) -> &[u8] {
        self.board.memory.save_ram()
    }

    /// Returns what [`Self::save_ram`] does, for writing.
    pub(crate) fn save_ram_mut(&mut self) -> &mut [u8] {
        self.board.memory.save_ram_mut()
    }

    /// Returns how many M-cycles a frame has at the present speed.
    pub(crate) fn cycles_per_frame(&self) -> u64 {
        4 * u64::from(CYCLES_PER_FRAME) / self.board.clock.dots_per_cycle()
    }

    /// Returns the M-cycles since power-on.
    pub(crate) fn cycles(&self) -> u64 {
        self.board.now - board::POWER_ON + self.idle.stopped
    }

    /// Returns the M-cycles since power-on in which the CPU was not halted.
    pub(crate) fn busy_cycles(&self) -> u64 {
        self.cycles() - self.idle.halted - self.idle.stopped
    }

    /// Returns the CPU's registers.
    pub(crate) fn registers(&self) -> Registers {
        self.cpu.registers()
    }

    /// Sets the CPU's registers, and wakes it so that it goes on from the new `pc`.
    #[cfg(test)]
    pub(crate) fn set_registers(&mut self, registers: Registers) {
        self.cpu.set_registers(registers);
    }

    /// Returns a sound channel's volume and period, as its envelope and sweep have left them.
    #[cfg(test)]
    pub(crate) fn volume_and_period(&self, channel: usize) -> (u8, u16) {
        self.board.apu.volume_and_period(channel)
    }

    /// Returns the ROM bank at $4000.
    #[cfg(test)]
    pub(crate) fn rom_bank(&self) -> u16 {
        self.board.memory.rom_bank()
    }

    /// Returns whether the CPU is in HALT or STOP, or locked up by an illegal opcode.
    #[cfg(test)]
    pub(crate) fn is_halted(&self) -> bool {
        self.cpu.run_state != RunState::Running
    }
}
