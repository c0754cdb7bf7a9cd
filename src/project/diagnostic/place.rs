//! Says where in a maker's files something is.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A place names a file, and may narrow it down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    /// The path is relative to the project's folder.
    pub file: Arc<str>,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub spot: Option<Spot>,
    part: Option<Arc<Part>>,
    quote: Option<Arc<Quote>>,
}

/// A part is something in a file that goes by its name, such as a level, or a layer within that.
#[derive(Debug, PartialEq, Eq)]
struct Part {
    within: Option<Arc<Part>>,
    name: String,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.within.iter().try_for_each(|outer| outer.fmt(f))?;
        write!(f, ", {}", printable(&self.name))
    }
}

/// A spot is a place as a map or picture editor shows it. Coordinates count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Pixel(i32, i32),
    /// A pixel of an animation goes by its frame too, which is shown counting from 1.
    FramePixel(u16, i32, i32),
    Cell(i32, i32),
    /// An object goes by its ID in the editor.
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

    /// Narrows the place to a part of what it names, as the editor calls that.
    pub(in crate::project) fn part(&self, name: String) -> Self {
        let within = self.part.clone();
        Self {
            part: Some(Arc::new(Part { within, name })),
            ..self.clone()
        }
    }

    /// Widens the place to its file, or to the part of that which it names.
    pub fn whole(&self) -> Self {
        Self {
            part: self.part.clone(),
            ..Self::file(&self.file)
        }
    }

    pub fn pixel(&self, x: i32, y: i32) -> Self {
        self.at(Spot::Pixel(x, y))
    }

    pub fn frame_pixel(&self, frame: u16, x: i32, y: i32) -> Self {
        self.at(Spot::FramePixel(frame, x, y))
    }

    pub fn cell(&self, x: i32, y: i32) -> Self {
        self.at(Spot::Cell(x, y))
    }

    pub fn object(&self, id: u32) -> Self {
        self.at(Spot::Object(id))
    }

    /// Names the same pixel, cell or object as `owner` does.
    pub fn within(&self, owner: &Self) -> Self {
        Self {
            spot: owner.spot,
            ..self.clone()
        }
    }

    /// The ID of the object that it names, if any.
    pub fn object_id(&self) -> Option<u32> {
        match self.spot {
            Some(Spot::Object(id)) => Some(id),
            _ => None,
        }
    }

    pub fn is_object(&self, id: u32) -> bool {
        self.object_id() == Some(id)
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
        self.part.iter().try_for_each(|part| part.fmt(f))?;
        match self.spot {
            // An editor that names its objects shows no ID.
            Some(Spot::Object(_)) if self.part.is_some() => Ok(()),
            Some(Spot::Pixel(x, y)) => write!(f, ", pixel ({x}, {y})"),
            Some(Spot::FramePixel(frame, x, y)) => {
                write!(f, ", frame {}, pixel ({x}, {y})", frame + 1)
            }
            Some(Spot::Cell(x, y)) => write!(f, ", cell ({x}, {y})"),
            Some(Spot::Object(id)) => write!(f, ", object {id}"),
            None => Ok(()),
        }
    }
}

/// Messages quote the maker's text, which must neither flood nor steer a terminal.
pub(super) fn printable(text: &str) -> Box<str> {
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

/// A quote is some lines of a file, which a terminal shows under a message.
#[derive(Debug)]
struct Quote {
    first_line: usize,
    text: String,
    mark: Option<Range<usize>>,
}

impl Place {
    /// Returns a place in a small text file, which can quote any line that it is narrowed to.
    pub fn in_text(file: &str, text: &str) -> Self {
        Self {
            quote: Some(Arc::new(Quote {
                first_line: 1,
                text: text.into(),
                mark: None,
            })),
            ..Self::file(file)
        }
    }

    /// Narrows the place to a line, and keeps the part of its text that is around the bytes `mark`.
    pub(in crate::project) fn quoting_line(
        &self,
        number: usize,
        line: &str,
        mark: Range<usize>,
    ) -> Self {
        let (text, mark) = clip(line, mark);
        Self {
            quote: Some(Arc::new(Quote {
                first_line: number,
                text,
                mark: Some(mark),
            })),
            ..self.line(number)
        }
    }

    /// Returns the text of the place's line, if it is known, and the bytes of it to mark.
    pub(super) fn quoted(&self) -> Option<(String, Range<usize>)> {
        let quote = self.quote.as_deref()?;
        let line = (quote.text.split('\n')).nth(self.line?.checked_sub(quote.first_line)?)?;
        if let Some(mark) = &quote.mark {
            return Some((line.into(), mark.clone()));
        }
        let column = self
            .column
            .and_then(|column| line.char_indices().nth(column.checked_sub(1)?));
        let whole = line.len() - line.trim_start().len()..line.trim_end().len();
        Some(clip(line, column.map_or(whole, |(at, _)| at..at + 1)))
    }
}

/// Cuts a line down to the surroundings of `mark`, since a whole map may be on one line.
fn clip(line: &str, mark: Range<usize>) -> (String, Range<usize>) {
    const BYTES_BEFORE: usize = 60;
    const BYTES_AFTER: usize = 140;
    let line = line.trim_end_matches(['\r', '\n']);
    let start = line.floor_char_boundary(mark.start);
    let from = line.floor_char_boundary(start.saturating_sub(BYTES_BEFORE));
    let to = line.floor_char_boundary(start + BYTES_AFTER);
    let end = line.ceil_char_boundary(mark.end.clamp(start, to));
    let ellipsis = |is_cut| if is_cut { "..." } else { "" };
    let (before, after) = (ellipsis(from > 0), ellipsis(to < line.len()));
    let moved = |at: usize| at - from + before.len();
    (
        [before, &line[from..to], after].concat(),
        moved(start)..moved(end),
    )
}

impl Eq for Place {}

/// Two places are equal when a message names them alike, whatever they quote.
impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        (self.line, self.column, self.spot, &self.file, &self.part)
            == (
                other.line,
                other.column,
                other.spot,
                &other.file,
                &other.part,
            )
    }
}
