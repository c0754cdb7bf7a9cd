//! The schedule of OAM DMA. Times are in M-cycles.
//!
//! The CPU cannot change the source during a transfer, and nothing can read OAM, so the board
//! copies all the bytes when the transfer ends.

use super::NEVER;

pub(super) const LENGTH: u64 = 160;

#[derive(Clone)]
pub(super) struct Dma {
    pub(super) register: u8,
    /// When the first byte moves.
    start: u64,
    /// When OAM is taken from the CPU: before `start` if this transfer cut another short.
    holds_from: u64,
}

super::state::saved!(Dma: register, start, holds_from);

impl Dma {
    pub(super) fn restore(&self, now: u64) -> bool {
        !self.is_active() || (now - LENGTH - 1..=now + 2).contains(&self.start)
    }

    pub(super) fn new() -> Self {
        Self {
            register: 0xFF,
            start: NEVER,
            holds_from: NEVER,
        }
    }

    /// One cycle passes between the write and the first byte (Mooneye oam_dma_start).
    pub(super) fn begin(&mut self, register: u8, now: u64) {
        self.register = register;
        self.start = now + 2;
        self.holds_from = self.holds_from.min(self.start);
    }

    pub(super) fn finish(&mut self) {
        (self.start, self.holds_from) = (NEVER, NEVER);
    }

    pub(super) fn is_active(&self) -> bool {
        self.start != NEVER
    }

    pub(super) fn end(&self) -> u64 {
        self.start + LENGTH
    }

    pub(super) fn holds_oam(&self, now: u64) -> bool {
        now >= self.holds_from
    }

    /// Pages from $E0 up read work RAM (Mooneye oam_dma/sources).
    pub(super) fn source(&self) -> u16 {
        let page = match self.register {
            0xE0.. => self.register - 0x20,
            page => page,
        };
        u16::from(page) << 8
    }

    /// Returns how many bytes have moved before `now`.
    pub(super) fn moved(&self, now: u64) -> u16 {
        now.saturating_sub(self.start).min(LENGTH) as u16
    }

    /// Returns the address that the transfer is reading, if it is on the same bus as `address`.
    /// A Color's work RAM has a bus of its own.
    pub(super) fn conflict(&self, address: u16, now: u64, is_colour: bool) -> Option<u16> {
        let bus = |address| match address {
            0x8000..0xA000 => 1,
            0xC000.. if is_colour => 2,
            _ => 0,
        };
        (now >= self.start && address < 0xFE00 && bus(address) == bus(self.source()))
            .then(|| self.source() + self.moved(now))
    }
}
