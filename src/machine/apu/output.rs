//! Turns changes of amplitude into band-limited samples, in integers, so that every CPU agrees.
//!
//! Each change is spread over the next few samples as a smooth step. Summing the changes gives the
//! wave, and a leak in the sum is the hardware's high-pass filter. Times are in ticks of two dots.

use crate::machine::state::Saved;
use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND};

/// The stereo samples in a second. It divides the clock, so each change has an exact phase.
pub(crate) const SAMPLE_RATE: u32 = 32_768;
/// The ticks in a sample.
const PHASES: usize = (2 * CYCLES_PER_SECOND / SAMPLE_RATE) as usize;
/// A frame in which the LCD is turned on can last nearly twice the usual time.
const MOST_SAMPLES: usize = 2 * (2 * CYCLES_PER_FRAME as usize / PHASES + 1);
/// How many samples a step is spread over.
const TAPS: usize = 24;
/// The bits of fraction in a step and in the sums.
const FRACTION: u32 = 14;

/// Each phase's row holds the share of a step that each sample gets, and sums to exactly one.
static STEPS: [[i16; TAPS]; PHASES] = steps();

/// Integrates a sinc that cuts off at 14 kHz, under a Kaiser window. The compiler does the
/// floating-point work, which it does the same for every target.
const fn steps() -> [[i16; TAPS]; PHASES] {
    const LENGTH: usize = (TAPS - 1) * PHASES;
    let mut area = [0.0; LENGTH + 1];
    let mut tick = 0;
    while tick < LENGTH {
        let from_middle = (2 * tick + 1) as f64 / LENGTH as f64 - 1.0;
        let angle = from_middle * (TAPS - 1) as f64 * 0.43 * std::f64::consts::PI;
        // These are the power series of sin(x) / x and of the Bessel function.
        let (mut sinc, mut sinc_term, mut window, mut window_term) = (0.0, 1.0, 0.0, 1.0);
        let mut n = 1.0;
        while n < 64.0 {
            sinc += sinc_term;
            window += window_term;
            sinc_term *= -angle * angle / (2.0 * n * (2.0 * n + 1.0));
            window_term *= 9.0 * (1.0 - from_middle * from_middle) / (n * n);
            n += 1.0;
        }
        area[tick + 1] = area[tick] + sinc * window;
        tick += 1;
    }
    let mut rows = [[0; TAPS]; PHASES];
    let mut given = [0; PHASES];
    let mut tick = 1;
    while tick <= TAPS * PHASES {
        let (tap, phase) = ((tick - 1) / PHASES, PHASES - 1 - (tick - 1) % PHASES);
        let part = area[if tick < LENGTH { tick } else { LENGTH }] / area[LENGTH];
        let risen = (part * (1 << FRACTION) as f64 + 0.5) as i16;
        rows[phase][tap] = risen - given[phase];
        given[phase] = risen;
        tick += 1;
    }
    rows
}

#[derive(Clone)]
pub(super) struct Output {
    /// A muted output gives no samples, so the channels need not work out their waves.
    pub(super) is_muted: bool,
    /// The time of the frame's first sample.
    start: u64,
    /// The changes to the left side, and to the right less the left, which is mostly nothing.
    /// Between frames, only the first [`TAPS`] of each are in use.
    changes: [[i32; MOST_SAMPLES + TAPS]; 2],
    /// The left and right sums.
    sums: [i64; 2],
    samples: [[i16; 2]; MOST_SAMPLES],
    sample_count: usize,
}

impl Saved for Output {
    fn size(&self) -> usize {
        2 * (size_of::<i64>() + TAPS * size_of::<i32>())
    }

    fn save(&self, to: &mut &mut [u8]) {
        for (sum, changes) in self.sums.iter().zip(&self.changes) {
            sum.save(to);
            changes[..TAPS].iter().for_each(|change| change.save(to));
        }
    }

    fn load(&mut self, from: &mut &[u8]) -> Option<()> {
        *self = Self {
            is_muted: self.is_muted,
            ..Self::new(0)
        };
        for (sum, changes) in self.sums.iter_mut().zip(&mut self.changes) {
            sum.load(from)?;
            changes[..TAPS]
                .iter_mut()
                .try_for_each(|change| change.load(from))?;
        }
        Some(())
    }
}

impl Output {
    pub(super) fn restore(&mut self, now: u64) -> bool {
        self.start = now - now % PHASES as u64;
        self.sums.iter().all(|sum| sum.unsigned_abs() < 1 << 40)
    }

    pub(super) fn new(now: u64) -> Self {
        Self {
            is_muted: false,
            start: now,
            changes: [[0; MOST_SAMPLES + TAPS]; 2],
            sums: [0; 2],
            samples: [[0; 2]; MOST_SAMPLES],
            sample_count: 0,
        }
    }

    #[inline]
    pub(super) fn add(&mut self, time: u64, [left, right]: [i16; 2]) {
        if self.is_muted {
            return;
        }
        let time = (time - self.start) as usize;
        let step = &STEPS[time % PHASES];
        for (changes, size) in self.changes.iter_mut().zip([left, right - left]) {
            if size != 0 {
                spread(&mut changes[time / PHASES..][..TAPS], step, size);
            }
        }
    }

    pub(super) fn finish_frame(&mut self, now: u64) {
        if self.is_muted {
            self.sample_count = 0;
            return;
        }
        let count = (now - self.start) as usize / PHASES;
        let [lefts, differences] = &self.changes;
        let changes = lefts.iter().zip(differences);
        let mut sums = self.sums;
        for (sample, (&left, &difference)) in self.samples[..count].iter_mut().zip(changes) {
            // The capacitor loses 0.537% of its charge in a sample: a corner at 28 Hz.
            let next = |sum: i64, change: i32| sum + i64::from(change) - (sum >> 11) * 11;
            sums = [
                next(sums[0], left),
                next(sums[1], left.wrapping_add(difference)),
            ];
            *sample = sums.map(|sum| (sum >> FRACTION) as i16);
        }
        for changes in &mut self.changes {
            changes.copy_within(count..count + TAPS, 0);
            changes[TAPS..][..count].fill(0);
        }
        (self.sums, self.sample_count) = (sums, count);
        self.start += (count * PHASES) as u64;
    }

    /// Gives a frame of silence, for which no time passes.
    pub(super) fn pass_stopped_frame(&mut self) {
        self.sample_count = MOST_SAMPLES / 2;
        self.samples.fill([0; 2]);
    }

    pub(super) fn samples(&self) -> &[i16] {
        self.samples[..self.sample_count].as_flattened()
    }
}

/// Adds a step to `changes`. It is not inlined, since the compiler uses vectors only where it knows
/// that the slices do not overlap.
#[inline(never)]
fn spread(changes: &mut [i32], step: &[i16; TAPS], size: i16) {
    for (change, share) in changes[..TAPS].iter_mut().zip(step) {
        *change = change.wrapping_add(i32::from(*share) * i32::from(size));
    }
}

#[cfg(test)]
mod tests {
    use super::super::channel::UNIT;
    use super::*;

    /// The largest sample comes of a wave that swings fully each time the response to a step turns.
    #[test]
    fn no_wave_can_clip() {
        let response = |phase: usize| {
            let mut output = Output::new(0);
            output.add(phase as u64, [1 << FRACTION, 0]);
            output.finish_frame((MOST_SAMPLES * PHASES) as u64);
            output.samples.map(|[left, _]| i32::from(left))
        };
        let responses: Vec<_> = (0..PHASES).rev().map(response).collect();
        let by_tick = (0..MOST_SAMPLES).flat_map(|at| responses.iter().map(move |row| row[at]));
        // Rounding makes the slow tail jitter, so only turns of some size count.
        let (mut travel, mut last) = (0, 0);
        for value in by_tick {
            if (value - last).abs() > 100 {
                travel += (value - last).abs();
                last = value;
            }
        }
        // There are four channels, at a master volume of eight, each 60 eighths from the centre.
        let largest = (travel * 4 * 8 * 60 * i32::from(UNIT)) >> FRACTION;
        assert!((24_000..32_768).contains(&largest), "{largest}");
    }
}
