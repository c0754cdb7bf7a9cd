//! The Game Boy Color and the cartridge's clock, in the core and the command.

use std::ffi::CStr;
use std::time::UNIX_EPOCH;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Host};
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{assert_names, copy_sample, play_until, probe_rom_with, start};

const RED: [u8; 3] = [255, 0, 0];

/// It knows both consoles. On a Color it makes the screen red, and puts $5A in bank 3 of work RAM.
fn two_console_rom() -> Vec<u8> {
    let mut rom = probe_rom_with(&[(0x143, 0x80)]);
    let sets = [
        (0x40, 0),
        (0x68, 0x80),
        (0x69, 31),
        (0x69, 0),
        (0x40, 0x91),
        (0x70, 3),
    ];
    let code = sets
        .map(|(register, value)| [0x3E, value, 0xE0, register])
        .concat();
    let code = [&code[..], &[0x3E, 0x5A, 0xEA, 0x00, 0xD0, 0x18, 0xFE]].concat();
    rom[0x150..][..code.len()].copy_from_slice(&code);
    rom
}

fn playing(model: &'static CStr, rom: &[u8]) -> Core {
    let mut core = start(Host::default());
    core.choose(c"toehold_model", model);
    assert!(core.load(None, Some(rom)));
    core
}

fn corner(core: &Core) -> [u8; 3] {
    core.play(&[0; 4]).0[0]
}

#[test]
fn a_rom_that_knows_colour_gets_it_with_every_option_unless_a_game_boy_is_chosen() {
    let rom = two_console_rom();
    let core = playing(c"Auto", &rom);
    assert_eq!((corner(&core), core.mapped(0x11000)), (RED, Some(0x5A)));
    core.choose(c"toehold_ghosting", c"enabled");
    core.choose(c"toehold_overlay", c"enabled");
    let picture = core.play(&[0; 2]);
    let red = picture.0.iter().filter(|&&pixel| pixel == RED).count();
    assert!(
        (20_000..160 * 144).contains(&red),
        "the bar of cycles is over it"
    );
    core.choose(c"toehold_colour_correction", c"enabled");
    assert_eq!(core.play(&[0]).0[160 * 72], [206, 0, 41]);
    drop(core);
    assert_eq!(corner(&playing(c"Game Boy", &rom)), [0xE7, 0xF7, 0xD6]);
    assert_eq!(
        corner(&playing(c"Game Boy Color", &probe_rom_with(&[]))),
        [255; 3]
    );
}

#[test]
fn a_game_boys_state_resumes_on_a_color_until_a_reset_and_the_reverse_is_refused() {
    let rom = two_console_rom();
    let dmg = playing(c"Game Boy", &rom);
    let (green, old) = (corner(&dmg), dmg.save_state());
    drop(dmg);
    let core = playing(c"Auto", &rom);
    let (_, new) = (corner(&core), core.save_state());
    assert!(core.load_state(&old));
    assert_eq!((corner(&core), core.state_size()), (green, new.len()));
    core.call("retro_reset");
    assert_eq!(corner(&core), RED);
    drop(core);
    let dmg = playing(c"Game Boy", &rom);
    assert!(!dmg.load_state(&new));
    assert_names(&dmg.host().messages[0].1, &["Game Boy Color", "options"]);
}

#[test]
fn the_kept_state_of_a_color_resumes() {
    let core = playing(c"Auto", &two_console_rom());
    let file = include_bytes!("../fixtures/state-2/colour.state.gz");
    let mut state = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&file[..]), &mut state).unwrap();
    assert!(core.load_state(&state));
    assert_eq!(
        (core.mapped(0x11000), core.play(&[0]).0[0]),
        (Some(0x5A), RED)
    );
}

#[test]
fn a_cartridges_clock_makes_up_the_time_since_it_was_saved() {
    let mut core = playing(c"Auto", &probe_rom_with(&[(0x147, 0x10), (0x149, 2)]));
    let saved_at = UNIX_EPOCH.elapsed().unwrap().as_secs() - 2 * 86_400 - 5 * 3_600;
    core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0x2000 + 40..]
        .copy_from_slice(&saved_at.to_le_bytes());
    core.play(&[0]);
    let clock = &core.memory(RETRO_MEMORY_SAVE_RAM).unwrap()[0x2000..];
    assert_eq!([clock[8], clock[12]], [5, 2], "hours and days");
}

#[test]
fn run_takes_the_best_console_or_the_one_that_is_named() {
    let scratch = Scratch::new();
    scratch.write("both.gbc", two_console_rom());
    for (model, colour) in [(&[][..], RED), (&["--model", "dmg"], [0xE7, 0xF7, 0xD6])] {
        scratch.expect(
            0,
            &[
                &[
                    "run", "both.gbc", "--frames", "5", "--png", "a.png", "--gif", "a.gif",
                ],
                model,
            ]
            .concat(),
        );
        assert_eq!(Picture::read(&scratch.path("a.png")).0[0], colour);
    }
    scratch.write("only.gbc", probe_rom_with(&[(0x143, 0xC0)]));
    assert_names(
        &scratch
            .expect(1, &["run", "only.gbc", "--model", "dmg"])
            .err,
        &["only.gbc", "colour-only"],
    );
}

#[test]
fn test_keeps_a_frame_for_each_console_and_profile_gives_each_its_own_time() {
    let scratch = Scratch::new();
    scratch.expect(0, &["new", "game"]);
    scratch.expect(0, &["test", "game"]);
    let missing = scratch.expect(1, &["test", "game", "--model", "dmg"]);
    assert_names(&missing.out, &["first-steps.dmg.png"]);
    scratch.expect(0, &["test", "game", "--model", "dmg", "--accept"]);
    let count = |name: &str| {
        std::collections::HashSet::<_>::from_iter(Picture::read(&scratch.path(name)).0).len()
    };
    assert!(
        count("game/tests/first-steps.dmg.png") == 4 && count("game/tests/first-steps.png") > 8
    );

    // Another colour for the paper changes no shade.
    let manifest = scratch.read_text("game/game.toml");
    let kept = manifest
        .lines()
        .filter(|line| !line.starts_with("text_palette"));
    let palette = "text_palette = ['#f0e0ff', '#f7b529', '#de3142', '#211831']";
    scratch.write(
        "game/game.toml",
        Vec::from_iter([palette].into_iter().chain(kept)).join("\n"),
    );
    assert_names(
        &scratch.expect(1, &["test", "game"]).out,
        &["pixels differ"],
    );
    scratch.expect(0, &["test", "game", "--model", "dmg"]);

    for (model, cycles) in [("dmg", "of 17556 M-cycles"), ("cgb", "of 35112 M-cycles")] {
        assert_names(
            &scratch
                .expect(0, &["profile", "game", "--model", model])
                .out,
            &[cycles],
        );
    }
}

#[test]
fn a_snapshot_in_colour_names_its_colours() {
    let scratch = Scratch::new();
    let text =
        toehold_libretro::snapshot(scratch.write("both.gbc", two_console_rom()), "5").unwrap();
    assert_eq!(
        text,
        format!(
            "{}\n. #ff0000",
            format!("{}\n", ".".repeat(160)).repeat(144)
        )
    );
}

#[test]
fn live_editing_says_when_the_console_would_have_to_change() {
    let scratch = Scratch::new();
    let project = copy_sample(&scratch, |_| ());
    let mut core = start(Host::default());
    core.choose(c"toehold_model", c"Auto");
    assert!(core.load_file(&project));
    core.play(&[0; 5]);
    copy_sample(&scratch, |manifest| {
        _ = manifest.insert("colour".into(), "both".into())
    });
    play_until(&core, |core| {
        core.host()
            .messages
            .iter()
            .any(|it| it.1.contains("open it again"))
    });
}
