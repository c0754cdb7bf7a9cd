//! Holds keys and values with their places, from game.toml or from a map.

use std::sync::Arc;

use super::Place;
use super::paths::split;

/// Properties are a table that has not been checked yet; [`Properties::read`] does that.
#[derive(Clone, Debug, Default)]
pub(crate) struct Properties {
    pub place: Place,
    /// The entries are in the order in which they were written.
    pub(super) entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub key: String,
    pub place: Place,
    pub value: Value,
    pub origin: Origin,
}

/// The origin of an entry decides how strictly it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Manifest,
    /// The entry is set on something in a map, a tileset or a template.
    Map,
    /// The map's editor gives the entry to everything of some class.
    ClassDefault,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(f64),
    Bool(bool),
    Text(String),
    List(Vec<Value>),
    Table(Properties),
    Date,
    /// Makers seldom set the type of a property in a map, so its key decides how it is read.
    Untyped(String),
    /// A reference names an object of the same map by its ID.
    Reference(u32),
    /// This names an object of any level by its ID.
    Entity {
        level: String,
        id: u32,
    },
    /// This is one value of an enum that is saved as a number.
    Choice {
        name: String,
        number: u32,
    },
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
    pub(super) fn empty(place: Place) -> Self {
        Self {
            place,
            entries: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Separates the entries that pass a test from the others.
    pub(super) fn partition(&self, test: impl Fn(&Entry) -> bool) -> (Self, Self) {
        let part = |entries| Self {
            place: self.place.clone(),
            entries,
        };
        let (passed, others) = self.entries.iter().cloned().partition(|entry| test(entry));
        (part(passed), part(others))
    }

    /// Returns these properties with the keys of `over` added or put in their stead. Two tables of
    /// one name are merged in the same way, and a class's default replaces only another default.
    pub fn overlaid(&self, over: &Self) -> Self {
        let merged = |upper: &Arc<Entry>| match (self.get(&upper.key), &upper.value) {
            (
                Some(Entry {
                    value: Value::Table(lower),
                    ..
                }),
                Value::Table(table),
            ) => Arc::new(Entry {
                value: Value::Table(lower.overlaid(table)),
                ..Entry::clone(upper)
            }),
            (Some(lower), _) if upper.is_default() && !lower.is_default() => {
                Arc::new(lower.clone())
            }
            _ => upper.clone(),
        };
        let kept = (self.entries.iter()).filter(|entry| over.get(&entry.key).is_none());
        Self {
            place: over.place.clone(),
            entries: kept
                .cloned()
                .chain(over.entries.iter().map(merged))
                .collect(),
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Entry> {
        self.entries
            .iter()
            .map(Arc::as_ref)
            .find(|entry| entry.key == key)
    }
}

impl Entry {
    pub fn is_in_manifest(&self) -> bool {
        self.origin == Origin::Manifest
    }

    pub fn is_default(&self) -> bool {
        self.origin == Origin::ClassDefault
    }
}

impl Value {
    /// Whether the value is empty text, which an editor saves for a property that was cleared.
    pub fn is_blank(&self) -> bool {
        self.text().is_some_and(|text| text.trim().is_empty())
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Untyped(text) => text.trim().parse().ok(),
            Self::Choice { name, number } => name.trim().parse().ok().or(Some((*number).into())),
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
            Self::Untyped(text) | Self::Choice { name: text, .. } => {
                text.trim().to_lowercase().parse().ok()
            }
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Untyped(text) | Self::Choice { name: text, .. } => Some(text),
            _ => None,
        }
    }

    /// Returns the value as a message quotes it.
    pub fn shown(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Bool(flag) => flag.to_string(),
            Self::Text(text) => format!("the text \"{text}\""),
            Self::Untyped(text) | Self::Choice { name: text, .. } => format!("`{text}`"),
            Self::Reference(id) => format!("object {id}"),
            Self::Entity { level, .. } => format!("an entity of `{level}`"),
            Self::List(items) => format!(
                "[{}]",
                items.iter().map(Self::shown).collect::<Vec<_>>().join(", ")
            ),
            Self::Table(_) => "a table".into(),
            Self::Date => "a date".into(),
        }
    }
}
