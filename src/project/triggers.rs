//! Exits, doors, checkpoints and signs: their properties, and where they lead.

use super::tiled::fold;
use super::{
    ActorKind, Context, Diagnostic, Hero, Level, Object, ObjectClass, Place, Rect, Role, Table,
    suggest,
};

/// The side of the box of a trigger that is a point.
const POINT_SIDE: i32 = 16;
/// How far from a platform or a spring, in pixels, a falling hero may still land on it.
const CATCH_DISTANCE: i32 = 32;

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub place: Place,
    pub area: Rect,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// `None` leads to the ending.
    Exit(Option<Arrival>),
    Door {
        to: Arrival,
        locked: bool,
    },
    Checkpoint(Arrival),
    Sign(String),
}

/// Where the hero appears.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub level: usize,
    /// The hero's box.
    pub at: Rect,
    pub left: bool,
}

impl Arrival {
    /// At an object of a level, which must leave room for the hero.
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

struct Reader<'a> {
    levels: &'a [Level],
    hero: &'a Hero,
    level: usize,
}

/// The triggers of one of the levels.
pub(super) fn read(cx: &Context, levels: &[Level], level: usize, hero: &Hero) -> Vec<Trigger> {
    let reader = Reader {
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
            .read(cx, |table| reader.action(object, table))?;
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

/// Warns of each place that the hero can restart from, only to fall out of the map again.
pub(super) fn warn_of_pits(cx: &Context, level: &Level, hero: &Hero, actors: &[ActorKind]) {
    let may_catch = |start: &Object, other: &Object| {
        let ObjectClass::Actor(index) = other.class else {
            return false;
        };
        let reach = match actors[index].role {
            Role::Platform {
                travel: [across, _],
            } => across.abs(),
            Role::Spring { .. } => 0,
            _ => return false,
        };
        (other.x - start.x).abs() < reach + CATCH_DISTANCE
    };
    let is_start =
        |object: &&Object| matches!(object.class, ObjectClass::Checkpoint | ObjectClass::Door);
    for start in level.objects.iter().filter(is_start).chain([&level.hero]) {
        if !level.has_ground_under(hero.figure.placed(start))
            && !level.objects.iter().any(|other| may_catch(start, other))
        {
            let message = "there is no ground under this place, so a hero who starts here falls out of the map";
            cx.report(
                Diagnostic::warning(start.place.clone(), message)
                    .help("move it, or give the tiles under it the class `solid`"),
            );
        }
    }
}

impl Reader<'_> {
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

/// The index of the one thing that has the name which `key` gives.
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
