//! Measures how soon the core shows its first frame, and whether its memory grows. It needs Linux
//! with glibc.

#[path = "../tests/product/support"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support {
    pub mod environment;
    pub mod frontend;
    pub mod input;
    pub mod picture;
}

use std::path::Path;
use std::time::Instant;

use support::frontend::{Core, Host, our_core};
use support::input::buttons;

const FRAMES: usize = 1_000_000;
const ROUNDS: usize = 1000;
const INPUT: &str = include_str!("input/default.input");

fn start() -> Core {
    let mut host = Host::default();
    host.only_counts = true;
    Core::start(&our_core(), host)
}

/// A figure of this process's memory, in KiB.
fn memory(field: &str) -> i64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    let digits = value
        .unwrap()
        .trim_matches(|letter: char| !letter.is_ascii_digit());
    digits.parse().unwrap()
}

/// The bytes that are allocated and not freed. Unlike resident memory, this shows the least leak.
#[expect(unsafe_code, reason = "only the C library sees the core's allocations")]
fn allocated() -> usize {
    #[repr(C)]
    struct Totals([usize; 10]);
    unsafe extern "C" {
        safe fn mallinfo2() -> Totals;
    }
    let Totals([_, _, _, _, mapped, _, _, in_use, ..]) = mallinfo2();
    mapped + in_use
}

/// Does `work` a number of times, and prints the memory in use after each fifth of them.
fn print_growth(what: &str, times: usize, mut work: impl FnMut(usize)) {
    let marks = [0, 1, 2, 3, 4].map(|fifth| {
        (fifth * times / 5..(fifth + 1) * times / 5).for_each(&mut work);
        (memory("VmRSS"), allocated())
    });
    println!("{times} {what}, after each fifth:");
    println!("  resident: {:?} KiB", marks.map(|(resident, _)| resident));
    println!("  allocated: {:?} bytes", marks.map(|(_, bytes)| bytes));
}

fn first_frame() -> (Core, f64) {
    let began = Instant::now();
    let core = start();
    assert!(core.load_nothing());
    core.step(0);
    (core, began.elapsed().as_secs_f64())
}

fn main() {
    let before = memory("VmRSS");
    let (mut core, time) = first_frame();
    let peak = memory("VmHWM") - before;
    println!("The built-in game's first frame: {time:.3} s from dlopen, with a peak of {peak} KiB");

    let (input, mut state) = (buttons(INPUT), core.save_state());
    print_growth("frames, each saved as rewind does", FRAMES, |frame| {
        core.step(input[frame % input.len()]);
        assert!(core.serialize(&mut state));
    });

    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/crowd/game.toml");
    print_growth("rounds of load, play and unload", ROUNDS, |round| {
        core.call("retro_unload_game");
        core.call("retro_deinit");
        core.call("retro_init");
        assert!(match round % 10 {
            0 => core.load_nothing(),
            _ => core.load_file(&project),
        });
        core.play(&input[..40]);
        assert!(core.load_state(&core.save_state()));
    });

    let best = (0..10).map(|_| first_frame().1).fold(time, f64::min);
    println!("The first frame, at the best of 11 tries: {best:.3} s");
}
