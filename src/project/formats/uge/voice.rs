//! One channel of the tracker's player: its notes, instruments and effects.

use super::doubts::Doubt;
use super::recorder::Recorder;
use super::song::{Bank, Cell, NO_OFFSET, NOTES, SUBPATTERN_ROWS, Song, noise_clock, period};
use crate::project::model::score::Channel;
use crate::project::model::stream::{LENGTH_ENABLED, TRIGGER};

pub(super) const TONE_PORTAMENTO: u8 = 0x3;
pub(super) const NOTE_DELAY: u8 = 0x7;
const SHORT_NOISE: u8 = 0x08;

/// When an effect is carried out.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// This counts the ticks of the row.
    pub tick: u8,
    /// This counts those of the song. Arpeggios and vibratos keep step with it.
    pub counter: u8,
    /// In a subpattern, an effect acts on whichever tick it stands.
    pub in_subpattern: bool,
}

impl Timing {
    /// Whether the effects that act once, at the start of a row, act now.
    pub fn is_start(self) -> bool {
        self.tick == 0 || self.in_subpattern
    }

    /// Whether the effects that act on the rest of a row act now.
    fn is_later(self) -> bool {
        self.tick != 0 || self.in_subpattern
    }
}

pub(super) struct Voice<'a> {
    song: &'a Song,
    channel: Channel,
    note: u8,
    /// A slide may take this past 11 bits, and then its top bits act in NRx4. For noise it is NR43.
    period: u16,
    /// A tone portamento slides to this period.
    target: u16,
    /// A note sets these bits of NRx4. Only one with an instrument has the trigger among them.
    control: u8,
    /// This is [`SHORT_NOISE`] or 0.
    width: u8,
    wave: Option<u8>,
    /// This counts from 1, and 0 is none yet.
    pub instrument: u8,
    pub subpattern_row: u8,
    /// This is what could not be played, until the player takes it.
    pub doubt: Option<Doubt>,
}

impl<'a> Voice<'a> {
    pub fn new(song: &'a Song, channel: Channel) -> Self {
        Self {
            song,
            channel,
            note: 0,
            period: 0,
            target: 0,
            control: 0,
            width: 0,
            wave: None,
            instrument: 0,
            subpattern_row: 0,
            doubt: None,
        }
    }

    pub fn bank(&self) -> Bank {
        match self.channel {
            Channel::Pulse1 | Channel::Pulse2 => Bank::Square,
            Channel::Wave => Bank::Wave,
            Channel::Noise => Bank::Noise,
        }
    }

    /// Sets up a cell's note and instrument, which [`Self::play`] then sounds.
    pub fn prepare(&mut self, note: u8, cell: Cell, out: &mut Recorder) {
        self.note = note;
        match self.channel {
            Channel::Noise => self.period = self.period & 0xFF00 | u16::from(noise_clock(note)),
            _ if cell.effect == TONE_PORTAMENTO => {}
            _ => self.period = period(note),
        }
        let Some(index) = cell.instrument.checked_sub(1) else {
            self.control &= !TRIGGER;
            return;
        };
        let instrument = &self.song.instruments[self.bank() as usize][usize::from(index)];
        out.write(self.channel, 1, instrument.nrx1);
        out.write(self.channel, 2, instrument.nrx2);
        match self.channel {
            Channel::Pulse1 => out.write(self.channel, 0, instrument.nr10),
            Channel::Wave if self.wave != Some(instrument.wave) => {
                self.load_wave(instrument.wave, out);
            }
            Channel::Noise => {
                self.width = if instrument.is_short_noise {
                    SHORT_NOISE
                } else {
                    0
                };
                self.period |= u16::from(self.width);
            }
            _ => {}
        }
        self.control = TRIGGER
            | if instrument.has_length {
                LENGTH_ENABLED
            } else {
                0
            };
        (self.instrument, self.subpattern_row) = (cell.instrument, 0);
    }

    /// On the wave channel, a note with no instrument stops the sound.
    pub fn play(&self, out: &mut Recorder) {
        let [low, high] = self.period.to_le_bytes();
        if self.channel == Channel::Wave {
            out.stop_wave();
        }
        let high = if self.channel == Channel::Noise {
            0
        } else {
            high
        };
        out.write(self.channel, 3, low);
        out.write(self.channel, 4, high | self.control);
    }

    /// Plays the next row of the instrument's subpattern, and gives it for its effect.
    pub fn run_subpattern(&mut self, out: &mut Recorder) -> Option<Cell> {
        let index = usize::from(self.instrument.checked_sub(1)?);
        let instrument = &self.song.instruments[self.bank() as usize][index];
        let cell = instrument.subpattern.as_ref()?[usize::from(self.subpattern_row)];
        let is_last = usize::from(self.subpattern_row) == SUBPATTERN_ROWS - 1;
        self.subpattern_row = match cell.jump {
            0 if is_last => 0,
            // The driver has five bits for a jump, so it misses one to row 32.
            0 | 32 if !is_last => self.subpattern_row + 1,
            row => row - 1,
        };
        if let Some(offset) = cell.note {
            let note = self.note.wrapping_add(offset).wrapping_sub(NO_OFFSET);
            let period = match self.channel {
                Channel::Noise => note.into(),
                _ => self.period_of(note),
            };
            self.bend(period, self.control & !TRIGGER, out);
        }
        Some(cell)
    }

    /// Carries out a cell's effect, if it is one of those that act on a channel.
    pub fn run_effect(&mut self, cell: Cell, timing: Timing, out: &mut Recorder) {
        let (value, wide) = (cell.value, u16::from(cell.value));
        let (x, y) = (value >> 4, value & 0x0F);
        match cell.effect {
            0x0 if value != 0 => {
                let offset = [y, x, 0][usize::from(timing.counter.wrapping_sub(1) % 3)];
                let period = self.period_of(self.note + offset);
                self.bend(period, 0, out);
            }
            0x1 if timing.is_later() => self.bend(self.period.wrapping_add(wide), 0, out),
            0x2 if timing.is_later() => self.bend(self.period.wrapping_sub(wide), 0, out),
            TONE_PORTAMENTO | NOTE_DELAY if timing.in_subpattern => {
                self.doubt = Some(Doubt::NotInSubpattern(cell.effect));
            }
            TONE_PORTAMENTO if timing.tick == 0 => self.target = period(self.note),
            TONE_PORTAMENTO => self.slide_to_target(wide, out),
            0x4 if timing.is_later() => {
                let depth = if timing.counter & x == 0 { y } else { 0 };
                self.bend(period(self.note) + u16::from(depth), 0, out);
            }
            NOTE_DELAY if timing.tick != 0 && timing.tick == value => self.play(out),
            0x9 if timing.is_start() => self.set_timbre(value, out),
            0xA if timing.is_start() => self.slide_volume(x, y, out),
            0xC if timing.is_start() => self.set_volume(value.rotate_left(4), out),
            0xE if timing.tick == if timing.in_subpattern { 0 } else { value } => {
                out.write(self.channel, 2, 0);
                if self.channel != Channel::Wave {
                    out.write(self.channel, 4, 0xFF);
                }
            }
            _ => {}
        }
    }

    fn period_of(&mut self, note: u8) -> u16 {
        if note >= NOTES {
            self.doubt = Some(Doubt::NoteOutOfRange);
        }
        period(note)
    }

    /// Changes the pitch. Noise takes the low byte for a note, and does not remember it.
    fn bend(&mut self, period: u16, control: u8, out: &mut Recorder) {
        let [mut low, mut high] = period.to_le_bytes();
        match self.channel {
            Channel::Noise => (low, high) = (noise_clock(low) | self.width, 0),
            _ => self.period = period,
        }
        out.write(self.channel, 3, low);
        out.write(self.channel, 4, high | control);
    }

    /// A note that came with an instrument is struck on the slide's first tick.
    fn slide_to_target(&mut self, speed: u16, out: &mut Recorder) {
        self.period = match self.period.wrapping_sub(speed) {
            _ if self.period <= self.target => (self.period + speed).min(self.target),
            0x8000.. => self.target,
            lower => lower.max(self.target),
        };
        self.bend(self.period, self.control, out);
        self.control &= !TRIGGER;
    }

    fn load_wave(&mut self, wave: u8, out: &mut Recorder) {
        if usize::from(wave) >= self.song.waves.len() {
            self.doubt = Some(Doubt::NoWave(wave));
        }
        self.wave = Some(wave);
        out.load_wave(self.song.waves[usize::from(wave % 16)]);
    }

    fn set_timbre(&mut self, value: u8, out: &mut Recorder) {
        match self.channel {
            Channel::Pulse1 | Channel::Pulse2 => out.write(self.channel, 1, value),
            Channel::Wave => {
                self.load_wave(value, out);
                self.play(out);
            }
            Channel::Noise => {
                let clock = out.read(self.channel, 3) & !SHORT_NOISE;
                out.write(self.channel, 3, clock | value);
            }
        }
    }

    /// Strikes the note again, with a volume that is reckoned from its first and has no envelope.
    fn slide_volume(&mut self, up: u8, down: u8, out: &mut Recorder) {
        // The unused bits of NR32, and the period in NRx4, are read as ones.
        let unused = if self.channel == Channel::Wave {
            0x9F
        } else {
            0
        };
        let volume = (out.read(self.channel, 2) | unused) >> 4;
        let volume = (volume.saturating_sub(down) + up).min(15);
        out.write(self.channel, 2, volume << 4);
        out.write(self.channel, 4, out.read(self.channel, 4) | !LENGTH_ENABLED);
        self.play(out);
    }

    fn set_volume(&mut self, envelope: u8, out: &mut Recorder) {
        let envelope = match (self.channel, envelope) {
            (Channel::Wave, 0) | (Channel::Noise, _) => envelope,
            (Channel::Wave, ..0x50) => 0x60,
            (Channel::Wave, ..0xA0) => 0x40,
            (Channel::Wave, _) => 0x20,
            _ => envelope | out.read(self.channel, 2) & 0x0F,
        };
        out.write(self.channel, 2, envelope);
        if self.channel != Channel::Wave {
            self.play(out);
        }
    }
}
