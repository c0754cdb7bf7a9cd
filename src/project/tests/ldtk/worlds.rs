//! Which levels are joined rooms, and in what order levels are played.

use super::*;

/// Lists each level's name, and those of the rooms that its edges lead to, if it is a room.
fn layout(project: &Json) -> Vec<String> {
    let levels = draft(8, project).project().levels;
    let describe = |level: &Level| {
        let ways = level.passages().iter().map(|it| &*levels[it.level].name);
        match level.room {
            Some(_) => format!("{} > {}", level.name, Vec::from_iter(ways).join(" ")),
            None => level.name.clone(),
        }
    };
    levels.iter().map(describe).collect()
}

#[test]
fn levels_that_touch_are_joined_and_the_heros_comes_first() {
    let levels = [
        level("west", [-160, 0], &[]),
        level("home", [0, 0], &[hero()]),
        level("corner", [160, 144], &[hero()]),
    ];
    for kind in ["Free", "GridVania"] {
        assert_eq!(
            layout(&project(8, kind, &levels)),
            ["home > west", "west > home", "corner"]
        );
    }
}

#[test]
fn a_linear_layout_is_a_sequence() {
    let mut levels = [
        level("b", [-1, -1], &[hero()]),
        level("a", [-1, -1], &[hero()]),
    ];
    assert_eq!(layout(&project(8, "LinearVertical", &levels)), ["b", "a"]);
    levels[1]["layerInstances"] = json!([]);
    draft(8, &project(8, "LinearHorizontal", &levels)).refused(&[
        "level `a`",
        "no `hero`",
        "entity",
    ]);
}

#[test]
fn other_worlds_and_depths_are_never_joined() {
    let pair = [level("a", [0, 0], &[hero()]), level("b", [160, 0], &[])];
    let cellar = with(level("cellar", [0, 0], &[]), json!({"worldDepth": -1}));
    let worlds = json!([
        {"identifier": "Day", "worldLayout": "Free", "levels": [pair[0], pair[1], cellar]},
        {"identifier": "Night", "worldLayout": "GridVania", "levels": [pair[0], level("c", [0, 144], &[])]},
    ]);
    let project = with(
        project(8, "Free", &[]),
        json!({"worlds": worlds, "worldLayout": null}),
    );
    let expected = [
        "Day_a > b",
        "b > Day_a",
        "cellar > ",
        "Night_a > c",
        "c > Night_a",
    ];
    assert_eq!(layout(&project), expected);
}

#[test]
fn levels_that_overlap_are_refused() {
    let levels = [
        level("a", [0, 0], &[hero()]),
        level("b", [152, 0], &[hero()]),
    ];
    draft(8, &project(8, "Free", &levels)).refused(&["`a` and `b` overlap", "in LDtk"]);
}

#[test]
fn levels_lists_both_editors_files_and_music_names_a_level() {
    let levels = [
        level("west", [-160, 0], &[]),
        level("home", [0, 0], &[hero()]),
    ];
    let draft = draft(8, &project(8, "Free", &levels))
        .edit("game.toml", "levels = [", "levels = ['one.tmx', ")
        .edit(
            "game.toml",
            "[hero]",
            "[music.levels]\nwest = 'a.mml'\n[hero]",
        )
        .with("a.mml", "pulse1: c d e");
    let project = draft.project();
    assert_eq!(
        Vec::from_iter(project.levels.iter().map(|it| &*it.name)),
        ["one", "home", "west"]
    );
    assert_eq!(project.sound.levels, [0, 0, 1]);
    draft
        .edit(FILE, "\"west\"", "\"One\"")
        .refused(&["both make a level named `One`"]);
}
