//! One of the four sound channels. Times are in ticks of two dots.

use super::envelope::Envelope;
use super::noise::NoiseCounter;
use super::output::Output;

/// What an eighth of a DAC's step adds to a sample, at the lowest master volume.
pub(super) const UNIT: i16 = 6;

/// The eight steps of each duty cycle, from the lowest bit.
const DUTIES: [u8; 4] = [0x80, 0x81, 0xE1, 0x7E];
/// A wave that repeats in this time or less is too high for the samples, and sounds as its mean.
const TOO_HIGH: u64 = 128;
/// The level, in eighths, that the DAC turns into zero, as it turns 0 to 15 into 1 to -1.
const CENTRE: u8 = 60;
const LENGTH_ENABLED: u8 = 0x40;
pub(super) const TRIGGER: u8 = 0x80;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Waveform {
    Pulse,
    Wave,
    Noise,
}

#[derive(Clone)]
pub(super) struct Channel {
    pub(super) waveform: Waveform,
    /// Whether the console is a Color.
    pub(super) is_colour: bool,
    /// The registers NRx0 to NRx4.
    pub(super) registers: [u8; 5],
    pub(super) is_on: bool,
    length_timer: u16,
    pub(super) envelope: Envelope,
    /// The step of the wave, or the noise's shift register.
    pub(super) position: u16,
    pub(super) next_step: u64,
    /// What is played: the duty cycle's bit, the wave's sample, or the noise in eighths.
    pub(super) sample: u8,
    pub(super) noise_counter: NoiseCounter,
    /// When the wave channel last read its RAM.
    fetched_at: u64,
    /// The wave channel's RAM.
    pub(super) wave: [u8; 16],
    /// The left and right volumes from NR50 and NR51, from 0 to 8.
    gains: [i16; 2],
    /// What the output was last told that the DAC is given.
    level: u8,
}

crate::machine::state::saved!(Channel:
    registers, is_on, length_timer, envelope.volume, envelope.timer, position, next_step,
    sample, fetched_at, level,
);

impl Channel {
    pub(super) fn restore(&mut self, gains: [i16; 2], now: u64) -> bool {
        self.gains = gains;
        let (positions, samples) = match self.waveform {
            Waveform::Pulse => (32, 2),
            Waveform::Wave => (32, 16),
            Waveform::Noise => (1 << 15, 9),
        };
        let next_change = self.next_step.saturating_add(self.wait_for_group());
        let is_in_time = !self.is_on || (now..now + (1 << 21)).contains(&next_change);
        let is_in_range =
            self.envelope.volume < 16 && self.level <= 2 * CENTRE && self.sample < samples;
        is_in_time && is_in_range && self.position < positions && self.noise_counter.restore(now)
    }

    pub(super) fn new(waveform: Waveform) -> Self {
        Self {
            waveform,
            is_colour: false,
            registers: [0; 5],
            is_on: false,
            length_timer: 0,
            envelope: Envelope::default(),
            noise_counter: NoiseCounter::default(),
            position: 0,
            next_step: 0,
            sample: 0,
            fetched_at: 0,
            wave: [0; 16],
            gains: [0; 2],
            level: CENTRE,
        }
    }

    /// Returns the first channel, in which the boot ROM's chime has died away.
    pub(super) fn after_chime(now: u64) -> Self {
        Self {
            registers: [0, 0x80, 0xF3, 0xC1, 0x87],
            is_on: true,
            length_timer: 64,
            next_step: now,
            gains: [8; 2],
            level: 0,
            ..Self::new(Waveform::Pulse)
        }
    }

    /// A DMG's length survives (Blargg 08-len_ctr_during_power).
    pub(super) fn power_off(&mut self) {
        (self.registers, self.is_on, self.position, self.sample) = ([0; 5], false, 0, 0);
        if self.is_colour {
            (self.length_timer, self.noise_counter) = (0, NoiseCounter::default());
        }
    }

    pub(super) fn frequency(&self) -> u16 {
        u16::from_le_bytes([self.registers[3], self.registers[4] & 7])
    }

    pub(super) fn set_frequency(&mut self, frequency: u16, now: u64) {
        self.registers[3] = frequency as u8;
        self.registers[4] = self.registers[4] & !7 | (frequency >> 8) as u8;
        // On a Color it is in time for a step that starts now (SameSuite channel_1_sweep_restart).
        if self.is_colour && self.fetched_at == now {
            self.next_step = now + self.period();
        }
    }

    /// Returns the time from one step to the next.
    pub(super) fn period(&self) -> u64 {
        let noise = self.registers[3];
        match self.waveform {
            Waveform::Pulse => 2 * (2048 - u64::from(self.frequency())),
            Waveform::Wave => 2048 - u64::from(self.frequency()),
            Waveform::Noise => u64::from((8 * (noise & 7)).max(4)) << (noise >> 4),
        }
    }

    fn has_dac(&self) -> bool {
        match self.waveform {
            Waveform::Wave => self.registers[0] >= 0x80,
            _ => self.registers[2] >= 8,
        }
    }

    fn duty(&self) -> u8 {
        DUTIES[usize::from(self.registers[1] >> 6)]
    }

    /// Returns what the wave or duty cycle holds at a step.
    fn sample_at(&self, position: u16) -> u8 {
        match self.waveform {
            Waveform::Wave => self.wave[usize::from(position / 2 % 16)] >> (!position % 2 * 4) & 15,
            _ => self.duty() >> (position % 8) & 1,
        }
    }

    /// Returns what the DAC is given for a sample, in eighths.
    pub(super) fn level_of(&self, sample: u8) -> u8 {
        match self.waveform {
            Waveform::Pulse => 8 * sample * self.envelope.volume,
            Waveform::Wave => 8 * (sample >> [4, 0, 1, 2][usize::from(self.registers[2] >> 5 & 3)]),
            Waveform::Noise => sample * self.envelope.volume,
        }
    }

    /// Returns what the DAC is given now, from 0 to 15.
    pub(super) fn amplitude(&self, now: u64) -> u8 {
        match self.waveform {
            _ if !self.is_on => 0,
            Waveform::Noise => (self.noise_at(now) & 1) as u8 * self.envelope.volume,
            _ => self.level_of(self.sample) / 8,
        }
    }

    #[inline(always)]
    pub(super) fn emit(&mut self, level: u8, time: u64, output: &mut Output) {
        if level != self.level {
            let fall = i16::from(std::mem::replace(&mut self.level, level)) - i16::from(level);
            output.add(time, self.gains.map(|gain| gain * fall * UNIT));
        }
    }

    pub(super) fn set_gains(&mut self, gains: [i16; 2], now: u64, output: &mut Output) {
        let height = (i16::from(CENTRE) - i16::from(self.level)) * UNIT;
        output.add(
            now,
            [0, 1].map(|side| (gains[side] - self.gains[side]) * height),
        );
        self.gains = gains;
    }

    /// Plays the time after `from`, up to and including `to`, in which no setting changes.
    #[inline(always)]
    pub(super) fn play(&mut self, from: u64, to: u64, output: &mut Output) {
        match self.waveform {
            _ if !self.is_on => self.emit(if self.has_dac() { 0 } else { CENTRE }, from, output),
            Waveform::Pulse => self.play_steps::<8>(from, to, output),
            Waveform::Wave => self.play_steps::<32>(from, to, output),
            Waveform::Noise => self.play_noise(from, to, output),
        }
    }

    #[inline(always)]
    fn play_steps<const STEPS: u16>(&mut self, from: u64, to: u64, output: &mut Output) {
        let period = self.period();
        if output.is_muted || self.level_of(if STEPS == 8 { 1 } else { 15 }) == 0 {
            self.emit(0, from, output);
        } else if period * u64::from(STEPS) <= TOO_HIGH {
            let levels = (0..STEPS).map(|at| u16::from(self.level_of(self.sample_at(at))));
            self.emit((levels.sum::<u16>() / STEPS) as u8, from, output);
        } else {
            self.emit(self.level_of(self.sample), from, output);
            while self.next_step <= to {
                self.step(1, period);
                self.emit(self.level_of(self.sample), self.fetched_at, output);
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

    /// While the wave plays, the CPU reaches only the byte that the channel is at, and on a DMG only
    /// at the moment when it is read (Blargg 09-wave_read_while_on).
    pub(super) fn wave_index(&self, address: u16, now: u64) -> Option<usize> {
        match self.is_on {
            true => {
                (self.is_colour || self.fetched_at == now).then_some(usize::from(self.position / 2))
            }
            false => Some(usize::from(address % 16)),
        }
    }

    fn full_length(&self) -> u16 {
        if self.waveform == Waveform::Wave {
            256
        } else {
            64
        }
    }

    pub(super) fn set_length(&mut self, value: u8) {
        self.length_timer = self.full_length() - u16::from(value) % self.full_length();
    }

    pub(super) fn is_about_to_end(&self) -> bool {
        self.is_on && self.length_timer == 1
    }

    pub(super) fn clock_length(&mut self) {
        if self.registers[4] & LENGTH_ENABLED != 0 && self.length_timer > 0 {
            self.length_timer -= 1;
            self.is_on &= self.length_timer > 0;
        }
    }

    /// Writes one of the five registers. `after_length` is whether the sequencer's last step
    /// clocked the lengths, and `phase` counts the ticks since the power came on, from 0 to 3.
    pub(super) fn write(
        &mut self,
        index: usize,
        value: u8,
        now: u64,
        after_length: bool,
        phase: u64,
    ) {
        if index == 3 && self.waveform == Waveform::Noise && self.is_colour {
            return self.retune_noise(value, now, phase);
        }
        let old = std::mem::replace(&mut self.registers[index], value);
        match index {
            1 => self.set_length(value),
            2 if self.is_colour => self.envelope.rewrite_on_colour(old, value),
            2 => self.envelope.rewrite_on_dmg(old, value),
            // A length that is enabled or refilled then is clocked at once (Blargg 03-trigger).
            4 => {
                if after_length && old & LENGTH_ENABLED == 0 {
                    self.clock_length();
                }
                if value & TRIGGER != 0 {
                    if self.length_timer == 0 {
                        let clocked = after_length && value & LENGTH_ENABLED != 0;
                        self.length_timer = self.full_length() - u16::from(clocked);
                    }
                    self.trigger(now, phase);
                }
            }
            _ => {}
        }
        self.is_on &= self.has_dac();
    }

    fn trigger(&mut self, now: u64, phase: u64) {
        // On a DMG, a restart just as the wave is read spoils it (Blargg 10-wave_trigger_while_on).
        let is_reading = self.waveform == Waveform::Wave && self.is_on && self.next_step == now + 1;
        if is_reading && !self.is_colour {
            match usize::from(self.position.div_ceil(2) % 16) {
                byte @ ..4 => self.wave[0] = self.wave[byte],
                byte => self.wave.copy_within(byte & !3..=byte | 3, 0),
            }
        }
        self.next_step = now + self.period();
        // A pulse starts late, and less so if it is playing (SameSuite channel_1_delay, _restart). At
        // double speed it may also wait for the beat of its clock (channel_1_align).
        if self.waveform == Waveform::Pulse && self.is_colour {
            self.next_step += if self.is_on { 2 } else { 4 } + phase % 2;
        }
        match self.waveform {
            Waveform::Pulse if self.is_on => {}
            Waveform::Pulse => self.sample = 0,
            Waveform::Wave => (self.position, self.next_step) = (0, self.next_step + 3),
            Waveform::Noise => (self.position, self.sample) = (0, 0),
        }
        if self.waveform == Waveform::Noise && self.is_colour {
            self.restart_noise_counter(now, phase);
        }
        self.is_on = true;
        self.envelope = Envelope::new(self.registers[2], self.is_colour);
    }
}
