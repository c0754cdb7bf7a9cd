//! Reads game.toml, and through it the whole project.

use std::collections::HashSet;

use super::level::{self, Classes};
use super::table::Table;
use super::{cast, doubts, id, links, passages, scripting};
use crate::project::formats::{MapReader, toml};
use crate::project::model::score::Sound;
use crate::project::paths::{resolve, stem};
use crate::project::{
    Context, Diagnostic, Diagnostics, Figure, Files, Front, Hero, Level, Place, Project,
    Properties, fold, limits,
};

/// This release reads projects of this `format`.
const FORMAT: i32 = 1;

/// Reads and checks the project whose game.toml is at `manifest`.
pub(crate) fn load(files: &Files, manifest: &str) -> Result<Project, Diagnostics> {
    let path = resolve("", manifest);
    let root = toml::parse(&path, &files.text(&path, &Place::file(&path))?)?;
    refuse_later_format(&root)?;
    let cx = Context::new(files);
    let project = root.read(&cx, project);
    if let Some(project) = &project {
        doubts::warn(&cx, project);
    }
    let mut diagnostics = cx.finish();
    diagnostics.put_first(&path);
    match project {
        Some(project) if !diagnostics.has_errors() => Ok(Project {
            warnings: diagnostics.into_iter().collect(),
            ..project
        }),
        _ => Err(diagnostics),
    }
}

/// A later format's keys would all be reported as unknown, which would hide the cause.
fn refuse_later_format(root: &Properties) -> Result<(), Diagnostic> {
    if let Some(entry) = root.get("format")
        && let Some(format) = entry.value.integer().filter(|&format| format > FORMAT)
    {
        let message =
            format!("the project has format {format}, and this Toehold reads format {FORMAT}");
        return Err(Diagnostic::error(entry.place.clone(), message).help("use a newer Toehold"));
    }
    Ok(())
}

fn project(table: &mut Table) -> Option<Project> {
    let cx = table.cx;
    table.integer("format", 1..=FORMAT);
    let title = table.require("title", "\"My Game\"").string("title");
    let id = id::read(table, title.as_deref());
    // Maps come before other pictures, which take their shades from the tilesets' palettes.
    let paths = level_paths(table);
    let mut reader = MapReader::new(cx, &paths);
    let mut levels = levels(table, &mut reader, &paths);
    let hero = table.table("hero", Hero::read);
    if !table.has("hero") {
        table.refuse(
            "hero",
            "the table [hero] is missing",
            "add `[hero]` and under it `sprite = \"art/hero.png\"`",
        );
    }
    let mut seen = HashSet::new();
    let actors = table.tables("actors", |name, table| {
        check_actor_name(name, table, &mut seen);
        cast::read_with_defaults(name, table, reader.class_defaults(name))
    });
    let defeat = table.table("defeat", Figure::read_shown_once);
    let scripts = scripting::files(table);
    let front = Front::read(table);
    let sound = Sound::read(table);
    if sound.title != 0 && front.title.is_none() {
        let warning = Diagnostic::warning(
            table.place_of("music"),
            "there is music for a title screen, and no such screen",
        );
        cx.report(warning.help("add `title` under [screens]"));
    }
    for level in levels.iter_mut().flatten() {
        cast::apply_properties(cx, &mut level.hero, &mut Vec::new());
        level.hero.properties.read(cx, |_| ());
        if let Some(hero) = &hero {
            cx.ok(level.room_for_hero(&level.hero, hero));
        }
    }
    let mut actors = actors.into_iter().collect::<Option<Vec<_>>>()?;
    let mut levels = levels.into_iter().collect::<Option<Vec<_>>>()?;
    for level in &mut levels {
        for object in &mut level.objects {
            let scripts = scripting::take(object);
            cast::apply_properties(cx, object, &mut actors);
            scripting::give(cx, object, &scripts, &actors);
            if actors.len() > limits::ACTOR_KINDS {
                let message = format!(
                    "objects' properties make more than {} kinds of actor",
                    limits::ACTOR_KINDS
                );
                cx.report(
                    Diagnostic::error(object.place.clone(), message)
                        .help("give more of them the same values"),
                );
                return None;
            }
        }
    }
    cast::check_references(cx, &mut actors);
    let hero = hero?;
    for index in 0..levels.len() {
        levels[index].triggers = links::read(cx, &levels, index, &hero);
    }
    passages::warn(cx, &levels, &hero, &actors);
    cast::warn_of_opaque_sprites(cx, &actors, &hero, defeat.as_ref());
    cast::warn_of_needless_pickups(cx, &actors, &hero);
    Some(Project {
        scripts,
        front,
        defeat,
        title: title?,
        id: id?,
        place: table.place(),
        hero,
        actors,
        levels,
        sound,
        warnings: Vec::new(),
    })
}

fn check_actor_name(name: &str, table: &Table, seen: &mut HashSet<String>) {
    let folded = fold(name);
    let message = if folded == "hero" || folded.is_empty() {
        format!("an actor cannot be named `{name}`")
    } else if !seen.insert(folded) {
        format!("`{name}` differs from another actor's name only in letter case, which maps ignore")
    } else {
        return;
    };
    table
        .cx
        .report(Diagnostic::error(table.place(), message).help("rename it"));
}

fn levels(table: &Table, reader: &mut MapReader, paths: &[String]) -> Vec<Option<Level>> {
    let actors = table.names_in("actors");
    let (cx, classes) = (table.cx, Classes::new(&actors));
    let from = table.place_of("levels");
    paths
        .iter()
        .map(|path| level::build(cx, reader.read(path, &from)?, &classes))
        .collect()
}

fn level_paths(table: &mut Table) -> Vec<String> {
    let Some(paths) = table
        .require("levels", "[\"levels/one.tmx\"]")
        .paths("levels")
    else {
        return Vec::new();
    };
    if !(1..=limits::LEVELS).contains(&paths.len()) {
        let help = format!("list from 1 to {} maps", limits::LEVELS);
        table.refuse(
            "levels",
            format!("`levels` lists {} maps", paths.len()),
            help,
        );
        return Vec::new();
    }
    for (index, path) in paths.iter().enumerate() {
        if let Some(other) = paths[..index]
            .iter()
            .find(|other| fold(stem(other)) == fold(stem(path)))
        {
            let message = format!(
                "`{other}` and `{path}` both make a level named `{}`",
                stem(path)
            );
            table.refuse(
                "levels",
                message,
                "list each map once, and give each a file name of its own",
            );
        }
    }
    paths
}
