//! The starter of joined rooms, whose two abilities open the way, and the one that is seen from above.

use std::borrow::Cow;

use super::*;
use crate::pack;
use crate::play::Starter;
use crate::project::{self, Files};

/// `toehold explore` wrote this.
const ROUTE: &str = include_str!("../../../../tests/samples/world-starter.input");

/// The starter, less the objects of a class.
fn without(class: &str) -> Image {
    let (mark, mut removed) = (format!(r#"type="{class}""#), 0);
    let file = |(name, mut bytes): (&str, Vec<u8>)| {
        if name.ends_with(".tmx") {
            let text = String::from_utf8(bytes).unwrap();
            removed += text.matches(&mark).count();
            bytes = String::from_iter(text.lines().filter(|it| !it.contains(&mark))).into();
        }
        (name.to_owned(), Cow::Owned(bytes))
    };
    let files = Files::memory(Starter::World.files().map(file));
    let project = project::load(&files, "game.toml").unwrap();
    assert_eq!(removed, usize::from(!class.is_empty()));
    assert!(!class.is_empty() || project.warnings.is_empty());
    image_of(pack::build(&project).unwrap())
}

#[test]
fn its_route_goes_through_every_room_to_the_ending_with_no_lag() {
    let script = Script::parse("route.input", ROUTE).unwrap();
    let (mut game, mut tracer) = (Game::new(without("")).unwrap(), Tracer::default());
    let buttons = script.buttons().take(script.frames() as usize);
    let lines = Vec::from_iter(buttons.map(|buttons| tracer.step(&mut game, buttons)));
    let levels = std::collections::HashSet::<_>::from_iter(
        lines.iter().filter_map(|it| it.scene.level.as_ref()),
    );
    assert_eq!(levels.len(), game.layout().unwrap().levels().len());
    assert!(lines.iter().all(|line| !line.lag));
    let last = lines.last().unwrap();
    assert!(last.scene.level.is_none() && last.vars["lamp_lit"] == true);
}

#[test]
fn the_route_of_the_top_down_one_beats_every_spawner_with_no_lag() {
    let file = |(name, bytes): (&str, Vec<u8>)| (name.to_owned(), Cow::Owned(bytes));
    let project = project::load(
        &Files::memory(Starter::TopDown.files().map(file)),
        "game.toml",
    );
    let mut game = Game::new(image_of(pack::build(project.unwrap()).unwrap())).unwrap();
    let route = include_str!("../../../../tests/samples/top-down-starter.input");
    let (script, mut tracer) = (
        Script::parse("route.input", route).unwrap(),
        Tracer::default(),
    );
    let buttons = script.buttons().take(script.frames() as usize);
    let lines = Vec::from_iter(buttons.map(|buttons| tracer.step(&mut game, buttons)));
    assert!(lines.iter().all(|line| !line.lag));
    let last = lines.last().unwrap();
    assert!(last.scene.level.is_none() && last.vars["burrows"] == 0);
}

#[test]
#[ignore = "takes minutes"]
fn by_hand_it_is_finished_with_both_abilities_and_not_with_one() {
    const FRAMES: u64 = 12_000_000;
    for class in ["", "boots", "cloak"] {
        let found = search_with(without(class), 2, explore::MEMORY, FRAMES);
        println!("{found}");
        assert_eq!(
            found.route().is_some(),
            class.is_empty(),
            "without `{class}`"
        );
    }
}
