//! The five interrupt sources.

bitflags::bitflags! {
    /// The bits of IF and IE. The lowest is served first.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Interrupts: u8 {
        const VBLANK = 1;
        const STAT = 2;
        const TIMER = 4;
        const SERIAL = 8;
        const JOYPAD = 16;
    }
}

super::state::saved_as!(flags Interrupts);
