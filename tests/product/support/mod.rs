//! What the tests share.

pub mod environment;
pub mod frontend;
pub mod input;
pub mod picture;
pub mod scratch;

use std::env;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use frontend::{Core, Host};
use picture::Picture;
use scratch::Scratch;

/// Runs and jumps to the right, turns, and ends in mid-air, where every frame differs from the
/// last.
pub const WALK: &str =
    "40\n50 right\n20 right+a\n40 right\n6 right+a\n30 right\n25 left\n30\n9 right+a\n";

/// Plays the built-in game from its title to its ending.
pub const PLAYTHROUGH: &str = include_str!("../../../content/built-in/tests/playthrough.input");

/// Starts the built-in game from its title, and plays [`WALK`] in its first level.
pub fn start_and_walk() -> String {
    format!("90\n4 start\n60\n{WALK}")
}

/// Our core, waiting for content.
pub fn start(host: Host) -> Core {
    Core::start(&frontend::our_core(), host)
}

/// Our core, with the probe in it.
pub fn probe(host: Host) -> Core {
    let mut core = start(host);
    assert!(core.load(None, Some(&probe_rom())));
    core
}

/// A frontend whose save folder is `saves/`.
pub fn saving_in(scratch: &Scratch) -> Host {
    let mut host = Host::default();
    host.folder = frontend::c_path(&scratch.path("saves"));
    host
}

/// Plays with no button held until the core's other threads have brought something about.
#[track_caller]
pub fn play_until(core: &Core, mut is_done: impl FnMut(&Core) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        core.step(0);
        if is_done(core) {
            return;
        }
        assert!(Instant::now() < deadline, "{:?}", core.host().log);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The built-in game's project.
pub fn content() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("content/built-in")
}

/// Copies the smallest sample project in as `game/`, with a change to its game.toml.
pub fn copy_sample(scratch: &Scratch, change: impl FnOnce(&mut toml::Table)) -> PathBuf {
    scratch.copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/hero-only"),
        "game",
    );
    let mut manifest = scratch.read_text("game/game.toml").parse().unwrap();
    change(&mut manifest);
    scratch.write("game/game.toml", manifest.to_string())
}

/// The sample as `game/`, with a title, and an exit a few steps right that leads to level `two`.
pub fn saving_game(scratch: &Scratch, id: &str) -> PathBuf {
    let game = copy_sample(scratch, |manifest| {
        manifest.extend(toml::toml! {
            id = id
            levels = ["levels/one.tmx", "levels/two.tmx"]
            screens.title = "art/title.png"
        });
    });
    Picture(vec![[255; 3]; 160 * 144]).write(&scratch.path("game/art/title.png"));
    let map = scratch.read_text("game/levels/one.tmx");
    scratch.write("game/levels/two.tmx", map.replace(",8,", ",2,"));
    let exit = r#"<object id="9" type="exit" x="60" y="304"><point/></object></objectgroup>"#;
    scratch.write("game/levels/one.tmx", map.replace("</objectgroup>", exit));
    game
}

/// A project among the shared samples, which only ignored tests may use.
pub fn shared_sample(name: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let sample = env::var_os("TOEHOLD_SHARED")
        .map_or_else(beside, PathBuf::from)
        .join("samples")
        .join(name);
    sample
        .canonicalize()
        .unwrap_or_else(|_| panic!("no {}; set TOEHOLD_SHARED", sample.display()))
}

/// A cartridge that owes nothing to the engine. It adds one to the first byte of battery RAM at
/// power-on, and then keeps copying the buttons to $C000 and to the palette, so that A and B set
/// the screen's shade.
pub fn probe_rom() -> Vec<u8> {
    probe_rom_with(&[])
}

/// The probe with some bytes of its header changed, and a checksum to match.
pub fn probe_rom_with(changes: &[(usize, u8)]) -> Vec<u8> {
    let read_row = |select| [0x3e, select, 0xe0, 0x00, 0xf0, 0x00, 0x2f, 0xe6, 0x0f];
    let program = [
        &[0x3e, 0x0a, 0xea, 0x00, 0x00][..], // open battery RAM
        &[0x21, 0x00, 0xa0, 0x34],           // ld hl, $a000; inc [hl]
        &read_row(0x20),                     // $159: the directions
        &[0xcb, 0x37, 0x47],                 // swap a; ld b, a
        &read_row(0x10),                     // the other buttons
        &[0xb0, 0xea, 0x00, 0xc0],           // or b; ld [$c000], a
        &[0xe0, 0x47, 0xc3, 0x59, 0x01],     // ldh [rBGP], a; jp $159
    ]
    .concat();
    let mut rom = vec![0; 0x8000];
    rom[0x100..0x103].copy_from_slice(&[0xc3, 0x50, 0x01]);
    rom[0x150..][..program.len()].copy_from_slice(&program);
    // MBC5 with 8 KiB of battery RAM.
    for &(address, value) in [(0x147, 0x1b), (0x149, 0x02)].iter().chain(changes) {
        rom[address] = value;
    }
    rom[0x14d] = rom[0x134..0x14d]
        .iter()
        .fold(0, |sum: u8, &byte| sum.wrapping_sub(byte).wrapping_sub(1));
    rom
}

#[track_caller]
pub fn assert_names(message: &str, words: &[&str]) {
    for word in words {
        assert!(message.contains(word), "`{word}` is not in: {message}");
    }
}
