//! Mode 3 dot by dot: the tile fetcher, the object fetcher and the two pixel FIFOs.
//!
//! Positions are as in OAM: the screen's first pixel is at 8. A FIFO holds a byte for each
//! pixel, the next one lowest.

use super::objects::Attributes;
use super::registers::Lcdc;
use super::video_ram::{ONES, unpack};
use super::{DOTS_PER_LINE, Ppu, Stage};
use crate::machine::WIDTH;

pub(super) const LEFT: u8 = 8;
pub(super) const RIGHT: u8 = LEFT + WIDTH as u8;
/// A WX that matches only as the line ends, so that the window covers the next one.
pub(super) const WX_AT_LINE_END: u8 = 166;

/// The tile fetcher's step in which it reads the last byte. An object's fetch may begin with it.
pub(super) const LAST_READ: u8 = 5;
/// The dots that fetching a tile or an object takes.
pub(super) const FETCH_DOTS: u8 = 6;

#[derive(Clone, Default)]
pub(super) struct Fifo {
    /// The next pixel's position. It stays at zero until the fine scroll has been dropped.
    x: u8,
    dropped: u8,
    /// The background FIFO, and how many pixels it holds.
    bg: u64,
    bg_length: u8,
    /// The object FIFO. Each pixel is a colour with its object's palette and priority bits.
    obj: u64,

    /// The dots that the tile fetcher has spent on its tile.
    step: u8,
    address: u16,
    tile: u8,
    planes: [u8; 2],

    in_window: bool,
    window_column: u8,
    /// The window has started but has not yet shown a pixel.
    window_starting: bool,
    window_aborted: bool,
    /// A pixel of colour 0 goes out before the FIFO's next one.
    gap: bool,
    pub(super) wx_written_at: u64,

    next_object: u8,
    /// The last dot sent no pixel because of an object.
    held: bool,
    object_step: u8,
    object_tile: u8,
    object_attributes: Attributes,
    object_low: u8,
    fetching_object: bool,
}

impl Fifo {
    pub(super) fn pixels_left(&self) -> u64 {
        (RIGHT - self.x).into()
    }

    pub(super) fn is_at_first_pixel(&self) -> bool {
        self.x == LEFT
    }

    pub(super) fn is_fetching_object(&self) -> bool {
        self.fetching_object
    }

    pub(super) fn note_window_off(&mut self) {
        self.window_aborted |= self.window_starting;
    }
}

impl Ppu {
    pub(super) fn start_fifo(&mut self) {
        self.note_object_line();
        self.fifo = Fifo {
            // The first tile's worth of pixels lies off the screen.
            bg_length: 8,
            in_window: self.window_carried,
            window_column: 1,
            ..Fifo::default()
        };
        self.window_line = self.window_line.wrapping_add(self.window_carried.into());
        (self.stage, self.due) = (Stage::Dot, self.draw_start);
    }

    #[inline(never)]
    pub(super) fn run_fifo(&mut self, until: u64) {
        // Writes to SCX can keep the fine scroll from ever matching.
        let cut_off = self.line_start + DOTS_PER_LINE - 4;
        while self.due < until {
            self.tick();
            if self.fifo.x == RIGHT || self.due >= cut_off {
                return self.finish_fifo();
            }
            self.due += 1;
        }
    }

    fn finish_fifo(&mut self) {
        self.screen.row(self.line)[self.fifo.x.max(LEFT).into()..RIGHT.into()].fill(0);
        self.window_carried = self.window_is_armed() && self.registers.wx == WX_AT_LINE_END;
        (self.fifo.x, self.fifo.fetching_object) = (RIGHT, false);
        self.finish_drawing();
    }

    #[inline]
    fn window_is_armed(&self) -> bool {
        self.registers.wy_condition && self.registers.has(Lcdc::WINDOW_ENABLE)
    }

    #[inline(always)]
    fn tick(&mut self) {
        if !self.fifo.held && self.registers.wy_condition && self.watch_window() {
            return;
        }
        self.fifo.held = self.fetch_object();
        if !self.fifo.held {
            self.shift_pixel();
            self.fetch_tile();
        }
    }

    /// Starts the window if it is due. Returns whether that uses up the dot.
    #[inline(always)]
    fn watch_window(&mut self) -> bool {
        let (wx, fine) = (self.registers.wx, self.registers.scx & 7);
        let fifo = &mut self.fifo;
        let past = i16::from(fifo.x) - i16::from(wx) - 1;
        if fifo.in_window {
            // A second match, at a tile's start, leaves a gap (Mealybug m3_wx_4_change).
            fifo.gap |= past == 0 && !fifo.window_starting && fifo.step == 0 && fifo.bg_length == 8;
            return false;
        }
        let starts = match wx {
            0 => past == 0 || fifo.x == 0 && (fine != 0 || fifo.dropped != 0),
            // Turned on a pixel late, it still starts (Mealybug m3_lcdc_win_en_change_multiple_wx).
            1..WX_AT_LINE_END => past == 0 || past == 1 && fifo.wx_written_at != self.due,
            _ => false,
        };
        if !starts || !self.registers.has(Lcdc::WINDOW_ENABLE) {
            return false;
        }
        self.window_line = self.window_line.wrapping_add(1);
        (fifo.in_window, fifo.window_starting) = (true, true);
        (fifo.window_column, fifo.bg_length, fifo.step) = (0, 0, 0);
        // With a fine scroll, this start costs a dot more (Mealybug m3_window_timing_wx_0).
        wx == 0 && fine != 0
    }

    /// Works on the object at this position, if there is one. Returns whether there is.
    #[inline(always)]
    fn fetch_object(&mut self) -> bool {
        let fifo = &mut self.fifo;
        let object = loop {
            match self.objects.selected().get(usize::from(fifo.next_object)) {
                Some(object) if object.x < fifo.x => fifo.next_object += 1,
                Some(&object) if object.x == fifo.x => break object,
                _ => return false,
            }
        };
        fifo.fetching_object = self.registers.has(Lcdc::OBJ_ENABLE);
        if !fifo.fetching_object {
            fifo.object_step = 0;
            return false;
        }
        if fifo.object_step == 0 && (fifo.step < LAST_READ || fifo.bg_length == 0) {
            self.fetch_tile();
            return true;
        }
        let height = self.registers.object_height();
        let row = object.tile_row(fifo.object_tile, fifo.object_attributes, self.line, height);
        fifo.object_step += 1;
        match fifo.object_step {
            1 => self.fetch_tile(),
            2 => {
                (fifo.object_tile, fifo.object_attributes) =
                    self.objects.tile_and_attributes(object)
            }
            4 => fifo.object_low = self.vram.bytes[2 * row],
            FETCH_DOTS => {
                let mut pixels = unpack(fifo.object_low, self.vram.bytes[2 * row + 1]);
                if fifo.object_attributes.contains(Attributes::X_FLIP) {
                    pixels = pixels.swap_bytes();
                }
                let kept = fifo.object_attributes & (Attributes::OBP1 | Attributes::PRIORITY);
                let taken = opaque(fifo.obj);
                fifo.obj = fifo.obj & taken | (pixels | (ONES * u64::from(kept.bits()))) & !taken;
                (fifo.object_step, fifo.fetching_object) = (0, false);
                fifo.next_object += 1;
            }
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn shift_pixel(&mut self) {
        let (fifo, registers) = (&mut self.fifo, &self.registers);
        if fifo.bg_length == 0 {
            return;
        }
        let mut colour = 0;
        if !std::mem::take(&mut fifo.gap) {
            colour = fifo.bg as u8;
            fifo.bg >>= 8;
            fifo.bg_length -= 1;
        }
        let object = fifo.obj as u8;
        fifo.obj >>= 8;
        let window_starting = std::mem::take(&mut fifo.window_starting);
        if fifo.x == 0 {
            let fine = registers.scx & 7;
            if fifo.dropped != fine && !(window_starting && fifo.dropped == 6 && fine == 7) {
                fifo.dropped = (fifo.dropped + 1) & 7;
                return;
            }
        }
        fifo.x += 1;
        if fifo.x <= LEFT {
            return;
        }
        if !registers.has(Lcdc::BG_ENABLE) {
            colour = 0;
        }
        let attributes = Attributes::from_bits_retain(object);
        let hidden = attributes.contains(Attributes::PRIORITY) && colour != 0;
        let mut palette = 0;
        if object & 3 != 0 && registers.has(Lcdc::OBJ_ENABLE) && !hidden {
            colour = object & 3;
            palette = 1 + usize::from(attributes.contains(Attributes::OBP1));
        }
        self.screen.row(self.line)[usize::from(fifo.x - 1)] =
            registers.palettes[palette] >> (2 * colour) & 3;
    }

    /// Each of a tile's three reads takes a dot for the address and a dot for the byte.
    #[inline(always)]
    fn fetch_tile(&mut self) {
        let (fifo, registers) = (&mut self.fifo, &self.registers);
        if fifo.step == 0 {
            fifo.in_window &= registers.has(Lcdc::WINDOW_ENABLE);
        }
        let (column, y) = match fifo.in_window {
            true => (fifo.window_column, self.window_line),
            false => (
                registers.scx.wrapping_add(fifo.x) / 8,
                registers.scy.wrapping_add(self.line),
            ),
        };
        let byte = self.vram.bytes[usize::from(fifo.address & 0x1FFF)];
        match fifo.step {
            0 => {
                fifo.address = registers.map_row(fifo.in_window, y) as u16 + u16::from(column & 31)
            }
            1 => fifo.tile = byte,
            2 => fifo.address = registers.tile_address(fifo.tile, y),
            3 => fifo.planes[0] = byte,
            4 => fifo.address = registers.tile_address(fifo.tile, y) + 1,
            LAST_READ => {
                fifo.planes[1] = byte;
                fifo.window_column = fifo.window_column.wrapping_add(fifo.in_window.into());
            }
            _ => {}
        }
        fifo.step = FETCH_DOTS.min(fifo.step + 1);
        if fifo.step < FETCH_DOTS || fifo.bg_length != 0 {
            return;
        }
        // A window that is off but would have started with this tile leaves a gap.
        let window_off = registers.wy_condition && !registers.has(Lcdc::WINDOW_ENABLE);
        if window_off && !fifo.window_aborted && fifo.x.saturating_sub(1) == registers.wx {
            (fifo.bg, fifo.bg_length) = (0, 1);
        } else {
            fifo.bg = unpack(fifo.planes[0], fifo.planes[1]);
            (fifo.bg_length, fifo.step) = (8, 0);
        }
    }
}

/// Returns $FF for each of eight pixels whose colour is not 0.
#[inline]
pub(super) fn opaque(pixels: u64) -> u64 {
    ((pixels | pixels >> 1) & ONES) * 0xFF
}
