//! `toehold explore`: searches for a way through a game, and for its worst frame.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::available_parallelism;
use std::time::Duration;

use indicatif::HumanCount;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::output::{self, Output};
use super::{Console, Error, Start, progress, say};
use crate::inspect::explore::{self, Exploration, Progress, Settings, Stage};

/// The length of the progress bar, in steps.
const BAR: u64 = 1000;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    console: Console,
    /// How long to search in each level
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Write the way as an input script
    #[arg(long, value_name = "FILE.input")]
    route: Option<PathBuf>,
    /// Draw the levels, with the places reached, the route, and what was not reached
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write an input script that ends with the worst frame
    #[arg(long, value_name = "FILE.input")]
    worst: Option<PathBuf>,
    /// How many threads to search on [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

pub(super) fn explore(options: &Options) -> Result<(), Error> {
    let paths = [&options.route, &options.worst, &options.png].map(Option::as_deref);
    let (source, image) = options.start.load()?;
    let sources = image.sources.iter().map(PathBuf::as_path);
    output::check_distinct(sources.chain(source.path()), paths.into_iter().flatten())?;
    // The outputs are opened first, so that a bad path does not waste a long search.
    let [route, worst, png] = paths.map(|path| path.map(Output::create).transpose());
    let (route, worst, png) = (route?, worst?, png?);

    let is_interrupted = catch_interrupt()?;
    let bar = progress::bar(BAR, "{wide_bar} {msg}");
    let goes_on = |progress: Progress| {
        show(&bar, &progress);
        !is_interrupted.load(Ordering::Relaxed)
    };
    let cores = || available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let settings = Settings {
        model: options.console.model(),
        time: Duration::from_secs(options.seconds.into()),
        threads: options.threads.unwrap_or_else(cores),
        memory: explore::MEMORY,
        goes_on: &goes_on,
    };
    let found = explore::explore(image, &settings)?;
    drop(bar);

    if is_interrupted.load(Ordering::Relaxed) {
        say("Stopped early. This is what was found so far.");
    }
    say(found.to_string().trim_end());
    let route_text = found.route();
    let worst_text = found.worst_frame().map(|worst| worst.script);
    for (output, text) in [(route, &route_text), (worst, &worst_text)] {
        if let Some((output, text)) = output.zip(text.as_ref()) {
            output.finish_with(text.as_bytes())?;
        }
    }
    if let Some(mut png) = png {
        png.write(|file| found.draw(file))?;
        png.finish()?;
    }
    write_lag(&found, source.path(), options.console.flag())?;
    route_text.map(drop).ok_or(Error::NoWayFound)
}

/// Returns a flag that Ctrl-C sets. A second Ctrl-C ends the program.
fn catch_interrupt() -> Result<Arc<AtomicBool>, Error> {
    let is_set = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, Arc::clone(&is_set))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&is_set)))
        .map_err(Error::Interrupts)?;
    Ok(is_set)
}

fn show(bar: &indicatif::ProgressBar, progress: &Progress) {
    let (doing, share) = match progress.stage {
        Stage::Searching(share) => ("searching", share),
        Stage::Surveying => ("found a way, looking around", 1.0),
        Stage::Tidying => ("tidying the route", 1.0),
    };
    let (level, frames) = (progress.level.escape_debug(), HumanCount(progress.frames));
    bar.set_position((share * BAR as f64) as u64);
    bar.set_message(format!("{level}: {doing}, {frames} frames"));
}

/// Writes a script for each level that lags, in the current folder.
fn write_lag(found: &Exploration, game: Option<&Path>, flag: &str) -> Result<(), Error> {
    let game = game.map_or(String::new(), |game| format!(" {game:?}"));
    for lag in found.lag() {
        let is_odd = |letter: char| !letter.is_alphanumeric() && letter != '-';
        let file = format!("{}.lag.input", lag.level.replace(is_odd, "_"));
        Output::holding(Path::new(&file), lag.script.as_bytes())?.finish()?;
        let (level, frame) = (lag.level.escape_debug(), lag.frame);
        say(format_args!(
            "Lag in `{level}`, in frame {frame} of: toehold profile{game}{flag} --input {file}"
        ));
    }
    Ok(())
}
