//! A tune or an effect as notes on a grid of frames, whatever it was written in.

use crate::project::Place;

/// The Game Boy's frames in a second.
pub(crate) const FRAME_RATE: f64 = 1_048_576.0 / 17_556.0;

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

/// One cycle of the wave channel, in levels from 0 to 15.
pub(crate) type Shape = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timbre {
    /// With a duty from 0 (an eighth) to 3 (three quarters).
    Pulse(u8),
    Wave(Shape),
    /// A drum, chosen by the key's place in its octave.
    Drum,
    Hiss,
    Buzz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tone {
    /// In semitones, as MIDI counts: 69 is 440 Hz.
    pub key: i32,
    pub timbre: Timbre,
    /// From 0 to 15.
    pub volume: u8,
    /// The 64ths of a second between steps of volume, from -7 (fading) to 7; 0 holds it.
    pub envelope: i8,
    /// The 128ths of a second between steps of pitch, and their shift, negative for down.
    pub sweep: (u8, i8),
    /// -1 is left, 0 both sides and 1 right.
    pub pan: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    /// Its first frame.
    pub start: usize,
    /// The frame after its last.
    pub end: usize,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub place: Place,
    /// For each channel, notes in order that do not overlap.
    pub tracks: [Vec<Note>; 4],
    pub frames: usize,
    /// The frame to go on from at the end. It is before the end, and no note lies across it.
    pub repeat_from: Option<usize>,
}
