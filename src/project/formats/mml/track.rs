//! Carries out one channel's commands, into notes that are timed in exact ticks.

use std::collections::BTreeMap;

use super::Purpose;
use super::syntax::{Command, Commands, Length, MmlError, Position, Song, WHOLE, error_at};
use crate::project::model::score::{Channel, Shape, Timbre, Tone};

/// One channel may run this many commands and turns of repeats.
const STEPS: usize = 100_000;
const SLIDE_HELP: &str = "put `_` between two notes, as in `c8_g4`";

/// This note is timed in ticks, before it is rounded to frames.
#[derive(Clone, Copy)]
pub(super) struct TickNote {
    pub at: Position,
    pub start: u64,
    pub end: u64,
    pub gate: u64,
    pub tone: Tone,
    /// Whether it is the rest of a tied note, whose tone changes here.
    pub goes_on: bool,
    /// A slide starts at this key, and ends at this tick.
    pub slide: Option<(i32, u64)>,
}

pub(super) struct Track<'a> {
    pub channel: Channel,
    purpose: Purpose,
    waveforms: &'a BTreeMap<i32, Shape>,
    steps: usize,
    /// The last command was written here.
    pub at: Position,
    pub now: u64,
    length: u64,
    octave: i32,
    transpose: i32,
    gate: u64,
    tone: Tone,
    tied: bool,
    slides: bool,
    /// Whether the last note or rest can be made longer.
    open: bool,
    pub notes: Vec<TickNote>,
    pub tempos: Vec<(u64, i32, Position)>,
    pub loop_point: Option<(u64, Position)>,
}

impl<'a> Track<'a> {
    /// Carries out all of a channel's commands.
    pub fn of(channel: Channel, purpose: Purpose, song: &'a Song) -> Result<Self, MmlError> {
        let mut track = Self::new(channel, purpose, &song.waveforms);
        track.play(&song.channels[channel as usize], false)?;
        match track.slides {
            true => error_at(track.at, "the last slide has no note to go to", SLIDE_HELP),
            false => Ok(track),
        }
    }

    fn new(channel: Channel, purpose: Purpose, waveforms: &'a BTreeMap<i32, Shape>) -> Self {
        let first = if channel == Channel::Wave || channel == Channel::Noise {
            0
        } else {
            2
        };
        let tone = Tone {
            key: 0,
            timbre: timbre(channel, first, waveforms).expect("every channel has this timbre"),
            volume: 12,
            envelope: 0,
            sweep: (0, 0),
            pan: 0,
            vibrato: None,
            arpeggio: None,
        };
        Self {
            channel,
            purpose,
            waveforms,
            steps: 0,
            at: Position::default(),
            now: 0,
            length: WHOLE / 4,
            octave: 4,
            transpose: 0,
            gate: 8,
            tone,
            tied: false,
            slides: false,
            open: false,
            notes: Vec::new(),
            tempos: Vec::new(),
            loop_point: None,
        }
    }

    fn play(&mut self, commands: &Commands, last_turn: bool) -> Result<(), MmlError> {
        for (at, command) in commands {
            self.at = *at;
            self.count_step()?;
            if last_turn && matches!(command, Command::Break) {
                break;
            }
            self.execute(command)?;
        }
        Ok(())
    }

    fn count_step(&mut self) -> Result<(), MmlError> {
        self.steps += 1;
        if self.steps > STEPS {
            let message =
                format!("with its repeats written out, the channel has over {STEPS} commands");
            return error_at(self.at, message, "repeat less; `$` loops a tune for ever");
        }
        Ok(())
    }

    fn execute(&mut self, command: &Command) -> Result<(), MmlError> {
        let (at, is_effect) = (self.at, self.purpose == Purpose::Effect);
        if self.slides
            && matches!(
                command,
                Command::Rest(_) | Command::Extend(_) | Command::LoopPoint
            )
        {
            return error_at(at, "the slide before this has no note to go to", SLIDE_HELP);
        }
        match *command {
            Command::Note(step, length) => self.note(step, length)?,
            Command::Rest(length) => {
                self.now += self.ticks(length);
                (self.open, self.tied) = (true, false);
            }
            Command::Extend(_) | Command::Tie if !self.open => {
                return error_at(
                    at,
                    "there is nothing here to tie to",
                    "put a note before it",
                );
            }
            Command::Extend(length) => self.extend(length)?,
            Command::Tie => self.tied = true,
            Command::Slide if !self.open || self.sounding().is_none() => {
                return error_at(at, "there is no note here to slide from", SLIDE_HELP);
            }
            Command::Slide => self.slides = true,
            Command::Vibrato(vibrato) => self.tone.vibrato = vibrato,
            Command::Arpeggio(arpeggio) => self.tone.arpeggio = arpeggio,
            Command::Length(length) => self.length = self.ticks(length),
            Command::Octave(octave) => self.octave = octave,
            Command::OctaveBy(step) => self.octave += step,
            Command::Transpose(semitones) => self.transpose = semitones,
            Command::Tempo(tempo) => self.tempos.push((self.now, tempo, at)),
            Command::Volume(volume) => self.tone.volume = volume,
            Command::Envelope(pace) => self.tone.envelope = pace,
            Command::Gate(eighths) => self.gate = eighths,
            Command::Timbre(number) => match timbre(self.channel, number, self.waveforms) {
                Ok(timbre) => self.tone.timbre = timbre,
                Err(help) => {
                    let message = format!("`{}` has no timbre {number}", self.channel.name());
                    return error_at(at, message, help);
                }
            },
            Command::Sweep(..) if self.channel != Channel::Pulse1 => {
                return error_at(at, "only `pulse1` can sweep", "move these notes there");
            }
            Command::Sweep(pace, shift) => self.tone.sweep = (pace, shift),
            Command::Pan(_) | Command::LoopPoint if is_effect => {
                return error_at(at, "an effect plays once, on both sides", "remove this");
            }
            Command::Pan(side) => self.tone.pan = side,
            Command::LoopPoint => {
                if self.loop_point.replace((self.now, at)).is_some() {
                    return error_at(at, "the channel has a second loop point", "keep one `$`");
                }
                (self.open, self.tied) = (false, false);
            }
            Command::Repeat(ref body, turns) => {
                for turn in 1..=turns {
                    self.count_step()?;
                    self.play(body, turn == turns)?;
                }
            }
            Command::Break => {}
        }
        Ok(())
    }

    fn ticks(&self, length: Length) -> u64 {
        let undotted = length.ticks.unwrap_or(self.length);
        2 * undotted - (undotted >> length.dots)
    }

    /// Returns the last note, unless a rest has followed it.
    fn sounding(&mut self) -> Option<&mut TickNote> {
        self.notes.last_mut().filter(|note| note.end == self.now)
    }

    fn extend(&mut self, length: Length) -> Result<(), MmlError> {
        let (at, start, gate) = (self.at, self.now, self.gate);
        let end = start + self.ticks(length);
        if let Some(held) = self.sounding().map(|note| note.tone) {
            let tone = Tone {
                key: held.key,
                ..self.tone
            };
            // A drum would be struck again.
            if tone == held || held.timbre == Timbre::Drum {
                self.sounding().expect("it was just found").end = end;
            } else {
                self.check_pitch(held.key)?;
                // A slide that goes nowhere lets the note carry on, if only its bends have changed.
                let slide = tone.is_struck_like(held).then_some((held.key, start));
                self.notes.push(TickNote {
                    at,
                    start,
                    end,
                    gate,
                    tone,
                    goes_on: true,
                    slide,
                });
            }
        }
        self.now = end;
        Ok(())
    }

    /// Refuses a note that the channel cannot reach, or cannot bend as the settings ask.
    fn check_pitch(&self, key: i32) -> Result<(), MmlError> {
        let Tone {
            timbre,
            sweep,
            vibrato,
            arpeggio,
            ..
        } = self.tone;
        if self.slides || vibrato.is_some() || arpeggio.is_some() {
            let refuse = |what, help| {
                error_at(
                    self.at,
                    format!("{what} can have no vibrato, arpeggio or slide"),
                    help,
                )
            };
            if timbre == Timbre::Drum {
                return refuse("a drum", "use `@1` or `@2`, which have a pitch");
            } else if sweep.0 != 0 && sweep.1 != 0 {
                return refuse("a note that sweeps", "end the sweep with `@s0`");
            }
        }
        let lowest = if matches!(timbre, Timbre::Pulse(_)) {
            2
        } else {
            1
        };
        for offset in arpeggio.map_or([0; 4], |arpeggio| arpeggio.offsets) {
            let octave = (key + i32::from(offset)).div_euclid(12) - 1;
            if !(lowest..=8).contains(&octave) {
                let what = if offset == 0 {
                    "note is in"
                } else {
                    "note's arpeggio reaches"
                };
                let name = self.channel.name();
                let message =
                    format!("the {what} octave {octave}, and `{name}` plays {lowest} to 8");
                let help = "set the octave with `o`; in a repeat, `<` and `>` add up";
                return error_at(self.at, message, help);
            }
        }
        Ok(())
    }

    fn note(&mut self, step: i32, length: Length) -> Result<(), MmlError> {
        let name = self.channel.name();
        if self.purpose == Purpose::Effect
            && matches!(self.channel, Channel::Pulse2 | Channel::Wave)
        {
            let message = format!("an effect cannot use `{name}`, which the music keeps");
            return error_at(self.at, message, "use `pulse1`, `noise` or both");
        }
        let key = 12 * (self.octave + 1) + step + self.transpose;
        self.check_pitch(key)?;
        let mut slide = None;
        if std::mem::take(&mut self.slides) {
            let end = self.now + self.ticks(length);
            let last = self.sounding().expect("a slide follows a note");
            (last.gate, slide) = (8, Some((last.tone.key, end)));
        }
        if std::mem::take(&mut self.tied)
            && slide.is_none()
            && let Some(last) = self.sounding()
        {
            if last.tone.key == key {
                return self.extend(length);
            }
            last.gate = 8;
        }
        let start = self.now;
        self.now += self.ticks(length);
        self.open = true;
        self.notes.push(TickNote {
            at: self.at,
            start,
            end: self.now,
            gate: self.gate,
            tone: Tone { key, ..self.tone },
            goes_on: false,
            slide,
        });
        Ok(())
    }
}

/// Returns the timbre that `@number` means on a channel, or else help that lists its timbres.
fn timbre(
    channel: Channel,
    number: i32,
    waveforms: &BTreeMap<i32, Shape>,
) -> Result<Timbre, &'static str> {
    let drawn = |level: fn(u8) -> u8| Ok(Timbre::Wave(std::array::from_fn(|at| level(at as u8))));
    match (channel, number) {
        (Channel::Wave, _) if waveforms.contains_key(&number) => {
            Ok(Timbre::Wave(waveforms[&number]))
        }
        (Channel::Wave, 0) => drawn(|at| at.min(31 - at)),
        (Channel::Wave, 1) => drawn(|at| at / 2),
        (Channel::Wave, 2) => drawn(|at| at / 16 * 15),
        (Channel::Wave, 3) => drawn(|at| {
            let angle = (f64::from(at) + 0.5) * std::f64::consts::TAU / 32.0;
            (7.5 + 7.5 * angle.sin()).round() as u8
        }),
        (Channel::Wave, _) => Err("use `@0` to `@3`, or define it, as in `@w4 = { 0 1 2 ... }`"),
        (Channel::Noise, 0) => Ok(Timbre::Drum),
        (Channel::Noise, 1) => Ok(Timbre::Hiss),
        (Channel::Noise, 2) => Ok(Timbre::Buzz),
        (Channel::Noise, _) => Err("use `@0` (drums), `@1` (hiss) or `@2` (buzz)"),
        (_, 0..=3) => Ok(Timbre::Pulse(number as u8)),
        _ => Err("use a duty from `@0` to `@3`"),
    }
}
