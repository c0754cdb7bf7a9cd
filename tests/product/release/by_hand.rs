//! Each way to get Toehold ends with a new project in real RetroArch. These take minutes each.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use super::{Cpu, RELEASE, ROOT, arm, unpack, unpack_linux};
use crate::install::{SETTINGS, assert_retroarch_plays_installed_core};
use crate::support::assert_names;
use crate::support::picture::Picture;
use crate::support::scratch::{Printed, Scratch, expect_status};

/// Has `toehold` make a project and its web page, play it, and install the core. Gives what each of the last two
/// printed.
fn assert_a_new_project_plays(toehold: &Path) -> [Printed; 2] {
    let scratch = Scratch::new();
    let run = |arguments: &[&str]| {
        let mut command = scratch.command(toehold);
        for (name, folder) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            let usual = env::home_dir().unwrap().join(folder);
            command.env(name, env::var_os(name).unwrap_or(usual.into()));
        }
        expect_status(0, command.args(arguments))
    };
    run(&["new", "mine"]);
    run(&["run", "mine", "--frames", "120", "--png", "run.png"]);
    run(&["web", "mine"]);
    assert!(scratch.read("mine.zip").starts_with(b"PK"));
    let played = run(&["play", "mine"]);
    let screenshot = Picture::read(Path::new(played.out.lines().last().unwrap()));
    Picture::read(&scratch.path("run.png")).assert_same(&screenshot);

    scratch.write("home/.config/retroarch/retroarch.cfg", SETTINGS);
    let installed = run(&["install"]);
    assert_retroarch_plays_installed_core(&scratch, Some(Path::new("mine/game.toml")));
    [played, installed]
}

/// Runs `cargo install` in `folder`, which is outside the checkout, and uses what it installs.
fn assert_cargo_installs(folder: &Path, source: &[&str]) {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(folder).args(["install", "--root", "."]);
    expect_status(0, cargo.args(source));
    let [first, second] = assert_a_new_project_plays(&folder.join("bin/toehold"));
    assert!(first.err.contains("Building the core") && second.err.is_empty());
}

#[test]
#[ignore = "builds the last commit twice, and needs RetroArch"]
fn cargo_install_from_git() {
    let folder = TempDir::new().unwrap();
    let mut git = Command::new("git");
    git.args(["clone", "--bare", ROOT])
        .arg(folder.path().join("toehold.git"));
    expect_status(0, &mut git);
    let url = format!("file://{}/toehold.git", folder.path().display());
    assert_cargo_installs(folder.path(), &["--locked", "--git", &url]);
}

#[test]
#[ignore = "builds the crate twice, and needs RetroArch"]
fn cargo_install_from_the_packaged_crate() {
    let folder = TempDir::new().unwrap();
    let mut cargo = Command::new("cargo");
    cargo.args(["package", "--no-verify", "--allow-dirty", "--target-dir"]);
    expect_status(0, cargo.arg(folder.path()).current_dir(ROOT));
    let mut tar = Command::new("tar");
    tar.args(["-xf", &format!("package/{RELEASE}.crate")]);
    expect_status(0, tar.current_dir(&folder));
    assert_cargo_installs(folder.path(), &["--path", RELEASE]);
}

#[test]
#[ignore = "needs all the archives, Zig and RetroArch"]
fn the_linux_desktop_archive() {
    arm::compare(Cpu::X86_64);
    let scratch = Scratch::new();
    let toehold = unpack_linux(&scratch, Cpu::X86_64).join("toehold");
    arm::assert_needs_only_old_glibc(&toehold);
    for printed in assert_a_new_project_plays(&toehold) {
        assert_eq!(printed.err, "");
    }
}

#[test]
#[ignore = "needs all the archives"]
fn the_windows_archive_has_the_exports_and_needs_only_windows() {
    let scratch = Scratch::new();
    unpack(&scratch, "windows-x86_64.zip", ".");
    let folder = scratch.path(format!("{RELEASE}-windows-x86_64"));
    assert_eq!(
        fs::read(folder.join("Toehold.gb")).unwrap(),
        fs::read(scratch.build(&crate::support::content())).unwrap()
    );
    for (file, exports) in [("toehold_libretro.dll", 25), ("toehold.exe", 0)] {
        let mut objdump = Command::new("objdump");
        let listing = expect_status(0, objdump.arg("-p").arg(folder.join(file))).out;
        let names = (listing.split_whitespace()).filter(|word| word.starts_with("retro_"));
        assert!(BTreeSet::from_iter(names).len() >= exports, "{listing}");
        let libraries = Vec::from_iter(listing.split("DLL Name: ").skip(1));
        // MinGW's own libraries, which Windows lacks, all start with `lib`.
        assert!(!libraries.is_empty() && !libraries.iter().any(|name| name.starts_with("lib")));
    }
}

#[test]
#[ignore = "needs all the archives, and llvm-objdump"]
fn the_macos_archive_has_the_exports_is_signed_and_needs_only_macos() {
    let scratch = Scratch::new();
    unpack(&scratch, "macos-arm64.tar.gz", ".");
    let folder = scratch.path(format!("{RELEASE}-macos-arm64"));
    assert!(folder.join("BUILT-BUT-NOT-RUN.txt").exists());
    for (file, exports) in [("toehold_libretro.dylib", 25), ("toehold", 0)] {
        let list = |what| {
            let mut objdump = Command::new("llvm-objdump");
            expect_status(0, objdump.args(["--macho", what]).arg(folder.join(file))).out
        };
        assert!(list("--exports-trie").matches(" _retro_").count() >= exports);
        // Apple silicon runs no code that lacks a signature.
        let headers = list("--private-headers");
        assert_names(&headers, &["ARM64", "LC_CODE_SIGNATURE"]);
        let libraries = Vec::from_iter(headers.split("LC_LOAD_DYLIB").skip(1));
        let is_of_macos = |command: &&str| {
            command
                .split(" name ")
                .nth(1)
                .unwrap()
                .starts_with("/usr/lib/")
        };
        assert!(
            !libraries.is_empty() && libraries.iter().all(is_of_macos),
            "{headers}"
        );
    }
}
