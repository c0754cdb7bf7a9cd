//! Objects: classes, places, templates and properties.

use super::*;

fn draft(objects: &str) -> Draft {
    Draft::new(8, &format!("<objectgroup>{objects}</objectgroup>"))
}

fn feet(draft: &Draft) -> (i32, i32) {
    let object = &draft.level().objects[0];
    (object.x, object.y)
}

#[test]
fn a_class_comes_from_the_object_its_tile_or_its_name() {
    let draft = draft("<object class='DOOR' gid='2' name='sign'/><object gid='2' name='sign'/><object name='Sign'><properties><property name='text' value='Hi'/></properties></object><object type='exit'/>")
        .edit("tiles.tsx", "solid", "Bat")
        .edit("game.toml", "[actors.bat]", "[actors.exit]\nsprite = 'hero.png'\n[actors.bat]");
    let classes: Vec<_> = draft
        .level()
        .objects
        .iter()
        .map(|object| object.class)
        .collect();
    assert_eq!(
        classes,
        [
            ObjectClass::Door,
            ObjectClass::Actor(1),
            ObjectClass::Sign,
            ObjectClass::Actor(0)
        ]
    );
}

#[test]
fn an_object_stands_on_its_bottom_centre() {
    for (attributes, expected) in [
        ("x='40.5' y='40.49'", (41, 40)),
        ("x='40' y='40' width='15' height='8'", (48, 48)),
        ("x='40' y='40' gid='1'", (44, 40)),
        ("x='40' y='40' gid='1' width='32' height='32'", (56, 40)),
        (
            "x='40' y='40' width='16' height='8' rotation='90'",
            (36, 56),
        ),
    ] {
        assert_eq!(
            feet(&draft(&format!("<object type='bat' {attributes}/>"))),
            expected,
            "{attributes}"
        );
    }
    let tile = || draft("<object type='bat' x='40' y='40' gid='1'/>");
    for (alignment, expected) in [
        ("topleft", (44, 48)),
        ("center", (40, 44)),
        ("bottom", (40, 40)),
        ("right", (36, 44)),
    ] {
        assert_eq!(
            feet(&tile().edit(
                "tiles.tsx",
                "<tileset",
                &format!("<tileset objectalignment='{alignment}'")
            )),
            expected
        );
    }
    assert_eq!(
        feet(&tile().edit("tiles.tsx", "<image", "<tileoffset x='1' y='2'/><image")),
        (45, 42)
    );
    let grouped = "<group offsetx='10'><objectgroup offsetx='1' offsety='2'><object type='bat'/></objectgroup></group>";
    assert_eq!(feet(&Draft::new(8, grouped)), (11, 2));
}

#[test]
fn properties_of_tile_template_and_object_are_merged() {
    let properties = |pairs: &[(&str, &str)]| {
        let each = pairs
            .iter()
            .map(|(name, value)| format!("<property name='{name}'>{value}</property>"));
        format!("<properties>{}</properties>", each.collect::<String>())
    };
    let template = format!(
        r#"{{"type":"template", "tileset":{{"firstgid":11, "source":"../tiles.tsx"}},
        "object":{{"gid":{}, "name":"first", "properties":[{{"name":"B", "value":2}},
        {{"name":"c", "value":true}}, {{"name":"file", "value":"a.png"}}]}}}}"#,
        12 | H
    );
    let own = properties(&[("C", "1, 2"), ("text", "a\nb"), ("fiel", "")]);
    let draft = draft(&format!(
        "<object id='9' template='t/start.tj' y='8'>{own}</object>"
    ))
    .with("t/start.tj", template)
    .edit(
        "tiles.tsx",
        "\"solid\"/>",
        &format!("'hero'>{}</tile>", properties(&[("a", "1"), ("b", "1")])),
    )
    .edit("one.tmx", HERO, "");
    let files = draft.files();
    let cx = Context::new(&files);
    let map = formats::MapReader::new(&cx, &[]).read("one.tmx", &Place::default());
    let object = check::level::build(
        &cx,
        map.unwrap(),
        &check::level::Classes::new(&[]),
        (Default::default(), true),
    )
    .unwrap()
    .hero;
    assert_eq!(
        (object.name.as_str(), object.flipped, object.width),
        ("first", true, 8)
    );
    assert_eq!(object.height, 8);
    object.properties.read(&cx, |table| {
        assert_eq!(
            [table.integer("a", 0..=9), table.integer("b", 0..=9)],
            [Some(1), Some(2)]
        );
        assert_eq!(table.pair("c", 0..=9), Some([1, 2]));
        assert_eq!(table.string("text").unwrap(), "a\nb");
        assert_eq!(table.path("file").unwrap(), "t/a.png");
    });
    let diagnostics = cx.finish();
    assert!(!diagnostics.has_errors());
    assert_names(&diagnostics, &["object 9", "did you mean `file`"]);
}

#[test]
fn properties_override_an_actors_keys() {
    let bat = |size: &str| {
        format!(
            "<object id='5' type='bat'><properties><property name='Size' value='{size}'/></properties></object>"
        )
    };
    let project = draft(&(bat("[4, 8]") + "<object type='bat'/>" + &bat("[4, 8]"))).project();
    let classes: Vec<_> = project.levels[0]
        .objects
        .iter()
        .map(|object| object.class)
        .collect();
    assert_eq!(classes, [1, 0, 1].map(ObjectClass::Actor));
    assert_eq!(
        [0, 1].map(|kind| project.actors[kind].figure.sprite.width),
        [8, 4]
    );
    draft(&bat("big")).refused(&["one.tmx:2, object 5", "`size` cannot be `big`"]);
}

#[test]
fn misplaced_objects_are_refused() {
    draft("<object id='7' type='bat' x='161'/>").refused(&[
        "object 7",
        "(161, 0)",
        "outside the map",
    ]);
    draft("<object type='bat' y='-1'/>").refused(&["outside the map"]);
    draft("<object id='7' type='hero'/>").refused(&["object 7", "second `hero`"]);
    draft("<object/>").refused(&["no class"]);
    draft("<object type='solid'/>").refused(&["class of tiles"]);
    draft("<object type='bat' gid='6'/>").refused(&["tile 6"]);
    draft("<object type='bat' x='NaN'/>").refused(&["`x` cannot be `NaN`"]);
}

#[test]
fn a_position_in_json_must_be_a_number() {
    for (x, y, words) in [
        ("null", "8", "`x` cannot be `null`"),
        ("8", "[8]", "`y` cannot be `[8]`"),
    ] {
        let map = format!(
            r#"{{"width": 20, "height": 18, "tilewidth": 8, "tileheight": 8, "layers": [
            {{"type": "objectgroup", "objects": [{{"id": 1, "type": "bat", "x": {x}, "y": {y}}}]}}]}}"#
        );
        draft("").with("one.tmx", map).refused(&[words]);
    }
}

#[test]
fn the_hero_may_touch_a_wall_but_not_be_in_one() {
    let at = |x: i32, y: i32| {
        Draft::new(8, &layer("", &[0, 2, 4])).edit(
            "one.tmx",
            "x=\"80\" y=\"8\"",
            &format!("x='{x}' y='{y}'"),
        )
    };
    for (x, y) in [(4, 8), (20, 8), (12, 16), (12, 0), (156, 144)] {
        assert_eq!(at(x, y).level().hero.x, x);
    }
    for (x, y) in [(5, 8), (19, 8), (12, 15), (12, 1), (3, 40), (157, 40)] {
        at(x, y).refused(&["object 1", "inside a wall"]);
    }
}

#[test]
fn hidden_objects_and_notes_are_left_out_with_a_warning() {
    let hidden_layer = Draft::new(
        8,
        "<objectgroup name='old' visible='0'><object type='bat'/></objectgroup>",
    );
    for (draft, word) in [
        (hidden_layer, "`old` is hidden"),
        (draft("<object type='bat' visible='0'/>"), "hidden"),
        (draft("<object><text>note</text></object>"), "text object"),
    ] {
        assert!(draft.warned(&[word]).objects.is_empty());
    }
}

#[test]
fn a_trigger_that_hangs_over_the_edge_keeps_the_part_inside() {
    let area = |draft: Draft| {
        let Rect { x, y, w, h } = draft.level().triggers[0].area;
        [x, y, w, h]
    };
    assert_eq!(area(Draft::fault("exit-past-edge")), [156, 0, 4, 128]);
    let exit = |attributes: &str| draft(&format!("<object id='7' type='exit' {attributes}/>"));
    for (attributes, inside) in [
        ("x='-13' y='8' width='16' height='16'", [0, 8, 3, 16]),
        ("x='40' y='139' width='32' height='40'", [40, 139, 32, 5]),
        ("x='157' y='-8' width='16' height='200'", [157, -8, 3, 152]),
        ("x='163' y='40'", [155, 24, 5, 16]),
    ] {
        assert_eq!(area(exit(attributes)), inside, "{attributes}");
    }
    for attributes in [
        "x='160' y='8' width='16' height='16'",
        "x='8' y='144' width='8' height='8'",
        "x='8' y='-20' width='8' height='8'",
    ] {
        exit(attributes).refused(&["object 7", "outside the map"]);
    }
    draft("<object type='bat' x='156' y='8' width='16' height='8'/>").refused(&["outside the map"]);
}

#[test]
fn the_hero_comes_out_of_a_clipped_trigger_inside_the_map() {
    for (x, hero_x) in [(-14, 0), (158, 152)] {
        let level = draft(&format!(
            "<object type='checkpoint' x='{x}' y='16' width='16' height='16'/>"
        ))
        .level();
        assert!(
            matches!(level.triggers[0].action, Action::Checkpoint { at: Arrival { at, .. }, .. } if (at.x, at.y) == (hero_x, 24))
        );
    }
}

#[test]
fn what_does_nothing_on_an_object_is_named() {
    let with = |class: &str, key: &str, value: &str| {
        draft(&format!(
            "<object type='{class}' name='a' x='40' y='40'><properties><property name='{key}' value='{value}'/></properties></object>"
        ))
    };
    with("exit", "to", "west").warned_once(&["`to` does nothing", "ending"]);
    with("door", "locked", "true").warned_once(&["`locked` does nothing"]);
    draft("<object type='bat' opacity='0.5'/>").warned_once(&["opacity"]);
    assert_eq!(
        draft("<object type='exit' opacity='0.5' x='40' y='40'/>").warnings(),
        NONE
    );
}
