//! `toehold test`: replays a project's scripts against the frames saved beside them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::output::Output;
use super::{Console, Error, GameArgument, diagnostics, report, say};
use crate::machine::Model;
use crate::play::{self, Image, Script, Still, record, snapshot};

const FOLDER: &str = "tests";
const DIFFERENCES: &str = "differences";

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    console: Console,
    /// Save the frames as they are now
    #[arg(long)]
    accept: bool,
}

pub(super) fn test(options: &Options) -> Result<(), Error> {
    let source = options.game.source()?;
    let project = source
        .path()
        .and_then(Path::parent)
        .ok_or(Error::NothingToTest)?;
    let image = source.image()?;
    image.warnings.iter().for_each(diagnostics::show);
    let scripts = scripts(project)?;
    let mut failed = 0;
    for script in &scripts {
        let passed = check(&image, script, options.console.model(), options.accept).unwrap_or_else(
            |error| {
                say(format_args!("FAILED    {}", script.display()));
                report(error);
                false
            },
        );
        failed += usize::from(!passed);
    }
    if failed > 0 {
        return Err(Error::TestsFailed {
            failed,
            of: scripts.len(),
        });
    }
    say(format_args!("{0} of {0} passed", scripts.len()));
    Ok(())
}

/// Saves the frames of a project that has none yet.
pub(super) fn save_frames(project: &Path) -> Result<(), Error> {
    let image = play::Source::at(project)?.image()?;
    let save_one =
        |script: &PathBuf| save(&play(&image, script, None)?, &script.with_extension("png"));
    scripts(project)?.iter().try_for_each(save_one)
}

/// Lists a project's scripts in order of name. Having none is an error.
fn scripts(project: &Path) -> Result<Vec<PathBuf>, Error> {
    let folder = project.join(FOLDER);
    let list = |entries: fs::ReadDir| entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths: Vec<PathBuf> = match fs::read_dir(&folder).and_then(list) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(play::Error::reading(&folder))?,
    };
    // Editors and macOS leave hidden files with the same ending.
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    paths.retain(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("input"))
            && !path.file_name().is_some_and(is_hidden)
    });
    paths.sort();
    if paths.is_empty() {
        return Err(Error::NoTests(folder));
    }
    Ok(paths)
}

/// Prints the result of one script, and gives whether it passed.
fn check(image: &Image, script: &Path, model: Option<Model>, accept: bool) -> Result<bool, Error> {
    let new = play(image, script, model)?;
    // The other console's frames lie beside those of the best one.
    let saved = script.with_extension(
        match model.filter(|&it| it != Model::best_for(&image.rom)) {
            None => "png",
            Some(Model::Dmg) => "dmg.png",
            Some(Model::Cgb) => "cgb.png",
        },
    );
    let difference =
        (script.with_file_name(DIFFERENCES)).join(saved.file_name().unwrap_or_default());
    let old = saved.exists().then(|| record::read_png(&saved, &new));
    let name = script.display();
    match old {
        Some(Ok(old)) if old == new => say(format_args!("ok        {name}")),
        _ if accept => {
            save(&new, &saved)?;
            say(format_args!("accepted  {name}: wrote {}", saved.display()));
        }
        None => {
            say(format_args!(
                "FAILED    {name}: there is no {} yet; --accept saves it",
                saved.display()
            ));
            return Ok(false);
        }
        Some(old) => {
            let old = old?;
            let mut output = Output::create(&difference)?;
            output.write(|file| record::write_difference(&old, &new, file))?;
            output.finish()?;
            let pixels = old
                .pixels()
                .into_iter()
                .zip(new.pixels())
                .filter(|(old, new)| old != new)
                .count();
            say(format_args!(
                "FAILED    {name}: {pixels} pixels differ; see {}, and --accept if that is meant",
                difference.display()
            ));
            return Ok(false);
        }
    }
    // An earlier failure's picture would mislead. The folder goes only if it is empty.
    if fs::remove_file(&difference).is_ok() {
        _ = fs::remove_dir(script.with_file_name(DIFFERENCES));
    }
    Ok(true)
}

fn play(image: &Image, script: &Path, model: Option<Model>) -> Result<Still, play::Error> {
    snapshot::last_frame(image.clone(), &Script::read(script)?, model)
}

fn save(frame: &Still, path: &Path) -> Result<(), Error> {
    let mut output = Output::create(path)?;
    output.write(|file| record::write_still(frame, file))?;
    output.finish()
}
