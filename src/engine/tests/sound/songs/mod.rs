//! hUGETracker's songs, from the file to the registers.

mod faults;
mod playing;
mod public;
mod writer;

pub(super) use self::writer::{Instrument, Song};
use super::*;

const SQUARE: usize = 0;
const WAVE: usize = 1;
const NOISE: usize = 2;

fn with_file(bytes: Vec<u8>, toml: &str) -> World {
    room(&format!("[music]\nlevel = 'song.uge'\n{toml}")).file("song.uge", bytes)
}

fn with_song(song: &Song) -> World {
    with_file(song.bytes(), "")
}

/// Instrument 1 is a square, 2 a wave and 3 a noise, and none of them fades.
fn steady() -> [(usize, Instrument); 3] {
    let instrument = Instrument {
        volume: 12,
        duty: 2,
        level: 1,
        ..Instrument::default()
    };
    [SQUARE, WAVE, NOISE].map(|bank| (bank, instrument.clone()))
}

/// This has every effect that can be played, on each kind of channel and in subpatterns.
fn medley() -> Song {
    let [square, wave, noise] = steady();
    let like = |(bank, plain): &(usize, Instrument), change: fn(&mut Instrument)| {
        let mut instrument = plain.clone();
        change(&mut instrument);
        (*bank, instrument)
    };
    let more = [
        like(&square, |it| {
            (it.sweep, it.fade, it.length) = ([2, 5], 3, Some(50))
        }),
        like(&square, |it| {
            it.subpattern = "+12, +0 .. 900, ... .. 102, ... .. C07, ... 03 204"
        }),
        like(&wave, |it| {
            (it.wave, it.level, it.subpattern) = (3, 2, "... .. ..., ... .. 905, -12 03")
        }),
        like(&noise, |it| {
            (it.is_short, it.fade, it.subpattern) = (true, 1, "+4, -8 .. 8F7, +0 03 8FF")
        }),
    ];
    let patterns = [
        "A-5 01 047, ... .. 047, ... .. 105, ... .. 203, C-6 .. 320, ... .. 320, ... .. 413, C-5 04, ... .. 940, \
         E-5 01 702, ... .. A03, ... .. C25, ... .. E01, G-5 01 308",
        "C-4 05, , , D-4, , E-4 01 533, ... .. F02, ... .. 577, C#3 01 2F0, , ... .. E00, , , ... .. D03",
        "C-5 02, ... .. C07, ... .. C02, ... .. 037, ... .. 901, E-5, G-5 06, , , C-5 02 A02, G-4 02 310, ... .. E01",
        "C-7 03, ... .. 908, ... .. 012, F-6 07, , , C-7 03 701, ... .. C18, ... .. 102, ... .. A04, ... .. E01",
    ];
    let mut song = Song::new(3, &[&[square, wave, noise][..], &more].concat(), patterns);
    song.patterns
        .push("C-3 01, C-3 01, B-8 01 F03, ... .. B01".into());
    song.orders.push([4, 9, 9, 9]);
    song
}

/// Every channel, the wave and the mix change in every frame.
pub(super) fn busiest() -> Song {
    let turns = |one: &str, other: &str| format!("{one}, {other}, {one}, {other}");
    let patterns = [
        turns("C-5 01 80F", "D-5 01 8F0"),
        turns("C-5 01 533", "D-5 01 577"),
        turns("C-5 02 901", "D-5 02 902"),
        "C-5 03, D-5 03, C-5 03, E-5 03 B01".into(),
    ];
    Song::new(1, &steady(), patterns.each_ref().map(String::as_str))
}
