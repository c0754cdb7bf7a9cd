//! Keeps sound in step with a host that shows frames at a fixed rate.
//!
//! The machine's frames end at VBlank, so one in which the LCD comes on lasts anything from a
//! little under the usual time to twice that, and has as much more or less sound.

use crate::machine::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, SAMPLE_RATE};

/// Amounts of sound are counted in M-cycles here, so that a frame's is a whole number.
const CYCLES_PER_SAMPLE: i32 = (CYCLES_PER_SECOND / SAMPLE_RATE) as i32;
const FRAME: i32 = CYCLES_PER_FRAME as i32;
/// Ordinary frames end a few cycles early or late, which evens out, so their sound is left alone.
const TOLERANCE: i32 = 4 * CYCLES_PER_SAMPLE;

#[derive(Default)]
pub(crate) struct Pacer {
    /// The sound given so far is this many M-cycles ahead of the frames.
    lead: i32,
    fitted: Vec<[i16; 2]>,
}

impl Pacer {
    /// Returns all that a save state needs to hold of the pacer.
    pub(crate) fn lead(&self) -> i32 {
        self.lead
    }

    pub(crate) fn set_lead(&mut self, lead: i32) {
        self.lead = lead.clamp(-TOLERANCE, TOLERANCE);
    }

    /// Takes one frame's samples, left and right in turn, and returns those to play for it. No
    /// samples give a frame of silence.
    pub(crate) fn pace<'a>(&'a mut self, samples: &'a [i16]) -> &'a [i16] {
        let pairs = samples.as_chunks().0;
        let due = FRAME - self.lead;
        self.lead = pairs.len() as i32 * CYCLES_PER_SAMPLE - due;
        if self.lead.abs() <= TOLERANCE {
            return samples;
        }
        let length = due / CYCLES_PER_SAMPLE;
        self.lead = length * CYCLES_PER_SAMPLE - due;
        self.fitted.clear();
        self.fitted.extend(crossfade(pairs, length as usize));
        self.fitted.as_flattened()
    }
}

/// Gives `length` samples that fade from the start of `pairs` into their end. The pitch stays, and
/// both neighbouring frames join on with no click.
fn crossfade(pairs: &[[i16; 2]], length: usize) -> impl Iterator<Item = [i16; 2]> {
    let at = |index: usize| {
        pairs
            .get(index)
            .or(pairs.last())
            .copied()
            .unwrap_or_default()
    };
    (0..length).map(move |index| {
        let (head, tail) = (at(index), at((index + pairs.len()).saturating_sub(length)));
        [0, 1].map(|side| {
            let (head, tail) = (i32::from(head[side]), i32::from(tail[side]));
            (head + (tail - head) * index as i32 / (length as i32 - 1)) as i16
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns a tone of 440 Hz, upside down on the right.
    fn tone() -> impl Iterator<Item = i16> {
        let step = 440.0 * std::f64::consts::TAU / f64::from(SAMPLE_RATE);
        let level = move |index| (30_000.0 * (f64::from(index) * step).sin()) as i16;
        (0..).flat_map(move |index: u32| [level(index), -level(index)])
    }

    #[test]
    fn frames_of_any_length_keep_the_rate_and_join_with_no_click() {
        let (mut pacer, mut source, mut played) = (Pacer::default(), tone(), Vec::new());
        for (frames, length) in (1..).zip((500..1100).flat_map(|length| [length, 549])) {
            let samples: Vec<_> = source.by_ref().take(2 * length).collect();
            played.extend_from_slice(pacer.pace(&samples).as_chunks::<2>().0);
            assert!((played.len() as f64 - f64::from(frames) * 548.625).abs() <= 4.0);
        }
        // The tone itself moves by up to 2,531 from one sample to the next.
        let jumps = played.windows(2).map(|two| two[0][0].abs_diff(two[1][0]));
        assert!(jumps.max().unwrap() < 2700);
        assert!(played.iter().all(|&[left, right]| left == -right));
    }

    #[test]
    fn ordinary_frames_pass_unchanged() {
        let (mut pacer, mut source) = (Pacer::default(), tone());
        for length in [548, 549, 548, 549, 549, 548, 549, 549].repeat(100) {
            let samples: Vec<_> = source.by_ref().take(2 * length).collect();
            assert!(pacer.pace(&samples) == samples);
        }
    }
}
