//! Save states, as files and as rewind and run-ahead use them.

use std::fs;
use std::path::{Path, PathBuf};

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Host};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{WALK, assert_names, copy_sample, probe_rom, saving_in, start};

/// Past a title if there is one, and on with jumps and swings.
const PLAY: &str = "60\n2 start\n50\n30 right\n20 right+a\n3 b\n30 right\n9 left+a\n20";

fn sample(scratch: &Scratch, jump_height: i64) -> PathBuf {
    copy_sample(scratch, |manifest| {
        let hero = manifest["hero"].as_table_mut().unwrap();
        hero.insert("jump_height".into(), jump_height.into());
    })
}

fn open(host: Host, game: &Path) -> Core {
    let mut core = start(host);
    assert!(core.load_file(game));
    core
}

/// The last picture and all the sound.
fn output(core: &Core, input: &[u16]) -> (Picture, Vec<i16>) {
    core.host().sound.clear();
    let picture = core.play(input);
    (picture, std::mem::take(&mut core.host().sound))
}

#[track_caller]
fn assert_refused(core: &Core, state: &[u8], cause: &str) {
    let before = core.save_state();
    assert!(!core.load_state(state));
    assert_names(&core.host().messages.pop().unwrap().1, &[cause]);
    assert!(core.save_state() == before);
}

/// Gives a changed state the checksum that it needs to get past the first check.
fn reseal(state: &mut [u8]) {
    let crc = crc32fast::hash(&state[16..]);
    state[12..16].copy_from_slice(&crc.to_le_bytes());
}

#[test]
fn restoring_around_every_frame_changes_no_picture_and_no_sample() {
    let [plain, restored, second] = [(); 3].map(|()| {
        let core = start(Host::default());
        core.choose(c"toehold_ghosting", c"enabled");
        core.choose(c"toehold_overlay", c"enabled");
        assert!(core.load_nothing());
        core
    });
    let (size, mut loudest) = (plain.state_size(), 0);
    for (frame, held) in buttons(PLAY).into_iter().enumerate() {
        let state = restored.save_state();
        assert!(
            state.len() == size && state == plain.save_state(),
            "{frame}"
        );
        restored.play(&[!held, 0x100]);
        second.step(0x80);
        let expected = output(&plain, &[held]);
        for core in [&restored, &second] {
            assert!(core.load_state(&state));
            assert!(output(core, &[held]) == expected, "{frame}");
        }
        loudest = expected.1.into_iter().fold(loudest, i16::max);
    }
    assert!(loudest > 1000);
}

#[test]
fn a_buffer_may_be_longer_than_a_state_but_not_shorter() {
    let mut core = start(Host::default());
    assert!(core.load(None, Some(&probe_rom())));
    let mut buffer = vec![0xAA; core.state_size() + 5];
    assert!(core.serialize(&mut buffer) && core.load_state(&buffer));
    assert!(!core.serialize(&mut buffer[6..]));
}

#[test]
fn a_damaged_state_or_another_games_is_refused_and_changes_nothing() {
    let scratch = Scratch::new();
    let core = open(Host::default(), &sample(&scratch, 30));
    let state = core.save_state();
    core.play(&buttons(WALK));
    for length in [8, 11, 20, 63, 64, 1000, state.len() - 1] {
        assert_refused(&core, &state[..length], "cut short");
    }
    assert_refused(&core, &[], "not a Toehold save state");
    for (at, cause) in [
        (0, "not a"),
        (9, "newer"),
        (12, "damaged"),
        (30, "damaged"),
        (9000, "damaged"),
    ] {
        let mut damaged = state.clone();
        damaged[at] ^= 1;
        assert_refused(&core, &damaged, cause);
    }
    let mut other = start(Host::default());
    assert!(other.load(None, Some(&probe_rom())));
    assert_refused(&core, &other.save_state(), "another game");
    assert_refused(&other, &state, "another game");
    assert!(other.load_nothing());
    assert_refused(&other, &state, "another game");
}

#[test]
fn mutated_states_with_good_checksums_never_crash_the_core() {
    let scratch = Scratch::new();
    let core = open(Host::default(), &sample(&scratch, 30));
    core.play(&buttons(WALK));
    core.host().only_counts = true;
    let state = core.save_state();
    let mut seed = 1_u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let mut outcomes = [0; 2];
    for round in 0..1500 {
        let mut mutant = state.clone();
        for _ in 0..=below(4) {
            // The header and the registers are few among the bytes, so they get their own turns.
            let reach = [120, 600, state.len()][round % 3];
            mutant[below(reach)] = below(256) as u8;
        }
        reseal(&mut mutant);
        let before = core.save_state();
        let loaded = core.load_state(&mutant);
        assert!(loaded || core.save_state() == before);
        outcomes[usize::from(loaded)] += 1;
        core.play(&[0x100, 0]);
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
    let messages = &core.host().messages;
    assert!(messages.iter().all(|(_, text)| text.contains("save state")));
}

#[test]
fn a_state_outlives_an_edit_and_reset_returns_to_the_current_build() {
    let (scratch, jump) = (Scratch::new(), buttons("20 right+a"));
    let core = open(saving_in(&scratch), &sample(&scratch, 16));
    core.play(&buttons("60"));
    let state = core.save_state();
    let expected = output(&core, &jump);
    drop(core);
    let [name] = &scratch.list("saves/toehold/sample")[..] else {
        panic!("there is not one copy");
    };
    let copy = scratch.path("saves/toehold/sample").join(name);
    assert!(
        copy.metadata().unwrap().len()
            < fs::metadata(scratch.build(&scratch.path("game")))
                .unwrap()
                .len()
                / 2
    );
    // A copy that was written again would be another file, and would not change with this one.
    let link = scratch.path("link");
    fs::hard_link(&copy, &link).unwrap();

    let game = sample(&scratch, 40);
    let mut core = open(saving_in(&scratch), &game);
    let ram = core.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap().as_ptr();
    assert!(core.load_state(&state));
    assert!(core.save_state() == state);
    assert!(output(&core, &jump) == expected);
    assert_eq!(core.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap().as_ptr(), ram);
    assert!(core.load_state(&state));
    let [(_, message)] = &core.host().messages.clone()[..] else {
        panic!("the player is not told once");
    };
    assert_names(message, &["another build", "Reset"]);
    core.play(&jump);

    core.call("retro_reset");
    let current = core.play(&buttons("60\n20 right+a"));
    current.assert_same(&scratch.frame(Some(&game), "60\n20 right+a"));
    assert!(current != expected.0);

    fs::write(&link, probe_rom()).unwrap();
    assert_refused(&open(saving_in(&scratch), &game), &state, name);
    assert_refused(&open(Host::default(), &game), &state, name);
}

/// The launchers for handhelds pass a ROM, which an upgrade replaces.
#[test]
fn a_state_of_a_rom_that_toehold_built_outlives_a_new_build() {
    let (scratch, jump) = (Scratch::new(), buttons("20 right+a"));
    let build = |height| {
        open(
            saving_in(&scratch),
            &scratch.build(&sample(&scratch, height)),
        )
    };
    let core = build(16);
    core.play(&buttons("60"));
    let state = core.save_state();
    let expected = output(&core, &jump);
    drop(core);
    assert_eq!(scratch.list("saves/toehold"), ["sample"]);
    let core = build(40);
    assert!(core.load_state(&state));
    assert!(output(&core, &jump) == expected);
}

#[test]
fn a_rom_whose_id_is_a_path_gets_no_folder() {
    let scratch = Scratch::new();
    let mut rom = fs::read(scratch.build(&sample(&scratch, 16))).unwrap();
    let id = br#""id":"sample""#;
    let at = rom.windows(id.len()).position(|text| text == id).unwrap();
    rom[at + 6..][..3].copy_from_slice(b"../");
    fs::create_dir_all(scratch.path("saves")).unwrap();
    let mut core = start(saving_in(&scratch));
    assert!(core.load(None, Some(&rom)));
    assert!(core.load_state(&core.save_state()));
    assert!(scratch.list("saves").is_empty());
}

#[test]
fn a_state_loaded_before_the_first_frame_wins_over_the_battery_save() {
    let scratch = Scratch::new();
    let game = sample(&scratch, 30);
    let mut core = open(Host::default(), &game);
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0] = 7;
    let state = core.save_state();
    scratch.write("saves/toehold/sample.srm", [1]);
    let mut core = open(saving_in(&scratch), &game);
    assert!(core.load_state(&state));
    core.step(0);
    assert_eq!(core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0], 7);
}

/// Resumes a fixture's state after its folder has been copied to `place` among the saves. The
/// state is of a crowded level in mid-jump, and `after.png` is its picture 30 frames on.
fn assert_fixture_resumes(name: &str, place: &str) {
    let scratch = Scratch::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name);
    scratch.copy(&fixture, Path::new("saves/toehold").join(place));
    let game = copy_sample(&scratch, |manifest| {
        _ = manifest.insert("id".into(), "fixture".into())
    });
    let mut state = fs::read(fixture.join("game.state")).unwrap();
    // The second round resumes the same moment as this release saves it.
    for model in [c"Auto", c"Game Boy"] {
        let mut core = crate::support::start(saving_in(&scratch));
        core.choose(c"toehold_model", model);
        assert!(core.load_file(&game));
        assert!(core.load_state(&state), "{:?}", core.host().messages);
        state = core.save_state();
        let (picture, sound) = output(&core, &buttons("30 right"));
        picture.assert_same(&Picture::read(&fixture.join("after.png")));
        assert!(sound[..500].iter().any(|sample| sample.abs() > 500));
    }
}

#[test]
fn the_fixture_of_format_1_resumes_on_an_uncompressed_copy_in_either_place() {
    assert_fixture_resumes("state-1", "fixture");
    assert_fixture_resumes("state-1", "fixture/recent");
}

#[test]
fn the_fixture_of_format_2_resumes_on_a_compressed_copy() {
    assert_fixture_resumes("state-2", "fixture");
}

#[test]
fn a_damaged_state_of_format_1_is_refused() {
    let scratch = Scratch::new();
    let core = open(Host::default(), &sample(&scratch, 30));
    let mut state = include_bytes!("../fixtures/state-1/game.state").to_vec();
    for length in [12, 63, 64, state.len() - 1] {
        assert_refused(&core, &state[..length], "cut short");
    }
    assert_refused(&core, &state, "another game");
    state[9000] ^= 1;
    assert_refused(&core, &state, "damaged");
}

#[test]
fn sections_may_be_added_lengthened_and_reordered_but_not_left_out() {
    let scratch = Scratch::new();
    let core = open(Host::default(), &sample(&scratch, 30));
    core.play(&buttons(WALK));
    let state = core.save_state();
    let (header, mut rest) = state.split_at(20);
    let mut sections = Vec::new();
    while let Some(start) = rest.split_off(..8) {
        let length = u32::from_le_bytes(start[4..].try_into().unwrap());
        sections.push((
            &start[..4],
            rest.split_off(..length as usize).unwrap().to_vec(),
        ));
    }
    let join = |sections: &[(&[u8], Vec<u8>)]| {
        let mut state = header.to_vec();
        for (tag, bytes) in sections {
            state.extend([tag, &(bytes.len() as u32).to_le_bytes()[..], bytes].concat());
        }
        let length = state.len() as u32 - 20;
        state[16..20].copy_from_slice(&length.to_le_bytes());
        reseal(&mut state);
        state
    };
    for needed in [b"GAME", b"ROM ", b"STRT", b"MACH"] {
        let mut fewer = sections.clone();
        fewer.retain(|(tag, _)| tag != needed);
        assert_refused(&core, &join(&fewer), "damaged");
    }
    for (_, bytes) in sections.iter_mut().filter(|(tag, _)| tag != b"MACH") {
        bytes.extend([1, 2, 3]);
    }
    sections.push((b"NEW ", vec![9; 100]));
    sections.reverse();
    core.play(&buttons("10 left"));
    assert!(core.load_state(&join(&sections)) && core.save_state() == state);
}
