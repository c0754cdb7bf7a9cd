//! One tree for Tiled's XML and JSON files, shaped like the XML.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{fold, json, xml};
use crate::project::files::{Lines, resolve};
use crate::project::properties::{Entry, Value};
use crate::project::{Diagnostic, Files, Place, Properties, limits};

/// The mend for a file that Tiled would not have written.
pub(super) const RESAVE: &str = "undo the edit that damaged the file, or save it again from Tiled";

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub tag: String,
    pub place: Place,
    attributes: Vec<(String, String)>,
    pub properties: Properties,
    pub children: Vec<Node>,
    /// A layer's or a chunk's tiles.
    pub text: String,
}

impl Node {
    /// Reads the file that `from` names, which must be a `map`, a `tileset` or a `template`.
    pub fn read(files: &Files, path: &str, tag: &str, from: &Place) -> Result<Self, Diagnostic> {
        let wrong_file = |what: &str| {
            Diagnostic::error(
                from.clone(),
                format!("`{path}` should be a Tiled {tag}, but it is {what}"),
            )
            .help(format!("name a {tag} that Tiled saved as XML or JSON"))
        };
        if fold(path).ends_with(".png") {
            return Err(wrong_file("a picture"));
        }
        let text = files.text(path, from)?;
        let mut builder = Builder {
            lines: Lines::new(path, &text),
            elements: 0,
        };
        let root = match text.trim_start().chars().next() {
            Some('<') => xml::parse(&text, &mut builder)?,
            Some('{') => json::parse(&text, tag, &mut builder)?,
            Some(_) => return Err(wrong_file("neither XML nor JSON")),
            None => return Err(wrong_file("empty")),
        };
        if root.tag == tag {
            Ok(root)
        } else {
            Err(wrong_file(&format!("a `{}`", root.tag)))
        }
    }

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

    pub fn add_property(
        &mut self,
        name: &str,
        value: &str,
        place: Place,
    ) -> Result<(), Diagnostic> {
        let (key, value) = (fold(name), Value::Untyped(value.into()));
        if self.properties.entries.len() == limits::PROPERTIES {
            return Err(self
                .error(format!(
                    "this has more than {} properties",
                    limits::PROPERTIES
                ))
                .help("remove some"));
        }
        match self.properties.get(&key) {
            None => self
                .properties
                .entries
                .push(Arc::new(Entry { key, place, value })),
            Some(earlier) if earlier.value == value => {}
            Some(_) => {
                let message =
                    format!("the property `{key}` is set twice, as letter case does not count");
                return Err(Diagnostic::error(place, message).help("remove one"));
            }
        }
        Ok(())
    }

    /// An attribute, unless it is absent or empty.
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

    /// An attribute that names a file, as a path in the project.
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

/// Makes the nodes of one file, within the limits on their number and depth.
pub(super) struct Builder {
    pub lines: Lines,
    elements: usize,
}

impl Builder {
    /// A node that starts at the byte `offset`.
    pub fn node(&mut self, tag: &str, offset: usize, depth: usize) -> Result<Node, Diagnostic> {
        let node = Node {
            tag: tag.into(),
            place: self.lines.place(offset),
            ..Node::default()
        };
        self.elements += 1;
        if depth > limits::NESTING {
            Err(node
                .error(format!("this is nested more than {} deep", limits::NESTING))
                .help("use fewer groups within groups"))
        } else if self.elements > limits::ELEMENTS {
            Err(node
                .error(format!(
                    "the file has more than {} elements",
                    limits::ELEMENTS
                ))
                .help("split it"))
        } else {
            Ok(node)
        }
    }
}
