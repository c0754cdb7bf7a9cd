//! The PPU's registers, and the dot at which a write to each takes hold.

use super::{Ppu, Stage};
use crate::machine::NEVER;

bitflags::bitflags! {
    /// LCDC.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Control: u8 {
        const BACKGROUND = 1;
        const OBJECTS = 2;
        const TALL_OBJECTS = 4;
        const HIGH_BACKGROUND_MAP = 8;
        const LOW_TILES = 16;
        const WINDOW = 32;
        const HIGH_WINDOW_MAP = 64;
        const ON = 128;
    }

    /// The causes of the STAT interrupt, as STAT enables them.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Causes: u8 {
        const HBLANK = 8;
        const VBLANK = 16;
        const SCAN = 32;
        const MATCH = 64;
    }
}

/// The registers that shape the picture.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) control: Control,
    pub(super) scy: u8,
    pub(super) scx: u8,
    pub(super) wx: u8,
    /// BGP, OBP0 and OBP1.
    pub(super) palettes: [u8; 3],
    /// Whether the window has been on while LY equalled WY, in this frame.
    pub(super) window_reached: bool,
}

impl Settings {
    #[inline]
    pub(super) fn has(&self, control: Control) -> bool {
        self.control.contains(control)
    }

    /// Where in video RAM the map row starts that holds pixel row `y`.
    #[inline]
    pub(super) fn map_row(&self, window: bool, y: u8) -> usize {
        let high = match window {
            true => self.has(Control::HIGH_WINDOW_MAP),
            false => self.has(Control::HIGH_BACKGROUND_MAP),
        };
        0x1800 + 0x400 * usize::from(high) + 32 * usize::from(y / 8)
    }

    /// The first of the 256 tiles that the maps can name. A map's byte, with this number's bits
    /// flipped, counts from there.
    #[inline]
    pub(super) fn first_tile(&self) -> u8 {
        if self.has(Control::LOW_TILES) {
            0
        } else {
            0x80
        }
    }

    /// Where in video RAM pixel row `y` of a background or window tile is.
    #[inline]
    pub(super) fn tile_address(&self, tile: u8, y: u8) -> u16 {
        let first = self.first_tile();
        16 * (u16::from(first) + u16::from(tile ^ first)) + 2 * u16::from(y & 7)
    }

    #[inline]
    pub(super) fn object_height(&self) -> u8 {
        if self.has(Control::TALL_OBJECTS) {
            16
        } else {
            8
        }
    }
}

impl Ppu {
    #[inline]
    pub(in crate::machine) fn read(&self, address: u16) -> u8 {
        match address {
            0xFF40 => self.settings.control.bits(),
            0xFF41 => 0x80 | self.enabled.bits() | u8::from(self.match_flag) << 2 | self.mode,
            0xFF42 => self.settings.scy,
            0xFF43 => self.settings.scx,
            0xFF44 => self.ly,
            0xFF45 => self.lyc,
            0xFF47..=0xFF49 => self.settings.palettes[usize::from(address - 0xFF47)],
            0xFF4A => self.wy,
            _ => self.settings.wx,
        }
    }

    /// Writes in the M-cycle at `dot`. Returns whether an interrupt may now come sooner.
    ///
    /// The offsets in dots are those that Mealybug's m3 tests show.
    pub(in crate::machine) fn write(&mut self, address: u16, value: u8, dot: u64) -> bool {
        match address {
            0xFF40 => return self.write_control(Control::from_bits_retain(value), dot),
            0xFF41 => self.write_status(Causes::from_bits_truncate(value), dot),
            0xFF42 => self.change(dot - 2, |settings| settings.scy = value),
            0xFF43 => self.change(dot - 2, |settings| settings.scx = value),
            0xFF44 => {}
            0xFF45 => {
                self.catch_up(dot);
                self.lyc = value;
                self.update_status();
            }
            0xFF47..=0xFF49 => {
                // For one dot the old and the new palette both drive the lines.
                let index = usize::from(address - 0xFF47);
                self.change(dot - 2, |settings| settings.palettes[index] |= value);
                self.change(dot - 1, |settings| settings.palettes[index] = value);
            }
            0xFF4A => {
                self.catch_up(dot);
                self.wy = value;
                self.recheck_window(dot + 2);
            }
            _ => {
                self.change(dot, |settings| settings.wx = value);
                self.pipeline.wx_written_at = dot;
            }
        }
        matches!(address, 0xFF41 | 0xFF45) || self.enabled.contains(Causes::HBLANK)
    }

    /// Changes the settings from `dot` on.
    fn change(&mut self, dot: u64, edit: impl Fn(&mut Settings)) {
        self.catch_up(dot);
        let mut settings = self.settings;
        edit(&mut settings);
        if settings != self.settings {
            self.disturb(dot);
            self.settings = settings;
        }
    }

    fn recheck_window(&mut self, dot: u64) {
        self.catch_up(dot);
        if self.window_starts_here() {
            self.change(dot, |settings| settings.window_reached = true);
        }
    }

    /// A write enables every cause for one dot, which can itself interrupt.
    fn write_status(&mut self, enabled: Causes, dot: u64) {
        self.catch_up(dot);
        let hblank_only = self.enabled & (Causes::HBLANK | Causes::SCAN) == Causes::HBLANK;
        self.enabled = Causes::all();
        if hblank_only && self.stage == Stage::Compare {
            self.enabled -= Causes::SCAN;
        }
        self.update_status();
        self.catch_up(dot + 1);
        self.enabled = enabled;
        self.update_status();
    }

    fn write_control(&mut self, new: Control, dot: u64) -> bool {
        let old = self.settings.control;
        if new == old {
            return false;
        }
        self.catch_up(dot - 2);
        self.disturb(dot - 2);
        // The fetchers see the write a dot before the pixels do, except for the line's first.
        let mut late = Control::ON | (new & Control::WINDOW);
        if !self.pipeline.is_at_first_pixel() {
            late |= Control::BACKGROUND;
            late.set(Control::OBJECTS, !self.pipeline.is_fetching_object());
        }
        self.settings.control = (old & late) | (new - late);
        if (old - new).contains(Control::WINDOW) {
            self.pipeline.note_window_off();
        }
        self.catch_up(dot - 1);
        self.disturb(dot - 1);
        self.settings.control = new;
        let switched = (old ^ new).contains(Control::ON);
        match (switched, self.is_on()) {
            (true, true) => self.switch_on(dot),
            (true, false) => self.switch_off(),
            _ => {}
        }
        self.recheck_window(dot + 2);
        switched || self.enabled.contains(Causes::HBLANK)
    }

    /// The first line is short and has no scan (Mooneye lcdon_timing), and the LCD does not show
    /// the first frame.
    fn switch_on(&mut self, dot: u64) {
        self.start_frame();
        (self.line_start, self.hidden) = (dot - 8, true);
        self.objects.clear();
        self.causes &= Causes::MATCH;
        self.update_status();
        self.schedule(Stage::FirstDraw, super::DRAW + 2);
    }

    /// The match flag and the interrupt line keep their values (Mooneye stat_lyc_onoff).
    fn switch_off(&mut self) {
        (self.line, self.ly, self.compared, self.mode) = (0, 0, Some(0), 0);
        (self.stage, self.due) = (Stage::NextLine, NEVER);
    }
}
