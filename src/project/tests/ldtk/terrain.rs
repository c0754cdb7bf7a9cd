//! Entities whose class is a kind of tile.

use super::*;

/// An entity whose box starts at cell (2, 1).
fn stretched(class: &str, [width, height]: [i32; 2], tile: Json) -> Json {
    let changes = json!({"__pivot": [0, 0], "width": width, "height": height, "__tile": tile});
    with(entity(class, [16, 8], &[]), changes)
}

/// This is the tile of shade 2.
fn dark_tile() -> Json {
    json!({"tilesetUid": 2, "x": 16, "y": 0, "w": 8, "h": 8})
}

/// A project in which an entity lies over a layer, and over scenery of shade 1.
fn over(entity: Json, layer: Json) -> Json {
    let scenery = Vec::from_iter((0..40).map(|at| tile(8, 1, [at % 5 * 8, at / 5 * 8], 0)));
    single(
        8,
        &[entity_layer(&[entity]), layer, tile_layer(8, &scenery)],
    )
}

fn alone(entity: Json) -> Draft {
    draft(8, &over(entity, int_grid(8, &[])))
}

fn with_word(draft: Draft, line: &str) -> Draft {
    draft.edit("game.toml", "[hero]", &format!("[classes]\n{line}\n[hero]"))
}

/// Gives the kind and the shade of the first five cells of column 2.
fn column(level: &Level) -> [(TileKind, u8); 5] {
    [0, 1, 2, 3, 4].map(|row| {
        (
            level.kind_at(2, row),
            level.tile_at(2, row as usize).dots[0].shade,
        )
    })
}

#[test]
fn the_kind_and_the_tile_fill_the_box_and_overrule_lower_values() {
    let ladder = stretched("Ladder", [16, 24], dark_tile());
    let draft = draft(8, &over(ladder, int_grid(8, &[1; 40])));
    let (level, rung) = (draft.level(), (TileKind::Ladder, 2));
    assert_eq!(
        column(&level),
        [(TileKind::Solid, 1), rung, rung, rung, (TileKind::Open, 1)]
    );
    assert_eq!(
        [1, 3, 4].map(|it| level.kind_at(it, 2) == TileKind::Ladder),
        [false, true, false]
    );
    assert!(level.objects.is_empty());
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn one_with_no_tile_is_not_drawn() {
    let draft = alone(stretched("One_way", [8, 16], json!(null)));
    assert_eq!(
        column(&draft.level())[1..3],
        [(TileKind::OneWay, 1), (TileKind::Open, 1)]
    );
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn a_block_breaks_whole_and_shows_what_it_covered() {
    let draft = alone(stretched("Secret", [16, 16], dark_tile()));
    let level = with_word(draft, "secret = 'breakable'").level();
    let blocks = Vec::from_iter(level.blocks.values());
    assert_eq!(blocks.len(), 4);
    for block in &blocks {
        assert_eq!(block.tile, blocks[0].tile);
        assert_eq!(
            level.tiles[block.covers.unwrap() as usize].shades(),
            [1; 64]
        );
    }
}

#[test]
fn a_built_in_icon_needs_a_picture_which_is_repeated_and_cut_off() {
    let icon = with(dark_tile(), json!({"tilesetUid": 9}));
    let mut project = over(stretched("Vine", [8, 24], icon), int_grid(8, &[]));
    let tilesets = project["defs"]["tilesets"].as_array_mut().unwrap();
    tilesets.push(with(
        tilesets[0].clone(),
        json!({"uid": 9, "relPath": null}),
    ));
    let vine = png(8, 16, |_, y| Some(GREYS[2 + y as usize / 8]));
    let draft = draft(8, &project).with("vine.png", vine);
    with_word(draft.clone(), "vine = 'ladder'").warned_once(&["`Vine` is invisible", "picture ="]);
    let draft = with_word(draft, "vine = { kind = 'ladder', picture = 'vine.png' }");
    assert_eq!(column(&draft.level()).map(|it| it.1), [1, 2, 3, 2, 1]);
    assert_eq!(draft.level().kind_at(2, 3), TileKind::Ladder);
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn an_actor_of_the_same_name_wins() {
    let draft = alone(stretched("Ice", [8, 8], dark_tile()));
    let level = draft.edit("game.toml", "actors.bat", "actors.ice").level();
    assert_eq!(
        (level.objects.len(), column(&level)[1]),
        (1, (TileKind::Open, 1))
    );
}

#[test]
fn what_does_nothing_gets_a_warning() {
    let fields = json!({"fieldInstances": [field("speed", "Int", json!(2))]});
    alone(with(stretched("Ladder", [8, 8], json!(null)), fields))
        .warned_once(&["entity `Ladder` at (16, 8)", "its fields do nothing"]);
    let dirt = draft(
        8,
        &single(
            8,
            &[int_grid(8, &[5]), tile_layer(8, &[tile(8, 1, [0, 0], 0)])],
        ),
    );
    with_word(dirt, "dirt = { kind = 'solid', picture = 'hero.png' }")
        .warned_once(&["game.toml:4", "`picture` does nothing"]);
}

#[test]
fn faults_are_refused_by_name() {
    let ladder = |size, tile| alone(stretched("Ladder", size, with(dark_tile(), tile)));
    let place = "entity `Ladder` at (16, 8)";
    ladder([8, 8], json!({"x": 36})).refused(&[place, "only 40x8"]);
    ladder([8, 8], json!({"w": 0})).refused(&[place, "the tile comes from"]);
    ladder([8, 8], json!({"tilesetUid": 7})).refused(&[place, "its tileset"]);
    ladder([0, 8], json!({})).refused(&[place, "its size"]);
    ladder([4096, 4096], json!({"w": 1, "h": 1})).refused(&[place, "tiles and IntGrid cells"]);
    for (keys, words) in [
        ("picture = 'hero.png'", "kind"),
        ("kind = 'bat'", "`kind`"),
        ("kind = 'ladder', picture = 'gone.png'", "gone.png"),
        (
            "kind = 'ladder', pitcure = 'hero.png'",
            "did you mean `picture`?",
        ),
    ] {
        with_word(ladder([8, 8], json!({})), &format!("ladder = {{ {keys} }}")).refused(&[words]);
    }
}
