//! Mode 3 dot by dot: the tile fetcher, the object fetcher and the two pixel FIFOs.
//!
//! Positions are as in OAM: the screen's first pixel is at 8. A FIFO holds a byte for each
//! pixel, the next one lowest: its colour, then its palette in three bits, and its priority in the
//! top bit. `COLOUR` is whether the console is a Color.

use super::objects::Attributes;
use super::palettes::{OBJECTS, WHITE};
use super::registers::Lcdc;
use super::video_ram::{BANK, ONES, unpack};
use super::{DOTS_PER_LINE, Ppu, Stage};
use crate::machine::WIDTH;
use crate::machine::model::Hardware;

pub(super) const LEFT: u8 = 8;
pub(super) const RIGHT: u8 = LEFT + WIDTH as u8;
/// A WX that matches only as the line ends, so that a DMG's window covers the next one.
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
    /// The object FIFO, and on a Color the place in OAM of each pixel's object.
    obj: u64,
    obj_places: u64,

    /// The dots that the tile fetcher has spent on its tile.
    step: u8,
    address: u16,
    tile: u8,
    attributes: Attributes,
    planes: [u8; 2],
    /// A Color keeps the pixel row for the whole of a tile's fetch.
    y: u8,
    /// A Color's read of a plane goes wrong in the dot in which LCDC moves the tiles (cgb-acid-hell).
    pub(super) tile_data_switched_at: u64,
    was_at_8000: bool,
    /// The second plane that was read last, of a tile or an object.
    last_plane: u8,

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

    /// Returns what a Color's tile fetcher takes for `byte` at `dot`, if its step reads a plane.
    #[inline(always)]
    fn read_plane(&mut self, byte: u8, is_at_8000: bool, dot: u64) -> u8 {
        match self.step {
            2 | 4 => self.was_at_8000 = is_at_8000,
            3 | LAST_READ if dot == self.tile_data_switched_at => {
                if !self.was_at_8000 {
                    return self.last_plane;
                }
                self.last_plane = byte;
                return if self.tile < 0x80 { self.tile } else { byte };
            }
            LAST_READ => self.last_plane = byte,
            _ => {}
        }
        byte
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
        match self.hardware.is_colour() {
            true => self.run_dots::<true>(until),
            false => self.run_dots::<false>(until),
        }
    }

    #[inline(always)]
    fn run_dots<const COLOUR: bool>(&mut self, until: u64) {
        // Writes to SCX can keep the fine scroll from ever matching.
        let cut_off = self.line_start + DOTS_PER_LINE - 4;
        while self.due < until {
            self.tick::<COLOUR>();
            if self.fifo.x == RIGHT || self.due >= cut_off {
                return self.finish_fifo();
            }
            self.due += 1;
        }
    }

    fn finish_fifo(&mut self) {
        let drawn = usize::from(self.fifo.x.max(LEFT));
        if self.hardware.is_colour() {
            self.colour_screen.row(self.line)[drawn..RIGHT.into()].fill(WHITE);
        } else {
            self.screen.row(self.line)[drawn..RIGHT.into()].fill(0);
            self.window_carried = self.window_is_armed() && self.registers.wx == WX_AT_LINE_END;
        }
        (self.fifo.x, self.fifo.fetching_object) = (RIGHT, false);
        self.finish_drawing();
    }

    /// A Color fetches objects even while it shows none.
    #[inline]
    pub(super) fn fetches_objects(&self) -> bool {
        self.registers.has(Lcdc::OBJ_ENABLE) || self.hardware.is_colour()
    }

    #[inline]
    fn window_is_armed(&self) -> bool {
        self.registers.wy_condition && self.registers.has(Lcdc::WINDOW_ENABLE)
    }

    #[inline(always)]
    fn tick<const COLOUR: bool>(&mut self) {
        if !self.fifo.held && self.registers.wy_condition && self.watch_window::<COLOUR>() {
            return;
        }
        self.fifo.held = self.fetch_object::<COLOUR>();
        if !self.fifo.held {
            self.shift_pixel::<COLOUR>();
            self.fetch_tile::<COLOUR>();
        }
    }

    /// Starts the window if it is due. Returns whether that uses up the dot.
    #[inline(always)]
    fn watch_window<const COLOUR: bool>(&mut self) -> bool {
        let (wx, fine) = (self.registers.wx, self.registers.scx & 7);
        let fifo = &mut self.fifo;
        let past = i16::from(fifo.x) - i16::from(wx) - 1;
        if fifo.in_window {
            // A second match, at a tile's start, leaves a gap (Mealybug m3_wx_4_change).
            fifo.gap |= !COLOUR
                && past == 0
                && !fifo.window_starting
                && fifo.step == 0
                && fifo.bg_length == 8;
            return false;
        }
        let starts = match wx {
            0 => past == 0 || fifo.x == 0 && (fine != 0 || fifo.dropped != 0),
            1..=WX_AT_LINE_END if COLOUR => past == 0,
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
        !COLOUR && wx == 0 && fine != 0
    }

    /// Works on the object at this position, if there is one. Returns whether there is.
    #[inline(always)]
    fn fetch_object<const COLOUR: bool>(&mut self) -> bool {
        let (fetches_objects, fifo) = (self.fetches_objects(), &mut self.fifo);
        let object = loop {
            match self.objects.selected().get(usize::from(fifo.next_object)) {
                Some(object) if object.x < fifo.x => fifo.next_object += 1,
                Some(&object) if object.x == fifo.x => break object,
                _ => return false,
            }
        };
        fifo.fetching_object = fetches_objects;
        if !fifo.fetching_object {
            fifo.object_step = 0;
            return false;
        }
        if fifo.object_step == 0 && (fifo.step < LAST_READ || fifo.bg_length == 0) {
            self.fetch_tile::<COLOUR>();
            return true;
        }
        let height = self.registers.object_height();
        let row = object.tile_row(fifo.object_tile, fifo.object_attributes, self.line, height);
        let address = fifo.object_attributes.bank() + 2 * row;
        fifo.object_step += 1;
        match fifo.object_step {
            1 => self.fetch_tile::<COLOUR>(),
            2 => {
                let (tile, attributes) = self.objects.tile_and_attributes(object);
                (fifo.object_tile, fifo.object_attributes) = (tile, attributes.on(self.hardware));
            }
            4 => fifo.object_low = self.vram.bytes[address],
            FETCH_DOTS => {
                let pixels = pixels(
                    [fifo.object_low, self.vram.bytes[address + 1]],
                    fifo.object_attributes,
                );
                fifo.last_plane = self.vram.bytes[address + 1];
                let mut taken = opaque(fifo.obj);
                if COLOUR && self.hardware == Hardware::Cgb {
                    let is_later = |place| 0xFF * u8::from(place > object.index);
                    taken &= !(u64::from_le_bytes(fifo.obj_places.to_le_bytes().map(is_later))
                        & opaque(pixels));
                    fifo.obj_places =
                        fifo.obj_places & taken | (ONES * u64::from(object.index)) & !taken;
                }
                fifo.obj = fifo.obj & taken | pixels & !taken;
                (fifo.object_step, fifo.fetching_object) = (0, false);
                fifo.next_object += 1;
            }
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn shift_pixel<const COLOUR: bool>(&mut self) {
        let (fifo, registers) = (&mut self.fifo, &self.registers);
        if fifo.bg_length == 0 {
            return;
        }
        let mut background = 0;
        if !std::mem::take(&mut fifo.gap) {
            background = fifo.bg as u8;
            fifo.bg >>= 8;
            fifo.bg_length -= 1;
        }
        let object = fifo.obj as u8;
        fifo.obj >>= 8;
        if COLOUR {
            fifo.obj_places >>= 8;
        }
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
        let may_hide = registers.has(Lcdc::BG_ENABLE);
        if !may_hide && self.hardware != Hardware::Cgb {
            background = 0;
        }
        let is_behind = (background | object) & Attributes::PRIORITY.bits() != 0;
        let is_hidden = may_hide && is_behind && background & 3 != 0;
        let is_object = object & 3 != 0 && registers.has(Lcdc::OBJ_ENABLE) && !is_hidden;
        let pixel = if is_object { object } else { background };
        let (x, palette) = (usize::from(fifo.x - 1), usize::from(pixel >> 2 & 7));
        if COLOUR {
            let colour = self.colour(OBJECTS * usize::from(is_object) + palette, pixel & 3);
            self.colour_screen.row(self.line)[x] = colour;
        } else {
            let shades = registers.palettes[usize::from(is_object) + palette];
            self.screen.row(self.line)[x] = shades >> (2 * (pixel & 3)) & 3;
        }
    }

    /// Each of a tile's three reads takes a dot for the address and a dot for the byte.
    #[inline(always)]
    fn fetch_tile<const COLOUR: bool>(&mut self) {
        let (fifo, registers) = (&mut self.fifo, &self.registers);
        if fifo.step == 0 {
            fifo.in_window &= registers.has(Lcdc::WINDOW_ENABLE);
        }
        let lag = u8::from(COLOUR && fifo.x > 0 && !fifo.fetching_object);
        let (column, mut y) = match fifo.in_window {
            true => (fifo.window_column, self.window_line),
            false => (
                registers.scx.wrapping_add(fifo.x - lag) / 8,
                registers.scy.wrapping_add(self.line),
            ),
        };
        if COLOUR {
            y = if fifo.step == 0 { y } else { fifo.y };
            fifo.y = y;
        }
        let attributes = if COLOUR {
            fifo.attributes
        } else {
            Attributes::empty()
        };
        let (address, row) = (usize::from(fifo.address) % BANK, y ^ attributes.row_flip());
        let mut byte = self.vram.bytes[attributes.bank() + address];
        if COLOUR {
            byte = fifo.read_plane(byte, registers.has(Lcdc::TILE_DATA_8000), self.due);
        }
        match fifo.step {
            0 => {
                fifo.address = registers.map_row(fifo.in_window, y) as u16 + u16::from(column & 31)
            }
            1 => {
                fifo.tile = self.vram.bytes[address];
                if COLOUR {
                    fifo.attributes = Attributes::from_bits_retain(self.vram.bytes[BANK + address]);
                }
            }
            2 => fifo.address = registers.tile_address(fifo.tile, row),
            3 => fifo.planes[0] = byte,
            4 => fifo.address = registers.tile_address(fifo.tile, row) + 1,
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
        let window_off = !COLOUR && registers.wy_condition && !registers.has(Lcdc::WINDOW_ENABLE);
        if window_off && !fifo.window_aborted && fifo.x.saturating_sub(1) == registers.wx {
            (fifo.bg, fifo.bg_length) = (0, 1);
        } else {
            fifo.bg = pixels(fifo.planes, attributes);
            (fifo.bg_length, fifo.step) = (8, 0);
        }
    }
}

/// Returns a tile's row as a FIFO holds it.
#[inline(always)]
fn pixels([low, high]: [u8; 2], attributes: Attributes) -> u64 {
    let colours = match attributes.contains(Attributes::X_FLIP) {
        true => unpack(low, high).swap_bytes(),
        false => unpack(low, high),
    };
    let priority = (attributes & Attributes::PRIORITY).bits();
    colours | (ONES * (4 * attributes.palette() as u64 + u64::from(priority)))
}

/// Returns $FF for each of eight pixels whose colour is not 0.
#[inline]
pub(super) fn opaque(pixels: u64) -> u64 {
    ((pixels | pixels >> 1) & ONES) * 0xFF
}
