//! The built-in game, played from its title to its ending by the route that the playtester wrote.

use super::bench::Bench;
use super::frame_snapshot::assert_still;
use crate::inspect::Scene;
use crate::machine::{Buttons, Faults, Machine, Model};
use crate::pack::Build;
use crate::play::{Script, Source, Still};

const PLAYTHROUGH: &str = include_str!("../../../content/built-in/tests/playthrough.input");

const LEVELS: [&str; 6] = ["meadow", "woods", "cave", "climb", "horde", "summit"];

/// Snapshots in the order of play: a level, a name, and the cell that the hero comes near.
const SIGHTS: [(&str, &str, [i32; 2]); 8] = [
    ("meadow", "bridge", [108, 17]),
    ("woods", "marmot", [99, 19]),
    ("cave", "raft", [94, 24]),
    ("cave", "cellar", [114, 40]),
    ("climb", "ledges", [16, 93]),
    ("horde", "loft", [80, 12]),
    ("summit", "yeti", [93, 17]),
    ("summit", "top", [128, 12]),
];

/// The frames that [`Bench::power_on`] has played.
const POWER_ON: usize = 2;
/// A frame in which the title has faded in.
const TITLE: usize = 80;

fn build() -> Build {
    Source::BuiltIn.build().unwrap().build
}

fn input() -> Vec<Buttons> {
    let script = Script::parse("playthrough.input", PLAYTHROUGH).unwrap();
    script.buttons().take(script.frames() as usize).collect()
}

fn is_near(scene: &Scene, level: &str, [column, row]: [i32; 2]) -> bool {
    scene.level.as_deref() == Some(level)
        && scene.hero.is_some_and(|hero| {
            (hero.at.x - column * 8).abs() < 8 && (hero.at.y - row * 8).abs() < 24
        })
}

#[test]
fn it_builds_without_a_warning() {
    let warnings = build().warnings;
    assert!(warnings.is_empty(), "{warnings:#?}");
}

#[test]
fn it_plays_from_the_title_to_the_ending_on_a_game_boy_without_lag_or_a_hardware_fault() {
    play_through(Model::Dmg, "built_in");
}

#[test]
fn and_so_it_does_on_a_color() {
    play_through(Model::Cgb, "built_in_colour");
}

/// The names of the snapshots start with `prefix`.
fn play_through(model: Model, prefix: &str) {
    let mut bench = Bench::power_on_in(model, build());
    let mut sights = SIGHTS.iter().peekable();
    let mut levels = Vec::new();
    let mut largest_horde = 0;
    for (frame, buttons) in input().into_iter().enumerate().skip(POWER_ON) {
        bench.step(buttons);
        let (scene, picture) = (&bench.shown, || Still::of(&bench.machine));
        if frame == TITLE {
            assert_still(&format!("{prefix}_title"), &picture());
        }
        if let Some((level, name, _)) = sights.next_if(|sight| is_near(scene, sight.0, sight.2)) {
            assert_still(&format!("{prefix}_{level}_{name}"), &picture());
        }
        levels.extend(scene.level.clone());
        let vermin = (scene.actors.iter()).filter(|actor| ["mite", "flea"].contains(&&*actor.kind));
        largest_horde = largest_horde.max(vermin.count());
    }
    levels.dedup();
    assert_eq!(levels, LEVELS);
    assert_eq!(sights.next(), None, "the hero never came here");
    assert!(largest_horde >= 60, "only {largest_horde} were awake");
    assert_eq!(bench.scene().level, None);
    assert_still(&format!("{prefix}_ending"), &Still::of(&bench.machine));
}

#[test]
fn its_first_sign_can_be_read() {
    let script = Script::parse("sign.input", "90\n4 start\n42\n24 right\n12\n2 up\n87").unwrap();
    let mut bench = Bench::power_on(build());
    let frames = script.buttons().take(script.frames() as usize);
    frames.skip(POWER_ON).for_each(|held| bench.step(held));
    assert_still("built_in_sign", &Still::of(&bench.machine));
}

#[test]
fn it_looks_and_sounds_the_same_whatever_ram_holds_at_power_on() {
    for model in [Model::Dmg, Model::Cgb] {
        assert_ignores_ram(Machine::of_model(model, &build().rom).unwrap());
    }
}

fn assert_ignores_ram(mut clean: Machine) {
    let mut scrambled = [2, 3].map(|seed| {
        let mut machine = clean.clone();
        machine.scramble_ram(seed);
        machine
    });
    for (frame, buttons) in (1..).zip(input()) {
        clean.set_buttons(buttons);
        clean.run_frame();
        for machine in &mut scrambled {
            machine.set_buttons(buttons);
            machine.run_frame();
            assert!(
                Still::of(machine) == Still::of(&clean),
                "picture {frame} differs"
            );
            assert!(
                machine.samples() == clean.samples(),
                "sound {frame} differs"
            );
        }
    }
    for machine in scrambled.iter().chain([&clean]) {
        assert_eq!(machine.faults(), Faults::default());
    }
}
