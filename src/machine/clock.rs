//! Converts between the CPU's M-cycles and the dots of the picture, which double speed leaves alone.

#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    pub(super) is_double: bool,
    /// This makes the dots go on without a jump when the speed changes.
    offset: i64,
}

super::state::saved!(Clock: is_double, offset);

impl Clock {
    #[inline]
    fn shift(self) -> u32 {
        2 - u32::from(self.is_double)
    }

    #[inline]
    pub(super) fn dots_per_cycle(self) -> u64 {
        1 << self.shift()
    }

    /// Returns the dot at which an M-cycle starts.
    #[inline]
    pub(super) fn dot(self, cycle: u64) -> u64 {
        (cycle << self.shift()).wrapping_add_signed(self.offset)
    }

    /// Returns the dot half an M-cycle before that.
    #[inline]
    pub(super) fn dot_just_before(self, cycle: u64) -> u64 {
        self.dot(cycle) - self.dots_per_cycle() / 2
    }

    /// Returns the M-cycle that holds a dot.
    #[inline]
    pub(super) fn cycle(self, dot: u64) -> u64 {
        dot.saturating_sub_signed(self.offset) >> self.shift()
    }

    /// Changes to the other speed from the M-cycle `now` on.
    pub(super) fn switch_speed(&mut self, now: u64) {
        let dot = self.dot(now);
        self.is_double = !self.is_double;
        self.offset = dot as i64 - (now << self.shift()) as i64;
    }
}
