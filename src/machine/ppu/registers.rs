//! The PPU's registers, and the dot at which a write to each takes hold.

use super::stat::StatSources;
use super::{Ppu, Stage};
use crate::machine::NEVER;

bitflags::bitflags! {
    /// The bits of the LCD control register.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Lcdc: u8 {
        const BG_ENABLE = 1;
        const OBJ_ENABLE = 2;
        const OBJ_SIZE = 4;
        const BG_TILE_MAP = 8;
        const TILE_DATA_8000 = 16;
        const WINDOW_ENABLE = 32;
        const WINDOW_TILE_MAP = 64;
        const LCD_ENABLE = 128;
    }
}

/// The registers that shape the picture.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct DrawRegisters {
    pub(super) lcdc: Lcdc,
    pub(super) scy: u8,
    pub(super) scx: u8,
    pub(super) wx: u8,
    /// The palettes BGP, OBP0 and OBP1.
    pub(super) palettes: [u8; 3],
    /// Whether the window has been on while LY equalled WY, in this frame.
    pub(super) wy_condition: bool,
}

impl DrawRegisters {
    #[inline]
    pub(super) fn has(&self, lcdc: Lcdc) -> bool {
        self.lcdc.contains(lcdc)
    }

    /// Returns where in video RAM the map row starts that holds pixel row `y`.
    #[inline]
    pub(super) fn map_row(&self, window: bool, y: u8) -> usize {
        let high = match window {
            true => self.has(Lcdc::WINDOW_TILE_MAP),
            false => self.has(Lcdc::BG_TILE_MAP),
        };
        0x1800 + 0x400 * usize::from(high) + 32 * usize::from(y / 8)
    }

    /// Returns the first of the 256 tiles that the maps can name. A map's byte, with this number's
    /// bits flipped, counts from there.
    #[inline]
    pub(super) fn first_tile(&self) -> u8 {
        if self.has(Lcdc::TILE_DATA_8000) {
            0
        } else {
            0x80
        }
    }

    /// Returns where in video RAM pixel row `y` of a background or window tile is.
    #[inline]
    pub(super) fn tile_address(&self, tile: u8, y: u8) -> u16 {
        let first = self.first_tile();
        16 * (u16::from(first) + u16::from(tile ^ first)) + 2 * u16::from(y & 7)
    }

    #[inline]
    pub(super) fn object_height(&self) -> u8 {
        if self.has(Lcdc::OBJ_SIZE) { 16 } else { 8 }
    }
}

impl Ppu {
    #[inline]
    pub(in crate::machine) fn read(&self, address: u16) -> u8 {
        match address {
            0xFF40 => self.registers.lcdc.bits(),
            0xFF41 => 0x80 | self.stat_select.bits() | u8::from(self.lyc_flag) << 2 | self.mode,
            0xFF42 => self.registers.scy,
            0xFF43 => self.registers.scx,
            0xFF44 => self.ly,
            0xFF45 => self.lyc,
            0xFF47..=0xFF49 => self.registers.palettes[usize::from(address - 0xFF47)],
            0xFF4A => self.wy,
            _ => self.registers.wx,
        }
    }

    /// Writes in the M-cycle at `dot`. Returns whether an interrupt may now come sooner.
    ///
    /// A DMG's offsets in dots are those that Mealybug's m3 tests show, and a Color's are a CGB-E's.
    pub(in crate::machine) fn write(&mut self, address: u16, value: u8, dot: u64) -> bool {
        let [scy_at, scx_at, palette_at, wx_at, lyc_at] = match self.hardware.is_colour() {
            false => [dot - 2, dot - 2, dot - 2, dot, dot],
            true if self.is_double_speed => [dot, dot - 1, dot, dot, dot],
            true => [dot, dot, dot - 2, dot + 1, dot + 1],
        };
        match address {
            0xFF40 => return self.write_lcdc(Lcdc::from_bits_retain(value), dot),
            0xFF41 => self.write_stat(StatSources::from_bits_truncate(value), dot),
            0xFF42 => self.change(scy_at, |registers| registers.scy = value),
            0xFF43 => self.change(scx_at, |registers| registers.scx = value),
            0xFF44 => {}
            0xFF45 => {
                self.catch_up(lyc_at);
                self.lyc = value;
                self.update_stat_line();
            }
            0xFF47..=0xFF49 => {
                let index = usize::from(address - 0xFF47);
                // For one dot a DMG's old and new palette both drive the lines.
                let kept = if self.hardware.is_colour() { 0 } else { 0xFF };
                self.change(palette_at, |it| {
                    it.palettes[index] = it.palettes[index] & kept | value
                });
                self.change(palette_at.max(dot - 1), |registers| {
                    registers.palettes[index] = value
                });
            }
            0xFF4A => {
                self.catch_up(dot);
                self.wy = value;
                self.recheck_window(dot + 2);
            }
            _ => {
                self.change(wx_at, |registers| registers.wx = value);
                self.fifo.wx_written_at = dot;
            }
        }
        matches!(address, 0xFF41 | 0xFF45) || self.stat_select.contains(StatSources::HBLANK)
    }

    /// Changes the drawing registers from `dot` on.
    fn change(&mut self, dot: u64, edit: impl Fn(&mut DrawRegisters)) {
        self.catch_up(dot);
        let mut registers = self.registers;
        edit(&mut registers);
        if registers != self.registers {
            self.flush_line(dot);
            self.registers = registers;
        }
    }

    fn recheck_window(&mut self, dot: u64) {
        self.catch_up(dot);
        if self.window_starts_here() {
            self.change(dot, |registers| registers.wy_condition = true);
        }
    }

    fn write_lcdc(&mut self, new: Lcdc, dot: u64) -> bool {
        let old = self.registers.lcdc;
        if new == old {
            return false;
        }
        match self.hardware.is_colour() {
            true => self.change_colour_lcdc(new, dot),
            false => self.change_dmg_lcdc(new, dot),
        }
        let switched = (old ^ new).contains(Lcdc::LCD_ENABLE);
        match (switched, self.is_on()) {
            (true, true) => self.switch_on(dot),
            (true, false) => self.switch_off(),
            _ => {}
        }
        self.recheck_window(dot + 2);
        switched || self.stat_select.contains(StatSources::HBLANK)
    }

    fn change_dmg_lcdc(&mut self, new: Lcdc, dot: u64) {
        let old = self.registers.lcdc;
        self.catch_up(dot - 2);
        self.flush_line(dot - 2);
        // The fetchers see the write a dot before the pixels do, except for the line's first.
        let mut late = Lcdc::LCD_ENABLE | (new & Lcdc::WINDOW_ENABLE);
        if !self.fifo.is_at_first_pixel() {
            late |= Lcdc::BG_ENABLE;
            late.set(Lcdc::OBJ_ENABLE, !self.fifo.is_fetching_object());
        }
        self.registers.lcdc = (old & late) | (new - late);
        if (old - new).contains(Lcdc::WINDOW_ENABLE) {
            self.fifo.note_window_off();
        }
        self.catch_up(dot - 1);
        self.flush_line(dot - 1);
        self.registers.lcdc = new;
    }

    fn change_colour_lcdc(&mut self, new: Lcdc, dot: u64) {
        let (old, late) = (self.registers.lcdc, Lcdc::LCD_ENABLE | Lcdc::BG_ENABLE);
        let (start, upsets) = match self.is_double_speed {
            true => (dot - 1, old ^ new),
            false => (dot, old - new),
        };
        self.change(start, |it| it.lcdc = (old & late) | (new - late));
        if upsets.contains(Lcdc::TILE_DATA_8000) {
            self.fifo.tile_data_switched_at = start;
        }
        self.change(dot, |registers| registers.lcdc = new);
    }

    /// The first line is short and has no scan (Mooneye lcdon_timing), and the LCD does not show
    /// the first frame.
    fn switch_on(&mut self, dot: u64) {
        self.start_frame();
        (self.line_start, self.skips_frame) = (dot - 8, true);
        self.objects.clear();
        self.stat_sources &= StatSources::LYC;
        self.update_stat_line();
        self.schedule(Stage::FirstDraw, super::DRAW + 2);
    }

    /// The LYC flag and the interrupt line keep their values (Mooneye stat_lyc_onoff).
    fn switch_off(&mut self) {
        (self.line, self.ly, self.compared, self.mode) = (0, 0, Some(0), 0);
        (self.stage, self.due) = (Stage::NextLine, NEVER);
    }
}
