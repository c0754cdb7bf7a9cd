//! Finds the core that belongs to this executable. `cargo install` keeps no library, so after it
//! the core is built, once, from the source that cargo left.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use super::Error;
use super::system::System;
use crate::cli::output::{self, Output, cannot_write};
use crate::cli::{self, complain};
use crate::play;

const NAME: &str = "toehold_libretro";
const INFO: &str = include_str!("../../../retroarch/toehold_libretro.info");
const SOURCE: &str = env!("CARGO_MANIFEST_DIR");

/// The core's shared library, read into memory.
pub(in crate::cli) struct Library(Vec<u8>);

impl Library {
    pub(in crate::cli) fn find(system: &System) -> Result<Self, cli::Error> {
        let executable = output::resolve(&env::current_exe().unwrap_or_default());
        if let Some(file) = system.variable("TOEHOLD_CORE").or(beside(&executable)) {
            return Ok(Self(read(&file)?));
        }
        // Two commits may share a version, so the executable's checksum names its core.
        let checksum = crc32fast::hash(&read(&executable)?);
        let folder = system.own_folder()?.join("built");
        let kept = folder.join(format!("{checksum:08x}{}", consts::DLL_SUFFIX));
        if !kept.is_file() {
            if !Path::new(SOURCE).join("Cargo.toml").is_file() {
                let missing = executable.with_file_name(file_name());
                return Err(Error::NoCore(missing).into());
            }
            complain("Building the core, which `cargo install` leaves out. This happens once.");
            fs::create_dir_all(&folder).map_err(cannot_write(&folder))?;
            let scratch = tempfile::tempdir_in(&folder).map_err(cannot_write(&folder))?;
            Output::holding(&kept, &read(&build(scratch.path())?)?)?.finish()?;
        }
        Ok(Self(read(&kept)?))
    }

    /// Writes the core into `folder`, and gives its path.
    pub(in crate::cli) fn write_core(&self, folder: &Path) -> Result<PathBuf, cli::Error> {
        update(folder.join(file_name()), &self.0)
    }

    /// Writes the core's `.info` into `folder`, and gives its path.
    pub(in crate::cli) fn write_info(&self, folder: &Path) -> Result<PathBuf, cli::Error> {
        update(folder.join(format!("{NAME}.info")), INFO.as_bytes())
    }
}

/// RetroArch pairs a core with its `.info` by name, so this has no `lib` in front.
fn file_name() -> String {
    format!("{NAME}{}", consts::DLL_SUFFIX)
}

fn read(file: &Path) -> Result<Vec<u8>, play::Error> {
    fs::read(file).map_err(play::Error::reading(file))
}

/// Leaves a file that is already right alone: Windows cannot replace a core that is in use.
fn update(file: PathBuf, bytes: &[u8]) -> Result<PathBuf, cli::Error> {
    if !(file.is_file() && fs::read(&file).is_ok_and(|old| old == bytes)) {
        Output::holding(&file, bytes)?.finish()?;
    }
    Ok(file)
}

/// Finds the core of a release archive or of a checkout's build.
fn beside(executable: &Path) -> Option<PathBuf> {
    let folder = executable.parent()?;
    let cargo_name = format!("{}{}", consts::DLL_PREFIX, file_name());
    // Cargo always refreshes the copy in `deps`, and the one above it only for `cargo build`.
    [
        folder.join("deps").join(&cargo_name),
        folder.join(file_name()),
        folder.join(&cargo_name),
    ]
    .into_iter()
    .find(|core| core.is_file())
}

/// Has cargo build the core under `folder`, and gives its path.
fn build(folder: &Path) -> Result<PathBuf, Error> {
    /// A line of cargo's report. The user's cargo settings may move the output, so it is asked.
    #[derive(Deserialize)]
    struct Artifact {
        filenames: Vec<PathBuf>,
    }

    let report = Command::new("cargo")
        .current_dir(SOURCE)
        .args(["rustc", "--release", "--locked", "--lib"])
        .args([
            "--crate-type=cdylib",
            "--message-format=json-render-diagnostics",
        ])
        .arg("--target-dir")
        .arg(folder)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|cause| Error::Build(format!("cargo does not start: {cause}")))?;
    if !report.status.success() {
        return Err(Error::Build(format!("cargo failed ({})", report.status)));
    }
    let name = format!("{}{}", consts::DLL_PREFIX, file_name());
    (String::from_utf8_lossy(&report.stdout).lines())
        .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
        .flat_map(|artifact| artifact.filenames)
        .find(|file| file.ends_with(&name))
        .ok_or_else(|| Error::Build(format!("cargo made no {name}")))
}
