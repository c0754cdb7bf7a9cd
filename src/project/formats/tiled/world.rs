//! Reads a Tiled world: a JSON file that gives maps their places, one by one or by their names.

use regex_lite::Regex;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::element::RESAVE;
use crate::project::paths::{resolve, split};
use crate::project::{Context, Diagnostic, Place, fold, limits};

pub(in crate::project) struct WorldMap {
    pub path: String,
    /// The map's origin is at this pixel of the world.
    pub at: [i32; 2],
    /// This is the world's file.
    pub place: Place,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct World {
    maps: Vec<Placed>,
    patterns: Vec<Pattern>,
    properties: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Placed {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// The first two groups of a pattern are numbers, from which a map's place is worked out.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

/// Reads the world that `from` names. It has at least one map.
pub(in crate::project) fn read_world(
    cx: &Context,
    path: &str,
    from: &Place,
) -> Result<Vec<WorldMap>, Diagnostic> {
    let text = cx.files.text(path, from)?;
    let file = Place::in_text(path, &text);
    let mut world: World = serde_json::from_str(&text).map_err(|error| {
        let message = format!("this is not a Tiled world: {error}");
        let help = match fold(path).ends_with(".world") {
            true => RESAVE,
            false => "name the `.world` file that places the maps",
        };
        Diagnostic::error(file.line(error.line()), message).help(help)
    })?;
    if !world.properties.is_empty() {
        let warning = Diagnostic::warning(file.clone(), "the world's properties do nothing");
        cx.report(warning.help("remove them"));
    }
    let names = cx.files.names_in(split(path).0);
    for pattern in &world.patterns {
        world.maps.extend(pattern.place(&names, &file)?);
    }
    if !(1..=limits::LEVELS).contains(&world.maps.len()) {
        let message = format!("the world has {} maps", world.maps.len());
        let help = format!("in Tiled, add from 1 to {} maps to it", limits::LEVELS);
        return Err(Diagnostic::error(file, message).help(help));
    }
    let map = |Placed { file_name, x, y }| {
        if x.abs().max(y.abs()) > limits::DISTANCE.into() {
            let message = format!("`{file_name}` lies at ({x}, {y}), which is too far out");
            return Err(Diagnostic::error(file.clone(), message).help("move it nearer to (0, 0)"));
        }
        Ok(WorldMap {
            path: resolve(path, &file_name),
            at: [x, y].map(|at| at.round() as i32),
            place: file.clone(),
        })
    };
    world.maps.into_iter().map(map).collect()
}

impl Pattern {
    /// Places the files of the world's folder whose names match.
    fn place(&self, names: &[String], file: &Place) -> Result<Vec<Placed>, Diagnostic> {
        let refuse = |cause: String| {
            let message = format!("the pattern `{}` {cause}", self.regexp);
            Diagnostic::error(file.clone(), message)
                .help("match the names of maps beside this file, with a group for x and one for y")
        };
        let regex = Regex::new(&self.regexp).map_err(|it| refuse(format!("is wrong: {it}")))?;
        let place = |name: &String| {
            let groups = regex.captures(name)?;
            let number = |group| {
                groups
                    .get(group)?
                    .as_str()
                    .parse::<i32>()
                    .ok()
                    .map(f64::from)
            };
            Some(Placed {
                file_name: name.clone(),
                x: number(1)? * self.multiplier_x.unwrap_or(1.0) + self.offset_x,
                y: number(2)? * self.multiplier_y.unwrap_or(1.0) + self.offset_y,
            })
        };
        let maps = Vec::from_iter(names.iter().filter_map(place));
        match maps.is_empty() {
            true => Err(refuse("finds no file's place".into())),
            false => Ok(maps),
        }
    }
}
