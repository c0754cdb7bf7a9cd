//! The divider and the timer. Times are in M-cycles.

use super::NEVER;
use super::interrupts::Interrupts;
use super::model::Hardware;
use super::state::saved;

const TAC_ENABLE: u8 = 4;

/// A count of M-cycles that a write to DIV resets. It clocks the timer, serial port and APU.
#[derive(Clone, Copy)]
pub(super) struct Divider {
    zero_at: u64,
}

saved!(Divider: zero_at);

impl Divider {
    /// Returns whether a device that the divider clocks can be at `time` when a frame ends `now`.
    pub(super) fn allows(self, time: u64, now: u64) -> bool {
        (self.zero_at.max(now - 1)..=now).contains(&time)
    }

    /// Each boot ROM leaves its own count (Mooneye boot_div).
    pub(super) fn after_boot(now: u64, hardware: Hardware) -> Self {
        let dots = match hardware {
            Hardware::Dmg => 0xABCC,
            Hardware::LockedCgb => 0x2678,
            Hardware::Cgb => 0x1EA0,
        };
        Self::reset_at(now - dots / 4)
    }

    pub(super) fn reset_at(now: u64) -> Self {
        Self { zero_at: now }
    }

    pub(super) fn read(self, now: u64) -> u8 {
        ((now - self.zero_at) >> 6) as u8
    }

    /// Returns whether the divider's signal with a period of `1 << shift` is high.
    pub(super) fn is_high(self, shift: u32, now: u64) -> bool {
        (now - self.zero_at) >> (shift - 1) & 1 != 0
    }

    /// Returns how often the signal of period `1 << shift` falls after `from`, up to and at `to`.
    pub(super) fn edges(self, shift: u32, from: u64, to: u64) -> u64 {
        ((to - self.zero_at) >> shift) - ((from - self.zero_at) >> shift)
    }

    /// Returns when the signal of period `1 << shift` falls for the `count`th time after `from`.
    pub(super) fn edge_time(self, shift: u32, from: u64, count: u64) -> u64 {
        self.zero_at + ((((from - self.zero_at) >> shift) + count) << shift)
    }
}

#[derive(Clone)]
pub(super) struct Timer {
    /// The time for which `tima` holds.
    time: u64,
    tima: u8,
    tma: u8,
    tac: u8,
    /// An overflow leaves TIMA at zero for one cycle before the reload (Mooneye tima_reload).
    reload_due: u64,
    reloaded_at: u64,
}

saved!(Timer: time, tima, tma, tac, reload_due, reloaded_at);

impl Timer {
    pub(super) fn restore(&self, now: u64, divider: Divider) -> bool {
        divider.allows(self.time, now) && [NEVER, self.time + 1].contains(&self.reload_due)
    }

    pub(super) fn new(now: u64) -> Self {
        Self {
            time: now,
            tima: 0,
            tma: 0,
            tac: 0,
            reload_due: NEVER,
            reloaded_at: NEVER,
        }
    }

    fn shift(&self) -> u32 {
        [8, 2, 4, 6][usize::from(self.tac & 3)]
    }

    fn input(&self, divider: Divider) -> bool {
        self.tac & TAC_ENABLE != 0 && divider.is_high(self.shift(), self.time)
    }

    fn overflow_time(&self, divider: Divider) -> u64 {
        if self.tac & TAC_ENABLE == 0 {
            return NEVER;
        }
        divider.edge_time(self.shift(), self.time, 256 - u64::from(self.tima))
    }

    /// Returns when the interrupt is next requested.
    pub(super) fn next_event(&self, divider: Divider) -> u64 {
        self.reload_due.min(self.overflow_time(divider) + 1)
    }

    pub(super) fn catch_up(&mut self, now: u64, divider: Divider) -> Interrupts {
        let mut requests = Interrupts::empty();
        while self.time < now {
            if self.reload_due != NEVER {
                self.reloaded_at = std::mem::replace(&mut self.reload_due, NEVER);
                self.tima = self.tma;
                requests = Interrupts::TIMER;
            }
            let until = now.min(self.overflow_time(divider));
            let from = std::mem::replace(&mut self.time, until);
            if self.tac & TAC_ENABLE != 0 {
                self.add(divider.edges(self.shift(), from, until));
            }
        }
        requests
    }

    fn add(&mut self, ticks: u64) {
        let sum = u64::from(self.tima) + ticks;
        self.tima = sum as u8;
        if sum > 0xFF {
            self.reload_due = self.time + 1;
        }
    }

    /// A reset is a falling edge if the input was high (Mooneye tim00_div_trigger).
    pub(super) fn before_divider_reset(&mut self, divider: Divider) {
        self.add(self.input(divider).into());
    }

    pub(super) fn read(&self, address: u16) -> u8 {
        match address {
            0xFF05 => self.tima,
            0xFF06 => self.tma,
            _ => self.tac | 0xF8,
        }
    }

    pub(super) fn write(&mut self, address: u16, value: u8, divider: Divider) {
        let reloading = self.reloaded_at == self.time;
        match address {
            // The reload wins in its own cycle, and is called off by a write in the one before
            // (Mooneye tima_write_reloading, tma_write_reloading).
            0xFF05 if reloading => {}
            0xFF05 => (self.tima, self.reload_due) = (value, NEVER),
            0xFF06 if reloading => (self.tma, self.tima) = (value, value),
            0xFF06 => self.tma = value,
            _ => {
                let was_high = self.input(divider);
                self.tac = value & 7;
                self.add((was_high && !self.input(divider)).into());
            }
        }
    }
}
