//! OAM, and the scan that selects a line's objects from it.

use super::video_ram::BANK;
use crate::machine::HEIGHT;
use crate::machine::model::Hardware;

const COUNT: u8 = 40;
const MOST_ON_A_LINE: usize = 10;

bitflags::bitflags! {
    /// An object's attributes, or on a Color those of a map's cell.
    #[derive(Clone, Copy, Default)]
    pub(super) struct Attributes: u8 {
        const PALETTE = 7;
        const SECOND_BANK = 8;
        const OBP1 = 0x10;
        const X_FLIP = 0x20;
        const Y_FLIP = 0x40;
        const PRIORITY = 0x80;
    }
}

impl Attributes {
    /// Returns an object's attributes as a Color takes them. A locked one goes by the DMG's bits.
    #[inline]
    pub(super) fn on(self, hardware: Hardware) -> Self {
        match hardware {
            Hardware::Cgb => self,
            _ => Self::from_bits_retain(self.bits() & 0xF0 | u8::from(self.contains(Self::OBP1))),
        }
    }

    #[inline]
    pub(super) fn palette(self) -> usize {
        (self & Self::PALETTE).bits().into()
    }

    /// Returns where in video RAM the tile's bank starts.
    #[inline]
    pub(super) fn bank(self) -> usize {
        BANK * usize::from(self.contains(Self::SECOND_BANK))
    }

    /// Returns the bits to flip in the number of a pixel row.
    #[inline]
    pub(super) fn row_flip(self) -> u8 {
        0xFF * u8::from(self.contains(Self::Y_FLIP))
    }
}

/// An object that the scan has selected.
#[derive(Clone, Copy, Default)]
pub(super) struct Object {
    pub(super) x: u8,
    y: u8,
    pub(super) index: u8,
}

impl Object {
    /// Returns the number, among all tile rows, of the row that the object shows on `line`.
    #[inline]
    pub(super) fn tile_row(self, tile: u8, attributes: Attributes, line: u8, height: u8) -> usize {
        tile_row(tile, attributes, line.wrapping_sub(self.y), height)
    }
}

/// Returns the number, among all tile rows, of an object's own `row`, which wraps at its height.
#[inline]
pub(super) fn tile_row(tile: u8, attributes: Attributes, row: u8, height: u8) -> usize {
    8 * usize::from(tile & !(height / 16))
        + usize::from((row ^ attributes.row_flip()) & (height - 1))
}

#[derive(Clone)]
pub(super) struct Objects {
    oam: [u8; 4 * COUNT as usize],
    /// Whether DMA has OAM, so that the scan finds nothing.
    pub(super) in_dma: bool,
    /// Each line has a bit for each object that is on it, if objects are `indexed_height` tall.
    by_line: [u64; HEIGHT],
    /// The height that `by_line` was made for, or zero if it is out of date.
    indexed_height: u8,
    /// How many entries the scan has looked at.
    scanned: u8,
    selected: [Object; MOST_ON_A_LINE],
    count: u8,
    /// The entries that `selected` was last filled from, all at once, and the count that they gave.
    last_scan: Option<(u64, u8)>,
}

crate::machine::state::saved!(Objects: oam);

impl Objects {
    pub(super) fn restore(&mut self, in_dma: bool) {
        (self.in_dma, self.indexed_height) = (in_dma, 0);
    }

    pub(super) fn new() -> Self {
        Self {
            oam: [0; _],
            in_dma: false,
            by_line: [0; _],
            indexed_height: 0,
            scanned: 0,
            selected: Default::default(),
            count: 0,
            last_scan: None,
        }
    }

    pub(super) fn oam(&self) -> &[u8] {
        &self.oam
    }

    fn read(&self, offset: u8) -> u8 {
        self.oam[usize::from(offset)]
    }

    pub(super) fn write(&mut self, offset: u8, bytes: &[u8]) {
        let place = &mut self.oam[offset.into()..][..bytes.len()];
        if place != bytes {
            place.copy_from_slice(bytes);
            self.indexed_height = 0;
        }
    }

    #[inline]
    pub(super) fn tile_and_attributes(&self, object: Object) -> (u8, Attributes) {
        let entry = self.oam.as_chunks::<4>().0[usize::from(object.index)];
        (entry[2], Attributes::from_bits_retain(entry[3]))
    }

    /// Returns the line's objects, from the one that is drawn on top: by x, then by place in OAM.
    #[inline]
    pub(super) fn selected(&self) -> &[Object] {
        &self.selected[..self.count.into()]
    }

    /// Returns the same, but by place in OAM alone if `by_place` is set, as a Color ranks them.
    #[inline]
    pub(super) fn by_rank(&self, by_place: bool) -> impl Iterator<Item = Object> {
        let (mut ranks, mut places) = (0_u64, [0; COUNT as usize]);
        for (place, object) in (0..).zip(self.selected()) {
            let rank = if by_place { object.index } else { place };
            ranks |= 1 << rank;
            places[usize::from(rank)] = place;
        }
        std::iter::from_fn(move || {
            let place = places.get(ranks.trailing_zeros() as usize)?;
            ranks &= ranks - 1;
            Some(self.selected[usize::from(*place)])
        })
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.scanned, self.count) = (0, 0);
    }

    /// Scans entry by entry, up to but not including entry `end`.
    pub(super) fn scan_to(&mut self, end: u8, line: u8, height: u8) {
        self.last_scan = None;
        while self.scanned < end.min(COUNT) {
            let y = self.read(4 * self.scanned);
            if !self.in_dma && (line + 16).wrapping_sub(y) < height {
                self.select(self.scanned);
            }
            self.scanned += 1;
        }
    }

    /// Scans all the entries that are left, at once.
    #[inline]
    pub(super) fn finish_scan(&mut self, line: u8, height: u8) {
        if self.in_dma {
            return;
        }
        if self.indexed_height != height {
            self.index_lines(height);
        }
        let found = self.by_line[usize::from(line)];
        match self.last_scan {
            // Most lines have the objects of the line above.
            Some((last, count)) if last == found && self.scanned == 0 => self.count = count,
            _ => self.select_all(found),
        }
    }

    #[inline(never)]
    fn select_all(&mut self, found: u64) {
        let mut left = found >> self.scanned << self.scanned;
        while left != 0 {
            self.select(left.trailing_zeros() as u8);
            left &= left - 1;
        }
        self.last_scan = (self.scanned == 0).then_some((found, self.count));
    }

    #[inline(never)]
    fn index_lines(&mut self, height: u8) {
        self.by_line.fill(0);
        (self.indexed_height, self.last_scan) = (height, None);
        for (index, entry) in self.oam.as_chunks::<4>().0.iter().enumerate() {
            let line = |row: u8| (usize::from(entry[0]) + usize::from(row)).clamp(16, HEIGHT + 16);
            for objects in &mut self.by_line[line(0) - 16..line(height) - 16] {
                *objects |= 1 << index;
            }
        }
    }

    #[inline]
    fn select(&mut self, index: u8) {
        let mut place = usize::from(self.count);
        if place >= MOST_ON_A_LINE {
            return;
        }
        let (y, x) = (self.read(4 * index), self.read(4 * index + 1));
        while place > 0 && self.selected[place - 1].x > x {
            self.selected[place] = self.selected[place - 1];
            place -= 1;
        }
        self.selected[place] = Object { x, y, index };
        self.count += 1;
    }
}
