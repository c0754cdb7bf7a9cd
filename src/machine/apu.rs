//! The sound registers, and each frame's samples, which are silent. Times are in M-cycles.

use super::{CYCLES_PER_FRAME, CYCLES_PER_SECOND};

/// Stereo samples in a second.
pub(crate) const SAMPLE_RATE: u32 = 32_768;
const CYCLES_PER_SAMPLE: u64 = (CYCLES_PER_SECOND / SAMPLE_RATE) as u64;
/// A frame in which the LCD is turned on can last nearly twice the usual time.
const MOST_SAMPLES: usize = 2 * (CYCLES_PER_FRAME as usize / CYCLES_PER_SAMPLE as usize + 1);

const FIRST: u16 = 0xFF10;
const POWER: u16 = 0xFF26;
const WAVE: u16 = 0xFF30;

/// The bits of $FF10 to $FF26 that always read as one.
const UNREADABLE: [u8; 23] = [
    0x80, 0x3F, 0x00, 0xFF, 0xBF, 0xFF, 0x3F, 0x00, 0xFF, 0xBF, 0x7F, 0xFF, 0x9F, 0xFF, 0xBF, 0xFF,
    0xFF, 0x00, 0x00, 0xBF, 0x00, 0x00, 0x70,
];

#[derive(Clone)]
pub(super) struct Apu {
    registers: [u8; 0x30],
    frame_start: u64,
    samples: [i16; 2 * MOST_SAMPLES],
    sample_count: usize,
}

impl Apu {
    pub(super) fn after_boot(now: u64) -> Self {
        let mut registers = [0; 0x30];
        registers[1..3].copy_from_slice(&[0x80, 0xF3]);
        registers[0x14..0x17].copy_from_slice(&[0x77, 0xF3, 0x81]);
        Self {
            registers,
            frame_start: now,
            samples: [0; 2 * MOST_SAMPLES],
            sample_count: 0,
        }
    }

    pub(super) fn read(&self, address: u16) -> u8 {
        let index = usize::from(address - FIRST);
        match address {
            ..=POWER => self.registers[index] | UNREADABLE[index],
            WAVE.. => self.registers[index],
            _ => 0xFF,
        }
    }

    pub(super) fn write(&mut self, address: u16, value: u8) {
        let power = usize::from(POWER - FIRST);
        match address {
            POWER if value & 0x80 == 0 => self.registers[..=power].fill(0),
            POWER => self.registers[power] |= 0x80,
            ..POWER if self.registers[power] == 0 => {}
            _ => self.registers[usize::from(address - FIRST)] = value,
        }
    }

    pub(super) fn finish_frame(&mut self, now: u64) {
        let start = std::mem::replace(&mut self.frame_start, now);
        self.sample_count = (now / CYCLES_PER_SAMPLE - start / CYCLES_PER_SAMPLE) as usize;
    }

    pub(super) fn pass_stopped_frame(&mut self) {
        self.sample_count = MOST_SAMPLES / 2;
    }

    pub(super) fn samples(&self) -> &[i16] {
        &self.samples[..2 * self.sample_count]
    }
}
