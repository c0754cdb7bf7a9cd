//! Reads Tiled's XML into the common tree.

use super::element::{Builder, Element, RESAVE};
use super::types::{Payload, Property, check_depth};
use crate::project::properties::Origin;
use crate::project::{Diagnostic, limits};

pub(super) fn parse(text: &str, builder: &mut Builder) -> Result<Element, Diagnostic> {
    convert(document(text, builder)?.root_element(), 0, builder)
}

pub(super) fn document<'a>(
    text: &'a str,
    builder: &Builder,
) -> Result<roxmltree::Document<'a>, Diagnostic> {
    // Old releases of Tiled name a DTD, but none defines entities, which can expand without bound.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = roxmltree::ParsingOptions {
        allow_dtd,
        nodes_limit: limits::XML_NODES,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        let end = builder.lines.place(text.trim_end().len()..text.len());
        match error {
            roxmltree::Error::NodesLimitReached => Diagnostic::error(
                end,
                format!("the file has more than {} XML nodes", limits::XML_NODES),
            )
            .help("set the map's Tile Layer Format to CSV or Base64"),
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                Diagnostic::error(end, "the XML is cut short").help(RESAVE)
            }
            _ => {
                let line = builder.lines.line(error.pos().row as usize);
                let before = text[line.clone()]
                    .chars()
                    .take((error.pos().col as usize).saturating_sub(1));
                let place = builder
                    .lines
                    .place_with_column(line.start + before.map(char::len_utf8).sum::<usize>());
                Diagnostic::error(place, format!("this is not valid XML: {error}")).help(RESAVE)
            }
        }
    })
}

fn convert(
    source: roxmltree::Node,
    depth: usize,
    builder: &mut Builder,
) -> Result<Element, Diagnostic> {
    let tag = source.tag_name().name();
    let mut element = builder.element(tag, source.range(), depth)?;
    for attribute in source.attributes() {
        match attribute.name() {
            // A polygon's points may be longer than an attribute can be.
            "points" => element.text = attribute.value().into(),
            name => element.set(name, attribute.value())?,
        }
    }
    let holds_tiles = matches!(tag, "data" | "chunk");
    for child in source.children() {
        match child.tag_name().name() {
            "" if holds_tiles && child.is_text() => {
                element.text += child.text().unwrap_or_default()
            }
            "" => {}
            // An element for each cell, the oldest encoding, becomes CSV.
            "tile" if holds_tiles => element
                .text
                .extend([child.attribute("gid").unwrap_or("0"), ","]),
            "properties" => {
                for property in properties(child, builder, 0)? {
                    element.add_property(builder.types.entry(&property, Origin::Map))?;
                }
            }
            _ => element.children.push(convert(child, depth + 1, builder)?),
        }
    }
    Ok(element)
}

/// Reads the properties, or the items of a list, that lie directly within `parent`.
pub(super) fn properties(
    parent: roxmltree::Node,
    builder: &Builder,
    depth: usize,
) -> Result<Vec<Property>, Diagnostic> {
    let read = |source: roxmltree::Node| {
        let place = builder.lines.place(source.range());
        check_depth(&place, depth)?;
        let attribute = |name| source.attribute(name).unwrap_or_default().to_owned();
        let payload = match source.attribute("type") {
            Some("list") => Payload::Items(properties(source, builder, depth + 1)?),
            Some("class") => Payload::Members(match source.first_element_child() {
                Some(members) => properties(members, builder, depth + 1)?,
                None => Vec::new(),
            }),
            // An object type says `default`, and a value of several lines is the element's text.
            _ => Payload::Scalar(
                source
                    .attribute("value")
                    .or(source.attribute("default"))
                    .or(source.text())
                    .unwrap_or_default()
                    .into(),
            ),
        };
        Ok(Property {
            name: attribute("name"),
            place,
            base_type: attribute("type"),
            custom_type: attribute("propertytype"),
            payload,
        })
    };
    let tag = if parent.attribute("type") == Some("list") {
        "item"
    } else {
        "property"
    };
    parent
        .children()
        .filter(|child| child.has_tag_name(tag))
        .map(read)
        .collect()
}
