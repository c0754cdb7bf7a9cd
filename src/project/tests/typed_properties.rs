//! Tiled's lists, classes, enums, files and references are read, and so are the defaults of classes.

use super::*;

const PROJECT: &str = "game.tiled-project";

/// Returns a map with one object of a class, whose properties are written as XML.
fn xml(class: &str, properties: &str) -> Draft {
    Draft::new(
        8,
        &format!(
            "<objectgroup><object id='2' type='{class}' x='40' y='40'><properties>{properties}</properties></object></objectgroup>"
        ),
    )
}

/// Returns the same map as JSON.
fn json(class: &str, properties: &str) -> Draft {
    let map = format!(
        r#"{{"type":"map", "width":20, "height":18, "tilewidth":8, "tileheight":8, "layers":[
        {{"type":"objectgroup", "objects":[{{"id":1, "type":"hero", "x":80, "y":8}},
        {{"id":2, "type":"{class}", "x":40, "y":40, "properties":[{properties}]}}]}}]}}"#
    );
    Draft::new(8, "").with("one.tmx", map)
}

fn class(name: &str, used_as: &str, members: &str) -> String {
    format!(r#"{{"type":"class", "name":"{name}", "useAs":["{used_as}"], "members":[{members}]}}"#)
}

fn member(name: &str, kind: &str, value: &str) -> String {
    format!(r#"{{"name":"{name}", "type":"{kind}", "value":{value}}}"#)
}

impl Draft {
    fn with_types(self, types: &str) -> Self {
        self.with(PROJECT, format!(r#"{{"propertyTypes":[{types}]}}"#))
    }

    fn with_bat_keys(self, keys: &str) -> Self {
        self.edit(
            "game.toml",
            "[actors.bat]",
            &format!("[actors.bat]\n{keys}"),
        )
    }

    /// Returns the kind of the first object.
    #[track_caller]
    fn actor(&self) -> ActorKind {
        let mut project = self.project();
        let ObjectClass::Actor(index) = project.levels[0].objects[0].class else {
            panic!("the object is no actor");
        };
        project.actors.swap_remove(index)
    }

    #[track_caller]
    fn action(&self) -> Action {
        self.level().triggers.remove(0).action
    }
}

fn rom(draft: &Draft) -> Vec<u8> {
    crate::pack::build(draft.project()).unwrap().rom
}

fn starter(folder: &str) -> Draft {
    Draft::from_folder(&samples().join(folder))
}

#[test]
fn a_list_builds_the_same_rom_as_its_text() {
    let list = Draft::fault("list-property");
    let map = String::from_utf8(list.0["one.tmx"].clone()).unwrap();
    let written = &map[map.find("type=\"list\"").unwrap()..map.find("</property>").unwrap()];
    assert!(rom(&list) == rom(&list.clone().edit("one.tmx", written, "value='64, 0'>")));
    assert!(matches!(
        list.actor().role,
        Role::Platform {
            travel: [64, 0],
            ..
        }
    ));
}

#[test]
fn lists_nest_in_xml_and_json() {
    let items = [1, 2, 3, 4]
        .map(|n| format!("<item type='int' value='{n}'/>"))
        .concat();
    let typed = [1, 2, 3, 4]
        .map(|n| format!(r#"{{"type":"int", "value":{n}}}"#))
        .join(",");
    for draft in [
        xml(
            "bat",
            &format!(
                "<property name='boxes' type='list'><item type='list'>{items}</item></property>"
            ),
        ),
        json(
            "bat",
            &member(
                "boxes",
                "list",
                &format!(r#"[{{"type":"list", "value":[{typed}]}}]"#),
            ),
        ),
        json("bat", &member("boxes", "list", "[[1, 2, 3, 4]]")),
    ] {
        assert!(
            matches!(&draft.actor().shape, Shape::Boxes(boxes) if boxes[..] == [Rect { x: 1, y: 2, w: 3, h: 4 }])
        );
    }
    let deep = "<item type='list'>".repeat(40) + &"</item>".repeat(40);
    xml(
        "bat",
        &format!("<property name='a' type='list'>{deep}</property>"),
    )
    .refused(&["32 deep"]);
    json(
        "bat",
        &member("a", "list", &("[".repeat(40) + &"]".repeat(40))),
    )
    .refused(&["32 deep"]);
}

#[test]
fn a_list_of_text_is_the_pages_of_a_sign() {
    for draft in [
        xml(
            "sign",
            "<property name='text' type='list'><item value='One'/><item>Two\nlines</item></property>",
        ),
        json(
            "sign",
            &member(
                "text",
                "list",
                r#"[{"type":"string", "value":"One"}, {"type":"string", "value":"Two\nlines"}]"#,
            ),
        ),
    ] {
        assert!(matches!(draft.action(), Action::Sign(text) if text == "One\n\nTwo\nlines"));
    }
    let of_a_class = json("sign", &member("text", "class", r#"{"en":"Hello"}"#));
    of_a_class.warned_once(&["object 2", "sign is left out"]);
    assert!(of_a_class.level().triggers.is_empty());
}

#[test]
fn a_class_value_is_a_table_over_that_of_the_actor() {
    let shot = class(
        "Shot",
        "property",
        &[member("damage", "int", "5"), member("offset_y", "int", "3")].join(","),
    );
    for draft in [
        xml(
            "bat",
            "<property name='shot' type='class' propertytype='Shot'><properties><property name='speed' type='float' value='2.5'/></properties></property>",
        ),
        json(
            "bat",
            r#"{"name":"shot", "type":"class", "propertytype":"Shot", "value":{"speed":2.5}}"#,
        ),
    ] {
        let draft = draft
            .with_types(&shot)
            .with_bat_keys("shot = { speed = 1, damage = 2 }");
        let (shot, _) = draft.actor().enemy().unwrap().shot.clone().unwrap();
        assert_eq!((shot.speed, shot.damage, shot.offset_y), (2.5, 2, 3));
        assert_eq!(draft.warnings(), NONE);
    }
}

#[test]
fn a_class_of_coordinates_is_a_list() {
    let vector = class(
        "Vector",
        "property",
        &[member("x", "int", "0"), member("y", "int", "0")].join(","),
    );
    let travel = r#"{"name":"travel", "type":"class", "propertytype":"Vector", "value":{"y":-24}}"#;
    let as_default = format!(
        "{vector},{}",
        class(
            "bat",
            "object",
            &travel.replace("propertytype", "propertyType")
        )
    );
    for draft in [
        json("bat", travel).with_types(&vector),
        json("bat", "").with_types(&as_default),
    ] {
        let role = draft.with_bat_keys("behaviour = 'platform'").actor().role;
        assert!(
            matches!(
                role,
                Role::Platform {
                    travel: [0, -24],
                    ..
                }
            ),
            "{role:?}"
        );
    }
}

#[test]
fn classes_that_contain_each_other_come_to_an_end() {
    let within = |name| {
        format!(r#"{{"name":"inner", "type":"class", "propertyType":"{name}", "value":{{}}}}"#)
    };
    let types = [
        class("a", "property", &within("b")),
        class("b", "property", &within("a")),
        class("bat", "object", &within("a")),
    ];
    xml("bat", "")
        .with_types(&types.join(","))
        .warned_once(&["`inner` is unknown"]);
}

#[test]
fn an_enum_that_is_saved_as_a_number_has_its_name() {
    let types = r#"{"type":"enum", "name":"Side", "storageType":"int", "values":["right", "left"]},
        {"type":"enum", "name":"Strength", "storageType":"int", "values":["none", "weak", "tough"]}"#;
    let properties = "<property name='facing' type='int' propertytype='Side' value='1'/>
        <property name='health' type='int' propertytype='Strength' value='2'/>";
    let draft = xml("bat", properties).with_types(types);
    assert!(draft.level().objects[0].flipped);
    assert_eq!(draft.actor().enemy().unwrap().health, 2);
}

#[test]
fn a_level_may_be_picked_as_a_file() {
    let draft = Draft::fault("class-default-ignored").edit(
        "one.tmx",
        "value=\"two\"",
        "type='file' value='./two.tmx'",
    );
    assert!(matches!(draft.action(), Action::Door { to, .. } if to.level == 1));
}

#[test]
fn a_door_may_be_picked_as_an_object() {
    let sample = || Draft::fault("door-object-reference");
    for draft in [
        sample(),
        sample().edit("one.tmx", "name=\"back\"", ""),
        sample().edit("one.tmx", "\"door\"", "'exit'"),
    ] {
        assert!(
            matches!(draft.action(), Action::Door { to, .. } | Action::Exit(Some(to)) if (to.level, to.at.x) == (0, 124))
        );
        assert_eq!(draft.warnings(), NONE);
    }
    let picking = |id: &str| sample().edit("one.tmx", "value=\"3\"", &format!("value='{id}'"));
    picking("9").refused(&["object 2", "`to` is object 9", "not a door"]);
    picking("0").warned_once(&["leads nowhere"]);
    let by_name = picking("9").edit("one.tmx", "back", "9");
    assert!(matches!(by_name.action(), Action::Door { to, .. } if to.at.x == 124));
}

#[test]
fn a_list_that_its_key_cannot_take_is_left_out_with_a_warning() {
    let draft = xml(
        "bat",
        "<property name='health' type='list'><item value='2'/></property>",
    )
    .with_bat_keys("health = 4");
    draft.warned_once(&["object 2", "`health` is ignored", "whole number"]);
    assert_eq!(draft.actor().enemy().unwrap().health, 4);
    json("bat", &member("loot", "class", r#"{"gold":2}"#)).warned_once(&["`loot` is unknown"]);
}

#[test]
fn a_trigger_has_the_defaults_of_its_class() {
    let sample = Draft::fault("class-default-ignored");
    assert!(matches!(sample.action(), Action::Door { locked: true, .. }));
    let unlocked = sample.clone().edit(
        "one.tmx",
        "<properties>",
        "<properties><property name='locked' value='false'/>",
    );
    for draft in [unlocked, sample.edit(PROJECT, "\"object\"", "\"tile\"")] {
        assert!(matches!(draft.action(), Action::Door { locked: false, .. }));
    }
}

#[test]
fn an_actors_defaults_lie_under_its_keys_and_its_properties() {
    let members = [
        member("health", "int", "5"),
        member("damage", "int", "6"),
        member("knockback", "int", "7"),
        member("speed", "string", "\"\""),
    ];
    let draft = xml(
        "bat",
        "<property name='knockback' value='9'/><property name='speed' value=''/>",
    )
    .with_types(&class("Bat", "object", &members.join(",")));
    let draft = draft.with_bat_keys("damage = 2");
    let enemy = draft.actor().enemy().unwrap().clone();
    assert_eq!((enemy.health, enemy.damage, enemy.knockback), (5, 2, 9));
    draft.warned_once(&[
        "game.tiled-project:1",
        "`damage` the default `6`",
        "game.toml says 2",
    ]);
    assert_eq!(
        draft
            .edit("game.toml", "damage = 2", "damage = 6.0")
            .warnings(),
        NONE
    );
}

#[test]
fn a_class_of_an_unknown_type_or_use_is_mentioned() {
    let sound = xml("bat", "").with_types(&class("bat", "object", &member("health", "int", "7")));
    for (from, to, words) in [
        (
            "class",
            "Class",
            ["`bat` is left out", "did you mean `class`"],
        ),
        (
            "object",
            "Object",
            ["`bat` is for `Object`", "did you mean `object`"],
        ),
    ] {
        sound.clone().edit(PROJECT, from, to).warned_once(&words);
    }
}

#[test]
fn a_default_that_cannot_be_used_is_only_a_warning() {
    for (member, word) in [
        (member("health", "int", "200"), "from 1 to 99"),
        (member("speed", "float", "0"), "starts every number at 0"),
        (member("sprite_sheet", "file", "\"a.png\""), "is unknown"),
        (
            member("behaviour", "string", "\"patrol\""),
            "cannot be `patrol`",
        ),
        (member("drop", "string", "\"gem\""), "`gem` is no pickup"),
        (member("facing", "string", "\"in\""), "cannot be `in`"),
    ] {
        let draft = xml("bat", "").with_types(&class("bat", "object", &member));
        draft.warned_once(&[PROJECT, word]);
        assert_eq!(draft.actor().motion.speed, 0.5);
    }
    xml("bat", "")
        .with(PROJECT, "{")
        .warned_once(&[PROJECT, "not read", "cut short"]);
}

#[test]
fn a_mirrored_object_faces_left_whatever_its_default() {
    let faces_left = |default: &str, gid: u32| {
        let draft = xml("bat", "").edit("one.tmx", "id='2'", &format!("gid='{gid}'"));
        draft
            .with_types(&class(
                "bat",
                "object",
                &member("facing", "string", default),
            ))
            .level()
            .objects[0]
            .flipped
    };
    assert_eq!(
        [
            faces_left("\"right\"", 1 | H),
            faces_left("\"right\"", 1),
            faces_left("\"left\"", 1)
        ],
        [true, false, true]
    );
}

#[test]
fn a_makers_class_of_tile_may_have_a_kind_by_default() {
    let draft = Draft::new(8, &layer("", &[2])).edit("tiles.tsx", "\"solid\"", "'dirt'");
    let draft = draft.with_types(&class("dirt", "tile", &member("solid", "bool", "true")));
    assert_eq!(draft.level().tile_at(0, 0).kind, TileKind::Solid);
    assert_eq!(draft.warnings(), NONE);
}

#[test]
fn the_project_file_may_lie_with_the_maps_and_a_second_one_is_named() {
    let health = |value| {
        format!(
            r#"{{"propertyTypes":[{}]}}"#,
            class("bat", "object", &member("health", "int", value))
        )
    };
    let draft = xml("bat", "")
        .edit("one.tmx", "tiles.tsx", "../tiles.tsx")
        .edit("game.toml", "one.tmx", "maps/one.tmx");
    let draft = draft
        .clone()
        .with("maps/one.tmx", draft.0["one.tmx"].clone())
        .with("maps/a.tiled-project", health("3"));
    assert_eq!(draft.actor().enemy().unwrap().health, 3);
    let draft = draft.with(PROJECT, health("4"));
    draft.warned_once(&["maps/a.tiled-project", "not read"]);
    assert_eq!(draft.actor().enemy().unwrap().health, 4);
}

#[test]
fn object_types_replace_the_projects_classes_as_they_do_in_tiled() {
    let own = class("bat", "object", &member("health", "int", "3"));
    for types in [
        "<objecttypes><objecttype name='bat'><property name='health' type='int' default='7'/></objecttype></objecttypes>".to_owned(),
        format!(r#"[{{"name":"bat", "properties":[{}]}}]"#, member("health", "int", "7")),
    ] {
        let draft = xml("bat", "").with_types(&own).edit(PROJECT, "{", r#"{"objectTypesFile":"types","#).with("types", types);
        assert_eq!(draft.actor().enemy().unwrap().health, 7);
        draft.warned_once(&["`health` does not count", "remove `objectTypesFile`"]);
    }
}

#[test]
fn the_starters_classes_change_nothing_and_are_not_overwritten() {
    let current = starter("../../content/starters/platformer");
    assert!(!String::from_utf8_lossy(&current.0[PROJECT]).contains("objectTypesFile"));
    for draft in [starter("../fixtures/project-1/starter"), current.clone()] {
        assert_eq!(draft.warnings(), NONE);
        assert!(rom(&draft) == rom(&draft.clone().with(PROJECT, "{}")));
    }
    assert_eq!(
        current
            .edit("game.toml", "speed = 0.375", "speed = 1\nhealth = 2")
            .warnings(),
        NONE
    );
}

#[test]
fn a_property_on_anything_but_an_object_is_named() {
    Draft::fault("map-properties").warned(&[
        "a.tmx:3",
        "`music` does nothing on the map",
        "[music.levels]",
        "`gravity`",
    ]);
    let depth = "<properties><property name='depth' value='2'/></properties>";
    for (body, owner) in [
        (format!("<group name='g'>{depth}</group>"), "layer `g`"),
        (
            format!("<objectgroup name='o'>{depth}</objectgroup>"),
            "layer `o`",
        ),
        (
            layer("name='collision'", &[1]).replace("<data", &format!("{depth}<data")),
            "layer `collision`",
        ),
        (
            format!(
                "<tileset firstgid='9' name='t' tilewidth='8' tileheight='8'>{depth}</tileset>"
            ),
            "tileset `t`",
        ),
    ] {
        Draft::new(8, &body).warned_once(&["`depth` does nothing", owner]);
    }
    let on_tiles = |draft: Draft, kind: &str| {
        draft.edit(
            "tiles.tsx",
            &format!("\"{kind}\"/>"),
            &format!("'{kind}'>{depth}</tile>"),
        )
    };
    on_tiles(
        on_tiles(Draft::new(8, &layer("", &[2, 4])), "solid"),
        "one-way",
    )
    .warned_once(&["`depth` does nothing on tile 1"]);
    let dark = class("dark", "map", &member("light", "int", "2"));
    Draft::new(8, "")
        .edit("one.tmx", "<map", "<map class='dark'")
        .with_types(&dark)
        .warned_once(&["`light` does nothing on the map"]);
    let settings = format!(r#"{{"properties":[{}]}}"#, member("gravity", "int", "2"));
    Draft::new(8, "")
        .with(PROJECT, settings)
        .warned_once(&["`gravity` of the Tiled project"]);
}
