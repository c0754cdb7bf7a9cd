//! Lays out the machine's memory for achievements and cheat searches.
//!
//! rcheevos disables an achievement that reads an unmapped address, so this covers all of its map
//! of the Game Boy. It finds echo RAM at $C000 by itself.

use std::{iter, ptr};

use libretro_rs::sys::*;

use super::console::Console;

/// rcheevos looks here for banks 2 to 7 of a Color's work RAM.
const FURTHER_WORK_RAM: usize = 0x10000;
/// rcheevos looks here for a cartridge's second bank of RAM and those after it.
const LATER_RAM_BANKS: usize = 0x16000;
const RAM_BANK_BYTES: usize = 0x2000;
/// These are the address bits in use, up to the end of the last bank of RAM.
const ADDRESS_MASK: usize = 0x3_FFFF;

pub(super) fn describe(console: &mut Console) -> Vec<retro_memory_descriptor> {
    let machine = &mut console.game.machine;
    let (work_ram, further_work_ram) = machine.work_ram_mut().split_at_mut(RAM_BANK_BYTES);
    let further = (FURTHER_WORK_RAM..)
        .step_by(RAM_BANK_BYTES)
        .zip(further_work_ram.chunks_mut(RAM_BANK_BYTES));
    let further = Vec::from_iter(
        further.map(|(start, banks)| descriptor(RETRO_MEMDESC_SYSTEM_RAM, start, banks)),
    );
    // RetroArch numbers the addresses of its own cheats through the system RAM in this order.
    let mut descriptors = vec![
        descriptor(RETRO_MEMDESC_SYSTEM_RAM, 0xC000, work_ram),
        descriptor(RETRO_MEMDESC_SYSTEM_RAM, 0xFF80, machine.high_ram_mut()),
        read_only(0, 0x0000, machine.first_rom_banks()),
        read_only(RETRO_MEMDESC_VIDEO_RAM, 0x8000, machine.video_ram()),
        read_only(0, 0xFE00, machine.oam()),
        read_only(0, 0xFF00, &console.io_registers),
    ];
    let flags = match machine.save_ram() {
        [] => RETRO_MEMDESC_SYSTEM_RAM,
        _ => RETRO_MEMDESC_SAVE_RAM,
    };
    let starts = iter::once(0xA000).chain((LATER_RAM_BANKS..).step_by(RAM_BANK_BYTES));
    // A cartridge's clock is a short last piece, and no memory of the console's.
    let banks = machine
        .cartridge_ram_mut()
        .chunks_mut(RAM_BANK_BYTES)
        .filter(|bank| bank.len().is_power_of_two());
    descriptors.extend((starts.zip(banks)).map(|(start, bank)| descriptor(flags, start, bank)));
    descriptors.extend(further);
    descriptors
}

/// The machine works out other data from these memories, so it would miss a frontend's write.
fn read_only(flags: u32, start: usize, bytes: &[u8]) -> retro_memory_descriptor {
    descriptor(
        flags | RETRO_MEMDESC_CONST,
        start,
        ptr::from_ref(bytes).cast_mut(),
    )
}

fn descriptor(flags: u32, start: usize, bytes: *mut [u8]) -> retro_memory_descriptor {
    retro_memory_descriptor {
        flags: flags.into(),
        ptr: bytes.cast(),
        offset: 0,
        start,
        // RetroArch can work this out only for a length that is a power of two, which OAM's is not.
        select: ADDRESS_MASK & !(bytes.len().next_power_of_two() - 1),
        disconnect: 0,
        len: bytes.len(),
        addrspace: ptr::null(),
    }
}
