//! Where a game comes from, and the cartridge image that it gives.

use std::path::{Path, PathBuf};

use super::embedded;
use super::error::{self, Error};
use crate::engine::Layout;
use crate::pack::{self, Build};
use crate::project::{self, Diagnostic, Files};

/// The file that makes a folder a project.
pub(crate) const PROJECT_FILE: &str = "game.toml";

/// Twice the largest cartridge, so that an overdump is for the machine to judge.
const ROM_LIMIT: usize = 16 << 20;

#[derive(Debug)]
pub(crate) enum Source {
    BuiltIn,
    /// The path of a project's TOML file.
    Project(PathBuf),
    RomFile(PathBuf),
    /// A ROM that a frontend has read, and perhaps unzipped or patched.
    Rom {
        name: String,
        bytes: Vec<u8>,
    },
}

/// A project, packed.
pub(crate) struct Built {
    pub(crate) id: String,
    /// The files on disk that it was built from.
    pub(crate) sources: Vec<PathBuf>,
    /// Its warnings are those of both reading and packing.
    pub(crate) build: Build,
}

/// A cartridge that is not yet switched on.
#[derive(Clone)]
pub(crate) struct Image {
    /// What to call the game in messages.
    pub(crate) name: String,
    /// The project's `id`, when the ROM was built here.
    pub(crate) id: Option<String>,
    /// The files on disk that a project was built from.
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) rom: Vec<u8>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Source {
    /// The game at `path`: a project's folder, its TOML file, or else a ROM.
    pub(crate) fn at(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            let file = path.join(PROJECT_FILE);
            return if file.exists() {
                Ok(Self::Project(file))
            } else {
                Err(Error::NotAProject(path.to_owned()))
            };
        }
        let is_toml = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("toml"));
        Ok(if is_toml {
            Self::Project(path.to_owned())
        } else {
            Self::RomFile(path.to_owned())
        })
    }

    /// A copy of a ROM that is already in memory.
    pub(crate) fn from_memory(name: String, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > ROM_LIMIT {
            return Err(Error::TooLarge {
                name,
                kind: "a ROM",
                limit: ROM_LIMIT,
            });
        }
        Ok(Self::Rom {
            name,
            bytes: bytes.to_vec(),
        })
    }

    /// The file that a frontend would open for this game.
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::Project(path) | Self::RomFile(path) => Some(path),
            Self::BuiltIn | Self::Rom { .. } => None,
        }
    }

    fn name(&self) -> String {
        match self {
            Self::BuiltIn => "the built-in game".to_owned(),
            Self::Project(path) | Self::RomFile(path) => path.display().to_string(),
            Self::Rom { name, .. } => name.clone(),
        }
    }

    /// Where a project's files come from. A ROM has none.
    fn files(&self) -> Files {
        match self {
            Self::BuiltIn => {
                Files::memory(embedded::built_in().map(|(name, bytes)| (name.into(), bytes.into())))
            }
            Self::Project(path) => Files::folder(path.parent().unwrap_or(Path::new(""))),
            Self::RomFile(_) | Self::Rom { .. } => Files::memory([]),
        }
    }

    /// Reads and packs a project.
    pub(crate) fn build(&self) -> Result<Built, Error> {
        self.build_from(&self.files())
    }

    fn build_from(&self, files: &Files) -> Result<Built, Error> {
        if let Some(path) = self.path() {
            path.metadata().map_err(Error::reading(path))?;
        }
        let file = match self {
            Self::BuiltIn => PROJECT_FILE.into(),
            Self::Project(path) => path.file_name().unwrap_or_default().to_string_lossy(),
            Self::RomFile(_) | Self::Rom { .. } => {
                return Err(Error::AlreadyBuilt { name: self.name() });
            }
        };
        let project = project::load(files, &file).map_err(Error::Files)?;
        let mut build = pack::build(&project).map_err(Error::Files)?;
        build.warnings.splice(0..0, project.warnings);
        Ok(Built {
            id: project.id,
            sources: files.disk_paths(),
            build,
        })
    }

    /// Builds or reads the game's ROM.
    pub(crate) fn image(&self) -> Result<Image, Error> {
        self.image_from(&self.files())
    }

    /// The image, and the files on disk that a project was built from or asked for in vain.
    pub(super) fn image_and_paths(&self) -> (Result<Image, Error>, Vec<PathBuf>) {
        let files = self.files();
        (self.image_from(&files), files.disk_paths())
    }

    fn image_from(&self, files: &Files) -> Result<Image, Error> {
        let (id, rom, warnings) = match self {
            Self::RomFile(path) => (None, error::read(path, "a ROM", ROM_LIMIT)?, Vec::new()),
            Self::Rom { bytes, .. } => (None, bytes.clone(), Vec::new()),
            Self::BuiltIn | Self::Project(_) => {
                let Built { id, build, .. } = self.build_from(files)?;
                (Some(id), build.rom, build.warnings)
            }
        };
        Ok(Image {
            name: self.name(),
            id,
            sources: files.disk_paths(),
            rom,
            warnings,
        })
    }
}

impl Image {
    /// The `id` of the project that the ROM was built from, here or elsewhere.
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
