//! The sound that the core sends, and that `toehold run --wav` records.

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::scratch::Scratch;
use crate::support::{PLAYTHROUGH, copy_sample, probe_rom, start, start_and_walk};

/// Checks after every frame of `input` that the sound sent is within a few samples of the frames
/// run times the nominal rate.
#[track_caller]
fn assert_keeps_pace(core: &Core, input: &[u16]) {
    core.host().only_counts = true;
    let timing = core.av_info().timing;
    for (frames, &held) in (1..).zip(input) {
        core.step(held);
        let due = f64::from(frames) * timing.sample_rate / timing.fps;
        let lead = core.host().sample_pairs as f64 - due;
        assert!(lead.abs() < 5.0, "{lead} samples ahead in frame {frames}");
    }
}

#[test]
fn sound_keeps_the_nominal_rate_over_the_whole_playthrough() {
    let core = start(Host::default());
    assert!(core.load_nothing());
    assert_keeps_pace(&core, &buttons(PLAYTHROUGH));
}

#[test]
fn sound_keeps_the_nominal_rate_in_short_frames_in_stop_and_with_no_game() {
    let restart_lcd_in_each_vblank = [
        0xf0, 0x44, 0xfe, 0x90, 0x20, 0xfa, // wait until LY is 144
        0xaf, 0xe0, 0x40, 0x3e, 0x91, 0xe0, 0x40, // switch the LCD off and on
        0x18, 0xf1, // start again
    ];
    let stop = [0x10, 0x00];
    for program in [&restart_lcd_in_each_vblank[..], &stop] {
        let mut rom = probe_rom();
        rom[0x150..][..program.len()].copy_from_slice(program);
        let mut core = start(Host::default());
        assert!(core.load(None, Some(&rom)));
        assert_keeps_pace(&core, &buttons("300"));
    }
    assert_keeps_pace(&start(Host::default()), &buttons("300"));
}

#[test]
fn a_recording_holds_the_sound_that_the_core_sends() {
    let (scratch, script) = (Scratch::new(), start_and_walk());
    scratch.write("walk.input", &script);
    scratch.expect(0, &["run", "--input", "walk.input", "--wav", "a.wav"]);
    let core = start(Host::default());
    core.choose(c"toehold_model", c"Auto");
    assert!(core.load_nothing());
    core.play(&buttons(&script));
    let sent: Vec<_> = (core.host().sound.iter())
        .flat_map(|sample| sample.to_le_bytes())
        .collect();
    assert!(scratch.read("a.wav")[44..] == sent);
}

#[test]
fn run_records_a_note_at_its_pitch_and_for_its_length() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |manifest| {
        manifest.insert("music".into(), toml::toml!(level = "a.mml").into());
    });
    scratch.write("game/a.mml", "t60 pulse2: r4 o4 a4");
    scratch.expect(0, &["run", "game", "--frames", "240", "--wav", "a.wav"]);

    let wav = scratch.read("a.wav");
    let word = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!(
        [&wav[..4], &wav[8..16], &wav[36..40]],
        [&b"RIFF"[..], b"WAVEfmt ", b"data"]
    );
    assert_eq!([word(4), word(40)], [wav.len() - 8, wav.len() - 44]);
    let (rate, stereo_pcm, sixteen_bits) = (word(24), 0x0002_0001, 0x0010_0004);
    assert_eq!(
        [word(20), word(28), word(32)],
        [stereo_pcm, 4 * rate, sixteen_bits]
    );

    let left: Vec<i16> = (wav[44..]
        .chunks(4)
        .map(|pair| i16::from_le_bytes([pair[0], pair[1]])))
    .collect();
    assert!((left.len() as f64 / rate as f64 - 240.0 / 59.73).abs() < 0.1);
    let rises: Vec<usize> = (rate / 2..left.len())
        .filter(|&at| left[at - 1] < 1000 && left[at] >= 1000)
        .collect();
    let seconds = (rises[rises.len() - 1] - rises[0]) as f64 / rate as f64;
    assert!((seconds - 1.0).abs() < 0.02, "{seconds}");
    assert!(((rises.len() - 1) as f64 / seconds - 440.0).abs() < 2.0);

    scratch.expect(1, &["run", "game", "--wav", "same", "--png", "same"]);
}

#[test]
#[cfg(unix)]
fn a_recording_can_go_down_a_pipe() {
    let scratch = Scratch::new();
    copy_sample(&scratch, |_| {});
    scratch.expect(0, &["run", "game", "--wav", "a.wav"]);
    let piped = (scratch.toehold(&["run", "game", "--wav", "/dev/stdout"])).output();
    assert!(piped.unwrap().stdout == scratch.read("a.wav"));
}
