//! Snapshots of the hero-only sample as the hero moves through it.

use super::bench::{A, Bench, LEFT, NONE, RIGHT};
use super::frame_snapshot::{assert_frame, saved};
use super::world::folder;
use crate::machine::Frame;
use crate::pack::{self, Build};

fn sample() -> Build {
    pack::build(folder("tests/samples/hero-only")).unwrap()
}

/// Plays the tour, and gives the frames along it, each with its camera.
fn tour(mut bench: Bench) -> Vec<(&'static str, Frame, [i32; 2])> {
    let mut frames = Vec::new();
    let mut keep = |name, bench: &mut Bench| {
        frames.push((name, *bench.machine.frame(), bench.shown.camera.unwrap()))
    };
    keep("start", bench.hold(30, NONE));
    keep("wall", bench.hold(30, LEFT));
    keep("jump", bench.hold(70, RIGHT).hold(16, RIGHT | A));
    keep("scrolled_right", bench.hold(20, RIGHT | A).hold(20, NONE));
    keep(
        "scrolled_up",
        bench.hold(10, RIGHT).hold(36, RIGHT | A).hold(30, NONE),
    );
    keep("scrolled_down", bench.hold(26, LEFT).hold(40, NONE));
    keep("scrolled_left", bench.hold(50, LEFT).hold(30, NONE));
    frames
}

#[test]
fn the_tour_looks_as_it_did() {
    let tour = tour(Bench::start(sample()));
    for (name, frame, _) in &tour {
        assert_frame(name, frame);
    }
    let [.., start, right, up, down, left] = tour.iter().map(|stop| stop.2).collect::<Vec<_>>()[..]
    else {
        unreachable!()
    };
    assert!(right[0] > start[0] && up[1] < right[1] && down[1] > up[1] && left[0] < down[0]);
}

#[test]
fn a_wrong_solid_threshold_changes_the_snapshots() {
    for error in [-1, 1] {
        let mut build = sample();
        let header = build.symbols.get("LevelHeaders").unwrap();
        let header = crate::engine::rom_offset(header.bank, header.address);
        // With no other kinds of tile, these all stand for the first solid one.
        for name in ["FLOOR", "SLOPE", "SOLID"] {
            let offset = build
                .symbols
                .constant(&format!("LEVEL_FIRST_{name}"))
                .unwrap() as usize;
            let threshold = &mut build.rom[header + offset];
            *threshold = threshold.wrapping_add_signed(error);
        }
        let differs = |(name, frame, _): &(&str, Frame, _)| {
            saved(name).unwrap() != crate::play::Still::Shades(Box::new(*frame))
        };
        assert!(
            tour(Bench::start(build)).iter().any(differs),
            "off by {error}"
        );
    }
}
