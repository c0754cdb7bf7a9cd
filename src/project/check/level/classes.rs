//! Finds the class of object that a name stands for.

use std::collections::HashMap;

use super::kinds;
use crate::project::formats::ldtk;
use crate::project::{Diagnostic, ObjectClass, Place, fold, suggest};

const BUILT_IN: [(&str, ObjectClass); 7] = [
    ("hero", ObjectClass::Hero),
    ("exit", ObjectClass::Exit),
    ("checkpoint", ObjectClass::Checkpoint),
    ("sign", ObjectClass::Sign),
    ("door", ObjectClass::Door),
    ("zone", ObjectClass::Zone),
    ("spawner", ObjectClass::Spawner),
];

/// Adds to the help for an unknown class that game.toml can give it a meaning.
pub(super) fn or_classes(help: String) -> String {
    match help.ends_with('?') {
        true => format!("{help} If not, say what it is under [classes]"),
        false => format!("{help}, or say what it is under [classes]"),
    }
}

/// An object may have a built-in class or the name of an actor.
pub(in crate::project) struct Classes<'a> {
    names: Vec<&'a str>,
    by_name: HashMap<String, ObjectClass>,
}

impl<'a> Classes<'a> {
    pub fn new(actors: &'a [String]) -> Self {
        let actors = actors
            .iter()
            .enumerate()
            .map(|(index, name)| (name.as_str(), ObjectClass::Actor(index)));
        let all: Vec<_> = BUILT_IN.into_iter().chain(actors).collect();
        let mut by_name: HashMap<_, _> = all
            .iter()
            .map(|&(name, class)| (fold(name), class))
            .collect();
        by_name.insert("hero".into(), ObjectClass::Hero);
        Self {
            names: all.iter().map(|&(name, _)| name).collect(),
            by_name,
        }
    }

    pub fn names(&self) -> &[&'a str] {
        &self.names
    }

    pub fn find(&self, name: &str) -> Option<ObjectClass> {
        self.by_name.get(&fold(name)).copied()
    }

    pub fn get(&self, name: Option<&str>, place: &Place) -> Result<ObjectClass, Diagnostic> {
        let Some(name) = name else {
            let help = format!(
                "delete it, or set its class to one of `{}`",
                self.names.join("`, `")
            );
            return Err(Diagnostic::error(place.clone(), "the object has no class").help(help));
        };
        self.find(name).ok_or_else(|| match kinds::named(name) {
            Some(_) => Diagnostic::error(
                place.clone(),
                format!("`{name}` is a class of tiles, not of objects"),
            )
            .help("paint such a tile on a tile layer; one named `collision` is not drawn"),
            None => ldtk::once(
                Diagnostic::error(
                    place.clone(),
                    format!("the class `{name}` is neither built in nor under [actors]"),
                )
                .help(or_classes(suggest(name, &self.names))),
            ),
        })
    }
}
