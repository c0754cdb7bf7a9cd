//! Skips the turns of a loop that only waits for a byte to change, much as HALT is skipped.
//!
//! Such a loop loads a, tests it and jumps back. Once it has gone round on some value, each further
//! turn on that value changes nothing but the time.

use super::NEVER;
use super::board::Board;
use super::cpu::Cpu;

const LOAD_HIGH: u8 = 0xF0;
const LOAD: u8 = 0xFA;
/// Code in high RAM waits for OAM DMA with `dec a` and a `jr nz` back to it.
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

/// Returns whether a jump by `offset` onto `opcode` could close a polling loop. It is a quick test
/// that rules out most jumps.
#[inline(always)]
pub(super) fn could_start(offset: i8, opcode: impl Fn() -> Option<u8>) -> bool {
    matches!(offset, -7..=-5) && matches!(opcode(), Some(LOAD_HIGH | LOAD))
}

/// Returns the address that a loop polls and the M-cycles of a turn, given its code up to the jump.
fn recognise(code: &[u8]) -> Option<(u16, u64)> {
    let (address, test) = match code {
        [LOAD_HIGH, low, test @ ..] => (u16::from_le_bytes([*low, 0xFF]), test),
        [LOAD, low, high, test @ ..] => (u16::from_le_bytes([*low, *high]), test),
        _ => return None,
    };
    let leaves_only_a_and_flags = match *test {
        // These are inc a, dec a, rlca, rrca, and then and, xor, or or cp with a register.
        [op] => matches!(op, 0x3C | 0x3D | 0x07 | 0x0F) || matches!(op, 0xA0..0xC0 if op & 7 != 6),
        // These are sub, and, xor, or or cp with a number, and then bit of a.
        [0xD6 | 0xE6 | 0xEE | 0xF6 | 0xFE, _] => true,
        [0xCB, op] => op & 0xC7 == 0x47,
        _ => false,
    };
    // A turn takes a cycle for each byte, one for the load's read, and three for the jump.
    leaves_only_a_and_flags.then_some((address, code.len() as u64 + 4))
}

impl Board {
    /// Skips turns of the loop that a `jr` by `offset` has just closed, if that loop only waits.
    #[inline(always)]
    pub(super) fn skip_waiting(&mut self, cpu: &mut Cpu, offset: i8) {
        if could_start(offset, || self.memory.direct(cpu.pc)) {
            self.skip_polling(cpu.pc, offset.unsigned_abs());
        } else if cpu.pc >= 0xFF80 {
            self.skip_dma_wait(cpu);
        }
    }

    /// Skips turns of a countdown in high RAM. It leaves a whole turn before the deadline, so that
    /// the CPU sets the flags.
    #[cold]
    #[inline(never)]
    fn skip_dma_wait(&mut self, cpu: &mut Cpu) {
        if !self.high_ram[usize::from(cpu.pc - 0xFF80)..].starts_with(&COUNTDOWN) {
            return;
        }
        let turns = self.deadline.saturating_sub(self.now) / COUNTDOWN_TURN;
        let turns = turns.min(cpu.a.into()).saturating_sub(1);
        self.now += turns * COUNTDOWN_TURN;
        cpu.a -= turns as u8;
    }

    /// Skips turns of a polling loop of `length` bytes, as the CPU jumps back to its `start`.
    #[inline(never)]
    fn skip_polling(&mut self, start: u16, length: u8) {
        let now = self.now;
        let code = self.memory.slice(start, usize::from(length - 2));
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

    /// Returns the last time at which a read of `address` is sure to give what it gives `now`, if
    /// the CPU writes nothing.
    fn steady_until(&mut self, address: u16, now: u64) -> u64 {
        match address {
            0xFF41 | 0xFF44 => self.ppu.catch_up(self.clock.dot(now)),
            0xA000..0xFE00 | 0xFF80.. => return NEVER,
            _ => return now,
        }
        self.clock.cycle(match address {
            0xFF41 => self.ppu.next_stat_change(),
            _ => self.ppu.next_ly_change(),
        })
    }
}
