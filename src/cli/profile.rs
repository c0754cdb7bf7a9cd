//! `toehold profile`: where a game's M-cycles go.

use super::{Error, Replay, Start};
use crate::engine::Layout;
use crate::runner::{Game, Profile};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    replay: Replay,
}

pub(super) fn profile(options: &Options) -> Result<(), Error> {
    let (_, image) = options.start.load()?;
    let layout = Layout::find(&image.rom).ok_or_else(|| Error::NotOurs(image.name.clone()))?;
    let mut game = Game::new(image)?;
    let (script, frames) = options.replay.read()?;
    let mut profile = Profile::new(&layout);
    for (_, buttons) in (0..frames).zip(script.buttons()) {
        profile.step(&mut game.machine, buttons);
    }
    super::say(profile);
    Ok(())
}
