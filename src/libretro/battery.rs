//! A project's battery save, kept under its `id` because frontends call them all `game.srm`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::storage::Writer;

/// The frames between two looks at save RAM.
const PERIOD: u32 = 30;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} the battery save {}: {cause}", path.display())]
pub(super) struct Error {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

pub(super) struct Battery {
    path: PathBuf,
    /// What the file holds, or will once `writer` is done; `None` while there is no file.
    stored: Option<Vec<u8>>,
    /// Whether the last write failed. It is tried again at the next change, and at the end.
    failed: bool,
    writer: Option<Writer>,
    frames: u32,
}

impl Battery {
    /// Copies the game's file into `ram`. If it has none, what the frontend put there stays.
    pub(super) fn open(folder: &Path, ram: &mut [u8]) -> Result<Self, Error> {
        let mut battery = Self {
            path: folder.with_extension("srm"),
            stored: None,
            failed: false,
            writer: None,
            frames: 0,
        };
        let mut bytes = Vec::new();
        let read = File::open(&battery.path)
            .and_then(|file| file.take(ram.len() as u64).read_to_end(&mut bytes));
        match read {
            Ok(0) => {}
            Ok(length) => {
                ram.fill(0xFF);
                ram[..length].copy_from_slice(&bytes);
                battery.stored = Some(ram.to_vec());
            }
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => return Err(battery.error("read", cause)),
        }
        Ok(battery)
    }

    /// Follows a frame, and starts a write if one is due.
    pub(super) fn tick(&mut self, ram: &[u8]) -> Result<(), Error> {
        self.frames = (self.frames + 1) % PERIOD;
        let is_writing = |writer: &Writer| !writer.is_finished();
        if self.frames != 0 || self.writer.as_ref().is_some_and(is_writing) {
            return Ok(());
        }
        self.await_writer()?;
        if self.differs(ram) {
            self.write(ram);
        }
        Ok(())
    }

    /// Writes what is not yet written.
    pub(super) fn close(mut self, ram: &[u8]) -> Result<(), Error> {
        _ = self.await_writer();
        if self.failed || self.differs(ram) {
            self.write(ram);
            self.await_writer()?;
        }
        Ok(())
    }

    fn write(&mut self, ram: &[u8]) {
        self.stored = Some(ram.to_vec());
        self.writer = Some(Writer::start(vec![(self.path.clone(), ram.to_vec())]));
    }

    /// Blank RAM is not worth a file.
    fn differs(&self, ram: &[u8]) -> bool {
        match &self.stored {
            Some(stored) => stored != ram,
            None => ram.iter().any(|&byte| byte != ram[0]),
        }
    }

    fn await_writer(&mut self) -> Result<(), Error> {
        let Some(writer) = self.writer.take() else {
            return Ok(());
        };
        let written = writer.wait();
        self.failed = written.is_err();
        written.map_err(|cause| self.error("write", cause))
    }

    fn error(&self, action: &'static str, cause: io::Error) -> Error {
        Error {
            action,
            path: self.path.clone(),
            cause,
        }
    }
}
