//! The first channel's frequency sweep.

use super::channel::Channel;
use crate::machine::state::saved;

/// The direction bit of NR10.
const SWEEP_DOWN: u8 = 8;

#[derive(Clone, Default)]
pub(super) struct Sweep {
    pub(super) is_on: bool,
    /// The shadow register, from which each new frequency is worked out.
    frequency: u16,
    timer: u8,
    has_gone_down: bool,
    pub(super) delays: Delays,
}

/// A Color takes two ticks for each bit of the shift to find that a frequency is too high (SameSuite
/// channel_1_sweep, _sweep_restart).
#[derive(Clone, Default)]
pub(super) struct Delays {
    /// The tick at which the channel stops, or zero.
    pub(super) stops_at: u64,
    /// The sweep misses a clock that comes before this tick, just after a trigger.
    ready_at: u64,
}

saved!(Delays: stops_at, ready_at);

saved!(Sweep: is_on, frequency, timer, has_gone_down);

impl Sweep {
    pub(super) fn restore(&self, now: u64) -> bool {
        self.frequency < 2048 && !(1..=now).contains(&self.delays.stops_at)
    }

    /// A sweep that has gone down cannot turn round (Blargg 05-sweep_details).
    pub(super) fn after_nr10_write(&mut self, channel: &mut Channel) {
        if Self::pace_and_shift(channel).1 == 0 {
            self.delays.stops_at = 0;
        }
        if self.has_gone_down && channel.registers[0] & SWEEP_DOWN == 0 {
            channel.is_on = false;
        }
    }

    /// Returns the pace and shift in NR10.
    fn pace_and_shift(channel: &Channel) -> (u8, u8) {
        (channel.registers[0] >> 4 & 7, channel.registers[0] & 7)
    }

    /// Works out the next frequency, and stops the channel if that is too high. A Color starts on
    /// that at the tick `start`.
    fn next(&mut self, channel: &mut Channel, start: u64) -> u16 {
        let shift = Self::pace_and_shift(channel).1;
        let change = self.frequency >> shift;
        if channel.registers[0] & SWEEP_DOWN != 0 {
            self.has_gone_down = true;
            return self.frequency - change;
        }
        match self.frequency + change {
            ..2048 => {}
            _ if channel.is_colour => self.delays.stops_at = start + 2 * u64::from(shift),
            _ => channel.is_on = false,
        }
        self.frequency + change
    }

    /// `beat` is the tick of the next beat of the pulses' clock.
    pub(super) fn trigger(&mut self, channel: &mut Channel, beat: u64, was_on: bool) {
        let (pace, shift) = Self::pace_and_shift(channel);
        *self = Self {
            is_on: pace > 0 || shift > 0,
            frequency: channel.frequency(),
            timer: pace,
            has_gone_down: false,
            delays: Delays {
                stops_at: 0,
                ready_at: if channel.is_colour { beat + 6 } else { 0 },
            },
        };
        if shift > 0 {
            self.next(channel, beat + if was_on { 2 } else { 4 });
        }
    }

    pub(super) fn clock(&mut self, channel: &mut Channel, now: u64, beat: u64) {
        let (pace, shift) = Self::pace_and_shift(channel);
        self.timer = self.timer.wrapping_sub(1) % 8;
        if self.timer > 0 {
            return;
        }
        self.timer = pace;
        if self.is_on && pace > 0 && beat >= self.delays.ready_at {
            let next = self.next(channel, beat);
            if next < 2048 && shift > 0 {
                self.frequency = next;
                channel.set_frequency(next, now);
                self.next(channel, beat);
            }
        }
    }
}
