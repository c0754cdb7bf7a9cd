//! Compiles a tune to the order, patterns and notes that `sound/music.asm` describes.

use std::collections::{BTreeMap, HashMap};

use super::registers::{self, Registers};
use crate::engine::abi::{B_EVENT_LAST, B_EVENT_PAN, B_EVENT_SHAPE};
use crate::pack::emit::Source;
use crate::project::sound::{Channel, Score, Timbre};

const SHAPE: u8 = 1 << B_EVENT_SHAPE;
const PAN: u8 = 1 << B_EVENT_PAN;
const LAST: u8 = 1 << B_EVENT_LAST;
const BOTH_SIDES: u8 = 0xFF;
/// Events in a pattern, at most. Short patterns recur more often, and each costs two bytes.
const PATTERN: usize = 8;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Event {
    shape: Option<Registers>,
    notes: [Option<Registers>; 4],
    pan: Option<u8>,
    frames: u8,
}

impl Event {
    /// Sets every channel, so that nothing is left of what played before.
    fn silence() -> Self {
        Self {
            notes: Channel::ALL.map(|channel| Some(registers::silence(channel))),
            ..Self::default()
        }
    }
}

/// Writes a tune, with its order at `label`, and gives its size in bytes.
pub(super) fn write(score: &Score, label: &str, text: &mut Source) -> usize {
    let [opening, repeated] = events(score);
    let mut patterns = Patterns::default();
    let mut order = patterns.cut(&opening);
    let repeat_from = order.len();
    order.extend(patterns.cut(&repeated));

    text.line(format_args!("{label}:"));
    for number in &order {
        text.line(format_args!("\tdw .pattern{number}"));
    }
    text.line(format_args!("\tdw 0, {label} + {}", 2 * repeat_from));
    let mut size = 2 * order.len() + 4;
    let mut notes = Notes::default();
    for (number, pattern) in patterns.list.iter().enumerate() {
        text.line(format_args!(".pattern{number}"));
        for (index, event) in pattern.iter().enumerate() {
            size += write_event(event, index + 1 == pattern.len(), &mut notes, text);
        }
    }
    text.line(".notes");
    for line in notes.bytes.chunks(64) {
        text.bytes(line.iter().copied());
    }
    size + notes.bytes.len()
}

fn write_event<'a>(
    event: &'a Event,
    is_last: bool,
    notes: &mut Notes<'a>,
    text: &mut Source,
) -> usize {
    let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let channels: u8 = (0..4)
        .map(|index| flag(event.notes[index].is_some(), 1 << index))
        .sum();
    let set = channels
        | flag(event.shape.is_some(), SHAPE)
        | flag(event.pan.is_some(), PAN)
        | flag(is_last, LAST);
    text.bytes([set, event.frames]);
    let addresses: Vec<String> = (event.shape.iter().chain(event.notes.iter().flatten()))
        .map(|note| format!(".notes + {}", notes.offset(note)))
        .collect();
    if !addresses.is_empty() {
        text.line(format_args!("\tdw {}", addresses.join(", ")));
    }
    if let Some(pan) = event.pan {
        text.bytes([pan]);
    }
    2 + 2 * addresses.len() + usize::from(event.pan.is_some())
}

/// The events that play once, and those that then repeat for ever. Neither list is empty.
fn events(score: &Score) -> [Vec<Event>; 2] {
    let (repeat_from, end, turn) = match score.repeat_from {
        Some(frame) => (frame, score.frames, Event::silence()),
        // It ends in a wait that loops and writes no note: even a silent one ticks faintly.
        None => (score.frames + 1, score.frames + 256, Event::default()),
    };
    let mut by_frame = BTreeMap::from([(0, Event::default()), (repeat_from, turn)]);
    for (channel, notes) in Channel::ALL.into_iter().zip(&score.tracks) {
        for (frame, registers) in registers::writes(channel, notes) {
            by_frame.entry(frame).or_default().notes[channel as usize] = Some(registers);
        }
    }
    add_pans(score, repeat_from, &mut by_frame);
    let first = Event {
        shape: add_shapes(score, repeat_from, &mut by_frame),
        pan: Some(BOTH_SIDES),
        frames: 1,
        ..Event::silence()
    };

    let mut parts = [vec![first], Vec::new()];
    let mut events = by_frame
        .into_iter()
        .take_while(|&(frame, _)| frame < end)
        .peekable();
    while let Some((frame, mut event)) = events.next() {
        let next = events.peek().map_or(end, |&(next, _)| next);
        for frames in waits(next - frame) {
            event.frames = frames;
            parts[usize::from(frame >= repeat_from)].push(std::mem::take(&mut event));
        }
    }
    parts
}

/// A time, in pieces that fit a byte.
pub(super) fn waits(frames: usize) -> impl Iterator<Item = u8> {
    (0..frames)
        .step_by(255)
        .map(move |done| (frames - done).min(255) as u8)
}

fn add_pans(score: &Score, repeat_from: usize, by_frame: &mut BTreeMap<usize, Event>) {
    let mut tracks = score.tracks.each_ref().map(|notes| notes.iter().peekable());
    let mut pan = BOTH_SIDES;
    for (&frame, event) in by_frame {
        let before = pan;
        for (channel, track) in tracks.iter_mut().enumerate() {
            if let Some(note) = track.next_if(|note| note.start == frame) {
                let sides = [0x10, 0x11, 0x01][(note.tone.pan + 1) as usize];
                pan = pan & !(0x11 << channel) | sides << channel;
            }
        }
        event.pan = (pan != before || frame == repeat_from).then_some(pan);
    }
}

/// Loads each wave where it is needed, and gives the one to load before the start.
fn add_shapes(
    score: &Score,
    repeat_from: usize,
    by_frame: &mut BTreeMap<usize, Event>,
) -> Option<Registers> {
    let shapes: Vec<_> = (score.tracks[Channel::Wave as usize].iter())
        .filter_map(|note| match &note.tone.timbre {
            Timbre::Wave(shape) => Some((note.start, shape)),
            _ => None,
        })
        .collect();
    let first_repeated = shapes.partition_point(|&(frame, _)| frame < repeat_from);
    let &(_, last) = shapes.last()?;
    for (index, &(frame, shape)) in shapes.iter().enumerate() {
        if shape != shapes[index.saturating_sub(1)].1 || index == first_repeated && shape != last {
            by_frame.entry(frame).or_default().shape = Some(registers::wave_ram(shape));
        }
    }
    Some(registers::wave_ram(shapes[0].1))
}

/// Runs of events, each kept once.
#[derive(Default)]
struct Patterns<'a> {
    list: Vec<&'a [Event]>,
    numbers: HashMap<&'a [Event], usize>,
}

impl<'a> Patterns<'a> {
    /// Cuts events into patterns, ending one early where a known one follows.
    fn cut(&mut self, mut events: &'a [Event]) -> Vec<usize> {
        let mut order = Vec::new();
        while !events.is_empty() {
            let is_known = |&from: &usize| {
                (events.get(from..from + PATTERN)).is_some_and(|run| self.numbers.contains_key(run))
            };
            let length = (0..PATTERN)
                .find(is_known)
                .filter(|&from| from > 0)
                .unwrap_or(PATTERN);
            let pattern;
            (pattern, events) = events.split_at(length.min(events.len()));
            order.push(*self.numbers.entry(pattern).or_insert_with(|| {
                self.list.push(pattern);
                self.list.len() - 1
            }));
        }
        order
    }
}

/// Notes and waves, each kept once.
#[derive(Default)]
struct Notes<'a> {
    bytes: Vec<u8>,
    offsets: HashMap<&'a [u8], usize>,
}

impl<'a> Notes<'a> {
    fn offset(&mut self, note: &'a [u8]) -> usize {
        *self.offsets.entry(note).or_insert_with(|| {
            self.bytes.extend(note);
            self.bytes.len() - note.len()
        })
    }
}
