//! A game with scripts in the command and the core: faults, states and live editing.

use std::path::{Path, PathBuf};

use libretro_rs::sys::RETRO_MEMORY_SAVE_RAM;

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::scratch::Scratch;
use crate::support::{assert_names, play_until, start};

const LUA: &str = "game/game.lua";
/// It walks to the chest and opens it. The text starts to be typed 10 frames later.
const OPEN_CHEST: &str = "60\n2 start\n60\n16 right\n10\n2 up\n";

pub fn recipes() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/recipes")
}

/// A way through the recipes' game that uses all six.
pub const WAY_THROUGH: &str = include_str!("../../examples/recipes/all-six.input");

fn edited(from: &str, to: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.copy(&recipes(), "game");
    edit(&scratch, from, to);
    scratch
}

fn edit(scratch: &Scratch, from: &str, to: &str) {
    let lua = scratch.read_text(LUA);
    assert!(lua.contains(from));
    scratch.write(LUA, lua.replacen(from, to, 1));
}

fn playing(project: &Path, script: &str) -> Core {
    let mut core = start(Host::default());
    assert!(core.load_file(&project.join("game.toml")));
    core.play(&buttons(script));
    core
}

fn take_log(core: &Core) -> String {
    let log = std::mem::take(&mut core.host().log);
    String::from_iter(log.into_iter().map(|(_, line)| line))
}

#[test]
fn the_way_through_uses_every_recipe() {
    let scratch = Scratch::new();
    scratch.copy(&recipes(), "game");
    scratch.write("way.input", WAY_THROUGH);
    scratch.expect(
        0,
        &["run", "game", "--input", "way.input", "--trace", "trace"],
    );
    let trace = scratch.read_text("trace");
    let done = ["gate_open", "chest_open", "met_owl", "yeti_beaten"];
    let done = done.map(|name| format!("\"{name}\":true"));
    for part in done.iter().map(String::as_str).chain(["\"gems\":2"]) {
        assert!(trace.contains(part), "{part}");
    }
    assert!(trace.lines().last().unwrap().contains("\"level\":null"));
}

#[test]
fn run_and_the_core_say_where_a_script_was_stopped() {
    for (fault, cause) in [
        ("while true do end", "without waiting"),
        ("local list = {1, 2} gems = list[gems]", "index"),
    ] {
        let scratch = edited("gems = gems + 5", fault);
        let lua = scratch.read_text(LUA);
        let line = 1 + lua.lines().position(|it| it.contains(fault)).unwrap();
        let expected = [&format!("game.lua:{line}"), cause];
        let script = format!("{OPEN_CHEST}300");
        scratch.write("way.input", &script);
        let printed = scratch
            .toehold(&["run", "game", "--input", "way.input"])
            .output();
        assert_names(
            &String::from_utf8_lossy(&printed.unwrap().stderr),
            &expected,
        );
        let core = playing(&scratch.path("game"), &script);
        assert_names(&take_log(&core), &expected);
        assert!(core.play(&buttons("1")) != core.play(&buttons("20 right")));
    }
}

#[test]
fn run_ahead_and_rewind_change_no_frame_of_a_dialogue() {
    let input = buttons("40\n2 a\n10\n24 right\n10\n2 up\n60\n2 a\n6\n22 right\n10\n2 up\n30");
    let core = playing(&recipes(), OPEN_CHEST);
    let (states, frames): (Vec<_>, Vec<_>) = (input.iter())
        .map(|&held| (core.save_state(), core.play(&[held])))
        .unzip();
    let letters = frames[12..28].windows(2).filter(|it| it[0] != it[1]);
    assert!(letters.count() > 10, "no text is being typed");
    for (frame, state) in states.iter().enumerate().rev() {
        assert!(core.load_state(state));
        core.play(&[input[frame]]).assert_same(&frames[frame]);
    }
    assert!(core.load_state(&states[0]));
    for (frame, &held) in input.iter().enumerate() {
        core.play(&[held]).assert_same(&frames[frame]);
        let state = core.save_state();
        core.play(&buttons("2 a"));
        assert!(core.load_state(&state));
    }
}

#[test]
fn a_saved_script_rebuilds_the_game_and_keeps_the_variables() {
    // The HUD is the top 8 rows, and shows the gems.
    let hud = |core: &Core| core.play(&buttons("60")).shades()[..160 * 8].to_vec();
    let scratch = edited("gems = gems + 5", "gems = gems + 7");
    let mut core = playing(&scratch.path("game"), "60\n2 start\n60");
    let poor = hud(&core);
    core.play(&buttons("16 right\n10\n2 up\n60\n2 a"));
    let rich = hud(&core);
    assert!(rich != poor);
    let save = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap().to_vec();
    edit(&scratch, "gems = 0", "added = {1, 2, 3}\ngems = 0");
    play_until(&core, |core| take_log(core).contains("rebuilt"));
    assert!(hud(&core) == rich);
    assert!(core.memory(RETRO_MEMORY_SAVE_RAM).unwrap() == save);
}
