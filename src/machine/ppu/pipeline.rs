//! Mode 3 dot by dot: the tile fetcher, the object fetcher and the two pixel shifters.
//!
//! Positions are as in OAM: the screen's first pixel is at 8. A shifter holds a byte for each
//! pixel, the next one lowest.

use super::objects::Attributes;
use super::registers::Control;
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
pub(super) struct Pipeline {
    /// The next pixel's position. It stays at zero until the fine scroll has been dropped.
    x: u8,
    dropped: u8,
    tiles: u64,
    tile_pixels: u8,
    /// Colours, with their objects' palette and priority attributes.
    objects: u64,

    step: u8,
    address: u16,
    tile: u8,
    planes: [u8; 2],

    in_window: bool,
    window_column: u8,
    /// The window has started but has not yet shown a pixel.
    window_starting: bool,
    window_aborted: bool,
    /// A pixel of colour 0 goes out before the shifter's next one.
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

impl Pipeline {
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
    pub(super) fn start_pipeline(&mut self) {
        self.pipeline = Pipeline {
            // The first tile's worth of pixels lies off the screen.
            tile_pixels: 8,
            in_window: self.window_carried,
            window_column: 1,
            ..Pipeline::default()
        };
        self.window_row = self.window_row.wrapping_add(self.window_carried.into());
        (self.stage, self.due) = (Stage::Dot, self.draw_start);
    }

    #[inline(never)]
    pub(super) fn run_pipeline(&mut self, until: u64) {
        // Writes to SCX can keep the fine scroll from ever matching.
        let cut_off = self.line_start + DOTS_PER_LINE - 4;
        while self.due < until {
            self.tick();
            if self.pipeline.x == RIGHT || self.due >= cut_off {
                return self.finish_pipeline();
            }
            self.due += 1;
        }
    }

    fn finish_pipeline(&mut self) {
        self.screen.row(self.line)[self.pipeline.x.max(LEFT).into()..RIGHT.into()].fill(0);
        self.window_carried = self.window_is_armed() && self.settings.wx == WX_AT_LINE_END;
        (self.pipeline.x, self.pipeline.fetching_object) = (RIGHT, false);
        self.finish_drawing();
    }

    #[inline]
    fn window_is_armed(&self) -> bool {
        self.settings.window_reached && self.settings.has(Control::WINDOW)
    }

    #[inline(always)]
    fn tick(&mut self) {
        if !self.pipeline.held && self.settings.window_reached && self.watch_window() {
            return;
        }
        self.pipeline.held = self.fetch_object();
        if !self.pipeline.held {
            self.shift_pixel();
            self.fetch_tile();
        }
    }

    /// Starts the window if it is due. Returns whether that uses up the dot.
    #[inline(always)]
    fn watch_window(&mut self) -> bool {
        let (wx, fine) = (self.settings.wx, self.settings.scx & 7);
        let pipe = &mut self.pipeline;
        let past = i16::from(pipe.x) - i16::from(wx) - 1;
        if pipe.in_window {
            // A second match, at a tile's start, leaves a gap (Mealybug m3_wx_4_change).
            pipe.gap |=
                past == 0 && !pipe.window_starting && pipe.step == 0 && pipe.tile_pixels == 8;
            return false;
        }
        let starts = match wx {
            0 => past == 0 || pipe.x == 0 && (fine != 0 || pipe.dropped != 0),
            // Turned on a pixel late, it still starts (Mealybug m3_lcdc_win_en_change_multiple_wx).
            1..WX_AT_LINE_END => past == 0 || past == 1 && pipe.wx_written_at != self.due,
            _ => false,
        };
        if !starts || !self.settings.has(Control::WINDOW) {
            return false;
        }
        self.window_row = self.window_row.wrapping_add(1);
        (pipe.in_window, pipe.window_starting) = (true, true);
        (pipe.window_column, pipe.tile_pixels, pipe.step) = (0, 0, 0);
        // Mealybug m3_window_timing_wx_0.
        wx == 0 && fine != 0
    }

    /// Works on the object at this position, if there is one. Returns whether there is.
    #[inline(always)]
    fn fetch_object(&mut self) -> bool {
        let pipe = &mut self.pipeline;
        let object = loop {
            match self.objects.picked().get(usize::from(pipe.next_object)) {
                Some(object) if object.x < pipe.x => pipe.next_object += 1,
                Some(&object) if object.x == pipe.x => break object,
                _ => return false,
            }
        };
        pipe.fetching_object = self.settings.has(Control::OBJECTS);
        if !pipe.fetching_object {
            pipe.object_step = 0;
            return false;
        }
        if pipe.object_step == 0 && (pipe.step < LAST_READ || pipe.tile_pixels == 0) {
            self.fetch_tile();
            return true;
        }
        let height = self.settings.object_height();
        let row = object.tile_row(pipe.object_tile, pipe.object_attributes, self.line, height);
        pipe.object_step += 1;
        match pipe.object_step {
            1 => self.fetch_tile(),
            2 => {
                (pipe.object_tile, pipe.object_attributes) =
                    self.objects.tile_and_attributes(object)
            }
            4 => pipe.object_low = self.vram.bytes[2 * row],
            FETCH_DOTS => {
                let mut pixels = unpack(pipe.object_low, self.vram.bytes[2 * row + 1]);
                if pipe.object_attributes.contains(Attributes::FLIP_X) {
                    pixels = pixels.swap_bytes();
                }
                let kept =
                    pipe.object_attributes & (Attributes::SECOND_PALETTE | Attributes::BEHIND);
                let taken = opaque(pipe.objects);
                pipe.objects =
                    pipe.objects & taken | (pixels | (ONES * u64::from(kept.bits()))) & !taken;
                (pipe.object_step, pipe.fetching_object) = (0, false);
                pipe.next_object += 1;
            }
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn shift_pixel(&mut self) {
        let (pipe, settings) = (&mut self.pipeline, &self.settings);
        if pipe.tile_pixels == 0 {
            return;
        }
        let mut colour = 0;
        if !std::mem::take(&mut pipe.gap) {
            colour = pipe.tiles as u8;
            pipe.tiles >>= 8;
            pipe.tile_pixels -= 1;
        }
        let object = pipe.objects as u8;
        pipe.objects >>= 8;
        let window_starting = std::mem::take(&mut pipe.window_starting);
        if pipe.x == 0 {
            let fine = settings.scx & 7;
            if pipe.dropped != fine && !(window_starting && pipe.dropped == 6 && fine == 7) {
                pipe.dropped = (pipe.dropped + 1) & 7;
                return;
            }
        }
        pipe.x += 1;
        if pipe.x <= LEFT {
            return;
        }
        if !settings.has(Control::BACKGROUND) {
            colour = 0;
        }
        let attributes = Attributes::from_bits_retain(object);
        let hidden = attributes.contains(Attributes::BEHIND) && colour != 0;
        let mut palette = 0;
        if object & 3 != 0 && settings.has(Control::OBJECTS) && !hidden {
            colour = object & 3;
            palette = 1 + usize::from(attributes.contains(Attributes::SECOND_PALETTE));
        }
        self.screen.row(self.line)[usize::from(pipe.x - 1)] =
            settings.palettes[palette] >> (2 * colour) & 3;
    }

    /// Each of a tile's three reads takes a dot for the address and a dot for the byte.
    #[inline(always)]
    fn fetch_tile(&mut self) {
        let (pipe, settings) = (&mut self.pipeline, &self.settings);
        if pipe.step == 0 {
            pipe.in_window &= settings.has(Control::WINDOW);
        }
        let (column, y) = match pipe.in_window {
            true => (pipe.window_column, self.window_row),
            false => (
                settings.scx.wrapping_add(pipe.x) / 8,
                settings.scy.wrapping_add(self.line),
            ),
        };
        let byte = self.vram.bytes[usize::from(pipe.address & 0x1FFF)];
        match pipe.step {
            0 => pipe.address = settings.map_row(pipe.in_window, y) as u16 + u16::from(column & 31),
            1 => pipe.tile = byte,
            2 => pipe.address = settings.tile_address(pipe.tile, y),
            3 => pipe.planes[0] = byte,
            4 => pipe.address = settings.tile_address(pipe.tile, y) + 1,
            LAST_READ => {
                pipe.planes[1] = byte;
                pipe.window_column = pipe.window_column.wrapping_add(pipe.in_window.into());
            }
            _ => {}
        }
        pipe.step = FETCH_DOTS.min(pipe.step + 1);
        if pipe.step < FETCH_DOTS || pipe.tile_pixels != 0 {
            return;
        }
        // A window that is off but would have started with this tile leaves a gap.
        let window_off = settings.window_reached && !settings.has(Control::WINDOW);
        if window_off && !pipe.window_aborted && pipe.x.saturating_sub(1) == settings.wx {
            (pipe.tiles, pipe.tile_pixels) = (0, 1);
        } else {
            pipe.tiles = unpack(pipe.planes[0], pipe.planes[1]);
            (pipe.tile_pixels, pipe.step) = (8, 0);
        }
    }
}

/// $FF for each of eight pixels whose colour is not 0.
#[inline]
pub(super) fn opaque(pixels: u64) -> u64 {
    ((pixels | pixels >> 1) & ONES) * 0xFF
}
