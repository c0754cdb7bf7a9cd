//! `toehold run`: plays a game with no screen.

use std::path::PathBuf;

use super::output::{self, Output};
use super::{Error, Replay, Start};
use crate::runner::{self, Game};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    replay: Replay,
    /// Write the last frame as a 160x144 PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write a line of JSON for each frame
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Result<(), Error> {
    let [input, png, trace] =
        [&options.replay.input, &options.png, &options.trace].map(Option::as_deref);
    let (source, image) = options.start.load()?;
    let mut game = Game::new(image)?;
    let (script, frames) = options.replay.read()?;

    // Opened first, so that a long run does not end in a path that cannot be written.
    output::check_distinct([source.path(), input, png, trace])?;
    let mut png = png.map(Output::create).transpose()?;
    let mut trace = trace.map(Output::create).transpose()?;

    for (_, buttons) in (0..frames).zip(script.buttons()) {
        match &mut trace {
            Some(trace) => trace.write(|file| game.step_traced(buttons).write(file))?,
            None => game.step(buttons),
        }
    }
    if let Some(png) = &mut png {
        png.write(|file| runner::write_png(game.machine.frame(), file))?;
    }
    let mut outputs = [png, trace].into_iter().flatten().peekable();
    if outputs.peek().is_none() {
        super::say(format_args!(
            "Played {frames} frames. Add --png or --trace to see them."
        ));
    }
    outputs.try_for_each(Output::finish)
}
