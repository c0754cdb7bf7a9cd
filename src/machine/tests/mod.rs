//! The machine's tests, and what they share.

mod by_hand;

use super::Machine;

impl Machine {
    /// Turns every shortcut off: devices catch up at each step, HALT goes cycle by cycle, and every
    /// line is drawn dot by dot.
    fn set_plain(&mut self, plain: bool) {
        self.board.ppu.plain = plain;
        self.board.memory.guard(plain);
    }
}
