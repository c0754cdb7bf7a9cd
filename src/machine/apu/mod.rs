//! Sound: the registers, and the sequencer that clocks lengths, envelopes and the sweep.
//!
//! Nothing here can interrupt, so it catches up only when it is touched or a frame ends. Times are
//! in M-cycles.

mod channel;
mod output;

pub(crate) use output::SAMPLE_RATE;

use super::state::{saved, sections};
use super::timer::Divider;
use channel::{Channel, Kind, TRIGGER};
use output::Output;

const FIRST: u16 = 0xFF10;
const VOLUME: u16 = 0xFF24;
const PANNING: u16 = 0xFF25;
const POWER: u16 = 0xFF26;
const WAVE: u16 = 0xFF30;
const WAVE_CHANNEL: usize = 2;
/// The divider signal that steps the sequencer, at 512 Hz.
const CLOCK_SHIFT: u32 = 11;
const SWEEP_DOWN: u8 = 8;

/// The bits of each channel's registers that always read as one.
const UNREADABLE: [[u8; 5]; 4] = [
    [0x80, 0x3F, 0x00, 0xFF, 0xBF],
    [0xFF, 0x3F, 0x00, 0xFF, 0xBF],
    [0x7F, 0xFF, 0x9F, 0xFF, 0xBF],
    [0xFF, 0xFF, 0x00, 0x00, 0xBF],
];

/// The first channel's glide in pitch.
#[derive(Clone, Default)]
struct Sweep {
    is_on: bool,
    frequency: u16,
    wait: u8,
    has_gone_down: bool,
}

impl Sweep {
    /// The pace and shift in NR10.
    fn settings(channel: &Channel) -> (u8, u8) {
        (channel.registers[0] >> 4 & 7, channel.registers[0] & 7)
    }

    /// Works out the next frequency, and stops the channel if that is too high.
    fn next(&mut self, channel: &mut Channel) -> u16 {
        let change = self.frequency >> Self::settings(channel).1;
        if channel.registers[0] & SWEEP_DOWN != 0 {
            self.has_gone_down = true;
            return self.frequency - change;
        }
        channel.is_on &= self.frequency + change < 2048;
        self.frequency + change
    }

    fn trigger(&mut self, channel: &mut Channel) {
        let (pace, shift) = Self::settings(channel);
        *self = Self {
            is_on: pace > 0 || shift > 0,
            frequency: channel.frequency(),
            wait: pace,
            has_gone_down: false,
        };
        if shift > 0 {
            self.next(channel);
        }
    }

    fn clock(&mut self, channel: &mut Channel) {
        let (pace, shift) = Self::settings(channel);
        self.wait = self.wait.wrapping_sub(1) % 8;
        if self.wait > 0 {
            return;
        }
        self.wait = pace;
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

#[derive(Clone)]
pub(super) struct Apu {
    time: u64,
    is_powered: bool,
    /// The sequencer's next step, of eight.
    step: u8,
    volume: u8,
    panning: u8,
    sweep: Sweep,
    channels: [Channel; 4],
    output: Output,
}

/// The channel that a register belongs to, and which of its five it is.
fn locate(address: u16) -> (usize, usize) {
    let offset = usize::from(address - FIRST);
    (offset / 5, offset % 5)
}

saved!(Sweep: is_on, frequency, wait, has_gone_down);
saved!(Apu: is_powered, step, volume, panning);
sections! { Apu as apu:
    Apu = *apu,
    Sweep = apu.sweep,
    Channel1 = apu.channels[0],
    Channel2 = apu.channels[1],
    Channel3 = apu.channels[2],
    Channel4 = apu.channels[3],
    WaveRam = apu.channels[WAVE_CHANNEL].wave,
    SoundOutput = apu.output,
}

impl Apu {
    pub(super) fn restore(&mut self, now: u64) -> bool {
        self.time = now;
        let channels_fit = (0..4).all(|number| {
            let gains = self.gains(number);
            self.channels[number].restore(gains, 2 * now)
        });
        channels_fit && self.output.restore(2 * now) && self.step < 8 && self.sweep.frequency < 2048
    }

    pub(super) fn after_boot(now: u64) -> Self {
        let [square, wave, noise] = [Kind::Square, Kind::Wave, Kind::Noise].map(Channel::new);
        let mut apu = Self {
            time: now,
            is_powered: true,
            step: 0,
            volume: 0x77,
            panning: 0xF3,
            sweep: Sweep::default(),
            channels: [Channel::after_chime(2 * now), square, wave, noise],
            output: Output::new(2 * now),
        };
        apu.set_gains();
        apu
    }

    pub(super) fn catch_up(&mut self, now: u64, divider: Divider) {
        let mut edge = divider.edge_time(CLOCK_SHIFT, self.time, 1);
        while edge <= now {
            if self.is_next_step_heard() {
                self.play_to(edge);
            }
            self.clock();
            edge += 1 << CLOCK_SHIFT;
        }
        if self.time < now {
            self.play_to(now);
        }
    }

    #[inline(never)]
    fn play_to(&mut self, time: u64) {
        for channel in &mut self.channels {
            channel.play(2 * self.time, 2 * time, &mut self.output);
        }
        self.time = time;
    }

    /// Whether the sequencer's next step may change what is played.
    fn is_next_step_heard(&self) -> bool {
        match self.step {
            1 | 3 | 5 => false,
            7 => true,
            _ => self.sweep.is_on || self.channels.iter().any(Channel::is_about_to_end),
        }
    }

    pub(super) fn before_divider_restart(&mut self, now: u64, divider: Divider) {
        self.catch_up(now, divider);
        if divider.is_high(CLOCK_SHIFT, now) {
            self.clock();
        }
    }

    fn clock(&mut self) {
        if self.step.is_multiple_of(2) {
            self.channels.iter_mut().for_each(Channel::clock_length);
        }
        match self.step {
            2 | 6 => self.sweep.clock(&mut self.channels[0]),
            7 => self.channels.iter_mut().for_each(Channel::clock_envelope),
            _ => {}
        }
        self.step = (self.step + 1) % 8;
    }

    pub(super) fn read(&self, address: u16) -> u8 {
        match address {
            ..VOLUME => {
                let (channel, index) = locate(address);
                self.channels[channel].registers[index] | UNREADABLE[channel][index]
            }
            VOLUME => self.volume,
            PANNING => self.panning,
            POWER => {
                let playing = (0..4).map(|index| u8::from(self.channels[index].is_on) << index);
                u8::from(self.is_powered) << 7 | 0x70 | playing.sum::<u8>()
            }
            WAVE.. => {
                let channel = &self.channels[WAVE_CHANNEL];
                let index = channel.wave_index(address, 2 * self.time);
                index.map_or(0xFF, |index| channel.wave[index])
            }
            _ => 0xFF,
        }
    }

    pub(super) fn write(&mut self, address: u16, value: u8) {
        match address {
            ..VOLUME => return self.write_channel(address, value),
            VOLUME if self.is_powered => self.volume = value,
            PANNING if self.is_powered => self.panning = value,
            POWER if value < 0x80 => {
                self.channels.iter_mut().for_each(Channel::power_off);
                (self.is_powered, self.volume, self.panning) = (false, 0, 0);
            }
            POWER if !self.is_powered => (self.is_powered, self.step) = (true, 0),
            WAVE.. => {
                let channel = &mut self.channels[WAVE_CHANNEL];
                if let Some(index) = channel.wave_index(address, 2 * self.time) {
                    channel.wave[index] = value;
                }
                return;
            }
            _ => {}
        }
        self.set_gains();
    }

    fn write_channel(&mut self, address: u16, value: u8) {
        let (number, index) = locate(address);
        let channel = &mut self.channels[number];
        if !self.is_powered {
            // Lengths can be set without power (Blargg 11-regs_after_power).
            if index == 1 {
                channel.set_length(value);
            }
            return;
        }
        channel.write(index, value, 2 * self.time, self.step % 2 == 1);
        match (number, index) {
            // A sweep that has gone down cannot turn round (Blargg 05-sweep_details).
            (0, 0) if self.sweep.has_gone_down && value & SWEEP_DOWN == 0 => channel.is_on = false,
            (0, 4) if value & TRIGGER != 0 => self.sweep.trigger(channel),
            _ => {}
        }
    }

    /// A channel's left and right volumes.
    fn gains(&self, number: usize) -> [i16; 2] {
        let is_heard = |side| self.panning >> (side + number) & 1;
        [4, 0].map(|side| i16::from(is_heard(side) * ((self.volume >> side & 7) + 1)))
    }

    fn set_gains(&mut self) {
        for number in 0..4 {
            let gains = self.gains(number);
            self.channels[number].set_gains(gains, 2 * self.time, &mut self.output);
        }
    }

    pub(super) fn finish_frame(&mut self, now: u64, divider: Divider) {
        self.catch_up(now, divider);
        self.output.finish_frame(2 * now);
    }

    pub(super) fn pass_stopped_frame(&mut self) {
        self.output.pass_stopped_frame();
    }

    pub(super) fn samples(&self) -> &[i16] {
        self.output.samples()
    }
}
