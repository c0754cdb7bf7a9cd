//! Errors and warnings about a maker's files: where, why, and how to mend.

use std::fmt;
use std::sync::Arc;

/// How many errors, and how many warnings, a list keeps.
const MAX_KEPT: usize = 50;

/// A place in a project's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// Relative to the project's folder.
    pub file: Arc<str>,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub spot: Option<Spot>,
}

/// A place as an editor other than a text editor shows it. Coordinates count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Pixel(i32, i32),
    Cell(i32, i32),
    /// By its ID in Tiled.
    Object(u32),
}

impl Place {
    pub fn file(file: &str) -> Self {
        Self {
            file: file.into(),
            ..Self::default()
        }
    }

    pub fn line(&self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self.clone()
        }
    }

    pub fn column(&self, column: usize) -> Self {
        Self {
            column: Some(column),
            ..self.clone()
        }
    }

    pub fn pixel(&self, x: i32, y: i32) -> Self {
        self.at(Spot::Pixel(x, y))
    }

    pub fn cell(&self, x: i32, y: i32) -> Self {
        self.at(Spot::Cell(x, y))
    }

    pub fn object(&self, id: u32) -> Self {
        self.at(Spot::Object(id))
    }

    fn at(&self, spot: Spot) -> Self {
        Self {
            spot: Some(spot),
            ..self.clone()
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        for number in [self.line, self.column].into_iter().flatten() {
            write!(f, ":{number}")?;
        }
        match self.spot {
            Some(Spot::Pixel(x, y)) => write!(f, ", pixel ({x}, {y})"),
            Some(Spot::Cell(x, y)) => write!(f, ", cell ({x}, {y})"),
            Some(Spot::Object(id)) => write!(f, ", object {id}"),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub place: Place,
    pub message: Box<str>,
    pub help: Option<Box<str>>,
}

impl Diagnostic {
    pub fn error(place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            place,
            message: printable(&message.into()),
            help: None,
        }
    }

    pub fn warning(place: Place, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(place, message)
        }
    }

    /// Adds what the maker should do about it.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(printable(&help.into())),
            ..self
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let label = if self.is_error() { "error" } else { "warning" };
        write!(f, "{label}: {}: {}", self.place, self.message)?;
        self.help
            .iter()
            .try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

/// Messages quote the maker's text, which must neither flood nor steer a terminal.
fn printable(text: &str) -> Box<str> {
    const MAX_CHARS: usize = 1000;
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == MAX_CHARS {
            shown += "...";
            break;
        } else if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown.into()
}

/// A list of diagnostics without repeats.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnostics {
    list: Vec<Diagnostic>,
    cut_short: bool,
}

impl Diagnostics {
    pub fn push(&mut self, diagnostic: Diagnostic) {
        if self.list.contains(&diagnostic) {
            return;
        }
        if self
            .iter()
            .filter(|kept| kept.severity == diagnostic.severity)
            .count()
            < MAX_KEPT
        {
            self.list.push(diagnostic);
        } else {
            self.cut_short = true;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }

    /// Moves those about `file` to the front: a slip in game.toml may be the cause of the others.
    pub(super) fn put_first(&mut self, file: &str) {
        self.list
            .sort_by_key(|diagnostic| &*diagnostic.place.file != file);
    }

    pub fn has_errors(&self) -> bool {
        self.iter().any(Diagnostic::is_error)
    }

    /// The first error on one line, for a frontend's message.
    pub fn summary(&self) -> String {
        let mut errors = self.iter().filter(|diagnostic| diagnostic.is_error());
        let Some(first) = errors.next().or(self.list.first()) else {
            return String::new();
        };
        let mut line = format!("{}: {}", first.place, first.message);
        if let Some(help) = &first.help {
            line += &format!("; {help}");
        }
        match errors.count() {
            0 => line,
            more => format!("{line} (and {more} more)"),
        }
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines: Vec<String> = self.iter().map(Diagnostic::to_string).collect();
        if self.cut_short {
            lines.push("there are more: mend these first".into());
        }
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Diagnostics {}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::from_iter([diagnostic])
    }
}

impl Extend<Diagnostic> for Diagnostics {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        diagnostics
            .into_iter()
            .for_each(|diagnostic| self.push(diagnostic));
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(diagnostics: I) -> Self {
        let mut all = Self::default();
        all.extend(diagnostics);
        all
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = std::vec::IntoIter<Diagnostic>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter()
    }
}

/// The known word that `word` is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word
        .chars()
        .take(100)
        .flat_map(char::to_lowercase)
        .collect();
    let allowed = word.chars().count().div_ceil(3);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(word.len()) <= 4 * allowed)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// A mend for an unknown word: the nearest known one, or else all of them.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".into(),
        None => format!("use one of `{}`", known.join("`, `")),
    }
}
