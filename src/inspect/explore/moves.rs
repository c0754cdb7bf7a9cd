//! Random play that looks like a person's: buttons are held for a while, and mostly kept.

use fastrand::Rng;

use crate::engine::Layout;
use crate::machine::Buttons;

const PAD: Buttons = (Buttons::LEFT.union(Buttons::RIGHT))
    .union(Buttons::UP)
    .union(Buttons::DOWN);

/// One try's habits, each as a chance in 16 for every move. Tries differ in them, so that some only
/// walk, some only fight, and some wait.
pub(super) struct Style {
    random: Rng,
    steers: u8,
    jumps: u8,
    attacks: u8,
    /// These two are 0 in a game in which Select, and holding B, do nothing.
    selects: u8,
    runs: u8,
    /// The most frames that a move lasts.
    longest: u32,
    is_first: bool,
}

impl Style {
    pub fn new(seed: u64, layout: &Layout) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut one_of = |values: [u8; 4]| values[usize::from(random.u8(..4))];
        Self {
            steers: one_of([0, 2, 4, 9]),
            jumps: one_of([0, 6, 10, 14]),
            attacks: one_of([0, 0, 3, 12]),
            longest: one_of([10, 24, 32, 48]).into(),
            selects: if layout.uses_select {
                one_of([0, 2, 5, 10])
            } else {
                0
            },
            runs: if layout.runs_on_b {
                one_of([0, 8, 14, 16])
            } else {
                0
            },
            is_first: true,
            random,
        }
    }

    fn happens(&mut self, chance: u8) -> bool {
        self.random.u8(..16) < chance
    }

    /// Chooses what to hold after `held`, and for how many frames.
    pub fn next(&mut self, held: Buttons, has_hint: bool) -> (u32, Buttons) {
        let is_first = std::mem::take(&mut self.is_first);
        let frames = self.random.u32(2..=self.longest);
        if has_hint && !held.contains(Buttons::UP) && self.happens(5) {
            return (4, Buttons::UP);
        }
        let steers = self.happens(if is_first { 7 } else { self.steers });
        let mut buttons = if steers { self.direction() } else { held & PAD };
        // A jump is held through a change of direction or a swing as often as not.
        let jumps = match held.contains(Buttons::A) {
            true => (steers || is_first) && self.happens(9),
            false => self.happens(self.jumps),
        };
        buttons.set(Buttons::A, jumps);
        if !held.contains(Buttons::B) && self.happens(self.attacks) {
            // Up makes it a throw.
            buttons.set(Buttons::UP, self.happens(3));
            return (4, buttons | Buttons::B);
        }
        (frames, buttons | self.further_moves(held))
    }

    /// As [`Self::next`], in a level that is seen from above.
    pub fn next_from_above(&mut self, held: Buttons, has_hint: bool) -> (u32, Buttons) {
        let is_first = std::mem::take(&mut self.is_first);
        if has_hint && !held.contains(Buttons::A) && self.happens(5) {
            return (4, Buttons::A);
        }
        let mut buttons = held & PAD;
        if self.happens(if is_first { 12 } else { self.steers }) {
            buttons = [
                [Buttons::LEFT, Buttons::RIGHT],
                [Buttons::UP, Buttons::DOWN],
            ]
            .iter()
            .filter_map(|ways| ways.get(usize::from(self.random.u8(..3))).copied())
            .collect();
        }
        if !held.intersects(Buttons::A | Buttons::B) && self.happens(self.attacks.max(self.jumps)) {
            return (
                4,
                buttons
                    | if self.happens(4) {
                        Buttons::A
                    } else {
                        Buttons::B
                    },
            );
        }
        let longest = if self.jumps > 0 { 12 } else { self.longest };
        (
            self.random.u32(2..=longest),
            buttons | self.further_moves(held),
        )
    }

    fn further_moves(&mut self, held: Buttons) -> Buttons {
        let mut buttons = Buttons::empty();
        if self.selects > 0 && !held.contains(Buttons::SELECT) && self.happens(self.selects) {
            buttons |= Buttons::SELECT;
        }
        if self.runs > 0 && self.happens(self.runs) {
            buttons |= Buttons::B;
        }
        buttons
    }

    /// Chooses the next press in a text box, to turn a page or to move among choices.
    pub fn next_in_text(&mut self, held: Buttons) -> (u32, Buttons) {
        match held.is_empty() {
            true if self.happens(self.steers) => (2, Buttons::DOWN),
            true => (2, Buttons::A),
            false => (6, Buttons::empty()),
        }
    }

    fn direction(&mut self) -> Buttons {
        let sideways = [Buttons::LEFT, Buttons::RIGHT][usize::from(self.random.bool())];
        match self.random.u8(..16) {
            0..9 => sideways,
            9..11 => Buttons::empty(),
            11..13 => Buttons::UP,
            13 => Buttons::UP | sideways,
            14 => Buttons::DOWN,
            _ => Buttons::DOWN | sideways,
        }
    }
}

/// What it costs to go from one set of buttons to another, in frames. Routes with fewer changes
/// look calmer.
pub(super) fn effort(from: Buttons, to: Buttons) -> i32 {
    3 * (from ^ to).bits().count_ones() as i32
}
