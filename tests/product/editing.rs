//! Live editing: a project's files are saved while the core plays it.

use std::fs;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{assert_names, copy_sample, play_until, saving_game, saving_in, start};

const MAP: &str = "game/levels/one.tmx";
const STROLL: &str = "40\n100 right\n40\n";

fn playing(scratch: &Scratch, host: Host, script: &str) -> Core {
    let mut core = start(host);
    assert!(core.load_file(&scratch.path("game/game.toml")));
    core.play(&buttons(script));
    core
}

fn sample() -> Scratch {
    let scratch = Scratch::new();
    copy_sample(&scratch, |_| {});
    scratch
}

fn has_logged(core: &Core, word: &str) -> bool {
    let log = std::mem::take(&mut core.host().log);
    log.iter().any(|(_, line)| line.contains(word))
}

/// Plays up to the 60th frame of the next build.
fn rebuilt(core: &Core) -> Picture {
    play_until(core, |core| has_logged(core, "rebuilt"));
    core.play(&buttons("59"))
}

/// The sample's map with other flowers and stars, which the hero never touches.
fn redrawn(scratch: &Scratch) -> String {
    scratch.read_text(MAP).replace(",8,", ",7,")
}

/// How far `script` takes the hero to the right.
fn distance(scratch: &Scratch, script: &str) -> i64 {
    scratch.write("walk.input", script);
    scratch.expect(
        0,
        &["run", "game", "--input", "walk.input", "--trace", "trace"],
    );
    let x = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["hero"]["x"].as_i64();
    let trace = scratch.read_text("trace");
    let places: Vec<_> = trace.lines().filter_map(x).collect();
    places[places.len() - 1] - places[0]
}

/// The 60th frame of the sample with this map, and the hero placed `right` of the start.
fn expected(map: &str, right: i64) -> Picture {
    let scratch = sample();
    scratch.write(
        MAP,
        map.replace(r#"x="24""#, &format!(r#"x="{}""#, 24 + right)),
    );
    scratch.frame(Some(&scratch.path("game")), "60")
}

#[test]
fn a_good_save_puts_the_hero_back_and_reset_starts_the_new_build() {
    let scratch = sample();
    let right = distance(&scratch, STROLL);
    assert!(right > 100);
    let mut core = playing(&scratch, Host::default(), STROLL);
    let places = |core: &mut Core| {
        [RETRO_MEMORY_SAVE_RAM, RETRO_MEMORY_SYSTEM_RAM].map(|id| core.memory(id).unwrap().as_ptr())
    };
    let before = places(&mut core);
    let map = redrawn(&scratch);
    scratch.write(MAP, &map);
    rebuilt(&core).assert_same(&expected(&map, right));
    assert_eq!(places(&mut core), before);
    core.call("retro_reset");
    core.play(&buttons("60")).assert_same(&expected(&map, 0));
}

/// The sample's map with a change to the cells of each of its last `rows`, from the sixth on.
fn with_rows(scratch: &Scratch, rows: usize, tile: &str) -> String {
    let mut lines: Vec<_> = scratch.read_text(MAP).lines().map(String::from).collect();
    let end = lines.iter().position(|line| line == "</data>").unwrap();
    for line in &mut lines[end - rows..end] {
        line.replace_range(12..80, &format!("{tile},").repeat(34));
    }
    lines.join("\n")
}

#[test]
fn a_hero_whose_place_is_now_a_wall_starts_the_level_again() {
    let scratch = sample();
    let core = playing(&scratch, Host::default(), STROLL);
    let map = with_rows(&scratch, 3, "3");
    scratch.write(MAP, &map);
    rebuilt(&core).assert_same(&expected(&map, 0));
}

#[test]
fn a_hero_put_back_over_a_pit_falls_only_once() {
    let scratch = sample();
    let core = playing(&scratch, Host::default(), STROLL);
    let map = with_rows(&scratch, 2, "2");
    scratch.write(MAP, &map);
    let start = expected(&map, 0);
    assert!(rebuilt(&core) != start);
    core.play(&buttons("200"));
    play_until(&core, |core| core.host().picture == start);
}

#[test]
fn the_title_is_skipped_and_the_level_is_found_by_its_name() {
    let scratch = Scratch::new();
    saving_game(&scratch, "cave");
    let core = playing(&scratch, saving_in(&scratch), crate::saves::PROGRESS);
    let manifest = scratch.read_text("game/game.toml");
    let swapped = manifest
        .replace("one.", "1.")
        .replace("two.", "one.")
        .replace("1.", "two.");
    scratch.write("game/game.toml", swapped);
    let picture = rebuilt(&core);
    scratch.expect(
        0,
        &[
            "run", "game", "--level", "two", "--frames", "60", "--png", "two.png",
        ],
    );
    picture.assert_same(&Picture::read(&scratch.path("two.png")));
}

#[test]
fn a_new_id_gets_a_save_of_its_own() {
    let scratch = Scratch::new();
    saving_game(&scratch, "cave");
    let mut core = playing(&scratch, saving_in(&scratch), crate::saves::PROGRESS);
    let save = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap().to_vec();
    scratch.write(
        "game/game.toml",
        scratch.read_text("game/game.toml").replace("cave", "hill"),
    );
    rebuilt(&core);
    assert!(*core.memory(RETRO_MEMORY_SAVE_RAM).unwrap() != save);
    drop(core);
    assert_eq!(scratch.list("saves/toehold"), ["cave.srm"]);
    assert!(scratch.read("saves/toehold/cave.srm") == save);
}

#[test]
fn a_broken_half_written_or_missing_file_shows_its_error_over_the_last_good_build() {
    let scratch = sample();
    let core = playing(&scratch, Host::default(), STROLL);
    let untouched = sample();
    let twin = playing(&untouched, Host::default(), STROLL);
    let (manifest, map) = (scratch.read_text("game/game.toml"), scratch.read_text(MAP));
    let hero = scratch.read("game/art/hero.png");
    let misspelt = manifest.replace("sprite", "spirte");
    let cases: [(&str, Option<&[u8]>, &str); 5] = [
        ("game/game.toml", Some(misspelt.as_bytes()), "spirte"),
        (MAP, Some(&map.as_bytes()[..map.len() / 2]), "one.tmx"),
        (
            "game/art/hero.png",
            Some(&hero[..hero.len() / 2]),
            "hero.png",
        ),
        (MAP, Some(b""), "one.tmx"),
        ("game/game.toml", None, "game.toml"),
    ];
    let step_both = |core: &Core| {
        twin.step(0);
        core.host().picture == twin.host().picture
    };
    for (file, bytes, cause) in cases {
        let good = scratch.read(file);
        match bytes {
            Some(bytes) => _ = scratch.write(file, bytes),
            None => fs::remove_file(scratch.path(file)).unwrap(),
        }
        play_until(&core, |core| !step_both(core));
        assert!(has_logged(&core, cause), "{cause}");
        let [ours, theirs] = [&core, &twin].map(|core| core.play(&buttons("9 left\n20")));
        assert!(ours.0[..160] != theirs.0[..160] && ours.0[160 * 100..] == theirs.0[160 * 100..]);
        scratch.write(file, good);
        play_until(&core, step_both);
        assert!(!has_logged(&core, "rebuilt"), "nothing has changed");
    }
}

#[test]
fn a_file_that_is_named_before_it_exists_is_picked_up() {
    let scratch = sample();
    let core = playing(&scratch, Host::default(), "60");
    let manifest = scratch.read_text("game/game.toml");
    scratch.write("game/game.toml", manifest.replace("one.tmx", "new.tmx"));
    play_until(&core, |core| has_logged(core, "new.tmx"));
    let map = redrawn(&scratch);
    scratch.write("game/levels/new.tmx", &map);
    rebuilt(&core).assert_same(&expected(&map, 0));
}

#[test]
fn run_ahead_does_not_take_an_edit_back() {
    let scratch = sample();
    let core = playing(&scratch, Host::default(), "60");
    core.host().runs_ahead = true;
    let state = core.save_state();
    let map = redrawn(&scratch);
    scratch.write(MAP, &map);
    play_until(&core, |core| {
        assert!(core.load_state(&state));
        has_logged(core, "rebuilt")
    });
    core.play(&buttons("60")).assert_same(&expected(&map, 0));
}

#[test]
fn rewind_goes_back_past_every_edit() {
    let scratch = sample();
    let core = playing(&scratch, saving_in(&scratch), "");
    let manifest = scratch.read_text("game/game.toml");
    let mut history = Vec::new();
    let mut remember = |core: &Core| history.push(core.save_state());
    for edit in 1..=11 {
        scratch.write(
            "game/game.toml",
            manifest.replace("[hero]", &format!("[hero]\njump_height = {}", 8 + edit)),
        );
        play_until(&core, |core| {
            remember(core);
            has_logged(core, "rebuilt")
        });
    }
    assert_eq!(scratch.list("saves/toehold/sample").len(), 12);
    for state in history.iter().rev() {
        assert!(core.load_state(state));
        assert!(core.save_state() == *state);
        core.step(0);
    }
    let messages = core.host().messages.clone();
    assert!(!messages.is_empty());
    assert!(
        messages
            .iter()
            .all(|(_, text)| text.contains("Reset starts"))
    );
}

#[test]
fn each_refused_sample_gives_a_message_and_a_screen() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/refused");
    let mut core = start(Host::default());
    let mut screens = std::collections::HashSet::new();
    for sample in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        assert!(!core.load_file(&sample.join("game.toml")));
        let words = fs::read_to_string(sample.join("must-name.txt")).unwrap();
        let (_, message) = core.host().messages.pop().unwrap();
        assert_names(&message, &words.lines().collect::<Vec<_>>());
        screens.insert(core.play(&buttons("1")));
    }
    assert_eq!(screens.len(), 8);
}
