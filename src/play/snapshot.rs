//! Plays an input script, and gives its last frame for a test to compare.

use std::fmt;
use std::path::Path;

use super::{Error, Game, Image, Script, Source, Still};
use crate::machine::Model;

/// Plays a game from power-on, and gives the last frame as text for a snapshot test.
///
/// `game` is a project folder, its `game.toml` or a `.gb`. `script` is the text of an input script,
/// as `toehold run --input` reads it. The result has 144 lines of 160 characters, which are `.`,
/// `+`, `*` and `#` from the lightest shade to the darkest. No save is read or written.
///
/// A game with colour is played on a Game Boy Color. Its characters stand for colours, and after the
/// picture and a blank line, a line such as `a #5a9cde` gives each.
///
/// ```no_run
/// let frame = toehold_libretro::snapshot("my-game", "30\n45 right\n12 right+a").unwrap();
/// insta::assert_snapshot!(frame);
/// ```
///
/// # Errors
///
/// If the game cannot be built or run, or the script has a fault or no frames.
pub fn snapshot(game: impl AsRef<Path>, script: &str) -> Result<String, SnapshotError> {
    let play = || {
        let script = Script::parse("the script", script)?;
        last_frame(Source::at(game.as_ref())?.image()?, &script, None)
    };
    (play().map(|frame| frame.text())).map_err(|error| SnapshotError(error.to_string()))
}

/// The reason why [`snapshot`] failed. Both `Display` and `Debug` give the message, so `unwrap` is
/// readable.
#[derive(thiserror::Error)]
#[error("{0}")]
pub struct SnapshotError(String);

impl fmt::Debug for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) fn last_frame(
    mut image: Image,
    script: &Script,
    model: Option<Model>,
) -> Result<Still, Error> {
    if script.frames() == 0 {
        return Err(Error::NoFrames);
    }
    if let Some(level) = script.level() {
        image.start_at(level)?;
    }
    let mut game = Game::of_model(model, image)?;
    for (_, buttons) in (0..script.frames()).zip(script.buttons()) {
        game.step(buttons);
    }
    Ok(Still::of(&game.machine))
}
