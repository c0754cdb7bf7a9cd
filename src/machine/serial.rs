//! The serial port, with no cable in it. Times are in M-cycles.

use super::NEVER;
use super::interrupts::Interrupts;
use super::timer::Divider;

const TRANSFER_ENABLE: u8 = 0x80;
const INTERNAL_CLOCK: u8 = 0x01;
/// Only a Color has this bit.
const FAST_CLOCK: u8 = 0x02;

#[derive(Clone, Default)]
pub(super) struct Serial {
    time: u64,
    sb: u8,
    sc: u8,
    /// The clock edges until the transfer ends, or zero if none is under way.
    edges_left: u8,
}

super::state::saved!(Serial: time, sb, sc, edges_left);

impl Serial {
    pub(super) fn new(time: u64) -> Self {
        Self {
            time,
            ..Self::default()
        }
    }

    pub(super) fn restore(&self, now: u64, divider: Divider) -> bool {
        divider.allows(self.time, now) && self.edges_left <= 16
    }

    /// A bit takes two periods of this divider signal (Mooneye boot_sclk_align).
    fn shift(&self) -> u32 {
        if self.sc & FAST_CLOCK == 0 { 6 } else { 1 }
    }

    /// Returns when the interrupt is next requested.
    pub(super) fn next_event(&self, divider: Divider) -> u64 {
        match self.edges_left {
            0 => NEVER,
            edges => divider.edge_time(self.shift(), self.time, edges.into()),
        }
    }

    pub(super) fn catch_up(&mut self, now: u64, divider: Divider) -> Interrupts {
        let from = self.time;
        self.time = now.max(from);
        if self.edges_left == 0 {
            return Interrupts::empty();
        }
        self.clock(divider.edges(self.shift(), from, self.time))
    }

    pub(super) fn before_divider_reset(&mut self, divider: Divider) -> Interrupts {
        self.clock(divider.is_high(self.shift(), self.time).into())
    }

    fn clock(&mut self, edges: u64) -> Interrupts {
        for _ in 0..edges.min(self.edges_left.into()) {
            self.edges_left -= 1;
            if self.edges_left.is_multiple_of(2) {
                self.sb = self.sb << 1 | 1;
            }
            if self.edges_left == 0 {
                self.sc &= !TRANSFER_ENABLE;
                return Interrupts::SERIAL;
            }
        }
        Interrupts::empty()
    }

    /// Returns the bits of SC that exist.
    fn control_bits(has_fast_clock: bool) -> u8 {
        TRANSFER_ENABLE | INTERNAL_CLOCK | (FAST_CLOCK * u8::from(has_fast_clock))
    }

    pub(super) fn read(&self, address: u16, has_fast_clock: bool) -> u8 {
        match address {
            0xFF01 => self.sb,
            _ => self.sc | !Self::control_bits(has_fast_clock),
        }
    }

    pub(super) fn write(&mut self, address: u16, value: u8, has_fast_clock: bool) {
        if address == 0xFF01 {
            self.sb = value;
        } else {
            self.sc = value & Self::control_bits(has_fast_clock);
            self.edges_left =
                16 * u8::from(self.sc & !FAST_CLOCK == TRANSFER_ENABLE | INTERNAL_CLOCK);
        }
    }
}
