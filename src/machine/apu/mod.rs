//! Sound: the registers, and the frame sequencer that clocks lengths, envelopes and the sweep.
//!
//! Nothing here can interrupt, so it catches up only when it is touched or a frame ends. Times are
//! in M-cycles.

mod channel;
mod output;
mod sweep;

pub(crate) use output::SAMPLE_RATE;

use super::clock::Clock;
use super::state::{saved, sections};
use super::timer::Divider;
use channel::{Channel, TRIGGER, Waveform};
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
    /// The pulses' clock beats at every second tick since the power came on.
    beats_on_odd_ticks: bool,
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
    SoundBeat = apu.beats_on_odd_ticks,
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
        channels_fit && self.output.restore(tick) && self.step < 8 && self.sweep.restore()
    }

    pub(super) fn after_boot(now: u64, is_colour: bool) -> Self {
        let [pulse, wave, noise] =
            [Waveform::Pulse, Waveform::Wave, Waveform::Noise].map(Channel::new);
        let mut apu = Self {
            clock: Clock::default(),
            time: now,
            is_powered: true,
            beats_on_odd_ticks: false,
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

    /// Returns the divider signal that steps the sequencer, at 512 Hz.
    fn sequencer_shift(&self) -> u32 {
        11 + u32::from(self.clock.is_double)
    }

    pub(super) fn mute(&mut self) {
        self.output.is_muted = true;
    }

    pub(super) fn catch_up(&mut self, now: u64, divider: Divider) {
        let mut edge = divider.edge_time(self.sequencer_shift(), self.time, 1);
        while edge <= now {
            if self.is_next_step_heard() {
                self.play_to(edge);
            }
            self.step_sequencer();
            edge += 1 << self.sequencer_shift();
        }
        if self.time < now {
            self.play_to(now);
        }
    }

    #[inline(never)]
    fn play_to(&mut self, time: u64) {
        let (from, to) = (self.tick(self.time), self.tick(time));
        for channel in &mut self.channels {
            channel.play(from, to, &mut self.output);
        }
        self.time = time;
    }

    /// Returns whether the sequencer's next step may change what is played.
    fn is_next_step_heard(&self) -> bool {
        match self.step {
            1 | 3 | 5 => false,
            7 => true,
            _ => self.sweep.is_on || self.channels.iter().any(Channel::is_about_to_end),
        }
    }

    pub(super) fn before_divider_reset(&mut self, now: u64, divider: Divider) {
        self.catch_up(now, divider);
        if divider.is_high(self.sequencer_shift(), now) {
            self.step_sequencer();
        }
    }

    fn step_sequencer(&mut self) {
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
        self.channels[first].amplitude() | self.channels[first + 1].amplitude() << 4
    }

    pub(super) fn write(&mut self, address: u16, value: u8) {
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
                self.beats_on_odd_ticks = self.tick(self.time) % 2 == 1;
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
        let (now, channel) = (self.tick(self.time), &mut self.channels[number]);
        if !self.is_powered {
            // A DMG's lengths can be set without power (Blargg 11-regs_after_power).
            if index == 1 && !channel.is_colour {
                channel.set_length(value);
            }
            return;
        }
        channel.write(
            index,
            value,
            now,
            self.step % 2 == 1,
            (now % 2 == 1) != self.beats_on_odd_ticks,
        );
        match (number, index) {
            (0, 0) => self.sweep.after_nr10_write(channel),
            (0, 4) if value & TRIGGER != 0 => self.sweep.trigger(channel),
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

    pub(super) fn samples(&self) -> &[i16] {
        self.output.samples()
    }
}
