//! Notes what a song asks for that cannot be played, and words the warnings.

use std::collections::BTreeMap;

use super::song::Bank;
use crate::project::model::score::Channel;
use crate::project::{Diagnostic, Place};

/// Where hUGEDriver would read past one of its tables, what it plays depends on the ROM around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Routine(u8),
    NotInSubpattern(u8),
    NoteOutOfRange,
    NoWave(u8),
    NoOrder(u8),
    NoRow(u8),
    RowsShareAFrame,
}

/// The cell that is being played.
#[derive(Clone, Copy)]
pub(super) enum Spot {
    Pattern {
        channel: Channel,
        number: u32,
        row: u8,
    },
    Subpattern {
        bank: Bank,
        instrument: u8,
        row: u8,
    },
}

/// Each doubt is kept with the first spot that raised it.
#[derive(Default)]
pub(super) struct Doubts(BTreeMap<Doubt, Spot>);

impl Doubts {
    pub fn raise(&mut self, doubt: Doubt, spot: Spot) {
        self.0.entry(doubt).or_insert(spot);
    }

    pub fn warnings(&self, file: &Place) -> Vec<Diagnostic> {
        let warning = |(doubt, spot): (&Doubt, &Spot)| {
            let (message, help) = doubt.words();
            Diagnostic::warning(file.part(spot.name()), message).help(help)
        };
        self.0.iter().map(warning).collect()
    }
}

impl Spot {
    fn name(self) -> String {
        match self {
            Self::Pattern {
                channel,
                number,
                row,
            } => {
                let channel = ["Duty 1", "Duty 2", "Wave", "Noise"][channel as usize];
                format!("{channel}, pattern {number}, row {row}")
            }
            Self::Subpattern {
                bank,
                instrument,
                row,
            } => {
                format!(
                    "instrument {} {instrument}, subpattern row {row}",
                    bank.name()
                )
            }
        }
    }
}

impl Doubt {
    fn words(self) -> (String, &'static str) {
        match self {
            Self::Routine(number) => (
                format!("the effect `6` calls routine {number}, and Toehold runs no routines"),
                "remove the effect; the song plays the same without it",
            ),
            Self::NotInSubpattern(effect) => (
                format!("the effect `{effect:X}` cannot be in a subpattern, and is left out"),
                "move it to the pattern",
            ),
            Self::NoteOutOfRange => (
                "a note goes past C-3 or B-8 here, and plays as that one".into(),
                "make the offset or the arpeggio smaller, or move the note",
            ),
            Self::NoWave(wave) => (
                format!("there is no wave {wave}, so wave {} plays", wave % 16),
                "name one from 0 to 15",
            ),
            Self::NoOrder(order) => (
                format!(
                    "the effect `B{order:02X}` jumps past the last order, so the song goes to its first"
                ),
                "count orders from `B01`",
            ),
            Self::NoRow(row) => (
                format!(
                    "the effect `D{row:02X}` is past the last row, so the pattern starts at its first"
                ),
                "give a row from `D01` to `D40`",
            ),
            Self::RowsShareAFrame => (
                "rows are shorter than a frame here, and only a frame's last notes are heard"
                    .into(),
                "slow the timer, or give a row more ticks",
            ),
        }
    }
}
