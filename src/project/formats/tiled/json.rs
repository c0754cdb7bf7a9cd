//! Reads Tiled's JSON into the common tree.
//!
//! Values stay slices of the file until they are needed. That tells each its line, and a layer's
//! tiles never become a tree of numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::value::RawValue;

use super::element::{Builder, Element, RESAVE};
use super::types::{Payload, Property, check_depth};
use crate::project::properties::Origin;
use crate::project::{Diagnostic, Place};

pub(super) type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Parses a file, which is taken for a `tag` if it does not say what it is. Returns `None` if it has
/// none of the fields that mark Tiled's files.
pub(super) fn parse(
    text: &str,
    tag: &str,
    builder: &mut Builder,
) -> Result<Option<Element>, Diagnostic> {
    let root = document(text, builder)?;
    let mut converter = Converter::new(text, builder);
    let fields: Fields = converter.expect(root, "an object")?;
    let marks = ["tiledversion", "tilewidth", "tileheight", "object"];
    let says_so = fields
        .get("type")
        .is_some_and(|kind| kind.get().trim_matches('"') == tag);
    if !says_so && !marks.iter().any(|&mark| fields.contains_key(mark)) {
        return Ok(None);
    }
    let mut root = converter.element(tag, root, 0)?;
    root.tag = root.get("type").unwrap_or(tag).into();
    Ok(Some(root))
}

pub(super) fn document<'a>(text: &'a str, builder: &Builder) -> Result<&'a RawValue, Diagnostic> {
    serde_json::from_str(text).map_err(|error| {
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
    })
}

pub(super) struct Converter<'a, 'text> {
    text: &'a str,
    builder: &'a mut Builder<'text>,
}

impl<'a, 'text> Converter<'a, 'text> {
    pub fn new(text: &'a str, builder: &'a mut Builder<'text>) -> Self {
        Self { text, builder }
    }

    fn span(&self, value: &RawValue) -> Range<usize> {
        let start = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        start..start + value.get().len()
    }

    pub fn place(&self, value: &RawValue) -> Place {
        self.builder.lines.place(self.span(value))
    }

    pub fn expect<'v, T: serde::Deserialize<'v>>(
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
    pub fn scalar(&self, value: &RawValue) -> Result<String, Diagnostic> {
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
                // A position that is no number would otherwise count as absent, which is 0.
                ("x" | "y", _) if tag == "object" => element.set(name, &self.scalar(value)?)?,
                (_, "null") => {}
                ("layers" | "tilesets" | "tiles" | "objects", _) => {
                    let children = self.list(name.trim_end_matches('s'), value, depth)?;
                    element.children.extend(children);
                }
                ("object" | "objectgroup" | "tileset" | "tileoffset", _) => {
                    element.children.push(self.element(name, value, depth + 1)?);
                }
                ("properties", _) => {
                    for property in self.properties(Some(value))? {
                        element.add_property(self.builder.types.entry(&property, Origin::Map))?;
                    }
                }
                ("data", _) if tag == "chunk" => self.tiles(&mut element, value)?,
                ("data" | "chunks", _) => {
                    element
                        .children
                        .push(self.data(name, value, &fields, depth + 1)?)
                }
                ("image", _) => element
                    .children
                    .push(self.image(value, &fields, depth + 1)?),
                ("polygon" | "polyline", written) => {
                    let mut shape = self.builder.element(name, self.span(value), depth + 1)?;
                    shape.text = written.into();
                    element.children.push(shape);
                }
                ("animation", _) => {
                    let mut animation = self.builder.element(name, self.span(value), depth + 1)?;
                    animation.children = self.list("frame", value, depth + 1)?;
                    element.children.push(animation);
                }
                ("point", "true") | ("text", _) => {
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

    /// Returns a field as [`Self::scalar`] does. One that is absent is empty.
    pub fn field(&self, fields: &Fields, name: &str) -> Result<String, Diagnostic> {
        (fields.get(name)).map_or(Ok(String::new()), |value| self.scalar(value))
    }

    /// Returns the items of a list. One that is absent is empty.
    pub fn items<'v>(&self, list: Option<&'v RawValue>) -> Result<Vec<&'v RawValue>, Diagnostic> {
        list.map_or(Ok(Vec::new()), |list| self.expect(list, "a list"))
    }

    pub fn properties(&self, list: Option<&RawValue>) -> Result<Vec<Property>, Diagnostic> {
        (self.items(list)?.into_iter())
            .map(|item| self.typed_property(item, 0))
            .collect()
    }

    /// Reads a property or an item of a list, which is an object with its types and its value.
    fn typed_property(&self, source: &RawValue, depth: usize) -> Result<Property, Diagnostic> {
        let fields: Fields = self.expect(source, "an object")?;
        let place = self.builder.lines.place(self.span(source));
        let payload = match fields.get("value") {
            Some(value) => self.payload(value, &place, depth)?,
            None => Payload::Scalar(String::new()),
        };
        Ok(Property {
            name: self.field(&fields, "name")?,
            place,
            base_type: self.field(&fields, "type")?,
            // Maps spell it the first way, and projects the second.
            custom_type: self.field(&fields, "propertytype")?
                + &self.field(&fields, "propertyType")?,
            payload,
        })
    }

    fn payload(
        &self,
        value: &RawValue,
        place: &Place,
        depth: usize,
    ) -> Result<Payload, Diagnostic> {
        check_depth(place, depth)?;
        let bare = |name: String, value: &RawValue| {
            let place = self.builder.lines.place(self.span(value));
            let payload = self.payload(value, &place, depth + 1)?;
            Ok(Property {
                name,
                place,
                base_type: String::new(),
                custom_type: String::new(),
                payload,
            })
        };
        // A program other than Tiled may write a list's items with no types.
        let item = |item: &RawValue| match item.get().starts_with('{') {
            true => self.typed_property(item, depth + 1),
            false => bare(String::new(), item),
        };
        Ok(if value.get().starts_with('[') {
            Payload::Items(
                self.items(Some(value))?
                    .into_iter()
                    .map(item)
                    .collect::<Result<_, _>>()?,
            )
        } else if value.get().starts_with('{') {
            let members: Fields = self.expect(value, "an object")?;
            Payload::Members(
                members
                    .into_iter()
                    .map(|(name, value)| bare(name, value))
                    .collect::<Result<_, _>>()?,
            )
        } else {
            Payload::Scalar(self.scalar(value)?)
        })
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
