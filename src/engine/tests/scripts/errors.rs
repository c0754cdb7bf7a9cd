//! What `build` says of scripts that cannot work.

use super::{room, scripted};
use crate::engine::tests::world::{Map, World};

#[test]
fn each_error_names_the_file_or_the_object_and_the_cause() {
    let zone = |lua: &str| scripted(&room().zone(50, &[("on_touch", lua)]), "", "gems = 0");
    let actor = |keys: &str| {
        scripted(&room().put("foe", 90, 136), "", "gems = 0").with("actors.foe", [8, 8], keys)
    };
    let worlds = [
        scripted(&room(), "", "gems = 0\nfunction f()\n  gem = 1\nend"),
        zone("gems = gem + 1"),
        zone("gems = 1&#10;go('too')"),
        zone("move(1, 0)"),
        zone("spawn('foe')"),
        zone("act_as('owl')"),
        scripted(
            &room().put_with("exit", 90, 136, &[("if", "gems")]),
            "",
            "gems = 0",
        ),
        actor("if = 'self.x > 3'"),
        actor("on_frame = 'move(1)'"),
        actor("behaviour = 'script'\non_frame = 'jump()'"),
        actor("behaviour = 'script'\non_defeat = 'fire()'"),
        actor("behaviour = 'npc'\nanimations = { cry = [0] }\non_use = 'animate(\"cyr\")'"),
        actor("behaviour = 'npc'\non_defeat = 'gems = 1'"),
        actor("on_touch = 5"),
        actor("on_touch = 'gems'"),
        actor("on_touch = 'gems =\u{a0}1'"),
        actor("on_frame = 'pan_camera(0, 0)'"),
    ];
    insta::assert_snapshot!(worlds.map(|world| world.refusal()).join("\n"));
}

fn warnings(world: &World) -> String {
    let project = world.project().unwrap();
    let warnings = project
        .warnings
        .iter()
        .cloned()
        .chain(world.build().unwrap().warnings);
    Vec::from_iter(warnings.map(|warning| warning.to_string())).join("\n")
}

#[test]
fn what_does_nothing_gets_a_warning() {
    let map = room()
        .zone(50, &[])
        .zone(70, &[("on_defeat", "n = 1"), ("on_use", "save()")])
        .put_with("key", 100, 136, &[("once", "true")])
        .put_with("exit", 140, 136, &[("on_touch", "n = 1")])
        .layer_if("true", &Map::floor(20, 18).draw(3, 3, &["%"]));
    let world = scripted(&map, "", "n = 0").with("actors.key", [8, 8], "behaviour = 'pickup'");
    let said = warnings(&world);
    for words in [
        "the zone has no script",
        "`on_defeat`",
        "`save` does nothing",
        "never comes back",
        "`on_touch`",
        "`if` is ignored",
    ] {
        assert!(said.contains(words), "{words} is not in:\n{said}");
    }
}

#[test]
fn a_project_with_no_scripts_keeps_building_with_such_properties_of_another_tools() {
    let properties = [
        ("on_touch", "explode now"),
        ("if", "night"),
        ("once", "maybe"),
    ];
    let world = World::new(&room().put_with("foe", 90, 136, &properties), "").with(
        "actors.foe",
        [8, 8],
        "",
    );
    let said = warnings(&world);
    assert_eq!(said.matches("ignored").count(), 3, "{said}");
    assert!(world.play().actor(0).is_some());
}
