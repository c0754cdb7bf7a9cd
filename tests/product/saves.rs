//! Battery saves of projects, which frontends all call `game.srm`.

use std::fs;
use std::path::Path;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{assert_names, play_until, saving_game, saving_in, start};

/// From the title to the second level, where the game has saved.
pub const PROGRESS: &str = "60\n2 start\n40\n50 right\n90\n";

/// Loads a game, and then its `game.srm` as a frontend does.
fn open(host: Host, game: &Path, srm: &[u8]) -> Core {
    let mut core = start(host);
    assert!(core.load_file(game), "{:?}", core.host().log);
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[..srm.len()].copy_from_slice(srm);
    core
}

fn save_ram(core: &mut Core) -> Vec<u8> {
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap().to_vec()
}

fn title(core: &Core) -> Picture {
    core.play(&buttons("60"))
}

#[test]
fn two_projects_keep_their_own_saves_through_one_game_srm() {
    let (scratch, other) = (Scratch::new(), Scratch::new());
    let games = [saving_game(&scratch, "Cave"), saving_game(&other, "game")];
    let mut srm = Vec::new();
    let mut saves = Vec::new();
    let fresh = title(&open(Host::default(), &games[0], &[]));
    for game in &games {
        let mut core = open(saving_in(&scratch), game, &srm);
        title(&core).assert_same(&fresh);
        core.play(&buttons(PROGRESS));
        srm = save_ram(&mut core);
        saves.push(srm.clone());
    }
    assert_ne!(saves[0], saves[1]);
    for (game, save) in games.iter().zip(saves) {
        let mut core = open(saving_in(&scratch), game, &[0x55; 0x2000]);
        assert!(title(&core) != fresh, "there is no Continue");
        assert_eq!(save_ram(&mut core), save);
    }
    // The folder has the backup of the save that the second game found in `game.srm`.
    assert_eq!(
        scratch.list("saves/toehold"),
        ["cave.srm", "game", "game.srm"]
    );
}

#[test]
fn a_save_is_on_disk_while_the_game_still_runs_and_no_sooner() {
    let scratch = Scratch::new();
    let mut core = open(saving_in(&scratch), &saving_game(&scratch, "cave"), &[]);
    title(&core);
    assert!(!scratch.path("saves").exists());
    core.play(&buttons(PROGRESS));
    let (file, ram) = (scratch.path("saves/toehold/cave.srm"), save_ram(&mut core));
    play_until(&core, |_| fs::read(&file).is_ok_and(|saved| saved == ram));
}

#[test]
fn the_built_in_game_saves_under_its_id_up_to_the_last_frame() {
    let scratch = Scratch::new();
    for expected in [0xFF, 7] {
        let mut core = start(saving_in(&scratch));
        assert!(core.load_nothing());
        core.step(0);
        let ram = core.memory(RETRO_MEMORY_SAVE_RAM).unwrap();
        assert_eq!(std::mem::replace(&mut ram[100], 7), expected);
        core.call("retro_deinit");
    }
}

#[test]
fn the_frontends_save_serves_with_no_folder_or_no_file_yet() {
    let scratch = Scratch::new();
    let game = saving_game(&scratch, "cave");
    let no_folder = || Host::refusing(|call| call == RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY);
    let mut first = open(no_folder(), &game, &[]);
    let fresh = title(&first);
    first.play(&buttons(PROGRESS));
    let srm = save_ram(&mut first);
    let continued = title(&open(no_folder(), &game, &srm));
    assert!(continued != fresh);
    title(&open(saving_in(&scratch), &game, &srm)).assert_same(&continued);
    assert_eq!(scratch.read("saves/toehold/cave.srm"), srm);
}

#[test]
fn a_game_that_is_not_played_leaves_its_save_alone() {
    let scratch = Scratch::new();
    let file = scratch.write("saves/toehold/cave.srm", [1, 2, 3]);
    let mut core = open(saving_in(&scratch), &saving_game(&scratch, "cave"), &[]);
    core.save_state();
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 9;
    drop(core);
    assert_eq!(fs::read(file).unwrap(), [1, 2, 3]);
}

#[test]
fn a_save_that_cannot_be_written_or_read_is_reported_once() {
    let scratch = Scratch::new();
    let game = saving_game(&scratch, "cave");
    let core = open(saving_in(&scratch), &game, &[]);
    title(&core);
    fs::create_dir_all(scratch.path("saves/toehold/cave.srm")).unwrap();
    core.play(&buttons(PROGRESS));
    play_until(&core, |core| !core.host().messages.is_empty());
    let unread = open(saving_in(&scratch), &game, &[]);
    for (core, action) in [(core, "cannot write"), (unread, "cannot read")] {
        core.play(&buttons("100"));
        assert_eq!(core.host().messages.len(), 1);
        assert_names(&core.host().messages[0].1, &[action, "cave.srm"]);
    }
    assert_eq!(scratch.list("saves/toehold"), ["cave.srm"]);
}
