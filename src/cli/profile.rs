//! `toehold profile`: where a game's M-cycles go.

use super::{Console, Error, Replay, Start, progress};
use crate::engine::Layout;
use crate::inspect::Profile;
use crate::play::Game;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    replay: Replay,
    #[command(flatten)]
    console: Console,
}

pub(super) fn profile(options: &Options) -> Result<(), Error> {
    let (script, frames) = options.replay.read()?;
    let (_, image) = options.start.load_for(&script)?;
    let layout = Layout::find(&image.rom).ok_or_else(|| Error::NotOurs(image.name.clone()))?;
    let mut game = Game::of_model(options.console.model(), image)?;
    let mut profile = Profile::new(&layout);
    for buttons in progress::over(frames, script.buttons()) {
        profile.step(&mut game.machine, buttons);
    }
    super::say(profile);
    Ok(())
}
