//! Reads Tiled's files, and keeps the tilesets and templates that a project's maps share.

use std::collections::HashMap;
use std::rc::Rc;

use super::element::{Builder, Element};
use super::gid::Gid;
use super::tileset::{Tileset, Tilesets};
use super::types::Types;
use super::{json, xml};
use crate::project::formats::{all_or_none, foreign};
use crate::project::{Context, Diagnostic, Place, limits};

/// In the cache, `None` stands for a file whose fault has been reported.
pub(super) struct Cache<'a> {
    cx: &'a Context<'a>,
    pub types: Rc<Types>,
    tilesets: HashMap<String, Option<Rc<Tileset>>>,
    templates: HashMap<String, Option<Rc<Template>>>,
}

impl<'a> Cache<'a> {
    pub fn new(cx: &'a Context<'a>, types: Types) -> Self {
        Self {
            cx,
            types: Rc::new(types),
            tilesets: HashMap::new(),
            templates: HashMap::new(),
        }
    }

    /// Reads the file that `from` names, which must be a `map`, a `tileset` or a `template`.
    pub fn document(&self, path: &str, tag: &str, from: &Place) -> Result<Element, Diagnostic> {
        let wrong_file = |what: &str| {
            Diagnostic::error(
                from.clone(),
                format!("`{path}` should be a Tiled {tag}, but it is {what}"),
            )
            .help(format!("name a {tag} that Tiled saved as XML or JSON"))
        };
        let parse = || {
            let text = self.cx.files.text(path, from)?;
            let mut builder = Builder::new(path, &text, &self.types);
            let root = match text.trim_start().chars().next() {
                Some('<') => xml::parse(&text, &mut builder)?,
                Some('{') => json::parse(&text, tag, &mut builder)?
                    .ok_or_else(|| wrong_file("the JSON of another program"))?,
                Some(_) => return Err(wrong_file("neither XML nor JSON")),
                None => return Err(wrong_file("empty")),
            };
            match root.tag == tag {
                true => Ok(root),
                false => Err(wrong_file(&format!("a `{}`", root.tag))),
            }
        };
        parse().map_err(|error| foreign::identify(self.cx.files, path).map_or(error, wrong_file))
    }

    /// Reads the tilesets of a map or a template.
    pub fn tilesets(&mut self, owner: &Element) -> Option<Tilesets> {
        let cx = self.cx;
        if let Some(extra) = owner.all("tileset").nth(limits::TILESETS) {
            cx.report(
                extra
                    .error(format!("there are more than {} tilesets", limits::TILESETS))
                    .help("remove the unused ones"),
            );
            return None;
        }
        let read = |element: &Element| {
            let first = cx.ok(element.required("firstgid", 1..=Gid::MAX_ID))?;
            let Some(path) = element.path("source") else {
                return Some((first, Rc::new(cx.ok(Tileset::new(element.clone()))?)));
            };
            if !self.tilesets.contains_key(&path) {
                let tileset = self
                    .document(&path, "tileset", &element.place)
                    .and_then(Tileset::new);
                self.tilesets
                    .insert(path.clone(), cx.ok(tileset).map(Rc::new));
            }
            Some((first, self.tilesets[&path].clone()?))
        };
        all_or_none(owner.all("tileset").map(read)).map(Tilesets)
    }

    pub fn template(&mut self, path: &str, from: &Place) -> Option<Rc<Template>> {
        if !self.templates.contains_key(path) {
            let template = self.read_template(path, from).map(Rc::new);
            self.templates.insert(path.into(), template);
        }
        self.templates[path].clone()
    }

    fn read_template(&mut self, path: &str, from: &Place) -> Option<Template> {
        let cx = self.cx;
        let root = cx.ok(self.document(path, "template", from))?;
        let object = cx.ok(root
            .child("object")
            .ok_or_else(|| root.damaged("the template has no object")))?;
        if let Some(other) = object.get("template") {
            let message = format!(
                "the template is itself made from the template `{other}`, which Tiled does not allow"
            );
            cx.report(
                object
                    .error(message)
                    .help("remove its `template` attribute"),
            );
            return None;
        }
        Some(Template {
            object: object.clone(),
            tilesets: self.tilesets(&root)?,
        })
    }
}

pub(super) struct Template {
    pub object: Element,
    pub tilesets: Tilesets,
}
