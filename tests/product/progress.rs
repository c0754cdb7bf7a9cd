//! States never destroy saved progress, whether the core or the frontend keeps the save.

use std::fs;
use std::path::PathBuf;

use libretro_rs::sys::*;

use crate::saves::PROGRESS;
use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{probe, saving_game, saving_in, start};

/// This goes on from [`PROGRESS`] to the third level, where the game has saved again.
const MORE_PROGRESS: &str = "50 right\n90\n";
/// This takes the title's first choice, which is Continue if there is a save.
const CONTINUE: &str = "60\n2 start\n60\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Setting {
    Project,
    Rom,
    ProjectWithNoSaveFolder,
}

/// A game of three levels, and a frontend that keeps its `.srm` from one run to the next.
struct Player {
    scratch: Scratch,
    setting: Setting,
    game: PathBuf,
    srm: Vec<u8>,
    /// These are the pictures that [`CONTINUE`] gives in each level.
    levels: [Picture; 3],
}

impl Player {
    fn new(setting: Setting) -> Self {
        let scratch = Scratch::new();
        let mut game = saving_game(&scratch, "cave");
        let map = scratch.read_text("game/levels/one.tmx");
        scratch.write("game/levels/three.tmx", scratch.read("game/levels/two.tmx"));
        scratch.write("game/levels/two.tmx", map.replace(",8,", ",7,"));
        let manifest = scratch.read_text("game/game.toml");
        let longer = manifest.replace("two.tmx\"", "two.tmx\", \"levels/three.tmx\"");
        scratch.write("game/game.toml", longer);
        let levels = [CONTINUE, PROGRESS, &format!("{PROGRESS}{MORE_PROGRESS}")]
            .map(|script| scratch.frame(Some(&game), script));
        if setting == Setting::Rom {
            game = scratch.build(&game);
        }
        Self {
            scratch,
            setting,
            game,
            srm: Vec::new(),
            levels,
        }
    }

    fn in_each_setting() -> impl Iterator<Item = Self> {
        let settings = [
            Setting::Project,
            Setting::Rom,
            Setting::ProjectWithNoSaveFolder,
        ];
        settings.into_iter().map(Self::new)
    }

    fn switch_on(&self) -> Core {
        let mut core = start(match self.setting {
            Setting::Project | Setting::Rom => saving_in(&self.scratch),
            _ => Host::refusing(|call| call == RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY),
        });
        assert!(core.load_file(&self.game));
        save_ram(&mut core)[..self.srm.len()].copy_from_slice(&self.srm);
        core
    }

    fn quit(&mut self, mut core: Core) {
        self.srm = save_ram(&mut core).to_vec();
        core.call("retro_unload_game");
        assert_eq!(core.host().messages, []);
    }

    /// Plays from power-on, and checks the level, counted from 1, that Continue leads to.
    #[track_caller]
    fn assert_continues_in(&self, core: &Core, level: usize) {
        let picture = core.play(&buttons(CONTINUE));
        let found = self.levels.iter().position(|known| *known == picture);
        assert_eq!(found, Some(level - 1), "{:?}", self.setting);
    }

    #[track_caller]
    fn assert_next_run_continues_in(&mut self, core: Core, level: usize) {
        self.quit(core);
        self.assert_continues_in(&self.switch_on(), level);
    }

    /// Returns the backups whose names start with `prefix`.
    fn backups(&self, prefix: &str) -> Vec<Vec<u8>> {
        let names = self.scratch.list("saves/toehold/cave").into_iter();
        (names.filter(|name| name.starts_with(prefix) && name.ends_with(".srm")))
            .map(|name| self.scratch.read(format!("saves/toehold/cave/{name}")))
            .collect()
    }
}

fn save_ram(core: &mut Core) -> &mut [u8] {
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()
}

fn to_the_third_level() -> Vec<u16> {
    buttons(&format!("{PROGRESS}{MORE_PROGRESS}"))
}

#[test]
fn continue_works_after_a_state_from_before_the_save() {
    for mut player in Player::in_each_setting() {
        let core = player.switch_on();
        let state = core.save_state();
        core.play(&buttons(PROGRESS));
        assert!(core.load_state(&state) && core.save_state() == state);
        core.play(&buttons("100"));
        player.assert_next_run_continues_in(core, 2);

        // A frontend may also load a state by itself, before the first frame.
        let core = player.switch_on();
        assert!(core.load_state(&state));
        core.play(&buttons("100"));
        player.assert_next_run_continues_in(core, 2);
    }
}

#[test]
fn a_reset_after_an_older_state_finds_the_latest_save() {
    for player in Player::in_each_setting() {
        let core = player.switch_on();
        core.play(&buttons(PROGRESS));
        let state = core.save_state();
        core.play(&buttons(MORE_PROGRESS));
        assert!(core.load_state(&state));
        core.call("retro_reset");
        player.assert_continues_in(&core, 3);
    }
}

#[test]
fn a_save_counts_even_if_a_state_is_loaded_straight_after_it() {
    let mut player = Player::new(Setting::Project);
    let core = player.switch_on();
    let state = core.save_state();
    let cartridge_ram = || {
        (0xA000..0xA400)
            .map(|at| core.mapped(at))
            .collect::<Vec<_>>()
    };
    let blank = cartridge_ram();
    let mut input = buttons(PROGRESS).into_iter();
    while cartridge_ram() == blank {
        core.step(input.next().unwrap());
    }
    core.step(0);
    assert!(core.load_state(&state));
    player.assert_next_run_continues_in(core, 2);
}

#[test]
fn rewinding_over_saves_replays_them_and_destroys_nothing() {
    for (setting, frames_ahead) in [(Setting::Project, 0), (Setting::Rom, 3)] {
        let mut player = Player::new(setting);
        let core = player.switch_on();
        let mut history = Vec::new();
        let play = |held| {
            core.step(held);
            if frames_ahead > 0 {
                core.host().runs_ahead = true;
                let state = core.save_state();
                core.play(&vec![held; frames_ahead]);
                assert!(core.load_state(&state));
                core.host().runs_ahead = false;
            }
        };
        for held in to_the_third_level() {
            history.push((core.save_state(), held));
            play(held);
        }
        for (state, held) in history.iter().rev() {
            assert!(core.load_state(state));
            play(*held);
        }
        core.play(&buttons("40"));
        player.assert_next_run_continues_in(core, 3);
        assert!(player.backups("before-state").is_empty());
    }
}

#[test]
fn a_save_that_takes_progress_back_after_a_state_keeps_the_old_one_for_good() {
    for mut player in [Setting::Project, Setting::Rom].map(Player::new) {
        let mut core = player.switch_on();
        let state = core.save_state();
        core.play(&to_the_third_level());
        let furthest = save_ram(&mut core).to_vec();
        for script in [to_the_third_level(), buttons(PROGRESS)] {
            assert!(core.load_state(&state));
            core.play(&script);
        }
        // Later saves, made with no state, leave that backup alone.
        core.call("retro_reset");
        player.assert_continues_in(&core, 2);
        core.play(&buttons(MORE_PROGRESS));
        player.quit(core);
        assert!(player.backups("before-state") == [furthest]);
    }
}

#[test]
fn a_new_game_keeps_the_save_that_it_replaces_and_that_backup_continues() {
    for mut player in [Setting::Project, Setting::Rom].map(Player::new) {
        let core = player.switch_on();
        core.play(&to_the_third_level());
        player.quit(core);
        let core = player.switch_on();
        core.play(&buttons(&format!("60\n2 down\n{PROGRESS}")));
        player.assert_next_run_continues_in(core, 2);

        player.srm = player.backups("previous").remove(0);
        if player.setting == Setting::Project {
            player.scratch.write("saves/toehold/cave.srm", &player.srm);
        }
        player.assert_continues_in(&player.switch_on(), 3);
    }
}

#[test]
fn a_state_brings_its_progress_where_there_is_no_save() {
    for mut player in Player::in_each_setting() {
        let core = player.switch_on();
        core.play(&buttons(PROGRESS));
        let state = core.save_state();
        drop(core);
        _ = fs::remove_dir_all(player.scratch.path("saves"));
        let core = player.switch_on();
        assert!(core.load_state(&state));
        player.assert_next_run_continues_in(core, 2);
    }
}

#[test]
fn a_frontend_can_replace_the_save_during_play() {
    let player = Player::new(Setting::Rom);
    let mut core = player.switch_on();
    let place = save_ram(&mut core).as_ptr();
    core.play(&buttons(PROGRESS));
    let earlier = save_ram(&mut core).to_vec();
    core.play(&buttons(MORE_PROGRESS));
    assert_eq!(save_ram(&mut core).as_ptr(), place);
    save_ram(&mut core).copy_from_slice(&earlier);
    core.call("retro_reset");
    player.assert_continues_in(&core, 2);
}

#[test]
fn a_state_of_a_rom_that_toehold_did_not_build_sets_save_ram_as_in_other_cores() {
    let mut core = probe(Host::default());
    save_ram(&mut core)[1] = 7;
    let state = core.save_state();
    save_ram(&mut core)[1] = 8;
    core.step(0);
    assert!(core.load_state(&state));
    assert_eq!(save_ram(&mut core)[1], 7);
}
