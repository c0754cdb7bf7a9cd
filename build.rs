//! Deflates and lists the files of the engine, the built-in game and the starters, for the library to embed.

use std::fmt::Write;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::DeflateEncoder;

fn main() -> io::Result<()> {
    embed("engine", "src/engine/sm83")?;
    embed("built-in", "content/built-in")?;
    embed("platformer", "content/starters/platformer")?;
    embed("top-down", "content/starters/top-down")?;
    embed("world", "content/starters/world")
}

/// Writes `TABLE_NAME.rs`, which lists the files of `folder`.
fn embed(table_name: &str, folder: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    list(Path::new(folder), "", &mut names)?;
    names.sort();

    let mut table = String::from("&[\n");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (index, name) in names.iter().enumerate() {
        let path = Path::new(folder).join(name);
        let bytes = match table_name {
            "engine" => without_comments(&fs::read_to_string(path)?).into_bytes(),
            _ => fs::read(path)?,
        };
        let mut deflated = File::create(out.join(format!("{table_name}-{index}")))?;
        io::copy(
            &mut DeflateEncoder::new(&bytes[..], Compression::default()),
            &mut deflated,
        )?;
        let path = format!(r#"concat!(env!("OUT_DIR"), "/{table_name}-{index}")"#);
        writeln!(table, "    ({name:?}, include_bytes!({path})),").map_err(io::Error::other)?;
    }
    table.push(']');
    fs::write(out.join(format!("{table_name}.rs")), table)
}

/// Every line keeps its number. One with a string is left whole, as that may hold a semicolon.
fn without_comments(assembly: &str) -> String {
    let lines = assembly.lines().map(|line| match line.split_once(';') {
        Some((code, _)) if !code.contains('"') => code.trim_end(),
        _ => line,
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Adds the files under `folder` to `names`, with forward slashes and without hidden files.
fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{prefix}{name}/"), names)?;
        } else {
            names.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
