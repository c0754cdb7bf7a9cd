//! Sound: the registers, and the frame sequencer that clocks lengths, envelopes and the sweep.
//!
//! Nothing here can interrupt, so it catches up only when it is touched or a frame ends. Times are
//! in M-cycles.

mod channel;
mod envelope;
mod noise;
mod output;
mod sweep;

pub(crate) use output::SAMPLE_RATE;

use super::clock::Clock;
use super::state::{saved, sections};
use super::timer::Divider;
use channel::{Channel, TRIGGER, Waveform};
use envelope::Envelope;
use output::Output;
use sweep::Sweep;

const NR10: u16 = 0xFF10;
const NR50: u16 = 0xFF24;
const NR51: u16 = 0xFF25;
const NR52: u16 = 0xFF26;
const WAVE_RAM: u16 = 0xFF30;
const WAVE_CHANNEL: usize = 2;

/// The bits of each channel's registers that always read as one.
const UNREADABLE: [[u8; 5]; 4] = [
    [0x80, 0x3F, 0x00, 0xFF, 0xBF],
    [0xFF, 0x3F, 0x00, 0xFF, 0xBF],
    [0x7F, 0xFF, 0x9F, 0xFF, 0xBF],
    [0xFF, 0xFF, 0x00, 0x00, 0xBF],
];

#[derive(Clone)]
pub(super) struct Apu {
    pub(super) clock: Clock,
    time: u64,
    is_powered: bool,
    /// The tick at which a Color's power came on, from 0 to 3. The channels' clocks count from it.
    powered_at: u8,
    /// A Color whose power comes on while the sequencer's signal is high misses a step. This
    /// counts down that one and the next (SameSuite div_write_trigger_10).
    warm_up: u8,
    /// The sequencer's next step, of eight.
    step: u8,
    nr50: u8,
    nr51: u8,
    sweep: Sweep,
    channels: [Channel; 4],
    output: Output,
}

/// Returns the channel that a register belongs to, and which of its five it is.
fn locate(address: u16) -> (usize, usize) {
    let offset = usize::from(address - NR10);
    (offset / 5, offset % 5)
}

saved!(Apu: is_powered, step, nr50, nr51);
sections! { save_sections, load_sections for Apu as apu:
    Apu = *apu,
    Sweep = apu.sweep,
    Channel1 = apu.channels[0],
    Channel2 = apu.channels[1],
    Channel3 = apu.channels[2],
    Channel4 = apu.channels[3],
    WaveRam = apu.channels[WAVE_CHANNEL].wave,
    SoundOutput = apu.output,
}

sections! { save_colour_sections, load_colour_sections for Apu as apu:
    SoundBeat = apu.powered_at,
    SoundWarmUp = apu.warm_up,
    SweepDelays = apu.sweep.delays,
    Envelope1 = apu.channels[0].envelope,
    Envelope2 = apu.channels[1].envelope,
    Envelope4 = apu.channels[3].envelope,
    NoiseCounter = apu.channels[3].noise_counter,
}

impl Apu {
    pub(super) fn restore(&mut self, now: u64, clock: Clock, is_colour: bool) -> bool {
        (self.time, self.clock) = (now, clock);
        let tick = self.tick(now);
        let channels_fit = (0..4).all(|number| {
            let gains = self.gains(number);
            self.channels[number].is_colour = is_colour;
            self.channels[number].restore(gains, tick)
        });
        channels_fit && self.output.restore(tick) && self.step < 8 && self.sweep.restore(tick)
    }

    pub(super) fn after_boot(now: u64, is_colour: bool) -> Self {
        let [pulse, wave, noise] =
            [Waveform::Pulse, Waveform::Wave, Waveform::Noise].map(Channel::new);
        let mut apu = Self {
            clock: Clock::default(),
            time: now,
            is_powered: true,
            powered_at: 0,
            warm_up: 0,
            step: 0,
            nr50: 0x77,
            nr51: 0xF3,
            sweep: Sweep::default(),
            channels: [Channel::after_chime(2 * now), pulse, wave, noise],
            output: Output::new(2 * now),
        };
        for channel in &mut apu.channels {
            channel.is_colour = is_colour;
        }
        if is_colour {
            apu.channels[WAVE_CHANNEL].wave = std::array::from_fn(|at| 0xFF * (at % 2) as u8);
        }
        apu.set_gains();
        apu
    }

    /// Converts an M-cycle to the channels' unit of time.
    #[inline]
    fn tick(&self, cycle: u64) -> u64 {
        self.clock.dot(cycle) / 2
    }

    /// Returns the ticks from when the power came on until an M-cycle, from 0 to 3.
    fn phase(&self, cycle: u64) -> u64 {
        (self.tick(cycle) - u64::from(self.powered_at)) % 4
    }

    /// Returns the first tick after an M-cycle's at which the pulses' clock beats.
    fn next_beat(&self, cycle: u64) -> u64 {
        self.tick(cycle) + 1 + self.phase(cycle) % 2
    }

    fn is_colour(&self) -> bool {
        self.channels[0].is_colour
    }

    /// Returns the divider signal that steps the sequencer, at 512 Hz.
    fn sequencer_shift(&self) -> u32 {
        11 + u32::from(self.clock.is_double)
    }

    pub(super) fn mute(&mut self) {
        self.output.is_muted = true;
    }

    pub(super) fn catch_up(&mut self, now: u64, divider: Divider) {
        // Only a Color has something to do when the signal rises.
        let shift = self.sequencer_shift() - u32::from(self.is_colour());
        let mut edge = divider.edge_time(shift, self.time, 1);
        while edge <= now {
            let has_risen = divider.is_high(self.sequencer_shift(), edge);
            if self.sweep.delays.stops_at != 0 || !has_risen && self.is_next_step_heard() {
                self.play_to(edge);
            }
            match has_risen {
                true => self.each_envelope(Envelope::reload),
                false => self.step_sequencer(edge),
            }
            edge += 1 << shift;
        }
        if self.time < now {
            self.play_to(now);
        }
    }

    fn play_to(&mut self, time: u64) {
        let (mut from, to) = (self.tick(self.time), self.tick(time));
        if (1..=to).contains(&self.sweep.delays.stops_at) {
            let stop = std::mem::take(&mut self.sweep.delays.stops_at);
            self.play(std::mem::replace(&mut from, stop), stop);
            self.channels[0].is_on = false;
        }
        self.play(from, to);
        self.time = time;
    }

    #[inline(never)]
    fn play(&mut self, from: u64, to: u64) {
        for channel in &mut self.channels {
            channel.play(from, to, &mut self.output);
        }
    }

    /// Returns whether the sequencer's next step may change what is played.
    fn is_next_step_heard(&self) -> bool {
        let is_timed = match self.step {
            1 | 3 | 5 => false,
            7 => !self.is_colour(),
            _ => self.sweep.is_on || self.channels.iter().any(Channel::is_about_to_end),
        };
        is_timed || self.channels.iter().any(|channel| channel.envelope.is_due)
    }

    /// Does a stage of a Color's envelope for each channel that has one and is playing.
    fn each_envelope(&mut self, stage: impl Fn(&mut Envelope, u8)) {
        for channel in &mut self.channels {
            if channel.is_on && channel.waveform != Waveform::Wave {
                stage(&mut channel.envelope, channel.registers[2]);
            }
        }
    }

    pub(super) fn before_divider_reset(&mut self, now: u64, divider: Divider) {
        self.catch_up(now, divider);
        if divider.is_high(self.sequencer_shift(), now) {
            self.step_sequencer(now);
        }
    }

    fn step_sequencer(&mut self, now: u64) {
        self.warm_up = self.warm_up.saturating_sub(1);
        if self.warm_up > 0 {
            return;
        }
        if self.is_colour() {
            if self.step == 6 {
                self.each_envelope(|envelope, _| envelope.count());
            }
            for channel in &mut self.channels {
                channel.envelope.finish_step(channel.registers[2]);
            }
        }
        if self.step.is_multiple_of(2) {
            self.channels.iter_mut().for_each(Channel::clock_length);
        }
        let (tick, beat) = (self.tick(now), self.next_beat(now));
        match self.step {
            2 | 6 => self.sweep.clock(&mut self.channels[0], tick, beat),
            7 if !self.is_colour() => {
                for channel in &mut self.channels {
                    channel.envelope.clock_on_dmg(channel.registers[2]);
                }
            }
            _ => {}
        }
        self.step = (self.step + 1) % 8;
    }

    pub(super) fn read(&self, address: u16) -> u8 {
        match address {
            ..NR50 => {
                let (channel, index) = locate(address);
                self.channels[channel].registers[index] | UNREADABLE[channel][index]
            }
            NR50 => self.nr50,
            NR51 => self.nr51,
            NR52 => {
                let playing = (0..4).map(|index| u8::from(self.channels[index].is_on) << index);
                u8::from(self.is_powered) << 7 | 0x70 | playing.sum::<u8>()
            }
            WAVE_RAM.. => {
                let channel = &self.channels[WAVE_CHANNEL];
                let index = channel.wave_index(address, self.tick(self.time));
                index.map_or(0xFF, |index| channel.wave[index])
            }
            _ => 0xFF,
        }
    }

    /// Returns PCM12 or PCM34: what the DACs of two channels are given.
    pub(super) fn amplitudes(&self, first: usize) -> u8 {
        let now = self.tick(self.time);
        self.channels[first].amplitude(now) | self.channels[first + 1].amplitude(now) << 4
    }

    pub(super) fn write(&mut self, address: u16, value: u8, divider: Divider) {
        match address {
            ..NR50 => return self.write_channel(address, value),
            NR50 if self.is_powered => self.nr50 = value,
            NR51 if self.is_powered => self.nr51 = value,
            NR52 if value < 0x80 => {
                self.channels.iter_mut().for_each(Channel::power_off);
                (self.is_powered, self.nr50, self.nr51) = (false, 0, 0);
            }
            NR52 if !self.is_powered => {
                (self.is_powered, self.step) = (true, 0);
                if self.is_colour() {
                    self.powered_at = self.tick(self.time) as u8 % 4;
                    self.warm_up = 2 * u8::from(divider.is_high(self.sequencer_shift(), self.time));
                }
            }
            WAVE_RAM.. => {
                let (now, channel) = (self.tick(self.time), &mut self.channels[WAVE_CHANNEL]);
                if let Some(index) = channel.wave_index(address, now) {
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
        let (phase, beat) = (self.phase(self.time), self.next_beat(self.time));
        let (now, channel) = (self.tick(self.time), &mut self.channels[number]);
        if !self.is_powered {
            // A DMG's lengths can be set without power (Blargg 11-regs_after_power).
            if index == 1 && !channel.is_colour {
                channel.set_length(value);
            }
            return;
        }
        let (was_on, after_length) = (channel.is_on, self.step % 2 == 1 || self.warm_up > 0);
        channel.write(index, value, now, after_length, phase);
        match (number, index) {
            (0, 0) => self.sweep.after_nr10_write(channel),
            (0, 4) if value & TRIGGER != 0 => self.sweep.trigger(channel, beat, was_on),
            _ => {}
        }
    }

    /// Returns a channel's left and right volumes.
    fn gains(&self, number: usize) -> [i16; 2] {
        let is_heard = |side| self.nr51 >> (side + number) & 1;
        [4, 0].map(|side| i16::from(is_heard(side) * ((self.nr50 >> side & 7) + 1)))
    }

    fn set_gains(&mut self) {
        for number in 0..4 {
            let (gains, now) = (self.gains(number), self.tick(self.time));
            self.channels[number].set_gains(gains, now, &mut self.output);
        }
    }

    pub(super) fn finish_frame(&mut self, now: u64, divider: Divider) {
        self.catch_up(now, divider);
        self.output.finish_frame(self.tick(now));
    }

    pub(super) fn pass_stopped_frame(&mut self) {
        self.output.pass_stopped_frame();
    }

    #[cfg(test)]
    pub(super) fn volume_and_period(&self, channel: usize) -> (u8, u16) {
        let channel = &self.channels[channel];
        match channel.waveform {
            Waveform::Pulse => (channel.envelope.volume, channel.frequency()),
            Waveform::Wave => (channel.level_of(15) / 8, channel.frequency()),
            Waveform::Noise => (channel.envelope.volume, channel.registers[3].into()),
        }
    }

    pub(super) fn samples(&self) -> &[i16] {
        self.output.samples()
    }
}
