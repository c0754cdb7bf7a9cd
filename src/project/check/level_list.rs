//! Reads `levels` and `world`, which together say what maps a game has.

use super::level::{self, Classes};
use super::table::Table;
use crate::project::formats::{MapReader, WorldMap, read_world};
use crate::project::paths::stem;
use crate::project::{CELL, Diagnostic, Level, Rect, Room, View, fold, limits};

pub(super) struct Listed {
    pub path: String,
    pub in_world: Option<WorldMap>,
    /// Whether `levels` names it.
    is_named: bool,
}

/// The maps are in playing order.
pub(super) struct LevelList(pub Vec<Listed>);

impl LevelList {
    /// The maps of the world that `levels` leaves out follow the first that it names.
    pub fn read(table: &mut Table) -> Self {
        let (cx, from) = (table.cx, table.place_of("world"));
        let world = (table.path("world")).and_then(|path| cx.ok(read_world(cx, &path, &from)));
        let mut world = world.unwrap_or_default();
        if !table.has("world") {
            table.require("levels", "[\"levels/one.tmx\"]");
        }
        let named = table.paths("levels");
        let mut list = Vec::new();
        for path in named.iter().flatten() {
            if fold(path).ends_with(".world") {
                let message = format!("`{path}` should be a Tiled map, but it is a Tiled world");
                table.refuse("levels", message, format!("write `world = \"{path}\"`"));
                continue;
            }
            let index = world.iter().position(|map| map.path == *path);
            list.push(Listed {
                path: path.clone(),
                in_world: index.map(|index| world.remove(index)),
                is_named: true,
            });
        }
        let first_room = list.iter().position(|it| it.in_world.is_some());
        let next = first_room.map_or(list.len(), |index| index + 1);
        let others = world.into_iter().map(|map| Listed {
            path: map.path.clone(),
            in_world: Some(map),
            is_named: false,
        });
        list.splice(next..next, others);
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
        for (index, Listed { path, is_named, .. }) in self.0.iter().enumerate() {
            let mut earlier = self.0[..index].iter().map(|it| &it.path);
            if let Some(other) = earlier.find(|other| fold(stem(other)) == fold(stem(path))) {
                let name = stem(path);
                table.refuse(
                    if *is_named { "levels" } else { "world" },
                    format!("`{other}` and `{path}` both make a level named `{name}`"),
                    "list each map once, and give each a file name of its own",
                );
            }
        }
    }

    pub fn paths(&self) -> Vec<String> {
        self.0.iter().map(|it| it.path.clone()).collect()
    }

    /// Builds each level. If `levels` names none, the first that has a `hero` comes first.
    pub fn load(
        &mut self,
        table: &Table,
        reader: &mut MapReader,
        view: View,
    ) -> Vec<Option<Level>> {
        let actors = table.names_in("actors");
        let (cx, classes) = (table.cx, Classes::new(&actors));
        let load = |listed: &Listed| {
            let from = match &listed.in_world {
                Some(map) if !listed.is_named => map.place.clone(),
                _ => table.place_of("levels"),
            };
            let map = reader.read(&listed.path, &from)?;
            let mut level = level::build(cx, map, &classes, (view, listed.in_world.is_none()))?;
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
        let mut levels = Vec::from_iter(self.0.iter().map(load));
        let may_start = |level: &Option<Level>| level.as_ref().is_none_or(|it| it.has_own_hero);
        if let Some(first) = levels.iter().position(may_start)
            && !self.0[0].is_named
        {
            levels[..=first].rotate_right(1);
            self.0[..=first].rotate_right(1);
        }
        if let Some(Some(first)) = levels.first().filter(|first| !may_start(first)) {
            let message = "the game starts in this map, which has no `hero`";
            let help =
                "add a point of the class `hero`, or put a map that has one first in `levels`";
            cx.report(Diagnostic::error(first.place.clone(), message).help(help));
        }
        levels
    }
}
