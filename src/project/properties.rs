//! Keys and values with their places, from game.toml or from an object in a map.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::files::{Lines, split};
use super::{Diagnostic, Place, limits};

/// A table that has not been checked yet; [`Properties::read`] does that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Properties {
    pub place: Place,
    /// In the order they were written.
    pub(super) entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub key: String,
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(f64),
    Bool(bool),
    Text(String),
    List(Vec<Value>),
    Table(Properties),
    Date,
    /// A property from Tiled. Makers seldom set its type, so the key decides how it is read.
    Untyped(String),
}

/// Tables are equal when they say the same in any order, from one folder: a value may be a path.
impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        fn folder(entry: &Entry) -> &str {
            split(&entry.place.file).0
        }
        self.entries.len() == other.entries.len()
            && self.entries.iter().all(|own| {
                other
                    .get(&own.key)
                    .is_some_and(|entry| entry.value == own.value && folder(entry) == folder(own))
            })
    }
}

impl Properties {
    pub(super) fn from_toml(path: &str, text: &str) -> Result<Self, Diagnostic> {
        if text.len() > limits::MANIFEST_BYTES {
            let message = format!(
                "the file has {} bytes, and the limit is {}",
                text.len(),
                limits::MANIFEST_BYTES
            );
            return Err(Diagnostic::error(Place::file(path), message));
        }
        let lines = Lines::new(path, text);
        match DeTable::parse(text) {
            Ok(root) => Ok(table(root.get_ref(), Place::file(path), &lines)),
            Err(error) => Err(syntax_error(&error, text, &lines)),
        }
    }

    pub(super) fn empty(place: Place) -> Self {
        Self {
            place,
            entries: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// One key, and the others.
    pub(super) fn split_off(&self, key: &str) -> (Self, Self) {
        let part = |entries| Self {
            place: self.place.clone(),
            entries,
        };
        let (named, others) = self
            .entries
            .iter()
            .cloned()
            .partition(|entry| entry.key == key);
        (part(named), part(others))
    }

    /// These, with the keys of `over` added or put in their stead.
    pub fn overlaid(&self, over: &Self) -> Self {
        let kept = self
            .entries
            .iter()
            .filter(|entry| over.get(&entry.key).is_none());
        Self {
            place: over.place.clone(),
            entries: kept.chain(&over.entries).cloned().collect(),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Entry> {
        self.entries
            .iter()
            .map(Arc::as_ref)
            .find(|entry| entry.key == key)
    }
}

fn syntax_error(error: &toml::de::Error, text: &str, lines: &Lines) -> Diagnostic {
    let (before, after) = error
        .span()
        .and_then(|span| text.split_at_checked(span.start))
        .unwrap_or(("", text));
    let start = before.rsplit('\n').next().unwrap_or_default();
    let line = format!("{start}{}", after.lines().next().unwrap_or_default());
    let place = lines.place(before.len()).column(start.chars().count() + 1);
    let help = if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}']) {
        "use straight quotes (\")".into()
    } else if line.contains('\\') {
        "write paths with `/`, or a backslash as `\\\\`".into()
    } else if let Some(odd) = line.chars().find(|&c| is_invisible(c)) {
        format!("remove the invisible character U+{:04X}", u32::from(odd))
    } else {
        format!("correct `{}`", line.trim())
    };
    Diagnostic::error(
        place,
        format!("this is not valid TOML: {}", error.message()),
    )
    .help(help)
}

fn is_invisible(c: char) -> bool {
    !matches!(c, ' ' | '\t')
        && (c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}'))
}

fn table(source: &DeTable, place: Place, lines: &Lines) -> Properties {
    let mut pairs: Vec<_> = source.iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    let entries = pairs.into_iter().map(|(key, source)| {
        let place = lines.place(key.span().start);
        let value = value(source.get_ref(), &place, lines);
        Arc::new(Entry {
            key: key.get_ref().to_string(),
            place,
            value,
        })
    });
    Properties {
        place,
        entries: entries.collect(),
    }
}

fn value(source: &DeValue, place: &Place, lines: &Lines) -> Value {
    match source {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => Value::Number(
            i64::from_str_radix(number.as_str(), number.radix())
                .map_or(f64::INFINITY, |n| n as f64),
        ),
        DeValue::Float(number) => Value::Number(number.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Boolean(flag) => Value::Bool(*flag),
        DeValue::Datetime(_) => Value::Date,
        DeValue::Array(items) => Value::List(
            items
                .iter()
                .map(|item| value(item.get_ref(), place, lines))
                .collect(),
        ),
        DeValue::Table(inner) => Value::Table(table(inner, place.clone(), lines)),
    }
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Untyped(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i32> {
        self.number()
            .filter(|&number| f64::from(number as i32) == number)
            .map(|number| number as i32)
    }

    pub fn bool(&self) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            Self::Untyped(text) => text.trim().to_lowercase().parse().ok(),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Untyped(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list, each read by `item`. In Tiled the outer brackets may be left out.
    pub fn list<T>(&self, item: impl Fn(&Self) -> Option<T>) -> Option<Vec<T>> {
        match self {
            Self::List(items) => items.iter().map(item).collect(),
            Self::Untyped(text) if text.len() <= limits::MANIFEST_BYTES => {
                let text = text.trim();
                let list = if text.starts_with('[') {
                    text.to_owned()
                } else {
                    format!("[{text}]")
                };
                let parsed = DeValue::parse(&list).ok()?;
                value(parsed.get_ref(), &Place::default(), &Lines::new("", "")).list(item)
            }
            _ => None,
        }
    }

    /// How a message quotes it.
    pub fn shown(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Bool(flag) => flag.to_string(),
            Self::Text(text) => format!("the text \"{text}\""),
            Self::Untyped(text) => format!("`{text}`"),
            Self::List(items) => format!(
                "[{}]",
                items.iter().map(Self::shown).collect::<Vec<_>>().join(", ")
            ),
            Self::Table(_) => "a table".into(),
            Self::Date => "a date".into(),
        }
    }
}
