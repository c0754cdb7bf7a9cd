//! Reads `[classes]`, which gives a map's own words for kinds of tile and classes of object, and
//! puts Toehold's words in their stead.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::classes::Classes;
use super::kinds;
use crate::project::check::table::Table;
use crate::project::formats::ldtk::{self, Terrain};
use crate::project::formats::map::{Map, MapObject, Metadata};
use crate::project::formats::picture::Picture;
use crate::project::properties::{Entry, Value};
use crate::project::{Context, Diagnostic, Named, Properties, fold, suggest};

pub(in crate::project::check) struct Vocabulary(Vec<Named<Word>>);

struct Word {
    folded: String,
    meaning: Meaning,
    is_used: Cell<bool>,
    /// This fills an entity of LDtk that is a kind of tile.
    picture: Option<Rc<Picture>>,
    is_drawn: Cell<bool>,
}

#[derive(Clone, PartialEq, Eq)]
enum Meaning {
    /// This is a kind of tile or a class of object.
    Class(String),
    LeftOut,
    /// The entry has a fault, which has been reported.
    Faulty,
}

impl Vocabulary {
    /// Reads from the top table of game.toml.
    pub fn read(table: &mut Table, classes: &Classes) -> Self {
        Self(table.named("classes", |cx, entry| {
            let (meaning, picture) = match &entry.value {
                Value::Table(keys) => keys.read(cx, kind_and_picture),
                _ => (cx.ok(meaning(entry, classes)), None),
            };
            Some(Word {
                folded: fold(&entry.key),
                meaning: meaning.unwrap_or(Meaning::Faulty),
                picture,
                is_drawn: Cell::new(false),
                is_used: Cell::new(false),
            })
        }))
    }

    pub fn translate(&self, map: &mut Map) {
        for tile in map.scenery.iter_mut().flat_map(|it| &mut it.tiles) {
            self.translate_tile(&mut tile.metadata);
        }
        map.objects.retain_mut(|slot| {
            let Some(MapObject { metadata, .. }) = slot else {
                return true;
            };
            match self.look_up(metadata.class.as_ref().unwrap_or(&metadata.name)) {
                Some(Meaning::Class(class)) => metadata.class = Some(class),
                Some(Meaning::LeftOut) => return false,
                Some(Meaning::Faulty) => *slot = None,
                None => {}
            }
            true
        });
    }

    /// A tile has its kind by its class, or by a boolean property.
    fn translate_tile(&self, tile: &mut Metadata) {
        let look_up = |word: &str| {
            self.look_up(word).or_else(|| {
                let kind = ldtk::hyphenated(word, &tile.place);
                kinds::named(&kind).map(|_| Meaning::Class(kind))
            })
        };
        match tile.class.as_deref().and_then(look_up) {
            Some(Meaning::Class(class)) => tile.class = Some(class),
            Some(_) => {
                tile.class = None;
                tile.properties.entries.retain(|entry| !entry.is_default());
            }
            None => {}
        }
        tile.properties.entries.retain_mut(|entry| {
            match entry.value.bool().and_then(|_| look_up(&entry.key)) {
                Some(Meaning::Class(kind)) => Arc::make_mut(entry).key = fold(&kind),
                Some(_) => return false,
                None => {}
            }
            true
        });
    }

    /// Says what an entity of LDtk is, if its class is a kind of tile and names no actor.
    pub fn terrain(&self, class: &str, classes: &Classes) -> Option<Terrain> {
        let word = self.find(class);
        let kind = match word.map(|word| &word.meaning) {
            Some(Meaning::Class(meaning)) if classes.find(meaning).is_none() => {
                kinds::named(meaning)
            }
            None if classes.find(class).is_none() => kinds::named(&class.replace('_', "-")),
            _ => None,
        }?;
        word.inspect(|word| word.is_drawn.set(true));
        Some(Terrain {
            is_block: kind.is_block(),
            picture: word.and_then(|word| word.picture.clone()),
        })
    }

    fn look_up(&self, word: &str) -> Option<Meaning> {
        self.find(word).map(|word| word.meaning.clone())
    }

    fn find(&self, word: &str) -> Option<&Word> {
        if self.0.is_empty() {
            return None;
        }
        let folded = fold(word);
        let word = &self.0.iter().find(|it| it.value.folded == folded)?.value;
        word.is_used.set(true);
        Some(word)
    }

    /// Returns the defaults that `of_class` has for an actor, by its name or by a word for it.
    pub fn defaults<'a>(
        &self,
        cx: &Context,
        actor: &str,
        of_class: impl Fn(&str) -> Option<&'a Properties>,
    ) -> Option<&'a Properties> {
        let is_for_actor = |word: &&Named<Word>| matches!(&word.value.meaning, Meaning::Class(class) if fold(class) == fold(actor));
        let mut found = of_class(actor).filter(|it| !it.is_empty());
        for word in self.0.iter().filter(is_for_actor) {
            let own = of_class(&word.name).filter(|it| !it.is_empty());
            if found.zip(own).is_some_and(|(found, own)| found != own) {
                let message = format!(
                    "the defaults of the class `{}` are ignored, since `{actor}` has those of another",
                    word.name
                );
                let help = "give it a table of its own under [actors]";
                cx.report(Diagnostic::warning(word.place.clone(), message).help(help));
            }
            found = found.or(own);
        }
        found.or(of_class(actor))
    }

    /// Call this once every map has been translated.
    pub fn warn_of_unused(&self, cx: &Context) {
        for Named { name, place, value } in &self.0 {
            let (message, help) = if !value.is_used.get() {
                (
                    format!("no map uses `{name}`"),
                    "remove it, or spell it as the map does",
                )
            } else if value.picture.is_some() && !value.is_drawn.get() {
                (
                    format!("the `picture` does nothing, as `{name}` is no entity of LDtk"),
                    "remove it",
                )
            } else {
                continue;
            };
            cx.report(Diagnostic::warning(place.clone(), message).help(help));
        }
    }
}

fn kind_and_picture(table: &mut Table) -> (Option<Meaning>, Option<Rc<Picture>>) {
    let (cx, kinds) = (table.cx, kinds::names().map(|name| (name, name)));
    let kind = table.require("kind", "\"ladder\"").choice("kind", &kinds);
    let path = table.path("picture");
    (
        kind.map(|kind| Meaning::Class(kind.into())),
        path.and_then(|path| cx.ok(cx.picture(&path, &table.place_of("picture")))),
    )
}

fn meaning(entry: &Entry, classes: &Classes) -> Result<Meaning, Diagnostic> {
    let (message, help) = match &entry.value {
        Value::Bool(false) => return Ok(Meaning::LeftOut),
        Value::Text(class) if kinds::named(class).is_some() || classes.find(class).is_some() => {
            return Ok(Meaning::Class(class.clone()));
        }
        Value::Text(class) if kinds::named(&class.replace('_', "-")).is_some() => {
            return Ok(Meaning::Class(class.replace('_', "-")));
        }
        Value::Text(class) => (
            format!("`{class}` is no kind of tile, built-in class or name under [actors]"),
            match &*fold(class) {
                "false" => "write `false` with no quotes".into(),
                _ => suggest(class, &[&kinds::names()[..], classes.names()].concat()),
            },
        ),
        other => (
            format!("`{}` cannot be {}", entry.key, other.shown()),
            "make it a kind or a class in quotes, such as \"solid\", or false to leave it out"
                .into(),
        ),
    };
    Err(Diagnostic::error(entry.place.clone(), message).help(help))
}
