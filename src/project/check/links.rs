//! Reads the properties of exits, doors, checkpoints and signs, and finds where they lead.

use unicode_normalization::UnicodeNormalization;

use super::table::Table;
use crate::project::paths::{resolve, stem};
use crate::project::properties::Value;
use crate::project::{
    Action, Arrival, CELL, Context, Diagnostic, Edge, Hero, Level, Object, ObjectClass, Project,
    Properties, Rect, Trigger, View, fold, suggest,
};

impl Arrival {
    /// Makes the arrival at an object of a level, which must leave room for the hero.
    pub(super) fn at(
        levels: &[Level],
        level: usize,
        object: &Object,
        hero: &Hero,
    ) -> Result<Self, Diagnostic> {
        let mut object = object.clone();
        // A trigger at the map's side may be narrower than the hero, who then comes out beside it.
        if object.is_trigger() {
            let Rect { x, w, .. } = hero.figure.placed(&object);
            object.x += x.clamp(0, levels[level].width as i32 * CELL - w) - x;
        }
        if object.class == ObjectClass::Door && levels[level].view == View::TopDown {
            step_out_of_wall(&levels[level], &mut object, hero);
        }
        let at = levels[level].room_for_hero(&object, hero)?;
        Ok(Self {
            level,
            at,
            facing: object.facing(),
        })
    }
}

/// Moves a door that lies in a wall to the nearest place beside it that the hero fits, and turns it that way.
fn step_out_of_wall(level: &Level, door: &mut Object, hero: &Hero) {
    const WAYS: [(Edge, [i32; 2]); 4] = [
        (Edge::Below, [0, 1]),
        (Edge::Above, [0, -1]),
        (Edge::Right, [1, 0]),
        (Edge::Left, [-1, 0]),
    ];
    let (at, area) = (hero.figure.placed(door), door.area());
    let steps = (0..=area.w.max(area.h) + at.w.max(at.h))
        .flat_map(|far| WAYS.map(|(edge, [x, y])| (edge, [x * far, y * far])));
    let mut free = steps.filter(|&(_, [x, y])| {
        level
            .wall_in(Rect {
                x: at.x + x,
                y: at.y + y,
                ..at
            })
            .is_none()
    });
    if let Some((edge, [x, y])) = free.next().filter(|&(_, step)| step != [0, 0]) {
        (door.x, door.y) = (door.x + x, door.y + y);
        if door.facing() == Edge::Right {
            door.upright = (!edge.is_side()).then_some(edge);
            door.flipped = edge == Edge::Left
                && hero.figure.placed(&Object {
                    flipped: true,
                    ..door.clone()
                }) == hero.figure.placed(door);
        }
    }
}

impl Project {
    /// Finds the door that an arrival is at.
    pub(crate) fn door_at(&self, arrival: &Arrival) -> Option<&Object> {
        let objects = self.levels[arrival.level].objects.iter();
        objects
            .filter(|it| it.class == ObjectClass::Door)
            .find(|door| {
                let own = Arrival::at(&self.levels, arrival.level, door, &self.hero);
                own.is_ok_and(|own| (own.at, own.facing) == (arrival.at, arrival.facing))
            })
    }

    /// Finds where a script's `go` leads: to a door of a level, or else to its `hero`. The error is a
    /// message and its help.
    pub(crate) fn arrival(&self, level: &str, door: Option<&str>) -> Result<Arrival, [String; 2]> {
        let names = self.levels.iter().map(|level| &*level.name);
        let index = only_one("`go` names", level, "level of this game", names)?;
        let level = &self.levels[index];
        let doors = Vec::from_iter(
            level
                .objects
                .iter()
                .filter(|it| it.class == ObjectClass::Door),
        );
        let what = format!("door of `{}`", level.name);
        let named = |door| only_one("`go` names", door, &what, doors.iter().map(|it| &*it.name));
        if door.is_none() && !level.has_own_hero {
            let message = format!("`go` names `{}`, which has no `hero`", level.name);
            return Err([message, "name one of its doors too".into()]);
        }
        let object = door
            .map(named)
            .transpose()?
            .map_or(&level.hero, |it| doors[it]);
        Arrival::at(&self.levels, index, object, &self.hero)
            .map_err(|error| [error.message.to_string(), "move that door".into()])
    }
}

struct Linker<'a> {
    levels: &'a [Level],
    hero: &'a Hero,
    level: usize,
}

/// Reads the triggers of one of the levels.
pub(super) fn read(cx: &Context, levels: &[Level], level: usize, hero: &Hero) -> Vec<Trigger> {
    let linker = Linker {
        levels,
        hero,
        level,
    };
    let others = levels[level]
        .objects
        .iter()
        .filter(|object| object.is_trigger());
    let trigger = |object: &Object| {
        let action = Properties::default()
            .read_leniently(&object.properties, cx, |table| linker.action(object, table))?;
        Some(Trigger {
            place: object.place.clone(),
            area: object.area(),
            action,
            scripting: object.scripting.clone(),
        })
    };
    others.filter_map(trigger).collect()
}

impl Linker<'_> {
    fn action(&self, object: &Object, table: &mut Table) -> Option<Action> {
        match object.class {
            ObjectClass::Exit => {
                if table.bool("ending").unwrap_or(false) {
                    for key in ["level", "to"] {
                        if is_given(table, key) {
                            let message =
                                format!("the exit leads to the ending, and has `{key}` too");
                            table.refuse(key, message, "remove one of the two");
                        }
                    }
                    return Some(Action::Exit(None));
                }
                // From a room, the next level is one that lies outside the world.
                let is_room = |index: usize| self.levels[index].room.is_some();
                let next = (self.level + 1..self.levels.len())
                    .find(|&next| !is_room(self.level) || !is_room(next));
                self.destination(table, next).ok().map(Action::Exit)
            }
            ObjectClass::Door => {
                let locked = table.bool("locked").unwrap_or(false);
                let on_touch = leniently(table, "on", "`touch` or `up`", |value| {
                    let word = fold(value.text()?);
                    ["up", "touch"].contains(&&*word).then(|| word == "touch")
                });
                let leads = ["level", "to"].iter().any(|key| is_given(table, key));
                let to = self.destination(table, leads.then_some(self.level)).ok()?;
                if !leads && object.name.trim().is_empty() && !self.is_referred_to(object) {
                    let warning = Diagnostic::warning(
                        object.place.clone(),
                        "the door leads nowhere, and has no name to be led to",
                    );
                    table
                        .cx
                        .report(warning.help("give it a property `level` or `to`"));
                }
                if locked
                    && !leads
                    && !table
                        .properties()
                        .get("locked")
                        .is_some_and(|entry| entry.is_default())
                {
                    let warning = Diagnostic::warning(
                        table.place_of("locked"),
                        "`locked` does nothing on a door that leads nowhere",
                    );
                    table.cx.report(
                        warning.help(
                            "lock the door that leads here, or give this one a `level` or `to`",
                        ),
                    );
                }
                to.map(|to| Action::Door {
                    to,
                    locked,
                    on_touch,
                })
            }
            ObjectClass::Checkpoint => {
                let saves = leniently(table, "save", "true or false", Value::bool);
                let at = Arrival::at(self.levels, self.level, object, self.hero);
                table.cx.ok(at).map(|at| Action::Checkpoint { at, saves })
            }
            ObjectClass::Sign => sign_text(object, table).map(Action::Sign),
            ObjectClass::Zone => Some(Action::Zone),
            ObjectClass::Hero | ObjectClass::Spawner | ObjectClass::Actor(_) => None,
        }
    }

    /// Reads `level` and `to`. A fault has been reported when this fails.
    fn destination(&self, table: &mut Table, usual: Option<usize>) -> Result<Option<Arrival>, ()> {
        let names = self.levels.iter().map(|level| level.name.as_str());
        // A property of the type `file` holds the path of the level's map.
        let is_name = |name: &str| names.clone().any(|own| fold(own) == fold(name));
        let name = given(table, "level").map(|name| {
            let path = name.replace('\\', "/");
            if !is_name(&name) && is_name(stem(&path)) {
                self.warn_of_other_file(table, &path);
                stem(&path).to_owned()
            } else {
                name
            }
        });
        let named = name
            .map(|name| find(table, "level", &name, "level of this game", names))
            .transpose()?;
        let door = match table.value("to") {
            Some(&Value::Reference(id)) => match self
                .referent(self.level, id)
                .filter(|_| named.is_none_or(|index| index == self.level))
            {
                Some(object) => return self.arrival(table, self.level, object),
                None => Some(self.door_named_by_number(table, id, named.or(usual))?),
            },
            Some(Value::Entity { level, id }) => return self.entity(table, level, *id, named),
            _ => given(table, "to"),
        };
        let Some(index) = named.or(usual) else {
            if door.is_some() {
                let warning = Diagnostic::warning(
                    table.place_of("to"),
                    "`to` does nothing, since the exit of the last level leads to the ending",
                );
                table
                    .cx
                    .report(warning.help("add a property `level`, or remove `to`"));
            }
            return Ok(None);
        };
        let level = &self.levels[index];
        let doors: Vec<&Object> = level
            .objects
            .iter()
            .filter(|object| object.class == ObjectClass::Door)
            .collect();
        let what = format!("door of `{}`", level.name);
        let object = match door {
            Some(door) => {
                doors[find(
                    table,
                    "to",
                    &door,
                    &what,
                    doors.iter().map(|door| door.name.as_str()),
                )?]
            }
            None if level.has_own_hero => &level.hero,
            None => {
                let message = format!("this leads to `{}`, which has no `hero`", level.name);
                table.refuse(
                    "level",
                    message,
                    "name one of its doors with a property `to`",
                );
                return Err(());
            }
        };
        self.arrival(table, index, object)
    }

    /// Warns if `level` is the path of another file than the map which has the same stem.
    fn warn_of_other_file(&self, table: &Table, path: &str) {
        let place = table.place_of("level");
        let file = resolve(&place.file, path);
        let mut maps = self.levels.iter().map(|level| &*level.place.file);
        let Some(map) = maps.find(|map| fold(stem(map)) == fold(stem(path))) else {
            return;
        };
        // A typed path may start at game.toml, or be only the name of a file in another folder.
        if [&file, &resolve("", path)]
            .iter()
            .any(|own| fold(own) == fold(map))
            || !path.contains('/') && table.cx.files.read(&file, &place).is_err()
        {
            return;
        }
        let message =
            format!("`level` is `{file}`, which is not in `levels`, so this leads to `{map}`");
        let help = "pick that map, or give this file a name of its own and add it to `levels`";
        table
            .cx
            .report(Diagnostic::warning(place, message).help(help));
    }

    fn arrival(&self, table: &Table, level: usize, object: &Object) -> Result<Option<Arrival>, ()> {
        table
            .cx
            .ok(Arrival::at(self.levels, level, object, self.hero))
            .map(Some)
            .ok_or(())
    }

    /// Follows a `to` that refers to an entity. `named` is the level that `level` names.
    fn entity(
        &self,
        table: &Table,
        level: &str,
        id: u32,
        named: Option<usize>,
    ) -> Result<Option<Arrival>, ()> {
        let index = self.levels.iter().position(|it| it.name == level);
        let found = index.and_then(|index| Some((index, self.referent(index, id)?)));
        let (cause, help) = match found {
            Some((index, object)) if named.is_none_or(|named| named == index) => {
                return self.arrival(table, index, object);
            }
            Some(_) => ("and `level` names another", "clear `level`"),
            None => (
                "which is not a door or the hero",
                "pick a door on a layer that is visible",
            ),
        };
        table.refuse(
            "to",
            format!("`to` is an entity of `{level}`, {cause}"),
            help,
        );
        Err(())
    }

    /// Returns the door or the hero of a level that has an ID.
    fn referent(&self, level: usize, id: u32) -> Option<&Object> {
        let level = &self.levels[level];
        let doors = level
            .objects
            .iter()
            .filter(|object| object.class == ObjectClass::Door);
        doors
            .chain([&level.hero])
            .find(|object| object.place.is_object(id))
    }

    fn is_referred_to(&self, door: &Object) -> bool {
        let own = &self.levels[self.level].name;
        let refers =
            |from: usize, object: &Object| match object.properties.get("to").map(|it| &it.value) {
                Some(&Value::Reference(id)) => from == self.level && door.place.is_object(id),
                Some(Value::Entity { level, id }) => level == own && door.place.is_object(*id),
                _ => false,
            };
        let mut levels = self.levels.iter().enumerate();
        levels.any(|(from, level)| level.objects.iter().any(|object| refers(from, object)))
    }

    /// Takes a reference that names no door of this map for the name of a door in `level`.
    fn door_named_by_number(
        &self,
        table: &Table,
        id: u32,
        level: Option<usize>,
    ) -> Result<String, ()> {
        let name = id.to_string();
        let mut objects = level
            .into_iter()
            .flat_map(|level| &self.levels[level].objects);
        if objects.any(|object| object.class == ObjectClass::Door && fold(&object.name) == name) {
            return Ok(name);
        }
        let (cause, help) = match self.referent(self.level, id) {
            Some(_) => (
                "which is in this map, and `level` names another",
                "remove `level`, or make `to` a string with the name of a door there",
            ),
            None => (
                "which is not a door or the hero of this map",
                "pick a door that is visible",
            ),
        };
        table.refuse("to", format!("`to` is object {id}, {cause}"), help);
        Err(())
    }
}

/// Reads a sign's `text`. Each item of a list is a page.
fn sign_text(sign: &Object, table: &mut Table) -> Option<String> {
    let text = match table.value("text") {
        Some(Value::List(items)) => {
            let pages: Option<Vec<&str>> = items.iter().map(Value::text).collect();
            pages
                .map(|pages| pages.join("\n\n").nfc().collect::<String>())
                .filter(|text| !text.trim().is_empty())
        }
        Some(Value::Table(_) | Value::Reference(_) | Value::Entity { .. }) => None,
        _ => {
            let text = given(table, "text");
            if text.is_none() {
                let error = Diagnostic::error(sign.place.clone(), "the sign has no text");
                table.cx.report(error.help("give it a property `text`"));
            }
            return text;
        }
    };
    if text.is_none() {
        let warning = Diagnostic::warning(
            table.place_of("text"),
            "the sign is left out, since its `text` holds no text",
        );
        table
            .cx
            .report(warning.help("make it a string, or a list with a string for each page"));
    }
    text
}

/// Reads a switch that is off by default. Another tool may use its name, so a value that it cannot
/// take is only a warning.
fn leniently(
    table: &mut Table,
    key: &'static str,
    wanted: &str,
    read: impl FnOnce(&Value) -> Option<bool>,
) -> bool {
    let given = table.value(key).filter(|value| !value.is_blank());
    given.is_some_and(|value| {
        read(value).unwrap_or_else(|| {
            let message = format!("`{key}` cannot be {}, and is ignored", value.shown());
            let warning = Diagnostic::warning(table.place_of(key), message);
            table.cx.report(warning.help(format!("make it {wanted}")));
            false
        })
    })
}

fn is_given(table: &mut Table, key: &'static str) -> bool {
    table.value(key).is_some_and(|value| !value.is_blank())
}

/// Tiled saves a property that was filled in and cleared again, so a blank one counts as not set.
fn given(table: &mut Table, key: &'static str) -> Option<String> {
    table.string(key).filter(|text| !text.trim().is_empty())
}

/// Returns the index of the one thing that has the name which `key` gives.
fn find<'a>(
    table: &Table,
    key: &str,
    name: &str,
    what: &str,
    names: impl Iterator<Item = &'a str>,
) -> Result<usize, ()> {
    only_one(&format!("`{key}` is"), name, what, names)
        .map_err(|[message, help]| table.refuse(key, message, help))
}

/// Returns the index of the one thing that has a name, or else a message and its help.
fn only_one<'a>(
    lead: &str,
    name: &str,
    what: &str,
    names: impl Iterator<Item = &'a str>,
) -> Result<usize, [String; 2]> {
    let mut names: Vec<&str> = names.collect();
    let found: Vec<usize> = (0..names.len())
        .filter(|&index| fold(names[index]) == fold(name))
        .collect();
    names.retain(|name| !name.is_empty());
    let (count, help) = match found[..] {
        [index] => return Ok(index),
        [] => ("no", suggest(name, &names)),
        _ => ("more than one", "rename one".into()),
    };
    Err([
        format!("{lead} `{name}`, and {count} {what} has that name"),
        help,
    ])
}

impl Level {
    /// Returns the hero's box at an object, which must not be in a wall.
    pub(super) fn room_for_hero(&self, object: &Object, hero: &Hero) -> Result<Rect, Diagnostic> {
        let at @ Rect { x, y, w, h } = self.standing(&hero.figure, object);
        let obstacle = if x < 0 || x + w > self.width as i32 * CELL {
            "the map's side".to_owned()
        } else if let Some((column, row)) = self.wall_in(at) {
            format!("the solid cell at ({}, {})", column * CELL, row * CELL)
        } else if self.overlaps_slope(at) {
            "a slope".to_owned()
        } else {
            return Ok(at);
        };
        let message = format!(
            "the hero starts inside a wall: the hit box, {w}x{h} at ({x}, {y}), overlaps {obstacle}"
        );
        Err(Diagnostic::error(object.place.clone(), message)
            .help("move the object, which marks where the hero's feet are"))
    }
}
