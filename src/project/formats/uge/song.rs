//! A song as the newest hUGETracker holds it.

use std::collections::BTreeMap;

pub(super) const ROWS: usize = 64;
/// The file has 64 rows for a subpattern too, but only these are shown and played.
pub(super) const SUBPATTERN_ROWS: usize = 32;
pub(super) const INSTRUMENTS: usize = 15;
/// The notes run from 0, which the tracker calls C-3, to one less than this.
pub(super) const NOTES: u8 = 72;
/// In a subpattern, this note is an offset of 0.
pub(super) const NO_OFFSET: u8 = 36;

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub note: Option<u8>,
    /// This counts from 1, and 0 is none.
    pub instrument: u8,
    /// A subpattern goes on at this row, which counts from 1. With 0 it goes on at the next.
    pub jump: u8,
    /// The effect is from 0 to 15.
    pub effect: u8,
    pub value: u8,
}

pub(super) type Pattern = [Cell; ROWS];

/// The fields that are named for a register hold its value.
#[derive(Clone, Default)]
pub(super) struct Instrument {
    pub nr10: u8,
    pub nrx1: u8,
    pub nrx2: u8,
    pub has_length: bool,
    pub wave: u8,
    pub is_short_noise: bool,
    pub subpattern: Option<Box<Pattern>>,
}

/// The kinds of instrument. Each has a bank of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bank {
    Square,
    Wave,
    Noise,
}

impl Bank {
    pub const ALL: [Self; 3] = [Self::Square, Self::Wave, Self::Noise];

    pub fn name(self) -> &'static str {
        ["Square", "Wave", "Noise"][self as usize]
    }
}

pub(super) struct Song {
    pub instruments: [[Instrument; INSTRUMENTS]; 3],
    pub waves: [[u8; 16]; 16],
    /// Here and in the effect `F`, 0 stands for 256.
    pub ticks_per_row: u8,
    /// A song with a timer tempo ticks at 4096 / (256 - this) Hz, and any other once a frame.
    pub timer_divider: Option<u8>,
    pub patterns: BTreeMap<u32, Pattern>,
    /// An order names a pattern for each channel. One that is not in `patterns` is empty.
    pub orders: Vec<[u32; 4]>,
}

/// Gives the period that the tracker plays a note with. One that it does not have plays as the nearest
/// that it has, where 128 and above count as negative.
pub(super) fn period(note: u8) -> u16 {
    let note = note.cast_signed().clamp(0, NOTES.cast_signed() - 1);
    let hertz = 440.0 * (f64::from(note - 33) / 12.0).exp2();
    // The tracker's table is a little flat in six places.
    let flat = match note {
        1 | 2 | 7 | 24 | 61 => 1,
        9 => 2,
        _ => 0,
    };
    2048 - (131_072.0 / hertz).round() as u16 - flat
}

/// Gives the NR43 that the tracker plays a note with. Each four notes down from 63 halve the clock.
pub(super) fn noise_clock(note: u8) -> u8 {
    match 63_u8.wrapping_sub(note) {
        steps @ ..7 => steps,
        steps => (steps / 4 - 1).rotate_left(4) | (steps % 4 + 4),
    }
}
