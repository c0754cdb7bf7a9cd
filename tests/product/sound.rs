//! `toehold run --wav`.

use crate::support::copy_sample;
use crate::support::scratch::Scratch;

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
