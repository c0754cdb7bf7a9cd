//! A tune or an effect as notes on a grid of frames, whatever it was written in.

use super::stream::Stream;
use crate::project::{Named, Place};

/// A Game Boy shows this many frames in a second.
pub(crate) const FRAME_RATE: f64 = 1_048_576.0 / 17_556.0;
/// A tune may last this many seconds.
pub(crate) const TUNE_SECONDS: f64 = 1200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Pulse1,
    Pulse2,
    Wave,
    Noise,
}

impl Channel {
    pub const ALL: [Self; 4] = [Self::Pulse1, Self::Pulse2, Self::Wave, Self::Noise];
    pub const NAMES: [&str; 4] = ["pulse1", "pulse2", "wave", "noise"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A shape is one cycle of the wave channel, in levels from 0 to 15.
pub(crate) type Shape = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timbre {
    /// A pulse has a duty from 0 (an eighth) to 3 (three quarters).
    Pulse(u8),
    Wave(Shape),
    /// The key's place in its octave chooses the drum.
    Drum,
    Hiss,
    Buzz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tone {
    /// The key is in semitones, as MIDI counts them: 69 is 440 Hz.
    pub key: i32,
    pub timbre: Timbre,
    /// The volume is from 0 to 15.
    pub volume: u8,
    /// The volume steps every so many 64ths of a second, from -7 (fading) to 7. With 0 it holds.
    pub envelope: i8,
    /// The pitch steps every so many 128ths of a second, by a shift that is negative for down.
    pub sweep: (u8, i8),
    /// The pan is -1 for left, 0 for both sides and 1 for right.
    pub pan: i8,
    pub vibrato: Option<Vibrato>,
    pub arpeggio: Option<Arpeggio>,
}

impl Tone {
    /// Whether the two differ only in pitch, so that a note can go from one to the other unstruck.
    pub fn is_struck_like(self, other: Self) -> bool {
        let Self {
            key,
            vibrato,
            arpeggio,
            ..
        } = other;
        Self {
            key,
            vibrato,
            arpeggio,
            ..self
        } == other
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vibrato {
    /// The pitch swings this far to either side, in hundredths of a semitone.
    pub cents: u16,
    /// One whole swing takes this many frames.
    pub frames: u8,
    /// It starts this many frames after the note.
    pub delay: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arpeggio {
    /// The note goes round the first `count` of these, which are semitones above its key.
    pub offsets: [i8; 4],
    pub count: u8,
    /// Each lasts this many frames.
    pub frames: u8,
}

/// A slide carries on from the note before, which ends as this one starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    /// The pitch starts at this key.
    pub from: i32,
    /// It reaches the note's own key in the last of so many frames.
    pub frames: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// The note starts in this frame.
    pub start: usize,
    /// This is the frame after the note's last.
    pub end: usize,
    pub tone: Tone,
    pub slide: Option<Slide>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub place: Place,
    /// Each channel's notes are in order, and do not overlap.
    pub tracks: [Vec<Note>; 4],
    pub frames: usize,
    /// At its end, a tune goes on from this earlier frame. No note lies across it.
    pub repeat_from: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Tune {
    Notes(Score),
    /// A tracker's song is written for the registers, so it has no notes that say all.
    Registers(Stream),
}

impl Tune {
    pub fn place(&self) -> &Place {
        match self {
            Self::Notes(score) => &score.place,
            Self::Registers(stream) => &stream.place,
        }
    }

    pub fn loops(&self) -> bool {
        match self {
            Self::Notes(score) => score.repeat_from.is_some(),
            Self::Registers(stream) => stream.repeat_from.is_some(),
        }
    }
}

/// Tunes are named by their index in `tunes` plus one, and silence by 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sound {
    pub tunes: Vec<Tune>,
    pub title: usize,
    pub game_over: usize,
    pub ending: usize,
    /// Each level plays the tune at its index.
    pub levels: Vec<usize>,
    /// In the order of `EFFECTS`.
    pub effects: Vec<Score>,
    /// Only scripts play these effects, and these tunes by their names.
    pub own_effects: Vec<Named<Score>>,
    pub named_tunes: Vec<Named<usize>>,
}
