//! Entities, and the fields of entities and levels.

use super::*;

fn with_entities(entities: &[Json]) -> Draft {
    draft(8, &single(8, &[entity_layer(entities)]))
}

fn kind_of_first(draft: &Draft) -> ActorKind {
    let project = draft.project();
    project.actors[project.levels[0].actors().next().unwrap().1].clone()
}

fn reference(level: &str, entity: &str) -> Json {
    field(
        "to",
        "EntityRef",
        json!({"levelIid": format!("iid-{level}"), "entityIid": entity}),
    )
}

#[test]
fn an_entity_stands_on_the_bottom_centre_of_its_box() {
    let bat = with(
        entity("Bat", [40, 40], &[]),
        json!({"__pivot": [1, 0.25], "width": 9}),
    );
    let layer = with(entity_layer(&[bat]), json!({"__pxTotalOffsetY": 3}));
    let object = &draft(8, &single(8, &[layer])).level().objects[0];
    assert_eq!(
        (object.x, object.y, object.width, object.height),
        (36, 55, 9, 16)
    );
}

#[test]
fn a_hidden_layers_entities_are_left_out() {
    let layer = with(
        entity_layer(&[entity("Bat", [8, 16], &[])]),
        json!({"visible": false}),
    );
    let level = draft(8, &single(8, &[layer])).warned(&["layer `Things`", "hidden"]);
    assert!(level.objects.is_empty());
}

#[test]
fn fields_override_an_actors_keys() {
    let fields = [
        field("hitbox", "Array<Int>", json!([1, 2, 3, 4])),
        field("sprite", "FilePath", json!("../hero.png")),
        field("drop", "LocalEnum.Item", json!(null)),
        field("boxes", "Array<String>", json!([])),
    ];
    let draft = separately(
        8,
        single(8, &[entity_layer(&[entity("Bat", [8, 16], &fields)])]),
    );
    assert_eq!(
        kind_of_first(&draft).figure.hitbox,
        Rect {
            x: 1,
            y: 2,
            w: 3,
            h: 4
        }
    );
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn a_zero_counts_only_if_somebody_chose_it() {
    let bat = |changes| {
        with_entities(&[entity(
            "Bat",
            [8, 16],
            &[with(field("speed", "Int", json!(0)), changes)],
        )])
    };
    let has_speed = |draft: &Draft| kind_of_first(draft).keys.get("speed").is_some();
    assert!(has_speed(&bat(json!({}))));
    assert!(has_speed(&bat(
        json!({"realEditorValues": [], "defUid": 4})
    )));
    let untouched = bat(json!({"realEditorValues": []}));
    assert!(!has_speed(&untouched));
    untouched.warned_once(&["the field `speed` of `Bat` counts as not set"]);
}

#[test]
fn points_are_a_platforms_path() {
    let points = field(
        "way",
        "Array<Point>",
        json!([{"cx": 9, "cy": 5}, {"cx": 9, "cy": 7}]),
    );
    let path = |points: Json| {
        let draft = with_entities(&[entity("Bat", [40, 40], &[points])]).edit(
            "game.toml",
            "[actors.bat]",
            "[actors.bat]\nbehaviour = 'platform'",
        );
        match kind_of_first(&draft).role {
            Role::Platform { path, .. } => path,
            _ => panic!("it is no platform"),
        }
    };
    assert_eq!(path(points.clone()), [[32, 0], [32, 16], [32, 0], [0, 0]]);
    assert_eq!(
        path(with(points.clone(), json!({"defUid": 4}))),
        [[32, 0], [32, 16], [0, 0]]
    );
    with_entities(&[entity("Bat", [40, 40], &[points])])
        .warned_once(&["entity `Bat` at (40, 40)", "points do nothing"]);
}

#[test]
fn a_door_leads_to_one_of_any_level_by_reference_or_by_name() {
    let two_levels = |fields: &[Json]| {
        let doors = entity_layer(&[entity("Door", [24, 64], fields)]);
        let back = field("Name", "String", json!("back"));
        let others = entity_layer(&[
            entity("Door", [120, 64], &[back]),
            entity("Bat", [8, 16], &[]),
        ]);
        let levels = [
            level("one", [0, 0], &[hero(), doors]),
            level("two", [800, 0], &[others]),
        ];
        separately(8, project(8, "Free", &levels))
    };
    let text = |key, text: &str| field(key, "String", json!(text));
    for fields in [
        &[reference("two", "Door-120")][..],
        &[text("level", "Two"), text("to", "back")],
    ] {
        let draft = two_levels(fields);
        let Action::Door { to, .. } = draft.level().triggers[0].action else {
            panic!("it is no door");
        };
        assert_eq!((to.level, to.at.x), (1, 116));
        assert_eq!(draft.warnings(), NONE);
    }
    let place = "maps/all.ldtk, level `one`, entity `Door` at (24, 64), field `to`: ";
    two_levels(&[reference("two", "Bat-8")]).refused(&[place, "not a door"]);
    two_levels(&[reference("gone", "Door-120")]).refused(&[place, "a level that is gone"]);
    two_levels(&[reference("two", "Door-120"), text("level", "one")])
        .refused(&[place, "names another"]);
}

#[test]
fn a_doors_reference_to_another_is_its_destination_by_any_name() {
    let teleport = |target: &str| {
        let link = with(
            reference("one", target),
            json!({"__identifier": "Destination"}),
        );
        with_entities(&[
            entity("Door", [24, 64], &[link]),
            entity("Door", [120, 64], &[]),
            entity("Bat", [8, 16], &[]),
        ])
    };
    let draft = teleport("Door-120");
    let action = draft.level().triggers.remove(0).action;
    assert!(matches!(action, Action::Door { to, .. } if to.at.x == 116));
    assert_eq!(draft.warnings(), NONE);
    let level = teleport("Bat-8").warned(&["`destination` is unknown", "leads nowhere"]);
    assert!(level.triggers.is_empty());
}

#[test]
fn a_fault_of_a_definition_is_reported_at_its_first_use_only() {
    let everywhere = |class: &str, fields: &[Json]| {
        let many = entity_layer(&[8, 24, 40].map(|x| entity(class, [x, 16], fields)));
        let levels = [("one", 0), ("two", 800)]
            .map(|(name, x)| level(name, [x, 0], &[hero(), many.clone()]));
        draft(8, &project(8, "Free", &levels))
    };
    let errors = everywhere("Mob", &[]).load().unwrap_err();
    assert_names(&errors, &["level `one`, entity `Mob` at (8, 16)"]);
    assert_eq!(errors.iter().filter(|it| it.is_error()).count(), 1);
    everywhere("Bat", &[field("loot", "Int", json!(3))]).warned_once(&["at (8, 16), field `loot`"]);
    everywhere(
        "Bat",
        &[field("patrol", "Point", json!({"cx": 9, "cy": 5}))],
    )
    .warned_once(&["points do nothing"]);
    // Each of these leads nowhere, and needs a remedy of its own.
    assert_eq!(everywhere("Door", &[]).warnings().len(), 6);
}

#[test]
fn a_levels_fields_are_the_maps_properties() {
    let mut project = single(8, &[]);
    project["levels"][0]["fieldInstances"] = json!([
        field("View", "LocalEnum.View", json!("Top_down")),
        field("mood", "Color", json!("#102030")),
    ]);
    let level = draft(8, &project).warned(&["level `one`, field `mood`", "does nothing"]);
    assert_eq!(level.view, View::TopDown);
}
