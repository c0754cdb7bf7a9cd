//! Reads the properties of exits, doors, checkpoints and signs, and finds where they lead.

use super::table::Table;
use crate::project::{
    Action, Arrival, CELL, Context, Diagnostic, Hero, Level, Object, ObjectClass, Rect, Trigger,
    fold, suggest,
};

/// A trigger that is a point stands for a box this many pixels each way.
const POINT_SIDE: i32 = 16;

impl Arrival {
    /// Makes the arrival at an object of a level, which must leave room for the hero.
    pub(super) fn at(
        levels: &[Level],
        level: usize,
        object: &Object,
        hero: &Hero,
    ) -> Result<Self, Diagnostic> {
        let at = levels[level].room_for_hero(object, hero)?;
        Ok(Self {
            level,
            at,
            left: object.flipped,
        })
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
        .filter(|object| !matches!(object.class, ObjectClass::Actor(_)));
    let trigger = |object: &Object| {
        let action = object
            .properties
            .read(cx, |table| linker.action(object, table))?;
        let [w, h] =
            [object.width, object.height].map(|side| if side == 0 { POINT_SIDE } else { side });
        Some(Trigger {
            place: object.place.clone(),
            area: Rect {
                x: object.x - w / 2,
                y: object.y - h,
                w,
                h,
            },
            action,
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
                        if given(table, key).is_some() {
                            let message =
                                format!("the exit leads to the ending, and has `{key}` too");
                            table.refuse(key, message, "remove one of the two");
                        }
                    }
                    return Some(Action::Exit(None));
                }
                let next = Some(self.level + 1).filter(|&next| next < self.levels.len());
                self.destination(table, next).ok().map(Action::Exit)
            }
            ObjectClass::Door => {
                let locked = table.bool("locked").unwrap_or(false);
                let leads = ["level", "to"]
                    .iter()
                    .any(|key| given(table, key).is_some());
                let to = self.destination(table, leads.then_some(self.level)).ok()?;
                if !leads && object.name.trim().is_empty() {
                    let warning = Diagnostic::warning(
                        object.place.clone(),
                        "the door leads nowhere, and has no name to be led to",
                    );
                    table
                        .cx
                        .report(warning.help("give it a property `level` or `to`"));
                }
                to.map(|to| Action::Door { to, locked })
            }
            ObjectClass::Checkpoint => table
                .cx
                .ok(Arrival::at(self.levels, self.level, object, self.hero))
                .map(Action::Checkpoint),
            ObjectClass::Sign => {
                let text = given(table, "text");
                if text.is_none() {
                    let error = Diagnostic::error(object.place.clone(), "the sign has no text");
                    table.cx.report(error.help("give it a property `text`"));
                }
                text.map(Action::Sign)
            }
            ObjectClass::Hero | ObjectClass::Actor(_) => None,
        }
    }

    /// Reads `level` and `to`. A fault has been reported when this fails.
    fn destination(&self, table: &mut Table, usual: Option<usize>) -> Result<Option<Arrival>, ()> {
        let (name, door) = (given(table, "level"), given(table, "to"));
        let names = self.levels.iter().map(|level| level.name.as_str());
        let named = name
            .map(|name| find(table, "level", &name, "level of this game", names))
            .transpose()?;
        let Some(index) = named.or(usual) else {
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
            None => &level.hero,
        };
        table
            .cx
            .ok(Arrival::at(self.levels, index, object, self.hero))
            .map(Some)
            .ok_or(())
    }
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
    let mut names: Vec<&str> = names.collect();
    let found: Vec<usize> = (0..names.len())
        .filter(|&index| fold(names[index]) == fold(name))
        .collect();
    names.retain(|name| !name.is_empty());
    match found[..] {
        [index] => return Ok(index),
        [] => table.refuse(
            key,
            format!("`{key}` is `{name}`, and no {what} has that name"),
            suggest(name, &names),
        ),
        _ => table.refuse(
            key,
            format!("`{key}` is `{name}`, and more than one {what} has that name"),
            "rename one",
        ),
    }
    Err(())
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
