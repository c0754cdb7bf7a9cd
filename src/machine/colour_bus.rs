//! The registers that only a Color has, and its switch of speed.

use super::board::Board;
use super::model::Hardware;

/// The M-cycles for which the CPU stands still after the speed has changed, unless an
/// interrupt is requested.
pub(super) const SWITCH_CYCLES: u64 = 0x8001;

/// The registers that belong to no device.
#[derive(Clone, Default)]
pub(super) struct ColourRegisters {
    /// Whether the next STOP switches the speed.
    pub(super) is_switch_armed: bool,
    /// The CPU stands still until this M-cycle.
    pub(super) paused_until: u64,
    /// RP. No light ever falls on the sensor.
    infrared: u8,
    /// $FF72 to $FF75, which do nothing.
    spare: [u8; 4],
}

super::state::saved!(ColourRegisters: is_switch_armed, paused_until, infrared, spare);

impl Board {
    pub(super) fn colour_register(&self, address: u16) -> u8 {
        let registers = &self.colour_registers;
        match (address, self.hardware) {
            (_, Hardware::Dmg) => 0xFF,
            (0xFF4F | 0xFF68 | 0xFF6A, _) => self.ppu.read_colour(address, self.dot()),
            (0xFF72 | 0xFF73, _) => registers.spare[usize::from(address - 0xFF72)],
            (0xFF75, _) => registers.spare[3] | 0x8F,
            (0xFF76 | 0xFF77, _) => self.apu.amplitudes(2 * usize::from(address - 0xFF76)),
            (_, Hardware::LockedCgb) => 0xFF,
            (0xFF4D, _) => {
                u8::from(self.clock.is_double) << 7 | 0x7E | u8::from(registers.is_switch_armed)
            }
            (0xFF55, _) => self.vram_dma.status(),
            (0xFF56, _) => registers.infrared | 0x3E,
            (0xFF69 | 0xFF6B | 0xFF6C, _) => self.ppu.read_colour(address, self.dot()),
            (0xFF70, _) => self.memory.work_bank | 0xF8,
            (0xFF74, _) => registers.spare[2],
            _ => 0xFF,
        }
    }

    pub(super) fn write_colour_register(&mut self, address: u16, value: u8) {
        let (dot, registers) = (self.dot(), &mut self.colour_registers);
        match (address, self.hardware) {
            (_, Hardware::Dmg) => {}
            (0xFF68 | 0xFF6A, _) => self.ppu.write_colour(address, value, dot),
            (0xFF72..=0xFF75, _) => registers.spare[usize::from(address - 0xFF72)] = value,
            (_, Hardware::LockedCgb) => {}
            (0xFF4D, _) => registers.is_switch_armed = value & 1 != 0,
            (0xFF51..=0xFF55, _) => {
                self.vram_dma.write(address, value, self.ppu.is_on());
                self.deadline = 0;
            }
            (0xFF56, _) => registers.infrared = value,
            (0xFF4F | 0xFF69 | 0xFF6B, _) => self.ppu.write_colour(address, value, dot),
            (0xFF70, _) => self.memory.select_work_bank(value),
            _ => {}
        }
    }

    pub(super) fn switch_speed(&mut self) {
        // STOP first reads its second byte (daid's speed_switch_timing).
        self.now += 1;
        self.catch_up(self.dot());
        self.reset_divider();
        self.clock.switch_speed(self.now);
        (self.apu.clock, self.ppu.is_double_speed) = (self.clock, self.clock.is_double);
        self.colour_registers.is_switch_armed = false;
        self.colour_registers.paused_until = self.now + SWITCH_CYCLES;
    }
}
