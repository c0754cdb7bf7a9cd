//! Everything but the CPU, and the scheduling that keeps it in time with the CPU.
//!
//! The clock counts M-cycles, of four dots each. An access in cycle `n` sees what happened before
//! dot `4 * n`.

use super::apu::Apu;
use super::cpu::{Cpu, Mode};
use super::dma::Dma;
use super::interrupts::Interrupts;
use super::joypad::Joypad;
use super::memory::Memory;
use super::polling::Poll;
use super::ppu::Ppu;
use super::serial::Serial;
use super::state::{saved, sections};
use super::timer::{Divider, Timer};
use super::{CYCLES_PER_FRAME, threading};

/// The clock at power-on. It is not zero, as the divider and the PPU have already been running.
pub(super) const POWER_ON: u64 = 1 << 16;

/// A time that takes two thousand years to reach.
pub(super) const LATEST: u64 = 1 << 56;

/// Where IE lies in `high_ram`.
pub(super) const IE: usize = 0x7F;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) now: u64,
    /// The CPU starts no further instruction at or after this time.
    pub(super) deadline: u64,
    frame_start: u64,
    /// The last polling loop that the CPU went round since it was started.
    pub(super) last_poll: Option<Poll>,
    /// IF, as far as the devices have caught up.
    pub(super) requested: Interrupts,
    /// $FF80 to $FFFF.
    pub(super) high_ram: [u8; 0x80],
    pub(super) memory: Memory,
    pub(super) divider: Divider,
    pub(super) timer: Timer,
    pub(super) serial: Serial,
    pub(super) joypad: Joypad,
    pub(super) dma: Dma,
    pub(super) ppu: Ppu,
    pub(super) apu: Apu,
    #[cfg(test)]
    pub(super) faults: super::Faults,
}

saved!(Board: now, requested, high_ram);
sections! { Board as board:
    Board = *board,
    Divider = board.divider,
    Timer = board.timer,
    Serial = board.serial,
    Joypad = board.joypad,
    Dma = board.dma,
}

impl Board {
    /// A state is made as a frame ends.
    pub(super) fn can_be_saved(&self) -> bool {
        self.now == self.frame_start && self.ppu.is_between_lines()
    }

    pub(super) fn restore(&mut self) -> bool {
        let now = self.now;
        self.frame_start = now;
        (POWER_ON..LATEST).contains(&now)
            && self.timer.restore(now, self.divider)
            && self.serial.restore(now, self.divider)
            && self.dma.restore(now)
            && self.ppu.restore(4 * now, self.dma.is_active())
            && self.apu.restore(now)
    }

    pub(super) fn after_boot(memory: Memory) -> Self {
        let now = POWER_ON;
        Self {
            now,
            deadline: now,
            frame_start: now,
            last_poll: None,
            requested: Interrupts::VBLANK,
            high_ram: [0; 0x80],
            divider: Divider::after_boot(now),
            timer: Timer::new(now),
            serial: Serial::new(now),
            joypad: Joypad::default(),
            dma: Dma::new(),
            ppu: Ppu::after_boot(4 * now, &memory.rom()[0x104..0x134]),
            apu: Apu::after_boot(now),
            memory,
            #[cfg(test)]
            faults: super::Faults::default(),
        }
    }

    /// Whether every shortcut is off, so that tests can compare the shortcuts with plain steps.
    pub(super) fn is_plain(&self) -> bool {
        self.ppu.is_plain()
    }

    fn enabled(&self) -> Interrupts {
        Interrupts::from_bits_truncate(self.high_ram[IE])
    }

    pub(super) fn pending(&self) -> Interrupts {
        self.requested & self.enabled()
    }

    /// Brings every device that can interrupt up to `dot`.
    pub(super) fn catch_up(&mut self, dot: u64) {
        self.catch_up_ppu(dot);
        self.catch_up_counters(dot / 4);
        self.requested |= self.ppu.take_requests();
    }

    pub(super) fn catch_up_counters(&mut self, now: u64) {
        self.requested |= self.timer.catch_up(now, self.divider);
        self.requested |= self.serial.catch_up(now, self.divider);
    }

    #[inline]
    pub(super) fn catch_up_ppu(&mut self, dot: u64) {
        self.catch_up_dma(dot);
        self.ppu.catch_up(dot);
    }

    #[inline]
    pub(super) fn catch_up_dma(&mut self, dot: u64) {
        let end = 4 * self.dma.end() - 2;
        if dot >= end {
            self.ppu.catch_up(end);
            self.copy_to_oam(self.dma.end());
            self.dma.finish();
            self.ppu.lend_oam(end, false);
            self.memory.guard(self.is_plain());
        }
    }

    pub(super) fn start_dma(&mut self, page: u8) {
        self.ppu.lend_oam(4 * self.now, true);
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
        if let Some(bytes) = self.memory.stretch(source, moved) {
            return self.ppu.write_oam(0, bytes);
        }
        let bytes: [u8; 160] = std::array::from_fn(|index| self.stored(source + index as u16));
        self.ppu.write_oam(0, &bytes[..moved]);
    }

    /// The first dot at which an enabled interrupt may be asked for, or the frame may end.
    fn next_event(&self) -> u64 {
        if self.is_plain() {
            return 0;
        }
        let enabled = self.enabled();
        let mut cycle = self.serial.next_event(self.divider);
        if enabled.contains(Interrupts::TIMER) {
            cycle = cycle.min(self.timer.next_event(self.divider));
        }
        let video = match self.ppu.is_on() {
            true => self.ppu.next_event(enabled.contains(Interrupts::STAT)),
            false => 4 * self.blank_frame_end() - 4,
        };
        video.min(4 * cycle - 1)
    }

    fn blank_frame_end(&self) -> u64 {
        self.frame_start + u64::from(CYCLES_PER_FRAME)
    }

    /// Lets the CPU take one step, and more until `limit` or the next event.
    pub(super) fn run(&mut self, cpu: &mut Cpu, limit: u64) {
        self.last_poll = None;
        let limit = limit.min(self.now + threading::LONGEST_RUN);
        self.deadline = limit.min(self.next_event() / 4 + 1);
        if cpu.step(self) {
            threading::run(self, cpu);
        }
        self.catch_up(4 * self.now);
    }

    /// Skips to the next event, and wakes the CPU if that is an interrupt.
    ///
    /// A halted CPU looks for interrupts two dots earlier than a running one (Mooneye
    /// hblank_ly_scx_timing), and not at all in its first cycle.
    pub(super) fn sleep(&mut self, cpu: &mut Cpu) {
        if cpu.mode == Mode::Halting {
            cpu.mode = Mode::Halted;
            self.now += 1;
        }
        let can_wake = cpu.mode == Mode::Halted;
        self.now += 1;
        if !can_wake || self.pending().is_empty() {
            self.now = self.now.max((self.next_event() + 6) / 4);
        }
        self.catch_up(4 * self.now - 2);
        if can_wake && !self.pending().is_empty() {
            cpu.mode = Mode::Running;
            self.catch_up(4 * self.now);
        }
    }

    /// STOP swallows the next byte unless an interrupt is pending, and stops the clock only if no
    /// button is held.
    pub(super) fn enter_stop(&mut self, cpu: &mut Cpu) {
        let pending = !self.pending().is_empty();
        if !pending {
            cpu.pc = cpu.pc.wrapping_add(1);
        }
        if self.joypad.any_line_low() {
            cpu.mode = if pending {
                Mode::Running
            } else {
                Mode::Halting
            };
        } else {
            // The PPU finishes its line first, so that no state has to hold half of one.
            while !self.ppu.is_between_lines() {
                self.now += 1;
                self.catch_up(4 * self.now);
            }
            self.restart_divider();
        }
    }

    pub(super) fn restart_divider(&mut self) {
        self.catch_up_counters(self.now);
        self.timer.before_divider_restart(self.divider);
        self.requested |= self.serial.before_divider_restart(self.divider);
        self.apu.before_divider_restart(self.now, self.divider);
        self.divider = Divider::restarted(self.now);
    }

    pub(super) fn pass_stopped_frame(&mut self) {
        self.ppu.blank();
        self.frame_start = self.now;
        self.apu.finish_frame(self.now, self.divider);
        self.apu.pass_stopped_frame();
    }

    pub(super) fn finish_frame_if_due(&mut self) -> bool {
        if self.is_plain() {
            self.apu.catch_up(self.now, self.divider);
        }
        let timed_out = !self.ppu.is_on() && self.now >= self.blank_frame_end();
        if timed_out {
            self.ppu.blank();
        }
        let due = self.ppu.take_finished_frame() || timed_out;
        if due {
            self.frame_start = self.now;
            self.apu.finish_frame(self.now, self.divider);
        }
        due
    }
}
