//! `toehold play`: opens a game in RetroArch.

use std::fs;
use std::path::{self, Path};

use super::output::{self, cannot_write};
use super::retroarch::{self, Launch, System};
use super::{Error, Start, say};
use crate::play::{Game, LEVEL_VARIABLE};
use crate::project::fold;

/// With no display, RetroArch plays this many frames before its screenshot.
const SCREENSHOT_FRAMES: u32 = 120;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
}

pub(super) fn play(options: &Options) -> Result<(), Error> {
    // The core loads the game again, but a fault is easier to read here than in RetroArch.
    let (source, image) = options.start.load()?;
    let folder = game_folder(image.id.as_deref(), source.path());
    Game::new(image)?;

    // Links are kept: a project's files lie beside the game.toml that the maker named.
    let content = (source.path()).map(|file| path::absolute(file).unwrap_or_else(|_| file.into()));
    let system = System::here();
    let has_display = system.has_display();
    let Launch {
        mut command,
        game_folder,
    } = Launch::prepare(&system, &folder, content.as_deref())?;
    match &options.start.level {
        Some(level) => command.env(LEVEL_VARIABLE, level),
        None => command.env_remove(LEVEL_VARIABLE),
    };
    let log = game_folder.join("retroarch.log");
    command.arg("--verbose").arg("--log-file").arg(&log);
    let screenshot = game_folder.join("screenshot.png");
    if has_display {
        say(
            "Starting RetroArch. Its default keys: arrows move, X is A, Z is B, Enter is Start, Esc twice quits.",
        );
    } else {
        if screenshot.exists() {
            fs::remove_file(&screenshot).map_err(cannot_write(&screenshot))?;
        }
        command.arg(format!("--max-frames={SCREENSHOT_FRAMES}"));
        command
            .args(["--max-frames-ss", "--max-frames-ss-path"])
            .arg(&screenshot);
    }
    command.args(content);

    let status = command
        .status()
        .map_err(|cause| retroarch::Error::NoProgram {
            program: command.get_program().into(),
            cause,
        })?;
    if !status.success() {
        return Err(Error::RetroArch { status, log });
    }
    if !has_display {
        if !screenshot.exists() {
            return Err(Error::NoScreenshot { log });
        }
        say(format_args!(
            "There is no display, so RetroArch played {SCREENSHOT_FRAMES} frames without one. Its screenshot is\n{}",
            screenshot.display()
        ));
    }
    Ok(())
}

/// Names the folder for a game's saves and states: a project's by its id, and a ROM's by its
/// path, since two ROMs may share a name. The name is safe in RetroArch's settings.
fn game_folder(id: Option<&str>, file: Option<&Path>) -> String {
    let file = output::resolve(file.unwrap_or(Path::new("")));
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let id = id.map(fold);
    let (label, key) = match id.as_deref() {
        Some(id) if id.chars().all(is_plain) => return id.to_owned(),
        Some(id) => (id, id.as_bytes()),
        None => (&*stem, file.as_os_str().as_encoded_bytes()),
    };
    let label: String = label
        .chars()
        .filter(|&letter| is_plain(letter))
        .take(40)
        .collect();
    format!("{label}.{:08x}", crc32fast::hash(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_has_a_folder_of_its_own_with_a_plain_name() {
        let rom = |path| game_folder(None, Some(Path::new(path)));
        assert_eq!(
            game_folder(Some("Cave-Run"), Some(Path::new("a/game.toml"))),
            "cave-run"
        );
        assert_ne!(game_folder(Some("é"), None), game_folder(Some("è"), None));
        assert_ne!(rom("/a/game.gb"), rom("/b/game.gb"));
        assert!(rom("/a/my \"game\"\n#2.gb").starts_with("mygame2."));
    }
}
