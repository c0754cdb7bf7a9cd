//! Turns a score's notes into the values of the sound registers.

use std::collections::BTreeMap;

use crate::project::sound::{
    Arpeggio, Channel, FRAME_RATE, FULL_MIX, Moment, Note, Score, Slide, Step, Stream, TRIGGER,
    Timbre, Tone, Writes, wave_ram,
};

/// An envelope of volume 0 that rises and never steps is silent, without the click of a DAC going off.
pub(super) const RISING: u8 = 0x08;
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

/// Two frames come before the score's own. They silence every channel, and load the first wave.
const LEAD: usize = 2;

pub(super) fn stream(score: &Score) -> Stream {
    let silent = Moment {
        steps: Channel::ALL.map(|channel| Some(silence(channel))),
        ..Moment::default()
    };
    let mut moments = BTreeMap::from_iter(score.repeat_from.map(|frame| (frame, silent)));
    for (channel, notes) in Channel::ALL.into_iter().zip(&score.tracks) {
        for (frame, step) in steps(channel, notes) {
            moments.entry(frame).or_default().steps[channel as usize] = Some(step);
        }
    }
    add_pans(score, &mut moments);
    let mut loading = Moment::default();
    if let Some(wave) = add_waves(score, &mut moments) {
        loading.steps[Channel::Wave as usize] = Some(silence(Channel::Wave));
        load_wave(&mut loading, wave);
    }
    let opening = Moment {
        mix: Some(FULL_MIX),
        ..silent
    };
    let own = moments
        .into_iter()
        .map(|(frame, moment)| (LEAD + frame, moment));
    // A tune that ends has a frame for its last silence, which a loop has no need of.
    let frames = LEAD + score.frames + usize::from(score.repeat_from.is_none());
    Stream {
        place: score.place.clone(),
        moments: ([(0, opening), (1, loading)].into_iter().chain(own))
            .filter(|&(frame, _)| frame < frames)
            .collect(),
        frames,
        repeat_from: score.repeat_from.map(|frame| LEAD + frame),
    }
}

fn add_pans(score: &Score, moments: &mut BTreeMap<usize, Moment>) {
    let mut tracks = score.tracks.each_ref().map(|notes| notes.iter().peekable());
    let [volume, mut pan] = FULL_MIX;
    for (&frame, moment) in moments {
        let before = pan;
        for (channel, track) in tracks.iter_mut().enumerate() {
            if let Some(note) = track.next_if(|note| note.start == frame) {
                let sides = [0x10, 0x11, 0x01][(note.tone.pan + 1) as usize];
                pan = pan & !(0x11 << channel) | sides << channel;
            }
        }
        moment.mix = (pan != before || Some(frame) == score.repeat_from).then_some([volume, pan]);
    }
}

/// Loads each wave where it is needed, and gives the one to load before the start.
fn add_waves(score: &Score, moments: &mut BTreeMap<usize, Moment>) -> Option<[u8; 16]> {
    let waves: Vec<_> = (score.tracks[Channel::Wave as usize].iter())
        .filter_map(|note| match &note.tone.timbre {
            Timbre::Wave(shape) => Some((note.start, wave_ram(shape))),
            _ => None,
        })
        .collect();
    let repeat_from = score.repeat_from.unwrap_or(usize::MAX);
    let first_repeated = waves.partition_point(|&(frame, _)| frame < repeat_from);
    let &(_, last) = waves.last()?;
    for (index, &(frame, wave)) in waves.iter().enumerate() {
        if wave != waves[index.saturating_sub(1)].1 || index == first_repeated && wave != last {
            load_wave(moments.entry(frame).or_default(), wave);
        }
    }
    Some(waves[0].1)
}

/// The wave channel is triggered only here, and runs on through its notes and rests.
fn load_wave(moment: &mut Moment, wave: [u8; 16]) {
    moment.wave = Some(wave);
    if let Some(step) = &mut moment.steps[Channel::Wave as usize] {
        step.writes |= Writes::ENVELOPE;
        step.registers[4] |= TRIGGER;
    }
}

/// Gives what a channel does, by frame. It ends in silence.
pub(super) fn steps(channel: Channel, notes: &[Note]) -> BTreeMap<usize, Step> {
    let (mut steps, mut struck) = (BTreeMap::new(), 0);
    for (index, note) in notes.iter().enumerate() {
        let tone = note.tone;
        let carries_on = note.slide.is_some() && notes[index - 1].tone.is_struck_like(tone);
        if !carries_on {
            struck = note.start;
        }
        let changing = match tone.timbre {
            _ if note.slide.is_some() || tone.vibrato.is_some() || tone.arpeggio.is_some() => {
                usize::MAX
            }
            Timbre::Wave(_) if tone.envelope != 0 => LONGEST_ENVELOPE,
            Timbre::Drum => 2,
            _ => 1,
        };
        let mut last = None;
        for frame in (note.start..note.end).take(changing) {
            let age = frame - struck;
            let registers = sounding(&tone, pitch(note, frame, age), age);
            if last.replace(registers) != Some(registers) {
                let strikes = age == 0 || tone.timbre == Timbre::Drum;
                steps.insert(frame, step(channel, registers, strikes));
            }
        }
        // Without a gap, two like notes at a steady volume would sound as one.
        let runs_on = (notes.get(index + 1)).is_some_and(|next| {
            next.start == note.end && next.tone == tone && next.slide.is_none()
        });
        let is_steady = tone.envelope == 0 && tone.timbre != Timbre::Drum;
        let gap = runs_on && is_steady && note.end - note.start > 2;
        steps.insert(note.end - usize::from(gap), silence(channel));
    }
    steps
}

fn step(channel: Channel, mut registers: [u8; 5], strikes: bool) -> Step {
    let writes = match channel {
        Channel::Pulse1 | Channel::Pulse2 if strikes => Writes::all(),
        Channel::Noise if strikes => Writes::ENVELOPE | Writes::PERIOD,
        _ => Writes::PERIOD,
    };
    if writes.contains(Writes::ENVELOPE) {
        registers[4] |= TRIGGER;
    }
    Step {
        registers,
        writes,
        is_on: true,
    }
}

/// Leaves the channel's DAC on, since switching it off clicks.
pub(super) fn silence(channel: Channel) -> Step {
    let envelope = if channel == Channel::Wave { 0 } else { RISING };
    step(channel, [SWEEP_DOWN, 0, envelope, 0, 0], true)
}

/// Gives a note's key in a frame that is `age` frames after it was struck.
fn pitch(note: &Note, frame: usize, age: usize) -> f64 {
    let mut key = f64::from(note.tone.key);
    if let Some(Slide { from, frames }) = note.slide {
        let left = (note.start + frames as usize).saturating_sub(frame + 1);
        key += f64::from(from - note.tone.key) * left as f64 / f64::from(frames);
    }
    if let Some(Arpeggio {
        offsets,
        count,
        frames,
    }) = note.tone.arpeggio
    {
        key += f64::from(offsets[age / usize::from(frames) % usize::from(count)]);
    }
    if let Some(vibrato) = note.tone.vibrato
        && let Some(age) = age.checked_sub(vibrato.delay.into())
    {
        // It is a triangle that starts upward, and has each of its peaks on a frame.
        let period = usize::from(vibrato.frames);
        let rise = period / 2;
        let height = match (age + rise.div_ceil(2)) % period {
            at if at <= rise => at as f64 / rise as f64,
            at => (period - at) as f64 / (period - rise) as f64,
        };
        key += (2.0 * height - 1.0) * f64::from(vibrato.cents) / 100.0;
    }
    key
}

/// Gives NRx0 to NRx4 for a tone that has sounded for `age` frames, and is now at `key`.
fn sounding(tone: &Tone, key: f64, age: usize) -> [u8; 5] {
    let hertz = 440.0 * ((key - 69.0) / 12.0).exp2();
    let period =
        |clock: f64| (2048 - (clock / hertz).round().clamp(1.0, 2048.0) as u16).to_le_bytes();
    let level = envelope(tone.volume, tone.envelope);
    match tone.timbre {
        Timbre::Pulse(duty) => {
            let [low, high] = period(131_072.0);
            [sweep(tone.sweep), duty << 6, level, low, high]
        }
        Timbre::Wave(_) => {
            let [low, high] = period(65_536.0);
            [0, 0, wave_level(tone, age), low, high]
        }
        Timbre::Drum => {
            let (attack, body, pace, share) = DRUMS[tone.key as usize % 12];
            let pace = if tone.envelope == 0 {
                pace
            } else {
                tone.envelope
            };
            let level = envelope((tone.volume * share).div_ceil(15), pace);
            [0, 0, level, if age == 0 { attack } else { body }, 0]
        }
        Timbre::Hiss => [0, 0, level, noise_clock(64.0 * hertz), 0],
        // The short pattern has 127 steps, so it has a pitch.
        Timbre::Buzz => [0, 0, level, noise_clock(127.0 * hertz) | SHORT_NOISE, 0],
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
