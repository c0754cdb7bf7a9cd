//! Stops a script that works for too long without waiting.
//!
//! The writer estimates the cycles of its code. A loop adds those of a turn to a 16-bit counter,
//! with those of the functions that it calls, and the script faults when the counter overflows.
//! Code outside loops is charged for only if calls multiply it to a great length.

use super::Writer;
use super::code::{Code, Flag};
use crate::script::Location;

/// The counter goes up by one for so many M-cycles, and so overflows in about two seconds.
const UNIT: usize = 36;
/// The M-cycles of a charge itself.
const OVERHEAD: usize = 12;
/// An estimate is of the longest way through the code, so no single one may use up the budget.
const MAX_UNITS: usize = 4096;
/// An arm of an `if` in a loop that takes more M-cycles is charged for only when it runs.
const LIGHT_ARM: usize = 48;
/// Code that takes more M-cycles is charged for even outside a loop.
const LONG_STRETCH: usize = 1 << 16;

const CAUSE: &str = "the script ran for about two seconds without waiting";

pub(super) fn reset(code: &mut Code) {
    emit!(code, "xor a", "ld [wScriptBudget], a");
    emit!(code, "ld [wScriptBudget + 1], a");
}

impl Writer<'_> {
    /// Whether the function must reset the budget when it starts and when it resumes.
    pub(super) fn resets_budget(&self) -> bool {
        self.is_entry() && self.routine.is_metered
    }

    pub(super) fn charge_if_long(&mut self, start: usize) {
        if self.code.cycles > LONG_STRETCH {
            self.charge(start, self.function.at.location);
        }
    }

    pub(super) fn charge_if_heavy_arm(&mut self, start: usize) {
        if self.code.cycles > LIGHT_ARM
            && let Some(at) = self.loops.iter().rev().find_map(|&(_, at)| at)
        {
            self.charge(start, at);
        }
    }

    /// Inserts code at `start` that charges for all the cycles that are still open.
    pub(super) fn charge(&mut self, start: usize, at: Location) {
        let units = ((self.code.cycles + OVERHEAD + UNIT / 2) / UNIT).clamp(1, MAX_UNITS);
        let (high, low) = (units / 256, units % 256);
        let fault = self.fault(at, CAUSE);
        self.code.insert(start, |code| {
            emit!(code, "ld hl, wScriptBudget", "ld a, [hl]", "add {low}");
            emit!(code, "ld [hl+], a");
            if high == 0 {
                let end = code.new_label();
                code.jump_if(Flag::NoCarry, end);
                emit!(code, "inc [hl]");
                code.jump_if(Flag::Zero, fault);
                code.place(end);
            } else {
                emit!(code, "ld a, [hl]", "adc {high}", "ld [hl], a");
                code.jump_if(Flag::Carry, fault);
            }
        });
        self.code.cycles = 0;
        self.routine.is_metered = true;
    }
}
