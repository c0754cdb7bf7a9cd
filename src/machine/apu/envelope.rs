//! A channel's volume and its envelope. `nrx2` is the register that sets both.
//!
//! A Color's program can read the volume, so there each stage of a step has its own time (SameSuite
//! channel_1_nrx2_speed_change). A DMG's step is taken all at once.

const RISES: u8 = 8;
const PACE: u8 = 7;

#[derive(Clone, Default)]
pub(super) struct Envelope {
    pub(super) volume: u8,
    /// The envelope clocks until the volume moves. On a DMG, zero means that it has ended.
    pub(super) timer: u8,
    /// Whether the sequencer's next step moves the volume, and whether it ends the envelope instead.
    pub(super) is_due: bool,
    is_at_limit: bool,
    has_ended: bool,
}

// The channel saves the rest.
crate::machine::state::saved!(Envelope: is_due, is_at_limit, has_ended);

impl Envelope {
    pub(super) fn new(nrx2: u8, is_colour: bool) -> Self {
        Self {
            volume: nrx2 >> 4,
            timer: (nrx2 & PACE).max((!is_colour).into()),
            ..Self::default()
        }
    }

    fn can_move(&self, nrx2: u8) -> bool {
        self.volume != if nrx2 & RISES != 0 { 15 } else { 0 }
    }

    fn move_volume(&mut self, nrx2: u8) {
        self.volume = (self.volume + if nrx2 & RISES != 0 { 1 } else { 15 }) % 16;
    }

    pub(super) fn clock_on_dmg(&mut self, nrx2: u8) {
        match self.timer {
            0 => {}
            1 if nrx2 & PACE == 0 => {}
            1 if self.can_move(nrx2) => {
                self.move_volume(nrx2);
                self.timer = nrx2 & PACE;
            }
            _ => self.timer -= 1,
        }
    }

    /// A write to the envelope of a playing note disturbs its volume, which some music uses.
    pub(super) fn rewrite_on_dmg(&mut self, old: u8, new: u8) {
        let stepped = match old & 15 {
            0 | 8 if self.timer > 0 => self.volume + 1,
            ..8 => self.volume + 2,
            _ => self.volume,
        };
        let turned = (old ^ new) & RISES != 0;
        self.volume = if turned { 32 - stepped } else { stepped } % 16;
    }

    /// This is the first stage, at 64 Hz.
    pub(super) fn count(&mut self) {
        if !self.is_due {
            self.timer = self.timer.wrapping_sub(1) % 8;
        }
    }

    /// This is the second, halfway between any two steps of the sequencer.
    pub(super) fn reload(&mut self, nrx2: u8) {
        if self.timer == 0 && nrx2 & PACE != 0 {
            (self.timer, self.is_due, self.is_at_limit) = (nrx2 & PACE, true, !self.can_move(nrx2));
        }
    }

    /// This is the last, at any step.
    pub(super) fn finish_step(&mut self, nrx2: u8) {
        if std::mem::take(&mut self.is_due) {
            self.has_ended |= self.is_at_limit;
            if !self.has_ended && nrx2 & PACE != 0 {
                self.move_volume(nrx2);
            }
        }
    }

    /// Disturbs the volume as a CGB-E does (SameSuite channel_1_nrx2_glitch).
    pub(super) fn rewrite_on_colour(&mut self, old: u8, new: u8) {
        let was_idle = old & PACE == 0 && !self.has_ended;
        let moves = was_idle && (new & PACE != 0 || old & new & RISES != 0);
        let (turned, rises) = ((old ^ new) & RISES != 0, new & RISES != 0);
        if turned {
            let pivot = if rises { 14 + u8::from(was_idle) } else { 16 };
            self.volume = pivot.wrapping_sub(self.volume) % 16;
        }
        if moves && !(turned && rises) {
            self.move_volume(new);
        }
        if self.is_due {
            self.timer = new & PACE;
        }
        if new & PACE == 0 {
            self.finish_step(new);
        }
    }
}
