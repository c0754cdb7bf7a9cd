//! Turns notes into the values of a channel's registers, in the order that `write_note` takes.

use std::collections::BTreeMap;

use crate::project::sound::{Channel, FRAME_RATE, Note, Shape, Timbre, Tone};

pub(super) type Registers = Vec<u8>;

const TRIGGER: u8 = 0x80;
const RISING: u8 = 0x08;
const SWEEP_DOWN: u8 = 0x08;
const SHORT_NOISE: u8 = 0x08;
/// In frames.
const LONGEST_ENVELOPE: usize = 15 * 7;

/// A drum's NR43 in its first frame and after that, its envelope, and its share of the volume
/// in 15ths.
type Drum = (u8, u8, i8, u8);
const KICK: Drum = (0x5C, 0x73, -1, 15);
const SNARE: Drum = (0x52, 0x33, -1, 15);
const CLOSED_HAT: Drum = (0x01, 0x01, -1, 5);
const OPEN_HAT: Drum = (0x10, 0x10, -3, 7);
const TOM: Drum = (0x4C, 0x5B, -1, 13);
const CRASH: Drum = (0x32, 0x21, -4, 13);
const STICK: Drum = (0x2A, 0x2A, -1, 6);
/// From C up. A sharp is the drum of its letter.
const DRUMS: [Drum; 12] = [
    KICK, KICK, SNARE, SNARE, CLOSED_HAT, OPEN_HAT, OPEN_HAT, TOM, TOM, CRASH, CRASH, STICK,
];

/// What is written to a channel, by frame. It ends in silence.
pub(super) fn writes(channel: Channel, notes: &[Note]) -> BTreeMap<usize, Registers> {
    let mut writes = BTreeMap::new();
    for (index, note) in notes.iter().enumerate() {
        let changing = match note.tone.timbre {
            Timbre::Wave(_) if note.tone.envelope != 0 => LONGEST_ENVELOPE,
            Timbre::Drum => 2,
            _ => 1,
        };
        let mut last = Vec::new();
        for age in 0..changing.min(note.end - note.start) {
            let now = sounding(channel, &note.tone, age);
            if now != last {
                writes.insert(note.start + age, now.clone());
                last = now;
            }
        }
        // Without a gap, two like notes at a steady volume would sound as one.
        let runs_on = (notes.get(index + 1))
            .is_some_and(|next| next.start == note.end && next.tone == note.tone);
        let is_steady = note.tone.envelope == 0 && note.tone.timbre != Timbre::Drum;
        let gap = runs_on && is_steady && note.end - note.start > 2;
        writes.insert(note.end - usize::from(gap), silence(channel));
    }
    writes
}

/// Leaves the channel's DAC on, since switching it off clicks.
pub(super) fn silence(channel: Channel) -> Registers {
    match channel {
        Channel::Pulse1 => vec![RISING, SWEEP_DOWN, 0, 0, TRIGGER],
        Channel::Pulse2 => vec![RISING, 0, 0, TRIGGER],
        Channel::Wave => vec![0, 0, 0],
        Channel::Noise => vec![RISING, 0, TRIGGER],
    }
}

pub(super) fn wave_ram(shape: &Shape) -> Registers {
    shape.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect()
}

/// The registers for a tone that has sounded for `age` frames.
fn sounding(channel: Channel, tone: &Tone, age: usize) -> Registers {
    let hertz = 440.0 * (f64::from(tone.key - 69) / 12.0).exp2();
    let period = |clock: f64| (2048 - (clock / hertz).round() as u16).to_le_bytes();
    let level = envelope(tone.volume, tone.envelope);
    match tone.timbre {
        Timbre::Pulse(duty) => {
            let [low, high] = period(131_072.0);
            let mut registers = vec![level, duty << 6, low, high | TRIGGER];
            if channel == Channel::Pulse1 {
                registers.insert(1, sweep(tone.sweep));
            }
            registers
        }
        Timbre::Wave(_) => {
            let [low, high] = period(65_536.0);
            vec![wave_level(tone, age), low, high]
        }
        Timbre::Drum => {
            let (attack, body, pace, share) = DRUMS[tone.key as usize % 12];
            let pace = if tone.envelope == 0 {
                pace
            } else {
                tone.envelope
            };
            let level = envelope((tone.volume * share).div_ceil(15), pace);
            vec![level, if age == 0 { attack } else { body }, TRIGGER]
        }
        Timbre::Hiss => vec![level, noise_clock(64.0 * hertz), TRIGGER],
        // The short pattern has 127 steps, so it has a pitch.
        Timbre::Buzz => vec![level, noise_clock(127.0 * hertz) | SHORT_NOISE, TRIGGER],
    }
}

fn envelope(volume: u8, pace: i8) -> u8 {
    match (volume, pace) {
        (0, ..=0) => RISING,
        (_, 1..) => volume << 4 | RISING | pace as u8,
        _ => volume << 4 | pace.unsigned_abs(),
    }
}

fn sweep((pace, shift): (u8, i8)) -> u8 {
    match (pace, shift) {
        (0, _) | (_, 0) => SWEEP_DOWN,
        (_, 1..) => pace << 4 | shift as u8,
        _ => pace << 4 | SWEEP_DOWN | shift.unsigned_abs(),
    }
}

/// The wave channel has three volumes and no envelope, so one is written out for it.
fn wave_level(tone: &Tone, age: usize) -> u8 {
    let sixty_fourths = (age as f64 * 64.0 / FRAME_RATE) as i32;
    let steps = sixty_fourths.checked_div(tone.envelope.into()).unwrap_or(0);
    match i32::from(tone.volume) + steps {
        ..=0 => 0x00,
        1..=5 => 0x60,
        6..=10 => 0x40,
        11.. => 0x20,
    }
}

/// The NR43 whose clock is nearest to `hertz`.
fn noise_clock(hertz: f64) -> u8 {
    let miss = |value: &u8| {
        let divider = f64::from(value & 7).max(0.5) * f64::from(1 << (value >> 4));
        (262_144.0 / divider / hertz).ln().abs()
    };
    (0..0xE0)
        .filter(|value| value & SHORT_NOISE == 0)
        .min_by(|a, b| miss(a).total_cmp(&miss(b)))
        .expect("there are clocks")
}

/// Makes a pulse or noise note into what follows it once its envelope has run out.
pub(super) fn hold(note: &mut Registers) {
    match note[0] & 0x0F {
        0 | RISING => {}
        1..RISING => note[0] = RISING,
        _ => note[0] = envelope(15, 0),
    }
}
