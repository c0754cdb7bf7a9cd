//! Reads game.toml, and through it the whole project.

use std::collections::HashSet;

use super::level::{Classes, VIEW, VIEWS, Vocabulary};
use super::level_list::LevelList;
use super::table::Table;
use super::{
    cast, colour, doubts, id, links, passages, references, scripting, spawners, views, world,
};
use crate::project::formats::{MapReader, toml};
use crate::project::model::score::Sound;
use crate::project::paths::resolve;
use crate::project::{
    Action, Camera, Context, Diagnostic, Diagnostics, Figure, Files, Front, Hero, Level, Place,
    Project, Properties, Rect, Surfaces, View, fold, limits,
};

/// This release reads projects of this `format`.
const FORMAT: i32 = 1;

/// Whether to read parallax, animated tiles and scenery in front.
pub(crate) enum Scenery<'a> {
    /// The flag is set if a map has any of them, even if the project is refused.
    AsDrawn(&'a mut bool),
    Flat,
}

#[cfg(test)]
pub(crate) fn load(files: &Files, manifest: &str) -> Result<Project, Diagnostics> {
    load_with(files, manifest, Scenery::AsDrawn(&mut false))
}

/// Reads and checks the project whose game.toml is at `manifest`.
pub(crate) fn load_with(
    files: &Files,
    manifest: &str,
    scenery: Scenery,
) -> Result<Project, Diagnostics> {
    let path = resolve("", manifest);
    let root = toml::parse(&path, &files.text(&path, &Place::file(&path))?)?;
    refuse_later_format(&root)?;
    let mut cx = Context::new(files);
    cx.is_flat = matches!(scenery, Scenery::Flat);
    let project = root.read(&cx, project);
    if let Some(project) = &project {
        doubts::warn(&cx, project);
    }
    if let Scenery::AsDrawn(has_depth) = scenery {
        *has_depth = cx.has_depth();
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
    let consoles = colour::read(table);
    // Maps come before other pictures, which take their shades from the tilesets' palettes.
    let mut list = LevelList::read(table);
    let mut reader = MapReader::new(cx, &list.tiled_paths());
    let view = table.choice(VIEW, VIEWS).unwrap_or_default();
    let actor_names = table.names_in("actors");
    let classes = Classes::new(&actor_names);
    let vocabulary = Vocabulary::read(table, &classes);
    let mut levels = list.load(table, &mut reader, (&classes, &vocabulary), view);
    if !cx.has_errors() {
        vocabulary.warn_of_unused(cx);
    }
    let view_of = |level: &Option<Level>| level.as_ref().map_or(view, |it| it.view);
    let is_ever_top_down = levels.iter().any(|it| view_of(it) == View::TopDown);
    let hero = table.table("hero", |table| Hero::read(table, is_ever_top_down));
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
        let defaults = vocabulary.defaults(cx, name, |class| reader.class_defaults(class));
        cast::read_with_defaults(name, table, defaults)
    });
    let defeat = table.table("defeat", Figure::read_shown_once);
    let scripts = scripting::files(table);
    let front = Front::read(table);
    let sound = Sound::read(table, &list);
    let surfaces = Surfaces::read(table);
    let hitbox = hero.as_ref().map_or(Rect::default(), |it| it.figure.hitbox);
    let camera = Camera::read(table, hitbox);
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
        cast::follow_path(cx, &mut level.hero, [0; 2], &mut Vec::new());
        if let Some(hero) = hero.as_ref().filter(|_| level.room.is_none()) {
            cx.ok(level.room_for_hero(&level.hero, hero));
        }
    }
    let mut actors = actors.into_iter().collect::<Option<Vec<_>>>()?;
    let mut levels = levels.into_iter().collect::<Option<Vec<_>>>()?;
    for level in &mut levels {
        for object in &mut level.objects {
            let scripts = scripting::take(object);
            cast::apply_properties(cx, object, &mut actors);
            cast::follow_path(cx, object, [level.width, level.height], &mut actors);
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
    for level in &mut levels {
        views::fit_objects(cx, level, &actors);
        level.spawners = spawners::read(cx, level, &actors);
    }
    let hero = hero?;
    views::warn_of_keys(cx, table.properties(), &levels, &actors, &hero);
    references::take_for_destinations(&mut levels);
    world::join(cx, &mut levels, &hero);
    for index in 0..levels.len() {
        levels[index].triggers = links::read(cx, &levels, index, &hero);
    }
    if front.title.is_none() {
        warn_of_saving_checkpoints(cx, &levels);
    }
    passages::warn(cx, &levels, &hero, &actors);
    cast::warn_of_opaque_sprites(cx, &actors, &hero, defeat.as_ref());
    cast::warn_of_needless_pickups(cx, &actors, &hero);
    Some(Project {
        consoles,
        fits_art: cx.fits_art(),
        scripts,
        surfaces,
        camera,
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

fn warn_of_saving_checkpoints(cx: &Context, levels: &[Level]) {
    for trigger in levels.iter().flat_map(|level| &level.triggers) {
        if let Action::Checkpoint { saves: true, .. } = trigger.action {
            let message = "`save` does nothing in a game with no title screen to continue from";
            let warning = Diagnostic::warning(trigger.place.clone(), message);
            cx.report(warning.help("add `title` under [screens]"));
        }
    }
}
