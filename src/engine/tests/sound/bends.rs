//! Vibrato, arpeggios and slides in MML.

use super::register_log::{heard_of, replay, sound_frame};
use super::*;

/// Gives a channel's pitch in each frame, in cents above `o4 a`, and the frames in which it is struck.
fn pitches(name: &str, mml: &str, frames: usize) -> (Vec<i32>, Vec<usize>) {
    let (channel, clock) = if name == "wave" {
        (2, 65_536.0)
    } else {
        (1, 131_072.0)
    };
    let heard = heard_of(&with_tune(&format!("t224 {name}: {mml}"), ""), 1 + frames);
    let voices = Vec::from_iter(heard[1..].iter().map(|it| it.voices[channel].unwrap()));
    let cents = |period: u16| 1200.0 * (clock / f64::from(2048 - period) / 440.0).log2();
    (
        Vec::from_iter(
            voices
                .iter()
                .map(|it| (cents(it.period()) / 25.0).round() as i32 * 25),
        ),
        Vec::from_iter((0..frames).filter(|&at| voices[at].is_struck)),
    )
}

#[test]
fn an_arpeggio_goes_round_its_intervals_from_each_notes_start() {
    let (cents, struck) = pitches("pulse2", "@a4,7 a16 @a-12/2 a16^32 @a0 a32", 12);
    assert_eq!(cents, [0, 400, 700, 0, 0, 0, -1200, -1200, 0, 0, 0, 0]);
    assert_eq!(struck, [0, 4, 10]);
}

#[test]
fn a_vibrato_swings_to_both_sides_after_its_delay() {
    for name in ["pulse2", "wave"] {
        let (cents, struck) = pitches(name, "@v100,8,2 a4", 12);
        assert_eq!(cents, [0, 0, 0, 50, 100, 50, 0, -50, -100, -50, 0, 50]);
        assert!(struck.iter().all(|&frame| frame == 0));
    }
    assert_eq!(pitches("pulse2", "@v50,2 a4", 4).0, [50, -50, 50, -50]);
}

#[test]
fn a_slide_reaches_its_note_and_holds_it_with_no_new_strike() {
    let (cents, struck) = pitches("pulse2", "a32_>c+16^32_<a32 b32", 12);
    assert_eq!(
        cents,
        [0, 0, 100, 200, 300, 400, 400, 400, 200, 0, 200, 200]
    );
    assert_eq!(struck, [0, 10]);
    assert_eq!(
        pitches("pulse2", "a32_ v3 >c+16", 6),
        (vec![0, 0, 100, 200, 300, 400], vec![0, 2])
    );
}

#[test]
fn a_bend_starts_within_a_tie_with_no_new_strike() {
    let (cents, struck) = pitches("pulse2", "@e-7 a16 @a12 ^16 @a0 _b32", 10);
    assert_eq!(
        (cents, struck),
        (vec![0, 0, 0, 0, 0, 1200, 0, 1200, 100, 200], vec![0])
    );
}

#[test]
fn an_effect_bends_on_both_channels_and_keeps_its_envelope() {
    let mml = "t224 pulse1: @e-2 c64_>c8 noise: @1 @e-2 o7 c64_ o3 c8";
    let bench = &mut room("[sounds]\njump = 'a.mml'").file("a.mml", mml).play();
    play_effect(bench, "jump");
    let heard = replay(&Vec::from_iter((0..10).map(|_| sound_frame(bench))));
    for channel in [0, 3] {
        let voices = Vec::from_iter(heard[1..].iter().map(|it| it.0.voices[channel].unwrap()));
        assert!(
            voices
                .windows(2)
                .all(|two| two[0].period() < two[1].period())
        );
        assert!(voices[0].is_struck && !voices[1..].iter().any(|it| it.is_struck));
    }
    let loudest = |frame: usize| heard[frame].1.iter().map(|it| it.abs()).max();
    assert!(loudest(9) < loudest(2));
}
