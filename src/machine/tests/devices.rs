//! Interrupts, sleep, the timer, the serial port, the joypad, DMA and the length of a frame.

use super::{START, running, set};
use crate::machine::{Buttons, CYCLES_PER_FRAME, Faults, Machine, Registers, SAMPLE_RATE};

const EI: u8 = 0xFB;
const HALT: u8 = 0x76;
const INC_B: u8 = 0x04;

/// Returns a machine about to run `code`, with these interrupts enabled and requested.
fn with_interrupts(enabled: u8, requested: u8, code: &[u8]) -> Machine {
    let mut machine = running(code);
    machine.poke(0xFFFF, enabled);
    machine.poke(0xFF0F, requested);
    machine
}

fn steps(machine: &mut Machine, count: usize) {
    for _ in 0..count {
        machine.step();
    }
}

fn frame_lengths<const N: usize>(machine: &mut Machine) -> [u32; N] {
    [(); N].map(|()| {
        let start = machine.cycles();
        machine.run_frame();
        (machine.cycles() - start) as u32
    })
}

#[test]
fn the_lowest_interrupt_is_served_one_instruction_after_ei() {
    let mut machine = with_interrupts(0x1F, 0x0C, &[EI, INC_B, INC_B]);
    assert_eq!(
        machine.step_until(|machine| machine.registers().pc == 0x50),
        1 + 1 + 5
    );
    assert_eq!((machine.registers().b, machine.peek(0xFF0F)), (1, 0xE8));
}

#[test]
fn halt_with_an_interrupt_pending_runs_the_next_byte_twice() {
    let mut machine = with_interrupts(4, 4, &[HALT, INC_B]);
    machine.run_frame();
    assert_eq!(machine.registers().b, 2);
}

#[test]
fn a_frame_ends_before_the_vblank_handler_starts() {
    let mut machine = with_interrupts(1, 0, &[EI, HALT]);
    machine.run_frame();
    assert_eq!(
        (machine.peek(0xFF44), machine.registers().pc),
        (144, START + 2)
    );
    assert_eq!(machine.busy_cycles(), 4 + 1 + 1);
    machine.step();
    assert_eq!(machine.registers().pc, 0x40);
}

#[test]
fn frames_go_on_after_an_illegal_opcode() {
    let mut machine = with_interrupts(1, 0, &[EI, 0xD3, INC_B]);
    assert_eq!(frame_lengths::<3>(&mut machine)[1..], [CYCLES_PER_FRAME; 2]);
    assert!(machine.is_halted());
    assert_eq!(machine.registers().pc, START + 2);
}

#[test]
fn frames_keep_their_length_with_the_lcd_off() {
    let mut machine = running(&[&set(0x40, 0)[..], &[HALT]].concat());
    assert_eq!(frame_lengths::<3>(&mut machine)[1..], [CYCLES_PER_FRAME; 2]);
}

#[test]
fn samples_come_at_the_stated_rate() {
    let mut machine = running(&[]);
    let mut samples = 0;
    for _ in 0..60 {
        machine.run_frame();
        samples += machine.samples().len() as u64 / 2;
    }
    assert_eq!(samples, (machine.cycles() * u64::from(SAMPLE_RATE)) >> 20);
}

#[test]
fn stop_lasts_until_a_button_is_pressed() {
    let mut machine = running(&[0x10, INC_B, INC_B]);
    assert_eq!(frame_lengths::<2>(&mut machine)[1], CYCLES_PER_FRAME);
    assert_eq!((machine.registers().b, machine.peek(0xFF04)), (0, 0));
    machine.set_buttons(Buttons::START);
    machine.run_frame();
    assert_eq!(machine.registers().b, 1);
}

#[test]
fn setting_the_registers_wakes_the_cpu() {
    let mut machine = running(&[HALT, INC_B]);
    machine.run_frame();
    machine.set_registers(Registers {
        b: 41,
        ..machine.registers()
    });
    machine.step();
    assert_eq!(machine.registers().b, 42);
}

#[test]
fn the_timer_interrupts_at_each_of_its_rates() {
    for (control, period) in [(4, 256), (5, 4), (6, 16), (7, 64)] {
        let mut machine = running(&[0; 4000]);
        for (address, value) in [
            (0xFF04, 0),
            (0xFF05, 0xFD),
            (0xFF06, 0x42),
            (0xFF07, control),
        ] {
            machine.poke(address, value);
        }
        assert_eq!(
            machine.step_until(|machine| machine.peek(0xFF0F) & 4 != 0),
            3 * period + 1
        );
        assert_eq!(machine.peek(0xFF05), 0x42);
    }
}

#[test]
fn a_serial_transfer_without_a_cable_reads_ones() {
    let mut machine = running(&[0; 4000]);
    machine.poke(0xFF04, 0);
    machine.poke(0xFF02, 0x81);
    assert_eq!(
        machine.step_until(|machine| machine.peek(0xFF0F) & 8 != 0),
        8 * 128
    );
    assert_eq!((machine.peek(0xFF01), machine.peek(0xFF02)), (0xFF, 0x7F));
}

#[test]
fn the_joypad_shows_the_selected_group_and_interrupts_on_a_press() {
    let mut machine = running(&[]);
    machine.poke(0xFF00, 0x20);
    machine.set_buttons(Buttons::A);
    assert_eq!((machine.peek(0xFF00), machine.peek(0xFF0F) & 16), (0xEF, 0));
    machine.set_buttons(Buttons::A | Buttons::UP);
    assert_eq!(
        (machine.peek(0xFF00), machine.peek(0xFF0F) & 16),
        (0xEB, 16)
    );
    machine.poke(0xFF00, 0x10);
    assert_eq!(machine.peek(0xFF00), 0xDE);
}

#[test]
fn dma_fills_oam_and_code_in_rom_reads_its_bytes_meanwhile() {
    let mut machine = running(&[&set(0x46, 0xC0)[..], &[0; 200]].concat());
    machine.work_ram_mut()[..160].fill(INC_B);
    machine.run_frame();
    assert!((0xFE00..0xFEA0).all(|address| machine.peek(address) == INC_B));
    assert_eq!(
        (
            machine.registers().b,
            machine.faults().outside_hram_during_dma
        ),
        (160, 160)
    );
}

#[test]
fn what_would_go_wrong_on_hardware_is_counted() {
    // ld hl, $FE00; ld [hl], a; inc hl; then ld [$8000], a.
    let code = [0x21, 0x00, 0xFE, 0x77, 0x23, 0xEA, 0x00, 0x80];
    let mut machine = running(&[&[0; 12][..], &code, &[0; 10], &code[5..], &set(0x40, 0)].concat());
    steps(&mut machine, 40);
    let expected = Faults {
        blocked_vram: 1,
        blocked_oam: 1,
        lcd_off_outside_vblank: 1,
        outside_hram_during_dma: 0,
        oam_corruptions: 1,
    };
    assert_eq!((machine.faults(), machine.peek(0xFE00)), (expected, 0));
}
