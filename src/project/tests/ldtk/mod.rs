//! Tests of LDtk's projects, which are written here as the editor saves them.

mod entities;
mod faults;
mod layers;
mod terrain;
mod worlds;

use serde_json::{Value as Json, json};

use super::*;
use crate::project::formats::picture::aseprite_writer::{Cel, File, Layer};

const FILE: &str = "maps/all.ldtk";
/// The values of an IntGrid layer count from 1.
const VALUES: [&str; 5] = ["solid", "One_way", "ladder", "slope_up", "dirt"];

/// A project of one world. Its tileset is that of [`Draft::new`], and all layers share a definition.
fn project(side: u32, layout: &str, levels: &[Json]) -> Json {
    let values = (1..)
        .zip(VALUES)
        .map(|(value, name)| json!({"value": value, "identifier": name, "groupUid": 0}));
    json!({
        "jsonVersion": "1.5.3", "worldLayout": layout, "levels": levels, "worlds": [],
        "defs": {
            "layers": [{
                "uid": 1, "intGridValues": Vec::from_iter(values), "intGridValuesGroups": [],
                "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": false,
                "tilePivotX": 0, "tilePivotY": 0, "uiFilterTags": [],
            }],
            "tilesets": [{
                "uid": 2, "identifier": "Ground", "relPath": "../tiles.png", "tileGridSize": side,
                "spacing": 0, "padding": 0, "enumTags": [], "customData": [],
            }],
            "entities": [{"fieldDefs": [
                {"uid": 3, "defaultOverride": null, "editorDisplayMode": "PointPath"},
                {"uid": 4, "defaultOverride": {"id": "V_Int", "params": [0]}, "editorDisplayMode": "PointPathLoop"},
            ]}],
            "levelFields": [],
        },
    })
}

/// A level of 160x144 pixels, whose top layer comes first.
fn level(name: &str, [x, y]: [i32; 2], layers: &[Json]) -> Json {
    json!({
        "identifier": name, "iid": format!("iid-{name}"), "worldX": x, "worldY": y, "worldDepth": 0,
        "pxWid": 160, "pxHei": 144, "__bgColor": "#FFFFFF", "bgRelPath": null, "bgPos": null,
        "__bgPos": null, "externalRelPath": null, "fieldInstances": [], "layerInstances": layers,
    })
}

fn with(mut object: Json, changes: Json) -> Json {
    for (key, value) in changes.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

fn any_layer(name: &str, kind: &str, side: u32, content: Json) -> Json {
    let empty = json!({
        "__identifier": name, "__type": kind, "__cWid": 160 / side, "__cHei": 144 / side,
        "__gridSize": side, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
        "__tilesetDefUid": 2, "layerDefUid": 1, "visible": true, "intGridCsv": [],
        "autoLayerTiles": [], "gridTiles": [], "entityInstances": [],
    });
    with(empty, content)
}

fn tile(side: u32, id: u32, px: [i32; 2], flips: u32) -> Json {
    json!({"px": px, "src": [id * side, 0], "f": flips, "t": id, "a": 1})
}

fn tile_layer(side: u32, tiles: &[Json]) -> Json {
    any_layer("Art", "Tiles", side, json!({"gridTiles": tiles}))
}

/// An IntGrid layer that starts with some values.
fn int_grid(side: u32, values: &[u32]) -> Json {
    let mut values = values.to_vec();
    values.resize((160 / side * (144 / side)) as usize, 0);
    any_layer("Walls", "IntGrid", side, json!({"intGridCsv": values}))
}

fn entity_layer(entities: &[Json]) -> Json {
    any_layer(
        "Things",
        "Entities",
        8,
        json!({"entityInstances": entities}),
    )
}

/// An entity of 16x16 pixels, whose pivot is its bottom centre.
fn entity(class: &str, [x, y]: [i32; 2], fields: &[Json]) -> Json {
    json!({
        "__identifier": class, "__grid": [x / 8, y / 8], "__pivot": [0.5, 1], "iid": format!("{class}-{x}"),
        "px": [x, y], "width": 16, "height": 16, "fieldInstances": fields,
    })
}

fn field(name: &str, kind: &str, value: Json) -> Json {
    json!({
        "__identifier": name, "__type": kind, "__value": value, "defUid": 3,
        "realEditorValues": [{"id": "V_String", "params": [""]}],
    })
}

fn hero() -> Json {
    entity_layer(&[entity("Hero", [80, 64], &[])])
}

/// A project whose one level has the hero over some layers.
fn single(side: u32, layers: &[Json]) -> Json {
    project(
        side,
        "Free",
        &[level("one", [0, 0], &[&[hero()], layers].concat())],
    )
}

fn draft(side: u32, project: &Json) -> Draft {
    Draft::new(side, "")
        .edit("game.toml", "one.tmx", FILE)
        .with(FILE, format!("{project:#}"))
}

/// Moves each level's layers to a file of its own.
fn separately(side: u32, mut project: Json) -> Draft {
    let mut files = Vec::new();
    for level in project["levels"].as_array_mut().unwrap() {
        let path = format!("all/{}.ldtkl", level["identifier"].as_str().unwrap());
        files.push((format!("maps/{path}"), format!("{level:#}")));
        *level = with(
            level.clone(),
            json!({"externalRelPath": path, "layerInstances": null}),
        );
    }
    (files.into_iter()).fold(draft(side, &project), |all, (path, text)| {
        all.with(&path, text)
    })
}

fn rom(draft: &Draft) -> Vec<u8> {
    crate::pack::build(draft.project()).unwrap().rom
}

/// Returns one level as Tiled saves it, and as LDtk does.
fn in_both_editors(side: u32) -> (Draft, Json) {
    let (columns, rows) = (160 / side, 144 / side);
    // Each has its column, its row counted from the bottom, its tile, its flips and its value.
    let mut cells = Vec::from_iter((0..columns).map(|column| (column, 0, 1, 0, 1)));
    cells.extend([
        (1, 1, 2, 0, 4),
        (2, 1, 1, 0, 1),
        (3, 3, 3, 0, 2),
        (8, 1, 4, 1, 3),
        (8, 2, 4, 2, 3),
    ]);
    let mut gids = vec![0; (columns * rows) as usize];
    let (mut values, mut tiles) = (gids.clone(), Vec::new());
    for (column, up, id, flips, value) in cells {
        let row = rows - 1 - up;
        let at = (row * columns + column) as usize;
        (gids[at], values[at]) = ((id + 1) | [0, H, V][flips as usize], value);
        tiles.push(tile(
            side,
            id,
            [column, row].map(|it| (it * side) as i32),
            flips,
        ));
    }
    let size = format!(r#"width="{columns}" height="{rows}""#);
    let ground = layer("", &gids).replace(&format!(r#"width="{}" height="1""#, gids.len()), &size);
    let objects = r#"<objectgroup>
        <object id="2" type="bat" x="32" y="48" width="16" height="16"><properties>
        <property name="speed" value="1.5"/><property name="facing" value="left"/></properties></object>
        <object id="3" type="sign" x="96" y="104" width="16" height="16"><properties>
        <property name="text" value="Go on"/></properties></object>
        <object id="4" type="exit" x="144" y="88" width="8" height="32"/></objectgroup>"#;
    let tiled = Draft::new(side, &(ground + objects))
        .edit("one.tmx", r#"y="8""#, r#"y="64""#)
        .edit("one.tmx", "<map", "<map backgroundcolor='#ffffff'");
    let bat = [
        field("Speed", "Float", json!(1.5)),
        field("facing", "LocalEnum.Way", json!("Left")),
    ];
    let entities = entity_layer(&[
        entity("Bat", [40, 64], &bat),
        with(
            entity(
                "Sign",
                [104, 112],
                &[field("text", "String", json!("Go on"))],
            ),
            json!({"__pivot": [0.5, 0.5]}),
        ),
        with(
            entity("Exit", [144, 88], &[]),
            json!({"__pivot": [0, 0], "width": 8, "height": 32}),
        ),
    ]);
    let walls = with(int_grid(side, &values), json!({"autoLayerTiles": tiles}));
    (tiled, single(side, &[entities, walls]))
}

#[test]
fn a_level_builds_the_same_rom_from_both_editors() {
    for side in [8, 16] {
        let (tiled, project) = in_both_editors(side);
        let (expected, embedded) = (rom(&tiled), draft(side, &project));
        assert_eq!(embedded.warnings(), tiled.warnings());
        assert_eq!(essence(&embedded.project()), essence(&tiled.project()));
        assert!(rom(&embedded) == expected, "tiles of {side}");
        assert!(
            rom(&separately(side, project)) == expected,
            "tiles of {side}"
        );
        assert!(rom(&embedded.edit(FILE, "\"__value\": 1.5", "\"__value\": 1")) != expected);
    }
}

/// Returns the same frames side by side in a PNG, and as an Aseprite file.
fn in_both_formats(
    [width, height]: [u32; 2],
    frames: u32,
    pixel: impl Fn(u32, u32) -> Option<u32>,
) -> (Vec<u8>, File) {
    let size = [width as u16, height as u16];
    let mut file = File::new(size, &vec![100; frames as usize]).with(0, Layer::named("ink"));
    for frame in 0..frames {
        let pixels = (0..width * height).map(|at| pixel(frame * width + at % width, at / width));
        let samples = pixels.flat_map(|it| it.map_or(0, |rgb| rgb << 8 | 0xff).to_be_bytes());
        file = file.with(frame as usize, Cel::of(0, size, &Vec::from_iter(samples)));
    }
    (png(frames * width, height, pixel), file)
}

#[test]
fn tiled_with_pngs_and_ldtk_with_aseprite_build_the_same_rom() {
    let figure = |x: u32, y: u32| (y > 1).then(|| GREYS[1 + ((x * y + x / 16) % 3) as usize]);
    let (sheet, animation) = in_both_formats([16, 16], 3, figure);
    let animation = animation.tag("Idle", [0, 0]).tag("Walk", [1, 2]);
    let keys = "'hero.png'\nframe_time = 6\nanimations = { idle = [0], walk = [1, 2] }";
    let colours = [GREYS, [0xf8e0a0, 0x60b040, 0xa03020, 0x102040]].concat();
    for (settings, count) in [
        ("", 4),
        ("fit = true", 8),
        ("fit = true\ncolour = 'both'", 8),
    ] {
        let (tiles, saved_tiles) = in_both_formats([80, 16], 1, |x, y| {
            (x % 16 != y).then(|| colours[(x / 3 + y / 2) as usize % count])
        });
        let (tiled, project) = in_both_editors(16);
        let game = |draft: Draft, hero: &str| {
            draft
                .edit("game.toml", "[hero]", &format!("{settings}\n[hero]"))
                .edit("game.toml", "\"hero.png\"", hero)
                .edit("game.toml", "\"hero.png\"", "BAT")
        };
        let exported = game(tiled, keys)
            .edit("game.toml", "BAT", "'hero.png'\nframe_time = 6")
            .with("hero.png", sheet.clone())
            .with("tiles.png", tiles);
        let mut saved = game(draft(16, &project), "'hero.aseprite'")
            .edit("game.toml", "BAT", "'bat.aseprite'")
            .edit(FILE, "tiles.png", "tiles.aseprite")
            .with("hero.aseprite", animation.bytes())
            .with(
                "bat.aseprite",
                in_both_formats([16, 16], 3, figure).1.bytes(),
            )
            .with("tiles.aseprite", saved_tiles.bytes());
        saved
            .0
            .retain(|path, _| !path.ends_with(".png") && !path.ends_with(".tmx"));
        assert!(rom(&saved) == rom(&exported), "{settings}");
        assert!(rom(&saved) != rom(&exported.edit("game.toml", "[1, 2]", "[2, 1]")));
    }
}

#[test]
fn live_editing_follows_every_file() {
    let (draft, folder) = (
        separately(8, in_both_editors(8).1),
        tempfile::tempdir().unwrap(),
    );
    std::fs::create_dir_all(folder.path().join("maps/all")).unwrap();
    for (path, bytes) in &draft.0 {
        std::fs::write(folder.path().join(path), bytes).unwrap();
    }
    let files = Files::folder(folder.path());
    load(&files, "game.toml").unwrap();
    let asked = [
        "game.toml",
        "hero.png",
        "maps/all/one.ldtkl",
        FILE,
        "tiles.png",
    ];
    assert_eq!(
        files.disk_paths(),
        asked.map(|path| folder.path().join(path))
    );
}
