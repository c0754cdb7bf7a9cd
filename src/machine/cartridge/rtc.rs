//! The MBC3's real-time clock. It counts the machine's own time, so equal play gives equal states.
//!
//! Its registers lie after the cartridge's RAM, as most emulators' save files have them: the five
//! that count, the five latched ones, each in four bytes, and the Unix time at which they held.

use crate::machine::CYCLES_PER_SECOND;

pub(in crate::machine) const CLOCK_BYTES: usize = 48;
pub(in crate::machine) type ClockBytes = [u8; CLOCK_BYTES];

const LATCHED: usize = 20;
const UNIX_TIME: usize = 40;
/// The bits of the seconds, minutes, hours, days and flags.
const BITS: [u8; 5] = [0x3F, 0x3F, 0x1F, 0xFF, 0xC1];
const FLAGS: usize = 4 * 4;
const HALTED: u8 = 0x40;
const DAYS_OVERFLOWED: u8 = 0x80;
const DOTS_PER_SECOND: u64 = 4 * CYCLES_PER_SECOND as u64;

#[derive(Clone, Default)]
pub(in crate::machine) struct Rtc {
    /// The dot up to which the clock has counted.
    pub(in crate::machine) time: u64,
    /// The dots of the present second.
    fraction: u32,
}

crate::machine::state::saved!(Rtc: fraction);

impl Rtc {
    pub(in crate::machine) fn catch_up(&mut self, dot: u64, bytes: &mut ClockBytes) {
        let passed = dot - std::mem::replace(&mut self.time, dot);
        if bytes[FLAGS] & HALTED == 0 {
            let dots = passed + u64::from(self.fraction);
            self.fraction = (dots % DOTS_PER_SECOND) as u32;
            count(dots / DOTS_PER_SECOND, bytes);
        }
    }

    /// Writes one of the five registers. Setting the seconds starts a new one.
    pub(super) fn write(&mut self, register: usize, value: u8, bytes: &mut ClockBytes) {
        bytes[4 * register] = value & BITS[register];
        if register == 0 {
            self.fraction = 0;
        }
    }
}

pub(super) fn read(register: usize, bytes: &ClockBytes) -> u8 {
    bytes[LATCHED + 4 * register] & BITS[register]
}

pub(super) fn latch(bytes: &mut ClockBytes) {
    bytes.copy_within(..LATCHED, LATCHED);
}

/// Counts the time since the registers were saved, if they ever were.
pub(in crate::machine) fn pass_to(unix_time: u64, bytes: &mut ClockBytes) {
    if saved_at(bytes) != 0 && bytes[FLAGS] & HALTED == 0 {
        count(unix_time.saturating_sub(saved_at(bytes)), bytes);
    }
    bytes[UNIX_TIME..].copy_from_slice(&unix_time.to_le_bytes());
}

fn saved_at(bytes: &ClockBytes) -> u64 {
    u64::from_le_bytes(bytes.as_chunks().0[UNIX_TIME / 8])
}

fn count(seconds: u64, bytes: &mut ClockBytes) {
    if saved_at(bytes) != 0 {
        let unix_time = saved_at(bytes).saturating_add(seconds);
        bytes[UNIX_TIME..].copy_from_slice(&unix_time.to_le_bytes());
    }
    let mut carry = seconds;
    for (register, limit) in [60, 60, 24].into_iter().enumerate() {
        let (value, wrap) = (
            u64::from(bytes[4 * register] & BITS[register]),
            u64::from(BITS[register]) + 1,
        );
        // A value past its limit wraps where its bits end, and carries nothing (rtc3test).
        let sum = value + carry;
        let (value, next) = match value >= limit {
            true if sum < wrap => (sum, 0),
            true => ((sum - wrap) % limit, (sum - wrap) / limit),
            false => (sum % limit, sum / limit),
        };
        (bytes[4 * register], carry) = (value as u8, next);
    }
    let days = u64::from(bytes[12]) + 256 * u64::from(bytes[FLAGS] & 1) + carry;
    bytes[12] = days as u8;
    bytes[FLAGS] = bytes[FLAGS] & !1 | (days >> 8) as u8 & 1;
    if days >= 512 {
        bytes[FLAGS] |= DAYS_OVERFLOWED;
    }
}
