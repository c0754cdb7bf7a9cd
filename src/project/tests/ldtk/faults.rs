//! A damaged or oversized project gives an error that names the place, never a panic.

use proptest::test_runner::{RngAlgorithm, TestRng};

use super::super::mutation::{Dice, assert_sound};
use super::*;
use crate::project::capped::capped;

#[test]
fn a_fault_is_named_in_the_editors_terms() {
    const LEVEL: &str = "maps/all.ldtk, level `one`";
    let bat = entity_layer(&[entity("Bat", [8, 16], &[field("speed", "Int", json!(1))])]);
    let sound = single(
        8,
        &[
            bat,
            tile_layer(8, &[tile(8, 1, [16, 8], 0)]),
            int_grid(8, &[1]),
        ],
    );
    let layers = "/levels/0/layerInstances";
    let bat = format!("{layers}/1/entityInstances/0");
    for (pointer, value, words) in [
        (
            "/jsonVersion".into(),
            json!("0.9.3"),
            ["all.ldtk: ", "from LDtk 0.9.3"],
        ),
        (
            "/jsonVersion".into(),
            json!(null),
            ["all.ldtk: ", "not an LDtk project"],
        ),
        ("/levels".into(), json!([]), ["all.ldtk: ", "no levels"]),
        (
            "/levels/0/pxWid".into(),
            json!("wide"),
            ["all.ldtk:", "not what LDtk 1.5 saves"],
        ),
        ("/levels/0/pxWid".into(), json!(161), [LEVEL, "161x144"]),
        (
            "/levels/0/pxWid".into(),
            json!(4104),
            [LEVEL, "the limit is 512"],
        ),
        (
            "/defs/tilesets/0/relPath".into(),
            json!(null),
            ["tileset `Ground`", "no image file"],
        ),
        (
            "/defs/tilesets/0/relPath".into(),
            json!("a.png"),
            ["tileset `Ground`", "no file `maps/a.png`"],
        ),
        (
            layers.into(),
            json!(null),
            [LEVEL, "neither layers nor a file"],
        ),
        (
            format!("{layers}/2/gridTiles/0/src/0"),
            json!(40),
            ["layer `Art`, cell (2, 1)", "only 40x8"],
        ),
        (
            format!("{layers}/3/intGridCsv/21"),
            json!(9),
            ["layer `Walls`, cell (1, 1)", "value 9"],
        ),
        (
            format!("{layers}/3/intGridCsv"),
            json!([1]),
            ["layer `Walls`", "1 values for 20x18"],
        ),
        (
            format!("{bat}/__identifier"),
            json!("Imp"),
            ["level `one`, entity `Imp` at (8, 16): ", "[classes]"],
        ),
        (
            format!("{bat}/fieldInstances/0/__value"),
            json!(99),
            ["at (8, 16), field `speed`: ", "cannot be `99`"],
        ),
        (
            format!("{bat}/fieldInstances/0/__value"),
            json!("1"),
            ["field `speed`: ", "should be a number"],
        ),
    ] {
        let mut project = sound.clone();
        *project.pointer_mut(&pointer).unwrap() = value;
        draft(8, &project).refused(&words);
    }
}

#[test]
fn a_levels_own_file_must_be_there_and_its_own() {
    const OWN: &str = "maps/all/one.ldtkl";
    let sound = separately(8, single(8, &[]));
    (sound.clone().with(OWN, "{\n\"iid\"")).refused(&["one.ldtkl:2", "cut short"]);
    (sound.clone().edit(OWN, "iid-one", "iid-two"))
        .refused(&["level `one`", "holds another level"]);
    (sound.clone().edit(FILE, "one.ldtkl", "two.ldtkl")).refused(&["level `one`", "no file"]);
    (sound.edit("game.toml", "[hero]", "world = 'maps/all.ldtk'\n[hero]"))
        .refused(&["write `levels = ["]);
}

#[test]
fn what_passes_a_limit_is_refused() {
    let refused = |project: Json, words| {
        (draft(8, &json!(null)).with(FILE, project.to_string())).refused(&[words]);
    };
    let bat = |fields: &[Json]| single(8, &[entity_layer(&[entity("Bat", [8, 16], fields)])]);
    refused(
        project(8, "Free", &vec![level("a", [0, 0], &[]); 256]),
        "256 levels, and the limit is 255",
    );
    refused(
        project(8, "Free", &[level(&"a".repeat(257), [0, 0], &[])]),
        "257 bytes in the name",
    );
    refused(single(8, &vec![entity_layer(&[]); 1024]), "1025 layers");
    refused(
        single(
            8,
            &[entity_layer(&vec![entity("Bat", [8, 16], &[]); 10_000])],
        ),
        "10001 entities",
    );
    refused(bat(&vec![field("a", "Int", json!(1)); 101]), "101 fields");
    refused(
        bat(&[field("a", "Array<Int>", json!(vec![1; 300_000]))]),
        "more than 300000",
    );
    let cells = format!("\"intGridCsv\": [{}0]", "0,".repeat(8 * 512 * 512));
    (draft(8, &single(8, &[])).edit(FILE, "\"intGridCsv\": []", &cells))
        .refused(&["2097153 tiles"]);
}

/// Two rooms, with something of everything that is read.
fn medley() -> Json {
    let (_, mut project) = in_both_editors(16);
    let to = json!({"levelIid": "iid-one", "entityIid": "Hero-80"});
    let entities = entity_layer(&[
        entity("Door", [24, 64], &[field("to", "EntityRef", to)]),
        entity(
            "Bat",
            [64, 64],
            &[field("way", "Array<Point>", json!([{"cx": 1, "cy": 2}]))],
        ),
    ]);
    let placement = json!({"cropRect": [8, 0, 24, 8], "scale": [2, 3], "topLeftPx": [8, 0]});
    let image = json!({"bgRelPath": "../tiles.png", "bgPos": "Repeat", "__bgPos": placement});
    let art = tile_layer(8, &[tile(16, 3, [3, 5], 3)]);
    let two = with(level("two", [160, 0], &[entities, art]), image);
    project["levels"].as_array_mut().unwrap().push(two);
    project["defs"]["tilesets"][0]["enumTags"] = json!([{"enumValueId": "Ice", "tileIds": [3]}]);
    project
}

#[test]
fn mutated_projects_never_panic() {
    capped(load_mutated_projects);
}

fn load_mutated_projects() {
    const ROUNDS: usize = 1000;
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]));
    let (mut accepted, mut refused) = (0, 0);
    for original in [draft(16, &medley()), separately(16, medley())] {
        original.project();
        let paths = Vec::from_iter(original.0.keys().filter(|path| path.contains(".ldtk")));
        for _ in 0..ROUNDS {
            let mut draft = original.clone();
            let bytes = draft.0.get_mut(paths[dice.below(paths.len())]).unwrap();
            (0..=dice.below(2)).for_each(|_| dice.mutate(bytes));
            match draft.load() {
                Ok(project) => {
                    assert_sound(&project);
                    accepted += 1;
                }
                Err(errors) => {
                    assert!(errors.has_errors() && errors.annotated().contains("error"));
                    refused += 1;
                }
            }
        }
    }
    assert!(
        accepted.min(refused) > ROUNDS / 10,
        "{accepted} accepted, {refused} refused"
    );
}
