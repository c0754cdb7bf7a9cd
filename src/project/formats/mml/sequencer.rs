//! Carries out each channel's commands, and lays the notes on the grid of frames.
//!
//! Time is counted in exact ticks, and each moment is rounded to a frame once, from the start of
//! the tune. So rounding never adds up, and what is written together sounds together.

use std::collections::BTreeMap;

use super::Purpose;
use super::syntax::{Command, Commands, Length, MmlError, Position, Song, WHOLE, error_at};
use crate::project::model::score::{Channel, FRAME_RATE, Note, Score, Shape, Timbre, Tone};
use crate::project::{Diagnostic, Place};

/// One channel may run this many commands and turns of repeats.
const STEPS: usize = 100_000;
const DEFAULT_TEMPO: i32 = 120;

/// This note is timed in ticks, before it is rounded to frames.
#[derive(Clone, Copy)]
struct TickNote {
    at: Position,
    start: u64,
    end: u64,
    gate: u64,
    tone: Tone,
    /// Whether it is the rest of a tied note, whose tone changes here.
    goes_on: bool,
}

struct Track<'a> {
    channel: Channel,
    purpose: Purpose,
    waveforms: &'a BTreeMap<i32, Shape>,
    steps: usize,
    /// The last command was written here.
    at: Position,
    now: u64,
    length: u64,
    octave: i32,
    transpose: i32,
    gate: u64,
    tone: Tone,
    tied: bool,
    /// Whether the last note or rest can be made longer.
    open: bool,
    notes: Vec<TickNote>,
    tempos: Vec<(u64, i32, Position)>,
    loop_point: Option<(u64, Position)>,
}

/// Gives the score, and warnings.
pub(super) fn sequence(
    song: &Song,
    purpose: Purpose,
    place: &Place,
) -> Result<(Score, Vec<Diagnostic>), MmlError> {
    let mut tracks = Vec::new();
    for (channel, commands) in Channel::ALL.into_iter().zip(&song.channels) {
        let mut track = Track::new(channel, purpose, &song.waveforms);
        track.play(commands, false)?;
        tracks.push(track);
    }
    let tempo_map = TempoMap::new(&tracks)?;
    let longest = (tracks.iter().max_by_key(|track| track.now)).expect("there are channels");
    let seconds = tempo_map.time(longest.now) / FRAME_RATE;
    if seconds > purpose.seconds() {
        let most = purpose.seconds();
        let message = format!("this lasts {seconds:.1} seconds, and the limit is {most}");
        return error_at(longest.at, message, "shorten it, or raise the tempo");
    }
    let mut score = Score {
        place: place.clone(),
        frames: tempo_map.frame(longest.now),
        ..Score::default()
    };
    for (notes, track) in score.tracks.iter_mut().zip(&tracks) {
        *notes = tempo_map.quantise(&track.notes)?;
    }
    let Some((tick, at)) = loop_point(&tracks)? else {
        return Ok((score, Vec::new()));
    };
    if tempo_map.frame(tick) == score.frames {
        return error_at(
            at,
            "nothing follows the loop point",
            "move it to where the loop starts",
        );
    }
    score.repeat_from = Some(tempo_map.frame(tick));
    let short = (tracks.iter()).filter(|track| (1..longest.now).contains(&track.now));
    let warnings = short.map(|track| {
        let message = format!(
            "`{}` has {} beats and `{}` has {}, so it falls silent before the tune loops",
            track.channel.name(),
            beats(track.now),
            longest.channel.name(),
            beats(longest.now)
        );
        Diagnostic::warning(track.at.within(place), message)
            .help("check the lengths of its notes, or end it with rests")
    });
    Ok((score, warnings.collect()))
}

fn beats(ticks: u64) -> f32 {
    (4.0 * ticks as f64 / WHOLE as f64) as f32
}

fn loop_point(tracks: &[Track]) -> Result<Option<(u64, Position)>, MmlError> {
    let first = (tracks.iter()).find_map(|track| Some((track.channel, track.loop_point?)));
    let Some((channel, (tick, at))) = first else {
        return Ok(None);
    };
    for track in tracks {
        let (at, own) = match (track.loop_point, track.notes.first()) {
            (Some((own, at)), _) if own != tick => (at, format!("after {}", beats(own))),
            (None, Some(note)) => (note.at, "nowhere".into()),
            _ => continue,
        };
        let message = format!(
            "`{}` has its loop point after {} beats, and `{}` {own}",
            channel.name(),
            beats(tick),
            track.channel.name()
        );
        return error_at(at, message, "put `$` at the same moment in every channel");
    }
    Ok(Some((tick, at)))
}

/// Each tempo has its first tick, the frames before that, and the frames in a tick.
struct TempoMap(Vec<(u64, f64, f64)>);

impl TempoMap {
    fn new(tracks: &[Track]) -> Result<Self, MmlError> {
        let mut tempos = BTreeMap::new();
        for &(tick, tempo, at) in tracks.iter().flat_map(|track| &track.tempos) {
            if let Some(other) = tempos.insert(tick, tempo).filter(|&other| other != tempo) {
                let message =
                    format!("the tempo is set to both {other} and {tempo} at this moment");
                return error_at(at, message, "keep one: a tempo holds for all channels");
            }
        }
        let pace = |tempo| 240.0 * FRAME_RATE / (f64::from(tempo) * WHOLE as f64);
        let mut tempo_map = Self(vec![(0, 0.0, pace(DEFAULT_TEMPO))]);
        for (tick, tempo) in tempos {
            tempo_map.0.push((tick, tempo_map.time(tick), pace(tempo)));
        }
        Ok(tempo_map)
    }

    fn time(&self, tick: u64) -> f64 {
        let (first, before, pace) = self.0[self.0.partition_point(|span| span.0 <= tick) - 1];
        before + (tick - first) as f64 * pace
    }

    fn frame(&self, tick: u64) -> usize {
        self.time(tick).round() as usize
    }

    /// Takes the gap out from between the parts of each tied note. A part that is too short to be
    /// heard by itself is joined to its neighbour.
    fn join_ties(&self, written: &[TickNote]) -> Vec<TickNote> {
        let is_short = |note: &TickNote| self.time(note.end) - self.time(note.start) < 2.0;
        let mut notes: Vec<TickNote> = Vec::new();
        for note in written {
            match notes.last_mut().filter(|_| note.goes_on) {
                Some(last) if is_short(last) => (last.end, last.tone) = (note.end, note.tone),
                Some(last) if is_short(note) => last.end = note.end,
                Some(last) => {
                    last.gate = 8;
                    notes.push(*note);
                }
                None => notes.push(*note),
            }
        }
        notes
    }

    fn quantise(&self, written: &[TickNote]) -> Result<Vec<Note>, MmlError> {
        let mut notes: Vec<Note> = Vec::new();
        for note in self.join_ties(written) {
            let (start, end, tone) = (self.frame(note.start), self.frame(note.end), note.tone);
            let help = "lengthen it, or lower the tempo: a frame is a 64th note at `t224`";
            if self.time(note.end) - self.time(note.start) < 0.99 || start == end {
                return error_at(note.at, "the note is shorter than a frame", help);
            }
            // Effects wait while a wave is loaded, so that must not happen in every frame.
            let reshaped = notes
                .last()
                .is_some_and(|last| last.tone.timbre != tone.timbre);
            if matches!(tone.timbre, Timbre::Wave(_)) && reshaped && end - start < 2 {
                return error_at(note.at, "a note that changes the wave needs 2 frames", help);
            }
            let release = note.start + (note.end - note.start) * note.gate / 8;
            let end = self.frame(release).max(start + 1);
            notes.push(Note { start, end, tone });
        }
        Ok(notes)
    }
}

impl<'a> Track<'a> {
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
            Command::Extend(length) => self.extend(length),
            Command::Tie => self.tied = true,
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

    fn extend(&mut self, length: Length) {
        let ticks = self.ticks(length);
        let (at, start, gate, tone) = (self.at, self.now, self.gate, self.tone);
        let end = start + ticks;
        if let Some(note) = self.sounding() {
            let key = note.tone.key;
            let tone = Tone { key, ..tone };
            // A drum would be struck again.
            if tone == note.tone || note.tone.timbre == Timbre::Drum {
                note.end = end;
            } else {
                self.notes.push(TickNote {
                    at,
                    start,
                    end,
                    gate,
                    tone,
                    goes_on: true,
                });
            }
        }
        self.now = end;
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
        let lowest = if matches!(self.tone.timbre, Timbre::Pulse(_)) {
            2
        } else {
            1
        };
        let octave = key.div_euclid(12) - 1;
        if !(lowest..=8).contains(&octave) {
            let message =
                format!("the note is in octave {octave}, and `{name}` plays {lowest} to 8");
            return error_at(
                self.at,
                message,
                "set the octave with `o`; in a repeat, `<` and `>` add up",
            );
        }
        if std::mem::take(&mut self.tied)
            && let Some(last) = self.sounding()
        {
            if last.tone.key == key {
                self.extend(length);
                return Ok(());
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
