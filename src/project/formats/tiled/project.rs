//! Finds a game's `.tiled-project` file, and reads its enums and classes.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::element::Builder;
use super::json::{self, Converter, Fields};
use super::types::{Class, Enum, Property, Types};
use super::xml;
use crate::project::paths::{resolve, split};
use crate::project::{Context, Diagnostic, Place, fold, limits, suggest};

const EXTENSION: &str = ".tiled-project";
/// Tiled can offer a class for these things.
const USES: [&str; 9] = [
    "property",
    "map",
    "layer",
    "object",
    "tile",
    "tileset",
    "wangcolor",
    "wangset",
    "project",
];

/// Reads the types for the maps at `maps`. The maps can do without them, so a fault is a warning.
pub(super) fn types(cx: &Context, maps: &[String]) -> Types {
    let mut paths = find(cx, maps).into_iter();
    let Some(path) = paths.next() else {
        return Types::default();
    };
    for other in paths {
        let message =
            format!("the classes in this Tiled project are not read, since those in `{path}` are");
        cx.report(Diagnostic::warning(Place::file(&other), message).help("keep one project file"));
    }
    or_warn(cx, read(cx, &path)).unwrap_or_default()
}

fn or_warn<T>(cx: &Context, result: Result<T, Diagnostic>) -> Option<T> {
    let warn = |error: Diagnostic| {
        let message = format!(
            "the defaults of Tiled's classes are not read: {}",
            error.message
        );
        cx.report(Diagnostic {
            help: error.help,
            ..Diagnostic::warning(error.place, message)
        });
    };
    result.map_err(warn).ok()
}

/// Lists the project files beside game.toml, and then those in the folders on the way to the maps.
fn find(cx: &Context, maps: &[String]) -> Vec<String> {
    let mut folders = vec![""];
    for map in maps.iter().filter(|map| !map.starts_with(['/', '.'])) {
        folders.extend(map.match_indices('/').map(|(slash, _)| &map[..=slash]));
    }
    folders.sort_unstable();
    folders.dedup();
    let projects_in = |folder: &str| {
        let mut names = cx.files.names_in(folder);
        names.retain(|name| name.ends_with(EXTENSION) && !name.starts_with('.'));
        names.sort_by_key(|name| name.strip_suffix(EXTENSION) != Some("game"));
        Vec::from_iter(names.iter().map(|name| format!("{folder}{name}")))
    };
    folders.into_iter().flat_map(projects_in).collect()
}

fn read(cx: &Context, path: &str) -> Result<Types, Diagnostic> {
    let text = cx.files.text(path, &Place::file(path))?;
    let no_types = Types::default();
    let mut builder = Builder::new(path, &text, &no_types);
    let root = json::document(&text, &builder)?;
    let json = Converter::new(&text, &mut builder);
    let root: Fields = json.expect(root, "an object")?;
    for property in json.properties(root.get("properties").copied())? {
        let message = format!(
            "the property `{}` of the Tiled project does nothing",
            property.name
        );
        cx.report(
            Diagnostic::warning(property.place, message)
                .help("remove it; the game's settings are in game.toml"),
        );
    }
    let (mut enums, mut classes) = (HashMap::new(), Vec::new());
    for definition in json.items(root.get("propertyTypes").copied())? {
        let fields: Fields = json.expect(definition, "an object")?;
        let name = json.field(&fields, "name")?;
        let warn = |message, help: String| {
            cx.report(Diagnostic::warning(json.place(definition), message).help(help));
        };
        let strings = |key| {
            json.items(fields.get(key).copied())?
                .into_iter()
                .map(|item| json.scalar(item))
                .collect::<Result<Vec<_>, _>>()
        };
        let kind = json.field(&fields, "type")?;
        if kind == "class" {
            // Before Tiled 1.9, a class could only be the type of a property.
            let uses = if fields.contains_key("useAs") {
                strings("useAs")?
            } else {
                vec!["property".into()]
            };
            for stray in uses.iter().filter(|it| !USES.contains(&it.as_str())) {
                let message = format!("the class `{name}` is for `{stray}`, which is unknown");
                warn(message, suggest(stray, &USES));
            }
            classes.push(class(
                name,
                uses,
                json.properties(fields.get("members").copied())?,
            )?);
        } else if matches!(&*kind, "enum" | "") {
            let is_flags = json.field(&fields, "valuesAsFlags")? == "true";
            enums.insert(
                name,
                Enum {
                    names: strings("values")?,
                    is_flags,
                },
            );
        } else {
            let message = format!("`{name}` is left out, since its type `{kind}` is unknown");
            warn(message, suggest(&kind, &["class", "enum"]));
        }
    }
    let file = json.field(&root, "objectTypesFile")?;
    if !file.is_empty() {
        let file = resolve(path, &file);
        // Tiled lays these over the project's own classes each time that it opens the project.
        let imported = or_warn(cx, object_types(cx, &file, &Place::file(path))).unwrap_or_default();
        warn_of_replaced(cx, path, &file, &classes, &imported);
        classes.splice(0..0, imported);
    }
    Ok(Types::new(enums, classes))
}

fn class(name: String, uses: Vec<String>, members: Vec<Property>) -> Result<Class, Diagnostic> {
    if let Some(extra) = members.get(limits::PROPERTIES) {
        let message = format!(
            "the class `{name}` has more than {} members",
            limits::PROPERTIES
        );
        return Err(Diagnostic::error(extra.place.clone(), message).help("remove some"));
    }
    Ok(Class {
        name,
        uses,
        members,
    })
}

/// Reads the classes in a file of object types, which is how Tiled kept them up to 1.8.
fn object_types(cx: &Context, path: &str, from: &Place) -> Result<Vec<Class>, Diagnostic> {
    let text = cx.files.text(path, from)?;
    let no_types = Types::default();
    let mut builder = Builder::new(path, &text, &no_types);
    let object_type = |name, members| class(name, vec!["object".into(), "tile".into()], members);
    if text.trim_start().starts_with('<') {
        let document = xml::document(&text, &builder)?;
        let read = |node: roxmltree::Node| {
            object_type(
                node.attribute("name").unwrap_or_default().into(),
                xml::properties(node, &builder, 0)?,
            )
        };
        return (document
            .root_element()
            .children()
            .filter(|node| node.has_tag_name("objecttype")))
        .map(read)
        .collect();
    }
    let root = json::document(&text, &builder)?;
    let json = Converter::new(&text, &mut builder);
    let read = |item: &RawValue| {
        let fields: Fields = json.expect(item, "an object")?;
        object_type(
            json.field(&fields, "name")?,
            json.properties(fields.get("properties").copied())?,
        )
    };
    json.items(Some(root))?.into_iter().map(read).collect()
}

/// Warns of each default in the project that a class from its file of object types does away with.
fn warn_of_replaced(cx: &Context, project: &str, file: &str, own: &[Class], imported: &[Class]) {
    let types = Types::default();
    let imported: HashMap<_, _> = (imported.iter())
        .map(|class| (fold(&class.name), types.member_defaults(class)))
        .collect();
    for class in own.iter().filter(|class| {
        class
            .uses
            .iter()
            .any(|used_as| used_as == "object" || used_as == "tile")
    }) {
        let Some(replacement) = imported.get(&fold(&class.name)) else {
            continue;
        };
        for entry in &types.member_defaults(class).entries {
            if replacement
                .get(&entry.key)
                .is_none_or(|other| other.value != entry.value)
            {
                let message = format!(
                    "the default of `{}` does not count, since Tiled replaces the class `{}` with that in `{file}`",
                    entry.key, class.name
                );
                cx.report(
                    Diagnostic::warning(entry.place.clone(), message).help(format!(
                        "remove `objectTypesFile` from `{}`",
                        split(project).1
                    )),
                );
            }
        }
    }
}
