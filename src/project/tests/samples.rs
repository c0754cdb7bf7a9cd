//! The projects in tests/samples.

use std::fs;

use super::*;

fn open(folder: &Path) -> Result<Project, Diagnostics> {
    load(&Files::folder(folder), "game.toml")
}

pub(super) fn folders(group: &str) -> Vec<PathBuf> {
    let mut folders: Vec<_> = fs::read_dir(samples().join(group))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!folders.is_empty());
    folders.sort();
    folders
}

#[test]
fn clean_reads_as_it_was_drawn() {
    let project = open(&samples().join("clean")).unwrap();
    assert_eq!(
        (project.title.as_str(), project.id.as_str()),
        ("Sample", "sample")
    );
    let level = &project.levels[0];
    assert_eq!(
        (level.name.as_str(), level.width, level.height),
        ("one", 48, 24)
    );
    assert_eq!((level.hero.x, level.hero.y), (24, 176));
    let beetles: Vec<_> = level
        .objects
        .iter()
        .map(|object| (object.class, object.x, object.y))
        .collect();
    assert_eq!(
        beetles,
        [
            (ObjectClass::Actor(0), 44, 176),
            (ObjectClass::Actor(0), 356, 176)
        ]
    );
    assert_eq!(level.tile_at(3, 21).kind, TileKind::Open);
    assert_eq!(level.tile_at(3, 22).kind, TileKind::Solid);
}

#[test]
fn the_playable_samples_read_without_a_warning() {
    for (name, objects) in [("hero-only", 0), ("clean", 2), ("crowd", 40)] {
        let project = open(&samples().join(name)).unwrap();
        assert_eq!(project.warnings, [], "{name}");
        assert_eq!(project.levels[0].objects.len(), objects, "{name}");
    }
}

#[test]
fn every_way_of_saving_gives_the_same_model() {
    let clean = essence(&open(&samples().join("clean")).unwrap());
    for folder in folders("same") {
        let project = open(&folder).unwrap_or_else(|errors| panic!("{folder:?}: {errors}"));
        assert!(essence(&project) == clean, "{folder:?} differs");
        assert_eq!(project.warnings, [], "{folder:?}");
    }
}

#[test]
fn broken_samples_are_refused_by_name() {
    for folder in folders("refused") {
        let errors = open(&folder).map(drop).expect_err(&format!("{folder:?}"));
        for word in fs::read_to_string(folder.join("must-name.txt"))
            .unwrap()
            .split_whitespace()
        {
            assert!(
                errors.summary().contains(word),
                "{folder:?} does not name {word}: {errors}"
            );
        }
    }
}

#[test]
fn a_folder_remembers_the_files_that_were_asked_for() {
    let folder = samples().join("clean");
    let files = Files::folder(&folder);
    load(&files, "game.toml").unwrap();
    files.read("art/absent.png", &Place::default()).unwrap_err();
    let asked = [
        "art/absent.png",
        "art/beetle.png",
        "art/hero.png",
        "art/tiles.png",
        "game.toml",
        "levels/one.tmx",
        "levels/tiles.tsx",
    ];
    assert_eq!(files.disk_paths(), asked.map(|path| folder.join(path)));
}
