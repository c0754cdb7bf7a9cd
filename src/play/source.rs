//! Finds a game, and builds or reads its ROM.

use std::path::{Path, PathBuf};

use super::{Error, Image, embedded, file};
use crate::pack::{self, Build};
use crate::project::Files;

/// The file that makes a folder a project.
pub(crate) const PROJECT_FILE: &str = "game.toml";

/// This is twice the largest cartridge, so that an overdump is for the machine to judge.
pub(crate) const ROM_LIMIT: usize = 16 << 20;

#[derive(Debug)]
pub(crate) enum Source {
    BuiltIn,
    /// A project is named by the path of its TOML file.
    Project(PathBuf),
    RomFile(PathBuf),
    /// A ROM that a frontend has read, and perhaps unzipped or patched.
    Rom {
        name: String,
        bytes: Vec<u8>,
    },
}

/// A project that has been packed.
pub(crate) struct Built {
    pub(crate) id: String,
    /// The project was built from these files on disk.
    pub(crate) sources: Vec<PathBuf>,
    /// The build's warnings are those of both reading and packing.
    pub(crate) build: Build,
}

impl Source {
    /// Finds the game at `path`, which is a project's folder, its TOML file, or else a ROM.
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

    /// Copies a ROM that is already in memory.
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

    /// Returns the file that a frontend would open for this game.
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

    /// Returns a project's files. A ROM has none.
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
        let (id, build) = pack::build_files(files, &file).map_err(Error::Files)?;
        Ok(Built {
            id,
            sources: files.disk_paths(),
            build,
        })
    }

    /// Builds or reads the game's ROM.
    pub(crate) fn image(&self) -> Result<Image, Error> {
        self.image_from(&self.files())
    }

    /// Returns the image, and the files on disk that a project was built from or asked for in vain.
    pub(super) fn image_and_paths(&self) -> (Result<Image, Error>, Vec<PathBuf>) {
        let files = self.files();
        (self.image_from(&files), files.disk_paths())
    }

    fn image_from(&self, files: &Files) -> Result<Image, Error> {
        let rom = match self {
            Self::RomFile(path) => file::read(path, "a ROM", ROM_LIMIT)?,
            Self::Rom { bytes, .. } => bytes.clone(),
            Self::BuiltIn | Self::Project(_) => {
                let Built { id, build, .. } = self.build_from(files)?;
                return Ok(Image {
                    name: self.name(),
                    id: Some(id),
                    sources: files.disk_paths(),
                    rom: build.rom,
                    landmarks: Some(build.landmarks),
                    warnings: build.warnings,
                });
            }
        };
        Ok(Image::from_rom(self.name(), rom))
    }
}
