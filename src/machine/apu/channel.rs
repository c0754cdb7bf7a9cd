//! One of the four sound channels. Times are in ticks of two dots.

use super::output::Output;

/// The furthest that a channel goes from zero, in the units of a sample.
pub(super) const LOUDEST: i16 = 2880;

/// The eight steps of each duty cycle, from the lowest bit.
const DUTIES: [u8; 4] = [0x80, 0x81, 0xE1, 0x7E];
/// A wave that repeats in this time or less is too high for the samples, and sounds as its mean.
const TOO_HIGH: u64 = 128;
const LENGTH_ENABLED: u8 = 0x40;
pub(super) const TRIGGER: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Square,
    Wave,
    Noise,
}

#[derive(Clone)]
pub(super) struct Channel {
    kind: Kind,
    /// NRx0 to NRx4.
    pub(super) registers: [u8; 5],
    pub(super) is_on: bool,
    length: u16,
    volume: u8,
    /// Envelope clocks until the volume moves. Zero once it has come to an end.
    envelope_wait: u8,
    /// The step of the wave, or the noise's shift register.
    position: u16,
    next_step: u64,
    /// What is played: the duty cycle's bit, the wave's sample, or the noise in eighths.
    sample: u8,
    /// When the wave channel last read its RAM.
    fetched_at: u64,
    /// The wave channel's RAM.
    pub(super) wave: [u8; 16],
    /// The left and right volumes from NR50 and NR51, from 0 to 8.
    pub(super) gains: [i16; 2],
    /// What the output has been told of the left and right amplitudes.
    amplitudes: [i16; 2],
}

impl Channel {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            registers: [0; 5],
            is_on: false,
            length: 0,
            volume: 0,
            envelope_wait: 0,
            position: 0,
            next_step: 0,
            sample: 0,
            fetched_at: 0,
            wave: [0; 16],
            gains: [0; 2],
            amplitudes: [0; 2],
        }
    }

    /// The first channel, in which the boot ROM's chime has died away.
    pub(super) fn after_chime(now: u64) -> Self {
        Self {
            registers: [0, 0x80, 0xF3, 0xC1, 0x87],
            is_on: true,
            length: 64,
            next_step: now,
            gains: [8; 2],
            amplitudes: [LOUDEST; 2],
            ..Self::new(Kind::Square)
        }
    }

    /// The length survives (Blargg 08-len_ctr_during_power).
    pub(super) fn power_off(&mut self) {
        (self.registers, self.is_on, self.position, self.sample) = ([0; 5], false, 0, 0);
    }

    pub(super) fn frequency(&self) -> u16 {
        u16::from_le_bytes([self.registers[3], self.registers[4] & 7])
    }

    pub(super) fn set_frequency(&mut self, frequency: u16) {
        self.registers[3] = frequency as u8;
        self.registers[4] = self.registers[4] & !7 | (frequency >> 8) as u8;
    }

    /// The time from one step to the next.
    fn period(&self) -> u64 {
        let noise = self.registers[3];
        match self.kind {
            Kind::Square => 2 * (2048 - u64::from(self.frequency())),
            Kind::Wave => 2048 - u64::from(self.frequency()),
            Kind::Noise => u64::from((8 * (noise & 7)).max(4)) << (noise >> 4),
        }
    }

    fn has_dac(&self) -> bool {
        match self.kind {
            Kind::Wave => self.registers[0] >= 0x80,
            _ => self.registers[2] >= 8,
        }
    }

    /// What the wave or duty cycle holds at a step.
    fn sample_at(&self, position: u16) -> u8 {
        match self.kind {
            Kind::Wave => self.wave[usize::from(position / 2 % 16)] >> (!position % 2 * 4) & 15,
            _ => DUTIES[usize::from(self.registers[1] >> 6)] >> (position % 8) & 1,
        }
    }

    /// What the DAC is given for a sample, in eighths.
    fn level(&self, sample: u8) -> u16 {
        u16::from(match self.kind {
            Kind::Square => 8 * sample * self.volume,
            Kind::Wave => 8 * (sample >> [4, 0, 1, 2][usize::from(self.registers[2] >> 5 & 3)]),
            Kind::Noise => sample * self.volume,
        })
    }

    /// Tells the output of a change of level. The DAC turns 0 to 15 into 1 to -1.
    #[inline(always)]
    fn emit(&mut self, level: u16, time: u64, output: &mut Output) {
        let analog = LOUDEST / 8 - LOUDEST / 480 * level as i16;
        let [left, right] = self.gains.map(|gain| gain * analog);
        let [old_left, old_right] = std::mem::replace(&mut self.amplitudes, [left, right]);
        output.add(time, left - old_left, right - old_right);
    }

    /// Plays the time after `from`, up to and including `to`, in which no setting changes.
    pub(super) fn play(&mut self, from: u64, to: u64, output: &mut Output) {
        if !self.is_on {
            return self.emit(if self.has_dac() { 0 } else { 60 }, from, output);
        }
        let period = self.period();
        let (steps, highest) = match self.kind {
            Kind::Square => (8, 1),
            Kind::Wave => (32, 15),
            Kind::Noise => return self.play_noise(from, to, output),
        };
        if self.level(highest) == 0 {
            self.emit(0, from, output);
        } else if period * u64::from(steps) <= TOO_HIGH {
            let sum: u16 = (0..steps).map(|at| self.level(self.sample_at(at))).sum();
            self.emit(sum / steps, from, output);
        } else {
            self.emit(self.level(self.sample), from, output);
            while self.next_step <= to {
                self.step(1, period);
                self.emit(self.level(self.sample), self.fetched_at, output);
            }
        }
        if self.next_step <= to {
            self.step((to - self.next_step) / period + 1, period);
        }
    }

    fn step(&mut self, count: u64, period: u64) {
        self.position = self.position.wrapping_add(count as u16) % 32;
        self.sample = self.sample_at(self.position);
        self.next_step += count * period;
        self.fetched_at = self.next_step - period;
    }

    /// Fast noise is played as the means of groups of bits, at about twice the sample rate.
    fn play_noise(&mut self, from: u64, to: u64, output: &mut Output) {
        self.emit(self.level(self.sample), from, output);
        // Shifts of 14 and 15 stop the clock. Nothing can tell where silent noise has got to.
        if self.volume == 0 || self.registers[3] >= 0xE0 {
            self.next_step = self.next_step.max(to);
            return;
        }
        let period = self.period();
        let group = (32 / period).max(1).next_power_of_two() as u16;
        let (bits, is_short) = (group.min(4), self.registers[3] & 8 != 0);
        let mask = (1 << bits) - 1;
        while self.next_step <= to {
            let mut ones = 0;
            for _ in 0..group.div_ceil(4) {
                let fed = !(self.position ^ self.position >> 1) & mask;
                // The constant is a table of how many bits are set in each nibble.
                ones += 0x4332_3221_3221_2110_u64 >> (4 * (self.position >> 1 & mask)) & 7;
                self.position = self.position >> bits | fed << (15 - bits);
                if is_short {
                    self.position = self.position & !(mask << (7 - bits)) | fed << (7 - bits);
                }
            }
            self.sample = (8 * ones as u8) >> group.ilog2();
            self.emit(self.level(self.sample), self.next_step, output);
            self.next_step += period * u64::from(group);
        }
    }

    /// While the wave plays, the CPU reaches only the byte that the channel is reading at that very
    /// moment (Blargg 09-wave_read_while_on).
    pub(super) fn wave_index(&self, address: u16, now: u64) -> Option<usize> {
        match self.is_on {
            true => (self.fetched_at == now).then_some(usize::from(self.position / 2)),
            false => Some(usize::from(address % 16)),
        }
    }

    fn full_length(&self) -> u16 {
        if self.kind == Kind::Wave { 256 } else { 64 }
    }

    pub(super) fn set_length(&mut self, value: u8) {
        self.length = self.full_length() - u16::from(value) % self.full_length();
    }

    pub(super) fn clock_length(&mut self) {
        if self.registers[4] & LENGTH_ENABLED != 0 && self.length > 0 {
            self.length -= 1;
            self.is_on &= self.length > 0;
        }
    }

    pub(super) fn clock_envelope(&mut self) {
        let (pace, rises) = (self.registers[2] & 7, self.registers[2] & 8 != 0);
        match self.envelope_wait {
            0 => {}
            1 if pace == 0 => {}
            1 if self.volume == if rises { 15 } else { 0 } => self.envelope_wait = 0,
            1 if rises => (self.volume, self.envelope_wait) = (self.volume + 1, pace),
            1 => (self.volume, self.envelope_wait) = (self.volume - 1, pace),
            _ => self.envelope_wait -= 1,
        }
    }

    /// `after_length` is whether the sequencer's last step clocked the lengths.
    pub(super) fn write(&mut self, index: usize, value: u8, now: u64, after_length: bool) {
        let old = std::mem::replace(&mut self.registers[index], value);
        match index {
            1 => self.set_length(value),
            // A write to the envelope of a playing note disturbs its volume, which some music uses.
            2 => {
                let stepped = match old & 15 {
                    0 | 8 if self.envelope_wait > 0 => self.volume + 1,
                    ..8 => self.volume + 2,
                    _ => self.volume,
                };
                let turned = (old ^ value) & 8 != 0;
                self.volume = if turned { 32 - stepped } else { stepped } % 16;
            }
            // A length that is enabled or refilled then is clocked at once (Blargg 03-trigger).
            4 => {
                if after_length && old & LENGTH_ENABLED == 0 {
                    self.clock_length();
                }
                if value & TRIGGER != 0 {
                    if self.length == 0 {
                        let clocked = after_length && value & LENGTH_ENABLED != 0;
                        self.length = self.full_length() - u16::from(clocked);
                    }
                    self.trigger(now);
                }
            }
            _ => {}
        }
        self.is_on &= self.has_dac();
    }

    fn trigger(&mut self, now: u64) {
        // A restart just as the wave is read spoils its start (Blargg 10-wave_trigger_while_on).
        if self.kind == Kind::Wave && self.is_on && self.next_step == now + 1 {
            match usize::from(self.position.div_ceil(2) % 16) {
                byte @ ..4 => self.wave[0] = self.wave[byte],
                byte => self.wave.copy_within(byte & !3..=byte | 3, 0),
            }
        }
        self.next_step = now + self.period();
        match self.kind {
            Kind::Square if self.is_on => {}
            Kind::Square => self.sample = 0,
            Kind::Wave => (self.position, self.next_step) = (0, self.next_step + 3),
            Kind::Noise => (self.position, self.sample) = (0, 0),
        }
        self.is_on = true;
        self.volume = self.registers[2] >> 4;
        self.envelope_wait = (self.registers[2] & 7).max(1);
    }
}
