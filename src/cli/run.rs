//! `toehold run`: plays a game with no screen.

use std::path::{Path, PathBuf};

use super::output::{self, Output};
use super::{Console, Error, Replay, Start, progress};
use crate::all_sprites::AllSprites;
use crate::inspect::{FaultWatch, Overlay, Tracer};

use crate::play::record::{GifRecorder, WavRecorder, write_png};
use crate::play::{Game, paint};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    replay: Replay,
    /// Write the last frame as a 160x144 PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write the run as a looping GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write a line of JSON for each frame
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write the sound as a WAV file
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Draw positions, boxes, solid tiles and the frame's cycles over the PNG and the GIF
    #[arg(long)]
    overlay: bool,
    /// Draw the actors that the hardware leaves out in the PNG and the GIF
    #[arg(long)]
    all_sprites: bool,
    #[command(flatten)]
    console: Console,
}

pub(super) fn run(options: &Options) -> Result<(), Error> {
    let [input, png, gif, trace, wav] = [
        &options.replay.input,
        &options.png,
        &options.gif,
        &options.trace,
        &options.wav,
    ]
    .map(Option::as_deref);
    let (script, frames) = options.replay.read()?;
    let (source, image) = options.start.load_for(&script)?;

    let sources = image.sources.iter().map(PathBuf::as_path);
    let inputs = sources.chain(source.path()).chain(input);
    output::check_distinct(inputs, [png, gif, trace, wav].into_iter().flatten())?;
    let mut game = Game::of_model(options.console.model(), image)?;

    // The outputs are opened first, so that a bad path does not waste a long run.
    let mut png = png.map(Output::create).transpose()?;
    let mut gif = gif.map(start_gif).transpose()?;
    let mut trace = trace.map(Output::create).transpose()?;
    let mut wav = wav.map(start_wav).transpose()?;

    let (mut tracer, mut overlay) = (Tracer::default(), Overlay::default());
    let (mut all_sprites, mut faults) = (AllSprites::default(), FaultWatch::default());
    let mut picture = *game.machine.frame();
    for buttons in progress::over(frames, script.buttons()) {
        let mut step = |game: &mut Game| {
            let mut play =
                |game: &mut Game| game.step_with(&mut all_sprites, buttons, options.all_sprites);
            let written = match &mut trace {
                Some(trace) => trace.write(|file| tracer.around(game, play).write(file)),
                None => {
                    play(game);
                    Ok(())
                }
            };
            (written, *all_sprites.picture(&game.machine))
        };
        let written;
        (written, picture) = match options.overlay {
            true => overlay.over(&mut game, step),
            false => step(&mut game),
        };
        written?;
        if let Some(fault) = faults.poll(&game) {
            super::complain(format_args!("warning: {fault} (frame {})", game.frames()));
        }
        if let Some((gif, recorder)) = &mut gif {
            let picture = paint(&picture, all_sprites.colours(&game.machine));
            gif.write(|file| recorder.add(&picture, file))?;
        }
        if let Some((wav, recorder)) = &mut wav {
            wav.write(|_| recorder.add(game.machine.samples()))?;
        }
    }
    if let Some(png) = &mut png {
        png.write(|file| write_png(&picture, all_sprites.colours(&game.machine), file))?;
    }
    let gif = gif.map(|(mut gif, recorder)| gif.write(|file| recorder.finish(file)).map(|()| gif));
    let wav = wav.map(|(mut wav, recorder)| wav.write(|file| recorder.finish(file)).map(|()| wav));
    let mut outputs = [png, gif.transpose()?, trace, wav.transpose()?]
        .into_iter()
        .flatten()
        .peekable();
    if outputs.peek().is_none() {
        super::say(format_args!(
            "Played {frames} frames. Add --png, --gif or --trace to see them, or --wav to hear them."
        ));
    }
    outputs.try_for_each(Output::finish)
}

fn start_gif(path: &Path) -> Result<(Output, GifRecorder), Error> {
    let recorder = GifRecorder::new().map_err(output::cannot_write(path))?;
    Ok((Output::create(path)?, recorder))
}

fn start_wav(path: &Path) -> Result<(Output, WavRecorder), Error> {
    let recorder = WavRecorder::new().map_err(output::cannot_write(path))?;
    Ok((Output::create(path)?, recorder))
}
