//! Reads Tiled's JSON into the common tree.
//!
//! Values stay slices of the file until they are needed. That tells each its line, and a layer's
//! tiles never become a tree of numbers.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::tree::{Builder, Node, RESAVE};
use crate::project::Diagnostic;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// `tag` is what the file is taken for if it does not say.
pub(super) fn parse(text: &str, tag: &str, builder: &mut Builder) -> Result<Node, Diagnostic> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| {
        let place = builder
            .lines
            .place(0)
            .line(error.line())
            .column(error.column().max(1));
        let cause = if error.is_eof() {
            "the JSON is cut short".into()
        } else {
            format!("this is not valid JSON: {error}")
        };
        Diagnostic::error(place, cause).help(RESAVE)
    })?;
    let mut root = Converter { text, builder }.node(tag, root, 0)?;
    root.tag = root.get("type").unwrap_or(tag).into();
    Ok(root)
}

struct Converter<'a> {
    text: &'a str,
    builder: &'a mut Builder,
}

impl Converter<'_> {
    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn expect<'v, T: serde::Deserialize<'v>>(
        &self,
        value: &'v RawValue,
        what: &str,
    ) -> Result<T, Diagnostic> {
        serde_json::from_str(value.get()).map_err(|_| {
            Diagnostic::error(
                self.builder.lines.place(self.offset(value)),
                format!("this should be {what}"),
            )
            .help("save the file again from Tiled 1.2 or later")
        })
    }

    /// A string's contents, or any other value as it is written.
    fn scalar(&self, value: &RawValue) -> Result<String, Diagnostic> {
        if value.get().starts_with('"') {
            self.expect(value, "Unicode text")
        } else {
            Ok(value.get().into())
        }
    }

    fn node(&mut self, tag: &str, value: &RawValue, depth: usize) -> Result<Node, Diagnostic> {
        let mut node = self.builder.node(tag, self.offset(value), depth)?;
        let fields: Fields = self.expect(value, "an object")?;
        for (name, &value) in &fields {
            match (name.as_str(), value.get()) {
                (_, "null") => {}
                ("layers" | "tilesets" | "tiles" | "objects", _) => {
                    let children = self.list(name.trim_end_matches('s'), value, depth)?;
                    node.children.extend(children);
                }
                ("object" | "objectgroup" | "tileset" | "tileoffset", _) => {
                    node.children.push(self.node(name, value, depth + 1)?);
                }
                ("properties", _) => self.properties(&mut node, value)?,
                ("data", _) if tag == "chunk" => self.tiles(&mut node, value)?,
                ("data" | "chunks", _) => {
                    node.children
                        .push(self.data(name, value, &fields, depth + 1)?)
                }
                ("image", _) => node.children.push(self.image(value, &fields, depth + 1)?),
                ("point", "true") | ("polygon" | "polyline" | "text" | "animation", _) => {
                    node.children
                        .push(self.builder.node(name, self.offset(value), depth + 1)?);
                }
                (_, written) if written.starts_with(['[', '{']) => {}
                _ => node.set(name, &self.scalar(value)?)?,
            }
        }
        if tag == "layer" {
            node.tag = match node.get("type") {
                Some("tilelayer") => "layer".into(),
                Some(kind @ ("objectgroup" | "imagelayer" | "group")) => kind.into(),
                _ => return Err(node.damaged("the layer has no known `type`")),
            };
        }
        Ok(node)
    }

    fn list(&mut self, tag: &str, value: &RawValue, depth: usize) -> Result<Vec<Node>, Diagnostic> {
        let items: Vec<&RawValue> = self.expect(value, "a list")?;
        items
            .into_iter()
            .map(|item| self.node(tag, item, depth + 1))
            .collect()
    }

    fn properties(&self, node: &mut Node, value: &RawValue) -> Result<(), Diagnostic> {
        for item in self.expect::<Vec<&RawValue>>(value, "a list")? {
            let fields: Fields = self.expect(item, "an object")?;
            let field = |name| {
                fields
                    .get(name)
                    .map_or(Ok(String::new()), |value| self.scalar(value))
            };
            node.add_property(
                &field("name")?,
                &field("value")?,
                self.builder.lines.place(self.offset(item)),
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
    ) -> Result<Node, Diagnostic> {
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
    ) -> Result<Node, Diagnostic> {
        let names = [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ];
        self.part("image", value, owner, &names, depth)
    }

    /// An element of the XML whose attributes are, in JSON, fields of its owner.
    fn part(
        &mut self,
        tag: &str,
        value: &RawValue,
        owner: &Fields,
        names: &[(&str, &str)],
        depth: usize,
    ) -> Result<Node, Diagnostic> {
        let mut node = self.builder.node(tag, self.offset(value), depth)?;
        for &(field, attribute) in names {
            if let Some(value) = owner.get(field).filter(|value| value.get() != "null") {
                node.set(attribute, &self.scalar(value)?)?;
            }
        }
        Ok(node)
    }

    /// Without its brackets, a list of numbers is CSV.
    fn tiles(&self, node: &mut Node, value: &RawValue) -> Result<(), Diagnostic> {
        node.text = match value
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
