//! Reads a `.uge` file of any version, and brings it up to date as hUGETracker does on opening it.
//!
//! | Version | Adds |
//! |---|---|
//! | 2 | routines, which come last and are not read |
//! | 3 | a bank for each kind of instrument; a wave loses its 33rd byte |
//! | 4 | noise macros, and noise notes in the order of their pitch |
//! | 5 | a number for each pattern |
//! | 6 | subpatterns in place of noise macros, and the timer |

use std::collections::BTreeMap;

use super::song::{
    Bank, Cell, INSTRUMENTS, Instrument, NO_OFFSET, NOTES, Pattern, ROWS, Song, period,
};
use crate::project::model::stream::wave_ram;
use crate::project::{Diagnostic, Place, limits};

const NEWEST: u32 = 6;
/// A name has a byte for its length and room for 255 more.
const NAME_BYTES: usize = 256;
const NO_NOTE: u8 = 90;

pub(super) fn song(bytes: &[u8], file: &Place) -> Result<Song, Diagnostic> {
    let mut reader = Reader {
        rest: bytes,
        version: 0,
        file,
        part: "the header",
    };
    reader.version = reader.number()?;
    match reader.version {
        ..=NEWEST => reader.song(),
        version @ ..100 => {
            let message =
                format!("the song is of version {version}, and Toehold reads 1 to {NEWEST}");
            let help = "save it from a hUGETracker or a GB Studio that writes one of those";
            Err(Diagnostic::error(file.clone(), message).help(help))
        }
        _ => Err(
            Diagnostic::error(file.clone(), "this is not a hUGETracker song")
                .help("open it in hUGETracker and save it, or give it its own extension"),
        ),
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    version: u32,
    file: &'a Place,
    /// This says what is being read.
    part: &'static str,
}

impl Reader<'_> {
    fn damaged(&self, cause: impl std::fmt::Display) -> Diagnostic {
        let message = format!("the song is damaged in {}: {cause}", self.part);
        Diagnostic::error(self.file.clone(), message)
            .help("save it again from hUGETracker, or go back to an earlier copy")
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Diagnostic> {
        let (bytes, rest) =
            (self.rest.split_first_chunk()).ok_or_else(|| self.damaged("it is cut short"))?;
        self.rest = rest;
        Ok(*bytes)
    }

    fn byte(&mut self) -> Result<u8, Diagnostic> {
        self.bytes().map(u8::from_le_bytes)
    }

    fn number(&mut self) -> Result<u32, Diagnostic> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// Reads a number of which the tracker uses only the bits in `mask`.
    fn bits(&mut self, mask: u8) -> Result<u8, Diagnostic> {
        Ok(self.number()? as u8 & mask)
    }

    fn count(&self, count: u32, limit: usize, what: &str) -> Result<u32, Diagnostic> {
        if count as usize <= limit {
            return Ok(count);
        }
        let message = format!("the song has {count} {what}, and the limit is {limit}");
        Err(Diagnostic::error(self.file.clone(), message).help("split it into shorter songs"))
    }

    fn song(&mut self) -> Result<Song, Diagnostic> {
        self.bytes::<{ 3 * NAME_BYTES }>()?;
        self.part = "its instruments";
        let instruments = self.instruments()?;
        self.part = "its waves";
        let mut waves = [[0; 16]; 16];
        for wave in &mut waves {
            *wave = wave_ram(&self.bytes()?);
            if self.version < 3 {
                self.byte()?;
            }
        }
        self.part = "its tempo";
        let ticks_per_row = self.bits(0xFF)?;
        let timer = match self.version {
            NEWEST => Some((self.byte()? != 0, self.bits(0xFF)?)),
            _ => None,
        };
        let mut song = Song {
            instruments,
            waves,
            ticks_per_row,
            timer_divider: timer.and_then(|(is_on, divider)| is_on.then_some(divider)),
            patterns: self.patterns()?,
            orders: self.orders()?,
        };
        if self.version < 4 {
            renumber_noise(&mut song);
        }
        if self.version < NEWEST {
            end_noise_macros(&mut song);
        }
        Ok(song)
    }

    fn instruments(&mut self) -> Result<[[Instrument; INSTRUMENTS]; 3], Diagnostic> {
        let mut banks = Bank::ALL.map(|bank| std::array::from_fn(|at| unset_instrument(bank, at)));
        let count = if self.version < 3 { 1 } else { banks.len() } * INSTRUMENTS;
        for index in 0..count {
            let kind = self.number()?;
            let bank = match self.version {
                ..3 => kind as usize,
                _ => index / INSTRUMENTS,
            };
            let &bank = (Bank::ALL.get(bank))
                .ok_or_else(|| self.damaged(format_args!("one is of kind {kind}")))?;
            banks[bank as usize][index % INSTRUMENTS] = self.instrument(bank)?;
        }
        Ok(banks)
    }

    /// Every instrument has the fields of all three kinds.
    fn instrument(&mut self, bank: Bank) -> Result<Instrument, Diagnostic> {
        self.bytes::<NAME_BYTES>()?;
        let (length, has_length) = (self.bits(0xFF)?, self.byte()? != 0);
        let (volume, fades, pace) = (self.byte()?, self.number()? != 0, self.byte()? & 7);
        let (time, falls, shift) = (self.bits(7)?, self.number()? == 1, self.bits(7)?);
        let (duty, level, wave) = (self.byte()?, self.bits(3)?, self.bits(0xFF)?);
        let (is_short_noise, subpattern) = if self.version == NEWEST {
            let (is_short, is_enabled) = (self.number()? == 1, self.byte()? != 0);
            (is_short, Some(self.pattern(true)?).filter(|_| is_enabled))
        } else {
            let [_, width, _] = [self.number()?, self.number()?, self.number()?];
            let offsets = if self.version < 4 {
                [0; 6]
            } else {
                self.bytes()?
            };
            let has_macro = bank == Bank::Noise && offsets != [0; 6];
            (width == 1, has_macro.then(|| noise_macro(offsets)))
        };
        let envelope = volume << 4 | u8::from(!fades) << 3 | pace;
        let (nrx1, nrx2) = match bank {
            Bank::Square => (duty << 6 | length & 0x3F, envelope),
            Bank::Wave => (length, level << 5),
            Bank::Noise => (length & 0x3F, envelope),
        };
        Ok(Instrument {
            nr10: time << 4 | u8::from(falls) << 3 | shift,
            nrx1,
            nrx2,
            has_length,
            wave,
            is_short_noise,
            subpattern: subpattern.map(Box::new),
        })
    }

    fn patterns(&mut self) -> Result<BTreeMap<u32, Pattern>, Diagnostic> {
        self.part = "its patterns";
        let (count, mut patterns) = (self.number()?, BTreeMap::new());
        for index in 0..self.count(count, limits::SONG_PATTERNS, "patterns")? {
            let number = if self.version < 5 {
                index
            } else {
                self.number()?
            };
            let pattern = self.pattern(false)?;
            patterns.entry(number).or_insert(pattern);
        }
        Ok(patterns)
    }

    /// A note or an instrument that the tracker does not have is none, as it is there.
    fn pattern(&mut self, is_subpattern: bool) -> Result<Pattern, Diagnostic> {
        let notes = if is_subpattern { 128 } else { NOTES };
        let mut pattern = [Cell::default(); ROWS];
        for cell in &mut pattern {
            let (note, instrument) = (self.number()?, self.number()?);
            let jump = if self.version == NEWEST {
                self.number()?
            } else {
                0
            };
            *cell = Cell {
                note: (u8::try_from(note).ok()).filter(|&note| note < notes && note != NO_NOTE),
                instrument: if instrument < 16 { instrument as u8 } else { 0 },
                jump: jump.cast_signed().clamp(0, 32) as u8,
                effect: self.bits(0x0F)?,
                value: self.byte()?,
            };
        }
        Ok(pattern)
    }

    fn orders(&mut self) -> Result<Vec<[u32; 4]>, Diagnostic> {
        self.part = "its orders";
        let mut orders = Vec::new();
        for channel in 0..4 {
            // Each list ends in an entry that is not played.
            let count = self.number()?.saturating_sub(1);
            let count = self.count(count, limits::SONG_ORDERS, "orders")? as usize;
            if count == 0 || channel > 0 && count != orders.len() {
                return Err(self.damaged(format_args!("channel {} has {count}", channel + 1)));
            }
            orders.resize(count, [0; 4]);
            for order in &mut orders {
                order[channel] = self.number()?;
            }
            self.number()?;
        }
        Ok(orders)
    }
}

/// Before version 3 the kinds shared one bank. This fills the places that it leaves in the three.
fn unset_instrument(bank: Bank, index: usize) -> Instrument {
    let (nrx1, nrx2) = match bank {
        Bank::Square => (0x80, 0xF0),
        Bank::Wave => (0, 0x20),
        Bank::Noise => (0, 0xF0),
    };
    Instrument {
        nr10: 0x08,
        nrx1,
        nrx2,
        wave: index as u8,
        ..Instrument::default()
    }
}

/// A noise macro gives an offset for each of the six ticks after a note's first.
fn noise_macro(offsets: [u8; 6]) -> Pattern {
    let mut pattern = [Cell::default(); ROWS];
    for (cell, offset) in pattern[1..].iter_mut().zip(offsets) {
        cell.note = Some(NO_OFFSET.wrapping_add(offset));
    }
    pattern
}

/// A noise macro holds its offset from the end of the note's row.
fn end_noise_macros(song: &mut Song) {
    let last = song.ticks_per_row.clamp(1, 7);
    let noises = song.instruments[Bank::Noise as usize].iter_mut();
    for pattern in noises.filter_map(|noise| noise.subpattern.as_mut()) {
        pattern[usize::from(last - 1)].jump = last;
    }
}

/// An old noise note took its clock's shift from the top bits of the note's period.
fn renumber_noise(song: &mut Song) {
    let noises = (song.patterns.iter_mut())
        .filter(|&(&number, _)| song.orders.iter().any(|order| order[3] == number));
    for cell in noises.flat_map(|(_, pattern)| pattern) {
        if let Some(note) = cell.note.as_mut().filter(|_| cell.instrument != 0) {
            *note = match 15 - (period(*note) >> 7) as u8 {
                shift @ ..3 => 63 - shift,
                shift => 71 - 4 * shift,
            };
        }
    }
}
