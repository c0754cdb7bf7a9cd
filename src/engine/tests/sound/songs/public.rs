//! Holds songs against hUGEDriver, which is not part of this project.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::super::cost::{BUDGET, frame_cycles};
use super::super::register_log::{Writes, next_write, replay, tune_log};
use super::*;
use crate::engine::tests::world::used;
use crate::machine::Machine;
use crate::project::sound::EFFECTS;

/// Gives the writes of hUGEDriver's own player in each frame, until it comes to a row again.
fn reference_log(rom: &Path) -> Vec<Writes> {
    const INTERRUPTS: [u16; 2] = [0x49, 0x51];
    const TICK_ROW_AND_ORDER: [u16; 3] = [0xC01F, 0xC022, 0xC023];
    let mut machine = Machine::new(std::fs::read(rom).unwrap()).unwrap();
    let (mut log, mut time, mut rows) = (vec![vec![(0x24, 0x77), (0x25, 0xFF)]], 0, HashSet::new());
    loop {
        if INTERRUPTS.contains(&machine.registers().pc) {
            let [tick, row, order] = TICK_ROW_AND_ORDER.map(|at| machine.peek(at));
            if tick == 0 && !rows.insert((order, row)) {
                log.resize(1 + time / 17_556, Vec::new());
                return log;
            }
            log.resize(2 + time / 17_556, Vec::new());
            time += match machine.peek(0xFF07) & 4 {
                0 => 17_556,
                _ => 256 * (256 - usize::from(machine.peek(0xFF06))),
            };
        }
        if time > 0 {
            log.last_mut().unwrap().extend(next_write(&machine));
        }
        machine.step();
    }
}

/// Gives the most M-cycles that a frame takes, with an effect every 7 frames.
fn worst_frame(bench: &mut Bench, frames: usize) -> u64 {
    let frame = |frame: usize| {
        if frame.is_multiple_of(7) {
            bench
                .machine
                .poke(bench.address("hEffect"), (1 + frame % EFFECTS.len()) as u8);
        }
        frame_cycles(bench)
    };
    (0..frames).map(frame).max().unwrap()
}

/// The folder has each `.uge` beside a `.gb` of it in hUGEDriver's `player.asm`. The test writes its
/// own medley there, to be built likewise.
#[test]
#[ignore = "needs songs and their ROMs in $TOEHOLD_SONGS"]
fn by_hand_songs_sound_as_in_their_driver() {
    let folder = PathBuf::from(std::env::var("TOEHOLD_SONGS").unwrap());
    std::fs::write(folder.join("medley.uge"), medley().bytes()).unwrap();
    let mut roms = Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    roms.retain(|path| path.extension().is_some_and(|it| it == "gb"));
    roms.sort();
    let mut unexplained = Vec::new();
    for rom in &roms {
        let world = with_file(std::fs::read(rom.with_extension("uge")).unwrap(), "");
        let (build, name) = (world.build().unwrap(), rom.file_stem().unwrap().display());
        let theirs = replay(&reference_log(rom));
        let (bench, frames) = (&mut world.play(), theirs.len());
        let ours = replay(&tune_log(bench, frames));
        let differing = Vec::from_iter((0..frames).filter(|&at| ours[at].0 != theirs[at].0));
        let (bytes, worst) = (used(&build, "bytes in a tune"), worst_frame(bench, frames));
        println!(
            "{name}: {frames} frames, {} differ; {bytes} bytes, {worst} M-cycles",
            differing.len()
        );
        build
            .warnings
            .iter()
            .for_each(|it| println!("    {}", it.message));
        if let Some(&at) = differing.first() {
            println!(
                "    frame {at}: {:?}\n    and theirs: {:?}",
                ours[at].0, theirs[at].0
            );
            unexplained.extend(build.warnings.is_empty().then(|| name.to_string()));
        }
        assert!(bytes <= 48 << 10 && worst <= BUDGET);
    }
    assert!(
        !roms.is_empty() && unexplained.is_empty(),
        "{unexplained:?}"
    );
}
