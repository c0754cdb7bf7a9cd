//! `toehold install`, and how it and `play` find RetroArch and the core.
//!
//! Each test gives the user settings of their own, since the system's name the system's folders.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::assert_names;
use crate::support::frontend::our_core;
use crate::support::picture::Picture;
use crate::support::scratch::{Scratch, expect_status};

pub const SETTINGS: &str = "libretro_directory = \"~/my cores\"\nlibretro_info_path = \"~/info\"\n";
const SETTINGS_FILE: &str = "home/.config/retroarch/retroarch.cfg";
const FILES: [&str; 2] = ["toehold_libretro.info", "toehold_libretro.so"];
const FLATPAK: &str = "org.libretro.RetroArch";

/// Checks that RetroArch finds the core by its name alone, and plays `game` with it.
pub fn assert_retroarch_plays_installed_core(scratch: &Scratch, game: Option<&Path>) {
    scratch.write(
        "no-screen.cfg",
        include_str!("../../retroarch/no-screen.cfg"),
    );
    let mut retroarch = scratch.command("retroarch");
    retroarch.args([
        "--appendconfig",
        "no-screen.cfg",
        "-L",
        "toehold_libretro.so",
    ]);
    retroarch.args(["--max-frames=120", "--max-frames-ss"]);
    retroarch
        .args(["--max-frames-ss-path", "shot.png"])
        .args(game);
    expect_status(0, &mut retroarch);
    (scratch.frame(game, "120")).assert_same(&Picture::read(&scratch.path("shot.png")));
}

/// Puts a stand-in program on a `PATH` of its own.
fn with_program(scratch: &Scratch, command: &mut Command, name: &str) {
    let echo = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/product/support/echo.sh");
    fs::create_dir_all(scratch.path("bin")).unwrap();
    symlink(echo, scratch.path("bin").join(name)).unwrap();
    command.env("PATH", scratch.path("bin"));
}

#[test]
fn both_files_go_into_the_folder_that_is_named() {
    let scratch = Scratch::new();
    let printed = scratch.expect(0, &["install", "--to", "new/folder"]);
    assert_names(&printed.out, &FILES);
    assert_eq!(scratch.list("new/folder"), FILES);
    assert!(scratch.read("new/folder/toehold_libretro.so") == fs::read(our_core()).unwrap());
    assert_eq!(scratch.list(""), ["new"]);

    scratch.write("file", "mine");
    let printed = scratch.expect(1, &["install", "--to", "file"]);
    assert_names(&printed.err, &["cannot write", "file"]);
    assert_eq!(scratch.read_text("file"), "mine");
}

#[test]
fn an_upgrade_replaces_our_two_files_and_no_others() {
    let scratch = Scratch::new();
    let theirs = [
        SETTINGS_FILE,
        "home/my cores/other_libretro.so",
        "home/info/core_info.cache",
    ];
    for name in theirs {
        scratch.write(name, SETTINGS);
    }
    let core = scratch.write("home/my cores/toehold_libretro.so", "older");
    scratch.expect(0, &["install"]);
    assert!(scratch.read(&core) == fs::read(our_core()).unwrap());
    assert_eq!(
        scratch.list("home/info"),
        ["core_info.cache", "core_info.refresh", FILES[0]]
    );
    assert_eq!(theirs.map(|name| scratch.read_text(name)), [SETTINGS; 3]);

    let file = core.metadata().unwrap().ino();
    scratch.expect(0, &["install"]);
    assert_eq!(core.metadata().unwrap().ino(), file, "it was written again");
}

#[test]
fn without_retroarch_nothing_is_written() {
    let scratch = Scratch::new();
    let mut install = scratch.toehold(&["install"]);
    let printed = expect_status(1, install.env("TOEHOLD_RETROARCH", "./missing"));
    assert_names(&printed.err, &["cannot find RetroArch", "--to"]);
    assert_eq!(scratch.list(""), [""; 0]);
}

#[test]
fn the_flatpak_gets_the_core_and_the_user_hears_of_its_sealed_info_folder() {
    let scratch = Scratch::new();
    let base = format!("home/.var/app/{FLATPAK}/config/retroarch");
    let settings = "libretro_info_path = \"/app/share/libretro/info\"";
    scratch.write(format!("{base}/retroarch.cfg"), settings);
    let mut install = scratch.toehold(&["install"]);
    let printed = expect_status(0, install.env("TOEHOLD_RETROARCH", FLATPAK));
    assert_names(&printed.err, &["warning", "save states", "Core Info"]);
    assert_eq!(scratch.list(&format!("{base}/cores")), FILES[1..]);
}

#[test]
fn play_shows_the_flatpak_its_own_folder_and_the_games() {
    let scratch = Scratch::new();
    let app = format!("home/.local/share/flatpak/app/{FLATPAK}/current/active");
    scratch.write(format!("{app}/metadata"), "");
    scratch.write("a:b/probe.gb", crate::support::probe_rom());
    let mut play = scratch.toehold(&["play", "a:b/probe.gb"]);
    with_program(&scratch, &mut play, "flatpak");
    let printed = expect_status(0, play.env("DISPLAY", "unused"));
    let grants = ["/share/toehold:rw ", r"/a\:b:ro "];
    assert_names(&printed.out, &grants);
    assert_names(&printed.out, &[&format!("/toehold {FLATPAK} --config ")]);
}

#[test]
fn a_command_with_no_core_beside_it_builds_one_once() {
    let scratch = Scratch::new();
    fs::hard_link(env!("CARGO_BIN_EXE_toehold"), scratch.path("toehold")).unwrap();
    let install = |status| {
        let mut command = scratch.command(scratch.path("toehold"));
        command.env("PATH", scratch.path("bin"));
        expect_status(status, command.args(["install", "--to", "cores"])).err
    };
    let cargo = |body: &str| {
        let file = scratch.write("bin/cargo", format!("#!/bin/sh\n{body}"));
        fs::set_permissions(file, Permissions::from_mode(0o755)).unwrap();
    };
    let built = "home/.local/share/toehold/built";

    assert_names(&install(1), &["cargo does not start", "TOEHOLD_CORE"]);
    cargo("echo no linker >&2; exit 101");
    assert_names(&install(1), &["no linker", "cargo failed"]);
    assert_eq!(scratch.list(built), [""; 0]);

    cargo(
        r#"for folder; do :; done
        test -f Cargo.toml && echo fresh >"$folder/libtoehold_libretro.so"
        echo "{\"filenames\":[\"$folder/libtoehold_libretro.so\"]}""#,
    );
    assert_names(&install(0), &["Building the core"]);
    assert_eq!(scratch.read_text("cores/toehold_libretro.so"), "fresh\n");
    assert_eq!(scratch.list(built).len(), 1);
    cargo("exit 1");
    assert_eq!(install(0), "");
}

#[test]
#[ignore = "needs RetroArch"]
fn retroarch_finds_the_installed_core() {
    let scratch = Scratch::new();
    scratch.write(SETTINGS_FILE, SETTINGS);
    scratch.expect(0, &["install"]);
    assert_retroarch_plays_installed_core(&scratch, None);
}
