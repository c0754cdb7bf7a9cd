//! Decides how long the CPU runs or sleeps before the devices catch up, and when a frame ends.

use super::board::Board;
use super::cpu::{Cpu, Flow, RunState};
use super::interrupts::Interrupts;
use super::model::Hardware;
use super::{CYCLES_PER_FRAME, MARK, fast_path};

impl Board {
    /// Returns the first dot at which an enabled interrupt may be requested, or the frame may end.
    fn next_event(&self) -> u64 {
        if self.is_reference_mode() {
            return 0;
        }
        let enabled = self.interrupt_enable();
        let mut cycle = self.serial.next_event(self.divider);
        if enabled.contains(Interrupts::TIMER) {
            cycle = cycle.min(self.timer.next_event(self.divider));
        }
        let video = match self.ppu.is_on() {
            true => self.ppu.next_event(
                enabled.contains(Interrupts::STAT),
                self.vram_dma.waits_for_hblank.then(|| self.dot()),
            ),
            // A halted CPU sees an event up to a cycle late, and must not sleep past the end.
            false => self.blank_frame_end() - self.clock.dots_per_cycle() - 1,
        };
        video.min(self.clock.dot(cycle) - 1)
    }

    fn blank_frame_end(&self) -> u64 {
        self.frame_start + 4 * u64::from(CYCLES_PER_FRAME)
    }

    /// Lets the CPU take one step, and more until `limit` or the next event.
    pub(super) fn run(&mut self, cpu: &mut Cpu, limit: u64) {
        self.last_poll = None;
        self.deadline = limit.min(self.clock.cycle(self.next_event()) + 1);
        if cpu.ime_scheduled {
            // An interrupt may get in after this one instruction.
            self.deadline = 0;
        }
        if let Some(opcode) = cpu.dispatch_or_fetch(self) {
            self.execute(cpu, opcode);
            fast_path::run(self, cpu);
        }
        self.catch_up(self.dot());
    }

    /// Runs an instruction, whose opcode has been fetched, with every device in reach.
    #[inline(never)]
    pub(super) fn execute(&mut self, cpu: &mut Cpu, opcode: u8) {
        if opcode == MARK && self.pauses_at_marks {
            (self.is_at_mark, self.deadline) = (true, 0);
        }
        match cpu.execute(self, opcode) {
            Flow::Next | Flow::Absolute => {}
            Flow::Relative(offset) => self.skip_waiting(cpu, offset),
            Flow::Control => self.deadline = 0,
        }
    }

    /// Returns whether a switch of speed or the Color's DMA holds the CPU.
    #[inline]
    pub(super) fn holds_cpu(&self) -> bool {
        self.hardware == Hardware::Cgb
            && (self.now < self.colour_registers.paused_until || self.is_block_due())
    }

    /// Passes a part of that time.
    pub(super) fn run_without_cpu(&mut self) {
        match self.colour_registers.paused_until {
            end if self.now < end && !self.pending().is_empty() => {
                self.colour_registers.paused_until = self.now
            }
            end if self.now < end => {
                self.now = (self.clock.cycle(self.next_event()) + 1).clamp(self.now + 1, end)
            }
            _ => self.move_block(),
        }
        self.catch_up(self.dot());
    }

    /// Skips to the next event, and wakes the CPU if that is an interrupt.
    ///
    /// A halted CPU looks for interrupts half a cycle earlier than a running one (Mooneye
    /// hblank_ly_scx_timing), or a whole one on a Color (daid's ppu_scanline_bgp), and not
    /// at all in its first cycle.
    pub(super) fn sleep(&mut self, cpu: &mut Cpu) {
        if cpu.run_state == RunState::Halting {
            cpu.run_state = RunState::Halted;
            self.now += 1;
        }
        let early = self.clock.dots_per_cycle() >> u32::from(!self.hardware.is_colour());
        let can_wake = cpu.run_state == RunState::Halted;
        self.now += 1;
        if !can_wake || self.pending().is_empty() {
            let seen_at = self.next_event() + early;
            self.now = self.now.max(self.clock.cycle(seen_at) + 1);
        }
        self.catch_up(self.dot() - early);
        if can_wake && !self.pending().is_empty() {
            cpu.run_state = RunState::Running;
            self.catch_up(self.dot());
        }
    }

    /// STOP swallows the next byte unless an interrupt is pending, and switches the speed or stops
    /// the clock only if no button is held.
    pub(super) fn enter_stop(&mut self, cpu: &mut Cpu) {
        let pending = !self.pending().is_empty();
        if !pending {
            cpu.pc = cpu.pc.wrapping_add(1);
        }
        if self.joypad.any_line_low() {
            cpu.run_state = if pending {
                RunState::Running
            } else {
                RunState::Halting
            };
        } else if self.colour_registers.is_switch_armed {
            self.switch_speed();
            cpu.run_state = RunState::Running;
        } else {
            let was_drawing = self.ppu.read(0xFF41) & 3 == 3;
            // The PPU finishes its line first, so that no state has to hold half of one.
            while !self.ppu.is_between_lines() {
                self.now += 1;
                self.catch_up(self.dot());
            }
            self.reset_divider();
            self.ppu.show_stop(was_drawing);
        }
    }

    /// Gives a silent frame while the clock is stopped.
    pub(super) fn pass_stopped_frame(&mut self) {
        self.finish_frame();
        self.apu.pass_stopped_frame();
    }

    fn finish_frame(&mut self) {
        self.frame_start = self.dot();
        self.apu.finish_frame(self.now, self.divider);
        self.memory.catch_up_clock(self.frame_start);
    }

    /// Returns whether a frame has ended, and if so finishes its sound.
    pub(super) fn finish_frame_if_due(&mut self) -> bool {
        if self.is_reference_mode() {
            self.apu.catch_up(self.now, self.divider);
        }
        let timed_out = !self.ppu.is_on() && self.dot() >= self.blank_frame_end();
        if timed_out {
            self.ppu.blank();
        }
        let due = self.ppu.take_finished_frame() || timed_out;
        if due {
            self.finish_frame();
        }
        due
    }
}
