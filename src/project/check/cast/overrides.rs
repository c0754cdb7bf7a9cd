//! Combines an actor's keys with what a map's editor says: the defaults of its class lie under
//! them, and an object's properties over them.

use crate::project::check::table::Table;
use crate::project::properties::{Entry, Value};
use crate::project::{
    ActorKind, Context, Diagnostic, Diagnostics, Edge, Object, ObjectClass, Place, Properties, Role,
};

const FACING: &str = "facing";
const WAYS: &[(&str, Edge)] = &[
    ("right", Edge::Right),
    ("left", Edge::Left),
    ("up", Edge::Above),
    ("down", Edge::Below),
];

/// Reads the table of an actor. The defaults of its class fill in the keys that it leaves out.
pub(in crate::project) fn read_with_defaults(
    name: &str,
    table: &mut Table,
    defaults: Option<&Properties>,
) -> Option<ActorKind> {
    let Some(defaults) = defaults else {
        return ActorKind::read(name, table);
    };
    table.skip_rest();
    let (cx, keys) = (table.cx, table.properties());
    let (usable, _) =
        defaults.partition(|default| default.key != FACING && is_usable(cx, name, default, keys));
    keys.read_leniently(&usable, cx, |table| ActorKind::read(name, table))
}

/// Warns of a default that is not used, unless the actor's keys say the same.
fn is_usable(cx: &Context, name: &str, default: &Entry, keys: &Properties) -> bool {
    let (key, shown) = (&default.key, default.value.shown());
    let (cause, help) = match keys.get(key).map(|own| &own.value) {
        Some(Value::Table(_)) => return true,
        Some(own) if own.agrees_with(&default.value) => return false,
        Some(own) => (
            format!("game.toml says {}", own.shown()),
            "make the two agree, or make the member blank text, so that Tiled shows no wrong value"
                .to_owned(),
        ),
        // A member that is only there to be set on objects would bring every actor to a stop.
        None if default.value.number() == Some(0.0)
            && matches!(default.value, Value::Untyped(_)) =>
        {
            (
                "Tiled starts every number at 0".into(),
                format!(
                    "if 0 is meant, add `{key} = 0` under [actors.{name}]; if not, make the member blank text"
                ),
            )
        }
        None => return true,
    };
    let message =
        format!("the class `{name}` gives `{key}` the default {shown}, which is ignored: {cause}");
    cx.report(Diagnostic::warning(default.place.clone(), message).help(help));
    false
}

/// Checks the actors that each kind names. A class's default that names none is only a warning.
pub(in crate::project) fn check_references(cx: &Context, actors: &mut [ActorKind]) {
    for index in 0..actors.len() {
        cx.ok(actors[index].spawns(actors));
        let Err(error) = actors[index].drop(actors) else {
            continue;
        };
        let kind = &mut actors[index];
        match &mut kind.role {
            Role::Enemy(enemy) if kind.keys.get("drop").is_some_and(Entry::is_default) => {
                enemy.drop = None;
                let message = format!(
                    "the class's default of `drop` is ignored: {}",
                    error.message
                );
                cx.report(Diagnostic {
                    help: error.help,
                    ..Diagnostic::warning(error.place, message)
                });
            }
            _ => cx.report(error),
        }
    }
}

/// Reads an object's `facing`. An actor's other properties override its kind's keys, which makes a
/// further kind; objects that override alike share one.
pub(in crate::project) fn apply_properties(
    cx: &Context,
    object: &mut Object,
    actors: &mut Vec<ActorKind>,
) {
    let (facing, others) = object.properties.partition(|entry| entry.key == FACING);
    // Mirroring a tile object says more than its class's default does.
    let (_, facing) =
        facing.partition(|entry| entry.value.is_blank() || entry.is_default() && object.flipped);
    let facing =
        Properties::default().read_leniently(&facing, cx, |table| table.choice(FACING, WAYS));
    object.flipped = facing.map_or(object.flipped, |it| it == Edge::Left);
    object.upright = facing.filter(|it| !it.is_side());
    object.properties = others;
    let ObjectClass::Actor(index) = &mut object.class else {
        return;
    };
    // The kind has its class's defaults already. A blank property is not set, but for `drop`, where
    // it means that nothing is dropped.
    let (_, overrides) = (object.properties)
        .partition(|entry| entry.is_default() || entry.value.is_blank() && entry.key != "drop");
    if overrides.is_empty() {
        return;
    }
    let name = actors[*index].name.clone();
    let with_keys = |actors: &[ActorKind], keys: &Properties| {
        (actors.iter()).position(|kind| kind.name == name && kind.keys == *keys)
    };
    if let Some(same) = with_keys(actors, &actors[*index].keys.overlaid(&overrides)) {
        *index = same;
        return;
    }
    let (defaults, keys) = actors[*index].keys.partition(Entry::is_default);
    let read = |table: &mut Table| ActorKind::read(&name, table);
    let (kind, found) =
        cx.attempt(|| keys.read_leniently(&defaults.overlaid(&overrides), cx, read));
    let usual = match found.has_errors() {
        true => cx.attempt(|| keys.read_leniently(&defaults, cx, read)).1,
        false => Diagnostics::default(),
    };
    for diagnostic in found {
        // The actor's own keys are sound without the object, so the object is what to look at.
        let is_clash = diagnostic.is_error()
            && diagnostic.place.file == actors[*index].place.file
            && !usual.iter().any(|own| *own == diagnostic);
        cx.report(match is_clash {
            true => clash(diagnostic, &object.place, &name, &overrides),
            false => diagnostic,
        });
    }
    if let Some(kind) = kind {
        *index = with_keys(actors, &kind.keys).unwrap_or_else(|| {
            actors.push(kind);
            actors.len() - 1
        });
    }
}

/// Moves an error in the keys of the actor `name` to the object whose `overrides` cause it.
fn clash(error: Diagnostic, object: &Place, name: &str, overrides: &Properties) -> Diagnostic {
    let keys: Vec<&str> = overrides.entries.iter().map(|entry| &*entry.key).collect();
    let message = format!(
        "with this object's `{}`, the key of `{name}` at {} is wrong: {}",
        keys.join("`, `"),
        error.place,
        error.message
    );
    let help = error
        .help
        .map(|help| format!(": {help}"))
        .unwrap_or_default();
    Diagnostic::error(object.clone(), message).help(format!("set that key on the object too{help}"))
}
