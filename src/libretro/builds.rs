//! The ROMs that save states name, kept so that a state outlives an edit or an upgrade.
//!
//! Rewind saves a state in every frame, and frontends do not tell those from the player's own.
//! Their steady beat does: a build that is saved only on that beat is kept only while it is recent.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use super::storage;
use crate::play::Source;

/// How many builds are kept for rewind and run-ahead, on disk and again in memory.
const MOST_RECENT: usize = 8;
/// How many are kept for the player's states.
const MOST_LASTING: usize = 500;
/// The most frames between two of rewind's states.
const SLOWEST_BEAT: u32 = 120;

/// SHA-256.
pub(super) type Hash = [u8; 32];

#[derive(Debug, thiserror::Error)]
#[error("cannot keep a copy of the game in {}, so this state may not load after the game changes: {cause}", folder.display())]
pub(super) struct Error {
    folder: PathBuf,
    cause: io::Error,
}

pub(super) struct Build {
    rom: Vec<u8>,
    hash: OnceLock<Hash>,
}

impl Build {
    pub(super) fn new(rom: Vec<u8>) -> Arc<Self> {
        let hash = OnceLock::new();
        Arc::new(Self { rom, hash })
    }

    pub(super) fn rom(&self) -> &[u8] {
        &self.rom
    }

    pub(super) fn hash(&self) -> Hash {
        *self.hash.get_or_init(|| Sha256::digest(&self.rom).into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shelf {
    Recent,
    Lasting,
}

impl Shelf {
    fn path(self, home: &Path, hash: &Hash) -> PathBuf {
        let name: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        self.folder(home).join(name + ".gb")
    }

    fn folder(self, home: &Path) -> PathBuf {
        match self {
            Self::Recent => home.join("recent"),
            Self::Lasting => home.to_owned(),
        }
    }

    /// Reads a copy, and marks it as in use so that it is the last to go.
    fn fetch(self, home: &Path, hash: &Hash) -> Option<Arc<Build>> {
        let path = self.path(home, hash);
        let file = File::options().write(true).open(&path);
        _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        let image = Source::RomFile(path).image().ok()?;
        Some(Build::new(image.rom)).filter(|build| build.hash() == *hash)
    }

    fn store(self, home: &Path, build: &Build) -> io::Result<()> {
        let hash = build.hash();
        if [Self::Lasting, self]
            .iter()
            .any(|shelf| shelf.fetch(home, &hash).is_some())
        {
            return Ok(());
        }
        self.make_room(home);
        storage::replace(&self.path(home, &hash), build.rom())?;
        if self == Self::Lasting {
            _ = fs::remove_file(Self::Recent.path(home, &hash));
        }
        Ok(())
    }

    /// Deletes the copies longest unused, and no other file, until one more fits.
    fn make_room(self, home: &Path) {
        let is_copy = |name: &str| {
            let is_hash = |stem: &str| {
                stem.len() == 64 && stem.bytes().all(|digit| digit.is_ascii_hexdigit())
            };
            name.strip_suffix(".gb").is_some_and(is_hash)
        };
        let mut copies: Vec<_> = (fs::read_dir(self.folder(home))
            .into_iter()
            .flatten()
            .flatten())
        .filter(|entry| entry.file_name().to_str().is_some_and(is_copy))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
        copies.sort();
        let most = match self {
            Self::Recent => MOST_RECENT,
            Self::Lasting => MOST_LASTING,
        };
        for (_, path) in copies.iter().rev().skip(most - 1) {
            _ = fs::remove_file(path);
        }
    }
}

/// One game's builds.
pub(super) struct Builds {
    /// Their folder, if the frontend has one.
    home: Option<PathBuf>,
    /// Those that states were saved of, the newest last.
    held: VecDeque<(Arc<Build>, Shelf)>,
    /// That of the last state that may have been the player's.
    last: Option<Arc<Build>>,
    /// The frames since a state was saved or loaded, and those between the last two.
    frames: u32,
    beat: u32,
}

impl Builds {
    pub(super) fn new(home: Option<PathBuf>) -> Self {
        Self {
            home,
            held: VecDeque::new(),
            last: None,
            frames: 0,
            beat: 0,
        }
    }

    pub(super) fn count_frame(&mut self) {
        self.frames = self.frames.saturating_add(1);
    }

    /// While rewind loads a state in each frame, it saves none.
    pub(super) fn count_load(&mut self) {
        self.frames = 0;
    }

    /// Keeps the build that a state is being saved of. A failure is tried again, and reported,
    /// only for a state that may be the player's.
    pub(super) fn keep(&mut self, build: &Arc<Build>, fleeting: bool) -> Result<(), Error> {
        if fleeting {
            return self.shelve(build, Shelf::Recent);
        }
        let kept = if self.is_on_the_beat() {
            self.shelve(build, Shelf::Recent)
        } else {
            self.end_beat().and(self.shelve(build, Shelf::Lasting))
        };
        self.last = Some(build.clone());
        kept
    }

    /// A state saved from a menu can fall on the beat, so the last before a break counts as the
    /// player's.
    pub(super) fn end_beat(&mut self) -> Result<(), Error> {
        (self.last.take()).map_or(Ok(()), |last| self.shelve(&last, Shelf::Lasting))
    }

    fn shelve(&mut self, build: &Arc<Build>, shelf: Shelf) -> Result<(), Error> {
        match (self.held.iter_mut()).rfind(|(held, _)| held.hash() == build.hash()) {
            Some((_, kept)) if *kept >= shelf => return Ok(()),
            Some((_, kept)) => *kept = shelf,
            None => self.held.push_back((build.clone(), shelf)),
        }
        if self.held.len() > MOST_RECENT {
            self.held.pop_front();
        }
        let Some(home) = &self.home else {
            return Ok(());
        };
        shelf.store(home, build).map_err(|cause| {
            for (_, kept) in &mut self.held {
                *kept = Shelf::Recent;
            }
            let folder = shelf.folder(home);
            Error { folder, cause }
        })
    }

    fn is_on_the_beat(&mut self) -> bool {
        let frames = std::mem::take(&mut self.frames);
        std::mem::replace(&mut self.beat, frames) == frames && (1..=SLOWEST_BEAT).contains(&frames)
    }

    /// Finds a build, or says where its copy should be.
    pub(super) fn find(&self, hash: &Hash) -> Result<Arc<Build>, Option<PathBuf>> {
        if let Some((build, _)) = self.held.iter().find(|(build, _)| build.hash() == *hash) {
            return Ok(build.clone());
        }
        let home = self.home.as_ref().ok_or(None)?;
        ([Shelf::Lasting, Shelf::Recent].into_iter())
            .find_map(|shelf| shelf.fetch(home, hash))
            .ok_or_else(|| Some(Shelf::Lasting.path(home, hash)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_that_could_not_be_written_is_tried_again_for_the_players_next_state() {
        let folder = tempfile::tempdir().unwrap();
        let (home, build) = (folder.path().join("home"), Build::new(vec![1]));
        fs::write(&home, "in the way").unwrap();
        let mut builds = Builds::new(Some(home.clone()));
        assert!(builds.keep(&build, false).is_err());
        assert!(builds.keep(&build, true).is_ok());
        assert!(builds.keep(&build, false).is_err());
        fs::remove_file(&home).unwrap();
        builds.keep(&build, false).unwrap();
        assert!(Builds::new(Some(home)).find(&build.hash()).is_ok());
    }

    #[test]
    fn the_copy_that_goes_is_the_one_longest_unused() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        let edits: Vec<_> = (0..=MOST_RECENT as u8)
            .map(|edit| Build::new(vec![edit]))
            .collect();
        let path = |edit: usize| Shelf::Recent.path(home, &edits[edit].hash());
        for (edit, build) in edits.iter().enumerate().take(MOST_RECENT) {
            Shelf::Recent.store(home, build).unwrap();
            let written = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(edit as u64);
            let file = File::options().write(true).open(path(edit)).unwrap();
            file.set_modified(written).unwrap();
        }
        assert!(
            Builds::new(Some(home.to_owned()))
                .find(&edits[0].hash())
                .is_ok()
        );
        Shelf::Recent.store(home, &edits[MOST_RECENT]).unwrap();
        assert_eq!(
            [0, 1, 2].map(|edit| path(edit).exists()),
            [true, false, true]
        );
    }

    #[test]
    fn rewind_keeps_few_copies_and_never_costs_the_player_one() {
        for beat in [1, 5] {
            let folder = tempfile::tempdir().unwrap();
            let home = folder.path();
            let mut builds = Builds::new(Some(home.to_owned()));
            let edits: Vec<_> = (0..40).map(|edit| Build::new(vec![edit])).collect();
            for (edit, build) in edits.iter().enumerate() {
                for turn in 0..5 {
                    (0..beat).for_each(|_| builds.count_frame());
                    builds.keep(build, false).unwrap();
                    if (edit, turn) == (3, 2) {
                        builds.keep(build, false).unwrap();
                    }
                }
            }
            let count = |shelf: Shelf| fs::read_dir(shelf.folder(home)).unwrap().count();
            // The first build, the player's, and the other folder.
            assert_eq!([Shelf::Lasting, Shelf::Recent].map(count), [3, MOST_RECENT]);
            let later = Builds::new(Some(home.to_owned()));
            let found = [3, 4, 39].map(|edit| later.find(&edits[edit].hash()).is_ok());
            assert_eq!(found, [true, false, true]);
            builds.end_beat().unwrap();
            assert!(Shelf::Lasting.fetch(home, &edits[39].hash()).is_some());
        }
    }
}
