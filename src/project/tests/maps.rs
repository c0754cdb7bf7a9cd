//! Tile layers: encodings, drawing and kinds.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::TileKind::*;
use super::*;

const UP: TileKind = slope(true, None);
const DOWN: TileKind = slope(false, None);

const fn slope(rises: bool, half: Option<Half>) -> TileKind {
    TileKind::Slope(crate::project::Slope { rises, half })
}

fn kinds(level: &Level, row: usize, count: usize) -> Vec<TileKind> {
    (0..count)
        .map(|column| level.tile_at(column, row).kind)
        .collect()
}

pub(super) fn pack(compression: &str, bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    let level = flate2::Compression::fast();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut packed, level)
            .write_all(bytes)
            .unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut packed, level)
            .write_all(bytes)
            .unwrap(),
        "zstd" => ruzstd::encoding::compress(
            bytes,
            &mut packed,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => packed.extend(bytes),
    }
    BASE64_STANDARD.encode(packed)
}

/// A JSON map with the hero and `layers`.
fn json(fields: &str, layers: &str) -> Draft {
    let map = format!(
        r#"{{{fields} "width":20, "height":18, "tilewidth":8, "tileheight":8,
        "tilesets":[{{"firstgid":1, "source":"tiles.tsx"}}], "layers":[
        {{"type":"objectgroup", "objects":[{{"id":1, "type":"hero", "x":12, "y":0, "point":true}}]}},
        {layers}]}}"#
    );
    Draft::new(8, "").with("one.tmx", map)
}

#[test]
fn every_encoding_is_read_from_xml_and_json() {
    let gids = [2, 0, 3 | H];
    let bytes: Vec<u8> = gids.into_iter().flat_map(u32::to_le_bytes).collect();
    let xml = |data: &str| Draft::new(8, &format!("<layer width='3' height='1'>{data}</layer>"));
    let json = |data: &str| {
        json(
            "",
            &format!(r#"{{"type":"tilelayer", "width":3, "height":1, {data}}}"#),
        )
    };
    let mut drafts = vec![
        xml(&format!(
            "<data><tile gid='2'/> <tile/> <tile gid='{}'/></data>",
            gids[2]
        )),
        xml(&format!(
            "<data encoding='csv'>\r\n2, 0,\r\n{},\r\n</data>",
            gids[2]
        )),
        json(&format!(r#""data":{gids:?}"#)),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let text = pack(compression, &bytes);
        drafts.push(xml(&format!(
            "<data encoding='base64' compression='{compression}'>\n {text}\n</data>"
        )));
        let text = text.replace('/', "\\/");
        drafts.push(json(&format!(
            r#""encoding":"base64", "compression":"{compression}", "data":"{text}""#
        )));
    }
    for draft in drafts {
        assert_eq!(kinds(&draft.level(), 0, 3), [Solid, Open, DOWN]);
    }
}

#[test]
fn json_faults_have_lines() {
    json(
        "",
        r#"{"type":"tilelayer", "name":"a", "width":2, "height":1, "data":[1]}"#,
    )
    .refused(&["one.tmx:4", "`a` has 1 tiles"]);
    json("", "{,}").refused(&["one.tmx:4:", "not valid JSON"]);
}

#[test]
fn an_infinite_map_is_cut_to_its_tiles_and_gains_sky() {
    let chunks = r#"{"type":"group", "offsety":8, "layers":[{"type":"tilelayer", "chunks":[
        {"x":-4, "y":2, "width":3, "height":1, "data":[0,0,2]},
        {"x":20, "y":2, "width":2, "height":1, "data":[4,0]}]}]}"#;
    let level = json(r#""infinite":true,"#, chunks).warned(&["184x8"]);
    assert_eq!((level.width, level.height), (23, 18));
    assert_eq!(
        [0, 1, 22].map(|column| level.tile_at(column, 17).kind),
        [Solid, Open, OneWay]
    );
    assert_eq!((level.hero.x, level.hero.y), (28, 112));
}

#[test]
fn a_small_map_is_padded_and_keeps_its_wall() {
    let level = Draft::new(8, "")
        .edit("one.tmx", "\"20\" height=\"18\"", "'12' height='4'")
        .warned(&["96x32"]);
    assert_eq!((level.width, level.height, level.hero.y), (20, 18, 8));
    assert_eq!(
        [11, 12].map(|column| level.tile_at(column, 17).kind),
        [Open, Solid]
    );
}

#[test]
fn layers_are_drawn_over_each_other_and_the_topmost_kind_decides() {
    let level = Draft::new(
        8,
        &(layer("", &[2, 4, 2]) + &layer("", &[1, 5, 0]) + &layer("visible='0'", &[3, 3, 3])),
    )
    .level();
    assert_eq!(kinds(&level, 0, 4), [Solid, Ladder, Solid, Open]);
    assert_eq!(level.tile_at(1, 0).shades()[..8], [1, 1, 1, 1, 3, 3, 3, 3]);
    assert_eq!(level.cells[..5], [0, 1, 2, 3, 3]);
    assert_eq!(level.tiles[0].shades(), level.tiles[3].shades());
}

#[test]
fn a_collision_layer_decides_from_below_and_is_not_drawn() {
    let collision = format!(
        "<group visible='0'>{}</group>",
        layer("name=' COLLISION'", &[1, 4, 0])
    );
    let level = Draft::new(8, &(collision + &layer("", &[0, 2, 2]))).level();
    assert_eq!(kinds(&level, 0, 3), [Solid, OneWay, Solid]);
    assert_eq!(level.tile_at(1, 0).shades(), [1; 64]);
}

#[test]
fn slopes_follow_their_flips() {
    let flips = [0, H, D, D | H, V, V | H, D | V, D | V | H];
    let level = Draft::new(8, &layer("", &flips.map(|flips| 3 | flips)))
        .warned(&["upside down", "cell (4, 0)"]);
    assert_eq!(
        kinds(&level, 0, 8),
        [UP, DOWN, UP, DOWN, Solid, Solid, Solid, Solid]
    );
}

#[test]
fn large_tiles_are_split_by_their_shape() {
    let level = Draft::new(16, &layer("", &[3, 3 | H, 4, 5])).level();
    assert_eq!(
        kinds(&level, 0, 8),
        [Open, UP, DOWN, Open, OneWay, OneWay, Ladder, Ladder]
    );
    assert_eq!(
        kinds(&level, 1, 8),
        [UP, Solid, Solid, DOWN, Open, Open, Ladder, Ladder]
    );
}

#[test]
fn kinds_off_the_grid_go_to_the_nearest_cell() {
    let level = |offset| {
        Draft::new(8, &layer(&format!("offsetx='{offset}'"), &[2])).warned(&["off the 8x8 grid"])
    };
    assert_eq!(kinds(&level(3), 0, 2), [Solid, Open]);
    assert_eq!(kinds(&level(5), 0, 2), [Open, Solid]);
    assert_eq!(
        level(5).tile_at(0, 0).shades()[..8],
        [0, 0, 0, 0, 0, 1, 1, 1]
    );
}

#[test]
fn an_image_layer_repeats() {
    let body = "<imagelayer offsetx='4' repeatx='1'><image source='line.png'/></imagelayer>";
    let level = Draft::new(8, body)
        .with("line.png", png(3, 1, |x, _| Some(GREYS[x as usize + 1])))
        .level();
    assert_eq!(
        level.tile_at(0, 0).shades()[..9],
        [3, 1, 2, 3, 1, 2, 3, 1, 0]
    );
    assert_eq!(level.tile_at(19, 0).shades()[7], 3);
}

#[test]
fn a_collection_tile_may_be_part_of_its_image() {
    let tileset = "<tileset firstgid='9' tilewidth='8' tileheight='8'>
        <tile id='7' x='16' width='8' height='8' class='HAZARD'><image source='tiles.png'/></tile></tileset>";
    let level = Draft::new(8, &(layer("", &[16]) + tileset)).level();
    assert_eq!(
        level.tiles[0],
        Tile {
            dots: [Dot {
                shade: 2,
                colour: Colour::BLACK
            }; 64],
            front: 0,
            motion: TileMotion::Still,
            kind: Hazard
        }
    );
    Draft::new(8, &(layer("", &[15]) + tileset)).refused(&["tile 15"]);
}

#[test]
fn doubtful_tiles_are_warned_of() {
    let tile = |to: &str, words: &[&str]| {
        let draft = Draft::new(8, &layer("", &[2])).edit(
            "tiles.tsx",
            " type=\"solid\"/>",
            &format!(" {to}</tile>"),
        );
        draft.warned(words).tiles[0].kind
    };
    let flag = |name: &str, value: &str| {
        format!("><properties><property name='{name}' value='{value}'/></properties>")
    };
    assert_eq!(
        tile(
            "type='one_way'>",
            &["tiles.tsx:2", "did you mean `one-way`"]
        ),
        Open
    );
    assert_eq!(tile("type='bat'>", &["object layer"]), Open);
    assert_eq!(
        tile(&flag("soild", "true"), &["did you mean `solid`"]),
        Open
    );
    assert_eq!(tile(&flag("solid", "yes"), &["counts as false"]), Open);
    assert_eq!(tile(&flag("solid", "false"), &[]), Open);
    assert_eq!(
        tile(&format!("type='solid'{}", flag("Breakable", "true")), &[]),
        Breakable
    );
    assert_eq!(
        tile(
            &format!("type='solid'{}", flag("hazard", "true")),
            &["both"]
        ),
        Solid
    );
    assert_eq!(
        tile(
            "><objectgroup><object/></objectgroup>",
            &["collision shapes"]
        ),
        Open
    );
    assert_eq!(tile("><animation/>", &["animated"]), Open);
}

#[test]
fn what_the_game_does_not_show_is_named() {
    for (attribute, word) in [
        ("opacity='0.5'", "opacity"),
        ("parallaxx='3'", "from 0 to 2"),
        ("tintcolor='#ff0000'", "tint"),
        ("mode='multiply'", "blend"),
        ("class='solid'", "does nothing on layer"),
        ("offsety='-8'", "outside the map"),
    ] {
        Draft::new(8, &layer(attribute, &[1])).warned(&[word]);
    }
    let draft = || Draft::new(8, &layer("", &[3]));
    draft()
        .edit("tiles.tsx", "<image", "<image width='32'")
        .warned(&["40 pixels wide, not 32"]);
    draft()
        .edit("one.tmx", "<map", "<map orientation='isometric'")
        .refused(&["isometric"]);
    draft()
        .edit("one.tmx", "tilewidth=\"8\"", "tilewidth='12'")
        .refused(&["12x8", "multiple of 8"]);
    draft()
        .edit("tiles.tsx", "tileheight=\"8\"", "tileheight='4'")
        .refused(&["45 degrees"]);
    draft()
        .edit("tiles.tsx", "source=\"tiles.png\"", "")
        .refused(&["not a file of its own"]);
    draft()
        .edit("one.tmx", "</map>", "")
        .refused(&["cut short"]);
}

#[test]
fn a_dark_backdrop_is_named_if_it_shows() {
    let with = |colour: &str, body: &str| {
        Draft::new(8, body).edit(
            "one.tmx",
            "<map",
            &format!("<map backgroundcolor='{colour}'"),
        )
    };
    with("#000020", "").warned_once(&["#000020", "lightest shade"]);
    with("#aaaaaa", &layer("", &[1])).warned_once(&["#aaaaaa"]);
    assert_eq!(with("#e0f8cf", "").warnings(), NONE);
    let covered = "<imagelayer repeatx='1' repeaty='1'><image source='hero.png'/></imagelayer>";
    assert_eq!(with("#000020", covered).warnings(), NONE);
}
