//! One ROM plays the same game on both consoles, and a Color has twice the time.

use crate::engine::tests::bench::{Bench, NONE};
use crate::engine::tests::world::{Map, World, folder, mashing};
use crate::inspect::Profile;
use crate::machine::{Buttons, Faults, Machine, Model};
use crate::pack::{self, Build};
use crate::play::Script;
use crate::project::Consoles;

/// Plays from power-on, and gives the names of the levels in the order in which they were loaded.
fn assert_in_step(build: &Build, input: impl Iterator<Item = Buttons>) -> Vec<String> {
    let layout = crate::engine::Layout::find(&build.rom).unwrap();
    let mut machines =
        [Model::Dmg, Model::Cgb].map(|model| Machine::of_model(model, &build.rom).unwrap());
    let (mut loads, mut last) = (Vec::new(), None);
    for (frame, buttons) in input.enumerate() {
        let [one, other] = machines.each_mut().map(|machine| {
            machine.set_buttons(buttons);
            machine.run_frame();
            let scene = layout.scene(|at| machine.peek(at));
            let text = (layout.at.text_state != 0).then(|| machine.peek(layout.at.text_state));
            (
                scene.level.clone(),
                scene.level.is_some().then(|| format!("{scene:?} {text:?}")),
            )
        });
        assert_eq!(one, other, "frame {frame}");
        loads.extend(one.0.clone().filter(|_| last.is_none()));
        last = one.0;
    }
    assert_eq!(machines.map(|it| it.faults()), [Faults::default(); 2]);
    loads
}

#[test]
fn the_starters_take_the_same_path_in_the_same_frames_whatever_is_pressed() {
    for name in ["platformer", "world", "top-down"] {
        let build = pack::build(folder(&format!("content/starters/{name}"))).unwrap();
        for seed in 0..3 {
            let now_and_then_start =
                mashing(seed, !Buttons::START)
                    .enumerate()
                    .map(|(frame, held)| {
                        if frame % 700 == 90 || frame % 700 == 130 {
                            Buttons::START
                        } else {
                            held
                        }
                    });
            assert!(!assert_in_step(&build, now_and_then_start.take(4000)).is_empty());
        }
    }
}

#[test]
fn so_does_the_built_in_game_from_its_title_to_its_ending() {
    let script = Script::parse(
        "playthrough",
        include_str!("../../../../content/built-in/tests/playthrough.input"),
    )
    .unwrap();
    let build = pack::build(folder("content/built-in")).unwrap();
    let loads = assert_in_step(&build, script.buttons().take(script.frames() as usize));
    assert_eq!(loads.last().unwrap(), "summit");
}

#[test]
fn so_do_rooms_dialogue_pictures_and_saves() {
    let lua = "list = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24}
function talk() say('A rather long line that fills both lines of its box: ' .. list[3], 'owl') ask('Well?', 'Yes', 'No') save() picture('view', 'Look') end";
    let one = Map::floor(20, 18).put("hero", 120, 136).put_with(
        "zone",
        100,
        136,
        &[("on_touch", "talk()")],
    );
    let two = (0..30).fold(Map::floor(20, 18), |map, n| map.put("coin", 10 + 4 * n, 40));
    let world = World::new(&one, "speed = 3")
        .rooms(&[("two", &two, [160, 0])])
        .with("actors.coin", [8, 8], "behaviour = 'pickup'");
    let world = world
        .script(lua)
        .screen("title", 2)
        .top_key("pictures.view = 'title.png'\nportraits.owl = 'hero.png'")
        .in_colour("both");
    for keys in ["", "dialogue.letter_time = 0"] {
        let build = world.clone().top_key(keys).build().unwrap();
        let loads = assert_in_step(&build, mashing(5, Buttons::all()).take(12_000));
        assert!(
            loads.iter().filter(|it| *it == "two").count() > 3,
            "{loads:?}"
        );
    }
}

#[test]
fn a_game_only_for_the_color_says_so_on_a_game_boy() {
    let mut build = World::new(&Map::floor(20, 18).put("hero", 20, 136), "")
        .in_colour("only")
        .build()
        .unwrap();
    assert!(Machine::of_model(Model::Dmg, &build.rom).is_err());
    // A real Game Boy starts any cartridge.
    build.rom[0x143] = 0x80;
    let mut bench = Bench::power_on_in(Model::Dmg, build);
    let frame = bench.hold(90, NONE).machine.frame();
    assert!(
        frame[..64 * 160].iter().all(|&shade| shade == 3) && frame[64 * 160..72 * 160].contains(&0)
    );
    assert_eq!(bench.hold(90, Buttons::START).level(), None);
}

/// Gives the most enemies that were awake and the lagged frames, for a crowd sample whose enemies
/// have been copied until there are `count`.
fn crowd_on_a_color(name: &str, count: usize) -> (u64, usize, u64) {
    let path = format!("tests/samples/crowds/{name}");
    let mut project = folder(&path);
    project.consoles = Consoles::Both;
    let objects = &mut project.levels[0].objects;
    *objects = objects.iter().cycle().take(count).cloned().collect();
    let mut bench = Bench::start(pack::build(&project).unwrap());
    let script =
        Script::read(format!("{}/{path}/play.input", env!("CARGO_MANIFEST_DIR")).as_ref()).unwrap();
    let mut profile = Profile::new(&bench.layout);
    script
        .buttons()
        .take(script.frames() as usize)
        .for_each(|held| profile.step(&mut bench.machine, held));
    (
        profile.awake.worst,
        profile.lagged.len(),
        profile.whole.worst,
    )
}

#[test]
fn on_a_color_the_crowd_samples_run_with_100_enemies() {
    let samples = [
        ("flat-mixed", 100),
        ("flat-chasers", 100),
        ("hills-mixed", 100),
        ("hills-chasers", 100),
        ("top-down", 100),
        ("assembly", 60),
    ];
    let results = samples.map(|(name, count)| (name, count, crowd_on_a_color(name, count)));
    assert!(
        results
            .iter()
            .all(|&(_, count, (awake, lagged, _))| awake >= count as u64 && lagged == 0),
        "{results:?}"
    );
}
