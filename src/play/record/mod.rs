//! Records a game's pictures and sound in common file formats.

mod gif;
mod png;
mod wav;

pub(crate) use self::gif::GifRecorder;
pub(crate) use self::png::{read_png, write_difference, write_png, write_still};
pub(crate) use self::wav::WavRecorder;
