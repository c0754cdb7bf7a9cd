//! The benchmark levels. Cycle counts are exact, so they are snapshots too.

use std::path::Path;

use super::bench::{A, B, Bench, NONE, RIGHT, UP};
use super::world::{Map, World, art, folder, noise};
use crate::engine::Layout;
use crate::engine::abi::MOST_SLOTS;
use crate::inspect::Profile;
use crate::machine::{Buttons, CYCLES_PER_FRAME, Machine, Registers};
use crate::pack::{self, Build};
use crate::play::Script;
use crate::project::{self, Files};

const FRAMES: usize = 3600;
/// What the worst frame must leave for music.
const SPARE: u64 = 500;

/// Running, jumping, swinging and throwing.
fn busy_hero() -> Vec<Buttons> {
    let script = Script::parse(
        "crowd.input",
        include_str!("../../../tests/samples/crowd.input"),
    );
    script.unwrap().buttons().take(FRAMES).collect()
}

/// Checks that no frame lags or uses up what is to be spared, and that the cycles are as they were.
fn assert_profile(name: &str, bench: &Bench, input: &[Buttons]) {
    let (mut machine, mut profile) = (bench.machine.clone(), Profile::new(&bench.layout));
    input
        .iter()
        .for_each(|&buttons| profile.step(&mut machine, buttons));
    let text = profile.to_string();
    assert!(
        profile.lagged.is_empty() && profile.whole.worst + SPARE <= u64::from(CYCLES_PER_FRAME),
        "{text}"
    );
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

/// The sample's hero, weapons and two kinds.
fn armed(map: &Map, hero: &str, enemy: &str, hopper: &str) -> World {
    let keys = format!("size = [8, 16]\nspeed = 1\n{enemy}");
    (World::new(map, hero).file("hero.png", art("hero")))
        .with_sprite("hero.weapon", art("blade"), "")
        .with_sprite("hero.special", art("spark"), "")
        .with_sprite("actors.beetle", art("beetle"), &keys)
        .with_sprite(
            "actors.flea",
            art("beetle"),
            &format!("{keys}\nbehaviour = 'hopper'\n{hopper}"),
        )
}

/// The sample's map, with enemies on its five floors at the given x.
fn floors(enemies: usize, x: impl Fn(usize) -> usize) -> World {
    let wall = |x: usize, y: usize| x == 0 || x == 23 || y == 19 || y.is_multiple_of(3) && y <= 15;
    let map = Map::new(24, 20, |x, y| if wall(x, y) { '#' } else { ' ' }).put("hero", 96, 152);
    let put = |map: Map, n: usize| {
        map.put(
            ["beetle", "flea"][n % 2],
            x(n) as i32,
            24 + 24 * (n % 5) as i32,
        )
    };
    armed(&(0..enemies).fold(map, put), "", "", "")
}

#[test]
fn in_the_sample_all_forty_are_moved_and_tested_in_every_frame() {
    let mut bench = Bench::of(&folder("tests/samples/crowd"));
    assert_profile("cycles_crowd", &bench, &busy_hero());
    let labels = ["beetle", "flea"].map(|kind| {
        ["Right", "Left"].map(|side| bench.address(&format!("{}.show{side}", bench.kind(kind))))
    });
    let (mut rests, mut most_shots, mut swings) = ([0; 40], 0, 0);
    for buttons in busy_hero() {
        let mut tested = std::collections::HashSet::new();
        let note = |machine: &Machine| {
            let Registers { pc, h, l, .. } = machine.registers();
            tested.extend(labels.as_flattened().contains(&pc).then_some((h, l)));
        };
        bench.watch(buttons, Some(note));
        let scene = bench.scene();
        assert_eq!((tested.len(), scene.actors.len()), (40, 40));
        for ((now, was), rest) in scene.actors.iter().zip(&bench.shown.actors).zip(&mut rests) {
            // Only the frame of a turn at a wall is spent in one place.
            *rest = if now.at == was.at { *rest + 1 } else { 0 };
            assert!(*rest <= 1);
        }
        most_shots = most_shots.max(scene.shots.len());
        swings += usize::from(scene.weapon.is_some());
    }
    assert!(most_shots == 4 && swings > FRAMES / 4);
}

#[test]
fn forty_on_the_tile_grid_at_one_speed_do_not_lag() {
    assert_profile(
        "cycles_grid",
        &floors(40, |n| 28 + 16 * (n / 5)).play(),
        &busy_hero(),
    );
}

#[test]
fn thirty_two_stay_awake_without_lag_while_the_camera_streams_and_hits_land() {
    // Stairs down to the right. A rim on each keeps it thick with enemies that take many hits.
    let ground = |x: usize| 20 + x / 4 * 2;
    let map = Map::new(130, 90, |x, y| {
        if y + usize::from(x % 4 == 3) >= ground(x) {
            '#'
        } else {
            char::from(b'a' + (noise(0, x, y) % 26) as u8)
        }
    });
    let put = |map: Map, n: usize| {
        map.put(
            ["beetle", "flea"][n % 2],
            (n / 8 * 32 + 4 + n % 8 * 2) as i32,
            ground(n / 8 * 4) as i32 * 8,
        )
    };
    let map = (0..255).fold(map.put("hero", 108, 208), put);
    let mut bench = armed(
        &map,
        "health = 99\nknockback = 0\nbounce_height = 4\nmin_jump_height = 4",
        "health = 6",
        "jump_height = 6",
    )
    .play();
    let press = |frame: usize| RIGHT | [UP | B, NONE, UP | B, NONE, B, A][frame / 3 % 6];
    let input: Vec<Buttons> = (0..480).map(press).collect();
    assert_profile("cycles_streaming", &bench, &input);
    let (start, mut wounds) = (bench.scene().camera.unwrap(), 0);
    for buttons in input {
        let actors = bench.hold(1, buttons).scene().actors;
        assert!(actors.len() >= 32, "{} are awake", actors.len());
        wounds += actors
            .iter()
            .filter(|now| {
                bench
                    .shown
                    .actors
                    .iter()
                    .any(|was| was.id == now.id && was.health > now.health)
            })
            .count();
    }
    let end = bench.scene().camera.unwrap();
    assert!(
        wounds > 40 && end[0] - start[0] > 600 && end[1] - start[1] > 300,
        "{wounds} wounds up to {end:?}"
    );
}

/// Finds the most enemies that a level can have without lag, and checks its profile with those.
fn assert_most(name: &str, level: impl Fn(usize) -> World) -> usize {
    let counts: Vec<usize> = (0..=MOST_SLOTS).collect();
    let keeps_up = |enemies: usize| {
        let mut bench = level(enemies).play();
        busy_hero().into_iter().all(|buttons| {
            let before = bench.machine.busy_cycles();
            bench.machine.set_buttons(buttons);
            bench.machine.run_frame();
            bench.machine.busy_cycles() - before + SPARE <= u64::from(CYCLES_PER_FRAME)
        })
    };
    let most = counts.partition_point(|&enemies| keeps_up(enemies)) - 1;
    assert_profile(name, &level(most).play(), &busy_hero());
    most
}

#[test]
fn the_most_enemies_that_run_without_lag() {
    let level = |enemies| floors(enemies, |n| 28 + noise(0, n, 0) as usize % 132);
    assert!(assert_most("cycles_most", level) >= 64);
}

#[test]
fn the_most_walkers_on_slopes_that_run_without_lag() {
    let ridges = ["  <>  ", " <##> ", "<####>", "######"].map(|ridge| ridge.repeat(4));
    let hills = [2, 7, 12].into_iter().fold(Map::floor(24, 20), |map, row| {
        map.draw(0, row, &ridges.each_ref().map(String::as_str))
    });
    let put = |map: Map, n: usize| {
        // On the slope, at any distance from the nearest peak.
        let x = 12 + noise(0, n, 0) as i32 % 168;
        map.put(
            "beetle",
            x,
            17 + 40 * (n % 3) as i32 + (x % 48 - 24).abs().min(22),
        )
    };
    let level = |walkers| {
        let map = (0..walkers).fold(hills.clone().put("hero", 96, 152), put);
        armed(&map, "", "", "")
    };
    assert_most("cycles_slopes", level);
}

/// Counts the slot's code, its return and the tests, for enemies that are all in the band and so
/// take the long way.
#[test]
fn a_miss_costs_under_twenty_cycles_an_area() {
    const SLOT_AND_RETURN: u64 = 3 + 3 + 6 + 4;
    let mut bench = floors(2, |_| 50).play();
    let kind = bench.kind("beetle");
    let [show, drawing, areas, band] = [
        &format!("{kind}.showRight"),
        &format!("{kind}.drawRight"),
        "hHeroArea",
        "hBandSpan",
    ]
    .map(|label| bench.address(label));
    // All six are there, on other rows than the enemy, which takes every x.
    (0..6).for_each(|area| bench.write(areas + 4 * area, &[20 + 25 * area as u8, 100, 0, 1]));
    bench.write(band, &[255]);
    let start = bench.machine.cycles();
    for c in 0..=255 {
        assert!(bench.run(
            show,
            Registers {
                c,
                ..Registers::default()
            },
            |machine| machine.registers().pc == drawing
        ));
    }
    let each = (bench.machine.cycles() - start + 256 * SLOT_AND_RETURN) as f64 / (256.0 * 6.0);
    assert!(each <= 20.0);
    insta::assert_snapshot!(format!("{each:.1}"), @"14.4");
}

/// A sample of `tests/samples/crowds` with only its first enemies, unless it has fewer.
fn thinned(sample: &Path, enemies: usize) -> Option<Build> {
    let mut found = 0;
    let mut is_kept = |line: &&str| {
        let is_enemy = line.contains("<object ") && !line.contains("\"hero\"");
        found += usize::from(is_enemy);
        !is_enemy || found <= enemies
    };
    let file = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        let mut bytes = std::fs::read(entry.path()).unwrap();
        if name.ends_with(".tmx") {
            let text = String::from_utf8(bytes).unwrap();
            bytes = String::from_iter(text.lines().filter(&mut is_kept)).into();
        }
        (name, bytes.into())
    };
    let files = Files::memory(Vec::from_iter(sample.read_dir().unwrap().map(file)));
    let project = project::load(&files, "game.toml").unwrap();
    (found >= enemies).then(|| pack::build(&project).unwrap())
}

/// Enemies are added four at a time, until a frame of the sample's own input lags.
#[test]
fn the_most_enemies_of_each_mix_that_run_without_lag() {
    let most = |name: &str| {
        let sample =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/crowds/{name}"));
        let input = std::fs::read_to_string(sample.join("play.input")).unwrap();
        let script = Script::parse("play.input", &input).unwrap();
        let keeps_up = |build: Build| {
            let layout = Layout::find(&build.rom).unwrap();
            let mut machine = Machine::new(build.rom).unwrap();
            machine.discard_output();
            script
                .buttons()
                .take(script.frames() as usize)
                .all(|buttons| {
                    machine.set_buttons(buttons);
                    machine.run_frame();
                    !layout.lagged(|address| machine.peek(address))
                })
        };
        let counts = (12..).step_by(4);
        counts
            .take_while(|&count| thinned(&sample, count).is_some_and(keeps_up))
            .last()
            .unwrap()
    };
    let mixes = [
        "flat-mixed",
        "hills-mixed",
        "flat-chasers",
        "hills-chasers",
        "assembly",
        "top-down",
    ];
    assert_eq!(mixes.map(most), [80, 60, 48, 48, 28, 72]);
}
