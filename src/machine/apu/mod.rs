//! Sound: the registers, and the frame sequencer that clocks lengths, envelopes and the sweep.
//!
//! Nothing here can interrupt, so it catches up only when it is touched or a frame ends. Times are
//! in M-cycles.

mod channel;
mod output;
mod sweep;

pub(crate) use output::SAMPLE_RATE;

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
/// The divider signal that steps the sequencer, at 512 Hz.
const CLOCK_SHIFT: u32 = 11;

/// The bits of each channel's registers that always read as one.
const UNREADABLE: [[u8; 5]; 4] = [
    [0x80, 0x3F, 0x00, 0xFF, 0xBF],
    [0xFF, 0x3F, 0x00, 0xFF, 0xBF],
    [0x7F, 0xFF, 0x9F, 0xFF, 0xBF],
    [0xFF, 0xFF, 0x00, 0x00, 0xBF],
];

#[derive(Clone)]
pub(super) struct Apu {
    time: u64,
    is_powered: bool,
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
        channels_fit && self.output.restore(2 * now) && self.step < 8 && self.sweep.restore()
    }

    pub(super) fn after_boot(now: u64) -> Self {
        let [pulse, wave, noise] =
            [Waveform::Pulse, Waveform::Wave, Waveform::Noise].map(Channel::new);
        let mut apu = Self {
            time: now,
            is_powered: true,
            step: 0,
            nr50: 0x77,
            nr51: 0xF3,
            sweep: Sweep::default(),
            channels: [Channel::after_chime(2 * now), pulse, wave, noise],
            output: Output::new(2 * now),
        };
        apu.set_gains();
        apu
    }

    pub(super) fn mute(&mut self) {
        self.output.is_muted = true;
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
                let index = channel.wave_index(address, 2 * self.time);
                index.map_or(0xFF, |index| channel.wave[index])
            }
            _ => 0xFF,
        }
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
            NR52 if !self.is_powered => (self.is_powered, self.step) = (true, 0),
            WAVE_RAM.. => {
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
