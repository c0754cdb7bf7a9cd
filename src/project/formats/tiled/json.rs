//! Reads Tiled's JSON into the common tree.
//!
//! Values stay slices of the file until they are needed. That tells each its line, and a layer's
//! tiles never become a tree of numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::value::RawValue;

use super::element::{Builder, Element, RESAVE};
use crate::project::Diagnostic;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Parses a file, which is taken for a `tag` if it does not say what it is.
pub(super) fn parse(text: &str, tag: &str, builder: &mut Builder) -> Result<Element, Diagnostic> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| {
        let line = builder.lines.line(error.line());
        let place = builder
            .lines
            .place_with_column(line.start + error.column().saturating_sub(1));
        let cause = if error.is_eof() {
            "the JSON is cut short".into()
        } else {
            format!("this is not valid JSON: {error}")
        };
        Diagnostic::error(place, cause).help(RESAVE)
    })?;
    let mut root = Converter { text, builder }.element(tag, root, 0)?;
    root.tag = root.get("type").unwrap_or(tag).into();
    Ok(root)
}

struct Converter<'a, 'text> {
    text: &'a str,
    builder: &'a mut Builder<'text>,
}

impl Converter<'_, '_> {
    fn span(&self, value: &RawValue) -> Range<usize> {
        let start = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        start..start + value.get().len()
    }

    fn expect<'v, T: serde::Deserialize<'v>>(
        &self,
        value: &'v RawValue,
        what: &str,
    ) -> Result<T, Diagnostic> {
        serde_json::from_str(value.get()).map_err(|_| {
            Diagnostic::error(
                self.builder.lines.place(self.span(value)),
                format!("this should be {what}"),
            )
            .help("save the file again from Tiled 1.2 or later")
        })
    }

    /// Returns a string's contents, or any other value as it is written.
    fn scalar(&self, value: &RawValue) -> Result<String, Diagnostic> {
        if value.get().starts_with('"') {
            self.expect(value, "Unicode text")
        } else {
            Ok(value.get().into())
        }
    }

    fn element(
        &mut self,
        tag: &str,
        value: &RawValue,
        depth: usize,
    ) -> Result<Element, Diagnostic> {
        let mut element = self.builder.element(tag, self.span(value), depth)?;
        let fields: Fields = self.expect(value, "an object")?;
        for (name, &value) in &fields {
            match (name.as_str(), value.get()) {
                (_, "null") => {}
                ("layers" | "tilesets" | "tiles" | "objects", _) => {
                    let children = self.list(name.trim_end_matches('s'), value, depth)?;
                    element.children.extend(children);
                }
                ("object" | "objectgroup" | "tileset" | "tileoffset", _) => {
                    element.children.push(self.element(name, value, depth + 1)?);
                }
                ("properties", _) => self.properties(&mut element, value)?,
                ("data", _) if tag == "chunk" => self.tiles(&mut element, value)?,
                ("data" | "chunks", _) => {
                    element
                        .children
                        .push(self.data(name, value, &fields, depth + 1)?)
                }
                ("image", _) => element
                    .children
                    .push(self.image(value, &fields, depth + 1)?),
                ("point", "true") | ("polygon" | "polyline" | "text" | "animation", _) => {
                    element.children.push(self.builder.element(
                        name,
                        self.span(value),
                        depth + 1,
                    )?);
                }
                (_, written) if written.starts_with(['[', '{']) => {}
                _ => element.set(name, &self.scalar(value)?)?,
            }
        }
        if tag == "layer" {
            element.tag = match element.get("type") {
                Some("tilelayer") => "layer".into(),
                Some(kind @ ("objectgroup" | "imagelayer" | "group")) => kind.into(),
                _ => return Err(element.damaged("the layer has no known `type`")),
            };
        }
        Ok(element)
    }

    fn list(
        &mut self,
        tag: &str,
        value: &RawValue,
        depth: usize,
    ) -> Result<Vec<Element>, Diagnostic> {
        let items: Vec<&RawValue> = self.expect(value, "a list")?;
        items
            .into_iter()
            .map(|item| self.element(tag, item, depth + 1))
            .collect()
    }

    fn properties(&self, element: &mut Element, value: &RawValue) -> Result<(), Diagnostic> {
        for item in self.expect::<Vec<&RawValue>>(value, "a list")? {
            let fields: Fields = self.expect(item, "an object")?;
            let field = |name| {
                fields
                    .get(name)
                    .map_or(Ok(String::new()), |value| self.scalar(value))
            };
            element.add_property(
                &field("name")?,
                &field("value")?,
                self.builder.lines.place(self.span(item)),
            )?;
        }
        Ok(())
    }

    fn data(
        &mut self,
        name: &str,
        value: &RawValue,
        layer: &Fields,
        depth: usize,
    ) -> Result<Element, Diagnostic> {
        let mut data = self.part(
            "data",
            value,
            layer,
            &[("encoding", "encoding"), ("compression", "compression")],
            depth,
        )?;
        if name == "chunks" {
            data.children = self.list("chunk", value, depth)?;
        } else {
            self.tiles(&mut data, value)?;
        }
        Ok(data)
    }

    fn image(
        &mut self,
        value: &RawValue,
        owner: &Fields,
        depth: usize,
    ) -> Result<Element, Diagnostic> {
        let names = [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ];
        self.part("image", value, owner, &names, depth)
    }

    /// Makes an element of the XML whose attributes are, in JSON, fields of its owner.
    fn part(
        &mut self,
        tag: &str,
        value: &RawValue,
        owner: &Fields,
        names: &[(&str, &str)],
        depth: usize,
    ) -> Result<Element, Diagnostic> {
        let mut element = self.builder.element(tag, self.span(value), depth)?;
        for &(field, attribute) in names {
            if let Some(value) = owner.get(field).filter(|value| value.get() != "null") {
                element.set(attribute, &self.scalar(value)?)?;
            }
        }
        Ok(element)
    }

    /// Without its brackets, a list of numbers is CSV.
    fn tiles(&self, element: &mut Element, value: &RawValue) -> Result<(), Diagnostic> {
        element.text = match value
            .get()
            .strip_prefix('[')
            .and_then(|list| list.strip_suffix(']'))
        {
            Some(csv) => csv.into(),
            None => self.scalar(value)?,
        };
        Ok(())
    }
}
