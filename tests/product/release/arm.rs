//! The ARM cores, under qemu-user.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::{Cpu, unpack_linux};
use crate::support::content;
use crate::support::frontend::our_core;
use crate::support::scratch::{Scratch, expect_status};

const COLUMNS: [&str; 3] = ["picture", "sound", "state"];

/// Compares the packaged core with the one that the other tests check. Gives the bytes of its file
/// and of its memory.
pub(super) fn compare(cpu: Cpu) -> (u64, u64) {
    let scratch = Scratch::new();
    let core = unpack_linux(&scratch, cpu).join("toehold_libretro.so");
    assert_needs_only_old_glibc(&core);

    let script = fs::read_to_string(content().join("tests/playthrough.input")).unwrap();
    let ours = Cpu::X86_64.replay(&our_core(), None, &script).out;
    let theirs = cpu.replay(&core, None, &script);
    assert_eq!(theirs.out.lines().count(), ours.lines().count());
    for (column, what) in COLUMNS.into_iter().enumerate() {
        let [ours, theirs] = [&ours, &theirs.out]
            .map(|lines| Vec::from_iter(lines.lines().map(|line| line.split(' ').nth(column))));
        let variety = HashSet::<_>::from_iter(&ours).len();
        assert!(variety > 100, "the {what} takes only {variety} values");
        let difference = (0..ours.len()).find(|&frame| ours[frame] != theirs[frame]);
        assert_eq!(difference, None, "the {what} differs in this frame");
    }

    let size = core.metadata().unwrap().len();
    let figures = theirs.err.lines().last().unwrap();
    println!("{cpu:?}: a file of {size} bytes; in memory, {figures}");
    (size, figures.split(' ').next().unwrap().parse().unwrap())
}

fn check(cpu: Cpu) {
    let (size, memory) = compare(cpu);
    assert!(size < 5_000_000, "the core has {size} bytes");
    assert!(
        (size / 2..16_000_000).contains(&memory),
        "it takes {memory} bytes"
    );
}

pub(super) fn assert_needs_only_old_glibc(file: &Path) {
    let mut readelf = Command::new("readelf");
    readelf
        .args(["--wide", "--dynamic", "--dyn-syms"])
        .arg(file);
    let listing = expect_status(0, readelf.env("LC_ALL", "C")).out;

    let libraries = [
        "libc.",
        "libm.",
        "libdl.",
        "libpthread.",
        "librt.",
        "ld-linux",
    ];
    for line in listing.lines().filter(|line| line.contains("(NEEDED)")) {
        let is_glibc = (libraries.iter()).any(|name| line.contains(&format!("[{name}")));
        assert!(is_glibc, "{line}");
    }
    // A weak symbol may be missing, unless it names a version.
    let imports: Vec<_> = (listing.lines())
        .filter(|line| line.contains(" UND ") && (line.contains("GLOBAL") || line.contains('@')))
        .collect();
    assert!(imports.len() > 20, "{listing}");
    for line in imports {
        let (_, version) = line.split_once("@GLIBC_").expect(line);
        let numbers = version.split(['.', ' ']).take(2);
        let version: Vec<u32> = numbers.map(|part| part.parse().expect(line)).collect();
        assert!(version[..] <= [2, 17][..], "{line}");
    }
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn the_aarch64_core_equals_this_one_within_the_limits() {
    check(Cpu::Aarch64);
}

#[test]
#[ignore = "needs the ARM archives, Zig and qemu-user"]
fn the_armv7_core_equals_this_one_within_the_limits() {
    check(Cpu::Armv7);
}
