//! Reads `levels` and `world`, which together say what maps a game has.

use super::level::{self, Classes, Vocabulary};
use super::table::Table;
use super::world::planes;
use crate::project::formats::{MapReader, WorldMap, ldtk, read_world};
use crate::project::paths::stem;
use crate::project::{CELL, Diagnostic, Level, Place, Rect, Room, View, fold, limits};

pub(super) struct Listed {
    pub name: String,
    path: String,
    pub in_world: Option<WorldMap>,
    /// This is `None` for a Tiled map.
    ldtk: Option<ldtk::Level>,
    /// Whether `levels` names its file.
    is_named: bool,
}

impl Listed {
    fn tiled(path: &str, in_world: Option<WorldMap>, is_named: bool) -> Self {
        Self {
            name: stem(path).into(),
            path: path.into(),
            in_world,
            ldtk: None,
            is_named,
        }
    }

    fn ldtk(path: &str, level: ldtk::Level) -> Self {
        Self {
            name: level.name().into(),
            path: path.into(),
            in_world: level.position().map(|it| WorldMap {
                path: path.into(),
                at: [it.bounds.x, it.bounds.y],
                place: Place::file(path),
            }),
            ldtk: Some(level),
            is_named: true,
        }
    }

    /// Rooms can be joined only if this is the same for both.
    fn plane(&self) -> Option<(&str, (usize, i32))> {
        Some((&self.path, self.ldtk.as_ref()?.position()?.plane))
    }
}

/// The maps are in playing order.
pub(super) struct LevelList(pub Vec<Listed>);

impl LevelList {
    /// The maps of the world that `levels` leaves out follow the first that it names.
    pub fn read(table: &mut Table) -> Self {
        let (cx, mut world) = (table.cx, tiled_world(table));
        if !table.has("world") {
            table.require("levels", "[\"levels/one.tmx\"]");
        }
        let named = table.paths("levels");
        let (mut list, mut ldtk_bytes) = (Vec::new(), 0);
        for path in named.iter().flatten() {
            if fold(path).ends_with(".world") {
                let message = format!("`{path}` should be a Tiled map, but it is a Tiled world");
                table.refuse("levels", message, format!("write `world = \"{path}\"`"));
            } else if fold(path).ends_with(".ldtkl") {
                let message = format!("`{path}` is one level of an LDtk project");
                table.refuse("levels", message, "name the project's `.ldtk` file");
            } else if !ldtk::is_project(path) {
                let index = world.iter().position(|map| map.path == *path);
                let in_world = index.map(|index| world.remove(index));
                list.push(Listed::tiled(path, in_world, true));
            } else if list.len() <= limits::LEVELS && ldtk_bytes <= limits::LDTK_BYTES {
                let levels = ldtk::levels(cx, path, &table.place_of("levels"), &mut ldtk_bytes);
                let levels = cx.ok(levels).into_iter().flatten();
                list.extend(levels.map(|level| Listed::ldtk(path, level)));
            }
        }
        let is_in_world = |it: &Listed| it.in_world.is_some() && it.ldtk.is_none();
        let next = (list.iter().position(is_in_world)).map_or(list.len(), |index| index + 1);
        let other = |map: WorldMap| Listed::tiled(&map.path.clone(), Some(map), false);
        list.splice(next..next, world.into_iter().map(other));
        if list.len() > limits::LEVELS || list.is_empty() && named.is_some_and(|it| it.is_empty()) {
            let help = format!("list from 1 to {} maps", limits::LEVELS);
            let message = match table.has("world") {
                true => format!("`levels` and `world` list {} maps", list.len()),
                false => format!("`levels` lists {} maps", list.len()),
            };
            table.refuse("levels", message, help);
            list.clear();
        }
        let list = Self(list);
        list.refuse_equal_names(table);
        list
    }

    fn refuse_equal_names(&self, table: &Table) {
        for (index, own) in self.0.iter().enumerate() {
            let (name, mut earlier) = (&own.name, self.0[..index].iter());
            if let Some(other) = earlier.find(|other| fold(&other.name) == fold(name)) {
                table.refuse(
                    if own.is_named { "levels" } else { "world" },
                    format!(
                        "`{}` and `{}` both make a level named `{name}`",
                        other.path, own.path
                    ),
                    match own.ldtk.is_some() || other.ldtk.is_some() {
                        true => "list each file once, and give each level a name of its own",
                        false => "list each map once, and give each a file name of its own",
                    },
                );
            }
        }
    }

    pub fn tiled_paths(&self) -> Vec<String> {
        let maps = self.0.iter().filter(|it| it.ldtk.is_none());
        maps.map(|it| it.path.clone()).collect()
    }

    /// Builds each level. If `levels` names none, the first that has a `hero` comes first, and so it
    /// does among those of an LDtk project.
    pub fn load(
        &mut self,
        table: &Table,
        reader: &mut MapReader,
        (classes, vocabulary): (&Classes, &Vocabulary),
        view: View,
    ) -> Vec<Option<Level>> {
        let cx = table.cx;
        let load = |listed: &mut Listed| {
            let mut map = match (&listed.ldtk, &listed.in_world) {
                (Some(level), _) => level.read(cx, &|word| vocabulary.terrain(word, classes)),
                (_, Some(map)) if !listed.is_named => reader.read(&listed.path, &map.place),
                _ => reader.read(&listed.path, &table.place_of("levels")),
            }?;
            vocabulary.translate(&mut map);
            let mut level = level::build(cx, map, classes, (view, listed.in_world.is_none()))?;
            // LDtk gives a position to every level, even to those that are played one after another.
            if level.has_own_hero && listed.ldtk.as_ref().is_some_and(|it| !it.touches_another()) {
                listed.in_world = None;
            }
            level.room = listed.in_world.as_ref().map(|map| Room {
                place: map.place.clone(),
                bounds: Rect {
                    x: map.at[0] + level.origin[0] * CELL,
                    y: map.at[1] + level.origin[1] * CELL,
                    w: level.width as i32 * CELL,
                    h: level.height as i32 * CELL,
                },
                ..Room::default()
            });
            Some(level)
        };
        let mut levels = Vec::from_iter(self.0.iter_mut().map(load));
        self.put_starts_first(&mut levels);
        if let Some(Some(first)) = levels.first().filter(|first| !may_start(first)) {
            let message = "the game starts in this map, which has no `hero`";
            let help = match self.0[0].ldtk {
                Some(_) => level::ADD_HERO_ENTITY,
                None => {
                    "add a point of the class `hero`, or put a map that has one first in `levels`"
                }
            };
            cx.report(Diagnostic::error(first.place.clone(), message).help(help));
        }
        let rooms = self
            .0
            .iter()
            .zip(&mut levels)
            .filter_map(|(listed, level)| {
                Some((listed.plane(), &mut level.as_mut()?.room.as_mut()?.bounds))
            });
        planes::stack(&mut Vec::from_iter(rooms));
        levels
    }

    fn put_starts_first(&mut self, levels: &mut [Option<Level>]) {
        let mut start = 0;
        while let Some(listed) = self.0.get(start) {
            let count = match listed.is_named {
                true => (self.0[start..].iter())
                    .take_while(|it| it.path == listed.path)
                    .count(),
                false if start == 0 => levels.len(),
                false => 1,
            };
            if let Some(first) = levels[start..start + count].iter().position(may_start) {
                levels[start..=start + first].rotate_right(1);
                self.0[start..=start + first].rotate_right(1);
            }
            start += count;
        }
    }
}

fn may_start(level: &Option<Level>) -> bool {
    level.as_ref().is_none_or(|it| it.has_own_hero)
}

/// Returns the maps of `world`.
fn tiled_world(table: &mut Table) -> Vec<WorldMap> {
    let Some(path) = table.path("world") else {
        return Vec::new();
    };
    if ldtk::is_project(&path) {
        let message = format!("`{path}` should be a Tiled world, but it is an LDtk project");
        table.refuse("world", message, format!("write `levels = [\"{path}\"]`"));
        return Vec::new();
    }
    let world = read_world(table.cx, &path, &table.place_of("world"));
    table.cx.ok(world).unwrap_or_default()
}
