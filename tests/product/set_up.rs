//! `retroarch/play.sh`, on a machine made of stand-ins that print how they were called.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Stdio;

use crate::support::assert_names;
use crate::support::scratch::{Printed, Scratch, expect_status};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Runs the script for a user who is not root, with only these programs installed.
fn run_script(programs: &[&str], arguments: &[&str], status: i32) -> Printed {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("bin")).unwrap();
    symlink("/usr/bin/dirname", scratch.path("bin/dirname")).unwrap();
    // A link straight to `echo` would not do where one program serves as all the core utilities.
    for name in programs.iter().chain(&["id"]) {
        symlink(
            Path::new(ROOT).join("tests/product/support/echo.sh"),
            scratch.path("bin").join(name),
        )
        .unwrap();
    }
    let mut script = scratch.command(Path::new(ROOT).join("retroarch/play.sh"));
    script
        .env("PATH", scratch.path("bin"))
        .env_remove("CARGO_HOME");
    expect_status(status, script.args(arguments).stdin(Stdio::null()))
}

#[test]
fn with_retroarch_present_it_only_builds_and_plays() {
    let printed = run_script(
        &["cargo", "cc", "retroarch", "sudo", "apt-get"],
        &["my game", "--level", "two"],
        0,
    );
    let build = format!("run --release --locked --manifest-path {ROOT}/Cargo.toml");
    assert_eq!(
        printed.out,
        format!("{build} -- play my game --level two\n")
    );
}

#[test]
fn the_flatpak_counts_as_retroarch() {
    let printed = run_script(&["cargo", "cc", "flatpak", "sudo", "apt-get"], &[], 0);
    assert!(printed.out.starts_with("run "), "{}", printed.out);
}

#[test]
fn missing_retroarch_is_installed_from_the_systems_packages() {
    for (manager, install) in [
        ("apt-get", "apt-get install -y retroarch\n"),
        ("pacman", "pacman -S --noconfirm retroarch\n"),
    ] {
        let printed = run_script(&["cargo", "cc", "sudo", manager], &[], 0);
        assert_names(&printed.out, &[install, "-- play\n"]);
    }
}

#[test]
fn what_it_cannot_install_is_named() {
    assert_names(
        &run_script(&["cc", "retroarch"], &[], 1).err,
        &["Rust is missing"],
    );
    assert_names(
        &run_script(&["cargo", "cc"], &[], 1).err,
        &["install retroarch"],
    );
}
