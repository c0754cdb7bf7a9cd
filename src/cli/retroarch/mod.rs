//! Sets RetroArch up in a folder of Toehold's own, so that it writes nothing among the user's
//! settings.

mod installation;
mod library;
mod settings;
mod system;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::output::{Output, cannot_write};
use installation::{FLATPAK_ID, Program};
pub(super) use installation::{Folders, Installation};
pub(super) use library::Library;
use settings::merge;
pub(super) use system::System;

/// `GAME` in these stands for the game's folder.
const SETTINGS: &str = include_str!("../../../retroarch/play.cfg");
const NO_SCREEN_SETTINGS: &str = include_str!("../../../retroarch/no-screen.cfg");
/// Without this, a machine with neither sound nor vertical sync plays as fast as it can.
const DEFAULT_SETTINGS: &str = r#"vrr_runloop_enable = "true""#;

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error("cannot find the core, {}, or the source to build it from; install Toehold again, or set TOEHOLD_CORE to the core's path", .0.display())]
    NoCore(PathBuf),
    #[error("cannot build the core: {0}; mend that, or set TOEHOLD_CORE to the core's path")]
    Build(String),
    #[error("cannot find a folder for saves; set TOEHOLD_HOME to one")]
    NoHome,
    #[error("cannot start RetroArch as `{}`: {cause}; install it, or set TOEHOLD_RETROARCH to its path", program.display())]
    NoProgram { program: PathBuf, cause: io::Error },
    #[error(
        "cannot find RetroArch; set TOEHOLD_RETROARCH to its path, or name its folder of cores with --to"
    )]
    NoFolders,
    #[error("cannot write in {}, RetroArch's folder of cores: {cause}\n{remedy}", folder.display())]
    NotAllowed {
        folder: PathBuf,
        cause: io::Error,
        remedy: String,
    },
}

/// Puts the core and its `.info` in Toehold's own folder, and gives their paths.
pub(super) fn stage(system: &System, library: &Library) -> Result<[PathBuf; 2], super::Error> {
    let folder = system.own_folder()?.join("cores");
    Ok([library.write_core(&folder)?, library.write_info(&folder)?])
}

/// A RetroArch command that lacks only its content.
pub(super) struct Launch {
    pub(super) command: Command,
    /// The game's saves, states and screenshots go here.
    pub(super) game_folder: PathBuf,
}

impl Launch {
    /// Writes the core and the settings for the game whose folder is called `game`, and whose file
    /// is at the absolute path `content`.
    pub(super) fn prepare(
        system: &System,
        game: &str,
        content: Option<&Path>,
    ) -> Result<Self, super::Error> {
        let home = system.own_folder()?;
        let game = format!("games/{game}");
        let game_folder = home.join(&game);

        let retroarch = Installation::find(system);
        let mut command = match retroarch.program {
            Program::File(program) => Command::new(program),
            Program::Flatpak => flatpak(&home, content.and_then(Path::parent)),
            Program::Missing(program) => {
                let cause = io::ErrorKind::NotFound.into();
                return Err(Error::NoProgram { program, cause }.into());
            }
        };
        let [core, _] = stage(system, &Library::find(system)?)?;

        let ours = SETTINGS.replace("GAME", &game);
        let settings = if system.has_display() {
            merge(&merge(DEFAULT_SETTINGS, &retroarch.settings), &ours)
        } else {
            merge(&ours, NO_SCREEN_SETTINGS)
        };
        let settings_path = game_folder.join("retroarch.cfg");
        Output::holding(&settings_path, settings.as_bytes())?.finish()?;
        for folder in ["config", "playlists"].map(|name| home.join(name)) {
            fs::create_dir_all(&folder).map_err(cannot_write(&folder))?;
        }

        // The settings have no way to quote a path, so theirs are relative to this folder.
        // RetroArch makes its default folders under XDG_CONFIG_HOME whatever the settings say.
        command.current_dir(&home).env("XDG_CONFIG_HOME", &home);
        command
            .arg("--config")
            .arg(settings_path)
            .arg("--libretro")
            .arg(core);
        Ok(Self {
            command,
            game_folder,
        })
    }
}

/// Runs the Flatpak in Toehold's folder, with a view of the game's for this run only.
fn flatpak(home: &Path, game: Option<&Path>) -> Command {
    let grant = |folder: &Path, access| {
        let folder = folder.to_string_lossy();
        let folder = folder.replace('\\', r"\\").replace(':', r"\:");
        format!("--filesystem={folder}:{access}")
    };
    let mut command = Command::new("flatpak");
    command.arg("run").arg(grant(home, "rw"));
    command.args((game.filter(|game| !game.starts_with(home))).map(|game| grant(game, "ro")));
    command.arg("--cwd").arg(home).arg(FLATPAK_ID);
    command
}
