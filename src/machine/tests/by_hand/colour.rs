//! The public test ROMs for the Color, and for the mappers that came with it.

use std::collections::HashMap;

use super::{picture, read};
use crate::machine::{ColourFrame, Machine, Model};

/// The pictures are colour-corrected. So this asks that the same pixels share a colour, and that
/// they are about as light.
fn is_alike(frame: &ColourFrame, picture: &[[u8; 3]]) -> bool {
    let (mut theirs_of, mut ours_of) = (HashMap::new(), HashMap::new());
    frame.iter().zip(picture).all(|(&ours, &theirs)| {
        let light = 8 * ((ours & 31) + (ours >> 5 & 31) + (ours >> 10));
        light.abs_diff(theirs.map(u16::from).iter().sum()) < 256
            && *theirs_of.entry(ours).or_insert(theirs) == theirs
            && *ours_of.entry(theirs).or_insert(ours) == ours
    })
}

/// Returns whether a ROM comes to show its picture, with the shortcuts and without.
fn passes(name: &str, most_frames: u32) -> [bool; 2] {
    let stem = name.rsplit_once('.').unwrap().0;
    let own = format!("{stem}.gbc.png");
    let expected = picture(&if super::path(&own).exists() {
        own
    } else {
        format!("{stem}.png")
    });
    [false, true].map(|reference_mode| {
        let mut machine = Machine::of_model(Model::Cgb, &read(name)).unwrap();
        machine.set_reference_mode(reference_mode);
        (0..most_frames).any(|_| {
            machine.run_frame();
            is_alike(machine.colour_frame().unwrap(), &expected)
        })
    })
}

fn shows(name: &str) {
    assert_eq!(passes(name, 2000), [true; 2]);
}

suite! { pictures, shows, "":
    acid2 = "acid/cgb-acid2.gbc"  acid_hell = "acid/cgb-acid-hell.gbc"  bully = "ashiepaws/bully.gb"
    interrupt_time = "blargg/interrupt_time.gb"
    rtc3test_1 = "ax6/rtc3test-1.gb"  rtc3test_2 = "ax6/rtc3test-2.gb"  rtc3test_3 = "ax6/rtc3test-3.gb"
    boot_div = "mooneye/misc/boot_div-cgbABCDE.gb"  boot_regs = "mooneye/misc/boot_regs-cgb.gb"
}

suite! { daid, shows, "daid/":
    scanline_bgp = "ppu_scanline_bgp.gb"  stop = "stop_instr.gb"  stop_in_mode_3 = "stop_instr_gbc_mode3.gb"
    switch_div = "speed_switch_timing_div.gbc"  switch_ly = "speed_switch_timing_ly.gbc"
    switch_stat = "speed_switch_timing_stat.gbc"
}

suite! { samesuite, shows, "samesuite/":
    dma_continues = "dma/gbc_dma_cont.gb"  address_mask = "dma/gdma_addr_mask.gb"
    hdma_lcd_off = "dma/hdma_lcd_off.gb"  hdma_mode_0 = "dma/hdma_mode0.gb"
    blocked_palette = "ppu/blocking_bgpi_increase.gb"
}

suite! { blargg_sound, shows, "blargg/cgb_sound/":
    registers = "01-registers.gb"  len_ctr = "02-len_ctr.gb"  trigger = "03-trigger.gb"  sweep = "04-sweep.gb"
    sweep_details = "05-sweep_details.gb"  overflow_on_trigger = "06-overflow_on_trigger.gb"
    len_sweep_period_sync = "07-len_sweep_period_sync.gb"  len_ctr_during_power = "08-len_ctr_during_power.gb"
    wave_read_while_on = "09-wave_read_while_on.gb"  wave_trigger_while_on = "10-wave_trigger_while_on.gb"
    regs_after_power = "11-regs_after_power.gb"  wave = "12-wave.gb"
}

/// These are the 61 that the Shootout lists.
#[test]
#[ignore = "needs TOEHOLD_TEST_ROMS"]
fn samesuite_sound() {
    let list = String::from_utf8(read("samesuite.py")).unwrap();
    let listed = list
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    let (passed, failed): (Vec<_>, Vec<_>) = listed
        .filter_map(|line| line.split('"').nth(1))
        .filter(|name| name.contains("/apu/"))
        .partition(|name| passes(name, 240) == [true; 2]);
    assert_eq!((passed.len(), failed), (61, vec![]));
}
