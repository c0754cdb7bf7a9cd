//! Skips the turns of a loop that only waits for a byte to change, much as HALT is skipped.
//!
//! Such a loop loads a, tests it and jumps back. Once it has gone round on some value, each further
//! turn on that value changes nothing but the time.

use super::NEVER;
use super::board::Board;

const LOAD_HIGH: u8 = 0xF0;
const LOAD: u8 = 0xFA;
/// `dec a` and `jr nz` back to it: how code in high RAM waits for OAM DMA.
const COUNTDOWN: [u8; 3] = [0x3D, 0x20, 0xFD];
const COUNTDOWN_TURN: u64 = 4;

/// A turn of a polling loop that has begun. Times are in M-cycles.
#[derive(Clone, Copy)]
pub(super) struct Poll {
    start: u16,
    /// When the turn ends if it jumps back.
    ends_at: u64,
    /// The last time at which the byte is sure to be as it was when the turn began.
    steady_until: u64,
}

/// A quick test of a jump and the opcode that it lands on, which rules out most.
#[inline(always)]
pub(super) fn could_start(offset: i8, opcode: impl Fn() -> Option<u8>) -> bool {
    matches!(offset, -7..=-5) && matches!(opcode(), Some(LOAD_HIGH | LOAD))
}

/// The address that a loop polls and the M-cycles of its turn, from its code before the jump.
fn recognise(code: &[u8]) -> Option<(u16, u64)> {
    let (address, test) = match code {
        [LOAD_HIGH, low, test @ ..] => (u16::from_le_bytes([*low, 0xFF]), test),
        [LOAD, low, high, test @ ..] => (u16::from_le_bytes([*low, *high]), test),
        _ => return None,
    };
    let leaves_only_a_and_flags = match *test {
        // inc a, dec a, rlca, rrca; and, xor, or or cp with a register.
        [op] => matches!(op, 0x3C | 0x3D | 0x07 | 0x0F) || matches!(op, 0xA0..0xC0 if op & 7 != 6),
        // sub, and, xor, or or cp with a number; bit of a.
        [0xD6 | 0xE6 | 0xEE | 0xF6 | 0xFE, _] => true,
        [0xCB, op] => op & 0xC7 == 0x47,
        _ => false,
    };
    // A cycle for each byte, one for the load's read, and three for the jump.
    leaves_only_a_and_flags.then_some((address, code.len() as u64 + 4))
}

impl Board {
    /// Skips turns of a countdown at `pc`, in high RAM, but leaves one before the deadline.
    #[cold]
    #[inline(never)]
    pub(super) fn skip_dma_wait(&mut self, pc: u16, a: u8) -> u8 {
        if !self.high_ram[usize::from(pc - 0xFF80)..].starts_with(&COUNTDOWN) {
            return 0;
        }
        let turns = self.deadline.saturating_sub(self.now) / COUNTDOWN_TURN;
        let turns = turns.min(a.into()).saturating_sub(1);
        self.now += turns * COUNTDOWN_TURN;
        turns as u8
    }

    /// Called as the CPU jumps back to `start`.
    #[inline(never)]
    pub(super) fn skip_polling(&mut self, start: u16, length: u8) {
        let now = self.now;
        let code = self.memory.stretch(start, usize::from(length - 2));
        let in_one_page = (start ^ start.wrapping_add(length.into())) < 0x1000;
        let Some((address, turn)) = code.filter(|_| in_one_page).and_then(recognise) else {
            return;
        };
        let last = self
            .last_poll
            .filter(|last| (last.start, last.ends_at) == (start, now));
        let until = last.map_or(now, |last| last.steady_until.min(self.deadline));
        let now = now + until.saturating_sub(now) / turn * turn;
        self.last_poll = Some(Poll {
            start,
            ends_at: now + turn,
            steady_until: self.steady_until(address, now),
        });
        self.now = now;
    }

    /// The last time at which a read of `address` is sure to give what it gives `now`, if the CPU
    /// writes nothing.
    fn steady_until(&mut self, address: u16, now: u64) -> u64 {
        match address {
            0xFF41 | 0xFF44 => self.ppu.catch_up(4 * now),
            0xA000..0xFE00 | 0xFF80.. => return NEVER,
            _ => return now,
        }
        match address {
            0xFF41 => self.ppu.next_status_change() / 4,
            _ => self.ppu.next_ly_change() / 4,
        }
    }
}
