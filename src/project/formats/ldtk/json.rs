//! Parses one of LDtk's files, and refuses what passes a limit.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;

use crate::project::text::LineIndex;
use crate::project::{Diagnostic, Place, limits};

pub(super) fn parse<T: DeserializeOwned>(path: &str, text: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(text).map_err(|error| {
        let lines = LineIndex::new(path, text);
        let offset = lines.line(error.line()).start + error.column().saturating_sub(1);
        let cause = match error {
            _ if error.is_eof() => "the JSON is cut short".into(),
            _ if error.is_syntax() => format!("this is not valid JSON: {error}"),
            _ => format!("this is not what LDtk 1.5 saves: {error}"),
        };
        damaged(&lines.place_with_column(offset), cause)
    })
}

/// Makes the error for something that LDtk does not save.
pub(super) fn damaged(place: &Place, cause: impl Into<String>) -> Diagnostic {
    Diagnostic::error(place.clone(), cause)
        .help("save the project again from LDtk 1.5, or restore it from a backup")
}

/// Refuses more than `most` things. `what` names them in the plural.
pub(super) fn at_most(
    place: &Place,
    count: usize,
    most: usize,
    what: &str,
) -> Result<(), Diagnostic> {
    if count <= most {
        return Ok(());
    }
    let message = format!("there are {count} {what}, and the limit is {most}");
    Err(Diagnostic::error(place.clone(), message).help("use fewer"))
}

pub(super) fn in_range(
    place: &Place,
    number: i32,
    range: RangeInclusive<i32>,
    what: &str,
) -> Result<i32, Diagnostic> {
    if range.contains(&number) {
        return Ok(number);
    }
    let help = format!("make it from {} to {}", range.start(), range.end());
    Err(Diagnostic::error(place.clone(), format!("{what} is {number}")).help(help))
}

/// Refuses a position or an offset that is too far out.
pub(super) fn near(place: &Place, [x, y]: [i32; 2], what: &str) -> Result<[i32; 2], Diagnostic> {
    let axis = |at| in_range(place, at, -limits::DISTANCE..=limits::DISTANCE, what);
    Ok([axis(x)?, axis(y)?])
}

/// Narrows a place to a level, a layer or the like, whose name must not be too long.
pub(super) fn named(within: &Place, what: &str, name: &str) -> Result<Place, Diagnostic> {
    let bytes = format!("bytes in the name of one {what}");
    at_most(within, name.len(), limits::IDENTIFIER_BYTES, &bytes)?;
    Ok(within.part(format!("{what} `{name}`")))
}
