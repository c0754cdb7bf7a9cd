//! The battery save of a Toehold game, kept apart from cartridge RAM so that no state destroys it.
//!
//! A state brings its own cartridge RAM, as rewind and netplay need. That is not a save: only what
//! the game writes is. Nothing here knows how a save is laid out.

mod files;

use std::path::PathBuf;

pub(super) use files::Error;
use files::Files;

/// Cartridge RAM is checked each time that this many frames have run with no state loaded.
///
/// Rewind runs a frame after each state that it loads, and run-ahead runs up to 12 more. They take
/// those frames back, so what the game saves in them must not count.
const CHECK_FRAMES: u32 = 16;

/// Who writes the save's file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeper {
    /// The core keeps a project's save under its `id`, since frontends call them all `game.srm`.
    Core,
    Frontend,
}

pub(super) struct Battery {
    /// This is what the game last saved.
    saved: Vec<u8>,
    /// This is cartridge RAM as of the last check. Only a state makes it differ from `saved`.
    seen: Vec<u8>,
    /// A frontend that keeps the save gets this copy of `saved` in place of cartridge RAM. It holds
    /// a pointer to the copy, and may write there.
    mirror: Option<Box<[u8]>>,
    /// This is what the core's own file held when the game was loaded.
    found: Option<Vec<u8>>,
    files: Option<Files>,
    /// Until play has begun, the frontend may still hand over the save from its own file.
    has_begun: bool,
    frames_since_load: u32,
    frames_since_player_load: u32,
}

impl Battery {
    pub(super) fn new(keeper: Keeper, ram: &[u8]) -> Self {
        Self {
            saved: ram.to_vec(),
            seen: ram.to_vec(),
            mirror: (keeper == Keeper::Frontend).then(|| ram.into()),
            found: None,
            files: None,
            has_begun: false,
            frames_since_load: 0,
            frames_since_player_load: u32::MAX,
        }
    }

    /// Starts afresh with a blank save, for the game that keeps its files in `folder`. If its save
    /// cannot be read, no file will be written.
    pub(super) fn open(&mut self, folder: Option<PathBuf>, ram: &mut [u8]) -> Result<(), Error> {
        ram.fill(0xFF);
        self.set_saved(ram);
        (self.found, self.files, self.has_begun) = (None, None, false);
        if let Some(folder) = folder {
            let files = Files::new(folder, self.mirror.is_none());
            self.found = files.read(ram.len())?;
            self.files = Some(files);
        }
        Ok(())
    }

    /// Returns what the frontend is to see in place of cartridge RAM, if it keeps the save.
    pub(super) fn mirror(&mut self) -> Option<&mut [u8]> {
        self.mirror.as_deref_mut()
    }

    /// Until play has begun, puts the save into cartridge RAM. The core's own file wins over the
    /// frontend's.
    pub(super) fn restore(&mut self, ram: &mut [u8]) {
        if !self.has_begun {
            if let Some(save) = self.found.as_deref().or(self.mirror.as_deref()) {
                overwrite(ram, save);
            }
            self.set_saved(ram);
        }
    }

    fn begin(&mut self) {
        if !std::mem::replace(&mut self.has_begun, true)
            && self.found.take().is_none()
            && !is_blank(&self.saved)
            && let Some(files) = &mut self.files
        {
            files.set_current(&self.saved);
        }
    }

    pub(super) fn before_frame(&mut self, ram: &mut [u8]) -> Result<(), Error> {
        self.restore(ram);
        self.begin();
        self.frames_since_player_load = self.frames_since_player_load.saturating_add(1);
        self.frames_since_load = (self.frames_since_load + 1) % CHECK_FRAMES;
        match self.frames_since_load {
            0 => self.check(ram),
            _ => Ok(()),
        }
    }

    /// Takes note of what the game or the frontend has written, and starts to write any files.
    pub(super) fn check(&mut self, ram: &mut [u8]) -> Result<(), Error> {
        if !self.has_begun {
            return Ok(());
        }
        if let Some(mirror) = &self.mirror
            && self.saved.len() == mirror.len()
            && self.saved != **mirror
        {
            overwrite(ram, mirror);
            self.commit(ram);
        } else if self.frames_since_player_load >= CHECK_FRAMES && self.seen != ram {
            self.commit(ram);
        }
        self.files.as_mut().map_or(Ok(()), Files::poll)
    }

    /// Takes note of the cartridge RAM that a state has brought. It becomes the save only if there
    /// is none to lose.
    pub(super) fn after_load(&mut self, ram: &[u8], is_rollback: bool) {
        self.begin();
        self.frames_since_load = 0;
        if !is_rollback {
            self.frames_since_player_load = 0;
        }
        if self.seen != ram {
            match is_blank(&self.saved) && !is_blank(ram) {
                true => self.commit(ram),
                false => ram.clone_into(&mut self.seen),
            }
        }
    }

    /// Puts the save back into cartridge RAM for a reset, whatever a state has brought.
    pub(super) fn before_reset(&mut self, ram: &mut [u8]) -> Result<(), Error> {
        let checked = self.check(ram);
        if self.has_begun {
            overwrite(ram, &self.saved);
            self.set_saved(ram);
        }
        checked
    }

    /// Writes all that is not yet on disk.
    pub(super) fn close(&mut self, ram: &mut [u8]) -> Result<(), Error> {
        // A write that has failed is tried again below.
        _ = self.check(ram);
        self.files.take().map_or(Ok(()), Files::close)
    }

    /// Makes `ram` the save, and keeps the one that it replaces.
    fn commit(&mut self, ram: &[u8]) {
        if let Some(files) = self.files.as_mut().filter(|_| self.saved != ram) {
            if !is_blank(&self.saved) {
                files.back_up(&self.saved, self.seen != self.saved);
            }
            files.set_current(ram);
        }
        self.set_saved(ram);
    }

    fn set_saved(&mut self, ram: &[u8]) {
        ram.clone_into(&mut self.saved);
        ram.clone_into(&mut self.seen);
        if let Some(mirror) = &mut self.mirror {
            overwrite(mirror, ram);
        }
    }
}

/// Copies as much as fits, and leaves the rest as blank as a new cartridge's RAM.
fn overwrite(to: &mut [u8], from: &[u8]) {
    let (copied, rest) = to.split_at_mut(from.len().min(to.len()));
    copied.copy_from_slice(&from[..copied.len()]);
    rest.fill(0xFF);
}

/// Frontends and cartridges differ in the byte with which they fill RAM that holds no save.
fn is_blank(ram: &[u8]) -> bool {
    ram.iter().all(|&byte| byte == ram[0])
}
