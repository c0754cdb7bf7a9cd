//! `toehold build`: writes a project's ROM and symbols.

use std::path::{self, Path, PathBuf};

use super::output::{self, Output};
use super::{Error, GameArgument, diagnostics, say};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameArgument,
    /// Where to write the ROM; the .sym goes beside it [default: the game's id, in this folder]
    #[arg(short, long, value_name = "FILE.gb")]
    output: Option<PathBuf>,
}

pub(super) fn build(options: &Options) -> Result<(), Error> {
    let built = options.game.source()?.build()?;
    let build = &built.build;
    build.warnings.iter().for_each(diagnostics::show);

    let named = PathBuf::from(format!("{}.gb", built.id));
    let rom_path = match &options.output {
        Some(folder) if names_a_folder(folder) => folder.join(named),
        Some(file) => file.clone(),
        None => named,
    };
    let symbols_path = rom_path.with_extension("sym");
    let sources = built.sources.iter().map(PathBuf::as_path);
    output::check_distinct(sources, [&*rom_path, &symbols_path])?;
    let rom = Output::holding(&rom_path, &build.rom)?;
    Output::holding(&symbols_path, build.symbols.to_sym().as_bytes())?.finish()?;
    rom.finish()?;

    say(format_args!(
        "Wrote {} and {}",
        rom_path.display(),
        symbols_path.display()
    ));
    for usage in &build.usage {
        say(format_args!("  {usage}"));
    }
    Ok(())
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}
