//! Layers of tiles and of IntGrid values, and a level's background.

use super::*;

fn shade(level: &Level, x: usize, y: usize) -> u8 {
    level.tile_at(x / 8, y / 8).dots[y % 8 * 8 + x % 8].shade
}

fn kinds<const N: usize>(level: &Level) -> [TileKind; N] {
    std::array::from_fn(|column| level.kind_at(column as i32, 0))
}

#[test]
fn tiles_lie_at_any_pixel_in_their_order() {
    let lower = [
        tile(8, 3, [4, 0], 0),
        tile(8, 2, [0, 0], 0),
        tile(8, 3, [16, 0], 0),
        tile(8, 3, [-8, 0], 0),
    ];
    let upper = with(
        tile_layer(8, &[tile(8, 4, [0, 0], 1)]),
        json!({"__pxTotalOffsetX": 16}),
    );
    let hidden = with(
        tile_layer(8, &[tile(8, 1, [0, 0], 0)]),
        json!({"visible": false}),
    );
    let draft = draft(8, &single(8, &[hidden, upper, tile_layer(8, &lower)]));
    let level = draft.level();
    assert_eq!(
        [0, 7, 8, 12, 16, 20].map(|x| shade(&level, x, 0)),
        [2, 2, 3, 0, 3, 1]
    );
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn a_tile_of_another_size_than_the_grid_lies_by_the_pivot() {
    let mut project = single(8, &[tile_layer(16, &[tile(8, 3, [0, 0], 0)])]);
    project["defs"]["layers"][0]["tilePivotY"] = json!(1);
    let level = draft(8, &project).level();
    assert_eq!(
        [
            shade(&level, 0, 0),
            shade(&level, 0, 8),
            shade(&level, 8, 8)
        ],
        [0, 3, 0]
    );
}

#[test]
fn a_tile_under_half_opaque_is_left_out() {
    let faint = |x, alpha: f64| with(tile(8, 3, [x, 0], 0), json!({"a": alpha}));
    let layer = with(
        tile_layer(8, &[faint(0, 0.6), faint(8, 0.7)]),
        json!({"__opacity": 0.8}),
    );
    let level = draft(8, &single(8, &[layer])).warned(&["layer `Art`", "partly transparent"]);
    assert_eq!([shade(&level, 0, 0), shade(&level, 8, 0)], [0, 3]);
}

#[test]
fn values_and_tags_are_kinds() {
    use TileKind::{Hazard, Ladder, OneWay, Open, Solid};
    let art = tile_layer(8, &[0, 24, 32].map(|x| tile(8, 3, [x, 0], 0)));
    let walls = with(int_grid(8, &[1, 2, 3, 5, 0, 5]), json!({"visible": false}));
    let mut project = single(8, &[art, walls]);
    project["defs"]["tilesets"][0]["enumTags"] = json!([{"enumValueId": "Hazard", "tileIds": [3]}]);
    let draft = draft(8, &project);
    let level = draft.warned(&["layer `Walls`: value 5 goes by `dirt`", "[classes]"]);
    assert_eq!(kinds(&level), [Solid, OneWay, Ladder, Hazard, Hazard, Open]);
    let draft = draft.edit(
        "game.toml",
        "[hero]",
        "[classes]\ndirt = 'solid'\nhazard = false\n[hero]",
    );
    assert_eq!(
        kinds(&draft.level()),
        [Solid, OneWay, Ladder, Solid, Open, Solid]
    );
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn a_value_with_no_name_goes_by_its_group_or_its_layer() {
    let walls = with(int_grid(8, &[1, 2]), json!({"__identifier": "Collision"}));
    let mut project = single(8, &[walls]);
    let def = &mut project["defs"]["layers"][0];
    def["intGridValues"] = json!([{"value": 2, "groupUid": 7}, {"value": 1, "identifier": null}]);
    def["intGridValuesGroups"] = json!([{"uid": 7, "identifier": "ice"}]);
    let level = draft(8, &project).warned(&["level `one`", "the level is blank"]);
    assert_eq!(kinds(&level), [TileKind::Solid, TileKind::Ice]);
}

#[test]
fn a_value_that_is_given_an_actors_class_is_told_that_it_needs_a_kind() {
    let draft = draft(8, &single(8, &[int_grid(8, &[5])]));
    let warnings = draft
        .edit("game.toml", "[hero]", "[classes]\ndirt = 'bat'\n[hero]")
        .warnings();
    assert!(
        warnings.iter().any(|it| it.contains("class of object")),
        "{warnings:?}"
    );
}

#[test]
fn parallax_is_about_the_levels_centre() {
    let mut project = single(8, &[tile_layer(8, &[tile(8, 3, [0, 0], 0)])]);
    project["levels"][0]["pxWid"] = json!(320);
    project["defs"]["layers"][0]["parallaxFactorX"] = json!(0.75);
    let Parallax { factor, offset } = draft(8, &project).level().depth.bands[0].across;
    assert_eq!((factor, offset), (Parallax::ONE / 4, 60));
    project["defs"]["layers"][0]["parallaxScaling"] = json!(true);
    draft(8, &project).warned(&["layer `Art`", "full size", "entities move with the level"]);
}

#[test]
fn a_tag_puts_a_layer_in_front() {
    let mut project = single(8, &[tile_layer(8, &[tile(8, 3, [0, 0], 0)])]);
    assert_eq!(draft(8, &project).level().tile_at(0, 0).front, 0);
    project["defs"]["layers"][0]["uiFilterTags"] = json!(["Front"]);
    assert_eq!(draft(8, &project).level().tile_at(0, 0).front, u64::MAX);
}

#[test]
fn a_background_image_is_cropped_scaled_or_repeated() {
    let shown = |mode: &str, scale: u32| {
        let placement =
            json!({"cropRect": [8, 0, 24, 8], "scale": [scale, scale], "topLeftPx": [8, 0]});
        let image = json!({"bgRelPath": "../tiles.png", "bgPos": mode, "__bgPos": placement});
        let one = with(level("one", [0, 0], &[hero()]), image);
        let level = draft(8, &project(8, "Free", &[one])).level();
        [(0, 0), (8, 0), (16, 0), (24, 0), (40, 8)].map(|(x, y)| shade(&level, x, y))
    };
    assert_eq!(shown("Unscaled", 1), [0, 1, 2, 3, 0]);
    assert_eq!(shown("Contain", 2), [0, 1, 1, 2, 3]);
    assert_eq!(shown("Repeat", 1), [3, 1, 2, 3, 2]);
}

#[test]
fn the_background_colour_shows_in_a_game_in_colour() {
    let draft = draft(8, &single(8, &[]))
        .edit(FILE, "#FFFFFF", "#0000F8")
        .edit("game.toml", "[hero]", "colour = 'only'\n[hero]");
    assert_eq!(
        draft.level().tile_at(0, 0).dots[0].colour,
        Colour::of_parts([0, 0, 31])
    );
}
