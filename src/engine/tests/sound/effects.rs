//! How effects, pauses and changes of tune share the channels.

use super::*;
use crate::project::sound::EFFECTS;

const MUSIC: Option<i32> = Some(60);
const JUMP: Option<i32> = Some(76);
const COIN: Option<i32> = Some(79);
const LIFE: Option<i32> = Some(81);

/// A long note on the channel that effects borrow. Each effect lasts 16 frames.
fn stage() -> Bench {
    let sounds = "title = 'other.mml'\n[sounds]\njump = 'e.mml'\ncoin = 'g.mml'\nlife = 'a.mml'\nlose = false";
    let world = with_tune("pulse1: c1^1^1 d1", sounds).file("other.mml", "pulse2: f1");
    let effect =
        |world: World, note| world.file(&format!("{note}.mml"), format!("t224 pulse1: o5 {note}4"));
    let mut bench = ["e", "g", "a"].into_iter().fold(world, effect).play();
    record(&mut bench, 12);
    bench
}

fn after(bench: &mut Bench, effect: &str) -> Option<i32> {
    play_effect(bench, effect);
    heard(bench)
}

#[test]
fn an_effect_borrows_a_channel_and_gives_it_back() {
    let bench = &mut stage();
    assert_eq!(
        (heard(bench), after(bench, "jump"), heard(bench)),
        (MUSIC, JUMP, JUMP)
    );
    record(bench, 6);
    assert_eq!(heard(bench), MUSIC);
}

#[test]
fn an_effect_is_cut_off_by_its_equals_but_not_by_lesser_ones() {
    let bench = &mut stage();
    let keys = ["coin", "jump", "life", "coin"].map(|effect| after(bench, effect));
    assert_eq!(keys, [COIN, JUMP, LIFE, LIFE]);
    record(bench, 10);
    assert_eq!(after(bench, "coin"), COIN);
}

#[test]
fn the_most_important_of_one_frame_plays() {
    let bench = &mut stage();
    play_effect(bench, "jump");
    play_effect(bench, "life");
    assert_eq!(after(bench, "coin"), LIFE);
}

#[test]
fn an_effect_that_is_asked_for_in_every_frame_is_heard() {
    let bench = &mut stage();
    let mut samples = Vec::new();
    for _ in 0..12 {
        play_effect(bench, "life");
        [samples, _] = record(bench, 1);
    }
    assert!(hertz(&samples) > 800.0);
}

#[test]
fn a_silenced_effect_disturbs_nothing() {
    let bench = &mut stage();
    assert_eq!(
        ["lose", "jump", "lose"].map(|effect| after(bench, effect)),
        [MUSIC, JUMP, JUMP]
    );
}

#[test]
fn a_pause_keeps_the_tunes_place_and_lets_effects_play() {
    let bench = &mut stage();
    call(bench, "PauseMusic", 0);
    record(bench, 10);
    assert_eq!((heard(bench), after(bench, "jump")), (None, JUMP));
    record(bench, 600);
    assert_eq!(heard(bench), None);
    call(bench, "ResumeMusic", 0);
    assert_eq!(heard(bench), MUSIC);
}

#[test]
fn the_current_tune_goes_on_and_another_replaces_it() {
    let bench = &mut stage();
    record(bench, 200);
    call(
        bench,
        "PlayMusic",
        bench.machine.peek(bench.address("hTune")).into(),
    );
    record(bench, 200);
    assert_eq!(heard(bench), Some(62));
    call(bench, "PlayMusic", bench.constant("MUSIC_TITLE"));
    assert_eq!(heard(bench), Some(65));
    call(bench, "PlayMusic", 0);
    record(bench, 10);
    assert_eq!(heard(bench), None);
}

#[test]
fn every_default_effect_sounds_and_ends() {
    let bench = &mut room("").play();
    record(bench, 30);
    for effect in EFFECTS {
        play_effect(bench, effect.name);
        assert!(swing(&record(bench, 90)[0]) > 500.0, "{}", effect.name);
        assert!(swing(&record(bench, 5)[0]) < QUIET, "{}", effect.name);
        assert_eq!(bench.machine.peek(bench.address("wBorrowed")) >> 4, 0);
    }
}
