//! The tilesets and templates that a project's maps share, each read once.

use std::collections::HashMap;
use std::rc::Rc;

use super::gid::Gid;
use super::objects::Template;
use super::tileset::{Tileset, Tilesets};
use super::tree::Node;
use crate::project::{Context, Place, limits};

/// `None` stands for a file whose fault has been reported.
pub(super) struct Library<'a> {
    cx: &'a Context<'a>,
    tilesets: HashMap<String, Option<Rc<Tileset>>>,
    templates: HashMap<String, Option<Rc<Template>>>,
}

impl<'a> Library<'a> {
    pub fn new(cx: &'a Context<'a>) -> Self {
        Self {
            cx,
            tilesets: HashMap::new(),
            templates: HashMap::new(),
        }
    }

    /// The tilesets of a map or a template.
    pub fn tilesets(&mut self, owner: &Node) -> Option<Tilesets> {
        let cx = self.cx;
        if let Some(extra) = owner.all("tileset").nth(limits::TILESETS) {
            cx.report(
                extra
                    .error(format!("there are more than {} tilesets", limits::TILESETS))
                    .help("remove the unused ones"),
            );
            return None;
        }
        let read = |node: &Node| {
            let first = cx.ok(node.required("firstgid", 1..=Gid::MAX_ID))?;
            let Some(path) = node.path("source") else {
                return Some((first, Rc::new(cx.ok(Tileset::new(node.clone()))?)));
            };
            let tileset = self.tilesets.entry(path).or_insert_with_key(|path| {
                cx.ok(Node::read(cx.files, path, "tileset", &node.place).and_then(Tileset::new))
                    .map(Rc::new)
            });
            Some((first, tileset.clone()?))
        };
        super::all(owner.all("tileset").map(read)).map(Tilesets)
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
        let root = cx.ok(Node::read(cx.files, path, "template", from))?;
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
