//! Reads the keys that attach Lua to a project, its maps, its actors and its objects.

use super::table::Table;
use crate::project::formats::foreign;
use crate::project::properties::{Entry, Origin};
use crate::project::{
    ActorKind, Code, Context, Diagnostic, Hook, Object, ObjectClass, Place, Properties, Role,
    Scripting, Stock, limits,
};

pub(super) const CONDITION: &str = "if";
pub(super) const ON_START: &str = "on_start";
const ONCE: &str = "once";

/// Only some objects take these keys. Each comes with what it is for.
const PURPOSES: &[(&str, &str)] = &[
    (ONCE, "an actor, a zone or a spawner"),
    ("on_touch", "an actor or a zone (a door takes `on`)"),
    ("on_use", "an actor or a zone"),
    ("on_hit", "an enemy, an npc or a zone"),
    ("on_defeat", "an enemy or a spawner"),
    ("on_frame", "an enemy or an npc"),
];

/// Reads the files that `scripts` lists.
pub(super) fn files(table: &mut Table) -> Vec<Code> {
    let (cx, from) = (table.cx, table.place_of("scripts"));
    let paths = table.paths("scripts").unwrap_or_default();
    let read = |(index, path): (usize, &String)| {
        let format = foreign::identify(cx.files, path).filter(|&it| it != foreign::LUA);
        let text = cx.ok(cx.files.text(path, &from))?;
        let (message, help) = if let Some(format) = format {
            (format!("`{path}` is {format}"), "list files of Lua")
        } else if paths[..index].contains(path) {
            (format!("`{path}` is listed twice"), "list it once")
        } else if text.len() > limits::SCRIPT_BYTES {
            (format!("`{path}` is larger than 1 MiB"), "split it")
        } else {
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            return Some(Code {
                place: Place::in_text(path, &text),
                text: text.into(),
                key: None,
            });
        };
        table.refuse("scripts", message, help);
        None
    };
    paths.iter().enumerate().filter_map(read).collect()
}

impl Code {
    fn read(table: &mut Table, key: &'static str) -> Option<Self> {
        table.value(key);
        Self::among(table.cx, table.properties(), key)
    }

    /// Returns the Lua under a key. Blank text counts as none, since an editor saves that for a
    /// property that was cleared.
    pub(super) fn among(cx: &Context, properties: &Properties, key: &'static str) -> Option<Self> {
        let entry = properties.get(key)?;
        let Some(text) = entry.value.text() else {
            report(cx, entry, "make it Lua, as text in quotes");
            return None;
        };
        (!text.trim().is_empty()).then(|| Self {
            text: text.into(),
            place: entry.place.clone(),
            key: Some(key),
        })
    }
}

/// A map's property of the wrong type may be meant for another tool, so it is only a warning.
fn report(cx: &Context, entry: &Entry, help: &str) {
    let message = format!("`{}` cannot be {}", entry.key, entry.value.shown());
    let diagnostic = match entry.origin {
        Origin::Manifest => Diagnostic::error(entry.place.clone(), message),
        _ => Diagnostic::warning(entry.place.clone(), format!("{message}, and is ignored")),
    };
    cx.report(diagnostic.help(help));
}

impl Role {
    /// The hooks that an actor can have.
    pub(super) fn hooks(&self) -> &'static [Hook] {
        match self {
            Self::Enemy(_) => &Hook::ALL,
            Self::Npc => &[Hook::Touch, Hook::Use, Hook::Hit, Hook::Frame],
            _ => &[Hook::Touch, Hook::Use],
        }
    }
}

impl Scripting {
    /// Reads `if`, and `once` and some hooks if there are any. What the table lacks stays as it is.
    pub(super) fn read(mut self, table: &mut Table, hooks: &[Hook]) -> Self {
        self.condition = Code::read(table, CONDITION).or(self.condition);
        for &hook in hooks {
            let own = &mut self.hooks[hook as usize];
            *own = Code::read(table, hook.key()).or(own.take());
        }
        if !hooks.is_empty()
            && let Some(value) = table.value(ONCE).filter(|value| !value.is_blank())
        {
            match (value.bool(), table.properties().get(ONCE)) {
                (None, Some(entry)) => report(table.cx, entry, "make it true or false"),
                (once, _) => self.once = once.unwrap_or(self.once),
            }
        }
        self
    }
}

/// Takes an object's scripts out of its properties. They make no new kind of actor.
pub(super) fn take(object: &mut Object) -> Properties {
    let is_one =
        |entry: &Entry| entry.key == CONDITION || PURPOSES.iter().any(|&(key, _)| key == entry.key);
    let (own, others) = object.properties.partition(is_one);
    object.properties = others;
    own
}

/// Gives an object the scripts that were [taken](take) from it, over those of its kind.
pub(super) fn give(cx: &Context, object: &mut Object, own: &Properties, actors: &[ActorKind]) {
    let kind = match object.class {
        ObjectClass::Actor(index) => Some(&actors[index]),
        _ => None,
    };
    let hooks = match object.class {
        ObjectClass::Zone => &[Hook::Touch, Hook::Use, Hook::Hit][..],
        ObjectClass::Spawner => &[Hook::Defeat],
        _ => kind.map_or(&[][..], |kind| kind.role.hooks()),
    };
    // A kind has its class's defaults already.
    let (_, own) = own.partition(|it| it.value.is_blank() || it.is_default() && kind.is_some());
    let inherited = kind.map(|kind| kind.scripting.clone()).unwrap_or_default();
    object.scripting = own.read(cx, |table| {
        table.known_elsewhere(PURPOSES);
        inherited.read(table, hooks)
    });
    warn_of_doubts(cx, object, kind, actors);
}

fn warn_of_doubts(cx: &Context, object: &Object, kind: Option<&ActorKind>, actors: &[ActorKind]) {
    let Scripting { once, .. } = object.scripting;
    let is_run = (object.scripting.hooks()).any(|(hook, _)| hook != Hook::Frame);
    let is_used_up = object.class == ObjectClass::Spawner
        || kind.is_some_and(|it| matches!(it.role, Role::Enemy(_) | Role::Pickup { .. }));
    let drop = kind.and_then(|kind| Some(&actors[kind.drop(actors).ok()??]));
    let yields_key = kind.into_iter().chain(drop).any(|it| it.gives(Stock::Key));
    let (message, help) = if object.class == ObjectClass::Zone && !is_run {
        (
            "the zone has no script, and does nothing",
            "give it a property `on_touch`, `on_use` or `on_hit`",
        )
    } else if once && !is_run && !is_used_up {
        (
            "`once` does nothing here, since no script runs",
            "add `on_touch` or `on_use`, or remove `once`",
        )
    } else if once && yields_key {
        (
            "with `once` this key never comes back, but a lost life or an exit can take it from the hero",
            "remove `once`, or open the way with a variable and `if` instead of a key",
        )
    } else if once && drop.is_some_and(|it| it.scripting.hooks().next().is_some()) {
        (
            "with `once` this enemy never comes back, so its drop is lost unless it is taken at once",
            "set a variable in `on_defeat`, and place the pickup in the map with that as its `if`",
        )
    } else {
        return;
    };
    cx.report(Diagnostic::warning(object.place.clone(), message).help(help));
}
