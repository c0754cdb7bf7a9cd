//! Builds the same files with RGBDS, for the tests that compare the two.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::Files;

/// The ROM that `rgbasm` and `rgblink` in the folder `$TOEHOLD_RGBDS` make of `entry`, padded as
/// ours is. Panics with their messages if they refuse it.
pub(crate) fn build(entry: &str, files: &Files) -> Vec<u8> {
    try_build(entry, files).unwrap_or_else(|messages| panic!("RGBDS refused it:\n{messages}"))
}

pub(super) fn try_build(entry: &str, files: &Files) -> Result<Vec<u8>, String> {
    let tools = std::env::var_os("TOEHOLD_RGBDS")
        .and_then(|folder| fs::canonicalize(folder).ok())
        .expect("TOEHOLD_RGBDS must name the folder that holds rgbasm and rgblink");
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    run(&tools.join("rgbasm"), &["-o", "out.o", entry], folder)?;
    let arguments = ["-w", "-p", "0xFF", "-o", "out.gb", "out.o"];
    run(&tools.join("rgblink"), &arguments, folder)?;
    let mut rom = fs::read(folder.join("out.gb")).unwrap();
    rom.resize(rom.len().next_power_of_two().max(0x8000), 0xFF);
    Ok(rom)
}

fn run(program: &Path, arguments: &[&str], folder: &Path) -> Result<(), String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap_or_else(|error| panic!("cannot run {}: {error}", program.display()));
    if output.status.success() {
        return Ok(());
    }
    Err(String::from_utf8_lossy(&output.stderr).into_owned())
}
