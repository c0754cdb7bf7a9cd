//! The reasons why a game or an input script cannot be loaded.

use std::io;
use std::path::{Path, PathBuf};

use crate::machine::CartridgeError;
use crate::project::Diagnostics;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{name} is larger than {} MiB, the limit for {kind}", limit >> 20)]
    TooLarge {
        name: String,
        kind: &'static str,
        limit: usize,
    },
    #[error("{} is not a project: it holds no game.toml", .0.display())]
    NotAProject(PathBuf),
    #[error("{name} is already a ROM: only a project can be built")]
    AlreadyBuilt { name: String },
    #[error("cannot run {name}: {cause}")]
    Cartridge { name: String, cause: CartridgeError },
    #[error("cannot start {name} in a level: this version of Toehold did not build it")]
    NoLevels { name: String },
    #[error("cannot explore {name}: this version of Toehold did not build it")]
    NotExplorable { name: String },
    #[error("there is no level `{level}`; the levels are: {}", known.join(", "))]
    UnknownLevel { level: String, known: Vec<String> },
    #[error("the script has no frames; add a line such as `60 right`")]
    NoFrames,
    #[error("Toehold met an internal error while it built the game")]
    Internal,
    /// A project's files or an input script have errors.
    #[error("{0}")]
    Files(Diagnostics),
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Read {
            path: path.to_owned(),
            cause,
        }
    }

    /// Returns the cause in one line, for a frontend's screen.
    pub(crate) fn summary(&self) -> String {
        match self {
            Self::Files(diagnostics) => diagnostics.summary(),
            other => other.to_string(),
        }
    }
}
