//! The core's own files in the frontend's save folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use atomicwrites::{AllowOverwrite, AtomicFile};

use crate::project::fold;

/// Returns the folder in which the game with this `id` keeps its files.
pub(super) fn game_folder(save_folder: &Path, id: &str) -> PathBuf {
    save_folder.join("toehold").join(fold(id))
}

/// Files that are being written on a thread of their own, so that a slow card need not hold up a
/// frame.
///
/// No file may be written on a thread of the frontend's. Naming a temporary file registers a
/// thread-local destructor, which would crash when that thread ends after the core is unloaded.
pub(super) struct Writer(io::Result<JoinHandle<io::Result<()>>>);

impl Writer {
    /// Starts to replace these files in turn, up to the first failure, whose error names its file.
    pub(super) fn start(files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        let write = |(path, bytes): &(PathBuf, Vec<u8>)| {
            let name_file = |cause| io::Error::other(format!("{}: {cause}", path.display()));
            replace(path, bytes).map_err(name_file)
        };
        Self(thread::Builder::new().spawn(move || files.iter().try_for_each(write)))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.0.as_ref().map_or(true, JoinHandle::is_finished)
    }

    pub(super) fn wait(self) -> io::Result<()> {
        let panicked = |_| Err(io::Error::other("internal error"));
        self.0?.join().unwrap_or_else(panicked)
    }
}

/// Writes a file so that a power cut leaves either the old one or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(AtomicFile::new(path, AllowOverwrite).write(|file| file.write_all(bytes))?)
}
