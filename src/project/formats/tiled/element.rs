//! Tiled's XML and JSON files are both read into one tree of elements, shaped like the XML.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::types::Types;
use crate::project::formats::map::Metadata;
use crate::project::paths::resolve;
use crate::project::properties::Entry;
use crate::project::text::LineIndex;
use crate::project::{Diagnostic, Place, Properties, limits};

/// This is the help for a file that Tiled would not have written.
pub(super) const RESAVE: &str = "undo the edit that damaged the file, or save it again from Tiled";

#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub tag: String,
    pub place: Place,
    attributes: Vec<(String, String)>,
    pub properties: Properties,
    pub children: Vec<Element>,
    /// A layer's data or a chunk holds its tiles as this text, and a polyline its corners.
    pub text: String,
}

impl Element {
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Diagnostic> {
        if value.len() > limits::ATTRIBUTE_BYTES {
            return Err(self.damaged(format!(
                "`{name}` is longer than {} bytes",
                limits::ATTRIBUTE_BYTES
            )));
        }
        self.attributes.push((name.into(), value.into()));
        Ok(())
    }

    pub fn add_property(&mut self, entry: Entry) -> Result<(), Diagnostic> {
        if self.properties.entries.len() == limits::PROPERTIES {
            return Err(self
                .error(format!(
                    "this has more than {} properties",
                    limits::PROPERTIES
                ))
                .help("remove some"));
        }
        match self.properties.get(&entry.key) {
            None => self.properties.entries.push(Arc::new(entry)),
            Some(earlier) if earlier.value == entry.value => {}
            Some(_) => {
                let message = format!(
                    "the property `{}` is set twice, as letter case does not count",
                    entry.key
                );
                return Err(Diagnostic::error(entry.place, message).help("remove one"));
            }
        }
        Ok(())
    }

    /// Returns an attribute, unless it is absent or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(own, _)| own == name)?;
        Some(value.as_str()).filter(|value| !value.trim().is_empty())
    }

    /// Tiled 1.9 writes `class` where all other releases write `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    pub fn name(&self) -> &str {
        self.get("name").unwrap_or_default()
    }

    /// Returns the element's name, class and properties, with the defaults of that class.
    pub fn metadata(&self, types: &Types, used_as: &str) -> Metadata {
        // In JSON, the `type` of anything but a tile or an object says what sort of thing it is.
        let class = if used_as == "tile" {
            self.class()
        } else {
            self.get("class")
        };
        let defaults = class.and_then(|class| types.defaults(class, used_as));
        Metadata {
            place: self.place.clone(),
            name: self.name().into(),
            class: class.map(str::to_owned),
            properties: defaults
                .cloned()
                .unwrap_or_default()
                .overlaid(&self.properties),
        }
    }

    /// Returns an attribute that names a file, as a path in the project.
    pub fn path(&self, name: &str) -> Option<String> {
        self.get(name).map(|path| resolve(&self.place.file, path))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Diagnostic> {
        self.parse(name, "0 or 1", |text| match text {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        })
    }

    pub fn integer<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, Diagnostic>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display + Copy,
    {
        let wanted = format_args!("a whole number from {} to {}", *range.start(), *range.end());
        self.parse(name, wanted, |text| {
            text.parse().ok().filter(|number| range.contains(number))
        })
    }

    pub fn required<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, Diagnostic>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display + Copy,
    {
        self.integer(name, range)?
            .ok_or_else(|| self.damaged(format!("the {} has no `{name}`", self.tag)))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Diagnostic> {
        let most = f64::from(limits::DISTANCE);
        let wanted = format_args!("a number from -{most} to {most}");
        self.parse(name, wanted, |text| {
            text.parse()
                .ok()
                .filter(|number: &f64| number.abs() <= most)
        })
    }

    pub fn parse<T>(
        &self,
        name: &str,
        wanted: impl std::fmt::Display,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Diagnostic> {
        let Some(text) = self.get(name) else {
            return Ok(None);
        };
        parse(text.trim()).map(Some).ok_or_else(|| {
            self.error(format!("the {}'s `{name}` cannot be `{text}`", self.tag))
                .help(format!("make it {wanted}"))
        })
    }

    pub fn all<'a>(&'a self, tag: &str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.place.clone(), message)
    }

    pub fn damaged(&self, message: impl Into<String>) -> Diagnostic {
        self.error(message).help(RESAVE)
    }

    pub fn warning(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(self.place.clone(), message)
    }
}

/// Makes the elements of one file, within the limits on their number and depth.
pub(super) struct Builder<'a> {
    pub lines: LineIndex<'a>,
    pub types: &'a Types,
    elements: usize,
}

impl<'a> Builder<'a> {
    pub fn new(path: &str, text: &'a str, types: &'a Types) -> Self {
        Self {
            lines: LineIndex::new(path, text),
            types,
            elements: 0,
        }
    }

    /// Makes the element that is written in the bytes `span`.
    pub fn element(
        &mut self,
        tag: &str,
        span: Range<usize>,
        depth: usize,
    ) -> Result<Element, Diagnostic> {
        let element = Element {
            tag: tag.into(),
            place: self.lines.place(span),
            ..Element::default()
        };
        self.elements += 1;
        if depth > limits::NESTING {
            Err(element
                .error(format!("this is nested more than {} deep", limits::NESTING))
                .help("use fewer groups within groups"))
        } else if self.elements > limits::ELEMENTS {
            Err(element
                .error(format!(
                    "the file has more than {} elements",
                    limits::ELEMENTS
                ))
                .help("split it"))
        } else {
            Ok(element)
        }
    }
}
