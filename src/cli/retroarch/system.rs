//! The operating system and its variables, as a value, so that tests can stand in for any.

use std::collections::HashMap;
use std::env::{self, consts};
use std::ffi::OsString;
use std::path::{self, PathBuf};

use super::Error;

pub(in crate::cli) struct System {
    /// The system is named as in `std::env::consts::OS`.
    pub(super) os: &'static str,
    pub(super) root: PathBuf,
    pub(super) home: Option<PathBuf>,
    pub(super) variables: HashMap<String, OsString>,
}

impl System {
    pub(in crate::cli) fn here() -> Self {
        let named = |(name, value): (OsString, _)| {
            let name = name.into_string().ok()?;
            Some((
                if cfg!(windows) {
                    name.to_uppercase()
                } else {
                    name
                },
                value,
            ))
        };
        let root = match consts::OS {
            "windows" => env::var("SYSTEMDRIVE").unwrap_or("C:".into()) + "\\",
            _ => "/".into(),
        };
        Self {
            os: consts::OS,
            root: root.into(),
            home: env::home_dir(),
            variables: env::vars_os().filter_map(named).collect(),
        }
    }

    pub(super) fn variable(&self, name: &str) -> Option<PathBuf> {
        (self.variables.get(name))
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    }

    pub(super) fn in_home(&self, path: &str) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(path))
    }

    pub(in crate::cli) fn has_display(&self) -> bool {
        matches!(self.os, "windows" | "macos")
            || (self
                .variable("DISPLAY")
                .or(self.variable("WAYLAND_DISPLAY")))
            .is_some()
    }

    /// Returns the folder in which programs keep a user's data.
    pub(super) fn data_folder(&self) -> Option<PathBuf> {
        self.variable("XDG_DATA_HOME").or_else(|| match self.os {
            "windows" => self.variable("APPDATA"),
            "macos" => self.in_home("Library/Application Support"),
            _ => self.in_home(".local/share"),
        })
    }

    /// Returns Toehold's own folder. Its path is not made canonical, which on Windows would give a
    /// form that few programs take.
    pub(super) fn own_folder(&self) -> Result<PathBuf, Error> {
        (self.variable("TOEHOLD_HOME"))
            .or_else(|| Some(self.data_folder()?.join("toehold")))
            .and_then(|folder| path::absolute(folder).ok())
            .ok_or(Error::NoHome)
    }
}
