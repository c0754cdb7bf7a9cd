//! Compiles a stream to the notes, events and orders that `sound/music.asm` describes.

use std::collections::HashMap;

use super::registers::RISING;
use super::runs::{self, Part};
use crate::engine::abi::{B_EVENT_MIX, B_EVENT_WAVE, BANK_BYTES, NOTE_KEEPS_PERIOD};
use crate::pack::emit::Source;
use crate::project::sound::{Channel, LENGTH_ENABLED, Moment, Step, Stream, Writes};

/// Each of a tune's banks starts with all of its notes and waves, which may take this many bytes.
pub(super) const NOTE_BYTES: usize = BANK_BYTES - 1024;
const ENVELOPE_PACE: u8 = 0x07;

/// The addresses in an event are offsets in the tune's notes.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Event {
    head: Vec<u8>,
    addresses: Vec<usize>,
}

pub(super) struct Compiled {
    notes: Notes,
    events: Vec<Event>,
    repeat_from: usize,
}

impl Compiled {
    pub fn new(stream: &Stream) -> Self {
        let (turn, end) = match stream.repeat_from {
            Some(frame) => (frame, stream.frames),
            // It ends in a wait that loops and writes no note: even a silent one ticks faintly.
            None => (stream.frames, stream.frames + 255),
        };
        let mut moments = stream.moments.clone();
        moments.entry(turn).or_default();
        let (mut notes, mut events, mut repeat_from) = (Notes::default(), Vec::new(), 0);
        let mut moments = moments.into_iter().peekable();
        while let Some((frame, mut moment)) = moments.next() {
            if frame == turn {
                repeat_from = events.len();
            }
            let next = moments.peek().map_or(end, |&(next, _)| next);
            for frames in waits(next - frame) {
                events.push(notes.event(std::mem::take(&mut moment), frames));
            }
        }
        // No effect starts in a frame in which the tune jumps, so that must not be every frame.
        if repeat_from + 1 == events.len() {
            events.extend_from_within(repeat_from..);
        }
        Self {
            notes,
            events,
            repeat_from,
        }
    }

    pub fn note_bytes(&self) -> usize {
        self.notes.bytes.len()
    }

    /// Divides the tune among banks. Its notes must be within [`NOTE_BYTES`].
    pub fn parts(&self) -> Vec<Part> {
        let size = |event: &Event| event.head.len() + 2 * event.addresses.len();
        runs::divide(&self.events, self.repeat_from, self.note_bytes(), size)
    }

    /// Writes the tune, with its first order at `Tune{number}`.
    pub fn write(&self, number: usize, parts: &[Part], text: &mut Source) {
        let label = |part: usize| match part {
            0 => format!("Tune{number}"),
            _ => format!("Tune{number}Part{part}"),
        };
        // The notes have the same address in each bank, as a note may outlast a bank.
        let alignment = if parts.len() > 1 {
            BANK_BYTES.ilog2()
        } else {
            0
        };
        for (index, part) in parts.iter().enumerate() {
            let own = label(index);
            text.line(format_args!(
                "SECTION \"Tune {number}.{index}\", ROMX, ALIGN[{alignment}]\n{own}Notes:"
            ));
            for line in self.notes.bytes.chunks(64) {
                text.bytes(line.iter().copied());
            }
            text.line(format_args!("{own}:"));
            for run in &part.order {
                if run.plays_from == self.repeat_from {
                    text.line(format_args!("Tune{number}Loop:"));
                }
                text.line(format_args!(
                    "\tdw {own}Events + {}\n\tdb {}",
                    run.offset, run.count
                ));
            }
            let next = match index + 1 < parts.len() {
                true => label(index + 1),
                false => format!("Tune{number}Loop"),
            };
            text.line(format_args!(
                "\tdw {next}\n\tdb 0, BANK({next})\n{own}Events:"
            ));
            for event in part.events.iter().map(|&index| &self.events[index]) {
                text.bytes(event.head.iter().copied());
                let addresses = Vec::from_iter(
                    event
                        .addresses
                        .iter()
                        .map(|at| format!("{own}Notes + {at}")),
                );
                if !addresses.is_empty() {
                    text.line(format_args!("\tdw {}", addresses.join(", ")));
                }
            }
        }
    }
}

/// A time, in pieces that fit a byte.
pub(super) fn waits(frames: usize) -> impl Iterator<Item = u8> {
    (0..frames)
        .step_by(255)
        .map(move |done| (frames - done).min(255) as u8)
}

/// Notes and waves, each kept once.
#[derive(Default)]
struct Notes {
    bytes: Vec<u8>,
    offsets: HashMap<Vec<u8>, usize>,
}

impl Notes {
    fn offset(&mut self, bytes: Vec<u8>) -> usize {
        *self.offsets.entry(bytes).or_insert_with_key(|bytes| {
            self.bytes.extend(bytes);
            self.bytes.len() - bytes.len()
        })
    }

    fn event(&mut self, moment: Moment, frames: u8) -> Event {
        let mut set = u8::from(moment.mix.is_some()) << B_EVENT_MIX
            | u8::from(moment.wave.is_some()) << B_EVENT_WAVE;
        let mut addresses = Vec::from_iter(moment.wave.map(|wave| self.offset(wave.into())));
        for (channel, step) in Channel::ALL.into_iter().zip(moment.steps) {
            if let Some(step) = step {
                set |= 1 << channel as u8;
                addresses.push(self.note(channel, step));
            }
        }
        let head = [set, frames]
            .into_iter()
            .chain(moment.mix.into_iter().flatten());
        Event {
            head: head.collect(),
            addresses,
        }
    }

    fn note(&mut self, channel: Channel, step: Step) -> usize {
        let [sweep, length, envelope, low, high] = step.registers;
        let has = |writes| u8::from(step.writes.contains(writes));
        let writes = has(Writes::LENGTH) << 7 | has(Writes::ENVELOPE);
        if channel == Channel::Wave {
            return self.offset(vec![writes, length, envelope, low, high]);
        }
        // A note that fades, swells or runs out could only be struck anew, so it comes back silent.
        let resumed = match envelope & ENVELOPE_PACE | high & LENGTH_ENABLED {
            _ if !step.is_on => 0,
            0 => envelope,
            _ => RISING,
        };
        let mut bytes = vec![resumed, writes, length, envelope];
        if channel == Channel::Pulse1 {
            bytes.push(sweep | (NOTE_KEEPS_PERIOD * (1 - has(Writes::PERIOD))));
        }
        bytes.extend([low, high]);
        self.offset(bytes) + 1
    }
}
