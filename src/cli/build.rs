//! `toehold build`: writes a project's ROM and symbols.

use std::path::PathBuf;

use super::output::{self, Output};
use super::{Error, GameArgument, complain, say};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameArgument,
    /// Where to write the ROM; the .sym goes beside it [default: the game's id, in this folder]
    #[arg(short, long, value_name = "FILE.gb")]
    output: Option<PathBuf>,
}

pub(super) fn build(options: &Options) -> Result<(), Error> {
    let source = options.game.source()?;
    let built = source.build()?;
    let build = &built.build;
    build.warnings.iter().for_each(complain);

    let named = PathBuf::from(format!("{}.gb", built.id));
    let rom_path = match &options.output {
        Some(folder) if folder.is_dir() => folder.join(named),
        Some(file) => file.clone(),
        None => named,
    };
    let symbols_path = rom_path.with_extension("sym");
    output::check_distinct([source.path(), Some(&rom_path), Some(&symbols_path)])?;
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
