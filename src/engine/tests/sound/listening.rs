//! What comes out is what was written.

use std::ops::Range;

use super::*;
use crate::engine::tests::world::folder;
use crate::project::sound::FRAME_RATE;

/// The stretches of samples in which something sounds.
fn notes(samples: &[f64]) -> Vec<Range<usize>> {
    let mut notes: Vec<Range<usize>> = Vec::new();
    let edges = (1..samples.len()).filter(|&at| (samples[at] - samples[at - 1]).abs() > QUIET);
    for at in edges {
        match notes.last_mut() {
            Some(note) if at < note.end + 600 => note.end = at,
            _ => notes.push(at..at),
        }
    }
    notes
}

/// The stretches that a tune gives after a rest in which the click of power-on dies away.
fn listen(world: &World, frames: usize) -> (Vec<f64>, Vec<Range<usize>>) {
    let mut bench = world.play();
    record(&mut bench, 12);
    let [left, _] = record(&mut bench, frames);
    let notes = notes(&left);
    (left, notes)
}

fn assert_within_a_frame(samples: usize, seconds: f64) {
    let measured = samples as f64 / RATE;
    assert!(
        (measured - seconds).abs() < 1.2 / FRAME_RATE,
        "{measured} s, not {seconds}"
    );
}

#[test]
fn notes_have_the_written_pitch_and_length() {
    let mml = "t100 v15 r4 o4 a4 r8 > c+8. r8 o3 e-4^8 r8 l8 o5 g&g16 r k-2 q4 o4 b2 r";
    // The frequency, and the start and length in beats.
    let written = [
        (440.0, 0.0, 1.0),
        (554.37, 1.5, 0.75),
        (155.56, 2.75, 1.5),
        (783.99, 4.75, 0.75),
        (440.0, 6.0, 1.0),
    ];
    for channel in ["pulse1:", "pulse2: @1", "wave: @2"] {
        let (left, notes) = listen(&with_tune(&format!("{channel} {mml}"), ""), 400);
        assert_eq!(notes.len(), written.len(), "{channel}");
        for (note, (wanted, start, beats)) in notes.iter().zip(written) {
            let measured = hertz(&left[note.start + 2000..note.end - 100]);
            let cents = 1200.0 * (measured / wanted).log2();
            assert!(cents.abs() < 10.0, "{channel} {measured} Hz, not {wanted}");
            assert_within_a_frame(note.start - notes[0].start, 0.6 * start);
            assert_within_a_frame(note.len(), 0.6 * beats);
        }
    }
}

#[test]
fn a_tune_goes_on_from_its_loop_point_and_one_without_ends() {
    let keys = |mml| {
        let (left, notes) = listen(&with_tune(mml, ""), 700);
        let tens =
            |note: &Range<usize>| (hertz(&left[note.start + 1000..note.end]) / 10.0).round() as i32;
        notes.iter().take(8).map(tens).collect::<Vec<_>>()
    };
    assert_eq!(
        keys("pulse1: q4 r c $ [e : g]2"),
        [26, 33, 39, 33, 33, 39, 33, 33]
    );
    assert_eq!(keys("pulse1: q4 r c e"), [26, 33]);
}

#[test]
fn a_long_tune_of_many_patterns_keeps_time() {
    let (_, notes) = listen(
        &with_tune("t173 pulse2: q3 o6 r2 [c12 d12 e12 r4]60 r1^1^1^1 c4", ""),
        3000,
    );
    assert_eq!(notes.len(), 181);
    for (index, note) in notes.iter().enumerate() {
        let beats = if index == 180 {
            136.0
        } else {
            (index / 3 * 2) as f64 + (index % 3) as f64 / 3.0
        };
        assert_within_a_frame(note.start - notes[0].start, beats * 60.0 / 173.0);
    }
}

#[test]
fn pan_envelope_and_sweep_do_what_they_say() {
    let halves = |mml: &str| {
        let mut bench = with_tune(mml, "").play();
        record(&mut bench, 12);
        let early = record(&mut bench, 8);
        record(&mut bench, 8);
        [early, record(&mut bench, 8)]
    };
    for (pan, side) in [("p-1", 0), ("p1", 1)] {
        let [_, sides] = halves(&format!("pulse2: {pan} c1"));
        assert!(swing(&sides[side]) > 1000.0 && swing(&sides[1 - side]) < QUIET);
    }
    for channel in ["pulse1", "wave", "noise"] {
        let timbre = format!("{channel}: @1");
        let [early, late] = halves(&format!("{timbre} v15 @e-3 c1"));
        assert!(swing(&late[0]) < 0.9 * swing(&early[0]), "{channel}");
        let [early, late] = halves(&format!("{timbre} v1 @e3 c1"));
        assert!(swing(&late[0]) > 1.1 * swing(&early[0]), "{channel}");
    }
    let [early, late] = halves("pulse1: @s7,7 o3 c1");
    assert!(hertz(&late[0]) > hertz(&early[0]) + 2.0);
    let [early, late] = halves("pulse1: @s7,-7 o3 c1");
    assert!(hertz(&late[0]) < hertz(&early[0]) - 2.0);
}

#[test]
fn each_wave_is_in_place_for_its_notes_on_every_turn_of_the_loop() {
    let mut bench = with_tune("t224 wave: @2 c4 $ c4 @1 c4", "").play();
    let mut seen = Vec::new();
    for _ in 0..100 {
        bench.step(NONE);
        // The channel must be off for wave RAM to be read.
        let mut machine = bench.machine.clone();
        machine.poke(0xFF1A, 0);
        seen.push(machine.peek(0xFF31));
    }
    seen.dedup();
    assert!(
        seen.ends_with(&[0x00, 0x11, 0x00, 0x11, 0x00])
            || seen.ends_with(&[0x11, 0x00, 0x11, 0x00, 0x11]),
        "{seen:x?}"
    );
}

#[test]
fn neither_the_built_in_tunes_nor_the_loudest_chord_clip_or_carry_an_offset() {
    let loudest = "pulse1: v15 $ c1 pulse2: v15 $ c1 wave: @2 v15 $ c1 noise: @1 v15 $ c1";
    let mut project = with_tune(loudest, "").project().unwrap();
    let content = folder("content/built-in");
    assert!(content.sound.tunes.len() >= 3);
    assert!(!(content.warnings.iter()).any(|warning| warning.place.file.ends_with(".mml")));
    project.sound.tunes.extend(content.sound.tunes);
    let mut bench = Bench::of(&project);
    for tune in 1..=project.sound.tunes.len() {
        call(&mut bench, "PlayMusic", tune as i32);
        for side in record(&mut bench, 400) {
            assert!(swing(&side) > 2000.0 && side.iter().all(|sample| sample.abs() < 30_000.0));
            let offset = side.iter().sum::<f64>() / side.len() as f64;
            assert!(offset.abs() < 20.0, "tune {tune} is offset by {offset}");
        }
    }
}

#[test]
fn silence_is_complete() {
    for world in [room(""), with_tune("pulse1: c8 wave: c8 noise: c8", "")] {
        let mut bench = world.play();
        record(&mut bench, 60);
        assert!(swing(&record(&mut bench, 600)[0]) <= 1.0);
    }
}
