//! Plays a song's orders tick by tick, and finds where it loops.

use std::collections::HashMap;

use super::doubts::{Doubt, Doubts, Spot};
use super::recorder::Recorder;
use super::song::{Cell, ROWS, Song};
use super::voice::{NOTE_DELAY, TONE_PORTAMENTO, Timing, Voice};
use crate::project::model::score::{Channel, FRAME_RATE, TUNE_SECONDS};
use crate::project::model::stream::Stream;
use crate::project::{Diagnostic, Place};

/// A frame and a count of the timer each take this many M-cycles.
const FRAME: usize = 17_556;
const TIMER_COUNT: usize = 256;

/// Plays the song until it loops, and then the loop once more, since its second turn begins with the
/// tempo and the notes that the first left. The stream repeats from where the two turns agree.
pub(super) fn play(song: &Song, file: &Place) -> Result<(Stream, Vec<Diagnostic>), Diagnostic> {
    let mut player = Player::new(song);
    let too_long = || {
        let message = format!("the song lasts more than the limit of {TUNE_SECONDS} seconds");
        Diagnostic::error(file.clone(), message).help("shorten it, or raise the tempo")
    };
    player.play_to_loop().ok_or_else(too_long)?;
    let mut repeat_from = player.play_to_loop().ok_or_else(too_long)?;
    let mut frames = player.time / FRAME;
    player.out.go_to(usize::MAX);

    let mut moments = player.out.moments;
    while repeat_from > 1 && moments.get(&(repeat_from - 1)) == moments.get(&(frames - 1)) {
        (repeat_from, frames) = (repeat_from - 1, frames - 1);
    }
    moments.split_off(&frames);
    let loops = moments.range(repeat_from..).next().is_some();
    let stream = Stream {
        place: file.clone(),
        moments,
        frames,
        repeat_from: loops.then_some(repeat_from),
    };
    Ok((stream, player.doubts.warnings(file)))
}

struct Player<'a> {
    song: &'a Song,
    voices: [Voice<'a>; 4],
    out: Recorder,
    doubts: Doubts,
    /// The next tick comes at this M-cycle, and so in the frame that holds it.
    time: usize,
    /// This counts the ticks of the song.
    counter: u8,
    ticks_per_row: u8,
    order: usize,
    row: u8,
    /// When this row ends, the song goes to these, which count from 1. With 0 it goes on.
    next_row: u8,
    next_order: u8,
}

impl<'a> Player<'a> {
    fn new(song: &'a Song) -> Self {
        Self {
            song,
            voices: Channel::ALL.map(|channel| Voice::new(song, channel)),
            out: Recorder::new(),
            doubts: Doubts::default(),
            time: FRAME,
            counter: 0,
            ticks_per_row: song.ticks_per_row,
            order: 0,
            row: 0,
            next_row: 0,
            next_order: 0,
        }
    }

    /// Plays until a row comes again, and gives the frame in which it came first.
    fn play_to_loop(&mut self) -> Option<usize> {
        let limit = self.time + (TUNE_SECONDS * FRAME_RATE) as usize * FRAME;
        let mut visits = HashMap::new();
        while self.time <= limit {
            let now = (self.time, self.counter);
            if let Some((time, counter)) = visits.insert((self.order, self.row), now) {
                // The next turn is put in step with the last, so that its arpeggios are the same and its
                // ticks fall in the same frames.
                let frames = (self.time - time + FRAME / 2) / FRAME;
                (self.time, self.counter) = (time + frames.max(1) * FRAME, counter);
                return Some(time / FRAME);
            }
            self.play_row();
            if self.time - now.0 < FRAME {
                let spot = self.cell(Channel::Pulse1).1;
                self.doubts.raise(Doubt::RowsShareAFrame, spot);
            }
            self.leave_row();
        }
        None
    }

    fn cell(&self, channel: Channel) -> (Cell, Spot) {
        let (number, row) = (self.song.orders[self.order][channel as usize], self.row);
        let cell = (self.song.patterns.get(&number)).map(|pattern| pattern[usize::from(row)]);
        (
            cell.unwrap_or_default(),
            Spot::Pattern {
                channel,
                number,
                row,
            },
        )
    }

    fn play_row(&mut self) {
        let cells = Channel::ALL.map(|channel| self.cell(channel));
        // A subpattern may set a tempo that the row is already past, so the ticks can wrap round.
        for tick in 0..=u8::MAX {
            self.out.go_to(self.time / FRAME);
            for (channel, (cell, spot)) in cells.into_iter().enumerate() {
                self.play_tick(channel, cell, spot, tick);
            }
            self.counter = self.counter.wrapping_add(1);
            self.time += (self.song.timer_divider)
                .map_or(FRAME, |divider| (256 - usize::from(divider)) * TIMER_COUNT);
            if tick.wrapping_add(1) == self.ticks_per_row {
                break;
            }
        }
    }

    fn play_tick(&mut self, channel: usize, cell: Cell, spot: Spot, tick: u8) {
        let mut timing = Timing {
            tick,
            counter: self.counter,
            in_subpattern: false,
        };
        let note = cell.note.filter(|_| tick == 0);
        if let Some(note) = note {
            self.voices[channel].prepare(note, cell, &mut self.out);
        }
        if tick == 0 || cell.value != 0 {
            self.run_effect(channel, cell, spot, timing);
        }
        let voice = &mut self.voices[channel];
        if note.is_some() && !matches!(cell.effect, TONE_PORTAMENTO | NOTE_DELAY) {
            voice.play(&mut self.out);
        }
        let spot = Spot::Subpattern {
            bank: voice.bank(),
            instrument: voice.instrument,
            row: voice.subpattern_row,
        };
        if let Some(cell) = voice.run_subpattern(&mut self.out) {
            timing.in_subpattern = true;
            self.run_effect(channel, cell, spot, timing);
        }
    }

    fn run_effect(&mut self, channel: usize, cell: Cell, spot: Spot, timing: Timing) {
        let value = cell.value;
        match cell.effect {
            0x5 if timing.is_start() => self.out.mix[0] = value,
            0x6 => self.doubts.raise(Doubt::Routine(value & 0x0F), spot),
            0x8 if timing.is_start() => self.out.mix[1] = value,
            0xB if timing.is_start() => {
                if timing.tick == 0 {
                    self.next_row = self.next_row.max(1);
                }
                self.next_order = value;
                if usize::from(value) > self.song.orders.len() {
                    self.doubts.raise(Doubt::NoOrder(value), spot);
                    self.next_order = 1;
                }
            }
            0xD if timing.is_start() => {
                self.next_row = value;
                if usize::from(value) > ROWS {
                    self.doubts.raise(Doubt::NoRow(value), spot);
                    self.next_row = 1;
                }
            }
            0xF if timing.is_start() => self.ticks_per_row = value,
            _ => self.voices[channel].run_effect(cell, timing, &mut self.out),
        }
        if let Some(doubt) = self.voices[channel].doubt.take() {
            self.doubts.raise(doubt, spot);
        }
    }

    fn leave_row(&mut self) {
        let following = (self.order + 1) % self.song.orders.len();
        (self.order, self.row) = match std::mem::take(&mut self.next_row) {
            0 if usize::from(self.row) + 1 < ROWS => (self.order, self.row + 1),
            0 => (following, 0),
            row => match std::mem::take(&mut self.next_order) {
                0 => (following, row - 1),
                order => (usize::from(order - 1), row - 1),
            },
        };
    }
}
