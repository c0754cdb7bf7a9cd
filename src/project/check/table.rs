//! Reads typed values from a table, a line for each key.
//!
//! A getter gives `None` for a key that is absent, and also for a bad value, which it reports. So
//! `table.number("speed", 0.0..=4.0).unwrap_or(1.0)` is a key with a range and a default, and
//! reading goes on after a fault. Keys that nobody asked for are reported at the end: ask for every
//! key before giving up on a table.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::project::formats::{ldtk, toml};
use crate::project::paths::resolve;
use crate::project::properties::{Entry, Origin, Value};
use crate::project::{
    Context, Diagnostic, Diagnostics, Named, Place, Properties, Rect, fold, limits, suggest,
};

pub(crate) struct Table<'a> {
    pub cx: &'a Context<'a>,
    properties: &'a Properties,
    asked: Vec<&'static str>,
    /// Each pair is a key and another spelling of it.
    aliases: Vec<(&'static str, &'static str)>,
    skipped: bool,
    /// Other tables of this sort take these keys. Each comes with what it is for.
    elsewhere: &'static [(&'static str, &'static str)],
}

impl Properties {
    /// Runs `reader` on these, then reports the keys that it did not ask for.
    pub fn read<T>(&self, cx: &Context, reader: impl FnOnce(&mut Table) -> T) -> T {
        let mut table = Table {
            cx,
            properties: self,
            asked: Vec::new(),
            aliases: Vec::new(),
            skipped: false,
            elsewhere: &[],
        };
        let result = reader(&mut table);
        if !table.skipped {
            table.report_unknown_keys();
        }
        result
    }

    /// Reads these properties with `more` from a map's editor. A default, a list or a nested table
    /// among those that causes an error is left out with a warning, as it may be for another tool.
    pub(super) fn read_leniently<T>(
        &self,
        more: &Self,
        cx: &Context,
        mut reader: impl FnMut(&mut Table) -> T,
    ) -> T {
        let is_optional = |entry: &Entry| match entry.origin {
            Origin::Manifest => false,
            Origin::Map => !matches!(
                entry.value,
                Value::Untyped(_) | Value::Reference(_) | Value::Entity { .. }
            ),
            Origin::ClassDefault => true,
        };
        let errors = |found: &Diagnostics| {
            Vec::from_iter(found.iter().filter(|each| each.is_error()).cloned())
        };
        let mut read = |more: &Self| {
            // Defaults lie under these properties, and all others over them.
            let (under, over) = more.partition(Entry::is_default);
            let mut all = under.overlaid(self);
            if self.is_empty() || !over.is_empty() {
                all = all.overlaid(&over);
            }
            cx.attempt(|| all.read(cx, &mut reader))
        };
        let mut kept = more.clone();
        let (mut result, mut found) = read(&kept);
        for entry in more.entries.iter().filter(|entry| is_optional(entry)) {
            if !found.has_errors() {
                break;
            }
            let (_, others) = kept.partition(|own| own.key == entry.key);
            let without = read(&others);
            let (before, after) = (errors(&found), errors(&without.1));
            let caused = before.iter().find(|error| !after.contains(error));
            if let Some(error) = caused.filter(|_| after.len() < before.len()) {
                let what = if entry.is_default() {
                    "class's default of"
                } else {
                    "property"
                };
                let message = format!("the {what} `{}` is ignored: {}", entry.key, error.message);
                cx.report(Diagnostic {
                    help: error.help.clone(),
                    ..Diagnostic::warning(entry.place.clone(), message)
                });
                (kept, (result, found)) = (others, without);
            }
        }
        found
            .into_iter()
            .for_each(|diagnostic| cx.report(diagnostic));
        result
    }
}

impl<'a> Table<'a> {
    /// Returns everything in the table, to be read again with an object's properties laid over it.
    pub fn properties(&self) -> &'a Properties {
        self.properties
    }

    /// Returns the place where the table starts.
    pub fn place(&self) -> Place {
        self.properties.place.clone()
    }

    /// Returns the place of a key, or else that of the table.
    pub fn place_of(&self, key: &str) -> Place {
        self.find(key)
            .map_or_else(|| self.place(), |entry| entry.place.clone())
    }

    /// Lets `key` be spelt `other` too. Call it before the getter.
    pub fn alias(&mut self, key: &'static str, other: &'static str) -> &mut Self {
        self.aliases.push((key, other));
        if let (Some(first), Some(second)) = (self.properties.get(key), self.properties.get(other))
            && first.place.file == second.place.file
        {
            let message = format!("`{key}` and `{other}` are the same key");
            self.cx.report(
                Diagnostic::error(second.place.clone(), message).help("remove one of them"),
            );
        }
        self
    }

    /// Reports `key` if it is absent. `example` is a value for it, as TOML.
    pub fn require(&mut self, key: &'static str, example: &str) -> &mut Self {
        if !self.has(key) {
            let error = Diagnostic::error(self.place(), format!("`{key}` is missing"));
            self.cx
                .report(error.help(format!("add a line such as `{key} = {example}`")));
        }
        self
    }

    /// Gives up on the table after a fault that leaves it open which keys are known.
    pub fn skip_rest(&mut self) {
        self.skipped = true;
    }

    /// Names the keys that only some such tables take, each with what it is for.
    pub fn known_elsewhere(&mut self, keys: &'static [(&'static str, &'static str)]) {
        self.elsewhere = keys;
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Reports a fault in a key's value that its getter cannot see.
    pub fn refuse(&self, key: &str, message: impl Into<String>, help: impl Into<String>) {
        self.cx
            .report(Diagnostic::error(self.place_of(key), message).help(help));
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<f64>) -> Option<f64> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        self.get(key, &wanted, |value| {
            value.number().filter(|number| range.contains(number))
        })
    }

    /// Reads a whole number, as the type of its range.
    pub fn integer<T: Integer>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.get(key, &wanted, |value| integer_in(value, &range))
    }

    pub fn integers<T: Integer>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Option<Vec<T>> {
        let wanted = format!(
            "a list of whole numbers from {} to {}",
            range.start(),
            range.end()
        );
        self.get(key, &wanted, |value| {
            value.list(|item| integer_in(item, &range))
        })
    }

    /// Reads two whole numbers, such as a size or an offset.
    pub fn pair<T: Integer>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Option<[T; 2]> {
        let wanted = format!(
            "a list of two whole numbers from {} to {}",
            range.start(),
            range.end()
        );
        self.get(key, &wanted, |value| {
            value.list(|item| integer_in(item, &range))?.try_into().ok()
        })
    }

    pub fn bool(&mut self, key: &'static str) -> Option<bool> {
        self.get(key, "true or false", Value::bool)
    }

    /// Reads text, with each accent joined to its letter however it was typed.
    pub fn string(&mut self, key: &'static str) -> Option<String> {
        self.get(key, "text in quotes", |value| {
            value.text().map(|text| text.nfc().collect())
        })
    }

    /// Reads a value that may have one of several types.
    pub(super) fn value(&mut self, key: &'static str) -> Option<&'a Value> {
        self.get(key, "", Some)
    }

    pub fn strings(&mut self, key: &'static str) -> Option<Vec<String>> {
        self.get(key, "a list of names, each in quotes", |value| {
            value.list(|item| item.text().map(str::to_owned))
        })
    }

    /// A path for [`Files`](crate::project::Files). It is written relative to the file that holds the key.
    pub fn path(&mut self, key: &'static str) -> Option<String> {
        let within = self.place_of(key).file;
        self.get(key, "a file's path in quotes", |value| {
            path_in(value, &within)
        })
    }

    pub fn paths(&mut self, key: &'static str) -> Option<Vec<String>> {
        let within = self.place_of(key).file;
        self.get(key, "a list of paths, each in quotes", |value| {
            value.list(|item| path_in(item, &within))
        })
    }

    /// Reads one of some words, in any letter case.
    pub fn choice<T: Clone>(&mut self, key: &'static str, choices: &[(&str, T)]) -> Option<T> {
        let word = match self.value(key)? {
            Value::Bool(flag) => flag.to_string(),
            _ => self.string(key)?,
        };
        let spelt = ldtk::hyphenated(&word, &self.place_of(key));
        let is_chosen = |name: &str| {
            [&word, &spelt]
                .iter()
                .any(|it| name.to_lowercase() == it.trim().to_lowercase())
        };
        let found = choices.iter().find(|(name, _)| is_chosen(name));
        if found.is_none() {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            self.refuse(
                key,
                format!("`{key}` cannot be `{word}`"),
                suggest(&word, &names),
            );
        }
        found.map(|(_, choice)| choice.clone())
    }

    /// Reads `[x, y, width, height]`, which must not be empty.
    pub fn rect(&mut self, key: &'static str) -> Option<Rect> {
        self.get(
            key,
            "[x, y, width, height] in whole pixels, at least 1 wide and high",
            rect,
        )
    }

    pub fn rects(&mut self, key: &'static str) -> Option<Vec<Rect>> {
        let wanted =
            "a list of [x, y, width, height] in whole pixels, each at least 1 wide and high";
        self.get(key, wanted, |value| value.list(rect))
    }

    /// Runs `reader` on a table within this one.
    pub fn table<T>(
        &mut self,
        key: &'static str,
        reader: impl FnOnce(&mut Table) -> Option<T>,
    ) -> Option<T> {
        self.get(key, TABLE, inner)?.read(self.cx, reader)
    }

    /// As [`Self::table`], for one whose keys all have defaults, which hold if it is absent too.
    pub fn table_or_defaults<T>(
        &mut self,
        key: &'static str,
        reader: impl Fn(&mut Table) -> T,
    ) -> T {
        let given = self.table(key, |table| Some(reader(table)));
        given.unwrap_or_else(|| Properties::empty(self.place()).read(self.cx, reader))
    }

    /// Runs `reader` on each of the tables that the maker names within the table `key`, in the
    /// file's order.
    pub fn tables<T>(
        &mut self,
        key: &'static str,
        mut reader: impl FnMut(&str, &mut Table) -> Option<T>,
    ) -> Vec<Option<T>> {
        let Some(outer) = self.get(key, TABLE, inner) else {
            return Vec::new();
        };
        if outer.entries.len() > limits::NAMED_TABLES {
            let message = format!(
                "`{key}` has {} tables, and the limit is {}",
                outer.entries.len(),
                limits::NAMED_TABLES
            );
            self.refuse(key, message, "remove those that no map uses");
            return Vec::new();
        }
        let read = |entry: &'a Entry| {
            let found = self.convert(entry, &format!("a table, such as [{key}.name]"), inner);
            found.and_then(|found| found.read(self.cx, |table| reader(&entry.key, table)))
        };
        outer
            .entries
            .iter()
            .map(|entry| &**entry)
            .map(read)
            .collect()
    }

    /// Runs `reader` on each table of the list `key`.
    pub fn list_of_tables<T>(
        &mut self,
        key: &'static str,
        mut reader: impl FnMut(&mut Table) -> Option<T>,
    ) -> Vec<T> {
        let wanted = "a list of tables, each with its name in double square brackets";
        let tables: Option<Vec<&Properties>> = self.get(key, wanted, |value| match value {
            Value::List(items) => items.iter().map(inner).collect(),
            _ => None,
        });
        (tables.into_iter().flatten())
            .filter_map(|table| table.read(self.cx, &mut reader))
            .collect()
    }

    /// Runs `reader` on each entry of the table `key`, whose keys are names of the maker's.
    pub(super) fn named<T>(
        &mut self,
        key: &'static str,
        mut reader: impl FnMut(&Context, &Entry) -> Option<T>,
    ) -> Vec<Named<T>> {
        let Some(outer) = self.get(key, TABLE, inner) else {
            return Vec::new();
        };
        let (count, limit) = (outer.entries.len(), limits::NAMED_TABLES);
        if count > limit {
            let message = format!("`{key}` has {count} names, and the limit is {limit}");
            self.refuse(key, message, "remove those that are not used");
            return Vec::new();
        }
        let mut seen = HashSet::new();
        let read = |entry: &Entry| {
            let (name, place) = (entry.key.clone(), entry.place.clone());
            if !seen.insert(fold(&name)) {
                let message = format!("`{name}` differs from another name only in letter case");
                self.cx
                    .report(Diagnostic::error(place.clone(), message).help("rename it"));
            }
            let value = reader(self.cx, entry)?;
            Some(Named { name, place, value })
        };
        (outer.entries.iter().map(|entry| &**entry))
            .filter_map(read)
            .collect()
    }

    /// Returns the names that [`Self::tables`] will go through.
    pub fn names_in(&self, key: &str) -> Vec<String> {
        let outer = self.find(key).and_then(|entry| inner(&entry.value));
        outer
            .iter()
            .flat_map(|outer| &outer.entries)
            .map(|entry| entry.key.clone())
            .collect()
    }

    /// Returns the key that `written` is a spelling of.
    fn canonical<'k>(&self, written: &'k str) -> &'k str {
        self.aliases
            .iter()
            .find(|(_, other)| *other == written)
            .map_or(written, |(key, _)| key)
    }

    fn find(&self, key: &str) -> Option<&'a Entry> {
        // The last one wins, since an object's properties follow its actor's keys.
        self.properties
            .entries
            .iter()
            .rfind(|entry| self.canonical(&entry.key) == key)
            .map(|entry| &**entry)
    }

    fn get<T>(
        &mut self,
        key: &'static str,
        wanted: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        self.convert(self.find(key)?, wanted, convert)
    }

    fn convert<T>(
        &self,
        entry: &'a Entry,
        wanted: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        let converted = convert(&entry.value);
        if converted.is_none() {
            let message = format!("`{}` cannot be {}", entry.key, entry.value.shown());
            self.cx.report(
                Diagnostic::error(entry.place.clone(), message).help(format!("make it {wanted}")),
            );
        }
        converted
    }

    fn report_unknown_keys(&self) {
        for entry in &self.properties.entries {
            let (key, place) = (&entry.key, entry.place.clone());
            if self.asked.contains(&self.canonical(key)) {
                continue;
            }
            if let Some((_, purpose)) = self.elsewhere.iter().find(|(name, _)| name == key) {
                let message = format!("`{key}` does nothing here: it is for {purpose}");
                let help = match self.asked.contains(&self.canonical("behaviour")) {
                    true => "remove it, or change `behaviour`",
                    false => "remove it",
                };
                match entry.origin {
                    Origin::Map | Origin::ClassDefault => self
                        .cx
                        .report(Diagnostic::warning(place, message).help(help)),
                    // An object has another behaviour than the actor whose keys it takes over.
                    _ if place.file != self.properties.place.file => {}
                    _ => self.cx.report(Diagnostic::error(place, message).help(help)),
                }
                continue;
            }
            // Makers keep notes and other tools' data in Tiled's properties.
            let diagnostic = match entry.origin {
                Origin::Map | Origin::ClassDefault => Diagnostic::warning(
                    place,
                    format!("the property `{key}` is unknown and does nothing"),
                ),
                Origin::Manifest => Diagnostic::error(place, format!("unknown key `{key}`")),
            };
            self.cx
                .report(ldtk::once(diagnostic.help(suggest(key, &self.asked))));
        }
    }
}

const TABLE: &str = "a table, with its name in square brackets on a line of its own";

/// Whole numbers can be read as any of these types.
pub(crate) trait Integer: TryFrom<i32> + PartialOrd + std::fmt::Display {}

impl<T: TryFrom<i32> + PartialOrd + std::fmt::Display> Integer for T {}

fn integer_in<T: Integer>(value: &Value, range: &RangeInclusive<T>) -> Option<T> {
    T::try_from(value.integer()?)
        .ok()
        .filter(|number| range.contains(number))
}

impl Entry {
    /// Reads the value as a list of from one to `most` whole numbers.
    pub(super) fn integers<T: Integer>(
        &self,
        range: RangeInclusive<T>,
        most: usize,
    ) -> Result<Vec<T>, Diagnostic> {
        let list = self.value.list(|item| integer_in(item, &range));
        list.filter(|list| (1..=most).contains(&list.len()))
            .ok_or_else(|| {
                let message = format!("`{}` cannot be {}", self.key, self.value.shown());
                let (least, greatest) = (range.start(), range.end());
                Diagnostic::error(self.place.clone(), message).help(format!(
                    "make it a list of 1 to {most} whole numbers from {least} to {greatest}"
                ))
            })
    }

    /// Reads the value as a path, like [`Table::path`].
    pub(super) fn path(&self) -> Result<String, Diagnostic> {
        path_in(&self.value, &self.place.file).ok_or_else(|| {
            let message = format!("`{}` cannot be {}", self.key, self.value.shown());
            Diagnostic::error(self.place.clone(), message).help("make it a file's path in quotes")
        })
    }
}

fn path_in(value: &Value, within: &str) -> Option<String> {
    value
        .text()
        .filter(|path| !path.trim().is_empty())
        .map(|path| resolve(within, path))
}

fn rect(value: &Value) -> Option<Rect> {
    let range = -limits::DISTANCE..=limits::DISTANCE;
    let [x, y, w, h] = value
        .list(|item| integer_in(item, &range))?
        .try_into()
        .ok()?;
    (w > 0 && h > 0).then_some(Rect { x, y, w, h })
}

fn inner(value: &Value) -> Option<&Properties> {
    match value {
        Value::Table(properties) => Some(properties),
        _ => None,
    }
}

/// A table with just these keys stands for a list of their values.
const COORDINATES: [&[&str]; 5] = [
    &["x", "y"],
    &["width", "height"],
    &["w", "h"],
    &["x", "y", "width", "height"],
    &["x", "y", "w", "h"],
];

impl Value {
    /// Reads each item of a list with `item`. A map's property may hold the list as text.
    fn list<T>(&self, item: impl Fn(&Self) -> Option<T>) -> Option<Vec<T>> {
        match self {
            Self::List(items) => items.iter().map(item).collect(),
            Self::Untyped(text) => toml::parse_list(text)?.list(item),
            Self::Table(members) => {
                let has_just = |names: &&[&str]| {
                    names.len() == members.entries.len()
                        && names.iter().all(|name| members.get(name).is_some())
                };
                let names = COORDINATES.into_iter().find(has_just)?;
                names
                    .iter()
                    .map(|name| item(&members.get(name)?.value))
                    .collect()
            }
            _ => None,
        }
    }

    /// Whether two values mean the same, however they are typed.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let items = |value: &Self| value.list(|item| Some(item.clone()));
        match self {
            Self::Number(number) => other.number() == Some(*number),
            Self::Bool(flag) => other.bool() == Some(*flag),
            Self::Text(text) => other.text().map(fold) == Some(fold(text)),
            Self::List(own) => items(other).is_some_and(|others| {
                own.len() == others.len()
                    && own
                        .iter()
                        .zip(&others)
                        .all(|(own, other)| own.agrees_with(other))
            }),
            _ => self == other,
        }
    }
}
