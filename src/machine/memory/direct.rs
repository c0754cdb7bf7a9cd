//! Direct memory: the ROM and RAM that the CPU reaches through a page table alone.

use std::cell::Cell;

/// An offset that lies outside the block, so that one bounds check also finds unmapped pages.
pub(super) const UNMAPPED: u32 = 1 << 30;

pub(in crate::machine) const PAGE: usize = 0x1000;
pub(in crate::machine) type Page = [Cell<u8>; PAGE];

/// A page table holds, for each page, what to add to an address to find its byte in the block.
pub(super) type PageTable = [u32; 16];

/// The pages that the CPU may use without asking the board. None is mapped while the memory is
/// guarded.
#[derive(Clone, Default)]
pub(super) struct DirectPages {
    pub(super) reads: PageTable,
    pub(super) writes: PageTable,
}

/// Direct memory and high RAM as cells, so that the CPU can hold a page of code while it writes.
pub(in crate::machine) struct DirectMemory<'a> {
    bytes: &'a [Cell<u8>],
    direct: &'a DirectPages,
    high_ram: &'a [Cell<u8>; 0x80],
}

impl<'a> DirectMemory<'a> {
    #[inline(always)]
    pub(super) fn new(
        bytes: &'a mut [u8],
        direct: &'a DirectPages,
        high_ram: &'a mut [u8; 0x80],
    ) -> Self {
        Self {
            bytes: Cell::from_mut(bytes).as_slice_of_cells(),
            direct,
            high_ram: Cell::from_mut(high_ram).as_array_of_cells(),
        }
    }

    #[inline(always)]
    pub(in crate::machine) fn readable<const N: usize>(
        &self,
        address: u16,
    ) -> Option<&'a [Cell<u8>; N]> {
        self.cells(&self.direct.reads, address)
    }

    #[inline(always)]
    pub(in crate::machine) fn writable<const N: usize>(
        &self,
        address: u16,
    ) -> Option<&'a [Cell<u8>; N]> {
        self.cells(&self.direct.writes, address)
    }

    #[inline(always)]
    fn cells<const N: usize>(&self, pages: &PageTable, address: u16) -> Option<&'a [Cell<u8>; N]> {
        let start = locate(pages, address);
        if usize::from(address) % PAGE <= PAGE - N
            && let Some(cells) = self.bytes.get(start..start + N)
        {
            return cells.first_chunk();
        }
        rarely();
        self.high(address)
    }

    /// Returns bytes of high RAM, but never IE, since a write to that concerns the scheduler.
    #[inline(always)]
    pub(in crate::machine) fn high<const N: usize>(
        &self,
        address: u16,
    ) -> Option<&'a [Cell<u8>; N]> {
        let start = usize::from(address.wrapping_sub(0xFF80));
        self.high_ram[..0x7F].get(start..start + N)?.first_chunk()
    }

    /// Returns the page that holds `address`.
    #[inline(always)]
    pub(in crate::machine) fn page(&self, address: u16) -> Option<&'a Page> {
        let start = locate(&self.direct.reads, address & 0xF000);
        self.bytes.get(start..start + PAGE)?.first_chunk()
    }
}

/// Returns the index in the block of the byte at `address`.
pub(super) fn locate(pages: &PageTable, address: u16) -> usize {
    pages[usize::from(address >> 12)].wrapping_add(address.into()) as usize
}

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline(always)]
fn rarely() {}
