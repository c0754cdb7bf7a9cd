//! What a song plays.

use super::super::register_log::{Heard, heard_of, replay, sound_frame, tune_log};
use super::*;
use crate::engine::tests::world::{noise, used};
use crate::project::sound::FRAME_RATE;

fn strikes(heard: &[Heard], channel: usize) -> Vec<(usize, u16)> {
    let voices = heard
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((at, it.voices[channel]?)));
    Vec::from_iter(
        voices
            .filter(|(_, it)| it.is_struck)
            .map(|(at, it)| (at, it.period())),
    )
}

/// The snapshot is what hUGEDriver plays of this song, as `by_hand_songs_sound_as_in_their_driver` shows.
#[test]
fn every_effect_plays_as_in_the_trackers_driver() {
    let world = with_song(&medley());
    world.warns_of_nothing();
    let lines = heard_of(&world, 48)
        .into_iter()
        .map(|heard| format!("{heard}\n"));
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../../snapshots"}, {
        insta::assert_snapshot!("song_medley", String::from_iter(lines));
    });
}

#[test]
fn every_version_gives_the_same_rom() {
    let rom = |version, noise: &str| {
        let patterns = ["C-5 01 047, E-5", "G-4 01, ... .. C04", "C-4 02", noise];
        let song = Song {
            version,
            ..Song::new(4, &steady(), patterns)
        };
        with_song(&song).build().unwrap().rom
    };
    let newest = rom(6, "D#8 03, B-6 03, B-3 03");
    for version in 1..=5 {
        // Noise notes were numbered anew in version 4.
        let noise = if version < 4 {
            "C-8 03, E-4 03, C-3 03"
        } else {
            "D#8 03, B-6 03, B-3 03"
        };
        assert!(rom(version, noise) == newest, "{version}");
    }
}

#[test]
fn a_noise_macro_is_a_subpattern_that_holds_from_the_rows_end() {
    let rom = |version, change: fn(&mut Instrument)| {
        let mut song = Song {
            version,
            ..Song::new(4, &steady(), ["", "", "", "C-7 03"])
        };
        change(&mut song.instruments[NOISE].1);
        with_song(&song).build().unwrap().rom
    };
    let new = rom(6, |it| it.subpattern = ", -5, +3, -9 04");
    assert!(new == rom(4, |it| it.noise_macro = [-5, 3, -9, 1, 2, 3]) && new != rom(6, |_| {}));
}

#[test]
fn a_timer_sets_the_tempo_whether_it_is_faster_or_slower_than_the_frames() {
    for divider in [0, 150, 200, 240] {
        let rows = "C-5 01,".repeat(64);
        let song = Song {
            timer: Some(divider),
            ..Song::new(6, &steady(), [&rows, "", "", ""])
        };
        let row = 6.0 * f64::from(256 - divider) / 4096.0 * FRAME_RATE;
        let strikes = strikes(&heard_of(&with_song(&song), (190.5 * row) as usize), 0);
        assert!((190..=191).contains(&strikes.len()));
        for (index, (frame, _)) in strikes.into_iter().enumerate() {
            // Each turn of the loop is rounded to whole frames.
            let slack = 1.0 + 0.5 * (index / 64) as f64;
            assert!(
                (frame as f64 - index as f64 * row).abs() <= slack,
                "{divider}: row {index}"
            );
        }
    }
}

#[test]
fn a_later_turn_of_the_loop_starts_with_the_tempo_that_the_last_left() {
    let song = Song::new(
        2,
        &steady(),
        ["C-5 01, D-5 01, E-5 01 F05", ", , ... .. B01", "", ""],
    );
    let frames = strikes(&heard_of(&with_song(&song), 45), 0)
        .into_iter()
        .map(|(frame, _)| frame);
    assert_eq!(
        Vec::from_iter(frames),
        [0, 2, 4, 9, 14, 19, 24, 29, 34, 39, 44]
    );
}

#[test]
fn a_song_that_ends_in_an_empty_loop_plays_once() {
    let mut song = Song::new(2, &steady(), ["C-5 01, ... .. E00", "", "", ""]);
    let loops = |song: &Song| with_song(song).project().unwrap().sound.tunes[0].loops();
    assert!(loops(&song));
    song.patterns.push("... .. B02".into());
    song.orders.push([4, 1, 1, 1]);
    assert!(!loops(&song));
}

#[test]
fn a_song_of_several_banks_plays_every_note_and_holds_one_across_them() {
    const NAMES: [&str; 4] = ["C-5", "E-5", "G-5", "C-6"];
    const PERIODS: [u16; 4] = [1546, 1650, 1714, 1798];
    const ORDERS: usize = 64;
    let pick = |channel: usize, row: usize| noise(3, channel, row) as usize % 4;
    let mut song = Song::new(1, &steady(), ["A-5 01", "", "", ""]);
    song.orders.clear();
    for order in 0..ORDERS {
        let first = song.patterns.len() as u32;
        song.orders
            .push([u32::from(order > 0), first, first + 1, first + 2]);
        song.patterns.extend((1..4).map(|channel| {
            // With a pan of its own, hardly a row is like another.
            let cell = |row| {
                let (name, pan) = (
                    NAMES[pick(channel, 64 * order + row)],
                    noise(4, order, row) as u8,
                );
                format!("{name} 0{channel} 8{pan:02X},")
            };
            String::from_iter((0..64).map(cell))
        }));
    }
    let world = with_song(&song);
    assert!(used(&world.build().unwrap(), "bytes in a tune") > 2 * 16_384);
    let bench = &mut world.play();
    let mut log = tune_log(bench, 1);
    for frame in 0..64 * ORDERS + 300 {
        if frame % 100 == 50 {
            play_effect(bench, "jump");
        }
        log.push(sound_frame(bench));
    }
    for (frame, (heard, _)) in replay(&log)[1..].iter().enumerate() {
        for channel in [1, 2] {
            let wanted = PERIODS[pick(channel, frame % (64 * ORDERS))];
            assert_eq!(
                heard.voices[channel].unwrap().period(),
                wanted,
                "frame {frame}"
            );
        }
        let held = heard.voices[0].unwrap();
        match frame % 100 {
            49 => assert_eq!(
                (held.period(), held.registers[2]),
                (1750, 0xC0),
                "frame {frame}"
            ),
            52 => assert_ne!(held.period(), 1750),
            _ => {}
        }
    }
}

#[test]
fn after_an_effect_or_a_pause_a_song_sounds_as_it_would_have() {
    let patterns = [
        "C-5 01 102, ... .. 102, G-5, ... .. 940",
        "C-4 01 047",
        "C-5 02 C07",
        "C-7 03",
    ];
    let world = with_song(&Song::new(8, &steady(), patterns));
    let last = |requests: &[(usize, &str)], frames: usize| {
        let bench = &mut world.play();
        let mut log = tune_log(bench, 1);
        for frame in 0..frames {
            match requests.iter().find(|it| it.0 == frame) {
                Some((_, routine @ ("PauseMusic" | "ResumeMusic"))) => call(bench, routine, 0),
                Some((_, effect)) => play_effect(bench, effect),
                None => {}
            }
            log.push(sound_frame(bench));
        }
        replay(&log).pop().unwrap().0
    };
    let undisturbed = last(&[], 200);
    assert!(undisturbed.voices.iter().all(Option::is_some));
    assert_eq!(last(&[(3, "lose")], 200), undisturbed);
    assert_eq!(last(&[(3, "jump"), (20, "stomp")], 200), undisturbed);
    let paused = [(9, "PauseMusic"), (12, "stomp"), (60, "ResumeMusic")];
    assert_eq!(last(&paused, 200), undisturbed);
    let silent = last(&paused, 59)
        .voices
        .map(|voice| voice.unwrap().registers[2] >> 4);
    assert_eq!(silent, [0; 4]);
}

#[test]
fn an_effect_keeps_its_time_while_the_wave_changes_in_every_frame() {
    let effect = |world: World| {
        let bench = &mut world.file("a.mml", "t224 pulse1: l64 c d e f g").play();
        play_effect(bench, "jump");
        let log = Vec::from_iter((0..7).map(|_| sound_frame(bench)));
        let voices = replay(&log).into_iter().map(|it| it.0.voices[0]);
        // A jump in the tune puts the effect's start off by a frame.
        let own = voices.skip_while(|voice| voice.is_none_or(|it| it.period() != 1547));
        Vec::from_iter(own.take(5))
    };
    let toml = "[sounds]\njump = 'a.mml'";
    let alone = effect(room(toml));
    assert_eq!(alone.iter().flatten().count(), 5);
    assert_eq!(effect(with_file(busiest().bytes(), toml)), alone);
}

#[test]
fn an_effect_starts_over_a_loop_of_one_frame() {
    let song = Song::new(1, &steady(), ["", "C-5 01 B01", "", ""]);
    let bench = &mut with_song(&song).play();
    play_effect(bench, "jump");
    let heard = replay(&Vec::from_iter((0..4).map(|_| sound_frame(bench))));
    assert!(heard[3].0.voices[0].is_some());
}
