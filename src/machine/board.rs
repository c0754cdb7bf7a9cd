//! Everything but the CPU: the clock, the devices, and the wiring between them.
//!
//! The clock counts the CPU's M-cycles, of four dots each, or two at double speed. An access sees
//! what happened before the first dot of its cycle.

use super::apu::Apu;
use super::clock::Clock;
use super::colour_bus::{ColourRegisters, SWITCH_CYCLES};
use super::dma::Dma;
use super::interrupts::Interrupts;
use super::joypad::Joypad;
use super::memory::Memory;
use super::model::Hardware;
use super::polling::Poll;
use super::ppu::Ppu;
use super::serial::Serial;
use super::state::{saved, sections};
use super::timer::{Divider, Timer};
use super::vram_dma::VramDma;

/// The clock at power-on. It is not zero, as the divider and the PPU have already been running.
pub(super) const POWER_ON: u64 = 1 << 16;

/// A time that takes two thousand years to reach.
pub(super) const LATEST: u64 = 1 << 56;

/// Where IE lies in `high_ram`.
pub(super) const IE: usize = 0x7F;

#[derive(Clone)]
pub(super) struct Board {
    /// The clock, in M-cycles.
    pub(super) now: u64,
    pub(super) clock: Clock,
    pub(super) hardware: Hardware,
    /// The CPU starts no further instruction at or after this time.
    pub(super) deadline: u64,
    /// The dot at which the last frame ended.
    pub(super) frame_start: u64,
    /// The last polling loop that the CPU went round since it was started.
    pub(super) last_poll: Option<Poll>,
    /// IF, which holds the requests of each device as far as it has caught up.
    pub(super) interrupt_flags: Interrupts,
    /// High RAM, followed by IE.
    pub(super) high_ram: [u8; 0x80],
    pub(super) memory: Memory,
    pub(super) divider: Divider,
    pub(super) timer: Timer,
    pub(super) serial: Serial,
    pub(super) joypad: Joypad,
    pub(super) dma: Dma,
    pub(super) vram_dma: VramDma,
    pub(super) colour_registers: ColourRegisters,
    pub(super) ppu: Ppu,
    pub(super) apu: Apu,
    /// Whether the CPU pauses after a [`MARK`](super::MARK), and whether it has just done so.
    pub(super) pauses_at_marks: bool,
    pub(super) is_at_mark: bool,
    #[cfg(test)]
    pub(super) faults: super::Faults,
    /// The M-cycles that have run in the fast path, so that tests can tell that it was used.
    #[cfg(test)]
    pub(super) fast_path_cycles: u64,
}

saved!(Board: now, interrupt_flags, high_ram);
sections! { save_sections, load_sections for Board as board:
    Board = *board,
    Divider = board.divider,
    Timer = board.timer,
    Serial = board.serial,
    Joypad = board.joypad,
    Dma = board.dma,
}

sections! { save_colour_sections, load_colour_sections for Board as board:
    Clock = board.clock,
    ColourRegisters = board.colour_registers,
    VramDma = board.vram_dma,
}

impl Board {
    /// Returns the first dot of the present M-cycle.
    #[inline]
    pub(super) fn dot(&self) -> u64 {
        self.clock.dot(self.now)
    }

    /// Returns whether a frame has just ended, which is when a state is made.
    pub(super) fn can_be_saved(&self) -> bool {
        self.dot() == self.frame_start && self.ppu.is_between_lines()
    }

    /// Works out what a state leaves out. Returns whether the loaded values are possible.
    pub(super) fn restore(&mut self) -> bool {
        let (now, dot) = (self.now, self.dot());
        (self.frame_start, self.ppu.hardware) = (dot, self.hardware);
        self.ppu.is_double_speed = self.clock.is_double;
        (POWER_ON..LATEST).contains(&now)
            && (2 * now..=4 * now).contains(&dot)
            && dot.is_multiple_of(2)
            && self.colour_registers.paused_until <= now + SWITCH_CYCLES
            && self.timer.restore(now, self.divider)
            && self.serial.restore(now, self.divider)
            && self.dma.restore(now)
            && self.ppu.restore(dot, self.dma.is_active())
            && self.apu.restore(now, self.clock, self.hardware.is_colour())
    }

    /// This is inlined so that no part is built in one place and copied to another.
    #[inline(always)]
    pub(super) fn after_boot(mut memory: Memory, hardware: Hardware) -> Self {
        let now = POWER_ON;
        memory.cartridge.rtc.time = 4 * now;
        Self {
            now,
            clock: Clock::default(),
            hardware,
            deadline: now,
            frame_start: 4 * now,
            last_poll: None,
            interrupt_flags: Interrupts::VBLANK,
            high_ram: [0; 0x80],
            divider: Divider::after_boot(now, hardware),
            timer: Timer::new(now),
            serial: Serial::new(now),
            joypad: Joypad::default(),
            dma: Dma::new(),
            vram_dma: VramDma::after_boot(),
            colour_registers: ColourRegisters::default(),
            ppu: Ppu::after_boot(4 * now, hardware),
            apu: Apu::after_boot(now, hardware.is_colour()),
            memory,
            pauses_at_marks: false,
            is_at_mark: false,
            #[cfg(test)]
            faults: super::Faults::default(),
            #[cfg(test)]
            fast_path_cycles: 0,
        }
    }

    /// This finishes [`Self::after_boot`]. It is done in place, as a board fills half of the
    /// web page's stack.
    pub(super) fn draw_logo(&mut self) {
        self.ppu.draw_logo(&self.memory.rom()[0x104..0x134]);
    }

    /// Returns whether every shortcut is off. Only tests turn them off, to compare the results.
    pub(super) fn is_reference_mode(&self) -> bool {
        self.ppu.is_reference_mode()
    }

    /// Returns IE.
    pub(super) fn interrupt_enable(&self) -> Interrupts {
        Interrupts::from_bits_truncate(self.high_ram[IE])
    }

    pub(super) fn pending(&self) -> Interrupts {
        self.interrupt_flags & self.interrupt_enable()
    }

    /// Brings every device that can interrupt up to `dot`.
    pub(super) fn catch_up(&mut self, dot: u64) {
        self.catch_up_ppu(dot);
        self.catch_up_counters(self.clock.cycle(dot));
        self.interrupt_flags |= self.ppu.take_requests();
    }

    /// Brings the timer and the serial port up to the M-cycle `now`.
    pub(super) fn catch_up_counters(&mut self, now: u64) {
        self.interrupt_flags |= self.timer.catch_up(now, self.divider);
        self.interrupt_flags |= self.serial.catch_up(now, self.divider);
    }

    #[inline]
    pub(super) fn catch_up_ppu(&mut self, dot: u64) {
        self.catch_up_dma(dot);
        self.ppu.catch_up(dot);
    }

    #[inline]
    pub(super) fn catch_up_dma(&mut self, dot: u64) {
        if !self.dma.is_active() {
            return;
        }
        let end = self.clock.dot_just_before(self.dma.end());
        if dot >= end {
            self.ppu.catch_up(end);
            self.copy_to_oam(self.dma.end());
            self.dma.finish();
            self.ppu.set_oam_dma(end, false);
            self.memory.guard(self.is_reference_mode());
        }
    }

    pub(super) fn start_dma(&mut self, page: u8) {
        self.ppu.set_oam_dma(self.dot(), true);
        if self.dma.is_active() {
            self.copy_to_oam(self.now + 2);
        }
        self.dma.begin(page, self.now);
        self.memory.guard(true);
    }

    /// Copies what the transfer has moved before `time`.
    #[inline(never)]
    fn copy_to_oam(&mut self, time: u64) {
        let (source, moved) = (self.dma.source(), usize::from(self.dma.moved(time)));
        if let Some(bytes) = self.memory.slice(source, moved) {
            return self.ppu.write_oam(0, bytes);
        }
        let bytes: [u8; 160] = std::array::from_fn(|index| self.stored(source + index as u16));
        self.ppu.write_oam(0, &bytes[..moved]);
    }

    /// Resets DIV, which is a falling edge for each device whose signal was high.
    pub(super) fn reset_divider(&mut self) {
        self.catch_up_counters(self.now);
        self.timer.before_divider_reset(self.divider);
        self.interrupt_flags |= self.serial.before_divider_reset(self.divider);
        self.apu.before_divider_reset(self.now, self.divider);
        self.divider = Divider::reset_at(self.now);
    }
}
