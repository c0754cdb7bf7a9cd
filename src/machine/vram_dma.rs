//! The Color's DMA into video RAM. It holds the CPU while it moves a block of 16 bytes, either for
//! all blocks at once or for one in each HBlank.

use super::board::Board;

const BLOCK: u16 = 16;
const BLOCK_DOTS: u64 = 32;
const IN_HBLANK: u8 = 0x80;

#[derive(Clone, Default)]
pub(super) struct VramDma {
    source: u16,
    destination: u16,
    /// The blocks that are left, less one, as HDMA5 shows them.
    length: u8,
    /// Whether a block moves now, whatever the PPU does.
    is_moving: bool,
    pub(super) waits_for_hblank: bool,
    /// The start of the last line in whose HBlank a block moved.
    served_line: u64,
}

super::state::saved!(VramDma: source, destination, length, is_moving, waits_for_hblank, served_line);

impl VramDma {
    pub(super) fn after_boot() -> Self {
        Self {
            length: 0x7F,
            ..Self::default()
        }
    }

    pub(super) fn status(&self) -> u8 {
        u8::from(!self.is_moving && !self.waits_for_hblank) << 7 | self.length
    }

    pub(super) fn write(&mut self, address: u16, value: u8, is_lcd_on: bool) {
        let with_high = |word: u16| word & 0x00F0 | u16::from(value) << 8;
        let with_low = |word: u16| word & 0xFF00 | u16::from(value & 0xF0);
        match address {
            0xFF51 => self.source = with_high(self.source),
            0xFF52 => self.source = with_low(self.source),
            0xFF53 => self.destination = with_high(self.destination),
            0xFF54 => self.destination = with_low(self.destination),
            _ => {
                // A write that would start a whole transfer only stops one that waits.
                self.is_moving = match value & IN_HBLANK {
                    0 => !self.waits_for_hblank,
                    _ => !is_lcd_on,
                };
                (self.length, self.served_line) = (value & 0x7F, 0);
                self.waits_for_hblank = value & IN_HBLANK != 0;
            }
        }
    }
}

impl Board {
    pub(super) fn is_block_due(&self) -> bool {
        let dma = &self.vram_dma;
        let is_new = |line| line != dma.served_line;
        dma.is_moving
            || dma.waits_for_hblank && self.ppu.line_in_hblank(self.dot()).is_some_and(is_new)
    }

    pub(super) fn move_block(&mut self) {
        let source = self.vram_dma.source & !(BLOCK - 1);
        let bytes = std::array::from_fn(|offset| match source {
            0x8000..0xA000 | 0xE000.. => 0xFF,
            _ => self.memory.read(source + offset as u16),
        });
        let (dot, dma) = (self.dot(), &mut self.vram_dma);
        dma.served_line = self.ppu.line_in_hblank(dot).unwrap_or(0);
        self.ppu.write_vram_block(dma.destination, bytes, dot);
        dma.source = source.wrapping_add(BLOCK);
        dma.destination = dma.destination.wrapping_add(BLOCK);
        dma.length = dma.length.wrapping_sub(1) & 0x7F;
        let has_ended = dma.length == 0x7F || dma.destination == 0;
        dma.is_moving &= !has_ended && !dma.waits_for_hblank;
        dma.waits_for_hblank &= !has_ended;
        // Handing the bus back takes a cycle.
        self.now += BLOCK_DOTS / self.clock.dots_per_cycle() + u64::from(!dma.is_moving);
    }
}
