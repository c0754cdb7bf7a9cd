//! What sound costs, at worst.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;
use crate::engine::tests::world::folder;
use crate::inspect::Profile;
use crate::play::Script;
use crate::project::sound::EFFECTS;

pub(super) const BUDGET: u64 = 600;
/// The call of `RunSound`, and the return from the interrupt, which the profiler counts as sound.
const AROUND: u64 = 6 + 4 * 3 + 4;

/// The M-cycles of one call.
fn cycles(bench: &mut Bench, routine: &str, a: u32) -> u64 {
    let before = bench.machine.cycles();
    let registers = Registers {
        a: a as u8,
        ..bench.machine.registers()
    };
    bench.call(routine, registers, |_| {});
    bench.machine.cycles() - before
}

pub(super) fn frame_cycles(bench: &mut Bench) -> u64 {
    AROUND + cycles(bench, "RunSound", 0)
}

/// The player has no loop, so its cost depends only on the branches that it takes. These tunes
/// take the long side of each at once: every channel, the mix and the wave change, as a run and
/// the order end. Effects start, step and end around them in every way.
#[test]
fn no_frame_of_sound_takes_more_than_the_budget() {
    let all = |notes: &str| {
        ["pulse1", "pulse2", "wave", "noise"]
            .map(|name| format!("{name}: $ {notes}\n"))
            .concat()
    };
    let tunes = [all("c64"), all("@1 p1 c32 @2 p-1 d32"), all("c8")];
    let effects = [
        "pulse1: c64 noise: c64",
        "pulse1: c64 d64 e64 noise: @1 c64 d64 e64",
        "pulse1: c64 d64",
        "noise: @1 c64 d64",
    ];
    let keys = (EFFECTS.iter().enumerate()).map(|(index, effect)| {
        format!("{} = 'effect{}.mml'\n", effect.name, index % effects.len())
    });
    let mut world = room(&format!(
        "[music]\ntitle = 'tune0.mml'\nending = 'tune1.mml'\nlevel = 'tune2.mml'\ngame_over = 'song.uge'\n[sounds]\n{}",
        keys.collect::<String>()
    ));
    for (index, mml) in tunes.iter().enumerate() {
        world = world.file(&format!("tune{index}.mml"), format!("t224 {mml}"));
    }
    for (index, mml) in effects.iter().enumerate() {
        world = world.file(&format!("effect{index}.mml"), format!("t224 {mml}"));
    }
    let bench = &mut world.file("song.uge", songs::busiest().bytes()).play();
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[4; 32]);
    let bank = bench.machine.rom_bank();
    let mut worst = 0;
    for _ in 0..100_000 {
        let number = dice.next_u32();
        match dice.next_u32() % 40 {
            0 => _ = cycles(bench, "PlayMusic", number % 5),
            1 => _ = cycles(bench, "PauseMusic", 0),
            2..6 => _ = cycles(bench, "ResumeMusic", 0),
            6..20 => assert!(cycles(bench, "PlayEffect", 1 + number % EFFECTS.len() as u32) <= 20),
            _ => {}
        }
        worst = worst.max(frame_cycles(bench));
        assert_eq!(bench.machine.rom_bank(), bank);
    }
    assert!((550..=BUDGET).contains(&worst), "{worst}");
}

#[test]
fn the_crowd_does_not_lag_with_any_built_in_tune_and_effects() {
    let mut project = folder("tests/samples/crowd");
    project.sound.tunes = folder("content/built-in").sound.tunes;
    let mut bench = Bench::of(&project);
    let layout = crate::engine::Layout::find(bench.machine.rom()).unwrap();
    let mut profile = Profile::new(&layout);
    let script = Script::parse(
        "crowd.input",
        include_str!("../../../../tests/samples/crowd.input"),
    )
    .unwrap();
    for (frame, buttons) in script.buttons().take(3600).enumerate() {
        let tune = 1 + frame * project.sound.tunes.len() / 3600;
        bench.machine.poke(bench.address("hTune"), tune as u8);
        if frame % 7 == 0 {
            bench
                .machine
                .poke(bench.address("hEffect"), (1 + frame % EFFECTS.len()) as u8);
        }
        profile.step(&mut bench.machine, buttons);
    }
    let report = profile.to_string();
    let line = report
        .lines()
        .find(|line| line.starts_with("sound"))
        .unwrap();
    let worst: u64 = line.split_whitespace().nth(2).unwrap().parse().unwrap();
    assert!(
        profile.lagged.is_empty() && profile.awake.worst == 40,
        "{report}"
    );
    assert!((300..=BUDGET).contains(&worst), "{report}");
}
