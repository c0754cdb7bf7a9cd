//! Sets RetroArch up in a folder of Toehold's own, so that it writes nothing among the user's
//! settings.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Error;
use super::output::{self, Output, cannot_write};
use crate::runner;

const CORE: &str = "toehold_libretro";
const INFO: &str = include_str!("../../retroarch/toehold_libretro.info");
/// `GAME` in these stands for the game's folder.
const SETTINGS: &str = include_str!("../../retroarch/play.cfg");
const NO_SCREEN_SETTINGS: &str = include_str!("../../retroarch/no-screen.cfg");
/// Without this, a machine with neither sound nor vertical sync plays as fast as it can.
const DEFAULT_SETTINGS: &str = r#"vrr_runloop_enable = "true""#;

/// RetroArch, ready to be given content.
pub(super) struct Launch {
    pub(super) command: Command,
    /// Where the game's saves, states and screenshots go.
    pub(super) game_folder: PathBuf,
}

impl Launch {
    /// Writes the core and the settings for the game whose folder is called `game`.
    pub(super) fn prepare(game: &str, has_display: bool) -> Result<Self, Error> {
        let home = output::resolve(&home().ok_or(Error::NoHome)?);
        let game = format!("games/{game}");
        let game_folder = home.join(&game);

        let built = find_core()?;
        let library = fs::read(&built).map_err(runner::Error::reading(&built))?;
        // RetroArch pairs a core with its .info by name, so the copy has no `lib` in front.
        let core = home.join(format!("cores/{CORE}{}", consts::DLL_SUFFIX));
        Output::holding(&core, &library)?.finish()?;
        Output::holding(&core.with_extension("info"), INFO.as_bytes())?.finish()?;

        let ours = SETTINGS.replace("GAME", &game);
        let settings = if has_display {
            merge(&merge(DEFAULT_SETTINGS, &users_settings()), &ours)
        } else {
            merge(&ours, NO_SCREEN_SETTINGS)
        };
        let settings_path = game_folder.join("retroarch.cfg");
        Output::holding(&settings_path, settings.as_bytes())?.finish()?;
        for folder in ["config", "playlists"].map(|name| home.join(name)) {
            fs::create_dir_all(&folder).map_err(cannot_write(&folder))?;
        }

        let program = variable("TOEHOLD_RETROARCH").unwrap_or("retroarch".into());
        let is_path = program.components().count() > 1;
        let mut command = Command::new(if is_path {
            output::resolve(&program)
        } else {
            program
        });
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

pub(super) fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos"))
        || variable("DISPLAY")
            .or(variable("WAYLAND_DISPLAY"))
            .is_some()
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

/// A folder for programs' files: the one that `xdg` names, else the system's usual one.
fn user_folder(xdg: &str, unix_default: &str) -> Option<PathBuf> {
    variable(xdg).or_else(|| match consts::OS {
        "windows" => variable("APPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Application Support")),
        _ => Some(env::home_dir()?.join(unix_default)),
    })
}

fn home() -> Option<PathBuf> {
    variable("TOEHOLD_HOME")
        .or_else(|| Some(user_folder("XDG_DATA_HOME", ".local/share")?.join("toehold")))
}

/// The core that belongs to this executable.
fn find_core() -> Result<PathBuf, Error> {
    if let Some(core) = variable("TOEHOLD_CORE") {
        return Ok(core);
    }
    let executable = output::resolve(&env::current_exe().unwrap_or_default());
    let folder = executable.parent().unwrap_or(Path::new(""));
    let name = format!("{CORE}{}", consts::DLL_SUFFIX);
    let cargo_name = format!("{}{name}", consts::DLL_PREFIX);
    // Cargo always refreshes the copy in `deps`, and the one above it only for `cargo build`.
    [
        folder.join("deps").join(&cargo_name),
        folder.join(&name),
        folder.join(&cargo_name),
    ]
    .into_iter()
    .find(|core| core.is_file())
    .ok_or_else(|| Error::NoCore {
        name,
        folder: folder.to_owned(),
    })
}

/// The settings that RetroArch would use by itself: the user's joypad, keys and drivers.
fn users_settings() -> String {
    let folder = user_folder("XDG_CONFIG_HOME", ".config").unwrap_or_default();
    [
        folder.join("retroarch/retroarch.cfg"),
        folder.join("RetroArch/config/retroarch.cfg"),
        env::home_dir().unwrap_or_default().join(".retroarch.cfg"),
        "/etc/retroarch.cfg".into(),
    ]
    .into_iter()
    .find_map(|file| fs::read(file).ok())
    .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    .unwrap_or_default()
}

/// The settings of `overrides`, and then those of `base` that they leave alone.
fn merge(base: &str, overrides: &str) -> String {
    fn key(line: &str) -> Option<&str> {
        Some(line.split_once('=')?.0.trim()).filter(|key| !key.starts_with('#'))
    }
    let taken: Vec<_> = overrides.lines().filter_map(key).collect();
    let kept = base
        .lines()
        .filter(|line| key(line).is_some_and(|key| !taken.contains(&key)));
    overrides
        .lines()
        .chain(kept)
        .flat_map(|line| [line, "\n"])
        .collect()
}
