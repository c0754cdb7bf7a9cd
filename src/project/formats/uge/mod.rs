//! Reads a hUGETracker song, and plays it into a stream of register values.
//!
//! [`parse`] gives a [`song`] from a file of any version. [`player`] goes through its orders tick by
//! tick, and has a [`voice`] for each channel, which writes to the [`recorder`]. Together they make
//! the sound that hUGEDriver, the tracker's own player, makes of the song, oddities included.

mod doubts;
mod parse;
mod player;
mod recorder;
mod song;
mod voice;

use crate::project::model::stream::Stream;
use crate::project::{Diagnostic, Place, fold};

pub(in crate::project) fn has_extension(path: &str) -> bool {
    fold(path).ends_with(".uge")
}

/// Returns the stream that the bytes of the file at `path` play, and the warnings about it.
pub(in crate::project) fn read(
    path: &str,
    bytes: &[u8],
) -> Result<(Stream, Vec<Diagnostic>), Diagnostic> {
    let file = Place::file(path);
    player::play(&parse::song(bytes, &file)?, &file)
}
