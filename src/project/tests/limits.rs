//! Files that ask for too much are refused before they get it.

use super::maps::pack;
use super::*;

#[test]
fn the_largest_map_is_read_and_a_larger_one_refused() {
    let sized = |size: &str| Draft::new(8, "").edit("one.tmx", "width=\"20\" height=\"18\"", size);
    assert_eq!(
        sized("width='512' height='512'").level().cells.len(),
        512 * 512
    );
    sized("width='513' height='18'").refused(&["513x18", "512"]);
    sized("width='2000000000' height='2000000000'").refused(&["512"]);
}

#[test]
fn a_stray_tile_far_out_in_an_infinite_map_is_refused() {
    let chunk = |x| format!("<chunk x='{x}' y='0' width='1' height='1'>1</chunk>");
    let body = format!(
        "<layer><data encoding='csv'>{}{}</data></layer>",
        chunk(-2_000_000),
        chunk(2_000_000)
    );
    let infinite = |body| Draft::new(8, body).edit("one.tmx", "<map", "<map infinite='1'");
    infinite(&body).refused(&["4000001x1", "stray"]);
    infinite("<layer width='9' height='9'><data encoding='csv'/></layer>").refused(&["no tiles"]);
}

#[test]
fn data_is_not_unpacked_past_the_size_of_its_layer() {
    for compression in ["zlib", "gzip", "zstd"] {
        let data = format!(
            "<data encoding='base64' compression='{compression}'>{}</data>",
            pack(compression, &vec![0; 1 << 20])
        );
        Draft::new(8, &format!("<layer width='2' height='2'>{data}</layer>"))
            .refused(&["more than the 4 tiles"]);
        Draft::new(
            8,
            &format!("<layer width='99999' height='99999'>{data}</layer>"),
        )
        .refused(&["limit"]);
    }
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |open: &str, close: &str| open.repeat(20_000) + &close.repeat(20_000);
    Draft::new(8, &nested("<group>", "</group>")).refused(&["32 deep"]);
    Draft::new(8, "")
        .with(
            "one.tmx",
            nested(r#"{"tilewidth":8,"type":"group","layers":["#, "]}"),
        )
        .refused(&["32 deep"]);
    for line in [
        format!("a = {}", nested("[", "]")),
        format!("{}a = 1", "a.".repeat(20_000)),
    ] {
        Draft::new(8, "")
            .with("game.toml", line)
            .refused(&["game.toml:1"]);
    }
}

#[test]
fn a_doctype_is_read_but_entities_are_not() {
    let with = |doctype: &str| Draft::new(8, "").edit("one.tmx", "<map", &format!("{doctype}<map"));
    assert_eq!(with("<!DOCTYPE map SYSTEM 'map.dtd'>").level().width, 20);
    with("<!DOCTYPE map [<!ENTITY a 'b'>]>").refused(&["DTD"]);
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut bytes = Vec::new();
    drop(
        png::Encoder::new(&mut bytes, 60_000, 60_000)
            .write_header()
            .unwrap(),
    );
    Draft::new(8, "")
        .with("hero.png", bytes)
        .refused(&["60000x60000", "limit"]);
}

#[test]
fn a_huge_file_or_a_folder_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("game.toml"))
        .unwrap()
        .set_len(33 << 20)
        .unwrap();
    let files = Files::folder(folder.path());
    assert_names(&load(&files, "game.toml").unwrap_err(), &["33 MiB"]);
    assert_names(&load(&files, ".").unwrap_err(), &["not a file"]);
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let objects: String = (0..1000).map(|id| format!("<object id='{id}'/>")).collect();
    let errors = Draft::new(8, &format!("<objectgroup>{objects}</objectgroup>"))
        .load()
        .unwrap_err();
    assert_eq!(errors.iter().count(), 50);
    assert_names(&errors, &["there are more"]);
}

#[test]
fn too_many_layers_or_objects_are_refused() {
    Draft::new(8, &"<objectgroup/>".repeat(1024)).refused(&["1024 layers"]);
    Draft::new(
        8,
        &format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(10_000)),
    )
    .refused(&["10001 objects"]);
}
