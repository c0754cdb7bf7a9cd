//! Reads MML text into a score.

mod sequencer;
mod syntax;
mod track;

use crate::project::model::score::{Score, TUNE_SECONDS};
use crate::project::{Diagnostic, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::project) enum Purpose {
    Tune,
    Effect,
}

impl Purpose {
    fn seconds(self) -> f64 {
        match self {
            Self::Tune => TUNE_SECONDS,
            Self::Effect => 10.0,
        }
    }
}

/// Returns the score that the text of the file at `path` describes, and the warnings about it.
pub(in crate::project) fn parse(
    path: &str,
    text: &str,
    purpose: Purpose,
) -> Result<(Score, Vec<Diagnostic>), Diagnostic> {
    let file = Place::in_text(path, text);
    let song = syntax::parse(text).map_err(|error| error.within(&file))?;
    let (score, warnings) =
        sequencer::sequence(&song, purpose, &file).map_err(|error| error.within(&file))?;
    let doubts = song.doubts.iter().map(|doubt| doubt.warning_within(&file));
    Ok((score, doubts.chain(warnings).collect()))
}
