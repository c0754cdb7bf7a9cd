//! `toehold new`: starts a project from one of those in `content/starters/`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::output::{self, cannot_write};
use super::{Error, say, test};
use crate::play::{PROJECT_FILE, Starter};

/// Each starter's game.toml has this title.
const TITLE: &str = "\"My Game\"";
const IGNORED: &str =
    "*.gb\n*.sym\n/*.zip\n*.lag.input\n*.tiled-session\n.toehold*\n/tests/differences/\n";

#[derive(clap::Args)]
pub(super) struct Options {
    /// A new or empty folder, whose name becomes the game's title
    dir: PathBuf,
    /// The game to start from
    #[arg(long, value_enum, default_value_t, value_name = "STARTER")]
    from: Starter,
}

pub(super) fn new(Options { dir, from }: &Options) -> Result<(), Error> {
    if dir.symlink_metadata().is_ok() && !is_free(dir) {
        return Err(Error::NotEmpty(dir.clone()));
    }
    let is_missing = |folder: &&Path| folder.symlink_metadata().is_err();
    let made: Vec<_> = dir.ancestors().take_while(is_missing).collect();
    fill(dir, *from).inspect_err(|_| made.iter().for_each(|folder| _ = fs::remove_dir(folder)))?;
    say(format_args!(
        "Made a project in {}. In that folder:\n  \
         toehold play    plays it\n  \
         toehold build   writes its ROM\n\
         To edit its maps, choose Open Project in Tiled and open game.tiled-project.",
        dir.display()
    ));
    Ok(())
}

/// Whether it is a folder with nothing but hidden files, such as `.git`.
fn is_free(dir: &Path) -> bool {
    let is_hidden = |entry: io::Result<fs::DirEntry>| {
        entry.is_ok_and(|entry| entry.file_name().as_encoded_bytes().starts_with(b"."))
    };
    fs::read_dir(dir).is_ok_and(|mut entries| entries.all(is_hidden))
}

/// Makes the project in a hidden folder, and brings it out only when it is whole.
fn fill(dir: &Path, starter: Starter) -> Result<(), Error> {
    let draft = fs::create_dir_all(dir)
        .and_then(|()| tempfile::Builder::new().prefix(".toehold").tempdir_in(dir))
        .map_err(cannot_write(dir))?;
    write_starter(starter, draft.path(), &title(dir)).map_err(cannot_write(dir))?;
    test::save_frames(draft.path())?;
    move_out(draft.path(), dir).map_err(cannot_write(dir))
}

fn write_starter(starter: Starter, folder: &Path, title: &str) -> io::Result<()> {
    for (name, bytes) in starter.files() {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        if name == PROJECT_FILE {
            fs::write(
                path,
                String::from_utf8_lossy(&bytes).replacen(TITLE, title, 1),
            )?;
        } else {
            fs::write(path, bytes)?;
        }
    }
    fs::write(folder.join("toehold.d.lua"), crate::pack::definitions())?;
    fs::write(folder.join(".gitignore"), IGNORED)
}

/// Moves all that `to` lacks, or nothing.
fn move_out(from: &Path, to: &Path) -> io::Result<()> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| to.join(name).symlink_metadata().is_err());
    for (moved, name) in names.iter().enumerate() {
        fs::rename(from.join(name), to.join(name)).inspect_err(|_| {
            for name in &names[..moved] {
                _ = fs::rename(to.join(name), from.join(name));
            }
        })?;
    }
    Ok(())
}

/// Makes a TOML string of a folder's name. Saves go by the title, so two new projects should not
/// share one.
fn title(dir: &Path) -> String {
    let dir = output::resolve(dir);
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    if !name.contains(char::is_alphanumeric) {
        return TITLE.to_owned();
    }
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        let first = letters.next()?;
        Some(first.to_uppercase().chain(letters).collect::<String>())
    };
    let words: Vec<_> = name.split([' ', '-', '_']).filter_map(capitalise).collect();
    toml::Value::String(words.join(" ")).to_string()
}
