//! Core options, input, memory maps and cheats.

use std::collections::HashSet;
use std::ffi::{CStr, CString, c_char, c_uint};
use std::path::Path;

use libretro_rs::sys::*;

use crate::support::frontend::{Core, Event, Host};
use crate::support::input::buttons;
use crate::support::picture::Picture;
use crate::support::scratch::Scratch;
use crate::support::{WALK, assert_names, probe, probe_rom_with, start};

fn cheat(core: &Core, index: c_uint, enabled: bool, code: &CStr) {
    let set: extern "C" fn(c_uint, bool, *const c_char) = core.export("retro_cheat_set");
    set(index, enabled, code.as_ptr());
}

#[test]
fn every_age_of_frontend_gets_the_same_options_in_its_own_form() {
    let forms = [
        (0, RETRO_ENVIRONMENT_SET_VARIABLES),
        (1, RETRO_ENVIRONMENT_SET_CORE_OPTIONS),
        (2, RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2),
        (3, RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2),
    ];
    let declared = forms.map(|(version, expected)| {
        let mut host = Host::default();
        host.options_version = version;
        let core = start(host);
        let host = core.host();
        for (_, call) in forms {
            let event = ("retro_set_environment", Event::Environment(call));
            assert_eq!(host.events.contains(&event), call == expected);
        }
        host.declared.clone()
    });
    let keys: Vec<_> = declared[0].iter().map(|(key, ..)| key).collect();
    assert_eq!(
        keys,
        [
            "toehold_palette",
            "toehold_ghosting",
            "toehold_overlay",
            "toehold_all_sprites",
            "toehold_model",
            "toehold_colour_correction"
        ]
    );
    assert!(declared.iter().all(|each| *each == declared[0]));
}

#[test]
fn each_palette_takes_effect_in_the_next_frame_and_runs_from_light_to_dark() {
    let core = probe(Host::default());
    let shades = || ["2", "2 a", "2 b", "2 a+b"].map(|script| core.play(&buttons(script)).0[0]);
    let default = shades();
    let names = core.host().declared[0].2.clone();
    let palettes: Vec<_> = (names.into_iter().chain(["unknown".into()]))
        .map(|name| {
            core.choose(
                c"toehold_palette",
                Box::leak(CString::new(name).unwrap().into()),
            );
            shades()
        })
        .collect();
    assert!(
        palettes
            .iter()
            .all(|shades| shades.is_sorted_by(|a, b| a[1] > b[1]))
    );
    assert_eq!([palettes[0], palettes[5]], [default; 2]);
    assert_eq!(palettes.iter().collect::<HashSet<_>>().len(), 5);
}

#[test]
fn ghosting_makes_flicker_one_steady_colour() {
    let core = probe(Host::default());
    let last_pixel = |script| core.play(&buttons(script)).0[160 * 144 - 1];
    let [light, dark] = ["2", "2 a+b"].map(last_pixel);
    core.choose(c"toehold_ghosting", c"enabled");
    let mixes = ["1", "1 a+b", "1"].map(last_pixel);
    assert_eq!(mixes, [mixes[0]; 3]);
    assert!((0..3).all(|at| mixes[0][at].abs_diff(light[at].midpoint(dark[at])) < 8));
    assert_eq!(last_pixel("1"), light);
}

#[test]
fn all_sprites_adds_to_a_crowds_picture_and_changes_nothing_in_the_game() {
    let scratch = Scratch::new();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/crowds/flat-mixed");
    let rom = scratch.build(&sample);
    let [plain, full] = [c"disabled", c"enabled"].map(|value| {
        let mut core = start(Host::default());
        core.choose(c"toehold_all_sprites", value);
        assert!(core.load_file(&rom));
        (core.play(&buttons(WALK)), core.save_state())
    });
    assert!(plain.1 == full.1 && plain.0.0 != full.0.0);
}

#[test]
fn the_overlay_of_a_built_rom_equals_the_commands_and_changes_nothing_in_the_game() {
    let scratch = Scratch::new();
    let rom = scratch.build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/crowd"));
    let [plain, overlaid] = [c"disabled", c"enabled"].map(|value| {
        let mut core = start(Host::default());
        core.choose(c"toehold_overlay", value);
        assert!(core.load_file(&rom));
        (core.play(&buttons(WALK)), core.save_state())
    });
    assert!(plain.1 == overlaid.1);
    let colours = |picture: &Picture| picture.0.iter().collect::<HashSet<_>>().len();
    assert_eq!(colours(&overlaid.0), colours(&plain.0) + 6);
    scratch.write("walk.input", WALK);
    scratch.expect(
        0,
        &[
            "run",
            "built.gb",
            "--input",
            "walk.input",
            "--overlay",
            "--png",
            "run.png",
        ],
    );
    overlaid
        .0
        .assert_same(&Picture::read(&scratch.path("run.png")));
}

#[test]
fn each_described_button_is_the_one_that_arrives_and_opposites_cancel() {
    let mut core = probe(Host::default());
    let described = core.host().buttons.clone();
    assert_eq!(described.len(), 8);
    for (id, name) in described {
        assert_eq!(buttons(&format!("1 {name}")), [1 << id]);
    }
    for (script, seen) in [("1 left+right+up+a", 0x41), ("1 up+down+right", 0x10)] {
        core.play(&buttons(script));
        assert_eq!(core.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap()[0], seen);
    }
}

#[test]
fn the_memory_map_leads_to_the_machines_ram_across_resets_and_states() {
    let mut core = start(Host::default());
    assert!(core.load(None, Some(&probe_rom_with(&[(0x149, 3)]))));
    let state = core.save_state();
    core.call("retro_reset");
    assert!(core.load_state(&state));
    cheat(
        &core,
        0,
        true,
        c"0111FFDF+012280FF+0133FEFF+8044FFBF+825500A0",
    );
    core.play(&buttons("2 a"));
    for (address, value) in [
        (0xC000, 1),
        (0xDFFF, 0x11),
        (0xFF80, 0x22),
        (0xFFFE, 0x33),
        (0xBFFF, 0x44),
        (0x18000, 0x55),
    ] {
        assert_eq!(core.mapped(address), Some(value), "{address:x}");
    }
    for region in &core.host().regions {
        let size = region.len.next_power_of_two();
        assert!(region.start % size == 0 && (region.select != 0 || region.len == size));
    }
}

#[test]
fn the_memory_map_covers_all_that_achievements_read_with_or_without_a_battery() {
    for (cartridge_type, flags) in [
        (0x1b, RETRO_MEMDESC_SAVE_RAM),
        (0x1a, RETRO_MEMDESC_SYSTEM_RAM),
    ] {
        let mut rom = probe_rom_with(&[(0x147, cartridge_type), (0x149, 4)]);
        rom[0x7FFF] = 0x77;
        let mut core = start(Host::default());
        assert!(core.load(None, Some(&rom)));
        let mut wanted = (0..0xE000)
            .chain(0xFE00..0xFEA0)
            .chain(0xFF00..0x10000)
            .chain(0x16000..0x34000);
        assert_eq!(wanted.find(|&address| core.mapped(address).is_none()), None);
        assert!((0..0x8000).all(|address| core.mapped(address) == Some(rom[address])));

        let state = core.save_state();
        cheat(
            &core,
            0,
            true,
            c"0111FF9F+01229FFE+013343FF+0110FFFF+0144FFBF",
        );
        core.play(&buttons("2 a+b"));
        // These are video RAM, OAM, SCX, IE, cartridge RAM, BGP and LY.
        let addresses = [0x9FFF, 0xFE9F, 0xFF43, 0xFFFF, 0xBFFF, 0xFF47, 0xFF44];
        let read = || addresses.map(|address| core.mapped(address).unwrap());
        assert_eq!(read(), [0x11, 0x22, 0x33, 0x10, 0x44, 3, 144]);
        assert!(core.load_state(&state));
        assert_eq!(read()[..6], [0, 0, 0, 0, 0xFF, 0xFC]);

        let regions = core.host().regions.clone();
        let cartridge_ram = regions.iter().find(|region| region.start == 0xA000);
        assert_eq!(cartridge_ram.unwrap().flags, u64::from(flags));
    }
}

#[test]
fn game_genie_codes_patch_the_rom_until_they_are_taken_back() {
    // The probe's `or b` at $16E, which adds the directions, becomes `cpl`.
    let (right, wrong) = (c"2F1-6EF-2A8", c"2F1-6EF-2A9");
    let mut core = probe(Host::default());
    let seen = |core: &mut Core| {
        core.play(&buttons("2 a"));
        core.memory(RETRO_MEMORY_SYSTEM_RAM).unwrap()[0]
    };
    let state = core.save_state();
    cheat(&core, 0, true, wrong);
    assert_eq!(seen(&mut core), 1);
    cheat(&core, 1, true, right);
    assert_eq!(seen(&mut core), 0xFE);
    core.call("retro_reset");
    assert!(core.load_state(&state));
    assert_eq!(seen(&mut core), 0xFE);
    cheat(&core, 1, false, right);
    assert_eq!(seen(&mut core), 1);
    cheat(&core, 7, true, c"2F1-6EF");
    assert_eq!(seen(&mut core), 0xFE);
    core.call("retro_cheat_reset");
    assert_eq!(core.host().messages, []);
    cheat(&core, 0, true, c"2F1-6EF+infinite");
    assert_eq!(seen(&mut core), 1);
    assert_names(&core.host().messages[0].1, &["infinite", "Game Genie"]);
}
