//! A damaged or oversized file gives a picture or an error, in little time and memory.

use std::time::{Duration, Instant};

use allocation_counter::measure;

use super::*;
use crate::project::capped::capped;

/// Makes a file with every kind of chunk, layer and cel.
fn medley(depth: u16) -> Vec<u8> {
    let samples = |count: usize| match depth {
        8 => Vec::from_iter((0..count).map(|at| (at % 3) as u8)),
        16 => [0xaa, 255].repeat(count),
        _ => GREY.repeat(count),
    };
    let member = Layer {
        depth: 1,
        blend_mode: 4,
        ..Layer::named("shade")
    };
    let file = File {
        depth,
        flags: 3,
        ..File::new([8, 8], &[100, 150, 0])
    }
    .with(0, Chunk(4, vec![vec![1, 0, 0, 1, 9, 9, 9]]))
    .with(0, palette(&[CLEAR, BLACK, GREY]))
    .with(0, tileset(2, [2, 3], &samples(12)))
    .with(0, Layer::named("ink"))
    .with(0, Layer::group("more"))
    .with(0, member)
    .with(0, Layer::tilemap("wall"))
    .with(0, tag("walk", [0, 2], 2, 0))
    .with(0, tag("die", [1, 2], 1, 2))
    .with(0, slice("hitbox", &[[0, 1, 1, 6, 6], [2, 0, 0, 0, 0]]))
    .with(0, Cel::of(0, [8, 7], &samples(56)))
    .with(0, Cel::raw(2, [2, 2], &samples(4)))
    .with(0, Cel::tiles(3, &[1, 0, 1 | SWAP | FLIP_Y]))
    .with(1, Cel::linked(0, 0))
    .with(
        2,
        Cel {
            z_index: -2,
            ..Cel::linked(3, 0)
        },
    );
    file.bytes()
}

fn mutate(dice: &mut fastrand::Rng, bytes: &mut Vec<u8>) {
    const NUMBERS: [u32; 10] = [0, 1, 2, 3, 255, 256, 0x7fff, 0xffff, 0x8000_0000, u32::MAX];
    let at = dice.u32(..bytes.len() as u32) as usize;
    match dice.u32(..12) {
        0 => bytes.truncate(at + 1),
        1 => bytes.insert(at, dice.u8(..)),
        2..=5 => bytes[at] ^= 1 << dice.u32(..8),
        kind => {
            let number = NUMBERS[dice.u32(..10) as usize].to_le_bytes();
            let field = bytes[at..].iter_mut().take(1 << (kind % 3));
            field.zip(number).for_each(|(byte, new)| *byte = new);
        }
    }
}

#[test]
fn mutated_files_never_panic_or_hang() {
    capped(read_mutated_files);
}

fn read_mutated_files() {
    const ROUNDS: usize = 30_000;
    let (mut dice, originals) = (fastrand::Rng::with_seed(7), [8, 16, 32].map(medley));
    assert!(originals.iter().all(|bytes| read(bytes).is_ok()));
    let (mut accepted, mut slowest) = (0, Duration::ZERO);
    for round in 0..ROUNDS {
        let mut bytes = originals[round % 3].clone();
        for _ in 0..=dice.u32(..3) {
            mutate(&mut dice, &mut bytes);
        }
        let began = Instant::now();
        match read(&bytes) {
            Ok(picture) => {
                assert_eq!(
                    picture.pixel_count(),
                    (picture.width * picture.height) as usize
                );
                accepted += 1;
                if round % 10 == 0 {
                    let game = Game::new("hero.sprite = 'a.ase'").with("a.ase", bytes);
                    assert!(game.load().err().is_none_or(|errors| errors.has_errors()));
                }
            }
            Err(error) => assert!(&*error.place.file == "a.aseprite" && error.help.is_some()),
        }
        slowest = slowest.max(began.elapsed());
    }
    println!("{accepted} of {ROUNDS} were read; the slowest took {slowest:?}");
    assert!((ROUNDS / 10..ROUNDS * 9 / 10).contains(&accepted));
    assert!(slowest < Duration::from_secs(20));
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    let bytes = medley(32);
    assert!((0..bytes.len()).all(|length| read(&bytes[..length]).is_err()));
    assert_holds(
        read(&bytes[..bytes.len() - 1]).unwrap_err(),
        &["frame 3", "cut short"],
    );
    assert_holds(read(b"GIF89a").unwrap_err(), &["not an Aseprite file"]);
}

#[test]
fn a_file_past_a_limit_is_refused_before_its_pixels_take_memory() {
    let ink = Layer::named("ink");
    let one = || File::new([8, 8], &[100]);
    let many = |count, chunk: Chunk| (0..count).fold(one(), |file, _| file.with(0, chunk.clone()));
    let nested = (0..34).fold(one(), |file, depth| {
        file.with(
            0,
            Layer {
                depth,
                ..Layer::group("box")
            },
        )
    });
    let large = File::new([8, 8], &[100; 5])
        .with(0, ink)
        .with(0, Cel::of(0, [4096; 2], &[]));
    let linked = (1..5).fold(large, |file, frame| file.with(frame, Cel::linked(0, 0)));
    let tiled = |tiles| {
        one()
            .with(0, tiles)
            .with(0, Layer::tilemap("wall"))
            .with(0, Cel::tiles(0, &[0; 2]))
    };
    let swollen = Cel::of(0, [8, 8], &vec![0; 8 << 20]);
    for (file, words) in [
        (File::new([65535; 2], &[100]), "65535x65535, and the limit"),
        (File::new([4096; 2], &[100; 2]), "2 frames of 4096x4096"),
        (
            File::new([8, 8], &[100; 257]),
            "frames than the limit of 256",
        ),
        (many(1025, ink.into()), "layers than the limit of 1024"),
        (
            many(256, tag("a", [0, 0], 0, 0)),
            "tags than the limit of 255",
        ),
        (many(4097, slice("a", &[])), "slices than the limit of 4096"),
        (
            one().tag(&"a".repeat(1025), [0, 0]),
            "in a name than the limit of 1024",
        ),
        (nested, "layer `box`: the file has more groups"),
        (
            one().with(0, ink).with(0, Cel::of(0, [65535; 2], &[])),
            "frame 1, layer `ink`: the cel has 4294836225 pixels",
        ),
        (linked, "frame 5, layer `ink`: with this cel"),
        (
            tiled(tileset(u32::MAX, [65535; 2], &[])),
            "tileset `bricks`: the tileset has",
        ),
        (
            tiled(tileset(1, [4096; 2], &[])),
            "the cel has 33554432 pixels",
        ),
        (one().with(0, ink).with(0, swollen), "too many pixels"),
    ] {
        let bytes = file.bytes();
        let used = measure(|| assert_holds(read(&bytes).map(drop).unwrap_err(), &[words]));
        assert!(used.bytes_max < 1 << 20, "{words}: {used:?}");
    }
    let crowded = decode("a.ase", &one().bytes(), Frames::All, 63);
    assert_holds(crowded.unwrap_err(), &["the project's pictures"]);
}
