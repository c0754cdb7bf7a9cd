//! Where a ROM starts: bytes of the layout table, which `StartGame` reads.

use super::abi::{LAYOUT_START, LAYOUT_TABLE, MAP_ORIGIN};
use super::layout::SIGNATURE;
use super::terrain::Terrain;
use super::{HitBox, Layout, write_checksums};

const PLACE: usize = LAYOUT_TABLE + LAYOUT_START;

/// A level's index, and a place for `PlaceHero` or zeros for the level's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Start(pub [u8; 6]);

impl Start {
    /// All zeros for a ROM that Toehold did not build.
    pub(crate) fn of(rom: &[u8]) -> Self {
        Self::find(rom).unwrap_or_default()
    }

    fn find(rom: &[u8]) -> Option<Self> {
        rom.get(LAYOUT_TABLE..)?.strip_prefix(SIGNATURE)?;
        Some(Self(*rom.get(PLACE..)?.first_chunk()?))
    }

    fn level(index: usize) -> Self {
        Self([index as u8, 0, 0, 0, 0, 0])
    }

    /// Makes a ROM start here, if Toehold built it.
    pub(crate) fn write(self, rom: &mut [u8]) {
        if Self::find(rom).is_some_and(|own| own != self) {
            rom[PLACE..][..self.0.len()].copy_from_slice(&self.0);
            write_checksums(rom);
        }
    }
}

/// Where the hero is, in terms that outlast a rebuild.
#[derive(Clone, Debug)]
pub(crate) struct Whereabouts {
    pub(crate) level: String,
    pub at: HitBox,
    pub(crate) faces_left: bool,
}

impl Layout {
    /// Changes a ROM so that it starts in a level, by its index in [`Self::levels`].
    pub(crate) fn start_at(&self, rom: &mut [u8], level: usize) {
        Start::level(level).write(rom);
    }

    /// The level in which a ROM has been made to start, if any.
    pub(crate) fn first_level(&self, rom: &[u8]) -> Option<usize> {
        Some(Start::of(rom).0[0].into()).filter(|&level| level < self.levels().len())
    }

    /// The start that puts the hero's feet where they were in another build, or else at the start
    /// of that level. `None` if the level is gone.
    pub(crate) fn start_near(&self, rom: &[u8], was: &Whereabouts) -> Option<Start> {
        let level = self.levels().iter().position(|name| *name == was.level)?;
        let [w, h] = self.hero.map(i32::from);
        let (x, y) = (was.at.x + (was.at.w - w) / 2, was.at.y + was.at.h - h);
        if !Terrain::find(self, rom, level)?.is_free(HitBox { x, y, w, h }) {
            return Some(Start::level(level));
        }
        let [[x_low, x_high], [y_low, y_high]] =
            [x, y].map(|at| ((at + MAP_ORIGIN) as u16).to_le_bytes());
        let facing = was.faces_left.into();
        Some(Start([level as u8, x_low, x_high, y_low, y_high, facing]))
    }
}
