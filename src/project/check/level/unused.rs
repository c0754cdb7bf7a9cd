//! Warns of the properties of a map, its layers, its tilesets and its tiles that do nothing.

use std::collections::HashSet;

use super::classes::Classes;
use super::compositor::FRONT;
use super::kinds;
use super::view::VIEW;
use crate::project::check::colour::PALETTE;
use crate::project::check::scripting::{CONDITION, ON_START};
use crate::project::formats::ldtk;
use crate::project::formats::map::{Map, Metadata};
use crate::project::properties::{Entry, Value};
use crate::project::{Context, Diagnostic};

const ON_TILES: &str = "give the class to its tiles, or paint a layer named `collision`";

pub(super) fn warn(cx: &Context, map: &Map, classes: &Classes) {
    let owners = (map
        .layer_metadata
        .iter()
        .map(|layer| (format!("layer `{}`", layer.name), layer)))
    .chain(
        map.tileset_metadata
            .iter()
            .map(|tileset| (format!("tileset `{}`", tileset.name), tileset)),
    )
    .chain([("the map".to_owned(), &map.metadata)]);
    for (owner, metadata) in owners {
        if let Some(class) = metadata
            .class
            .as_deref()
            .filter(|class| kinds::named(class).is_some())
        {
            let message = format!("the class `{class}` does nothing on {owner}");
            cx.report(Diagnostic::warning(metadata.place.clone(), message).help(ON_TILES));
        }
        for entry in &metadata.properties.entries {
            if !is_read(map, metadata, entry) {
                warn_of(cx, entry, &owner);
            }
        }
    }
    // Other tools set a property on every tile, and one warning of it is enough.
    let mut seen = HashSet::new();
    let tiles = map
        .scenery
        .iter()
        .flat_map(|scenery| &scenery.tiles)
        .map(|tile| &tile.metadata);
    // A tile with the class of an object hands its properties to that object.
    for tile in tiles.filter(|tile| {
        tile.class
            .as_ref()
            .and_then(|class| classes.find(class))
            .is_none()
    }) {
        for entry in &tile.properties.entries {
            if kinds::named(&entry.key).is_none() && entry.key != PALETTE && seen.insert(&entry.key)
            {
                // A tag of LDtk's is one for all the tiles that have it.
                match ldtk::is_project(&tile.place.file) {
                    true => warn_of(cx, entry, "a tile"),
                    false => warn_of(cx, entry, &format!("tile {}", tile.name)),
                }
            }
        }
    }
}

/// Whether the map, a layer or a tileset that has an entry makes use of it.
fn is_read(map: &Map, owner: &Metadata, entry: &Entry) -> bool {
    let mut layers = map.scenery.iter().flat_map(|scenery| &scenery.layers);
    let layer = layers.find(|it| it.place == owner.place && it.name == owner.name);
    let is_drawn = layer.is_some_and(|it| !it.is_collision());
    let is_layer = map.layer_metadata.iter().any(|it| std::ptr::eq(owner, it));
    match &*entry.key {
        ON_START | VIEW => std::ptr::eq(owner, &map.metadata),
        CONDITION => layer.is_some(),
        FRONT => is_drawn,
        PALETTE => is_drawn || !is_layer,
        _ => false,
    }
}

fn warn_of(cx: &Context, entry: &Entry, owner: &str) {
    let key = entry.key.as_str();
    let help = match (key, kinds::nearest_name(key)) {
        _ if kinds::named(key).is_some() => ON_TILES.into(),
        (_, Some(kind)) => format!("did you mean `{kind}`?"),
        (CONDITION, _) => "put it on a tile layer or on an object".into(),
        (FRONT | PALETTE, _) => "put it on a tile layer or an image layer that is drawn".into(),
        _ if entry.value == Value::Bool(true) => {
            format!(
                "under [classes] in game.toml, add `{key} = \"solid\"` or another kind, or `{key} = false`"
            )
        }
        ("music", _) => "name the level's tune under [music.levels] in game.toml".into(),
        _ => "remove it; the game's settings are in game.toml, and an actor's on its object".into(),
    };
    let message = format!("the property `{key}` does nothing on {owner}");
    cx.report(ldtk::once(
        Diagnostic::warning(entry.place.clone(), message).help(help),
    ));
}
