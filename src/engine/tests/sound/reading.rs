//! What MML and the keys in game.toml mean, and what is refused.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::project::sound::{Score, Tune};

fn score(mml: &str) -> Score {
    let project = with_tune(mml, "").project();
    let mut sound = project.unwrap_or_else(|errors| panic!("{errors}")).sound;
    match sound.tunes.remove(0) {
        Tune::Notes(score) => score,
        Tune::Registers(_) => panic!("MML has notes"),
    }
}

fn assert_names(message: &str, words: &[&str]) {
    let named = words.iter().all(|word| message.contains(word));
    assert!(
        named && message.contains("help: "),
        "{words:?} in {message}"
    );
}

#[test]
fn another_format_is_refused_by_name_and_title_music_needs_a_title() {
    let refusal = room("[sounds]\njump = 'boing.WAV'")
        .file("boing.WAV", "RIFF")
        .refusal();
    assert_names(&refusal, &[".wav", "MML"]);
    let project = with_tune("pulse1: c", "title = 'tune.mml'")
        .project()
        .unwrap();
    assert_names(&project.warnings[0].to_string(), &["title screen"]);
}

#[test]
fn different_spellings_give_the_same_score() {
    for (plain, other) in [
        (
            "pulse1: c+4 d8",
            "\u{feff}; a tune\r\nPULSE1 :\r\n\tC # 4 | // more\r\n D8\r\n",
        ),
        (
            "pulse1: c d wave: e f",
            "pulse1: c\rwave: e\rpulse1: d ; on\rwave: f",
        ),
        ("pulse1: c4.. r2", "pulse1: c4^8&c16 r4^4"),
        ("pulse1: c8. c8.", "pulse1: l8. c l8 c."),
        ("pulse1: c d d e c d d", "pulse1: [c[d]: e]2"),
        ("pulse1: @a4,7,12 c", "pulse1: @a0,4,7,12 c"),
        ("pulse1: c d c", "pulse1: [ c: d]"),
        ("pulse1: o5 c o3 b d", "pulse1: b+ c- < k2 c"),
        ("pulse1: t90 c wave: c", "pulse1: c wave: t90 c"),
        (
            "wave: @2 c",
            &format!(
                "wave: @9 c @w9 = {{ {} {} }}",
                "0 ".repeat(16),
                "15,".repeat(16)
            ),
        ),
    ] {
        assert_eq!(score(plain), score(other), "{other}");
    }
}

#[test]
fn channels_meet_on_every_beat_at_any_tempo() {
    for tempo in (20..=590).step_by(19) {
        let mml = format!(
            "t{tempo} pulse1: [c4]200 pulse2: [[c12]3]200 wave: [[c20]5]200 noise: [c8. c16]200"
        );
        let Score { tracks, frames, .. } = score(&mml);
        for beat in 0..200 {
            let starts = [(0, 1), (1, 3), (2, 5), (3, 2)]
                .map(|(track, notes)| tracks[track][beat * notes].start);
            assert_eq!(starts, [starts[0]; 4]);
        }
        let seconds = 200.0 * 60.0 / f64::from(tempo);
        assert!((frames as f64 - seconds * 59.7275).abs() < 0.6);
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (mml, words) in [
        ("c d e", [":1:1", "no channel"]),
        ("pulse1: c\npluse2: c", [":2:1", "did you mean `pulse2`"]),
        ("pulse1: c\n  d h", [":2:5", "`h` is not a command"]),
        ("pulse1: c11", [":1:9", "length cannot be 11"]),
        ("pulse1: v16", [":1:9", "from 0 to 15"]),
        ("pulse1: v99999999999999", [":1:9", "from 0 to 15"]),
        ("pulse1: o c", [":1:9", "missing its number"]),
        ("pulse1: o2 c-", [":1:12", "octave 1"]),
        ("pulse1: [c > ]9", [":1:10", "octave 9"]),
        ("pulse1: [c\nwave: c]", [":1:9", "has no `]`"]),
        ("pulse1: c]", [":1:10", "has no `[`"]),
        ("pulse1: [[[[[[[[[c]]]]]]]]]", [":1:17", "8 deep"]),
        (
            "pulse1: [[[[[]255]255]255]255]255",
            [":1:", "100000 commands"],
        ),
        ("pulse1: [[c1]255]9", [":1:", "the limit is 1200"]),
        ("pulse1: t300 c64", [":1:14", "shorter than a frame"]),
        ("pulse1: r_c", [":1:10", "no note here to slide from"]),
        ("pulse1: c_r d", [":1:11", "no note to go to"]),
        ("pulse1: c_", [":1:10", "no note to go to"]),
        ("noise: c_d", [":1:10", "a drum can have no"]),
        ("pulse1: @s1,1 @v9 c", [":1:19", "sweeps"]),
        ("pulse1: @v9,1 c", [":1:9", "period cannot be 1"]),
        ("pulse1: @a1,2,3,4 c", [":1:9", "too many intervals"]),
        ("pulse1: o8 @a12 c", [":1:17", "arpeggio reaches octave 9"]),
        ("pulse1: t90 c wave: t91 c", [":1:21", "both 90 and 91"]),
        ("pulse1: c $ c wave: $ c c", [":1:21", "after 1 beats"]),
        ("pulse1: c $ c wave: c c", [":1:21", "nowhere"]),
        ("pulse1: c $", [":1:11", "nothing follows"]),
        ("pulse1: c $ ^4", [":1:13", "nothing here to tie"]),
        ("pulse2: @s1,1 c", [":1:9", "only `pulse1`"]),
        ("wave: @7 c", [":1:7", "no timbre 7"]),
        ("@w4 = { 1 2 3 }", [":1:1", "3 levels"]),
    ] {
        let message = with_tune(mml, "").refusal();
        assert_names(&message, &[&format!("tune.mml{}", words[0]), words[1]]);
    }
}

#[test]
fn a_loop_with_a_short_channel_is_warned_of() {
    let project = with_tune("pulse1: $ c1 wave: $ c2.", "").project().unwrap();
    assert_names(
        &project.warnings[0].to_string(),
        &["`wave` has 3 beats and `pulse1` has 4"],
    );
}

#[test]
fn a_tune_past_either_limit_of_size_is_refused() {
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[1; 32]);
    let mut notes = |count| -> String {
        (0..count)
            .map(|_| char::from(b'a' + (dice.next_u32() % 7) as u8))
            .collect()
    };
    let long = ["pulse1", "pulse2", "wave", "noise"]
        .map(|name| format!("{name}: l64 {}\n", notes(50_000)));
    let message = with_tune(&format!("t220 {}", long.concat()), "").refusal();
    assert_names(
        &message,
        &["tune.mml", "bytes in a tune", "limit of 262144"],
    );
    let slides = (1..16).map(|volume| format!("v{volume} o2 c64_ o4 c1 "));
    let message = with_tune(&format!("t60 pulse1: {}", String::from_iter(slides)), "").refusal();
    assert_names(&message, &["tune.mml", "different notes"]);
}

#[test]
fn faults_in_the_keys_and_in_effects_are_named() {
    for (toml, mml, words) in [
        ("[music]\ntitel = 'a.mml'", "", "did you mean `title`"),
        ("[music]\ntitle = 3", "", "false for silence"),
        ("[music]\ntitle = 'b.mml'", "", "no file `b.mml`"),
        ("[music.levels]\nonr = 'a.mml'", "", "did you mean `one`"),
        ("[sounds]\njmup = 'a.mml'", "", "did you mean `jump`"),
        ("[sounds]\njump = 'a.mml'", "wave: c", "cannot use `wave`"),
        ("[sounds]\njump = 'a.mml'", "pulse1: $ c", "plays once"),
        (
            "[sounds]\njump = 'a.mml'",
            "pulse1: [c1]6",
            "the limit is 10",
        ),
    ] {
        assert_names(&room(toml).file("a.mml", mml).refusal(), &[words]);
    }
}

#[test]
fn a_level_has_its_own_tune_or_the_default_or_none() {
    let map = Map::floor(20, 18).put("hero", 80, 136);
    let toml = "title = 'b.mml'\n[music.levels]\nTwo = 'b.mml'\nthree = false";
    let world = with_tune("pulse1: c", toml).file("b.mml", "pulse1: d");
    let sound = world
        .level("two", &map)
        .level("three", &map)
        .project()
        .unwrap()
        .sound;
    let file = |tune: usize| {
        tune.checked_sub(1)
            .map(|index| &*sound.tunes[index].place().file)
    };
    let files: Vec<_> = sound.levels.iter().copied().map(file).collect();
    assert_eq!(files, [Some("tune.mml"), Some("b.mml"), None]);
    assert_eq!(
        (sound.tunes.len(), sound.title, sound.ending),
        (2, sound.levels[1], 0)
    );
}

#[test]
fn damaged_mml_is_refused_or_plays() {
    const MML: &str =
        "t140 @w4 = {0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0 1 2 3 4 5 6 7 8 9 8 7 6 5 4 3}
        pulse1: @1 @s2,-3 v9 c8. $ [d+16 [e : f]3 > g&g <]2 ; words
        pulse2: q5 k-3 p1 r8. $ l12 @v30,6,2 a_b-^8 t90 @a3,7/2 c
        wave: @4 @e-2 o2 c8. $ c @1 d2
        noise: c8. $ d @2 o7 e @e3 f";
    const PIECES: [&str; 25] = [
        "_",
        "[",
        "]",
        "]255",
        ":",
        "$",
        "^",
        "&",
        ".",
        "@",
        "@w",
        "{",
        "}",
        "-",
        "<",
        ">",
        "0",
        "1",
        "64",
        "9999999999",
        "é",
        "\n",
        "wave:",
        "t900",
        "r1",
    ];
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[2; 32]);
    let mut below = |count: usize| dice.next_u32() as usize % count;
    let (stage, mut accepted) = (with_tune("", ""), 0);
    for _ in 0..1500 {
        let mut text: Vec<String> = MML.chars().map(String::from).collect();
        for _ in 0..=below(3) {
            let at = below(text.len());
            match below(3) {
                0 => text[at].clear(),
                1 => text[at] = text[below(text.len())].clone(),
                _ => text[at] += PIECES[below(PIECES.len())],
            }
        }
        match stage.clone().file("tune.mml", text.concat()).project() {
            Ok(project) => {
                accepted += 1;
                if accepted % 10 == 0 {
                    Bench::of(&project).hold(60, NONE);
                }
            }
            Err(errors) => assert!(
                errors
                    .iter()
                    .all(|error| error.place.column.is_some() && error.help.is_some())
            ),
        }
    }
    assert!((200..1300).contains(&accepted), "{accepted}");
}

#[test]
fn a_change_of_tone_within_a_tie_is_heard() {
    for (plain, tied) in [
        ("pulse2: v15 c2 v3 c2", "pulse2: v15 c2& v3 c2"),
        ("pulse2: v15 c2 v3 c2", "pulse2: v15 c2 v3 ^2"),
        ("pulse2: c2 @e-3 p1 @0 c2", "pulse2: c2& @e-3 p1 @0 c2"),
        ("pulse2: c2 q4 v3 c2", "pulse2: q4 c2& v3 c2"),
        ("pulse2: c1", "pulse2: c2& v12 c2"),
        ("pulse2: c2^192", "pulse2: c2& v3 c192"),
        ("pulse2: v3 c192^2", "pulse2: c192& v3 c2"),
        ("noise: c1", "noise: c2& v3 c2"),
    ] {
        assert_eq!(score(plain), score(tied), "{tied}");
    }
}

#[test]
fn a_sign_that_strays_from_its_note_is_warned_of() {
    let warnings = |mml| with_tune(mml, "").project().unwrap().warnings;
    for (mml, words) in [
        (
            "pulse2: a\n----------\na",
            [":2:1", "flattens the note at line 1, column 9"],
        ),
        ("pulse2: a\n# B\n", [":2:1", "sharpens"]),
        ("pulse2: c - d", [":1:11", "flattens"]),
        ("pulse2: a---", [":1:12", "flattens"]),
        ("pulse2: a\n2. c", [":2:1", "length"]),
        ("pulse2: a4\n...", [":2:1", "length"]),
    ] {
        let [warning] = &warnings(mml)[..] else {
            panic!("there is not one warning for {mml}");
        };
        assert_names(&warning.to_string(), &words);
    }
    assert_eq!(warnings("pulse2: c+ d--8. e#\n; ----\nf 4 k-2 g"), []);
}
