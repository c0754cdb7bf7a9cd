//! The files of a battery save and of its backups, which are written in the background.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use crate::libretro::storage::Writer;

#[derive(Debug, thiserror::Error)]
pub(in crate::libretro) enum Error {
    #[error("cannot read the battery save {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write the battery save {0}")]
    Write(io::Error),
}

/// The files are written in this order, so a state's save replaces none that is not yet backed up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    /// Each save that was replaced after a state is kept for good. It is named by its CRC-32, so
    /// two instances of the core write one file.
    BeforeState(u32),
    Current,
    Previous,
}

pub(super) struct Files {
    folder: PathBuf,
    /// When the frontend keeps the save itself, only the backups are written.
    keeps_current: bool,
    /// These files stay here until they are known to be on disk.
    pending: BTreeMap<Name, Vec<u8>>,
    /// This is set when `pending` has changed since the last write began.
    is_write_due: bool,
    writer: Option<Writer>,
}

impl Files {
    pub(super) fn new(folder: PathBuf, keeps_current: bool) -> Self {
        Self {
            folder,
            keeps_current,
            pending: BTreeMap::new(),
            is_write_due: false,
            writer: None,
        }
    }

    fn path(&self, name: Name) -> PathBuf {
        match name {
            Name::BeforeState(crc) => self.folder.join(format!("before-state-{crc:08x}.srm")),
            Name::Current => self.folder.with_extension("srm"),
            Name::Previous => self.folder.join("previous.srm"),
        }
    }

    /// Reads up to `limit` bytes of the save. A missing or empty file holds none.
    pub(super) fn read(&self, limit: usize) -> Result<Option<Vec<u8>>, Error> {
        if !self.keeps_current {
            return Ok(None);
        }
        let (path, mut bytes) = (self.path(Name::Current), Vec::new());
        match File::open(&path).and_then(|file| file.take(limit as u64).read_to_end(&mut bytes)) {
            Ok(length) => Ok((length > 0).then_some(bytes)),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::Read { path, cause }),
        }
    }

    pub(super) fn set_current(&mut self, save: &[u8]) {
        if self.keeps_current {
            self.queue(Name::Current, save);
        }
    }

    /// Keeps a save that is about to be replaced. `is_after_state` is set when the new one does not
    /// follow from it, because a state has been loaded.
    pub(super) fn back_up(&mut self, save: &[u8], is_after_state: bool) {
        if is_after_state {
            self.queue(Name::BeforeState(crc32fast::hash(save)), save);
        }
        self.queue(Name::Previous, save);
    }

    fn queue(&mut self, name: Name, bytes: &[u8]) {
        self.pending.insert(name, bytes.to_vec());
        self.is_write_due = true;
    }

    /// Ends a write that is done, and starts one that is due. A write that fails is tried again at
    /// the next change, and by [`Self::close`].
    pub(super) fn poll(&mut self) -> Result<(), Error> {
        if (self.writer.as_ref()).is_some_and(|writer| !writer.is_finished()) {
            return Ok(());
        }
        let written = self.finish_write();
        if self.is_write_due {
            self.start_write();
        }
        written
    }

    pub(super) fn close(mut self) -> Result<(), Error> {
        _ = self.finish_write();
        if !self.pending.is_empty() {
            self.start_write();
        }
        self.finish_write()
    }

    fn start_write(&mut self) {
        let files = (self.pending.iter()).map(|(&name, bytes)| (self.path(name), bytes.clone()));
        (self.writer, self.is_write_due) = (Some(Writer::start(files.collect())), false);
    }

    fn finish_write(&mut self) -> Result<(), Error> {
        if let Some(writer) = self.writer.take() {
            writer.wait().map_err(Error::Write)?;
            if !self.is_write_due {
                self.pending.clear();
            }
        }
        Ok(())
    }
}
