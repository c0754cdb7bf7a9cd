//! A game's cartridge image, and the level in which it starts.

use std::path::PathBuf;

use super::Error;
use crate::engine::Layout;
use crate::machine::declared_rom_size;
use crate::pack::Landmark;
use crate::project::{self, Diagnostic, Place};

/// The environment variable by which `toehold play` tells the core which level to start in.
pub(crate) const LEVEL_VARIABLE: &str = "TOEHOLD_LEVEL";

/// A ROM that has been built or read, but is not yet in a machine.
#[derive(Clone)]
pub(crate) struct Image {
    /// Messages call the game by this name.
    pub(crate) name: String,
    /// This is the project's `id` if the ROM was built here, and `None` if it came as a ROM.
    pub(crate) id: Option<String>,
    /// A project was built from these files on disk.
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) rom: Vec<u8>,
    /// A ROM that was built elsewhere has no landmarks.
    pub(crate) landmarks: Option<Vec<Landmark>>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Image {
    /// Takes a ROM that was built elsewhere. One that is shorter than its header says gets a
    /// warning, since it may be a broken download.
    pub(super) fn from_rom(name: String, rom: Vec<u8>) -> Self {
        let warn = |declared| {
            let message = format!(
                "the ROM has {} bytes, and its header says {declared}",
                rom.len()
            );
            Diagnostic::warning(Place::file(&name), message)
                .help("if the game goes wrong, the file may be cut short; fetch it again")
        };
        let warning = declared_rom_size(&rom).filter(|&declared| declared > rom.len());
        Self {
            warnings: warning.map(warn).into_iter().collect(),
            name,
            id: None,
            sources: Vec::new(),
            rom,
            landmarks: None,
        }
    }

    /// Returns the `id` of the project that the ROM was built from, here or elsewhere.
    pub(crate) fn origin(&self) -> Option<String> {
        let in_rom = || Some(Layout::find(&self.rom)?.id().to_owned());
        (self.id.clone()).or_else(|| in_rom().filter(|id| project::is_id(id)))
    }

    /// Makes the game start in `level`. Letter case counts only where it tells two levels apart.
    pub(crate) fn start_at(&mut self, level: &str) -> Result<(), Error> {
        let layout = Layout::find(&self.rom).ok_or_else(|| Error::NoLevels {
            name: self.name.clone(),
        })?;
        let known = layout.levels();
        let index = (known.iter().position(|name| name == level))
            .or_else(|| {
                known
                    .iter()
                    .position(|name| project::fold(name) == project::fold(level))
            })
            .ok_or_else(|| Error::UnknownLevel {
                level: level.to_owned(),
                known: known.to_vec(),
            })?;
        layout.start_at(&mut self.rom, index);
        Ok(())
    }
}
