//! Copies of the ROMs that save states name, so that a state outlives an edit or an upgrade.

use std::collections::VecDeque;
use std::fs::{self, DirEntry, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};

use super::rom::{Hash, Rom};
use super::storage::Writer;
use crate::play::ROM_LIMIT;

/// One game's copies may take this many bytes on disk.
const CAPACITY: u64 = 64 << 20;
/// This many ROMs are also cached in memory, which is all there is without a save folder.
const CACHED_ROMS: usize = 8;
const SUFFIX: &str = ".gb.gz";

#[derive(Debug, thiserror::Error)]
#[error("cannot keep a copy of the game, so its states may not load after it changes: {0}")]
pub(super) struct Error(io::Error);

/// One game's copies. When they outgrow the capacity, those that were used least recently go.
pub(super) struct RomStore {
    /// There is no folder if the frontend has none for saves.
    folder: Option<PathBuf>,
    capacity: u64,
    /// The cache holds the ROMs that states were saved of, with the newest last.
    cache: VecDeque<Arc<Rom>>,
    /// These ROMs of the cache could not be written.
    unwritten: Vec<Arc<Rom>>,
}

impl RomStore {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            capacity: CAPACITY,
            cache: VecDeque::new(),
            unwritten: Vec::new(),
        }
    }

    /// Keeps the ROM that a state is being saved of. Rewind saves a state in every frame, so only
    /// the first call for a ROM goes to the disk, and only that one can fail.
    pub(super) fn keep(&mut self, rom: &Arc<Rom>) -> Result<(), Error> {
        if self.cached(&rom.hash()).is_some() {
            return Ok(());
        }
        if self.cache.len() == CACHED_ROMS
            && let Some(oldest) = self.cache.pop_front()
        {
            self.unwritten.retain(|rom| !Arc::ptr_eq(rom, &oldest));
        }
        self.cache.push_back(rom.clone());
        self.unwritten.push(rom.clone());
        self.flush()
    }

    /// Writes every copy that is not yet on disk, including those that failed before.
    pub(super) fn flush(&mut self) -> Result<(), Error> {
        while let (Some(folder), Some(rom)) = (&self.folder, self.unwritten.last()) {
            write(folder, rom, self.capacity).map_err(Error)?;
            self.unwritten.pop();
        }
        Ok(())
    }

    pub(super) fn find(&self, hash: &Hash) -> Option<Arc<Rom>> {
        let on_disk = |folder| read(folder, hash).or_else(|| read_uncompressed(folder, hash));
        (self.cached(hash).cloned()).or_else(|| on_disk(self.folder.as_deref()?))
    }

    /// Returns the path at which a ROM's copy belongs, if there is a folder.
    pub(super) fn path(&self, hash: &Hash) -> Option<PathBuf> {
        Some(copy_path(self.folder.as_ref()?, hash))
    }

    fn cached(&self, hash: &Hash) -> Option<&Arc<Rom>> {
        self.cache.iter().rfind(|rom| rom.hash() == *hash)
    }
}

fn hex(hash: &Hash) -> String {
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn copy_path(folder: &Path, hash: &Hash) -> PathBuf {
    folder.join(hex(hash) + SUFFIX)
}

/// Reads a copy, and marks it as used now so that it is the last to go.
fn read(folder: &Path, hash: &Hash) -> Option<Arc<Rom>> {
    let path = copy_path(folder, hash);
    let rom = verified(GzDecoder::new(File::open(&path).ok()?), hash)?;
    let file = File::options().write(true).open(&path);
    _ = file.and_then(|file| file.set_modified(SystemTime::now()));
    Some(rom)
}

/// Reads a copy from either of the places in which the first release kept them.
fn read_uncompressed(folder: &Path, hash: &Hash) -> Option<Arc<Rom>> {
    let name = hex(hash) + ".gb";
    [folder.join(&name), folder.join("recent").join(&name)]
        .into_iter()
        .find_map(|path| verified(File::open(path).ok()?, hash))
}

fn verified(source: impl Read, hash: &Hash) -> Option<Arc<Rom>> {
    let mut bytes = Vec::new();
    (source.take(ROM_LIMIT as u64).read_to_end(&mut bytes)).ok()?;
    Some(Rom::new(bytes)).filter(|rom| rom.hash() == *hash)
}

/// Writes a copy, unless a sound one is there. It waits for the write, because run-ahead's second
/// instance of the core may need the copy in the next frame.
fn write(folder: &Path, rom: &Rom, capacity: u64) -> io::Result<()> {
    if read(folder, &rom.hash()).is_some() {
        return Ok(());
    }
    let mut compressed = Vec::new();
    GzEncoder::new(rom.bytes(), Compression::default()).read_to_end(&mut compressed)?;
    evict(folder, capacity.saturating_sub(compressed.len() as u64));
    Writer::start(vec![(copy_path(folder, &rom.hash()), compressed)]).wait()
}

/// Deletes the least recently used copies, and no other file, until the rest fit in `room` bytes.
fn evict(folder: &Path, room: u64) {
    let describe = |entry: DirEntry| {
        let name = entry.file_name();
        let stem = name.to_str()?.strip_suffix(SUFFIX)?;
        let is_hash = stem.len() == 64 && stem.bytes().all(|digit| digit.is_ascii_hexdigit());
        let metadata = entry.metadata().ok().filter(|_| is_hash)?;
        Some((metadata.modified().ok()?, metadata.len(), entry.path()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut copies: Vec<_> = entries.filter_map(describe).collect();
    copies.sort();
    let mut total = 0;
    for (_, size, path) in copies.iter().rev() {
        total += size;
        if total > room {
            _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// Returns a ROM of 1,000 bytes that do not compress.
    fn noise(seed: u8) -> Arc<Rom> {
        let block = |index| Rom::new(vec![seed, index]).hash();
        Rom::new((0..).flat_map(block).take(1000).collect())
    }

    fn store(folder: &Path) -> RomStore {
        RomStore {
            capacity: 3500,
            ..RomStore::new(Some(folder.to_owned()))
        }
    }

    #[test]
    fn the_least_recently_used_copies_go_when_the_store_is_full() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let others = [hex(&noise(9).hash()) + ".gb", format!("mine{SUFFIX}")];
        for name in &others {
            fs::write(folder.join(name), [0; 5000]).unwrap();
        }
        let roms = [0, 1, 2, 3].map(noise);
        for (second, rom) in (0..3).zip(&roms) {
            store(folder).keep(rom).unwrap();
            let path = copy_path(folder, &rom.hash());
            let file = File::options().write(true).open(path).unwrap();
            (file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second))).unwrap();
        }
        assert!(store(folder).find(&roms[0].hash()).is_some());
        store(folder).keep(&roms[3]).unwrap();
        let found = roms.map(|rom| store(folder).find(&rom.hash()).is_some());
        assert_eq!(found, [true, false, true, true]);
        assert!(others.iter().all(|name| folder.join(name).exists()));
    }

    #[test]
    fn the_capacity_counts_compressed_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let roms: Vec<_> = (0..20).map(|byte| Rom::new(vec![byte; 0x8000])).collect();
        let mut first = store(folder.path());
        roms.iter().for_each(|rom| first.keep(rom).unwrap());
        for rom in roms {
            assert!(store(folder.path()).find(&rom.hash()).unwrap().bytes() == rom.bytes());
        }
    }

    #[test]
    fn a_damaged_copy_is_written_again() {
        let (folder, rom) = (tempfile::tempdir().unwrap(), noise(0));
        fs::write(copy_path(folder.path(), &rom.hash()), "damaged").unwrap();
        assert!(store(folder.path()).find(&rom.hash()).is_none());
        store(folder.path()).keep(&rom).unwrap();
        assert!(store(folder.path()).find(&rom.hash()).is_some());
    }

    #[test]
    fn a_copy_that_cannot_be_written_is_reported_once_and_written_by_a_later_flush() {
        let parent = tempfile::tempdir().unwrap();
        let (folder, rom) = (parent.path().join("game"), noise(0));
        fs::write(&folder, "in the way").unwrap();
        let mut first = store(&folder);
        assert!(first.keep(&rom).is_err());
        assert!(first.keep(&rom).is_ok() && first.find(&rom.hash()).is_some());
        fs::remove_file(&folder).unwrap();
        first.flush().unwrap();
        assert!(store(&folder).find(&rom.hash()).is_some());
    }
}
