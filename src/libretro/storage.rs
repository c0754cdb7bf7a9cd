//! The core's own files in the frontend's save folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::SystemTime;

use crate::play::{checksum, fold};

/// The path, without an extension, under which the game with this `id` keeps its files.
pub(super) fn home(save_folder: &Path, id: &str) -> PathBuf {
    save_folder.join("toehold").join(fold(id))
}

/// Tells games apart in a state. As in a save record, letter case does not count.
pub(super) fn tag(id: &str) -> u32 {
    checksum(fold(id).as_bytes())
}

/// Writes a file so that a power cut leaves either the old one or the new.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Run-ahead loads the core twice in one process, so the process alone does not name a writer.
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let draft = path.with_extension(format!("{}-{}.part", process::id(), time.as_nanos()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    // This makes the new name last, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
