//! The Color's palettes: eight of four colours for the background, and then eight for objects.

use super::Ppu;
use crate::machine::model::Hardware;

/// The number of the first palette for objects.
pub(super) const OBJECTS: usize = 8;
pub(super) const WHITE: u16 = 0x7FFF;
const AUTO_INCREMENT: u8 = 0x80;

/// What the boot ROM gives a cartridge that it does not know: the background's colours, and objects'.
const LOCKED: [[u16; 4]; 2] = [[WHITE, 0x1BEF, 0x6180, 0], [WHITE, 0x421F, 0x1CF2, 0]];

/// Eight pixels, or a mask of them.
pub(super) type Eight = [u16; 8];

/// Returns the mask of the pixels that have a bit in `bits`, the leftmost in the top one.
#[inline(always)]
pub(super) fn mask(bits: u8) -> &'static Eight {
    static MASKS: [Eight; 256] = {
        let mut masks = [[0; 8]; 256];
        let mut at = 0;
        while at < 8 * 256 {
            masks[at / 8][7 - at % 8] = u16::MAX * ((at / 8) >> (at % 8) & 1) as u16;
            at += 1;
        }
        masks
    };
    &MASKS[usize::from(bits)]
}

/// A palette in a form that colours eight pixels at once. It holds colour 0, and the bits that are
/// flipped by a pixel's low bit, by its high bit, and by both together.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Paint([Eight; 4]);

impl Paint {
    pub(super) fn new([a, b, c, d]: [u16; 4]) -> Self {
        Self([a, a ^ b, a ^ c, a ^ b ^ c ^ d].map(|bits| [bits; 8]))
    }

    /// Colours the pixels whose bit planes are these two masks.
    #[inline(always)]
    pub(super) fn apply(&self, low: &Eight, high: &Eight) -> Eight {
        let [none, by_low, by_high, by_both] = &self.0;
        std::array::from_fn(|x| {
            none[x] ^ low[x] & by_low[x] ^ high[x] & (by_high[x] ^ low[x] & by_both[x])
        })
    }
}

#[derive(Clone)]
pub(super) struct Palettes {
    bytes: [u8; 128],
    /// BCPS and OCPS.
    selects: [u8; 2],
    pub(super) paints: [Paint; 16],
}

crate::machine::state::saved!(Palettes: bytes, selects);

impl Palettes {
    pub(super) fn after_boot(hardware: Hardware) -> Self {
        let mut palettes = Self {
            bytes: [0xFF; _],
            selects: [0xC8, 0xD0],
            paints: Default::default(),
        };
        if hardware == Hardware::LockedCgb {
            for (palette, colours) in [
                (0, LOCKED[0]),
                (OBJECTS, LOCKED[1]),
                (OBJECTS + 1, LOCKED[1]),
            ] {
                palettes.bytes[8 * palette..][..8]
                    .copy_from_slice(colours.map(u16::to_le_bytes).as_flattened());
            }
        }
        palettes.restore();
        palettes
    }

    pub(super) fn restore(&mut self) {
        (0..self.paints.len()).for_each(|palette| self.mix(palette));
    }

    fn mix(&mut self, palette: usize) {
        self.paints[palette] = Paint::new([0, 1, 2, 3].map(|colour| self.colour(palette, colour)));
    }

    #[inline]
    pub(super) fn colour(&self, palette: usize, colour: u8) -> u16 {
        u16::from_le_bytes(self.bytes.as_chunks().0[4 * palette + usize::from(colour)]) & WHITE
    }

    /// Returns the byte that BCPS or OCPS points to.
    fn selected(&self, side: usize) -> usize {
        64 * side + usize::from(self.selects[side] & 63)
    }
}

impl Ppu {
    /// Returns a pixel's colour. On a locked Color, BGP, OBP0 or OBP1 first makes it a shade.
    #[inline]
    pub(super) fn colour(&self, palette: usize, mut colour: u8) -> u16 {
        if self.hardware == Hardware::LockedCgb {
            colour =
                self.registers.palettes[palette.saturating_sub(OBJECTS - 1)] >> (2 * colour) & 3;
        }
        self.palettes.colour(palette, colour)
    }

    /// Reads VBK, OPRI or a palette register.
    pub(in crate::machine) fn read_colour(&self, address: u16, dot: u64) -> u8 {
        let side = usize::from(address >> 1 & 1);
        match address {
            0xFF4F => 0xFE | u8::from(self.vram.is_in_second_bank),
            0xFF6C => 0xFE,
            0xFF68 | 0xFF6A => self.palettes.selects[side] | 0x40,
            _ if self.holds_palettes(dot) => 0xFF,
            _ => self.palettes.bytes[self.palettes.selected(side)],
        }
    }

    /// A write to a palette in mode 3 is lost, but still moves the pointer on (SameSuite
    /// blocking_bgpi_increase).
    pub(in crate::machine) fn write_colour(&mut self, address: u16, value: u8, dot: u64) {
        let side = usize::from(address >> 1 & 1);
        match address {
            0xFF4F => self.vram.is_in_second_bank = value & 1 != 0,
            0xFF68 | 0xFF6A => self.palettes.selects[side] = value,
            _ => {
                self.catch_up(dot);
                let (is_held, palettes) = (self.holds_palettes(dot), &mut self.palettes);
                let at = palettes.selected(side);
                if !is_held && std::mem::replace(&mut palettes.bytes[at], value) != value {
                    palettes.mix(at / 8);
                    self.painted_maps.note_palette(at / 8);
                }
                if palettes.selects[side] & AUTO_INCREMENT != 0 {
                    palettes.selects[side] = AUTO_INCREMENT | (at as u8 + 1) & 63;
                }
            }
        }
    }
}
