//! Video RAM. A DMG's tiles are also kept unpacked to a byte a pixel.

use super::objects::Attributes;

const TILES: usize = 384;
pub(super) const BANK: usize = 0x2000;

/// This table moves each bit of a byte to a byte of its own, the leftmost pixel lowest.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 0;
    while bits < 256 {
        table[bits] = (bits as u64).wrapping_mul(0x8040_2010_0804_0201) >> 7 & ONES;
        bits += 1;
    }
    table
};

/// A one in each of eight pixels.
pub(super) const ONES: u64 = 0x0101_0101_0101_0101;

/// Returns eight pixels' colours from their two bit planes.
#[inline]
pub(super) fn unpack(low: u8, high: u8) -> u64 {
    SPREAD[usize::from(low)] | SPREAD[usize::from(high)] << 1
}

#[derive(Clone)]
pub(super) struct VideoRam {
    /// The second bank holds zeros unless the console is a Color that is not locked.
    pub(super) bytes: [u8; 2 * BANK],
    /// VBK.
    pub(super) is_in_second_bank: bool,
    /// The tiles unpacked, by pixel row and then by tile, so that a line's rows lie together.
    pub(super) rows: [[u64; TILES]; 8],
}

impl VideoRam {
    pub(super) const BLANK: Self = Self {
        bytes: [0; _],
        is_in_second_bank: false,
        rows: [[0; _]; _],
    };

    pub(super) fn restore(&mut self) {
        for index in (0..16 * TILES).step_by(2) {
            self.write(index, self.bytes[index]);
        }
    }

    /// The boot ROM leaves the tiles of the header's logo at twice its size, and a ringed R. A DMG's
    /// also leaves them on the screen.
    pub(super) fn draw_logo(&mut self, logo: &[u8], is_on_screen: bool) {
        let nibbles = logo.iter().flat_map(|byte| [byte >> 4, byte & 0x0F]);
        let widen = |nibble: u8| {
            (0..4)
                .map(|bit| ((nibble >> bit & 1) * 3) << (2 * bit))
                .sum()
        };
        let doubled = nibbles.map(widen).flat_map(|row: u8| [row; 2]);
        let mark = [0x3C, 0x42, 0xB9, 0xA5, 0xB9, 0xA5, 0x42, 0x3C];
        for (index, row) in doubled.chain(mark).enumerate() {
            self.write(0x10 + 2 * index, row);
        }
        if !is_on_screen {
            return;
        }
        for tile in 0..24 {
            self.write(0x1904 + tile / 12 * 32 + tile % 12, tile as u8 + 1);
        }
        self.write(0x1910, 25);
    }

    /// Returns where in `bytes` the CPU finds an address.
    #[inline]
    pub(super) fn index(&self, address: u16) -> usize {
        BANK * usize::from(self.is_in_second_bank) + usize::from(address) % BANK
    }

    /// Returns the two bit planes at a place in `bytes`, mirrored if the attributes say so.
    #[inline(always)]
    pub(super) fn planes(&self, index: usize, attributes: Attributes) -> [u8; 2] {
        static FLIPS: [[u8; 256]; 2] = {
            let (mut flips, mut bits) = ([[0; 256]; 2], 0);
            while bits < 256 {
                (flips[0][bits], flips[1][bits]) = (bits as u8, (bits as u8).reverse_bits());
                bits += 1;
            }
            flips
        };
        let flips = &FLIPS[usize::from(attributes.contains(Attributes::X_FLIP))];
        self.bytes.as_chunks().0[index / 2 % BANK].map(|plane| flips[usize::from(plane)])
    }

    #[inline]
    pub(super) fn write(&mut self, index: usize, value: u8) {
        self.bytes[index] = value;
        if let Some(row) = self.rows[index / 2 % 8].get_mut(index / 16) {
            *row = unpack(self.bytes[index & !1], self.bytes[index | 1]);
        }
    }
}
