//! Sound, measured from the samples.

use std::f64::consts::TAU;

use super::running;
use crate::machine::{Machine, SAMPLE_RATE};

const SECOND: usize = SAMPLE_RATE as usize;

/// Writes the registers, given by their low bytes, and records a second of each side.
fn record(writes: &[(u8, u8)]) -> [Vec<f64>; 2] {
    let mut machine = running(&[]);
    let mut write = |(register, value): (u8, u8), frames| {
        machine.poke(0xFF00 | u16::from(register), value);
        (0..frames).for_each(|_| machine.run_frame());
    };
    write((0x25, 0xFF), 0);
    // The last write starts the note, once the click of the DACs has died away.
    let (last, others) = writes.split_last().unwrap();
    others.iter().for_each(|&other| write(other, 0));
    write((0x27, 0), 10);
    write(*last, 0);
    listen(&mut machine)
}

fn listen(machine: &mut Machine) -> [Vec<f64>; 2] {
    let mut samples = Vec::new();
    while samples.len() < 2 * SECOND {
        machine.run_frame();
        samples.extend(machine.samples().iter().map(|&sample| f64::from(sample)));
    }
    [0, 1].map(|side| (0..SECOND).map(|at| samples[2 * at + side]).collect())
}

/// The first channel at half duty.
fn square(sweep: u8, envelope: u8, frequency: u16) -> Vec<(u8, u8)> {
    let [low, high] = frequency.to_le_bytes();
    let values = [sweep, 0x80, envelope, low, high | 0x80];
    // Turning the DAC off first ends the boot ROM's note.
    [(0x12, 0)]
        .into_iter()
        .chain((0x10..).zip(values))
        .collect()
}

/// How often the wave rises through zero.
fn cycles(samples: &[f64]) -> usize {
    let rises = samples.windows(2).filter(|w| w[0] < 0.0 && w[1] >= 0.0);
    rises.count()
}

fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|x| x * x).sum::<f64>() / samples.len() as f64).sqrt()
}

/// The amplitude at one frequency, under a Hann window.
fn strength(samples: &[f64], hertz: f64) -> f64 {
    let (mut x, mut y, count) = (0.0, 0.0, samples.len() as f64);
    for (at, sample) in (0..).map(f64::from).zip(samples) {
        let weighted = sample * (1.0 - (TAU * at / count).cos());
        let (sin, cos) = (TAU * hertz * at / SECOND as f64).sin_cos();
        (x, y) = (x + weighted * cos, y + weighted * sin);
    }
    2.0 * x.hypot(y) / count
}

/// The time of the last sharp change, in seconds.
fn end(samples: &[f64]) -> f64 {
    let last = samples
        .windows(2)
        .rposition(|w| (w[0] - w[1]).abs() > 100.0);
    last.unwrap() as f64 / SECOND as f64
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found}, not {expected}"
    );
}

#[test]
fn the_machine_starts_in_silence_at_the_sample_rate() {
    let mut machine = running(&[]);
    let mut count = 0;
    for _ in 0..100 {
        machine.run_frame();
        assert!(machine.samples().iter().all(|&sample| sample == 0));
        count += machine.samples().len() as u64;
    }
    assert_eq!(count / 2, machine.cycles() / 32);
}

#[test]
fn squares_and_waves_have_their_pitch() {
    for frequency in [1024_u16, 1750, 1985, 2016] {
        let hertz = 131_072.0 / f64::from(2048 - frequency);
        let [low, high] = frequency.to_le_bytes();
        let second = vec![(0x16, 0x80), (0x17, 0xF0), (0x18, low), (0x19, high | 0x80)];
        let mut wave: Vec<_> = (0x30..0x38).map(|register| (register, 0xFF)).collect();
        wave.extend([(0x1A, 0x80), (0x1C, 0x20), (0x1D, low), (0x1E, high | 0x80)]);
        for (writes, hertz) in [
            (square(0, 0xF0, frequency), hertz),
            (second, hertz),
            (wave, hertz / 2.0),
        ] {
            let [left, _] = record(&writes);
            assert_near(cycles(&left[SECOND / 2..]) as f64, hertz / 2.0, 1.0);
        }
    }
}

#[test]
fn short_noise_repeats_after_127_steps_however_fast_and_long_noise_does_not() {
    for (setting, steps_a_second) in [(0x00, 524_288.0), (0x01, 262_144.0), (0x32, 16_384.0)] {
        let tone = |width: u8| {
            let [left, _] = record(&[(0x21, 0xF0), (0x22, setting | width), (0x23, 0x80)]);
            assert!(rms(&left[SECOND / 2..]) > 500.0);
            strength(&left, steps_a_second / 127.0)
        };
        assert!(tone(8) > 400.0 && tone(0) < 100.0, "{setting:02X}");
    }
}

#[test]
fn a_length_ends_the_note() {
    for length in [16, 40, 64] {
        let mut writes = square(0, 0xF0, 1985);
        writes.extend([(0x11, 0x80 | (64 - length)), (0x14, 0xC7)]);
        writes.retain(|&write| write != (0x14, 0x87));
        let expected = (f64::from(length) - 0.5) / 256.0;
        assert_near(end(&record(&writes)[0]), expected, 1.0 / 256.0);
    }
}

#[test]
fn an_envelope_moves_the_volume_a_step_at_a_time() {
    let step = 4 * SECOND / 64;
    let [falling, rising] = [0xF4, 0x0C].map(|envelope| record(&square(0, envelope, 1985)));
    for count in 1..15 {
        let volume = |samples: &[f64]| strength(&samples[count * step..][..step / 2], 2080.5);
        // The fundamental of a square is 4 / pi of its height.
        let unit = 192.0 * 8.0 / TAU;
        assert_near(volume(&falling[0]) / unit, (15 - count) as f64, 0.1);
        assert_near(volume(&rising[0]) / unit, count as f64, 0.1);
    }
    assert_near(end(&falling[0]), 59.5 / 64.0, 1.0 / 64.0);
}

#[test]
fn a_sweep_glides_down_and_ends_the_note_at_the_top() {
    let step = 7 * SECOND / 128;
    let [down, _] = record(&square(0x7E, 0xF0, 2000));
    let mut frequency = 2000;
    for count in 0..6 {
        let hertz = 131_072.0 / f64::from(2048 - frequency);
        assert!(strength(&down[count * step..][..step * 3 / 4], hertz) > 3400.0);
        frequency -= frequency >> 6;
    }
    // 1800 goes to 1912, to 2031, and then would pass 2047.
    let [up, _] = record(&square(0x74, 0xF0, 1800));
    assert_near(end(&up), 13.5 / 128.0, 1.0 / 128.0);
}

#[test]
fn panning_and_the_master_volume_set_each_side() {
    for (panning, volume, expected) in [
        (0x10, 0x77, [8.0, 0.0]),
        (0x01, 0x77, [0.0, 8.0]),
        (0x11, 0x30, [4.0, 1.0]),
        (0xEE, 0x77, [0.0, 0.0]),
    ] {
        let writes = [vec![(0x25, panning), (0x24, volume)], square(0, 0xF0, 1750)];
        for (side, gain) in record(&writes.concat()).iter().zip(expected) {
            assert_near(rms(&side[SECOND / 2..]) / 356.0, gain, 0.02 * gain);
        }
    }
}

#[test]
fn a_narrow_pulse_has_no_offset() {
    let [left, _] = record(&[(0x16, 0x00), (0x17, 0xF0), (0x18, 0x00), (0x19, 0x87)]);
    assert!(rms(&left) > 1500.0);
    let sum: f64 = left[SECOND / 2..].iter().sum();
    assert_near(sum / (SECOND / 2) as f64, 0.0, 1.0);
}

#[test]
fn harmonics_above_the_limit_fold_back_70_decibels_down() {
    for divisor in [13, 23, 37, 61] {
        let hertz = 131_072.0 / f64::from(divisor);
        let [left, _] = record(&square(0, 0xF0, 2048 - divisor));
        let fundamental = strength(&left, hertz);
        assert!(fundamental > 3500.0);
        let harmonics = (1..divisor).step_by(2).map(|n| f64::from(n) * hertz);
        for harmonic in harmonics.filter(|&harmonic| harmonic > 17_000.0) {
            assert!(
                strength(&left, harmonic) < fundamental / 3162.0,
                "{harmonic}"
            );
        }
    }
}

#[test]
fn a_note_too_high_to_hear_is_silent() {
    for frequency in 2040..2048 {
        assert_eq!(
            rms(&record(&square(0, 0xF0, frequency))[0][SECOND / 2..]),
            0.0
        );
    }
}
