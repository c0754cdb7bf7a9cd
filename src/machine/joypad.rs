//! The buttons, and the register through which they are read.

use super::interrupts::Interrupts;

bitflags::bitflags! {
    /// A set of held buttons.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u8 {
        /// The A button.
        const A = 1;
        /// The B button.
        const B = 2;
        /// The Select button.
        const SELECT = 4;
        /// The Start button.
        const START = 8;
        /// Right on the pad.
        const RIGHT = 16;
        /// Left on the pad.
        const LEFT = 32;
        /// Up on the pad.
        const UP = 64;
        /// Down on the pad.
        const DOWN = 128;
    }
}

// Each of these bits of P1 selects its group of buttons while it is 0.
const SELECT_DPAD: u8 = 0x10;
const SELECT_BUTTONS: u8 = 0x20;

#[derive(Clone, Default)]
pub(super) struct Joypad {
    held: Buttons,
    select: u8,
}

super::state::saved_as!(flags Buttons);
super::state::saved!(Joypad: held, select);

impl Joypad {
    /// Returns the input lines that a held button of a selected group pulls low.
    fn low_lines(&self) -> u8 {
        let group = |bit, lines| if self.select & bit == 0 { lines } else { 0 };
        group(SELECT_DPAD, self.held.bits() >> 4) | group(SELECT_BUTTONS, self.held.bits() & 0x0F)
    }

    pub(super) fn any_line_low(&self) -> bool {
        self.low_lines() != 0
    }

    pub(super) fn read(&self) -> u8 {
        0xC0 | self.select | (self.low_lines() ^ 0x0F)
    }

    pub(super) fn write(&mut self, value: u8) -> Interrupts {
        self.change(self.held, value & (SELECT_DPAD | SELECT_BUTTONS))
    }

    pub(super) fn hold(&mut self, buttons: Buttons) -> Interrupts {
        self.change(buttons, self.select)
    }

    /// A line that falls requests the interrupt.
    fn change(&mut self, held: Buttons, select: u8) -> Interrupts {
        let before = self.low_lines();
        *self = Self { held, select };
        if self.low_lines() & !before == 0 {
            Interrupts::empty()
        } else {
            Interrupts::JOYPAD
        }
    }
}
