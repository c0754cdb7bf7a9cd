//! Public test ROMs, read from `$TOEHOLD_TEST_ROMS`: the `testroms` folder of
//! gbdev/GBEmulatorShootout.

use std::path::PathBuf;

use crate::machine::{HEIGHT, Machine, Model, WIDTH};

fn path(name: &str) -> PathBuf {
    let folder = std::env::var_os("TOEHOLD_TEST_ROMS").expect("TOEHOLD_TEST_ROMS names a folder");
    PathBuf::from(folder).join(name)
}

fn read(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn load(name: &str) -> Machine {
    Machine::of_model(Model::Dmg, &read(&format!("{name}.gb"))).unwrap()
}

fn picture(name: &str) -> Vec<[u8; 3]> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(read(name)));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.chunks(bytes.len() / (WIDTH * HEIGHT));
    pixels
        .map(|pixel| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3]))
        .collect()
}

/// Runs a ROM until it shows its reference picture, with and without the shortcuts.
fn shows(name: &str, suffix: &str, most_frames: u32) {
    let expected = picture(&format!("{name}{suffix}.png"));
    let expected: Vec<_> = expected.iter().map(|[grey, ..]| 3 - grey / 64).collect();
    for reference_mode in [false, true] {
        let mut machine = load(name);
        machine.set_reference_mode(reference_mode);
        let shown = (0..most_frames).any(|_| {
            machine.run_frame();
            machine.frame()[..] == expected
        });
        let wrong: Vec<_> = (0..expected.len())
            .filter(|&index| machine.frame()[index] != expected[index])
            .map(|index| (index % WIDTH, index / WIDTH))
            .collect();
        let some = &wrong[..wrong.len().min(24)];
        assert!(
            shown,
            "{} pixels differ (reference mode: {reference_mode}): {some:?}",
            wrong.len()
        );
        assert_eq!(machine.board.fast_path_cycles == 0, reference_mode);
    }
}

fn blargg(name: &str) {
    shows(&format!("blargg/{name}"), "", 2000);
}

fn cpp(name: &str) {
    shows(&format!("cpp/{name}"), "", 120);
}

fn mealybug(name: &str) {
    shows(
        &format!("mealybug-tearoom-tests/ppu/{name}"),
        "_dmg_blob",
        60,
    );
}

/// These ROMs end on `ld b, b`, with Fibonacci numbers in the registers if they passed.
///
/// Only steps can watch for an opcode, and they never take the fast path. So reference mode finds
/// the cycle of the end, and the shortcuts then run freely and must be at the same place by then.
fn mooneye(name: &str) {
    let mut fast = load(&format!("mooneye/{name}"));
    let mut reference = fast.clone();
    reference.set_reference_mode(true);
    reference.step_until(|machine| machine.peek(machine.registers().pc) == 0x40);
    let end = reference.registers();
    let found = [end.b, end.c, end.d, end.e, end.h, end.l];
    assert_eq!(found, [3, 5, 8, 13, 21, 34], "in reference mode");

    while fast.cycles() < reference.cycles() {
        fast.advance(reference.board.now);
    }
    assert_eq!((fast.registers(), fast.cycles()), (end, reference.cycles()));
    assert!(fast.board.fast_path_cycles > 0, "the fast path never ran");
    println!(
        "{name}: {} of {} busy cycles in the fast path",
        fast.board.fast_path_cycles,
        fast.busy_cycles()
    );
}

/// Makes a module with a test for each ROM. A ROM whose file has its test's name needs no other.
macro_rules! suite {
    ($suite:ident, $run:ident, $folder:literal: $($name:ident $(= $file:literal)?)+) => {
        mod $suite {
            $(#[test]
            #[ignore = "needs TOEHOLD_TEST_ROMS"]
            fn $name() {
                let file = [$($file,)? stringify!($name)][0];
                super::$run(&format!("{}{file}", $folder));
            })+
        }
    };
}

mod colour;

#[test]
#[ignore = "needs TOEHOLD_TEST_ROMS"]
fn dmg_acid2() {
    shows("acid/dmg-acid2", "", 60);
}

#[test]
#[ignore = "needs TOEHOLD_TEST_ROMS"]
fn mooneye_sprite_priority() {
    shows("mooneye/manual-only/sprite_priority", "", 60);
}

suite! { blargg, blargg, "":
    cpu_instrs_special = "cpu_instrs/01-special"  cpu_instrs_interrupts = "cpu_instrs/02-interrupts"
    cpu_instrs_op_sp_hl = "cpu_instrs/03-op_sp,hl"  cpu_instrs_op_r_imm = "cpu_instrs/04-op_r,imm"
    cpu_instrs_op_rp = "cpu_instrs/05-op_rp"  cpu_instrs_ld_r_r = "cpu_instrs/06-ld_r,r"
    cpu_instrs_jr_jp_call_ret_rst = "cpu_instrs/07-jr,jp,call,ret,rst"
    cpu_instrs_misc_instrs = "cpu_instrs/08-misc_instrs"  cpu_instrs_op_r_r = "cpu_instrs/09-op_r,r"
    cpu_instrs_bit_ops = "cpu_instrs/10-bit_ops"  cpu_instrs_op_a_hl = "cpu_instrs/11-op_a,(hl)"
    halt_bug  instr_timing  mem_timing_2_read_timing = "mem_timing-2/01-read_timing"
    mem_timing_2_write_timing = "mem_timing-2/02-write_timing"
    mem_timing_2_modify_timing = "mem_timing-2/03-modify_timing"
    mem_timing_read_timing = "mem_timing/01-read_timing"
    mem_timing_write_timing = "mem_timing/02-write_timing"
    mem_timing_modify_timing = "mem_timing/03-modify_timing"
}

suite! { blargg_sound, blargg, "dmg_sound/":
    registers = "01-registers"  len_ctr = "02-len_ctr"  trigger = "03-trigger"  sweep = "04-sweep"
    sweep_details = "05-sweep_details"  overflow_on_trigger = "06-overflow_on_trigger"
    len_sweep_period_sync = "07-len_sweep_period_sync"
    len_ctr_during_power = "08-len_ctr_during_power"  wave_read_while_on = "09-wave_read_while_on"
    wave_trigger_while_on = "10-wave_trigger_while_on"  regs_after_power = "11-regs_after_power"
    wave_write_while_on = "12-wave_write_while_on"
}

suite! { mooneye_acceptance, mooneye, "acceptance/":
    add_sp_e_timing  bits_mem_oam = "bits/mem_oam"  bits_reg_f = "bits/reg_f"
    bits_unused_hwio = "bits/unused_hwio-GS"  boot_div = "boot_div-dmgABCmgb"
    boot_hwio = "boot_hwio-dmgABCmgb"  boot_regs = "boot_regs-dmgABC"  call_cc_timing
    call_cc_timing2  call_timing  call_timing2  di_timing = "di_timing-GS"  div_timing  ei_sequence
    ei_timing  halt_ime0_ei  halt_ime0_nointr_timing  halt_ime1_timing
    halt_ime1_timing2 = "halt_ime1_timing2-GS"  if_ie_registers  instr_daa = "instr/daa"
    interrupts_ie_push = "interrupts/ie_push"  intr_timing  jp_cc_timing  jp_timing
    ld_hl_sp_e_timing  oam_dma_basic = "oam_dma/basic"  oam_dma_reg_read = "oam_dma/reg_read"
    oam_dma_sources = "oam_dma/sources-GS"  oam_dma_restart  oam_dma_start  oam_dma_timing
    pop_timing  ppu_hblank_ly_scx_timing = "ppu/hblank_ly_scx_timing-GS"
    ppu_intr_1_2_timing = "ppu/intr_1_2_timing-GS"  ppu_intr_2_0_timing = "ppu/intr_2_0_timing"
    ppu_intr_2_mode0_timing = "ppu/intr_2_mode0_timing"
    ppu_intr_2_mode0_timing_sprites = "ppu/intr_2_mode0_timing_sprites"
    ppu_intr_2_mode3_timing = "ppu/intr_2_mode3_timing"
    ppu_intr_2_oam_ok_timing = "ppu/intr_2_oam_ok_timing"  ppu_lcdon_timing = "ppu/lcdon_timing-GS"
    ppu_lcdon_write_timing = "ppu/lcdon_write_timing-GS"
    ppu_stat_irq_blocking = "ppu/stat_irq_blocking"  ppu_stat_lyc_onoff = "ppu/stat_lyc_onoff"
    ppu_vblank_stat_intr = "ppu/vblank_stat_intr-GS"  push_timing  rapid_di_ei  ret_cc_timing
    ret_timing  reti_intr_timing  reti_timing  rst_timing
    serial_boot_sclk_align = "serial/boot_sclk_align-dmgABCmgb"  timer_div_write = "timer/div_write"
    timer_rapid_toggle = "timer/rapid_toggle"  timer_tim00 = "timer/tim00"
    timer_tim00_div_trigger = "timer/tim00_div_trigger"  timer_tim01 = "timer/tim01"
    timer_tim01_div_trigger = "timer/tim01_div_trigger"  timer_tim10 = "timer/tim10"
    timer_tim10_div_trigger = "timer/tim10_div_trigger"  timer_tim11 = "timer/tim11"
    timer_tim11_div_trigger = "timer/tim11_div_trigger"  timer_tima_reload = "timer/tima_reload"
    timer_tima_write_reloading = "timer/tima_write_reloading"
    timer_tma_write_reloading = "timer/tma_write_reloading"
}

suite! { mooneye_mappers, mooneye, "emulator-only/":
    mbc1_bits_bank1 = "mbc1/bits_bank1"  mbc1_bits_bank2 = "mbc1/bits_bank2"
    mbc1_bits_mode = "mbc1/bits_mode"  mbc1_bits_ramg = "mbc1/bits_ramg"
    mbc1_ram_256kb = "mbc1/ram_256kb"  mbc1_ram_64kb = "mbc1/ram_64kb"
    mbc1_rom_16mb = "mbc1/rom_16Mb"  mbc1_rom_1mb = "mbc1/rom_1Mb"  mbc1_rom_2mb = "mbc1/rom_2Mb"
    mbc1_rom_4mb = "mbc1/rom_4Mb"  mbc1_rom_512kb = "mbc1/rom_512kb"  mbc1_rom_8mb = "mbc1/rom_8Mb"
    mbc2_bits_ramg = "mbc2/bits_ramg"  mbc2_bits_romb = "mbc2/bits_romb"  mbc2_bits_unused = "mbc2/bits_unused"
    mbc2_ram = "mbc2/ram"  mbc2_rom_1mb = "mbc2/rom_1Mb"  mbc2_rom_2mb = "mbc2/rom_2Mb"  mbc2_rom_512kb = "mbc2/rom_512kb"
    mbc5_rom_16mb = "mbc5/rom_16Mb"  mbc5_rom_1mb = "mbc5/rom_1Mb"  mbc5_rom_2mb = "mbc5/rom_2Mb"
    mbc5_rom_4mb = "mbc5/rom_4Mb"  mbc5_rom_512kb = "mbc5/rom_512kb"  mbc5_rom_8mb = "mbc5/rom_8Mb"
}

suite! { mbc3, cpp, "":
    invalid_banks = "rtc-invalid-banks-test"  latch = "latch-rtc-test"  ram_gate = "ramg-mbc3-test"
}

suite! { mealybug, mealybug, "":
    m2_win_en_toggle  m3_bgp_change  m3_bgp_change_sprites  m3_lcdc_bg_en_change
    m3_lcdc_bg_map_change  m3_lcdc_obj_en_change  m3_lcdc_obj_en_change_variant
    m3_lcdc_obj_size_change  m3_lcdc_obj_size_change_scx  m3_lcdc_tile_sel_change
    m3_lcdc_tile_sel_win_change  m3_lcdc_win_en_change_multiple  m3_lcdc_win_en_change_multiple_wx
    m3_lcdc_win_map_change  m3_obp0_change  m3_scx_high_5_bits  m3_scx_low_3_bits  m3_scy_change
    m3_window_timing  m3_window_timing_wx_0  m3_wx_4_change  m3_wx_4_change_sprites  m3_wx_5_change
    m3_wx_6_change
}
