//! Reads the text of an MML file into each channel's commands.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::project::model::score::{Arpeggio, Channel, Shape, Vibrato};
use crate::project::{Diagnostic, Place, suggest};

/// A whole note has this many ticks. Every length up to 10 divides it, as do triplets and dotted
/// 64ths.
pub(super) const WHOLE: u64 = 80_640;
const FILE_BYTES: usize = 256 << 10;
const NESTING: usize = 8;

/// A position is a line and a column.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position(usize, usize);

impl Position {
    pub fn within(self, file: &Place) -> Place {
        file.line(self.0).column(self.1)
    }
}

pub(super) struct MmlError {
    at: Position,
    message: String,
    help: String,
}

impl MmlError {
    pub fn within(self, file: &Place) -> Diagnostic {
        Diagnostic::error(self.at.within(file), self.message).help(self.help)
    }

    pub fn warning_within(&self, file: &Place) -> Diagnostic {
        Diagnostic::warning(self.at.within(file), &self.message).help(&self.help)
    }
}

pub(super) fn error_at<T>(
    at: Position,
    message: impl Into<String>,
    help: impl Into<String>,
) -> Result<T, MmlError> {
    let (message, help) = (message.into(), help.into());
    Err(MmlError { at, message, help })
}

#[derive(Clone, Copy)]
pub(super) struct Length {
    /// A note of the default length has no ticks of its own.
    pub ticks: Option<u64>,
    pub dots: u32,
}

pub(super) enum Command {
    /// A note's pitch is in semitones above the octave's C.
    Note(i32, Length),
    Rest(Length),
    Extend(Length),
    Tie,
    /// The next note is reached by a slide from the last.
    Slide,
    Length(Length),
    Octave(i32),
    OctaveBy(i32),
    Transpose(i32),
    Tempo(i32),
    Volume(u8),
    Envelope(i8),
    Timbre(i32),
    Sweep(u8, i8),
    Vibrato(Option<Vibrato>),
    Arpeggio(Option<Arpeggio>),
    Pan(i8),
    Gate(u64),
    Repeat(Commands, i32),
    /// The last turn of a repeat ends here.
    Break,
    LoopPoint,
}

pub(super) type Commands = Vec<(Position, Command)>;

#[derive(Default)]
pub(super) struct Song {
    pub channels: [Commands; 4],
    pub waveforms: BTreeMap<i32, Shape>,
    /// These signs were read as part of a note, and may not have been meant so.
    pub doubts: Vec<MmlError>,
}

pub(super) fn parse(text: &str) -> Result<Song, MmlError> {
    if text.len() > FILE_BYTES {
        let message = format!(
            "the file has {} bytes, and the limit is {FILE_BYTES}",
            text.len()
        );
        return error_at(Position(1, 1), message, "write what recurs as `[...]2`");
    }
    let mut parser = Parser {
        rest: text,
        at: Position(1, 1),
        song: Song::default(),
    };
    let mut channel: Option<usize> = None;
    loop {
        let commands = parser.commands(0)?;
        match channel {
            Some(index) => parser.song.channels[index].extend(commands),
            // A tempo belongs to no channel, so it may stand before them all.
            None => {
                for (at, command) in commands {
                    if !matches!(command, Command::Tempo(_)) {
                        let help = "put `pulse1:`, `pulse2:`, `wave:` or `noise:` before it";
                        return error_at(at, "this belongs to no channel", help);
                    }
                    parser.song.channels[0].push((at, command));
                }
            }
        }
        let Some(label) = parser.label() else {
            return match parser.rest.is_empty() {
                true => Ok(parser.song),
                false => error_at(parser.at, "this `]` has no `[`", "add one, or remove it"),
            };
        };
        channel = (Channel::NAMES.iter()).position(|name| name.eq_ignore_ascii_case(label));
        if channel.is_none() {
            let message = format!("there is no channel `{label}`");
            return error_at(parser.at, message, suggest(label, &Channel::NAMES));
        }
        while parser.next() != Some(':') {}
    }
}

struct Parser<'a> {
    rest: &'a str,
    at: Position,
    song: Song,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(|c| c.to_ascii_lowercase())
    }

    fn next(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.rest = &self.rest[c.len_utf8()..];
        self.at = match c {
            '\n' => Position(self.at.0 + 1, 1),
            _ => Position(self.at.0, self.at.1 + 1),
        };
        Some(c)
    }

    /// Passes spaces, bar lines and comments.
    fn skip(&mut self) {
        while let Some(c) = self.peek() {
            if c == ';' || self.rest.starts_with("//") {
                while self.next().is_some_and(|c| c != '\n') {}
            } else if c.is_whitespace() || c == '|' || c == '\u{feff}' {
                self.next();
            } else {
                return;
            }
        }
    }

    fn take(&mut self, wanted: char) -> bool {
        self.skip();
        self.peek() == Some(wanted) && self.next().is_some()
    }

    /// Returns the word that comes next, if a colon follows it.
    fn label(&self) -> Option<&'a str> {
        let letters = self.rest.bytes().take(16);
        let length = letters.take_while(u8::is_ascii_alphanumeric).count();
        let (word, after) = self.rest.split_at(length);
        (length > 0 && after.trim_start_matches([' ', '\t']).starts_with(':')).then_some(word)
    }

    fn digits(&mut self) -> Option<i32> {
        self.skip();
        let mut number = None;
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            self.next();
            let so_far: i32 = number.unwrap_or(0);
            number = Some(so_far.saturating_mul(10).saturating_add(digit as i32));
        }
        number
    }

    fn number(
        &mut self,
        at: Position,
        what: &str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, MmlError> {
        let sign = if !self.take('+') && self.take('-') {
            -1
        } else {
            1
        };
        let message = match self.digits().map(|number| sign * number) {
            Some(number) if range.contains(&number) => return Ok(number),
            Some(number) => format!("{what} cannot be {number}"),
            None => format!("{what} is missing its number"),
        };
        let help = format!("give one from {} to {}", range.start(), range.end());
        error_at(at, message, help)
    }

    fn doubt(&mut self, message: String) {
        let help = "write it right after its note, or start a comment with `;`".into();
        let at = self.at;
        self.song.doubts.push(MmlError { at, message, help });
    }

    /// Reads the sharps and flats of the note at `note`, and returns their sum in semitones.
    fn accidentals(&mut self, note: Position) -> i32 {
        let (mut semitones, mut count, mut is_doubted) = (0, 0, false);
        loop {
            self.skip();
            let (sign, step, verb) = match self.peek() {
                Some(sign @ ('+' | '#')) => (sign, 1, "sharpens"),
                Some(sign @ '-') => (sign, -1, "flattens"),
                _ => return semitones,
            };
            (semitones, count) = (semitones + step, count + 1);
            let Position(line, column) = note;
            let is_attached = (self.at.0, self.at.1) == (line, column + count);
            if !is_doubted && (!is_attached || count > 2) {
                is_doubted = true;
                self.doubt(format!(
                    "this `{sign}`, like any that follow it, {verb} the note at line {line}, column {column}"
                ));
            }
            self.next();
        }
    }

    /// Doubts a length that goes on in a later line than its note's, and returns whether it does.
    fn doubt_stray_length(&mut self, Position(line, column): Position) -> bool {
        self.skip();
        let is_stray = self.at.0 > line && matches!(self.peek(), Some('0'..='9' | '.'));
        if is_stray {
            self.doubt(format!(
                "this changes the length that is written at line {line}, column {column}"
            ));
        }
        is_stray
    }

    fn length(&mut self, at: Position) -> Result<Length, MmlError> {
        let is_doubted = self.doubt_stray_length(at);
        let ticks = match self.digits() {
            None => None,
            Some(part @ 1..=192) if WHOLE.is_multiple_of(part as u64) => Some(WHOLE / part as u64),
            Some(part) => {
                let help = "use 1, 2, 4, 8, 16, 32 or 64, or 3, 6, 12, 24 or 48 for triplets";
                return error_at(at, format!("a length cannot be {part}"), help);
            }
        };
        if !is_doubted {
            self.doubt_stray_length(at);
        }
        let mut dots = 0;
        while self.take('.') {
            dots += 1;
        }
        if dots > 3 {
            return error_at(at, "a length has more than 3 dots", "tie it, as in `c2^8`");
        }
        Ok(Length { ticks, dots })
    }

    /// Reads up to a `]`, a channel's name or the end.
    fn commands(&mut self, depth: usize) -> Result<Commands, MmlError> {
        let mut commands = Vec::new();
        loop {
            self.skip();
            // Within a repeat, `c:` is a note and a break.
            let is_channel = |word: &str| {
                depth == 0 || (Channel::NAMES.iter()).any(|name| name.eq_ignore_ascii_case(word))
            };
            if self.peek() == Some(']') || self.label().is_some_and(is_channel) {
                return Ok(commands);
            }
            let at = self.at;
            match self.next() {
                None => return Ok(commands),
                Some('@') if self.take('w') => self.waveform(at)?,
                Some(first) => commands.push((at, self.command(first, at, depth)?)),
            }
        }
    }

    fn command(&mut self, first: char, at: Position, depth: usize) -> Result<Command, MmlError> {
        Ok(match first {
            'a'..='g' => {
                let step = [9, 11, 0, 2, 4, 5, 7][first as usize - 'a' as usize];
                Command::Note(step + self.accidentals(at), self.length(at)?)
            }
            'r' => Command::Rest(self.length(at)?),
            '^' => Command::Extend(self.length(at)?),
            '&' => Command::Tie,
            '_' => Command::Slide,
            'l' => match self.length(at)? {
                Length { ticks: None, .. } => {
                    return error_at(at, "`l` is missing its length", "write it as in `l8`");
                }
                length => Command::Length(length),
            },
            'o' => Command::Octave(self.number(at, "the octave", 1..=8)?),
            '>' => Command::OctaveBy(1),
            '<' => Command::OctaveBy(-1),
            'k' => Command::Transpose(self.number(at, "the transposition", -48..=48)?),
            't' => Command::Tempo(self.number(at, "the tempo", 20..=900)?),
            'v' => Command::Volume(self.number(at, "the volume", 0..=15)? as u8),
            'p' => Command::Pan(self.number(at, "the pan", -1..=1)? as i8),
            'q' => Command::Gate(self.number(at, "the gate", 1..=8)? as u64),
            '@' if self.take('e') => {
                Command::Envelope(self.number(at, "the envelope", -7..=7)? as i8)
            }
            '@' if self.take('s') => match self.number(at, "the sweep's pace", 0..=7)? {
                0 if !self.take(',') => Command::Sweep(0, 0),
                pace => {
                    self.take(',');
                    let shift = self.number(at, "the sweep's shift", -7..=7)?;
                    Command::Sweep(pace as u8, shift as i8)
                }
            },
            '@' if self.take('v') => Command::Vibrato(self.vibrato(at)?),
            '@' if self.take('a') => Command::Arpeggio(self.arpeggio(at)?),
            '@' => Command::Timbre(self.number(at, "the timbre", 0..=15)?),
            '[' => self.repeat(at, depth)?,
            ':' if depth > 0 => Command::Break,
            '$' if depth == 0 => Command::LoopPoint,
            ':' => return error_at(at, "this `:` is outside a repeat", "remove it"),
            '$' => {
                return error_at(
                    at,
                    "the loop point is in a repeat",
                    "move it before the `[`",
                );
            }
            other => {
                let help = "notes are `a` to `g`, a rest is `r`, and a comment starts with `;`";
                return error_at(at, format!("`{other}` is not a command"), help);
            }
        })
    }

    fn vibrato(&mut self, at: Position) -> Result<Option<Vibrato>, MmlError> {
        let cents = self.number(at, "the vibrato's depth", 0..=1200)? as u16;
        let mut next = |what, range, default| match self.take(',') {
            true => self.number(at, what, range).map(|frames| frames as u8),
            false => Ok(default),
        };
        let vibrato = Vibrato {
            cents,
            frames: next("the vibrato's period", 2..=120, 10)?,
            delay: next("the vibrato's delay", 0..=255, 0)?,
        };
        Ok((cents > 0).then_some(vibrato))
    }

    fn arpeggio(&mut self, at: Position) -> Result<Option<Arpeggio>, MmlError> {
        let mut intervals = Vec::new();
        while intervals.is_empty() || self.take(',') {
            intervals.push(self.number(at, "the arpeggio's interval", -24..=24)? as i8);
        }
        // The note itself comes first, whether or not it is written as 0.
        let intervals = intervals.strip_prefix(&[0]).unwrap_or(&intervals);
        let (mut offsets, count) = ([0; 4], 1 + intervals.len());
        let Some(rest) = offsets.get_mut(1..count) else {
            let help = "give up to three, as in `@a4,7,12`";
            return error_at(at, "the arpeggio has too many intervals", help);
        };
        rest.copy_from_slice(intervals);
        let frames = match self.take('/') {
            true => self.number(at, "the arpeggio's pace", 1..=60)? as u8,
            false => 1,
        };
        Ok((offsets != [0; 4]).then_some(Arpeggio {
            offsets,
            count: count as u8,
            frames,
        }))
    }

    fn repeat(&mut self, at: Position, depth: usize) -> Result<Command, MmlError> {
        if depth == NESTING {
            let message = format!("repeats lie more than {NESTING} deep");
            return error_at(at, message, "write some of them out");
        }
        let body = self.commands(depth + 1)?;
        if !self.take(']') {
            return error_at(
                at,
                "this `[` has no `]`",
                "add one before the next channel's name",
            );
        }
        match self.digits().unwrap_or(2) {
            turns @ 1..=255 => Ok(Command::Repeat(body, turns)),
            turns => {
                let message = format!("a repeat cannot play {turns} times");
                error_at(at, message, "give a number from 1 to 255 after the `]`")
            }
        }
    }

    fn waveform(&mut self, at: Position) -> Result<(), MmlError> {
        let number = self.number(at, "the wave", 0..=15)?;
        self.take('=');
        let mut levels = Vec::new();
        let opened = self.take('{');
        while opened && !self.take('}') {
            levels.push(self.number(self.at, "a wave's level", 0..=15)? as u8);
            self.take(',');
        }
        let Ok(shape) = Shape::try_from(&levels[..]) else {
            let message = format!("the wave has {} levels", levels.len());
            return error_at(at, message, "give 32, as in `@w4 = { 0 1 2 ... }`");
        };
        match self.song.waveforms.insert(number, shape) {
            None => Ok(()),
            Some(_) => error_at(
                at,
                format!("wave {number} is defined twice"),
                "renumber one",
            ),
        }
    }
}
