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
}

saved!(Sweep: is_on, frequency, timer, has_gone_down);

impl Sweep {
    pub(super) fn restore(&self) -> bool {
        self.frequency < 2048
    }

    /// A sweep that has gone down cannot turn round (Blargg 05-sweep_details).
    pub(super) fn after_nr10_write(&self, channel: &mut Channel) {
        if self.has_gone_down && channel.registers[0] & SWEEP_DOWN == 0 {
            channel.is_on = false;
        }
    }

    /// Returns the pace and shift in NR10.
    fn pace_and_shift(channel: &Channel) -> (u8, u8) {
        (channel.registers[0] >> 4 & 7, channel.registers[0] & 7)
    }

    /// Works out the next frequency, and stops the channel if that is too high.
    fn next(&mut self, channel: &mut Channel) -> u16 {
        let change = self.frequency >> Self::pace_and_shift(channel).1;
        if channel.registers[0] & SWEEP_DOWN != 0 {
            self.has_gone_down = true;
            return self.frequency - change;
        }
        channel.is_on &= self.frequency + change < 2048;
        self.frequency + change
    }

    pub(super) fn trigger(&mut self, channel: &mut Channel) {
        let (pace, shift) = Self::pace_and_shift(channel);
        *self = Self {
            is_on: pace > 0 || shift > 0,
            frequency: channel.frequency(),
            timer: pace,
            has_gone_down: false,
        };
        if shift > 0 {
            self.next(channel);
        }
    }

    pub(super) fn clock(&mut self, channel: &mut Channel) {
        let (pace, shift) = Self::pace_and_shift(channel);
        self.timer = self.timer.wrapping_sub(1) % 8;
        if self.timer > 0 {
            return;
        }
        self.timer = pace;
        if self.is_on && pace > 0 {
            let next = self.next(channel);
            if next < 2048 && shift > 0 {
                self.frequency = next;
                channel.set_frequency(next);
                self.next(channel);
            }
        }
    }
}
