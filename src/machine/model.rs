//! Which console the machine is.

/// A console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Model {
    /// The original Game Boy.
    Dmg,
    /// The Game Boy Color.
    Cgb,
}

impl Model {
    /// Returns the best console that a ROM's header says it knows.
    pub(crate) fn best_for(rom: &[u8]) -> Self {
        match rom.get(0x143) {
            Some(0x80..) => Self::Cgb,
            _ => Self::Dmg,
        }
    }
}

/// What a program finds that it runs on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hardware {
    Dmg,
    /// A Color whose boot ROM has locked its features, as the cartridge does not know them.
    LockedCgb,
    Cgb,
}

impl Hardware {
    pub(super) fn new(model: Model, rom: &[u8]) -> Self {
        match (model, Model::best_for(rom)) {
            (Model::Dmg, _) => Self::Dmg,
            (Model::Cgb, Model::Dmg) => Self::LockedCgb,
            (Model::Cgb, Model::Cgb) => Self::Cgb,
        }
    }

    /// Returns whether the console is a Color, locked or not.
    #[inline]
    pub(super) fn is_colour(self) -> bool {
        self != Self::Dmg
    }
}
