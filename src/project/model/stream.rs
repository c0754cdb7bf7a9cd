//! A tune as the values of the sound registers, frame by frame.

use std::collections::BTreeMap;

use bitflags::bitflags;

use crate::project::Place;

/// These are bits of NRx4.
pub(crate) const TRIGGER: u8 = 0x80;
pub(crate) const LENGTH_ENABLED: u8 = 0x40;

/// NR50 and NR51 for full volume, with every channel on both sides.
pub(crate) const FULL_MIX: [u8; 2] = [0x77, 0xFF];

bitflags! {
    /// The writes that can be heard even when the register's value stays the same.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Writes: u8 {
        /// NRx1 starts the length timer again.
        const LENGTH = 1;
        /// NRx2 disturbs the volume. On the wave channel this stands for NR30 going off and on.
        const ENVELOPE = 2;
        /// NRx3 and NRx4 undo a sweep.
        const PERIOD = 4;
    }
}

/// What one channel does in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    /// NRx0 to NRx4 hold these afterwards, whether or not this step writes them.
    pub registers: [u8; 5],
    pub writes: Writes,
    /// Whether the channel has been triggered, and not switched off since.
    pub is_on: bool,
}

/// What happens in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Moment {
    pub steps: [Option<Step>; 4],
    /// New contents for wave RAM. The wave channel's step then has [`Writes::ENVELOPE`].
    pub wave: Option<[u8; 16]>,
    /// New values for NR50 and NR51.
    pub mix: Option<[u8; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stream {
    pub place: Place,
    /// These go by frame. Frame 0 sets every channel and the mix, and loads no wave.
    pub moments: BTreeMap<usize, Moment>,
    pub frames: usize,
    /// At its end, a tune goes on from this earlier frame, which is not frame 0.
    pub repeat_from: Option<usize>,
}

/// Packs 32 levels two to a byte, as wave RAM holds them.
pub(crate) fn wave_ram(levels: &[u8; 32]) -> [u8; 16] {
    std::array::from_fn(|at| levels[2 * at] << 4 | levels[2 * at + 1] & 0x0F)
}
