//! The `toehold` command.

mod build;
mod diagnostics;
mod explore;
mod install;
mod new;
mod output;
mod play;
mod profile;
mod progress;
mod retroarch;
mod run;
mod test;
mod web;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitCode, ExitStatus};

use clap::{Args, Parser};

use crate::machine::Model;
use crate::play::{Image, PROJECT_FILE, Script, Source};

/// With no script, a replay lasts five seconds.
const DEFAULT_FRAMES: u64 = 300;

/// Builds and plays Game Boy platformers and top-down games.
#[derive(Parser)]
#[command(name = "toehold", version)]
enum Command {
    /// Writes a game's ROM and symbols, and prints what it uses of each limit
    Build(build::Options),
    /// Plays a game by itself, to find a way through it and its worst frame
    ///
    /// With --level, it searches for a way out of that level.
    Explore(explore::Options),
    /// Puts the core and its .info where RetroArch finds them
    Install(install::Options),
    /// Starts a small project that plays at once
    New(new::Options),
    /// Opens a game in RetroArch
    Play(play::Options),
    /// Plays a game with no screen, and prints where its M-cycles go
    Profile(profile::Options),
    /// Plays a game with no screen
    Run(run::Options),
    /// Replays a project's tests/*.input against the frames saved beside them
    Test(test::Options),
    /// Writes a web page that plays a game, as a zip for itch.io or as a folder
    Web(web::Options),
}

#[derive(Args)]
struct GameArgument {
    /// A project folder, a game.toml or a .gb [default: the project in this folder, else the
    /// built-in game]
    game: Option<PathBuf>,
}

impl GameArgument {
    fn source(&self) -> Result<Source, crate::play::Error> {
        let here = Some(Path::new(PROJECT_FILE)).filter(|file| file.exists());
        (self.game.as_deref().or(here)).map_or(Ok(Source::BuiltIn), Source::at)
    }
}

/// The options that name a game and the level in which it starts.
#[derive(Args)]
struct Start {
    #[command(flatten)]
    game: GameArgument,
    /// Start in this level, named by its map file's stem or its identifier in LDtk
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

impl Start {
    fn load(&self) -> Result<(Source, Image), crate::play::Error> {
        self.load_for(&Script::default())
    }

    /// `--level` wins over the script's level.
    fn load_for(&self, script: &Script) -> Result<(Source, Image), crate::play::Error> {
        let source = self.game.source()?;
        let mut image = source.image()?;
        image.warnings.iter().for_each(diagnostics::show);
        if let Some(level) = self.level.as_deref().or(script.level()) {
            image.start_at(level)?;
        }
        Ok((source, image))
    }
}

/// The option that picks the console.
#[derive(Args)]
struct Console {
    /// The console [default: the best that the ROM knows]
    #[arg(long)]
    model: Option<ModelName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModelName {
    /// The original Game Boy
    Dmg,
    /// The Game Boy Color
    Cgb,
}

impl Console {
    fn model(&self) -> Option<Model> {
        self.model.map(|name| match name {
            ModelName::Dmg => Model::Dmg,
            ModelName::Cgb => Model::Cgb,
        })
    }

    /// Returns the option as it was given, with a space before it.
    fn flag(&self) -> &'static str {
        match self.model {
            None => "",
            Some(ModelName::Dmg) => " --model dmg",
            Some(ModelName::Cgb) => " --model cgb",
        }
    }
}

/// The options that say what to press and for how long to play.
#[derive(Args)]
struct Replay {
    /// An input script: on each line a number of frames and the buttons held, as in `12 right+a`
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// How many frames to play [default: the script's length, else 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
}

impl Replay {
    /// Returns the script and the number of frames to play.
    fn read(&self) -> Result<(Script, u64), crate::play::Error> {
        let script = self
            .input
            .as_deref()
            .map(Script::read)
            .transpose()?
            .unwrap_or_default();
        let frames = self.frames.unwrap_or(match script.frames() {
            0 => DEFAULT_FRAMES,
            frames => frames,
        });
        Ok((script, frames))
    }
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Game(#[from] crate::play::Error),
    #[error("{0} was not built by this Toehold, so the parts of its frame are unknown")]
    NotOurs(String),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is named twice, and writing it would lose the other file", .0.display())]
    SameFile(PathBuf),
    #[error("{} is one of the files that this command reads; name another to write", .0.display())]
    OverInput(PathBuf),
    #[error("{} is there already; name a new or empty folder", .0.display())]
    NotEmpty(PathBuf),
    #[error("{} holds a page that Toehold did not write; name another folder", .0.display())]
    OtherPage(PathBuf),
    #[error("the page needs a folder, and {} is a file's name; name another folder, or a .zip", .0.display())]
    NotAFolder(PathBuf),
    #[error("this folder holds no game.toml; name the project to test")]
    NothingToTest,
    #[error("there is no .input file in {}; write an input script there, and run `toehold test --accept`", .0.display())]
    NoTests(PathBuf),
    #[error("{failed} of {of} tests failed")]
    TestsFailed { failed: usize, of: usize },
    #[error("no way was found")]
    NoWayFound,
    #[error("cannot catch Ctrl-C: {0}")]
    Interrupts(io::Error),
    #[error(transparent)]
    SetUp(#[from] retroarch::Error),
    #[error("RetroArch failed ({status}); its log is {}", log.display())]
    RetroArch { status: ExitStatus, log: PathBuf },
    #[error("RetroArch took no screenshot; its log is {}", log.display())]
    NoScreenshot { log: PathBuf },
}

/// Prints a line. Unlike `println!`, it does not panic when the reader of a pipe has gone.
fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Prints to standard error, as `say` does to standard output.
fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", text.to_string().trim_end());
}

/// Runs the command that the process's arguments name.
pub fn command_line() -> ExitCode {
    let result = match Command::parse() {
        Command::Build(options) => build::build(&options),
        Command::Explore(options) => explore::explore(&options),
        Command::Install(options) => install::install(&options),
        Command::New(options) => new::new(&options),
        Command::Play(options) => play::play(&options),
        Command::Profile(options) => profile::profile(&options),
        Command::Run(options) => run::run(&options),
        Command::Test(options) => test::test(&options),
        Command::Web(options) => web::web(&options),
    };
    result
        .map_err(report)
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn report(error: Error) {
    match error {
        // In a list, each entry says for itself that it is an error.
        Error::Game(crate::play::Error::Files(list)) => diagnostics::show_all(&list),
        // The report has said so.
        Error::NoWayFound => {}
        error => complain(format_args!("error: {error}")),
    }
}
