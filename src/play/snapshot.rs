//! The last frame of a replay, as text and as pictures to compare.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::palette::write_colours;
use super::{Colour, Error, Game, Image, PALETTE, Script, Source};
use crate::machine::{Frame, HEIGHT, WIDTH};
use crate::project::{Background, Context, Diagnostic, Files, Place};

/// The characters for the shades, lightest first.
pub(crate) const SHADES: [char; 4] = ['.', '+', '*', '#'];

const ENLARGED: usize = 3;
const GAP: usize = 4;
const CHANGED: Colour = [0xff, 0x20, 0x40];

/// Plays a game from power-on, and gives the last frame as text for a snapshot test.
///
/// `game` is a project folder, its `game.toml` or a `.gb`. `script` is the text of an input script,
/// as `toehold run --input` reads it. The result has 144 lines of 160 characters, which are `.`,
/// `+`, `*` and `#` from the lightest shade to the darkest. No save is read or written.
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
        last_frame(Source::at(game.as_ref())?.image()?, &script)
    };
    (play().map(|frame| text(&frame))).map_err(|error| SnapshotError(error.to_string()))
}

/// Why [`snapshot`] failed. Both `Display` and `Debug` give the message, so `unwrap` is readable.
#[derive(thiserror::Error)]
#[error("{0}")]
pub struct SnapshotError(String);

impl fmt::Debug for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(crate) fn last_frame(mut image: Image, script: &Script) -> Result<Frame, Error> {
    if script.frames() == 0 {
        return Err(Error::NoFrames);
    }
    if let Some(level) = script.level() {
        image.start_at(level)?;
    }
    let mut game = Game::new(image)?;
    for (_, buttons) in (0..script.frames()).zip(script.buttons()) {
        game.step(buttons);
    }
    Ok(*game.machine.frame())
}

/// A character a pixel.
pub(crate) fn text(frame: &Frame) -> String {
    let line = |row: &[u8]| {
        row.iter()
            .map(|&shade| SHADES[usize::from(shade)])
            .collect::<String>()
    };
    frame.chunks(WIDTH).map(line).collect::<Vec<_>>().join("\n")
}

/// Reads a frame as any picture is read, so that it may have been through a PNG optimiser.
pub(crate) fn read_png(path: &Path) -> Result<Frame, Error> {
    let files = Files::folder(path.parent().unwrap_or(Path::new("")));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let refuse = |fault: Diagnostic| Error::Files(fault.into());
    let place = Place::file(&name);
    let Background {
        width,
        height,
        pixels,
        ..
    } = Background::read(&Context::new(&files), &name, &place).map_err(refuse)?;
    (pixels.try_into().ok().filter(|_| width == WIDTH)).ok_or_else(|| {
        let message = format!("the picture is {width}x{height}, and a frame is {WIDTH}x{HEIGHT}");
        refuse(Diagnostic::error(place, message))
    })
}

/// Writes a PNG, enlarged, of the old frame, the new one, and the new one faded with the changed
/// pixels in red.
pub(crate) fn write_difference(old: &Frame, new: &Frame, out: impl Write) -> io::Result<()> {
    let colour = |frame: &Frame, at: usize| PALETTE[usize::from(frame[at])];
    let pixel = |x: usize, y: usize| {
        let (panel, x) = (x / (WIDTH + GAP), x % (WIDTH + GAP));
        let at = y * WIDTH + x;
        match panel {
            _ if x >= WIDTH => [0xff; 3],
            0 => colour(old, at),
            1 => colour(new, at),
            _ if old[at] != new[at] => CHANGED,
            _ => colour(new, at).map(|part| 0xc0 + part / 4),
        }
    };
    let width = (3 * WIDTH + 2 * GAP) * ENLARGED;
    let pixels: Vec<_> = (0..width * HEIGHT * ENLARGED)
        .map(|at| pixel(at % width / ENLARGED, at / width / ENLARGED))
        .collect();
    write_colours(&pixels, width, out)
}
