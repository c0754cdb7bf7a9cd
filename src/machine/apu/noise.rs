//! The fourth channel's shift register, and the counter that clocks it. Times are in ticks.
//!
//! A Color's program can read the noise, so only there is the counter's phase kept.

use super::channel::{Channel, Waveform};
use super::output::Output;

/// Faster shifts than one in this time are played in groups that last as long.
const GROUP: u64 = 32;
/// The bit of NR43 that makes the shift register 7 bits long.
const SHORT: u8 = 8;

/// NR43 sets how fast this counts, and which of its bits shifts the noise as it rises.
#[derive(Clone, Default)]
pub(super) struct NoiseCounter {
    count: u16,
    /// When it next counts, or zero if it has not been started.
    next: u64,
}

crate::machine::state::saved!(NoiseCounter: count, next);

fn ticks_per_count(nr43: u8) -> u64 {
    (4 * u64::from(nr43 & 7)).max(2)
}

impl NoiseCounter {
    pub(super) fn restore(&self, now: u64) -> bool {
        self.next <= now + 2 * GROUP
    }

    /// Returns whether it has counted just `now`.
    fn catch_up(&mut self, nr43: u8, now: u64) -> bool {
        if !(1..=now).contains(&self.next) {
            return false;
        }
        let period = ticks_per_count(nr43);
        let counts = (now - self.next) / period + 1;
        self.count = self.count.wrapping_add(counts as u16);
        self.next += counts * period;
        self.next == now + period
    }

    fn is_high(&self, nr43: u8) -> bool {
        (self.count & 0x3FFF) >> (nr43 >> 4) & 1 != 0
    }

    fn next_rise(&self, nr43: u8) -> u64 {
        let bit = 1 << (nr43 >> 4).min(13);
        self.next
            + (3 * bit - 1 - u64::from(self.count) % (2 * bit)) % (2 * bit) * ticks_per_count(nr43)
    }
}

/// Returns the shift register after `count` shifts, which must be no more than 6.
#[inline(always)]
fn shifted(bits: u16, count: u8, nr43: u8) -> u16 {
    let (mask, short) = (
        (1 << count) - 1,
        u16::from(nr43 & SHORT != 0) << (7 - count),
    );
    let fed = !(bits ^ bits >> 1) & mask;
    bits >> count & !(mask * short) | (fed * (1 << (15 - count) | short))
}

impl Channel {
    /// Fast noise is played as the means of groups of bits, at about twice the sample rate.
    pub(super) fn play_noise(&mut self, from: u64, to: u64, output: &mut Output) {
        self.emit(self.level_of(self.sample), from, output);
        // Shifts of 14 and 15 stop the clock. Nothing can tell where silent noise has got to.
        if self.registers[3] >= 0xE0
            || self.envelope.volume == 0
            || output.is_muted && !self.is_colour
        {
            self.next_step = self.next_step.max(to);
            return;
        }
        match self.period() {
            4 => self.shift_noise::<4, 2>(to, output),
            8 => self.shift_noise::<4, 1>(to, output),
            16 => self.shift_noise::<2, 1>(to, output),
            _ => self.shift_noise::<1, 1>(to, output),
        }
    }

    /// A DMG plays a group when its first shift is due, and a Color this much later, with its last.
    pub(super) fn wait_for_group(&self) -> u64 {
        match self.is_colour && self.waveform == Waveform::Noise {
            true => (GROUP / self.period()).saturating_sub(1) * self.period(),
            false => 0,
        }
    }

    /// Makes each sample of `TURNS` shifts, by `BITS` at a time.
    fn shift_noise<const BITS: u8, const TURNS: u8>(&mut self, to: u64, output: &mut Output) {
        let period = self.period() * u64::from(BITS * TURNS);
        let wait = self.wait_for_group();
        while self.next_step + wait <= to {
            let mut ones = 0;
            for _ in 0..TURNS {
                ones += (self.position >> 1 & ((1 << BITS) - 1)).count_ones() as u8;
                self.position = shifted(self.position, BITS, self.registers[3]);
            }
            self.sample = 8 / (BITS * TURNS) * ones;
            self.emit(self.level_of(self.sample), self.next_step + wait, output);
            self.next_step += period;
        }
    }

    /// Returns a Color's shift register, with the shifts that wait for the rest of their group.
    pub(super) fn noise_at(&self, now: u64) -> u16 {
        let nr43 = self.registers[3];
        let is_running = self.is_on && self.envelope.volume > 0 && nr43 < 0xE0;
        let waiting = (self.next_step..=now).step_by(self.period() as usize);
        (waiting.take_while(|_| is_running)).fold(self.position, |bits, _| shifted(bits, 1, nr43))
    }

    /// A new pace starts with the next count, and a new bit shifts the noise if it is higher than
    /// the old one (SameSuite channel_4_freq_change).
    pub(super) fn retune_noise(&mut self, nr43: u8, now: u64, phase: u64) {
        self.position = self.noise_at(now);
        let (old, counter) = (self.registers[3], &mut self.noise_counter);
        if counter.catch_up(old, now) || self.is_on && counter.next == 0 {
            let wait = if nr43 & 7 == 0 { 0 } else { (6 - phase) % 4 };
            counter.next = now + wait + ticks_per_count(nr43);
        }
        if counter.is_high(nr43) && !counter.is_high(old) {
            self.position = shifted(self.position, 1, nr43);
        }
        (self.registers[3], self.next_step) = (nr43, counter.next_rise(nr43));
    }

    /// The count stays, and all but the fastest pace wait for a clock of four ticks (SameSuite
    /// channel_4_frequency_alignment, _lfsr_restart).
    pub(super) fn restart_noise_counter(&mut self, now: u64, phase: u64) {
        let (nr43, counter) = (self.registers[3], &mut self.noise_counter);
        counter.catch_up(nr43, now);
        let wait = match nr43 & 7 {
            0 if self.is_on && phase == 0 && counter.next == now + 2 => 32,
            0 => 4 + phase % 2,
            1 if !self.is_on => [6, 5, 4, 7][phase as usize],
            _ => [2, 5, 4, 3][phase as usize],
        };
        counter.next = now + wait + ticks_per_count(nr43);
        self.next_step = counter.next_rise(nr43);
    }
}
