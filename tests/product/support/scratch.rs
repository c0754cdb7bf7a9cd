//! An empty folder in which to run programs as a new user with no display would.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::picture::Picture;

pub struct Scratch(TempDir);

/// What a program printed.
pub struct Printed {
    pub out: String,
    pub err: String,
}

/// Runs `command`, which must exit with `status`.
#[track_caller]
pub fn expect_status(status: i32, command: &mut Command) -> Printed {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert_eq!(
        output.status.code(),
        Some(status),
        "{command:?}\n{out}\n{err}"
    );
    Printed { out, err }
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read_text(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// The names in a folder, sorted.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().display().to_string())
            .collect();
        names.sort();
        names
    }

    /// Copies a folder in as `name`.
    pub fn copy(&self, folder: &Path, name: impl AsRef<Path>) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let to = name.as_ref().join(entry.file_name());
            if entry.path().is_dir() {
                self.copy(&entry.path(), to);
            } else {
                self.write(to, fs::read(entry.path()).unwrap());
            }
        }
    }

    /// A program that runs in this folder, with `home` in it as the user's home.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("HOME", self.path("home"));
        let is_the_users = |name: &str| {
            name.ends_with("DISPLAY")
                || ["XDG_", "TOEHOLD_", "DBUS_"]
                    .iter()
                    .any(|start| name.starts_with(start))
        };
        for (name, _) in
            std::env::vars_os().filter(|(name, _)| is_the_users(&name.to_string_lossy()))
        {
            command.env_remove(name);
        }
        command
    }

    pub fn toehold(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_toehold"));
        command.args(arguments);
        command
    }

    /// Runs `toehold`, which must exit with `status`.
    #[track_caller]
    pub fn expect(&self, status: i32, arguments: &[&str]) -> Printed {
        expect_status(status, &mut self.toehold(arguments))
    }

    /// Builds a project and returns its ROM's path.
    pub fn build(&self, project: &Path) -> PathBuf {
        expect_status(0, self.toehold(&["build", "-o", "built.gb"]).arg(project));
        self.path("built.gb")
    }

    /// The last frame of `toehold run`.
    pub fn frame(&self, game: Option<&Path>, script: &str) -> Picture {
        self.write("frame.input", script);
        expect_status(
            0,
            self.toehold(&["run", "--input", "frame.input", "--png", "frame.png"])
                .args(game),
        );
        Picture::read(&self.path("frame.png"))
    }
}
