//! What is warned of in a song, and what is refused.

use super::*;
use crate::project::capped::capped;

#[test]
fn what_cannot_be_played_is_named_where_the_tracker_shows_it() {
    let with_cell = |cell: &str| Song::new(3, &steady(), ["C-5 01", &format!(", {cell}"), "", ""]);
    let with_row = |row| {
        let mut song = with_cell("");
        song.instruments[SQUARE].1.subpattern = row;
        song
    };
    let cell = "song.uge, Duty 2, pattern 1, row 1";
    let row = "song.uge, instrument Square 1, subpattern row 1";
    for (song, words) in [
        (with_cell("... .. 60A"), [cell, "routine 10"]),
        (with_cell("B-8 01 047"), [cell, "past C-3 or B-8"]),
        (with_cell("... .. B09"), [cell, "`B09` jumps past"]),
        (with_cell("... .. D41"), [cell, "`D41` is past"]),
        (with_row(", ... .. 601"), [row, "routine 1"]),
        (
            with_row(", ... .. 301"),
            [row, "`3` cannot be in a subpattern"],
        ),
        (with_row(", -30"), [row, "past C-3 or B-8"]),
        (
            Song::new(3, &steady(), ["", "", "C-5 02 911", ""]),
            ["Wave, pattern 2, row 0", "no wave 17"],
        ),
        (
            Song {
                timer: Some(250),
                ..with_cell("")
            },
            ["row 0", "shorter than a frame"],
        ),
        (Song::new(3, &steady(), [""; 4]), ["song.uge", "no notes"]),
    ] {
        with_song(&song).warns_once(&words);
    }
}

#[test]
fn a_file_that_is_no_song_or_is_past_a_limit_is_refused() {
    let with = |change: fn(&mut Song)| {
        let mut song = Song::new(0, &steady(), ["C-5 01", "", "", ""]);
        change(&mut song);
        song.bytes()
    };
    let whole = with(|_| {});
    for (bytes, words) in [
        (Vec::new(), "damaged in the header: it is cut short"),
        (whole[..5000].into(), "damaged in its instruments"),
        (whole[..whole.len() - 70].into(), "damaged in its orders"),
        (b"pulse1: c d e".into(), "not a hUGETracker song"),
        (with(|song| song.version = 7), "version 7"),
        (with(|song| song.orders.clear()), "channel 1 has 0"),
        (
            with(|song| song.orders = vec![[0; 4]; 257]),
            "257 orders, and the limit is 256",
        ),
        (
            with(|song| song.patterns.resize(1025, String::new())),
            "1025 patterns, and the limit is 1024",
        ),
        (
            with(|song| song.orders = vec![[0; 4]; 5]),
            "limit of 1200 seconds",
        ),
    ] {
        let refusal = with_file(bytes, "").refusal();
        assert!(
            ["song.uge", words, "help: "]
                .iter()
                .all(|it| refusal.contains(it)),
            "{refusal}"
        );
    }
    let as_effect = with_file(whole, "[sounds]\njump = 'song.uge'").refusal();
    assert!(as_effect.contains("cannot be an effect"), "{as_effect}");
}

#[test]
fn a_mutated_song_is_refused_or_plays() {
    capped(load_mutated_songs);
}

fn load_mutated_songs() {
    const ROUNDS: usize = 600;
    let mut dice = fastrand::Rng::with_seed(11);
    let (stage, mut accepted) = (with_file(Vec::new(), ""), 0);
    for round in 0..ROUNDS {
        let version = 1 + round as u32 % 6;
        let mut bytes = Song {
            version,
            ..medley()
        }
        .bytes();
        for _ in 0..dice.u32(1..40) {
            // Most of a file is names and unused rows, and the patterns and orders are at its end.
            let from = if dice.bool() {
                0
            } else {
                bytes.len().saturating_sub(6000) as u32
            };
            let at = dice.u32(from..bytes.len() as u32) as usize;
            match dice.u32(..200) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, 0),
                2..100 => bytes[at] = dice.u8(..16),
                _ => bytes[at] = dice.u8(..),
            }
        }
        match stage.clone().file("song.uge", bytes).project() {
            Ok(project) if round % 25 == 0 => _ = Bench::of(&project).hold(60, NONE),
            Ok(_) => accepted += 1,
            Err(errors) => assert!(errors.iter().all(|error| error.help.is_some())),
        }
    }
    assert!(
        (ROUNDS / 4..ROUNDS * 9 / 10).contains(&accepted),
        "{accepted}"
    );
}
